import pytest

from tests.rules.sitrep.positions import attack, needs, owner, position, reach, refused, rule, stow, there, where

BOTH_SHORES = {"chalk-coast": "opfor", "port-ellis": "opfor"}


@rule("hovercraft")
def test_it_fires_only_in_defence():
    game = position(opfor="bereg: hovercraft infantry", allies="chalk-coast: hovercraft")
    game.act("board infantry-1 hovercraft-1", "move hovercraft-1 chalk-coast", "end")
    game.act("fight", dice=[6, 6])
    assert (needs(game, "opfor"), needs(game, "allies")) == ([1], [1])


@rule("hovercraft", "capture")
def test_it_captures_by_itself_and_then_stops():
    game = position(opfor="bereg: hovercraft")
    game.act("move hovercraft-1 chalk-coast")
    assert not reach(game, "hovercraft-1")
    game.act("end")
    assert owner(game, "chalk-coast") == "opfor"
    assert not reach(game, "hovercraft-1")


@rule("hovercraft-move", "mines")
def test_it_ferries_one_infantry_over_a_mined_strait_and_another_back():
    game = position(
        "noncombat-move",
        opfor="port-azov: hovercraft infantry; chalk-coast: infantry",
        allies="narrows: mine",
        owners=BOTH_SHORES,
    )
    draws = game.state.draws
    game.act("board infantry-1 hovercraft-1", "move hovercraft-1 chalk-coast")
    game.act("board infantry-2 hovercraft-1", "move hovercraft-1 port-azov")
    assert [where(game, name) for name in ("infantry-1", "infantry-2", "mine-1")] == ["chalk-coast", "port-azov", None]
    assert game.state.draws == draws
    assert refused(game, "move hovercraft-1 bereg") == "hovercraft-move"


@rule("hovercraft-move")
def test_a_trip_crosses_one_sea_even_a_hostile_one_and_never_ends_afloat():
    game = position(opfor="bereg: hovercraft", allies="narrows: cruiser")
    assert reach(game, "hovercraft-1") == {"zastava", "isthmus", "northgate", "chalk-coast", "port-ellis", "port-azov"}


@rule("mines")
def test_it_sweeps_a_sea_and_clears_the_beach_it_lands_on():
    game = position(opfor="bereg: hovercraft tank", allies="north-bay: mine; port-ellis: mine")
    game.act("move hovercraft-1 north-bay")
    assert (where(game, "hovercraft-1"), where(game, "mine-1")) == ("bereg", None)
    game.act("board tank-1 hovercraft-1", "move hovercraft-1 port-ellis")
    assert (there(game, "port-ellis"), game.state.draws) == (["hovercraft", "tank"], 0)


@rule("hovercraft-cargo")
@pytest.mark.parametrize("kind", ["infantry", "tank", "apc", "lav", "artillery", "antiaircraft", "missile"])
def test_it_carries_any_one_land_unit(kind):
    game = position("noncombat-move", opfor=f"bereg: hovercraft {kind} machine-gun airbase")
    assert refused(game, "board airbase-1 hovercraft-1")
    game.act(f"board {kind}-1 hovercraft-1")
    assert refused(game, "board machine-gun-1 hovercraft-1") == "hovercraft-cargo"
    game.act("move hovercraft-1 zastava")
    assert there(game, "zastava") == sorted(["hovercraft", kind])
    assert not reach(game, f"{kind}-1")


@rule("hovercraft-cargo")
def test_loaded_it_fills_a_ship_and_its_cargo_neither_fights_nor_floats():
    game = position(opfor="port-azov: hovercraft tank infantry; south-strait: assault-ship", allies="narrows: frigate")
    game.act("board tank-1 hovercraft-1", "board hovercraft-1 assault-ship-1")
    assert refused(game, "board infantry-1 assault-ship-1") == "sea-transport"
    game.act("move assault-ship-1 narrows", "end")
    game.act("fight", dice=[1])
    assert there(game, "narrows") == ["frigate"]


