from collections import Counter

import pytest

from game.engine import REFEREE
from game.lab.observer import Observations
from game.lab.tally import Tally, spread, wilson
from game.lab.trial import Plan, Trial, play, replay
from tests import toy
from tests.support import box


def test_wilson_intervals_are_the_published_ones():
    """Newcombe's examples, from Statistics in Medicine 17 (1998)."""
    assert wilson(81, 263)[1:] == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0, 0.1611), abs=1e-4)
    assert wilson(0, 0) == (0, 0, 1)


def test_the_median_is_the_lower_middle_one():
    assert spread(Counter([9, 1, 4, 7])) == {"least": 1, "median": 4, "most": 9}


def test_the_observations_are_those_of_the_games_log():
    setup = box("air-eaters").setup()
    seen, game = play(setup, Plan(observe=True), 1).seen, replay(setup, Plan(), 1)
    log = game.view(REFEREE).log
    lost = Counter(event.seat for event in log if event.kind == "destroyed" and event.piece)
    assert lost and lost == Counter(seat for seat, _ in seen.losses.elements())
    fought = Counter(event.path[-1] for event in log if event.kind in ("rolled", "destroyed") and event.path)
    assert seen.fighting == fought
    air = next(track for track in game.view().tracks if track.name == "Atmosphere")
    course = seen.tracks[air.name, air.seat]
    assert (course[1], course[game.state.turn + 1]) == (20, air.value)


def test_nothing_is_observed_unless_asked(monkeypatch):
    monkeypatch.setattr("game.lab.trial.Observer", None)
    assert play(toy.start().setup, Plan(), 1).fault is None


def test_a_game_that_is_over_keeps_its_last_reading():
    tally, result = Tally(toy.start().setup), toy.play(toy.start(), 500).result
    for course in ({1: 10, 2: 0}, {1: 10, 2: 8, 3: 6}):
        tally.add(Trial(1, result=result, seen=Observations({("Air", ""): course})))
    assert {turn: each.mean for turn, each in tally.course(("Air", "")).items()} == {1: 10, 2: 4, 3: 3}


def test_the_tally_does_not_grow_with_the_games():
    setup = toy.start().setup
    trials, tally, sizes = [play(setup, Plan(observe=True), seed) for seed in range(10)], Tally(setup), []
    for rounds in (300, 3000):
        for trial in trials * (rounds // 10):
            tally.add(trial)
        sizes.append(len(repr(vars(tally))))
    assert sizes[1] < sizes[0] * 1.1
