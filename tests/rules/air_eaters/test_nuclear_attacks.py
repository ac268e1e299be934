import pytest

from tests.rules.air_eaters.positions import (
    SEA,
    WILDS,
    arrange,
    barred,
    begin,
    position,
    preview_of,
    ruin,
    rule,
    targets,
    track,
    where,
)
from tests.support import jump, resume


def armed(*units, **more):
    return position("terrans-fire", *units, nuclear_attacks=True, **more)


@rule("20.1")
def test_any_alien_on_land_can_be_attacked():
    game = armed(f"crawler {WILDS}", "lander 1212", f"base {SEA}", "escort orbit", "army 1117")
    assert targets(game, "nuke") == {"crawler-1", "lander-1", "idle-base"}
    assert {barred(game, f"nuke {unit}") for unit in ("base-1", "mothership", "base-0", "army-1")} == {"20.1"}
    assert position("terrans-fire", f"crawler {WILDS}").moment.offer("terrans", "nuke") is None


@rule("20.1")
def test_attacks_mix_with_fire_and_repeat_on_one_target():
    game = armed("crawler 1312", "base 1312", "lb 1312", "lt 1312")
    game.act("fire lb-1 crawler-1", "nuke crawler-1", "fire lt-1 crawler-1", "nuke crawler-1", dice=[6, 6, 6, 1])
    assert [unit.id for unit in game.table.at("1312")] == ["base-1", "lb-1", "lt-1"]


@rule("20.2", "20.3")
@pytest.mark.parametrize("die", range(1, 7))
def test_the_target_dies_on_one_to_three_and_fallout_comes_regardless(die):
    game = armed("base 1117")
    game.act("nuke base-1", dice=[die])
    assert (where(game, "base-1") is None) == (die <= 3)
    assert game.state.data.lost_industry == {"1117": 3}


@rule("20.3", "18.5")
def test_the_terrans_choose_among_the_nearest_industry_and_oil_is_spared():
    game = armed("base 1117", ledger={"lost_industry": {"1117": 3}}, oil=True)
    game.act("nuke base-1", dice=[6])
    assert targets(game, "fallout") == {"1016", "1116", "1118"}
    assert barred(game, "fallout 1018") == "20.3"
    game.act("fallout 1118", "fallout 1016")
    assert game.state.data.lost_industry == {"1117": 4, "1118": 1, "1016": 1}
    assert game.state.data.lost_oil == {}
    assert "nuke" in [offer.verb.name for offer in game.view().offers()]


@rule("20.3")
def test_fallout_travels_as_far_as_it_must():
    game = begin(ruin(arrange("base 1117", nuclear_attacks=True), h1118=1, h1212=1, h2616=1, h1015=1), "terrans-fire")
    game.act("nuke base-1", dice=[6])
    assert (track(game, "Industry"), game.table.industry_in("2616")) == (1, 1)


@rule("20.4")
def test_attacks_need_three_working_iu_and_resume_after_repairs():
    game = begin(
        ruin(arrange("base 1312", f"lander {SEA}", nuclear_attacks=True, repair=True), h1312=5), "terrans-fire"
    )
    game.act("nuke base-1", dice=[6])
    assert barred(game, "nuke base-1") == "20.4"
    game.table.data.part_paid["repair"] = 9
    resume(game).act("end", "spend repair 1", "end", "repair 1312")
    jump(game, "terrans-fire").act("nuke base-1", dice=[6])
    assert track(game, "Industry") == 0


@pytest.mark.parametrize("quiet", [True, False])
def test_the_preview_says_when_fallout_would_spoil_a_quiet_turn(quiet):
    game = armed("base 1117", ledger={"disturbed": not quiet})
    assert ("quiet" in preview_of(game, "nuke", "", "base-1")) == quiet
