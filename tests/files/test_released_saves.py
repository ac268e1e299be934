"""Saves that earlier versions wrote. Add to the folder; never rewrite what is in it."""

from pathlib import Path

import pytest

from game.engine import REFEREE
from game.files.library import describe
from game.files.saves import read_save
from game.lab import audit
from game.lab.trial import MOST_ACTIONS
from tests.toy import play

SAVES = sorted((Path(__file__).parent / "released").glob("*.hexside"))


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)
def test_it_opens_shows_its_whole_history_and_plays_on_to_the_end(path):
    game = read_save(path)
    assert describe(path).actions == len(game.history) > 0
    for length in range(len(game.history) + 1):
        assert list(audit.view_faults(game.view(REFEREE, after=length))) == []
    assert play(game, MOST_ACTIONS).result
