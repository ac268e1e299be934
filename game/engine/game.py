"""One game in progress: the only path by which a state changes."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Self

from msgspec import Raw, json

from game.engine import flow, patches, position
from game.engine.actions import Action, Refusal, Refused
from game.engine.dice import BadDice
from game.engine.editing.step import Editing
from game.engine.events import PUBLIC, REFEREE, Event
from game.engine.history import Entry, History, Past
from game.engine.moment import Moment
from game.engine.setup import Setup
from game.engine.state import AnyState, Result
from game.engine.view import View


class Game:
    def __init__(self, setup: Setup, history: History, state: AnyState | None = None) -> None:
        """Takes up a game at the end of its history; `state` saves working that out."""
        self.setup = setup
        self.history = history
        self.players: dict[str, str] = {}
        """Who sits in each seat. One name in several seats is one person, who needs no curtain between them."""
        self.bots: dict[str, str] = {}
        """The name of the bot in each seat that has one."""
        self.solo = False
        """One person plays what-if: no curtain, any view, dice as he likes."""
        self.recording = True
        """Batch play turns this off: the history then stays as it is, and no longer leads to the state."""
        self._stand_at(state or history.state_after(len(history), setup.rules.state_type))

    @classmethod
    def start(cls, setup: Setup, seed: int, dice: Iterable[int] = ()) -> Self:
        table = setup.bare_table(seed)
        table.given_dice = list(dice)
        position.lay_out(table)
        flow.settle(table)
        if table.given_dice:
            raise _unused(table.given_dice)
        return cls(setup, History(table.state.copy(), table.events), table.state)

    def _stand_at(self, state: AnyState) -> None:
        self.table = self.setup.table(state)
        self._moment: Moment | None = None

    @property
    def moment(self) -> Moment:
        if self._moment is None:
            self._moment = Moment(self.table)
        return self._moment

    @property
    def state(self) -> AnyState:
        return self.table.state

    @property
    def result(self) -> Result | None:
        return self.table.state.result

    @property
    def seat(self) -> str | None:
        """Who must decide; None once the game is over."""
        state = self.table.state
        return None if state.result else state.steps[-1].seat

    @property
    def editing(self) -> bool:
        return bool(self.state.steps) and isinstance(self.state.steps[-1], Editing)

    def view(self, viewer: str | None = None, after: int | None = None) -> View:
        """As a seat, PUBLIC or REFEREE sees the game now, or saw it after so many entries of its history."""
        viewer = viewer or self.seat or PUBLIC
        over = self.result is not None
        if after is None or after >= len(self.history):
            table = self.setup.table(self.state.copy())
            return View(table, viewer, Moment(table), Past(self.history), over)
        table = self.setup.table(self.history.state_after(after, self.setup.rules.state_type))
        return View(table, viewer, None, Past(self.history, after), over)

    def glance(self, seat: str) -> View:
        """A cheaper view for bots, good only until the next action."""
        return View(self.table, seat, self._moment or self.moment, Past(self.history))

    def act(
        self,
        *actions: Action | str,
        seat: str | None = None,
        dice: Sequence[int] = (),
        real_dice: bool = False,
        joined: bool = False,
        keep_unused: bool = False,
    ) -> list[int]:
        """Take the actions in order, all or none, each for `seat` or else for whoever must then decide.

        Given `dice` are used first; unused ones are refused, or with `keep_unused` returned.
        With `real_dice`, a roll beyond them raises RollNeeded.
        `joined` makes one undo take them back together with the action before.
        Whatever is raised, Refused and a fault in the rules included, the game is as it was.
        """
        table = self.table
        before, length = table.state.copy(), len(self.history.entries)
        table.given_dice, table.real_dice = list(dice), real_dice
        try:
            for index, action in enumerate(actions):
                self._take(action, seat, table.state.copy() if index else before, joined)
            if table.given_dice and not keep_unused:
                raise _unused(table.given_dice)
        except BaseException:
            self.history.truncate(length)
            self._stand_at(before)
            raise
        return table.given_dice

    def _take(self, action: Action | str, seat: str | None, before: AnyState, joined: bool) -> None:
        table, moment = self.table, self._moment or self.moment
        seat = seat or moment.seat or PUBLIC
        if isinstance(action, str):
            action = moment.read(seat, action)
        verb, subject, target = action
        offer = moment.offer(seat, verb)
        if refusal := offer.why_not(subject, target) if offer else moment.why_not(seat, action):
            raise Refused(refusal)
        assert offer
        table.events, table.committed = [], False
        acted_at = flow.decision_key(table.state)
        offer.verb.do(subject, target)
        self._moment = flow.settle(table, acted_at)
        if self.recording:
            patch = Raw(json.encode(patches.difference(before, table.state)))
            final = table.committed or not seat == moment.seat == self._moment.seat
            self.history.entries.append(Entry(seat, str(action), patch, tuple(table.events), final, joined))

    @property
    def last_events(self) -> Sequence[Event]:
        """Everything that the last action set off, secrets included."""
        return self.table.events

    @property
    def can_undo(self) -> bool:
        return self.recording and bool(self.history.entries) and not self.history.entries[-1].final

    def undo(self) -> None:
        if not self.can_undo:
            raise Refused(Refusal("Undo stops at a roll, a reveal or a change of seat."))
        entries = self.history.entries
        length = len(entries) - 1
        while length and entries[length].joined and not entries[length - 1].final:
            length -= 1
        self._stand_at(self.history.state_after(length, self.setup.rules.state_type))
        self.history.truncate(length)

    def copy(self, after: int | None = None) -> Self:
        """With `after`, a branch that leaves the history after so many entries."""
        history = self.history.copy()
        if after is not None:
            history.truncate(after)
        twin = type(self)(self.setup, history, self.state.copy() if after is None else None)
        twin.recording = self.recording
        return twin.seated_as(self)

    def seated_as(self, other: "Game", solo: bool = False) -> Self:
        """Gives it the other's players and bots. It is solo if the other is, or with `solo`."""
        self.players, self.bots, self.solo = other.players.copy(), other.bots.copy(), solo or other.solo
        return self

    def faults(self) -> Iterator[str]:
        """Every invariant that is broken now: the engine's, then the game's own, and failing those a dead end."""
        sound = True
        for fault in self._broken_invariants():
            sound = False
            yield fault
        # Verbs take a sound position for granted. The last, which usually closes the decision, is the cheapest to ask.
        if sound and self.seat and not any(offer.open for offer in reversed(self.moment.decision_offers)):
            yield "A dead end: nothing is offered."

    def _broken_invariants(self) -> Iterator[str]:
        sides, places, seat = self.setup.ruleset.sides, self.setup.board.neighbors, self.seat
        for name, piece in self.state.pieces.items():
            if name != piece.id or piece.seat not in sides:
                yield f"The piece {name} has the wrong id or an unknown side."
            if piece.at not in places and piece.at is not None:
                yield f"{name} is at '{piece.at}', which is not on the map."
        if seat in (PUBLIC, REFEREE) or (seat and seat not in self.setup.seats):
            yield f"'{seat}' must decide but has no seat."
        yield from self.setup.rules.faults(self.table)


def _unused(dice: Sequence[int]) -> BadDice:
    return BadDice(f"No roll called for the dice {', '.join(map(str, dice))}.")
