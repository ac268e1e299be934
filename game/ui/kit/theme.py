"""The window's colours and type."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from game.engine import Tone

GROUND = "#12161d"
PANEL = "#1b2029"
RAISED = "#242c38"
CONTROL = "#2b3441"
CONTROL_HOVER = "#3a4657"
LINE = "#2f3947"

TEXT = "#e8edf4"
MUTED = "#97a3b5"
FAINT = "#667285"
ON_BRIGHT = "#10151c"
ACCENT = "#5aa9f0"
GOOD = "#6fcf9f"
WARN = "#f7cf5c"
BAD = "#f08a7e"
WHITE = "#ffffff"
LIT = WARN
"""Whatever can be clicked on the map."""

TONES: dict[Tone, str] = {"plain": TEXT, "strong": TEXT, "muted": MUTED, "good": GOOD, "warn": WARN, "bad": BAD}


class Style(NamedTuple):
    size: float
    weight: str = "Regular"


CAPTION = Style(10, "Bold")
SMALL = Style(11.5)
BODY = Style(13)
STRONG = Style(13, "SemiBold")
LARGE = Style(15)
HEADING = Style(15, "Bold")
FIGURE = Style(16, "Bold")
TITLE = Style(21, "Bold")
BANNER = Style(34, "Bold")


@lru_cache(maxsize=512)
def mix(color: str, other: str, share: float) -> str:
    """`color`, moved this share of the way to `other`."""
    return "#{:02x}{:02x}{:02x}".format(*pygame.Color(color).lerp(other, share))


@lru_cache(maxsize=512)
def fade(color: str, opacity: float) -> str:
    return f"{color[:7]}{round(opacity * 255):02x}"
