"""The game around the units: the turn, battles, money, building and victory."""

from itertools import groupby

import pytest

from game.board import BadInput
from game.bots.random_bot import RandomBot
from game.engine import Game
from game.files.catalog import load_board, open_box
from tests.rules.sitrep.positions import (
    arrange,
    attack,
    needs,
    owner,
    position,
    reach,
    refused,
    rule,
    there,
    until,
    where,
)
from tests.support import box, jump, offered, pass_until, resume, start


def cash(game, seat="opfor"):
    return game.table.data.cash[seat]


def placing(*kinds, **arrangement):
    game = arrange(**arrangement)
    for kind in kinds:
        game.table.create(kind, "opfor", None)
    return jump(game, "placement")


def sites(game, name):
    return set(game.moment.offer("opfor", "place").targets(name))


@rule("sequence")
def test_teams_alternate_and_each_turn_runs_in_order():
    setup = start("sitrep", "the-day-after").setup
    turns = [(seat, [slot.step for slot in slots]) for seat, slots in groupby(setup.slots(1), lambda slot: slot.seat)]
    steps = ["purchase", "combat-move", "combat", "noncombat-move", "placement", "income"]
    powers = ["russia", "united-states", "china", "united-kingdom", "arab-league", "nato"]
    assert turns == [*((power, steps) for power in powers), ("", ["victory"])]


@rule("sequence")
def test_strikes_missiles_and_raids_come_in_that_order():
    game = position(opfor="zastava: bomber silo missile helicopter special-force", allies="northgate: bunker")
    game.act("raid bomber-1 bunker-1", "launch missile-1 bunker-1")
    game.act("board special-force-1 helicopter-1", "strike special-force-1 bunker-1", "end")
    assert [event.rule for event in game.last_events if event.dice] == ["sabotage", "cruise-missile", "bombing"]


@rule("combat-move")
def test_a_unit_stops_at_the_first_hostile_zone_and_may_choose_its_way_in_legs():
    game = position(opfor="port-azov: lav; zastava: lav", allies="isthmus: infantry")
    game.act("move lav-1 orlov", "move lav-1 zastava", "move lav-1 isthmus", "move lav-2 isthmus")
    assert game.table.pieces["lav-1"].route == ("port-azov", "orlov", "zastava", "isthmus")
    assert not reach(game, "lav-2")


@rule("combat-move", "mines")
def test_the_way_taken_avoids_a_mine():
    for mined, clear in (("orlov", "bereg"), ("bereg", "orlov")):
        game = position(opfor="port-azov: tank", allies=f"{mined}: mine")
        assert game.moment.offer("opfor", "move").preview("tank-1", "zastava").path == ("port-azov", clear, "zastava")


@rule("battle")
def test_both_sides_roll_before_either_falls():
    game = attack("tank", "infantry")
    game.act("fight", "end", dice=[3, 2])
    assert (there(game, "northgate"), owner(game, "northgate")) == ([], "allies")


@rule("battle")
def test_a_die_above_the_value_misses():
    game = attack("tank", "infantry")
    game.act("fight", dice=[4, 3])
    assert there(game, "northgate") == ["infantry", "tank"]


@rule("casualties")
@pytest.mark.parametrize(("choice", "left"), [("accept", "tank"), ("lose tank-2", "infantry")])
def test_the_owner_chooses_and_the_cheapest_is_suggested(choice, left):
    game = attack("tank", "tank infantry")
    game.act("fight", dice=[1, 6, 6])
    assert game.seat == "allies"
    game.act(choice)
    assert there(game, "northgate", "allies") == [left]


@rule("casualties")
def test_one_action_fights_to_the_end_unless_the_defender_is_to_be_asked():
    game = attack("tank", "tank infantry")
    game.act("fight-on", dice=[1, 6, 6, 1, 6])
    assert there(game, "northgate") == ["tank"]
    game = attack("tank", "tank infantry", options={"ask_defender": True})
    game.act("fight-on", dice=[1, 6, 6])
    assert game.seat == "allies"


@rule("facilities")
@pytest.mark.parametrize(("damage", "left"), [(2, 2), (3, 1)])
def test_a_working_bunker_cancels_one_hit_a_battle(damage, left):
    game = position(
        opfor="isthmus: tank", allies="northgate: bunker infantry infantry infantry", owners={"isthmus": "opfor"}
    )
    game.table.update(game.table.pieces["bunker-1"], damage=damage)
    resume(game).act("move tank-1 northgate", "end")
    game.act("fight", dice=[1, 6, 6, 6])
    game.act("fight", dice=[1] + [6] * (left + 1))
    assert there(game, "northgate").count("infantry") == left


