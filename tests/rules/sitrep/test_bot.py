from collections import Counter
from random import Random

import pytest

from game.bots.standard import StandardBot
from game.engine.editing.workbench import open_editor, problems
from game.rules.sitrep.bot import StandardStrategy
from tests.rules.sitrep.positions import attack, position, stow, there, where
from tests.support import resume, start


def bot(game, seat):
    return StandardBot(StandardStrategy(game.setup, seat, Random(0)), seat)


def play_phase(game):
    """Every action but the closing one, each from a bot that starts cold, as a hint does."""
    taken = []
    while (action := bot(game, game.seat).choose(game.glance(game.seat))).verb != "end":
        game.act(action)
        taken.append(str(action))
        assert len(taken) < 100
    return taken


def test_it_attacks_a_weak_objective_and_not_a_strong_one():
    for garrison, attacks in ((1, True), (8, False)):
        forces = {"opfor": "northgate: tank tank infantry artillery", "allies": "chalk-coast:" + " infantry" * garrison}
        game = position(**forces, owners={"northgate": "opfor"})
        play_phase(game)
        assert bool(there(game, "chalk-coast", "opfor")) == attacks


def test_it_lands_on_an_island():
    game = position(opfor="ostrov: tank infantry; open-sea: assault-ship", owners={"beacon-island": "opfor"})
    game.table.data.owners.update({"westhaven": "opfor", "chalk-coast": "opfor"})
    play_phase(resume(game))
    assert game.table.pieces["tank-1"].beach == "gull-island"


def test_it_fires_a_missile_at_the_dearest_target():
    game = position(opfor="zastava: silo missile", allies="northgate: infantry fighter artillery")
    assert "launch missile-1 fighter-1" in play_phase(game)


def test_it_reinforces_a_threatened_objective():
    forces = {"opfor": "orlov: infantry infantry infantry", "allies": "zastava: infantry infantry artillery"}
    game = position("noncombat-move", **forces, owners={"zastava": "allies"})
    play_phase(game)
    assert there(game, "bereg").count("infantry") >= 3


def test_it_ferries_troops_that_are_cut_off():
    forces = {"united_states": "eastern-us: tank; west-atlantic: assault-ship; central-us: infantry"}
    game = stow(
        position("noncombat-move", scenario="the-day-after", seat="united-states", **forces), "tank-1", "assault-ship-1"
    )
    play_phase(game)
    assert where(game, "tank-1") in ("france", "iberia", "west-africa")


def test_it_retreats_from_a_lost_battle():
    game = attack("tank", "tank tank tank")
    game.act("fight", dice=[6] * 4)
    assert str(bot(game, "opfor").choose(game.glance("opfor"))) == "retreat isthmus"


@pytest.mark.parametrize(
    ("scenario", "options", "systems"),
    [
        ("border-clash", {"deploy": True, "d12": True}, {"buy", "place", "launch", "strike", "fight"}),
        ("the-strait", {"turn_limit": 5}, {"board", "launch", "amphibious-assault", "hovercraft-move"}),
        ("the-day-after", {"turn_limit": 2}, {"amphibious-assault", "sea-transport", "capture"}),
    ],
)
def test_a_game_uses_the_main_systems_and_can_be_edited_throughout(scenario, options, systems):
    game = start("sitrep", scenario, **options)
    bots = {seat: bot(game, seat) for seat in game.setup.seats}
    used = Counter()
    while game.seat:
        if len(game.history) % 97 == 0:
            assert problems(open_editor(game)) == []
        action = bots[game.seat].choose(game.glance(game.seat))
        game.act(action)
        used.update([action.verb, *(event.rule for event in game.last_events)])
        assert not list(game.faults())
    assert systems <= used.keys()
