import pytest

from tests.rules.cerberus.positions import (
    CETIAN,
    HUMAN,
    allowed,
    arrange,
    begin,
    offer,
    played,
    rule,
    targets,
    unit,
    verbs,
)


def lifting(*units, space=3, seat=HUMAN, **more):
    return arrange("transportation", *units, seat=seat, space=space if seat == HUMAN else -space, **more)


def spent(game, *actions):
    before = game.state.data.lift.points
    return played(game, *actions).state.data.lift.points - before


def flying(*units, **more):
    return lifting("c-infantry 1010", *units, seat=CETIAN, **more)


@pytest.mark.rule("cerberus", "11.1", "11.12")
@pytest.mark.parametrize(
    ("kind", "box", "cost"),
    [
        ("h-mobile", "human-fleet", 2),
        ("h-base", "earth", 5),
        ("h-paratroop", "earth", 4),
        ("c-mobile", "cetian-fleet", 2),
        ("c-mobile", "system", 3),
        ("c-transport", "system", 2),
        ("c-efield", "tau-ceti", 3),
    ],
)
def test_the_cost_chart(kind, box, cost):
    game = lifting(f"{kind} {box}", seat=HUMAN if kind[0] == "h" else CETIAN)
    assert offer(game, "land").preview(f"{kind}-1", "1010").lines[0] == f"Costs {cost} of 10 transport points"
    assert spent(game, f"land {kind}-1 1010") == cost and unit(game, f"{kind}-1").at == "1010"


@pytest.mark.rule("cerberus", "11.11")
def test_points_run_out_and_are_not_saved():
    game = played(lifting(*["h-mobile human-fleet"] * 2, space=-1), "land h-mobile-1 1010")
    assert not allowed(game, "land h-mobile-2 1010")
    assert not allowed(begin(game, "transportation", turn=3), "land h-paratroop-1 1010")
    assert allowed(game, "land h-mobile-2 1010")


@pytest.mark.rule("cerberus", "11.13", "11.141")
def test_a_new_spaceport_costs_triple_and_gives_no_discount():
    game = lifting("h-spaceport human-fleet", *["h-mobile human-fleet"] * 6, space=6, turn=1)
    assert spent(game, "land h-spaceport-1 1010") == 6
    assert spent(game, *(f"land h-mobile-{n + 1} {1010 + n // 2}" for n in range(6))) == 12


@pytest.mark.rule("cerberus", "11.13", "11.15", "11.16")
@pytest.mark.parametrize(("action", "cost"), [("shuttle h-spaceport-1 1020", 2), ("evacuate h-spaceport-1", 1)])
def test_a_spaceport_is_shuttled_or_evacuated_like_any_unit(action, cost):
    assert spent(lifting("h-spaceport 1010"), action) == cost


@pytest.mark.rule("cerberus", "11.141")
def test_a_spaceport_discounts_every_landing():
    game = lifting("h-spaceport 1010", *["h-mobile human-fleet"] * 2)
    assert spent(game, "land h-mobile-1 1010", "land h-mobile-2 1010") == 2


@pytest.mark.rule("cerberus", "11.142")
def test_each_base_discounts_the_first():
    game = lifting("h-base 1010", "h-base 1020", *["h-mobile human-fleet"] * 3)
    assert [spent(game, f"land h-mobile-{n} {at}") for n, at in ((1, 1010), (2, 1010), (3, 1020))] == [1, 2, 1]


@pytest.mark.rule("cerberus", "11.14")
def test_discounts_add_up_but_installations_count_once():
    game = lifting("h-spaceport 1010", "h-base 1010", "h-transport earth")
    assert spent(game, "land h-transport-1 1010") == 3


@pytest.mark.rule("cerberus", "11.143")
def test_a_spaceport_lands_apart_and_at_full_price():
    game = lifting("h-spaceport 1010", "h-spaceport human-fleet", "h-base 1020", "c-spaceport 1001")
    assert rule(game, "land h-spaceport-2 1010") == rule(game, "land h-spaceport-2 1001") == "11.143"
    assert spent(game, "land h-spaceport-2 1020") == 6


@pytest.mark.rule("cerberus", "11.144")
def test_e_fields():
    game = lifting("c-efield 1010", "c-efield system", "c-spaceport 1020", *["c-mobile system"] * 2, seat=CETIAN)
    assert spent(game, "land c-efield-2 1020") == 1
    assert spent(game, "land c-mobile-1 1010", "land c-mobile-2 1010") == 4
    assert rule(game, "airlift c-spaceport-1 c-efield-1") == "11.144"
    assert spent(lifting("c-efield cetian-fleet", seat=CETIAN, space=-3), "land c-efield-1 1010") == 0
    assert not allowed(lifting("c-efield cetian-fleet", seat=CETIAN, space=-4), "land c-efield-1 1010")


