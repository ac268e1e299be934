"""10.0 Special Forces."""

from collections.abc import Sequence
from fractions import Fraction

from game.engine import (
    FACES,
    Decision,
    Outcome,
    Pick,
    Preview,
    Prompt,
    QuietEnd,
    Refusal,
    Role,
    Verb,
    counted,
    listed,
    span,
)
from game.rules.cerberus.casualties import lose_special_forces
from game.rules.cerberus.engagement import open_hexes
from game.rules.cerberus.lookups import BURNT, DISRUPTION, RAID
from game.rules.cerberus.odds import special_forces_at
from game.rules.cerberus.secrecy import has_face_down, reveal
from game.rules.cerberus.sky import is_severe
from game.rules.cerberus.state import Unit
from game.rules.cerberus.table import DEPOTS, INSTALLATIONS, CerberusTable, enemy_of, ids, in_force

_STORM = Refusal("Special Forces cannot work in the worst of a storm.", "15.72")


def special_forces_segment(t: CerberusTable) -> None:
    seat = t.phase.seat
    t.data.raiders = 0
    for unit in list(t.pieces.values()):
        if unit.seat == seat and unit.objective:
            t.update(unit, objective="")
        elif unit.seat != seat and unit.disrupted:
            t.update(unit, disrupted=False)
            if t.on_map(unit):
                t.log(f"{t.name(unit)} is working again", "10.411", seat=unit.seat, at=unit.at)
    t.push(Missions(seat))


def usable(t: CerberusTable, seat: str) -> int:
    return in_force(t.ruleset.special_forces.usable_after_turn, t.turn, t.effects(seat).special_forces)


def _ready(t: CerberusTable, seat: str) -> list[Unit]:
    """With the Fleet, and not back from a mission in this Player Phase."""
    return [unit for unit in t.at(t.power(seat).fleet) if t.arms[unit.type] == "special-forces" and not unit.objective]


def _away(t: CerberusTable, seat: str) -> list[Unit]:
    return [unit for unit in t.pieces.values() if unit.mission and unit.seat == seat]


def _bar_sending(t: CerberusTable, seat: str, count: int) -> Refusal | None:
    most = usable(t, seat)
    if t.data.raiders + count > most:
        rule = "16.4" if most < t.effects(seat).special_forces else "13.71"
        return Refusal(f"You may use {counted(most, 'Special Forces unit')} this turn.", rule)
    return None


def recall_all(t: CerberusTable, seat: str) -> None:
    for unit in _away(t, seat):
        t.update(unit, at=t.power(seat).fleet, mission="")


class Missions(Decision[CerberusTable], frozen=True):
    def prompt(self, t: CerberusTable) -> Prompt:
        if (left := min(usable(t, self.seat) - t.data.raiders, len(_ready(t, self.seat)))) > 0:
            free = f"{counted(left, 'platoon')} free"
            return Prompt(f"Click an installation to disrupt it, or raid its supplies: {free}.", "10.4")
        return Prompt("Launch the missions.", "10.42")

    def verbs(self, t: CerberusTable) -> Sequence[Verb[CerberusTable]]:
        label = "Launch missions" if t.data.raiders else "Hold for combat"
        seat = self.seat
        return [_Disrupt(t, seat), _Raid(t, seat), _Recall(t, seat), _Launch(t, seat, label, "10.43")]


class _Mission(Verb[CerberusTable]):
    """The platoons are alike, so the next one in the Fleet goes."""

    target, role = Pick.PIECE, Role.EXTRA
    arms: tuple[str, ...]
    wrong_target: str

    def bar(self) -> Refusal | None:
        if not _ready(self.t, self.seat):
            return Refusal("No Special Forces unit is left with the Fleet.", "10.4")
        return _bar_sending(self.t, self.seat, 1)

    def targets(self, subject: str) -> Sequence[str]:
        t, foe = self.t, enemy_of(self.seat)
        if not has_face_down(t, foe):
            return t.roster(foe, self.arms)
        return [unit.alias if unit.face_down else unit.id for unit in t.units(foe) if self._may_be_target(unit)]

    def _may_be_target(self, unit: Unit) -> bool:
        return unit.face_down or self.t.arm(unit) in self.arms

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        unit = self.t.find(target)
        if not unit or unit.seat == self.seat or not self.t.on_map(unit) or not self._may_be_target(unit):
            return Refusal(self.wrong_target, self.rule)
        return _STORM if is_severe(self.t, unit.at) else None

    def caveat(self, target: str) -> tuple[str, ...]:
        return () if target in self.t.pieces else ("Wasted if the counter is no such installation",)

    def do(self, subject: str, target: str) -> None:
        t, unit = self.t, self.t.find(target)
        assert unit
        t.update(_ready(t, self.seat)[0], at=unit.at, mission=self.name, objective=target)
        t.data.raiders += 1


