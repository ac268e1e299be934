"""The inherited checks pass a sound game, and catch each bug that is planted in it."""

from random import Random

import pytest

from game.board import BadInput
from game.engine import Action, Game, Strategy
from tests import toy
from tests.inherited.citations import marks_in, unlisted_in_source
from tests.inherited.editing import check_adding_and_removing, check_kept_as_a_scenario
from tests.inherited.probing import probe
from tests.inherited.sampling import play_and_sample
from tests.inherited.secrecy import check_blind_to_the_dice, check_pixels, check_secrecy
from tests.toy.rules import RULES
from tests.toy.secrets import change_secrets


def probe_a_game(**options):
    finished, samples = play_and_sample(toy.start(**options).setup, 1, 30)
    for sample in (*samples, finished):
        probe(sample, finished, Random(0))
    return samples


def test_a_sound_game_passes_and_every_kind_of_decision_is_sampled():
    samples = probe_a_game(fog=True, bets=True)
    assert {type(sample.state.steps[-1]).__name__ for sample in samples} == {"Orders", "Bet"}


@pytest.mark.parametrize(
    ("flaw", "complaint"),
    [
        ("crash", "a planted bug"),
        ("dead-end", "dead end"),
        ("unlisted", "'9.9'"),
        ("unsaved", "history differs|goes otherwise"),
        ("symbol", "no-such-symbol"),
        ("stray", "not in tuple"),
        ("peek", "changed the state"),
    ],
)
def test_a_planted_bug_is_caught(flaw, complaint):
    with pytest.raises(Exception, match=complaint):
        probe_a_game(flaw=flaw)


def test_a_discreet_game_passes():
    pairs = check_secrecy(toy.start(fog=True).setup, change_secrets, 1, 10)
    assert {viewer for _, _, viewer in pairs} == {"red", "blue", "public"}


@pytest.mark.parametrize(
    ("flaw", "part"),
    [("leak-track", "tracks"), ("leak-odds", "the preview"), ("leak-log", r"\w+'s log"), ("leak-undo", "recap")],
)
def test_a_planted_leak_is_caught(flaw, part):
    with pytest.raises(AssertionError, match=f"a secret shows in {part}"):
        for seed in range(3):
            check_secrecy(toy.start(fog=True, flaw=flaw).setup, change_secrets, seed, 30)


def test_the_window_differs_only_for_the_seat_that_knows(tmp_path):
    one, other = toy.start(fog=True), toy.start(fog=True)
    change_secrets(other.table, "red", Random(0))
    check_pixels(one, other, "red", tmp_path)
    with pytest.raises(AssertionError, match="blue's window"):
        check_pixels(one, other, "blue", tmp_path)


def test_secrets_must_really_change():
    with pytest.raises(AssertionError, match="but did not"):
        check_secrecy(toy.start(fog=True).setup, lambda *_: True, 1, 3)


def test_unlisted_rules_are_found_wherever_the_source_cites_them(tmp_path):
    lines = [
        "def refuse(text, rule): ...",
        "rule = 'a'",
        "name, rule = 'fine', 'b'",
        "Refusal('Fine.', 'c' if late else 'listed')",
        "t.log('Fine.', 'd', seat='fine')",
        "Row((), rule='e')",
        "refuse('Fine.', 'f')",
        "RULE_OF = {'fine': '7.77'}",
    ]
    (tmp_path / "source.py").write_text("\n".join(lines))
    cited = sorted(finding.split()[-1] for finding in unlisted_in_source(tmp_path, {"listed"}))
    assert cited == ["7.77", "a", "b", "c", "d", "e", "f"]


def test_marks_are_found_on_cases_too_but_not_on_skipped_tests(tmp_path):
    lines = [
        "import pytest",
        "@pytest.mark.rule('toy', '1.1', '2.1')",
        "@pytest.mark.parametrize('case', [pytest.param(1, marks=pytest.mark.rule('toy', '3.1'))])",
        "def test_one(case): ...",
        "@pytest.mark.skip",
        "@pytest.mark.rule('toy', '4.1')",
        "def test_other(): ...",
    ]
    (tmp_path / "test_marked.py").write_text("\n".join(lines))
    assert sorted(rule for _, rule, _ in marks_in([tmp_path / "test_marked.py"], tmp_path)) == ["1.1", "2.1", "3.1"]


def test_a_bot_or_its_facts_that_peek_are_caught(monkeypatch):
    class Peeker(Strategy):
        def choose(self, view):
            return Action("shout", "", str(view._table.state.seed))

    setup = toy.start(fog=True).setup
    monkeypatch.setattr(RULES, "strategy", Peeker)
    with pytest.raises(AssertionError, match="a secret shows in the standard bot's choice"):
        check_secrecy(setup, change_secrets, 1, 3)
    with pytest.raises(AssertionError, match="the dice to come"):
        check_blind_to_the_dice(Game.start(setup, 1))
    monkeypatch.setattr(RULES, "facts", lambda t, viewer: [soldier.rank for soldier in t.pieces.values()])
    with pytest.raises(AssertionError, match="a secret shows in facts"):
        check_secrecy(setup, change_secrets, 1, 3)


def test_the_editors_checks_pass_a_sound_game_and_catch_a_missing_spare():
    game = toy.play(toy.start(fog=True), 5)
    check_kept_as_a_scenario(game)
    check_adding_and_removing(game)
    game.table.update(game.table.pieces["soldier-1"], type="general")
    with pytest.raises(BadInput, match="'general' is not known"):
        check_kept_as_a_scenario(game)
