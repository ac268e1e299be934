import pytest

from tests.rules.sitrep.positions import (
    attack,
    needs,
    owner,
    position,
    reach,
    refused,
    rule,
    sea_attack,
    stow,
    there,
    until,
    where,
)
from tests.support import offered, resume, start


@rule("air-units")
@pytest.mark.parametrize(
    ("kind", "cost", "values", "move"),
    [("helicopter", 8, [2, 2], 4), ("fighter", 10, [3, 4], 4), ("bomber", 12, [4, 1], 6)],
)
def test_the_aircraft_chart(kind, cost, values, move):
    game = attack(kind, kind)
    game.act("fight", dice=[6, 6])
    assert (needs(game, "opfor") + needs(game, "allies"), game.table.cost(kind, "opfor")) == (values, cost)
    everywhere = dict.fromkeys(start("sitrep", "the-day-after").table.territories, "russia")
    game = position("noncombat-move", scenario="the-day-after", russia=f"tibet: {kind}", owners=everywhere)
    assert max(game.table.board.distance("tibet", zone) for zone in reach(game, f"{kind}-1")) == move


@rule("air-units")
def test_an_attack_must_leave_the_range_to_land():
    game = position(opfor="orlov: fighter", allies="northgate: infantry; chalk-coast: infantry; isthmus: infantry")
    assert reach(game, "fighter-1") == {"isthmus"}
    assert refused(game, "move fighter-1 northgate") == "air-units"


@rule("air-units")
def test_aircraft_do_not_land_in_a_fresh_conquest_but_fly_home_by_themselves():
    game = attack("tank fighter fighter", "infantry")
    game.act("fight", "end", "move fighter-1 zastava", dice=[1, 6, 6, 6])
    assert refused(game, "move fighter-1 northgate") == "air-units"
    game.act("end")
    assert (where(game, "fighter-1"), where(game, "fighter-2")) == ("zastava", "isthmus")


@rule("air-units", "carriers")
def test_an_aircraft_whose_carrier_sails_away_is_lost_after_a_warning():
    game = position(opfor="west-bay: carrier; orlov: fighter")
    game.act("end", "move fighter-1 west-bay", "move carrier-1 open-sea")
    assert "Fighter" in game.moment.offer("opfor", "end").warning("", "")
    game.act("end")
    assert not where(game, "fighter-1")


@rule("carriers")
def test_a_carrier_holds_two_and_no_bomber():
    game = position("noncombat-move", opfor="narrows: carrier; bereg: fighter fighter helicopter bomber")
    assert refused(game, "move bomber-1 narrows") == "carriers"
    game.act("move fighter-1 narrows", "move helicopter-1 narrows")
    assert refused(game, "move fighter-2 narrows") == "carriers"


@rule("carriers")
@pytest.mark.parametrize(
    ("owners", "fate"), [({}, "chalk-coast"), ({"chalk-coast": "opfor", "port-ellis": "opfor"}, None)]
)
def test_the_aircraft_of_a_sunken_carrier_may_fly_one_zone(owners, fate):
    game = sea_attack("submarine submarine", "carrier fighter", owners=owners)
    game.act("fight", "submerge", "end", dice=[1, 1, 6, 6])
    assert (where(game, "carrier-1"), where(game, "fighter-1")) == (None, fate)


@rule("sea-units")
@pytest.mark.parametrize(
    ("kind", "cost", "values"),
    [
        ("frigate", 8, [2, 2]),
        ("destroyer", 10, [3, 2]),
        ("cruiser", 16, [3, 3]),
        ("carrier", 12, [1, 4]),
        ("assault-ship", 8, [1]),
    ],
)
def test_the_ship_chart(kind, cost, values):
    game = sea_attack(kind, kind)
    game.act("fight", dice=[6] * len(values))
    assert (needs(game, "opfor") + needs(game, "allies"), game.table.cost(kind, "opfor")) == (values, cost)
    assert reach(position(opfor=f"north-bay: {kind}"), f"{kind}-1") == {"narrows", "south-strait"}


