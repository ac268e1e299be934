"""The shipped games' own files, written or miswritten as people do."""

import re

import pytest

from game.board import BadFile
from game.files.catalog import open_box
from game.files.finding import shipped_games
from tests.support import box

GAMES = list(shipped_games())


def put(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def problems(read, path):
    with pytest.raises(BadFile) as caught:
        read(path)
    assert {each.file for each in caught.value.problems} == {path}
    return [(each.line, each.cause) for each in caught.value.problems]


@pytest.mark.parametrize("game", GAMES)
def test_a_ruleset_reads_the_same_from_windows_without_its_needless_quotes(game, tmp_path):
    folder = tmp_path / "Règles (copie 2)"
    put(folder / "reference.yaml", (box(game).path.parent / "reference.yaml").read_text("utf-8"))
    text, unquoted = re.subn(r'(?<=[ \[])"(\d[\d.]*)"(?=[,\]}\n])', r"\1", box(game).path.read_text("utf-8"))
    (folder / "ruleset.yaml").write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    assert open_box(folder).ruleset == box(game).ruleset, f"with {unquoted} numbers unquoted"


@pytest.mark.parametrize("game", GAMES)
def test_a_repeated_key_a_misspelt_key_and_an_unknown_name_are_told_at_once(game, tmp_path):
    scenario, seat = box(game).ruleset.scenarios[0], next(iter(box(game).ruleset.sides))
    text = f"extends: {scenario}\ntitle: One\nturn_limt: 3\ntitle: Two\nseats: [{seat}x]\n"
    (misspelt, repeated, unknown) = problems(box(game).scenario, put(tmp_path / "mine.yaml", text))
    assert misspelt[0] == 3 and misspelt[1].endswith("Did you mean 'turn_limit'?")
    assert repeated == (4, "The key 'title' is already on line 2. Remove or rename one.")
    assert unknown[0] == 5 and unknown[1].endswith(f"Did you mean '{seat}'?")


def test_an_unknown_unit_and_hex_come_with_the_nearest(tmp_path):
    text = "extends: basic\nterrans:\n- {unit: amry, nation: us, at: 1117}\n- {unit: sf, at: 13233}\n"
    found = problems(box("air-eaters").scenario, put(tmp_path / "mine.yaml", text))
    assert [(line, cause.partition("Did you mean ")[2]) for line, cause in found] == [(3, "'army'?"), (4, "'1323'?")]


HOLES = {
    "air-eaters": ("combat:\n  land:\n    army: {base: }", 5, "lacks 'army' against base"),
    "cerberus": ("combat:\n  results:\n    3: [1/-]", 5, "Row 3 of 'results' needs 9 cells"),
    "sitrep": ("units:\n  tank:\n    cost: {Opfor: }", 5, "cost of 'tank' needs one figure each"),
    "starship-troopers": ("tables:\n  terran:\n    1-1: [none, none, none, none, ELIM]", 5, "item 6 is missing"),
    "supremacy": ("movement:\n  rates:\n    navy-sail:", 4, "navy-sail"),
}


@pytest.mark.parametrize("game", HOLES)
def test_a_hole_in_a_table_is_told_at_its_row(game, tmp_path):
    change, line, words = HOLES[game]
    ((found, cause),) = problems(open_box, put(tmp_path / "mine.yaml", f"extends: {game}\ntitle: Mine\n{change}\n"))
    assert found == line and words in cause


def test_an_id_in_another_letter_case_changes_the_same_entry(tmp_path):
    text = "extends: Border-Clash\nforces:\n  OPFOR:\n    Orlov: {Tank: 3}\n"
    usual = box("sitrep").scenario("border-clash")[0].forces["opfor"]
    changed = box("sitrep").scenario(put(tmp_path / "mine.yaml", text))[0].forces["opfor"]
    assert changed == usual | {"orlov": usual["orlov"] | {"tank": 3}}


@pytest.mark.parametrize(
    ("game", "text", "line", "words"),
    [
        ("sitrep", "turn_limit: 100001", 2, "at most 100,000"),
        ("air-eaters", "terrans:\n" + "- {unit: sf, at: 1323}\n" * 2001, None, "limit of 2,000"),
        ("sitrep", "seats: [opfor, allies, opfor]", 2, "more than once"),
        ("supremacy", "position:\n  turn: 1\n  clear: yes", 2, "The rules cannot play this"),
        ("air-eaters", "sequence:\n  turn:\n  - {title: Idle, step: oil, from_turn: 99999}", None, "cannot play"),
    ],
    ids=["figure", "counters", "seats", "position", "no decisions"],
)
def test_what_the_rules_could_not_play_is_refused_as_it_is_read(game, text, line, words, tmp_path):
    path = put(tmp_path / "mine.yaml", f"extends: {box(game).ruleset.scenarios[0]}\n{text}\n")
    ((found, cause),) = problems(box(game).setup, path)
    assert found == line and words in cause


def test_a_name_that_the_rules_miss_is_traced_to_its_line(tmp_path):
    text = "extends: border-clash\nposition:\n  turn: 1\n  records:\n    owners:\n      orlov: nobody\n"
    owners = box("sitrep").scenario("border-clash")[0].territories
    text += "".join(f"      {name}: {each.owner}\n" for name, each in owners.items() if each.owner and name != "orlov")
    ((line, cause),) = problems(box("sitrep").setup, put(tmp_path / "mine.yaml", text))
    assert line == 6 and "look for 'nobody'" in cause


def test_a_users_file_is_listed_whatever_the_case_of_its_suffix(home):
    put(home / "scenarios" / "air-eaters" / "Mine.YAML", "extends: basic\n")
    assert box("air-eaters").scenario("mine")[0].title == "Mine"
