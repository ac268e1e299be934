"""The roll for an attack, its losses (7.7) and the advance after it (7.9)."""

from collections.abc import Sequence
from typing import ClassVar

from game.engine import Decision, Panel, Pick, Pieces, Privacy, Prompt, QuietEnd, Refusal, Row, Step, Verb, counted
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
        return Prompt(f"You must lose {counted(self.owed, 'unit')}. Click one.", "7.7", form, at=choices[0].place)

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
        return Prompt(f"Hex {self.at} is clear. Click each unit that advances into it.", "7.9", at=self.at)

    def verbs(self, t: CerberusTable) -> Sequence[Verb[CerberusTable]]:
        return [_Advance(t, self.seat), QuietEnd(t, self.seat, "Done", "7.9")]


class _Advance(Verb[CerberusTable]):
    name, label, rule = "advance", "Advance", "7.9"
    subject, instant, together = Pick.PIECE, True, True

    def subjects(self) -> Sequence[str]:
        return list(self.t.pending.attackers)

    def bar_subject(self, subject: str) -> Refusal | None:
        step, unit = self.t.pending, self.t.pieces[subject]
        if subject not in step.attackers or unit.at in (None, step.at):
            return Refusal("Only units that attacked from the next hex advance.", "7.9")
        return bar_leaving(self.t, unit) or bar_joining(self.t, step.at, unit)

    def do(self, subject: str, target: str) -> None:
        t, unit, at = self.t, self.t.pieces[subject], self.t.pending.at
        t.update(unit, at=at)
        path = (unit.place, at)
        t.log(f"{t.name(unit)} advances to {at}", "7.9", kind="moved", seat=self.seat, piece=subject, path=path)
        scout(t, self.seat, [at])
