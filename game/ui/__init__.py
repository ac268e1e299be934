"""The window. It draws views and sends back actions, and knows no game."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
# The click that brings the window forward is meant for the game too.
os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
