"""Orders against one enemy piece, given in the Combat Move: strikes, raids and missiles. Also hunting submarines."""

from collections.abc import Sequence

from game.engine import Outcome, Pick, Preview, Refusal, span
from game.engine.wording import percent
from game.rules.sitrep import aircraft
from game.rules.sitrep.antiaircraft import chance_to_reach
from game.rules.sitrep.orders import Order, moves_left
from game.rules.sitrep.schema import UnitType
from game.rules.sitrep.state import Unit
from game.rules.sitrep.table import SitrepTable


def launcher_for(t: SitrepTable, missile: Unit) -> Unit | None:
    """The one that carries it; or else a silo, or an empty launcher that began the turn beside it."""
    if missile.aboard:
        choices = [t.pieces[missile.aboard]]
    else:
        zone = missile.place
        vehicles = [each for each in t.at(zone) if t.kind(each).domain == "land" and not (each.route or each.carried)]
        choices = [*t.facilities(zone, missile.seat), *(each for each in vehicles if not t.riders(each))]
    ready = (each for each in choices if t.kind(each).launches and not (each.used or each.aboard))
    return next((each for each in ready if each.seat == missile.seat), None)


class _Mission(Order):
    target = Pick.PIECE

    def zones(self, unit: Unit) -> Sequence[str]:
        raise NotImplementedError

    def bar_mission(self, unit: Unit, enemy: Unit) -> Refusal | None:
        raise NotImplementedError

    def targets(self, subject: str) -> Sequence[str]:
        t, team = self.t, self.t.teams[self.seat]
        return [each.id for zone in self.zones(t.pieces[subject]) for each in t.at(zone) if t.teams[each.seat] != team]

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        enemy = self.t.pieces[target]
        kind = self.t.kind(enemy)
        if self.t.friends(self.seat, enemy.seat) or enemy.at is None:
            return Refusal("Choose an enemy piece on the map.", self.rule)
        if kind.domain == "land" and kind.air_defence:
            return Refusal("Antiaircraft guns are captured, never destroyed.", "antiaircraft-capture")
        if kind.domain == "mine" or enemy.aboard:
            return Refusal("Mines and cargo cannot be singled out.", self.rule)
        if kind.domain == "structure" and enemy.damage >= kind.most_damage:
            return Refusal(f"The {kind.title} can take no more damage.", "facilities")
        return self.bar_mission(self.t.pieces[subject], enemy)

    def announce(self, unit: Unit, enemy: Unit, rule: str) -> None:
        text = f"{self.t.title(unit)} targets {self.t.title(enemy)} in {self.t.name(enemy.place)}"
        self.t.log(text, rule, seat=self.seat, piece=unit.id, at=enemy.at)

    def air_preview(self, title: str, unit: Unit, enemy: Unit, value: int) -> Preview:
        t, lines = self.t, []
        downed = 1 - chance_to_reach(t, enemy)
        if t.kind(enemy).domain == "structure":
            outcomes = [Outcome("1–6 damage", 1 - downed)]
        else:
            effect = "only damages" if t.troop(enemy).sturdy else "destroys"
            lines.append(f"Hits on {span(t.firepower.scaled(value))}; a hit {effect} it")
            outcomes = [Outcome("Hit", (1 - downed) * t.firepower.chance(value))]
            outcomes.append(Outcome("Missed", (1 - downed) * (1 - t.firepower.chance(value))))
        outcomes += [Outcome("Shot down", downed)] * bool(downed)
        path = t.theatre.flight_path(unit.place, enemy.place)
        if enemy.type not in t.traits.structures and any(each.target == enemy.id for each in t.units_of(self.seat)):
            lines.append("Counted as if nothing else destroys it first")
        return Preview(f"{title} the {t.title(enemy)}", tuple(lines), tuple(outcomes), path=path, rule=self.rule)


