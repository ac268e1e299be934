"""The buttons that a state of the choosing calls for."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

from game.engine import Offer, Pick, Refusal, Role, Sample
from game.ui.kit.canvas import ButtonKind
from game.ui.table.citing import gist
from game.ui.table.picker import ON_MAP, Order, Picker

MOST_NUMBER_BUTTONS = 8
MOST_WHILE_AIMING = 8
"""A longer list of options folds away once one is chosen, as the map is needed next."""


class Player(Protocol):
    """What the buttons do."""

    picker: Picker

    def pick(self, picker: Picker) -> None: ...
    def give(self, order: Order) -> None: ...
    def ask_for_target(self, order: Order) -> None: ...
    def refuse(self, refusal: Refusal) -> None: ...


@dataclass(frozen=True)
class Choice:
    label: str
    click: Callable[[], object]
    key: str
    kind: ButtonKind = "plain"
    hint: str = ""
    sample: Sample | None = None
    order: Order | None = None
    """Previewed while the button is under the mouse."""
    heading: str = ""
    """For one of a verb's options, the verb's label."""
    final: bool = False
    """It closes the decision or takes the suggestion."""


def for_decision(player: Player) -> list[Choice]:
    """Verbs that need nothing picked on the map first. The closing and the suggested one come last."""
    picker = player.picker
    offers = [offer for offer in picker.menu.offers if not offer.standing and offer.verb.role is not Role.FORM]
    offers.sort(key=lambda offer: {Role.DEFAULT: 2, Role.CLOSE: 1}.get(offer.verb.role, 0))
    suggested = any(offer.verb.role is Role.DEFAULT and offer.open for offer in offers)
    choices: list[Choice] = []
    for offer in offers:
        verb = offer.verb
        unasked = verb.role in (Role.MAIN, Role.DEFAULT)
        if verb.subject is Pick.NOTHING and verb.target is Pick.NOTHING:
            main = verb.role is Role.DEFAULT or (verb.role is Role.CLOSE and not suggested)
            if offer.open or verb.role is Role.CLOSE:
                choice = _order_choice(player, Order(offer, ("",)), verb.label, offer.why_closed(), main)
                choices.append(replace(choice, final=verb.role in (Role.CLOSE, Role.DEFAULT)))
        elif not offer.open:
            continue
        elif unasked and verb.subject is Pick.NOTHING and verb.target not in ON_MAP:
            choices += _targets(player, Order(offer, ("",)))
        elif unasked and verb.subject not in (Pick.NOTHING, *ON_MAP):
            choices += _subjects(player, offer)
        elif not unasked:
            choices.append(arming(player, offer))
    return choices


def arming(player: Player, offer: Offer) -> Choice:
    picker = player.picker
    armed = picker.armed is offer
    click = partial(player.pick, Picker(picker.menu, None if armed else offer))
    hint = "" if armed else gist(picker.menu.view.setup.reference, offer.verb.rule)
    return Choice(offer.verb.label, click, offer.verb.name, "on" if armed else "plain", hint)


def for_selection(player: Player) -> list[Choice]:
    """What the armed verb or the chosen pieces can do, apart from what is lit on the map."""
    picker = player.picker
    armed = picker.armed
    choices: list[Choice] = []
    if (
        armed
        and armed.verb.subject not in (Pick.NOTHING, *ON_MAP)
        and (armed.standing or armed.verb.role not in (Role.MAIN, Role.DEFAULT))
    ):
        choices += _subjects(player, armed)
    for order in picker.orders:
        offer, verb = order.offer, order.offer.verb
        if verb.target is Pick.NOTHING:
            choices.append(_order_choice(player, order, verb.label, None))
        elif verb.target not in ON_MAP:
            choices += _targets(player, order)
        elif len(picker.orders) > 1:
            click = partial(player.pick, picker.choosing(picker.kind, picker.chosen, offer))
            choices.append(Choice(verb.label, click, f"aim {verb.name}", "on" if order in picker.aiming else "plain"))
    doable = [choice for choice in choices if choice.order]
    if len(doable) == 1 and not picker.lit:
        choices[choices.index(doable[0])] = replace(doable[0], kind="primary")
    return choices


def _order_choice(player: Player, order: Order, label: str, refusal: Refusal | None, main: bool = False) -> Choice:
    if refusal:
        return Choice(label, partial(player.refuse, refusal), str(order.action), "closed", refusal.reason)
    return Choice(label, partial(player.give, order), str(order.action), "primary" if main else "plain", order=order)


def _pictured(choice: Choice, offer: Offer, option: str) -> Choice:
    return replace(choice, sample=offer.sample(option), heading=offer.verb.label)


def _targets(player: Player, order: Order) -> Iterator[Choice]:
    offer = order.offer
    kind, options = offer.verb.target, offer.options(order.subjects[0])
    if kind is Pick.TEXT or (kind is Pick.NUMBER and len(options) > MOST_NUMBER_BUTTONS):
        yield Choice(f"{offer.verb.label}…", partial(player.ask_for_target, order), f"{order.action} …")
        return
    for option, refusal in options.items():
        choice = _order_choice(player, order._replace(target=option), offer.title(option), refusal)
        yield _pictured(choice, offer, option)


def _subjects(player: Player, offer: Offer) -> Iterator[Choice]:
    picker = player.picker
    options = offer.options()
    if picker.armed is offer and picker.lit and len(options) > MOST_WHILE_AIMING:
        options = dict.fromkeys(picker.chosen)
    for option, refusal in options.items():
        order = Order(offer, (option,))
        choice = _order_choice(player, order, offer.title(option), refusal)
        if not refusal and offer.verb.target is not Pick.NOTHING:
            held = picker.armed is offer and picker.chosen == (option,)
            unasked = offer.verb.role in (Role.MAIN, Role.DEFAULT) and not offer.standing
            then = (
                Picker(picker.menu, None if unasked else offer)
                if held
                else picker.choosing(offer.verb.subject, (option,), offer)
            )
            choice = Choice(choice.label, partial(player.pick, then), choice.key, "on" if held else "plain")
        yield _pictured(choice, offer, option)
