"""Section 10: the two fire phases, with attacks on oil (18.5) and poisoned air (24)."""

from collections.abc import Sequence

from game.engine import End, Pick, Preview, Prompt, Refusal, Verb, counted
from game.rules.air_eaters import readings, research
from game.rules.air_eaters.aiming import Shot, aim, fires_as
from game.rules.air_eaters.earth import ABOARD, ORBIT
from game.rules.air_eaters.landing_spaceships import EscortsBreakUp
from game.rules.air_eaters.nuclear_attacks import Nuke
from game.rules.air_eaters.orders import Orders, UnitOrder, odds
from game.rules.air_eaters.schema import ALIENS, ARMY, CRAWLER, ESCORT, LANDER, MOTHERSHIP, TERRANS
from game.rules.air_eaters.table import Attack, Invasion, Unit

INDUSTRY, OIL = "industry", "oil"


def aliens_fire(t: Invasion) -> None:
    t.push(AliensFire(ALIENS), EscortsBreakUp())


def terrans_fire(t: Invasion) -> None:
    t.push(TerransFire(TERRANS))


def _armed_types(t: Invasion) -> dict[str, frozenset[str]]:
    firers = {ESCORT, *(firer for table in t.ruleset.combat.values() for firer in table)}
    return {seat: frozenset(kind for kind in firers if t.ruleset.units[kind].side == seat) for seat in t.ruleset.sides}


def _enemy_types(t: Invasion) -> dict[str, frozenset[str]]:
    units = t.ruleset.units.items()
    return {seat: frozenset(kind for kind, unit in units if unit.side != seat) for seat in t.ruleset.sides}


class AliensFire(Orders, frozen=True):
    def verbs(self, t: Invasion) -> Sequence[Verb[Invasion]]:
        return [Fire(t, self), Devastate(t, self), EndFiring(t, ALIENS, "End firing", "10.1")]

    def prompt(self, t: Invasion) -> Prompt:
        ready = counted(len({*Fire(t, self).able(), *Devastate(t, self).able()}), "unit")
        return Prompt(f"Click a unit, then an enemy in its hex or a Devastate button. {ready} can still fire.", "10.1")


class TerransFire(Orders, frozen=True):
    def verbs(self, t: Invasion) -> Sequence[Verb[Invasion]]:
        nuclear = [Nuke(t, TERRANS)] if t.options["nuclear-attacks"] else []
        return [Fire(t, self), *nuclear, EndFiring(t, TERRANS, "End firing", "10.1")]

    def prompt(self, t: Invasion) -> Prompt:
        if ready := len(Fire(t, self).able()):
            return Prompt(f"Click a unit, then its target. {counted(ready, 'unit')} can still fire.", "10.1")
        return Prompt("No unit can fire. Make a nuclear attack, or end firing.", "20.1")


class EndFiring(End[Invasion]):
    weight = 0.05


class _Attack(UnitOrder):
    def able(self) -> list[str]:
        """The units with something to attack."""
        ready = [name for name in self.subjects() if not self.bar_subject(name)]
        return [name for name in ready if not all(self.bar_target(name, target) for target in self.targets(name))]

    def bar_spent(self, unit: Unit) -> Refusal | None:
        if unit.id in self.acted:
            return Refusal(f"That {self.t.kind(unit).title} has already fired this turn.", "10.3")
        return None


