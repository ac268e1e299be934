"""Placing what was bought, and the optional free deployment."""

from collections.abc import Sequence

from game.engine import Command, Decision, End, Pick, Prompt, Refusal, Role, Verb
from game.rules.sitrep.aircraft import bring_guests, can_land
from game.rules.sitrep.orders import log_move
from game.rules.sitrep.schema import UnitType
from game.rules.sitrep.state import Unit
from game.rules.sitrep.table import SitrepTable


def is_built(kind: UnitType) -> bool:
    """Whether it comes out of a complex."""
    return kind.domain not in ("mine", "structure")


def output(t: SitrepTable, zone: str, seat: str) -> int:
    """How many more units the complex there can place this turn."""
    for structure in t.facilities(zone, seat):
        if (most := t.kind(structure).output) and structure.seat == seat and not t.hostile(zone, seat):
            return max(0, most - structure.damage - t.data.built.get(zone, 0))
    return 0


def _held(t: SitrepTable, zone: str, seat: str) -> bool:
    return t.data.owners.get(zone) == seat and t.secure(zone, seat)


def _yard(t: SitrepTable, zone: str, seat: str) -> str | None:
    """The territory whose complex would build for this zone."""
    sites = (zone,) if t.is_land(zone) else t.lands_by(zone)
    return max((site for site in sites if output(t, site, seat)), key=lambda site: output(t, site, seat), default=None)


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
        if any(t.kind(unit).domain == "mine" for unit in t.at(zone)):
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


def _sites(t: SitrepTable, seat: str) -> list[str]:
    """The capital first."""

    def find() -> list[str]:
        lands = sorted(t.lands_of(seat), key=lambda zone: not t.territories[zone].capital)
        return list(dict.fromkeys([*lands, *(sea for zone in lands for sea in t.seas_by(zone))]))

    return t.derived(("sites", seat), find)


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
        return _sites(self.t, self.seat)

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        return bar_site(self.t, self.t.pieces[subject].type, target, self.seat)

    def do(self, subject: str, target: str) -> None:
        _place(self.t, self.t.pieces[subject], target)


class Placement(Decision[SitrepTable], frozen=True):
    def prompt(self, t: SitrepTable) -> Prompt:
        return Prompt("Pick new units in the side panel, then where they go.", "placement")

    def verbs(self, t: SitrepTable) -> Sequence[Verb[SitrepTable]]:
        def site(unit: Unit) -> str | None:
            zones = [zone for zone in _sites(t, self.seat) if not bar_site(t, unit.type, zone, self.seat)]
            return min(zones, key=lambda zone: t.hostile(zone, self.seat), default=None)

        def place_units() -> None:
            for unit in sorted(units, key=lambda each: t.kind(each).domain != "sea"):
                if zone := site(unit):
                    _place(t, unit, zone)

        verbs: list[Verb[SitrepTable]] = [_Place(t, self.seat)]
        units = [unit for unit in t.reserve(self.seat) if is_built(t.kind(unit))]
        if any(map(site, units)):
            verbs.append(
                Command(t, self.seat, "place-all", "Place units for me", "placement", place_units, Role.DEFAULT)
            )
        end = End(t, self.seat, "End turn", "placement")
        end.weight = 0.1
        return [*verbs, end]


def placement(t: SitrepTable) -> None:
    if t.reserve(t.phase.seat):
        t.push(Placement(t.phase.seat))


class _Deploy(Verb[SitrepTable]):
    name = "deploy"
    label = "Deploy"
    rule = "deployment"
    subject = Pick.PIECE
    target = Pick.PLACE
    together = True
    reversible = True

    def subjects(self) -> Sequence[str]:
        return [unit.id for unit in self.t.units_of(self.seat)]

    def bar_subject(self, subject: str) -> Refusal | None:
        fixed = self.t.kind(self.t.pieces[subject]).domain == "structure"
        return Refusal("Structures stay where the scenario puts them.", self.rule) if fixed else None

    def targets(self, subject: str) -> Sequence[str]:
        return _sites(self.t, self.seat)

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        t, unit = self.t, self.t.pieces[subject]
        domain = t.kind(unit).domain
        if target == unit.at:
            return Refusal("It is there already.", self.rule)
        if target not in self.targets(subject) or t.defenders(target, self.seat):
            return Refusal("Deploy in your own territories, or seas beside them that hold no enemy.", self.rule)
        if domain == "mine":
            return bar_site(t, unit.type, target, self.seat)
        fits = can_land(t, unit, target) if domain == "air" else t.is_sea(target) == (domain == "sea")
        return None if fits else Refusal(f"The {t.title(unit)} cannot stand there.", self.rule)

    def do(self, subject: str, target: str) -> None:
        t, unit = self.t, self.t.pieces[subject]
        log_move(t, unit, (t.zone(unit), target), self.rule, "deploys to")
        t.update(unit, at=target)
        bring_guests(t, unit, target)
        if t.kind(unit).deck:
            for plane in t.at(unit.at):
                if plane.seat == self.seat and t.kind(plane).domain == "air" and not can_land(t, plane, t.zone(plane)):
                    t.update(plane, at=target)


class Deployment(Decision[SitrepTable], frozen=True):
    def prompt(self, t: SitrepTable) -> Prompt:
        return Prompt("Rearrange your forces as you like, or keep this deployment.", "deployment")

    def verbs(self, t: SitrepTable) -> Sequence[Verb[SitrepTable]]:
        return [_Deploy(t, self.seat), _Ready(t, self.seat, "Ready", "deployment")]


class _Ready(End[SitrepTable]):
    def warning(self, subject: str, target: str) -> None:
        """Leaving units where they stand is no oversight."""


def deployment(t: SitrepTable) -> None:
    t.push(Deployment(t.phase.seat))
