"""Keeps the garbage collector from stalling a frame, and gives freed memory back to the system."""

import ctypes
import gc
import sys

YOUNG = 40_000
"""Objects that may pile up before a collection breaks in. Pauses in play keep their number far below this."""

_trim_heap = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None
"""The GNU C library holds on to the room of freed pictures until it is asked."""


def change_of_scene() -> None:
    """Frees what the last screen held. What is left will stay, so later collections need not walk it."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    gc.set_threshold(YOUNG)
    _give_back()


def tidy_up() -> None:
    """For when the player is thinking. Older objects are looked at only now and then."""
    young, middle, old = gc.get_count()
    if young > 700:
        gc.collect(2 if old > 10 else 1 if middle > 10 else 0)
        _give_back()


def _give_back() -> None:
    if _trim_heap:
        _trim_heap(0)
