"""The movement and extended jump phases (1.C, 2.H)."""

from collections.abc import Sequence
from typing import ClassVar

from game.engine import Decision, Privacy, Prompt, QuietEnd, Refusal, Step, Verb, counted
from game.rules.starship_troopers import boats
from game.rules.starship_troopers.blasts import irradiate
from game.rules.starship_troopers.casualties import Lift, Seize, SetDown
from game.rules.starship_troopers.concealment import expose
from game.rules.starship_troopers.demolitions import armed, obey_orders
from game.rules.starship_troopers.detection import look_around_everywhere
from game.rules.starship_troopers.detonation import Reaction
from game.rules.starship_troopers.edge_entry import EdgeEntry
from game.rules.starship_troopers.forces import due, has_allies, plays_openly
from game.rules.starship_troopers.movement_points import boarding_hexes, is_jumping
from game.rules.starship_troopers.munitions import Plant
from game.rules.starship_troopers.orders import MOVES_DECLARED, Order
from game.rules.starship_troopers.stacking import Overstack, overstacked
from game.rules.starship_troopers.standing_orders import GiveOrders
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.strongpoints import Shelter
from game.rules.starship_troopers.surface import Disperse, Jump, Move, allies_in, crowded_hex
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.tunnel_movement import Advance, Climb, Descend
from game.rules.starship_troopers.tunnels import Crawl
from game.rules.starship_troopers.watching import Watch, open_verbs
from game.rules.starship_troopers.words import ARACHNID, BROOD, HUMANOID, MOBILE, TERRAN, UNDERGROUND


def movement_phase(t: Field) -> None:
    seat = t.phase.seat
    t.push(AfterMovement())
    if seat != TERRAN:
        t.push(Movement(seat))
        return
    if t.demolitions == "window" and not is_jumping(t):
        t.push(Reaction(ARACHNID))
    t.push(OpenMovement(seat) if plays_openly(t) else Movement(seat))
    look_around_everywhere(t)
    if not is_jumping(t):
        boats.debark(t)
        if due(t, "edge"):
            t.push(EdgeEntry(seat))


def _in_mid_tunnel(t: Field) -> Unit | None:
    """A unit that has still to choose its way on."""
    for name in t.data.paused:
        if Advance(t, TERRAN).can(t.pieces[name]):
            return t.pieces[name]
    return None


def _among_allies(t: Field) -> list[Unit]:
    humanoid = {unit.at for unit in t.on_map(*BROOD, "decoy", seat=TERRAN)}
    units = t.on_map(*MOBILE, seat=TERRAN, below=False)
    mixed = {unit.at for unit in units if unit.at in humanoid and t.race(unit) == TERRAN}
    return [unit for unit in units if unit.at in mixed and allies_in(t, unit.place, unit)]


def _other_moves(t: Field, seat: str) -> list[Verb[Field]]:
    kinds: list[type[Order]] = [Shelter] if seat == HUMANOID or (seat == TERRAN and has_allies(t)) else []
    if seat == ARACHNID:
        kinds += [Crawl] + [Seize] * t.teaches(5) + [GiveOrders] * bool(t.demolitions)
    if seat == TERRAN:
        kinds += [Plant] * _plants_on_the_move(t)
        kinds += [Lift, SetDown] * t.teaches(5) + [Descend, Advance, Climb] * t.teaches(6)
    return [*(kind(t, seat) for kind in kinds), Disperse(t, seat), _EndMovement(t, seat, "End movement", "1.C.3")]


def _other_jumps(t: Field, seat: str) -> list[Verb[Field]]:
    return [*[Plant(t, seat)] * _plants_on_the_move(t), Disperse(t, seat), _EndMovement(t, seat, "End jumps", "1.C.3")]


def _plants_on_the_move(t: Field) -> bool:
    return t.teaches(3) and not plays_openly(t)


