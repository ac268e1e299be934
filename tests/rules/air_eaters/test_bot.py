"""The standard bot, and positions from the editor."""

from random import Random

import pytest

from game.bots.roster import seat_bots
from game.engine import Action
from game.engine.editing import workbench
from game.rules.air_eaters import RULES
from tests import support
from tests.rules.air_eaters.positions import NEAR_WILDS, SEA, WILDS, position, where


def choice(game):
    return RULES.strategy(game.setup, game.seat, Random(1)).choose(game.view(game.seat))


def play_phase(game):
    phase = game.state.phase
    while game.state.phase == phase and (action := choice(game)):
        game.act(action)
    return game


def play(game, bots, seed, most=4000):
    """The verbs that were used."""
    seated, verbs = seat_bots(game.setup, bots, seed), set()
    while most and not game.result:
        action = seated[game.seat].choose(game.view(game.seat))
        verbs.add(action.verb)
        game.act(action)
        most -= 1
    return verbs


def test_a_base_ashore_builds_a_converter_for_its_own_hex():
    game = position("alien-production", f"base {WILDS} deployed", dice=[6])
    assert choice(game) == Action("build", "", "converter")


def test_a_converter_is_landed_clear_of_the_armies():
    game = play_phase(position("landers", "lander orbit", "converter mothership", f"army {WILDS}"))
    site = where(game, "converter-1")
    assert site in game.table.earth.land
    assert site not in (WILDS, *game.setup.board.neighbors[WILDS])


def test_against_nuclear_weapons_bases_go_ashore_in_strength_on_the_first_turn():
    game = support.start("air-eaters", "advanced", seed=1)
    while game.table.turn < 2:
        play(game, ["standard"], 1, most=1)
    sites = {unit.at for unit in game.table.pieces.values() if unit.type == "base"} - {"mothership"}
    assert len(sites) >= 4
    assert sites <= game.table.earth.land


def test_an_army_is_transported_to_a_working_converter():
    game = play_phase(position("transport", "army 1117", f"converter {WILDS} deployed", f"lander {NEAR_WILDS}"))
    assert where(game, "army-1") == WILDS


def test_submarines_hunt_a_base_under_the_sea():
    game = play_phase(position("terran-movement", "sf 1807", f"base {SEA} deployed"))
    assert where(game, "sf-1") == SEA


def test_a_crawler_shoots_the_most_dangerous_gun():
    game = position("aliens-fire", f"crawler {WILDS}", f"lt {WILDS}", f"db {WILDS}")
    assert choice(game) == Action("fire", "crawler-1", "db-1")


def test_the_terrans_stop_bombing_a_base_while_most_of_their_industry_stands():
    game = position("terrans-fire", f"base {WILDS} deployed", nuclear_attacks=True)
    while action := choice(game):
        game.act(action, dice=[6] if action.verb == "nuke" else [])
    assert (game.state.data.nuclear_attacks, game.table.industry) == (3, 36)


def test_a_half_filled_form_is_put_right():
    game = position("terran-production", f"converter {WILDS} deployed", ledger={"researched": ("lb", "db")})
    game.act("spend army 45")
    form = play_phase(game).state.steps[-1]
    assert dict(form.payments)["db"] >= 10
    assert "army" not in dict(form.payments)


def test_the_main_systems_are_used():
    verbs = set()
    for seed in range(6):
        verbs |= play(support.start("air-eaters", "advanced", seed=seed), ["standard"], seed, most=600)
    assert verbs >= {"build", "deploy", "beam", "fly", "crawl", "transport", "fire", "nuke", "research", "spend"}


@pytest.mark.parametrize(("bots", "winner"), [(["standard", "pass"], "aliens"), (["pass", "standard"], "terrans")])
def test_it_beats_a_side_that_only_passes(bots, winner):
    game = support.start("air-eaters", "basic")
    play(game, bots, 1)
    assert list(game.result.winners) == [winner]


@pytest.mark.parametrize("scenario", ["basic", "advanced"])
def test_the_editor_finds_no_problem_in_a_real_game(scenario):
    game = support.start("air-eaters", scenario)
    for seed in range(4):
        assert workbench.problems(workbench.open_editor(game)) == []
        play(game, ["standard"], seed, most=20)


def test_the_editor_names_a_removed_base_that_was_about_to_build():
    game = position("alien-production", f"base {WILDS} deployed", f"base {NEAR_WILDS} deployed", dice=[6])
    editor = workbench.open_editor(game)
    editor.act("remove base-2")
    assert "base-2 is gone, but has yet to build. Begin the phase afresh." in workbench.problems(editor)


def test_lost_submarines_are_replaced_while_a_base_is_under_the_sea():
    game = play_phase(position("terran-production", f"base {SEA} deployed"))
    assert dict(game.state.steps[-1].payments)["sf"] >= 15
