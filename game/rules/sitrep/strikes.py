"""What falls before the battles: Special Force duels and sabotage, missiles, and bombing raids."""

from collections.abc import Sequence

from game.engine import Action, Button, Command, Decision, Panel, Pick, Prompt, Refusal, Role, Row, Step, Verb, numbers
from game.rules.sitrep.antiaircraft import shot_down
from game.rules.sitrep.lookups import ATTACK, DEFENCE, STRIKE, damage_reading, to_hit
from game.rules.sitrep.orders import log_move
from game.rules.sitrep.state import Mission, Unit
from game.rules.sitrep.table import SitrepTable


def on_mission(t: SitrepTable, mission: Mission) -> list[Unit]:
    return [unit for unit in t.units_of(t.phase.seat) if unit.mission == mission]


def _damage(t: SitrepTable, structure: Unit, dice: int, purpose: str, rule: str) -> None:
    """Damage is rolled on six sides whatever the battles use."""
    kind = t.kind(structure)
    total = sum(t.roll_dice(dice, f"{purpose} {kind.title}", rule, seat=t.phase.seat, at=structure.at))
    damage = t.update(structure, damage=min(kind.most_damage, structure.damage + total)).damage
    state = "; out of action" * (damage >= kind.disabled_at)
    t.outcome(f"Damage is now {damage} of {kind.most_damage}{state}.", damage_reading(kind))


class Duel(Step[SitrepTable], frozen=True):
    """Every Special Force sent against one target, for one round."""

    target: str

    def run(self, t: SitrepTable) -> None:
        team = [unit for unit in on_mission(t, "strike") if unit.target == self.target]
        for unit in team:
            t.update(unit, mission="", target="", done=True)
        if not (target := t.pieces.get(self.target)):
            return
        zone, kind, seat, rule = target.place, t.kind(target), t.phase.seat, "special-force-target"
        if kind.domain == "structure":
            _damage(t, target, len(team), "Sabotage of", "sabotage")
            return
        purpose = f"{t.title(team[0])} strikes {kind.title}"
        strikers = map(t.kind, team)
        hits = sum(t.shoot(each.strike_attack, purpose, rule, seat, zone, to_hit(each, STRIKE)) for each in strikers)
        reply = f"{kind.title} fires back"
        if kind.defence and t.shoot(kind.defence, reply, rule, target.seat, zone, to_hit(kind, DEFENCE)):
            t.destroy(team.pop(), rule)
        for _ in range(hits):
            if target.id in t.pieces:
                t.hit(target, rule)
        if team and t.is_land(zone):
            t.push(Extraction(seat, zone, tuple(unit.id for unit in team)))


class Extraction(Decision[SitrepTable], frozen=True):
    zone: str
    team: tuple[str, ...]
    """The survivors that could still stay."""

    def prompt(self, t: SitrepTable) -> Prompt:
        text = f"Pull out of {t.name(self.zone)}, or stay and fight on as infantry?"
        enemies = t.tally(unit.type for unit in t.defenders(self.zone, self.seat))
        stay = _Stay(t, self)
        buttons = (Button(stay.title(count), Action(stay.name, "", count)) for count in stay.targets(""))
        rows = (Row((f"Still defending: {enemies or 'nobody'}",)), *(Row((button,)) for button in buttons))
        return Prompt(text, stay.rule, Panel(f"After the strike in {t.name(self.zone)}", rows), at=self.zone)

    def verbs(self, t: SitrepTable) -> Sequence[Verb[SitrepTable]]:
        def extract() -> None:
            t.finish()
            t.log("Special Forces pull out", "special-force-retreat", seat=self.seat, at=self.zone)

        leave = Command(t, self.seat, "extract", "Pull out", "special-force-retreat", extract, Role.DEFAULT)
        return [leave, _Stay(t, self)]


class _Stay(Verb[SitrepTable]):
    name = "stay"
    label = "Stay"
    rule = "special-force-retreat"
    target = Pick.NUMBER
    role = Role.FORM

    def __init__(self, t: SitrepTable, step: Extraction) -> None:
        super().__init__(t, step.seat)
        self.step = step

    def targets(self, subject: str) -> Sequence[str]:
        return numbers(1, len(self.step.team))

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        if target in self.targets(subject):
            return None
        return Refusal(f"From 1 to {len(self.step.team)} can stay.", self.rule)

    def title(self, option: str) -> str:
        return "Stay and fight" if len(self.step.team) == 1 else f"{option} stay"

    def do(self, subject: str, target: str) -> None:
        t, zone = self.t, self.step.zone
        t.finish()
        for name in self.step.team[: int(target)]:
            unit = t.pieces[name]
            log_move(t, unit, tuple(dict.fromkeys((unit.place, zone))), self.rule, "stays to fight in")
            t.update(unit, at=zone, aboard="")


class Missiles(Step[SitrepTable], frozen=True):
    def run(self, t: SitrepTable) -> None:
        rule = "cruise-missile"
        for missile in on_mission(t, "launch"):
            if not (target := t.target_of(missile)):
                t.destroy(missile, rule, "wasted on a wreck")
                continue
            zone = target.place
            log_move(t, missile, t.theatre.flight_path(missile.place, zone), rule, "flies to")
            if shot_down(t, t.update(missile, at=zone), target):
                continue
            t.remove(missile)
            kind, purpose = t.kind(missile), f"Missile against {t.title(target)}"
            if t.kind(target).domain == "structure":
                _damage(t, target, 1, "Missile hits", rule)
            elif t.shoot(kind.attack, purpose, rule, missile.seat, zone, to_hit(kind, ATTACK)):
                t.hit(target, rule)


class Raids(Step[SitrepTable], frozen=True):
    def run(self, t: SitrepTable) -> None:
        for bomber in on_mission(t, "raid"):
            if (target := t.target_of(bomber)) and not shot_down(t, bomber, target):
                _damage(t, target, 1, "Raid on", "bombing")
