"""Chapters six and seven: nuclear weapons, the war in the tunnels, Brains, the Talent and prisoners."""

import pytest

from game.rules.starship_troopers import layout
from game.rules.starship_troopers.tunnels import passages
from tests.rules.starship_troopers.positions import Position, rule


@rule("6.B.1", "6.B.2", "6.B.6")
def test_a_nuclear_rocket_clears_the_surface_of_its_hex_and_shakes_the_ring():
    p = Position()
    man = p.add("marauder", "V-22", gear=("nuc-launcher",))
    target = p.up("heavy-weapon-b", "V-16")
    p.up("warrior-b1", "V-15")
    p.begin("terran", "fire").act(f"nuke {man} V-16", dice=[1])
    assert p.rolls == ["12 against 3 is 4-1. Disrupted."]
    assert (p[target].fate, p["engineer-a"].at, p[man].gear, p.data.radiation) == ("destroyed", "V-16", (), ["V-16"])
    assert all("radiation" in p.game.view(seat).describe("V-16") for seat in p.t.seats)


@rule("6.B.2", "6.F.2", "6.F.4")
def test_a_nuclear_demolition_kills_a_queen_and_spares_the_surface():
    p = Position()
    above = p.up("warrior-a1", "V-5")
    p.blow("V-5", "nuc-demo", dice=[1] * 54)
    assert (p["queen-1"].fate, p[above].at, p["brain-a"].at, p.data.radiation) == ("destroyed", "V-5", "V-6", [])
    assert [line for line in p.log("terran") if "destroyed" in line or "hits" in line] == ["Queen 1 is destroyed."]
    assert p["warrior-a2"].stunned


@rule("6.B.3")
def test_radiation_bars_terrans_and_air_cars_only_fly_over():
    p = Position()
    p.data.radiation.append("M-20")
    man, car, caught = p.add("marauder", "M-17"), p.add("air-car", "M-14"), p.add("air-car", "M-20")
    p.begin("terran", "movement")
    assert p.refused(f"move {man} M-20") == p.refused(f"move {car} M-20") == p.refused("end") == "6.B.3"
    assert p.refused(f"move {man} M-23") == "1.C.9"
    assert p.act(f"move {car} M-26", f"move {caught} M-21", "end")[car].at == "M-26"


@rule("6.B.3")
def test_radiation_attacks_arachnids_on_entry_on_surfacing_and_every_turn():
    p = Position()
    p.data.radiation.append("V-16")
    p.breach("V-16")
    walker = p.up("warrior-a1", "V-17")
    assert p.begin("arachnid", "special").act("surface heavy-weapon-a V-16", dice=[6])["heavy-weapon-a"].fate
    assert p.until("arachnid", "movement").act(f"move {walker} V-16", dice=[4]).rolls == [
        "3 against 3 is 1-1. Disrupted."
    ]
    assert p.act("end").rolls == []
    assert p.until("arachnid", "movement", 2).act("end", dice=[6])[walker].fate == "destroyed"


@rule("6.B.4")
def test_linked_charges_strike_as_one():
    p = Position()
    p.add("marauder", "W-13")
    one, other = p.charge("W-12", "scale-1"), p.charge("W-14", "scale-1")
    p.begin("arachnid", "special").act(f"fuse {one}", f"detonate {other}", dice=[1])
    assert p.rolls == ["24 against 6 is 4-1. Stunned."]


@rule("6.B.5")
def test_a_nuclear_blast_sets_off_weapons_laid_and_carried():
    p = Position()
    victim = p.add("marauder", "W-14", gear=("nuc-launcher",))
    laid, charge = p.add("dar", "W-14", owner=victim, face_down=True), p.charge("W-14", "scale-1")
    p.add("marauder", "W-13")
    assert p.begin("arachnid", "special").act(f"detonate {charge}", dice=[1]).rolls == ["24 against 6 is 4-1. Stunned."]
    assert (p[victim].damage, p[victim].gear, laid in p.t.pieces) == ("KIA", (), False)


