import os
from dataclasses import dataclass
from enum import Enum
from typing import Annotated, Literal

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pydantic import BaseModel, ConfigDict, Field, ValidationInfo, field_validator, model_validator

from game.board import BadFile
from game.files.yaml_reader import read_yaml
from game.files.yaml_text import MOST_BYTES
from game.files.yaml_tree import DEEPEST, MOST_PROBLEMS, MOST_VALUES

seeded = settings(
    max_examples=150, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck), database=None
)


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Realm(Enum):
    LAND = "land"
    SPACE = "space"


class Unit(Strict):
    attack: int = Field(ge=0)
    movement: int | Literal["unlimited"] = 1
    side: Literal["aliens", "terrans"] = "aliens"
    realm: Realm = Realm.LAND
    home: str | None = Field(None, alias="home-hex")

    @field_validator("home")
    @classmethod
    def on_the_map(cls, home, info: ValidationInfo):
        if info.context and home not in info.context["hexes"]:
            raise ValueError(f"there is no hex {home}.")
        return home


class Phase(Strict):
    title: str
    phases: list["Phase | str"] = []


class Move(Strict):
    kind: Literal["move"]
    move: int


class Fire(Strict):
    kind: Literal["fire"]
    target: str


@dataclass
class Terrain:
    cost: int


class Rules(Strict):
    title: str = ""
    fog: bool = False
    units: dict[str, Unit] = {}
    turn: Phase | None = None
    orders: list[Annotated[Move | Fire, Field(discriminator="kind")]] = []
    reserve: Move | Fire | None = None
    table: dict[int, tuple[str, str]] = {}
    seats: tuple[int, ...] = Field((1,), min_length=1)
    terrain: Terrain | None = None

    @model_validator(mode="after")
    def fog_needs_units(self):
        if self.fog and not self.units:
            raise ValueError("Fog needs units.")
        return self


@pytest.fixture(params=["libyaml", "pure Python"])
def read(request, tmp_path, monkeypatch):
    if request.param == "pure Python":
        monkeypatch.delattr(yaml, "CBaseLoader", raising=False)

    def read(content):
        path = tmp_path / "règles du jeu.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_yaml(path)

    return read


@pytest.fixture
def problems(read):
    def problems(content, context=None):
        with pytest.raises(BadFile) as refusal:
            read(content).validate(Rules, context)
        assert {problem.file.name for problem in refusal.value.problems} == {"règles du jeu.yaml"}
        return [(problem.line, problem.cause) for problem in refusal.value.problems]

    return problems


@pytest.mark.parametrize("text", ["0505", "3:1", "NO", "off", "1.10", "+1", "1e3", "2020-01-01", "=", "é ★"])
def test_keys_and_values_stay_text(read, text):
    assert read(f"{text}: {text}\n").data == {text: text}


