"""Chapter four: engineers, Air Cars, Arachnid charges and repairs."""

import pytest

from game.engine import PUBLIC, Privacy
from tests.rules.starship_troopers.positions import Position, rule


@rule("4.B.2")
def test_a_demolition_takes_two_turns_in_which_the_engineers_do_nothing_else():
    p = Position("4")
    squad = p.add("combat-engineer", "V-12", gear=("he-demo", "he-demo"))
    p.add("scout", "M-20")
    p.begin("terran", "begin-segment").act(f"emplace {squad} he-demo")
    assert p.sees("arachnid", "V-12") == ["combat-engineer", None]
    assert p.refused(f"emplace {squad} he-demo") == p.refused(f"blow {squad} he-demo-1") == "4.B.2"
    assert p.until("terran", "movement").refused(f"move {squad} V-13") == "4.B.2"
    p.until("terran", "special", 2).act(f"finish {squad} he-demo-1")
    assert p.sees("arachnid", "V-12") == ["combat-engineer", "he-demo"]
    assert p.until("terran", "special", 3).act(f"blow {squad} he-demo-1").data.burrows["V-12"].collapsed


@rule("4.B.2")
@pytest.mark.parametrize("state", [{"stunned": 1}, {"at": "V-13"}])
def test_only_its_own_engineers_there_and_unstunned_can_go_on_with_a_charge(state):
    p = Position("4")
    squad, _ = p.several(2, "combat-engineer", "V-12", gear=("he-demo",))
    p.add("he-demo", "V-12", owner=squad, face_down=True)
    p.set(squad, **state)
    assert p.begin("terran", "special").offers("blow") == p.offers("finish") == []


@rule("4.B.3", "4.E.3")
def test_an_he_demolition_wrecks_tunnel_breach_and_engineer_but_not_the_surface():
    p = Position("4")
    p.breach("V-16")
    above = p.up("warrior-a1", "V-16")
    p.blow("V-16")
    assert (p.data.breaches, p["engineer-a"].fate, p[above].at) == ({}, "destroyed", "V-16")
    assert "×" in [mark.badge for mark in p.marks("arachnid", "V-16")]
    assert not p.marks("terran", "V-16")
    assert not any("destroyed" in line for line in p.log("terran"))


@rule("4.B.3")
def test_cells_withstand_high_explosive():
    p = Position("4").blow("V-6")
    assert (p["brain-a"].at, p["warrior-a1"].at, p.data.burrows["V-6"].collapsed) == ("V-6", "V-6", False)


@rule("4.C.1", "4.C.2", "6.G.2")
def test_an_air_car_loads_one_unit_and_a_talent_from_its_hex():
    p = Position("6")
    car, (first, second) = p.add("air-car", "M-20"), p.several(2, "combat-engineer", "M-20")
    away, man, talent = p.add("combat-engineer", "M-21"), p.add("marauder", "M-20"), p.add("talent", "M-20")
    p.begin("terran", "special")
    assert p.refused(f"board {car} {away}") == p.refused(f"board {car} {man}") == "4.C.2"
    assert p.act(f"board {car} {first}").refused(f"board {car} {second}") == "4.C.1"
    p.act(f"board {car} {talent}", "end", f"move {car} M-30")
    assert [p[name].at for name in (first, talent, second)] == ["M-30", "M-30", "M-20"]


@rule("4.C.3", "4.C.4")
def test_after_unloading_the_car_flies_on_and_the_passenger_waits():
    p = Position("4")
    car = p.add("air-car", "M-16")
    rider, other = p.add("combat-engineer", "M-16", carrier=car, gear=("he-demo",)), p.add("combat-engineer", "M-16")
    p.begin("terran", "special").act(f"unload {car} {rider}")
    assert (p.refused(f"board {car} {other}"), p.refused(f"emplace {rider} he-demo")) == ("4.C.4", "4.C.3")
    assert p.act("end").refused(f"move {rider} M-17") == "4.C.3"
    assert p.act(f"move {car} M-28")[rider].at == "M-16"


@rule("4.C.5")
def test_an_air_car_pays_one_for_a_city_hex():
    p = Position("4")
    car = p.add("air-car", "V-13")
    assert p.begin("terran", "movement").act(f"move {car} V-2").data.spent[car] == 11


