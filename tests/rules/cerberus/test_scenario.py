from collections import Counter

import pytest

from game.rules.cerberus.victory import is_garrison, level, tally
from tests.rules.cerberus.positions import (
    CETIAN,
    GAME,
    HUMAN,
    allowed,
    arrange,
    begin,
    dead,
    offer,
    played,
    rule,
    run,
    unit,
)
from tests.support import pass_until, refusal, start

MIX = {
    HUMAN: {"2-4-8": 15, "3-5-1": 15, "4-1-6": 5, "0-1-6": 5, "0-5-0": 6, "0-12-0": 2, "SF": 4},
    CETIAN: {
        **{"0-1-6": 4, "0-1-0": 2, "3-4-2": 11, "1-4-2": 1, "4-3-2": 2, "3-3-6": 11, "4-2-6": 1},
        **{"5-3-6": 1, "4-4-6": 3, "SF": 4, "0-4-0": 6, "0-10-0": 1, "4-5-2": 2},
    },
}
CETIAN_GARRISON = ("c-spaceport 1020", "c-base 1020", "c-mobile 1021", "c-mobile 1022", "c-mobile 1023")
HUMAN_GARRISON = ("h-spaceport 1001", "h-base 1001", "h-mobile 1002", "h-mobile 1003")


def factors(game, places, seat=CETIAN):
    return Counter(each.look.face.left for each in game.view(seat).counters if each.seat == seat and each.at in places)


def begun(**options):
    return played(start(GAME, **options), "ready-made", "end", "ready-made", "end")


@pytest.mark.rule("cerberus", "2.5")
@pytest.mark.parametrize("seat", MIX)
def test_the_counter_mix(seat):
    game = start(GAME)
    assert factors(game, (None, *game.setup.board.boxes), seat) == MIX[seat]


@pytest.mark.rule("cerberus", "2.4")
def test_a_counter_shows_its_factors_and_designation():
    game = arrange("combat", "c-storm 1009", "c-assault 1009", "h-base 1010", seat=CETIAN)
    face = next(each.look.face for each in game.view().counters if each.id == "c-storm-1")
    assert (face.left, face.top) == ("4-2-6", "2/S")
    assert offer(game, "attack").subjects() == ["c-storm-1"]


@pytest.mark.rule("cerberus", "9.28")
def test_the_map_has_only_the_printed_terrain_and_continents():
    t = start(GAME).table
    assert {cell.terrain for cell in t.board.cells.values()} == {"clear", "ice", "mountain", "water"}
    assert set(t.planet.continent.values()) == {"alpha", "beta", "gamma", "delta", "epsilon", "north-polar"}
    assert t.planet.resources["1109"] == 7


@pytest.mark.rule("cerberus", "3.1", "14.11")
def test_the_first_two_turns_run_in_order():
    game = begun()
    assert (game.state.turn, game.state.data.space, game.state.draws) == (1, 6, 0)
    own = ["special-forces", "supply", "movement", "combat", "transportation"]
    slots = [(slot.step, slot.seat) for slot in game.setup.slots(2)]
    assert slots[:3] == [("deterioration", ""), ("major-efforts", ""), ("space-resolution", "")]
    assert slots[3:13] == [(step, seat) for seat in (HUMAN, CETIAN) for step in own]
    assert slots[13:16] == [("reinforcements", ""), ("strategic-movement", HUMAN), ("strategic-movement", CETIAN)]


@pytest.mark.rule("cerberus", "14.12")
def test_the_cetian_order_of_battle():
    game = played(start(GAME), "ready-made", "end")
    assert factors(game, game.setup.board.cells) == {"0-10-0": 1, "0-4-0": 4, "3-4-2": 6, "3-3-6": 6, "0-1-6": 1}
    assert factors(game, ["cetian-fleet"]) == {"4-3-2": 2, "4-2-6": 1, "3-3-6": 1, "SF": 1}
    assert factors(game, ["system"]) == {"4-4-6": 1, "4-5-2": 2, "0-1-6": 2, "0-4-0": 1, "0-1-0": 1}
    assert factors(game, ["tau-ceti"]) == {"3-4-2": 2, "3-3-6": 2, "0-4-0": 1, "0-1-0": 1}
    stocked = [each for each in game.table.units(CETIAN) if each.stock]
    assert sum(each.stock for each in stocked) == 40
    assert len({each.at for each in stocked} & set(game.table.planet.resources)) == 5


