"""The map as the rules read it (9.0), worked out once."""

from game.board import BadInput, Board
from game.rules.cerberus.areas import Grid
from game.rules.cerberus.routes import Going
from game.rules.cerberus.schema import CerberusRuleset


class Planet:
    def __init__(self, board: Board, ruleset: CerberusRuleset) -> None:
        _check(board, ruleset)
        self._board = board
        cells = sorted(board.cells.values(), key=lambda cell: cell.id)
        self.terrain = {cell.id: ruleset.terrain[cell.terrain] for cell in cells}
        self.land = tuple(at for at, terrain in self.terrain.items() if terrain.land)
        self.grid = Grid({cell.id: cell.neighbors for cell in cells})
        self.dry = self.grid.area(self.land)
        self.going = Going(self.grid, {at: terrain.cost for at, terrain in self.terrain.items()})
        """In fair weather."""
        self.by_air = Going(self.grid, dict.fromkeys(self.terrain, 1))
        self.row = {cell.id: int(cell.properties["row"]) for cell in cells}
        self.latitude = {at: abs(row - ruleset.equator) for at, row in self.row.items()}
        """Rows from the equator."""
        self.polar = frozenset(at for at, rows in self.latitude.items() if rows >= ruleset.supply.polar_from)
        self.continent = {cell.id: str(name) for cell in cells if (name := cell.properties.get("continent"))}
        self.resources = {cell.id: int(number) for cell in cells if (number := cell.properties.get("resource"))}
        self.storm_hexes = {int(number): cell.id for cell in cells if (number := cell.properties.get("storm"))}
        self._longitude = {cell.id: cell.globe_centre[0] for cell in cells if cell.globe_centre}

    def heading(self, storm_hex: str) -> int:
        return -1 if self._board.cells[storm_hex].properties.get("storm_heading") == "north" else 1

    def beside(self, at: str, eastward: bool) -> str:
        """The next hex along the row."""
        row = [other for other in self._board.neighbors[at] if self.row[other] == self.row[at]]
        return (max if eastward else min)(row, key=lambda other: self._east_of(at, other), default=at)

    def ahead(self, at: str, heading: int, eastward: bool) -> str:
        """The outermost hex of the next row that shares a border, and not just a corner, with this one."""
        bordering = [
            other
            for other in self._board.neighbors[at]
            if self.row[other] == self.row[at] + heading
            and abs(self._east_of(at, other)) < self._half_width(at) + self._half_width(other) - 0.1
        ]
        return (max if eastward else min)(bordering, key=lambda other: self._east_of(at, other), default=at)

    def nearest_in_row(self, at: str, row: int, count: int) -> list[str]:
        """By longitude; of two equally near, the western comes first."""
        offsets = {other: self._east_of(at, other) for other in self._board.within(at, count) if self.row[other] == row}
        return sorted(offsets, key=lambda other: (abs(offsets[other]), offsets[other]))[:count]

    def _east_of(self, at: str, other: str) -> float:
        return _turn(self._longitude[other] - self._longitude[at])

    def _half_width(self, at: str) -> float:
        return max(abs(_turn(east - self._longitude[at])) for east, _ in self._board.cells[at].globe_outline)


def _turn(degrees: float) -> float:
    return round((degrees + 180) % 360 - 180, 2)


def _check(board: Board, ruleset: CerberusRuleset) -> None:
    lacks = [f"the box '{box}'" for power in ruleset.powers.values() for box in power.route if box not in board.boxes]
    for cell in board.cells.values():
        if cell.terrain not in ruleset.terrain:
            lacks.append(f"a terrain of the ruleset in hex {cell.id}")
        if "row" not in cell.properties or not cell.globe_outline:
            lacks.append(f"a 'row' and a place on the globe for hex {cell.id}")
        if not all(isinstance(cell.properties.get(name, 0), int) for name in ("row", "resource", "storm")):
            lacks.append(f"whole numbers for 'row', 'resource' and 'storm' in hex {cell.id}")
    if lacks:
        raise BadInput(f"The map '{board.data.name}' lacks {lacks[0]}.")