@rule("retreat")
def test_everything_retreats_after_a_round_to_one_zone_that_somebody_came_from():
    held = dict.fromkeys(["isthmus", "chalk-coast", "alder-vale"], "opfor")
    game = position(opfor="isthmus: tank fighter; chalk-coast: infantry", allies="northgate: infantry", owners=held)
    game.act("move tank-1 northgate", "move infantry-1 northgate", "move fighter-1 northgate", "end")
    assert refused(game, "retreat isthmus") == "retreat"
    game.act("fight", dice=[6] * 4)
    assert refused(game, "retreat alder-vale") == refused(game, "break-off") == "retreat"
    game.act("retreat chalk-coast", "end")
    assert (there(game, "chalk-coast"), game.table.phase.step) == (["infantry", "tank"], "noncombat-move")


@rule("retreat")
def test_aircraft_alone_break_off():
    game = attack("fighter", "infantry")
    game.act("fight", "break-off", "end", "end", dice=[6, 6])
    assert where(game, "fighter-1") == "isthmus"


@rule("noncombat-move")
def test_only_those_that_did_not_fight_move_and_only_through_friendly_land():
    game = position(opfor="zastava: lav lav", allies="isthmus: infantry")
    game.act("move lav-1 isthmus", "end", "fight", "end", dice=[1, 6])
    assert refused(game, "move lav-1 zastava") == refused(game, "move lav-2 northgate") == "noncombat-move"
    assert "isthmus" in reach(game, "lav-2")


@rule("friendly-powers")
def test_teammates_defend_together_but_attack_alone():
    game = position(
        scenario="the-day-after",
        russia="belarus: tank",
        china="belarus: tank",
        nato="poland: infantry",
        united_states="poland: tank tank",
    )
    assert refused(game, "move tank-2 poland")
    game.act("move tank-1 poland", "end")
    game.act("fight", dice=[1, 6, 6, 6])
    assert (needs(game, "russia"), needs(game, "united-states"), game.seat) == ([3], [2, 3, 3], "united-states")


@rule("purchase")
def test_you_buy_what_you_can_afford_and_place():
    game = start("sitrep")
    assert refused(game, "buy tank 4") == "purchase"
    game.act("buy tank 3", "buy tank 1", "end")
    assert (cash(game), [unit.type for unit in game.table.at(None)]) == (14, ["tank"])
    game = position("purchase", opfor="orlov: minor-complex")
    assert refused(game, "buy infantry 4") == refused(game, "buy frigate 1") == "placement"


@rule("purchase", "placement")
def test_a_major_complex_with_four_damage_places_six_and_costs_four_to_repair():
    game = arrange(opfor="vostgrad: major-complex")
    game.table.update(game.table.pieces["major-complex-1"], damage=4)
    jump(game, "purchase")
    assert refused(game, "buy infantry 7") == "placement"
    game.act("buy infantry 6", "repair major-complex-1 4", "buy infantry 7")
    assert cash(game) == 27 - 4


@rule("placement")
def test_units_appear_at_a_complex_up_to_its_output_and_the_rest_wait():
    game = placing("frigate", *["infantry"] * 3, opfor="bereg: minor-complex")
    assert (sites(game, "infantry-1"), sites(game, "frigate-1")) == ({"bereg"}, {"narrows", "north-bay"})
    game.act("place frigate-1 narrows", "place-all")
    assert (there(game, "bereg").count("infantry"), there(game, None)) == (2, ["infantry"])


@rule("placement", "facilities")
def test_a_captured_complex_and_a_fresh_conquest_serve_only_from_the_next_turn():
    game = arrange(
        opfor="isthmus: tank; orlov: minor-complex", allies="northgate: major-complex", owners={"isthmus": "opfor"}
    )
    for kind in ("infantry", "silo"):
        game.table.create(kind, "opfor", None)
    jump(game, "combat-move").act("move tank-1 northgate", "end", "end")
    assert "northgate" not in sites(game, "infantry-1") | sites(game, "silo-1")
    game.act("end")
    assert "northgate" in sites(until(game, "placement", "opfor"), "infantry-1") & sites(game, "silo-1")


