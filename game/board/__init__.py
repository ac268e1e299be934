"""Cells, adjacency, regions and paths."""

from game.board.graph import Board
from game.board.model import Art, Box, Cell, Hexside, MapData, Point, Region, Ring
from game.board.paths import Reach, reach, steps_from
from game.board.problems import BadFile, BadInput, Problem, suggestion

__all__ = [
    "Art",
    "BadFile",
    "BadInput",
    "Board",
    "Box",
    "Cell",
    "Hexside",
    "MapData",
    "Point",
    "Problem",
    "Reach",
    "Region",
    "Ring",
    "reach",
    "steps_from",
    "suggestion",
]
