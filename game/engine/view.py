"""A game as one viewer may know it. The window, the log and the bots get nothing else."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from game.engine.actions import Action, Refusal
from game.engine.display import Counter, Overlay, Panel, Preview, Prompt, Track
from game.engine.events import REFEREE, Event
from game.engine.history import History, Past
from game.engine.moment import Moment
from game.engine.offers import Offer, natural_order
from game.engine.state import State
from game.engine.steps import Privacy
from game.engine.table import AnyTable

_NO_PAST = Past(History(State(0, {}, None, []), ()))


@dataclass(frozen=True, slots=True)
class PhaseTab:
    title: str
    seat: str
    current: bool


class View:
    """Worked out piece by piece, as it is asked for. A view of the past offers nothing."""

    def __init__(
        self,
        table: AnyTable,
        viewer: str,
        moment: Moment | None,
        past: Past | None = None,
        game_over: bool = False,
    ) -> None:
        state = table.state
        self._table, self._moment, self._past = table, moment, _NO_PAST if past is None else past
        self._rules = table.setup.rules
        self._knowledge = REFEREE if game_over else viewer
        self.setup = table.setup
        self.viewer = viewer
        self.turn = state.turn
        self.result = state.result
        self.seat: str | None = None if state.result else state.steps[-1].seat
        """Who must decide."""

    @property
    def phase(self) -> str:
        return self.phase_title(self.turn, self._table.state.phase)

    def phase_title(self, turn: int, phase: int) -> str:
        return self.setup.slots(turn)[phase].title if phase >= 0 else "Set-up"

    @cached_property
    def phases(self) -> tuple[PhaseTab, ...]:
        """This turn's outline. Other seats' player-turns are one tab each."""
        slots, now = self.setup.slots(self.turn), self._table.state.phase
        tabs: list[PhaseTab] = []
        for index, slot in enumerate(slots):
            folded = slot.player_turn not in ("", slots[now].player_turn)
            title = self._table.side(slot.player_turn).title if folded else slot.heading
            tab = PhaseTab(title, slot.seat, index == now)
            if not tabs or tabs[-1].title != title:
                tabs.append(tab)
            elif tab.current:
                tabs[-1] = tab
        return tuple(tabs)

    @cached_property
    def has_secrets(self) -> bool:
        return not self.result and self._rules.has_secrets(self._table)

    @cached_property
    def privacy(self) -> Privacy:
        """Of the pending decision."""
        privacy: Privacy = Privacy.OPEN if self.result else self._table.state.steps[-1].privacy
        return Privacy.OPEN if privacy is Privacy.PRIVATE and not self.has_secrets else privacy

    @cached_property
    def prompt(self) -> Prompt:
        if self.result:
            return Prompt(self.result.text, self.result.rule)
        if self._moment and self._moment.decision and self._sees_decision:
            return self._moment.decision.prompt(self._table)
        return Prompt(f"Waiting for {self._table.side(self.seat or '').in_a_sentence}.", self._table.phase.rule)

    @property
    def _sees_decision(self) -> bool:
        return self.viewer in (self.seat, REFEREE) or self.privacy is not Privacy.PRIVATE

    def offers(self, seat: str | None = None) -> list[Offer]:
        """The viewer's own; or another seat's, as far as they are no secret. Some may be closed."""
        if not self._moment:
            return []
        if not seat or seat == self.viewer or self.viewer == REFEREE or not self.has_secrets:
            return self._moment.offers(seat or self.viewer)
        return [
            offer
            for offer in self._moment.offers(seat)
            if (offer.verb.public if offer.standing else self._sees_decision)
        ]

    def actions(self) -> Iterator[Action]:
        """All that the viewer may do now."""
        return (action for offer in self.offers() for action in offer.actions())

    def why_not(self, action: Action) -> Refusal | None:
        if not self._moment:
            return Refusal("This is the past.")
        return self._moment.why_not(self.viewer, action)

    def first_legal(self, wishes: Iterable[Action]) -> Action | None:
        """An iterator is left just after the one returned."""
        return next((action for action in wishes if not self.why_not(action)), None)

    @cached_property
    def counters(self) -> tuple[Counter, ...]:
        counters = []
        for piece in self._table.pieces.values():
            if look := self._rules.look(self._table, piece, self._knowledge):
                if look.hidden and not piece.alias:
                    raise ValueError(f"{piece.id} is hidden but has no alias.")
                name, kind = (piece.alias, None) if look.hidden else (piece.id, piece.type)
                counters.append(Counter(name, kind, piece.seat, piece.at, look))
        return tuple(sorted(counters, key=lambda counter: natural_order(counter.id)))

    @cached_property
    def tracks(self) -> tuple[Track, ...]:
        return tuple(self._rules.tracks(self._table, self._knowledge))

    @cached_property
    def panels(self) -> tuple[Panel, ...]:
        return tuple(self._rules.panels(self._table, self._knowledge))

    @cached_property
    def overlays(self) -> tuple[Overlay, ...]:
        return tuple(self._rules.overlays(self._table, self._knowledge))

    @cached_property
    def layers(self) -> tuple[str, ...]:
        return tuple(self._rules.layers(self._table, self._knowledge))

    @cached_property
    def facts(self) -> Any:
        return self._rules.facts(self._table, self._knowledge)

    def describe(self, place: str) -> tuple[str, ...]:
        return tuple(self._rules.describe(self._table, place, self._knowledge))

    def measure(self, origin: str, destination: str) -> Preview:
        return self._rules.measure(self._table, origin, destination, self._knowledge)

    @cached_property
    def log(self) -> tuple[Event, ...]:
        return tuple(reversed(list(self.newest_events())))

    def newest_events(self) -> Iterator[Event]:
        """The log from its end backward, so that reading the last lines costs the same in a long game."""
        for entry in self._past.newest_first():
            yield from self._known(entry.events[::-1])
        yield from self._known(self._past.opening[::-1])

    @cached_property
    def stops(self) -> Sequence[int]:
        """The lengths of history that the viewer can tell apart. The number of secret actions is a secret too."""
        if self.viewer == REFEREE or not self.has_secrets:
            return range(len(self._past) + 1)
        return self._past.stops(self.viewer, self._knowledge)

    def events_since(self, length: int) -> list[Event]:
        """What followed the history's first `length` entries."""
        return [event for entry in self._past.since(length) for event in self._known(entry.events)]

    @cached_property
    def recap(self) -> tuple[Event, ...]:
        """What has happened since the viewer last chose anything, including what his last action set off."""
        for back, entry in enumerate(self._past.newest_first(), 1):
            if entry.seat == self.viewer:
                return tuple(self.events_since(len(self._past) - back))
        return self.log

    def _known(self, events: Sequence[Event]) -> Iterator[Event]:
        return (event for event in events if event.shown_to(self._knowledge))
