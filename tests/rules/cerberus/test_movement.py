import pytest

from tests.rules.cerberus.positions import (
    CETIAN,
    HUMAN,
    allowed,
    arrange,
    begin,
    column,
    offer,
    played,
    rule,
    targets,
    unit,
)


def moving(*units, **more):
    return arrange("movement", *units, **more)


def stops(game, name="h-mobile-1"):
    return targets(game, "move", name)


def one_step_from(at):
    return stops(moving(f"h-infantry {at}"), "h-infantry-1")


@pytest.mark.rule("cerberus", "4.1")
@pytest.mark.parametrize(("kind", "allowance"), [("h-mobile", 8), ("h-heavy", 6), ("h-infantry", 1), ("c-infantry", 2)])
def test_a_unit_goes_as_far_as_its_allowance(kind, allowance):
    game = moving(f"{kind} 1001", seat=HUMAN if kind[0] == "h" else CETIAN)
    assert allowed(game, f"move {kind}-1 {1001 + allowance}")
    assert not allowed(game, f"move {kind}-1 {1002 + allowance}")


@pytest.mark.rule("cerberus", "4.1")
def test_points_are_not_saved_and_only_the_phasing_side_moves():
    game = played(moving("h-mobile 1001", "h-base 1001", "c-mobile 1020"), "move h-mobile-1 1002")
    assert rule(game, "move h-base-1 1002") == "4.1"
    assert not allowed(game, "move c-mobile-1 1021")
    begin(game, "movement", turn=3)
    assert "1010" in stops(game) and "1011" not in stops(game)


@pytest.mark.rule("cerberus", "4.2")
def test_a_unit_may_go_on_until_another_moves():
    game = played(moving("h-mobile 1001", "h-mobile 1001"), "move h-mobile-1 1004")
    assert game.last_events[0].path == ("1001", "1002", "1003", "1004")
    assert "1009" in stops(game) and "1010" not in stops(game)
    game.act("move h-mobile-2 1002")
    assert rule(game, "move h-mobile-1 1005") == "4.2"


@pytest.mark.rule("cerberus", "4.3", "9.25")
def test_a_mountain_costs_two():
    game = moving("c-infantry 1010", seat=CETIAN, land={"1011": "mountain", "1008": "mountain"})
    assert rule(game, "move c-infantry-1 1008") == "4.3"
    game.act("move c-infantry-1 1011")
    assert rule(game, "move c-infantry-1 1012") == "4.3"


@pytest.mark.rule("cerberus", "9.22", "9.23", "9.24")
@pytest.mark.parametrize("ground", ["clear", "ice", "clear coastal"])
def test_open_ground_costs_one_and_shifts_nothing(ground):
    land = {"1011": ground, "1012": ground}
    assert allowed(moving("c-infantry 1010", seat=CETIAN, land=land), "move c-infantry-1 1012")
    game = arrange("combat", "h-infantry 1011", "c-mobile 1011", land=land)
    assert column(played(game, "engage 1011")) == "1-1"


@pytest.mark.rule("cerberus", "9.26", "9.27")
def test_resource_and_storm_hexes_are_otherwise_plain():
    storm_hex = moving().table.planet.storm_hexes[4]
    for at in ("1011", storm_hex):
        start = moving().setup.board.neighbors[at][0]
        game = moving(f"h-mobile {start}", land={"1011": "resource"})
        assert offer(game, "move").preview("h-mobile-1", at).lines[0] == "1 of 8 Movement Points"
        game = arrange("combat", f"h-infantry {at}", f"c-mobile {at}", land={"1011": "resource"})
        assert column(played(game, f"engage {at}")) == "1-1"


@pytest.mark.rule("cerberus", "4.4", "9.21")
def test_water_is_crossed_but_not_stopped_on():
    game = moving("c-infantry 1010", seat=CETIAN, land={"1011": "water"})
    assert rule(game, "move c-infantry-1 1011") == "4.4"
    assert played(game, "move c-infantry-1 1012").last_events[0].path == ("1010", "1011", "1012")
    assert (
        rule(arrange("transportation", "h-mobile human-fleet", land={"1011": "water"}), "land h-mobile-1 1011")
        == "9.21"
    )