def test_only_plain_empty_values_are_none(read):
    data = read("a:\nb: null\nc: ~\nd: 'null'\ne: ''\nnull: x\n").data
    assert data == {"a": None, "b": None, "c": None, "d": "null", "e": "", "null": "x"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_byte_order_marks_and_line_endings(read, encoding, newline):
    document = read("\ufeffa: é\nb: |\n  one\n  two\nc: 🎲\n".replace("\n", newline).encode(encoding))
    assert document.data == {"a": "é", "b": "one\ntwo\n", "c": "🎲"}
    assert document.line_of(("c",)) == 5


def test_lines_of_keys_items_and_absent_places(read):
    document = read("# Units\nunits:\n  tank:\n    - a\n    - b\n  7: x\n")
    places = [(), ("units", "tank"), ("units", "tank", 1), ("units", "tank", 2), ("units", 7), ("other", 0)]
    assert [document.line_of(place) for place in places] == [2, 3, 5, 3, 6, 2]


def test_own_keys_beat_merged_ones_and_earlier_merges_beat_later(read):
    document = read("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc:\n  x: 3\n  <<: [*a, *b]\nd: *a\n'<<': text\n")
    assert document.data["c"] == {"x": "3", "y": "1", "z": "2"}
    assert document.data["d"] == document.data["a"]
    assert document.data["d"] is not document.data["a"]
    assert document.data["<<"] == "text"
    assert [document.line_of(place) for place in [("c", "x"), ("c", "z"), ("d",)]] == [4, 2, 6]


def test_document_markers_round_one_document_are_harmless(read):
    assert read("---\na: 1\n---\n").data == {"a": "1"}


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        ("", None, "empty"),
        ("# only a comment\n---\n", None, "empty"),
        ("a: 1\nb: 2\na: 3\n", 3, "'a' is already on line 1"),
        ("a: 1\nb: 2\nA: 3\n", 3, "'A' is already on line 1"),
        ("```yaml\na: 1\n```\n", 1, "Remove them"),
        ("a: 1\n```\n", 2, "Remove them"),
        ("a:\xa01\nb: 2\n", 1, "no-break"),
        ("a: 1\nb:\xa02\nc: 3\n", 2, "no-break"),
        ("a:\n\xa0\xa0b: 1\n", 2, "no-break"),
        ("a: {b:\xa01}\n", 1, "no-break"),
        ("a:\n\tb: 1\n\tc: 2\n", 2, "Use spaces. Later lines indented with tabs: 3."),
        ("a:\n  b: 1\n\tc: 2\n", 3, "Use spaces"),
        (b"a: 1\nb: caf\xe9\n", 2, "Save the file as UTF-8"),
        (b"\xef\xbb\xbfa: 1\n\xe9", 2, "Save the file as UTF-8"),
        ("a: 1".encode("utf-16")[:-1], 1, "not UTF-16"),
        ("a: 1".encode("utf-16-le"), 1, "UTF-8"),
        ("a: 1\nb: \x07\n", 2, "U+0007"),
        ('a: "\\0"\n', 1, "U+0000"),
        ('a: "\\ud800"\n', 1, "escape"),
        ('a: "\\UFFFFFFFF"\n', 1, "escape"),
        ("a: 1\n---\nb: 2\n", 2, "second document"),
        ("a: 1\nb: !!python/name:builtins.len ''\n", 2, "Tags are not allowed"),
        ("a: &tank 1\nb: *tnak\n", 2, "Did you mean 'tank'?"),
        ("a: &a\n  - *a\n", 2, "inside the value"),
        ("a:\n  <<: text\n", 2, "merges groups of keys only"),
        ("[a, b]: 1\n", 1, "key must be text"),
        ("a: 1\nb: 'open\nc: 2\nd: 3\n", 2, "each quote is closed"),
        ("a: [1, 2\nb: 3\n", 2, "starts on line 1"),
        ("a: 1\nb:2\nc: 3\n", 2, "space after the colon"),
        ("a: Note: this\n", 1, "Put quotes"),
        ("a: -\n", 1, "Put quotes"),
        ("a: *\n", 1, "Put quotes"),
        ("a:\n    b: 1\n  c: 2\n", 3, "indented like the others"),
    ],
)
def test_unreadable_yaml_is_refused_with_line_and_cause(problems, content, line, words):
    assert [found for found, cause in problems(content) if words in cause] == [line]


def test_faults_before_a_syntax_error_are_reported_with_it(problems):
    assert [line for line, _ in problems("a: 1\na: 2\nb: !x 1\nb: 2\nc: 1\nd: @\n")] == [2, 3, 4, 6]


@pytest.mark.parametrize(("name", "words"), [("absent.yaml", "no such file"), (".", "folder"), ("a\0", "no such")])
def test_paths_that_are_not_files(tmp_path, name, words):
    with pytest.raises(BadFile, match=words):
        read_yaml(tmp_path / name)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_without_waiting_on_it(tmp_path):
    os.mkfifo(tmp_path / "pipe.yaml")
    with pytest.raises(BadFile, match="not a file"):
        read_yaml(tmp_path / "pipe.yaml")


def chain(link, length):
    return "a0: &a0 {x: y}\n" + "".join(f"a{n + 1}: &a{n + 1} {link.replace('@', f'*a{n}')}\n" for n in range(length))


PAST_LIMITS = {
    "size": ("#" * (MOST_BYTES + 1), "0.5 MB"),
    "brackets": ("[" * 100_000, "nested"),
    "dashes": ("- " * 100_000, "nested"),
    "nested aliases": (chain("[@]", DEEPEST), "nested"),
    "multiplying aliases": (chain("[@, @, @, @, @, @, @, @, @]", 20), f"{MOST_VALUES:,} values"),
    "multiplying merges": (chain("{<<: [@, @, @, @]}", 30), f"{MOST_VALUES:,} values"),
    "long text repeated": (f"a: &a {'x' * 10_000}\nb: [{'*a, ' * 500}]", "characters"),
}


@pytest.mark.parametrize("case", PAST_LIMITS)
def test_limits(problems, case):
    content, words = PAST_LIMITS[case]
    [(_, cause)] = problems(content)
    assert "limit" in cause
    assert words in cause


def test_nesting_up_to_the_limit_is_read(read):
    nested = "[" * DEEPEST + "]" * DEEPEST
    assert str(read(nested).data) == nested


def test_text_becomes_what_the_model_asks_for(read):
    rules = read("title: NO\nfog: on\nunits:\n  tank: {attack: +2, home-hex: 0505}\ntable:\n  1: [3:1, off]\n")
    rules = rules.validate(Rules, {"hexes": ["0505"]})
    assert (rules.title, rules.fog, rules.table) == ("NO", True, {1: ("3:1", "off")})
    assert (rules.units["tank"].attack, rules.units["tank"].home) == (2, "0505")


