import os
import threading
import time

import pytest
from msgspec import Raw

from game.board import BadFile
from game.engine import Entry
from game.files import autosave as autosaves
from game.files.autosave import Autosave
from game.files.library import describe, list_saves, named_save_path
from game.files.saves import decode_save, read_save, write_save
from tests import toy
from tests.files.kills import course, kill_during_play
from tests.support import resume


def synced(autosave):
    autosave.sync()
    autosave.wait()
    assert autosave.error is None and not autosave.pending
    return read_save(autosave.path)


def left_behind(game, days_ago=0):
    autosave = Autosave(game)
    autosave.close()
    os.utime(autosave.path, (time.time() - days_ago * 86_400,) * 2)
    return autosave.path


def test_the_file_follows_every_action_and_undo_by_appending():
    steps = course(toy.TOY, 4)
    game = next(steps)
    autosave = Autosave(game)
    synced(autosave)
    for _ in steps:
        before = autosave.path.read_bytes()
        opened = synced(autosave)
        assert (opened.state, opened.history.entries) == (game.state, game.history.entries)
        assert autosave.path.read_bytes().startswith(before)
        assert autosave.path.stat().st_size - len(before) < 1500
    assert describe(autosave.path).finished


def test_an_undo_and_another_action_between_two_syncs_are_noticed():
    game = toy.start()
    game.act("march soldier-1 0201")
    autosave = Autosave(game)
    game.undo()
    game.act("march soldier-2 0202")
    assert synced(autosave).state == game.state


def test_new_players_a_thumbnail_and_a_new_history_are_kept():
    game = toy.play(toy.start(), 3)
    autosave = Autosave(game)
    autosave.set_thumbnail(b"picture")
    game.players["red"] = "Ann"
    assert synced(autosave).players == {"red": "Ann"}
    game.table.update(game.state.pieces["soldier-1"], rank=7)
    resume(game)
    assert synced(autosave).state == game.state
    assert describe(autosave.path).thumbnail == b"picture"


def test_sync_does_not_wait_for_the_disk(monkeypatch):
    game, disk_ready = toy.start(), threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _: disk_ready.wait(60))
    autosave = Autosave(game)
    for _ in range(5):
        toy.play(game, 1)
        autosave.sync()
    assert autosave.pending and not autosave.path.exists()
    disk_ready.set()
    autosave.close()
    assert read_save(autosave.path).state == game.state


def test_a_torn_last_record_loses_only_that_action_and_other_damage_is_refused():
    game = toy.start()
    autosave = Autosave(game)
    for _ in range(3):
        synced(autosave)
        earlier, state = autosave.path.read_bytes(), game.state.copy()
        toy.play(game, 1)
    synced(autosave)
    data = autosave.path.read_bytes()
    for length in range(len(earlier), len(data)):
        assert decode_save(data[:length]).state == state
    assert decode_save(earlier + bytes(40) + data[len(earlier) + 40 :]).state == state
    lines = data.splitlines(keepends=True)
    for damaged in (
        data[:-30] + b"#" + data[-29:],
        b"".join(lines[:-2] + lines[-1:]),
        data[: data.index(b"\nend ") + 9],
    ):
        with pytest.raises(BadFile):
            decode_save(damaged)


@pytest.mark.parametrize("failing", ["open", "write", "flush", "fsync"])
def test_a_failure_is_told_spoils_nothing_and_is_made_good(failing, break_disk):
    game = toy.start()
    autosave = Autosave(game)
    states = [synced(autosave).state]
    break_disk(failing)
    for _ in range(2):
        states.append(toy.play(game, 1).state.copy())
        autosave.sync()
        autosave.wait()
        assert "could not be written" in autosave.error
        assert read_save(autosave.path).state in states
    break_disk(None)
    assert synced(autosave).state == game.state
    assert [save.path for save in list_saves()] == [autosave.path]


def test_a_game_that_cannot_be_encoded_is_told_too():
    game = toy.start()
    autosave = Autosave(game)
    synced(autosave)
    game.history.entries.append(Entry("red", object(), Raw(b"[]")))
    autosave.close()
    assert "could not be written" in autosave.error
    assert not read_save(autosave.path).history.entries


def test_continuing_removes_the_earlier_autosave_only_once_the_new_one_is_safe(break_disk):
    earlier = left_behind(toy.play(toy.start(), 3))
    break_disk("rename")
    autosave = Autosave(read_save(earlier), replaces=earlier)
    autosave.wait()
    assert autosave.error and earlier.exists()
    break_disk(None)
    autosave.close()
    assert [save.path for save in list_saves()] == [autosave.path]


def test_a_named_save_is_never_replaced():
    write_save(toy.start(), path := named_save_path("mine"))
    Autosave(read_save(path), replaces=path).close()
    assert path.exists()


def test_two_copies_that_continue_one_game_each_keep_their_own():
    one = toy.play(toy.start(), 2)
    first = Autosave(one)
    other = synced(first)
    second = Autosave(other, replaces=first.path)
    toy.play(other, 3, seed=1)
    synced(second)
    toy.play(one, 1, seed=2)
    assert (synced(first).state, synced(second).state) == (one.state, other.state)


def test_a_file_that_somebody_else_rewrote_is_left_to_him():
    game = toy.start()
    autosave = Autosave(game)
    theirs, path = toy.play(synced(autosave), 4), autosave.path
    write_save(theirs, path)
    toy.play(game, 1)
    assert synced(autosave).state == game.state
    assert read_save(path).state == theirs.state


def test_old_thumbnails_are_shed(monkeypatch):
    monkeypatch.setattr(autosaves, "SLACK", 0)
    autosave = Autosave(toy.start())
    for number in range(30):
        autosave.set_thumbnail(bytes([number]) * 10_000)
        synced(autosave)
    assert autosave.path.stat().st_size < 70_000
    assert describe(autosave.path).thumbnail == bytes([29]) * 10_000


def test_rotation_takes_spent_games_and_spares_those_in_progress(monkeypatch):
    going, over = toy.play(toy.start(), 2), toy.play(toy.start(), 500)
    ancient, spared, recent = (left_behind(going, days) for days in (400, 300, 9))
    finished, unplayed, damaged = left_behind(over, 5), left_behind(toy.start(), 4), left_behind(going, 500)
    damaged.write_bytes(b"damaged")
    os.utime(damaged, (0, 0))
    newest = left_behind(over, 1)
    monkeypatch.setattr(autosaves, "ALWAYS_KEPT", 2)
    monkeypatch.setattr(autosaves, "UNFINISHED_KEPT", 2)
    left_behind(going)
    assert all(path.exists() for path in (newest, recent, spared, damaged))
    assert not any(path.exists() for path in (finished, unplayed, ancient))
    monkeypatch.setattr(autosaves, "UNFINISHED_KEPT", 0)
    left_behind(going)
    assert recent.exists() and not spared.exists()


@pytest.mark.parametrize("seed", range(4))
def test_a_kill_loses_at_most_the_last_action(seed, home):
    assert kill_during_play(toy.TOY, seed, home) <= 1
