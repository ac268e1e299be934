"""Hexside: a referee for classic hex-and-counter wargames.

The names in `__all__` are the Python API; see docs/command-line.md. `game.sdk` is for a third party's game.
Everything else in the package is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.api import BadFile, BadInput, Game, Refused, SaveFailed, new_game, open_save

__all__ = ["BadFile", "BadInput", "Game", "Refused", "SaveFailed", "new_game", "open_save"]

if not TYPE_CHECKING:

    def __getattr__(name):
        # Loaded on first use, so that importing one part of the package does not import the rest.
        if name in __all__:
            return getattr(import_module("game.api"), name)
        raise AttributeError(f"module 'game' has no attribute '{name}'")

    def __dir__():
        return __all__
