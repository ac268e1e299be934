"""7.0 Combat: putting attacks together."""

from collections.abc import Sequence
from functools import cached_property

from game.engine import Decision, End, Pick, Preview, Prompt, Refusal, Role, Verb, listed, numbers, without
from game.rules.cerberus import fire_support, odds
from game.rules.cerberus.attack_form import attack_form
from game.rules.cerberus.engagement import Attack, able_to_attack, bar_attacker, bar_hex, bar_range, open_hexes
from game.rules.cerberus.losses import resolve
from game.rules.cerberus.special_forces import CommitTeam, recall_all
from game.rules.cerberus.state import CombatRecord
from game.rules.cerberus.suppression import Suppress
from game.rules.cerberus.table import CerberusTable, enemy_of, ids


def combat_segment(t: CerberusTable) -> None:
    t.data.combat = CombatRecord()
    t.push(Combat(t.phase.seat))


class Combat(Decision[CerberusTable], frozen=True):
    attack: Attack | None = None

    def prompt(self, t: CerberusTable) -> Prompt:
        if not (attack := self.attack):
            if open_hexes(t, self.seat):
                return Prompt("Click a lit hex to attack it with all in reach, or pick the attackers first.", "7.2")
            return Prompt("No attack is left to make.", "7.3")
        text = "Add or drop attackers and fire support, then roll."
        return Prompt(text, "7.6", attack_form(t, self.seat, attack), _preview(t, self.seat, attack), attack.at)

    def verbs(self, t: CerberusTable) -> Sequence[Verb[CerberusTable]]:
        seat, attack = self.seat, self.attack
        always = [_Join(t, seat), CommitTeam(t, seat), Suppress(t, seat, attack)]
        if not attack:
            return [_Engage(t, seat), *always, _EndCombat(t, seat, "End combat", "7.1")]
        return [*always, *(kind(t, seat, attack) for kind in (_Withdraw, _Support, _BestSupport, _CallOff, _Roll))]


def _preview(t: CerberusTable, seat: str, attack: Attack) -> Preview:
    figures, notes = attack.odds(t, seat), []
    best = attack.supported(t, seat, attack.best_support(t, seat)).odds(t, seat).column
    if best is not None and best != figures.column:
        notes.append(f"Fire support can make it {t.ruleset.combat.columns[best]}")
    for unit in t.stack(attack.at, enemy_of(seat)):
        if not unit.face_down and (losses := t.kind(unit).losses) > 1:
            notes.append(f"{t.name(unit)} counts as {losses} units")
    return odds.describe(t, attack.at, figures, *notes)


class _Engage(Verb[CerberusTable]):
    name, label, rule = "engage", "Attack with all", "7.6"
    target = Pick.PLACE
    weight, reversible = 3, True

    def targets(self, subject: str) -> Sequence[str]:
        return open_hexes(self.t, self.seat)

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        if target in open_hexes(self.t, self.seat):
            return None
        return bar_hex(self.t, self.seat, target) or Refusal("None of your units can attack that hex.", "7.2")

    def _attack(self, at: str) -> Attack:
        return Attack(at, tuple(ids(able_to_attack(self.t, self.seat, at))))

    def preview(self, subject: str, target: str) -> Preview:
        return _preview(self.t, self.seat, self._attack(target))

    def do(self, subject: str, target: str) -> None:
        self.t.amend(attack=self._attack(target))


class _Join(Verb[CerberusTable]):
    name, label, rule = "attack", "Attack", "7.2"
    subject, target = Pick.PIECE, Pick.PLACE
    reversible, together = True, True

    def subjects(self) -> Sequence[str]:
        t = self.t
        return list(
            dict.fromkeys(unit.id for at in open_hexes(t, self.seat) for unit in able_to_attack(t, self.seat, at))
        )

    def bar_subject(self, subject: str) -> Refusal | None:
        t, attack = self.t, self.t.pending.attack
        if attack and subject in attack.attackers:
            return Refusal("It is part of this attack already.", "7.3")
        if refusal := bar_attacker(t, t.pieces[subject]):
            return refusal
        if all(bar_range(t, t.pieces[subject], at) for at in self.targets(subject)):
            return Refusal("It has no enemy in reach that can still be attacked.", "7.2")
        return None

    def targets(self, subject: str) -> Sequence[str]:
        at = self.t.pieces[subject].place
        return [near for near in (at, *self.t.board.neighbors[at]) if near in open_hexes(self.t, self.seat)]

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        t, attack = self.t, self.t.pending.attack
        if attack and target != attack.at:
            return Refusal(f"Roll or call off the attack on {attack.at} first.", "7.6")
        return bar_hex(t, self.seat, target) or bar_range(t, t.pieces[subject], target)

    def _attack(self, subjects: Sequence[str], at: str) -> Attack:
        attack = self.t.pending.attack or Attack(at, ())
        return Attack(at, (*attack.attackers, *subjects), attack.support)

    def preview(self, subject: str, target: str) -> Preview:
        return self.preview_together([subject], target)

    def preview_together(self, subjects: Sequence[str], target: str) -> Preview:
        return _preview(self.t, self.seat, self._attack(subjects, target))

    def do(self, subject: str, target: str) -> None:
        self.t.amend(attack=self._attack([subject], target))


