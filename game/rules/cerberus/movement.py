"""4.0 Movement."""

from collections.abc import Sequence

from game.engine import Decision, End, Pick, Preview, Prompt, Refusal, Verb, counted
from game.rules.cerberus import carrying
from game.rules.cerberus.areas import Area
from game.rules.cerberus.mobility import bar_moving, passengers, points_left
from game.rules.cerberus.routes import Gate, Going, Routes
from game.rules.cerberus.secrecy import has_face_down, reveal, scout
from game.rules.cerberus.sky import sky
from game.rules.cerberus.stacking import Overstack, bar_joining, overstacked
from game.rules.cerberus.state import Progress, Unit
from game.rules.cerberus.table import TROOPS, CerberusTable, enemy_of, ids
from game.rules.cerberus.zones import in_zone, zones


def movement_segment(t: CerberusTable) -> None:
    t.data.moved, t.data.mover = {}, ""
    t.push(Movement(t.phase.seat))


def routes(t: CerberusTable, unit: Unit) -> Routes:
    start, progress, foe = unit.place, t.data.moved.get(unit.id), enemy_of(unit.seat)
    grid, enemy, weather = t.planet.grid, t.army(foe).area, sky(t)
    origin = progress.origin if progress else start
    controlled, sources = zones(t, foe, ids([unit, *passengers(t, unit)]) if enemy & grid.bit[start] else ())
    zone, elsewhere = controlled & ~enemy, ~grid.bit[origin]
    gates = [Gate(zone, sources & elsewhere)]
    if sources & grid.bit[origin]:  # 5.42 is wider than 5.1.
        gates.append(Gate(zone & grid.beside[origin], enemy & elsewhere))
    halts = (zone | enemy) if progress else (zone | enemy) & elsewhere
    found = Routes(weather.going, start, points_left(t, unit), halts, gates)
    return _with_one_hex(t, unit, found, weather.stormy_area)


def _unopposed(t: CerberusTable, unit: Unit, going: Going, stormy: Area) -> Routes:
    return _with_one_hex(t, unit, Routes(going, unit.place, points_left(t, unit)), stormy)


def _with_one_hex(t: CerberusTable, unit: Unit, found: Routes, stormy: Area) -> Routes:
    """4.7: a move of one hex is always allowed, storms aside."""
    if unit.id not in t.data.moved:
        found.allow(t.planet.grid.beside[unit.place] & ~stormy)
    return found


def stops(t: CerberusTable, unit: Unit, found: Routes) -> list[str]:
    """Where its move can end."""
    planet = t.planet
    return planet.grid.hexes(found.reached & planet.dry & ~planet.grid.bit[unit.place])


class Movement(Decision[CerberusTable], frozen=True):
    def prompt(self, t: CerberusTable) -> Prompt:
        if full := overstacked(t, self.seat):
            return Prompt(f"Move units out of {full[0]}, which is overstacked, before you end the segment.", "6.8")
        return Prompt("Click a unit, then the hex to move it to.", "4.2")

    def verbs(self, t: CerberusTable) -> Sequence[Verb[CerberusTable]]:
        return [_Move(t, self.seat), *carrying.verbs(t, self.seat), _EndMovement(t, self.seat, "End movement", "6.8")]

    def always_asked(self, t: CerberusTable) -> bool:
        return has_face_down(t, self.seat)


