"""Parses a YAML file, within limits, into a tree of text that remembers its lines.

The tree is built from the parser's events: PyYAML's own loaders turn `0505` into 325, let a duplicate key
overwrite the first, and crash on deep nesting.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeAlias

import yaml

from game.board import BadFile, Problem, suggestion
from game.files.yaml_text import FALSE_SPACE, RETYPE_THE_SPACE, UNPRINTABLE, explain_syntax

DEEPEST = 50
MOST_PROBLEMS = 500
# These two count each alias as a copy of what it stands for.
MOST_VALUES = 20_000
MOST_CHARACTERS = 1_000_000

Data: TypeAlias = dict[str, "Data"] | list["Data"] | str | None

_NULLS = frozenset({"", "~", "null"})
_MERGE_KEY = "<<"
_TOO_DEEP = f"Values are nested deeper than the limit of {DEEPEST} levels."


@dataclass(frozen=True, slots=True)
class Node:
    """A value with its line, which in a mapping is the line of its key."""

    line: int
    value: "dict[str, Node] | list[Node] | str | None"
    height: int = 0
    file: Path | None = None
    """Set where it comes from a file that another extends."""

    def child(self, step: str | int) -> "Node | None":
        if isinstance(self.value, dict):
            return self.value.get(str(step))
        if isinstance(self.value, list) and isinstance(step, int) and 0 <= step < len(self.value):
            return self.value[step]
        return None

    def inside(self, *path: str | int) -> "Iterator[tuple[tuple[str | int, ...], Node]]":
        """Every value below this one, with the way to it."""
        if isinstance(self.value, dict | list):
            for step, node in self.value.items() if isinstance(self.value, dict) else enumerate(self.value):
                yield (*path, step), node
                yield from node.inside(*path, step)

    def data(self) -> Data:
        if isinstance(self.value, dict):
            return {key: node.data() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.data() for node in self.value]
        return self.value


@dataclass(frozen=True, slots=True)
class _Anchor:
    node: Node
    values: int
    characters: int


def parse(path: Path, text: str) -> tuple[Node, list[Problem]]:
    """The tree, and the faults that could be read past. Raises BadFile at one that cannot."""
    return _TreeBuilder(path, text).build()


class _TreeBuilder:
    def __init__(self, path: Path, text: str) -> None:
        self._path = path
        self._text = text
        self._events: Iterator[Any] = yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        self._line = 1
        self._problems: list[Problem] = []
        self._anchors: dict[str, _Anchor | None] = {}  # None while the anchored value is being read
        self._values = 0
        self._characters = 0

    def build(self) -> tuple[Node, list[Problem]]:
        root = None
        while not isinstance(event := self._next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.DocumentStartEvent):
                line = self._line
                node = self._node(self._next(), depth=0)
                if node.value is None:
                    continue
                if root is not None:
                    raise self._stop(line, "A second document starts here. Remove the '---', or split the file.")
                root = node
        if root is None:
            raise self._stop(None, "The file is empty.")
        return root, self._problems

    def _note(self, line: int | None, cause: str) -> None:
        if len(self._problems) == MOST_PROBLEMS:
            raise self._stop(line, "There are too many problems to list from here on.")
        self._problems.append(Problem(self._path, line, cause))

    def _stop(self, line: int | None, cause: str) -> BadFile:
        return BadFile(*self._problems, Problem(self._path, line, cause))

    def _next(self) -> Any:
        try:
            event = next(self._events)
        except yaml.MarkedYAMLError as error:
            line, cause = explain_syntax(self._text, error, self._line)
            raise self._stop(
                line, _TOO_DEEP if "nesting depth" in f"{error.context} {error.problem}" else cause
            ) from None
        except (yaml.YAMLError, ValueError, OverflowError):
            # Without libyaml, an escape such as \UFFFFFFFF fails with no position.
            raise self._stop(self._line, "This is not valid YAML: an escape or a directive is impossible.") from None
        self._line = event.start_mark.line + 1
        return event

    def _count(self, values: int, characters: int, depth: int) -> None:
        self._values += values
        self._characters += characters
        if depth > DEEPEST:
            raise self._stop(self._line, _TOO_DEEP)
        if self._values > MOST_VALUES or self._characters > MOST_CHARACTERS:
            limit = f"{MOST_VALUES:,} values" if self._values > MOST_VALUES else f"{MOST_CHARACTERS:,} characters"
            raise self._stop(self._line, f"With its aliases written out, the file is past the limit of {limit}.")

    def _node(self, event: Any, depth: int) -> Node:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), depth)
        if event.tag is not None:
            self._note(self._line, "Tags are not allowed. Remove this one, or put quotes round text starting with '!'.")
        if event.anchor is not None:
            self._anchors[event.anchor] = None
        values, characters = self._values, self._characters
        if isinstance(event, yaml.ScalarEvent):
            self._count(1, len(event.value), depth)
            node = self._scalar(event)
        else:
            self._count(1, 0, depth + 1)
            node = self._list(depth + 1) if isinstance(event, yaml.SequenceStartEvent) else self._mapping(depth + 1)
        if event.anchor is not None:
            self._anchors[event.anchor] = _Anchor(node, self._values - values, self._characters - characters)
        return node

    def _alias(self, name: str, depth: int) -> Node:
        if name not in self._anchors:
            hint = suggestion(name, self._anchors) or " Put quotes round text that starts with '*'."
            raise self._stop(self._line, f"The alias '*{name}' has no anchor '&{name}' above it.{hint}")
        anchor = self._anchors[name]
        if anchor is None:
            raise self._stop(self._line, f"The alias '*{name}' is inside the value that it stands for.")
        self._count(anchor.values, anchor.characters, depth + anchor.node.height)
        return replace(anchor.node, line=self._line)

    def _scalar(self, event: yaml.ScalarEvent) -> Node:
        if found := UNPRINTABLE.search(event.value):
            self._note(self._line, f"The escaped character U+{ord(found[0]):04X} is not allowed.")
        return Node(self._line, None if not event.style and event.value in _NULLS else event.value)

    def _list(self, depth: int) -> Node:
        line = self._line
        items = []
        while not isinstance(event := self._next(), yaml.SequenceEndEvent):
            items.append(self._node(event, depth))
        return Node(line, items, 1 + max((item.height for item in items), default=0))

    def _mapping(self, depth: int) -> Node:
        line = self._line
        entries: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        lines: dict[str, int] = {}
        """By the key in one letter case, since ids may be written in any."""
        while not isinstance(event := self._next(), yaml.MappingEndEvent):
            key = self._node(event, depth)
            value = replace(self._node(self._next(), depth), line=key.line)
            is_plain = isinstance(event, yaml.ScalarEvent) and not event.style
            name = event.value if is_plain else key.value
            if is_plain and name == _MERGE_KEY:
                self._merge(value, merged)
            elif not isinstance(name, str) or (is_plain and not name):
                self._note(key.line, "A key must be text: not empty, a list or a group of keys.")
            elif is_plain and FALSE_SPACE.search(name):
                self._note(key.line, RETYPE_THE_SPACE)
            elif first := lines.get(name.casefold()):
                self._note(key.line, f"The key {name[:80]!r} is already on line {first}. Remove or rename one.")
            else:
                entries[name], lines[name.casefold()] = value, key.line
        entries = {
            name: node for name, node in merged.items() if name in entries or name.casefold() not in lines
        } | entries
        return Node(line, entries, 1 + max((entry.height for entry in entries.values()), default=0))

    def _merge(self, sources: Node, merged: dict[str, Node]) -> None:
        for source in sources.value if isinstance(sources.value, list) else [sources]:
            if not isinstance(source.value, dict):
                self._note(sources.line, "'<<' merges groups of keys only. Write '<<: *name' or '<<: [*one, *two]'.")
                return
            for name, node in source.value.items():
                merged.setdefault(name, node)
