"""What the flat map and the globe have in common: everything else on the map is drawn through this."""

import math
import statistics
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import pygame

from game.board import Board, Point
from game.ui.map.coloring import Coloring

LARGEST_HEX = 340
"""In pixels at a UI scale of 1."""
GRID = "#0c1620"

Sighting = tuple[str, int, int]
"""A place, and a pixel at which its centre shows."""


class Sizes(NamedTuple):
    """What counters and marks are laid out for."""

    hex_size: float
    ui_scale: float


class Projection(ABC):
    """All positions are pixels of the window."""

    is_flat = False
    """Whether a step looks the same wherever in the view it is."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.area = pygame.Rect(0, 0, 1, 1)
        self.ui_scale = 1.0
        sizes = [len(region.cells) for region in board.regions.values()]
        self.hexes_across = math.sqrt(statistics.median(sizes or [1]))
        """Of a middling place: 1 on a map without regions."""

    def resize(self, area: pygame.Rect, ui_scale: float) -> None:
        self.area, self.ui_scale = area, ui_scale

    @property
    @abstractmethod
    def hex_size(self) -> float:
        """Across a hex, from side to side."""

    @property
    def sizes(self) -> Sizes:
        return Sizes(self.hex_size, self.ui_scale)

    @property
    @abstractmethod
    def stance(self) -> tuple[float, ...]:
        """Changes whenever anything moves on the screen."""

    @property
    def moving(self) -> bool:
        """Whether the picture is a quick stand-in, to be drawn again properly."""
        return False

    @property
    def behind(self) -> bool:
        """Whether it has painting to do between frames."""
        return False

    def catch_up(self) -> bool:
        """One short step of that. Says whether any could be taken just now."""
        return False

    @abstractmethod
    def draw(self, surface: pygame.Surface, coloring: Coloring) -> None: ...

    @abstractmethod
    def forget(self) -> None:
        """Lets go of all that it has painted."""

    @abstractmethod
    def points(self, place: str) -> list[Point]:
        """Where a place's centre is in or near the view: nowhere, once, or again across a seam."""

    @abstractmethod
    def sightings(self, places: Iterable[str], margin: float) -> list[Sighting]:
        """Those of the places that lie no farther than this outside the view."""

    @abstractmethod
    def outlines(self, place: str) -> list[Sequence[Point]]: ...

    @abstractmethod
    def legs(self, origin: str, destination: str) -> list[tuple[Point, Point]]:
        """The lines that show a step between two places, the short way round."""

    @abstractmethod
    def cell_at(self, point: Point) -> str | None: ...

    @abstractmethod
    def pan(self, by: Point) -> None: ...

    @abstractmethod
    def zoom(self, factor: float, at: Point) -> None: ...

    @abstractmethod
    def fit(self) -> None: ...

    @abstractmethod
    def centre_on(self, place: str) -> None: ...

    def place_at(self, point: Point) -> str | None:
        cell = self.cell_at(point) if self.area.collidepoint(point) else None
        return cell and (self.board.cells[cell].region or cell)

    def on_map(self, place: str | None) -> bool:
        return place in self.board.cells or place in self.board.regions

    def in_view(self, place: str) -> bool:
        inner = self.area.inflate(-self.hex_size, -self.hex_size)
        return any(inner.collidepoint(point) for point in self.points(place))

    def reveal(self, place: str) -> None:
        if self.on_map(place) and not self.in_view(place):
            self.centre_on(place)
