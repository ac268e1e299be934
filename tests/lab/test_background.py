import time

import pytest

from game.board import BadInput
from game.lab.background import BackgroundBatch
from game.lab.tally import wilson
from game.lab.trial import Plan, play
from tests import toy


def wait_until(reached):
    """The limit only keeps a broken test from hanging."""
    for _ in range(6000):
        if reached():
            return
        time.sleep(0.02)
    pytest.fail("it never happened")


def test_it_plays_the_games_that_simulate_would(tmp_path):
    setup = toy.start().setup
    batch = BackgroundBatch(setup, 12)
    assert list(batch.win_rates()) == ["red", "blue"]
    wait_until(lambda: batch.played == 12)
    results = {seed: play(setup, Plan(), seed).result for seed in range(1, 13)}
    assert batch.win_rates()["red"] == wilson([each.winners for each in results.values()].count(("red",)), 12)
    assert "random bot" in batch.notes()[0] and "Draws: " in batch.notes()[1]
    for game in (batch.replay(0), batch.replay(11)):
        assert game.result == results[game.state.seed] and game.view(after=1).turn == 1
    batch.write_report(tmp_path / "report.html")
    assert "12 games" in (tmp_path / "report.html").read_text("utf-8")
    with pytest.raises(BadInput):
        batch.write_report(tmp_path)


def test_cancelling_leaves_no_process_and_keeps_the_results():
    batch = BackgroundBatch(toy.start().setup, 10**9)
    wait_until(lambda: batch.played)
    batch.cancel()
    assert batch._workers and all(worker.poll() is not None for worker in batch._workers)
    assert batch.played and not any("stopped early" in note for note in batch.notes())


def test_faults_and_a_lost_process_are_told(home):
    batch = BackgroundBatch(toy.start(flaw="crash").setup, 10**9)
    wait_until(lambda: any("a planted bug" in note for note in batch.notes()))
    batch._workers[0].kill()
    wait_until(lambda: "stopped early" in batch.notes()[-1])
    batch.cancel()
    assert not home.exists()