@pytest.mark.rule("cerberus", "11.145")
@pytest.mark.parametrize("kind", ["h-paratroop", "h-transport"])
def test_light_units_land_free_but_not_under_blockade(kind):
    assert spent(lifting("h-base 1010", f"{kind} human-fleet", space=-3), f"land {kind}-1 1010") == 0
    assert rule(lifting("h-base 1010", f"{kind} human-fleet", space=-4), f"land {kind}-1 1010") == "11.145"


@pytest.mark.rule("cerberus", "11.12", "11.16")
def test_the_printed_example_for_the_humans():
    fleet = ("h-mobile human-fleet", "h-mobile human-fleet", "h-transport human-fleet")
    game = lifting("h-spaceport 1001", "h-infantry 1001", "h-base 1010", *fleet, turn=4)
    landings = ("land h-mobile-1 1001", "land h-heavy-1 1012", "land h-transport-1 1010")
    assert [spent(game, landing) for landing in landings] == [1, 5, 0]
    assert not allowed(game, "land h-infantry-2 1010") and not allowed(game, "land h-mobile-2 1001")
    assert [spent(game, "shuttle h-infantry-1 1011"), spent(game, "land h-mobile-2 1001")] == [2, 1]


@pytest.mark.rule("cerberus", "11.12")
def test_the_printed_example_for_the_cetians():
    game = lifting("c-spaceport 1020", *["c-paratroop cetian-fleet"] * 2, "c-efield system", seat=CETIAN, space=-3)
    landings = ("land c-paratroop-1 1020", "land c-paratroop-2 1020", "land c-efield-1 1022")
    assert [spent(game, landing) for landing in landings] == [0, 0, 1]


@pytest.mark.rule("cerberus", "10.412")
def test_a_disrupted_spaceport_helps_no_landing():
    assert spent(lifting("h-spaceport 1010 disrupted", "h-mobile human-fleet"), "land h-mobile-1 1010") == 2
    game = lifting("h-spaceport 1010 disrupted", "h-mobile human-fleet", "c-mobile 1011")
    assert rule(game, "land h-mobile-1 1010") == "11.18"


@pytest.mark.rule("cerberus", "11.15")
def test_evacuation_costs_one_and_needs_room():
    game = lifting("h-infantry 1010", "h-infantry 1010", *["h-mobile human-fleet"] * 5)
    assert spent(game, "evacuate h-infantry-1") == 1 and unit(game, "h-infantry-1").at == "human-fleet"
    assert rule(game, "evacuate h-infantry-2") == "11.15"


@pytest.mark.rule("cerberus", "11.15")
def test_one_unit_slips_out_of_a_blockade():
    game = played(lifting("h-infantry 1010", "h-infantry 1010", space=-5), "evacuate h-infantry-1")
    assert rule(game, "evacuate h-infantry-2") == "11.15"


@pytest.mark.rule("cerberus", "11.16", "12.21")
def test_a_shuttle_costs_two_even_to_a_spaceport_and_brings_no_new_supplies():
    game = lifting("h-base 1010 stock=3", "h-spaceport 1020")
    assert spent(game, "shuttle h-base-1 1020") == 2 and unit(game, "h-base-1").stock == 3
    game = played(
        lifting("h-base human-fleet", "h-spaceport human-fleet"), "land h-base-1 1010", "land h-spaceport-1 1010"
    )
    assert [each.stock for each in game.table.at("1010")] == [8, 20]


@pytest.mark.rule("cerberus", "11.17")
def test_units_are_lifted_from_among_the_enemy():
    game = lifting("h-infantry 1010", "c-mobile 1010")
    assert allowed(game, "evacuate h-infantry-1") and allowed(game, "shuttle h-infantry-1 1012")
    assert rule(game, "shuttle h-infantry-1 1011") == "11.18"


@pytest.mark.rule("cerberus", "5.6", "11.18")
def test_paratroops_open_a_landing_zone():
    game = lifting("h-mobile human-fleet", "h-paratroop human-fleet", "c-base 1010", "c-spaceport 1020")
    assert rule(game, "land h-mobile-1 1011") == rule(game, "land h-paratroop-1 1020") == "11.18"
    assert allowed(game, "land h-paratroop-1 1021")
    game.act("land h-paratroop-1 1010")
    assert allowed(game, "land h-mobile-1 1011") and rule(game, "land h-mobile-1 1010") == "11.18"


