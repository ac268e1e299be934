"""Chapter one: movement, stacking, close combat, strongpoints, hidden counters and installations."""

from collections import Counter

import pytest

from tests.rules.starship_troopers.positions import Play, Position, rule


@rule("1.B.1", "1.B.2", "1.B.3")
def test_the_first_scenario_alternates_movement_and_close_combat_for_twelve_turns():
    p = Position("1")
    p.add("marauder", "M-20")
    p.add("humanoid-warrior", "M-20")
    p.begin("terran", "begin-segment")
    seen = []
    while p.game.seat:
        seen.append((p.t.turn, *p.now))
        p.act("end")
    turn = [(seat, step) for seat in ("terran", "humanoid") for step in ("movement", "close-combat")]
    assert seen == [(number, *phase) for number in range(1, 13) for phase in turn]


@rule("1.C.1", "1.C.2")
def test_a_marauder_moves_six_hexes_one_by_one():
    p = Position("1")
    man = p.add("marauder", "M-17")
    p.begin("terran", "movement")
    assert p.refused(f"move {man} M-24") == "1.C.2"
    p.act(f"move {man} M-23")
    assert p.game.last_events[0].path == tuple(f"M-{row}" for row in range(17, 24))


@rule("1.C.3", "1.C.4")
def test_moving_is_optional_and_points_are_not_saved():
    p = Position("1")
    man, idler = p.several(2, "marauder", "M-17")
    p.begin("terran", "movement").act(f"move {man} M-19", f"move {man} M-18", "end").until("terran", "movement", 2)
    assert (p[man].at, p[idler].at) == ("M-18", "M-17")
    assert p.refused(f"move {man} M-25") == p.refused(f"move {idler} M-24") == "1.C.2"


@rule("1.C.5")
def test_a_move_is_over_once_another_unit_starts():
    p = Position("1")
    first, second = p.several(2, "marauder", "M-17")
    p.begin("terran", "movement").act(f"move {first} M-18", f"move {second} M-18")
    assert p.refused(f"move {first} M-19") == "1.C.5"


@rule("1.C.6", "1.C.7")
def test_enemies_neither_stop_a_mover_nor_act_in_his_phase():
    p = Position("1")
    man, enemy = p.add("marauder", "M-17"), p.add("humanoid-warrior", "M-18")
    p.begin("terran", "movement").act(f"move {man} M-18")
    assert not p.offers("attack")
    assert p.refused(f"move {enemy} M-19")
    assert p.act(f"move {man} M-23")[man].at == "M-23"


@rule("1.C.8", "1.C.9")
def test_the_movement_example():
    p = Position("1")
    man = p.add("marauder", "W-12")
    p.begin("terran", "movement").act(f"move {man} V-11", f"move {man} V-10", f"move {man} V-9")
    assert p.data.spent[man] == 1 + 1 + 3
    assert p.refused(f"move {man} V-8") == "1.C.9"


@rule("1.C.8")
def test_rough_costs_two_and_protects():
    p = Position("1")
    man, enemy = p.add("marauder", "C-2"), p.add("humanoid-warrior", "C-3")
    assert p.begin("terran", "movement").act(f"move {man} C-3").data.spent[man] == 2
    p.act("end").fight([man], [enemy], 6)
    assert (p[enemy].fate, p[enemy].stunned) == ("", 1)


@rule("1.D.1", "1.D.4", "1.D.5")
def test_six_humanoids_fill_a_hex_whatever_enemies_are_there():
    p = Position("1")
    p.several(3, "marauder", "M-20")
    crowd = p.several(8, "humanoid-warrior", "M-19")
    p.begin("humanoid", "movement").act(*(f"move {name} M-20" for name in crowd[:6]))
    assert p.refused(f"move {crowd[6]} M-20") == "1.D.4"
    assert "M-20" in p.preview("move", crowd[6], "M-23").path
    assert p.act("end").now == ("humanoid", "close-combat")


