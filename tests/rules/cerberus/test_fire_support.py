import pytest

from tests.rules.cerberus.positions import (
    CETIAN,
    allowed,
    arrange,
    begin,
    column,
    dead,
    played,
    rule,
    targets,
    unit,
    verbs,
)

STACK = ("h-mobile 1009", "h-mobile 1009", "h-heavy 1009")
EXAMPLE = (
    *("h-base 0605", "h-base 0812", "h-base 1313"),
    *("h-infantry 1109", "h-infantry 1009", "h-heavy 1108", "h-heavy 1010", "h-heavy 1010"),
    *("c-base 1109", "c-mobile 1009"),
)


def attacking(*units, at="1010", **more):
    return played(arrange("combat", *units, **more), f"engage {at}")


def cetians_attacking(*units, **more):
    return attacking("c-mobile 1009", "h-mobile 1010", *units, seat=CETIAN, **more)


def most(game, source):
    return max(map(int, targets(game, "support", source)), default=0)


@pytest.mark.rule("cerberus", "8.1", "8.63")
def test_all_support_together_is_capped_by_the_ground_attack():
    game = attacking(*STACK, "h-base 1005", "c-infantry 1010", space=6)
    assert most(game, "fleet") == 8
    game.act("support h-base-1 3")
    assert rule(game, "support fleet 6") == "8.1"
    assert column(played(game, "support fleet 5")) == "4-1"
    assert played(game, "withdraw h-heavy-1").state.steps[-1].attack.fire == 4


@pytest.mark.rule("cerberus", "8.2")
def test_support_needs_ground_attackers():
    game = played(attacking("h-mobile 1009", "c-infantry 1010"), "support fleet 2", "withdraw h-mobile-1")
    assert not {"support", "roll"} & verbs(game)


@pytest.mark.rule("cerberus", "8.1")
def test_best_support_wastes_nothing():
    game = played(attacking(*STACK, "h-base 1005", "c-infantry 1010"), "best-support")
    assert column(game) == "3-1" and game.state.steps[-1].attack.fire == 4


@pytest.mark.rule("cerberus", "8.3")
def test_a_wing_has_four_points_and_reaches_six_hexes():
    game = attacking(*STACK, "h-base 1004", "h-base 1003", "c-infantry 1010", land={"1006": "mountain"})
    assert most(game, "h-base-1") == 4
    assert rule(game, "support h-base-2 1") == "8.3"


@pytest.mark.rule("cerberus", "8.3", "8.62")
@pytest.mark.parametrize(("source", "left"), [("h-base-1", 1), ("fleet", 5)])
def test_points_are_split_between_attacks(source, left):
    game = attacking(*STACK, "h-heavy 1006", "h-heavy 1006", "h-base 1004", "c-mobile 1010", "c-mobile 1005", space=3)
    game.act(f"support {source} 3", "roll", "engage 1005", dice=[1])
    assert most(game, source) == left


@pytest.mark.rule("cerberus", "8.31")
def test_a_wing_ignores_losses_and_the_space_state():
    game = attacking("h-heavy 1009", "h-heavy 1020", "h-base 1005", "c-infantry 1010", space=-6)
    game.act("support h-base-1 4", "roll", dice=[6])
    assert dead(game) == ["h-heavy-1"]
    game.table.update(unit(game, "h-heavy-2"), at="1009")
    assert most(played(begin(game, "combat", turn=3), "engage 1010"), "h-base-1") == 4


@pytest.mark.rule("cerberus", "8.32")
def test_a_carried_or_new_base_flies():
    game = arrange("movement", *STACK, "h-transport 1001", "h-base 1001", "h-base 1006 landed=2", "c-infantry 1010")
    game.act("load h-transport-1 h-base-1", "move h-transport-1 1005", "end", "engage 1010")
    assert most(game, "h-base-1") == most(game, "h-base-2") == 4


@pytest.mark.rule("cerberus", "8.4")
@pytest.mark.parametrize(("base", "open_sky"), [("1010", False), ("1011", False), ("1012", True)])
def test_air_defense_covers_seven_hexes(base, open_sky):
    game = attacking(*STACK, "h-base 1005", "c-infantry 1010", f"c-base {base}")
    assert allowed(game, "support h-base-1 1") is open_sky


