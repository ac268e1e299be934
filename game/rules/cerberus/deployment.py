"""14.12 The Cetians deploy their garrison."""

from collections.abc import Sequence
from functools import partial
from itertools import chain, islice, zip_longest

from game.engine import (
    Amount,
    Decision,
    Panel,
    Pick,
    Pieces,
    Prompt,
    QuietEnd,
    Refusal,
    Role,
    Row,
    Text,
    Verb,
    counted,
    numbers,
)
from game.rules.cerberus.stacking import bar_joining
from game.rules.cerberus.state import Unit
from game.rules.cerberus.table import DEPOTS, CerberusTable, ids


def is_undeployed(unit: Unit) -> bool:
    return unit.at is None and not unit.due and not unit.destroyed


def garrison(t: CerberusTable, seat: str) -> list[Unit]:
    """The units that a side deploys, placed or not."""
    return t.derived(("garrison", seat), lambda: _garrison(t, seat))


def _garrison(t: CerberusTable, seat: str) -> list[Unit]:
    own, boxes = [unit for unit in t.pieces.values() if unit.seat == seat], t.board.boxes
    return [unit for unit in own if unit.at not in boxes and (unit.at or is_undeployed(unit))]


def stockpiles(t: CerberusTable, seat: str) -> list[Unit]:
    return [unit for unit in garrison(t, seat) if t.arm(unit) in DEPOTS]


def unshared_supplies(t: CerberusTable, seat: str) -> int:
    depots = stockpiles(t, seat)
    total = min(t.power(seat).starting_supplies, sum(t.kind(depot).capacity for depot in depots))
    return total - sum(max(depot.stock, 0) for depot in depots)


def deployment(t: CerberusTable) -> None:
    _share_supplies(t, t.phase.seat)
    t.push(Deployment(t.phase.seat))


def _share_supplies(t: CerberusTable, seat: str) -> None:
    """In proportion to what each kind lands with."""
    depots = stockpiles(t, seat)
    stock = {depot.id: max(depot.stock, 0) for depot in depots}
    for _ in range(unshared_supplies(t, seat)):
        roomy = [depot for depot in depots if stock[depot.id] < t.kind(depot).capacity]
        stock[min(roomy, key=lambda depot: stock[depot.id] / max(t.kind(depot).lands_with, 1)).id] += 1
    for depot in depots:
        t.update(depot, stock=stock[depot.id])


class Deployment(Decision[CerberusTable], frozen=True):
    def prompt(self, t: CerberusTable) -> Prompt:
        waiting = ids(filter(is_undeployed, garrison(t, self.seat)))
        rows = [Row((Pieces(tuple(waiting)),))] if waiting else []
        for depot in stockpiles(t, self.seat):
            amount = Amount("stock", depot.id, depot.stock)
            rows.append(Row((t.name_and_hex(depot), amount), rule="12.2", at=depot.at or ""))
        spare = unshared_supplies(t, self.seat)
        rows.append(Row(("Supplies to share out", Text(str(spare), "warn" if spare else "muted")), rule="14.12"))
        text = "Move any unit or change the stockpiles, then finish the set-up."
        if waiting:
            text = "Take the ready-made set-up, or click each unit and then its hex."
        return Prompt(text, "14.12", Panel("Garrison and supplies", tuple(rows)))

    def verbs(self, t: CerberusTable) -> Sequence[Verb[CerberusTable]]:
        seat = self.seat
        verbs = [_Deploy(t, seat), _Stock(t, seat), _ReadyMade(t, seat), _Finish(t, seat, "Finish set-up", "14.12")]
        return [*verbs, _Flip(t, seat)] if t.options["face-down"] else verbs


def _bar_site(t: CerberusTable, unit: Unit, at: str) -> Refusal | None:
    if at not in t.board.cells or not t.planet.terrain[at].land:
        return Refusal("Units set up on land.", "14.12")
    if at == unit.at:
        return Refusal("It is there already.", "14.12")
    if t.arm(unit) in DEPOTS and at not in t.planet.resources:
        return Refusal("Bases and the Spaceport set up on Resource hexes.", "14.12")
    if t.arm(unit) in DEPOTS and t.stack(at, unit.seat, DEPOTS):
        return Refusal("Bases and the Spaceport set up in different hexes.", "14.12")
    return bar_joining(t, at, unit)


class _Deploy(Verb[CerberusTable]):
    name, label, rule = "deploy", "Deploy", "14.12"
    subject, target = Pick.PIECE, Pick.PLACE
    weight, reversible, together = 4, True, True

    def subjects(self) -> Sequence[str]:
        return ids(garrison(self.t, self.seat))

    def bar_subject(self, subject: str) -> Refusal | None:
        unit = self.t.pieces[subject]
        if is_undeployed(unit) or self.t.on_map(unit):
            return None
        return Refusal("That unit does not start on the planet.", "14.12")

    def targets(self, subject: str) -> Sequence[str]:
        return list(self.t.planet.resources) if self.t.arm(self.t.pieces[subject]) in DEPOTS else self.t.planet.land

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        return _bar_site(self.t, self.t.pieces[subject], target)

    def do(self, subject: str, target: str) -> None:
        self.t.update(self.t.pieces[subject], at=target)


