"""One side's units on the planet."""

from collections.abc import Hashable, Mapping
from typing import Any

from game.rules.cerberus.areas import Area, Grid
from game.rules.cerberus.state import Unit


class Army:
    """It never changes, so what follows from it is worked out once, and outlasts the other side's moves."""

    __slots__ = ("area", "lasting", "memo", "stacks")

    def __init__(self, stacks: dict[str, tuple[Unit, ...]], area: Area, lasting: dict[Hashable, Any]) -> None:
        self.stacks = stacks
        """In the order of their hexes, which tells nothing about face-down units."""
        self.area = area
        self.memo: dict[Hashable, Any] = {}
        self.lasting = lasting
        """A memo that is handed on for as long as the same units are on the planet, the same way up."""

    def changed(self, leaving: Unit | None, joining: Unit | None, rank: Mapping[str, int], grid: Grid) -> "Army":
        """`rank` orders the units of a stack."""
        stacks, area = self.stacks.copy(), self.area
        if leaving and leaving.at:
            stack = stacks[leaving.at]
            stacks[leaving.at] = tuple([unit for unit in stack if unit is not leaving]) if len(stack) > 1 else ()
        if joining and joining.at:
            if stacks.get(joining.at) == ():
                stacks[joining.at] = (joining,)
            elif joining.at in stacks:
                stacks[joining.at] = tuple(sorted((*stacks[joining.at], joining), key=lambda unit: rank[unit.id]))
            else:
                stacks[joining.at] = (joining,)
                stacks = dict(sorted(stacks.items()))
                area |= grid.bit[joining.at]
        if leaving and leaving.at and not stacks[leaving.at]:
            del stacks[leaving.at]
            area &= ~grid.bit[leaving.at]
        same = leaving and joining and leaving.type == joining.type and leaving.face_down == joining.face_down
        return Army(stacks, area, self.lasting if same else {})