@rule("7.C.3", "7.C.6")
@pytest.mark.parametrize(
    ("kind", "strengths", "poisoned"), [("scale-1", [12], 1), ("scale-3", [24, 12], 1), ("scale-6", [48, 24, 12], 7)]
)
def test_the_rings_of_each_nuclear_charge(kind, strengths, poisoned):
    p = Position()
    for row in range(15, 19):
        p.add("marauder", f"W-{row}")
    charge = p.charge("W-14", kind)
    p.begin("arachnid", "special").act(f"detonate {charge}", dice=[1] * len(strengths))
    assert [int(line.split()[0]) for line in p.rolls] == strengths
    assert (len(p.data.radiation), p.data.burrows["V-14"].collapsed) == (poisoned, False)


@rule("7.C.5")
def test_a_chain_reaction_is_one_attack():
    p = Position()
    first, _, _, apart = (
        p.charge(f"W-{row}", kind)
        for row, kind in ((12, "scale-6"), (13, "scale-6"), (14, "he-charge"), (15, "he-charge"))
    )
    p.add("boat", "W-14")
    p.begin("arachnid", "special").act(f"detonate {first}", dice=[1])
    assert p.rolls[0].startswith(f"{24 + 48 + 24} against 18")
    assert [charge.id for charge in p.t.on_map("charge")] == [apart]


def caving(place="V-12", kind="marauder", **state):
    p = Position()
    p.breach(place)
    return p, p.add(kind, place, **state)


@rule("6.C.1", "6.C.3")
def test_a_trooper_goes_three_hexes_underground_and_cannot_jump():
    p, man = caving()
    engineers, _ = p.add("combat-engineer", "V-12"), p.add("scout", "A-1")
    p.up("warrior-a1", "V-9")
    assert p.begin("terran", "movement").refused(f"descend {engineers}") == "6.C.4"
    p.act(f"descend {man}", f"advance {man} V-11")
    look = next(counter.look for counter in p.game.view("arachnid").counters if counter.id == man)
    assert (p[man].at, look.layer) == ("V-9", "Underground")
    assert p.act("end").until("terran", "jump").refused(f"jump {man} V-8")
    assert not p.begin("terran", "close-combat").offers("attack")


@rule("6.C.3")
@pytest.mark.parametrize(
    ("full", "count", "ends"), [("V-9", 7, "V-9"), ("V-9", 8, "V-10"), ("V-10", 8, "V-9"), ("V-12", 8, "V-9")]
)
def test_a_ninth_unit_may_pass_a_full_tunnel_hex_but_not_stay(full, count, ends):
    p, man = caving()
    p.several(count, "marauder", full, below=True)
    assert p.begin("terran", "movement").act(f"descend {man}", f"advance {man} V-11")[man].at == ends


@rule("6.C.4")
def test_a_trooper_must_go_on_and_chooses_among_a_junctions_exits():
    p, man = caving()
    layout.add_segment(p.t, p.t.compass.row("U-11", 2, 3))
    late = p.add("marauder", "V-13")
    p.begin("terran", "movement").act(f"move {late} V-12", f"descend {man}")
    assert p.refused(f"descend {late}") == p.refused("end") == "6.C.4"
    assert p.targets("advance", man) == ["V-11", "V-13"]
    p.act(f"advance {man} V-11")
    assert sorted(p.targets("advance", man)) == ["U-11", "V-10", "V-12", "W-12"]
    assert p.act(f"advance {man} U-11")[man].at == "U-11"
    assert (p.offers("advance"), sorted(p.data.chart)) == ([], ["U-11", "V-11", "V-12"])


def test_an_arachnid_buried_in_solid_ground_can_go_nowhere():
    p = Position()
    p.set("warrior-a1", at="C-5", below=True)
    assert list(passages(p.t, p["warrior-a1"]).cost) == ["C-5"]


@rule("3.C.2")
def test_a_trooper_who_has_left_the_map_cannot_set_off_his_remote_charge():
    p = Position()
    gone = p.add("marauder", None)
    p.add("dar", "V-22", owner=gone, face_down=True)
    p.add("marauder", "V-20", gear=("he-launcher",))
    p.begin("terran", "fire")
    assert p.game.view().prompt.text.startswith("No weapon has a shot") and not p.offers("trigger")


