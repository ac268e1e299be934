"""Heavy nerve gas (5.I)."""

from collections.abc import Iterable

from game.rules.starship_troopers.losses import destroy
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import ARACHNID, TERRAN

BREATHERS = ("warrior", "worker", "engineer")


def release_gas(t: Field, place: str, *, by_blast: bool = False) -> None:
    """A blast opens only tunnels to it. The marker goes down regardless, so it tells the Terrans nothing."""
    burrow = t.data.burrows.get(place)
    gets_in = not by_blast or (burrow is not None and burrow.kind == "tunnel")
    if gets_in and place in t.data.shut_out:
        t.data.shut_out.remove(place)
    if place not in t.data.gas:
        t.data.shut_out += [] if gets_in else [place]
        t.data.gas.append(place)
    t.log(f"Nerve gas sinks into {place}", "5.I.4", kind="revealed", seat=TERRAN, at=place)
    if not (gets_in and burrow) or burrow.kind not in ("tunnel", "brain"):
        return
    brain, cell = t.brain_of(burrow.brain), t.cell_of(burrow.brain)
    if brain.at == cell and brain.below and (place == cell or cell in burrow.links):
        destroy(t, brain, "5.I.4")
    for unit in t.here(place, *BREATHERS):
        if unit.below and unit.seat == ARACHNID:
            destroy(t, unit, "5.I.4")


def chokes(t: Field, unit: Unit, path: Iterable[str]) -> str | None:
    """The first hex on a way through the tunnels that would kill the unit."""
    return next(filter(t.is_gassed, path), None) if t.role(unit) in BREATHERS else None