@pytest.mark.rule("cerberus", "11.18")
@pytest.mark.parametrize(("field", "open_field"), [("h-spaceport", True), ("h-base", False)])
def test_only_a_spaceport_takes_landings_under_fire(field, open_field):
    game = lifting(f"{field} 1010", "h-mobile human-fleet", "c-mobile 1010")
    assert allowed(game, "land h-mobile-1 1010") is open_field


@pytest.mark.rule("cerberus", "11.19")
def test_a_unit_that_moved_or_landed_is_not_lifted():
    game = played(arrange("movement", "h-mobile 1010", "h-mobile human-fleet"), "move h-mobile-1 1011", "end")
    game.act("land h-mobile-2 1020")
    assert rule(game, "evacuate h-mobile-1") == rule(game, "shuttle h-mobile-2 1001") == "11.19"
    assert rule(begin(game, "movement"), "move h-mobile-2 1021") == "11.19"


@pytest.mark.rule("cerberus", "11.2")
def test_only_cetians_fly_sub_orbital_and_for_nothing():
    assert "suborbital" not in verbs(lifting("h-infantry 1010", "h-spaceport 1010", "h-base 1020"))
    assert spent(flying("c-spaceport 1010", "c-base 1020"), "suborbital c-infantry-1 1020") == 0


@pytest.mark.rule("cerberus", "11.21")
def test_one_combat_unit_between_working_installations():
    game = flying("c-spaceport 1010", "c-base 1010", "c-transport 1010", "c-base 1020", "c-base 1025 disrupted")
    assert rule(game, "suborbital c-base-1 1020") == rule(game, "suborbital c-infantry-1 1025") == "11.21"
    assert rule(played(game, "suborbital c-transport-1 1020"), "suborbital c-infantry-1 1020") == "11.21"


@pytest.mark.rule("cerberus", "11.22")
def test_not_from_base_to_base():
    game = flying("c-base 1010", "c-base 1020", "c-efield 1025", "c-spaceport 1001")
    assert targets(game, "suborbital", "c-infantry-1") == {"1025", "1001"}


@pytest.mark.rule("cerberus", "11.23")
@pytest.mark.parametrize(("enemy", "open_route"), [("1010", False), ("1020", False), ("1021", True)])
def test_both_fields_must_be_clear(enemy, open_route):
    game = flying("c-spaceport 1010", "c-base 1020", f"h-mobile {enemy}")
    assert allowed(game, "suborbital c-infantry-1 1020") is open_route


@pytest.mark.rule("cerberus", "11.24")
def test_a_flight_ignores_distance_wings_and_space():
    game = played(flying("c-spaceport 1010", "c-base 1025", "h-base 1024", space=-6), "suborbital c-infantry-1 1025")
    assert unit(game, "c-infantry-1").at == "1025"


@pytest.mark.rule("cerberus", "11.25")
def test_six_factors_fly_instead_of_a_unit():
    game = played(flying("c-spaceport 1010", "c-base 1020 stock=1"), "airlift c-spaceport-1 c-base-1")
    assert targets(game, "factors") == set("123456")
    game.act("factors 6")
    assert (unit(game, "c-spaceport-1").stock, unit(game, "c-base-1").stock) == (14, 7)
    assert rule(game, "suborbital c-infantry-1 1020") == "11.21"


@pytest.mark.rule("cerberus", "14.23")
def test_the_insertion():
    fleet = ["c-mobile cetian-fleet"] * 3
    game = lifting(*fleet, "h-mobile 1010", "c-spaceport 1011", seat=CETIAN, space=-6, turn=1, dice=[2])
    assert rule(game, "insert c-mobile-1 1011") == rule(game, "insert c-mobile-4 1020") == "14.23"
    game.act("insert c-mobile-1 1020", "insert c-mobile-2 1022")
    assert rule(game, "insert c-mobile-3 1024") == "14.23"
    assert "insert" not in verbs(lifting(*fleet, seat=CETIAN, space=-6, turn=2))


@pytest.mark.rule("cerberus", "11.15", "12.12", "10.411")
def test_a_trip_to_the_fleet_and_back_cures_nothing():
    game = lifting("h-infantry 1010 unsupplied", "h-base 1010 disrupted", "h-mobile 1010 unsupplied")
    game.act("evacuate h-infantry-1", "evacuate h-base-1", "land h-infantry-1 1020", "land h-base-1 1020")
    assert unit(game, "h-infantry-1").unsupplied and unit(game, "h-base-1").disrupted
    begin(played(game, "evacuate h-mobile-1"), "supply", turn=3)
    assert not unit(game, "h-mobile-1").unsupplied
