"""The order to move or jump on the surface, and entering from the map's edge (1.C, 2.H, placement)."""

from collections.abc import Sequence

from game.board import Reach
from game.engine import Command, Decision, Panel, Pick, Pieces, Preview, Prompt, Refusal, Role, Row, Verb
from game.rules.starship_troopers.forces import due, plays_openly
from game.rules.starship_troopers.orders import Close, Order
from game.rules.starship_troopers.stacking import excess, overstacked, stacked
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import ARACHNID, BROOD, MOBILE, TERRAN, Field, plural, spot
from game.rules.starship_troopers.travel import (
    arrive,
    bar_aboard,
    bar_mover,
    begin_move,
    boarding_hexes,
    charges_near,
    is_irrevocable,
    is_jumping,
    party,
    path_cost,
    points_left,
    routes,
    step_cost,
    walk,
)

SOUTH = 3


def allies_in(t: Field, place: str, unit: Unit) -> list[Unit]:
    """The units of the seat's other race that are in a hex, or bound for it."""
    if unit.seat != TERRAN or not t.fixed(has_allies):
        return []
    present = [other for other in t.living(place, seat=TERRAN) if other.id not in t.data.routes]
    coming = [t.pieces[name] for name, route in t.data.routes.items() if route[-1] == place]
    return [other for other in present + coming if t.race(other) != t.race(unit)]


def has_allies(t: Field) -> bool:
    races = {t.kinds[kind].race for force in t.terms.forces.values() for kind in force.units}
    return bool(races - set(t.seats))


def bar_stopping(t: Field, unit: Unit, place: str) -> Refusal | None:
    if place in t.data.radiation and t.race(unit) != ARACHNID:
        return Refusal("Only Arachnids can stay in a radiation area.", "6.B.3")
    if allies_in(t, place, unit):
        return Refusal("Terrans and Humanoids may not stop in the same hex.", "allies")
    if t.role(unit) in BROOD and (limit := t.figures.stacking.get(t.race(unit))):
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
    together = True

    def __init__(self, t: Field, seat: str) -> None:
        super().__init__(t, seat)
        self._routes: dict[str, Reach] = {}
        if is_jumping(t):
            self.name, self.label, self.rule, self.weight = "jump", "Jump", "2.H.2", 0.4

    def routes(self, unit: Unit) -> Reach:
        if unit.id not in self._routes:
            self._routes[unit.id] = routes(self.t, unit)
        return self._routes[unit.id]

    def units(self) -> list[Unit]:
        return [unit for unit in super().units() if not unit.below]

    def bar_unit(self, unit: Unit) -> Refusal | None:
        if unit.below:
            return Refusal("It is underground.", "6.C.1" if unit.seat == TERRAN else "2.C.2")
        return bar_aboard(self.t, unit) or bar_mover(self.t, unit)

    def choices(self, unit: Unit) -> Sequence[str]:
        return self.t.compass.within(spot(unit), points_left(self.t, unit))[1:]

    def bar_choice(self, unit: Unit, target: str) -> Refusal | None:
        t, origin, left = self.t, spot(unit), points_left(self.t, unit)
        if target == origin:
            return Refusal("It is there already.", self.rule)
        if refusal := bar_stopping(t, unit, target):
            return refusal
        one_step = target in t.board.neighbors[origin] and step_cost(t, unit, origin, target) <= left
        if (one_step and origin not in boarding_hexes(t)) or target in self.routes(unit):
            return None
        rule = "1.C.2" if t.compass.distance(origin, target) > left else "1.C.9"
        return Refusal(f"{t.name(unit)} has only {plural(left, 'movement point')} left.", rule)

    def preview(self, subject: str, target: str) -> Preview:
        t, unit = self.t, self.t.pieces[subject]
        path = self.routes(unit).path(target)
        lines = [f"Costs {path_cost(t, unit, path)} of {plural(points_left(t, unit), 'movement point')}."]
        if unit.face_down and any(t.holds(t.enemy(unit.seat), place) for place in path[1:]):
            lines.append("It meets the enemy, and is turned face-up.")
        if unit.seat != TERRAN and any(place in t.data.radiation for place in path[1:]):
            lines.append(f"Radiation attacks it at {t.figures.radiation_odds}.")
        return Preview(f"{self.label} to {target}", tuple(lines), path=path, rule=self.rule)

    def carry_out(self, unit: Unit, target: str) -> None:
        path = self.routes(unit).path(target)
        begin_move(self.t, unit)
        if unit.seat == TERRAN and plays_openly(self.t):
            self.t.data.routes |= dict.fromkeys((each.id for each in party(self.t, unit)), path)
        else:
            walk(self.t, unit, path)


