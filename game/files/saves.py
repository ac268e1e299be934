"""A game as a file that stands alone. Opening one runs no rule and reads no other file."""

import itertools
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from msgspec import Raw, Struct, json

from game.board import Board, MapData
from game.engine import PUBLIC, Decision, Entry, Event, Game, History, OptionValue, Reference, Setup, View
from game.files.catalog import rules_named
from game.files.disk import SaveFailed as SaveFailed
from game.files.disk import write_whole
from game.files.records import LARGEST_SAVE, Record, chain, header, read_records, unchain, understanding

MOST_PLACES = 100_000
MOST_PIECES = 100_000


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
    ruleset: Any
    reference: Any
    scenario: Any
    options: dict[str, OptionValue]
    map: MapData


class _Start(Struct, frozen=True):
    state: Raw
    events: tuple[Event, ...]


def write_save(game: Game, path: Path, thumbnail: bytes = b"") -> None:
    """Whole or not at all. Raises SaveFailed."""
    data = encode_save(game, thumbnail)
    if len(data) > LARGEST_SAVE:
        raise SaveFailed(path, f"the game has outgrown the limit of {LARGEST_SAVE // 2**20} MB")
    write_whole(path, data)


def read_save(path: Path) -> Game:
    """Raises BadFile."""
    return _game_from(read_records(path), path)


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
        played = _AsPlayed(setup.ruleset.rules, ruleset, reference, scenario, setup.options, setup.board.data)
        setup.memo[encode_setup] = json.encode(played)
    return bytes(setup.memo[encode_setup])


@lru_cache(maxsize=4)
def decode_setup(encoded: bytes) -> Setup:
    played = json.decode(encoded, type=_AsPlayed)
    rules, board = rules_named(played.rules), Board(played.map)
    if not 0 < len(board.neighbors) <= MOST_PLACES:
        raise ValueError(f"its map must have from 1 to {MOST_PLACES:,} places")
    if any(other not in board for near in board.neighbors.values() for other in near):
        raise ValueError("its map joins places that it does not have")
    ruleset = rules.ruleset_type.model_validate(played.ruleset)
    scenario = rules.scenario_type.model_validate(played.scenario)
    setup = Setup(rules, ruleset, Reference.model_validate(played.reference), scenario, board, played.options)
    if any(seat not in ruleset.sides for seat in setup.seats):
        raise ValueError("it seats a side that its ruleset does not have")
    if any(slot.step not in rules.phases for turn in (0, 1) for slot in setup.slots(turn)):
        raise ValueError("its sequence of play has a step that the rules do not have")
    setup.memo[encode_setup] = encoded
    return setup


def _game_from(records: list[Record], name: Path | str) -> Game:
    with understanding(name):
        if [kind for kind, _ in records[:5]] != [b"setup", b"start", b"history", b"thumbnail", b"end"]:
            raise ValueError("its lines are not those of a save")
        values = [value for _, value in records]
        setup = decode_setup(values[0])
        start = json.decode(values[1], type=_Start)
        entries = json.decode(values[2], type=list[Entry])
        status = json.decode(values[4], type=Status)
        for kind, value in records[5:]:
            if kind != b"thumbnail":
                change = json.decode(value, type=Change)
                entries[change.keep :], status = change.entries, change.status
        game = Game(setup, History(json.decode(start.state, type=setup.rules.state_type), start.events, entries))
        game.players, game.solo = status.players, status.solo
        game.bots = {seat: name for seat, name in status.bots.items() if seat in setup.seats}
        _check_position(game)
        return game


def _check_position(game: Game) -> None:
    """What the engine takes for granted of any state."""
    state, setup = game.state, game.setup
    if len(state.pieces) > MOST_PIECES:
        raise ValueError(f"it has more than {MOST_PIECES:,} pieces")
    for piece in state.pieces.values():
        if piece.seat not in setup.ruleset.sides or not (piece.at is None or piece.at in setup.board):
            raise ValueError(f"the piece '{piece.id}' has an unknown side or place")
    if state.turn < 0 or not -1 <= state.phase < len(setup.slots(state.turn)):
        raise ValueError("its turn has no such phase")
    events = itertools.chain(game.history.opening, *(entry.events for entry in game.history.entries))
    if any(not -1 <= event.phase < len(setup.slots(event.turn)) for event in events):
        raise ValueError("its log tells of a phase that the turn does not have")
    if not (state.result or (state.steps and isinstance(state.steps[-1], Decision) and game.seat in setup.seats)):
        raise ValueError("the game is not over, yet nobody is to decide")
