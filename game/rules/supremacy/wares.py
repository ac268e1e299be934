"""What powers can trade with each other, when, and how it changes hands."""

from collections import Counter
from collections.abc import Callable

from msgspec import structs

from game.engine import Refusal
from game.rules.supremacy import bonds, officers
from game.rules.supremacy.bazaar import arms_title, deliver_unit, nearest_zone, stacks, unit_for_sale
from game.rules.supremacy.conquest import close_escrow
from game.rules.supremacy.intelligence import inform
from game.rules.supremacy.state import RESOURCES, Goods, Terms
from game.rules.supremacy.table import World, money
from game.rules.supremacy.technology import acquire_level, can_learn, learn_weapon

MOST_NEW_BONDS = 20
"""In one deal; there may be any number of deals."""


def season(t: World, item: str) -> str:
    """The step of the turn in which an item can change hands; empty for any time."""
    if item in RESOURCES:
        return "trade"
    arms = "@" in item or item.endswith("-tech") or item in t.ruleset.weapons or item in t.atlas.cards
    return "bazaar" if arms else ""


def issuing(t: World) -> bool:
    return t.uses("bonds") and t.phase.step in ("bond-interest", "salaries")


def wares(t: World, giver: str, taker: str, seasons: tuple[str, ...], with_cards: bool) -> dict[str, int]:
    """How many of each item one power could hand another."""
    power, items = t.powers[giver], {"cash": t.powers[giver].cash}
    if "trade" in seasons:
        items |= power.stock
    if issuing(t):
        items["new-bond"] = MOST_NEW_BONDS
    if t.data.bonds:
        items |= dict.fromkeys(bonds.held_by(t, giver), 1)
    cards, owners, powers = t.ruleset.companies, t.data.owners, t.powers
    items |= {name: 1 for name in t.companies_of(giver) if owners.get(cards[name].zone) not in powers}
    if t.uses("officers"):
        items |= dict.fromkeys(officers.prisoners(t, giver), 1)
        items["dossier"] = 1
    if "bazaar" in seasons and t.uses("bazaar"):
        items |= stacks(t, giver) | {kind: t.weapons(giver, kind) for kind in t.weapon_kinds}
        items |= {f"{field}-tech": 1 for field in t.fields if can_learn(t, taker, field, giver)}
        items |= {card: 1 for card in power.hand if with_cards and t.atlas.cards[card].deck != "services"}
    return {item: count for item, count in items.items() if count}


def item_title(t: World, item: str) -> str:
    if item in t.data.bonds:
        return bonds.bond_title(t, item)
    if item in t.data.officers:
        return f"Prisoner: {officers.rank_title(t, item)}"
    if item in t.ruleset.companies:
        return t.company_title(item)
    titles = {"cash": "Cash, $M", "new-bond": "Newly issued bonds", "dossier": "A copy of the dossier"}
    return titles.get(item) or arms_title(t, item)


def goods_text(t: World, goods: Goods, openly: bool = False) -> str:
    def text(item: str, count: int) -> str:
        if item == "cash":
            return money(count)
        title = "a card" if openly and item in t.atlas.cards else item_title(t, item)
        return f"{count} {title}" if count > 1 or item in RESOURCES else title

    return ", ".join(text(item, count) for item, count in goods) or "nothing"


def legs_text(t: World, terms: Terms, openly: bool = False) -> list[str]:
    return [
        f"{t.name(giver)} gives {t.name(taker)} {goods_text(t, goods, openly)}." for giver, taker, goods in terms.legs
    ]


def _freight(t: World, taker: str, item: str) -> int:
    """The Oil that brings a sold unit to its buyer, at the basic rates."""
    kind, _, zone = item.partition("@")
    distance = t.board.distance(zone, nearest_zone(t, taker, zone))
    airlift = t.ruleset.movement.rates["army-airlift"][0][0]
    return 0 if kind == "boomer" else min(distance, airlift) if kind == "army" else distance


def open_seasons(t: World, giver: str) -> tuple[str, ...]:
    """A power sells in a stage only if it bid for it, or has promised to in Stage 0."""
    if t.phase.step == "diplomacy":
        return ("trade", "bazaar")
    return (t.phase.step,) if giver in t.data.order else ()