def _disruption(t: CerberusTable, count: int, die: int) -> tuple[bool, int]:
    """Whether the installation is disrupted, and how many attackers are lost."""
    row = t.ruleset.special_forces.disruption[die]
    code = row[min(count, len(row)) - 1]
    return "D" in code, int(code.strip("D-") or 0)


def _chance(label: str, faces: Sequence[bool]) -> Outcome:
    return Outcome(label, Fraction(sum(faces), len(faces)))


class _Disrupt(_Mission):
    name, label, rule = "disrupt", "Disrupt", "10.41"
    role, arms = Role.MAIN, INSTALLATIONS
    wrong_target = "Only an enemy Spaceport, Base or E-Field on the planet can be disrupted."

    def preview(self, subject: str, target: str) -> Preview:
        count = 1 + sum(unit.mission == "disrupt" and unit.objective == target for unit in _away(self.t, self.seat))
        results = [_disruption(self.t, count, die) for die in FACES]
        outcomes = (
            _chance("Disrupted", [disrupted for disrupted, _ in results]),
            _chance("Special Forces lost", [lost > 0 for _, lost in results]),
        )
        lines = ("For a turn, it grounds aircraft and shortens supply lines", *self.caveat(target))
        return Preview(f"Disrupt with {counted(count, 'platoon')}", lines, outcomes, rule="10.41")


class _Raid(_Mission):
    name, label, rule = "raid", "Raid supplies", "10.42"
    arms = DEPOTS
    wrong_target = "Only the stockpile of an enemy Base or Spaceport on the planet can be raided."

    def preview(self, subject: str, target: str) -> Preview:
        results = [self.t.ruleset.special_forces.supplies[die] for die in FACES]
        depot = self.t.pieces.get(target)  # None for a face-down counter, whose stock is a secret.
        burnt = [min(result.supplies, depot.stock) if depot else result.supplies for result in results]
        outcomes = [
            _chance(f"Destroys {counted(amount, 'factor')}", [each == amount for each in burnt])
            for amount in sorted(set(burnt) - {0}, reverse=True)
        ]
        outcomes.append(_chance("Special Forces lost", [result.lost for result in results]))
        lines = self.caveat(target)
        if any(unit.mission == "raid" and unit.objective == target for unit in _away(self.t, self.seat)):
            lines += ("Other raiders may leave less to destroy",)
        return Preview("Raid the stockpile", lines, tuple(outcomes), rule="10.421")


class _Recall(Verb[CerberusTable]):
    name, label, rule = "recall", "Recall", "10.42"
    subject, role = Pick.PIECE, Role.EXTRA
    weight, reversible = 0.1, True

    def subjects(self) -> Sequence[str]:
        return ids(_away(self.t, self.seat))

    def do(self, subject: str, target: str) -> None:
        self.t.update(self.t.pieces[subject], at=self.t.power(self.seat).fleet, mission="", objective="")
        self.t.data.raiders -= 1


class _Launch(QuietEnd[CerberusTable]):
    def do(self, subject: str, target: str) -> None:
        t = self.t
        t.finish()
        parties: dict[tuple[str, str], list[Unit]] = {}
        for raider in _away(t, self.seat):
            parties.setdefault((raider.mission, raider.objective), []).append(raider)
        for (mission, objective), party in parties.items():
            unit = t.find(objective)
            assert unit
            reveal(t, [unit])
            if t.arm(unit) not in (INSTALLATIONS if mission == "disrupt" else DEPOTS):
                t.log(f"Special Forces find only {t.name(unit)}", "10.4", seat=self.seat, at=unit.at)
            elif mission == "disrupt":
                _roll_disruption(t, party, unit)
            else:
                for raider in party:
                    _roll_raid(t, raider, t.pieces[unit.id])
        recall_all(t, self.seat)


