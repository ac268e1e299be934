"""The standard bot. It lays the position out on a table of its own, and plans a phase at a time."""

from collections.abc import Callable, Iterable, Iterator
from random import Random

from game.engine import Action, Setup, Strategy, View
from game.rules.sitrep.bot import attacks, battles, regrouping, spending
from game.rules.sitrep.bot.survey import Survey
from game.rules.sitrep.facts import Facts
from game.rules.sitrep.movement import CombatMove, NoncombatMove
from game.rules.sitrep.placement import Placement
from game.rules.sitrep.purchase import Purchase
from game.rules.sitrep.table import SitrepTable

_PLANNERS: dict[type, Callable[[Survey], Iterable[Action]]] = {
    Purchase: spending.buy,
    CombatMove: attacks.plan,
    NoncombatMove: regrouping.plan,
    Placement: spending.place,
}


class StandardStrategy(Strategy):
    def __init__(self, setup: Setup, seat: str, random: Random) -> None:
        super().__init__(setup, seat, random)
        self._last: Facts | None = None
        self._plan: Iterator[Action] = iter(())

    def choose(self, view: View) -> Action | None:
        """Whatever in the plan has become illegal, as after a mine, is passed over."""
        facts: Facts = view.facts
        last, self._last = self._last, facts
        if planner := _PLANNERS.get(type(facts.decision)):
            if last is None or (last.turn, last.phase) != (facts.turn, facts.phase) or last == facts:
                self._plan = iter(list(planner(Survey(self._table(facts), self.seat))))
        else:
            self._plan = battles.wishes(self._table(facts), self.seat, facts.decision)
        return view.first_legal(self._plan)

    def _table(self, facts: Facts) -> SitrepTable:
        return SitrepTable.imagined(self.setup, facts.units.values(), facts.ledger, facts.turn, facts.phase)
