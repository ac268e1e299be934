"""Feeds each reader spoiled copies of the shipped games' files: `python -m tests.fuzz READER --minutes N`."""
