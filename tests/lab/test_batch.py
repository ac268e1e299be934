from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

import pytest

from game.files.saves import read_save
from game.lab import batch
from game.lab import trial as trials
from game.lab.batch import play_batch
from game.lab.tally import Tally
from game.lab.trial import Plan, play
from tests import toy


def summary(plan, jobs=1, games=40, **options):
    setup = toy.start(**options).setup
    tally = Tally(setup)
    for trial in play_batch(setup, plan, range(games), jobs):
        tally.add(trial)
    return tally.summary(0)


def test_the_results_are_the_same_whatever_the_jobs_and_checks(home):
    alone = summary(Plan())
    assert alone == summary(Plan(), jobs=2) == summary(Plan(verify=True), jobs=3)
    assert alone["finished"] == 40 and not home.exists()


def test_the_figures_are_those_of_the_kept_games(tmp_path):
    figures = summary(Plan(keep=tmp_path / "new" / "kept"))
    games = [read_save(path) for path in (tmp_path / "new" / "kept").iterdir()]
    winners = [game.result.winners for game in games]
    assert figures["wins"] == {"red": winners.count(("red",)), "blue": winners.count(("blue",))}
    assert figures["draws"] == figures["endings"]["Draw"] == winners.count(()) > 0
    assert figures["decisions"] == sum(len(game.history) for game in games) == sum(figures["verbs"].values())
    assert figures["lengths"]["decisions"]["most"] == max(len(game.history) for game in games)
    assert figures["unused_verbs"] == ["concede", "shout"]


def test_verbs_that_were_never_even_offered_are_reported():
    assert Tally(toy.start().setup).summary(0)["unused_verbs"] == ["fire", "march", "shout"]


@pytest.mark.parametrize(
    ("flaw", "verify", "fault"),
    [
        ("crash", False, "A crash: ZeroDivisionError: a planted bug (at toy/rules.py:"),
        ("dead-end", False, "A dead end"),
        ("endless", False, "An endless game"),
        ("spinning", False, "EndlessGame"),
        ("unlisted", True, "cites the rule '9.9'"),
        ("unsaved", True, "A save and reload changes the state"),
        ("symbol", True, "no-such-symbol"),
        ("invariant", True, "A planted fault"),
    ],
)
def test_a_fault_is_found_and_leaves_a_save_with_its_history(flaw, verify, fault, home, monkeypatch):
    monkeypatch.setattr(trials, "MOST_ACTIONS_A_TURN", 50)
    trial = play(toy.start(flaw=flaw).setup, Plan(verify=verify), 3)
    assert fault in trial.fault
    assert trial.save.parent == home / "faults"
    game = read_save(trial.save)
    assert len(game.history) == trial.taken.total()
    if trial.action:
        with pytest.raises((ZeroDivisionError, RuntimeError)):
            game.act(trial.action)


def test_a_faulty_game_is_not_counted_as_finished():
    figures = summary(Plan(verify=True), games=3, flaw="symbol")
    assert (figures["games"], figures["finished"], figures["faults"], figures["draws"]) == (3, 0, 3, 0)
    assert [fault["seed"] for fault in figures["fault_list"]] == [0, 1, 2]


def test_a_fault_is_still_told_when_its_save_cannot_be_written(home):
    home.touch()
    trial = play(toy.start(flaw="crash").setup, Plan(), 1)
    assert "a planted bug" in trial.fault and "Its save failed too" in trial.fault and trial.save is None


def test_workers_need_not_inherit_the_parents_memory(monkeypatch):
    """Windows and macOS start them afresh."""
    monkeypatch.setattr(batch, "ProcessPoolExecutor", partial(ProcessPoolExecutor, mp_context=get_context("spawn")))
    assert summary(Plan(), jobs=2, games=4) == summary(Plan(), games=4)