@rule("sea-units", "casualties")
def test_a_cruiser_takes_the_first_hit_and_sinks_on_its_second():
    game = sea_attack("destroyer", "frigate cruiser")
    game.act("fight", "accept", dice=[1, 6, 6])
    assert (there(game, "narrows", "allies"), game.table.pieces["cruiser-1"].damage) == (["cruiser", "frigate"], 1)
    game.act("fight", "lose cruiser-1", dice=[1, 6, 6])
    assert there(game, "narrows", "allies") == ["frigate"]


@rule("submarines", "sea-units")
@pytest.mark.parametrize(
    ("mover", "blocker", "passes"),
    [
        ("destroyer", "assault-ship", False),
        ("destroyer", "submarine", True),
        ("submarine", "cruiser", True),
        ("submarine", "frigate", False),
    ],
)
def test_who_stops_whom(mover, blocker, passes):
    game = position(opfor=f"north-bay: {mover}", allies=f"narrows: {blocker}")
    assert ("south-strait" in reach(game, f"{mover}-1")) == passes


@rule("submarines")
def test_a_submarine_cannot_hit_aircraft():
    game = position(opfor="bereg: fighter", allies="narrows: submarine")
    game.act("move fighter-1 narrows", "end")
    game.act("fight", "fight", dice=[6, 1])
    assert (needs(game, "allies"), there(game, "narrows")) == ([1], ["fighter", "submarine"])


@rule("submarines")
def test_a_submarine_submerges_unless_it_faces_a_frigate():
    game = sea_attack("destroyer", "submarine")
    game.act("fight", "submerge", "end")
    assert (game.table.phase.step, there(game, "narrows")) == ("noncombat-move", ["destroyer", "submarine"])
    game = sea_attack("frigate", "submarine")
    game.act("fight", dice=[6, 6])
    assert "submerge" not in offered(sea_attack("submarine", "frigate"))


@rule("submarines")
@pytest.mark.parametrize(("orders", "phase"), [((), "noncombat-move"), (("hunt frigate-1",), "combat")])
def test_ships_beside_a_submarine_fight_only_when_told(orders, phase):
    game = position(opfor="narrows: frigate", allies="narrows: submarine")
    game.act(*orders, "end")
    assert game.table.phase.step == phase


@rule("retreat", "submarines")
def test_a_ship_that_retreats_beside_a_submarine_fights_no_second_battle():
    game = position(opfor="south-strait: destroyer assault-ship", allies="narrows: frigate; south-strait: submarine")
    game.act("move destroyer-1 narrows", "end")
    game.act("fight", "retreat south-strait", "end", dice=[6, 6])
    assert game.table.phase.step == "noncombat-move"


@rule("retreat", "submarines")
def test_a_ship_that_retreats_joins_no_hunt():
    game = position(opfor="south-strait: destroyer frigate", allies="narrows: frigate; south-strait: submarine")
    game.act("move destroyer-1 narrows", "hunt frigate-1", "end")
    game.act("fight", "retreat south-strait", "end", dice=[6, 6])
    game.act("fight", dice=[6, 6])
    assert needs(game, "opfor") == [2]


@rule("sea-transport")
def test_a_ship_holds_two_and_unloads_in_one_territory_which_ends_its_move():
    game = position("noncombat-move", opfor="bereg: tank tank infantry; narrows: assault-ship")
    game.act("move tank-1 narrows", "move tank-2 narrows")
    assert refused(game, "move infantry-1 narrows") == "sea-transport"
    game.act("move assault-ship-1 north-bay", "move tank-1 zastava")
    assert refused(game, "move tank-2 bereg") == "sea-transport"
    assert reach(game, "assault-ship-1") == reach(game, "tank-1") == set()


def assault(allies, also=""):
    game = position(opfor=f"port-azov: tank infantry; south-strait: assault-ship destroyer{also}", allies=allies)
    game.act("move tank-1 south-strait", "move infantry-1 south-strait")
    game.act("move assault-ship-1 narrows", "move destroyer-1 narrows", "move tank-1 chalk-coast", "end")
    return game


@rule("amphibious-assault", "sequence")
def test_the_sea_is_cleared_and_then_all_that_was_just_loaded_lands():
    game = assault("narrows: frigate")
    assert not there(game, "chalk-coast")
    game.act("fight", "end", dice=[1, 6])
    assert (there(game, "chalk-coast"), owner(game, "chalk-coast")) == (["infantry", "tank"], "opfor")


