import pytest

from tests.rules.sitrep.positions import (
    attack,
    needs,
    owner,
    position,
    reach,
    refused,
    rule,
    stow,
    there,
    until,
    where,
)
from tests.support import start

ROAD = ["vostgrad", "orlov", "zastava", "isthmus", "northgate"]
OURS = {"isthmus": "opfor", "northgate": "opfor"}


def chart(kind, costs, hit, defence, move, marked=None):
    return pytest.param(kind, costs, hit, defence, move, marks=rule(marked or kind), id=kind)


@pytest.mark.parametrize(
    ("kind", "costs", "hit", "defence", "move"),
    [
        chart("infantry", (3, 3), 1, 2, 1),
        chart("paratrooper", (3, 3), 1, 2, 1),
        chart("special-force", (3, 3), 1, 2, 1),
        chart("machine-gun", (4, 4), 2, 2, 1),
        chart("tank", (10, 6), 3, 3, 2),
        chart("apc", (8, 5), 2, 2, 2),
        chart("lav", (5, 4), 2, 2, 3),
        chart("artillery", (5, 4), 2, 2, 1),
        chart("mlrs", (5, 6), 4, 1, 2),
    ],
)
@pytest.mark.parametrize("sides", [6, 12])
def test_the_unit_chart(kind, costs, hit, defence, move, sides):
    game = attack(kind, kind, options={"d12": sides == 12})
    game.act("fight", dice=[sides, sides])
    assert (needs(game, "opfor"), needs(game, "allies")) == ([hit * sides // 6], [defence * sides // 6])
    assert (game.table.cost(kind, "allies"), game.table.cost(kind, "opfor")) == costs
    game = position(opfor=f"vostgrad: {kind}", owners=OURS)
    assert [zone for zone in ROAD if zone in reach(game, f"{kind}-1")] == ROAD[1 : 1 + move]


@rule("side-costs")
@pytest.mark.parametrize(("seat", "bill"), [("allies", 28), ("opfor", 17)])
def test_two_tanks_and_an_apc_cost_each_side_its_own_price(seat, bill):
    game = until(start("sitrep", "the-strait"), "purchase", seat)
    before = game.table.data.cash[seat]
    game.act("buy tank 2", "buy apc 1", "end")
    assert before - game.table.data.cash[seat] == bill


@rule("side-costs")
@pytest.mark.parametrize(("kind", "costs"), [("antiaircraft", [5, 4]), ("hovercraft", [8, 6]), ("carrier", [30, 12])])
def test_the_other_split_costs(kind, costs):
    assert [start("sitrep").table.cost(kind, seat) for seat in ("allies", "opfor")] == costs


@rule("d12")
def test_twelve_sided_dice_double_support_and_opening_fire():
    game = attack("infantry artillery tank", "machine-gun", options={"d12": True})
    game.act("fight", dice=[2, 12, 12, 12])
    assert (needs(game, "allies"), needs(game, "opfor")) == ([2, 4], [4, 4])
    assert not where(game, "tank-1")


@rule("artillery-support")
def test_three_infantry_and_one_artillery():
    game = attack("infantry infantry infantry artillery", "infantry infantry infantry")
    game.act("fight", dice=[2, 2, 1, 3, 6, 6, 6])
    assert needs(game, "opfor") == [2, 1, 1, 2]
    assert there(game, "northgate", "allies") == ["infantry"]


@rule("artillery-support", "mlrs")
@pytest.mark.parametrize(("guns", "own"), [("artillery artillery", [2, 2]), ("artillery mlrs", [2, 4])])
def test_two_guns_support_two_of_five_infantry(guns, own):
    game = attack(f"{'infantry ' * 5} {guns}", "infantry")
    game.act("fight", dice=[6] * 8)
    assert needs(game, "opfor") == [2, 2, 1, 1, 1, *own]


@rule("artillery-support")
def test_support_ends_with_the_gun_and_defenders_get_none():
    game = attack("infantry artillery", "infantry artillery")
    game.act("fight", dice=[6, 6, 1, 6])
    assert needs(game, "allies") == [2, 2]
    game.act("lose artillery-1")
    game.act("fight", dice=[6, 6, 6])
    assert needs(game, "opfor") == [1]


@rule("close-air-support")
def test_each_aircraft_lifts_one_tank_on_either_side_for_one_round():
    game = attack("tank tank tank helicopter fighter bomber", "tank tank fighter")
    game.act("fight", dice=[6] * 9)
    assert (needs(game, "opfor"), needs(game, "allies")) == ([4, 4, 3, 2, 3, 4], [4, 3, 4])
    game.act("fight", dice=[6] * 9)
    assert (needs(game, "opfor"), needs(game, "allies")) == ([3, 3, 3, 2, 3, 4], [3, 3, 4])


@rule("opening-fire")
def test_one_machine_gun_rolls_for_each_vehicle_and_its_victim_does_not_fire():
    game = attack("infantry tank tank apc", "machine-gun machine-gun")
    game.act("fight", dice=[1, 2, 3])
    assert needs(game, "allies") == [1, 1, 1]
    assert refused(game, "lose infantry-1") == "opening-fire"
    game.act("lose tank-1", dice=[6] * 5)
    assert (needs(game, "opfor"), needs(game, "allies")) == ([1, 2, 3], [2, 2])
    game.act("fight", dice=[6] * 5)
    assert needs(game, "allies") == [2, 2]


@rule("opening-fire")
def test_the_defender_aims_at_vehicles_or_aircraft_but_never_bombers():
    game = attack("tank fighter helicopter bomber", "machine-gun")
    game.act("fight")
    assert game.seat == "allies"
    game.act("aim aircraft", dice=[1, 1, 6, 6, 6])
    assert there(game, "northgate", "opfor") == ["bomber", "tank"]


@rule("opening-fire")
def test_an_attacking_machine_gun_has_no_opening_fire():
    game = attack("machine-gun", "tank")
    game.act("fight", dice=[6, 6])
    assert needs(game, "opfor") == [2]


@rule("single-burst")
def test_the_single_burst_is_one_die_that_hits_on_three():
    game = attack("tank tank", "machine-gun", options={"single_burst": True})
    game.act("fight", dice=[3, 6, 6])
    assert (needs(game, "allies"), there(game, "northgate", "opfor")) == ([3, 2], ["tank"])


@rule("blitz")
@pytest.mark.parametrize("defender", ["northgate", "farwood"])
def test_a_tank_takes_an_empty_territory_on_its_way(defender):
    game = position(opfor="zastava: tank", allies=f"{defender}: infantry")
    game.act("move tank-1 northgate")
    assert (owner(game, "isthmus"), where(game, "tank-1"), reach(game, "tank-1")) == ("opfor", "northgate", set())


@rule("blitz")
def test_a_tank_may_blitz_back_to_where_it_began():
    game = position(opfor="zastava: tank")
    game.act("move tank-1 isthmus", "move tank-1 zastava")
    assert owner(game, "isthmus") == "opfor"


@rule("blitz")
@pytest.mark.parametrize("obstacle", ["infantry", "antiaircraft", "minor-complex", "airbase", "naval-base"])
def test_any_enemy_piece_stops_a_blitz(obstacle):
    game = position(opfor="zastava: tank", allies=f"isthmus: {obstacle}", owners={"isthmus": "allies"})
    assert refused(game, "move tank-1 northgate") == "blitz"
    game.act("move tank-1 isthmus")
    assert not reach(game, "tank-1")


@rule("blitz")
def test_a_blitz_is_finished_in_the_combat_move_and_opens_no_road():
    game = position(opfor="zastava: tank tank mlrs")
    game.act("move tank-1 northgate", "move tank-2 isthmus")
    assert "northgate" not in reach(game, "mlrs-1")
    game.act("end")
    assert not reach(game, "tank-2")


@rule("escorted-blitz")
@pytest.mark.parametrize("kind", ["apc", "lav"])
def test_one_tank_escorts_one_vehicle(kind):
    game = position(opfor=f"zastava: tank {kind} {kind}")
    game.act("move tank-1 northgate", f"move {kind}-1 northgate")
    assert not reach(game, f"{kind}-1")
    assert refused(game, f"move {kind}-2 northgate") == "escorted-blitz"


@rule("escorted-blitz")
def test_a_vehicle_that_goes_first_takes_its_tank_along():
    game = position(opfor="zastava: tank apc")
    game.act("move apc-1 northgate")
    assert (there(game, "northgate"), owner(game, "isthmus")) == (["apc", "tank"], "opfor")


@rule("escorted-blitz")
def test_the_escort_starts_in_the_same_territory():
    game = position(opfor="zastava: apc; orlov: tank")
    assert "northgate" not in reach(game, "apc-1")


@rule("escorted-blitz", "mines")
def test_a_vehicle_stops_when_a_mine_takes_its_escort():
    game = position(opfor="zastava: tank apc", allies="isthmus: mine")
    game.act("move apc-1 northgate", dice=[1])
    assert (where(game, "tank-1"), where(game, "apc-1"), owner(game, "isthmus")) == (None, "isthmus", None)


@rule("apc-carry")
def test_an_apc_holds_one_infantry_and_one_artillery_who_fight_apart():
    game = position(
        opfor="zastava: apc infantry infantry artillery tank", allies="northgate: tank", owners={"isthmus": "opfor"}
    )
    game.act("board infantry-1 apc-1", "board artillery-1 apc-1")
    assert refused(game, "board infantry-2 apc-1") == refused(game, "board tank-1 apc-1") == "apc-carry"
    game.act("move apc-1 northgate", "end")
    game.act("fight", "lose apc-1", dice=[6, 6, 6, 1])
    assert there(game, "northgate", "opfor") == ["artillery", "infantry"]


@rule("apc-carry")
def test_passengers_start_with_the_apc_and_make_no_move_of_their_own():
    game = position(opfor="orlov: apc infantry; zastava: infantry")
    game.act("board infantry-1 apc-1", "move apc-1 zastava")
    assert refused(game, "move infantry-1 orlov") == "apc-carry"
    assert refused(game, "board infantry-2 apc-1") == "apc-carry"
    until(game, "combat-move", "allies")
    assert not game.table.pieces["infantry-1"].aboard


@rule("apc-carry", "hovercraft-cargo", "sea-transport")
def test_only_ships_carry_a_teammates_units():
    game = position(
        scenario="the-day-after", russia="amur: infantry", china="amur: apc hovercraft; sea-of-japan: assault-ship"
    )
    assert refused(game, "board infantry-1 apc-1") == "apc-carry"
    assert refused(game, "board infantry-1 hovercraft-1") == "hovercraft-cargo"
    game.act("board infantry-1 assault-ship-1")
    assert where(game, "infantry-1") == "sea-of-japan"


@rule("antiaircraft")
def test_one_gun_fires_once_at_each_fighter_and_bomber():
    game = attack("helicopter fighter bomber", "infantry antiaircraft antiaircraft")
    game.act("fight", dice=[2, 1, 6, 6, 6])
    assert needs(game, "allies") == [1, 1, 2]
    assert there(game, "northgate", "opfor") == ["fighter", "helicopter"]
    game.act("fight", dice=[6, 6, 6])
    assert needs(game, "allies") == [2]


@rule("antiaircraft")
def test_guns_do_not_fire_at_aircraft_that_pass_over():
    game = position(opfor="zastava: fighter", allies="isthmus: antiaircraft machine-gun; northgate: infantry")
    game.act("move fighter-1 northgate", "end")
    game.act("fight", dice=[6, 6])
    assert needs(game, "allies") == [2]


@rule("antiaircraft-move")
def test_a_gun_moves_and_loads_only_out_of_combat():
    game = position(opfor="bereg: antiaircraft; narrows: assault-ship")
    assert refused(game, "move antiaircraft-1 orlov") == "antiaircraft-move"
    assert refused(game, "board antiaircraft-1 assault-ship-1") == "antiaircraft-move"
    game.act("end")
    assert reach(game, "antiaircraft-1") == {"orlov", "zastava", "port-azov", "narrows"}


@rule("antiaircraft-move", "antiaircraft-capture")
def test_a_gun_loaded_earlier_sails_into_combat_and_sinks_with_its_ship():
    game = position(opfor="south-strait: assault-ship antiaircraft", allies="narrows: frigate")
    stow(game, "antiaircraft-1", "assault-ship-1").act("move assault-ship-1 narrows", "end")
    assert where(game, "antiaircraft-1") == "narrows"
    game.act("fight", dice=[1])
    assert not where(game, "antiaircraft-1")


@rule("antiaircraft-capture")
def test_a_gun_is_no_casualty_and_changes_hands():
    game = attack("tank tank", "infantry antiaircraft")
    game.act("fight", "end", dice=[1, 1, 6])
    assert there(game, "northgate", "opfor") == ["antiaircraft", "tank", "tank"]


@rule("antiaircraft-capture")
def test_no_mine_destroys_a_gun():
    game = position("noncombat-move", opfor="orlov: antiaircraft", allies="zastava: mine")
    game.act("move antiaircraft-1 zastava")
    assert (there(game, "zastava"), game.state.draws) == (["antiaircraft", "mine"], 0)


@rule("antiaircraft-capture")
def test_a_gun_stays_its_owners_in_a_teammates_land():
    game = position("noncombat-move", scenario="the-day-after", russia="amur: antiaircraft")
    game.act("move antiaircraft-1 manchuria")
    until(game, "combat-move", "china")
    assert there(game, "manchuria", "russia") == ["antiaircraft"]


@rule("capture")
@pytest.mark.parametrize(
    ("kind", "takes"),
    [
        *((kind, True) for kind in ("infantry", "artillery", "lav", "apc", "tank", "paratrooper", "special-force")),
        *((kind, False) for kind in ("machine-gun", "mlrs", "fighter")),
    ],
)
def test_who_captures(kind, takes):
    game = attack(kind, "infantry")
    game.act("fight", "end", dice=[1, 6])
    assert owner(game, "northgate") == ("opfor" if takes else "allies")


@rule("capture")
def test_a_unit_that_could_not_capture_can_be_driven_out():
    game = position(seat="allies", opfor="northgate: mlrs", allies="alder-vale: tank")
    game.act("move tank-1 northgate", "end")
    game.act("fight", dice=[1, 6])
    assert there(game, "northgate") == ["tank"]


@rule("antiaircraft-capture")
def test_a_captured_gun_is_not_ours_to_move_until_the_turn_has_ended():
    game = attack("tank", "antiaircraft")
    assert (game.table.phase.step, game.table.pieces["antiaircraft-1"].seat) == ("noncombat-move", "opfor")
    assert not reach(game, "antiaircraft-1")
