"""The short cuts give what the long ways give."""

from random import Random

import pytest

from game.bots.random_bot import RandomBot
from game.rules.starship_troopers.routes import Routes
from game.rules.starship_troopers.tunnels import passages
from game.rules.starship_troopers.words import COMBATANTS
from tests.rules.starship_troopers.positions import GAME, Position
from tests.support import start


@pytest.mark.parametrize("kind", ["scout", "air-car", "humanoid-warrior"])
def test_the_route_to_one_hex_is_the_one_found_among_all(kind):
    random, p = Random(1), Position("3")
    near = p.t.compass.within("V-10", 8)
    p.data.radiation = random.sample(near, 8)
    for place in random.sample(near, 25):
        p.add("marauder", place)
    p.begin("terran", "movement")
    for place in random.sample(near, 6):
        unit = p[p.add(kind, place)]
        everywhere = Routes(p.t, unit).everywhere()
        for goal in p.t.compass.around(place, p.t.kind(unit).move):
            assert Routes(p.t, unit).to(goal) == (everywhere.path(goal) if goal in everywhere else ())


@pytest.mark.parametrize("scenario", ["4", "6"])
def test_the_lists_kept_through_a_game_are_those_of_its_pieces(scenario):
    game, bot, count = start(GAME, scenario), RandomBot(1), 0
    game.recording = False
    while game.seat:
        game.act(bot.choose(game.glance(game.seat)))
        if (count := count + 1) % 5:
            continue
        t = game.table
        units = [unit for unit in t.pieces.values() if unit.at]
        assert t.carrying() == [unit.id for unit in units if unit.gear and t.role(unit) == "trooper"]
        down = [unit for unit in units if t.role(unit) == "trooper" and not t.is_functional(unit)]
        assert t.fallen() == [unit for unit in down if unit.damage != "KIA"]
        for seat in t.seats:
            ours = [u for role in COMBATANTS for u in units if u.seat == seat and not u.below and t.role(u) == role]
            assert t.on_map(*COMBATANTS, seat=seat, below=False) == ours
            assert set(t.ground(seat).held) == {unit.at for unit in ours if unit.damage != "KIA"}


def test_remembered_passages_follow_the_tunnels():
    p = Position("7")

    def ways():
        return passages(p.t, p["warrior-a1"]).cost

    assert ways()["V-16"] == 10
    p.t.rework("V-12", collapsed=True)
    assert "V-12" not in ways()
    p.t.rework("V-12", collapsed=False)
    p.branch("V-16", 3, 3)
    assert ways()["V-19"] == 13
    p.data.gas.append("V-18")
    assert ways()["V-19"] > 1000
    p.add("marauder", "V-14", below=True)
    assert ("V-14" in ways(), "V-15" in ways()) == (True, False)
