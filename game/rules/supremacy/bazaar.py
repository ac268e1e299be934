"""Stage 6, Phase H: arms deals with Warlords and Pirates."""

from collections import Counter
from collections.abc import Sequence

from game.engine import Pick, Preview, Refusal
from game.rules.supremacy import officers
from game.rules.supremacy.cards import card_title, hand
from game.rules.supremacy.conquest import tidy
from game.rules.supremacy.routes import relocate
from game.rules.supremacy.state import NEUTRALS, Unit
from game.rules.supremacy.strength import AGENT_DECKS
from game.rules.supremacy.table import World, money
from game.rules.supremacy.technology import acquire_level, can_learn, learn_weapon
from game.rules.supremacy.verbs import ZoneOrder

RULE = "arms-bazaar"


def stacks(t: World, side: str) -> dict[str, int]:
    """The units that could be sold, counted as `army@egypt`. Laden Navies are not for sale."""
    units = (unit for unit in t.forces(side) if unit.present and not t.cargo(unit))
    return dict(sorted(Counter(f"{unit.type}@{unit.zone}" for unit in units).items()))


def unit_for_sale(t: World, side: str, item: str) -> Unit:
    kind, _, zone = item.partition("@")
    return next(unit for unit in t.units(zone, side) if unit.type == kind and not t.cargo(unit))


def deliver_unit(t: World, unit: Unit, buyer: str, zone: str) -> None:
    """Officers, and a Boomer's missiles, stay with the seller."""
    sold = t.update(unit, seat=buyer, load=())
    if zone != unit.zone:
        relocate(t, sold, (unit.zone, zone), RULE)
    for key in officers.stranded(t):
        officers.send_home(t, key)
    tidy(t, unit.zone)


def arms_title(t: World, item: str) -> str:
    kind, _, zone = item.partition("@")
    if item in t.atlas.cards:
        return card_title(t, item)
    if item.endswith("-tech"):
        return f"The next {t.kind_title(item.removesuffix('-tech'))} Tech Level"
    return f"{t.kind_title(kind)} in {t.place(zone)}" if zone else t.kind_title(kind)


def _list_price(t: World, item: str) -> int:
    kind = item.partition("@")[0]
    return (
        t.ruleset.card_price if item in t.atlas.cards else (t.ruleset.units.get(kind) or t.ruleset.weapons[kind]).cash
    )


class NeutralDeal(ZoneOrder):
    rule = RULE
    subject = Pick.OPTION
    weight = 0.5

    def targets(self, subject: str) -> Sequence[str]:
        return self.t.neutral_zones

    def title(self, option: str) -> str:
        return arms_title(self.t, option)

    def bar_zone(self, subject: str, zone: str) -> Refusal | None:
        t = self.t
        if t.owner(zone) not in NEUTRALS:
            return self.no("No Warlord or Pirate rules there.")
        if t.data.arms_deals.count(zone) >= t.ruleset.bazaar.per_turn:
            return self.no("He has made all the deals he will make this turn.")
        return self.bar_item(subject, zone)

    def bar_item(self, item: str, zone: str) -> Refusal | None:
        raise NotImplementedError

    def price(self, item: str, zone: str) -> int:
        raise NotImplementedError

    def preview(self, subject: str, target: str) -> Preview:
        return Preview(f"{self.title(subject)}: {money(self.price(subject, target))}", rule=RULE)

    def close(self, item: str, zone: str, selling: bool) -> None:
        t, price = self.t, self.price(item, zone)
        t.spend(self.seat, -price if selling else price)
        t.data.arms_deals += (zone,)
        partner = f"{'sells to' if selling else 'buys from'} {t.name(zone)}"
        self.tell(f"{partner} for {money(price)}", self.title(item), zone)