def test_endless_points_do_not_carry_a_trooper_round_a_ring_for_ever():
    p = Position()
    ring = ["C-5", "C-6", next(each for each in p.t.board.neighbors["C-5"] if each in p.t.board.neighbors["C-6"])]
    layout.bore(p.t, [*ring, ring[0]], "A", primary=False)
    p.breach(ring[0])
    man = p.add("marauder", ring[0])
    p.begin("terran", "movement").act(f"descend {man}")
    del p.data.breaches[ring[0]]
    p.data.spent[man] = -(10**12)
    p.game.act(f"advance {man} {ring[1]}")
    assert p[man].at in ring and p.data.spent[man] < -(10**11)


@rule("6.C.4")
def test_the_guiding_example_of_a_tunnel_that_angles_to_the_north_east():
    p, man = caving("V-14")
    p.branch("V-16", 1, 3)
    p.set("engineer-a", at="V-8")
    assert p.begin("terran", "movement").act(f"descend {man}").targets("advance", man) == ["V-13", "V-15"]
    assert p.act(f"advance {man} V-15")[man].at == "W-16"
    assert p.data.chart["V-16"].links == ("V-15", "W-16")


@rule("orders", "4.D.4", "5.G.7")
def test_a_standing_order_catches_a_trooper_in_a_tunnel_dug_under_the_charge():
    p, man = caving()
    p.charge("V-10", count=1)
    beside = p.charge("W-11", count=1, radius=1)
    p.begin("terran", "movement").act(f"descend {man}", f"advance {man} V-11")
    assert (p[man].at, p[man].damage, beside in p.t.pieces) == ("V-10", "KIA", True)


@rule("orders", "4.D.4")
@pytest.mark.parametrize(("fires", "ends"), [(False, "V-9"), (True, "V-10")])
def test_a_watching_arachnid_can_stop_a_trooper_in_any_tunnel_hex(fires, ends):
    p = Position(demolitions="free")
    p.breach("V-12")
    man, charge = p.add("marauder", "V-12"), p.charge("V-10")
    p.begin("terran", "movement").act(f"descend {man}", "end", f"advance {man} V-11")
    assert (p[man].at, p.game.seat) == ("V-11", "arachnid")
    assert (p.act("end")[man].at, p.game.seat) == ("V-10", "arachnid")
    p.act(*["interrupt", f"detonate {charge}", "end"] * fires, "end")
    assert (p[man].at, p[man].damage == "KIA") == (ends, fires)


@rule("6.F.5")
def test_no_charge_is_fired_on_the_captor_of_a_brain_underground():
    p = Position()
    man, charge = p.add("marauder", "V-9", below=True), p.charge("V-12", count=1, friends="ignore")
    p.set("brain-a", at="V-9", carrier=man)
    p.begin("terran", "movement").act(f"advance {man} V-10").until("arachnid", "special")
    assert (p[man].at, p.refused(f"detonate {charge}")) == ("V-12", "6.F.5")


@rule("6.C.4")
def test_climbing_out_ends_all_movement():
    p, man = caving()
    p.breach("V-11")
    p.add("scout", "A-1")
    p.begin("terran", "movement").act(f"descend {man}", f"advance {man} V-11", f"climb {man}")
    assert (p[man].below, p.refused(f"move {man} V-10")) == (False, "1.C.5")
    assert p.until("terran", "jump").refused(f"jump {man} V-10") == "6.C.3"


@rule("secrets")
def test_the_terran_chart_is_dated_and_goes_stale():
    p = Position()
    talent = p.add("talent", "V-20")
    p.begin("terran", "special").act(f"sense {talent}").until("arachnid", "special").act("dig engineer-a V-18")
    view = p.until("terran", "special", 2).game.view("terran")
    assert "tunnel, as of turn 1" in view.describe("V-16")
    assert not p.marks("terran", "V-17")


