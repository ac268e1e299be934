import pytest

from tests.rules.cerberus.positions import (
    CETIAN,
    HUMAN,
    allowed,
    arrange,
    dead,
    played,
    rule,
    unit,
)


def supplying(*units, space=-4, **more):
    """With no help from the Fleet, unless the Space State is given."""
    return arrange("supply", *units, space=space, **more)


def settled(game):
    return played(game, "accept") if game.table.phase.step == "supply" and game.seat == HUMAN else game


def hungry(*units, **more):
    game = settled(supplying(*units, **more))
    return sorted(each.id for each in game.table.units(HUMAN) if each.unsupplied)


@pytest.mark.rule("cerberus", "12.1")
def test_who_needs_supply():
    kinds = ("mobile", "infantry", "paratroop", "heavy", "transport", "base", "spaceport")
    units = (f"h-{kind} {1001 + index} stock=0" for index, kind in enumerate(kinds))
    assert hungry(*units) == sorted(f"h-{kind}-1" for kind in kinds[:5])


@pytest.mark.rule("cerberus", "12.11")
def test_a_factor_feeds_one_unit():
    game = settled(supplying("h-base 1010 stock=2", "h-mobile 1011", "h-mobile 1011", "h-transport 1011"))
    assert unit(game, "h-base-1").stock == 0
    assert [each.id for each in game.table.at("1011") if each.unsupplied] == ["h-transport-1"]


@pytest.mark.rule("cerberus", "12.12")
def test_a_unit_recovers_when_supplied():
    assert hungry("h-base 1010", "h-mobile 1011 unsupplied") == []


@pytest.mark.rule("cerberus", "12.13")
@pytest.mark.parametrize(
    ("at", "dies"), [("0000", True), ("0302", True), ("0402", False), ("1602", False), ("1702", True), ("2000", True)]
)
def test_polar_starvation(at, dies):
    assert dead(settled(supplying(f"h-mobile {at}", "h-base 1016", "h-mobile 1016"))) == ["h-mobile-1"] * dies


@pytest.mark.rule("cerberus", "12.2")
def test_stockpiles_overflow_only_during_the_segment():
    land = {"1010": "resource", "1020": "resource"}
    game = settled(supplying("h-base 1010", "h-mobile 1010", "h-spaceport 1020 stock=39", land=land))
    assert (unit(game, "h-base-1").stock, unit(game, "h-spaceport-1").stock) == (8, 40)


@pytest.mark.rule("cerberus", "12.3")
def test_the_plan_feeds_all_it_can_and_may_be_changed():
    game = supplying("h-base 1010 stock=1", "h-base 1016 stock=1", "h-heavy 1012", "h-infantry 1009")
    assert dict(game.state.steps[-1].plan.sources) == {"h-heavy-1": "h-base-2", "h-infantry-1": "h-base-1"}
    assert rule(game, "draw h-heavy-1 h-base-1") == "12.11"
    game.act("draw h-infantry-1 nothing", "draw h-heavy-1 h-base-1")
    assert len(played(game.copy(), "suggest").state.steps[-1].plan.sources) == 2
    assert unit(settled(game), "h-infantry-1").unsupplied and unit(game, "h-base-2").stock == 1


@pytest.mark.rule("cerberus", "12.3")
def test_the_plan_saves_polar_units_first():
    assert hungry("h-base 0404 stock=1", "h-heavy 0404", "h-transport 0304") == ["h-heavy-1"]


@pytest.mark.rule("cerberus", "12.2")
@pytest.mark.parametrize(("space", "factors"), [(-2, 5), (0, 15)])
def test_the_plan_eats_what_would_overflow_and_stores_the_fleets_factors(space, factors):
    units = ("h-base 1010 stock=8", "h-mobile 1011", "h-mobile 1011", "h-spaceport 1025 stock=0")
    game = settled(supplying(*units, land={"1010": "resource"}, space=space))
    assert (unit(game, "h-base-1").stock, unit(game, "h-spaceport-1").stock) == (8, factors)


@pytest.mark.rule("cerberus", "12.4")
def test_range_is_the_units_own_allowance():
    near = ("h-mobile 1009", "h-heavy 1007", "h-infantry 1002")
    far = ("h-mobile 1010", "h-heavy 1008", "h-infantry 1003")
    assert hungry("h-base 1001", *near, *far) == ["h-heavy-2", "h-infantry-2", "h-mobile-2"]
    assert hungry("h-base 1001", *near, land={"1002": "mountain"}) == ["h-heavy-1", "h-mobile-1"]
    assert hungry("h-base 1001", *near, land={"1004": "water"}) == []


