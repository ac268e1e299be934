"""Nuclear rockets (6.B.2)."""

from collections.abc import Sequence

from game.engine import Preview, Refusal, Role
from game.rules.starship_troopers.blasts import Blast, explode
from game.rules.starship_troopers.line_of_fire import ONE_HEX_A_TURN, Shot, aims_laid
from game.rules.starship_troopers.state import Unit


class Nuke(Shot):
    name = "nuke"
    label = "Nuclear rocket"
    rule = "6.B.2"
    role = Role.EXTRA
    roles = ("trooper",)
    item = "nuc-launcher"
    weight = 0.02

    def bar(self) -> Refusal | None:
        return Refusal("Fire the weapons that are aimed first.", "2.F.6") if aims_laid(self.t) else None

    def bar_unit(self, unit: Unit) -> Refusal | None:
        return ONE_HEX_A_TURN if self.t.did(unit, "nuked") else super().bar_unit(unit)

    def choices(self, unit: Unit) -> Sequence[str]:
        return self.t.compass.around(unit.place, self.t.weapons[self.item].range)

    def bar_choice(self, unit: Unit, target: str) -> Refusal | None:
        return self.bar_shot(unit, target, self.t.weapons[self.item].range)

    def _area(self, target: str) -> tuple[str, ...]:
        return self.t.compass.within(target, len(self.t.weapons[self.item].rings))

    def preview(self, subject: str, target: str) -> Preview:
        rings = "/".join(map(str, self.t.weapons[self.item].rings))
        lines = (
            "Destroys all on the surface there, and leaves radiation.",
            f"Strength {rings} on every unit around it.",
        )
        return Preview(
            self.label, lines, path=(self.t.pieces[subject].place, target), marked=self._area(target), rule=self.rule
        )

    def warning(self, subject: str, target: str) -> str | None:
        friends = any(self.t.living(place, seat=self.seat) for place in self._area(target))
        return "Your own units will feel the blast. Fire?" if friends else None

    def carry_out(self, unit: Unit, target: str) -> None:
        t = self.t
        t.note(unit, "nuked")
        t.use_up(unit, self.item)
        t.data.engaged.append(target)
        t.tell(unit, f"fires a nuclear rocket at {target}", self.rule, at=target)
        explode(t, [Blast(t.weapons[self.item], target)], self.seat)