class Strike(_Mission):
    name = "strike"
    label = "Strike"
    rule = "special-force-target"
    weight = 3

    @staticmethod
    def suits(kind: UnitType) -> bool:
        return kind.strike_attack > 0

    def bar_unit(self, unit: Unit) -> Refusal | None:
        lift = self.t.pieces.get(unit.aboard)
        if not (lift and (self.t.kind(lift).submerges or self.t.kind(lift).domain == "air")):
            return Refusal("A Special Force strikes from a Helicopter or Submarine: board one first.", "special-force")
        return None

    def zones(self, unit: Unit) -> Sequence[str]:
        t, lift = self.t, self.t.pieces[unit.aboard]
        if t.kind(lift).submerges:
            return (lift.place, *t.lands_by(lift.place))
        return t.board.within(lift.place, moves_left(t, lift))

    def bar_mission(self, unit: Unit, enemy: Unit) -> Refusal | None:
        t, lift = self.t, self.t.pieces[unit.aboard]
        if t.is_sea(enemy.at) and t.kind(enemy).domain != "sea":
            return Refusal("At sea the target must be a ship.", self.rule)
        if not t.kind(lift).submerges:
            return aircraft.bar_sortie(t, lift, enemy.place, moves_left(t, lift))
        if enemy.at not in self.zones(unit):
            return Refusal("The target must be in the Submarine's sea zone or on its coasts.", self.rule)
        return None

    def preview(self, subject: str, target: str) -> Preview:
        return self.preview_together((subject,), target)

    def preview_together(self, subjects: Sequence[str], target: str) -> Preview:
        t, unit, enemy = self.t, self.t.pieces[subjects[0]], self.t.pieces[target]
        team = sum(each.mission == "strike" and each.target == target for each in t.units_of(self.seat))
        team += sum(not (self.bar_subject(each) or self.bar_target(each, target)) for each in subjects)
        path, lines = t.theatre.flight_path(unit.place, enemy.place), (f"Special Forces on it: {team}",)
        if t.kind(enemy).domain == "structure":
            lines = (f"{team}–{6 * team} damage, and no return fire",)
            return Preview(f"Sabotage the {t.title(enemy)}", lines, path=path, rule="sabotage")
        hit = t.firepower.chance(t.kind(unit).strike_attack)
        survives = (1 - hit) ** team + t.troop(enemy).sturdy * team * hit * (1 - hit) ** (team - 1)
        outcomes = (Outcome("Target destroyed", 1 - survives), Outcome("Target survives", survives))
        risk = f"It fires back once: {percent(t.firepower.chance(t.kind(enemy).defence))} to kill a Special Force"
        return Preview(f"Strike the {t.title(enemy)}", (*lines, risk), outcomes, path=path, rule=self.rule)

    def do(self, subject: str, target: str) -> None:
        t, unit, enemy = self.t, self.t.pieces[subject], self.t.pieces[target]
        lift = t.pieces[unit.aboard]
        if t.kind(lift).submerges:
            t.update(lift, mission="lift", done=True)
        else:
            aircraft.fly(t, lift, enemy.place, "lift")
        t.update(unit, mission="strike", target=target)
        self.announce(unit, enemy, "sabotage" if t.kind(enemy).domain == "structure" else self.rule)


class Raid(_Mission):
    name = "raid"
    label = "Bomb"
    rule = "bombing"
    weight = 0.15

    @staticmethod
    def suits(kind: UnitType) -> bool:
        return kind.raids

    def bar_unit(self, unit: Unit) -> Refusal | None:
        return Refusal("A Bomber with a Paratrooper aboard does not bomb.", self.rule) if self.t.riders(unit) else None

    def zones(self, unit: Unit) -> Sequence[str]:
        return self.t.board.within(unit.place, moves_left(self.t, unit))

    def targets(self, subject: str) -> Sequence[str]:
        t, structures = self.t, self.t.traits.structures
        works = [each for zone in self.zones(t.pieces[subject]) for each in t.at(zone) if each.type in structures]
        return [each.id for each in works if not t.friends(self.seat, each.seat)]

    def bar_mission(self, unit: Unit, enemy: Unit) -> Refusal | None:
        if self.t.kind(enemy).domain != "structure":
            return Refusal("A raid is against a structure. To fight units, move the Bomber to their zone.", self.rule)
        return aircraft.bar_sortie(self.t, unit, enemy.place, moves_left(self.t, unit))

    def preview(self, subject: str, target: str) -> Preview:
        return self.air_preview("Bomb", self.t.pieces[subject], self.t.pieces[target], 0)

    def do(self, subject: str, target: str) -> None:
        unit, enemy = self.t.pieces[subject], self.t.pieces[target]
        aircraft.fly(self.t, unit, enemy.place, "raid", target)
        self.announce(unit, enemy, self.rule)


class Launch(_Mission):
    name = "launch"
    label = "Launch"
    rule = "cruise-missile"
    weight = 0.4

    @staticmethod
    def suits(kind: UnitType) -> bool:
        return kind.missile_range > 0

    def bar_unit(self, unit: Unit) -> Refusal | None:
        if not launcher_for(self.t, unit):
            return Refusal("It needs a rocket launcher or working silo that has not fired this turn.", self.rule)
        return None

    def zones(self, unit: Unit) -> Sequence[str]:
        return self.t.board.within(unit.place, self.t.kind(unit).missile_range)

    def bar_mission(self, unit: Unit, enemy: Unit) -> Refusal | None:
        farthest = self.t.kind(unit).missile_range
        if self.t.board.distances(unit.place).get(enemy.place, farthest + 1) > farthest:
            return Refusal(f"A missile flies at most {farthest} zones.", self.rule)
        return None

    def preview(self, subject: str, target: str) -> Preview:
        missile = self.t.pieces[subject]
        return self.air_preview("Fire at", missile, self.t.pieces[target], self.t.kind(missile).attack)

    def do(self, subject: str, target: str) -> None:
        t, missile = self.t, self.t.pieces[subject]
        if launcher := launcher_for(t, missile):
            t.update(launcher, used=True)
        t.update(missile, aboard="", mission="launch", target=target)
        self.announce(missile, t.pieces[target], self.rule)


class Hunt(Order):
    """Submarines do not make a sea hostile, so ships already beside them fight only if told to."""

    name = "hunt"
    label = "Attack here"
    rule = "submarines"

    @staticmethod
    def suits(kind: UnitType) -> bool:
        return kind.domain == "sea" and kind.attack > 0

    def bar_unit(self, unit: Unit) -> Refusal | None:
        if unit.route or not self.t.defenders(unit.place, self.seat):
            return Refusal("This is for a ship that began its turn in a zone with the enemy.", self.rule)
        return None

    def do(self, subject: str, target: str) -> None:
        ship = self.t.update(self.t.pieces[subject], mission="hunt", done=True)
        self.t.log(f"{self.t.title(ship)} will attack", self.rule, seat=self.seat, piece=subject, at=ship.at)
