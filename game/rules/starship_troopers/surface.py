"""The order to move or jump on the surface (1.C, 2.H)."""

from collections.abc import Sequence
from itertools import islice

from game.engine import Pick, Preview, Refusal, Role, Verb, counted
from game.rules.starship_troopers.forces import has_allies, plays_openly
from game.rules.starship_troopers.movement_points import (
    bar_aboard,
    bar_mover,
    begin_move,
    party,
    path_cost,
    points_left,
)
from game.rules.starship_troopers.orders import Order
from game.rules.starship_troopers.routes import Routes
from game.rules.starship_troopers.stacking import excess, overstacked, stacked
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.travel import walk
from game.rules.starship_troopers.words import ARACHNID, BROOD, MOBILE, TERRAN


def allies_in(t: Field, place: str, unit: Unit) -> list[Unit]:
    """The units of the seat's other race that are in a hex, or bound for it."""
    if unit.seat != TERRAN or not (t.at(place) or t.data.routes) or not t.fixed(has_allies):
        return []
    present = [other for other in t.living(place, seat=TERRAN) if other.id not in t.data.routes]
    coming = [t.pieces[name] for name, route in t.data.routes.items() if route[-1] == place]
    return [other for other in present + coming if t.race(other) != t.race(unit)]


def bar_stopping(t: Field, unit: Unit, place: str) -> Refusal | None:
    if place in t.data.radiation and t.race(unit) != ARACHNID:
        return Refusal("Only Arachnids can stay in a radiation area.", "6.B.3")
    if allies_in(t, place, unit):
        return Refusal("Terrans and Humanoids may not stop in the same hex.", "allies")
    if t.at(place) and t.role(unit) in BROOD and (limit := t.figures.stacking.get(t.race(unit))):
        others = stacked(t, place, t.race(unit))
        if (
            len(others) >= limit
            and sum(other.id in t.data.spent or bool(bar_mover(t, other)) for other in others) >= limit
        ):
            return Refusal(f"That hex already holds {limit} units that will stay there.", "1.D.4")
    return None


class Move(Order):
    name = "move"
    label = "Move"
    rule = "1.C.1"
    target = Pick.PLACE
    roles = MOBILE
    only = "That counter does not move on the surface."
    below = False
    together = True

    def __init__(self, t: Field, seat: str) -> None:
        self.t, self.seat = t, seat
        self._routes: dict[str, Routes] = {}

    def routes(self, unit: Unit) -> Routes:
        if unit.id not in self._routes:
            self._routes[unit.id] = Routes(self.t, unit)
        return self._routes[unit.id]

    def bar_unit(self, unit: Unit) -> Refusal | None:
        if unit.below:
            return Refusal("It is underground.", "6.C.1" if unit.seat == TERRAN else "2.C.2")
        return bar_aboard(self.t, unit) or bar_mover(self.t, unit)

    def choices(self, unit: Unit) -> Sequence[str]:
        return self.t.compass.around(unit.place, self.routes(unit).points)

    def bar_choice(self, unit: Unit, target: str) -> Refusal | None:
        t, routes = self.t, self.routes(unit)
        if target == unit.at:
            return Refusal("It is there already.", self.rule)
        if refusal := bar_stopping(t, unit, target):
            return refusal
        if routes.to(target):
            return None
        away, points = t.compass.distance(unit.place, target), counted(routes.points, "movement point")
        if away > routes.points:
            return Refusal(f"That is {away} hexes away, and {t.name(unit)} has only {points} left.", "1.C.2")
        return Refusal(f"Every open way there costs more than the {points} that {t.name(unit)} has left.", "1.C.9")

    def preview(self, subject: str, target: str) -> Preview:
        t, unit = self.t, self.t.pieces[subject]
        path = self.routes(unit).to(target)
        lines = [f"Costs {path_cost(t, unit, path)} of {counted(points_left(t, unit), 'movement point')}."]
        if unit.face_down and any(t.holds(t.enemy(unit.seat), place) for place in path[1:]):
            lines.append("It meets the enemy, and is turned face-up.")
        if unit.seat != TERRAN and any(place in t.data.radiation for place in path[1:]):
            lines.append(f"Radiation attacks it at {t.figures.radiation_odds}.")
        return Preview(f"{self.label} to {target}", tuple(lines), path=path, rule=self.rule)

    def carry_out(self, unit: Unit, target: str) -> None:
        path = self.routes(unit).to(target)
        begin_move(self.t, unit)
        if unit.seat == TERRAN and plays_openly(self.t):
            self.t.data.routes |= dict.fromkeys((each.id for each in party(self.t, unit)), path)
        else:
            walk(self.t, unit, path)


class Jump(Move):
    name = "jump"
    label = "Jump"
    rule = "2.H.2"
    weight = 0.4

    def subjects(self) -> Sequence[str]:
        return self.t.roster.names(("trooper",), self.seat, False)


def crowded_hex(t: Field, seat: str) -> str | None:
    """An overstacked hex that a unit could still leave."""
    for stack in overstacked(t, seat):
        if any(map(Move(t, seat).can, stack)):
            return stack[0].at
    return None


class Disperse(Verb[Field]):
    """Moves the excess of every overstacked hex one step, to wherever is safest."""

    name = "disperse"
    label = "Spread out stacks"
    rule = "1.D.4"
    role = Role.DEFAULT
    weight = 0.5

    def bar(self) -> Refusal | None:
        return None if crowded_hex(self.t, self.seat) else Refusal("No unit needs to make room.", self.rule)

    def do(self, subject: str, target: str) -> None:
        t = self.t
        for stack in overstacked(t, self.seat):
            movers = filter(Move(t, self.seat).can, sorted(stack, key=lambda unit: t.kind(unit).attack))
            for unit in list(islice(movers, excess(t, stack))):
                self._step_aside(t.now(unit))

    def _step_aside(self, unit: Unit) -> None:
        t, move = self.t, Move(self.t, self.seat)

        def risk(place: str) -> tuple[bool, ...]:
            full = excess(t, [unit, *stacked(t, place, t.race(unit))]) > 0
            return full, place in t.data.radiation, bool(t.here(place, "munition")), t.holds(t.enemy(self.seat), place)

        if unit.at and move.can(unit):
            places = move.choices(unit)
            safe = next((to for to in places if not (any(risk(to)) or move.bar_choice(unit, to))), None)
            move.carry_out(unit, safe or min((to for to in places if not move.bar_choice(unit, to)), key=risk))
