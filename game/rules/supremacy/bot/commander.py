"""Hands each decision to the part of the bot that knows about it."""

from collections.abc import Iterable, Iterator
from itertools import chain, takewhile
from random import Random

from game.engine import Action, Setup, Strategy, View
from game.rules.supremacy.agents import ChoosingAgent
from game.rules.supremacy.arming import Arming, Siting
from game.rules.supremacy.asking import Question
from game.rules.supremacy.atlas import Atlas
from game.rules.supremacy.attack import Attacking
from game.rules.supremacy.auction import Auction
from game.rules.supremacy.battle import Occupying
from game.rules.supremacy.bidding import Bid, FirstOrLast
from game.rules.supremacy.bonds import Presenting
from game.rules.supremacy.bot import arsenal, campaign, muster, stages, trading, treasury
from game.rules.supremacy.bot.survey import Survey
from game.rules.supremacy.building import Building, NewCapital
from game.rules.supremacy.counterattack import Counterattack
from game.rules.supremacy.declaring import Declaring
from game.rules.supremacy.losses import Casualties
from game.rules.supremacy.market import Buying, Selling
from game.rules.supremacy.movement import Moving
from game.rules.supremacy.prospecting import Opening, Prospecting
from game.rules.supremacy.research import Prototype, Researching
from game.rules.supremacy.salaries import Ledger
from game.rules.supremacy.schema import SupremacyRuleset
from game.rules.supremacy.search import Search
from game.rules.supremacy.setting_up import ExtraCompany
from game.rules.supremacy.signing import Answering
from game.rules.supremacy.strike import Targeting
from game.rules.supremacy.tactics import Retaliation, Tactics
from game.rules.supremacy.technology import Deploying, Transferring

BATCHED = frozenset(("build", "close", "commit", "occupy", "move", "airlift", "lose"))
"""A run of these orders is planned once and then given one by one."""
OPENERS = frozenset(("attack", "airborne", "strike"))


class Commander(Strategy):
    def __init__(self, setup: Setup, seat: str, random: Random) -> None:
        super().__init__(setup, seat, random)
        assert isinstance(setup.ruleset, SupremacyRuleset)
        self._rules = setup.ruleset
        self._atlas = setup.fixed(Atlas)
        self._phase = (0, "")
        self._batch: Iterator[Action] = iter(())
        self._opened: Action | None = None
        self._called_off: set[Action | None] = set()

    def choose(self, view: View) -> Action | None:
        if self._phase != (view.turn, view.phase):
            self._phase, self._batch = (view.turn, view.phase), iter(())
            self._called_off.clear()
        if action := self._first_legal(view, self._batch):
            return action
        if view.facts is None:
            return None
        survey = Survey(view.facts, self.seat, self._rules, self._atlas, view.turn, self.setup.turn_limit or 0)
        # Ending comes before any suggestion: in Diplomacy that would adjourn for everybody.
        wishes = chain(_wishes(survey), [Action("end")])
        if action := self._first_legal(view, wishes):
            if (verb := action.verb) in BATCHED:
                self._batch = takewhile(lambda each: each.verb == verb, wishes)
            elif verb in OPENERS:
                self._opened = action
            elif verb == "cancel":
                self._called_off.add(self._opened)
        return action

    def _first_legal(self, view: View, actions: Iterator[Action]) -> Action | None:
        return view.first_legal(each for each in actions if each not in self._called_off)


def _best(options: list[tuple[int, Action]]) -> list[Action]:
    return [*(action for _, action in options), Action("done")]


def _wishes(s: Survey) -> Iterable[Action]:
    """What it would like to do, best first. Some may be illegal."""
    match step := s.facts.decision:
        case Bid():
            return stages.bid(s)
        case Ledger():
            return treasury.settle(s, step)
        case Auction():
            return treasury.bid_for_company(s, step)
        case NewCapital():
            return treasury.found_capital(s)
        case Selling():
            return _best(trading.sales(s))
        case Buying():
            return _best(trading.purchases(s))
        case Prospecting():
            return _best(trading.prospects(s))
        case ExtraCompany():
            return trading.pick_company(s)
        case Search():
            return trading.turn_cards(s, arsenal.prototype_cost(s, step.goal))
        case Attacking():
            return chain(campaign.occupy(s), arsenal.strike(s), campaign.attacks(s))
        case Counterattack():
            return chain(arsenal.strike(s, step.against), campaign.attacks(s))
        case Retaliation():
            return arsenal.strike(s, step.against)
        case Declaring():
            return campaign.declare(s, step.zone, step.units)
        case Tactics():
            return campaign.defend(s)
        case ChoosingAgent():
            return campaign.choose_agent(s, step.deck)
        case Casualties():
            return campaign.casualties(s, step.losses.units)
        case Occupying():
            return campaign.occupy(s, step.zones)
        case Moving():
            return muster.marches(s)
        case Building():
            return muster.build(s)
        case Arming():
            return arsenal.arm(s)
        case Siting():
            return arsenal.site_base(s)
        case Researching():
            return arsenal.research(s)
        case Targeting():
            return arsenal.aim(s, step)
        case FirstOrLast() | Opening() | Prototype() | Deploying() | Transferring() | Presenting():
            return [Action("yes"), Action("no")]
        case Question():
            return [Action("no")]
        case Answering():
            return trading.answer(s, step.terms)
    return ()