def _roll_disruption(t: CerberusTable, party: list[Unit], unit: Unit) -> None:
    purpose = f"Special Forces ({len(party)}) strike at {t.name(unit)}"
    needs = listed((str(face) for face in FACES if _disruption(t, len(party), face)[0]), "or")
    die = t.roll(purpose, "10.41", needs=needs, seat=party[0].seat, at=unit.at)
    disrupted, lost = _disruption(t, len(party), die)
    column = counted(min(len(party), len(t.ruleset.special_forces.disruption[die])), "unit")
    t.outcome("It is disrupted." if disrupted else "It is not disrupted.", (DISRUPTION, str(die), column))
    if disrupted:
        t.update(unit, disrupted=True)
    for raider in party[:lost]:
        lose_special_forces(t, raider)


def _roll_raid(t: CerberusTable, raider: Unit, depot: Unit) -> None:
    die = t.roll(f"{t.name(raider)} raids {t.name(depot)}", "10.421", seat=raider.seat, at=depot.at)
    result = t.ruleset.special_forces.supplies[die]
    burnt = min(result.supplies, depot.stock)
    t.update(depot, stock=depot.stock - burnt)
    t.outcome(f"It destroys {counted(burnt, 'supply factor') if burnt else 'nothing'}.", (RAID, str(die), BURNT))
    if result.lost:
        lose_special_forces(t, raider)


def team_terms(t: CerberusTable) -> str:
    figures = t.ruleset.special_forces
    risk = f" Each is then lost on a roll of {span(figures.lost_on)}." if figures.lost_on else ""
    return f"{counted(figures.team, 'platoon')} for {counted(figures.shift, 'column')}.{risk}"


class CommitTeam(Verb[CerberusTable]):
    name, label, rule = "send-sf", "Send Special Forces", "10.432"
    target, role, weight = Pick.PLACE, Role.ASIDE, 3

    def bar(self) -> Refusal | None:
        team = self.t.ruleset.special_forces.team
        if self.t.data.combat.hexes:
            return Refusal("Special Forces are placed before the first attack is rolled.", "10.432")
        if len(_ready(self.t, self.seat)) < team:
            return Refusal(f"It takes {team} Special Forces units that had no mission this turn.", "10.43")
        return _bar_sending(self.t, self.seat, team)

    def targets(self, subject: str) -> Sequence[str]:
        return open_hexes(self.t, self.seat)

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        if target not in open_hexes(self.t, self.seat):
            return Refusal("Special Forces go only where your ground units can attack.", "10.431")
        if special_forces_at(self.t, target):
            return Refusal("One team is all that an attack can use.", "10.432")
        return _STORM if is_severe(self.t, target) else None

    def preview(self, subject: str, target: str) -> Preview:
        return Preview(f"Send Special Forces to {target}", (team_terms(self.t),), rule="10.434")

    def do(self, subject: str, target: str) -> None:
        t, team = self.t, self.t.ruleset.special_forces.team
        for unit in _ready(t, self.seat)[:team]:
            t.update(unit, at=target, mission="support", objective=target)
        t.data.raiders += team
        t.log(f"Special Forces stand by at {target}", "10.432", seat=self.seat, at=target)


def roll_for_team(t: CerberusTable, at: str) -> None:
    lost_on = t.ruleset.special_forces.lost_on
    for unit in special_forces_at(t, at):
        needs = span(FACES[-1], lost_on + 1)
        if t.roll(f"{t.name(unit)} pulls out", "10.434", needs=needs, seat=unit.seat, at=at) <= lost_on:
            lose_special_forces(t, unit)
        else:
            t.outcome("It returns to the Fleet.")
            t.update(unit, at=t.power(unit.seat).fleet, mission="")
