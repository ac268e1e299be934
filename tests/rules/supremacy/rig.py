"""Arranges positions of Supremacy without breaking its accounts."""

import pytest
from msgspec import structs

from game.engine import without
from game.rules.supremacy.state import NEUTRALS, Clause, Holding, Officer
from tests import support

THREE = ("usa", "russia", "china")


def rule(*ids):
    return pytest.mark.rule("supremacy", *ids)


class Rig:
    """A game in which every power has $10,000M and ten sets, and no Officer yet."""

    def __init__(self, powers=("usa", "russia"), seed=1, **options):
        self.game = support.start("supremacy", "duel", seed=seed, powers=powers, **options)
        self.data.officers.clear()
        for seat in powers:
            self.fund(seat, cash=10_000, grain=10, oil=10, mineral=10)

    @property
    def t(self):
        return self.game.table

    @property
    def data(self):
        return self.t.data

    def __getitem__(self, seat):
        return self.data.powers[seat]

    @property
    def asks(self):
        """Who is deciding what."""
        return self.game.seat, type(self.game.state.steps[-1]).__name__

    @property
    def log(self):
        return " | ".join(f"{event.text} {event.detail}" for event in self.game.view("public").log)

    def fund(self, seat, cash=None, **stock):
        power = self[seat]
        spent = {resource: power.stock[resource] - units for resource, units in stock.items()}
        self.t.spend(seat, 0 if cash is None else power.cash - cash, spent)

    def stock(self, seat):
        return tuple(self[seat].stock[resource] for resource in ("grain", "oil", "mineral"))

    def hold(self, zone, side, **kinds):
        """Replaces whatever is in the zone, and returns the new units' ids."""
        for unit in self.t.at(zone):
            self.t.remove(unit)
        self.data.owners[zone] = side
        if not side:
            del self.data.owners[zone]
        return [unit.id for kind, count in kinds.items() for unit in self.t.raise_units(side, kind, zone, count)]

    def count(self, zone, side=None, kind=None):
        return sum(kind in (None, unit.type) for unit in self.t.units(zone, side))

    def arm(self, holder, silos=0, at=None, **weapons):
        weapons = {kind.replace("_", "-"): count for kind, count in weapons.items()}
        self.t.armoury(holder).weapons.update(weapons)
        if holder in self.data.powers:
            self[holder].blueprints = tuple(dict.fromkeys((*self[holder].blueprints, *weapons)))
        if silos:
            self.t.alter(at or self[holder].capital, silo=silos)

    def deal_cards(self, holder, *cards):
        for card in cards:
            deck = self.t.atlas.cards[card].deck
            self.data.decks[deck] = without(self.data.decks[deck], card)
            self.t.armoury(holder).hand.append(card)

    def company(self, name, owner):
        self.data.deck = without(self.data.deck, name)
        self.data.companies[name] = Holding(owner)

    def officer(self, seat, post, rating, rank="general", name="IKE"):
        key = f"{rank}-{self.t.next_serial()}"
        self.data.officers[key] = Officer(seat, rank, name, rating, post)
        return key

    def pact(self, kind, *parties, **conditions):
        self.data.clauses += (Clause(kind, parties, self.t.next_serial(), **conditions),)

    def boomer(self, seat, sea, hidden=False, **fields):
        (unit,) = self.t.raise_units(seat, "boomer", sea)
        return self.t.put(structs.replace(unit, lurking=sea if hidden else "", **fields)).id

    def blockade(self, zone, side):
        for sea in self.t.port_seas(zone):
            self.hold(sea, side, navy=1)
        self.data.blockades[zone] = tuple((sea, side) for sea in self.t.port_seas(zone))

    def begin(self, step, *order, turn=2, dice=()):
        self.data.order = order
        support.jump(self.game, step, turn=turn, dice=dice)
        return self

    def stack_deck(self, position, card):
        """After the shuffle: puts a card at this place (from 1), with only unwanted companies before it."""
        blanks = [name for name in self.data.deck if name in self.t.ruleset.companies and name != card]
        if card in self.t.ruleset.companies:
            resource = self.t.ruleset.companies[card].resource
            blanks = [name for name in blanks if self.t.ruleset.companies[name].resource != resource]
        top = (*blanks[: position - 1], card)
        self.data.deck = (*top, *(name for name in self.data.deck if name not in top))
        support.resume(self.game)

    def act(self, *actions, dice=(), seat=None):
        self.game.act(*actions, dice=dice, seat=seat)
        assert list(self.game.faults()) == []

    def refuses(self, action, seat=None):
        """The rule that the refusal cites."""
        return support.refusal(self.game, action, seat).rule

    def offers(self, verb, seat=None):
        return [line for line in support.offered(self.game, seat) if line.split()[0] == verb]

    def play_until(self, reached):
        support.pass_until(self.game, lambda game: reached())

    def neutral(self, zone):
        return self.t.owner(zone) in NEUTRALS
