"""The roll for an attack, its losses (7.7) and the advance after it (7.9)."""

from collections.abc import Sequence
from typing import ClassVar

from game.engine import (
    Decision,
    Panel,
    Pick,
    Pieces,
    Privacy,
    Prompt,
    QuietEnd,
    Refusal,
    Role,
    Row,
    Step,
    Verb,
    counted,
)
from game.rules.cerberus import fire_support, odds
from game.rules.cerberus.casualties import eliminate
from game.rules.cerberus.engagement import Attack
from game.rules.cerberus.lookups import COMBAT
from game.rules.cerberus.mobility import bar_leaving
from game.rules.cerberus.secrecy import reveal, scout
from game.rules.cerberus.special_forces import roll_for_team
from game.rules.cerberus.stacking import bar_joining
from game.rules.cerberus.state import Unit
from game.rules.cerberus.table import CerberusTable, enemy_of, ids
from game.rules.cerberus.victory import check_garrisons


def resolve(t: CerberusTable, seat: str, attack: Attack) -> None:
    at, figures, defenders = attack.at, attack.odds(t, seat), t.stack(attack.at, enemy_of(seat))
    assert figures.column is not None
    reveal(t, [*defenders, *(t.pieces[name] for name in attack.attackers)])
    for source, points in attack.support:
        fire_support.spend(t, seat, source, points)
    t.data.combat.attackers += attack.attackers
    t.data.combat.hexes.append(at)
    column = t.ruleset.combat.columns[figures.column]
    die = t.roll(f"Attack on {at} at {column}", "7.61", seat=seat, at=at)
    mine, theirs = odds.losses_on(t, figures, die)
    t.outcome(". ".join((*odds.reckoning(figures), odds.result_text((mine, theirs)))) + ".", (COMBAT, str(die), column))
    t.push(
        TakeLosses(seat, attack.attackers, mine),
        TakeLosses(enemy_of(seat), tuple(ids(defenders)), theirs),
        AfterCombat(seat, at, attack.attackers),
    )


def _choices(t: CerberusTable, among: Sequence[str], owed: int) -> list[Unit]:
    """A Spaceport is worth two losses, so a single one reaches it only when it stands alone."""
    alive = [t.pieces[name] for name in among if not t.pieces[name].destroyed]
    return [unit for unit in alive if t.kind(unit).losses <= owed] or alive


def _lose(t: CerberusTable, unit: Unit, among: tuple[str, ...], owed: int) -> None:
    kind = t.kind(unit)
    if kind.losses > owed and kind.reduced_to:
        t.log(f"{t.name(unit)} is reduced to a Base", "7.61", seat=unit.seat, at=unit.at)
        stock = min(unit.stock, t.ruleset.units[kind.reduced_to].capacity)
        t.update(unit, type=kind.reduced_to, reduced_from=unit.type, stock=stock)
    else:
        eliminate(t, unit, "is eliminated", "7.7")
        t.push(TakeLosses(unit.seat, among, owed - kind.losses))


class TakeLosses(Step[CerberusTable], frozen=True):
    seat: str
    among: tuple[str, ...]
    owed: int

    def run(self, t: CerberusTable) -> None:
        if self.owed <= 0 or not (choices := _choices(t, self.among, self.owed)):
            return
        if len(choices) == 1 or sum(t.kind(unit).losses for unit in choices) <= self.owed:
            _lose(t, choices[0], self.among, self.owed)
        else:
            t.push(ChooseLoss(self.seat, self.among, self.owed))


class ChooseLoss(Decision[CerberusTable], frozen=True):
    among: tuple[str, ...]
    owed: int

    privacy: ClassVar[Privacy] = Privacy.OPEN

    def prompt(self, t: CerberusTable) -> Prompt:
        choices = _choices(t, self.among, self.owed)
        form = Panel("Combat losses", (Row((Pieces(tuple(ids(choices))),)),))
        battle = "".join(f" in the attack on {at}" for at in t.data.combat.hexes[-1:])
        text = f"You lose {counted(self.owed, 'unit')}{battle}. Click one to give up."
        return Prompt(text, "7.7", form, at=choices[0].place)

    def verbs(self, t: CerberusTable) -> Sequence[Verb[CerberusTable]]:
        return [_Lose(t, self.seat)]


