"""Arachnids underground: to the surface and back, and into a fight in the tunnels (2.C, 2.D, 4.E.1, 6.C.5, 6.E)."""

from collections.abc import Sequence

from game.board import Reach, reach
from game.engine import Pick, Preview, Refusal, Role, Verb
from game.rules.starship_troopers.concealment import turn_down
from game.rules.starship_troopers.detection import disclose_breach
from game.rules.starship_troopers.gas import BREATHERS, chokes
from game.rules.starship_troopers.losses import destroy
from game.rules.starship_troopers.orders import Order, bar_active
from game.rules.starship_troopers.results import exposed
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import ARACHNID, BROOD, TERRAN, Field, plural, spot
from game.rules.starship_troopers.travel import arrive, hand_down_captives

_SWARMS = {"fighters": ("warrior", "gun"), "workers": ("worker",), "all": BROOD}
_DETOUR = 1000
"""A way through gas is taken only where there is no other."""


def is_barring(t: Field, role: str, place: str) -> bool:
    """Whether Terrans in a hex keep this kind of unit from passing through."""
    return bool(t.living(place, True, TERRAN)) if role == "gun" else t.holds(TERRAN, place, below=True)


def passages(t: Field, unit: Unit) -> Reach:
    """Where a unit can get to through its own Brain's intact tunnels. A hex that Terrans hold ends the way."""
    origin, role = spot(unit), t.role(unit)
    kinds = ("tunnel",) if role == "engineer" else ("tunnel", "brain")

    def steps(place: str) -> list[tuple[str, int]]:
        if place != origin and is_barring(t, role, place):
            return []
        onward = [link for link in t.data.burrows[place].links if (to := t.intact(link)) and to.kind in kinds]
        return [(link, _DETOUR if t.is_gassed(link) and role in BREATHERS else 1) for link in onward]

    return t.derived(("passages", origin, role), lambda: reach(origin, _DETOUR * len(t.data.burrows), steps))


def bar_passage(t: Field, unit: Unit, place: str) -> Refusal | None:
    burrow = t.data.burrows.get(place)
    if not burrow or burrow.brain != unit.group:
        return Refusal("Arachnids use only the tunnels of their own Brain.", "2.D.6")
    if place not in passages(t, unit):
        return Refusal("The way there is destroyed or held by Terrans.", "4.E.1")
    if place != unit.at and is_barring(t, t.role(unit), place):
        return Refusal("Terrans hold that hex, and only Warriors may go in, to attack.", "6.E.1")
    return None


def tunnel_to(t: Field, unit: Unit, place: str) -> bool:
    """Send a unit along the tunnels. False if gas kills it on the way."""
    deadly = chokes(t, unit, passages(t, unit).path(place))
    t.update(unit, at=deadly or place, below=True, face_down=False)
    if deadly:
        destroy(t, unit, "5.I.4")
    return not deadly


def come_up(t: Field, units: Sequence[Unit], breach: str) -> None:
    survivors = [unit for unit in units if tunnel_to(t, unit, breach)]
    if not survivors:
        return
    disclose_breach(t, breach, "6.H.1")
    for unit in survivors:
        t.update(unit, below=False)
        t.note(unit, "surfaced")
    turn_down(t, survivors)
    t.log(
        f"Arachnids come up in {breach}: {plural(len(survivors), 'counter')}",
        "2.D.4",
        kind="placed",
        seat=ARACHNID,
        at=breach,
    )
    for unit in survivors:
        if t.now(unit).at:
            arrive(t, unit)


def bar_surfacing(t: Field, unit: Unit) -> Refusal | None:
    if not unit.below:
        return Refusal("It is on the surface already.", "2.D.4")
    if t.did(unit, "descended", "obliged"):
        return Refusal("It has made its move through the tunnels this turn.", "2.D.5")
    return bar_active(t, unit)


def own_breaches(t: Field, letter: str) -> list[str]:
    return [place for place in t.data.breaches if t.data.burrows[place].brain == letter and t.is_tunnel(place)]


class _TunnelOrder(Order):
    def destination(self, unit: Unit, target: str) -> str:
        return target

    def preview(self, subject: str, target: str) -> Preview:
        unit = self.t.pieces[subject]
        return Preview(self.label, path=passages(self.t, unit).path(self.destination(unit, target)), rule=self.rule)

    def warning(self, subject: str, target: str) -> str | None:
        unit = self.t.pieces[subject]
        deadly = chokes(self.t, unit, passages(self.t, unit).path(self.destination(unit, target)))
        return f"The gas in {deadly} will kill it. Go anyway?" if deadly else None


