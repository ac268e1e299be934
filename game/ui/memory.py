"""Keeps the garbage collector from stalling a frame."""

import gc

YOUNG = 40_000
"""Objects that may pile up before a collection breaks in. Pauses in play keep their number far below this."""


def change_of_scene() -> None:
    """Frees what the last screen held. What is left will stay, so later collections need not walk it."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    gc.set_threshold(YOUNG)


def tidy_up() -> None:
    """For when the player is thinking. Older objects are looked at only now and then."""
    young, middle, old = gc.get_count()
    if young > 700:
        gc.collect(2 if old > 10 else 1 if middle > 10 else 0)