class _Lose(Verb[CerberusTable]):
    name, label, rule = "lose", "Lose this unit", "7.7"
    subject, instant = Pick.PIECE, True

    def subjects(self) -> Sequence[str]:
        return ids(_choices(self.t, self.t.pending.among, self.t.pending.owed))

    def bar_subject(self, subject: str) -> Refusal | None:
        if subject in self.subjects():
            return None
        if subject in self.t.pending.among and not self.t.pieces[subject].destroyed:
            return Refusal("A Spaceport takes a single loss only when it stands alone.", "7.61")
        return Refusal("Only a unit that fought in this combat can be lost.", "7.7")

    def do(self, subject: str, target: str) -> None:
        step = self.t.pending
        self.t.finish()
        _lose(self.t, self.t.pieces[subject], step.among, step.owed)


class AfterCombat(Step[CerberusTable], frozen=True):
    seat: str
    at: str
    attackers: tuple[str, ...]

    def run(self, t: CerberusTable) -> None:
        roll_for_team(t, self.at)
        check_garrisons(t)
        if not t.stack(self.at, enemy_of(self.seat)):
            t.push(Advance(self.seat, self.at, self.attackers))


class Advance(Decision[CerberusTable], frozen=True):
    at: str
    attackers: tuple[str, ...]

    def prompt(self, t: CerberusTable) -> Prompt:
        if not self.able(t):
            return Prompt("No more units can advance.", "7.9", at=self.at)
        return Prompt(f"Hex {self.at} is clear. Click each unit that advances into it.", "7.9", at=self.at)

    def verbs(self, t: CerberusTable) -> Sequence[Verb[CerberusTable]]:
        return [_Advance(t, self.seat), _AdvanceAll(t, self.seat), QuietEnd(t, self.seat, "End advance", "7.9")]

    def bar(self, t: CerberusTable, unit: Unit) -> Refusal | None:
        if unit.id not in self.attackers or unit.at in (None, self.at):
            return Refusal("Only units that attacked from the next hex advance.", "7.9")
        return bar_leaving(t, unit) or bar_joining(t, self.at, unit)

    def able(self, t: CerberusTable) -> list[Unit]:
        """Those that could each advance, if no other did."""
        return [t.pieces[name] for name in self.attackers if not self.bar(t, t.pieces[name])]


def _advance(t: CerberusTable, unit: Unit, at: str) -> None:
    t.update(unit, at=at)
    t.log(f"{t.name(unit)} advances to {at}", "7.9", kind="moved", seat=unit.seat, piece=unit.id, path=(unit.place, at))
    scout(t, unit.seat, [at])


class _Advancing(Verb[CerberusTable]):
    rule = "7.9"

    @property
    def step(self) -> Advance:
        step: Advance = self.t.pending
        return step


class _Advance(_Advancing):
    name, label = "advance", "Advance"
    subject, instant, together = Pick.PIECE, True, True

    def subjects(self) -> Sequence[str]:
        return self.step.attackers

    def bar_subject(self, subject: str) -> Refusal | None:
        return self.step.bar(self.t, self.t.pieces[subject])

    def do(self, subject: str, target: str) -> None:
        _advance(self.t, self.t.pieces[subject], self.step.at)


class _AdvanceAll(_Advancing):
    name, label = "advance-all", "Advance all"
    role, weight = Role.EXTRA, 0.2

    def bar(self) -> Refusal | None:
        if not (able := self.step.able(self.t)):
            return Refusal("No more units can advance.", "7.9")
        return bar_joining(self.t, self.step.at, *able)

    def do(self, subject: str, target: str) -> None:
        t, step = self.t, self.step
        t.finish()
        for unit in step.able(t):
            _advance(t, unit, step.at)