@pytest.mark.rule("cerberus", "5.7")
@pytest.mark.parametrize(
    ("more", "fed"), [((), False), (("h-heavy 1004", "h-heavy 1005"), True), (("h-heavy 0905",), True)]
)
def test_a_zone_cuts_the_path_unless_occupied_or_suppressed(more, fed):
    # The only eight-point route is along row 10, where 0905 controls 1004 and 1005.
    assert ("h-mobile-1" not in hungry("h-base 1001", "h-mobile 1009", "c-mobile 0905", *more)) is fed


@pytest.mark.rule("cerberus", "12.4")
def test_a_ferry_reaches_six_and_gives_up_its_move():
    game = supplying("h-base 1001", "h-transport 1001", "h-infantry 1007", "h-infantry 1008", "h-mobile 1001")
    assert unit(settled(played(game.copy(), "ferry h-transport-1")), "h-infantry-1").unsupplied
    settled(game)
    assert [unit(game, f"h-infantry-{n}").unsupplied for n in (1, 2)] == [False, True]
    assert rule(game, "move h-transport-1 1002") == "12.4"


@pytest.mark.rule("cerberus", "12.5")
def test_a_transport_feeds_its_own_hex():
    assert hungry("h-transport 1010 stock=6", "h-mobile 1010", "h-mobile 1011") == ["h-mobile-2"]
    assert rule(supplying("h-transport 1010", "h-base 1020", space=3), "deliver h-transport-1 1") == "12.5"


@pytest.mark.rule("cerberus", "12.7")
def test_production():
    units = ("h-base 1010 stock=0", "h-spaceport 1010 stock=0", "h-base 1020 stock=0", "h-mobile 1001")
    game = settled(supplying(*units, "h-mobile 1015", land={"1010": "resource", "1001": "resource"}))
    assert unit(game, "h-base-2").stock == 0
    assert unit(game, "h-base-1").stock + unit(game, "h-spaceport-1").stock == 2 + 2 - 1


@pytest.mark.rule("cerberus", "12.71")
def test_one_unit_forages_whatever_the_enemy_does():
    land = {"1010": "resource"}
    assert hungry("h-heavy 1010", "h-mobile 1010", "c-base 1010", land=land) == ["h-mobile-1"]
    assert rule(supplying("h-base 1010", "h-mobile 1010", land=land), "draw h-mobile-1 forage") == "12.71"


@pytest.mark.rule("cerberus", "12.8")
def test_the_fleet_feeds_units_directly_from_parity():
    assert hungry("h-mobile 1010", space=0) == []
    assert hungry("h-mobile 1010", "h-base 1020 stock=0", "h-infantry 1021", space=-1) == ["h-mobile-1"]


@pytest.mark.rule("cerberus", "13.71")
@pytest.mark.parametrize(("seat", "factors"), [(HUMAN, 30), (CETIAN, 5)])
def test_deliveries_at_human_plus_two(seat, factors):
    port = f"{seat[0]}-spaceport"
    game = supplying(f"{port} 1010 stock=0", seat=seat, space=2)
    assert not allowed(game, f"deliver {port}-1 {factors + 1}")
    assert unit(played(game, "accept"), f"{port}-1").stock == factors


@pytest.mark.rule("cerberus", "10.412")
def test_a_disrupted_base_makes_nothing_and_issues_close_by():
    units = ("h-base 1010 stock=2 disrupted", "h-mobile 1011", "h-mobile 1012")
    game = settled(supplying(*units, land={"1010": "resource"}))
    assert (unit(game, "h-base-1").stock, unit(game, "h-mobile-2").unsupplied) == (1, True)
    assert hungry("h-base 1010 disrupted", "h-transport 1010", "h-mobile 1016", "h-mobile 1017") == ["h-mobile-2"]


@pytest.mark.rule("cerberus", "12.8")
def test_the_form_says_why_the_fleets_supplies_go_unused():
    game = arrange("supply", "h-mobile 1010", "h-mobile 1020", land={"1010": "resource"}, space=-1)
    assert "only at parity or better" in str(game.view().prompt)
