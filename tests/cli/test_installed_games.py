"""A game in a package of its own: the manual's example, and copies of it that are broken in one way each."""

import itertools
import shutil
import subprocess
import sys

import pygame
import pytest

from game.files.catalog import box_of, start_game
from game.files.finding import all_games, shipped_games
from game.files.installed import pictures
from game.files.locations import ASSETS
from game.files.saves import read_save
from game.files.suppliers import rules_named
from game.lab.checking import check_file
from tests import toy
from tests.example import EXAMPLE, ROOT, install_example
from tests.inherited.editing import check_adding_and_removing, check_kept_as_a_scenario
from tests.ui.driver import Driver

HUNT = "truffle-hunt"
ENTRY_POINTS = "[hexside.games]\nother = other_game\n[hexside.rules]\nother = other_game:RULES\n"
COPIES = itertools.count()
FIVE = ["air-eaters", "cerberus", "sitrep", "starship-troopers", "supremacy"]


@pytest.fixture
def site(tmp_path_factory, monkeypatch):
    return install_example(tmp_path_factory, monkeypatch)


@pytest.fixture
def alone(tmp_path, monkeypatch):
    """Leaves the shipped games out, as reading them is slow."""
    monkeypatch.setattr("game.files.finding.RULESETS", tmp_path / "none")


@pytest.fixture
def install_copy(tmp_path, monkeypatch):
    """Installs the example again as `other`, with one piece of text changed."""

    def install(file="ruleset.yaml", old="", new=""):
        folder = tmp_path / "other-site"
        shutil.copytree(EXAMPLE / "truffle_hunt", folder / "other_game")
        (record := folder / "other-1.0.dist-info").mkdir()
        (record / "METADATA").write_text("Name: other\nVersion: 1.0\n")
        (record / "entry_points.txt").write_text(ENTRY_POINTS)
        for name, before, after in (("ruleset.yaml", f"rules: {HUNT}", "rules: other"), (file, old, new)):
            (path,) = folder.glob(f"*/{name}")
            assert before in path.read_text("utf-8")
            path.write_text(path.read_text("utf-8").replace(before, after), "utf-8")
        # Python keeps the classes of earlier copies, so each needs a name of its own.
        package, entries = f"other_game{next(COPIES)}", record / "entry_points.txt"
        entries.write_text(entries.read_text().replace("other_game", package))
        monkeypatch.syspath_prepend(folder)
        rules_named.cache_clear()
        return (folder / "other_game").rename(folder / package)

    yield install
    rules_named.cache_clear()


def test_the_rule_module_is_under_150_lines():
    assert len((EXAMPLE / "truffle_hunt" / "__init__.py").read_text("utf-8").splitlines()) < 150


def test_it_is_found_without_importing_any_game_and_is_not_taken_for_a_shipped_one(site):
    script = f"""
import sys
sys.path.append({str(site)!r})
from game.files.finding import all_games, all_maps
from game.files.installed import pictures
assert all_games()["{HUNT}"].is_file() and "wood" in all_maps() and "pig" in pictures("symbols")
assert not [name for name in sys.modules if name.startswith(("truffle_hunt", "game.rules"))]
"""
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)
    assert list(shipped_games()) == FIVE and list(all_games()) == [*FIVE, HUNT]


def test_the_commands_know_it(hexside, site, alone):
    (listed,) = hexside("list", "--json").json
    assert (listed["id"], listed["scenarios"][0]["id"], listed["options"][0]["id"]) == (HUNT, "autumn", "rain")
    assert "Trotting" in hexside("rules", HUNT, "2").out
    assert hexside("map", "wood", "--json").json["cells"]["0603"]["terrain"] == "pond"
    assert "a sound ruleset" in hexside("check", HUNT).out
    assert f"{HUNT}.scenario.json" in hexside("schema", "--out", "schemas").out


def test_it_plays_by_its_reference(hexside, site):
    def act(*words, status=0):
        return hexside("act", "hunt", *words, "--json", status=status)

    hexside("new", HUNT, "--out", "hunt")
    assert "smells nothing" in act("dig pink-2", status=2).err
    assert "not a legal choice" in act("trot pink-2 0504", status=2).err
    assert "has had its turn" in act("trot pink-2 0304", "dig pink-2", status=2).err
    act("trot pink-1 0403", "trot pink-2 0404", "end", "trot ginger-1 0803", "end")
    assert "Needs 2 or less. Only acorns." in act("dig pink-1", "--dice", "3").out
    act("trot pink-2 0504", "end", "trot ginger-1 0702", "end", "end", "trot ginger-1 0503", "end")
    told = act("dig pink-2", "dig pink-1", "--dice", "3,2").json
    assert "Needs 3 or less. A truffle!" in told["log"][-2] and "Needs 1 or less. Only acorns." in told["log"][-1]
    assert "smells nothing" in act("end", "end", "dig pink-2", status=2).err
    assert act(*["end"] * 10).json["result"]["winners"] == ["pink"]


