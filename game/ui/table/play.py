"""The player's hand at the table: everything he can do to the game, whichever control he used."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice

import pygame

from game.board import Point
from game.engine import Action, BadDice, Counter, Event, Pick, Refusal, Refused, Role, RollNeeded, View
from game.ui.kit import sounds
from game.ui.kit.canvas import Drag
from game.ui.kit.layers import Host
from game.ui.map.effects import TUMBLE_MS
from game.ui.map.map_view import Aim, MapView
from game.ui.screens.dialogs import Confirm, DieEntry, Entry, ListMenu, NumberEntry
from game.ui.screens.reference import ReferenceDialog
from game.ui.table.picker import Menu, Order, Picker, Thing, following
from game.ui.table.session import Session

NOTICE_MS = 6000
RECENT_EVENTS = 200
MAP = "map"
"""The key of the map's spot."""


@dataclass(frozen=True)
class Notice:
    text: str
    rule: str
    since: int
    order: Order | None = None
    """What a hint would have the player do."""


class Play:
    def __init__(
        self, host: Host, session: Session, changed: Callable[[], None], map_view: MapView | None = None
    ) -> None:
        """`changed` is called after the view has been replaced."""
        self.host = host
        self.session = session
        self.map = map_view or MapView(session.view.setup.board)
        self.picker = Picker(Menu(session.view, session.actor))
        self.notice: Notice | None = None
        self.cursor: Aim | None = None
        """Where the keyboard points; it takes the place of the mouse until the mouse moves."""
        self.carried: Counter | None = None
        self.times = 1
        """How often one click gives an order that repeats."""
        self.rolled_at = -NOTICE_MS
        self.fresh_events: Sequence[Event] = ()
        self.news: Sequence[Event] = ()
        """All since the player's last action, that action included."""
        self.vet: Callable[[Order], Order | Refusal] | None = None
        """While a guide leads, it has the last word on every order."""
        self._changed = changed

    @property
    def view(self) -> View:
        return self.session.view

    @property
    def tumbling(self) -> int:
        """For how many milliseconds more the latest dice roll."""
        return max(0, self.rolled_at + TUMBLE_MS - pygame.time.get_ticks())

    @property
    def rule_at_hand(self) -> str:
        picker = self.picker
        offer = picker.armed or (picker.aiming[0].offer if picker.chosen and picker.aiming else None)
        return offer.verb.rule if offer else self.view.prompt.rule

    def drop_news(self) -> None:
        self.news = ()

    def refresh(self, done: Order | None = None) -> None:
        menu = Menu(self.view, self.session.actor)
        self.picker = self.picker.carried_to(menu, done) if done else Picker(menu)
        self.notice, self.cursor, self.carried, self.news = None, None, None, ()
        self.times = self.times if self.picker.armed else 1
        self._changed()

    # Telling the player

    def tell(self, text: str, rule: str = "", order: Order | None = None) -> None:
        self.notice = Notice(text, rule, pygame.time.get_ticks(), order)

    def refuse(self, refusal: Refusal) -> None:
        self.tell(*refusal)
        self._sound("refuse")

    def show_rule(self, rule: str = "") -> None:
        self._open_reference(rule, self._last_roll(), tables_only=False)

    def show_tables(self, roll: Event | None = None) -> None:
        """Marks where this roll was read, or else the latest."""
        self._open_reference("", roll or self._last_roll(), tables_only=True)

    def _last_roll(self) -> Event | None:
        return next((event for event in islice(self.view.newest_events(), RECENT_EVENTS) if event.readings), None)

    def _open_reference(self, rule: str, roll: Event | None, tables_only: bool) -> None:
        setup, marked = self.view.setup, roll.readings if roll else ()
        self.host.open(ReferenceDialog(self.host, setup.reference, rule, setup.lookups.values(), marked, tables_only))

    def show_place(self, place: str) -> None:
        if self.map.projection.on_map(place):
            self.map.projection.reveal(place)
            self.cursor = Aim(place)

    def _sound(self, name: str) -> None:
        if self.host.settings.sound:
            sounds.play(name)

    # Choosing

    def pick(self, picker: Picker) -> None:
        self.picker, self.notice = picker, None

    def aim_at(self, point: Point) -> Aim | None:
        """What is at a point of the window: on the map, in a box or in a panel."""
        spot = self.host.canvas.spot_at(point)
        if spot and spot.key == MAP:
            return self.map.aim_at(point)
        return spot.data if spot and isinstance(spot.data, Aim) else None

    def carry(self, origin: Aim, drag: Drag) -> bool:
        """Drags a counter. Says whether there is one to drag."""
        picker = self.picker
        if drag.first:
            held = next((each for each in origin.counters if each.id in picker.chosen), None)
            if not held and (thing := picker.subject_at(origin, pieces_only=True)):
                held, picker = picker.menu.counters[thing[1]], picker.choosing(Pick.PIECE, [thing[1]])
            if held and picker.lit:
                self.picker, self.carried = picker, held
        elif drag.dropped and self.carried:
            self.carried, aim = None, self.aim_at(drag.at)
            if aim and (orders := picker.orders_at(aim) or picker.orders_at(Aim(aim.place))):
                self._give_one_of(orders)
            elif aim and aim.place != origin.place and (refusal := picker.why_not_at(aim)):
                self.refuse(refusal)
            return True
        return self.carried is not None

    def click(self, aim: Aim) -> None:
        picker, add = self.picker, self.host.canvas.shift
        # A counted pile takes one more for each click, however quick.
        whole_pile = self.host.canvas.double_click and aim.place in self.view.setup.board.cells
        if whole_pile and picker.kind is Pick.PIECE and (mates := picker.movable_together(self._counters_at(aim))):
            self.pick(picker.choosing(Pick.PIECE, mates))
        elif not (add and picker.subject_at(aim)) and (orders := picker.orders_at(aim)):
            self._give_one_of(orders)
        elif thing := picker.subject_at(aim):
            self.choose(thing, add or aim.place in self.view.setup.board.regions, aim)
        elif refusal := picker.why_not_at(aim):
            self.refuse(refusal)
        else:
            self.pick(picker.cancelled() if picker.chosen else picker)

    def _counters_at(self, aim: Aim) -> list[Counter]:
        return [counter for counter in self.map.counters if counter.at == aim.place] if aim.counters else []

    def choose(self, thing: Thing, add: bool = False, aim: Aim | None = None) -> None:
        picker, (kind, name) = self.picker, thing
        counters = picker.menu.counters
        if order := picker.instant_order(thing):
            self.give(order)
        elif name in picker.chosen and kind is picker.kind:
            pile = {name, *(each.id for each in aim.counters)} if aim else {name}
            self.pick(picker.choosing(kind, [each for each in picker.chosen if each not in pile]))
        elif add and kind is picker.kind is Pick.PIECE and picker.movable_together([counters[name]]):
            regions = self.view.setup.board.regions
            mates = [counters[each] for each in picker.chosen]
            # In a region a plain click adds, so the choice starts afresh in another one.
            if counters[name].at in regions and not self.host.canvas.shift:
                mates = [each for each in mates if each.at == counters[name].at]
            self.pick(picker.choosing(kind, [*picker.movable_together(mates), name]))
        else:
            self.pick(picker.choosing(kind, [name]))

    def choose_next(self, backward: bool = False) -> None:
        """Walks through all that can act."""
        picker = self.picker
        if ready := picker.ready:
            here = next((i for i, thing in enumerate(ready) if thing[1] in picker.chosen), 0 if backward else -1)
            kind, name = ready[(here + (-1 if backward else 1)) % len(ready)]
            self.pick(picker.choosing(kind, [name]))
            self.cursor = None
            self.bring_into_view(self.aim_for((kind, name)))

    def aim_next(self, backward: bool = False) -> None:
        """Walks the cursor through all that is lit."""
        if aims := [self.aim_for(thing) for thing in self.picker.lit]:
            here = aims.index(self.cursor) if self.cursor in aims else 0 if backward else -1
            self.point_at(aims[(here + (-1 if backward else 1)) % len(aims)])

    def point_at(self, aim: Aim) -> None:
        self.cursor = aim
        self.bring_into_view(aim)

    def aim_for(self, thing: Thing) -> Aim:
        counter = self.picker.menu.counters.get(thing[1]) if thing[0] is Pick.PIECE else None
        return Aim(counter.at, (counter,)) if counter else Aim(thing[1])

    def bring_into_view(self, aim: Aim) -> None:
        self.map.layer = (aim.counter and aim.counter.look.layer) or self.map.layer
        self.map.projection.reveal(aim.place or "")

    def _give_one_of(self, orders: Sequence[Order]) -> None:
        if len(orders) == 1:
            self.give(orders[0])
        else:
            entries = [(order.offer.verb.label, partial(self.give, order)) for order in orders]
            self.host.open(ListMenu(self.host, "Which order?", entries))

    def ask_for_target(self, order: Order) -> None:
        """For an amount or a text that has to be typed."""
        verb, targets = order.offer.verb, self.picker.menu.targets(order.offer, order.subjects[0])

        def give(target: str) -> None:
            self.give(order._replace(target=target))

        if verb.target is Pick.TEXT:
            self.host.open(Entry(self.host, verb.label, "", targets[0] if targets else "", give))
        elif targets:
            what = order.offer.title(order.subjects[0]) if verb.subject is Pick.OPTION else ""
            title = f"{verb.label}: {what}" if what else verb.label
            self.host.open(
                NumberEntry(self.host, title, targets, give, partial(order.offer.preview, order.subjects[0]))
            )

    # Acting

    def give_action(self, action: Action) -> None:
        menu = self.picker.menu
        if (offer := menu.offer(action.verb)) and menu.lacks_target(action):
            self.ask_for_target(Order(offer, (action.subject,)))
        elif refusal := menu.why_not(action):
            self.refuse(refusal)
        elif offer:
            self.give(Order(offer, (action.subject,), action.target))

    def give(self, order: Order) -> None:
        """Asks first where the rules or good sense call for it."""
        if self.vet:
            if isinstance(vetted := self.vet(order), Refusal):
                self.refuse(vetted)
            else:
                self._carry_out(vetted)
            return
        verb = order.offer.verb
        if verb.repeats and self.picker.armed is order.offer:
            order = order._replace(subjects=order.subjects * self.times)
        question = next(filter(None, (order.offer.warning(each, order.target) for each in order.subjects)), None)
        if order.offer.minds_what_is_left:
            question = self._left_undone()
        if verb.role is Role.CLOSE and not self.host.settings.confirm_end:
            question = None
        if not question:
            self._carry_out(order)
            return
        reason, _, last = question.rpartition(". ")
        title, text = (last, f"{reason}.") if reason and last.endswith("?") else (f"{verb.label}?", question)
        ask = Confirm(self.host, title, text, verb.label, partial(self._carry_out, order))
        self.host.open(ask.offer("Never ask", partial(self._stop_asking, order)) if verb.role is Role.CLOSE else ask)

    def _stop_asking(self, order: Order) -> None:
        self.host.change_settings(confirm_end=False)
        self._carry_out(order)

    def _left_undone(self) -> str | None:
        menu = self.picker.menu
        undone = [
            o for o in menu.offers if o.verb.role is Role.MAIN and not (o.standing or o.verb.reversible) and o.open
        ]
        pieces = {each for offer in undone if offer.verb.subject is Pick.PIECE for each in menu.subjects(offer)}
        verbs = ", ".join(offer.verb.label for offer in undone)
        if pieces:
            return f"{len(pieces)} {'unit has' if len(pieces) == 1 else 'units have'} something left to do: {verbs}."
        return f"This is still open to you: {verbs}." if undone else None

    def _carry_out(self, order: Order, turn: int = 0, dice: tuple[int, ...] = (), missed: tuple[str, ...] = ()) -> None:
        """Each subject in turn. When a real die is needed it stops, and is called again with the answer.

        `missed` holds the reason for each that could not follow.
        """
        session, before, viewer = self.session, self.session.length, self.view.viewer
        seat, roll, real_dice = order.offer.verb.seat, None, self.host.settings.real_dice and not self.vet
        while turn < len(order.subjects):
            try:
                action = following(session.peek(), order, order.subjects[turn]) if turn else order.action
                session.act(seat, action, dice, joined=turn > 0, real_dice=real_dice)
            except RollNeeded as needed:
                roll = needed
                break
            except (Refused, BadDice) as error:
                if not turn:
                    bad_dice = Refusal(f"{error} The dice are left to chance again.")
                    self.refuse(error.refusal if isinstance(error, Refused) else bad_dice)
                    return
                missed += (error.refusal.reason if isinstance(error, Refused) else "",)
            turn, dice = turn + 1, ()
        if session.length > before:
            self.show_actions(before, order)
        if roll:
            # A die that has been thrown, or a roll that a secret may have called for, cannot be taken back.
            binding = bool(dice) or (self.view.has_secrets and not session.solo)
            self.host.open(
                DieEntry(self.host, roll, lambda face: self._carry_out(order, turn, (*dice, face), missed), binding)
            )
        elif missed and self.view.viewer == viewer:
            what = "be done" if order.offer.verb.repeats else "follow"
            self.tell(
                f"{len(missed)} of the {len(order.subjects)} could not {what}. {missed[0]}".strip(),
                order.offer.verb.rule,
            )

    def show_actions(self, since: int, done: Order | None = None, follow: bool = False) -> list[Event]:
        """Shows the history's latest entries. With `follow`, the map goes to where they happened."""
        viewer, earlier = self.view.viewer, () if done else self.news
        events = self.session.publish(since)
        # An order that waits behind a button, and cannot be undone, is not left ready for a second click.
        spent = done and done.offer.verb.role is Role.EXTRA and any(event.dice for event in events)
        self.refresh(None if spent else done)
        # What the last viewer was told may be his secret.
        self.news = [*(earlier if viewer == self.view.viewer or not self.view.has_secrets else ()), *events]
        self._replay(events)
        if follow and self.session.bot_to_move:
            self.map.remember_view()
            self._go_to(events)
        return events

    def _go_to(self, events: Sequence[Event]) -> None:
        places = [event.path[-1] for event in events if event.path and self.map.projection.on_map(event.path[-1])]
        if places:
            self.map.projection.reveal(places[-1])

    def _replay(self, events: Sequence[Event]) -> None:
        kinds = {event.kind for event in events}
        self.fresh_events = events
        if self.host.settings.animation and not self.session.curtain:
            self.map.effects.start(events)
            self.rolled_at = pygame.time.get_ticks()
        for kind, sound in (("destroyed", "hit"), ("rolled", "dice"), ("moved", "move"), ("placed", "move")):
            if kind in kinds:
                self._sound(sound)
                break

    def undo(self) -> None:
        if self.session.can_undo:
            self.session.undo()
            self.map.effects.clear()
            self.refresh()
        else:
            self.refuse(Refusal("Nothing to undo: undo stops at a roll, a reveal or a change of seat."))

    def step_history(self, by: int) -> None:
        self.look_back(self.session.stop[0] + by)

    def look_back(self, stop: int | None) -> None:
        self.session.look_back(stop)
        self.map.effects.clear()
        self.refresh()
        if past := self.session.past:
            self._go_to(self.view.events_since(past - 1))

    def visit_desk(self, seat: str | None) -> None:
        self.session.visit_desk(seat)
        self.refresh()

    def use_standing(self, seat: str, verb: str) -> None:
        menu = Menu(self.view, seat)
        if offer := menu.offer(verb):
            if offer.verb.subject is Pick.NOTHING and offer.verb.target is Pick.NOTHING:
                self.give(Order(offer, ("",)))
            else:
                self.pick(Picker(menu, offer))

    def cancel(self) -> bool:
        """Lets go of one thing. Says whether there was anything to let go of."""
        picker = self.picker
        if not (picker.chosen or picker.armed or self.cursor or self.notice):
            self.drop_news()
            return False
        self.pick(picker.cancelled())
        self.cursor = None
        if picker.menu.seat != self.session.actor and not self.picker.armed:
            self.pick(Picker(Menu(self.view, self.session.actor)))
        return True
