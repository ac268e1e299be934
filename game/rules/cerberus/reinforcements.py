"""14.2 Reinforcements, and 16.3 rebuilding."""

from collections.abc import Sequence
from typing import ClassVar

from game.engine import Decision, End, Panel, Pick, Pieces, Preview, Privacy, Prompt, Refusal, Row, Verb
from game.rules.cerberus.casualties import eliminate
from game.rules.cerberus.schema import AT_SPACEPORT
from game.rules.cerberus.secrecy import put_in_box
from game.rules.cerberus.stacking import bar_joining
from game.rules.cerberus.state import Unit
from game.rules.cerberus.table import CerberusTable, ids


def expected(t: CerberusTable, seat: str) -> list[Unit]:
    return sorted((unit for unit in t.pieces.values() if unit.due and unit.seat == seat), key=lambda unit: unit.due)


def destination(t: CerberusTable, unit: Unit) -> str:
    """Of a reinforcement. One that an edit has left without any goes to its home planet."""
    return unit.bound_for if unit.bound_for == AT_SPACEPORT or unit.bound_for in t.board else t.power(unit.seat).home


def destroyed(t: CerberusTable, seat: str) -> list[Unit]:
    return [unit for unit in t.pieces.values() if unit.destroyed and unit.seat == seat]


def reinforcement_segment(t: CerberusTable) -> None:
    for seat in t.seats:
        due = [unit for unit in expected(t, seat) if unit.due <= t.turn]
        queue = [unit for unit in due if t.arm(unit) == "special-forces"]
        for unit in due:
            if unit.bound_for == AT_SPACEPORT:
                _muster(t, unit)
            elif unit not in queue[t.ruleset.special_forces.arrivals_a_turn :]:
                _arrive(t, unit, destination(t, unit))
    if begun := [turn for turn in t.ruleset.replacements if turn <= t.turn]:
        for box, earned in t.ruleset.replacements[max(begun)].items():
            t.data.replacements[box] = t.data.replacements.get(box, 0) + earned
        t.push(*(Rebuilding(seat) for seat in t.seats))


def _arrive(t: CerberusTable, unit: Unit, at: str) -> None:
    put_in_box(t, t.update(unit, due=0, bound_for=""), at)
    rule = "10.3" if t.arm(unit) == "special-forces" else "14.22"
    t.log(f"{t.name(unit)} arrives: {t.board.name(at)}", rule, kind="placed", seat=unit.seat, at=at)


def _muster(t: CerberusTable, unit: Unit) -> None:
    own = [each for each in t.pieces.values() if each.seat == unit.seat]
    ports = [each for each in own if t.ruleset.units[each.reduced_from or each.type].arm == "spaceport"]
    ready = [port for port in ports if t.on_map(port) and not port.disrupted and not bar_joining(t, port.place, unit)]
    if ready:
        _arrive(t, unit, ready[0].place)
    elif all(port.destroyed for port in ports):
        eliminate(t, unit, "is lost with its Spaceport", "14.22")


def _rebuildable(t: CerberusTable, seat: str) -> list[Unit]:
    return [unit for unit in destroyed(t, seat) if not t.kind(unit).irreplaceable]


def _funds(t: CerberusTable, seat: str) -> dict[str, float]:
    return {box: t.data.replacements[box] for box in t.power(seat).route[:-1] if box in t.data.replacements}


class Rebuilding(Decision[CerberusTable], frozen=True):
    privacy: ClassVar[Privacy] = Privacy.OPEN

    def prompt(self, t: CerberusTable) -> Prompt:
        rows = [Row((t.board.name(box), f"{points:g} to spend")) for box, points in _funds(t, self.seat).items()]
        rows.append(Row((Pieces(tuple(ids(_rebuildable(t, self.seat)))),)))
        return Prompt("Click a destroyed unit, then where to rebuild it.", "16.3", Panel("Replacements", tuple(rows)))

    def verbs(self, t: CerberusTable) -> Sequence[Verb[CerberusTable]]:
        return [_Rebuild(t, self.seat), End(t, self.seat, "Save the rest", "16.3")]


class _Rebuild(Verb[CerberusTable]):
    name, label, rule = "rebuild", "Rebuild", "16.3"
    subject, target, weight = Pick.PIECE, Pick.OPTION, 2

    def subjects(self) -> Sequence[str]:
        return ids(_rebuildable(self.t, self.seat))

    def bar_subject(self, subject: str) -> Refusal | None:
        unit = self.t.pieces[subject]
        if not unit.destroyed:
            return Refusal("Only destroyed units are rebuilt.", "16.3")
        return Refusal("Guards and paratroops cannot be rebuilt.", "16.3") if self.t.kind(unit).irreplaceable else None

    def targets(self, subject: str) -> Sequence[str]:
        return list(_funds(self.t, self.seat))

    def _cost(self, subject: str) -> int:
        return self.t.kind(self.t.pieces[subject]).bulk

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        cost, points = self._cost(subject), self.t.data.replacements[target]
        return Refusal(f"It costs {cost}, and {self.title(target)} has {points:g}.", "16.3") if cost > points else None

    def title(self, option: str) -> str:
        return self.t.board.name(option)

    def preview(self, subject: str, target: str) -> Preview:
        cost = f"Costs {self._cost(subject)} of {self.t.data.replacements[target]:g}"
        return Preview(f"Rebuild: {self.title(target)}", (cost,), rule="16.3")

    def do(self, subject: str, target: str) -> None:
        t, unit = self.t, self.t.pieces[subject]
        t.data.replacements[target] -= self._cost(subject)
        put_in_box(t, t.update(unit, destroyed=False, stock=t.kind(unit).lands_with), target)
        t.log(f"{t.name(unit)} is rebuilt: {self.title(target)}", "16.3", kind="placed", seat=self.seat, at=target)