def test_all_problems_come_at_once_in_the_order_of_the_file(problems):
    content = "units:\n  tank:\n    atack: 1\n    side: terans\n  boat:\n    home-hex: 9999\ntitel: x\n"
    assert problems(content, {"hexes": []}) == [
        (3, "units.tank: unknown key 'atack'. Did you mean 'attack'?"),
        (4, "units.tank.side: expected 'aliens' or 'terrans', but found 'terans'. Did you mean 'terrans'?"),
        (5, "units.boat: the key 'attack' is missing."),
        (6, "units.boat.home-hex: there is no hex 9999."),
        (7, "Unknown key 'titel'. Did you mean 'title'?"),
    ]


@pytest.mark.parametrize(
    ("content", "start", "end"),
    [
        ("just words", "Expected a group of 'key: value' lines", "found 'just words'."),
        ("fog: yes", "Fog needs units.", "Fog needs units."),
        ("fog: maybe", "fog: expected yes or no", "'maybe'."),
        ("title: #ff0000", "title: expected text, but found nothing", "starts with '#'."),
        ("units: {a: {attack: -1}}", "units.a.attack: expected at least 0", "'-1'."),
        ("units: {a: {ATTACK: 1}}", "units.a: unknown key 'ATTACK'", "Did you mean 'attack'?"),
        ("units: {a: {attack: 1, home_hex: x}}", "units.a: unknown key", "Did you mean 'home-hex'?"),
        ("units: {a: {attack: 1, realm: spcae}}", "units.a.realm: expected 'land' or", "Did you mean 'space'?"),
        (
            "units: {a: {attack: 1, movement: unlimted}}",
            "units.a.movement: expected a whole number or 'unlimited'",
            "Did you mean 'unlimited'?",
        ),
        ("turn: {title: a, zzz: 1}", "turn: unknown key 'zzz'", "The keys here are: title, phases."),
        ("turn: {title: a, phases: [b, {titel: c}]}", "turn.phases[2]: unknown key", "Did you mean 'title'?"),
        ("orders: [{kind: move, move: far}]", "orders[1].move: expected a whole number", "'far'."),
        ("orders: [{kind: fire, targte: a}]", "orders[1]: unknown key", "Did you mean 'target'?"),
        ("orders: [{kind: fier}]", "orders[1].kind: expected one of", "Did you mean 'fire'?"),
        ("orders: [{move: 1}]", "orders[1]: the key 'kind'", "is missing."),
        ("reserve: {kind: fire, targte: a}", "reserve: unknown key", "Did you mean 'target'?"),
        ("table: {one: [a, b]}", "table.one: expected a whole number as the key", "'one'."),
        ("table: {1: [a]}", "table.1: item 2", "is missing."),
        ("table: {1: [a, b, c]}", "table.1: expected a list of at most 2", "a list of 3."),
        ("seats: [x]", "seats[1]: expected a whole number", "'x'."),
        ("terrain: {cots: 1}", "terrain: unknown key", "Did you mean 'cost'?"),
        (f"fog: {'x' * 500}", "fog: expected", f"found '{'x' * 40}…'."),
    ],
)
def test_one_mistake_gives_one_problem(problems, content, start, end):
    [(_, cause)] = problems(content)
    assert cause.startswith(start)
    assert cause.endswith(end)


@pytest.mark.parametrize("item", ["x, ", "!tag 1, "])
def test_a_flood_of_problems_is_cut_short(problems, item):
    found = problems(f"seats: [{item * 2 * MOST_PROBLEMS}]")
    assert len(found) == MOST_PROBLEMS + 1
    assert "too many problems" in found[-1][1]


words = st.text(st.characters(categories=["L", "N", "P", "S", "Zs"]), min_size=1, max_size=8)
keys = words.map(str.casefold).map(lambda word: " ".join(word.split()) or "x")
trees = st.recursive(words | st.none(), lambda tree: st.lists(tree) | st.dictionaries(keys, tree), max_leaves=10)


@seeded
@given(data=st.dictionaries(keys, trees, max_size=3), flow=st.booleans())
def test_what_pyyaml_writes_reads_back_the_same(read, data, flow):
    assert read(yaml.safe_dump(data, default_flow_style=flow, allow_unicode=True)).data == data


FRAGMENTS = [*"[]{},'\"\\\t\n#!|>?%é", "\n  ", ": ", "- ", "&a ", "*a", "<<: ", "---\n", "1", "units: ", "turn: "]


@seeded
@given(content=st.lists(st.sampled_from(FRAGMENTS)).map("".join) | st.binary())
def test_any_file_is_read_or_refused_by_name(read, content):
    try:
        assert isinstance(read(content).validate(Rules), Rules)
    except BadFile as refusal:
        assert "règles du jeu.yaml" in str(refusal)