@pytest.mark.rule("cerberus", "4.6", "12.12")
def test_an_unsupplied_unit_stays():
    assert rule(moving("h-mobile 1010 unsupplied"), "move h-mobile-1 1011") == "12.12"


@pytest.mark.rule("cerberus", "4.7")
def test_one_hex_is_always_allowed():
    game = moving("h-infantry 1010", "c-mobile 0911", land={"1011": "mountain", "1009": "water"})
    assert stops(game, "h-infantry-1") == {"1011", "0910", "0911", "1110", "1111"}


@pytest.mark.rule("cerberus", "4.91")
def test_east_meets_west():
    assert {"0930", "1030", "0830"} <= one_step_from("0901")


@pytest.mark.rule("cerberus", "4.92")
def test_a_double_hex_is_one_hex():
    game = moving("c-infantry 0504", seat=CETIAN)
    assert "0506" not in game.setup.board
    assert played(game, "move c-infantry-1 0507").last_events[0].path == ("0504", "0505", "0507")


@pytest.mark.rule("cerberus", "4.93")
def test_the_poles():
    assert one_step_from("0000") == {"0103", "0108", "0113", "0118", "0123", "0128"}
    assert one_step_from("2000") == {"1903", "1908", "1913", "1918", "1923", "1928"}


@pytest.mark.rule("cerberus", "4.94")
def test_the_south_curves_like_the_north():
    assert one_step_from("1704") == {"1803", "1807", "1707", "1606", "1604", "1603", "1703"}


@pytest.mark.rule("cerberus", "4.941")
def test_a_unit_can_follow_row_three_round_the_planet():
    game = moving("h-infantry 0302")
    westward = [f"03{5 * gore + place:02}" for gore in range(5, -1, -1) for place in (4, 3, 2)]
    for at in westward:
        begin(played(game, f"move h-infantry-1 {at}"), "movement")
    assert unit(game, "h-infantry-1").at == "0302"


@pytest.mark.rule("cerberus", "4.942")
def test_hexes_across_the_edge_are_adjacent_for_everything():
    assert {"1030", "1130", "1230"} <= one_step_from("1101")
    assert {"0901", "1030", "1101"} <= one_step_from("1001")
    assert allowed(arrange("combat", "h-mobile 0404", "c-mobile 0307"), "attack h-mobile-1 0307")


@pytest.mark.rule("cerberus", "4.95")
@pytest.mark.parametrize(
    ("at", "neighbours"),
    [
        ("0404", "0406 0307 0505 0504 0403 0304"),
        ("0304", "0203 0207 0307 0406 0404 0403 0303"),
        ("0203", "0202 0303 0304 0307 0207 0108 0103"),
        ("0103", "0108 0207 0203 0202 0228 0128 0000"),
    ],
)
def test_the_printed_neighbour_lists(at, neighbours):
    assert one_step_from(at) == set(neighbours.split())


@pytest.mark.rule("cerberus", "4.95")
@pytest.mark.parametrize(
    "route", ["0213 0212 0309 0308 0407 0406 0505 0604", "0113 0000 0103 0203 0304 0404 0505 0604"]
)
def test_the_hussars_two_routes(route):
    game = moving("h-mobile 0217")
    for at in route.split():
        assert len(played(game, f"move h-mobile-1 {at}").last_events[0].path) == 2
    assert not stops(game)


@pytest.mark.rule("cerberus", "4.5", "5.1")
def test_a_zone_stops_a_unit_unless_it_closes():
    game = played(moving("h-mobile 1007", "c-infantry 1010", land={"1009": "mountain"}), "move h-mobile-1 1009")
    assert stops(game) == {"1010"}
    assert rule(game, "move h-mobile-1 1008") == "5.1"
    assert not stops(played(game, "move h-mobile-1 1010"))