def bar_delivery(t: World, terms: Terms, promised: bool = False) -> Refusal | None:
    oil = dict.fromkeys(terms.parties, 0)
    given: Counter[tuple[str, str]] = Counter()
    taken: Counter[tuple[str, str]] = Counter()
    for giver, taker, goods in terms.legs:
        held = wares(t, giver, taker, (t.phase.step,) if promised else open_seasons(t, giver), with_cards=True)
        for item, count in goods:
            given[giver, item] += count
            taken[taker, item] += count
            copied = item == "dossier" or item.endswith("-tech")
            if count < 0 or (count if copied else given[giver, item]) > held.get(item, 0):
                return Refusal(f"{t.name(giver)} cannot hand that over.", "player-trade")
            if item.endswith("-tech") and taken[taker, item] > 1:
                return Refusal("A field gains one level a turn.", "technology")
            if item in RESOURCES and (t.besieged(giver) or t.besieged(taker)):
                return Refusal("No resources pass to or from a power under siege.", "siege")
            if item in RESOURCES and t.powers[taker].stock[item] + taken[taker, item] > t.powers[taker].capacity:
                return Refusal(f"{t.name(taker)} has no room for so much {item.title()}.", "production")
            if "@" in item:
                if not nearest_zone(t, taker, item.partition("@")[2]):
                    return Refusal(f"{t.name(taker)} holds no zone where it could be delivered.", "arms-bazaar")
                oil[giver if terms.seller_ships else taker] += count * _freight(t, taker, item)
    short = [seat for seat, needed in oil.items() if needed > t.powers[seat].stock["oil"]]
    return Refusal(f"{t.name(short[0])} lacks the {oil[short[0]]} Oil for delivery.", "arms-bazaar") if short else None


def deliver(t: World, terms: Terms) -> None:
    shipments = []
    for giver, taker, goods in terms.legs:
        for item, count in goods:
            if "@" in item:
                t.spend(giver if terms.seller_ships else taker, goods={"oil": count * _freight(t, taker, item)})
                shipments += [(giver, taker, item, nearest_zone(t, taker, item.partition("@")[2]))] * count
            else:
                _hand_over(t, giver, taker, item, count, terms.percent)
    for giver, taker, item, zone in shipments:
        deliver_unit(t, unit_for_sale(t, giver, item), taker, zone)


def _hand_over(t: World, giver: str, taker: str, item: str, count: int, percent: int) -> None:
    if item == "cash":
        t.pay(giver, taker, count)
    elif item in RESOURCES:
        t.spend(giver, goods={item: count})
        t.gain(taker, item, count)
    elif item == "new-bond":
        for _ in range(count):
            bonds.issue(t, taker, giver, percent)
    elif item in t.data.bonds:
        bond = t.data.bonds.pop(item)
        if bond.issuer != taker:
            t.data.bonds[item] = structs.replace(bond, holder=taker)
    elif item in t.data.companies:
        t.amend_company(item, owner=taker)
    elif item in t.data.officers:
        officers.hand_prisoner(t, item, taker)
    elif item == "dossier":
        for note in t.powers[giver].dossier:
            inform(t, taker, note, "officer-capture")
    elif item in t.atlas.cards:
        t.powers[giver].hand.remove(item)
        t.powers[taker].hand.append(item)
    elif item in t.ruleset.weapons:
        t.give_up_weapons(giver, item, count)
        t.add_weapons(taker, item, count)
        learn_weapon(t, taker, item)
    else:
        acquire_level(t, taker, item.removesuffix("-tech"))


def part(t: World, terms: Terms, wanted: Callable[[str], bool]) -> Terms:
    for giver, taker, goods in terms.legs:
        terms = terms.with_leg(giver, taker, tuple(each for each in goods if wanted(each[0])))
    return terms


def lodge(t: World, terms: Terms) -> None:
    """What can change hands now does; the Bank holds the cash until the rest has followed."""
    deliver(t, part(t, terms, lambda item: item != "cash" and not season(t, item)))
    for giver, _, goods in terms.legs:
        cash = dict(goods).get("cash", 0)
        t.powers[giver].cash -= cash
        t.data.escrow += cash
    t.data.contracts += (
        structs.replace(part(t, terms, lambda item: item == "cash" or bool(season(t, item))), clauses=()),
    )


def honour_contracts(t: World) -> None:
    now = t.phase.step
    for terms in t.data.contracts:
        due, rest = (
            part(t, terms, lambda item: season(t, item) == now),
            part(t, terms, lambda item: season(t, item) != now),
        )
        if not due.legs:
            continue
        parties = t.names(terms.parties)
        if refusal := bar_delivery(t, due, promised=True):
            t.log(f"The deal between {parties} falls through", "escrow", detail=f"{refusal.reason} The cash goes back.")
            close_escrow(t, terms, completed=False)
            continue
        t.log(f"{parties} deliver as agreed", "escrow", detail=" ".join(legs_text(t, due, openly=True)))
        if any(season(t, item) for item in rest.items):
            contracts = list(t.data.contracts)
            contracts[contracts.index(terms)] = rest
            t.data.contracts = tuple(contracts)
        else:
            close_escrow(t, terms, completed=True)
        deliver(t, due)
