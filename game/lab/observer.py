"""What a report needs to know of one game, gathered while it is played."""

from collections import Counter
from dataclasses import dataclass, field

from game.engine import REFEREE, Game, Piece

LAST_TURN_CHARTED = 200

TrackKey = tuple[str, str]
"""A track's name, and its seat if it has one."""


@dataclass(slots=True)
class Observations:
    tracks: dict[TrackKey, dict[int, float]] = field(default_factory=dict)
    """Each track's first value in each turn; the game's end counts as the start of one turn more."""
    losses: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By side and unit type."""
    fighting: Counter[str] = field(default_factory=Counter)
    """Rolls and losses, by place."""


class Observer:
    def __init__(self, game: Game) -> None:
        self.seen = Observations()
        self._game = game
        self._last_looked = (0, "")
        self._pieces: dict[str, Piece] = {}
        self._look_at_position()

    def after_action(self) -> None:
        events = self._game.last_events
        # A thing that seats know differently is logged once for each of them.
        lost = {event.piece: event for event in events if event.kind == "destroyed" and event.piece}
        for name in lost:
            if piece := self._pieces.get(name) or self._game.state.pieces.get(name):
                self.seen.losses[piece.seat, piece.type] += 1
        if any(event.kind == "destroyed" and not event.piece for event in events):
            self._count_unnamed_losses({name for name in self._pieces if name not in lost})
        others = [each for each in events if each.kind == "rolled" or (each.kind == "destroyed" and not each.piece)]
        if self._game.state.turn:
            self.seen.fighting.update(event.path[-1] for event in (*lost.values(), *others) if event.path)
        self._look_at_position()

    def _count_unnamed_losses(self, candidates: set[str]) -> None:
        """Where the log names no piece, those that have left play were the ones lost."""
        now = self._game.state.pieces
        for name in sorted(candidates):
            piece = self._pieces[name]
            if piece.at is not None and (name not in now or now[name].at is None):
                self.seen.losses[piece.seat, piece.type] += 1

    def _look_at_position(self) -> None:
        state = self._game.state
        self._pieces = state.pieces.copy()
        turn = state.turn + bool(state.result)
        # Some tracks are shown only in their own side's part of the turn.
        now = (turn, self._game.table.phase.seat)
        if now != self._last_looked and 0 < turn <= LAST_TURN_CHARTED:
            self._last_looked = now
            for track in self._game.glance(REFEREE).tracks:
                if isinstance(track.value, int | float):
                    self.seen.tracks.setdefault((track.name, track.seat), {}).setdefault(turn, track.value)
