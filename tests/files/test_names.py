"""Every field of a shipped file that holds a name, found by a sweep: misspelt, and in other letter case."""

import json
import shutil
from collections import defaultdict
from copy import deepcopy
from fnmatch import fnmatch
from functools import cache, lru_cache, reduce
from operator import getitem

import pytest
from pydantic import BaseModel

from game.board import BadFile
from game.engine import Game
from game.files import rehearsal, yaml_reader, yaml_tree
from game.files.catalog import open_box
from game.files.finding import shipped_games
from game.files.locations import MAPS
from game.files.saves import decode_save, encode_save
from game.lab.checking import check_file
from tests.support import box

GAMES = list(shipped_games())
PROSE = ("title", "text", "summary", "plural", "symbol", "abbreviation", "short", "names", "posts", "use")
"""Free text, which may happen to be a name too."""
DEFINITIONS = (
    *("ruleset.id", "scenario.id", "ruleset.rules", "ruleset.sides.*.team", "ruleset.areas.*", "*.choices.*"),
    *(f"ruleset.{each}.<key>" for each in ("sides", "options", "options.*.choices", "units", "weapons", "terrain")),
    *(f"ruleset.{each}.<key>" for each in ("feats", "blocs", "nations", "seasons", "suits", "companies", "chunnels")),
    *(f"scenario.*.{each}.<key>" for each in ("forces", "boats")),
    "ruleset.tables.*.<key>",
    "ruleset.figures.radiation_odds",
)
"""Where any new name will do; and odds, which are figures."""
PARSED_ONCE = lru_cache(maxsize=32)(yaml_tree.parse)


@pytest.fixture(autouse=True)
def _quickly(monkeypatch):
    monkeypatch.setattr(yaml_reader, "parse", PARSED_ONCE)
    monkeypatch.setattr(rehearsal, "ACTIONS", 0)


def words(model, data, field, loc=()):
    """Each text that the file holds as a value or as a key of its own choosing: its field, its place, and itself."""
    if isinstance(data, str):
        if isinstance(model, str):
            yield field, loc, data
    elif isinstance(model, BaseModel):
        for key in data.keys() - set(PROSE):
            yield from words(getattr(model, key), data[key], f"{field}.{key}", (*loc, key))
    elif isinstance(model, dict):
        for (key, inner), written in zip(model.items(), data, strict=True):
            if isinstance(key, str):
                yield f"{field}.<key>", (*loc, written), written
            yield from words(inner, data[written], f"{field}.*", (*loc, written))
    elif isinstance(model, tuple):
        for index, inner in enumerate(model):
            yield from words(inner, data[index], f"{field}.*", (*loc, index))


@cache
def files_of(game):
    """By scenario, with None for the ruleset: the model, and the data as written."""
    parts = box(game)
    files = {None: (parts.ruleset, parts.document.data)}
    for name in parts.ruleset.scenarios:
        files[name] = (parts.scenario(name)[0], parts.whole_scenario(parts.scenario_file(name)).data)
    return files


@cache
def fields_of(game):
    """A field holds names if any of its words is a key anywhere, or is the map's or the reference's."""
    parts, fields = box(game), defaultdict(list)
    names = {*parts.names["rules"], *parts.names["steps"], *parts.ruleset.scenarios}
    for name, (model, data) in files_of(game).items():
        for field, loc, word in words(model, data, "scenario" if name else "ruleset"):
            fields[field].append((name, loc, word))
            names.update([word] if field.endswith("<key>") else ())
        if name:
            board = parts.scenario(name)[1]
            names.update(board.neighbors, [model.map], (cell.name.casefold() for cell in board.cells.values()))
    return {
        field: sorted(uses, key=str)
        for field, uses in sorted(fields.items())
        if any(word in names for _, _, word in uses) and not any(matches(field, each) for each in DEFINITIONS)
    }


def matches(field, pattern):
    return fnmatch(field, pattern) and (pattern.startswith("*") or field.count(".") == pattern.count("."))


def change(data, field, loc, word):
    parent = reduce(getitem, loc[:-1], data)
    if field.endswith("<key>"):
        entries = [(word if key == loc[-1] else key, value) for key, value in parent.items()]
        parent.clear()
        parent.update(entries)
    else:
        parent[loc[-1]] = word


def write(path, data):
    path.write_text(json.dumps(data, indent=1, ensure_ascii=False), encoding="utf-8")
    return path


@pytest.mark.parametrize("game", GAMES)
def test_a_misspelt_name_is_told_with_its_file_line_and_a_suggestion(game, tmp_path):
    files, missed = files_of(game), []
    assert len(fields_of(game)) > 10
    for number, (field, uses) in enumerate(fields_of(game).items()):
        scenario, loc, word = max(uses, key=lambda use: len(use[2]))
        wrong, data = f"{word}q", deepcopy(files[scenario][1])
        change(data, field, loc, wrong)
        changes = reduce(getitem, loc[:-1], data)[wrong] if field.endswith("<key>") else wrong
        for step in reversed((*loc[:-1], wrong) if field.endswith("<key>") else loc):
            changes = {str(step + 1) if isinstance(step, int) else step: changes}
        head = {"game": game, "extends": scenario}
        if not scenario:
            head = {
                "extends": game,
                "scenarios": list(box(game).ruleset.scenarios[: None if "scenarios" in loc else 1]),
            }
        path = write(tmp_path / f"{number}.yaml", head | changes)
        line = next(n for n, text in enumerate(path.read_text("utf-8").splitlines(), 1) if f'"{wrong}"' in text)
        problems = check_file(path).problems
        told = any(each.line == line and f"Did you mean '{word}'?" in each.cause for each in problems)
        if not told or any(each.file != path for each in problems):
            missed.append(f"{field} = {wrong}: {[str(each) for each in problems]}")
    assert not missed, "\n".join(missed)