class _Draft(Verb[CerberusTable]):
    """Changes or settles the attack being built."""

    reversible = True

    def __init__(self, t: CerberusTable, seat: str, attack: Attack) -> None:
        super().__init__(t, seat)
        self.attack = attack

    def call_for(self, support: dict[str, int]) -> None:
        if any(points and source in self.t.pieces for source, points in support.items()):
            fire_support.scramble(self.t, self.seat, self.attack.at)
        self.t.amend(attack=self.attack.supported(self.t, self.seat, support))


class _Withdraw(_Draft):
    name, label, rule = "withdraw", "Hold back", "7.5"
    subject, weight = Pick.PIECE, 0.2

    def subjects(self) -> Sequence[str]:
        return self.attack.attackers

    def bar_subject(self, subject: str) -> Refusal | None:
        return None if subject in self.attack.attackers else Refusal("It is not part of this attack.", "7.5")

    def do(self, subject: str, target: str) -> None:
        rest = Attack(self.attack.at, without(self.attack.attackers, subject))
        self.t.amend(attack=rest.supported(self.t, self.seat, dict(self.attack.support)) if rest.attackers else None)


class _Support(_Draft):
    name, label, rule = "support", "Fire support", "8.1"
    subject, target, role = Pick.OPTION, Pick.NUMBER, Role.FORM

    def subjects(self) -> Sequence[str]:
        return fire_support.sources(self.t, self.seat)

    def bar_subject(self, subject: str) -> Refusal | None:
        return fire_support.bar_source(self.t, self.seat, subject, self.attack.at)

    def targets(self, subject: str) -> Sequence[str]:
        return numbers(0, fire_support.points_left(self.t, self.seat, subject))

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        ground = odds.strength(self.t, self.attack.attackers)
        if sum((dict(self.attack.support) | {subject: int(target)}).values()) > ground:
            return Refusal(f"Fire support may not exceed the {ground} attack factors on the ground.", "8.1")
        return None

    def do(self, subject: str, target: str) -> None:
        self.call_for(dict(self.attack.support) | {subject: int(target)})


class _BestSupport(_Draft):
    name, label, rule = "best-support", "Best support", "8.1"
    role = Role.FORM

    @cached_property
    def _best(self) -> dict[str, int]:
        return self.attack.best_support(self.t, self.seat)

    def bar(self) -> Refusal | None:
        if self._best in ({}, dict(self.attack.support)):
            return Refusal("More fire support would not reach a better column.", "8.1")
        return None

    def do(self, subject: str, target: str) -> None:
        self.call_for(self._best)


class _CallOff(_Draft):
    name, label, rule = "call-off", "Call off", "7.1"
    role, weight, reversible = Role.EXTRA, 0.2, False

    def do(self, subject: str, target: str) -> None:
        self.t.amend(attack=None)


class _Roll(_Draft):
    name, label, rule = "roll", "Roll", "7.6"
    role, weight, reversible = Role.DEFAULT, 2, False

    def bar(self) -> Refusal | None:
        if self.attack.odds(self.t, self.seat).column is None:
            return Refusal(f"Odds below {self.t.ruleset.combat.columns[0]} are not allowed.", "7.61")
        return None

    def do(self, subject: str, target: str) -> None:
        self.t.amend(attack=None)
        resolve(self.t, self.seat, self.attack)


class _EndCombat(End[CerberusTable]):
    def warning(self, subject: str, target: str) -> str | None:
        hexes = open_hexes(self.t, self.seat)
        return f"You can still attack {listed(hexes)}. End combat?" if hexes else None

    def do(self, subject: str, target: str) -> None:
        recall_all(self.t, self.seat)
        self.t.data.combat = CombatRecord()
        self.t.finish()
