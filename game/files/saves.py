"""A game as a file that stands alone. Opening a sound one replays nothing, and none reads any other file."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from msgspec import Raw, Struct, json, structs

from game.board.model import Cell, MapData, sharing_parts
from game.engine import PUBLIC, Entry, Event, Game, History, OptionValue, Reference, Setup, View
from game.files import soundness
from game.files.disk import SaveFailed as SaveFailed
from game.files.disk import write_whole
from game.files.records import LARGEST_SAVE, Record, chain, header, read_records, unchain, understanding
from game.files.suppliers import rules_named

MOST_SETUP_VALUES = 3_000_000
MOST_STATE_VALUES = 500_000

_COUNT_EVERY = 2**19
"""Bytes of patches."""


class Status(Struct, frozen=True):
    """What the load list shows, and who sits where."""

    game: str
    title: str
    scenario: str
    turn: int
    phase: str
    finished: bool
    actions: int
    players: dict[str, str]
    bots: dict[str, str] = {}
    solo: bool = False


class Change(Struct, frozen=True):
    """Appended to an autosave: keep so many entries of the history, then add these."""

    keep: int
    entries: list[Entry]
    status: Status


class _AsPlayed(Struct, frozen=True):
    rules: str
    ruleset: dict[str, Any]
    reference: Any
    scenario: Any
    options: dict[str, OptionValue]
    map: Raw


class _StoredMap(MapData, frozen=True):
    cells: tuple[Raw, ...]  # type: ignore[assignment]
    """Decoded one by one, so that they are never all held with their own corners."""


class _Start(Struct, frozen=True):
    state: Raw
    events: tuple[Event, ...]


def write_save(game: Game, path: Path, thumbnail: bytes = b"") -> None:
    """Whole or not at all. Raises SaveFailed."""
    data = encode_save(game, thumbnail)
    check_size(path, len(data))
    write_whole(path, data)


def check_size(path: Path, size: int) -> None:
    """A file too large to open must not take the place of one that opens."""
    if size > LARGEST_SAVE:
        raise SaveFailed(path, f"the game has outgrown the limit of {LARGEST_SAVE // 2**20} MB")


def read_save(path: Path) -> Game:
    """Raises BadFile."""
    game = _game_from(read_records(path), path)
    with understanding(path):
        soundness.check_showable(game)
    return game


def encode_save(game: Game, thumbnail: bytes = b"") -> bytes:
    history = recorded_history(game)
    return whole_file(game.setup, history, history.entries, status_of(game), thumbnail)[0]


def decode_save(data: bytes, name: str = "save") -> Game:
    return _game_from(unchain(data, name), name)


def recorded_history(game: Game) -> History:
    """A history that leads to the present state, even where the game has kept none."""
    return game.history if game.recording else History(game.state.copy(), ())


def status_of(game: Game) -> Status:
    ruleset, view = game.setup.ruleset, View(game.table, PUBLIC, None)
    # Half a surrogate pair, which a file name or a terminal can supply, has no UTF-8.
    players = {seat: name.encode(errors="replace").decode() for seat, name in game.players.items()}
    over = view.result is not None
    progress = (game.setup.scenario.title, view.turn, view.phase, over, len(game.history))
    return Status(ruleset.id, ruleset.title, *progress, players, game.bots.copy(), game.solo)


def whole_file(
    setup: Setup, begun: History, entries: Sequence[Entry], status: Status, thumbnail: bytes, growing: bool = False
) -> tuple[bytes, int]:
    """The bytes and their checksum. Of `begun` only the start is read, so the game may play on meanwhile."""
    return chain(
        [
            header(growing),
            (b"setup", encode_setup(setup)),
            (b"start", json.encode(_Start(Raw(json.encode(begun.start)), begun.opening))),
            (b"history", json.encode(entries)),
            (b"thumbnail", json.encode(thumbnail)),
            (b"end", json.encode(status)),
        ]
    )


def encode_setup(setup: Setup) -> bytes:
    if encode_setup not in setup.memo:
        ruleset, reference, scenario = (
            model.model_dump(mode="json", by_alias=True, round_trip=True)
            for model in (setup.ruleset, setup.reference, setup.scenario)
        )
        played = _AsPlayed(setup.ruleset.rules, ruleset, reference, scenario, setup.options, Raw())
        setup.memo[encode_setup] = json.encode(structs.asdict(played) | {"map": setup.board.data})
    return bytes(setup.memo[encode_setup])


@lru_cache(maxsize=4)
def decode_setup(encoded: bytes) -> Setup:
    """Held to all that its files were, by the names that it carries."""
    played = json.decode(_within_limit(encoded, MOST_SETUP_VALUES), type=_AsPlayed)
    rules, board = rules_named(played.rules), soundness.checked_board(_decode_map(played.map))
    reference = Reference.model_validate(played.reference)
    names = {
        "options": (),
        **{key: section for key, section in played.ruleset.items() if section and isinstance(section, dict)},
        "rules": dict.fromkeys(rule.id for rule in reference.rules),
        "steps": rules.phases,
    }
    ruleset = rules.ruleset_type.model_validate(played.ruleset, context=names)
    scenario = rules.scenario_type.model_validate(played.scenario, context={**names, "places": board.neighbors})
    setup = Setup(rules, ruleset, reference, scenario, board, played.options)
    soundness.check_setup(setup)
    setup.memo[encode_setup] = encoded
    return setup


def _decode_map(encoded: Raw) -> MapData:
    stored = json.decode(encoded, type=_StoredMap)
    cells = sharing_parts(map(json.Decoder(Cell).decode, stored.cells))
    return MapData(**{**structs.asdict(stored), "cells": tuple(cells)})


def _within_limit(value: bytes, most: int) -> bytes:
    """Commas are counted, since decoding a small value takes twenty times its length in memory."""
    if value.count(b",") > most:
        raise ValueError(f"one part of it is past the limit of {most:,} values")
    return value


def _game_from(records: list[Record], name: Path | str) -> Game:
    with understanding(name):
        if [kind for kind, _ in records[:5]] != [b"setup", b"start", b"history", b"thumbnail", b"end"]:
            raise ValueError("its lines are not those of a save")
        values = [value for _, value in records]
        setup = decode_setup(values[0])
        start = json.decode(_within_limit(values[1], MOST_STATE_VALUES), type=_Start)
        entries = json.decode(values[2], type=list[Entry])
        status = json.decode(values[4], type=Status)
        for kind, value in records[5:]:
            if kind != b"thumbnail":
                change = json.decode(value, type=Change)
                entries[change.keep :], status = change.entries, change.status
        first = json.decode(start.state, type=setup.rules.state_type)
        soundness.check_count(first)
        history = History(first, start.events, entries)
        _count_pieces_on_the_way(setup, history)
        game = Game(setup, history)
        game.players, game.solo = status.players, status.solo
        game.bots = {seat: name for seat, name in status.bots.items() if seat in setup.seats}
        soundness.check_position(game)
        return game


def _count_pieces_on_the_way(setup: Setup, history: History) -> None:
    """So that a history which only heaps up pieces is refused before it has filled the memory."""
    uncounted = 0
    for length, entry in enumerate(history.entries, 1):
        uncounted += len(entry.patch)
        if uncounted > _COUNT_EVERY:
            uncounted = 0
            _within_limit(bytes(entry.patch), MOST_STATE_VALUES)
            soundness.check_count(history.state_after(length, setup.rules.state_type))
