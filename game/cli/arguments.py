"""The options that several commands share, and how their text is read."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import click

F = TypeVar("F", bound=Callable[..., Any])

SMALLEST_PICTURE = (640, 360)
LARGEST_PICTURE = (7680, 4320)

FILE = click.Path(path_type=Path, readable=False)
SEED = click.IntRange(-(2**63), 2**63 - 1)

json_flag = click.option("--json", "as_json", is_flag=True, help="Print JSON and nothing else.")
viewer_option = click.option(
    "--as", "viewer", metavar="SEAT", help="A seat, 'public' or 'referee'. Default: the seat that must decide."
)


def game_options(command: F) -> F:
    """Adds `scenario` and `options`."""
    option = click.option(
        "--option",
        "options",
        metavar="ID[=VALUE]",
        multiple=True,
        callback=_read_options,
        help="Set an option; alone, an id turns it on. May be repeated.",
    )
    scenario = click.option("--scenario", metavar="S", help="An id or the path of a scenario file. Default: the first.")
    return scenario(option(command))


def _read_options(_context: object, _parameter: object, given: tuple[str, ...]) -> dict[str, str]:
    settings = (text.partition("=") for text in given)
    return {name.strip(): value if equals else "true" for name, equals, value in settings}


class Varied(NamedTuple):
    key: str
    values: tuple[str, ...]


def read_vary(_context: object, _parameter: object, given: tuple[str, ...]) -> Varied | None:
    if not given:
        return None
    key, _, text = given[0].partition("=")
    values = tuple(dict.fromkeys(value.strip() for value in text.split(",")))
    if len(given) > 1 or not (key.strip() and all(values) and given[0].isprintable()):
        raise click.BadParameter("give one key and its values, such as turn_limit=8,10,12.")
    return Varied(key.strip(), values)


def read_bots(_context: object, _parameter: object, text: str | None) -> tuple[str, ...]:
    return () if text is None else tuple(bot.strip() for bot in text.split(","))


def command_for(name: str, scenario: str | None, options: dict[str, str], **others: object) -> list[str]:
    """The words that would run a batch again."""
    pairs = [("scenario", scenario), *(("option", f"{key}={value}") for key, value in options.items()), *others.items()]
    words = (word for key, value in pairs if value is not None for word in (f"--{key}", str(value)))
    return ["hexside", "simulate", name, *words]


def read_dice(_context: object, _parameter: object, text: str | None) -> tuple[int, ...]:
    if text is None:
        return ()
    faces = [face.strip() for face in text.split(",")]
    if not all(re.fullmatch(r"[0-9]{1,6}", face) for face in faces):
        raise click.BadParameter("give whole numbers with commas between them, such as 3,5.")
    return tuple(map(int, faces))


def read_size(_context: object, _parameter: object, text: str) -> tuple[int, int]:
    (narrowest, lowest), (widest, highest) = SMALLEST_PICTURE, LARGEST_PICTURE
    found = re.fullmatch(r"([0-9]{1,6})[xX×]([0-9]{1,6})", text.strip())
    if not (found and narrowest <= int(found[1]) <= widest and lowest <= int(found[2]) <= highest):
        raise click.BadParameter(f"give a width and a height, from {narrowest}x{lowest} to {widest}x{highest}.")
    return int(found[1]), int(found[2])