class Surface(_TunnelOrder):
    name = "surface"
    label = "Come up"
    rule = "2.D.4"
    target = Pick.PLACE
    roles = BROOD
    only = "Only Warriors, Workers and Heavy Weapons come to the surface."
    together = True

    def units(self) -> list[Unit]:
        letters = {self.t.data.burrows[place].brain for place in self.t.data.breaches}
        return [unit for unit in super().units() if unit.below and unit.group in letters]

    def bar_unit(self, unit: Unit) -> Refusal | None:
        if not (refusal := bar_surfacing(self.t, unit)) and not self.choices(unit):
            return Refusal("Its Brain's Engineer must first make a breach.", "2.D.1")
        return refusal

    def choices(self, unit: Unit) -> Sequence[str]:
        return own_breaches(self.t, unit.group)

    def bar_choice(self, unit: Unit, target: str) -> Refusal | None:
        if target not in self.t.data.breaches:
            return Refusal("Units come up only through a breach.", "2.C.2")
        return bar_passage(self.t, unit, target)

    def carry_out(self, unit: Unit, target: str) -> None:
        come_up(self.t, [unit], target)


class Swarm(Verb[Field]):
    """Brings up several units from their cell with one order."""

    name = "swarm"
    label = "Bring up"
    rule = "2.D.4"
    subject = Pick.OPTION
    target = Pick.PLACE
    weight = 0.3

    def _waiting(self, who: str, breach: str) -> list[Unit]:
        t = self.t
        cell = t.cell_of(t.data.burrows[breach].brain)
        return [unit for unit in t.here(cell, *_SWARMS[who]) if not bar_surfacing(t, unit)]

    def _units(self, who: str, breach: str) -> list[Unit]:
        return [unit for unit in self._waiting(who, breach) if not bar_passage(self.t, unit, breach)]

    def subjects(self) -> Sequence[str]:
        return list(_SWARMS)

    def targets(self, subject: str) -> Sequence[str]:
        return [place for place in self.t.data.breaches if self.t.is_tunnel(place)]

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        if target not in self.t.data.breaches or not self.t.is_tunnel(target):
            return Refusal("Units come up only through a breach.", "2.C.2")
        if not (waiting := self._waiting(subject, target)):
            return Refusal("None of these is ready in that Brain's cell.", self.rule)
        return None if self._units(subject, target) else bar_passage(self.t, waiting[0], target)

    def preview(self, subject: str, target: str) -> Preview:
        units, limit = self._units(subject, target), self.t.figures.stacking[ARACHNID]
        lines = [f"From the cell of Brain {units[0].group.upper()}."]
        lines += [f"Move them apart this turn: a hex holds only {limit}."] * (len(units) > limit)
        path = passages(self.t, units[0]).path(target)
        return Preview(f"Bring up {plural(len(units), 'unit')}", tuple(lines), path=path, rule=self.rule)

    def warning(self, subject: str, target: str) -> str | None:
        t = self.t
        doomed = any(chokes(t, unit, passages(t, unit).path(target)) for unit in self._units(subject, target))
        return "Gas on the way will kill Warriors and Workers. Go anyway?" if doomed else None

    def do(self, subject: str, target: str) -> None:
        come_up(self.t, self._units(subject, target), target)


def bar_going_below(t: Field, unit: Unit) -> Refusal | None:
    """Why a unit cannot start on a way through the tunnels."""
    if t.did(unit, "surfaced", "descended", "obliged"):
        return Refusal("It has made its move through the tunnels this turn.", "2.D.5")
    if not unit.below:
        if unit.at not in t.data.breaches or not t.is_tunnel(unit.at):
            return Refusal("It must stand on a breach.", "2.D.5")
        if t.data.burrows[spot(unit)].brain != unit.group:
            return Refusal("Arachnids use only the tunnels of their own Brain.", "2.D.6")
    return bar_active(t, unit)


def _leave_surface(t: Field, unit: Unit) -> None:
    if not unit.below:
        disclose_breach(t, spot(unit), "6.H.1")
        hand_down_captives(t, unit)
        t.tell(unit, f"goes down the breach in {unit.at}", "2.D.5", at=unit.at)
    t.note(unit, "descended")


