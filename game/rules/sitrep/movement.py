"""The Combat Move and the Noncombat Move: one order moves anything, however it travels."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from game.engine import Decision, End, Pick, Preview, Prompt, Refusal, Step, Verb, span
from game.rules.sitrep import aircraft, hovercraft, surface, transport
from game.rules.sitrep.forecast import forecast
from game.rules.sitrep.mines import enemy_mine
from game.rules.sitrep.missions import Hunt, Launch, Raid, Strike
from game.rules.sitrep.orders import Order, Route, bar_in_combat, moves_left, phase_rule
from game.rules.sitrep.state import Unit
from game.rules.sitrep.table import SitrepTable


class _Way:
    """How one unit travels now."""

    def __init__(self, t: SitrepTable, unit: Unit, combat: bool) -> None:
        self.t, self.unit, self.combat = t, unit, combat
        self.here = t.zone(unit)

    def zones(self) -> Sequence[str]:
        return self.t.lands_by(self.here)

    def bar(self, zone: str) -> Refusal | None:
        raise NotImplementedError

    def route(self, zone: str) -> Route:
        return (self.here, zone)

    def go(self, zone: str) -> None:
        raise NotImplementedError


class _Surface(_Way):
    """Under its own power; or, for a land unit sent to sea, up a ship's ramp."""

    def __init__(self, t: SitrepTable, unit: Unit, combat: bool) -> None:
        super().__init__(t, unit, combat)
        self.routes = self.find_routes()
        self.seas = t.seas_by(self.here) if t.is_land(self.here) else ()

    def find_routes(self) -> dict[str, Route]:
        return {} if self.unit.carried else surface.routes(self.t, self.unit, self.combat)

    def ship(self, zone: str) -> Unit | Refusal:
        return transport.ship_for(self.t, self.unit, zone, self.combat)

    def zones(self) -> Sequence[str]:
        return [*self.routes, *(sea for sea in self.seas if sea not in self.routes and self.t.at(sea))]

    def bar(self, zone: str) -> Refusal | None:
        if zone in self.routes:
            return None
        if self.t.is_land(self.here) and self.t.is_sea(zone):
            return ship if isinstance(ship := self.ship(zone), Refusal) else None
        if self.unit.carried:
            return Refusal("It has been carried this turn, which is all the move it gets.", "hovercraft-cargo")
        return surface.why_not(self.t, self.unit, zone, self.combat)

    def route(self, zone: str) -> Route:
        return self.routes.get(zone, (self.here, zone))

    def go(self, zone: str) -> None:
        if zone in self.routes:
            surface.travel(self.t, self.unit, self.routes[zone], self.combat)
        elif isinstance(ship := self.ship(zone), Unit):
            transport.board(self.t, self.unit, ship)


class _Hovering(_Surface):
    def find_routes(self) -> dict[str, Route]:
        return hovercraft.trips(self.t, self.unit)

    def bar(self, zone: str) -> Refusal | None:
        if zone in self.routes:
            refusal = hovercraft.bar_offloading(self.t, self.unit)
            return refusal or transport.bar_coming_ashore(self.t, self.unit, self.routes[zone][-1], self.combat)
        if zone in self.seas and isinstance(self.ship(zone), Unit):
            return None
        return Refusal("A Hovercraft crosses one sea zone, to a coast or to a ship with room.", "hovercraft-move")

    def go(self, zone: str) -> None:
        if zone not in self.routes:
            super().go(zone)
        elif self.unit.aboard and self.t.hostile(zone, self.unit.seat):
            transport.order_assault(self.t, self.unit, zone)
        else:
            hovercraft.make_trip(self.t, self.unit, self.routes[zone])


class _Landing(_Way):
    def bar(self, zone: str) -> Refusal | None:
        return transport.bar_landing(self.t, self.unit, zone, self.combat)

    def go(self, zone: str) -> None:
        if self.t.hostile(zone, self.unit.seat):
            transport.order_assault(self.t, self.unit, zone)
        else:
            transport.unload(self.t, self.unit, zone)


