"""14.23 The Cetian insertion."""

from collections.abc import Sequence

from game.engine import Decision, End, Pick, Prompt, Refusal, Verb, counted
from game.rules.cerberus import landing
from game.rules.cerberus.table import CerberusTable, ids


def roll_for_insertion(t: CerberusTable, seat: str) -> None:
    if t.turn == t.power(seat).insertion_turn and (aboard := len(t.boxed(t.power(seat).fleet))):
        count = min(t.roll("The Fleet tries to slip its troops down", "14.23", seat=seat), aboard)
        t.outcome(f"{counted(count, 'unit')} may land.")
        t.push(Insertion(seat, count))


class Insertion(Decision[CerberusTable], frozen=True):
    left: int

    def prompt(self, t: CerberusTable) -> Prompt:
        if not self.left:
            return Prompt("No more units can slip down.", "14.23")
        units = counted(self.left, "unit")
        return Prompt(f"Land up to {units} from the Fleet for nothing, clear of the enemy.", "14.23")

    def verbs(self, t: CerberusTable) -> Sequence[Verb[CerberusTable]]:
        return [_Insert(t, self.seat), End(t, self.seat, "End insertion", "14.23")]


class _Insert(Verb[CerberusTable]):
    name, label, rule = "insert", "Land", "14.23"
    subject, target = Pick.PIECE, Pick.PLACE
    weight, together = 3, True

    def bar(self) -> Refusal | None:
        return None if self.t.pending.left else Refusal("The die allows no more units.", "14.23")

    def subjects(self) -> Sequence[str]:
        return ids(self.t.boxed(self.t.power(self.seat).fleet))

    def bar_subject(self, subject: str) -> Refusal | None:
        return None if subject in self.subjects() else Refusal("Only troops with the Fleet are inserted.", "14.23")

    def targets(self, subject: str) -> Sequence[str]:
        return self.t.planet.land

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        if landing.is_contested(self.t, self.t.pieces[subject], target):
            return Refusal("They must land clear of enemy units and their zones of control.", "14.23")
        return landing.bar_ground(self.t, self.t.pieces[subject], target)

    def do(self, subject: str, target: str) -> None:
        self.t.amend(left=self.t.pending.left - 1)
        landing.come_down(self.t, self.t.pieces[subject], target, 0, "is inserted at", "14.23")
