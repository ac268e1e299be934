"""A game at the table: who is looking at the screen, and what is kept on disk."""

from collections.abc import Sequence

from game.engine import PUBLIC, Action, Event, Game, Privacy, View
from game.files.autosave import Autosave


class Session:
    """The window reads `view` and nothing else of the game."""

    def __init__(self, game: Game, autosave: Autosave | None = None, viewer: str | None = None) -> None:
        """A `viewer` is shown the game whoever is deciding, with no curtain."""
        self._game = game
        self.autosave = autosave
        self.real_dice = False
        self._fixed_viewer = viewer
        self._looking: str | None = None
        """The person who has the screen to himself."""
        self.desk: str | None = None
        """A seat that has asked for its private view out of turn."""
        self.curtain: str | None = None
        """The seat that the curtain is waiting for."""
        self.past: int | None = None
        self._refresh()

    @property
    def length(self) -> int:
        return len(self._game.history)

    @property
    def actor(self) -> str | None:
        """The seat whose offers the screen shows."""
        return self.desk or self._fixed_viewer or self._game.seat

    def person(self, seat: str) -> str:
        return self._game.players.get(seat, "").strip().casefold() or f"\0{seat}"

    def name(self, seat: str) -> str:
        title, player = self._game.setup.ruleset.sides[seat].title, self._game.players.get(seat, "").strip()
        return f"{title} ({player})" if player else title

    def _refresh(self) -> None:
        game = self._game
        public = game.view(PUBLIC)
        self.desk = None if game.result else self.desk
        private = self.desk or (game.seat if public.privacy is Privacy.PRIVATE else None)
        alone = len({self.person(seat) for seat in game.setup.seats}) == 1
        self.curtain = None
        if self._fixed_viewer:
            viewer = self._fixed_viewer
        elif private is None:
            viewer, self._looking = PUBLIC, None
        elif alone or self._looking == self.person(private):
            viewer = private
        else:
            viewer, self._looking, self.curtain = PUBLIC, None, private
        self.view: View = public if viewer == PUBLIC and self.past is None else game.view(viewer, self.past)

    def lift_curtain(self) -> None:
        if self.curtain:
            self._looking = self.person(self.curtain)
            self._refresh()

    def visit_desk(self, seat: str | None) -> None:
        self.desk, self.past = seat, None
        self._refresh()

    def look_back(self, length: int | None) -> None:
        self.past = None if length is None or length >= self.length else max(0, length)
        self._refresh()

    def act(self, seat: str, action: Action, dice: Sequence[int] = (), joined: bool = False) -> None:
        """Call `publish` once the last of a run of actions is taken."""
        self._game.act(action, seat=seat, dice=dice, real_dice=self.real_dice, joined=joined)

    def peek(self) -> View:
        """In the middle of a run of actions, the game as the present viewer knows it."""
        return self._game.glance(self.view.viewer)

    def publish(self, since: int) -> list[Event]:
        """Shows and saves the game as it now is. Returns what the new viewer may know of the latest entries."""
        self._refresh()
        if self.autosave:
            self.autosave.sync()
        return self.view.events_since(since)

    @property
    def can_undo(self) -> bool:
        entries = self._game.history.entries
        return self.past is None and self._game.can_undo and entries[-1].seat == self.actor

    def undo(self) -> None:
        self._game.undo()
        self.publish(self.length)

    def public_view(self) -> View:
        return self._game.view(PUBLIC)

    def copy_of_game(self) -> Game:
        """For saving or reporting; never for showing."""
        return self._game.copy()