class _Bridging(_Way):
    def bar(self, zone: str) -> Refusal | None:
        return hovercraft.bar_bridging(self.t, self.unit, zone, self.combat)

    def go(self, zone: str) -> None:
        hovercraft.bridge(self.t, self.unit, zone)


class _Wading(_Way):
    """A Special Force leaves its submarine for a friendly coast."""

    def bar(self, zone: str) -> Refusal | None:
        if zone not in self.zones() or self.t.hostile(zone, self.unit.seat):
            return Refusal("It lands on a friendly coast beside it, or strikes an enemy piece.", "special-force")
        return None

    def go(self, zone: str) -> None:
        transport.unload(self.t, self.unit, zone)


class _Flight(_Way):
    def __init__(self, t: SitrepTable, unit: Unit, combat: bool) -> None:
        super().__init__(t, unit, combat)
        self.moves = moves_left(t, unit)

    def zones(self) -> Sequence[str]:
        return self.t.board.within(self.here, self.moves)[1:]

    def bar(self, zone: str) -> Refusal | None:
        return aircraft.bar_flight(self.t, self.unit, zone, self.combat, self.moves)

    def route(self, zone: str) -> Route:
        return aircraft.flight_path(self.t, self.here, zone)

    def go(self, zone: str) -> None:
        if self.combat and (jumper := aircraft.paratrooper(self.t, self.unit)):
            self.t.update(jumper, mission="drop")
            aircraft.fly(self.t, self.unit, zone, "lift")
        else:
            aircraft.fly(self.t, self.unit, zone)


class Move(Order):
    name = "move"
    label = "Move"
    target = Pick.PLACE
    weight = 2

    def __init__(self, t: SitrepTable, seat: str, combat: bool) -> None:
        super().__init__(t, seat, combat)
        self.rule = phase_rule(combat)
        self._ways: dict[str, _Way] = {}

    def suits(self, unit: Unit) -> bool:
        kind = self.t.types[unit.type]
        return kind.move > 0 or kind.trips > 0

    def bar_unit(self, unit: Unit) -> Refusal | None:
        t, kind = self.t, self.t.kind(unit)
        if unit.aboard and not (t.is_sea(unit.at) and self._can_leave(t.pieces[unit.aboard])):
            carrier = t.kind(t.pieces[unit.aboard])
            return Refusal(f"It is riding the {carrier.title}: move that.", carrier.carrying_rule or self.rule)
        if unit.done:
            return Refusal(f"The {kind.title} has fought or finished its move.", self.rule)
        if kind.trips:
            return transport.bar_rider(t, unit)
        return bar_in_combat(t, unit) if self.combat else None

    def _can_leave(self, carrier: Unit) -> bool:
        return transport.is_ferry(self.t, carrier) or self.t.kind(carrier).submerges

    def _way(self, subject: str) -> _Way:
        if subject not in self._ways:
            t, unit = self.t, self.t.pieces[subject]
            way: type[_Way] = _Flight if t.kind(unit).domain == "air" else _Surface
            if transport.is_hovercraft(t, unit):
                way = _Hovering
            elif carrier := t.pieces.get(unit.aboard):
                way = _Bridging if t.kind(carrier).trips else _Wading if t.kind(carrier).submerges else _Landing
            self._ways[subject] = way(t, unit, self.combat)
        return self._ways[subject]

    def targets(self, subject: str) -> Sequence[str]:
        return self._way(subject).zones()

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        if target not in self.t.board.regions:
            return Refusal("Units move between territories and sea zones.", self.rule)
        if target == self.t.pieces[subject].at:
            return Refusal("It is there already.", self.rule)
        return self._way(subject).bar(target)

    def preview(self, subject: str, target: str) -> Preview:
        return self.preview_together((subject,), target)

    def preview_together(self, subjects: Sequence[str], target: str) -> Preview:
        t, way = self.t, self._way(subjects[0])
        route = way.route(target)
        # The move is tried out with every mine lifted, so that it rolls nothing and gives no roll away.
        trial = SitrepTable(t.setup, t.state.copy())
        for mine in [unit for unit in t.pieces.values() if t.kind(unit).domain == "mine"]:
            trial.remove(mine)
        for subject in subjects:
            move = Move(trial, self.seat, self.combat)
            if not (move.bar_subject(subject) or move.bar_target(subject, target)):
                move._way(subject).go(target)
        lines = [text + f" ({count})" * (count > 1) for text, count in Counter(e.text for e in trial.events).items()]
        clears = isinstance(way, _Hovering | _Bridging)
        risk = "will be cleared" if clears else f"hits on {span(t.firepower.scaled(t.figures.mine))}"
        exposed = not (isinstance(way, _Flight) or t.kind(way.unit).air_defence)
        if clears or (exposed and (t.is_land(target) or t.is_sea(way.here))):
            lines += [f"The mine in {t.name(zone)} {risk}" for zone in route[1:] if enemy_mine(t, zone, self.seat)]
        if type(way) is _Surface and len(route) > 2:
            lines.append(f"By way of {', '.join(map(t.name, route[1:-1]))}; for another route, move in legs")
        if self.combat and (odds := forecast(trial, target, self.seat)):
            return replace(odds, lines=(*lines, *odds.lines), path=route)
        title = lines.pop(0) if lines else t.name(target)
        return Preview(title, tuple(lines), path=route, rule=trial.events[0].rule if trial.events else self.rule)

    def do(self, subject: str, target: str) -> None:
        self._way(subject).go(target)
        if self.combat and self.t.defenders(target, self.seat):
            self.t.amend(focus=target)


