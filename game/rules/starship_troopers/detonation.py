"""Firing Arachnid charges by hand (4.D.4, 6.B.4)."""

from collections.abc import Sequence

from game.engine import Decision, Preview, Prompt, QuietEnd, Refusal, Role, Verb, listed, toggled
from game.rules.starship_troopers.blasts import set_off
from game.rules.starship_troopers.demolitions import ChargeOrder, bar_firing
from game.rules.starship_troopers.standing_orders import GiveOrders
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import ARACHNID


class Detonate(ChargeOrder):
    name = "detonate"
    label = "Detonate"
    rule = "4.D.4"
    role = Role.EXTRA
    weight = 0.03

    def bar_unit(self, unit: Unit) -> Refusal | None:
        return bar_firing(self.t, unit)

    def _salvo(self, charge: Unit) -> list[Unit]:
        fused = [self.t.pieces[name] for name in self.t.data.fused if name != charge.id]
        return [charge, *(other for other in fused if not bar_firing(self.t, other))]

    def preview(self, subject: str, target: str) -> Preview:
        t, salvo = self.t, self._salvo(self.t.pieces[subject])
        area = [place for each in salvo for place in t.compass.within(each.place, len(t.weapons[each.type].rings))]
        return Preview(
            "Detonate", tuple(f"{t.name(each)} in {each.at}" for each in salvo), marked=tuple(area), rule="4.D.7"
        )

    def warning(self, subject: str, target: str) -> str:
        return f"Fire {listed([f'the charge in {each.at}' for each in self._salvo(self.t.pieces[subject])])}?"

    def carry_out(self, unit: Unit, target: str) -> None:
        set_off(self.t, self._salvo(unit), ARACHNID)


class Fuse(ChargeOrder):
    name = "fuse"
    label = "Link to the next one fired"
    rule = "6.B.4"
    role = Role.ASIDE
    weight = 0.02
    reversible = True

    def carry_out(self, unit: Unit, target: str) -> None:
        self.t.data.fused = list(toggled(tuple(self.t.data.fused), unit.id))


class Reaction(Decision[Field], frozen=True):
    """The Arachnid player may fire charges in the midst of the Terran segment."""

    def prompt(self, t: Field) -> Prompt:
        return Prompt("Click a charge to fire it now, or let the Terrans go on.", "4.D.4")

    def verbs(self, t: Field) -> Sequence[Verb[Field]]:
        seat, detonate = self.seat, Detonate(t, self.seat)
        detonate.role = Role.MAIN
        return [detonate, Fuse(t, seat), GiveOrders(t, seat), QuietEnd(t, seat, "Let them go on", "4.D.4")]

    def always_asked(self, t: Field) -> bool:
        return True
