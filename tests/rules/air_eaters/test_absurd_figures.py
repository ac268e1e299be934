"""Figures that no game reaches, but an edited position or a forged save can hold."""

import pytest

from game.rules.air_eaters.new_units import ChooseRepair
from game.rules.air_eaters.nuclear_attacks import Fallout
from game.rules.air_eaters.terran_production import Allocation
from tests.rules.air_eaters.positions import position
from tests.support import pass_until, resume, start

HUGE = 10**12


@pytest.mark.parametrize("figure", [HUGE, -HUGE, 99, -1])
@pytest.mark.parametrize(
    "spoilt",
    [
        lambda n: (Allocation("terrans", (("sf", n), ("army", n), ("repair", n))), {}, "end"),
        lambda n: (Allocation("terrans", (("sf", 1), ("repair", 1))), {"part_paid": {"sf": n, "repair": n}}, "end"),
        lambda n: (ChooseRepair("terrans", n), {}, "repair 1117"),
        lambda n: (ChooseRepair("terrans", n), {"lost_industry": {"1117": n}}, "repair 1117"),
        lambda n: (Fallout("terrans", "1312", n), {}, "fallout 1312"),
    ],
    ids=["payments", "part-payments", "repairs", "repairs and ruins", "fallout"],
)
def test_the_turn_still_ends_within_the_counter_mix(spoilt, figure):
    step, ledger, action = spoilt(figure)
    game = position("terran-production", ledger={"lost_industry": {"1117": 2, "1116": 1}, **ledger}, repair=True)
    game.state.steps[-1] = step
    resume(game).act(action)
    pass_until(game, lambda game: game.state.turn == 3)
    assert game.table.spare("sf") >= 0
    assert game.table.spare("army") >= 0


def test_an_endless_invasion_force_stops_at_the_counter_mix():
    game = start("air-eaters")
    game.table.amend(force=(("lander", HUGE), ("crawler", 10 - HUGE)))
    resume(game).act("invade")
    assert game.table.spare("lander") == 0
