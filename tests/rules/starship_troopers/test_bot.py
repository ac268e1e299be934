"""The standard bot, and the editor on the positions that it reaches."""

from collections import Counter

import pytest

from game.bots.roster import seat_bots
from game.engine.editing import workbench
from game.rules.starship_troopers.state import Flight, Sighting, Sounding
from tests.rules.starship_troopers.positions import GAME, Play, Position, rule
from tests.support import start


def play(game, bots=("standard",), until=lambda: False):
    """The actions taken."""
    seated, taken = seat_bots(game.setup, bots, 1), []
    game.recording = False
    while not (game.result or until()):
        taken.append(seated[game.seat].choose(game.glance(game.seat)))
        game.act(taken[-1])
    assert list(game.faults()) == []
    return taken


def play_phase(p):
    now = p.now, p.t.turn
    return [str(action) for action in play(p.game, until=lambda: (p.now, p.t.turn) != now)]


@pytest.mark.parametrize(("bots", "winner"), [(("standard", "pass"), "terran"), (("random", "standard"), "humanoid")])
def test_it_wins_the_first_scenario_from_either_side(bots, winner):
    game = start(GAME, "1")
    play(game, bots)
    assert list(game.result.winners) == [winner]


def test_it_uses_the_main_systems_in_a_game():
    verbs = Counter(action.verb for action in play(start(GAME, "5A")))
    wanted = {
        "stick",
        "breach",
        "surface",
        "dig",
        "aim",
        "attack",
        "jump",
        "listen",
        "plant",
        "emplace",
        "blow",
        "board",
    }
    assert wanted <= set(verbs)


def test_a_trooper_stays_on_an_installation_until_it_falls():
    p = Position("1")
    site, trooper = p.add("water", "M-20"), p.add("marauder", "M-20")
    p.add("power", "M-26")
    play(p.begin("terran", "begin-segment").game, until=lambda: p.t.turn > 1)
    assert (p[site].fate, p[trooper].at) == ("destroyed", "M-20")


def test_troopers_attack_the_warrior_and_spare_the_workers_that_cost_points():
    p = Position("1")
    p.several(2, "marauder", "M-20")
    workers = p.several(2, "humanoid-worker", "M-20")
    p.add("humanoid-warrior", "M-20")
    assert "roll" in play_phase(p.begin("terran", "close-combat"))
    assert not any(p[name].fate or p[name].stunned for name in workers)


def test_a_humanoid_steps_in_to_save_an_installation():
    p = Position("1")
    p.add("water", "M-20")
    p.add("marauder", "M-20")
    worker = p.add("humanoid-worker", "M-22")
    play_phase(p.begin("humanoid", "movement"))
    assert p[worker].at == "M-20"


@pytest.mark.parametrize(("place", "erupts"), [("V-17", True), ("H-30", False)])
def test_a_brood_comes_up_only_for_an_enemy_in_reach(place, erupts):
    p = Position("5A")
    p.add("marauder", place)
    assert ("surface warrior-a1 V-16" in play_phase(p.begin("arachnid", "special"))) == erupts


def test_engineers_mine_the_hex_where_a_tunnel_was_heard():
    p = Position("5A")
    engineers = p.add("combat-engineer", "V-12", gear=("he-demo",))
    p.data.soundings.append(Sounding("V-10", 1, 0))
    play(p.begin("terran", "movement").game, ("pass", "standard"), until=lambda: p.t.turn > 3)
    assert p.data.burrows["V-10"].collapsed
    assert not p[engineers].gear


def test_a_party_follows_a_charted_tunnel_and_captures_the_brain():
    p = Position("6")
    for place, burrow in p.data.burrows.items():
        p.data.chart[place] = Sighting(burrow.kind, 1, burrow.links)
    for unit in p.t.here("V-6", "warrior", "worker", "gun"):
        p.t.remove(unit)
    p.breach("V-8")
    party = p.several(3, "marauder", "V-8")
    play(p.begin("terran", "movement").game, ("standard", "pass"), until=lambda: p.t.turn > 1)
    assert p["brain-a"].carrier in party


def test_a_wounded_trooper_is_fetched_and_lifted_off():
    p = Position("5B")
    wounded, bearer = p.add("marauder", "M-20", damage="WIA"), p.add("marauder", "M-17")
    p.data.flights["boat-1"] = Flight(6, "M-25")
    play(p.begin("terran", "movement").game, ("pass", "standard"), until=lambda: p.t.turn > 8)
    assert (p[wounded].fate, p[bearer].fate) == ("retrieved", "retrieved")


def test_it_arms_charges_that_start_by_holding_fire():
    p = Play("5A", demolitions="window")
    play_phase(p)
    assert {charge.orders.count for charge in p.t.on_map("charge")} == {1}


@rule("5.B.3")
def test_boats_are_numbered_as_they_land_so_that_a_number_tells_nothing():
    p = Position("5A")
    rider = p.add("combat-engineer", None, carrier="boat-1")
    p.data.flights |= {"boat-2": Flight(1, "M-20"), "boat-1": Flight(5, "M-20")}
    p.begin("terran", "movement").until("arachnid", "special", 3)
    assert [counter.id for counter in p.game.view("arachnid").counters if counter.type == "boat"] == ["boat-1"]
    assert not p[rider].at
    p.until("arachnid", "special", 7)
    assert p["boat-1"].fate == "retrieved"
    assert p[rider].at == p["boat-2"].at is not None


@pytest.mark.parametrize("scenario", ["1", "2", "3", "4", "5A", "5B", "6", "7"])
def test_the_editor_finds_no_problem_in_a_real_game(scenario):
    game = start(GAME, scenario)
    assert workbench.problems(workbench.open_editor(game)) == []
    play(game, until=lambda: game.state.turn > 1)
    assert workbench.problems(workbench.open_editor(game)) == []


def test_a_squad_may_be_left_a_man_short():
    editor = workbench.open_editor(Play("1").until("terran", "movement").act("spread").game)
    editor.act("remove marauder-a2")
    assert workbench.problems(editor) == []


@pytest.mark.parametrize("name", ["brain-a", "boat-1"])
def test_the_editor_names_a_piece_that_cannot_be_spared(name):
    editor = workbench.open_editor(Position("5A").begin("arachnid", "special").game)
    editor.table.remove(editor.table.pieces[name])
    assert f"{name} is gone, but the game still needs it." in workbench.problems(editor)
