"""Sections 15 and 20.5: how the game ends."""

from game.engine import Concede
from game.rules.air_eaters.schema import ALIENS, TERRANS
from game.rules.air_eaters.table import Invasion


def air_is_gone(t: Invasion) -> None:
    if t.mothership or t.options["advanced-victory"]:
        t.end(
            [ALIENS], "Alien victory", "The Atmospheric Index has reached 0: Earth's air now suits the Aliens.", "15.0"
        )
    else:
        t.end([], "Draw", "Earth's air is gone, but so is the Mothership that was to settle it.", "15.0")


def turn_is_quiet(t: Invasion) -> bool:
    """So far."""
    return t.turn >= t.ruleset.quiet_turns.from_turn and not t.data.disturbed


def end_of_turn(t: Invasion) -> None:
    data, needed = t.data, t.ruleset.quiet_turns.to_win
    data.quiet_turns = data.quiet_turns + 1 if turn_is_quiet(t) else 0
    data.disturbed, data.attacks, data.funded = False, (), ()
    if data.quiet_turns >= needed:
        _terrans_win(t, f"For {needed} turns the Aliens have converted, built and destroyed nothing.")
    elif data.quiet_turns:
        detail = f"The Aliens converted, built and destroyed nothing. {needed} such turns in a row lose them the game."
        t.log("A quiet turn", "15.0", detail=detail)


def _terrans_win(t: Invasion, how: str) -> None:
    if (attacks := t.data.nuclear_attacks) > t.ruleset.nuclear.most_for_full_victory:
        t.end([TERRANS], "Terran marginal victory", f"{how} But it took {attacks} nuclear attacks.", "20.5")
    else:
        t.end([TERRANS], "Terran victory", how, "15.0")


class GiveUp(Concede[Invasion]):
    def do(self, subject: str, target: str) -> None:
        if self.seat == ALIENS:
            _terrans_win(self.t, "The Aliens conceded.")
        else:
            self.t.end([ALIENS], "Alien victory", "The Terrans conceded.", "15.0")
