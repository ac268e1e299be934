"""One package per game. Each is found through the `hexside.rules` entry points, never imported by name."""