class CombatMove(Decision[SitrepTable], frozen=True):
    focus: str = ""
    """The attack last added to."""

    def prompt(self, t: SitrepTable) -> Prompt:
        text = "Pick units, then a zone to attack, a transport to board or a target to strike."
        return Prompt(text, "combat-move", preview=forecast(t, self.focus, self.seat) if self.focus else None)

    def verbs(self, t: SitrepTable) -> Sequence[Verb[SitrepTable]]:
        orders = (order(t, self.seat, True) for order in (Move, transport.Board, Strike, Raid, Launch, Hunt))
        return [*orders, _EndCombatMove(t, self.seat, "End combat move", "combat-move")]


class _EndCombatMove(End[SitrepTable]):
    weight = 0.4

    def warning(self, subject: str, target: str) -> str | None:
        idle = not any(unit.route or unit.mission or unit.trips for unit in self.t.units_of(self.seat))
        return "You have ordered no attack. End the Combat Move?" if idle else None


class NoncombatMove(Decision[SitrepTable], frozen=True):
    def prompt(self, t: SitrepTable) -> Prompt:
        if aircraft.airborne(t, self.seat):
            return Prompt("Move what did not fight. Aircraft left flying will land at the nearest field.", "air-units")
        return Prompt("Move units that did not fight, through friendly zones.", "noncombat-move")

    def verbs(self, t: SitrepTable) -> Sequence[Verb[SitrepTable]]:
        end = _EndNoncombatMove(t, self.seat, "End moves", "noncombat-move")
        return [Move(t, self.seat, False), transport.Board(t, self.seat, False), end]


class _EndNoncombatMove(End[SitrepTable]):
    weight = 0.6

    def warning(self, subject: str, target: str) -> str | None:
        lost = self.t.tally(plane.type for plane in aircraft.doomed(self.t, self.seat))
        return f"With nowhere to land, you will lose: {lost}. End your moves?" if lost else None


class LandAircraft(Step[SitrepTable], frozen=True):
    def run(self, t: SitrepTable) -> None:
        aircraft.ditch(t)
        aircraft.land_all(t, t.phase.seat)


def combat_move(t: SitrepTable) -> None:
    t.push(CombatMove(t.phase.seat))


def noncombat_move(t: SitrepTable) -> None:
    t.push(NoncombatMove(t.phase.seat), LandAircraft())
