"""Puts an action together from clicks: a verb, what does it, and to what."""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from game.engine import Action, Counter, Offer, Pick, Refusal, Role, View
from game.ui.map.map_view import Aim, Lighting
from game.ui.map.stacks import Emphasis

ON_MAP = (Pick.PIECE, Pick.PLACE)
_UNASKED = (Role.MAIN, Role.DEFAULT)

Thing = tuple[Pick, str]


class Order(NamedTuple):
    """One action, or the same one for several pieces."""

    offer: Offer
    subjects: tuple[str, ...]
    target: str = ""

    @property
    def action(self) -> Action:
        return Action(self.offer.verb.name, self.subjects[0], self.target)


def following(view: View, order: Order, subject: str) -> Action:
    """The next piece of a group does as the first did. If that one went to a hex, it goes as near as it may."""
    verb, board, target = order.offer.verb, view.setup.board, order.target
    offer = next((each for each in view.offers(verb.seat) if each.verb.name == verb.name), None)
    if offer and verb.target is Pick.PLACE and target in board.cells and offer.why_not(subject, target):
        places, steps = {each.id: each.at or "" for each in view.counters}, board.distances(target)
        if places.get(order.subjects[0]) == target:
            away = steps.get(places.get(subject, ""), math.inf)
            nearer = [each for each in offer.targets(subject) if steps.get(each, math.inf) < away]
            target = min(nearer, key=steps.__getitem__, default=target)
    return Action(verb.name, subject, target)


class Menu:
    """What one seat is offered in one view. Each list is worked out once."""

    def __init__(self, view: View, seat: str | None) -> None:
        self.view = view
        self.seat = seat
        self.offers = view.offers(seat) if seat else []
        self._by_verb = {offer.verb.name: offer for offer in reversed(self.offers)}
        self.counters = {counter.id: counter for counter in view.counters}
        self._subjects: dict[Offer, list[str]] = {}
        self._targets: dict[tuple[Offer, str], list[str]] = {}
        self._refusals: dict[Action, Refusal | None] = {}

    def offer(self, verb: str) -> Offer | None:
        return self._by_verb.get(verb)

    def subjects(self, offer: Offer) -> list[str]:
        if offer not in self._subjects:
            self._subjects[offer] = offer.subjects()
        return self._subjects[offer]

    def targets(self, offer: Offer, subject: str) -> list[str]:
        if (offer, subject) not in self._targets:
            self._targets[offer, subject] = offer.targets(subject)
        return self._targets[offer, subject]

    def lacks_target(self, action: Action) -> bool:
        """Whether it only wants a text or a number typed."""
        offer = self.offer(action.verb)
        if not offer or action.target or offer.verb.target not in (Pick.TEXT, Pick.NUMBER):
            return False
        return bool(self.targets(offer, action.subject))

    def why_not(self, action: Action) -> Refusal | None:
        if self.lacks_target(action):
            return None
        if action not in self._refusals:
            offer = self.offer(action.verb)
            closed = Refusal("That cannot be done now.", self.view.prompt.rule)
            self._refusals[action] = offer.why_not(action.subject, action.target) if offer else closed
        return self._refusals[action]


