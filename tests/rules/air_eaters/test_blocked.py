"""With nowhere to put a unit, play goes on. Stacking is free and nothing retreats, so few places can be blocked."""

import pytest

from tests.rules.air_eaters.positions import SEA, WILDS, arrange, barred, begin, lose_mothership, position, ruin, where
from tests.support import offered, pass_until


def plays_on(game, turn=2):
    pass_until(game, lambda game: game.state.turn > turn or game.result)
    assert game.result or offered(game)


def test_with_no_industry_left_nothing_is_built_and_a_part_payment_waits():
    game = begin(ruin(arrange(ledger={"part_paid": {"sf": 14}}, repair=True)), "terran-production")
    plays_on(game)
    assert not game.table.units("sf") and game.state.data.part_paid == {"sf": 14}


def test_with_one_working_hex_every_new_unit_goes_there():
    game = arrange(ledger={"part_paid": {"sf": 14, "army": 29}})
    begin(ruin(game, h1117=2), "terran-production").act("spend sf 1", "spend army 1", "end")
    assert where(game, "sf-1") == where(game, "army-1") == "1117"
    plays_on(game)


def test_an_army_with_no_working_industry_at_home_cannot_be_finished():
    game = arrange("army:us 1117", "army:us 1117", ledger={"part_paid": {"army": 29}}, politics=True)
    begin(ruin(game, h1117=2), "terran-production")
    assert barred(game, "spend army 1") == "16.2"
    plays_on(game)


def test_a_new_army_appears_at_home_even_among_aliens():
    game = arrange("crawler 1117", ledger={"part_paid": {"army": 29}}, politics=True)
    begin(ruin(game, h1117=2), "terran-production").act("spend army 1", "end")
    assert where(game, "army-1") == "1117"
    plays_on(game)


@pytest.mark.parametrize("working", [{"h1117": 2, "h1312": 1}, {"h1117": 1, "h1312": 1, "h1413": 1}])
def test_fallout_can_take_the_last_industry(working):
    game = begin(ruin(arrange(f"base {WILDS}", nuclear_attacks=True), **working), "terrans-fire")
    game.act("nuke base-1", dice=[6])
    assert game.table.industry == 0 and barred(game, "nuke base-1")
    plays_on(game)


def test_with_every_counter_in_play_a_base_builds_nothing():
    full = [f"{kind} {SEA}" for kind, count in (("lander", 6), ("crawler", 8), ("converter", 8)) for _ in range(count)]
    game = position(
        "alien-production", *full, *["escort orbit"] * 6, *[f"base {SEA}"] * 6, f"base {WILDS} deployed", dice=[1]
    )
    assert not [action for action in offered(game) if action.startswith("build")]
    assert not list(game.faults())
    plays_on(game)


def test_a_converter_with_nowhere_to_deploy_stays_packed():
    game = position("deployment", f"converter {WILDS} deployed", f"converter {WILDS}", f"converter {SEA}")
    assert barred(game, "deploy converter-2") == barred(game, "deploy converter-3") == "7.4"
    plays_on(game)


def test_without_the_mothership_passengers_stay_on_earth():
    game = begin(lose_mothership(arrange(f"lander {WILDS}", f"crawler {WILDS}", f"base {SEA} deployed")), "landers")
    assert barred(game, "fly crawler-1 mothership") == "8.7"
    plays_on(game)
    assert where(game, "crawler-1") == WILDS


def test_an_army_that_may_go_nowhere_stays():
    game = position("terran-movement", "army:iis 1613", politics=True)
    assert barred(game, "move army-1 1614") == "16.5"
    plays_on(game)
