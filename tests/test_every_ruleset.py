"""What every shipped ruleset must do. A game inherits these tests by having a folder in `rulesets/`."""

import importlib
import inspect
from pathlib import Path
from random import Random

import pytest

from game.engine import PUBLIC, Game
from game.files.finding import shipped_games
from game.files.guides import read_guide
from game.files.plain import plain_view
from game.files.saves import read_save, write_save
from game.files.yaml_reader import read_yaml
from game.lab import audit
from game.lab.checking import check_file
from game.lab.trial import Plan, play
from tests.inherited.citations import ROOT, marks_in, unlisted_in_source
from tests.inherited.editing import check_adding_and_removing, check_kept_as_a_scenario
from tests.inherited.probing import probe
from tests.inherited.sampling import assert_sound, play_and_sample, some, whereabouts
from tests.inherited.secrecy import check_blind_to_the_dice, check_pixels, check_secrecy
from tests.support import box

SAMPLES_A_GAME = 28
"""Decisions that are looked into, shared among a game's scenarios."""
SECRET_SAMPLES_A_GAME = 12
HINTS_A_GAME = 20

GAMES = list(shipped_games())
SCENARIOS = [(game, name) for game, path in shipped_games().items() for name in read_yaml(path).data["scenarios"]]


def package_name(game):
    return game.replace("-", "_")


def folder_of_tests(game):
    return ROOT / "tests" / "rules" / package_name(game)


KEEPING_SECRETS = [game for game in GAMES if (folder_of_tests(game) / "secrets.py").exists()]


def check_a_random_game(game, setup, seed, folder):
    random = Random(seed)
    finished, samples = play_and_sample(setup, seed, SAMPLES_A_GAME // (len(box(game).ruleset.scenarios) + 1))
    for sample in (*samples, finished):
        probe(sample, finished, random)
        if not sample.view().has_secrets:
            seen = {viewer: sample.view(viewer).counters for viewer in (*setup.seats, PUBLIC)}
            pieces = {tuple((each.id, each.type, each.at) for each in counters) for counters in seen.values()}
            assert len(pieces) == 1, f"{whereabouts(sample)}: the seats see different pieces, yet there is no curtain"
    for sample in (*some(samples, 2, random), finished):
        write_save(sample, folder / "game.hexside")
        assert plain_view(read_save(folder / "game.hexside").view()) == plain_view(sample.view())
        assert_sound(audit.reload_faults(sample), whereabouts(sample))
    for sample in some(samples, HINTS_A_GAME // (len(box(game).ruleset.scenarios) + 1), random):
        check_blind_to_the_dice(sample)
    for sample in (random.choice(samples), finished):
        check_kept_as_a_scenario(sample)
    assert set(finished.result.winners) <= set(setup.ruleset.sides)
    assert not finished.can_undo
    if any(sample.view().has_secrets for sample in samples):
        assert game in KEEPING_SECRETS, "a game with secrets must supply secrets.py beside its rule tests"


@pytest.mark.parametrize("game", GAMES)
def test_its_files_are_sound(game):
    assert [str(problem) for problem in check_file(shipped_games()[game]).problems] == []
    assert box(game).ruleset.id == game
    in_folder = {path.stem for path in (box(game).path.parent / "scenarios").glob("*.yaml")}
    assert in_folder == set(box(game).ruleset.scenarios)


@pytest.mark.parametrize(("game", "scenario"), SCENARIOS)
def test_its_tables_are_whole(game, scenario):
    setup = box(game).setup(scenario)
    assert setup.lookups
    for table in setup.lookups.values():
        assert table.rule in audit.listed_rules(setup), table.id
        assert {len(row) for row in table.rows} == {len(table.columns)}, table.id
        assert len({row[0] for row in table.rows}) == len(table.rows), table.id
        assert len(set(table.columns)) == len(table.columns), table.id


@pytest.mark.parametrize("game", GAMES)
def test_its_guide_plays_a_whole_turn(game):
    guide = read_guide(box(game))
    played = guide.start(box(game))
    played.act(*(action for lesson in guide.lessons for action in (*lesson.before, *lesson.do)))
    assert played.state.turn >= 2
    assert any(event.dice for event in played.view().log)


@pytest.mark.parametrize(("game", "scenario"), SCENARIOS)
def test_a_random_game(game, scenario, tmp_path):
    check_a_random_game(game, box(game).setup(scenario), 1, tmp_path)


@pytest.mark.parametrize("game", GAMES)
def test_a_random_game_with_every_option_on(game, tmp_path):
    scenarios = [box(game).scenario(name)[0] for name in box(game).ruleset.scenarios]
    scenario = min(scenarios, key=lambda each: len(each.hidden_options))
    flags = [name for name, option in box(game).ruleset.options.items() if option.type == "flag"]
    options = {name: True for name in flags if name not in scenario.hidden_options}
    check_a_random_game(game, box(game).setup(scenario.id, options), 2, tmp_path)


@pytest.mark.parametrize("game", GAMES)
def test_every_spare_can_be_added_and_every_piece_removed(game):
    check_adding_and_removing(Game.start(box(game).setup(), 1))


@pytest.mark.parametrize("game", GAMES)
def test_its_standard_bot_plays_a_game_against_random(game):
    if not box(game).rules.strategy:
        pytest.skip("it has no standard bot")
    trial = play(box(game).setup(), Plan(("standard", "random"), verify=True), 1)
    assert trial.result and not trial.fault, trial.fault


@pytest.mark.parametrize("game", KEEPING_SECRETS)
def test_secrets_do_not_show(game, tmp_path):
    secrets, compared = importlib.import_module(f"tests.rules.{package_name(game)}.secrets"), []
    for seed, (scenario, options) in enumerate(secrets.OPTIONS, 3):
        count = max(2, SECRET_SAMPLES_A_GAME // len(secrets.OPTIONS))
        pairs = check_secrecy(box(game).setup(scenario, options), secrets.change_secrets, seed, count)
        assert pairs, f"change_secrets never changed anything in {scenario} with {options}"
        compared += pairs
    for one, other, viewer in some(compared, 4, Random(0)):
        check_pixels(one, other, viewer, tmp_path)


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_has_a_test_and_every_mark_a_rule(game, tmp_path):
    elsewhere = [
        path
        for path in sorted((ROOT / "tests").rglob("test_*.py"))
        if not path.is_relative_to(ROOT / "tests" / "rules") and f'mark.rule("{game}"' in path.read_text("utf-8")
    ]
    own = folder_of_tests(game)
    assert own.is_dir(), "the game has no rule tests"
    marks = marks_in([own, *elsewhere], tmp_path)
    listed = [rule.id for rule in box(game).reference.rules]
    own_marks = [mark for mark in marks if mark[0] == game or (ROOT / mark[2]).is_relative_to(own)]
    assert [mark for mark in own_marks if mark[0] != game or mark[1] not in listed] == [], "marks of unlisted rules"
    tested = {rule for _, rule, _ in own_marks}
    assert " ".join(rule for rule in listed if rule not in tested) == "", "rules with no test"


@pytest.mark.parametrize("game", GAMES)
def test_the_source_cites_only_listed_rules(game):
    package = Path(inspect.getfile(type(box(game).rules))).parent
    assert unlisted_in_source(package, {rule.id for rule in box(game).reference.rules}) == []
