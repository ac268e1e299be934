"""The Combat Move and the Noncombat Move: one order moves anything, however it travels."""

from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import replace

from game.engine import Decision, End, Pick, Preview, Prompt, Refusal, Step, Verb, span
from game.rules.sitrep import aircraft, transport
from game.rules.sitrep.forecast import forecast
from game.rules.sitrep.mines import enemy_mine
from game.rules.sitrep.missions import Hunt, Launch, Raid, Strike
from game.rules.sitrep.orders import Order, bar_in_combat, phase_rule
from game.rules.sitrep.schema import UnitType
from game.rules.sitrep.state import Unit
from game.rules.sitrep.table import SitrepTable
from game.rules.sitrep.ways import Bridging, Flight, Hovering, Surface, Way, way_of


class Move(Order):
    name = "move"
    label = "Move"
    target = Pick.PLACE
    weight = 2

    def __init__(self, t: SitrepTable, seat: str, combat: bool) -> None:
        super().__init__(t, seat, combat)
        self.rule = phase_rule(combat)
        self._ways: dict[str, Way] = {}

    @staticmethod
    def suits(kind: UnitType) -> bool:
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

    def _way(self, subject: str) -> Way:
        if subject not in self._ways:
            self._ways[subject] = way_of(self.t, self.t.pieces[subject], self.combat)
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
        route, mined = way.route(target), self._mines_met(subjects, target)
        trial = self._tried_out(subjects, target, mined)
        risk = f"hits on {span(t.firepower.scaled(t.figures.mine))}"
        lines = [f"The mine in {t.name(zone)} {'will be cleared' if swept else risk}" for zone, swept in mined.items()]
        if type(way) is Surface and len(route) > 2:
            lines.append(f"By way of {', '.join(map(t.name, route[1:-1]))}; for another route, move in legs")
        if self.combat and (odds := forecast(trial, target, self.seat)):
            assumed = [] if all(mined.values()) else ["Counted as if no mine hits"]
            sent = t.tally(t.pieces[name].type for name in dict.fromkeys(e.piece for e in trial.events) if name)
            return replace(odds, lines=(f"Sends {sent}", *lines, *odds.lines, *assumed), path=route)
        told = Counter(event.text for event in trial.events)
        title, *more = [text + f" (×{count})" * (count > 1) for text, count in told.items()] or [t.name(target)]
        if self.combat and t.is_land(way.here) and t.secure(target, self.seat):
            lines.append("No attack: the territory is friendly")
        return Preview(title, (*more, *lines), path=route, rule=trial.events[0].rule if trial.events else self.rule)

    def _mines_met(self, subjects: Sequence[str], target: str) -> dict[str, bool]:
        """Each mined zone on their ways, and whether the first to come there sweeps it."""
        t, mined = self.t, dict[str, bool]()
        for way in map(self._way, subjects):
            sweeps, boards = isinstance(way, Hovering | Bridging), t.is_land(way.here) and t.is_sea(target)
            if sweeps or not (boards or isinstance(way, Flight) or t.kind(way.unit).air_defence):
                for zone in way.route(target)[1:]:
                    if enemy_mine(t, zone, self.seat):
                        mined.setdefault(zone, sweeps)
        return mined

    def _tried_out(self, subjects: Sequence[str], target: str, met: Container[str]) -> SitrepTable:
        """Mines are lifted meanwhile, so that it rolls nothing and gives no roll away. Those not `met` go back."""
        trial = SitrepTable(self.t.setup, self.t.state.copy())
        mines = [unit for unit in trial.pieces.values() if unit.type in trial.traits.mines]
        for mine in mines:
            trial.remove(mine)
        for subject in subjects:
            move = Move(trial, self.seat, self.combat)
            if not (move.bar_subject(subject) or move.bar_target(subject, target)):
                move._way(subject).go(target)
        for mine in mines:
            if mine.at not in met:
                trial.put(mine)
        return trial

    def do(self, subject: str, target: str) -> None:
        self._way(subject).go(target)
        if self.combat and self.t.defenders(target, self.seat):
            self.t.amend(focus=target)
        elif isinstance(step := self.t.pending, NoncombatMove) and not step.begun:
            self.t.amend(begun=True)


class CombatMove(Decision[SitrepTable], frozen=True):
    focus: str = ""
    """The attack last added to."""

    def prompt(self, t: SitrepTable) -> Prompt:
        text = "Order your attacks: pick units, then a zone, something to ride or a target."
        return Prompt(text, "combat-move", preview=forecast(t, self.focus, self.seat) if self.focus else None)

    def verbs(self, t: SitrepTable) -> Sequence[Verb[SitrepTable]]:
        seat = self.seat
        moves = Move(t, seat, True), transport.Board(t, seat, True)
        missions = Strike(t, seat), Raid(t, seat), Launch(t, seat), Hunt(t, seat)
        return [*moves, *missions, _EndCombatMove(t, seat, "End combat move", "combat-move")]


class _EndCombatMove(End[SitrepTable]):
    weight = 0.4

    def warning(self, subject: str, target: str) -> str | None:
        t, units = self.t, self.t.units_of(self.seat)
        if waiting := t.tally(unit.type for unit in units if transport.could_assault(t, unit)):
            return f"Off a hostile coast with no order to land: {waiting}. End the Combat Move?"
        idle = not any(unit.route or unit.mission or unit.trips for unit in units)
        return "You have ordered no attack. End the Combat Move?" if idle else None


class NoncombatMove(Decision[SitrepTable], frozen=True):
    begun: bool = False
    """Something has been moved."""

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
        if lost := self.t.tally(plane.type for plane in aircraft.doomed(self.t, self.seat)):
            return f"With nowhere to land, you will lose: {lost}. End your moves?"
        idle = isinstance(step := self.t.pending, NoncombatMove) and not step.begun
        idle = idle and not any(unit.aboard and unit.carried for unit in self.t.units_of(self.seat))
        return "You have moved nothing in this phase. End your moves?" if idle else None


class LandAircraft(Step[SitrepTable], frozen=True):
    def run(self, t: SitrepTable) -> None:
        aircraft.ditch(t)
        aircraft.land_all(t, t.phase.seat)


def combat_move(t: SitrepTable) -> None:
    t.push(CombatMove(t.phase.seat))


def noncombat_move(t: SitrepTable) -> None:
    t.push(NoncombatMove(t.phase.seat), LandAircraft())
