"""Chapter two: tunnels and breaches, the full turn, ranged fire, equipment and the jump."""

import pytest

from tests.rules.starship_troopers.positions import Play, Position, rule


@rule("2.C.1", "2.C.3")
def test_only_engineers_move_below_and_only_in_their_own_tunnels():
    p = Position("2").begin("arachnid", "movement")
    assert not p.offers("move")
    assert p.refused("crawl brain-a V-7") == p.refused("crawl queen-1 V-7") == "2.C.3"
    assert sorted(p.targets("crawl", "engineer-a")) == sorted(f"V-{row}" for row in range(7, 16))
    assert p.act("crawl engineer-a V-7")["engineer-a"].at == "V-7"
    assert not any("Engineer" in line for line in p.log("terran"))


@rule("2.D.1", "2.D.2", "2.D.3")
def test_an_engineer_breaches_its_own_hex_for_all_to_see():
    p = Position("2")
    assert not p.begin("arachnid", "movement").offers("breach")
    p.begin("arachnid", "special").act("breach engineer-a")
    assert p.data.breaches == {"V-16": True}
    assert "breach" in p.game.view("terran").describe("V-16")


@rule("2.C.2", "2.D.4")
def test_units_come_up_at_any_of_their_breaches_and_then_move():
    p = Position("2")
    p.breach("V-10")
    p.begin("arachnid", "special").act("breach engineer-a")
    assert p.refused("surface warrior-a1 V-12") == "2.C.2"
    p.act("surface warrior-a1 V-16", "swarm workers V-10")
    assert (p.sees("terran", "V-16"), p.sees("terran", "V-10")) == ([None], [None] * 5)
    assert p.until("arachnid", "movement").act("move warrior-a1 V-17")["warrior-a1"].at == "V-17"


@rule("2.D.5")
def test_going_home_needs_a_breach_and_a_turn_between():
    p = Position("2")
    old, stray = p.up("warrior-a1", "V-16"), p.up("warrior-a2", "V-17")
    p.begin("arachnid", "special").act("breach engineer-a", f"retreat {old}", "surface warrior-a3 V-16")
    assert (p[old].at, p[old].below) == ("V-6", True)
    assert [p.refused(line) for line in (f"surface {old} V-16", "retreat warrior-a3", f"retreat {stray}")] == [
        "2.D.5"
    ] * 3


@rule("2.D.6")
def test_another_brains_breach_is_no_use():
    p = Position("2")
    p.breach("V-16", p["engineer-b"].at)
    guest = p.up("warrior-b1", "V-16")
    p.begin("arachnid", "special")
    assert p.refused(f"retreat {guest}") == p.refused("surface warrior-b2 V-16") == "2.D.6"


def phases_of_a_turn(p):
    seen = []
    while p.t.turn == 1:
        seen.append(p.now)
        p.act("end")
    return seen


@rule("2.E.1", "2.E.2", "2.E.3")
def test_the_turn_against_arachnids():
    p = Position("2")
    p.several(2, "marauder", "M-20", gear=("he-launcher",))
    p.up("warrior-a1", "M-20")
    assert phases_of_a_turn(p.begin("arachnid", "begin-segment")) == [
        *(("arachnid", step) for step in ("special", "fire", "movement", "close-combat")),
        *(("terran", step) for step in ("special", "movement", "fire", "close-combat", "jump")),
    ]


@rule("2.E.4")
def test_humanoids_fire_after_moving_and_never_jump():
    p = Position("3")
    p.add("marauder", "M-20")
    p.add("humanoid-warrior", "M-20")
    assert phases_of_a_turn(p.begin("humanoid", "begin-segment")) == [
        ("humanoid", step) for step in ("movement", "fire", "close-combat")
    ]


@rule("2.F.1", "3.C.1")
@pytest.mark.parametrize(
    ("kind", "strength", "reach"), [("heavy-weapon", 18, 6), ("beam", 9, 6), ("missile", 12, 10), ("marauder", 9, 6)]
)
def test_each_weapons_strength_and_range(kind, strength, reach):
    p = Position("2" if kind == "heavy-weapon" else "3")
    gun = (
        p.up("heavy-weapon-a", "M-16")
        if kind == "heavy-weapon"
        else p.add(kind, "M-16", gear=("he-launcher",) * (kind == "marauder"))
    )
    for row in (16 + reach, 17 + reach):
        p.add("humanoid-warrior" if kind == "marauder" else "scout", f"M-{row}")
    assert p.begin(p[gun].seat, "fire").targets("aim", gun) == [f"M-{16 + reach}"]
    assert p.shell(gun, f"M-{16 + reach}", 1).rolls[0].startswith(f"{strength} against 3")


@rule("2.F.2")
def test_terrans_spare_their_own_hex_and_their_living_friends():
    p = Position("2")
    man = p.add("marauder", "M-20", gear=("he-launcher",))
    for number, (place, damage) in enumerate((("M-20", "KIA"), ("M-21", "WIA"), ("M-22", "KIA")), 1):
        p.up(f"warrior-a{number}", place)
        p.add("scout", place, damage=damage)
    assert p.begin("terran", "fire").targets("aim", man) == ["M-22"]


