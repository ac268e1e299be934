"""Reading and writing rulesets, scenarios and saves."""