@rule("1.D.2", "1.D.4")
def test_a_fifth_arachnid_must_move_on():
    p = Position("2")
    for number in range(1, 6):
        p.up(f"warrior-a{number}", "M-20")
    assert p.begin("arachnid", "movement").refused("end") == "1.D.4"
    assert len(p.act("disperse", "end").t.at("M-20")) == 4
    assert all(p[f"warrior-a{number}"].at for number in range(1, 6))


@rule("1.D.4")
@pytest.mark.parametrize(("answer", "lost"), [("disband warrior-a1", "warrior-a1"), ("weakest", "worker-a1")])
def test_an_excess_that_cannot_move_is_given_up(answer, lost):
    p = Position("2")
    names = ["worker-a1", *(f"warrior-a{number}" for number in range(1, 5))]
    for name in names:
        p.set(p.up(name, "M-20"), stunned=1)
    p.begin("arachnid", "movement").act("end", answer)
    assert [name for name in names if not p[name].at] == [lost]


@rule("1.D.3")
def test_terrans_stack_without_limit():
    p = Position("1")
    crowd = p.several(20, "marauder", "M-19")
    p.begin("terran", "movement").act(*(f"move {name} M-20" for name in crowd), "end")
    assert len(p.t.at("M-20")) == 20


def melee(terrans, humanoids, **options):
    p = Position("1", **options)
    ours, theirs = p.several(terrans, "marauder", "M-20"), p.several(humanoids, "humanoid-warrior", "M-20")
    return p.begin("terran", "close-combat"), ours, theirs


@rule("1.E.1", "1.E.3")
def test_close_combat_is_optional_and_within_one_hex():
    p = Position("1")
    man, neighbour = p.add("marauder", "M-20"), p.add("marauder", "M-21")
    enemy, far = p.add("humanoid-warrior", "M-20"), p.add("humanoid-warrior", "M-19")
    assert p.begin("terran", "close-combat").offers("attack") == [man]
    p.act(f"attack {man}")
    assert p.refused(f"pick {neighbour}") == p.refused(f"pick {far}") == "1.E.1"
    assert not p.act("end", "end")[enemy].stunned


@rule("1.E.2", "2.F.7")
def test_of_the_aliens_only_warriors_attack():
    p = Position("3")
    p.add("scout", "M-20")
    warrior, worker, gun = (p.add(kind, "M-20") for kind in ("humanoid-warrior", "humanoid-worker", "beam"))
    assert p.begin("humanoid", "close-combat").offers("attack") == [warrior]
    assert (p.refused(f"attack {worker}"), p.refused(f"attack {gun}")) == ("1.E.2", "2.F.7")


@rule("1.E.4")
def test_nobody_attacks_or_is_attacked_twice():
    p, ours, theirs = melee(2, 2)
    p.fight(ours[:1], theirs[:1], 1)
    assert p.refused(f"attack {ours[0]}") == "1.E.4"
    assert p.act(f"attack {ours[1]}").refused(f"pick {theirs[0]}") == "1.E.4"


@rule("1.E.5")
@pytest.mark.parametrize(
    ("attackers", "defenders", "odds"), [(2, 2, "1-1"), (2, 1, "2-1"), (1, 1, "1-1"), (1, 2, "1-2")]
)
def test_the_four_ways_to_divide_two_against_two(attackers, defenders, odds):
    p, ours, theirs = melee(2, 2)
    p.fight(ours[:attackers], theirs[:defenders], 1)
    assert p.rolls == [f"{4 * attackers} against {3 * defenders} is {odds}. No effect."]


@rule("1.E.6")
def test_an_attack_needs_one_to_three():
    p, ours, theirs = melee(1, 5)
    assert p.fight(ours, theirs).refused("roll") == "1.E.6"
    assert p.act(f"pick {theirs[0]}", "roll", dice=[1]).rolls == ["4 against 12 is 1-3. No effect."]


@rule("1.E.7")
def test_attacks_on_terrans_use_the_alien_table():
    p, ours, theirs = melee(1, 4)
    assert p.begin("humanoid", "close-combat").fight(theirs, ours, 5)[ours[0]].damage == "HVY"