@rule("2.F.2")
def test_aliens_hit_their_own_kind_too():
    p = Position("2")
    p.add("marauder", "M-20")
    friend, gun = p.up("warrior-a1", "M-20"), p.up("heavy-weapon-a", "M-22")
    assert p.begin("arachnid", "fire").shell(gun, "M-20", 1, 1)[friend].fate == "destroyed"


@rule("2.F.3")
@pytest.mark.parametrize(
    ("origin", "target", "blockers"),
    [
        ("V-11", "V-9", ()),
        ("V-9", "V-8", ()),
        ("V-10", "V-8", ("V-9",)),
        ("U-10", "W-10", ("V-9",)),
        ("U-11", "W-11", ()),
    ],
)
def test_what_blocks_a_line_of_fire(origin, target, blockers):
    p = Position("3")
    gun = p.add("beam", origin)
    p.add("marauder", target)
    p.begin("humanoid", "fire")
    assert p.game.view().measure(origin, target).marked == p.game.view().measure(target, origin).marked == blockers
    assert p.targets("aim", gun) == ([] if blockers else [target])


@rule("2.F.4")
def test_the_ranged_fire_example():
    p = Position("2")
    p.several(3, "marauder", "M-20")
    p.add("scout", "M-20")
    gun = p.up("heavy-weapon-a", "M-22")
    assert p.begin("arachnid", "fire").shell(gun, "M-20", 1, 3, 5, 4).rolls == [
        "18 against 6 is 3-1. Stunned.",
        "18 against 6 is 3-1. Light damage.",
        "18 against 6 is 3-1. Wounded.",
        "18 against 3 is 6-1. Killed.",
    ]


@rule("2.F.5", "2.F.6")
def test_weapons_combine_and_neither_weapon_nor_hex_is_used_twice():
    p = Position("3")
    first, second, third = p.several(3, "beam", "M-16")
    for place in ("M-20", "M-21"):
        p.add("marauder", place)
    p.begin("humanoid", "fire").act(f"aim {first} M-20").shell(second, "M-20", 1)
    assert p.rolls == ["18 against 6 is 3-1. Stunned."]
    assert (p.refused(f"aim {first} M-21"), p.refused(f"aim {third} M-20")) == ("2.F.5", "2.F.6")


@rule("2.F.8")
def test_a_trooper_fires_and_then_fights():
    p = Position("2")
    man, near = p.add("marauder", "M-20", gear=("he-launcher",)), p.up("warrior-a1", "M-20")
    p.up("warrior-a2", "M-22")
    p.begin("terran", "fire").shell(man, "M-22", 1).until("terran", "close-combat").fight([man], [near], 6)
    assert (p[near].fate, p[man].gear) == ("destroyed", ("he-launcher",))


@rule("secrets")
def test_the_odds_on_a_face_down_counter_are_a_range():
    p = Position("3")
    man = p.add("marauder", "M-20", gear=("he-launcher",))
    p.add("humanoid-worker", "M-22", face_down=True)
    eliminated = p.begin("terran", "fire").preview("aim", man, "M-22").outcomes[0]
    assert (eliminated.label, eliminated.chance, eliminated.at_most) == ("Eliminated", 0.5, 1)


@rule("2.G.1", "2.G.4", "5.H.1")
def test_loads_keep_to_the_store_and_to_each_mans_limit():
    p = Play("5A").act("random", "end")
    assert sum(len(unit.gear) for unit in p.t.pieces.values()) == 6 + 12 + 6 + 6 + 6 + 24
    assert p.refused("load marauder-a7:he-launcher 1") == "2.G.1"
    p.act("clear")
    assert [p.targets("load", f"marauder-a7:{item}")[-1] for item in ("he-launcher", "listener", "dap")] == [
        "1",
        "1",
        "4",
    ]
    assert p.act("load marauder-a7:dap 4")["marauder-a7"].gear == ("dap",) * 4
    p.game.undo()
    assert p["marauder-a7"].gear == ()
    assert p.act("page engineers").refused("load combat-engineer-1:listener 1")
    assert p.act("standard")["scout-a"].gear == ("listener",)


@rule("2.G.3")
def test_equipment_passes_to_a_functional_trooper_in_the_hex_who_may_use_it_at_once():
    p = Position("2")
    giver = p.add("marauder", "M-20", gear=("he-launcher",), damage="KIA")
    taker, dazed, away = p.add("scout", "M-20"), p.add("scout", "M-20", stunned=1), p.add("scout", "M-21")
    p.up("warrior-a1", "M-18")
    p.begin("terran", "special")
    assert p.refused(f"transfer {giver} {dazed}") == p.refused(f"transfer {giver} {away}") == "2.G.3"
    p.act(f"transfer {giver} {taker}", "give he-launcher").until("terran", "fire")
    assert (p[giver].gear, p.offers("aim")) == ((), [f"{taker} M-18"])


@rule("2.H.2", "4.B.1")
def test_troopers_alone_jump_half_their_move_again():
    p = Position("4")
    man, engineers = p.add("marauder", "M-16"), p.add("combat-engineer", "M-16")
    p.begin("terran", "movement").act(f"move {man} M-22").until("terran", "jump")
    assert (p.refused(f"jump {man} M-26"), p.refused(f"jump {engineers} M-17")) == ("1.C.2", "4.B.1")
    assert p.act(f"jump {man} M-25")[man].at == "M-25"
