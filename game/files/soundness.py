"""What the engine and the window take for granted of a game. Right checksums do not vouch for it.

Each check raises ValueError with the cause.
"""

import itertools
import re

from game.board import Board, MapData
from game.engine import PUBLIC, REFEREE, Decision, Game, Setup
from game.engine.state import AnyState
from game.files.rehearsal import plain_failure, show

MOST_PLACES = 100_000
MOST_PIECES = 10_000
LARGEST_MEASURE = 10**9

_COLOR = re.compile("#[0-9a-fA-F]{6}")


def checked_board(data: MapData) -> Board:
    places = len(data.cells) + len(data.regions) + len(data.boxes)
    if places > MOST_PLACES:
        raise ValueError(f"its map has more places than the limit of {MOST_PLACES:,}")
    board = Board(data)
    if len(board.neighbors) < places:
        raise ValueError("two places on its map have one id")
    cells = {
        *(name for cell in data.cells for name in (*cell.neighbors, *cell.far_neighbors)),
        *(name for side in data.hexsides for name in side.cells),
        *(name for region in data.regions for name in region.cells),
    }
    regions = {cell.region for cell in data.cells if cell.region}.union(*(each.neighbors for each in data.regions))
    if not (cells <= board.cells.keys() and regions <= board.regions.keys()):
        raise ValueError("its map joins places that it does not have")
    colors = {data.background, *(cell.color for cell in data.cells if cell.color), *(art.color for art in data.art)}
    drawable = (
        all(map(_COLOR.fullmatch, colors))
        and all(1 <= measure <= LARGEST_MEASURE for measure in (*data.size, *data.hex_size))
        and all(len(cell.outline) > 2 for cell in data.cells)
        and all(art.points and 0 <= art.size <= 1000 for art in data.art)
        and all(region.cells and all(region.border) for region in data.regions)
    )
    if not (data.cells and drawable):
        raise ValueError("its map has a colour, size or shape that cannot be drawn")
    return board


def check_setup(setup: Setup) -> None:
    if any(seat not in setup.ruleset.sides for seat in setup.seats):
        raise ValueError("it seats a side that its ruleset does not have")


def check_count(state: AnyState) -> None:
    if len(state.pieces) > MOST_PIECES:
        raise ValueError(f"it has more pieces than the limit of {MOST_PIECES:,}")


def check_position(game: Game) -> None:
    """Of the first state too, since later changes could cover up what is wrong with it."""
    setup, history = game.setup, game.history
    for state in (history.start, game.state):
        _check_state(setup, state)
        if state.turn and state.phase < 0 and not (state.result or game.editing):
            raise ValueError("it waits for a decision between two turns")
    events = itertools.chain(history.opening, *(entry.events for entry in history.entries))
    if any(not -1 <= event.phase < len(setup.slots(event.turn)) for event in events):
        raise ValueError("its log tells of a phase that the turn does not have")


def _check_state(setup: Setup, state: AnyState) -> None:
    sides = setup.ruleset.sides
    check_count(state)
    for name, piece in state.pieces.items():
        if name != piece.id or piece.seat not in sides or not (piece.at is None or piece.at in setup.board):
            raise ValueError(f"the piece '{name}' has the wrong id, or an unknown side or place")
    if state.turn < 0 or not -1 <= state.phase < len(setup.slots(state.turn)):
        raise ValueError("its turn has no such phase")
    pending = state.steps[-1] if state.steps else None
    if not (state.result or (isinstance(pending, Decision) and pending.seat in setup.seats)):
        raise ValueError("the game is not over, yet nobody is to decide")
    if state.result and not sides.keys() >= set(state.result.winners):
        raise ValueError("it was won by a side that its ruleset does not have")


def check_showable(game: Game) -> None:
    """A position that the rules led to but cannot show is their own fault: it opens, so that they can be mended."""
    try:
        for step in game.state.steps:
            if isinstance(step, Decision) and step.seat not in game.setup.seats:
                raise KeyError(step.seat)
        for viewer in (game.seat or PUBLIC, REFEREE):
            show(game.glance(viewer))
    except Exception as error:
        if not (game.editing or _was_played(game)):
            raise ValueError(
                f"the rules neither lead to its position nor can show it: {plain_failure(error)}"
            ) from error


def _was_played(game: Game) -> bool:
    try:
        again = Game.start(game.setup, game.history.start.seed)
        for entry in game.history.entries:
            given = [face for event in entry.events if event.given for face in event.dice]
            again.act(entry.action, seat=entry.seat, dice=given, keep_unused=True)
    except Exception:
        return False
    return again.state == game.state
