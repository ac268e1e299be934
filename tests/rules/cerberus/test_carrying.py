import pytest

from tests.rules.cerberus.positions import (
    allowed,
    arrange,
    played,
    rule,
    targets,
    unit,
)


def carrying(*units, **more):
    return arrange("movement", "h-transport 1010", *units, **more)


@pytest.mark.rule("cerberus", "4.8", "11.3", "11.35")
def test_infantry_rides_six_hexes_for_nothing():
    game = played(carrying("h-infantry 1010"), "load h-transport-1 h-infantry-1", "move h-transport-1 1016")
    assert unit(game, "h-infantry-1").at == "1016"


@pytest.mark.rule("cerberus", "11.31")
def test_a_transport_obeys_zones_and_supply():
    assert not allowed(played(carrying("c-mobile 1013"), "move h-transport-1 1012"), "move h-transport-1 1011")
    game = arrange("movement", "h-transport 1010 unsupplied", "h-infantry 1010")
    assert rule(game, "load h-transport-1 h-infantry-1") == "12.12"


@pytest.mark.rule("cerberus", "11.32")
def test_one_base_or_infantry_or_six_factors():
    game = carrying("h-paratroop 1010", "h-mobile 1010", "h-base 1010", "h-spaceport 1010", "h-heavy 1010")
    assert targets(game, "load", "h-transport-1") == {"h-paratroop-1", "h-base-1"}
    assert targets(game, "load-supplies", "h-transport-1") == set("123456")
    loaded = played(game.copy(), "load h-transport-1 h-base-1")
    assert rule(loaded, "load h-transport-1 h-paratroop-1") == rule(loaded, "load-supplies h-transport-1 1") == "11.32"
    game.act("load-supplies h-transport-1 2", "stockpile h-spaceport-1")
    assert unit(game, "h-spaceport-1").stock == 18 and rule(game, "load h-transport-1 h-base-1") == "11.32"


@pytest.mark.rule("cerberus", "11.33")
def test_passengers_are_picked_up_and_dropped_on_the_way():
    game = carrying("h-infantry 1011", "h-base 1014")
    assert rule(game, "load h-transport-1 h-infantry-1") == "11.33"
    game.act("move h-transport-1 1011", "load h-transport-1 h-infantry-1", "move h-transport-1 1013")
    game.act("unload h-transport-1", "move h-transport-1 1014", "load h-transport-1 h-base-1")
    game.act("move h-transport-1 1016", "end")
    assert unit(game, "h-infantry-1").at == "1013"
    assert (unit(game, "h-base-1").at, unit(game, "h-base-1").carrier, unit(game, "h-base-1").stock) == ("1016", "", 8)


@pytest.mark.rule("cerberus", "11.34")
def test_a_passenger_does_not_also_move():
    game = played(carrying("h-infantry 1010", "h-infantry 1012"), "move h-infantry-2 1011")
    game.act("load h-transport-1 h-infantry-1", "move h-transport-1 1011", "unload h-transport-1")
    assert rule(game, "move h-infantry-1 1012") == rule(game, "load h-transport-1 h-infantry-2") == "11.34"


@pytest.mark.rule("cerberus", "11.34")
def test_a_passenger_is_no_rearguard():
    game = played(carrying("h-infantry 1010", "c-mobile 1010"), "load h-transport-1 h-infantry-1")
    assert rule(game, "move h-transport-1 1012") == "5.1"


@pytest.mark.rule("cerberus", "12.5")
def test_supplies_go_from_base_to_base_or_are_destroyed():
    game = played(
        carrying("h-base 1010", "h-base 1015 stock=4"), "load-supplies h-transport-1 6", "move h-transport-1 1012"
    )
    assert rule(game, "unload-supplies h-transport-1 1") == "12.5"
    game.act("move h-transport-1 1015")
    assert rule(game, "unload-supplies h-transport-1 5") == "12.2"
    game.act("unload-supplies h-transport-1 4")
    assert [unit(game, name).stock for name in ("h-base-1", "h-base-2", "h-transport-1")] == [2, 8, 2]
    assert unit(played(game, "destroy-supplies h-transport-1"), "h-transport-1").stock == 0