@pytest.mark.rule("cerberus", "14.12")
def test_deploying_by_hand():
    game = played(start(GAME), "deploy c-spaceport-1 1109", "deploy c-mobile-1 1009", "stock c-base-1 0")
    for action in ("deploy c-base-1 1109", "deploy c-base-1 1009", "deploy c-base-5 0918", "end"):
        assert rule(game, action) == "14.12"
    assert not allowed(game, "stock c-base-2 9")
    game.act("ready-made", "stock c-base-1 1")
    assert unit(game, "c-spaceport-1").at == "1109" and "supply" in refusal(game, "end").reason


@pytest.mark.rule("cerberus", "14.12")
def test_the_ready_made_garrison_feeds_itself():
    game = begin(begun(), "supply", CETIAN)
    assert len(game.state.steps[-1].plan.sources) == 13


@pytest.mark.rule("cerberus", "14.13")
def test_twelve_embark_and_six_may_stay():
    game = played(start(GAME), "ready-made", "end", *(f"forward h-mobile-{n}" for n in range(1, 13)))
    assert rule(game, "forward h-heavy-1") == "2.6"
    begin(game, "strategic-movement", turn=1).act(*(f"back h-mobile-{n}" for n in range(1, 6)))
    assert rule(game, "end") == "14.13"
    assert allowed(played(game, "back h-mobile-6"), "end")


@pytest.mark.rule("cerberus", "2.6")
@pytest.mark.parametrize(("seat", "holds"), [(HUMAN, 6), (CETIAN, 5)])
def test_the_fleets_capacity(seat, holds):
    kind, source = f"{seat[0]}-mobile", "earth" if seat == HUMAN else "system"
    game = arrange("strategic-movement", *[f"{kind} {source}"] * 2, *[f"{kind} {seat}-fleet"] * (holds - 1), seat=seat)
    assert rule(played(game, f"forward {kind}-1"), f"forward {kind}-2") == "2.6"


@pytest.mark.rule("cerberus", "3.2")
def test_four_leave_earth():
    game = played(arrange("strategic-movement"), *(f"forward h-mobile-{n}" for n in range(1, 5)))
    assert rule(game, "forward h-mobile-5") == "3.2"
    assert unit(played(game, "back h-mobile-1"), "h-mobile-1").at == "earth"


@pytest.mark.rule("cerberus", "3.2")
def test_two_leave_tau_ceti_and_stop_in_the_system():
    game = arrange("strategic-movement", *["c-infantry system"] * 4, seat=CETIAN)
    game.act(
        *(f"forward c-infantry-{n}" for n in (1, 2, 3)), "back c-infantry-4", "forward c-mobile-1", "forward c-mobile-2"
    )
    assert rule(game, "forward c-mobile-1") == rule(game, "forward c-mobile-3") == "3.2"
    assert [unit(game, name).at for name in ("c-mobile-1", "c-infantry-3")] == ["system", "cetian-fleet"]


@pytest.mark.rule("cerberus", "14.21", "14.22")
def test_the_schedule_of_reinforcements():
    game, arrivals = begun(), {}
    for turn in range(1, 13):
        waiting = [each.id for each in game.state.pieces.values() if each.at is None]
        run(game, "reinforcements", turn=turn)
        if came := sorted(
            (each.id[:-2].rstrip("-"), each.at) for each in map(game.state.pieces.get, waiting) if each.at
        ):
            arrivals[turn] = came
    platoon, home = [("c-sf", "cetian-fleet")], "tau-ceti"
    assert arrivals == {
        1: [("c-provisional", unit(game, "c-spaceport-1").at)],
        **{2: platoon, 3: [("c-mobile", home)] * 2, 4: platoon},
        **{5: [("c-paratroop", home)] * 3 + [("c-transport", home)], 6: platoon},
        **{7: [("c-guards-mobile", home)], 8: [("c-guards-mobile", home), ("c-heavy", home)]},
    }


@pytest.mark.rule("cerberus", "14.22")
def test_the_provisional_battalion_depends_on_the_spaceport():
    game = begun()
    port = game.table.update(unit(game, "c-spaceport-1"), disrupted=True)
    assert unit(run(game, "reinforcements"), "c-provisional-1").at is None
    lost = game.copy()
    game.table.update(port, disrupted=False)
    assert unit(run(game, "reinforcements", turn=2), "c-provisional-1").at == port.at
    lost.table.update(port, at=None, destroyed=True)
    assert unit(run(lost, "reinforcements", turn=2), "c-provisional-1").destroyed


