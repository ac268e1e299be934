from random import Random

import pytest

from game.bots.standard import StandardBot
from game.engine import Action
from game.engine.editing import workbench
from game.rules.cerberus.bot.commander import Commander
from tests.rules.cerberus.positions import CETIAN, GAME, HUMAN, arrange, column, dead, played, unit
from tests.support import start


def bot(game, seat):
    return StandardBot(Commander(game.setup, seat, Random(1)), "1")


def hint(game):
    return bot(game, game.seat).choose(game.view(game.seat))


def follow_hints(game, until=("end",)):
    """Each comes from a bot that has seen nothing of the game."""
    taken = []
    while (action := hint(game)).verb not in until:
        game.act(action)
        taken.append(action)
        assert len(taken) < 50
    return taken


def play(game, last_turn=99):
    bots, used = {seat: bot(game, seat) for seat in game.setup.seats}, set()
    while (seat := game.seat) and game.state.turn <= last_turn:
        action = bots[seat].choose(game.glance(seat))
        game.act(action)
        used.add((seat, action.verb))
    return used


def test_it_gathers_an_attack_stack_against_a_lone_unit():
    game = arrange("movement", "h-mobile 1005", "h-mobile 1005", "h-heavy 1006", "c-mobile 1010", space=2)
    follow_hints(game)
    assert all(game.table.board.distance(each.at, "1010") <= 1 for each in game.table.units(HUMAN))


def test_it_carries_infantry_into_battle():
    game = arrange("movement", "h-infantry 1006", "h-transport 1006", "c-mobile 1010 unsupplied", space=2)
    assert follow_hints(game) == [Action("load", "h-transport-1", "h-infantry-1"), ("move", "h-transport-1", "1010")]


def test_it_calls_for_fire_support_before_it_rolls():
    game = arrange("combat", "h-mobile 1009", "h-heavy 1009", "c-mobile 1010", space=2)
    follow_hints(game, until=("roll",))
    assert column(game) == "4-1"


def test_it_suppresses_air_defense_to_let_its_own_wings_in():
    bases = ["h-base 1006", "h-base 1007", "h-base 1008"]
    game = arrange("combat", *bases, "h-heavy 1009", "h-heavy 1009", "c-infantry 1010", "c-base 1011", space=-2)
    assert Action("suppress", "", "c-base-1") in follow_hints(game, until=("roll", "end"))
    assert column(game) == "4-1"


def test_it_declines_bad_odds():
    assert hint(arrange("combat", "h-mobile 1009", "c-infantry 1010", "c-base 1010")) == Action("end")


def test_it_gives_up_its_cheapest_unit():
    game = arrange("combat", "h-heavy 1009", "h-heavy 1009", "c-base 1010", "c-transport 1010")
    played(game, "engage 1010", "roll", dice=[2])
    assert hint(game) == Action("lose", "c-transport-1")


def test_it_lands_a_base_on_a_resource_hex():
    game = arrange("transportation", "h-base human-fleet", land={"1015": "resource"})
    assert hint(game) == Action("land", "h-base-1", "1015")


def test_on_the_last_turn_it_denies_the_enemy_a_continent():
    land = {"1010": "alpha", "1014": "alpha"}
    game = arrange("movement", "h-spaceport 1010", "c-mobile 1018", seat=CETIAN, turn=12, land=land)
    follow_hints(game)
    assert unit(game, "c-mobile-1").at == "1014"


def test_it_relieves_an_overstacked_hex():
    game = arrange("movement", "h-base 1010", *["h-infantry 1010"] * 3, "h-mobile 1020")
    follow_hints(game)
    assert len(game.table.at("1010")) <= 3 and not dead(game)


def test_both_sides_use_the_main_systems():
    game = start(GAME)
    used = play(game)
    verbs = ("land", "move", "load", "roll", "best-support", "raid", "forward", "effort")
    assert used >= {(seat, verb) for seat in (HUMAN, CETIAN) for verb in verbs}
    assert used >= {(CETIAN, "insert"), (CETIAN, "suborbital"), (HUMAN, "disrupt")}
    assert game.result and not list(game.faults())


@pytest.mark.parametrize("scenario", ["standard", "extended"])
def test_the_editor_finds_no_problem_in_its_games(scenario):
    game = start(GAME, scenario, weather=True, face_down=True, hidden_boxes=True)
    for turn in (-1, 1, 4):
        play(game, turn)
        assert workbench.problems(workbench.open_editor(game)) == []
    assert {spare.type for spare in game.setup.rules.spares(game.table)} == set(game.setup.ruleset.units)


@pytest.mark.parametrize(
    ("step", "begun", "removed"),
    [
        ("supply", [], "h-heavy-1"),
        ("movement", ["load h-transport-1 h-infantry-1"], "h-transport-1"),
        ("combat", ["engage 1010"], "h-heavy-1"),
        ("special-forces", ["raid c-base-1"], "c-base-1"),
    ],
)
def test_the_editor_names_a_removed_unit_that_the_phase_still_needs(step, begun, removed):
    game = played(arrange(step, "h-heavy 1009", "h-infantry 1009", "h-transport 1009", "c-base 1010"), *begun)
    editor = played(workbench.open_editor(game), f"remove {removed}")
    assert f"still needs {removed}" in workbench.problems(editor)[0]
