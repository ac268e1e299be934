"""4.0 Movement."""

from collections.abc import Iterable, Sequence

from game.board import Reach, reach
from game.board.paths import Steps
from game.engine import Decision, End, Pick, Preview, Prompt, Refusal, Verb
from game.rules.cerberus import carrying
from game.rules.cerberus.mobility import bar_moving, passengers, points_left
from game.rules.cerberus.secrecy import has_face_down, reveal, scout
from game.rules.cerberus.stacking import Overstack, bar_joining, overstacked
from game.rules.cerberus.state import Progress, Unit
from game.rules.cerberus.table import TROOPS, CerberusTable, counted, enemy_of, hex_of, ids
from game.rules.cerberus.weather import intensities, sky
from game.rules.cerberus.zones import zones


def movement_segment(t: CerberusTable) -> None:
    t.data.moved, t.data.mover = {}, ""
    t.push(Movement(t.phase.seat))


def routes(t: CerberusTable, unit: Unit) -> Reach:
    start, progress, foe = hex_of(unit), t.data.moved.get(unit.id), enemy_of(unit.seat)
    origin = progress.origin if progress else start
    enemy, exits = t.ground(foe), sky(t).exits
    control = zones(t, foe, ids([unit, *passengers(t, unit)]) if start in enemy else ())

    def steps(at: str) -> Iterable[tuple[str, int]]:
        if at == start and not progress:
            return exits[at]
        if at in enemy:
            return ()
        if at in control:
            onward = enemy if origin in control[at] else control[at]  # 5.42 is wider than 5.1.
            return [(to, cost) for to, cost in exits[at] if to in onward and to != origin]
        return exits[at]

    return _search(t, unit, steps, stormy=intensities(t))


def _search(t: CerberusTable, unit: Unit, steps: Steps, stormy: Iterable[str]) -> Reach:
    start = hex_of(unit)
    found = reach(start, points_left(t, unit), steps)
    if unit.id not in t.data.moved:
        for to, cost in t.planet.exits[start]:
            if to not in found and to not in stormy:  # 4.7: one hex is always allowed.
                found.cost[to], found.previous[to] = cost, start
    return found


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

    def _routes(self, subject: str) -> Reach:
        return self.t.derived(("routes", subject), lambda: routes(self.t, self.t.pieces[subject]))

    def subjects(self) -> Sequence[str]:
        return ids(self.t.units(self.seat, TROOPS))

    def bar_subject(self, subject: str) -> Refusal | None:
        return bar_moving(self.t, self.t.pieces[subject])

    def targets(self, subject: str) -> Sequence[str]:
        terrain = self.t.planet.terrain
        return self.t.derived(
            ("stops", subject), lambda: [at for at in self._routes(subject).previous if terrain[at].land]
        )

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        t, unit = self.t, self.t.pieces[subject]
        if target not in t.board.cells:
            return Refusal("Units leave the planet only in the Transportation Segment.", "11.15")
        if target == unit.at:
            return Refusal("It is there already.", "4.2")
        if not t.planet.terrain[target].land:
            return Refusal("A unit may cross water but not stop on it.", "4.4")
        if target in self._routes(subject):
            return None
        if target in _search(t, unit, sky(t).exits.__getitem__, intensities(t)):
            return Refusal("Enemy units or their zones of control would stop it on the way.", "5.1")
        if target in _search(t, unit, t.planet.exits.__getitem__, ()):
            return Refusal("The storm costs more Movement Points than it has.", "15.71")
        return Refusal(f"That is too far for {counted(points_left(t, unit), 'Movement Point')}.", "4.3")

    def preview(self, subject: str, target: str) -> Preview:
        t, unit, found = self.t, self.t.pieces[subject], self._routes(subject)
        cost, left = found.cost[target], points_left(t, unit)
        lines = [f"{cost} of {counted(left, 'Movement Point')}" if cost <= left else "One hex is always allowed"]
        if target in t.ground(enemy_of(self.seat)):
            lines.append("It stops among the enemy")
        elif target in zones(t, enemy_of(self.seat)):
            lines.append("In an enemy zone of control")
        if bar_joining(t, target, unit, *passengers(t, unit)):
            lines.append("Overstacked, unless others leave")
        if target in t.planet.polar:
            lines.append("Polar: without supply it dies here")
        return Preview(f"Move to {target}", tuple(lines), path=found.path(target), rule="4.3")

    def do(self, subject: str, target: str) -> None:
        t, unit, found = self.t, self.t.pieces[subject], self._routes(subject)
        path, riders = found.path(target), passengers(t, unit)
        progress = t.data.moved.get(subject, Progress(path[0]))
        engaged = target in t.ground(enemy_of(self.seat))
        t.data.moved[subject] = Progress(progress.origin, progress.spent + found.cost[target], engaged=engaged)
        t.data.moved |= {rider.id: Progress(path[0], carried=True, engaged=engaged) for rider in riders}
        t.data.mover = subject
        reveal(t, [unit, *riders])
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
