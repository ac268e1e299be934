"""The battle panel: both sides, what each unit needs and why, the dice, the losses and the odds."""

from collections.abc import Callable, Iterable, Iterator

from game.engine import Button, Dice, Panel, Prompt, Row, Sample, Text, counted, span
from game.rules.sitrep.antiaircraft import antiaircraft_gun
from game.rules.sitrep.fighting import current, firing_line, seat_of, side
from game.rules.sitrep.forces import has_bunker
from game.rules.sitrep.forecast import choices_assumed, small_print, winning_chance
from game.rules.sitrep.looks import face
from game.rules.sitrep.odds import Matchup, odds
from game.rules.sitrep.state import Unit
from game.rules.sitrep.table import SitrepTable

Offered = Callable[[list[Unit]], Button | None]


def battle_prompt(
    t: SitrepTable,
    text: str,
    rule: str,
    choices: Iterable[Button | Text] = (),
    *,
    beside: Offered | None = None,
    with_odds: bool = False,
    attacker_first: bool = True,
) -> Prompt:
    """`beside` gives a button for a row of like units."""
    battle = current(t)
    # What is to be decided comes first and the dice last, so that a long battle scrolls only those out of sight.
    rows = _odds(t) if with_odds else []
    rows += [Row((item,)) for item in choices]
    for attacking in (attacker_first, not attacker_first):
        rows += _side(t, attacking, beside)
    rows += [*_dice(t, True), *_dice(t, False)]
    stage = f"after round {battle.rounds}" if battle.rounds else "before the first round"
    return Prompt(text, rule, form=Panel(f"{t.name(battle.zone)}, {stage}", tuple(rows)), at=battle.zone)


def _side(t: SitrepTable, attacking: bool, beside: Offered | None) -> list[Row]:
    battle, seat = current(t), seat_of(t, attacking)
    rows = [Row((Text(f"{'Attacker' if attacking else 'Defender'}: {t.side(seat).title}", "strong", seat),))]
    for shot, units in firing_line(t, attacking):
        damaged = sum(unit.damage > 0 for unit in units)
        state = " (damaged)" if damaged == len(units) else f" ({damaged} damaged)" * bool(damaged)
        name = t.tally(unit.type for unit in units) + state
        needs = Text(f"hits on {span(shot.needs)}", "good" if shot.why else "plain") if shot.needs else "does not fire"
        why = Text(shot.why or "not at aircraft" * shot.torpedo, "muted")
        picture = Sample(units[0].seat, face(t, units[0].type))
        rows.append(Row((picture, name, needs, (beside and beside(units)) or why), shot.why, shot.rule))
    if not attacking and has_bunker(t, battle.zone, seat):
        text = "A Bunker cancels the first hit on them." if battle.shielded else "A Bunker has cancelled one hit."
        rows.append(Row((Text(text, "muted"),), rule="facilities"))
    if lost := t.tally(kind for attacked, kind in battle.lost if attacked == attacking):
        rows.append(Row((Text(f"Lost: {lost}", "bad"),), rule="casualties"))
    return rows


def _dice(t: SitrepTable, attacking: bool) -> Iterator[Row]:
    if volleys := [volley for volley in current(t).volleys if volley.attacking == attacking]:
        seat = seat_of(t, attacking)
        yield Row((Text(f"{t.side(seat).title} rolled", "strong", seat),))
    for volley in volleys:
        hits = sum(die <= volley.needs for die in volley.faces)
        result = Text(f"{counted(hits, 'hit')} (needed {span(volley.needs)})", "warn" if hits else "muted")
        yield Row(("", Text(volley.label, "muted"), result, Dice(volley.faces, t.firepower.sides)))


def _odds(t: SitrepTable) -> list[Row]:
    battle = current(t)
    forces = Matchup(
        attackers=tuple(map(t.troop, side(t, True))),
        defenders=tuple(map(t.troop, side(t, False))),
        antiaircraft=not battle.rounds and antiaircraft_gun(t, battle.zone, battle.defender) is not None,
        shielded=battle.shielded,
        begun=battle.rounds > 0,
    )
    result = odds(t.firepower, forces)
    losses = f"{result.attacker_losses[0]:.1f} units"
    text = f"Fought to the end, the attacker wins {winning_chance(result)} and loses {losses}."
    return [Row((Text(text, "strong"),), rule="odds"), *small_print(choices_assumed(t, forces))]
