"""Declaring a conventional attack: the zone, the attackers and the Primary Target."""

from collections.abc import Sequence
from typing import Self

from msgspec import structs

from game.engine import Pick, Preview, Prompt, Refusal, Role, toggled
from game.rules.supremacy import routes
from game.rules.supremacy.asking import Asked
from game.rules.supremacy.battle import RULE, begin_battle
from game.rules.supremacy.blows import Blow, declared, take_initiative
from game.rules.supremacy.orders import bar_flight, bar_supplies
from game.rules.supremacy.state import NEUTRALS, Battle, Unit
from game.rules.supremacy.strength import attackers, dearest, dry_sides, odds
from game.rules.supremacy.table import World, sets
from game.rules.supremacy.tactics import primary_target
from game.rules.supremacy.verbs import Order, Press, Verbs, ZoneOrder, cancel


def bar_attacker(t: World, unit: Unit) -> Refusal | None:
    if unit.id in t.data.spent or f"fired:{unit.id}" in t.data.spent:
        return Refusal("That unit has already attacked in this Round.", "attack-order")
    return bar_supplies(t, unit)


def in_contact(t: World, unit: Unit) -> Sequence[str]:
    """The zones that a unit can attack without flying."""
    if unit.carrier:
        return t.atlas.coasts[unit.zone]
    if (unit.seat, unit.zone) in t.data.beachheads:
        return (unit.zone,)

    def around() -> list[str]:
        return [unit.zone, *t.atlas.coasts[unit.zone], *routes.exits(t, unit.seat, unit.zone)]

    return t.derived(("contact", unit.seat, unit.zone), around)


def enemy_in(t: World, seat: str, zone: str, against: str) -> str:
    """Who would defend: the zone's owner before his guests."""
    sides = t.strangers(zone, seat)
    if against:
        return against if against in sides else ""
    return "" if not sides else t.owner(zone) if t.owner(zone) in sides else sides[0]


def bar_sets(t: World, seat: str) -> Refusal | None:
    """A fallen power's Boomers fight on what they have aboard."""
    return t.lacks(seat, RULE, goods=_supplies(t, seat, ())) if t.alive(seat) else None


def _supplies(t: World, seat: str, flying: Sequence[Unit], alone: bool = False) -> dict[str, int]:
    """For one more battle with these paratroops, and unless it is `alone` for those already declared."""
    battles = [] if alone else [blow.plan for blow in declared(t, Assault) if blow.seat == seat]
    goods = sets(1 + len(battles))
    if flying or battles:
        kinds = [unit.type for unit in (*flying, *t.surviving(name for each in battles for name in each.airborne))]
        for kind in dict.fromkeys(kinds):
            goods["oil"] += routes.fare(t, seat, f"{kind}-airlift", kinds.count(kind))[0].get("oil", 0)
    return goods


def _plan(t: World, seat: str, enemy: str, zone: str, units: Sequence[Unit], aim: str = "") -> Battle:
    return Battle(
        seat,
        enemy,
        zone,
        tuple(unit.id for unit in units),
        aim or dearest(t, t.units(zone, enemy)),
        tuple(unit.id for unit in units if zone not in in_contact(t, unit)),
        dry=dry_sides(t, zone),
        supplied=True,
    )


def _odds(t: World, plan: Battle) -> Preview:
    title = f"Attack on {t.place(plan.zone)}"
    return odds(t, plan, title if plan.defender in NEUTRALS else f"{title}, if it is defended")


class Attack(ZoneOrder):
    name = "attack"
    label = "Attack"
    rule = RULE
    weight = 2.0

    def __init__(self, t: World, seat: str, against: str = "") -> None:
        super().__init__(t, seat)
        self._against = against

    def bar(self) -> Refusal | None:
        return bar_sets(self.t, self.seat)

    def ready(self) -> list[Unit]:
        t = self.t
        return t.derived(
            ("ready", self.seat), lambda: [unit for unit in t.forces(self.seat) if not bar_attacker(t, unit)]
        )

    def targets(self, subject: str) -> Sequence[str]:
        return self.t.derived(("fronts", self.seat), lambda: sorted(self._fronts()))

    def _fronts(self) -> set[str]:
        stacks = {(unit.at, bool(unit.carrier)): unit for unit in self.ready()}
        return {zone for unit in stacks.values() for zone in in_contact(self.t, unit)}

    def proposed(self, zone: str) -> list[Unit]:
        """Everything that borders the zone; passengers only if nothing on land does."""
        beside = {zone, *self.t.neighbours(zone)}
        units = [unit for unit in self.ready() if unit.at in beside and zone in in_contact(self.t, unit)]
        if any(not (unit.carrier or self.t.afloat(unit)) for unit in units):
            return [unit for unit in units if not unit.carrier]
        return units

    def bar_zone(self, subject: str, zone: str) -> Refusal | None:
        if not enemy_in(self.t, self.seat, zone, self._against):
            who = f"no unit of {self.t.name(self._against)}" if self._against else "no enemy"
            return self.no(f"There is {who} in {self.t.place(zone)}.")
        return self.bar_reach(zone)

    def bar_reach(self, zone: str) -> Refusal | None:
        return None if zone in self.targets("") else self.no("None of your units that can still attack is next to it.")

    def preview(self, subject: str, target: str) -> Preview | None:
        enemy = enemy_in(self.t, self.seat, target, self._against)
        return _odds(self.t, _plan(self.t, self.seat, enemy, target, self.proposed(target)))

    def do(self, subject: str, target: str) -> None:
        units = tuple(unit.id for unit in self.proposed(target))
        self.t.push(Declaring(self.seat, enemy_in(self.t, self.seat, target, self._against), target, units))


