"""Who may shoot at which hex (2.F.1 to 2.F.3, 2.F.6)."""

from collections.abc import Sequence

from game.engine import Pick, Preview, Refusal
from game.rules.starship_troopers.forces import has_allies
from game.rules.starship_troopers.orders import Order, bar_hands
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import TERRAN

ONE_HEX_A_TURN = Refusal("Each weapon fires on one hex a turn.", "2.F.5")

Aims = tuple[tuple[str, str], ...]
"""Each weapon that is laid, and its hex."""


def aims_laid(t: Field) -> Aims:
    """In the pending fire decision."""
    aims: Aims = t.pending.aims
    return aims


def _blocking(t: Field) -> frozenset[str]:
    return frozenset(place for place in t.board.cells if t.terrain(place).blocks)


def obstacles(t: Field, origin: str, target: str) -> tuple[str, ...]:
    return tuple(filter(t.fixed(_blocking).__contains__, t.compass.sight(origin, target)))


def ruler(t: Field, origin: str, target: str) -> Preview:
    blocking = obstacles(t, origin, target)
    names = ", ".join(f"{t.board.cells[place].terrain} in {place}" for place in blocking[:3])
    verdict = f"Blocked by {names}{'…' if blocking[3:] else '.'}" if blocking else "The line of fire is clear."
    return Preview(
        f"Range {t.compass.distance(origin, target)}", (verdict,), path=(origin, target), marked=blocking, rule="2.F.3"
    )


class Shot(Order):
    target = Pick.PLACE
    only = "It has no ranged weapon."
    item: str

    def subjects(self) -> Sequence[str]:
        troopers = self.t.carrying(self.item) if self.seat == TERRAN else ()
        return (*troopers, *self.t.roster.names(("gun",), self.seat, False)) if "gun" in self.roles else troopers

    def bar_unit(self, unit: Unit) -> Refusal | None:
        if self.t.role(unit) == "trooper" and self.item not in unit.gear:
            return Refusal(f"{self.t.name(unit)} carries no {self.t.weapons[self.item].title}.", "2.F.1")
        return Refusal("Ranged weapons cannot be used underground.", "6.E.2") if unit.below else bar_hands(self.t, unit)

    def bar_shot(self, unit: Unit, target: str, reach: int) -> Refusal | None:
        t, origin = self.t, unit.place
        if not 0 < t.compass.distance(origin, target) <= reach:
            return Refusal(f"It fires at another hex, at most {reach} away.", "2.F.2")
        if target in t.data.engaged:
            return Refusal("That hex has been fired on this phase.", "2.F.6")
        for friend in t.living(target, seat=TERRAN) if self.seat == TERRAN and target in t.ground(TERRAN).held else ():
            if TERRAN in (t.race(unit), t.race(friend)):
                return Refusal("Your own units are in that hex.", "2.F.2")
        if t.fixed(has_allies) and any(
            place == target and t.race(t.pieces[name]) != t.race(unit) for name, place in aims_laid(t)
        ):
            return Refusal("Terrans and Humanoids cannot fire on the same hex.", "allies")
        if blocking := obstacles(t, origin, target):
            return Refusal(
                f"The {t.board.cells[blocking[0]].terrain} in {blocking[0]} blocks the line of fire.", "2.F.3"
            )
        return None