class SellArms(NeutralDeal):
    name = "sell-arms"
    label = "Sell to a neutral"

    def subjects(self) -> Sequence[str]:
        t = self.t
        weapons = [kind for kind in t.weapon_kinds if t.weapons(self.seat, kind)]
        return [*stacks(t, self.seat), *weapons, *(f"{field}-tech" for field in t.fields if t.level(self.seat, field))]

    def bar_item(self, item: str, zone: str) -> Refusal | None:
        t, kind = self.t, item.partition("@")[0].removesuffix("-tech")
        if kind in t.ruleset.units and t.ruleset.units[kind].afloat == t.is_land(zone):
            return self.no("He has no use for that.")
        if item.endswith("-tech"):
            if kind in t.ruleset.weapons and not t.weapons(zone, kind):
                return self.no("He buys no technology for a weapon that he lacks.")
            if t.level(zone, kind) >= t.level(self.seat, kind) or f"{item}@{zone}" in t.data.arms_deals:
                return self.no("He can learn no more of that from you this turn.")
        return None

    def price(self, item: str, zone: str) -> int:
        rules = self.t.ruleset.bazaar
        if item.endswith("-tech"):
            return rules.per_level * (self.t.level(zone, item.removesuffix("-tech")) + 1)
        return rules.neutrals_pay * _list_price(self.t, item)

    def do(self, subject: str, target: str) -> None:
        t, field = self.t, subject.removesuffix("-tech")
        self.close(subject, target, selling=True)
        if "@" in subject:
            deliver_unit(t, unit_for_sale(t, self.seat, subject), t.owner(target), target)
        elif field != subject:
            t.armoury(target).tech[field] = t.level(target, field) + 1
            t.data.arms_deals += (f"{subject}@{target}",)
        else:
            t.give_up_weapons(self.seat, subject, 1)
            t.add_weapons(target, subject, 1)


class SellAgent(NeutralDeal):
    name = "sell-agent"
    label = "Sell an agent"

    def subjects(self) -> Sequence[str]:
        return [
            card for deck in AGENT_DECKS for card in hand(self.t, self.seat, deck) if self.t.atlas.cards[card].points
        ]

    def bar_item(self, item: str, zone: str) -> Refusal | None:
        cards = self.t.atlas.cards
        if any(cards[held].points >= cards[item].points for held in hand(self.t, zone, cards[item].deck)):
            return self.no("He wants only something stronger than he has.")
        return None

    def price(self, item: str, zone: str) -> int:
        card = self.t.atlas.cards[item]
        base, per_point = self.t.ruleset.bazaar.agents[card.deck]
        return base + per_point * card.points

    def do(self, subject: str, target: str) -> None:
        self.t.commit()
        self.close(subject, target, selling=True)
        self.power.hand.remove(subject)
        self.t.armoury(target).hand.append(subject)


class BuyArms(NeutralDeal):
    name = "buy-arms"
    label = "Buy from a neutral"

    def _wares(self, zone: str) -> list[str]:
        t = self.t
        units = [unit.type for unit in t.units(zone, t.owner(zone)) if t.ruleset.units[unit.type].option]
        if zone not in t.data.arsenals:
            return units
        weapons = [kind for kind in t.weapon_kinds if t.weapons(zone, kind)]
        fields = [f"{field}-tech" for field in t.fields if can_learn(t, self.seat, field, zone)]
        return [*units, *weapons, *fields, *t.arsenal(zone).hand]

    def subjects(self) -> Sequence[str]:
        return sorted({item for zone in self.targets("") for item in self._wares(zone)})

    def bar_item(self, item: str, zone: str) -> Refusal | None:
        t = self.t
        if item not in self._wares(zone):
            return self.no("He has none to sell.")
        if item in t.ruleset.units and not nearest_zone(t, self.seat, zone):
            return self.no("You hold no zone where it could be delivered.")
        return t.lacks(self.seat, RULE, self.price(item, zone))

    def price(self, item: str, zone: str) -> int:
        t, field = self.t, item.removesuffix("-tech")
        listed = _list_price(t, item) if field == item else t.ruleset.bazaar.per_level * (t.level(self.seat, field) + 1)
        return t.ruleset.bazaar.neutrals_ask * listed

    def do(self, subject: str, target: str) -> None:
        t = self.t
        self.close(subject, target, selling=False)
        if subject in t.ruleset.units:
            unit = unit_for_sale(t, t.owner(target), f"{subject}@{target}")
            deliver_unit(t, unit, self.seat, nearest_zone(t, self.seat, target))
        elif subject in t.ruleset.weapons:
            t.add_weapons(target, subject, -1)
            t.add_weapons(self.seat, subject, 1)
            learn_weapon(t, self.seat, subject)
        elif subject in t.atlas.cards:
            t.armoury(target).hand.remove(subject)
            self.power.hand.append(subject)
        else:
            acquire_level(t, self.seat, subject.removesuffix("-tech"))


def nearest_zone(t: World, seat: str, origin: str) -> str:
    """Of the same element as `origin`; empty if the power has none."""
    zones = [zone for zone in t.zones_of(seat) if t.is_land(zone) == t.is_land(origin) and t.may_stay(seat, zone)]
    return min(zones, key=t.board.distances(origin).__getitem__, default="")
