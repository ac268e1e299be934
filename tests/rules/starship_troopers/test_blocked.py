"""With every way barred, play goes on."""

import pytest

from game.engine import Game
from game.files.catalog import open_box
from game.rules.starship_troopers.edge_entry import south_edge
from game.rules.starship_troopers.state import Flight
from tests.rules.starship_troopers.positions import GAME, Play, Position, rule
from tests.support import pass_until, resume


def edited(tmp_path, scenario, changes):
    path = tmp_path / "tight.yaml"
    path.write_text(f'extends: "{scenario}"\ngame: {GAME}\nid: tight\n{changes}\n', encoding="utf-8")
    p = Play(scenario)
    p.game = Game.start(open_box(GAME).setup(path), 1)
    return p


def ring(p, place):
    return list(p.t.board.neighbors[place])


@rule("placement")
def test_a_force_waits_while_the_whole_edge_is_closed():
    p = Play("1")
    p.data.radiation = list(south_edge(p.t))
    assert p.until("humanoid", "movement", 1).t.on_map("trooper") == []
    p.data.radiation.remove("C-33")
    resume(p.game)
    p.until("terran", "movement", 2).act("spread")
    assert {unit.at for unit in p.t.on_map("trooper")} == {"C-33"}


@rule("placement", "1.J.2")
def test_a_counter_with_nowhere_to_set_up_stays_out(tmp_path):
    p = edited(tmp_path, "1", "no_installations_in: [savanna, barren, rough, city, spaceport]")
    assert p.t.on_map("installation") == []
    assert "There is no room for Water Supply 1, which stays out of the game." in p.log("humanoid")
    assert p.until("terran", "movement", 2).t.on_map("trooper")


@rule("perimeter")
def test_a_perimeter_too_small_for_its_force(tmp_path):
    p = edited(tmp_path, "5B", "perimeter: {radius: 1, off_centre: 5, wounded_spacing: 4}")
    p.until("terran", "movement", 1)
    assert sum(unit.damage == "WIA" for unit in p.t.on_map("trooper")) == 1


@rule("3.B.1")
@pytest.mark.parametrize(("west_of", "some_fit"), [("A-17", False), ("B-17", True)])
def test_sticks_with_no_room_wait_a_turn(tmp_path, west_of, some_fit):
    p = edited(tmp_path, "7", f"basic: {{forces: {{first: {{drop_west_of: {west_of}}}}}}}")

    def dropped():
        return {unit.group for unit in p.t.pieces.values() if unit.force == "first" and (unit.at or unit.fate)}

    first = p.until("arachnid", "movement", 1) and dropped()
    assert bool(first) == some_fit
    assert len(first) < 6
    assert "There is no room for the stick of squad F, which waits a turn." in p.log("terran")
    assert (p.until("arachnid", "movement", 2) and dropped() > first) == some_fit


@rule("3.B.3", "5.B.2", "5.B.3")
@pytest.mark.parametrize("clear", [["A-1"], []])
def test_troopers_beacons_and_boats_come_down_on_a_poisoned_map(clear):
    p = Play("3", full=True)
    p.data.radiation = [place for place in p.t.board.cells if place not in clear]
    pass_until(p.game, lambda game: game.state.turn == 1)
    boat = next(iter(p.t.terms.boats))
    p.data.flights = {boat: Flight(1, "V-17")}
    resume(p.game)
    p.until("humanoid", "movement", 2)
    landed = {unit.at for unit in p.t.on_map("trooper", "boat")}
    assert p.t.on_map("boat")
    assert landed == {"A-1"} if clear else len(landed) > 9


@rule("1.D.4")
def test_an_overfull_hex_with_no_way_out_gives_up_its_excess():
    p = Position("3")
    p.several(7, "humanoid-warrior", "M-20")
    p.add("scout", "A-1")
    p.data.radiation = ring(p, "M-20")
    p.begin("humanoid", "movement").act("end", "weakest")
    assert len(p.t.at("M-20")) == 6


@rule("1.D.4", "2.D.4")
def test_arachnids_who_come_up_among_full_hexes_give_up_their_excess():
    p = Position("7")
    p.breach("V-16")
    others = iter(unit.id for unit in p.t.on_map("warrior", "worker") if unit.group != "a")
    for place in ring(p, "V-16"):
        for _ in range(4):
            p.set(next(others), at=place, below=False, stunned=2)
    p.add("scout", "A-1")
    p.begin("arachnid", "special").act("swarm all V-16").until("terran", "movement")
    assert len(p.t.living("V-16")) == 4


@rule("allies")
def test_allies_who_cannot_part_stay_together():
    p = Position("4")
    p.add("marauder", "M-20")
    p.add("humanoid-warrior", "M-20")
    p.data.radiation = ring(p, "M-20")
    assert p.begin("terran", "movement").offers("move") == []
    assert len(p.act("end").t.at("M-20")) == 2


@rule("6.B.3", "4.C.4")
def test_an_air_car_that_cannot_leave_radiation_keeps_its_passenger():
    p = Position("7")
    car = p.add("air-car", "M-20")
    rider = p.add("combat-engineer", "M-20", carrier=car)
    p.add("scout", "M-20")
    p.data.radiation = list(p.t.board.cells)
    assert p.begin("terran", "special").refused(f"unload {car} {rider}") == "6.B.3"
    assert p.until("arachnid", "movement")[car].at == "M-20"


@rule("6.E.4")
def test_a_warrior_walled_into_a_tunnel_stays_there():
    p = Position("7")
    p.add("scout", "A-1")
    warrior = p.set("warrior-a1", at="V-12")
    for place in ("V-11", "V-13"):
        p.t.rework(place, collapsed=True)
    assert p.begin("arachnid", "special").until("terran", "movement")[warrior].at == "V-12"


@rule("6.C.3", "6.C.4")
@pytest.mark.parametrize("barrier", ["collapse", "crowd"])
def test_a_trooper_who_goes_down_and_can_go_nowhere_ends_his_move(barrier):
    p = Position("7")
    p.breach("V-12")
    man = p.add("marauder", "V-12", damage="HVY")
    for place in ("V-11", "V-13"):
        if barrier == "collapse":
            p.t.rework(place, collapsed=True)
        else:
            p.several(8, "marauder", place, below=True)
    assert p.begin("terran", "movement").act(f"descend {man}").targets("advance", man) == []
    assert p.act("end")[man].below


@rule("6.C.4", "6.B.3")
def test_a_trooper_under_a_poisoned_breach_stays_below():
    p = Position("7")
    p.breach("V-16")
    man = p.add("marauder", "V-16", below=True)
    p.t.rework("V-15", collapsed=True)
    p.data.radiation = ["V-16"]
    assert p.begin("terran", "movement").refused(f"climb {man}") == "6.B.3"
    assert p.until("arachnid", "movement")[man].below


@rule("2.B.3")
def test_a_hive_drawn_into_a_corner_can_be_rubbed_out_or_replaced():
    p = Play("2").act("complex B-2")
    assert p.refused("end") == "2.B.3"
    assert "B-2" in p.offers("erase")
    assert p.act("random", "end").now == ("terran", "perimeter")


@rule("2.G.1")
def test_equipment_with_nobody_to_carry_it_is_left_behind(tmp_path):
    p = edited(tmp_path, "2", "basic: {forces: {platoon: {squads: 0}}}")
    assert p.until("arachnid", "movement", 2).t.on_map("trooper") == []
