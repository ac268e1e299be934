from collections import Counter

import pytest

from game.engine import BadDice, RollNeeded, dice
from tests import toy

SHOT = "fire soldier-3 soldier-1"


def in_range(seed=1):
    """Blue is to act, with both soldiers next to soldier-1."""
    game = toy.start(seed=seed)
    game.act("march soldier-1 0201", "end")
    return game


def test_the_stream_is_splitmix64_which_saves_depend_on():
    # The generator's well-known first outputs for the state 0, which the seed 0 mixes to.
    assert [dice.draw(0, position, 2**64) for position in (0, 1)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_faces_and_shuffles_are_even():
    faces = Counter(dice.draw(5, position, 6) for position in range(6000))
    orders = Counter(tuple(dice.shuffled("abc", 5, position)) for position in range(6000))
    for counts in (faces, orders):
        assert len(counts) == 6 and all(880 < count < 1120 for count in counts.values())


def test_a_seed_fixes_the_rolls_and_undo_or_copying_gives_no_new_one():
    def roll(game):
        game.act(SHOT)
        return game.last_events[0].dice

    assert len({roll(in_range(seed)) for seed in range(40)}) == 6
    for seed in range(10):
        game = in_range(seed)
        game.act("march soldier-4 0202")
        game.undo()
        assert roll(game.copy()) == roll(game) == roll(in_range(seed))


@pytest.mark.parametrize(("face", "survives"), [(2, False), (3, True)])
def test_a_given_die_is_used_and_logged_as_given(face, survives):
    game = in_range()
    game.act(SHOT, dice=[face])
    assert ("soldier-1" in game.state.pieces) == survives
    (event,) = game.last_events
    assert (event.dice, event.given, event.detail) == ((face,), True, "Needs 1–2." + " Hit." * (not survives))


def test_when_given_dice_run_out_the_stream_goes_on_as_it_would_have():
    rolls = []
    for face in (3, 6):
        game = in_range()
        game.act(SHOT, "fire soldier-4 soldier-1", dice=[face])
        rolls += [event for event in game.last_events if event.dice]
    assert rolls[0] == rolls[1] and not rolls[0].given


@pytest.mark.parametrize(("faces", "cause"), [([0], "cannot show 0"), ([7], "cannot show 7"), ([3, 4], "dice 4")])
def test_impossible_and_unused_dice_are_refused_and_change_nothing(faces, cause):
    game = in_range()
    with pytest.raises(BadDice, match=cause):
        game.act(SHOT, dice=faces)
    assert game.state == in_range().state and len(game.history) == 2


def test_real_dice_are_asked_for_and_nothing_happens_until_they_are_given():
    game = in_range()
    with pytest.raises(RollNeeded) as caught:
        game.act(SHOT, real_dice=True)
    assert (caught.value.purpose, caught.value.sides, caught.value.needs) == ("A soldier fires.", 6, "1–2")
    assert game.state == in_range().state
    game.act(SHOT, dice=[1], real_dice=True)
    assert "soldier-1" not in game.state.pieces


def test_a_secret_roll_stays_seeded_with_real_dice():
    table = toy.start().table
    table.given_dice, table.real_dice = [4], True
    table.roll("In secret", "3.1", seen_by=["red"])
    assert table.given_dice == [4] and not table.events[-1].given
    assert table.events[-1].shown_to("red") and not table.events[-1].shown_to("blue")
