"""14.1 The initial set-up."""

from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest

from game.board import BadInput
from game.engine import Amount, Decision, End, Panel, Pick, Pieces, Prompt, Refusal, Role, Row, Text, Verb
from game.rules.cerberus.schema import ON_PLANET
from game.rules.cerberus.secrecy import is_hidden_box
from game.rules.cerberus.stacking import bar_joining
from game.rules.cerberus.state import Unit
from game.rules.cerberus.table import DEPOTS, CerberusTable, counted, ids, numbers


def lay_out(t: CerberusTable) -> None:
    forces = t.ruleset.forces if t.scenario.forces is None else t.scenario.forces
    if fault := t.ruleset.misfit(forces):
        raise BadInput(f"{t.scenario.title}: {fault}")
    for force in forces:
        kind, deploys = t.ruleset.units[force.type], force.at == ON_PLANET
        for name in force.names:
            unit = Unit(t.free_id(force.type), force.type, kind.side, None, name=name, stock=kind.lands_with)
            t.put(unit)
            if force.turn:
                t.update(unit, due=force.turn, bound_for=force.at)
            elif deploys:
                t.update(unit, stock=0, face_down=bool(t.options["face-down"]))
            else:
                t.update(unit, at=force.at)
    if len(t.planet.resources) < sum(t.arm(unit) in DEPOTS for unit in t.pieces.values() if is_undeployed(unit)):
        raise BadInput(f"The map '{t.board.data.name}' has too few Resource hexes for the set-up.")
    t.conceal([unit for unit in t.pieces.values() if is_hidden_box(t, unit.at)])
    t.data.space = t.ruleset.space.start
    t.data.garrison_waived_until = t.ruleset.victory.garrison_after_turn
    for seat in t.ruleset.sides:
        t.data.efforts[seat], t.data.losses[seat] = [], []


def spares(t: CerberusTable) -> Iterator[Unit]:
    """The counter mix is limited, so a counter that is out of play is offered before a new one."""
    for name, kind in t.ruleset.units.items():
        idle = next((unit for unit in t.at(None) if unit.type == name), None)
        unit_id, designation = (idle.id, idle.name) if idle else (t.free_id(name), "")
        yield Unit(unit_id, name, kind.side, None, name=designation, stock=kind.lands_with)


def is_undeployed(unit: Unit) -> bool:
    return unit.at is None and not unit.due and not unit.destroyed


def garrison(t: CerberusTable, seat: str) -> list[Unit]:
    """The units that a side deploys, placed or not."""
    return [unit for unit in t.pieces.values() if unit.seat == seat and (is_undeployed(unit) or t.on_map(unit))]


def stockpiles(t: CerberusTable, seat: str) -> list[Unit]:
    return [unit for unit in garrison(t, seat) if t.arm(unit) in DEPOTS]


def unshared_supplies(t: CerberusTable, seat: str) -> int:
    depots = stockpiles(t, seat)
    total = min(t.power(seat).starting_supplies, sum(t.kind(depot).capacity for depot in depots))
    return total - sum(depot.stock for depot in depots)


def deployment(t: CerberusTable) -> None:
    _share_supplies(t, t.phase.seat)
    t.push(Deployment(t.phase.seat))


def _share_supplies(t: CerberusTable, seat: str) -> None:
    """In proportion to what each kind lands with."""
    depots = stockpiles(t, seat)
    stock = {depot.id: depot.stock for depot in depots}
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
            name = f"{t.name(depot)} ({depot.at})" if depot.at else t.name(depot)
            rows.append(Row((name, Amount("stock", depot.id, depot.stock)), rule="12.2", at=depot.at or ""))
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
        return ids(self.t.units(self.seat))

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
        return numbers(min(self.t.kind(depot).capacity, depot.stock + unshared_supplies(self.t, self.seat)))

    def do(self, subject: str, target: str) -> None:
        self.t.update(self.t.pieces[subject], stock=int(target))


def _resources_by_worth(t: CerberusTable) -> list[str]:
    """One from each continent in turn, the richest continent first; islands come last."""
    planet, continents = t.planet, t.ruleset.victory.continents
    richest = sorted(continents, key=lambda name: -continents[name].points)
    safest = sorted(planet.resources, key=lambda at: (planet.terrain[at].shift, planet.latitude[at]))
    rounds = zip_longest(*([at for at in safest if planet.continent.get(at) == name] for name in richest))
    return list(dict.fromkeys(filter(None, chain(*rounds, safest))))


class _ReadyMade(Verb[CerberusTable]):
    """Completes the set-up: infantry guards the installations, and Mobile battalions forage on other Resources."""

    name, label, rule = "ready-made", "Ready-made set-up", "14.12"
    role = Role.DEFAULT

    def bar(self) -> Refusal | None:
        if any(map(is_undeployed, garrison(self.t, self.seat))) or unshared_supplies(self.t, self.seat):
            return None
        return Refusal("Everything is placed.", "14.12")

    def do(self, subject: str, target: str) -> None:
        t, resources = self.t, _resources_by_worth(self.t)
        waiting = filter(is_undeployed, garrison(t, self.seat))
        for unit in sorted(waiting, key=lambda unit: (t.arm(unit) not in DEPOTS, -t.kind(unit).capacity)):
            sites = [at for at in (*resources, *t.planet.land) if not _bar_site(t, unit, at)]
            if sites:
                t.update(unit, at=min(sites, key=lambda at: self._drawbacks(unit, at)))
        _share_supplies(t, self.seat)

    def _drawbacks(self, unit: Unit, at: str) -> tuple[int, ...]:
        t, arm = self.t, self.t.arm(unit)
        arms = [t.arm(other) for other in t.stack(at, self.seat)]
        if arm not in ("infantry", "transport"):
            return at not in t.planet.resources, len(arms)
        # Spare infantry goes to a Base, as the Spaceport must keep room for the Provisional battalion.
        return not any(depot in arms for depot in DEPOTS), arms.count(arm), arm == "infantry" and "spaceport" in arms


class _Finish(End[CerberusTable]):
    weight = 2

    def bar(self) -> Refusal | None:
        if waiting := sum(map(is_undeployed, garrison(self.t, self.seat))):
            return Refusal(f"{counted(waiting, 'unit')} still to place.", "14.12")
        if spare := unshared_supplies(self.t, self.seat):
            return Refusal(f"{counted(spare, 'supply factor')} still to share out.", "14.12")
        return None

    def warning(self, subject: str, target: str) -> None:
        """Every unit could be moved again, which is nothing left undone."""

    def do(self, subject: str, target: str) -> None:
        t = self.t
        t.conceal([unit for unit in t.units(self.seat) if unit.face_down])
        t.log(
            f"The {t.side(self.seat).title} deploy {counted(len(t.units(self.seat)), 'unit')}", "14.12", seat=self.seat
        )
        t.finish()
