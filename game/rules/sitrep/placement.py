"""Placing what was bought."""

from collections.abc import Sequence
from functools import partial

from game.engine import Command, Decision, End, Pick, Prompt, Refusal, Role, Verb
from game.rules.sitrep.schema import UnitType
from game.rules.sitrep.state import Unit
from game.rules.sitrep.table import SitrepTable


def is_built(kind: UnitType) -> bool:
    """Whether it comes out of a complex."""
    return kind.domain not in ("mine", "structure")


def output(t: SitrepTable, zone: str, seat: str) -> int:
    """How many more units the complex there can place this turn."""
    complexes = t.traits.complexes
    for unit in t.at(zone):
        if unit.type in complexes and unit.seat == seat and t.works(unit) and not t.hostile(zone, seat):
            return max(0, t.types[unit.type].output - max(0, unit.damage) - max(0, t.data.built.get(zone, 0)))
    return 0


def yards(t: SitrepTable, seat: str) -> dict[str, int]:
    """The `output` of each of its complexes that has any left."""

    def find() -> dict[str, int]:
        zones = [unit.place for unit in t.units_of(seat, t.traits.complexes)]
        return {zone: room for zone in zones if (room := output(t, zone, seat))}

    return t.derived(("yards", seat), find)


def spare_output(t: SitrepTable, seat: str) -> int:
    """What its complexes could place this turn, beyond the units that are waiting."""
    return sum(yards(t, seat).values()) - sum([is_built(t.kind(unit)) for unit in t.reserve(seat)])


def _held(t: SitrepTable, zone: str, seat: str) -> bool:
    return t.data.owners.get(zone) == seat and t.secure(zone, seat)


def _yard(t: SitrepTable, zone: str, seat: str) -> str | None:
    """The territory whose complex would build for this zone."""
    room = yards(t, seat)
    if t.is_land(zone):
        return zone if zone in room else None
    return max([site for site in t.lands_by(zone) if site in room], key=room.__getitem__, default=None)


def bar_site(t: SitrepTable, name: str, zone: str, seat: str) -> Refusal | None:
    kind = t.types[name]
    if zone not in t.board.regions:
        return Refusal("Choose a territory or a sea zone.", "placement")
    if is_built(kind):
        if t.is_sea(zone) != (kind.domain == "sea"):
            return Refusal("Ships are placed at sea, and everything else on land.", "placement")
        if not _yard(t, zone, seat):
            return Refusal("It needs a complex, held since the turn began, that can still place a unit.", "placement")
    elif kind.domain == "mine":
        if not any(_held(t, land, seat) for land in ((zone,) if t.is_land(zone) else t.lands_by(zone))):
            return Refusal("A mine goes in land you have held since the turn began, or a sea beside it.", "mines")
        if any(unit.type in t.traits.mines for unit in t.at(zone)):
            return Refusal("A zone holds one mine.", "mines")
    elif not _held(t, zone, seat):
        return Refusal("Structures go in a territory you have held since the turn began.", "facilities")
    elif t.territories[zone].value < kind.least_value:
        return Refusal(f"A {kind.title} needs a territory worth {kind.least_value} or more.", "facilities")
    elif kind.extends == "sea" and not t.seas_by(zone):
        return Refusal(f"A {kind.title} needs a coast.", "facilities")
    elif any(unit.type == name or 0 < kind.output <= t.kind(unit).output for unit in t.at(zone)):
        return Refusal("A territory holds one of each structure, and one complex.", "facilities")
    return None


def home_zones(t: SitrepTable, seat: str) -> list[str]:
    """Its territories, the capital first, and then the seas beside them."""

    def find() -> list[str]:
        lands, seas_by = sorted(t.lands_of(seat), key=t.capital(seat).__ne__), t.theatre.seas_by
        return list(dict.fromkeys([*lands, *[sea for zone in lands for sea in seas_by[zone]]]))

    return t.derived(("home", seat), find)


def _place(t: SitrepTable, unit: Unit, zone: str) -> None:
    kind = t.kind(unit)
    if is_built(kind) and (yard := _yard(t, zone, unit.seat)):
        t.data.built[yard] = t.data.built.get(yard, 0) + 1
    for smaller in t.at(zone) if kind.output else ():
        if t.kind(smaller).output:
            t.remove(smaller)
    t.update(unit, at=zone, done=True)
    t.log(f"{kind.title} placed in {t.name(zone)}", "placement", kind="placed", seat=unit.seat, piece=unit.id, at=zone)


class _Place(Verb[SitrepTable]):
    name = "place"
    label = "Place"
    rule = "placement"
    subject = Pick.PIECE
    target = Pick.PLACE
    together = True

    def subjects(self) -> Sequence[str]:
        return [unit.id for unit in self.t.reserve(self.seat)]

    def bar_subject(self, subject: str) -> Refusal | None:
        return Refusal("Only new units are placed now.", self.rule) if self.t.pieces[subject].at else None

    def targets(self, subject: str) -> Sequence[str]:
        return home_zones(self.t, self.seat)

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        return bar_site(self.t, self.t.pieces[subject].type, target, self.seat)

    def do(self, subject: str, target: str) -> None:
        _place(self.t, self.t.pieces[subject], target)


def _open_sites(t: SitrepTable, unit: Unit) -> list[str]:
    """Where a complex could place it."""
    lands = yards(t, unit.seat)
    return [sea for land in lands for sea in t.seas_by(land)] if unit.type in t.traits.ships else list(lands)


def _place_all(t: SitrepTable, seat: str, units: list[Unit]) -> None:
    """Ships go first, since fewer complexes can build them, and join the fleet. The rest go nearest home."""
    zones = home_zones(t, seat)

    def drawback(zone: str) -> tuple[bool, int, int]:
        fleet = sum(unit.seat == seat and unit.type in t.traits.ships for unit in t.at(zone))
        return t.hostile(zone, seat), -fleet, zones.index(zone)

    for unit in sorted(units, key=lambda each: each.type not in t.traits.ships):
        if sites := _open_sites(t, unit):
            _place(t, unit, min(sites, key=drawback))


class _EndTurn(End[SitrepTable]):
    weight = 0.1


class Placement(Decision[SitrepTable], frozen=True):
    def prompt(self, t: SitrepTable) -> Prompt:
        if not t.reserve(self.seat):
            return Prompt("Everything is placed. End the turn to collect your income.", "placement")
        return Prompt("Pick new units in the side panel, then where they go.", "placement")

    def verbs(self, t: SitrepTable) -> Sequence[Verb[SitrepTable]]:
        place, end = _Place(t, self.seat), _EndTurn(t, self.seat, "End turn", "placement")
        units = [unit for unit in t.reserve(self.seat) if is_built(t.kind(unit))]
        if not any(_open_sites(t, unit) for unit in units):
            return [place, end]
        effect = partial(_place_all, t, self.seat, units)
        return [place, Command(t, self.seat, "place-all", "Place units for me", "placement", effect, Role.DEFAULT), end]


def placement(t: SitrepTable) -> None:
    if t.reserve(t.phase.seat):
        t.push(Placement(t.phase.seat))
