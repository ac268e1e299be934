from collections import Counter
from itertools import count, repeat

import pytest

from game.board import BadInput
from game.bots.random_bot import PATIENCE, RandomBot
from game.bots.roster import bot_names, seat_bots
from game.engine import Action, Role, Strategy
from game.lab.trial import Plan, play
from tests import toy
from tests.toy.rules import RULES, March, Shout


def choices(bot, count, **options):
    view = toy.start(**options).view()
    return [str(bot.choose(view)) for _ in range(count)]


def test_it_picks_a_verb_by_weight_then_a_piece_then_a_target_and_never_concedes():
    shares = {action: count / 5000 for action, count in Counter(choices(RandomBot(1), 5000)).items()}
    expected = {"end": 0.2, "march soldier-1 0201": 0.4, "march soldier-2 0201": 0.2, "march soldier-2 0202": 0.2}
    assert shares == pytest.approx(expected, abs=0.03)


def test_it_tires_of_reversible_actions(monkeypatch):
    monkeypatch.setattr(Shout, "weight", 10**9)
    assert [action.startswith("shout") for action in choices(RandomBot(1), PATIENCE + 1)] == [True] * PATIENCE + [False]


def test_it_takes_a_weightless_action_when_there_is_no_other_and_admits_a_dead_end():
    assert choices(RandomBot(1), 1, flaw="endless") == ["shout Hurrah"]
    game = toy.start(flaw="dead-end")
    game.act("end", "end")
    assert RandomBot(1).choose(game.view()) is None


def test_each_seat_has_a_repeatable_stream_of_its_own():
    one, other = (seat_bots(toy.start().setup, ["Random"], 1) for _ in range(2))
    assert choices(one["red"], 20) == choices(other["red"], 20) != choices(one["blue"], 20)


@pytest.mark.parametrize(
    ("names", "cause"),
    [(["standard"], "has no 'standard' bot"), (["random", "randon"], "Did you mean"), (["random"] * 3, "for 2 seats")],
)
def test_unknown_bots_are_refused(names, cause):
    with pytest.raises(BadInput, match=cause):
        seat_bots(toy.start().setup, names, 1)


def with_strategy(monkeypatch, choose):
    monkeypatch.setattr(RULES, "strategy", type("Planted", (Strategy,), {"choose": lambda self, view: choose(view)}))


def test_the_bots_are_listed_best_first(monkeypatch):
    assert bot_names(RULES) == ["random", "pass"]
    with_strategy(monkeypatch, lambda view: None)
    assert bot_names(RULES) == ["standard", "random", "pass"]


def test_an_undecided_strategy_takes_the_suggestion_but_the_passer_closes(monkeypatch):
    with_strategy(monkeypatch, lambda view: None)
    bots = seat_bots(toy.start().setup, ["standard", "pass"], 1)
    assert choices(bots["red"], 1) == ["end"]
    monkeypatch.setattr(March, "role", Role.DEFAULT)
    assert choices(bots["red"], 1)[0].startswith("march") and choices(bots["blue"], 1) == ["end"]


def test_the_passer_answers_what_it_cannot_close():
    trial = play(toy.start("drill").setup, Plan(("pass",)), 1)
    assert trial.taken == {"end": 4, "choose": 4}


@pytest.mark.parametrize("words", [repeat("Again"), map(str, count())], ids=["the same", "ever new"])
def test_a_strategy_that_goes_in_circles_is_overruled(words, monkeypatch):
    with_strategy(monkeypatch, lambda view: Action("shout", "", next(words)))
    trial = play(toy.start(bets=False, turn_limit=1).setup, Plan(("standard",)), 1)
    assert trial.result and not trial.fault


def test_an_illegal_choice_is_a_fault(monkeypatch):
    with_strategy(monkeypatch, lambda view: Action("march", "soldier-1", "0302"))
    assert (
        "illegal action by the bot of red, 'march soldier-1 0302'"
        in play(toy.start().setup, Plan(("standard",)), 1).fault
    )