@pytest.mark.rule("cerberus", "14.3")
@pytest.mark.parametrize(
    ("scenario", "turn", "over"),
    [("standard", 11, False), ("standard", 12, True), ("extended", 12, False), ("extended", 30, True)],
)
def test_the_last_turn(scenario, turn, over):
    game = arrange("garrison", "h-mobile 1010", turn=turn, scenario=scenario)
    assert bool(game.result and game.result.rule == "14.5") is over


@pytest.mark.rule("cerberus", "14.3")
def test_the_extended_game_can_have_no_limit():
    assert start(GAME, "extended", turn_limit=0).setup.turn_limit is None


@pytest.mark.rule("cerberus", "14.4")
@pytest.mark.parametrize(
    ("spaceports", "bases", "battalions"), [(1, 1, 3), (1, 0, 5), (0, 2, 4), (0, 1, 6), (0, 0, 8), (2, 0, 3)]
)
@pytest.mark.parametrize("short", [0, 1])
def test_the_minimum_garrisons(spaceports, bases, battalions, short):
    kinds = ["spaceport"] * spaceports + ["base"] * bases + ["infantry"] * (battalions - short) + ["heavy", "transport"]
    units = (f"h-{kind} {1001 + index}" for index, kind in enumerate(kinds))
    game = arrange("garrison", *units, *CETIAN_GARRISON, turn=4, garrison_waived_until=4)
    assert (game.result.winners if game.result else None) == ((CETIAN,) if short else None)


@pytest.mark.rule("cerberus", "14.4")
def test_the_rule_starts_after_turn_four():
    game = pass_until(begun(), lambda game: game.result)
    assert (game.state.turn, game.result.winners, game.result.rule) == (4, (CETIAN,), "14.4")


@pytest.mark.rule("cerberus", "14.4")
def test_a_loss_or_an_evacuation_ends_the_game_at_once():
    units = (*HUMAN_GARRISON, "h-infantry 1023", *CETIAN_GARRISON)
    game = played(arrange("combat", *units, turn=5, garrison_waived_until=4), "engage 1023", "roll", dice=[2])
    assert game.result.winners == (HUMAN,)
    game = arrange("transportation", *units, turn=5, garrison_waived_until=4)
    assert offer(game, "evacuate").warning("h-mobile-1", "")
    assert played(game, "evacuate h-mobile-1").result.winners == (CETIAN,)


@pytest.mark.rule("cerberus", "14.4")
def test_failing_together_on_turn_fourteen_suspends_it_to_sixteen():
    units = (*HUMAN_GARRISON, "h-infantry 1023", *CETIAN_GARRISON)
    game = arrange("combat", *units, turn=14, garrison_waived_until=4, scenario="extended")
    assert not played(game, "engage 1023", "roll", dice=[4]).result and len(dead(game)) == 2
    game.table.update(unit(game, "h-infantry-2"), at="1005")
    assert not run(game, "garrison", turn=15).result
    assert run(game, "garrison", turn=16).result.winners == (HUMAN,)


@pytest.mark.rule("cerberus", "14.5")
@pytest.mark.parametrize(
    ("kinds", "points"),
    [
        ("c-guards-mobile c-guards-infantry c-paratroop h-paratroop", 4),
        ("c-mobile c-storm c-infantry c-assault c-provisional c-heavy h-mobile h-infantry h-heavy", 3),
        ("c-transport h-transport", 1),
        ("c-base h-base", 5),
        ("c-spaceport h-spaceport", 10),
        ("c-efield", 2),
    ],
)
def test_points_for_kills(kinds, points):
    t = arrange("movement").table
    for kind in kinds.split():
        loser, scorer = (HUMAN, CETIAN) if kind[0] == "h" else (CETIAN, HUMAN)
        t.data.losses[loser] = [kind]
        assert sum(tally(t, scorer)) == points


@pytest.mark.rule("cerberus", "14.5")
def test_points_for_units_resources_and_continents():
    land = {"1001": "resource alpha", "1003": "resource beta", "1005": "resource gamma", "1007": "beta"}
    units = ("h-spaceport 1001", "h-base 1001", "h-heavy 1003", "h-transport 1005", "c-efield 1005", "c-mobile 1007")
    t = arrange("movement", *units, land=land).table
    assert (tally(t, HUMAN), tally(t, CETIAN)) == ((0, 3 + 2 + 1, 25, 2 + 1), (0, 1, 0, 0))


