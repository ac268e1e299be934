"""The checks that every ruleset inherits by being shipped. tests/test_every_ruleset.py runs them."""