class _Flip(Verb[CerberusTable]):
    name, label, rule = "flip", "Turn over", "14.12"
    subject, role = Pick.PIECE, Role.EXTRA
    weight, reversible, together = 0.2, True, True

    def subjects(self) -> Sequence[str]:
        return self.t.roster(self.seat)

    def bar_subject(self, subject: str) -> Refusal | None:
        return None if subject in self.subjects() else Refusal("Only a unit on the planet is turned over.", "14.12")

    def do(self, subject: str, target: str) -> None:
        unit = self.t.pieces[subject]
        self.t.update(unit, face_down=not unit.face_down)


class _Stock(Verb[CerberusTable]):
    name, label, rule = "stock", "Stockpile", "14.12"
    subject, target = Pick.PIECE, Pick.NUMBER
    role, weight, reversible = Role.FORM, 0.2, True

    def subjects(self) -> Sequence[str]:
        return ids(stockpiles(self.t, self.seat))

    def targets(self, subject: str) -> Sequence[str]:
        depot = self.t.pieces[subject]
        return numbers(0, min(self.t.kind(depot).capacity, depot.stock + unshared_supplies(self.t, self.seat)))

    def do(self, subject: str, target: str) -> None:
        self.t.update(self.t.pieces[subject], stock=int(target))


def _resources_by_worth(t: CerberusTable) -> list[str]:
    """One from each continent in turn, the richest continent first; islands come last."""
    planet, continents = t.planet, t.ruleset.victory.continents
    richest = sorted(continents, key=lambda name: -continents[name].points)
    safest = sorted(planet.resources, key=lambda at: (planet.terrain[at].shift, planet.latitude[at]))
    rounds = zip_longest(*([at for at in safest if planet.continent.get(at) == name] for name in richest))
    return list(dict.fromkeys(filter(None, chain(*rounds, safest))))


def _drawbacks(t: CerberusTable, unit: Unit, at: str) -> tuple[int, ...]:
    arm, arms = t.arms[unit.type], [t.arms[other.type] for other in t.ground(unit.seat).get(at, ())]
    if arm not in ("infantry", "transport"):
        return at not in t.planet.resources, len(arms)
    # Spare infantry goes to a Base, as the Spaceport must keep room for the Provisional battalion.
    return set(arms).isdisjoint(DEPOTS), arms.count(arm), arm == "infantry" and "spaceport" in arms


def place_the_rest(t: CerberusTable, seat: str) -> None:
    """Infantry guards the installations, and Mobile battalions forage on other Resources."""
    resources, waiting = t.fixed(_resources_by_worth), filter(is_undeployed, garrison(t, seat))
    for unit in sorted(waiting, key=lambda unit: (t.arm(unit) not in DEPOTS, -t.kind(unit).capacity)):
        held = t.ground(seat)
        # Empty hexes without Resources are all alike, so the first stands for them all.
        empty = islice((at for at in t.planet.land if at not in held and at not in t.planet.resources), 1)
        sites = [*resources, *sorted({*held, *empty}.difference(resources))]
        for at in sorted(sites, key=partial(_drawbacks, t, unit)):
            if not _bar_site(t, unit, at):
                t.update(unit, at=at)
                break


class _ReadyMade(Verb[CerberusTable]):
    name, label, rule = "ready-made", "Ready-made set-up", "14.12"
    role = Role.DEFAULT

    def bar(self) -> Refusal | None:
        if any(map(is_undeployed, garrison(self.t, self.seat))) or unshared_supplies(self.t, self.seat):
            return None
        return Refusal("Everything is placed.", "14.12")

    def do(self, subject: str, target: str) -> None:
        place_the_rest(self.t, self.seat)
        _share_supplies(self.t, self.seat)


class _Finish(QuietEnd[CerberusTable]):
    weight = 2

    def bar(self) -> Refusal | None:
        if waiting := sum(map(is_undeployed, garrison(self.t, self.seat))):
            return Refusal(f"{counted(waiting, 'unit')} still to place.", "14.12")
        if spare := unshared_supplies(self.t, self.seat):
            return Refusal(f"{counted(spare, 'supply factor')} still to share out.", "14.12")
        return None

    def do(self, subject: str, target: str) -> None:
        t = self.t
        t.conceal([unit for unit in t.units(self.seat) if unit.face_down])
        t.log(
            f"The {t.side(self.seat).title} deploy {counted(len(t.units(self.seat)), 'unit')}", "14.12", seat=self.seat
        )
        t.finish()
