import errno
import os
import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.board import BadFile
from game.engine import Game
from game.files import migrations, records, saves
from game.files.catalog import open_box
from game.files.finding import shipped_games
from game.files.plain import plain_view
from game.files.saves import SaveFailed, decode_save, encode_save, read_save, write_save
from tests import toy
from tests.files.forging import SOUND, resealed
from tests.support import start
from tests.toy.rules import RULES


@pytest.fixture
def path(tmp_path):
    return tmp_path / "première partie.hexside"


def test_a_game_saved_and_opened_at_every_decision_ends_as_the_unbroken_one(path):
    unbroken = toy.play(toy.start(fog=True, bets=True), 500)
    game = toy.start(fog=True, bets=True)
    for entry in unbroken.history.entries:
        game.act(entry.action)
        write_save(game, path)
        game = read_save(path)
    assert game.result and game.state == unbroken.state
    assert game.history.entries == unbroken.history.entries
    assert plain_view(game.view("red")) == plain_view(unbroken.view("red"))


def test_an_opened_map_is_the_same_and_holds_each_corner_once():
    game = start("supremacy")
    opened = decode_save(encode_save(game)).setup.board.data
    corners = [corner for cell in opened.cells for corner in cell.outline]
    assert opened == game.setup.board.data
    assert len({id(corner) for corner in corners}) == len(set(corners)) < len(corners) / 2


def test_a_read_only_folder_keeps_the_earlier_save(path):
    write_save(toy.start(), path)
    earlier = path.read_bytes()
    path.parent.chmod(0o500)
    try:
        if os.access(path.parent, os.W_OK):
            pytest.skip("this user may write anywhere")
        with pytest.raises(SaveFailed, match=path.name):
            write_save(toy.play(toy.start(), 3), path)
    finally:
        path.parent.chmod(0o700)
    assert path.read_bytes() == earlier


def test_players_and_undo_survive(path):
    game = toy.start()
    game.players = {"red": "<Ann> 😀\n", "blue": "=Bo\udc80"}
    game.act("march soldier-1 0201")
    write_save(game, path)
    opened = read_save(path)
    assert opened.players == {"red": "<Ann> 😀\n", "blue": "=Bo?"}
    opened.undo()
    assert opened.state.pieces["soldier-1"].at == "0101"


def test_a_save_plays_on_by_its_own_figures_after_its_files_are_deleted(tmp_path, path):
    folder = shutil.copytree(toy.FOLDER, tmp_path / "house rules")
    ruleset = folder / "ruleset.yaml"
    ruleset.write_text(ruleset.read_text().replace("to_hit: 2", "to_hit: 5"))
    write_save(Game.start(open_box(ruleset).setup(), 1), path)
    shutil.rmtree(folder)
    game = read_save(path)
    game.act("march soldier-1 0201", "end", "fire soldier-3 soldier-1", dice=[5])
    assert "soldier-1" not in game.state.pieces


@pytest.mark.parametrize("name", shipped_games())
def test_every_games_save_plays_on_without_its_ruleset_scenario_and_map(name, path, monkeypatch):
    game = toy.play(start(name), 10)
    write_save(game, path)
    saves.decode_setup.cache_clear()
    for reader in ("game.files.yaml_reader.parse", "game.files.boards._read_board"):
        monkeypatch.setattr(reader, None)
    assert toy.play(read_save(path), 10).state == toy.play(game, 10).state


def test_opening_runs_no_rule(monkeypatch):
    monkeypatch.setattr(RULES, "phases", dict.fromkeys(RULES.phases))
    for runs_rules in ("rules.March.do", "rules.Fire.do", "rules.Orders.verbs", "rules.ToyRules.set_up"):
        monkeypatch.setattr(f"tests.toy.{runs_rules}", None)
    assert len(decode_save(SOUND).history) == 12


def test_a_game_that_kept_no_history_is_saved_as_it_stands():
    game = toy.start()
    game.recording = False
    toy.play(game, 5)
    assert decode_save(encode_save(game)).state == game.state


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n", "not a Hexside save"),
        (b'{"format": 1}', "not a Hexside save"),
        (SOUND[:-1], "cut off"),
        (SOUND[: SOUND.rindex(b"\nend ") + 1], "cut off"),
        (SOUND.replace(b'"to_hit":2', b'"to_hit":6'), "line 2: The save is damaged"),
        (SOUND + SOUND, "line 7: The save is damaged"),
        (b"".join(SOUND.splitlines(True)[line] for line in (0, 1, 3, 2, 4, 5)), "line 3: The save is damaged"),
        (b'hexside-save {"format":7,"app":"9.1"} any\nthing', r"Hexside 9\.1, in format 7\. This is Hexside \d"),
        (b'hexside-save {"format":1,"app":"9.1"} any\nthing', r"Hexside 9\.1, in format 1\. This is Hexside \d"),
    ],
    ids=range(10),
)
def test_a_bad_file_is_refused_by_name_and_left_alone(path, data, cause):
    path.write_bytes(data)
    with pytest.raises(BadFile, match=cause) as caught:
        read_save(path)
    assert path.name in str(caught.value)
    assert path.read_bytes() == data


