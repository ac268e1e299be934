"""The ways through a Brain's tunnels, and its Engineer's move along them (2.C, 4.E.1)."""

from collections.abc import Sequence
from typing import NamedTuple

from game.board import Reach, reach
from game.engine import Pick, Preview, Refusal
from game.rules.starship_troopers.gas import BREATHERS, chokes
from game.rules.starship_troopers.losses import destroy
from game.rules.starship_troopers.orders import Order
from game.rules.starship_troopers.state import Burrow, Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import ARACHNID, COMBATANTS, TERRAN

_DETOUR = 1000
"""A way through gas is taken only where there is no other."""


def brain_cells(t: Field) -> set[str]:
    return {place for cells in t.data.complexes.values() for place in cells[2:]}


def is_barring(t: Field, role: str, place: str) -> bool:
    """Whether Terrans in a hex keep this kind of unit from passing through."""
    return place in _barred(t, role)


def _barred(t: Field, role: str) -> list[str]:
    return t.of_side(TERRAN, _occupied if role == "gun" else _held)


def _occupied(t: Field, seat: str) -> list[str]:
    return [unit.place for unit in t.on_map(*COMBATANTS, seat=seat, below=True) if unit.damage != "KIA"]


def _held(t: Field, seat: str) -> list[str]:
    return [unit.place for unit in t.on_map(*COMBATANTS, seat=seat, below=True) if t.is_functional(unit)]


class _Search(NamedTuple):
    """Its ways hold for as long as all that it looked at is the same."""

    ways: Reach
    barred: list[str]
    gassed: list[str]
    places: list[str]
    burrows: list[Burrow | None]


def _last_searches(t: Field) -> dict[tuple[str, bool, bool], _Search]:
    return {}


def passages(t: Field, unit: Unit) -> Reach:
    """Where a unit can get to through its own Brain's intact tunnels. A hex that Terrans hold ends the way."""
    origin, role, burrows = unit.place, t.roles[unit.type], t.data.burrows
    barred = _barred(t, role)
    gassed = list(filter(t.is_gassed, t.data.gas)) if t.data.gas and role in BREATHERS else []
    # Warriors, Workers and guns share a search, unless gas sends the first two another way.
    searches, key = t.fixed(_last_searches), (origin, role == "engineer", bool(gassed))
    last = searches.get(key)
    if last and last.barred == barred and last.gassed == gassed and last.burrows == list(map(burrows.get, last.places)):
        return last.ways
    kinds, places = ("tunnel",) if role == "engineer" else ("tunnel", "brain"), [origin]

    def steps(place: str) -> list[tuple[str, int]]:
        onward = []
        # An edited position may bury a unit in solid ground.
        for link in burrows[place].links if place in burrows and (place == origin or place not in barred) else ():
            if (burrow := burrows.get(link)) and burrow.kind in kinds and not burrow.collapsed:
                onward.append((link, _DETOUR if link in gassed else 1))
            else:
                places.append(link)
        return onward

    ways = reach(origin, _DETOUR * len(burrows), steps)
    places += ways.previous
    searches[key] = _Search(ways, barred, gassed, places, list(map(burrows.get, places)))
    return ways


def bar_passage(t: Field, unit: Unit, place: str) -> Refusal | None:
    burrow = t.data.burrows.get(place)
    if not burrow or burrow.brain != unit.group:
        return Refusal("Arachnids use only the tunnels of their own Brain.", "2.D.6")
    if place not in passages(t, unit).cost:
        return Refusal("The way there is destroyed or held by Terrans.", "4.E.1")
    if place != unit.at and is_barring(t, t.role(unit), place):
        return Refusal("Terrans hold that hex, and only Warriors may go in, to attack.", "6.E.1")
    return None


def tunnel_to(t: Field, unit: Unit, place: str) -> bool:
    """Send a unit along the tunnels. False if gas kills it on the way."""
    deadly = chokes(t, unit, passages(t, unit).path(place)) if t.data.gas else None
    t.update(unit, at=deadly or place, below=True, face_down=False)
    if deadly:
        destroy(t, unit, "5.I.4")
    return not deadly


class TunnelOrder(Order):
    def destination(self, unit: Unit, target: str) -> str:
        return target

    def preview(self, subject: str, target: str) -> Preview:
        unit = self.t.pieces[subject]
        return Preview(self.label, path=passages(self.t, unit).path(self.destination(unit, target)), rule=self.rule)

    def warning(self, subject: str, target: str) -> str | None:
        unit = self.t.pieces[subject]
        deadly = chokes(self.t, unit, passages(self.t, unit).path(self.destination(unit, target)))
        return f"The gas in {deadly} will kill it. Go anyway?" if deadly else None


class Crawl(TunnelOrder):
    name = "crawl"
    label = "Move the Engineer"
    rule = "2.C.3"
    target = Pick.PLACE
    roles = ("engineer",)
    only = "Only Engineers stay in the tunnels as they move."
    weight = 0.3

    def bar_unit(self, unit: Unit) -> Refusal | None:
        return Refusal(f"{self.t.name(unit)} has finished its move.", "1.C.5") if unit.id in self.t.data.spent else None

    def choices(self, unit: Unit) -> Sequence[str]:
        return list(passages(self.t, unit).cost)[1:]

    def bar_choice(self, unit: Unit, target: str) -> Refusal | None:
        if target not in self.t.data.burrows or self.t.data.burrows[target].kind != "tunnel" or target == unit.at:
            return Refusal("An Engineer moves to another hex of its own tunnels.", self.rule)
        return bar_passage(self.t, unit, target)

    def preview(self, subject: str, target: str) -> Preview:
        path = passages(self.t, self.t.pieces[subject]).path(target)
        return Preview(
            f"Move to {target}", ("It stays below, and can work there next turn.",), path=path, rule=self.rule
        )

    def carry_out(self, unit: Unit, target: str) -> None:
        t, path = self.t, passages(self.t, unit).path(target)
        t.data.spent[unit.id] = 0
        t.log(
            f"{t.name(unit)} moves to {target}",
            "2.C.4",
            kind="moved",
            seat=ARACHNID,
            piece=unit.id,
            path=path,
            seen_by=(ARACHNID,),
        )
        tunnel_to(t, unit, target)
