"""A game at the table: who is looking at the screen, and what is kept on disk."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from game.engine import PUBLIC, REFEREE, Action, BadDice, Event, Game, Privacy, Refused, RollNeeded, View
from game.files.autosave import Autosave
from game.ui.table.lines import Line, Lines

MOST_CHARTED = 30


class Attempt(NamedTuple):
    seat: str
    action: str
    dice: tuple[int, ...]


class Session:
    """The window reads `view` and nothing else of the game."""

    def __init__(
        self, game: Game, autosave: Autosave | None = None, viewer: str | None = None, lines: Lines | None = None
    ) -> None:
        """A `viewer` is shown the game whoever is deciding, with no curtain."""
        self._game = game
        self.autosave = autosave
        self.lines = lines or Lines()
        self.line = self.lines.of(game)
        self.failed: Attempt | None = None
        """The action at which the rules last crashed."""
        self.next_dice: list[int] = []
        self.looks_as = viewer
        self._looking: str | None = None
        """The person who has the screen to himself."""
        self._company = False
        """Somebody who gave his seat to a bot may still be at the screen."""
        self.desk: str | None = None
        """A seat that has asked for its private view out of turn."""
        self.curtain: str | None = None
        """The seat that the curtain is waiting for."""
        self.past: int | None = None
        self.stamp = object()
        """Replaced whenever the game changes."""
        self._refresh()

    def close(self) -> None:
        if self.autosave:
            self.autosave.close()
            self.line.autosave = self.autosave.path

    @property
    def length(self) -> int:
        return len(self._game.history)

    @property
    def solo(self) -> bool:
        return self._game.solo

    @property
    def editing(self) -> bool:
        return self._game.editing

    def other_lines(self) -> list[Line]:
        return [line for line in self.lines.all if line.game is not self._game]

    # Who is at the table

    @property
    def bots(self) -> dict[str, str]:
        return self._game.bots

    def seat_bot(self, seat: str, bot: str | None) -> None:
        self._company |= self.guarded
        self.desk = None
        self._game.bots = {each: name for each, name in {**self.bots, seat: bot}.items() if name}
        self.publish(self.length)

    @property
    def bot_to_move(self) -> str | None:
        return None if self.editing or self.past is not None else self.bots.get(self._game.seat or "")

    @property
    def people(self) -> set[str]:
        return {self.person(seat) for seat in self._game.setup.seats if seat not in self.bots}

    @property
    def actor(self) -> str | None:
        """The seat whose offers the screen shows."""
        seat = self._game.seat
        if self.looks_as in self._game.setup.seats:
            return self.looks_as
        return self.desk or (None if self.bot_to_move else seat)

    def person(self, seat: str) -> str:
        return self._game.players.get(seat, "").strip().casefold() or f"\0{seat}"

    def name(self, seat: str) -> str:
        title = self._game.setup.ruleset.sides[seat].title
        player = "bot" if seat in self.bots else self._game.players.get(seat, "").strip()
        return f"{title} ({player})" if player else title

    # Whose view is shown

    @property
    def guarded(self) -> bool:
        """Whether there is anybody to keep secrets from."""
        return len(self.people) > 1 and not self.solo

    @property
    def masked(self) -> bool:
        """Whether the pending answer must be typed unseen."""
        view = self.view
        asked = self.past is None and not self.curtain and not self.bot_to_move
        return asked and view.privacy is Privacy.MASKED and view.viewer == PUBLIC

    def _private_seat(self, privacy: Privacy) -> str | None:
        """The seat whose own view belongs on the screen, if any."""
        game = self._game
        if self.desk or not game.seat:
            return self.desk
        if game.seat not in self.bots and (privacy is Privacy.PRIVATE or not self.guarded):
            return game.seat
        humans = [seat for seat in game.setup.seats if seat not in self.bots]
        return humans[0] if len(self.people) == 1 else None

    def _refresh(self) -> None:
        game = self._game
        public = game.view(PUBLIC)
        self.desk, self.curtain = None if game.result else self.desk, None
        private = self._private_seat(public.privacy)
        if game.editing or self.looks_as:
            viewer = REFEREE if game.editing else self.looks_as
        elif private is None:
            viewer, self._looking = PUBLIC, None
        elif self._looking == self.person(private) or not (self.guarded or (self._company and public.has_secrets)):
            viewer = private
        else:
            viewer, self._looking, self.curtain = PUBLIC, None, private
        self._present = public if viewer == PUBLIC else game.view(viewer)
        self.view: View = self._present if self.past is None else game.view(viewer, self.past)

    def lift_curtain(self) -> None:
        if self.curtain:
            self._looking = self.person(self.curtain)
            self._refresh()

    def visit_desk(self, seat: str | None) -> None:
        self.desk, self.past = seat, None
        self._refresh()

    def look_as(self, viewer: str | None) -> None:
        self.looks_as = viewer
        self._refresh()

    # The history

    @property
    def stop(self) -> tuple[int, int]:
        """Which of the history's stops is shown, and which is the last."""
        stops = self._present.stops
        return len(stops) - 1 if self.past is None else bisect_right(stops, self.past) - 1, len(stops) - 1

    def look_back(self, stop: int | None) -> None:
        """The last stop, or None, is the present."""
        stops = self._present.stops
        self.past = None if stop is None or stop >= len(stops) - 1 else stops[max(0, stop)]
        self._refresh()

    def turn_by_turn(self) -> list[View]:
        """The game as each turn began, or some evenly spread turns of a long one, and last the game as it is."""
        starts: dict[int, int] = {}
        for length, entry in enumerate(self._game.history.entries):
            for event in entry.events:
                starts.setdefault(event.turn, length + 1)
        lengths = [length for turn, length in starts.items() if turn and length < self.length]
        spread = lengths[:: len(lengths) // MOST_CHARTED + 1]
        return [*(self._game.view(self._present.viewer, length) for length in spread), self._present]

    # Acting

    def act(
        self,
        seat: str,
        action: Action | str,
        dice: Sequence[int] = (),
        joined: bool = False,
        real_dice: bool = False,
        by_bot: bool = False,
    ) -> None:
        """Call `publish` once the last of a run of actions is taken."""
        given, deciding = [*self.next_dice, *dice], self._game.seat
        try:
            self.next_dice = self._game.act(
                action, seat=seat, dice=given, real_dice=real_dice, joined=joined, keep_unused=True
            )
        except BadDice:
            self.next_dice = []
            if not by_bot:
                raise
            self.act(seat, action)
        except (Refused, RollNeeded):
            raise
        except Exception:
            self.failed = Attempt(seat, str(action), tuple(given))
            raise
        # He who has finished his own decision at the desk expects to pass the screen on.
        if self.desk == deciding != self._game.seat:
            self.desk = None
        self.stamp = object()

    def peek(self) -> View:
        """In the middle of a run of actions, the game as the present viewer knows it."""
        return self._game.glance(self.view.viewer)

    def publish(self, since: int) -> list[Event]:
        """Shows and saves the game as it now is. Returns what the new viewer may know of the latest entries."""
        self.stamp = object()
        self._refresh()
        if self.autosave:
            self.autosave.sync()
        return self.view.events_since(since)

    def wait_for_the_disk(self) -> None:
        """Bots act faster than a disk writes, and a kill must not take back what has been shown."""
        if self.autosave:
            self.autosave.wait()

    @property
    def can_undo(self) -> bool:
        entries = self._game.history.entries
        return self.past is None and self._game.can_undo and entries[-1].seat == self.actor

    def undo(self) -> None:
        self._game.undo()
        self.publish(self.length)

    def public_view(self) -> View:
        return self._game.view(PUBLIC)

    def copy_of_game(self, after: int | None = None) -> Game:
        """For saving, branching and bots; never for showing."""
        return self._game.copy(after)
