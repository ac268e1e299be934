import re
import shutil
from pathlib import Path

import pytest

from game.files import finding
from tests import toy


@pytest.fixture
def box(tmp_path):
    return shutil.copytree(toy.FOLDER, tmp_path / "games" / "toy")


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def problems(run):
    return [(Path(each["file"]).name, each["line"], each["cause"]) for file in run.json for each in file["problems"]]


def test_every_kind_of_file_is_recognised(hexside, save, box):
    files = [box, box / "ruleset.yaml", box / "reference.yaml", box / "scenarios/drill.yaml", box / "toy.tmx", save]
    kinds = [verdict["kind"] for verdict in hexside("check", *files, "--json").json]
    assert kinds == ["ruleset", "ruleset", "reference", "scenario", "map", "save"]


def test_the_problems_of_a_ruleset_and_its_reference_come_together(hexside, box):
    edit(box / "ruleset.yaml", "to_hit: 2", "to_hit: often")
    edit(box / "reference.yaml", "status: ruling", "status: guess")
    found = problems(hexside("check", box / "ruleset.yaml", "--json", status=1))
    assert [(name, line) for name, line, _ in found] == [("reference.yaml", 5), ("ruleset.yaml", 7)]


def test_a_ruleset_is_checked_with_all_its_scenarios(hexside, box):
    edit(box / "scenarios/skirmish.yaml", "0302", "0909")
    edit(box / "scenarios/drill.yaml", "bets: yes", "bets: perhaps")
    skirmish, drill = problems(hexside("check", box, "--json", status=1))
    assert skirmish[:2] == ("skirmish.yaml", 6) and "0909" in skirmish[2]
    assert drill[:2] == ("drill.yaml", 5) and "perhaps" in drill[2]


def test_a_scenario_must_start_and_have_the_id_that_it_is_listed_by(hexside, box):
    edit(box / "scenarios/skirmish.yaml", "id: skirmish", "id: battle")
    edit(box / "scenarios/drill.yaml", "bets: yes", "flaw: symbol")
    causes = [cause for *_, cause in problems(hexside("check", box, "--json", status=1))]
    assert "listed as 'skirmish'" in causes[0] and "no-such-symbol" in causes[1]


def test_a_scenario_away_from_its_game_is_known_by_its_seats_or_by_being_told(hexside, box, tmp_path, monkeypatch):
    shutil.copy(box / "toy.tmx", tmp_path)
    shutil.copy(box / "scenarios/drill.yaml", tmp_path / "mine.yaml")
    monkeypatch.setattr(finding, "RULESETS", tmp_path / "none")
    assert "--game" in hexside("check", "mine.yaml", status=1).err
    hexside("check", "mine.yaml", "--game", box)
    monkeypatch.setattr(finding, "RULESETS", box.parent)
    assert "a sound scenario" in hexside("check", "mine.yaml", "toy").out


def test_one_bad_file_does_not_hide_the_next(hexside, save, tmp_path):
    for name in ("empty.hexside", "empty.yaml", "empty.tmx"):
        (tmp_path / name).touch()
    run = hexside("check", "empty.hexside", "empty.yaml", "empty.tmx", save, status=1)
    assert re.findall(r"empty\.(\w+)", run.err) == ["hexside", "yaml", "tmx"]
    assert "a sound save" in run.out


def test_a_guide_is_played_through_alone_or_with_its_ruleset_but_not_with_house_rules(hexside, box):
    guide = box / "guide.yaml"
    guide.write_text("seed: 1\nlessons:\n  - title: March\n    text: Go.\n    do: [march soldier-1 0201]\n")
    assert [verdict["kind"] for verdict in hexside("check", box, guide, "--json").json] == ["ruleset", "guide"]
    edit(guide, "0201", "0102")
    for file in (box, guide):
        ((name, line, cause),) = problems(hexside("check", file, "--json", status=1))
        assert (name, line) == ("guide.yaml", 5) and "That hex is taken" in cause
    (box / "sharp.yaml").write_text("extends: ruleset.yaml\nto_hit: 3\n")
    hexside("check", box / "sharp.yaml")


def test_a_file_that_may_not_be_read_is_not_blamed_on_the_rules(hexside, box, monkeypatch):
    def refuse(path, *given, **named):
        if path == box / "reference.yaml":
            raise PermissionError(13, "Permission denied")
        return usual(path, *given, **named)

    usual = Path.open
    monkeypatch.setattr(Path, "open", refuse)
    found = problems(hexside("check", box / "reference.yaml", "--json", status=1))
    assert found == [("reference.yaml", None, "The file cannot be read: Permission denied.")]
