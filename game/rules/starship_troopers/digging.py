"""The Arachnid Engineers' work: breaching, repairing and digging (2.D, 4.E.2, 5.G, 6.H)."""

from collections.abc import Sequence

from game.engine import Pick, Preview, Refusal, Role, Verb
from game.rules.starship_troopers.detection import disclose_breach, notice_breaches, overhear
from game.rules.starship_troopers.layout import bar_tunnel, bore
from game.rules.starship_troopers.orders import Order
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.travel import hand_down_captives
from game.rules.starship_troopers.words import ARACHNID


class _EngineerOrder(Order):
    roles = ("engineer",)
    only = "Only Engineers do this work."


class Breach(_EngineerOrder):
    name = "breach"
    label = "Breach"
    rule = "2.D.2"
    weight = 0.5

    def bar_unit(self, unit: Unit) -> Refusal | None:
        if self.t.did(unit, "repaired"):
            return Refusal("An Engineer cannot repair and breach in one turn.", "4.E.2")
        return Refusal("There is a breach here already.", "2.D.1") if unit.at in self.t.data.breaches else None

    def carry_out(self, unit: Unit, target: str) -> None:
        t, place = self.t, unit.place
        t.note(unit, "breached")
        t.data.breaches[place] = False
        if t.teaches(6):
            notice_breaches(t)
        else:
            disclose_breach(t, place, "2.D.3")
        if not t.data.breaches[place]:
            t.whisper(ARACHNID, f"{t.name(unit)} opens a hidden breach in {place}", self.rule, place)
        for captor in t.living(place, seat=ARACHNID):
            hand_down_captives(t, captor)


class Disclose(Verb[Field]):
    name = "disclose"
    label = "Show a hidden breach"
    rule = "6.H.1"
    role = Role.ASIDE
    target = Pick.PLACE
    weight = 0.02

    def targets(self, subject: str) -> Sequence[str]:
        return [place for place, known in self.t.data.breaches.items() if not known]

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        return None if target in self.targets(subject) else Refusal("There is no hidden breach there.", self.rule)

    def do(self, subject: str, target: str) -> None:
        disclose_breach(self.t, target, self.rule)


def _may_be_overheard(t: Field, places: Sequence[str]) -> None:
    if any("listened" in done for done in t.data.deeds.values()):
        t.commit()
        overhear(t, places)


class Repair(_EngineerOrder):
    name = "repair"
    label = "Repair"
    rule = "4.E.2"
    target = Pick.PLACE
    weight = 3

    def subjects(self) -> Sequence[str]:
        burrows, engineers = self.t.data.burrows, self.t.on_map("engineer", seat=self.seat)
        near_wreck = {
            unit.id: None for unit in engineers for link in burrows[unit.place].links if burrows[link].collapsed
        }
        return list(near_wreck)

    def bar_unit(self, unit: Unit) -> Refusal | None:
        if self.t.did(unit, "dug"):
            return Refusal("An Engineer cannot dig and repair in one turn.", "5.G.6")
        if self.t.did(unit, "breached", "repaired"):
            return Refusal("An Engineer repairs one hex a turn, and cannot also breach.", self.rule)
        return None if self.choices(unit) else Refusal("No destroyed tunnel hex joins its own.", self.rule)

    def choices(self, unit: Unit) -> Sequence[str]:
        burrows = self.t.data.burrows
        return [
            link for link in burrows[unit.place].links if burrows[link].collapsed and burrows[link].kind == "tunnel"
        ]

    def bar_choice(self, unit: Unit, target: str) -> Refusal | None:
        if target not in self.choices(unit):
            return Refusal("It repairs a destroyed tunnel hex that joins its own.", self.rule)
        return Refusal("Gas fills the wreck, so it cannot be repaired.", "5.I.3") if self.t.is_gassed(target) else None

    def carry_out(self, unit: Unit, target: str) -> None:
        t = self.t
        t.note(unit, "repaired")
        t.rework(target, collapsed=False)
        t.whisper(ARACHNID, f"{t.name(unit)} repairs {target}", self.rule, target)
        _may_be_overheard(t, [target])


class Dig(_EngineerOrder):
    name = "dig"
    label = "Dig"
    rule = "5.G.1"
    role = Role.EXTRA
    target = Pick.PLACE
    weight = 0.15

    def bar_unit(self, unit: Unit) -> Refusal | None:
        if self.t.did(unit, "repaired"):
            return Refusal("An Engineer cannot dig and repair in one turn.", "5.G.6")
        return Refusal("An Engineer digs once a turn.", self.rule) if self.t.did(unit, "dug") else None

    def choices(self, unit: Unit) -> Sequence[str]:
        return self.t.compass.spokes(unit.place, self.t.ruleset.hive.longest_dig)

    def bar_choice(self, unit: Unit, target: str) -> Refusal | None:
        t = self.t
        if target not in self.choices(unit):
            return Refusal(f"It digs in a straight line, at most {t.ruleset.hive.longest_dig} hexes.", "5.G.3")
        line = t.compass.row_between(unit.place, target)
        if any(place in t.data.burrows and t.data.burrows[place].collapsed for place in line):
            return Refusal("A destroyed hex must be repaired, not dug through.", "4.E.1")
        return bar_tunnel(t, line, unit.group)

    def preview(self, subject: str, target: str) -> Preview:
        return Preview(
            "Dig a tunnel", path=self.t.compass.row_between(self.t.pieces[subject].place, target), rule=self.rule
        )

    def carry_out(self, unit: Unit, target: str) -> None:
        t, line = self.t, self.t.compass.row_between(unit.place, target)
        t.note(unit, "dug")
        bore(t, line, unit.group)
        t.whisper(ARACHNID, f"{t.name(unit)} digs to {target}", self.rule, target)
        _may_be_overheard(t, line[1:])