@rule("1.E.7", "1.E.8")
def test_the_combat_example():
    p, ours, theirs = melee(4, 4)
    assert p.fight(ours[:3], theirs[:1], 3).rolls == ["12 against 3 is 4-1. Eliminated."]
    assert p.fight(ours[3:], theirs[1:3], 5).rolls == ["4 against 6 is 1-2. Disrupted."]
    assert [(p[name].fate, bool(p[name].stunned)) for name in theirs] == [
        ("destroyed", False),
        ("", True),
        ("", True),
        ("", False),
    ]


@rule("1.F.1", "1.J.1", "1.J.2")
def test_where_strongpoints_and_installations_may_go():
    p = Play("1")
    for number in range(1, 5):
        p.t.update(p[f"strongpoint-{number}"], at=f"R-{15 + number}")
    for unit in list(p.t.pieces.values()):
        p.t.update(unit, inside=False)
    assert p.refused("place strongpoint-1 V-7") == p.refused("place strongpoint-1 R-17") == "1.F.1"
    assert [p.refused(f"place water-1 {place}") for place in ("V-7", "BB-9", "M-11", "R-17")] == ["1.J.2"] * 4
    assert p.act("place water-1 S-17")["water-1"].at == "S-17"
    assert p.refused("place strongpoint-1 S-17") == "1.J.2"
    assert "M-11" in Play("3").targets("place", "water-1")


@rule("placement")
def test_humanoids_set_up_within_eighteen_hexes_and_terrans_all_enter_from_the_south():
    p = Play("1")
    assert p.refused("place decoy-1 V-28") == "placement"
    p.act("place decoy-1 V-27", "end")
    assert p.refused("enter marauder-a1 V-32") == "placement"
    assert p.refused("end")
    p.act("enter marauder-a1 T-33", "spread")
    assert all(unit.at.endswith("-33") for unit in p.t.pieces.values() if unit.seat == "terran")
    assert p.data.spent["marauder-a1"] == 1


@rule("1.F.2", "1.F.3")
def test_four_shelter_for_free_and_two_more_stand_outside():
    p = Position("1")
    p.add("strongpoint", "M-20")
    crowd = p.several(6, "humanoid-warrior", "M-16")
    p.begin("humanoid", "movement").act(*(f"move {name} M-20" for name in crowd))
    assert [p[name].inside for name in crowd] == [True] * 4 + [False] * 2
    assert p.refused(f"shelter {crowd[5]}") == "1.F.2"
    p.act(f"shelter {crowd[0]}", f"shelter {crowd[5]}", "end")
    assert [p[name].inside for name in crowd] == [False, True, True, True, False, True]


def siege(place="M-20"):
    p = Position("1")
    fort, ours = p.add("strongpoint", place), p.several(5, "marauder", place)
    return p, fort, ours, p.several(2, "humanoid-warrior", place, inside=True, face_down=True)


@rule("1.F.4", "1.F.6")
def test_a_strongpoint_defends_whole_with_nine_and_falls_with_its_garrison():
    p, fort, ours, garrison = siege()
    p.begin("terran", "close-combat").fight(ours, [fort])
    assert p.targets("pick") == [*ours, fort]
    assert p.act("roll", dice=[5]).rolls == ["20 against 9 is 2-1. Eliminated."]
    assert [p[name].fate for name in (fort, *garrison)] == ["destroyed"] * 3


@rule("1.F.7")
def test_terrain_still_counts_at_a_strongpoint():
    p, fort, ours, _ = siege("C-3")
    assert p.begin("terran", "close-combat").fight(ours, [fort], 5).rolls == [
        "20 against 9 is 2-1, rough -1. Disrupted."
    ]


@rule("1.F.5", "1.G.6")
def test_occupants_stay_hidden_until_they_attack():
    p, _, ours, garrison = siege()
    p.begin("terran", "movement").until("humanoid", "close-combat")
    assert p.sees("terran", "M-20").count(None) == 2
    assert p.fight(garrison[:1], ours[:1], 1).rolls == ["3 against 6 is 1-2. No effect."]
    assert p.sees("terran", "M-20").count(None) == 1