@rule("4.C.6")
@pytest.mark.parametrize(("unloads", "fate"), [(False, ""), (True, "destroyed")])
def test_charges_catch_an_air_car_only_after_it_has_touched_down(unloads, fate):
    p = Position("4")
    car = p.add("air-car", "W-13")
    rider, charge = p.add("combat-engineer", "W-13", carrier=car), p.charge("W-14")
    p.begin("terran", "special").act(*[f"unload {car} {rider}"] * unloads, "end", f"move {car} W-14")
    assert p.until("arachnid", "special").act(f"detonate {charge}", dice=[1] * unloads)[car].fate == fate


@rule("4.C.6")
def test_charges_miss_an_air_car_during_terran_movement():
    p = Position("4")
    car, man = p.add("air-car", "W-14"), p.add("marauder", "W-13")
    p.charge("W-14", count=1)
    assert p.begin("terran", "movement").act(f"move {man} W-14", dice=[1])[car].at == "W-14"


@rule("4.D.5", "4.D.6", "4.D.7")
def test_an_he_charge_hits_the_surface_with_24_and_wrecks_what_is_below():
    p = Position("5A")
    charge = p.charge("V-16")
    p.breach("V-16")
    p.add("marauder", "V-16")
    p.begin("arachnid", "special")
    assert "he-charge" in p.sees("arachnid", "V-16")
    assert p.act(f"detonate {charge}", dice=[3]).rolls == ["24 against 6 is 4-1. Heavy damage."]
    assert (p.data.breaches, p.data.burrows["V-16"].collapsed, p["engineer-a"].fate) == ({}, True, "destroyed")
    assert (p.offers("detonate"), p.sees("arachnid", "V-16")) == ([], ["marauder"])


@rule("4.D.4")
def test_charges_die_with_their_brain():
    p = Position("6")
    near, other = p.charge("W-14"), p.charge("Y-8")
    p.blow("V-6", "nuc-demo", dice=[1] * 22).until("arachnid", "special")
    assert (p.refused(f"detonate {near}"), p.offers("detonate")) == ("4.D.4", [other])


@rule("4.D.4")
def test_a_dead_brain_takes_the_charges_beside_tunnels_dug_in_play_too():
    p = Position("6")
    charge = p.charge("V-19")
    p.begin("arachnid", "special").act("dig engineer-a V-18")
    p.blow("V-6", "nuc-demo", dice=[1] * 22).until("arachnid", "special")
    assert p.refused(f"detonate {charge}") == "4.D.4"


@rule("4.D.8")
def test_a_demolition_and_a_charge_set_each_other_off():
    p = Position("4")
    p.charge("W-14")
    assert p.blow("W-14", dice=[1]).rolls == ["24 against 3 is 6-1. Heavy damage."]
    p = Position("4")
    charge, laid = p.charge("W-14"), p.add("he-demo", "W-14", owner=p.add("combat-engineer", "M-20"))
    assert laid not in p.begin("arachnid", "special").act(f"detonate {charge}").t.pieces


@rule("orders", "4.D.4")
@pytest.mark.parametrize(("die", "ends"), [(1, "W-14"), (None, "W-16")])
def test_a_standing_order_stops_a_mover_in_passing_and_the_move_is_final_either_way(die, ends):
    p = Position("4")
    man = p.add("marauder", "W-12")
    p.charge("W-14", count=1 if die else 0)
    p.begin("terran", "movement").act(f"move {man} W-16", dice=[die] if die else [])
    assert (p[man].at, p.game.can_undo) == (ends, False)


@rule("orders")
@pytest.mark.parametrize(
    ("settings", "on_arrival", "at_the_end"),
    [
        (["number count 2"], True, True),
        (["number count 3"], False, False),
        (["number count 3", "number radius 1"], True, True),
        (["number count 1", "set timing end"], False, True),
        (["number count 1", "set quarry boats"], False, False),
    ],
)
def test_what_standing_orders_can_say(settings, on_arrival, at_the_end):
    p = Position("4")
    first, second, _ = p.several(3, "marauder", "W-13")
    charge, twin = p.charge("W-14"), p.charge("U-12")
    p.begin("arachnid", "special").act(f"orders {charge}", *settings, "copy").until("terran", "movement")
    assert p[twin].orders == p[charge].orders
    p.game.act(f"move {first} W-14")
    if charge in p.t.pieces:
        p.game.act(f"move {second} W-14")
    assert (charge not in p.t.pieces) == on_arrival
    assert (charge not in p.until("arachnid", "special").t.pieces) == at_the_end


@rule("orders")
@pytest.mark.parametrize(("friends", "fires"), [("spare", False), ("ignore", True)])
def test_standing_orders_can_spare_friends(friends, fires):
    p = Position("4")
    man, charge = p.add("marauder", "W-13"), p.charge("W-14", count=1, friends=friends)
    p.up("worker-a1", "W-14")
    assert (charge not in p.begin("terran", "movement").act(f"move {man} W-14").t.pieces) == fires


