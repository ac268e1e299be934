"""Chapter three: the drop, and delayed charges."""

import pytest

from tests.rules.starship_troopers.positions import Play, Position, rule


def dropping(scenario="3"):
    return Play(scenario).until("terran", "loads").act("end").until("terran", "special")


@rule("3.B.1")
def test_sticks_are_straight_rows_of_nine_that_do_not_touch():
    p = dropping().act("stick M-20")
    assert [unit.at for unit in p.t.pieces.values() if unit.group == "a"] == [f"M-{row}" for row in range(16, 25)]
    assert [p.refused(line) for line in ("stick N-20", "stick M-29", "stick V-3", "launch")] == ["3.B.1"] * 4
    p.act("turn", "stick V-17", "trade marauder-a1 scout-b")
    assert p["scout-b"].at == "M-17"
    assert p.t.compass.bearing(p["command-b"].at, p["marauder-b7"].at) == 4
    assert not p.act("lift")["scout-b"].at


@rule("3.B.2", "3.B.3")
@pytest.mark.parametrize(
    ("launch", "die", "place"),
    [
        (1, 6, "M-10"),
        (1, 5, "H-13"),
        (1, 1, "M-17"),
        (1, 4, "Q-14"),
        (1, 3, "J-17"),
        (1, 2, "O-17"),
        (4, 6, "M-22"),
        (2, 1, "L-16"),
    ],
)
def test_the_drift_example_and_its_other_bearings(launch, die, place):
    p = dropping().act("stick M-20", "suggest").act("launch", dice=[launch, die, *[1] * 53])
    assert p["command-a"].at == place


@rule("3.B.4", "3.B.5")
def test_the_dropped_do_nothing_more_and_those_off_the_map_are_dead():
    p = dropping().act("stick M-5", "suggest").act("launch", dice=[1, 6, *[1] * 53])
    assert (p["command-a"].at, p["command-a"].damage) == (None, "KIA")
    assert p.now == ("humanoid", "movement")
    assert p.until("terran", "movement", 2).targets("move", "marauder-a1")


@rule("victory.7", "3.B.2")
def test_two_platoons_launch_separately_and_the_first_starts_in_the_west():
    p = dropping("7")
    assert p.refused("stick V-17") == "placement"
    p.act("pattern O-17", "pattern DD-17")
    before = {name: p[name].at for name in ("scout-a", "scout-g")}
    p.act("launch", dice=[1, *[6] * 54, 4, *[6] * 54])
    assert [p.t.compass.bearing(place, p[name].at) for name, place in before.items()] == [0, 3]


def minefield(*gear):
    p = Position("3")
    man = p.add("marauder", "M-17", gear=gear)
    return p, man


@rule("3.C.2")
def test_proximity_charges_wait_face_down_then_add_up_against_whoever_enters():
    p, man = minefield("dap", "dap")
    enemy = p.add("humanoid-warrior", "M-16")
    p.begin("terran", "movement").act(f"move {man} M-18", f"plant {man} dap", f"plant {man} dap", f"move {man} M-23")
    assert (p.sees("humanoid", "M-18"), p[man].gear) == ([None, None], ())
    p.until("humanoid", "movement").act(f"move {enemy} M-20", dice=[1])
    assert p.rolls == ["24 against 3 is 6-1. Eliminated."]
    assert not p.t.at("M-18")


@rule("3.C.2")
def test_even_a_dead_terran_keeps_a_proximity_charge_quiet():
    p, man = minefield()
    p.add("dap", "M-20", owner=man, face_down=True)
    p.add("scout", "M-20", damage="KIA")
    enemy = p.add("humanoid-warrior", "M-21")
    assert p.begin("humanoid", "movement").act(f"move {enemy} M-20").rolls == []


@rule("3.C.2", "3.C.3")
def test_a_proximity_charge_among_enemies_goes_off_as_the_trooper_leaves():
    p, man = minefield("dap")
    p.add("strongpoint", "M-17")
    p.add("humanoid-warrior", "M-17", inside=True)
    assert p.begin("terran", "jump").act(f"plant {man} dap").rolls == []
    assert p.act(f"jump {man} M-18", dice=[1]).rolls == ["12 against 9 is 1-1. No effect."]
    assert "dap-1" not in p.t.pieces


@rule("3.C.2")
def test_remote_charges_answer_only_their_functional_owner_within_ten_hexes():
    p = Position("3")
    owners = [
        p.add("marauder", place, **state)
        for place, state in (("M-27", {}), ("M-16", {}), ("M-20", {"stunned": 1}), ("M-26", {}))
    ]
    for owner in owners:
        p.add("dar", "M-16", owner=owner, face_down=True)
    p.add("marauder", "M-18")
    p.add("humanoid-warrior", "M-16")
    assert p.begin("terran", "fire").offers("trigger") == [f"{owners[3]} M-16"]
    assert p.act(f"trigger {owners[3]} M-16", dice=[1]).rolls == ["72 against 3 is 6-1. Eliminated."]
    assert [unit.id for unit in p.t.at("M-16")] == [owners[1]]