@rule("6.C.2", "6.E.1", "6.E.3")
def test_a_trooper_who_meets_a_warrior_stops_and_must_attack():
    p, man = caving()
    warrior = p.set("warrior-a1", at="V-11")
    p.set("warrior-a2", at="V-13", stunned=1)
    other = p.add("marauder", "V-12")
    p.begin("terran", "movement").act(
        f"descend {man}", f"advance {man} V-11", f"descend {other}", f"advance {other} V-13"
    )
    assert (p[man].at, p[other].at) == ("V-11", "V-15")
    assert p.until("terran", "close-combat").refused("end") == "6.E.1"
    assert p.fight([man], [warrior], 6).rolls == ["4 against 3 is 1-1. Eliminated."]


@rule("6.E.2")
def test_only_gas_works_underground_and_guns_keep_away():
    p = Position()
    p.breach("V-16")
    man = p.add("marauder", "V-12", below=True, gear=("he-launcher", "dap", "gas"))
    p.up("warrior-a1", "V-14")
    p.add("scout", "V-18")
    assert p.begin("terran", "fire").refused(f"aim {man} V-14") == "6.E.2"
    assert p.begin("terran", "movement").offers("plant") == [f"{man} gas"]
    p.set(man, damage="WIA")
    p.begin("arachnid", "special")
    assert (p.targets("surface", "heavy-weapon-a"), p.targets("surface", "worker-a1")) == ([], ["V-16"])


@rule("6.C.5", "6.E.5", "6.E.7")
def test_warriors_close_in_from_cell_breach_and_tunnel_on_a_halved_defence():
    p = Position()
    p.breach("V-14")
    man = p.add("scout", "V-12", below=True)
    warriors = ["warrior-a1", p.up("warrior-a2", "V-14"), p.set("warrior-a3", at="V-15")]
    p.begin("arachnid", "special")
    assert p.refused("ambush warrior-a1 V-11") == "6.C.5"
    assert p.refused("ambush worker-a1 V-12") == "6.E.5"
    p.act(*(f"ambush {name} V-12" for name in warriors)).until("arachnid", "close-combat")
    assert p.refused("end") == "6.E.1"
    assert p.fight(warriors, [man], 1).rolls == ["18 against 1.5 is 6-1. Heavy damage."]


@rule("6.E.1")
def test_no_attack_may_leave_a_unit_that_must_attack_without_a_target():
    p, first = caving()
    second, warrior = p.add("marauder", "V-12"), p.set("warrior-a1", at="V-11")
    p.begin("terran", "movement")
    for man in (first, second):
        p.act(f"descend {man}", f"advance {man} V-11")
    assert p.until("terran", "close-combat").fight([first], [warrior]).refused("roll") == "6.E.1"
    assert p.act(f"pick {second}", "roll", dice=[5])[warrior].fate == "destroyed"


@rule("5.B.4")
def test_nobody_aboard_a_boat_goes_down_the_breach_under_it():
    p = Position("6")
    p.breach("V-12")
    p.boat("boat-2", "V-12", 1)
    man = p.add("marauder", "V-12")
    assert p.begin("terran", "movement", turn=3).refused(f"descend {man}") == "5.B.4"


@rule("6.C.6", "6.E.4")
def test_idle_warriors_leave_the_tunnels_unless_disrupted_or_trapped():
    p = Position()
    for place in ("V-10", "V-13"):
        p.t.rework(place, collapsed=True)
    p.breach("V-16")
    for number, place in enumerate(("V-8", "V-11", "V-14", "V-9"), 1):
        p.set(f"warrior-a{number}", at=place, stunned=number == 4)
    p.begin("arachnid", "special").act("end")
    assert [(p[f"warrior-a{n}"].at, p[f"warrior-a{n}"].below) for n in range(1, 5)] == [
        ("V-6", True),
        ("V-11", True),
        ("V-16", False),
        ("V-9", True),
    ]


@rule("6.E.8")
def test_a_trooper_kills_an_engineer_in_his_way_and_is_told():
    p, man = caving("V-14")
    p.begin("terran", "movement").act(f"descend {man}", f"advance {man} V-15")
    assert (p["engineer-a"].fate, "Engineer A is destroyed." in p.log("terran")) == ("destroyed", True)