@pytest.mark.rule("cerberus", "8.41", "8.42")
def test_the_printed_example():
    game = arrange("combat", *EXAMPLE)
    game.act("suppress c-base-1", "fly", "engage 1009")
    assert [most(game, f"h-base-{n}") for n in (1, 2, 3)] == [0, 4, 4]
    game.act("call-off", "engage 1109")
    assert rule(game, "support h-base-3 4") == "8.4"
    game.act("suppress c-base-1", "fly")
    assert [most(game, f"h-base-{n}") for n in (1, 2, 3)] == [0, 0, 4]
    assert rule(played(begin(game, "combat", turn=3), "engage 1009"), "support h-base-3 1") == "8.4"


@pytest.mark.rule("cerberus", "8.41")
def test_wings_share_a_block_of_four():
    game = played(arrange("combat", *EXAMPLE), "suppress c-base-1", "sorties h-base-1 2")
    assert rule(game, "fly") == "8.41"
    game.act("sorties h-base-3 2", "fly", "engage 1009")
    assert [most(game, f"h-base-{n}") for n in (1, 2, 3)] == [2, 4, 2]


@pytest.mark.rule("cerberus", "8.41")
def test_points_in_an_attack_cannot_also_suppress():
    game = played(attacking(*STACK, "h-base 1005", "c-infantry 1010", "c-base 1001"), "support h-base-1 1")
    assert rule(game, "suppress c-base-1") == "8.41"


@pytest.mark.rule("cerberus", "8.43")
def test_every_overlapping_zone_must_go():
    game = attacking(*STACK, *["h-base 1006"] * 3, "c-infantry 1010", "c-base 1011", "c-base 0911")
    assert rule(played(game, "suppress c-base-1", "fly"), "support h-base-3 1") == "8.4"
    assert allowed(played(game, "suppress c-base-2", "fly"), "support h-base-3 1")


@pytest.mark.rule("cerberus", "8.5", "8.51")
def test_each_cetian_base_fires_one_missile_anywhere():
    game = cetians_attacking("c-base 1025", "c-spaceport 0000", "c-efield 1020", "c-mobile 1001", "h-mobile 1002")
    assert most(game, "missiles") == 2
    game.act("support missiles 1", "roll", "engage 1002", dice=[1])
    assert most(game, "missiles") == 1
    assert not allowed(attacking(*STACK, "h-base 1005", "c-infantry 1010"), "support missiles 1")


@pytest.mark.rule("cerberus", "8.52", "8.64")
def test_air_defense_stops_neither_missiles_nor_the_fleet():
    game = cetians_attacking("c-base 1006", "h-base 1011")
    assert (most(game, "c-base-1"), most(game, "missiles"), most(game, "fleet")) == (0, 1, 2)


@pytest.mark.rule("cerberus", "8.6", "8.61")
@pytest.mark.parametrize(("space", "points"), [(-2, 0), (0, 2), (2, 6)])
def test_fleet_fire_follows_the_space_state_even_at_the_pole(space, points):
    game = attacking("h-heavy 0103", "h-heavy 0108", "c-infantry 0000", at="0000", space=space)
    assert most(game, "fleet") == points


@pytest.mark.rule("cerberus", "10.412")
def test_disruption_grounds_wings_and_missiles_but_not_air_defense():
    game = cetians_attacking("c-base 1006 disrupted")
    assert rule(game, "support c-base-1 1") == "10.412" and not allowed(game, "support missiles 1")
    assert rule(cetians_attacking("c-base 1006", "h-base 1011 disrupted"), "support c-base-1 1") == "8.4"


@pytest.mark.rule("cerberus", "8.42")
def test_the_printed_example_with_split_wings():
    bases = ("h-base 0605", "h-base 0812", "h-base 1313", "c-base 1109", "c-mobile 1009", "h-heavy 1009")
    elsewhere = {"0604": ("h-base-1", 2), "0813": ("h-base-2", 1), "1314": ("h-base-3", 1)}
    game = arrange("combat", *bases, *(f"{kind} {at}" for at in elsewhere for kind in ("h-infantry", "c-infantry")))
    for at, (base, points) in elsewhere.items():
        game.act(f"engage {at}", f"support {base} {points}", "roll", dice=[1])
    game.act("suppress c-base-1", "sorties h-base-2 0", "sorties h-base-3 2", "fly")
    game.act("engage 1009", "support h-base-2 3", "support h-base-3 1")
    assert game.state.steps[-1].attack.fire == 4 and not allowed(game, "support h-base-1 1")
