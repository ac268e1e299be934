"""The standard bot, for any power."""
