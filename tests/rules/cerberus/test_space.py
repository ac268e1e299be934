import pytest

from game.engine import PUBLIC
from tests.rules.cerberus.positions import (
    CETIAN,
    HUMAN,
    arrange,
    played,
    run,
)

EFFECTS = {
    "transport": [0, 0, 0, 1, 2, 3, 4, 6, 8, 10, 14, 18, 24],
    "special_forces": [0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 4],
    "supply": [0, 0, 0, 2, 5, 10, 15, 20, 30, 35, 40, 45, 50],
    "fire": [0, 0, 0, 0, 0, 1, 2, 4, 6, 8, 10, 12, 15],
}


def state_after(step, space, dice=(), turn=2):
    return run(arrange("movement", space=space, turn=turn, scenario="extended"), step, dice).state.data.space


def planning(turn, human=(), cetian=(), space=0):
    """The Major Effort segment; if it asks nothing, the game goes on to Human movement."""
    efforts = {HUMAN: list(human), CETIAN: list(cetian)}
    units = ("h-mobile 1010", "h-base 1010")
    return arrange("major-efforts", *units, turn=turn, space=space, efforts=efforts, scenario="extended")


def may_call(seat, turn, made=()):
    spent = [turn - 1] * 9
    game = planning(turn, human=made if seat == HUMAN else spent, cetian=made if seat == CETIAN else spent)
    return game.table.phase.step == "major-efforts" and game.seat == seat


@pytest.mark.rule("cerberus", "13.1")
def test_one_sides_lead_is_the_others_lag_and_the_track_ends_at_six():
    t = arrange("movement", space=3).table
    assert (t.effects(HUMAN).transport, t.effects(CETIAN).transport) == (10, 1)
    assert (state_after("space-resolution", 5, [1, 1]), state_after("space-resolution", -6, [6, 6])) == (6, -6)


@pytest.mark.rule("cerberus", "13.2")
def test_the_lead_fades_before_the_effort_and_the_roll_comes_last():
    game = arrange("deterioration", "h-mobile 1010", turn=3, space=6)
    assert game.state.data.space == 3
    assert played(game, "effort").state.data.space == 0
    assert played(game, "end", dice=[4, 5]).state.data.space == -1


@pytest.mark.rule("cerberus", "13.3")
@pytest.mark.parametrize(("before", "after"), [(6, 3), (5, 3), (4, 2), (3, 1), (2, 1), (1, 0), (0, 0)])
def test_deterioration(before, after):
    assert (state_after("deterioration", before), state_after("deterioration", -before)) == (after, -after)


@pytest.mark.rule("cerberus", "13.5", "13.6")
@pytest.mark.parametrize(
    ("total", "shift"), list(zip(range(2, 13), [2, 1, 1, 1, 0, 0, 0, -1, -1, -1, -2], strict=True))
)
def test_the_resolution_chart(total, shift):
    assert state_after("space-resolution", 0, [total // 2, total - total // 2]) == shift


@pytest.mark.rule("cerberus", "13.7")
@pytest.mark.parametrize("figure", EFFECTS)
def test_the_effects_chart(figure):
    effects = arrange("movement").setup.ruleset.space.effects
    assert [getattr(effects[state], figure) for state in range(-6, 7)] == EFFECTS[figure]


@pytest.mark.rule("cerberus", "13.4")
def test_secret_efforts_cancel_and_are_spent():
    game = played(planning(4), "choose effort")
    assert game.view(CETIAN).log == game.view(PUBLIC).log == () and game.state.data.space == 0
    game.act("choose effort", dice=[3, 4])
    assert game.state.data.space == 0 and game.state.data.efforts == {HUMAN: [4], CETIAN: [4]}


@pytest.mark.rule("cerberus", "13.41")
def test_when_efforts_are_allowed():
    assert [may_call(CETIAN, turn) for turn in (2, 3)] == [False, True]
    assert [may_call(HUMAN, turn) for turn in (3, 4)] == [False, True]
    assert [may_call(CETIAN, turn, [3]) for turn in (5, 6)] == [False, True]
    assert not may_call(CETIAN, 14, [3, 6, 9])


@pytest.mark.rule("cerberus", "13.42")
@pytest.mark.parametrize(("answers", "space"), [(("effort", "wait"), 4), (("wait", "effort"), -2)])
def test_an_effort_is_worth_three(answers, space):
    assert played(planning(4, space=1), *(f"choose {answer}" for answer in answers)).state.data.space == space


@pytest.mark.rule("cerberus", "13.43")
def test_a_sole_caller_may_cancel_the_roll():
    game = played(planning(3), "effort")
    assert game.seat == CETIAN
    assert played(game, "no-roll").state.draws == 0 and game.table.phase.heading != "Space"
    assert run(game, "space-resolution", [1, 1], turn=4).state.data.space == -1


@pytest.mark.rule("cerberus", "16.1")
def test_later_efforts_are_earned_slower_and_weaker():
    assert [may_call(HUMAN, turn, [4, 7, 10]) for turn in (14, 15)] == [False, True]
    assert [may_call(HUMAN, turn, [4, 7, 12]) for turn in (15, 16)] == [False, True]
    assert [may_call(HUMAN, turn, [4, 7, 10, 15]) for turn in (19, 20)] == [False, True]
    assert may_call(HUMAN, 24, [4, 7, 10, 20])
    assert played(planning(15, [4, 7, 10], [14] * 9), "effort").state.data.space == 2


@pytest.mark.rule("cerberus", "16.2")
def test_the_track_shrinks_after_turn_fifteen():
    assert [state_after("space-resolution", 3, [1, 1], turn) for turn in (15, 16)] == [5, 3]
