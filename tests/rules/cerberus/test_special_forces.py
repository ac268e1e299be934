import pytest

from tests.rules.cerberus.positions import (
    CETIAN,
    GAME,
    HUMAN,
    allowed,
    arrange,
    begin,
    column,
    dead,
    played,
    rule,
    run,
    targets,
    unit,
)
from tests.support import start

DISRUPTION = ["D1 D1 D2 D3", "0 D0 D1 D2", "0 0 D0 D1", "0 0 0 D0", "0 0 0 D0", "1 1 2 2"]
FIGHT = ("h-heavy 1009", "c-infantry 1010")


def raiding(*units, space=3, **more):
    return arrange("special-forces", "h-mobile 1001", *units, space=space, **more)


def with_fleet(game, fleet="human-fleet"):
    return sum(game.table.arm(each) == "special-forces" for each in game.table.at(fleet))


@pytest.mark.rule("cerberus", "10.1")
def test_they_start_with_the_fleets_and_stay_there():
    game = start(GAME)
    assert (with_fleet(game), with_fleet(game, "cetian-fleet")) == (4, 1)
    game = arrange("strategic-movement", *["h-mobile human-fleet"] * 5)
    assert rule(game, "back h-sf-1") == "10.1" and allowed(game, "forward h-heavy-1")


@pytest.mark.rule("cerberus", "10.41")
@pytest.mark.parametrize("count", [1, 2, 3, 4])
@pytest.mark.parametrize("die", range(1, 7))
def test_every_cell_of_the_disruption_table(die, count):
    game = played(raiding("c-spaceport 1010"), *["disrupt c-spaceport-1"] * count, "end", dice=[die])
    found = f"{'D' * unit(game, 'c-spaceport-1').disrupted}{4 - with_fleet(game)}"
    assert found == DISRUPTION[die - 1].split()[count - 1]


@pytest.mark.rule("cerberus", "10.421", "12.6")
@pytest.mark.parametrize(("die", "burnt", "lost"), [(1, 3, 0), (2, 5, 0), (3, 7, 0), (4, 0, 1), (5, 0, 0), (6, 2, 1)])
def test_every_row_of_the_raid_table(die, burnt, lost):
    game = played(raiding("c-base 1010"), "raid c-base-1", "end", dice=[die])
    assert (unit(game, "c-base-1").stock, with_fleet(game)) == (8 - burnt, 4 - lost)


@pytest.mark.rule("cerberus", "10.42")
def test_raiders_are_all_declared_and_then_roll_singly():
    game = played(raiding("c-base 1010"), "raid c-base-1", "raid c-base-1", "raid c-base-1", "recall h-sf-3")
    assert game.state.draws == 0
    assert unit(played(game, "end", dice=[3, 2]), "c-base-1").stock == 0


@pytest.mark.rule("cerberus", "10.4")
def test_targets_and_one_mission_each():
    game = raiding("c-efield 1010", "c-mobile 1010", "c-base 1020")
    assert targets(game, "disrupt") == {"c-efield-1", "c-base-1"} and targets(game, "raid") == {"c-base-1"}
    game.act(*["raid c-base-1"] * 4)
    assert rule(game, "disrupt c-base-1") == "10.4"


@pytest.mark.rule("cerberus", "13.71")
def test_the_space_state_limits_them_across_both_segments():
    game = played(raiding("c-base 1020", *FIGHT, space=0), "raid c-base-1")
    assert rule(played(game.copy(), "raid c-base-1"), "raid c-base-1") == "13.71"
    assert rule(begin(played(game, "end", dice=[5]), "combat"), "send-sf 1010") == "13.71"


@pytest.mark.rule("cerberus", "16.4")
@pytest.mark.parametrize(("turn", "most"), [(15, 4), (16, 3), (20, 3), (21, 2), (40, 2), (41, 1)])
def test_fewer_are_used_as_the_war_drags_on(turn, most):
    game = played(raiding("c-base 1020", turn=turn, scenario="extended"), *["raid c-base-1"] * most)
    assert not allowed(game, "raid c-base-1")


@pytest.mark.rule("cerberus", "10.411")
def test_disruption_lasts_until_the_raiders_next_segment():
    game = played(raiding("c-base 1010"), "disrupt c-base-1", "end", dice=[1])
    assert unit(begin(game, "special-forces", CETIAN), "c-base-1").disrupted
    assert not unit(begin(game, "special-forces", HUMAN, turn=3), "c-base-1").disrupted


@pytest.mark.rule("cerberus", "10.3")
def test_two_lost_on_turn_five_return_on_seven_and_eight():
    game = played(raiding("c-base 1010", turn=5), "raid c-base-1", "raid c-base-1", "end", dice=[4, 4])
    assert [with_fleet(run(game, "reinforcements", turn=turn)) for turn in (5, 6, 7, 8)] == [2, 2, 3, 4]


@pytest.mark.rule("cerberus", "10.43")
def test_a_platoon_that_raided_cannot_support():
    game = played(raiding("c-base 1020", *FIGHT), *["raid c-base-1"] * 3, "end", dice=[5, 5, 5])
    assert rule(begin(game, "combat"), "send-sf 1010") == "10.43"


@pytest.mark.rule("cerberus", "10.431", "10.433")
def test_a_held_team_shifts_the_attack():
    game = played(begin(played(raiding("c-base 1020", *FIGHT), "end"), "combat"), "engage 1010")
    assert column(game) == "1-1"
    assert rule(game, "send-sf 1020") == "10.431"
    assert column(played(game, "send-sf 1010")) == "3-2"


@pytest.mark.rule("cerberus", "10.432")
def test_teams_are_pairs_placed_before_the_first_roll():
    game = played(arrange("combat", *FIGHT, "h-heavy 1019", "c-infantry 1020", space=3), "send-sf 1010")
    assert with_fleet(game) == 2 and rule(game, "send-sf 1010") == "10.432"
    assert allowed(game, "send-sf 1020")
    game.act("engage 1010", "roll", dice=[1, 6, 6])
    assert rule(game, "send-sf 1020") == "10.432"


@pytest.mark.rule("cerberus", "10.434")
def test_the_team_rolls_for_itself_whatever_the_result():
    game = played(arrange("combat", *FIGHT), "send-sf 1010", "engage 1010", "roll", dice=[6, 3, 4])
    assert dead(game) == ["h-heavy-1"]
    assert (unit(game, "h-sf-1").due, unit(game, "h-sf-2").at) == (4, "human-fleet")