def test_bots_play_it_with_every_check_on(hexside, site):
    words = ["simulate", HUNT, "--option", "rain", "--bots", "random,standard", "--verify", "--json"]
    figures = hexside(*words, "--games", 4, "--jobs", 2).json
    assert (figures["finished"], figures["faults"], figures["wins"]["ginger"]) == (4, 0, 4)


def test_it_is_drawn_with_its_own_symbols(hexside, site, tmp_path):
    hexside("new", HUNT, "--out", "hunt")
    hexside("act", "hunt", "trot pink-2 0304", "end", "end", "dig pink-2", "--dice", "1")
    hexside("render", "hunt", "--size", "1280x720", "--out", "hunt.png")
    picture = pygame.image.load(tmp_path / "hunt.png")
    oak_leaves, dug_earth = "#3f7043", "#5b4330"
    for color in (oak_leaves, dug_earth):
        assert pygame.mask.from_threshold(picture, color, (3, 3, 3, 255)).count() > 500, color
    assert pictures("symbols")["pig"].is_relative_to(site)


def test_a_save_of_it_can_be_edited_and_kept_as_a_scenario_or_a_house_rule_made(hexside, site, home, tmp_path):
    hexside("new", HUNT, "--out", "hunt")
    game = toy.play(read_save(tmp_path / "hunt"), 15)
    check_adding_and_removing(game)
    check_kept_as_a_scenario(game)
    (home / "rulesets").mkdir()
    (home / "rulesets" / "brisk.yaml").write_text(f"extends: {HUNT}\npace: 5\n")
    assert hexside("simulate", "brisk", "--scenario", "kept", "--games", 1, "--json").json["finished"] == 1


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("__init__.py", "class Wood", "clas Wood", "SyntaxError"),
        ("__init__.py", "RULES = TruffleHunt()", "raise SystemExit(3)", "SystemExit"),
        ("__init__.py", "    phases =", "    faces =", "no attribute 'phases'"),
        ("__init__.py", "pace: int", "pace: 'Speed'", "not fully defined"),
        ("ruleset.yaml", "pace: 3", "pace: brisk", "line 16"),
        ("entry_points.txt", "other = other_game\n", "other = no.such_package\n", "no.such_package"),
        ("entry_points.txt", "other = other_game:RULES", "", "No installed game supplies the rules 'other'"),
    ],
)
def test_a_broken_game_is_left_out_and_the_others_play(hexside, site, alone, install_copy, file, old, new, cause):
    install_copy(file, old, new)
    run = hexside("list", "--json")
    assert [game["id"] for game in run.json] == [HUNT]
    assert "other is left out" in run.err and cause in run.err
    assert f"{HUNT}.ruleset.json" in hexside("schema", "--out", "schemas").out
    assert check_file(all_games()["other"]).problems
    hexside("new", HUNT, "--out", "hunt")


def test_the_start_screen_offers_it_beside_a_broken_game(site, alone, install_copy):
    install_copy("__init__.py", "pace: int", "pace: 'Speed'")
    with Driver() as d:
        d.press(f"game {HUNT}")
        d.press("Start the game")
        assert d.view.setup.ruleset.title == "Truffle Hunt"


def test_a_package_whose_entry_points_are_garbled_hides_no_other(site, install_copy):
    install_copy("entry_points.txt", "other = other_game\n", "nonsense\n")
    assert list(all_games()) == [*FIVE, HUNT]


def test_no_package_can_replace_a_shipped_game_or_symbol(install_copy):
    folder = install_copy("entry_points.txt", "other =", "cerberus =")
    shutil.copy(folder / "symbols" / "pig.svg", folder / "symbols" / "tank.svg")
    assert all_games()["my-cerberus"] == folder / "ruleset.yaml"
    assert start_game("cerberus", None, {}, 1).setup.ruleset.title == "Cerberus"
    assert pictures("symbols")["tank"].is_relative_to(ASSETS)


def test_rules_that_two_packages_supply_are_refused(hexside, site, install_copy):
    install_copy("entry_points.txt", "other = other_game:", f"{HUNT} = other_game:")
    assert ":RULES and truffle_hunt:RULES" in hexside("new", HUNT, "--out", "hunt", status=2).err


def test_a_save_finds_its_own_files_though_its_ruleset_has_another_games_id(hexside, site, install_copy, tmp_path):
    folder = install_copy()
    hexside("new", "other", "--out", "hunt")
    assert box_of(read_save(tmp_path / "hunt").setup).path == folder / "ruleset.yaml"


def test_a_package_of_facts_alone_needs_no_rules_and_may_lie_inside_another(hexside, site, tmp_path, monkeypatch):
    (folder := tmp_path / "facts-site" / "outer" / "brisk").mkdir(parents=True)
    (folder.parent / "__init__.py").write_text("raise RuntimeError('imported')")
    (folder / "ruleset.yaml").write_text(f"extends: {HUNT}\npace: 5\n")
    (record := folder.parents[1] / "outer-1.0.dist-info").mkdir()
    (record / "entry_points.txt").write_text("[hexside.games]\nbrisk = outer.brisk\n")
    monkeypatch.syspath_prepend(record.parent)
    assert hexside("new", "brisk", "--out", "hunt", "--json").json["game"] == "brisk"
    hexside("act", "hunt", "trot pink-2 0504")
