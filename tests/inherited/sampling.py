"""Plays a random game, and keeps copies of it at decisions of every kind."""

from collections import Counter
from random import Random

from msgspec import json

from game.bots.roster import seat_bots
from game.engine import Game
from game.lab import audit
from game.lab.trial import MOST_ACTIONS


def fingerprint(game):
    """Equal only for equal states with their dicts in the same order."""
    return json.encode(game.state)


def assert_sound(faults, where):
    faults = list(dict.fromkeys(faults))
    assert not faults, f"{where}: {' '.join(faults)}"


def whereabouts(game):
    step = type(game.state.steps[-1]).__name__ if game.seat else "the end"
    return f"seed {game.state.seed}, after {len(game.history)} actions, at {step}"


def play_and_sample(setup, seed, count, watch=None):
    """The finished game, and about `count` copies from its course; more if it has more kinds of decision.

    `watch(game)` is called at the start and after every action.
    """
    game, bots, random = Game.start(setup, seed), seat_bots(setup, ["random"], seed), Random(seed)
    met, by_kind, anywhere = Counter(), {}, []
    events = game.history.opening
    while True:
        assert_sound(audit.action_faults(game, events), whereabouts(game))
        if watch:
            watch(game)
        if not game.seat:
            break
        assert len(game.history) < MOST_ACTIONS, f"{whereabouts(game)}: the game does not end"
        # Reservoir sampling: one even pick of each kind of decision, and `count` even picks of all.
        kind = (type(game.state.steps[-1]), game.table.phase.step)
        met[kind] += 1
        if random.randrange(met[kind]) == 0:
            by_kind[kind] = game.copy()
        if len(anywhere) < count:
            anywhere.append(game.copy())
        elif (index := random.randrange(met.total())) < count:
            anywhere[index] = game.copy()
        game.act(bots[game.seat].choose(game.glance(game.seat)))
        events = game.last_events
    anywhere = random.sample(anywhere, min(len(anywhere), max(count - len(by_kind), count // 3)))
    samples = {len(sample.history): sample for sample in (*by_kind.values(), *anywhere)}
    return game, [samples[length] for length in sorted(samples)]


def some(items, count, random):
    items = list(items)
    return random.sample(items, min(count, len(items)))