class Fire(_Attack):
    name = "fire"
    label = "Fire"
    rule = "10.1"
    target = Pick.PIECE

    def ready(self) -> list[str]:
        t, seat = self.t, self.seat
        pieces, acted = t.pieces, self.acted
        near = {pieces[name].at for name in t.roster(t.fixed(_enemy_types)[seat])}
        if seat == TERRANS and t.options["air-forces"]:
            for name in t.roster((LANDER,)):
                near.update(t.board.neighbors[pieces[name].at])
        return [name for name in t.roster(t.fixed(_armed_types)[seat]) if pieces[name].at in near and name not in acted]

    def bar_subject(self, subject: str) -> Refusal | None:
        t, unit = self.t, self.t.pieces[subject]
        if refusal := self.bar_spent(unit) or (self._bar_army(unit) if unit.type == ARMY else None):
            return refusal
        if unit.type not in t.fixed(_armed_types)[unit.seat]:
            return Refusal(f"A {t.name(unit)} has no weapons.", "10.1")
        if unit.type in t.types_that("launch") and unit.at != ORBIT:
            return Refusal("Spacecraft fire only in orbit.", "23.5")
        return None if self.targets(subject) else Refusal("No enemy unit is within its reach.", "10.1")

    def _bar_army(self, army: Unit) -> Refusal | None:
        t = self.t
        if t.air_is_poisoned:
            return Refusal("The air is too poisoned for Armies to fight.", "24.0")
        most = t.ruleset.armies.firing_per_hex
        if sum(other.type == ARMY and other.id in self.acted for other in t.at(army.at)) >= most:
            return Refusal(f"Only {counted(most, 'Army', 'Armies')} in one hex may fire in a turn.", "10.5")
        return None

    def targets(self, subject: str) -> Sequence[str]:
        t, unit = self.t, self.t.pieces[subject]
        targets = [other.id for other in t.at(unit.at) if other.seat != self.seat]
        if unit.type == ARMY and t.options["air-forces"]:
            targets += [lander.id for lander in t.units(LANDER) if lander.at in t.board.neighbors[unit.at]]
        return targets

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        shot = aim(self.t, self.t.pieces[subject], self.t.pieces[target])
        return shot if isinstance(shot, Refusal) else None

    def _line_up(self, subject: str, target: str) -> tuple[Unit, Unit, Shot, str]:
        t = self.t
        firer, victim = t.pieces[subject], t.pieces[target]
        shot = aim(t, firer, victim)
        assert isinstance(shot, Shot)
        plural = t.kind(firer).title.endswith("s")
        return firer, victim, shot, f"{t.name(firer)} {'fire' if plural else 'fires'} at {t.name(victim)}"

    def preview(self, subject: str, target: str) -> Preview:
        firer, victim, shot, title = self._line_up(subject, target)
        table = shot.special or f"{shot.environment} combat"
        opened = research.openings(self.t, Attack(shot.environment, firer.type, victim.type, False))
        return odds(title, [table.capitalize(), *opened], shot.highest, "destroyed", shot.rule)

    def do(self, subject: str, target: str) -> None:
        t = self.t
        firer, victim, shot, title = self._line_up(subject, target)
        hit = t.succeeds(title, shot.rule, shot.highest, self.seat, victim.at, shot.special)
        charted = readings.combat(t, shot.environment, fires_as(firer), victim.type)
        t.outcome(t.hit_or_miss(hit, victim.at), charted if victim.at == firer.at else readings.AIR_STRIKE)
        research.record(t, Attack(shot.environment, firer.type, victim.type, hit))
        if hit:
            for passenger in t.at(ABOARD) if victim.type == MOTHERSHIP else ():
                research.record(t, Attack(shot.environment, firer.type, passenger.type, True, aboard=True))
            t.destroy(victim, shot.rule)
        self.spend(subject)


class Devastate(_Attack):
    name = "devastate"
    label = "Devastate"
    rule = "10.4"
    target = Pick.OPTION

    def ready(self) -> list[str]:
        t, earth = self.t, self.t.earth
        units = map(t.pieces.__getitem__, t.roster((CRAWLER, ESCORT)))
        return [
            unit.id
            for unit in units
            if (unit.at in earth.industry or unit.at in earth.oil) and unit.id not in self.acted
        ]

    def bar_subject(self, subject: str) -> Refusal | None:
        t, unit = self.t, self.t.pieces[subject]
        if fires_as(unit) != CRAWLER:
            return Refusal("Only Crawlers attack industry.", "10.4")
        if not (t.industry_in(unit.at) or t.oil_in(unit.at)):
            return Refusal("There is nothing here to devastate.", "10.4")
        return self.bar_spent(unit)

    def targets(self, subject: str) -> Sequence[str]:
        return (INDUSTRY, OIL) if self.t.options["oil"] else (INDUSTRY,)

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        t, place = self.t, self.t.pieces[subject].at
        if t.industry_in(place) if target == INDUSTRY else t.oil_in(place):
            return None
        return Refusal(f"This hex has no {target} to devastate.", self._terms(target)[1])

    def _terms(self, target: str) -> tuple[int, str]:
        chart = self.t.ruleset.devastation
        return (chart.industry, "10.4") if target == INDUSTRY else (chart.oil, "18.5")

    def preview(self, subject: str, target: str) -> Preview:
        t, unit = self.t, self.t.pieces[subject]
        highest, rule = self._terms(target)
        lines = [f"A hit devastates one unit of {target}."]
        if target == INDUSTRY:
            lines += research.openings(t, Attack("land", unit.type, INDUSTRY, False))
        return odds(f"{t.name(unit)} attacks {target}", lines, highest, "devastated", rule)

    def do(self, subject: str, target: str) -> None:
        t, unit = self.t, self.t.pieces[subject]
        highest, rule = self._terms(target)
        hit = t.succeeds(f"{t.name(unit)} attacks {target}", rule, highest, ALIENS, unit.at)
        t.outcome(t.hit_or_miss(hit, unit.at), readings.devastation(target))
        if hit:
            t.devastate(t.data.lost_industry if target == INDUSTRY else t.data.lost_oil, unit.at)
        if target == INDUSTRY:
            research.record(t, Attack("land", unit.type, INDUSTRY, hit))
        self.spend(subject)
