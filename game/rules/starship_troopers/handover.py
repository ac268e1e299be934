"""Handing equipment from one trooper to another (2.G.3)."""

from collections.abc import Sequence

from game.engine import Decision, Pick, Prompt, QuietEnd, Refusal, Role, Verb
from game.rules.starship_troopers.equipment import room_for, set_load
from game.rules.starship_troopers.orders import Order
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import TERRAN


class Transfer(Order):
    name = "transfer"
    label = "Hand over equipment"
    rule = "2.G.3"
    role = Role.EXTRA
    target = Pick.PIECE
    roles = ("trooper",)
    only = "Only troopers hand equipment over."
    weight = 0.03
    reversible = True

    def subjects(self) -> Sequence[str]:
        t = self.t
        return [name for name in t.carrying() if len(t.at(t.pieces[name].at)) > 1]

    def bar_unit(self, unit: Unit) -> Refusal | None:
        if not unit.gear:
            return Refusal(f"{self.t.name(unit)} carries nothing.", self.rule)
        if self.t.did(unit, "dropped", "listened") or self._is_captive(unit):
            return Refusal("He cannot hand anything over now.", self.rule)
        return None if self.choices(unit) else Refusal("Equipment goes to another trooper in the same hex.", self.rule)

    def _is_captive(self, unit: Unit) -> bool:
        return bool(unit.carrier) and self.t.pieces[unit.carrier].seat != TERRAN

    def choices(self, unit: Unit) -> Sequence[str]:
        return [
            other.id for other in self.t.here(unit.at, "trooper") if other.below == unit.below and other.id != unit.id
        ]

    def bar_choice(self, unit: Unit, target: str) -> Refusal | None:
        if target not in self.choices(unit):
            return Refusal("Equipment goes to another trooper in the same hex.", self.rule)
        receiver = self.t.pieces[target]
        if not self.t.is_functional(receiver) or self.t.did(receiver, "dropped"):
            return Refusal(f"{self.t.name(receiver)} is in no state to take it.", self.rule)
        return (
            None
            if any(room_for(self.t, receiver, item) for item in unit.gear)
            else Refusal("He can carry no more of it.", "2.G.1")
        )

    def carry_out(self, unit: Unit, target: str) -> None:
        self.t.push(Handover(self.seat, unit.id, target))


class Handover(Decision[Field], frozen=True):
    giver: str
    receiver: str

    def prompt(self, t: Field) -> Prompt:
        giver = t.pieces[self.giver]
        return Prompt(f"What does {t.name(giver)} give to {t.name(t.pieces[self.receiver])}?", "2.G.3", at=giver.place)

    def verbs(self, t: Field) -> Sequence[Verb[Field]]:
        return [_Give(t, self), QuietEnd(t, self.seat, "Done", "2.G.3")]


class _Give(Verb[Field]):
    name = "give"
    label = "Give"
    rule = "2.G.3"
    target = Pick.OPTION

    def __init__(self, t: Field, step: Handover) -> None:
        super().__init__(t, step.seat)
        self.giver, self.receiver = t.pieces[step.giver], t.pieces[step.receiver]

    def targets(self, subject: str) -> Sequence[str]:
        return list(dict.fromkeys(self.giver.gear))

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        return None if room_for(self.t, self.receiver, target) else Refusal("He can carry no more of it.", "2.G.1")

    def title(self, option: str) -> str:
        return f"{self.t.weapons[option].title} ({self.giver.gear.count(option)})"

    def do(self, subject: str, target: str) -> None:
        t = self.t
        t.use_up(self.giver, target)
        set_load(t, self.receiver, target, self.receiver.gear.count(target) + 1)
        text = f"{t.name(self.giver)} hands {t.name(self.receiver)} one {t.weapons[target].short}"
        t.whisper(self.seat, text, self.rule, self.giver.at)