@rule("orders")
def test_the_pause_after_movement_comes_even_with_no_charge_left():
    p = Position("4", demolitions="window")
    p.add("marauder", "M-20")
    assert p.begin("terran", "movement").act("end").now == ("arachnid", "movement")


@rule("orders", "4.D.4")
def test_a_watching_arachnid_stops_a_mover_at_any_hex():
    p = Position("4", demolitions="free")
    man, lucky = p.add("marauder", "W-12", gear=("dap",)), p.add("marauder", "U-12")
    charge = p.charge("W-14")
    p.begin("terran", "movement")
    assert p.game.view(PUBLIC).privacy is Privacy.OPEN
    assert not p.offers("plant")
    p.act("equipment", f"plant {man} dap", "end", f"move {man} W-16", f"move {lucky} U-16", "go", "stop W-14")
    assert (p[man].at, p[lucky].at, p.game.view().privacy) == ("W-14", "U-12", Privacy.PRIVATE)
    p.act(f"detonate {charge}", dice=[1]).act("end", "end")
    assert (p[man].at, p[lucky].at, p.now) == ("W-14", "U-16", ("terran", "movement"))
    assert p.act("end", "interrupt").game.view().privacy is Privacy.PRIVATE


@rule("orders", "4.D.4")
def test_a_watched_mover_may_show_one_hex_at_a_time():
    p = Position("4", demolitions="free")
    man = p.add("marauder", "W-12")
    p.begin("terran", "movement")
    for place in ("W-13", "W-14"):
        assert p.act(f"move {man} {place}", "go").targets("stop") == [place]
        assert p.act("end")[man].at == place


@rule("orders", "4.D.4")
def test_a_watching_arachnid_can_fire_on_the_hex_of_entry_before_the_unit_moves_on():
    p = Position("4", demolitions="free")
    p.data.reinforced = True
    squad, charge = p.add("combat-engineer", None, force="engineers"), p.charge("M-33")
    p.begin("terran", "movement").act(f"enter {squad} M-33").act(f"move {squad} M-32", "go", "interrupt")
    assert p.act(f"detonate {charge}", dice=[6])[squad].fate == "destroyed"


@rule("4.E.1")
def test_a_wreck_stops_all_traffic():
    p = Position("4")
    p.t.rework("V-12", collapsed=True)
    p.breach("V-16")
    outside = p.up("warrior-a1", "V-16")
    p.begin("arachnid", "special")
    assert p.refused("surface warrior-a2 V-16") == p.refused(f"retreat {outside}") == "4.E.1"
    assert sorted(p.until("arachnid", "movement").targets("crawl", "engineer-a")) == ["V-13", "V-14", "V-15"]


@rule("4.E.2")
def test_an_engineer_mends_one_adjoining_hex_which_opens_at_once():
    p = Position("4")
    p.set("engineer-a", at="V-13")
    p.breach("V-15")
    for place in ("V-12", "V-14"):
        p.t.rework(place, collapsed=True)
    p.begin("arachnid", "special").act("repair engineer-a V-12")
    assert p.refused("repair engineer-a V-14") == p.refused("breach engineer-a") == "4.E.2"
    assert p.until("arachnid", "movement").act("crawl engineer-a V-8")["engineer-a"].at == "V-8"


@rule("allies")
def test_terrans_and_humanoids_keep_apart():
    p = Position("4")
    man, ally = p.add("marauder", "M-18", gear=("he-launcher",)), p.add("beam", "M-19")
    dropped, host = p.add("scout", "P-20"), p.add("humanoid-warrior", "P-20")
    p.up("warrior-a1", "M-23")
    p.begin("terran", "movement")
    assert p.refused(f"move {man} M-19") == p.refused("end") == "allies"
    p.act(f"move {man} M-20", f"move {dropped} P-21", "end", f"aim {ally} M-23")
    assert (p.refused(f"aim {man} M-23"), p[host].seat) == ("allies", "terran")


@rule("allies", "1.E.7")
def test_arachnids_attack_humanoids_on_the_terran_table():
    p = Position("4")
    ally, warrior = p.add("humanoid-warrior", "M-20"), p.up("warrior-a1", "M-20")
    assert p.begin("arachnid", "close-combat").fight([warrior], [ally], 5).rolls == ["6 against 3 is 2-1. Eliminated."]