def in_the_cell():
    p, man = caving("V-8")
    p.begin("terran", "movement").act(f"descend {man}", f"advance {man} V-7")
    return p, man


@rule("6.E.9", "6.C.4")
def test_the_guards_of_a_cell_are_shown_and_need_not_be_attacked():
    p, man = in_the_cell()
    assert (len(p.sees("terran", "V-6")), p.sees("terran", "W-6")) == (1 + 1 + 11, [])
    assert p.until("terran", "close-combat").act("end").until("terran", "movement", 2).targets("advance", man) == [
        "V-7"
    ]


@rule("6.F.1", "6.F.3")
def test_a_trooper_slays_a_guarded_brain_and_its_units_die():
    p, man = in_the_cell()
    p.until("terran", "close-combat").act(f"slay {man}")
    assert {unit.fate for unit in p.t.pieces.values() if unit.seat == "arachnid" and unit.group == "a"} == {"destroyed"}
    assert p["warrior-b1"].at


@rule("6.E.6", "6.F.5")
def test_it_is_the_guards_or_the_brain_and_the_captor_is_safe_below():
    p, man = in_the_cell()
    other = p.add("marauder", "V-6", below=True)
    p.until("terran", "close-combat").fight([other], ["worker-a1"], 1)
    assert p.refused(f"capture {other}") == "6.F.5"
    p.act(f"capture {man}").until("arachnid", "close-combat").act("attack warrior-a1")
    assert (man in p.targets("pick"), other in p.targets("pick"), p["brain-a"].carrier) == (False, True, man)


@rule("6.F.5")
def test_on_the_surface_any_hit_on_the_captor_kills_the_brain():
    p = Position()
    man, gun = p.add("marauder", "M-20", gear=("dap",)), p.up("heavy-weapon-b", "M-22")
    p.set("brain-a", at="M-20", below=False, carrier=man)
    assert p.begin("terran", "movement").refused(f"plant {man} dap") == "6.F.5"
    assert p["warrior-a1"].at
    p.until("arachnid", "fire").shell(gun, "M-20", 1)
    assert p["brain-a"].fate == p["warrior-a1"].fate == "destroyed"


@rule("6.F.5", "victory.6")
def test_a_brain_flown_to_the_boat_wins_scenario_six():
    p = Position("6")
    man, car = p.add("marauder", "M-20"), p.add("air-car", "M-20")
    p.set("brain-a", at="M-20", below=False, carrier=man)
    p.boat("boat-2", "M-30", 13)
    p.begin("terran", "special", turn=15).act(f"board {car} brain-a", "end", f"move {car} M-30")
    assert p.finish().winners == ("terran",)


@rule("6.G.1", "6.G.3")
def test_the_talent_walks_or_senses_but_not_both_and_not_from_a_car():
    p = Position()
    car = p.add("air-car", "M-20")
    worker, walker, rider = p.add("talent", "M-20"), p.add("talent", "M-20"), p.add("talent", "M-20", carrier=car)
    assert p.begin("terran", "special").refused(f"sense {rider}") == "6.G.3"
    assert p.act(f"sense {worker}").refused(f"board {car} {worker}") == "4.C.3"
    assert p.act("end").refused(f"move {worker} M-21") == "6.G.3"
    assert p.act(f"move {walker} M-22")[walker].at == "M-22"


@rule("6.G.4", "7.E.3")
def test_the_talent_charts_everything_within_ten_hexes():
    p = Position()
    layout.add_prison(p.t, "V-12", "W-12")
    talent = p.add("talent", "V-16")
    chart = p.begin("terran", "special").act(f"sense {talent}").data.chart
    assert [chart[place].kind for place in ("V-6", "V-7", "V-16", "W-12")] == ["brain", "tunnel", "tunnel", "prison"]
    assert "V-5" not in chart
    assert "Prisoner cell, as of turn 1" in p.game.view("terran").describe("W-12")


