"""XML read within limits, into elements that remember their file and line."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NoReturn
from xml.parsers import expat

from game.board.problems import BadFile, Problem
from game.board.tiled import limits


@dataclass(slots=True)
class Node:
    tag: str
    attributes: dict[str, str]
    file: Path
    line: int
    children: list["Node"] = field(default_factory=list)
    text: str = ""

    def get(self, name: str, default: str = "") -> str:
        return self.attributes.get(name, default)

    def all(self, tag: str) -> Iterator["Node"]:
        return (child for child in self.children if child.tag == tag)

    def first(self, tag: str) -> "Node | None":
        return next(self.all(tag), None)

    def fail(self, cause: str) -> NoReturn:
        raise BadFile(Problem(self.file, self.line, cause))

    def whole(self, name: str, lowest: int, highest: int) -> int:
        text = self.get(name)
        try:
            value = int(text)
        except ValueError:
            value = lowest - 1
        if not lowest <= value <= highest:
            self.fail(f"<{self.tag}> needs a whole number from {lowest} to {highest} as '{name}', not {quoted(text)}.")
        return value

    def number(self, name: str, default: float = 0) -> float:
        return self.coordinate(self.attributes[name]) if name in self.attributes else default

    def coordinate(self, text: str) -> float:
        value = as_number(text)
        if not abs(value) <= limits.COORDINATE:
            self.fail(f"<{self.tag}> has {quoted(text)} where a number within ±{limits.COORDINATE:,} belongs.")
        return value


def as_number(text: str) -> float:
    """NaN, which is in no range, for text that is not a number."""
    try:
        return float(text)
    except ValueError:
        return math.nan


def quoted(value: object) -> str:
    """A value from the file, short enough for a message."""
    text = str(value)
    return repr(text if len(text) <= 40 else text[:40] + "…")


@dataclass(slots=True)
class Allowance:
    """What is left of the limits that a map shares with its tilesets."""

    size: int = limits.FILE_BYTES
    elements: int = limits.ELEMENTS


def read_xml(path: Path, left: Allowance) -> Node:
    document = Node("", {}, path, 1)
    open_nodes = [document]
    open_texts: list[list[str]] = [[]]
    parser = expat.ParserCreate()
    parser.buffer_text = True

    def refuse(cause: str) -> NoReturn:
        raise BadFile(Problem(path, parser.CurrentLineNumber, cause))

    def start(tag: str, attributes: dict[str, str]) -> None:
        left.elements -= 1
        if left.elements < 0:
            refuse(f"The map has more than {limits.ELEMENTS:,} elements. Remove some objects or layers.")
        if len(open_nodes) > limits.DEPTH:
            refuse(f"Elements are nested more than {limits.DEPTH} deep. Ungroup some layers.")
        node = Node(tag, attributes, path, parser.CurrentLineNumber)
        open_nodes[-1].children.append(node)
        open_nodes.append(node)
        open_texts.append([])

    def end(_tag: str) -> None:
        open_nodes.pop().text = "".join(open_texts.pop())

    def declaration(*_parts: object) -> None:
        refuse("The file declares XML entities or defaults, which Tiled never writes. Remove its <!DOCTYPE>.")

    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.CharacterDataHandler = lambda text: open_texts[-1].append(text)
    parser.EntityDeclHandler = parser.AttlistDeclHandler = declaration
    try:
        parser.Parse(_read_bytes(path, left), True)
    except (expat.ExpatError, LookupError, ValueError) as error:
        cause = expat.ErrorString(error.code) if isinstance(error, expat.ExpatError) else "unknown encoding"
        refuse(f"This is not readable XML ({cause}). In Tiled, save maps as .tmx and tilesets as .tsx.")
    return document.children[0]


def _read_bytes(path: Path, left: Allowance) -> bytes:
    try:
        if not path.is_file():
            raise BadFile(Problem(path, None, "This is not a file." if path.exists() else "There is no such file."))
        with path.open("rb") as file:
            data = file.read(left.size + 1)
    except OSError as error:
        raise BadFile(Problem(path, None, f"The file cannot be read: {error.strerror}.")) from None
    if not data:
        raise BadFile(Problem(path, None, "The file is empty."))
    left.size -= len(data)
    if left.size < 0:
        raise BadFile(
            Problem(path, None, f"With its tilesets, the map is larger than {limits.FILE_BYTES // 2**20} MB.")
        )
    return data