@pytest.mark.parametrize("game", GAMES)
def test_names_keep_their_meaning_in_other_letter_case(game, tmp_path):
    """In a whole copy, since the keys of a house rule take their spelling from what it extends."""
    folder = shutil.copytree(box(game).path.parent, tmp_path / game)
    files = {name: deepcopy(data) for name, (_, data) in files_of(game).items()}
    uses = [(field, *use) for field, each in fields_of(game).items() for use in each]
    for field, name, loc, word in sorted(uses, key=lambda use: (-len(use[2]), use[0].endswith("<key>"))):
        change(files[name], field, loc, word.swapcase())
    for name, data in files.items():
        write(folder / (f"scenarios/{name}.yaml" if name else "ruleset.yaml"), data)
    copy = open_box(folder)
    for name in box(game).ruleset.scenarios:
        mine, usual = copy.setup(name), box(game).setup(name)
        assert mine.options == usual.options and mine.board.data.name == usual.board.data.name
        for one, other in ((mine.ruleset, usual.ruleset), (mine.scenario, usual.scenario)):
            assert one.model_dump(exclude={"options", "map"}) == other.model_dump(exclude={"options", "map"})
        assert not copy.strays(copy.scenario_file(name))


def told(tmp_path, text):
    path = tmp_path / "mine.yaml"
    path.write_text(text)
    problems = check_file(path).problems
    assert all(each.file == path for each in problems)
    return [(each.line, each.cause.partition("Did you mean ")[2]) for each in problems]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("extends: air-eaters\nreserved: {2: {hexes: [17100]}}", "'1710'?"),
        ("extends: cerberus\nvictory: {continents: {alfa: {title: A, points: 3}}}", "'alpha'?"),
    ],
)
def test_a_name_that_the_rules_can_do_without_troubles_only_the_check(tmp_path, text, meant):
    assert told(tmp_path, text) == [(2, meant)]
    game = Game.start(open_box(tmp_path / "mine.yaml").setup(), 1)
    assert decode_save(encode_save(game)).state == game.state


def test_a_ruleset_opens_on_a_map_that_lacks_one_of_its_names(tmp_path):
    maps = shutil.copytree(MAPS, tmp_path / "maps")
    (maps / "mine.tmx").write_bytes((MAPS / "cerberus.tmx").read_bytes().replace(b'"epsilon"', b'"upsilon"'))
    (path := maps / "mine.yaml").write_text("game: cerberus\nextends: standard\nmap: mine.tmx")
    Game.start(box("cerberus").setup(path), 1)
    (problem,) = check_file(path).problems
    assert problem.file == box("cerberus").path and problem.cause.endswith("Did you mean 'upsilon'?")
    assert "epsilon" in problem.file.read_text("utf-8").splitlines()[problem.line - 1]


def test_a_name_that_the_rules_need_is_told_when_the_game_is_opened(tmp_path):
    (path := tmp_path / "mine.yaml").write_text("extends: supremacy\ncompanies:\n  idah-oil: {zone: nigera}")
    with pytest.raises(BadFile, match=r"^\S+mine.yaml, line 3: .* Did you mean 'nigeria'\?$"):
        open_box(path).setup()


def test_names_of_the_map_are_told_at_once_with_other_faults(tmp_path):
    text = "extends: supremacy\ncompanies: {idah-oil: {zone: nigera}}\nwindfall: much\nweapons: {nuke: {card: nuk}}"
    assert told(tmp_path, text) == [(2, "'nigeria'?"), (3, ""), (4, "'nuke'?")]


def test_a_change_to_a_misspelt_entry_suggests_the_entry(tmp_path):
    assert told(tmp_path, "extends: air-eaters\nunits:\n  armi: {cost: 20}")[0] == (3, "'army'?")


@pytest.mark.parametrize(
    ("game", "scenario", "fields", "meant"),
    [
        ("air-eaters", "basic", "type: army, seat: terrans, at: 1117, nation: natto", "'nato'?"),
        ("starship-troopers", "1", "type: command, seat: terran, at: U-33, gear: [he-demmo]", "'he-demo'?"),
        ("cerberus", "standard", "type: h-infantry, seat: human, reduced_from: h-mobil", "'h-mobile'?"),
    ],
)
def test_a_name_in_a_games_own_field_of_a_piece_is_checked(tmp_path, game, scenario, fields, meant):
    assert (5, meant) in told(tmp_path, f"game: {game}\nextends: {scenario}\nposition:\n pieces:\n  x-1: {{{fields}}}")


def test_an_unknown_type_in_a_position_hides_no_other_fault(tmp_path):
    text = """game: starship-troopers
extends: 1
position:
  pieces:
    x-1: {type: commandx, seat: terran, at: U-33}
    x-2: {type: command, seat: terran, at: U-33x}"""
    assert told(tmp_path, text) == [(5, "'command'?"), (6, "'U-33'?")]