@rule("1.F.6")
@pytest.mark.parametrize(("damage", "fate"), [("", "destroyed"), ("WIA", "")])
def test_an_empty_strongpoint_falls_to_a_functional_trooper(damage, fate):
    p = Position("1")
    fort = p.add("strongpoint", "M-20")
    p.add("marauder", "M-20", damage=damage)
    assert p.begin("terran", "end-segment")[fort].fate == fate


@rule("1.G.1", "1.J.4", "1.I")
def test_the_colony_starts_face_down():
    p = Play("1").act("end")
    seen = Counter(counter.type for counter in p.game.view("terran").counters if counter.seat == "humanoid")
    assert seen == {"strongpoint": 4, None: 26 + 12 + 8 + 6}
    units = {kind.role for kind in p.t.kinds.values() if kind.race == "humanoid" and kind.move and kind.defence}
    assert units == {"worker", "warrior", "gun"}


@rule("1.G.2", "1.G.7")
def test_counters_are_turned_up_when_the_enemys_movement_ends():
    p = Position("1")
    man, passed = p.add("marauder", "M-18"), p.add("humanoid-worker", "M-19", face_down=True)
    found, decoy = (p.add(kind, "M-20", face_down=True) for kind in ("humanoid-warrior", "decoy"))
    assert p.begin("terran", "movement").act(f"move {man} M-20")[found].face_down
    p.act("end")
    assert (p[passed].face_down, p[found].face_down, p[decoy].fate) == (True, False, "destroyed")


@rule("1.G.7")
def test_decoys_take_no_room():
    p = Position("1")
    p.several(6, "humanoid-warrior", "M-20", stunned=1)
    decoy = p.add("decoy", "M-19", face_down=True)
    assert len(p.begin("humanoid", "movement").act(f"move {decoy} M-20", "end").t.at("M-20")) == 7


@rule("1.G.3", "1.G.4")
@pytest.mark.parametrize("state", [{}, {"damage": "HVY"}, {"stunned": 1}, {"damage": "WIA"}, {"damage": "KIA"}])
def test_passing_a_functional_enemy_turns_a_counter_up(state):
    p = Position("1")
    p.add("marauder", "M-20", **state)
    mover = p.add("humanoid-warrior", "M-18", face_down=True)
    p.begin("humanoid", "movement").act(f"move {mover} M-22")
    assert p[mover].face_down == (state not in ({}, {"damage": "HVY"}))


@rule("1.G.5")
def test_counters_out_of_contact_turn_down_again():
    p = Position("1")
    p.add("marauder", "M-20")
    engaged, clear = p.add("humanoid-warrior", "M-20"), p.add("humanoid-warrior", "M-21")
    p.begin("humanoid", "begin-segment")
    assert (p[engaged].face_down, p[clear].face_down) == (False, True)


@rule("1.H.1", "1.H.2")
def test_a_platoon_and_its_control_sheet():
    p = Play("3").act("end")
    troopers = Counter(unit.type for unit in p.t.pieces.values() if unit.seat == "terran")
    assert troopers == {"command": 6, "marauder": 42, "scout": 6}
    p.t.update(p["marauder-d2"], damage="HVY", gear=("dap", "dap"))
    for viewer, entry in (("terran", "D2 HVY DAP×2"), ("humanoid", "D2 HVY")):
        sheet = next(panel for panel in p.game.view(viewer).panels if panel.title == "Control sheet")
        column = [row.items[3].text for row in sheet.rows if len(row.items) == 6]
        assert (column[0], column[3], len(column)) == ("Section 2, squad D", entry, 10)


@rule("1.J.3")
def test_an_installation_falls_to_a_trooper_who_holds_it_for_a_whole_segment():
    p = Position("1")
    man, site = p.add("marauder", "M-19"), p.add("water", "M-20", face_down=True)
    p.add("marauder", "P-20")
    guarded = p.add("power", "P-20")
    p.add("humanoid-worker", "P-20")
    p.begin("terran", "begin-segment").act(f"move {man} M-20").until("humanoid", "movement")
    assert p[site].at
    p.until("humanoid", "movement", 2)
    assert (p[site].fate, p[guarded].fate) == ("destroyed", "")
