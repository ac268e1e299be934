"""What a Tiled file says, before it is given a meaning as a board."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal, NoReturn

from game.board.model import Property, Ring
from game.board.problems import BadFile, Problem, suggestion
from game.board.tiled import limits
from game.board.tiled.grid import Grid, Hex
from game.board.tiled.nodes import Node, as_number, quoted

Form = Literal["point", "area", "line", "text"]
_COLOR = re.compile(r"#(?:[0-9a-f]{2})?([0-9a-f]{6})")


@dataclass(slots=True)
class Item:
    """The map, a tile or an object: something with custom properties and a place in a file."""

    node: Node
    properties: dict[str, Property]

    def fail(self, cause: str) -> NoReturn:
        self.node.fail(cause)

    def text(self, name: str, default: str = "") -> str:
        return str(self.properties.get(name, default))

    def number(self, name: str, lowest: float, highest: float, default: float | None = None) -> float:
        value = self.properties.get(name, default)
        if value is None:
            self.fail(f"The property '{name}' is missing. Add it in Tiled as a number from {lowest} to {highest}.")
        number = as_number(str(value))
        if not lowest <= number <= highest:
            self.fail(f"The property '{name}' must be a number from {lowest} to {highest}, not {quoted(value)}.")
        return number

    def choice(self, name: str, known: Iterable[str], default: str = "") -> str:
        value = self.text(name, default).lower()
        if value != default and value not in known:
            options = ", ".join(known)
            self.fail(f"The property '{name}' is {quoted(value)}, not one of: {options}.{suggestion(value, known)}")
        return value

    def color(self, default: str = "") -> str:
        value = self.text("color", default)
        return plain_color(self.node, value) if value else ""

    def other_properties(self, *taken: str) -> dict[str, Property]:
        return {name: value for name, value in self.properties.items() if name not in taken}


@dataclass(slots=True)
class Shape(Item):
    """An object. Its properties include those of its layer and groups, and its points their offsets."""

    role: str
    form: Form
    points: Ring
    name: str
    layer_color: str


@dataclass(slots=True)
class Source:
    map: Item
    grid: Grid
    tiles: dict[Hex, list[Item]]
    """The tiles on each painted hex, bottom layer first."""
    shapes: list[Shape]
    problems: dict[Problem, None] = field(default_factory=dict)

    def with_role(self, *roles: str) -> list[Shape]:
        return [shape for shape in self.shapes if shape.role in roles]

    @contextmanager
    def noting_problems(self) -> Iterator[None]:
        """Carry on after a fault in one item, so that the author hears of them all at once."""
        try:
            yield
        except BadFile as error:
            self.problems.update(dict.fromkeys(error.problems))
            if len(self.problems) >= limits.PROBLEMS_SHOWN:
                self.raise_problems()

    def raise_problems(self) -> None:
        if self.problems:
            raise BadFile(*sorted(self.problems, key=lambda problem: (str(problem.file), problem.line or 0))) from None


def plain_color(node: Node, text: str) -> str:
    """`#rrggbb`, from that or from Tiled's `#aarrggbb`."""
    found = _COLOR.fullmatch(text.lower()) or node.fail(f"{quoted(text)} is not a colour. Write it as #rrggbb.")
    return f"#{found[1]}"
