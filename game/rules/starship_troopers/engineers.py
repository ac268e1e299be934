"""Combat Engineers at work: demolitions and breaches, each in two turns (4.B, 7.F)."""

from collections.abc import Sequence

from game.engine import Pick, Preview, Refusal
from game.rules.starship_troopers.blasts import DEMOLITIONS, set_off
from game.rules.starship_troopers.munitions import lay, munitions_in
from game.rules.starship_troopers.orders import Order, bar_active
from game.rules.starship_troopers.state import Sighting, Unit
from game.rules.starship_troopers.words import TERRAN


class _Work(Order):
    rule = "4.B.2"
    target = Pick.OPTION
    roles = ("combat-engineer",)
    only = "Only Combat Engineers do this work."

    def bar_unit(self, unit: Unit) -> Refusal | None:
        return bar_active(self.t, unit, despite="worked")

    def ripe(self, unit: Unit, *kinds: str) -> list[Unit]:
        """What these engineers began here in an earlier turn."""
        return [
            each
            for each in munitions_in(self.t, unit.at, *kinds)
            if each.owner == unit.id and each.laid_on < self.t.turn
        ]


class Emplace(_Work):
    name = "emplace"
    label = "Emplace"
    weight = 0.3

    def bar_unit(self, unit: Unit) -> Refusal | None:
        if self.t.did(unit, "emplaced"):
            return Refusal("Engineers begin one emplacement a turn.", self.rule)
        return super().bar_unit(unit)

    def choices(self, unit: Unit) -> Sequence[str]:
        return [item for item in DEMOLITIONS if item in unit.gear] + ["shaft"] * self.t.teaches(7)

    def bar_choice(self, unit: Unit, target: str) -> Refusal | None:
        if target == "shaft" and (self.t.data.breaches.get(unit.place) or self.ripe(unit, "shaft")):
            return Refusal("There is a breach here already, or one begun.", "7.F.1")
        return None

    def title(self, option: str) -> str:
        return "Begin a breach" if option == "shaft" else f"Emplace {self.t.weapons[option].title}"

    def carry_out(self, unit: Unit, target: str) -> None:
        t = self.t
        t.note(unit, "emplaced")
        t.note(unit, "worked")
        if target != "shaft":
            t.use_up(unit, target)
        lay(t, unit, target)


class _SecondTurn(_Work):
    def subjects(self) -> Sequence[str]:
        owners = {each.owner for each in self.t.on_map("munition")}
        return [name for name in super().subjects() if name in owners and self.targets(name)]

    def bar_unit(self, unit: Unit) -> Refusal | None:
        if not self.choices(unit):
            return Refusal("These engineers began nothing here in an earlier turn.", self.rule)
        return super().bar_unit(unit)

    def title(self, option: str) -> str:
        return f"{self.label}: {self.t.kind(self.t.pieces[option]).title}"


class Finish(_SecondTurn):
    name = "finish"
    label = "Finish"

    def choices(self, unit: Unit) -> Sequence[str]:
        return [each.id for each in self.ripe(unit, *DEMOLITIONS, "shaft") if each.face_down]

    def carry_out(self, unit: Unit, target: str) -> None:
        t, work, place = self.t, self.t.pieces[target], unit.place
        t.note(unit, "worked")
        if work.type != "shaft":
            t.tell(t.update(work, face_down=False), "is ready to fire", self.rule, at=place)
            return
        t.remove(work)
        burrow = t.intact(place)
        if burrow and burrow.kind in ("tunnel", "prison"):
            t.data.breaches[place] = True
            if place in t.data.chart and t.data.chart[place].kind == "solid":
                del t.data.chart[place]
            t.log(f"{t.name(unit)} break into the tunnels in {place}", "7.F.2", kind="revealed", seat=TERRAN, at=place)
        else:
            t.data.chart.setdefault(place, Sighting("solid", t.turn))
            t.log(f"{t.name(unit)} find no open tunnel under {place}", "7.F.3", kind="revealed", seat=TERRAN, at=place)


class Blow(_SecondTurn):
    name = "blow"
    label = "Detonate"
    weight = 2

    def choices(self, unit: Unit) -> Sequence[str]:
        return [each.id for each in self.ripe(unit, *DEMOLITIONS)]

    def preview(self, subject: str, target: str) -> Preview:
        nuclear = self.t.weapons[self.t.pieces[target].type].nuclear
        effect = "Destroys all underground here, cells too." if nuclear else "Destroys any tunnel and breach here."
        return Preview(self.title(target), (effect, "You are not told whether it hit a tunnel."), rule="4.B.3")

    def warning(self, subject: str, target: str) -> str | None:
        t, charge = self.t, self.t.pieces[target]
        if any(unit.below for unit in t.living(charge.at, True, TERRAN)):
            return "Your own units are in the tunnel below. Detonate?"
        if t.weapons[charge.type].nuclear and any(unit.gear for unit in t.at(charge.at)):
            return "It will set off all the equipment carried in this hex. Detonate?"
        return None

    def carry_out(self, unit: Unit, target: str) -> None:
        self.t.note(unit, "worked")
        set_off(self.t, [self.t.pieces[target]], TERRAN)