@rule("amphibious-assault")
def test_nothing_lands_from_a_ship_that_retreats():
    game = assault("narrows: frigate")
    game.act("fight", "retreat south-strait", "end", dice=[6, 6])
    assert (where(game, "tank-1"), reach(game, "tank-1")) == ("south-strait", set())


@rule("amphibious-assault")
def test_older_cargo_may_stay_aboard():
    game = position(opfor="bereg: infantry; narrows: assault-ship tank")
    stow(game, "tank-1", "assault-ship-1").act("move infantry-1 narrows", "move infantry-1 chalk-coast", "end")
    assert (where(game, "infantry-1"), where(game, "tank-1")) == ("chalk-coast", "narrows")


@rule("retreat", "amphibious-assault")
def test_landed_units_fight_on_when_the_rest_retreat():
    game = position(
        opfor="bereg: tank; north-bay: assault-ship; isthmus: infantry",
        allies="northgate: infantry",
        owners={"isthmus": "opfor"},
    )
    game.act("move tank-1 north-bay", "move tank-1 northgate", "move infantry-1 northgate", "end")
    game.act("fight", "retreat isthmus", dice=[6, 6, 6])
    assert (where(game, "infantry-1"), where(game, "tank-1")) == ("isthmus", "northgate")
    assert refused(game, "retreat isthmus") == "retreat"


@rule("mines")
def test_a_mine_rolls_for_each_who_enters_until_it_hits():
    game = position(opfor="north-bay: frigate frigate frigate; bereg: fighter", allies="narrows: mine submarine")
    game.act("move fighter-1 narrows")
    assert game.state.draws == 0
    game.act("move frigate-1 south-strait", "move frigate-2 south-strait", "move frigate-3 south-strait", dice=[2, 1])
    assert [where(game, name) for name in ("frigate-1", "frigate-2", "frigate-3", "mine-1")] == [
        "south-strait",
        None,
        "south-strait",
        None,
    ]


@rule("mines", "apc-carry")
def test_passengers_outlive_a_mined_apc():
    game = position(opfor="zastava: apc infantry", allies="isthmus: mine")
    game.act("board infantry-1 apc-1", "move apc-1 isthmus", dice=[1])
    assert there(game, "isthmus") == ["infantry"]


@rule("facilities")
@pytest.mark.parametrize(("damage", "farther"), [(2, True), (3, False)])
def test_working_bases_add_a_zone_and_repair_ships(damage, farther):
    game = position(opfor="zastava: naval-base; orlov: airbase fighter; north-bay: cruiser", allies="northgate: tank")
    for name, points in (("naval-base-1", damage), ("airbase-1", damage), ("cruiser-1", 1)):
        game.table.update(game.table.pieces[name], damage=points)
    resume(game)
    assert ("east-sound" in reach(game, "cruiser-1")) == ("northgate" in reach(game, "fighter-1")) == farther
    until(until(game, "combat-move", "allies"), "combat-move", "opfor")
    assert game.table.pieces["cruiser-1"].damage == (0 if farther else 1)


@rule("carriers", "friendly-powers")
def test_a_teammates_carrier_holds_two_aircraft_in_all():
    forces = {"china": "sea-of-japan: carrier fighter", "russia": "amur: fighter helicopter"}
    game = position("noncombat-move", scenario="the-day-after", seat="russia", **forces)
    game.act("move fighter-2 sea-of-japan")
    assert refused(game, "move helicopter-1 sea-of-japan") == "carriers"
    game.act("end")
    assert there(game, "sea-of-japan") == ["carrier", "fighter", "fighter"]


@rule("carriers")
def test_a_teammates_aircraft_sails_with_the_carrier_and_does_not_attack():
    forces = {"china": "yellow-sea: carrier", "russia": "yellow-sea: fighter", "nato": "sea-of-japan: frigate frigate"}
    game = position(scenario="the-day-after", seat="china", **forces)
    game.act("move carrier-1 sea-of-japan", "end")
    assert where(game, "fighter-1") == "sea-of-japan"
    game.act("fight", "end", dice=[6, 1, 1])
    assert where(game, "carrier-1") is None
    assert where(game, "fighter-1") in ("amur", "yakutia", "manchuria", "north-korea")