@rule("facilities")
def test_where_structures_go():
    game = placing(
        "major-complex",
        "minor-complex",
        "naval-base",
        "infantry",
        opfor="orlov: minor-complex",
        owners={"isthmus": "opfor"},
    )
    assert sites(game, "major-complex-1") == {"vostgrad", "port-azov", "bereg", "zastava", "orlov", "ostrov"}
    assert {"gorny", "orlov", "isthmus"} & sites(game, "minor-complex-2") == {"gorny"}
    assert {"orlov", "bereg"} & sites(game, "naval-base-1") == {"bereg"}
    game.act("place major-complex-1 orlov")
    assert (there(game, "orlov"), sites(game, "infantry-1")) == (["major-complex"], set())


@rule("mines")
def test_a_mine_goes_in_own_land_or_a_sea_beside_it_one_to_a_zone():
    game = placing("mine", opfor="bereg: mine")
    assert {"bereg", "zastava", "narrows", "west-bay", "isthmus"} & sites(game, "mine-2") == {"zastava", "narrows"}


@rule("income")
def test_income_counts_what_was_just_taken():
    game = position(opfor="zastava: tank")
    game.act("move tank-1 northgate", "end", "end")
    assert cash(game) == 27 + 27 + 1 + 4


@rule("capitals")
def test_a_lost_capital_costs_all_cash_purchases_and_income():
    game = position(opfor="port-ellis: tank", allies="farwood: major-complex", owners={"port-ellis": "opfor"})
    game.act("move tank-1 westhaven", "end")
    assert (cash(game), cash(game, "allies")) == (27 + 32, 0)
    game.table.data.cash["allies"] = 9
    game.act("end")
    assert (game.seat, game.table.phase.step) == ("allies", "combat-move")
    game.act("end", "end")
    assert cash(game, "allies") == 9


@rule("capitals", "antiaircraft-capture")
def test_liberated_land_and_its_guns_go_to_the_first_owner():
    game = position(
        scenario="the-day-after", russia="amur: tank", nato="manchuria: antiaircraft silo", owners={"manchuria": "nato"}
    )
    game.act("move tank-1 manchuria", "end")
    assert (owner(game, "manchuria"), there(game, "manchuria", "china")) == ("china", ["antiaircraft", "silo"])


@rule("victory")
@pytest.mark.parametrize(
    ("taken", "wins"), [(["beacon-island"], False), (["beacon-island", "gull-island"], True), (["westhaven"], True)]
)
def test_objectives_or_every_capital_win_when_the_round_ends(taken, wins):
    game = position(owners=dict.fromkeys(taken, "opfor"))
    until(game, "noncombat-move", "allies").act("end")
    assert (game.result and game.result.winners) == (("opfor",) if wins else None)


@rule("victory")
@pytest.mark.parametrize(
    ("owners", "winner"),
    [
        ({"beacon-island": "opfor"}, "opfor"),
        ({"farwood": "opfor"}, "opfor"),
        ({"isthmus": "allies", "high-fells": "opfor"}, "allies"),
        (
            {"isthmus": "opfor", "high-fells": "opfor", "farwood": "opfor", "gorny": "allies", "orlov": "allies"},
            "allies",
        ),
    ],
)
def test_at_the_limit_objectives_then_income_then_the_second_mover_decide(owners, winner):
    game = jump(arrange(owners=owners), "victory", turn=10)
    assert game.result.winners == (winner,)


@rule("victory")
def test_a_team_wins_and_concedes_together():
    game = start("sitrep", "the-day-after")
    game.act("concede", seat="china")
    assert game.result.winners == ("united-states", "united-kingdom", "nato")


@rule("deployment")
def test_free_deployment_keeps_to_a_powers_own_zones():
    game = start("sitrep", "the-strait", deploy=True)
    for action in (
        "deploy tank-1 isthmus",
        "deploy silo-1 orlov",
        "deploy tank-1 narrows",
        "deploy frigate-1 west-bay",
    ):
        assert refused(game, action) == "deployment"
    game.act("deploy tank-1 ostrov", "deploy carrier-1 narrows")
    assert (where(game, "tank-1"), there(game, "narrows")) == ("ostrov", ["carrier", "fighter"])
    assert not any(action.startswith("deploy") for action in offered(start("sitrep", "the-strait")))