class Picker:
    """One state of the choosing. It never changes: each click makes a new one."""

    def __init__(
        self, menu: Menu, armed: Offer | None = None, kind: Pick = Pick.NOTHING, chosen: Iterable[str] = ()
    ) -> None:
        self.menu = menu
        self.armed = armed
        """A verb whose button was pressed. It then has the map to itself."""
        self.kind = kind
        self.chosen = tuple(dict.fromkeys(chosen))

    @cached_property
    def _usable(self) -> list[Offer]:
        if self.armed:
            return [self.armed]
        return [offer for offer in self.menu.offers if not offer.standing and offer.verb.role is not Role.FORM]

    @cached_property
    def _unasked(self) -> list[Offer]:
        """The verbs that light things up."""
        return [offer for offer in self._usable if self.armed or offer.verb.role in _UNASKED]

    @cached_property
    def ready(self) -> list[Thing]:
        """The pieces and places that are marked as able to act."""
        on_map = [offer for offer in self._unasked if offer.verb.subject in ON_MAP]
        return list(dict.fromkeys((offer.verb.subject, each) for offer in on_map for each in self.menu.subjects(offer)))

    def offers_of(self, thing: Thing) -> list[Offer]:
        kind, name = thing
        return [offer for offer in self._usable if offer.verb.subject is kind and name in self.menu.subjects(offer)]

    def _orders(self, offers: Iterable[Offer]) -> list[Order]:
        """The offers that fit what is chosen, each with those of the chosen that it would move."""
        orders = []
        for offer in offers:
            if offer.verb.subject is self.kind:
                able = tuple(each for each in self.chosen or ("",) if each in self.menu.subjects(offer))
                if able and (len(self.chosen) < 2 or offer.verb.together):
                    orders.append(Order(offer, able))
        return orders

    @cached_property
    def orders(self) -> list[Order]:
        """All that what is chosen could do, still without targets."""
        return self._orders(self._usable) if self.chosen or self.armed else []

    @cached_property
    def aiming(self) -> list[Order]:
        """Those whose targets are lit."""
        lit = [order for order in self._orders(self._unasked) if order.offer.verb.target in ON_MAP]
        return lit or (self.orders if len(self.orders) == 1 and self.orders[0].offer.verb.target in ON_MAP else [])

    @cached_property
    def lit(self) -> dict[Thing, list[Order]]:
        lit: dict[Thing, list[Order]] = {}
        for offer, subjects, _ in self.aiming:
            kind, able = offer.verb.target, dict[str, tuple[str, ...]]()
            for subject in subjects:
                able |= {target: (*able.get(target, ()), subject) for target in self.menu.targets(offer, subject)}
            # Those that can get there go first.
            in_turn = {first: tuple(dict.fromkeys((*first, *subjects))) for first in dict.fromkeys(able.values())}
            for target, first in able.items():
                lit.setdefault((kind, target), []).append(Order(offer, in_turn[first], target))
        return lit

    @cached_property
    def lighting(self) -> Lighting:
        def named(things: Iterable[Thing], kind: Pick) -> tuple[str, ...]:
            return tuple([name for each_kind, name in things if each_kind is kind])

        chosen = [(self.kind, name) for name in self.chosen]
        ready, selected, targets = (frozenset(named(things, Pick.PIECE)) for things in (self.ready, chosen, self.lit))
        ready_places = () if self.chosen else named(self.ready, Pick.PLACE)
        return Lighting(
            Emphasis(ready, selected, targets, self.menu.seat),
            named(self.lit, Pick.PLACE),
            ready_places,
            named(chosen, Pick.PLACE),
        )

    def choosing(self, kind: Pick, chosen: Sequence[str], armed: Offer | None = None) -> "Picker":
        return Picker(self.menu, armed or self.armed, kind if chosen else Pick.NOTHING, chosen)

    def cancelled(self) -> "Picker":
        keeps_verb = self.chosen and self.kind in ON_MAP
        return Picker(self.menu, self.armed if keeps_verb else None)

    @cached_property
    def can_group(self) -> bool:
        return any(offer.verb.together and offer.open for offer in self._usable)

    def movable_together(self, counters: Iterable[Counter]) -> list[str]:
        return [each.id for each in counters if any(o.verb.together for o in self.offers_of((Pick.PIECE, each.id)))]

    def orders_at(self, aim: Aim) -> list[Order]:
        """What a click there would do."""
        for counter in aim.counters:
            if orders := self.lit.get((Pick.PIECE, counter.id)):
                return orders
        in_box = (
            aim.place not in self.menu.view.setup.board.cells and aim.place not in self.menu.view.setup.board.regions
        )
        if self.subject_at(aim, pieces_only=True) and (in_box or not self.chosen):
            return []
        if orders := self.lit.get((Pick.PLACE, aim.place or "")):
            return orders
        here = [name for kind, name in self.lit if kind is Pick.PIECE and self._place_of(name) == aim.place]
        return self.lit[Pick.PIECE, here[0]] if len(here) == 1 and not aim.counters else []

    def _place_of(self, piece: str) -> str | None:
        return self.menu.counters[piece].at if piece in self.menu.counters else None

    def subject_at(self, aim: Aim, pieces_only: bool = False) -> Thing | None:
        """What a click there would choose. A second click on a pile takes the next counter in it."""
        able = [(Pick.PIECE, each.id) for each in aim.counters if self.offers_of((Pick.PIECE, each.id))]
        if able:
            return next((thing for thing in able if thing[1] not in self.chosen), able[0])
        if pieces_only or not aim.place:
            return None
        if self.offers_of((Pick.PLACE, aim.place)):
            return (Pick.PLACE, aim.place)
        beside = [thing for thing in self.ready if thing[0] is Pick.PIECE and self._place_of(thing[1]) == aim.place]
        return beside[0] if len(beside) == 1 and not (aim.counters or self.chosen) else None

    def instant_order(self, thing: Thing) -> Order | None:
        """Where one click on a subject is the whole action."""
        offers = [offer for offer in self.offers_of(thing) if offer in self._unasked]
        if len(offers) == 1 and offers[0].verb.target is Pick.NOTHING and (offers[0].verb.instant or self.armed):
            return Order(offers[0], (thing[1],))
        return None

    def why_not_at(self, aim: Aim) -> Refusal | None:
        """Why a click there does nothing; None where the player was only looking."""
        counter = aim.counter
        own = counter is not None and counter.seat == self.menu.seat
        aiming = sorted(
            self.aiming, key=lambda order: (order.offer.verb.target is Pick.PIECE) != (bool(counter) and not own)
        )
        for offer, subjects, _ in aiming:
            target = aim.place if offer.verb.target is Pick.PLACE else counter and counter.id
            if target and (self.chosen or self.armed or not own):
                return offer.why_not(subjects[0], target)
        if not counter and any(kind is Pick.PIECE and self._place_of(name) == aim.place for kind, name in self.lit):
            return Refusal("There are several targets there. Click the counter that you mean.")
        for kind, name in ((Pick.PIECE, counter and counter.id), (Pick.PLACE, aim.place)):
            offers = [offer for offer in self._unasked if offer.verb.subject is kind]
            if name and offers:
                offers.sort(key=lambda offer: name not in offer.verb.subjects())
                return offers[0].why_closed(name)
        prompt = self.menu.view.prompt
        return Refusal(f"Not in this step. {prompt.text}", prompt.rule) if own else None

    def carried_to(self, menu: Menu, done: Order) -> "Picker":
        """After an action, keeps the verb and the choice where the player is likely to go on with them."""
        old, new = self.menu.view, menu.view
        if (old.turn, old.phase, old.viewer, self.menu.seat) != (new.turn, new.phase, new.viewer, menu.seat):
            return Picker(menu)
        armed = self.armed and menu.offer(self.armed.verb.name)
        if not (armed and armed.open and not armed.standing) or (self.kind in ON_MAP and armed.verb.target in ON_MAP):
            armed = None
        if self.armed and not armed and self.kind not in ON_MAP:
            return Picker(menu)
        left = [each for each in self.chosen if self.kind is not Pick.PIECE or each in menu.counters]
        kept = Picker(menu, armed).choosing(self.kind, left)
        arrived = self.kind is Pick.PIECE and done.offer.verb.target is Pick.PLACE
        return kept if kept.orders and not arrived else Picker(menu, armed if self.kind is not Pick.OPTION else None)
