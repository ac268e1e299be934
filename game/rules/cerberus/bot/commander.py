"""Hands each decision to the part of the bot that knows about it."""

from collections.abc import Iterable, Iterator
from random import Random

from game.engine import Action, Offer, Setup, Strategy, View
from game.rules.cerberus.bot import fighting, shipping
from game.rules.cerberus.bot.facts import Facts, imagined
from game.rules.cerberus.bot.marching import March
from game.rules.cerberus.bot.prospects import unit_worth
from game.rules.cerberus.bot.sites import Sites
from game.rules.cerberus.table import CerberusTable

SAFE_LEAD = 2
"""After a Major Effort, a Space State this good is kept rather than rolled for."""
WASTED_SHIFT = 1
"""A Major Effort is saved if more of it than this would run off the end of the track."""


class Commander(Strategy):
    """It takes the ready-made set-up and Fleet, and the suggested supply plan."""

    def __init__(self, setup: Setup, seat: str, random: Random) -> None:
        super().__init__(setup, seat, random)
        self._march: list[Action] = []
        self._march_turn = 0

    def choose(self, view: View) -> Action | None:
        offers = {offer.verb.name: offer for offer in view.offers() if not offer.standing}
        if "move" in offers:
            return self._move(view)
        self._march = []
        if "accept" in offers or "deploy" in offers:
            return None
        return view.first_legal(self._orders(view.facts, offers))

    def _move(self, view: View) -> Action:
        """The last order stays at the head of the plan until it has been carried out, which makes it illegal."""
        if self._march_turn != view.turn or not (action := view.first_legal(self._march[:2])):
            self._march = [*March(imagined(self.setup, view.facts), self.seat).plan(), Action("end")]
            self._march_turn = view.turn
            action = view.first_legal(self._march) or Action("end")
        del self._march[: self._march.index(action)]
        return action

    def _orders(self, facts: Facts, offers: dict[str, Offer]) -> Iterator[Action]:
        t, seat = imagined(self.setup, facts), self.seat
        if "attack" in offers:
            yield from fighting.combat_orders(t, seat, facts.attack)
        elif "raid" in offers:
            yield from fighting.mission_orders(t, seat)
        elif "land" in offers:
            yield from shipping.transport_orders(t, seat)
        elif "insert" in offers:
            yield from shipping.insertion_orders(t, seat)
        elif "rebuild" in offers:
            yield from shipping.rebuilding_orders(t, seat)
        elif "forward" in offers:
            if not t.turn:
                yield Action("ready-made")
            yield from shipping.transfer_orders(t, seat)
        elif "advance" in offers:
            yield from _advances(t, seat, facts.cleared, offers["advance"].subjects())
        elif loss := offers.get("lose") or offers.get("disband"):
            yield Action(loss.verb.name, min(loss.subjects(), key=lambda name: unit_worth(t, t.pieces[name])))
        elif "no-roll" in offers:
            yield Action("no-roll" if t.space_state(seat) >= SAFE_LEAD else "end")
        elif "effort" in offers or "choose" in offers:
            space = t.ruleset.space
            now = t.space_state(seat) + space.efforts.shift <= space.most + WASTED_SHIFT
            yield Action("choose", "", "effort" if now else "wait")
            yield Action("effort" if now else "end")


def _advances(t: CerberusTable, seat: str, at: str, able: Iterable[str]) -> Iterator[Action]:
    sites = Sites(t, seat)
    for unit in (t.pieces[name] for name in able):
        if sites.worth(unit, at) > sites.worth(unit, unit.place):
            yield Action("advance", unit.id)