class _Move(Verb[CerberusTable]):
    name, label, rule = "move", "Move", "4.2"
    subject, target = Pick.PIECE, Pick.PLACE
    weight, together = 4, True

    def __init__(self, t: CerberusTable, seat: str) -> None:
        self.t, self.seat = t, seat
        self._found: dict[str, tuple[Routes, list[str]]] = {}

    def _search(self, subject: str) -> tuple[Routes, list[str]]:
        """Its routes, and where they can end."""
        if subject not in self._found:
            unit = self.t.pieces[subject]
            found = routes(self.t, unit)
            self._found[subject] = found, stops(self.t, unit, found)
        return self._found[subject]

    def subjects(self) -> Sequence[str]:
        moved, mover = self.t.data.moved, self.t.data.mover
        return [name for name in self.t.roster(self.seat, TROOPS) if name not in moved or name == mover]

    def bar_subject(self, subject: str) -> Refusal | None:
        return bar_moving(self.t, self.t.pieces[subject])

    def targets(self, subject: str) -> Sequence[str]:
        return self._search(subject)[1]

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        t, unit = self.t, self.t.pieces[subject]
        if target not in t.board.cells:
            return Refusal("Units leave the planet only in the Transportation Segment.", "11.15")
        if target == unit.at:
            return Refusal("It is there already.", "4.2")
        if not t.planet.terrain[target].land:
            return Refusal("A unit may cross water but not stop on it.", "4.4")
        if target in self._search(subject)[0]:
            return None
        if target in _unopposed(t, unit, sky(t).going, sky(t).stormy_area):
            return Refusal("Enemy units or their zones of control would stop it on the way.", "5.1")
        if target in _unopposed(t, unit, t.planet.going, 0):
            return Refusal("The storm costs more Movement Points than it has.", "15.71")
        return Refusal(f"That is too far for {counted(points_left(t, unit), 'Movement Point')}.", "4.3")

    def preview(self, subject: str, target: str) -> Preview:
        t, unit, found = self.t, self.t.pieces[subject], self._search(subject)[0]
        cost, left = found.cost(target), points_left(t, unit)
        lines = [f"{cost} of {counted(left, 'Movement Point')}" if cost <= left else "One hex is always allowed"]
        if target in t.ground(enemy_of(self.seat)):
            lines.append("It stops among the enemy")
        elif in_zone(t, target, enemy_of(self.seat)):
            lines.append("In an enemy zone of control")
            if any(t.arm(each) == "infantry" for each in (unit, *passengers(t, unit))):
                lines.append("Infantry attacks only from inside the enemy's hex")
        if bar_joining(t, target, unit, *passengers(t, unit)):
            lines.append("Overstacked, unless others leave")
        if target in t.planet.polar:
            lines.append("Polar: without supply it dies here")
        return Preview(f"Move to {target}", tuple(lines), path=found.path(target), rule="4.3")

    def do(self, subject: str, target: str) -> None:
        t, unit, found = self.t, self.t.pieces[subject], self._search(subject)[0]
        path, riders = found.path(target), passengers(t, unit)
        progress = t.data.moved.get(subject, Progress(path[0]))
        engaged = target in t.ground(enemy_of(self.seat))
        t.data.moved[subject] = Progress(progress.origin, progress.spent + found.cost(target), engaged=engaged)
        for rider in riders:
            t.data.moved[rider.id] = Progress(path[0], carried=True, engaged=engaged)
        t.data.mover = subject
        reveal(t, (unit, *riders))
        for each in (unit, *riders):
            t.update(each, at=target)
            verb, rule = ("moves", "4.2") if each is unit else ("is carried", "11.33")
            t.log(f"{t.name(each)} {verb} to {target}", rule, kind="moved", seat=self.seat, piece=each.id, path=path)
        scout(t, self.seat, path[1:])


class _EndMovement(End[CerberusTable]):
    def warning(self, subject: str, target: str) -> str | None:
        if full := overstacked(self.t, self.seat):
            return f"You will lose the units over the stacking limit in {', '.join(full)}. End movement?"
        if not self.t.data.moved and any(not bar_moving(self.t, unit) for unit in self.t.units(self.seat)):
            return "No unit has moved. End movement?"
        return None

    def do(self, subject: str, target: str) -> None:
        t = self.t
        for unit in t.units(self.seat):
            if unit.carrier:
                t.update(unit, carrier="")
        t.finish()
        if overstacked(t, self.seat):
            t.push(Overstack(self.seat))