class Disperse(Verb[Field]):
    """Moves the excess of every overstacked hex one step, to wherever is safest."""

    name = "disperse"
    label = "Spread out stacks"
    rule = "1.D.4"
    role = Role.DEFAULT
    weight = 0.5

    def crowded_hex(self) -> str | None:
        """An overstacked hex that a unit could still leave."""
        move = Move(self.t, self.seat)
        return next((stack[0].at for stack in overstacked(self.t, self.seat) if any(map(move.can, stack))), None)

    def bar(self) -> Refusal | None:
        return None if self.crowded_hex() else Refusal("No unit needs to make room.", self.rule)

    def do(self, subject: str, target: str) -> None:
        t = self.t
        for stack in overstacked(t, self.seat):
            movers = [unit for unit in stack if Move(t, self.seat).can(unit)]
            for unit in sorted(movers, key=lambda unit: t.kind(unit).attack)[: excess(t, stack)]:
                self._step_aside(t.now(unit))

    def _step_aside(self, unit: Unit) -> None:
        t, move = self.t, Move(self.t, self.seat)

        def risk(place: str) -> tuple[bool, ...]:
            full = excess(t, [unit, *stacked(t, place, t.race(unit))]) > 0
            return full, place in t.data.radiation, bool(t.here(place, "munition")), t.holds(t.enemy(self.seat), place)

        if unit.at and move.can(unit):
            move.carry_out(unit, min((to for to in move.choices(unit) if not move.bar_choice(unit, to)), key=risk))


def south_edge(t: Field) -> list[str]:
    edge = [place for place in t.board.cells if not t.compass.step(place, SOUTH)]
    return sorted(edge, key=lambda place: t.board.cells[place].centre)


def _middle_of_edge(t: Field) -> str:
    return t.fixed(south_edge)[len(t.fixed(south_edge)) // 2]


class EdgeEntry(Decision[Field], frozen=True):
    def prompt(self, t: Field) -> Prompt:
        text = "Pick units in the panel and click a hex on the south edge, or spread them out."
        return Prompt(text, "placement", at=_middle_of_edge(t))

    def verbs(self, t: Field) -> Sequence[Verb[Field]]:
        enter = _Enter(t, self.seat)
        spread = Command(t, self.seat, "spread", "Spread along the edge", "placement", enter.spread, Role.DEFAULT)
        if enter.subjects() and any(not enter.bar_target(enter.subjects()[0], place) for place in t.fixed(south_edge)):
            return [enter, spread]
        return [Close(t, self.seat, "Go on", "placement")]


def waiting_panel(t: Field) -> Panel | None:
    squads: dict[str, list[str]] = {}
    for unit in due(t, "edge"):
        squads.setdefault(f"Squad {unit.group.upper()}" if unit.group else t.kind(unit).title, []).append(unit.id)
    rows = tuple(Row((title, Pieces(tuple(ids))), rule="placement") for title, ids in squads.items())
    return Panel("Entering", rows) if rows else None


class _Enter(Verb[Field]):
    name = "enter"
    label = "Enter"
    rule = "placement"
    subject = Pick.PIECE
    target = Pick.PLACE
    together = True

    def subjects(self) -> Sequence[str]:
        return [unit.id for unit in due(self.t, "edge")]

    def bar_subject(self, subject: str) -> Refusal | None:
        return Refusal("It moves on once all have entered.", self.rule) if self.t.pieces[subject].at else None

    def targets(self, subject: str) -> Sequence[str]:
        return self.t.fixed(south_edge)

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        if target not in self.targets(subject):
            return Refusal("Units enter on the south edge.", self.rule)
        return bar_stopping(self.t, self.t.pieces[subject], target)

    def do(self, subject: str, target: str) -> None:
        t = self.t
        unit = t.update(t.pieces[subject], at=target)
        t.data.spent[unit.id] = step_cost(t, unit, target, target)
        t.tell(unit, f"enters at {target}", self.rule, kind="placed", at=target)
        if is_irrevocable(t, unit):
            t.commit()
        arrive(t, unit, charges_near(t, [target]))

    def spread(self) -> None:
        """A hex for each squad, working outward from the middle of the edge."""
        t = self.t
        edge = t.fixed(south_edge)[::2]
        edge.sort(key=lambda place: (t.terrain(place).cost, t.compass.distance(_middle_of_edge(t), place)))
        groups = list(dict.fromkeys(unit.group for unit in due(t, "edge")))
        for unit in due(t, "edge"):
            start = groups.index(unit.group)
            if place := next(
                (each for each in edge[start:] + t.fixed(south_edge) if not self.bar_target(unit.id, each)), None
            ):
                self.do(unit.id, place)
        t.finish()
