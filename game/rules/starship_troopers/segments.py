"""The start and end of a player's segment, and the special function phase (1.B, 2.E)."""

from collections.abc import Sequence

from game.engine import Decision, Prompt, QuietEnd, Verb, span
from game.rules.starship_troopers import victory
from game.rules.starship_troopers.air_cars import Board, Unload
from game.rules.starship_troopers.ambush import Ambush, clear_tunnels
from game.rules.starship_troopers.concealment import reinvert
from game.rules.starship_troopers.detection import Listen, Sense
from game.rules.starship_troopers.detonation import Detonate, Fuse
from game.rules.starship_troopers.digging import Breach, Dig, Disclose, Repair
from game.rules.starship_troopers.drop import begin_drop
from game.rules.starship_troopers.engineers import Blow, Emplace, Finish
from game.rules.starship_troopers.flight_plan import Call
from game.rules.starship_troopers.handover import Transfer
from game.rules.starship_troopers.standing_orders import GiveOrders
from game.rules.starship_troopers.strongpoints import overrun, post_troopers
from game.rules.starship_troopers.surfacing import Retreat, Surface, Swarm
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import ARACHNID, TERRAN


def begin_segment(t: Field) -> None:
    seat = t.phase.seat
    t.data.deeds = {
        name: deeds for name, deeds in t.data.deeds.items() if name in t.pieces and t.pieces[name].seat != seat
    }
    reinvert(t, seat)
    if seat == TERRAN:
        post_troopers(t)
        _roll_to_enter(t)


def _roll_to_enter(t: Field) -> None:
    plan = t.scenario.reinforcement
    if plan and not t.data.reinforced and t.turn >= plan.from_turn:
        t.data.reinforced = t.roll("Terran entry", "victory.4", needs=span(plan.needs), seat=TERRAN) <= plan.needs
        t.outcome("They arrive." if t.data.reinforced else "Not yet.")


def special_phase(t: Field) -> None:
    if t.phase.seat == ARACHNID:
        t.push(HiveFunctions(ARACHNID))
    elif t.phase.seat == TERRAN:
        t.push(SpecialFunctions(TERRAN))
        begin_drop(t)


def end_segment(t: Field) -> None:
    seat = t.phase.seat
    t.data.engaged = []
    for unit in [unit for unit in t.pieces.values() if unit.stunned and unit.seat == seat]:
        unit = t.update(unit, stunned=unit.stunned - 1)
        if not unit.stunned and unit.carrier and t.role(unit) == "trooper":
            t.update(unit, carrier="", helper="")
    overrun(t, seat)
    if seat == TERRAN:
        victory.score_perimeter(t)
    victory.check_casualties(t)


def _terran_functions(t: Field, seat: str) -> list[Verb[Field]]:
    kinds: list[type[Verb[Field]]] = [Transfer]
    kinds += [Emplace, Finish, Blow, Board, Unload] * t.teaches(4) + [Listen] * t.teaches(5) + [Sense] * t.teaches(6)
    kinds += [Call] * any(boat.on_call for boat in t.terms.boats.values())
    return [*(kind(t, seat) for kind in kinds), _EndSpecial(t, seat, "On to movement", "2.E.1")]


class SpecialFunctions(Decision[Field], frozen=True):
    def prompt(self, t: Field) -> Prompt:
        if t.teaches(4):
            return Prompt("Click a marked unit to listen, load, unload or work on a demolition.", "2.E.1")
        return Prompt("Troopers in one hex may hand equipment over now.", "2.G.3")

    def verbs(self, t: Field) -> Sequence[Verb[Field]]:
        return t.lasting(self.seat, _terran_functions)

    def always_asked(self, t: Field) -> bool:
        """Loads are secret, so it is asked wherever somebody might hand something over or listen."""
        ready = (name for name in t.roster.names(("trooper",)) if "dropped" not in t.data.deeds.get(name, ()))
        if t.teaches(5):
            return any(ready)
        places = [t.pieces[name].at for name in ready]
        return len(set(places)) < len(places)


class _EndSpecial(QuietEnd[Field]):
    def warning(self, subject: str, target: str) -> str | None:
        unfinished = Finish(self.t, self.seat).is_possible()
        return "Engineers could finish their work now. Go on to movement?" if unfinished else None


def _hive_functions(t: Field, seat: str) -> list[Verb[Field]]:
    kinds: list[type[Verb[Field]]] = [Breach, Swarm, Surface, Retreat]
    kinds += [Repair] * t.teaches(4) + [Dig] * t.teaches(5) + [Ambush, Disclose] * t.teaches(6)
    kinds += [Detonate, Fuse, GiveOrders] * bool(t.demolitions)
    return [*(kind(t, seat) for kind in kinds), _EndFunctions(t, seat, "Done", "2.E.2")]


class HiveFunctions(Decision[Field], frozen=True):
    def prompt(self, t: Field) -> Prompt:
        if t.data.breaches:
            return Prompt("Bring units up through a breach, or click an Engineer to put it to work.", "2.D.4")
        return Prompt("To open a way up, click an Engineer and then Breach. Or wait.", "2.D.2")

    def verbs(self, t: Field) -> Sequence[Verb[Field]]:
        return t.lasting(self.seat, _hive_functions)

    def always_asked(self, t: Field) -> bool:
        return True


class _EndFunctions(QuietEnd[Field]):
    def do(self, subject: str, target: str) -> None:
        self.t.finish()
        clear_tunnels(self.t)
