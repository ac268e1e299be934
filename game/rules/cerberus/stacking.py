"""6.0 Stacking."""

from collections.abc import Sequence

from game.engine import Decision, Pick, Prompt, Refusal, Verb
from game.rules.cerberus.casualties import eliminate
from game.rules.cerberus.state import Unit
from game.rules.cerberus.table import CerberusTable, ids
from game.rules.cerberus.victory import check_garrisons


def _over(t: CerberusTable, units: Sequence[Unit]) -> tuple[int, int, int]:
    """By how much a stack breaks the limits on Spaceports, on fighting units and on all units."""
    limits, arms = t.ruleset.stacking, [t.arms[unit.type] for unit in units]
    heavy = min(arms.count("heavy-weapons"), limits.extra_heavy_weapons)
    transports = min(arms.count("transport"), limits.extra_transports)
    fighters = arms.count("infantry") + arms.count("mobile") + arms.count("heavy-weapons") - heavy
    return (
        max(arms.count("spaceport") - limits.spaceports, 0),
        max(fighters - limits.fighters, 0),
        max(len(arms) - heavy - transports - limits.units, 0),
    )


def excess(t: CerberusTable, units: Sequence[Unit]) -> int:
    """The fewest units that must go to leave a legal stack."""
    spaceports, fighters, total = _over(t, units)
    return max(spaceports + fighters, total)


def bar_joining(t: CerberusTable, at: str, *units: Unit) -> Refusal | None:
    limits = t.ruleset.stacking
    others = [other for other in t.stack(at, units[0].seat) if other not in units]
    if not others and len(units) == 1:
        return None
    spaceports, fighters, total = _over(t, [*others, *units])
    if spaceports:
        return Refusal(f"{at} has a Spaceport already.", "6.1")
    if fighters:
        return Refusal(f"{at} has room for {limits.fighters} fighting units, plus Heavy Weapons.", "6.2")
    if total:
        return Refusal(f"{at} has room for {limits.units} units, plus Heavy Weapons and Transports.", "6.3")
    return None


def overstacked(t: CerberusTable, seat: str) -> list[str]:
    return [at for at, stack in t.ground(seat).items() if len(stack) > 1 and excess(t, stack)]


class Overstack(Decision[CerberusTable], frozen=True):
    def prompt(self, t: CerberusTable) -> Prompt:
        at = overstacked(t, self.seat)[0]
        return Prompt(f"Hex {at} is overstacked. Click a unit to eliminate.", "6.8", at=at)

    def verbs(self, t: CerberusTable) -> Sequence[Verb[CerberusTable]]:
        return [_Disband(t, self.seat)]


class _Disband(Verb[CerberusTable]):
    name, label, rule = "disband", "Eliminate", "6.8"
    subject = Pick.PIECE

    def subjects(self) -> Sequence[str]:
        return ids(unit for at in overstacked(self.t, self.seat) for unit in self.t.stack(at, self.seat))

    def bar_subject(self, subject: str) -> Refusal | None:
        t = self.t
        stack = t.stack(t.pieces[subject].at, self.seat)
        if excess(t, [unit for unit in stack if unit.id != subject]) == excess(t, stack):
            return Refusal("Losing that unit would not relieve an overstacked hex.", "6.8")
        return None

    def do(self, subject: str, target: str) -> None:
        eliminate(self.t, self.t.pieces[subject], "is lost to overstacking", "6.8")
        if not overstacked(self.t, self.seat):
            self.t.finish()
            check_garrisons(self.t)
