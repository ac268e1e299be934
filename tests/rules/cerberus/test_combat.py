from fractions import Fraction

import pytest

from game.rules.cerberus.odds import column_for, result
from tests.rules.cerberus.positions import (
    CETIAN,
    HUMAN,
    allowed,
    arrange,
    begin,
    column,
    dead,
    offer,
    played,
    rule,
    unit,
    verbs,
)

COLUMNS = ["1-4", "1-3", "1-2", "2-3", "1-1", "3-2", "2-1", "3-1", "4-1"]
TABLE = """
    0/0 0/0 0/0 0/0 0/0 0/0 0/0 0/0 0/0
    1/1 0/1 0/1 0/1 0/1 0/1 0/1 0/2 0/2
    1/0 1/0 1/0 1/1 0/1 0/1 0/1 0/1 0/2
    1/0 1/0 1/0 1/0 1/1 0/1 0/1 0/1 0/2
    2/0 1/0 1/0 1/0 1/0 1/0 1/1 1/2 1/2
    2/0 2/0 1/0 1/0 1/0 1/0 1/0 1/1 0/1
"""
STRONG = ("h-mobile 1009", "h-mobile 1009", "h-heavy 1009")
OVERWHELMING = (*STRONG, "h-heavy 1011", "h-heavy 1011", "h-heavy 0910", "h-heavy 0910")


def fighting(*units, **more):
    return arrange("combat", *units, **more)


@pytest.mark.rule("cerberus", "7.61")
@pytest.mark.parametrize("die", range(1, 7))
def test_every_cell(die):
    t = fighting().table
    assert ["{}/{}".format(*result(t, index, die)) for index in range(9)] == TABLE.split("\n")[die].split()


@pytest.mark.rule("cerberus", "7.6")
@pytest.mark.parametrize(
    ("attack", "defense", "odds"),
    [(23, 6, "3-1"), (3, 2, "3-2"), (7, 4, "3-2"), (2, 3, "2-3"), (5, 6, "2-3"), (1, 4, "1-4"), (30, 1, "4-1")],
)
def test_odds_round_for_the_defender(attack, defense, odds):
    assert COLUMNS[column_for(fighting().table, attack, defense)] == odds


@pytest.mark.rule("cerberus", "7.61")
def test_odds_below_one_to_four_are_refused():
    game = played(fighting("h-mobile 1009", "c-spaceport 1010"), "engage 1010")
    assert rule(game, "roll") == "7.61"
    assert allowed(played(game, "support fleet 1"), "roll")


@pytest.mark.rule("cerberus", "7.61")
def test_the_preview_gives_each_outcome_its_chance():
    outcomes = played(fighting(*STRONG, "c-infantry 1010"), "engage 1010").view().prompt.preview.outcomes
    assert {each.label: each.chance for each in outcomes} == {
        "Defender loses 1 unit": Fraction(1, 2),
        "No losses": Fraction(1, 6),
        "Each side loses 1 unit": Fraction(1, 6),
        "Attacker loses 1 unit": Fraction(1, 6),
    }


@pytest.mark.rule("cerberus", "7.2")
def test_the_printed_example():
    humans = ("h-infantry 0920", "h-infantry 0918", "h-mobile 0919", "h-mobile 1017", "h-mobile 1119")
    game = fighting(*humans, "c-infantry 0919", "c-mobile 0818", "c-base 0918")
    assert set(played(game, "engage 0918").state.steps[-1].attack.attackers) == {"h-infantry-2", "h-mobile-2"}


@pytest.mark.rule("cerberus", "7.2")
def test_who_cannot_attack():
    game = fighting("h-transport 1010", "h-infantry 1009", "h-heavy 1008", "h-heavy 1011", "c-base 1010", "c-base 0910")
    for name in ("h-transport-1", "h-infantry-1", "h-heavy-1"):
        assert rule(game, f"attack {name} 1010") == "7.2"
    assert column(played(game, "attack h-heavy-2 1010")) == "1-1"


@pytest.mark.rule("cerberus", "7.3")
def test_once_each():
    game = fighting("h-mobile 1009", "h-mobile 1009", "c-mobile 1010", "c-mobile 1008")
    game.act("attack h-mobile-1 1010", "roll", dice=[1])
    assert rule(game, "attack h-mobile-1 1008") == "7.3"
    assert rule(game, "attack h-mobile-2 1010") == "7.3"


@pytest.mark.rule("cerberus", "7.4")
def test_the_whole_hex_defends():
    game = fighting(*STRONG, "c-base 1010", "c-infantry 1010", "c-transport 1010")
    assert played(game, "engage 1010").view().prompt.preview.lines[0] == "Attack 8 against defense 9"


@pytest.mark.rule("cerberus", "7.5")
def test_a_stack_splits_its_attacks():
    game = played(fighting(*STRONG, "c-efield 1010", "c-efield 1008"), "engage 1010", "withdraw h-heavy-1")
    game.act("withdraw h-mobile-2", "roll", "attack h-heavy-1 1008", "roll", dice=[1, 2])
    assert dead(game) == ["c-efield-2"]
    assert "h-mobile-2" not in game.state.data.combat.attackers


