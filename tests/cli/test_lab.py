import csv
from html.parser import HTMLParser
from pathlib import Path

import pytest

from game.files.saves import read_save, write_save
from game.lab import batch
from tests.toy import TOY

NASTY = "=1+1<script>alert(1)</script>"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.references, self.text = set(), [], ""
        self.feed(Path(path).read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.references += [value for name, value in attributes if name in ("href", "src") or "url(" in value]

    def handle_data(self, data):
        self.text += f"{data}\n"


def rows(path):
    with Path(path).open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


@pytest.fixture
def opened(monkeypatch):
    games = []
    monkeypatch.setattr("game.ui.launch.run_window", lambda game, source: games.append(game))
    return games


def test_the_report_and_the_csv_agree_with_the_figures(hexside):
    words = ("simulate", "air-eaters", "--games", 3, "--jobs", 1, "--json")
    figures = hexside(*words, "--report", "r.html", "--csv", "g.csv").json
    assert figures | {"seconds": 0} == hexside(*words).json | {"seconds": 0}
    page, games = Page("r.html"), rows("g.csv")
    assert [row["seed"] for row in games] == ["1", "2", "3"]
    assert sum(int(row["decisions"]) for row in games) == figures["decisions"]
    assert [row["winners"] for row in games].count("aliens") == figures["wins"]["aliens"]
    for expected in ("bot results", f"{figures['wins']['aliens']} of 3", "Atmosphere", "Lost", "Most: "):
        assert expected in page.text
    assert set(page.references) == {"#map-0"} and not page.tags & {"script", "a", "link", "img"}


def test_values_are_compared_on_the_same_seeds(hexside):
    words = ("simulate", TOY, "--games", 8, "--jobs", 1)
    figures = hexside(*words, "--vary", "to_hit=0,2", "--keep", "kept", "--report", "r.html", "--json").json
    never, usual = figures["variants"]
    assert (figures["games"], never["value"], never["draws"], len(list(Path("kept").iterdir()))) == (16, "0", 8, 16)
    assert usual["decisions"] == hexside(*words, "--json").json["decisions"]
    assert "to_hit = 0" in Page("r.html").text
    assert "Compared on the same seeds" in hexside(*words, "--vary", "fog=yes,no").out


def test_users_text_stays_text(hexside):
    Path("house.yaml").write_text(f"extends: {TOY}\ntitle: {NASTY}\nsides:\n  red:\n    title: {NASTY}\n")
    hexside("simulate", "house.yaml", "--games", 1, "--vary", f"title={NASTY}", "--report", "r.html", "--csv", "g.csv")
    assert NASTY in Page("r.html").text and "script" not in Page("r.html").tags
    assert rows("g.csv")[0]["value"] == f"'{NASTY}"


def test_ctrl_c_keeps_the_games_so_far(hexside, monkeypatch):
    def play(setup, plan, seed, real=batch.play):
        if seed == 4:
            raise KeyboardInterrupt
        return real(setup, plan, seed)

    monkeypatch.setattr(batch, "play", play)
    outputs = ("--report", "r.html", "--csv", "g.csv", "--json")
    assert hexside("simulate", TOY, "--jobs", 1, "--vary", "to_hit=1,2", *outputs, status=130).json["games"] == 3
    assert len(rows("g.csv")) == 3 and "3 games" in Page("r.html").text


def test_a_report_tells_of_faults(hexside):
    hexside("simulate", TOY, "--option", "flaw=crash", "--games", 1, "--report", "r.html", status=1)
    assert "a planted bug" in Page("r.html").text and "No game has finished" in Page("r.html").text


@pytest.mark.parametrize(
    "words",
    [
        ("--report", "missing/r.html"),
        ("--csv", "."),
        ("--csv", "same", "--report", "same"),
        ("--vary", "to_hit"),
        ("--vary", "to_hit=1,x"),
        ("--vary", "to_hit=1", "--vary", "fog=yes"),
        ("--bots", "human"),
    ],
)
def test_bad_input_is_refused_before_any_game(hexside, words, tmp_path):
    hexside("simulate", TOY, "--keep", "kept", *words, status=2)
    assert not list(tmp_path.iterdir())


def test_any_game_of_a_batch_opens_by_its_seed(hexside, opened):
    words = (TOY, "--bots", "random,pass", "--vary", "to_hit=5")
    hexside("simulate", *words, "--games", 3, "--jobs", 1, "--keep", "kept")
    hexside("play", *words, "--seed", 3, "--replay")
    (kept,) = Path("kept").glob("*-3.hexside")
    assert opened[0].history.entries == read_save(kept).history.entries and opened[0].solo
    assert "--seed" in hexside("play", TOY, "--replay", status=2).err


def test_bots_take_seats_and_a_save_keeps_them(hexside, opened):
    hexside("play", TOY, "--bots", "human,Random", "--solo")
    write_save(opened[0], Path("game.hexside"))
    hexside("play", "game.hexside")
    assert [(game.bots, game.solo) for game in opened] == [({"blue": "random"}, True)] * 2


def test_house_rules_and_users_scenarios_are_listed_and_checked(hexside, home):
    files = {"rulesets/gentle.yaml": "extends: air-eaters\n", "scenarios/air-eaters/mine.yaml": "extends: basic\n"}
    for name, text in files.items():
        (home / name).parent.mkdir(parents=True)
        (home / name).write_text(text)
    listed = {game["id"]: [each["id"] for each in game["scenarios"]] for game in hexside("list", "--json").json}
    assert listed["gentle"] == listed["air-eaters"] == ["basic", "advanced", "mine"]
    Path("loose.yaml").write_text("game: gentle\nextends: mine\n")
    checked = hexside("check", *(home / name for name in files), "loose.yaml", "--json").json
    assert [each["kind"] for each in checked] == ["ruleset", "scenario", "scenario"]
