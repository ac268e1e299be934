"""Hunting for hidden Boomers."""

from collections.abc import Callable, Sequence

from game.engine import Outcome, Pick, Preview, Privacy, Prompt, Refusal, Role, Step
from game.rules.supremacy import officers
from game.rules.supremacy.asking import Asked
from game.rules.supremacy.battle import begin_battle
from game.rules.supremacy.blows import Blow, Initiative
from game.rules.supremacy.boomers import slip, surface
from game.rules.supremacy.counterattack import allow_counterattacks
from game.rules.supremacy.declaring import bar_attacker, bar_sets
from game.rules.supremacy.intelligence import boomer_name
from game.rules.supremacy.state import Battle, Unit
from game.rules.supremacy.strength import chance_of
from game.rules.supremacy.strike import strike
from game.rules.supremacy.table import World
from game.rules.supremacy.verbs import Done, Menu, Press, Verbs, ZoneOrder

RULE = "boomer-detection"


def _edge(t: World, seat: str, ships: Sequence[Unit]) -> int:
    return officers.leadership(t, officers.leading(t, seat, ships)) + t.level(seat, "navy")


def _hidden(t: World, sea: str, hunter: str) -> list[Unit]:
    return [unit for _, unit in sorted(t.pieces.items()) if unit.lurking == sea and unit.seat != hunter]


class Detect(ZoneOrder):
    name = "detect"
    label = "Hunt Boomers"
    rule = RULE
    role = Role.EXTRA
    weight = 0.5

    def __init__(self, t: World, seat: str, noted: Callable[[], object]) -> None:
        super().__init__(t, seat)
        self._noted = noted

    def bar(self) -> Refusal | None:
        hidden = any(unit.lurking and unit.seat != self.seat for unit in self.t.pieces.values())
        return None if hidden else self.no("No rival has a Boomer running silent.")

    def targets(self, subject: str) -> Sequence[str]:
        return sorted({unit.zone for unit in self.t.forces(self.seat) if unit.present and self.t.afloat(unit)})

    def bar_zone(self, subject: str, zone: str) -> Refusal | None:
        if self.t.is_land(zone) or not self.t.units(zone, self.seat):
            return self.no("You have no ship there.")
        if self.t.did(self.seat, f"hunted:{self.t.phase.step}:{zone}"):
            return self.no("You have searched that sea in this stage.")
        return None

    def preview(self, subject: str, target: str) -> Preview:
        t, dice = self.t, len(self.t.units(target, self.seat))
        needed = t.ruleset.boomers.detection[t.atlas.kinds[target]] - t.level(self.seat, "navy")
        outcome = Outcome("The sea is swept" + ", with no Admiral" * t.uses("officers"), chance_of(dice, needed))
        lines = (f"{dice} dice need {needed}.", "The quarry's Navy Tech counts against you.")
        return Preview(f"Search {t.place(target)}", lines, (outcome,), rule=RULE)

    def do(self, subject: str, target: str) -> None:
        t, ships = self.t, self.t.units(target, self.seat)
        self._noted()
        t.mark(self.seat, f"hunted:{t.phase.step}:{target}")
        needed = t.ruleset.boomers.detection[t.atlas.kinds[target]]
        purpose = f"{t.name(self.seat)} searches {t.place(target)}"
        total = sum(t.roll_dice(len(ships), purpose, RULE, needs=f"{needed} with Edge", seat=self.seat, at=target))
        total += _edge(t, self.seat, ships)
        found = [unit for unit in _hidden(t, target, self.seat) if total - t.level(unit.seat, "navy") >= needed]
        report = " ".join(f"A Boomer of {t.name(unit.seat)} is there." for unit in found) or "Nothing is found."
        t.outcome(report, ("detection", t.atlas.kinds[target].title(), "Needs"))
        for boomer in found:
            t.update(boomer, at=target)
        t.push(*(Hunting(self.seat, target, side) for side in dict.fromkeys(unit.seat for unit in found)))


class Hunting(Initiative, frozen=True):
    sea: str
    quarry: str

    def prompt(self, t: World) -> Prompt:
        return Prompt(f"Attack the Boomers of {t.name(self.quarry)} in {t.place(self.sea)}?", RULE, at=self.sea)

    def used(self, t: World, blow: Blow) -> None:
        t.finish()
        allow_counterattacks(t, self.seat, [self.quarry, *blow.victims(t)])
        t.push(blow)

    def verbs(self, t: World) -> Verbs:
        ships = tuple(unit.id for unit in t.units(self.sea, self.seat) if not bar_attacker(t, unit))
        barred = bar_sets(t, self.seat) if ships else Refusal("No ship there can still attack.", "attack-order")

        def engage() -> None:
            t.finish()
            t.commit()
            t.data.spent += ships
            allow_counterattacks(t, self.seat, [self.quarry])
            prey = [unit for unit in _hidden(t, self.sea, self.seat) if unit.seat == self.quarry]
            t.push(
                *(Evading(self.quarry, unit.id, self.seat) for unit in prey),
                Engagement(self.seat, self.quarry, self.sea, ships),
            )

        return [
            Press(t, self.seat, "engage", "Attack with ships", RULE, engage, barred=barred),
            strike(t, self.seat, only=self.sea),
            Done(t, self.seat, "Let them go", RULE),
        ]


class Evading(Asked, frozen=True):
    boomer: str
    hunter: str

    privacy = Privacy.PRIVATE

    def prompt(self, t: World) -> Prompt:
        text = f"{boomer_name(self.boomer)} is under attack. Click a sea to try to escape to."
        return Prompt(text, RULE, at=t.pieces[self.boomer].lurking)

    def verbs(self, t: World) -> Verbs:
        boomer = t.pieces[self.boomer]
        sea, near = boomer.lurking, t.atlas.open_borders[boomer.lurking]

        def evade(refuge: str) -> None:
            t.finish()
            purpose = f"{t.name(self.hunter)} closes in as a Boomer runs"
            hunter, prey = t.roll_dice(2, purpose, RULE, seat=self.seat, at=sea)
            escapes = prey + _edge(t, self.seat, [boomer]) > hunter + _edge(t, self.hunter, t.units(sea, self.hunter))
            t.outcome("It escapes." if escapes else "It is cornered.")
            if escapes:
                slip(t, boomer, (sea, refuge))

        return [
            Menu(t, self.seat, "evade", "Escape", RULE, lambda: near, evade, kind=Pick.PLACE, role=Role.MAIN),
            Done(t, self.seat, "Stand and fight", RULE),
        ]


class Engagement(Step[World], frozen=True):
    hunter: str
    quarry: str
    sea: str
    ships: tuple[str, ...]

    def run(self, t: World) -> None:
        if cornered := [unit for unit in _hidden(t, self.sea, self.hunter) if unit.seat == self.quarry]:
            for boomer in cornered:
                surface(t, boomer)
            begin_battle(t, Battle(self.hunter, self.quarry, self.sea, self.ships, "boomer"))