@pytest.mark.rule("cerberus", "7.7")
def test_each_side_picks_its_losses():
    game = fighting(*STRONG, "h-transport 1010", "c-mobile 1010", "c-transport 1010")
    game.act("engage 1010", "roll", dice=[5])
    assert game.seat == HUMAN and rule(game, "lose h-transport-1") == "7.7"
    game.act("lose h-mobile-2")
    assert game.seat == CETIAN
    assert dead(played(game, "lose c-transport-1")) == ["c-transport-1", "h-mobile-2"]


@pytest.mark.rule("cerberus", "6.6")
def test_survivors_stay_where_they_are():
    game = fighting(*OVERWHELMING, "c-mobile 1010", "c-mobile 1010", "c-efield 1010")
    game.act("engage 1010", "roll", "lose c-efield-1", "lose c-mobile-1", dice=[2])
    assert unit(game, "c-mobile-2").at == "1010" and game.table.phase.step == "transportation"


@pytest.mark.rule("cerberus", "7.61")
def test_one_loss_spares_a_spaceport_with_company():
    game = played(fighting(*OVERWHELMING, "c-spaceport 1010", "c-transport 1010"), "engage 1010", "roll", dice=[3])
    assert dead(game) == ["c-transport-1"] and unit(game, "c-spaceport-1").type == "c-spaceport"


@pytest.mark.rule("cerberus", "7.61")
def test_one_loss_turns_a_lone_spaceport_into_a_base():
    game = played(fighting(*OVERWHELMING, "c-spaceport 1010"), "engage 1010", "roll", dice=[3])
    assert (unit(game, "c-spaceport-1").type, unit(game, "c-spaceport-1").stock) == ("c-base", 8)
    played(begin(game, "combat"), "engage 1010", "roll", dice=[6])
    assert game.state.data.losses[CETIAN] == ["c-spaceport"]


@pytest.mark.rule("cerberus", "7.61")
@pytest.mark.parametrize(("choice", "left"), [("c-spaceport-1", "c-transport"), ("c-transport-1", "c-base")])
def test_two_losses_take_a_spaceport_or_reduce_it(choice, left):
    game = fighting(*OVERWHELMING, "c-spaceport 1010", "c-transport 1010", space=6)
    game.act("engage 1010", "support fleet 9", "roll", f"lose {choice}", dice=[2])
    assert [each.type for each in game.table.at("1010")] == [left]


@pytest.mark.rule("cerberus", "7.8", "9.25")
@pytest.mark.parametrize(("mountain", "odds"), [("1010", "3-2"), ("1009", "2-1")])
def test_only_the_defenders_mountain_shifts(mountain, odds):
    assert column(played(fighting(*STRONG, "c-base 1010", land={mountain: "mountain"}), "engage 1010")) == odds


@pytest.mark.rule("cerberus", "7.9")
def test_advancing_into_a_cleared_hex():
    game = fighting(*STRONG, "h-infantry 1010", "h-mobile 1011", "c-base 1010")
    game.act("engage 1010", "withdraw h-mobile-3", "roll", dice=[3])
    assert rule(game, "advance h-mobile-3") == "7.9"
    game.act("advance h-mobile-1", "advance h-heavy-1")
    assert rule(game, "advance h-mobile-2") == "6.2"
    assert unit(game, "h-heavy-1").at == "1010"


@pytest.mark.rule("cerberus", "7.9")
def test_a_stack_advances_with_one_order():
    game = played(fighting(*STRONG, "c-base 1010", "c-base 1020"), "engage 1010", "roll", "advance-all", dice=[3])
    assert [each.id for each in game.table.at("1010")] == ["h-heavy-1", "h-mobile-1", "h-mobile-2"]
    assert game.table.phase.step == "transportation"


@pytest.mark.rule("cerberus", "7.9")
def test_not_all_advance_where_they_would_be_overstacked():
    game = played(fighting(*STRONG, "h-mobile 1011", "c-base 1010"), "engage 1010", "roll", dice=[3])
    assert rule(game, "advance-all") == "6.2"


@pytest.mark.rule("cerberus", "7.9")
def test_no_advance_while_a_defender_stands():
    game = played(
        fighting(*STRONG, "c-mobile 1010", "c-efield 1010"), "engage 1010", "roll", "lose c-efield-1", dice=[3]
    )
    assert "advance" not in verbs(game)


@pytest.mark.rule("cerberus", "12.12")
def test_the_unsupplied_cannot_attack_and_defend_at_half():
    game = fighting("h-mobile 1009", "h-mobile 1009 unsupplied", "c-mobile 1010 unsupplied")
    assert rule(game, "attack h-mobile-2 1010") == "12.12"
    assert played(game, "engage 1010").view().prompt.preview.lines[0] == "Attack 2 against defense 2"


def test_several_chosen_attackers_are_previewed_together():
    attack = offer(fighting(*STRONG, "c-base 1010"), "attack").verb
    assert attack.preview_together(["h-mobile-1", "h-heavy-1"], "1010").title.endswith("3-2")
