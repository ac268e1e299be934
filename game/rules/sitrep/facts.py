"""What the standard bot is told: the whole position, since only the coming dice are hidden."""

from copy import copy
from dataclasses import dataclass

from msgspec import structs

from game.engine import Step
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
    ledger, steps = Ledger(*map(copy, structs.astuple(t.data))), t.state.steps
    return Facts(t.turn, t.state.phase, t.state.pieces.copy(), ledger, steps[-1] if steps else None)