@rule("hovercraft-cargo")
def test_it_cannot_load_aboard_a_ship_that_is_full():
    game = position(opfor="bereg: hovercraft tank infantry; narrows: assault-ship")
    game.act("board hovercraft-1 assault-ship-1", "board infantry-1 assault-ship-1")
    assert refused(game, "board tank-1 hovercraft-1") == "hovercraft-cargo"
    game.act("board infantry-1 hovercraft-1")


@rule("hovercraft-cargo")
def test_it_passes_cargo_to_other_ships_and_hovercraft_even_in_a_hostile_sea():
    game = position(
        "noncombat-move",
        opfor="narrows: assault-ship assault-ship assault-ship hovercraft hovercraft; bereg: tank",
        allies="narrows: frigate",
    )
    stow(stow(game, "hovercraft-1", "assault-ship-1"), "hovercraft-2", "assault-ship-2")
    assert refused(game, "board tank-1 assault-ship-3") == "sea-transport"
    game.act("board tank-1 hovercraft-1", "board tank-1 hovercraft-2", "board tank-1 assault-ship-3")
    assert refused(game, "board tank-1 assault-ship-1") == "hovercraft-cargo"


def based(step="noncombat-move", **arrangement):
    game = position(step, opfor="narrows: assault-ship hovercraft; bereg: tank infantry apc", **arrangement)
    return stow(game, "hovercraft-1", "assault-ship-1")


@rule("bridging")
def test_it_bridges_two_loads_to_two_territories_without_moving():
    game = based(owners=BOTH_SHORES)
    game.act("board tank-1 hovercraft-1", "move tank-1 chalk-coast")
    game.act("board infantry-1 hovercraft-1", "move infantry-1 port-ellis", "board apc-1 hovercraft-1")
    assert [where(game, name) for name in ("tank-1", "infantry-1", "hovercraft-1")] == [
        "chalk-coast",
        "port-ellis",
        "narrows",
    ]
    assert refused(game, "move apc-1 port-ellis") == refused(game, "move hovercraft-1 bereg") == "hovercraft-cargo"


@rule("bridging")
def test_after_bridging_it_may_still_move():
    game = based(owners=BOTH_SHORES)
    game.act("board tank-1 hovercraft-1", "move tank-1 chalk-coast")
    game.act("board apc-1 hovercraft-1", "move apc-1 port-ellis", "move hovercraft-1 port-azov")
    assert where(game, "hovercraft-1") == "port-azov"


@rule("hovercraft-move")
def test_it_moves_again_after_an_assault_in_which_it_offloaded():
    game = position(opfor="bereg: hovercraft tank", allies="chalk-coast: infantry")
    game.act("board tank-1 hovercraft-1", "move hovercraft-1 chalk-coast")
    assert not reach(game, "hovercraft-1")
    game.act("end", "fight", "end", dice=[1, 6])
    assert owner(game, "chalk-coast") == "opfor"
    assert "bereg" in reach(game, "hovercraft-1")
    assert not reach(game, "tank-1")


@rule("hovercraft-cargo", "sea-transport")
def test_a_hovercraft_on_the_beach_is_no_ramp_to_a_ship_in_a_hostile_sea():
    game = position(opfor="bereg: hovercraft tank; narrows: assault-ship", allies="narrows: frigate")
    game.act("board tank-1 hovercraft-1")
    assert refused(game, "board tank-1 assault-ship-1") == "sea-transport"


@rule("bridging")
@pytest.mark.parametrize("arrangement", [{"owners": BOTH_SHORES, "allies": "narrows: frigate"}, {}])
def test_bridging_needs_a_friendly_sea_and_coast(arrangement):
    game = based("combat-move", **arrangement)
    game.act("board tank-1 hovercraft-1")
    assert refused(game, "move tank-1 chalk-coast") == "bridging"