STANDARD = {"artillery": 2, "tank": 2} | dict.fromkeys(
    ["paratrooper", "special-force", "machine-gun", "apc", "lav", "mlrs", "antiaircraft"], 1
)
STANDARD |= dict.fromkeys(["fighter", "helicopter", "bomber", "missile", "major-complex", "airbase", "silo"], 1)
FORTS = {"bunker": 1, "mine": 1}
FLEET = dict.fromkeys(["submarine", "frigate", "destroyer", "cruiser", "carrier", "assault-ship"], 1)
FLEET |= {"hovercraft": 1, "mine": 1, "naval-base": 1}
BALANCING = {
    ("the-strait", "opfor"): {"tank": 3, "hovercraft": 2},
    ("the-day-after", "united-states"): {"minor-complex": 1},
    ("the-day-after", "united-kingdom"): {"minor-complex": 1},
}


@rule("deployment")
@pytest.mark.parametrize(
    ("scenario", "zones", "incomes", "objectives", "extra"),
    [
        ("border-clash", (14, 0), (24, 20), (4, 5, 8), FORTS),
        ("the-strait", (18, 8), (32, 27), (5, 7, 10), FLEET),
        ("the-day-after", (66, 32), (26, 22), (7, 10, 12), FORTS | FLEET | {"mine": 2}),
    ],
)
def test_the_scenarios(scenario, zones, incomes, objectives, extra):
    t = start("sitrep", scenario).table
    stars = [each for each in t.territories.values() if each.objective]
    assert (len(t.territories), len(t.board.regions) - len(t.territories)) == zones
    assert all(region.properties["sea"] == t.is_sea(zone) for zone, region in t.board.regions.items())
    assert t.board.regions.keys() == t.board.distances(t.capital(t.seats[0])).keys()
    assert (t.scenario.objectives_to_win, len(stars), t.setup.turn_limit) == objectives
    assert sum(t.friends(t.seats[0], each.owner) for each in stars) == len(stars) // 2
    for seat in t.seats:
        kinds = [unit.type for unit in t.units_of(seat)]
        counts = {kind: kinds.count(kind) for kind in kinds}
        assert counts.pop("infantry") >= 8
        assert counts == STANDARD | extra | BALANCING.get((scenario, seat), {})
        assert t.data.cash[seat] == t.income(seat) == incomes[t.teams[seat] == "Opfor"]


def test_the_world_wraps_and_the_border_capitals_are_five_apart():
    assert "alaska" in start("sitrep", "the-day-after").table.board.neighbors["bering-sea"]
    assert start("sitrep").table.board.distance("westhaven", "vostgrad") == 5


def test_a_scenario_with_a_ship_on_land_is_refused(tmp_path):
    text = (box("sitrep").path.parent / "scenarios/border-clash.yaml").read_text()
    (path := tmp_path / "dry.yaml").write_text(text.replace("karsk: {infantry", "karsk: {frigate"))
    with pytest.raises(BadInput, match="frigate-1 cannot stand in karsk"):
        Game.start(open_box("sitrep").setup(path), 1)


@pytest.mark.parametrize(
    ("name", "changes", "fault"),
    [
        ("tank-1", {"at": "narrows"}, "cannot stand"),
        ("tank-1", {"aboard": "assault-ship-2"}, "lost its transport"),
        ("silo-1", {"damage": 7}, "7 damage"),
        ("silo-1", {"seat": "allies"}, "does not belong"),
    ],
)
def test_broken_positions_are_faults(name, changes, fault):
    game = start("sitrep", "the-strait")
    game.table.update(game.table.pieces[name], **changes)
    assert any(fault in text for text in game.faults())


def test_no_preview_rolls_a_die_or_changes_the_game():
    game, bot = start("sitrep", "the-strait", seed=4), RandomBot(4)
    for _ in range(250):
        action, before = bot.choose(game.glance(game.seat)), game.state.copy()
        game.moment.offer(game.seat, action.verb).preview(action.subject, action.target)
        assert game.state == before
        game.act(action)
    assert pass_until(game, lambda g: g.result).result.winners


def test_the_scripts_build_the_shipped_maps(tmp_path):
    pytest.importorskip("shapely")
    from maps.build import sitrep_fronts, sitrep_world

    for path in (*sitrep_fronts.build(tmp_path), sitrep_world.build(tmp_path)):
        assert load_board(path).data.regions == load_board(path.stem).data.regions