class Airborne(Attack):
    name = "airborne"
    label = "Airborne assault"
    rule = "airborne-amphibious"
    role = Role.EXTRA
    weight = 0.4

    def bar(self) -> Refusal | None:
        t = self.t
        if refusal := super().bar():
            return refusal
        grounded = {
            unit.type: unit
            for unit in self.ready()
            if not unit.carrier and (self.seat, unit.at) not in t.data.beachheads
        }
        if any(not (bar_flight(t, unit) or _bar_fuel(t, self.seat, [unit])) for unit in grounded.values()):
            return None
        return self.no("You have no unit ready to fly, or too little Oil for the flight and the battle.")

    def targets(self, subject: str) -> Sequence[str]:
        return self.t.atlas.territories

    def bar_reach(self, zone: str) -> Refusal | None:
        return None if self.t.is_land(zone) else self.no("Paratroops need dry land.")

    def preview(self, subject: str, target: str) -> Preview | None:
        return None


def _bar_fuel(t: World, seat: str, flying: Sequence[Unit]) -> Refusal | None:
    return t.lacks(seat, "airborne-amphibious", goods=_supplies(t, seat, flying))


class Assault(Blow, frozen=True):
    plan: Battle

    def title(self, t: World) -> str:
        return f"attack on {t.place(self.plan.zone)}"

    def zones(self, t: World) -> Sequence[str]:
        return (self.plan.zone,)

    def victims(self, t: World) -> Sequence[str]:
        return (self.plan.defender,)

    def reserve(self, t: World) -> None:
        t.data.spent += (*self.plan.units, f"{self.seat}:{self.plan.zone}")

    def revised(self, t: World) -> Self | None:
        plan = self.plan
        units = [
            unit
            for unit in attackers(t, plan)
            if not bar_supplies(t, unit) and (unit.id in plan.airborne or plan.zone in in_contact(t, unit))
        ]
        if not (t.units(plan.zone, plan.defender) and any(unit.seat == self.seat for unit in units)):
            return None
        plan = _plan(t, self.seat, plan.defender, plan.zone, units, plan.attacker_aim)
        goods = _supplies(t, self.seat, t.surviving(plan.airborne), alone=True)
        return None if t.alive(self.seat) and t.lacks(self.seat, RULE, goods=goods) else type(self)(self.seat, plan)

    def run(self, t: World) -> None:
        begin_battle(t, structs.replace(self.plan, supplied=False))


class Declaring(Asked, frozen=True):
    enemy: str
    zone: str
    units: tuple[str, ...]
    aim: str = ""

    def plan(self, t: World) -> Battle:
        return _plan(t, self.seat, self.enemy, self.zone, t.surviving(self.units), self.aim)

    def prompt(self, t: World) -> Prompt:
        text = f"Click units to add them to the attack on {t.place(self.zone)} or hold them back."
        return Prompt(text, RULE, preview=_odds(t, self.plan(t)), at=self.zone)

    def verbs(self, t: World) -> Verbs:
        def fight() -> None:
            plan = self.plan(t)
            loyal = tuple(unit.id for unit in attackers(t, plan))
            take_initiative(t, Assault(self.seat, structs.replace(plan, units=loyal)))

        own = any(t.pieces[name].seat == self.seat for name in self.units)
        barred = None if own else Refusal("Add at least one of your own units to the attack.", RULE)
        kinds = sorted({unit.type for unit in t.units(self.zone, self.enemy)})
        return [
            Press(t, self.seat, "fight", "Attack", RULE, fight, role=Role.DEFAULT, weight=4, barred=barred),
            Commit(t, self),
            primary_target(t, self.seat, kinds, lambda kind: t.amend(aim=kind)),
            cancel(t, self.seat, RULE),
        ]


class Commit(Order):
    name = "commit"
    label = "Add or hold back"
    rule = RULE
    target = Pick.PIECE
    reversible = True

    def __init__(self, t: World, draft: Declaring) -> None:
        super().__init__(t, draft.seat)
        self._draft = draft
        self._sides = [draft.seat, *t.allies("coalition", draft.seat, draft.zone, draft.enemy)]

    def targets(self, subject: str) -> Sequence[str]:
        return [unit.id for side in self._sides for unit in self.t.forces(side)]

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        t, draft, unit = self.t, self._draft, self.t.pieces[target]
        if target in draft.units:
            return None
        if unit.seat not in self._sides or unit.seat == draft.enemy:
            return self.no("That unit is not yours to command.")
        if refusal := bar_attacker(t, unit):
            return refusal
        if draft.zone in in_contact(t, unit) and (unit.seat == self.seat or not unit.carrier):
            return None
        tied = unit.carrier or (unit.seat, unit.zone) in t.data.beachheads
        if tied or unit.seat != self.seat or t.afloat(unit) or not t.is_land(draft.zone):
            return self.no(f"That unit cannot reach {t.place(draft.zone)}.")
        return bar_flight(t, unit) or _bar_fuel(t, self.seat, [*self._flying(), unit])

    def _flying(self) -> list[Unit]:
        t, draft = self.t, self._draft
        return [unit for unit in t.surviving(draft.units) if draft.zone not in in_contact(t, unit)]

    def do(self, subject: str, target: str) -> None:
        self.t.amend(units=toggled(self._draft.units, target))