@rule("amphibious-assault")
def test_it_enters_hostile_land_only_by_assault_and_sets_its_cargo_down():
    game = based()
    assert refused(game, "move hovercraft-1 chalk-coast") == "noncombat-move"
    game = based("combat-move")
    game.act("board tank-1 hovercraft-1", "move hovercraft-1 chalk-coast", "end")
    assert (there(game, "chalk-coast"), owner(game, "chalk-coast")) == (["hovercraft", "tank"], "opfor")


@rule("amphibious-assault")
def test_it_cannot_offload_after_a_retreat():
    game = position(opfor="port-azov: hovercraft tank; south-strait: assault-ship", allies="narrows: frigate")
    game.act("board tank-1 hovercraft-1", "board hovercraft-1 assault-ship-1", "move assault-ship-1 narrows")
    game.act("move hovercraft-1 chalk-coast", "end")
    game.act("fight", "retreat south-strait", "end", dice=[6])
    assert (
        refused(game, "move hovercraft-1 port-azov") == refused(game, "move tank-1 port-azov") == "amphibious-assault"
    )


@rule("amphibious-assault", "hovercraft-cargo")
@pytest.mark.parametrize("rider", ["tank-1", "hovercraft-1"])
def test_after_a_retreat_it_cannot_offload_by_way_of_another_ship(rider):
    game = position(
        opfor="port-azov: hovercraft tank; south-strait: assault-ship assault-ship", allies="narrows: frigate"
    )
    game.act("board tank-1 hovercraft-1", "board hovercraft-1 assault-ship-1", "move assault-ship-1 narrows", "end")
    game.act("fight", "retreat south-strait", "end", dice=[6])
    assert refused(game, f"board {rider} assault-ship-2") == "amphibious-assault"


@rule("hovercraft-move", "amphibious-assault")
@pytest.mark.parametrize("order", ["board hovercraft-1 assault-ship-1", "move hovercraft-1 narrows"])
def test_its_second_trip_may_end_on_the_ship_that_launched_its_assault(order):
    game = based("combat-move")
    game.act("board tank-1 hovercraft-1", "move hovercraft-1 chalk-coast", "end", order)
    assert game.table.pieces["hovercraft-1"].aboard == "assault-ship-1"
    assert reach(game, "hovercraft-1") == reach(game, "assault-ship-1") == set()


def in_company():
    """Two ships have sailed into a hostile sea, the first with a loaded Hovercraft, the second with an Infantry."""
    game = position(
        opfor="port-azov: hovercraft tank infantry; south-strait: assault-ship assault-ship", allies="narrows: frigate"
    )
    game.act("board tank-1 hovercraft-1", "board hovercraft-1 assault-ship-1", "board infantry-1 assault-ship-2")
    game.act("move assault-ship-1 narrows", "move assault-ship-2 narrows")
    return game


@rule("hovercraft-cargo", "amphibious-assault")
def test_it_passes_cargo_to_a_ship_that_a_hostile_sea_has_stopped():
    game = in_company()
    game.act("board tank-1 assault-ship-2", "move infantry-1 chalk-coast")
    assert game.table.pieces["tank-1"].beach == "chalk-coast"


@rule("hovercraft-cargo", "amphibious-assault")
def test_a_ship_whose_landing_is_ordered_takes_no_more_cargo():
    game = in_company()
    game.act("move infantry-1 chalk-coast")
    assert refused(game, "board tank-1 assault-ship-2") == "sea-transport"


@rule("opening-fire")
@pytest.mark.parametrize(("kind", "dice"), [("lav", 3), ("mlrs", 3), ("artillery", 2)])
def test_what_counts_as_a_vehicle(kind, dice):
    game = attack(kind, "machine-gun")
    game.act("fight", dice=[6] * dice)
    assert needs(game, "allies") == [1, 2][3 - dice :]
