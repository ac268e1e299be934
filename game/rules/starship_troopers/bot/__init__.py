"""The standard bot. It makes a plan for each phase, and takes the plan's wishes one by one where they are legal."""

from collections.abc import Callable
from random import Random

from game.engine import Action, Setup, Strategy, View
from game.rules.starship_troopers.bot import arrival, fighting, garrison, hive, hive_plan, sappers, troopers
from game.rules.starship_troopers.bot.survey import Plan, Survey
from game.rules.starship_troopers.words import ARACHNID, HUMANOID, TERRAN

_Planner = Callable[[Survey], Plan]

_MOVERS: dict[str, _Planner] = {TERRAN: troopers.move, HUMANOID: garrison.move, ARACHNID: hive.move}
_PLANNERS: dict[str, _Planner] = {
    "complex": hive_plan.draw,
    "place": garrison.deploy,
    "perimeter": arrival.choose_perimeter,
    "beacon": arrival.plan_flights,
    "launch": arrival.drop,
    "enter": arrival.enter,
    "transfer": sappers.work,
    "breach": hive.erupt,
    "move": lambda s: _MOVERS[s.seat](s),
    "jump": troopers.move,
    "aim": fighting.fire,
    "attack": fighting.close_combat,
}
"""Each decision is known by one of its verbs."""
_FORMS: dict[str, _Planner] = {"roll": fighting.assault, "copy": hive_plan.give_orders, "detonate": hive.detonate}
"""These may come up many times in a phase, so they are thought out afresh at each step."""


class StandardStrategy(Strategy):
    def __init__(self, setup: Setup, seat: str, random: Random) -> None:
        super().__init__(setup, seat, random)
        self._survey = Survey(setup, seat, random)
        self._phase = (-1, "")
        self._plans: dict[str, Plan] = {}

    def choose(self, view: View) -> Action | None:
        self._survey.look(view)
        if self._phase != (view.turn, view.phase):
            self._phase, self._plans = (view.turn, view.phase), {}
        return view.first_legal(self._plan([offer.verb.name for offer in view.offers()]))

    def _plan(self, verbs: list[str]) -> Plan:
        if verb := next((verb for verb in _PLANNERS if verb in verbs), None):
            if verb not in self._plans:
                self._plans[verb] = _PLANNERS[verb](self._survey)
            return self._plans[verb]
        return next((planner(self._survey) for verb, planner in _FORMS.items() if verb in verbs), iter(()))
