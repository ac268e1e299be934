"""The commands, examples and links of the README and the manual, found by reading the pages."""

import importlib
import importlib.util
import json
import os
import re
import shlex
import tomllib
from contextlib import suppress
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

import click
import pytest
import yaml
from jsonschema import validate
from markdown_it import MarkdownIt

from game.cli import main
from game.cli.commands import hexside
from tests.example import DOCS, EXAMPLE, ROOT, install_example

PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]
HEXSIDE = ("hexside", "uv run hexside", "python -m game.start")
COMMAND = re.compile(r"(hexside|uv run|pip install|python3? -m|pytest)( |$)|\.ci/")
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())


@cache
def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def blocks(page):
    """Each block's language, the file that it lists (if it names one after the language), and its text."""
    for token in tokens(page):
        if token.type == "fence":
            language, _, file = token.info.partition(" ")
            yield language, file and page.parent / file, token.content


def spans(page):
    return [span for token in tokens(page) for span in token.children or ()]


def anchors(page):
    """As GitHub makes them."""
    names = []
    for opening, heading in zip(tokens(page), tokens(page)[1:], strict=False):
        if opening.type == "heading_open":
            name = re.sub(r"[^\w\- ]", "", "".join(span.content for span in heading.children).lower())
            names.append(name.replace(" ", "-"))
    return [f"{name}-{count}" if (count := names[:at].count(name)) else name for at, name in enumerate(names)]


def hexside_arguments(words):
    """None for any other program."""
    for spelling in map(str.split, HEXSIDE):
        if words[: len(spelling)] == spelling and "--test" not in words:
            return words[len(spelling) :]
    return None


def parse(command, arguments):
    """Raises if the command would refuse these words. Prose may leave out what is required."""
    with suppress(click.MissingParameter, click.exceptions.Exit):
        command.make_context(command.name, list(arguments))


def check_without_running(words):
    while "=" in words[0]:
        words = words[1:]
    if (arguments := hexside_arguments(words)) is not None:
        named = arguments and not arguments[0].startswith("-")
        parse(*((hexside.commands[arguments[0]], arguments[1:]) if named else (hexside, arguments)))
        return
    match words:
        case ["python", "-m", "game.start", "--test", *rest] | ["python", "-m", "pytest", *rest] | ["pytest", *rest]:
            assert all((ROOT / word.partition("::")[0]).exists() for word in rest if word.startswith("tests"))
        case ["python", "-m", module, *rest]:
            check_module(module, rest)
        case [".ci/soak", *rest]:
            check_module("tests.soak", rest)
        case [script] if script.startswith(".ci/"):
            assert os.access(ROOT / script, os.X_OK)
        case ["pip", "install", *rest]:
            for folder, _, extras in (word.removesuffix("]").partition("[") for word in rest if word[0] != "-"):
                project = tomllib.loads((ROOT / folder / "pyproject.toml").read_text("utf-8"))["project"]
                assert all(extra in project["optional-dependencies"] for extra in re.findall(r"\w+", extras))
        case _:
            pytest.fail(f"No test knows how to check `{shlex.join(words)}`.")


def check_module(name, arguments):
    spec = importlib.util.find_spec(name)
    if spec and spec.submodule_search_locations:
        return check_module(f"{name}.__main__", arguments)
    assert spec and '__name__ == "__main__"' in Path(spec.origin).read_text("utf-8"), f"{name} cannot be run"
    try:
        module = importlib.import_module(name)
    except ModuleNotFoundError as error:
        if error.name != "chess":  # The `bench` extra, which the tests do not need.
            raise
    else:
        if isinstance(command := getattr(module, "main", None), click.Command):
            parse(command, arguments)


class Reader:
    """Follows one page from top to bottom, in an empty folder."""

    def __init__(self, monkeypatch, tmp_path_factory):
        self._monkeypatch, self._tmp_path_factory = monkeypatch, tmp_path_factory
        monkeypatch.chdir(tmp_path_factory.mktemp("reader"))
        monkeypatch.setattr("game.ui.launch.run_window", lambda game, source: None)

    def sh(self, text):
        for line in text.replace("\\\n", " ").splitlines():
            if words := shlex.split(line, comments=True):
                check_without_running(words)
                if (arguments := hexside_arguments(words)) is not None:
                    smaller = ["--games", "1", "--jobs", "1"] if arguments[:1] == ["simulate"] else []
                    assert main([*arguments, *smaller]) == 0, line
                elif words[:2] == ["pip", "install"] and ROOT / words[-1] == EXAMPLE:
                    install_example(self._tmp_path_factory, self._monkeypatch)

    def python(self, text):
        exec(text, {})

    def yaml(self, text):
        Path("example.yaml").write_text(text, "utf-8")
        assert main(["check", "example.yaml"]) == 0, text
        for schema in re.findall(r"\$schema=(\S+)", text):
            validate(yaml.safe_load(text), json.loads(Path(schema).read_text("utf-8")))

    def json(self, text):
        for schema in json.loads(text).get("yaml.schemas", ()):
            assert Path(schema).is_file()


@every_page
def test_its_examples_run(page, monkeypatch, tmp_path_factory):
    reader = Reader(monkeypatch, tmp_path_factory)
    for language, file, text in blocks(page):
        if language not in ("", "text") and not file:
            assert hasattr(reader, language), f"No test knows how to run a block of {language}."
            getattr(reader, language)(text)
        elif not file:
            assert not COMMAND.match(text), "A block of commands must be marked `sh`."


@every_page
def test_the_commands_in_its_prose_exist(page):
    for span in spans(page):
        if span.type == "code_inline" and COMMAND.match(span.content):
            text = span.content
            # Optional parts are dropped, and a placeholder for a number is given one.
            while (shorter := re.sub(r" \[[^\[\]]*\](\.\.\.)?", "", text)) != text:
                text = shorter
            check_without_running(shlex.split(re.sub(r"\bN\b", "1", text)))


@every_page
def test_its_links_resolve(page):
    broken = []
    for span in spans(page):
        if (link := span.attrs.get("href") or span.attrs.get("src")) and not (parts := urlsplit(link)).scheme:
            target = page.parent / unquote(parts.path) if parts.path else page
            if not target.exists() or (parts.fragment and unquote(parts.fragment) not in anchors(target)):
                broken.append(link)
    assert broken == []


def test_the_example_game_is_listed_whole_and_as_it_is():
    def lines(text):
        return [line for line in text.splitlines() if line]

    listed = {}
    for page in PAGES:
        for _, file, text in blocks(page):
            if file:
                listed.setdefault(file, []).extend(lines(text))
    files = [path for path in EXAMPLE.rglob("*") if path.suffix in (".py", ".toml", ".yaml", ".tmx")]
    assert listed == {path: lines(path.read_text("utf-8")) for path in files}


def test_the_table_of_commands_has_every_command_and_option():
    table = (DOCS / "command-line.md").read_text("utf-8").partition("## Commands\n\n")[2].partition("\n\n")[0]
    told = {name: set(re.findall(r"--[a-z]+", row)) for name, row in re.findall(r"^\| `(\w+)(.*)", table, re.MULTILINE)}
    assert told == {
        name: {each.opts[0] for each in command.params if isinstance(each, click.Option)} - {"--json"}
        for name, command in hexside.commands.items()
    }
