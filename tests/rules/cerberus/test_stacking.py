import pytest

from tests.rules.cerberus.positions import (
    arrange,
    dead,
    offer,
    played,
    rule,
    unit,
)


def is_legal(*kinds):
    """Whether movement can end with this stack in one hex."""
    game = played(arrange("movement", *(f"h-{kind} 1010" for kind in kinds), "c-base 1010", "c-mobile 1010"), "end")
    return game.table.phase.step != "movement"


@pytest.mark.rule("cerberus", "6.7")
@pytest.mark.parametrize(
    "stack",
    [
        "base infantry infantry heavy transport transport",
        "spaceport base base heavy transport transport",
        "base heavy heavy mobile transport",
        "infantry mobile transport transport transport heavy",
        "transport transport transport transport transport heavy",
        "spaceport base mobile transport transport heavy",
    ],
)
def test_the_printed_stacks(stack):
    assert is_legal(*stack.split())


@pytest.mark.rule("cerberus", "6.1")
def test_three_units_and_one_spaceport():
    assert is_legal("base", "base", "spaceport")
    assert not is_legal("base", "base", "base", "mobile")
    assert not is_legal("spaceport", "spaceport")


@pytest.mark.rule("cerberus", "6.2")
def test_two_fighting_units():
    assert not is_legal("mobile", "infantry", "paratroop")
    assert not is_legal("mobile", "mobile", "heavy", "heavy")


@pytest.mark.rule("cerberus", "6.3")
def test_the_extra_companies():
    full = ("base", "mobile", "mobile")
    assert is_legal(*full, "heavy", "transport", "transport")
    assert not is_legal(*full, "transport", "transport", "transport")
    assert not is_legal("base", "base", "base", "heavy", "heavy")


@pytest.mark.rule("cerberus", "6.4", "10.2")
def test_special_forces_take_no_room_and_never_land():
    game = arrange("combat", *["h-mobile 1010"] * 2, "h-heavy 1010", "h-base 1010", "c-base 1010")
    game.act("send-sf 1010")
    assert unit(game, "h-sf-1").at == "1010" and not list(game.faults())
    game.act("end")
    assert unit(game, "h-sf-1").at == "human-fleet"
    assert rule(game, "land h-sf-1 1001") == "10.2"


@pytest.mark.rule("cerberus", "6.5")
def test_a_stack_splits_and_forms_again():
    game = played(arrange("movement", *["h-mobile 1010"] * 2, "h-heavy 1010"), "move h-mobile-1 1014")
    assert unit(game, "h-mobile-2").at == "1010"
    game.act("move h-mobile-2 1014", "end")
    assert [each.id for each in game.table.at("1014")] == ["h-mobile-1", "h-mobile-2"]


@pytest.mark.rule("cerberus", "6.8")
def test_overstacking_may_be_put_right_before_the_end():
    game = played(arrange("movement", *["h-mobile 1010"] * 2, "h-mobile 1009"), "move h-mobile-3 1010")
    assert "1010" in offer(game, "end").warning("", "")
    game.act("move h-mobile-1 1011")
    assert offer(game, "end").warning("", "") is None
    assert not dead(played(game, "end"))


@pytest.mark.rule("cerberus", "6.8")
def test_what_is_left_over_is_lost():
    game = played(arrange("movement", *["h-mobile 1010"] * 3, "h-transport 1010"), "end")
    assert rule(game, "disband h-transport-1") == "6.8"
    assert dead(played(game, "disband h-mobile-2")) == ["h-mobile-2"]
    assert game.table.phase.step != "movement"


@pytest.mark.rule("cerberus", "6.8", "11.19")
def test_no_landing_overstacks():
    game = arrange("transportation", *["h-mobile 1010"] * 2, "h-mobile human-fleet")
    assert rule(game, "land h-mobile-3 1010") == "6.2"
