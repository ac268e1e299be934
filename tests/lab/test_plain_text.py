"""Whatever a name holds, it is only text in the report, the CSV and the names of kept games."""

import csv
import io
from collections import Counter
from html.parser import HTMLParser

import pytest
from msgspec.structs import replace

from game.board import Art, Board
from game.engine import Result, Setup
from game.lab.observer import Observations
from game.lab.report import Variant, write_report
from game.lab.rows import Rows
from game.lab.tally import Tally
from game.lab.trial import Plan, Trial, play
from tests import toy

NAMES = ['"><marquee x="">&amp;</svg></title>', "=1+1", "../a/b\\c", "🎲 Été", '@SUM(1,"2")\n-3']
SOURCES = ("game", "scenario", "side", "cell", "label", "credit", "track", "ending", "fault", "value", "command")


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.shape, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.shape.append((tag, [key for key, _ in attributes]))

    def handle_data(self, text):
        self.text += text


def report_with(name, path):
    """Every name that a report shows is `name`, after a word for where it comes from."""
    named, usual = {source: f"{source}:{name}" for source in SOURCES}, toy.start().setup
    sides = {seat: side.model_copy(update={"title": named["side"]}) for seat, side in usual.ruleset.sides.items()}
    ruleset = usual.ruleset.model_copy(update={"title": named["game"], "sides": sides})
    scenario = usual.scenario.model_copy(update={"title": named["scenario"]})
    cells = tuple(replace(cell, name=named["cell"]) for cell in usual.board.data.cells)
    art = (Art("label", ((9, 9),), "#000000", 20, named["label"]),)
    board = Board(replace(usual.board.data, cells=cells, art=art, credit=named["credit"]))
    tally = Tally(Setup(usual.rules, ruleset, usual.reference, scenario, board))
    seen = Observations({(named["track"], "red"): {1: 1}}, Counter([("red", "soldier")]), Counter(["0101"]))
    tally.add(Trial(1, 1, Result(("red",), named["ending"], "", ""), seen=seen))
    tally.add(Trial(2, fault=named["fault"]))
    write_report(path, [Variant(named["value"], tally)], Plan(), [named["command"]])
    return Page(path.read_text("utf-8"))


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_shown_as_written_and_adds_nothing_to_the_page(name, tmp_path):
    page = report_with(name, tmp_path / "odd.html")
    assert [source for source in SOURCES if f"{source}:{name}" not in page.text] == []
    assert page.shape == report_with("plain", tmp_path / "plain.html").shape


@pytest.mark.parametrize("name", NAMES)
def test_a_name_fills_one_cell_of_the_csv_and_is_no_formula(name, tmp_path):
    rows = Rows(io.BytesIO())
    rows.add(Trial(1, result=Result((name,), name, "", "")), name)
    rows.add(Trial(2, fault=name), "-1")
    rows.write(tmp_path / "games.csv")
    with (tmp_path / "games.csv").open(encoding="utf-8", newline="") as file:
        won, faulty = csv.DictReader(file)
    expected = f"'{name}" if name[0] in "=@" else name
    assert {won["value"], won["winners"], won["ending"], faulty["fault"]} == {expected}
    assert faulty["value"] == "-1"


@pytest.mark.parametrize("name", NAMES)
def test_a_kept_game_stays_in_its_folder(name, tmp_path):
    (folder := tmp_path / "kept").mkdir()
    trial = play(toy.start().setup, Plan(keep=folder, label=name), 1)
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [trial.save] and trial.save.parent == folder
