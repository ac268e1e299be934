"""The fields of the ruleset and scenarios whose names the schema cannot check."""

from collections.abc import Iterable

from game.board import Board
from game.engine.naming import Naming, regions
from game.rules.supremacy.atlas import slug
from game.rules.supremacy.schema import ENTRIES


def _sites(board: Board) -> Iterable[str]:
    return (slug(cell.name) for cell in board.cells.values() if cell.properties.get("site"))


_ZONES = (
    "homelands.*.zones.*",
    "mideast_homelands.*.*",
    "movement.*.*.ends.*",
    "movement.*.*.through.*",
    "chunnels.*.*",
    "fortuna.*.zone",
    "companies.*.zone",
)

NAMINGS = (
    *(Naming(f"ruleset.{path}", "zones", regions) for path in _ZONES),
    Naming("ruleset.homelands.*.capital", "sites", _sites),
    Naming("ruleset.mideast_homelands.<key>", "sites", _sites),
    *(Naming(f"ruleset.{table}.<key>", "entries of that table", fixed=keys) for table, keys in ENTRIES.items()),
)
