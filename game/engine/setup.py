"""The part of a game that never changes. Any number of games can share one."""

from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, Self, TypeVar

from game.board import BadInput, Board, suggestion
from game.engine.lookups import Lookup
from game.engine.rules import Rules
from game.engine.schema import TURN_LIMIT, OptionValue, Reference, Ruleset, Scenario
from game.engine.sequence import Slot, lay_out
from game.engine.state import AnyState, State
from game.engine.table import AnyTable

V = TypeVar("V")


class Setup:
    def __init__(
        self,
        rules: Rules[Any],
        ruleset: Ruleset,
        reference: Reference,
        scenario: Scenario,
        board: Board,
        options: Mapping[str, OptionValue] | None = None,
    ) -> None:
        """`options` are the players' choices; the scenario's and then the ruleset's defaults fill in the rest."""
        self.rules = rules
        self.ruleset = ruleset
        self.reference = reference
        self.scenario = scenario
        self.board = board
        self.options = _settle_options(ruleset, {**scenario.options, **(options or {})})
        self.seats = scenario.seats
        for name, option in ruleset.options.items():
            if option.type == "seats" and isinstance(chosen := self.options[name], tuple):
                self.seats = chosen
        limit = self.options.get(TURN_LIMIT)
        self.turn_limit = limit if isinstance(limit, int) and limit > 0 else scenario.turn_limit
        sequence = scenario.sequence or ruleset.sequence
        self._opening = lay_out(sequence.setup, self.seats, self.options)
        self._turn = lay_out(sequence.turn, self.seats, self.options)
        self.memo: dict[object, Any] = {}
        self.files: tuple[Path, Path] | None = None
        """The ruleset's file and the scenario's, where it was read from them and not from a save."""
        self.filed_scenario = scenario
        """The scenario before any editing."""

    def filed_as(self, original: "Setup") -> Self:
        self.files, self.filed_scenario = original.files, original.filed_scenario
        return self

    def fixed(self, compute: Callable[["Setup"], V]) -> V:
        """`compute(self)`, worked out once: for what the rules share with bots, which have no table."""
        if compute not in self.memo:
            self.memo[compute] = compute(self)
        value: V = self.memo[compute]
        return value

    def slots(self, turn: int) -> tuple[Slot, ...]:
        """The phases of a turn; turn 0 is the set-up."""
        return self._turn if turn else self._opening

    @cached_property
    def lookups(self) -> dict[str, Lookup]:
        return {lookup.id: lookup for lookup in self.rules.lookups(self.bare_table())}

    def table(self, state: AnyState) -> AnyTable:
        table: AnyTable = self.rules.table_type(self, state)
        return table

    def bare_table(self, seed: int = 0) -> AnyTable:
        """With nothing laid out yet."""
        return self.table(State(seed, {}, self.rules.data_type(), []))


def _settle_options(ruleset: Ruleset, chosen: Mapping[str, OptionValue]) -> dict[str, OptionValue]:
    values = {name: option.parse(option.default) for name, option in ruleset.options.items()}
    spelling = {name.casefold(): name for name in values}
    for given, value in chosen.items():
        if not (name := spelling.get(given.casefold())):
            raise BadInput(f"{ruleset.title} has no option '{given}'.{suggestion(given, values)}")
        try:
            values[name] = ruleset.options[name].parse(value)
        except ValueError as error:
            raise BadInput(f"Option '{name}': {error}") from None
    return values
