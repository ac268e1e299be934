"""What the standard bot is told: the whole position, since only the coming dice are hidden."""

from dataclasses import dataclass

from game.engine import Step, copy_of
from game.rules.sitrep.state import Ledger, Unit
from game.rules.sitrep.table import SitrepTable


@dataclass(frozen=True)
class Facts:
    turn: int
    phase: int
    units: dict[str, Unit]
    ledger: Ledger
    decision: Step[SitrepTable] | None


def facts(t: SitrepTable) -> Facts:
    return Facts(t.turn, t.state.phase, t.state.pieces.copy(), copy_of(t.data), t.pending)
