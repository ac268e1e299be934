"""The standard bot: its choices in set positions, and whole games."""

from collections import Counter

import pytest

from game.bots.roster import seat_bots
from game.engine.editing import workbench
from game.rules.supremacy.bot.odds import Matchup, forecast
from tests import support
from tests.rules.supremacy.rig import Rig


def hint(rig):
    """What a bot that has seen nothing before would do."""
    seat = rig.game.seat
    return str(seat_bots(rig.game.setup, ["standard"], 1)[seat].choose(rig.game.view(seat)))


def play(game, names, until):
    bots, verbs = seat_bots(game.setup, names, 1), Counter()
    while not (game.result or until(game)):
        action = bots[game.seat].choose(game.view(game.seat))
        verbs[action.verb] += 1
        game.act(action)
    assert list(game.faults()) == []
    return verbs


def play_phase(rig):
    phase = rig.game.state.phase
    return play(rig.game, ["standard"], lambda game: game.state.phase != phase)


def set_prices(rig, **prices):
    rig.data.market.update({name: rig.t.ruleset.market.prices.index(price) for name, price in prices.items()})


def test_the_forecast_of_a_battle_that_one_roll_decides():
    # Any roll kills a lone defender, whose two dice must make 6 or less to kill no more than two.
    outlook = forecast(Matchup(1, 0, 2, 0, 1, 3), attackers=3, defenders=1, keep=1)
    assert (outlook.chance, outlook.battles) == (pytest.approx(15 / 36), pytest.approx(1))


def test_it_sells_what_is_dear_and_stops_short_of_the_floor():
    rig = Rig()
    rig.fund("usa", oil=30)
    set_prices(rig, grain=25, oil=700, mineral=25)
    play_phase(rig.begin("sell", "usa"))
    grain, oil, mineral = rig.stock("usa")
    assert (grain, mineral) == (10, 10)
    assert oil < 25
    assert rig.t.price("oil") >= 50


def test_it_buys_what_it_lacks_only_when_that_is_cheap():
    for price, verb in ((25, "buy oil"), (900, "done")):
        rig = Rig()
        rig.fund("usa", grain=25, oil=0, mineral=25)
        set_prices(rig, grain=900, oil=price, mineral=900)
        assert hint(rig.begin("buy", "usa")).startswith(verb)


def test_it_takes_a_weak_neighbour_and_leaves_a_strong_one():
    rig = Rig()
    rig.fund("usa", oil=3)
    rig.hold("midwest-usa", "usa", army=9)
    rig.hold("central-america", "warlords", army=1)
    rig.hold("western-canada", "warlords", army=20)
    rig.hold("eastern-canada", "warlords", army=20)
    play_phase(rig.begin("attack", "usa"))
    assert rig.t.owner("central-america") == "usa"
    assert rig.count("western-canada") == 20
    assert all(rig.count(zone, "usa") for zone in rig.t.zones_of("usa"))


def test_it_flies_to_a_rivals_last_home_territory():
    rig = Rig()
    rig.fund("usa", oil=30)
    rig.hold("western-usa", "usa", army=14)
    for zone in ("kola", "kazakh", "siberia", "buryatsk", "yakutsk", "western-canada", "central-america"):
        rig.hold(zone, "warlords", army=20)
    assert hint(rig.begin("attack", "usa")) == "airborne western-russia"
    play_phase(rig)
    assert rig.game.result.winners == ("usa",)


def test_it_garrisons_an_empty_territory_first():
    rig = Rig()
    rig.hold("alaska", "usa")
    assert hint(rig.begin("build", "usa")) == "build army alaska"


@pytest.mark.parametrize(("l_stars", "choice"), [(0, "strike"), (1, "end")])
def test_it_fires_only_a_salvo_that_can_get_through(l_stars, choice):
    rig = Rig()
    rig.arm("usa", silos=1, nuke=1)
    rig.arm("russia", l_star=l_stars)
    assert hint(rig.begin("attack", "usa")) == choice


def test_it_borrows_to_rebuild_its_capital():
    rig = Rig()
    rig.fund("usa", cash=100)
    rig["usa"].capital = ""
    play_phase(rig.begin("capitals"))
    assert rig["usa"].capital
    assert rig["usa"].loan == 2000


def test_it_meets_its_payroll_with_no_cash_and_no_credit():
    rig = Rig()
    rig.fund("usa", cash=20)
    rig["usa"].loan = rig.t.ruleset.economy.loan_limit
    play_phase(rig.begin("salaries"))
    assert len(rig.t.forces("usa")) == 2


def test_it_never_ends_diplomacy_for_the_others():
    assert hint(Rig(treaties=True).begin("diplomacy")) == "end"


@pytest.mark.parametrize(("names", "seat"), [(["standard", "random"], "usa"), (["pass", "standard"], "russia")])
def test_it_wins_a_duel_with_the_main_systems(names, seat):
    game = support.start("supremacy", "duel")
    verbs = play(game, names, lambda _: False)
    assert game.result.winners == (seat,)
    assert all(verbs[verb] for verb in ("sell", "prospect", "research", "build", "attack", "occupy"))


@pytest.mark.parametrize("scenario", ["duel", "basic", "full"])
def test_the_editor_finds_no_problem_in_its_games(scenario):
    game = support.start("supremacy", scenario)
    assert workbench.problems(workbench.open_editor(game)) == []
    play(game, ["standard"], lambda game: game.state.turn == 3)
    assert workbench.problems(workbench.open_editor(game)) == []


@pytest.mark.parametrize(("leader", "zone"), [("russia", "western-russia"), ("china", "shantung")])
def test_it_saves_its_missile_for_the_richest_rival(leader, zone):
    rig = Rig(("usa", "russia", "china"))
    rig.arm("usa", silos=1, nuke=1)
    rig.fund(leader, cash=40_000)
    rig.begin("attack", "usa").act("strike")
    assert hint(rig) == f"target {zone}"