@pytest.mark.rule("cerberus", "5.1")
def test_a_unit_in_two_zones_may_enter_either_hex():
    game = played(moving("h-mobile 1007", "c-infantry 1010", "c-base 0910"), "move h-mobile-1 1009")
    assert stops(game) == {"1010", "0910"}


@pytest.mark.rule("cerberus", "5.1")
def test_a_unit_that_starts_in_a_zone_may_leave():
    assert {"1001", "0910"} <= stops(moving("h-mobile 1009", "c-infantry 1010"))


@pytest.mark.rule("cerberus", "5.1")
@pytest.mark.parametrize(("kind", "controls"), [("c-efield", False), ("c-transport", True), ("c-spaceport", True)])
def test_all_but_e_fields_have_zones(kind, controls):
    game = played(moving("h-mobile 1007", f"{kind} 1010"), "move h-mobile-1 1009")
    assert ("1008" in stops(game)) is not controls


@pytest.mark.rule("cerberus", "5.2")
def test_entering_an_enemy_hex_ends_the_move_even_among_friends():
    game = played(moving("h-mobile 1008", "h-infantry 1010", "c-infantry 1010"), "move h-mobile-1 1010")
    assert rule(game, "move h-mobile-1 1011") == "5.2"


@pytest.mark.rule("cerberus", "5.3")
def test_one_unit_suppresses_a_whole_stack():
    game = moving("h-mobile 1007", "h-transport 1010", "c-infantry 1010", "c-mobile 1010")
    assert "1008" in stops(played(game, "move h-mobile-1 1009"))


@pytest.mark.rule("cerberus", "5.4", "5.41")
def test_the_last_unit_to_leave_stops_next_door():
    game = moving("h-mobile 1010", "c-infantry 1010")
    assert stops(game) == {"1009", "1011", "0910", "0911", "1110", "1111"}
    assert not stops(played(game, "move h-mobile-1 1011"))


@pytest.mark.rule("cerberus", "5.42")
def test_it_may_go_on_into_another_enemy_hex():
    game = played(moving("h-mobile 1010", "c-infantry 1010", "c-mobile 1012"), "move h-mobile-1 1011")
    assert stops(game) == {"1012"}


@pytest.mark.rule("cerberus", "5.43")
@pytest.mark.parametrize("friends", [(), ("h-infantry 1011",)])
def test_it_stops_in_an_adjacent_enemy_hex(friends):
    game = moving("h-mobile 1010", "c-infantry 1010", "c-mobile 1011", "c-mobile 1012", *friends)
    assert not stops(played(game, "move h-mobile-1 1011"))


@pytest.mark.rule("cerberus", "5.5")
def test_a_rearguard_frees_the_rest():
    game = played(moving("h-mobile 1010", "h-mobile 1010", "c-infantry 1010"), "move h-mobile-1 1018")
    assert "1011" in stops(game, "h-mobile-2") and "1012" not in stops(game, "h-mobile-2")


@pytest.mark.rule("cerberus", "5.8", "7.1")
def test_nobody_has_to_attack():
    game = played(arrange("combat", "h-mobile 1010", "c-infantry 1011", "h-mobile 1011"), "end")
    assert game.table.phase.step == "transportation" and game.state.draws == 0
    assert not allowed(moving("h-mobile 1010", "c-infantry 1011"), "attack h-mobile-1 1011")


@pytest.mark.rule("cerberus", "4.5")
def test_a_unit_stays_in_the_enemy_hex_it_entered_even_once_that_is_cleared():
    units = ("c-mobile 1009", "c-heavy 1009", "c-spaceport 1010", "c-base 1020", "h-transport 1010", "h-transport 1011")
    game = played(moving(*units, "h-infantry 1001", seat=CETIAN), "move c-mobile-1 1010", "end")
    game.act("attack c-heavy-1 1010", "roll", "end", "attack c-mobile-1 1011", "roll", dice=[2, 2])
    assert game.table.phase.step == "transportation" and rule(game, "suborbital c-mobile-1 1020") == "4.5"