@pytest.mark.rule("cerberus", "14.5")
def test_what_each_continent_is_worth():
    worth = {"alpha": 25, "beta": 20, "north-polar": 20, "gamma": 15, "delta": 10, "epsilon": 10}
    land = {str(1001 + index): name for index, name in enumerate(worth)}
    assert {
        name: sum(tally(arrange("movement", f"h-transport {at}", land=land).table, HUMAN)) for at, name in land.items()
    } == worth


@pytest.mark.rule("cerberus", "14.5")
@pytest.mark.parametrize(
    ("human", "cetian", "title"),
    [
        *[(400, 100, "Human decisive"), (1, 0, "Human decisive"), (399, 100, "Human substantive")],
        *[(300, 100, "Human substantive"), (299, 100, "Human marginal"), (200, 100, "Human marginal")],
        *[(199, 100, "Draw"), (100, 100, "Draw"), (0, 0, "Draw"), (100, 101, "Cetian substantive")],
        *[(100, 200, "Cetian substantive"), (100, 201, "Cetian decisive")],
    ],
)
def test_levels_of_victory(human, cetian, title):
    reached = level(arrange("movement").table, human, cetian)
    assert reached.title.startswith(title) and reached.winner == {"H": HUMAN, "C": CETIAN, "D": None}[title[0]]


@pytest.mark.rule("cerberus", "16.3")
@pytest.mark.parametrize(
    ("turn", "rates"),
    [(12, None), (13, (2, 1, 1)), (20, (2, 1, 1)), (21, (1, 0, 1)), (30, (1, 0, 1)), (31, (0.5, 0, 0.5))],
)
def test_replacement_rates(turn, rates):
    earned = run(arrange("movement", scenario="extended"), "reinforcements", turn=turn).state.data.replacements
    assert earned == (dict(zip(("earth", "system", "tau-ceti"), rates, strict=True)) if rates else {})


@pytest.mark.rule("cerberus", "16.3")
def test_rebuilding():
    lost = (f"h-{kind} - destroyed stock=0" for kind in ("spaceport", "mobile", "paratroop"))
    game = arrange("reinforcements", *lost, "c-mobile - destroyed", "c-heavy - destroyed", turn=13, scenario="extended")
    assert offer(game, "rebuild").subjects() == ["h-mobile-1"]
    game.act("end")
    assert offer(game, "rebuild").subjects() == ["c-mobile-1"]
    assert unit(played(game, "rebuild c-mobile-1 system"), "c-mobile-1").at == "system"
    begin(game, "reinforcements", turn=14).act("rebuild h-spaceport-1 earth")
    assert (unit(game, "h-spaceport-1").stock, game.state.data.replacements["earth"]) == (20, 1)


@pytest.mark.rule("cerberus", "concede")
def test_conceding():
    game = begun()
    game.act("concede", seat=CETIAN)
    assert game.result.winners == (HUMAN,)


@pytest.mark.parametrize(("turn", "warned"), [(3, False), (4, True)])
def test_the_last_chance_to_land_a_garrison_is_not_passed_unwarned(turn, warned):
    game = arrange("transportation", *HUMAN_GARRISON, turn=turn, garrison_waived_until=4)
    assert bool(offer(game, "end").warning("", "")) is warned


def test_the_editor_is_offered_every_type_and_idle_counters_first():
    t = begun().table
    spares = {each.type: each for each in t.setup.rules.spares(t)}
    assert set(spares) == set(t.ruleset.units)
    assert (spares["c-heavy"].id, spares["c-heavy"].due, spares["h-base"].stock) == ("c-heavy-1", 0, 8)


@pytest.mark.rule("cerberus", "14.22")
def test_a_reduced_spaceport_is_not_destroyed_and_still_musters_the_provisional_battalion():
    game = begun()
    port = game.table.update(unit(game, "c-spaceport-1"), type="c-base", reduced_from="c-spaceport", stock=8)
    assert unit(run(game, "reinforcements"), "c-provisional-1").at == port.at


@pytest.mark.rule("cerberus", "11.11")
def test_the_ready_made_landing_is_a_legal_garrison_at_the_price_shown():
    game = begin(begun(), "transportation")
    by_hand, shown = game.copy(), offer(game, "ready-made").preview("", "")
    game.act("ready-made")
    for event in game.last_events:
        if event.kind == "moved":
            by_hand.act(f"land {event.piece} {event.path[-1]}")
    assert by_hand.state.pieces == game.state.pieces and is_garrison(game.table, game.table.units(HUMAN))
    assert shown.lines == (f"Costs {by_hand.state.data.lift.points} of 24 transport points",)