class Movement(Decision[Field], frozen=True):
    def prompt(self, t: Field) -> Prompt:
        if unit := _in_mid_tunnel(t):
            return Prompt(
                f"{t.name(unit)} is in the tunnel: click him, then the way on.",
                "6.C.4",
                at=unit.place,
                layer=UNDERGROUND,
            )
        if t.data.routes:
            return Prompt("Press Go, or declare more first: the Arachnid player sees every route.", "orders")
        if place := crowded_hex(t, self.seat):
            return Prompt(f"{place} is overstacked: move units out of it, or have them spread out.", "1.D.4")
        if is_jumping(t):
            return Prompt("Troopers may jump half their move again: click one, then a hex.", "2.H.2")
        if self.seat == TERRAN and (boats_at := boarding_hexes(t)):
            return Prompt(f"Move units to the boat in {boats_at[0]}: it lifts off when this phase ends.", "5.B.4")
        if self.seat == ARACHNID and not t.on_map(*BROOD, seat=ARACHNID, below=False):
            return Prompt("Click an Engineer, then a hex of its tunnels. It moves unseen.", "2.C.3")
        return Prompt("Click a unit, or select several, then the hex to move to.", "1.C.1")

    def verbs(self, t: Field) -> Sequence[Verb[Field]]:
        if is_jumping(t):
            return (Jump(t, self.seat), *t.lasting(self.seat, _other_jumps))
        return (Move(t, self.seat), *t.lasting(self.seat, _other_moves))

    def always_asked(self, t: Field) -> bool:
        """Engineers underground and troopers' loads are secrets."""
        if self.seat == TERRAN:
            for name in t.roster.names(("trooper",)):
                if t.is_functional(t.pieces[name]) and "dropped" not in t.data.deeds.get(name, ()):
                    return True
            return False
        return True


class OpenMovement(Movement, frozen=True):
    privacy: ClassVar[Privacy] = Privacy.OPEN

    def verbs(self, t: Field) -> Sequence[Verb[Field]]:
        return [*open_verbs(t, self.seat), *super().verbs(t)]


class _EndMovement(QuietEnd[Field]):
    def bar(self) -> Refusal | None:
        t = self.t
        if t.data.routes:
            return MOVES_DECLARED
        if place := crowded_hex(t, self.seat):
            return Refusal(f"{place} is overstacked: move some units out.", "1.D.4")
        if self.seat != TERRAN:
            return None
        if explorer := _in_mid_tunnel(t):
            return Refusal(f"{t.name(explorer)} must go on along the tunnel.", "6.C.4")
        for car in t.on_map("air-car") if t.data.radiation else ():
            if car.at in t.data.radiation and Move(t, TERRAN).can(car):
                return Refusal(f"{t.name(car)} must leave the radiation area.", "6.B.3")
        for unit in _among_allies(t) if t.fixed(has_allies) else ():
            if Move(t, TERRAN).can(unit):
                return Refusal(f"{t.name(unit)} must leave its ally's hex.", "allies")
        return None

    def warning(self, subject: str, target: str) -> str | None:
        t = self.t
        if stacks := overstacked(t, self.seat):
            return f"{stacks[0][0].place} is overstacked, and the excess will be lost. End movement?"
        if self.seat == TERRAN and (taken := boats.carried_off(t)):
            return f"The boat in {taken[0].at} will take {counted(len(taken), 'able unit')} away. End movement?"
        if self.seat == TERRAN and (boats_at := boarding_hexes(t)):
            left = [unit for unit in t.on_map(*MOBILE, seat=TERRAN) if unit.at not in boats_at and unit.damage != "KIA"]
            if left:
                return f"The boat lifts off without {counted(len(left), 'unit')}. End movement?"
        if not t.data.spent and not is_jumping(t) and any(not unit.below for unit in t.on_map(*MOBILE, seat=self.seat)):
            return "Nothing has moved. End movement?"
        return None

    def do(self, subject: str, target: str) -> None:
        t = self.t
        t.finish()
        if self.seat == TERRAN and plays_openly(t):
            t.push(Watch(ARACHNID))


class AfterMovement(Step[Field], frozen=True):
    def run(self, t: Field) -> None:
        seat, data = t.phase.seat, t.data
        data.spent, data.movers, data.finished, data.paused = {}, (), [], {}
        if seat == TERRAN:
            if t.demolitions:
                t.commit()
                obey_orders(t, armed(t))
            if not is_jumping(t):
                boats.fly(t)
        for unit in t.on_map(*BROOD, seat=ARACHNID, below=False) if seat == ARACHNID and data.radiation else ():
            if unit.at in data.radiation and not t.did(unit, "irradiated"):
                irradiate(t, unit)
        expose(t, seat)
        if overstacked(t, seat):
            t.push(Overstack(seat))
