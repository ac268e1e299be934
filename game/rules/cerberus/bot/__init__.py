"""The standard bot, for either side."""
