"""Parses a YAML file, within limits, into a tree of text that remembers its lines.

The tree is built from the parser's events: PyYAML's own loaders turn `0505` into 325, let a duplicate key
overwrite the first, and crash on deep nesting.
"""

import codecs
import re
import stat
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeAlias

import yaml

from game.board import BadFile, Problem, suggestion

MAX_BYTES = 500_000
MAX_DEPTH = 50
MAX_PROBLEMS = 500
# These two count each alias as a copy of what it stands for.
MAX_VALUES = 20_000
MAX_CHARACTERS = 1_000_000

Data: TypeAlias = dict[str, "Data"] | list["Data"] | str | None

_NULLS = frozenset({"", "~", "null"})
_MERGE_KEY = "<<"
# UTF-32 comes first: one of its marks begins with one of UTF-16's.
_ENCODINGS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_TOO_DEEP = f"Values are nested deeper than the limit of {MAX_DEPTH} levels."
_QUOTE_IT = "Put quotes round text that starts with a sign such as - * & ! % @, or has ': ' in it."
# Keyed by a word that libyaml and PyYAML both use for the fault.
_SYNTAX_ADVICE = {
    "quoted scalar": "Check that each quote is closed; in double quotes, write a backslash as \\\\.",
    "flow": "Check the commas, and that each [ and { is closed.",
    "simple key": "Write a key as 'name: value', with a space after the colon.",
    "mapping values": f"Check the indentation. {_QUOTE_IT}",
    "block mapping": "Check that the line is indented like the others of its group.",
    "block collection": "Check that the line is indented like the others of its list.",
}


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


def parse_file(path: Path) -> Node:
    return parse_text(path, _decode(path, _read_bytes(path)))


def parse_text(path: Path, text: str) -> Node:
    return _TreeBuilder(path, text).build()


def _read_bytes(path: Path) -> bytes:
    try:
        mode = path.stat().st_mode
        if stat.S_ISDIR(mode):
            cause = "This is a folder, not a YAML file."
        elif not stat.S_ISREG(mode):
            cause = "This is not an ordinary file."
        else:
            with path.open("rb") as file:
                raw = file.read(MAX_BYTES + 1)
            if len(raw) <= MAX_BYTES:
                return raw
            cause = f"The file is larger than the limit of {MAX_BYTES:,} bytes."
    except (FileNotFoundError, NotADirectoryError, ValueError):
        cause = "There is no such file."
    except OSError as error:
        cause = f"The file cannot be read: {error.strerror}."
    raise BadFile(Problem(path, None, cause))


def _decode(path: Path, raw: bytes) -> str:
    encoding = next((name for marks, name in _ENCODINGS if raw.startswith(marks)), "utf-8")
    try:
        text = raw.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = _last_line(raw[: error.start].decode(encoding, "replace"))
        raise BadFile(Problem(path, line, f"This is not {encoding.upper()} text. Save the file as UTF-8.")) from None
    if found := _UNPRINTABLE.search(text):
        cause = f"The control character U+{ord(found[0]):04X} is not allowed. Save the file as plain UTF-8 text."
        raise BadFile(Problem(path, _last_line(text[: found.start()]), cause))
    return text


def _last_line(text: str) -> int:
    return len(_LINE_BREAK.findall(text)) + 1


class _TreeBuilder:
    """Notes the faults that it can read past, and stops at the first that it cannot."""

    def __init__(self, path: Path, text: str) -> None:
        self._path = path
        self._text = text
        self._events: Iterator[Any] = yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        self._line = 1
        self._problems: list[Problem] = []
        self._anchors: dict[str, _Anchor | None] = {}  # None while the anchored value is being read
        self._values = 0
        self._characters = 0

    def build(self) -> Node:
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
        if self._problems:
            raise BadFile(*self._problems)
        return root

    def _note(self, line: int | None, cause: str) -> None:
        if len(self._problems) == MAX_PROBLEMS:
            raise self._stop(line, "There are too many problems to list from here on.")
        self._problems.append(Problem(self._path, line, cause))

    def _stop(self, line: int | None, cause: str) -> BadFile:
        return BadFile(*self._problems, Problem(self._path, line, cause))

    def _next(self) -> Any:
        try:
            event = next(self._events)
        except yaml.MarkedYAMLError as error:
            raise self._syntax_error(error) from None
        except (yaml.YAMLError, ValueError, OverflowError):
            # Without libyaml, an escape such as \UFFFFFFFF fails with no position.
            raise self._stop(self._line, "This is not valid YAML: an escape or a directive is impossible.") from None
        self._line = event.start_mark.line + 1
        return event

    def _syntax_error(self, error: yaml.MarkedYAMLError) -> BadFile:
        lines = _LINE_BREAK.split(self._text.rstrip(" \r\n"))
        line = min(error.problem_mark.line + 1 if error.problem_mark else self._line, len(lines))
        wording = f"{error.context} {error.problem}"
        if "nesting depth" in wording:
            return self._stop(line, _TOO_DEEP)
        if "tab " in wording or "'\\t'" in wording or _indented_with_tab(lines[line - 1]):
            later = [number for number, text in enumerate(lines[line:], line + 1) if _indented_with_tab(text)]
            others = f" Later lines indented with tabs: {', '.join(map(str, later[:20]))}." if later else ""
            return self._stop(line, f"A tab is not allowed here. Use spaces.{others}")
        start = error.context_mark.line + 1 if error.context_mark else line
        if "simple key" in wording or "quoted scalar" in wording:
            # The parser notices only further down that a key or a quote never ended.
            line = start
        within = f", in what starts on line {start}" if start < line else ""
        advice = next((advice for word, advice in _SYNTAX_ADVICE.items() if word in wording), _QUOTE_IT)
        return self._stop(line, f"This is not valid YAML: {error.problem}{within}. {advice}")

    def _count(self, values: int, characters: int, depth: int) -> None:
        self._values += values
        self._characters += characters
        if depth > MAX_DEPTH:
            raise self._stop(self._line, _TOO_DEEP)
        if self._values > MAX_VALUES or self._characters > MAX_CHARACTERS:
            limit = f"{MAX_VALUES:,} values" if self._values > MAX_VALUES else f"{MAX_CHARACTERS:,} characters"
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
        if found := _UNPRINTABLE.search(event.value):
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
        while not isinstance(event := self._next(), yaml.MappingEndEvent):
            key = self._node(event, depth)
            value = replace(self._node(self._next(), depth), line=key.line)
            is_plain = isinstance(event, yaml.ScalarEvent) and not event.style
            name = event.value if is_plain else key.value
            if is_plain and name == _MERGE_KEY:
                self._merge(value, merged)
            elif not isinstance(name, str) or (is_plain and not name):
                self._note(key.line, "A key must be text: not empty, a list or a group of keys.")
            elif name in entries:
                self._note(key.line, f"The key {name!r} is already on line {entries[name].line}. Remove or rename one.")
            else:
                entries[name] = value
        entries = merged | entries
        return Node(line, entries, 1 + max((entry.height for entry in entries.values()), default=0))

    def _merge(self, sources: Node, merged: dict[str, Node]) -> None:
        for source in sources.value if isinstance(sources.value, list) else [sources]:
            if not isinstance(source.value, dict):
                self._note(sources.line, "'<<' merges groups of keys only. Write '<<: *name' or '<<: [*one, *two]'.")
                return
            for name, node in source.value.items():
                merged.setdefault(name, node)


def _indented_with_tab(line: str) -> bool:
    return line.lstrip(" ").startswith("\t")