class Retreat(_TunnelOrder):
    name = "retreat"
    label = "Go home"
    rule = "2.D.5"
    role = Role.EXTRA
    roles = BROOD
    only = "Only Warriors, Workers and Heavy Weapons return to their cell."
    together = True
    weight = 0.2

    def units(self) -> list[Unit]:
        t = self.t
        return [
            unit for unit in super().units() if (t.is_tunnel(unit.at) if unit.below else unit.at in t.data.breaches)
        ]

    def destination(self, unit: Unit, target: str) -> str:
        return self.t.cell_of(unit.group)

    def bar_unit(self, unit: Unit) -> Refusal | None:
        t = self.t
        if unit.below and not t.is_tunnel(unit.at):
            return Refusal("It is in its cell already.", self.rule)
        if not unit.below and is_barring(t, t.role(unit), spot(unit)):
            return Refusal("Terrans hold the tunnel below.", "6.E.1")
        return bar_going_below(t, unit) or bar_passage(t, unit, t.cell_of(unit.group))

    def carry_out(self, unit: Unit, target: str) -> None:
        _leave_surface(self.t, unit)
        tunnel_to(self.t, unit, self.t.cell_of(unit.group))


def assailable(t: Field, place: str | None) -> list[Unit]:
    """The Terrans who can be attacked underground in a hex. A Brain shields its captor."""
    terrans = [unit for unit in exposed(t, place, below=True) if unit.seat == TERRAN]
    return [unit for unit in terrans if not any(t.role(load) == "brain" for load in t.cargo(unit))]


class Ambush(_TunnelOrder):
    name = "ambush"
    label = "Attack in the tunnel"
    rule = "6.E.5"
    role = Role.EXTRA
    target = Pick.PLACE
    roles = ("warrior",)
    only = "Only Warriors fight in the tunnels."
    together = True
    weight = 2

    def _held(self) -> list[str]:
        below = [unit for unit in self.t.on_map("trooper", "prisoner") if unit.below and self.t.is_functional(unit)]
        return list(dict.fromkeys(map(spot, below)))

    def bar(self) -> Refusal | None:
        return None if self._held() else Refusal("There are no Terrans in the tunnels.", self.rule)

    def bar_unit(self, unit: Unit) -> Refusal | None:
        return bar_going_below(self.t, unit)

    def choices(self, unit: Unit) -> Sequence[str]:
        return self._held()

    def bar_choice(self, unit: Unit, target: str) -> Refusal | None:
        t = self.t
        if target not in self._held() or not any(map(t.is_functional, assailable(t, target))):
            return Refusal("There is nobody there whom it may attack.", "6.C.5")
        if target == unit.at and unit.below:
            return Refusal("It is there already.", self.rule)
        blocked = not unit.below and target != unit.at and is_barring(t, "warrior", spot(unit))
        if blocked or target not in passages(t, unit):
            return Refusal("No open tunnel of its own Brain leads there.", "6.C.6")
        if t.is_tunnel(target) and len(t.living(target, True, ARACHNID)) >= (limit := t.figures.stacking[ARACHNID]):
            return Refusal(f"A tunnel hex holds only {limit} Arachnids.", "1.D.2")
        return None

    def carry_out(self, unit: Unit, target: str) -> None:
        _leave_surface(self.t, unit)
        if tunnel_to(self.t, unit, target):
            self.t.note(unit, "obliged")
            self.t.tell(
                self.t.now(unit), f"closes in along the tunnel to {target}", self.rule, kind="placed", at=target
            )


def clear_tunnels(t: Field) -> None:
    """As the special function phase ends, a Warrior in a tunnel attacks, goes home or comes up, if it can."""
    for unit in t.on_map(*BROOD, seat=ARACHNID):
        if not (unit.below and t.is_tunnel(unit.at) and t.is_functional(unit)) or t.did(unit, "obliged"):
            continue
        if any(map(t.is_functional, assailable(t, unit.at))):
            t.note(unit, "obliged")
            continue
        ways = (t.cell_of(unit.group), *own_breaches(t, unit.group))
        way = next(
            (w for w in ways if not bar_passage(t, unit, w) and not chokes(t, unit, passages(t, unit).path(w))), None
        )
        if way in t.data.breaches:
            come_up(t, [unit], way)
        elif way:
            tunnel_to(t, unit, way)
            t.whisper(ARACHNID, f"{t.name(unit)} may not linger in the tunnel, and goes home", "6.E.4", way)


class Crawl(_TunnelOrder):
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
