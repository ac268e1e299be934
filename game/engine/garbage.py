"""Keeps Python's collector of cycles out of work that makes many small objects in a hurry."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_SELDOM = 50_000


@contextmanager
def collecting_seldom() -> Iterator[None]:
    usual = gc.get_threshold()
    gc.set_threshold(max(usual[0], _SELDOM) if usual[0] else 0)
    try:
        yield
    finally:
        # Where two threads overlap, only the one that raised it puts it back.
        if usual[0] < _SELDOM:
            gc.set_threshold(*usual)
