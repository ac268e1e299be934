"""The attack tables, their results and the counters' figures."""

import pytest

from game.rules.starship_troopers.results import Odds, column_for
from tests.rules.starship_troopers.positions import Position, rule

COLUMNS = ["1-3", "1-2", "1-1", "2-1", "3-1", "4-1", "5-1", "6-1"]
ROWS = {
    "terran": ["-----DDE", "----DDEE", "---DDEEE", "--DDEEEE", "-DDEEEEE", "DDEEEEEE"],
    "alien": ["----SSLH", "---SSLHW", "--SSLHWW", "-SSLHWWK", "SSLHWWKK", "SLHWWKKK"],
}
LETTERS = {"-": "none", "D": "DISR", "E": "ELIM", "S": "STUN", "L": "LGHT", "H": "HVY", "W": "WIA", "K": "KIA"}


@rule("tables")
@pytest.mark.parametrize("table", ROWS)
def test_every_cell(table):
    t = Position("1").t
    for die, row in enumerate(ROWS[table], 1):
        assert [Odds(table, 1, 1, column).effect(t, die) for column in COLUMNS] == [LETTERS[cell] for cell in row]


@rule("tables")
def test_odds_round_down_and_a_changed_die_stays_on_the_table():
    t = Position("1").t
    ratios = [(4, 3), (8, 3), (4, 9), (3, 9), (2, 9), (48, 1), (6, 1.5)]
    assert [column_for(t, *ratio) for ratio in ratios] == ["1-1", "2-1", "1-3", "1-3", None, "6-1", "4-1"]
    assert Odds("alien", 1, 1, "6-1", (("rough", -1),)).effect(t, 1) == "HVY"


@rule("counters")
def test_the_figures_that_are_on_record():
    kinds = Position("1").t.kinds
    assert [(kinds[name].attack, kinds[name].defence, kinds[name].move) for name in ("marauder", "warrior")] == [
        (4, 6, 6),
        (6, 3, 1),
    ]
    assert [kinds[name].defence for name in ("scout", "humanoid-warrior", "humanoid-worker")] == [3, 3, 1]


def hit(*dice, kind="marauder", options=(), **state):
    """An Arachnid gun hits one unit: a Marauder at 3-1."""
    p = Position("7", **dict(options))
    target, gun = p.add(kind, "M-20", **state), p.up("heavy-weapon-a", "M-22")
    return p.begin("arachnid", "fire").shell(gun, "M-20", *dice), target


@rule("results")
def test_a_stun_lasts_through_the_owners_next_segment():
    p, man = hit(1)
    p.add("scout", "A-1")
    assert p.until("terran", "movement", 2).refused(f"move {man} M-19") == "1.G.4"
    assert "M-14" in p.until("terran", "movement", 3).targets("move", man)


@rule("results", "2.H.1")
def test_heavy_damage_halves_movement_and_ends_jumping():
    p, man = hit(4)
    p.add("scout", "A-1")
    assert p.until("terran", "movement", 3).refused(f"move {man} M-16") == "1.C.2"
    assert p.act(f"move {man} M-17").until("terran", "jump").refused(f"jump {man} M-16") == "2.H.1"


@rule("results")
@pytest.mark.parametrize(
    ("before", "die", "after"), [("WIA", 4, "WIA"), ("HVY", 1, "HVY"), ("HVY", 4, "HVY"), ("HVY", 5, "WIA")]
)
def test_a_milder_result_never_heals(before, die, after):
    p, man = hit(die, damage=before)
    assert p[man].damage == after


@rule("2.G.2")
@pytest.mark.parametrize(
    ("kind", "dice", "kept"),
    [
        ("marauder", [1], True),
        ("marauder", [3, 5], True),
        ("marauder", [3, 6], False),
        ("marauder", [4, 4], True),
        ("marauder", [4, 5], False),
        ("marauder", [5], True),
        ("scout", [6, 2], True),
        ("scout", [6, 3], False),
    ],
)
def test_equipment_is_rolled_for_after_light_heavy_and_fatal_hits(kind, dice, kept):
    p, man = hit(*dice, kind=kind, gear=("he-launcher", "dap"))
    assert p[man].gear == (("he-launcher", "dap") if kept else ())
    assert not any("Equipment" in line for line in p.log("arachnid"))


