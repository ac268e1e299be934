"""One seed gives one game, across saves and across processes. `reloading` and `hashing` play the long forms."""

import pytest

from game.files.finding import shipped_games
from tests import toy
from tests.engine.hashing import digests_under
from tests.engine.reloading import check_reloading
from tests.support import box

STRETCH = 15


def in_a_stretch(decision, decisions):
    """At the beginning, in the middle and at the end."""
    return any(0 <= decision - first < STRETCH for first in (0, decisions // 2, decisions - STRETCH))


@pytest.mark.parametrize("game", shipped_games())
def test_a_game_reloaded_at_every_decision_of_three_stretches_ends_as_the_unbroken_one(game):
    assert check_reloading(box(game).setup(), ("random",), 1, in_a_stretch) > STRETCH


def test_the_check_finds_what_a_save_loses(monkeypatch):
    def score_by_memory(t):
        t.memory = t.data.score["red"] = getattr(t, "memory", 0) + 1
        begin_orders(t)

    setup = toy.start().setup
    begin_orders = setup.rules.phases["orders"]
    monkeypatch.setitem(setup.rules.phases, "orders", score_by_memory)
    with pytest.raises(AssertionError, match="goes otherwise after a reload"):
        check_reloading(setup, ("random",), 1)


def test_both_bots_play_the_same_games_whatever_the_hash_seed():
    one, other = (digests_under(hash_seed, "--turns=3") for hash_seed in (1, 2))
    assert one == other and len(one) == 2 * len(shipped_games())
