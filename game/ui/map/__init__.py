"""The map, flat or as a globe, and what lies on it."""