@rule("7.D.1")
@pytest.mark.parametrize(("option", "damage"), [(True, "HVY"), (False, "")])
def test_the_disorientation_example(option, damage):
    p = Position("7", disorientation=option)
    man = p.add("marauder", "M-20", stunned=1)
    warriors = [p.up(name, "M-20") for name in ("warrior-a1", "warrior-a2")]
    assert p.begin("arachnid", "close-combat").fight(warriors, [man], 4)[man].damage == damage


@rule("7.D.2")
@pytest.mark.parametrize(
    ("before", "die", "after"),
    [("HVY", 4, "WIA"), ("HVY", 5, "KIA"), ("WIA", 4, "KIA"), ("WIA", 5, "KIA"), ("HVY", 3, "HVY")],
)
def test_multiple_damage(before, die, after):
    p, man = hit(die, damage=before, options={"multiple_damage": True})
    assert p[man].damage == after


@rule("4.B.1")
@pytest.mark.parametrize(
    ("die", "stunned", "gear", "fate"),
    [
        (1, True, ("he-demo",), ""),
        (2, True, ("he-demo",), ""),
        (3, True, (), ""),
        (4, False, ("he-demo",), "destroyed"),
    ],
)
def test_results_on_combat_engineers(die, stunned, gear, fate):
    p = Position("7")
    squad = p.add("combat-engineer", "M-20", gear=("he-demo",))
    begun = p.add("he-demo", "M-20", owner=squad, face_down=True)
    warriors = [p.up(name, "M-20") for name in ("warrior-a1", "warrior-a2")]
    p.begin("arachnid", "close-combat").fight(warriors, [squad], die)
    assert (bool(p[squad].stunned), p[squad].gear, p[squad].fate, p[squad].damage) == (stunned, gear, fate, "")
    assert (begun in p.t.pieces) == bool(gear)


@rule("4.C.6", "4.C.7")
@pytest.mark.parametrize(("die", "fate"), [(1, ""), (2, "destroyed")])
def test_an_air_car_and_its_passenger_are_one_target(die, fate):
    p = Position("7")
    car = p.add("air-car", "M-20")
    rider = p.add("combat-engineer", "M-20", carrier=car)
    gun = p.up("heavy-weapon-a", "M-22")
    p.begin("arachnid", "fire").shell(gun, "M-20", die)
    assert p.rolls[0].startswith("18 against 4 is 4-1")
    assert [(p[name].fate, p[name].stunned) for name in (car, rider)] == [(fate, 0)] * 2


@rule("6.G.5")
def test_a_stun_kills_the_talent():
    p = Position("7")
    talent = p.add("talent", "M-20")
    warrior = p.up("warrior-a1", "M-20")
    victim, guard = p.add("talent", "M-25"), p.add("marauder", "M-25")
    other = p.up("warrior-a2", "M-25")
    p.begin("arachnid", "close-combat").fight([other], [victim, guard], 4)
    assert p.rolls == ["6 against 7 is 1-2. Stunned."]
    assert (p[victim].fate, p[guard].fate) == ("destroyed", "")
    assert p.fight([warrior], [talent], 1).rolls[0].startswith("6 against 1")


@rule("5.C.1", "5.C.2")
@pytest.mark.parametrize(("die", "fate"), [(5, ""), (6, "destroyed")])
def test_only_a_wound_or_kill_harms_a_boat(die, fate):
    p = Position("7")
    boat = p.boat("boat-1", "M-20", 0)
    rider = p.add("combat-engineer", "M-20", carrier=boat)
    guns = [p.up(name, "M-22") for name in ("heavy-weapon-a", "heavy-weapon-b")]
    p.begin("arachnid", "fire").act(*(f"aim {gun} M-20" for gun in guns), "fire", dice=[die])
    assert p.rolls[0].startswith("36 against 18 is 2-1")
    assert [(p[name].fate, p[name].stunned) for name in (boat, rider)] == [(fate, 0)] * 2
