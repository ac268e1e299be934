"""Arachnids coming up through a breach, and going home (2.D.4 to 2.D.6)."""

from collections.abc import Iterator, Sequence

from game.engine import Pick, Preview, Refusal, Role, Verb, counted
from game.rules.starship_troopers.concealment import turn_down
from game.rules.starship_troopers.detection import disclose_breach
from game.rules.starship_troopers.gas import chokes
from game.rules.starship_troopers.orders import bar_active
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.travel import arrive, hand_down_captives
from game.rules.starship_troopers.tunnels import TunnelOrder, bar_passage, brain_cells, is_barring, passages, tunnel_to
from game.rules.starship_troopers.words import ARACHNID, BROOD

_NO_BREACH = Refusal("Units come up only through a breach.", "2.C.2")
_TUNNELLED = Refusal("It has made its move through the tunnels this turn.", "2.D.5")
_NONE_READY = Refusal("None of these is ready in that Brain's cell.", "2.D.4")
_SWARMS = {"fighters": ("warrior", "gun"), "workers": ("worker",), "all": BROOD}


def come_up(t: Field, units: Sequence[Unit], breach: str) -> None:
    survivors = [unit for unit in units if not t.data.gas or tunnel_to(t, unit, breach)]
    if not survivors:
        return
    disclose_breach(t, breach, "6.H.1")
    for unit in survivors:
        t.update(unit, at=breach, below=False, face_down=True)
        t.note(unit, "surfaced")
    turn_down(t, survivors)
    t.log(
        f"Arachnids come up in {breach}: {counted(len(survivors), 'counter')}",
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
        return _TUNNELLED
    return bar_active(t, unit)


def own_breaches(t: Field, letter: str) -> list[str]:
    burrows = t.data.burrows
    return [place for place in t.data.breaches if burrows[place].brain == letter and t.is_tunnel(place)]


class Surface(TunnelOrder):
    name = "surface"
    label = "Come up"
    rule = "2.D.4"
    target = Pick.PLACE
    roles = BROOD
    only = "Only Warriors, Workers and Heavy Weapons come to the surface."
    below = True
    together = True

    def subjects(self) -> Sequence[str]:
        pieces, burrows = self.t.pieces, self.t.data.burrows
        letters = {burrows[place].brain for place in self.t.data.breaches}
        return [name for name in super().subjects() if pieces[name].group in letters] if letters else ()

    def bar_unit(self, unit: Unit) -> Refusal | None:
        if not (refusal := bar_surfacing(self.t, unit)) and not self.choices(unit):
            return Refusal("Its Brain's Engineer must first make a breach.", "2.D.1")
        return refusal

    def choices(self, unit: Unit) -> Sequence[str]:
        return own_breaches(self.t, unit.group)

    def bar_choice(self, unit: Unit, target: str) -> Refusal | None:
        if target not in self.t.data.breaches:
            return _NO_BREACH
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

    def _waiting(self, who: str, breach: str) -> Iterator[Unit]:
        t = self.t
        cell = t.cell_of(t.data.burrows[breach].brain)
        return (unit for unit in t.here(cell, *_SWARMS[who]) if not bar_surfacing(t, unit))

    def _units(self, who: str, breach: str) -> list[Unit]:
        return [unit for unit in self._waiting(who, breach) if not bar_passage(self.t, unit, breach)]

    def subjects(self) -> Sequence[str]:
        return list(_SWARMS)

    def targets(self, subject: str) -> Sequence[str]:
        return list(filter(self.t.is_tunnel, self.t.data.breaches))

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        if target not in self.t.data.breaches or not self.t.is_tunnel(target):
            return _NO_BREACH
        first = None
        for unit in self._waiting(subject, target):
            if not (refusal := bar_passage(self.t, unit, target)):
                return None
            first = first or refusal
        return first or _NONE_READY

    def preview(self, subject: str, target: str) -> Preview:
        units, limit = self._units(subject, target), self.t.figures.stacking[ARACHNID]
        lines = [f"From the cell of Brain {units[0].group.upper()}."]
        lines += [f"Move them apart this turn: a hex holds only {limit}."] * (len(units) > limit)
        path = passages(self.t, units[0]).path(target)
        return Preview(f"Bring up {counted(len(units), 'unit')}", tuple(lines), path=path, rule=self.rule)

    def warning(self, subject: str, target: str) -> str | None:
        t = self.t
        doomed = any(chokes(t, unit, passages(t, unit).path(target)) for unit in self._units(subject, target))
        return "Gas on the way will kill Warriors and Workers. Go anyway?" if doomed else None

    def do(self, subject: str, target: str) -> None:
        come_up(self.t, self._units(subject, target), target)


def bar_going_below(t: Field, unit: Unit) -> Refusal | None:
    """Why a unit cannot start on a way through the tunnels."""
    if t.did(unit, "surfaced", "descended", "obliged"):
        return _TUNNELLED
    if not unit.below:
        if unit.at not in t.data.breaches or not t.is_tunnel(unit.at):
            return Refusal("It must stand on a breach.", "2.D.5")
        if t.data.burrows[unit.place].brain != unit.group:
            return Refusal("Arachnids use only the tunnels of their own Brain.", "2.D.6")
    return bar_active(t, unit)


def leave_surface(t: Field, unit: Unit) -> None:
    if not unit.below:
        disclose_breach(t, unit.place, "6.H.1")
        hand_down_captives(t, unit)
        t.tell(unit, f"goes down the breach in {unit.at}", "2.D.5", at=unit.at)
    t.note(unit, "descended")


class Retreat(TunnelOrder):
    name = "retreat"
    label = "Go home"
    rule = "2.D.5"
    role = Role.EXTRA
    roles = BROOD
    only = "Only Warriors, Workers and Heavy Weapons return to their cell."
    together = True
    weight = 0.2

    def subjects(self) -> Sequence[str]:
        t, cells = self.t, brain_cells(self.t)
        return [
            unit.id
            for unit in t.on_map(*BROOD, seat=self.seat)
            if (unit.at not in cells and t.is_tunnel(unit.at) if unit.below else unit.at in t.data.breaches)
        ]

    def destination(self, unit: Unit, target: str) -> str:
        return self.t.cell_of(unit.group)

    def bar_unit(self, unit: Unit) -> Refusal | None:
        t = self.t
        if unit.below and not t.is_tunnel(unit.at):
            return Refusal("It is in its cell already.", self.rule)
        if not unit.below and is_barring(t, t.role(unit), unit.place):
            return Refusal("Terrans hold the tunnel below.", "6.E.1")
        return bar_going_below(t, unit) or bar_passage(t, unit, t.cell_of(unit.group))

    def carry_out(self, unit: Unit, target: str) -> None:
        leave_surface(self.t, unit)
        tunnel_to(self.t, unit, self.t.cell_of(unit.group))
