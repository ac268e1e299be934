"""Ways to reach a position quickly, for every game's tests."""

import shutil
from functools import cache
from random import Random

import pytest

from game.engine import Game, History, Refused, Role, flow
from game.files.catalog import open_box

box = cache(open_box)


@cache
def _setup(game, scenario, options):
    return box(game).setup(scenario, dict(options))


def start(game, scenario=None, *, seed=1, dice=(), **options):
    """A new game. An option's underscores stand for hyphens."""
    chosen = tuple((name.replace("_", "-"), value) for name, value in options.items())
    return Game.start(_setup(game, scenario, chosen), seed, dice)


def altered(game, folder, file, old, new):
    """The ruleset's file in a copy of a shipped game, with some text in one of its files replaced."""
    copy = shutil.copytree(box(game).path.parent, folder / "game")
    text = (copy / file).read_text("utf-8")
    assert old in text
    (copy / file).write_text(text.replace(old, new), "utf-8")
    return copy / "ruleset.yaml"


def resume(game, dice=()):
    """Carry on after `game.table` was edited directly: run to the next decision, and begin the history there."""
    table = game.setup.table(game.state)
    table.given_dice = list(dice)
    flow.settle(table)
    assert not table.given_dice, f"dice left over: {table.given_dice}"
    players = game.players
    game.__init__(game.setup, History(table.state.copy(), table.events), table.state)
    game.players = players
    return game


def jump(game, step, *, turn=None, seat=None, dice=()):
    """Drop what is pending and begin the first phase with this step (and seat). Arrange the pieces first."""
    state = game.state
    state.turn = max(state.turn, 1) if turn is None else turn
    slots = game.setup.slots(state.turn)
    state.phase = next(i for i, slot in enumerate(slots) if slot.step == step and seat in (None, slot.seat)) - 1
    state.steps.clear()
    return resume(game, dice)


def offered(game, seat=None):
    """Every legal action, as text."""
    return [str(action) for action in game.view(seat).actions()]


def refusal(game, action, seat=None):
    """Asserts that the action is refused, and returns the reason and rule."""
    with pytest.raises(Refused) as caught:
        game.act(action, seat=seat)
    return caught.value.refusal


def pass_until(game, reached, most=2000):
    """Close every decision (or take its default, or any action) until `reached(game)`."""
    random = Random(0)
    for _ in range(most):
        if reached(game):
            return game
        assert game.seat, f"the game ended first: {game.result}"
        offers = [offer for offer in game.moment.decision_offers if offer.open]
        offers.sort(key=lambda offer: (offer.verb.role is not Role.CLOSE, offer.verb.role is not Role.DEFAULT))
        game.act(offers[0].any_action(random))
    raise AssertionError(f"not reached in {most} actions")