def test_no_cut_and_no_changed_byte_goes_unnoticed():
    for index in range(len(SOUND)):
        for damaged in (SOUND[:index], SOUND[:index] + bytes([SOUND[index] ^ 1 << index % 8]) + SOUND[index + 1 :]):
            with pytest.raises(BadFile):
                decode_save(damaged)


def test_what_is_no_file_or_is_too_large_is_refused_unread(path, monkeypatch):
    with pytest.raises(BadFile, match="no such file"):
        read_save(path)
    with pytest.raises(BadFile, match="not a file"):
        read_save(path.parent)
    with path.open("wb") as file:
        file.truncate(records.LARGEST_SAVE + 1)
    monkeypatch.setattr(Path, "read_bytes", None)
    with pytest.raises(BadFile, match="limit of 64 MB"):
        read_save(path)


def test_a_save_too_large_to_open_is_not_written(path, monkeypatch):
    monkeypatch.setattr(saves, "LARGEST_SAVE", 100)
    with pytest.raises(SaveFailed, match="limit"):
        write_save(toy.start(), path)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda plain: plain[b"setup"].update(rules="os:system"), "No installed game supplies"),
        (lambda plain: plain[b"setup"]["map"]["cells"].pop(), "joins places"),
        (lambda plain: plain[b"setup"]["scenario"].update(seats=["green"]), "not among the sides"),
        (lambda plain: plain[b"history"][-1].update(patch=[[["steps"], []]]), "nobody is to decide"),
        (lambda plain: plain[b"history"][-1].update(patch=[[["phase"], 9]]), "no such phase"),
        (lambda plain: plain[b"history"][-1]["patch"].append([["pieces", "soldier-4", "at"], "9"]), "cannot use"),
        (
            lambda plain: plain[b"history"][0].update(events=[{"kind": "note", "text": "", "turn": 1, "phase": 9}]),
            "log",
        ),
        (lambda plain: plain[b"setup"]["ruleset"].pop("to_hit"), "cannot use: to_hit: Field required$"),
        (lambda plain: plain.pop(b"start"), "not those of a save"),
    ],
)
def test_right_checksums_do_not_excuse_wrong_contents(change, cause):
    with pytest.raises(BadFile, match=cause):
        decode_save(resealed(change))


@given(st.randoms(use_true_random=False), st.sampled_from([None, -1, 99, 1.5, "", "x", [], [[]], {}, True]))
def test_any_one_wrong_value_is_refused_or_opens(random, value):
    def spoil(node):
        key = random.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if isinstance(node[key], dict | list) and node[key] and random.random() < 0.85:
            spoil(node[key])
        else:
            node[key] = value

    try:
        game = decode_save(resealed(spoil))
    except BadFile as error:
        assert str(error).startswith("save: ")
    else:
        assert plain_view(game.view("public"))["pieces"] is not None


def test_an_older_format_goes_through_every_later_migration(monkeypatch):
    def renaming(old, new):
        def migrate(lines):
            dict(lines)["end"]["players"] = {"red": dict(lines)["end"]["players"].get("red", old).replace(old, new)}
            return lines

        return migrate

    monkeypatch.setattr(migrations, "MIGRATIONS", [*migrations.MIGRATIONS, renaming("a", "b"), renaming("b", "c")])
    game = decode_save(SOUND)
    assert game.players == {"red": "c"}
    game.players = {"red": "a"}
    assert decode_save(encode_save(game)).players == {"red": "a"}


@pytest.mark.parametrize("failing", ["open", "write", "flush", "fsync", "rename"])
def test_a_failed_write_leaves_the_earlier_save_and_no_litter(path, failing, break_disk):
    path.write_bytes(SOUND)
    break_disk(failing)
    with pytest.raises(SaveFailed, match=f"{path.name} could not be written: {os.strerror(errno.ENOSPC)}"):
        write_save(toy.start(), path)
    assert path.read_bytes() == SOUND
    assert list(path.parent.iterdir()) == [path]


def test_a_missing_folder_or_a_folder_in_the_way_is_told_plainly(tmp_path):
    for path in (tmp_path / "no" / "such.hexside", tmp_path, tmp_path / ("long" * 100), tmp_path / "nul\0"):
        with pytest.raises(SaveFailed):
            write_save(toy.start(), path)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(os.name == "nt", reason="needs links and permissions")
def test_rewriting_keeps_a_link_and_the_permissions(path, tmp_path):
    path.touch(0o600)
    (link := tmp_path / "link").symlink_to(path)
    write_save(toy.start(), link)
    assert link.is_symlink() and path.stat().st_mode & 0o777 == 0o600
    assert read_save(path).seat == "red"