@rule("6.H.1", "6.H.2")
@pytest.mark.parametrize("cause", ["nothing", "trooper", "talent", "use", "choice"])
def test_what_gives_a_hidden_breach_away(cause):
    p = Position()
    man, talent = p.add("marauder", "V-18"), p.add("talent", "V-28")
    p.begin("arachnid", "special").act("breach engineer-a")
    assert "breach" not in p.game.view("terran").describe("V-16")
    p.act(*{"use": ["surface worker-a1 V-16"], "choice": ["disclose V-16"]}.get(cause, []))
    moves = {"trooper": f"move {man} V-12", "talent": f"move {talent} V-26"}
    p.until("terran", "movement").act(moves.get(cause, f"move {talent} V-27"))
    assert ("breach" in p.game.view("terran").describe("V-16")) == (cause != "nothing")


def prison():
    p = Position()
    layout.add_prison(p.t, "V-12", "W-12")
    return p


@rule("7.E.2")
def test_arachnids_keep_out_of_prisons():
    p = prison()
    p.add("marauder", "W-12", below=True)
    assert p.begin("arachnid", "special").refused("ambush warrior-a1 W-12") == "6.C.6"
    assert "W-12" not in p.until("arachnid", "movement").targets("crawl", "engineer-a")


@rule("7.E.4")
def test_prisoners_are_freed_once_and_walk_two_hexes_harming_nothing():
    p = prison()
    p.breach("V-13")
    p.set("engineer-a", at="V-11")
    first, second = p.several(2, "marauder", "V-13")
    p.begin("terran", "movement")
    for man in (first, second):
        p.act(f"descend {man}", f"advance {man} V-12", f"advance {man} W-12")
    assert "A passage leads to a prisoner cell in W-12." in p.log("terran")
    assert [unit.id for unit in p.t.on_map("prisoner")] == ["prisoner-1"]
    p.act("advance prisoner-1 V-12", "advance prisoner-1 V-11")
    assert (p["prisoner-1"].at, p["engineer-a"].at, p.offers("advance")) == ("V-11", "V-11", [])


@rule("7.E.4")
def test_prisoners_shun_unescorted_fights_and_defend_whole_on_the_terran_table():
    p = prison()
    freed, warrior = p.add("prisoner", "V-14", below=True), p.set("warrior-a1", at="V-13")
    assert p.begin("terran", "movement").act(f"advance {freed} V-13")[freed].at == "V-14"
    p.until("arachnid", "special").act(f"ambush {warrior} V-14").until("arachnid", "close-combat")
    assert p.fight([warrior], [freed], 1).rolls == ["6 against 1 is 6-1. Eliminated."]


def sink(p, place):
    squad = p.add("combat-engineer", place)
    p.begin("terran", "begin-segment", turn=1).act(f"emplace {squad} shaft")
    assert not p.offers("finish")
    return p.until("terran", "special", 2).act(f"finish {squad} shaft-1")


@rule("7.F.1", "7.F.2", "7.F.5")
def test_engineers_breach_in_two_turns_and_both_sides_use_it_at_once():
    p = Position()
    man = p.add("marauder", "V-12")
    assert sink(p, "V-12").data.breaches == {"V-12": True}
    assert p.until("terran", "movement").offers("descend") == [man]
    assert p.until("arachnid", "special").targets("surface", "worker-a1") == ["V-12"]


@rule("7.F.2")
def test_a_breach_corrects_an_old_dry_hole_on_the_chart():
    p = sink(Position(), "V-17")
    p.until("arachnid", "special").act("dig engineer-a V-18")
    assert "no open tunnel, as of turn 2" in p.game.view("terran").describe("V-17")
    assert "no open tunnel, as of turn 2" not in sink(p, "V-17").game.view("terran").describe("V-17")


@rule("7.F.3", "7.F.4")
@pytest.mark.parametrize(
    ("place", "opens"), [("W-12", True), ("M-20", False), ("V-6", False), ("V-5", False), ("V-10", False)]
)
def test_they_can_breach_a_prison_but_not_rock_a_wreck_or_a_brains_cell(place, opens):
    p = prison()
    p.t.rework("V-10", collapsed=True)
    assert (place in sink(p, place).data.breaches) == opens
    assert any("no open tunnel" in line for line in p.log("terran")) != opens
