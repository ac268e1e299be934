"""Keeps the garbage collector from stalling a frame."""

import gc


def change_of_scene() -> None:
    """Frees what the last screen held. What is left will stay, so later collections need not walk it."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()
