"""The battle panel: both sides, what each unit needs and why, the dice, the losses and the odds."""

from collections.abc import Callable, Iterable

from game.engine import Button, Dice, Panel, Prompt, Row, Sample, Text, counted, span
from game.rules.sitrep.antiaircraft import antiaircraft_gun
from game.rules.sitrep.fighting import current, firing_line, seat_of, side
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
) -> Prompt:
    """`beside` gives a button for a row of like units."""
    battle = current(t)
    # What is to be decided comes first, so that a long battle does not scroll it out of sight.
    rows = _odds(t) if with_odds else []
    rows += [*(Row((item,)) for item in choices), *_side(t, True, beside), *_side(t, False, beside)]
    if battle.shielded:
        rows.append(Row((Text("A Bunker cancels the first hit on the defenders.", "muted"),), rule="facilities"))
    stage = f"after round {battle.rounds}" if battle.rounds else "before the first round"
    return Prompt(text, rule, form=Panel(f"{t.name(battle.zone)}, {stage}", tuple(rows)), at=battle.zone)


def _side(t: SitrepTable, attacking: bool, beside: Offered | None) -> list[Row]:
    battle, seat = current(t), seat_of(t, attacking)
    rows = [Row((Text(f"{'Attacker' if attacking else 'Defender'}: {t.side(seat).title}", "strong", seat),))]
    for shot, units in firing_line(t, attacking):
        damaged = sum(unit.damage for unit in units)
        name = t.tally(unit.type for unit in units) + f" ({damaged} damaged)" * bool(damaged)
        needs = Text(f"hits on {span(shot.needs)}", "good" if shot.why else "plain") if shot.needs else "does not fire"
        why = Text(shot.why or "not at aircraft" * shot.torpedo, "muted")
        picture = Sample(units[0].seat, face(t, units[0].type))
        rows.append(Row((picture, name, needs, (beside and beside(units)) or why), shot.why, shot.rule))
    for volley in battle.volleys:
        if volley.attacking == attacking:
            hits = sum(die <= volley.needs for die in volley.faces)
            result = Text(f"{counted(hits, 'hit')} (needed {span(volley.needs)})", "warn" if hits else "muted")
            rows.append(Row(("", Text(volley.label, "muted"), result, Dice(volley.faces, t.firepower.sides))))
    if lost := t.tally(kind for attacked, kind in battle.lost if attacked == attacking):
        rows.append(Row((Text(f"Lost: {lost}", "bad"),), rule="casualties"))
    return rows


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
