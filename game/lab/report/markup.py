"""HTML in which all text is escaped, unless this module made it."""

import re
from collections.abc import Iterable
from html import escape
from typing import TypeAlias

NEUTRAL = "#97a3b5"

Content: TypeAlias = str | Iterable["Content"]


class Markup(str):
    """Already escaped."""


def tag(name: str, /, *content: Content, **attributes: str | float) -> Markup:
    """In an attribute's name, `_` stands for `-`, and is dropped at the end."""
    written = ""
    for key, value in attributes.items():
        text = escape(value) if isinstance(value, str) else format(value, ".6g")
        written += f' {key.rstrip("_").replace("_", "-")}="{text}"'
    return Markup(f"<{name}{written}>{_joined(content)}</{name}>")


def _joined(content: Content) -> str:
    if isinstance(content, str):
        return content if isinstance(content, Markup) else escape(content)
    return "".join(map(_joined, content))


def paint(color: str) -> str:
    """A save may hold any text as a colour, and `url(…)` would reach outside the page."""
    return color if re.fullmatch(r"#[0-9a-fA-F]{3,8}", color) else NEUTRAL
