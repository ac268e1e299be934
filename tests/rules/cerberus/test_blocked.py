"""With nowhere to put a unit, play goes on. The game has no retreats."""

import pytest

from game.board import BadInput
from game.engine import Game, Setup
from game.rules.cerberus.schema import Force
from tests.rules.cerberus.positions import (
    CETIAN,
    GAME,
    HUMAN,
    arrange,
    begin,
    board_with,
    dead,
    played,
    rule,
    run,
    unit,
    verbs,
)
from tests.support import box, pass_until

ISLAND = "1010"


def world(land, **scenario):
    """All water, but for these hexes."""
    parts = box(GAME)
    standard, real = parts.scenario()
    board = board_with(tuple((at, land.get(at, "water")) for at in real.cells), for_set_up=False)
    return Setup(parts.rules, parts.ruleset, parts.reference, standard.model_copy(update=scenario), board)


def marooned(step, *units, land=(ISLAND,), seat=HUMAN, dice=(), **more):
    game = arrange(step, *units, seat=seat, dice=dice, **more)
    return begin(Game(world(dict.fromkeys(land, "clear")), game.history, game.state), step, seat, dice)


def plays_on(game):
    turn = game.state.turn
    assert not list(game.faults())
    pass_until(game, lambda game: game.state.turn > turn or game.result)
    assert not list(game.faults())


def test_with_every_landing_hex_held_the_troops_stay_aboard():
    aboard = ("h-mobile human-fleet", "h-paratroop human-fleet", "h-spaceport human-fleet")
    game = marooned("transportation", f"c-spaceport {ISLAND}", *aboard, space=6)
    assert verbs(game) == {"end"}
    plays_on(game)
    assert unit(game, "h-paratroop-1").at == "human-fleet"


def test_with_every_landing_hex_full_nothing_lands_or_is_shuttled():
    full = ("h-infantry", "h-infantry", "h-base", "h-heavy", "h-transport", "h-transport")
    stacks = [f"{kind} {at}" for at in (ISLAND, "1020") for kind in full]
    game = marooned("transportation", *stacks, "h-mobile human-fleet", space=6, land=(ISLAND, "1020"))
    assert verbs(game) == {"end", "evacuate"}
    plays_on(game)


def test_an_insertion_with_nowhere_to_land_is_passed_over():
    units = (f"h-infantry {ISLAND}", "c-mobile cetian-fleet")
    game = marooned("transportation", *units, seat=CETIAN, turn=1, space=6, dice=[6])
    assert verbs(game) == {"end"}
    plays_on(game)
    assert unit(game, "c-mobile-1").at == "cetian-fleet"


def test_no_sub_orbital_flight_ends_in_a_full_hex():
    full = ("c-base 1020", "c-infantry 1020", "c-infantry 1020")
    game = arrange("transportation", "c-spaceport 1010", "c-mobile 1010", *full, seat=CETIAN)
    assert rule(game, "suborbital c-mobile-1 1020") == "6.2"
    plays_on(game)


def test_no_unit_is_evacuated_to_a_full_fleet():
    game = arrange("transportation", "h-infantry 1010", *["h-mobile human-fleet"] * 6)
    assert rule(game, "evacuate h-infantry-1") == "11.15"
    plays_on(game)


def test_no_unit_moves_up_to_a_full_fleet():
    game = arrange("strategic-movement", *["h-mobile human-fleet"] * 6)
    assert "forward" not in verbs(game)
    plays_on(game)


def test_the_provisional_battalion_waits_for_room_at_its_spaceport():
    game = arrange("movement", "c-spaceport 1010", "c-infantry 1010", "c-infantry 1010", seat=CETIAN)
    game.table.update(unit(game, "c-provisional-1"), at=None, due=1, bound_for="spaceport")
    plays_on(game)
    assert unit(game, "c-provisional-1").at is None and not dead(game)
    played(begin(game, "movement", CETIAN), "move c-infantry-1 1011", "end")
    assert unit(run(game, "reinforcements"), "c-provisional-1").at == "1010"


def test_a_stack_with_no_way_out_loses_its_excess():
    game = marooned("movement", *[f"h-infantry {ISLAND}"] * 3)
    assert verbs(game) == {"end"}
    played(game, "end", "disband h-infantry-2")
    assert dead(game) == ["h-infantry-2"]
    plays_on(game)


def test_attackers_that_find_the_cleared_hex_full_stay_put():
    inside = ("h-infantry 1010", "h-infantry 1010")
    game = arrange("combat", *inside, "h-mobile 1009", "c-transport 1010")
    played(game, "engage 1010", "roll", dice=[2])
    assert dead(game) == ["c-transport-1"] and "advance" not in verbs(game)
    plays_on(game)
    assert unit(game, "h-mobile-1").at == "1009"


def test_a_unit_that_no_supply_reaches_goes_without():
    game = arrange("supply", "h-infantry 1010", space=-6)
    plays_on(game)
    assert unit(game, "h-infantry-1").unsupplied


def deploying(land, *forces):
    garrison = tuple(Force(type=kind, names=tuple("x" * count), at="planet") for kind, count in forces)
    return Game.start(world(land, forces=garrison), 1)


def test_a_base_still_fits_on_a_resource_hex_that_is_full_of_infantry():
    game = deploying({ISLAND: "resource", "1020": "clear"}, ("c-base", 1), ("c-infantry", 2))
    played(game, f"deploy c-infantry-1 {ISLAND}", f"deploy c-infantry-2 {ISLAND}", "ready-made", "end")
    assert unit(game, "c-base-1").at == ISLAND


@pytest.mark.parametrize("forces", [[("c-infantry", 3)], [("c-base", 2)]])
def test_a_garrison_that_cannot_fit_on_the_map_is_refused_at_the_start(forces):
    with pytest.raises(BadInput, match=r"too (few|little)"):
        deploying({ISLAND: "resource"}, *forces)
