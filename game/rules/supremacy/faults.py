"""What must hold after every action."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from operator import attrgetter

from game.rules.supremacy.state import MISSILES, RESOURCES
from game.rules.supremacy.table import World


def faults(t: World) -> Iterator[str]:
    return chain(_accounts(t), _cards(t), _forces(t), _staff(t))


def balances(t: World) -> tuple[int, dict[str, int]]:
    """What the bank and the world must hold for all money and resources to be accounted for."""
    powers = t.powers.values()
    stocks: dict[str, int] = {resource: -sum([power.stock[resource] for power in powers]) for resource in RESOURCES}
    return -t.data.escrow - sum(power.cash for power in powers), stocks


def _accounts(t: World) -> Iterator[str]:
    data, (bank, world) = t.data, balances(t)
    if data.bank != bank:
        yield "Money has appeared or vanished."
    if data.escrow != sum(dict(goods).get("cash", 0) for terms in data.contracts for _, _, goods in terms.legs):
        yield "The escrow does not match the deals that it backs."
    fallen = [seat for seat, power in t.powers.items() if power.out]
    if any(bond.holder in fallen or bond.issuer in fallen for bond in data.bonds.values()):
        yield "A bond has outlived its holder or its issuer."
    if any(count < 0 for arsenal in data.arsenals.values() for count in arsenal.weapons.values()):
        yield "A Warlord or Pirate has less than no weapons."
    for resource in RESOURCES:
        if data.world[resource] != world[resource]:
            yield f"Some {resource} has appeared or vanished."
    for seat, power in t.powers.items():
        if min(power.cash, power.loan, power.arrears, power.cubes, *power.stock.values(), *power.weapons.values()) < 0:
            yield f"{seat} has less than nothing of something."
        if max(power.stock.values()) > power.capacity or power.loan > t.ruleset.economy.loan_limit:
            yield f"{seat} holds or owes more than it may."
        if power.stages > t.ruleset.bids.stages:
            yield f"{seat} has played too many stages."
        if power.capital and (
            t.owner(t.atlas.sites[power.capital].zone) != seat or t.condition(power.capital).destroyed
        ):
            yield f"{seat} has a Capital that is lost."
        if power.out and _keeps_something(t, seat):
            yield f"{seat} has fallen but keeps something."


def _keeps_something(t: World, seat: str) -> bool:
    power, owners = t.powers[seat], chain(t.data.owners.values(), map(attrgetter("owner"), t.data.companies.values()))
    return bool(power.cash or power.hand or any(power.stock.values()) or seat in owners)


def _cards(t: World) -> Iterator[str]:
    data = t.data
    cards = (*data.deck, *data.companies, *data.ruined)
    if len(cards) != len(t.atlas.resource_deck) or t.atlas.resource_deck.difference(cards):
        yield "A card of the Resource Deck is lost or doubled."
    if len(set(data.fortuna)) != len(data.fortuna):
        yield "A Fortuna card is doubled."
    if data.decks:
        hands = (arsenal.hand for arsenal in (*t.powers.values(), *data.arsenals.values()))
        held = list(chain(*data.decks.values(), *hands))
        if not len(held) == len(set(held)) == t.fixed(_cards_in_play):
            yield "A Special Services or weapon card is lost or doubled."


def _cards_in_play(t: World) -> int:
    return sum(card.deck in t.data.decks for card in t.atlas.cards.values())


def _habitats(t: World) -> frozenset[tuple[str, str]]:
    """Each kind of unit with every zone of its element."""
    units = t.ruleset.units.items()
    return frozenset((kind, zone) for kind, unit in units for zone in t.atlas.zones if unit.afloat != t.is_land(zone))


def _forces(t: World) -> Iterator[str]:
    types, habitats, wastes = t.ruleset.units, t.fixed(_habitats), t.data.wastes
    units = t.pieces.values()
    stacks = set(map(attrgetter("type", "at"), units))
    strays = stacks - habitats | ({stack for stack in stacks if stack[1] in wastes} if wastes else set())
    for unit in units if strays else ():
        if (unit.type, unit.at) in strays and not unit.carrier:
            yield f"{unit.id} cannot be in {unit.at}."
    berths: dict[str, int] = {}
    for unit in filter(attrgetter("carrier"), units):
        navy = t.pieces.get(unit.carrier)
        berths[unit.carrier] = berths.get(unit.carrier, 0) + types[unit.type].berths
        if not navy or (navy.at, navy.seat) != (unit.at, unit.seat) or berths[navy.id] > types[navy.type].holds:
            yield f"{unit.id} has no berth on its Navy."
    loads = [(unit.seat, kind) for unit in filter(attrgetter("load"), units) if not unit.derelict for kind in unit.load]
    for seat, kind in dict.fromkeys(loads):
        if kind not in MISSILES or loads.count((seat, kind)) > t.weapons(seat, kind):
            yield f"The Boomers of {seat} carry missiles that it does not own."


def _staff(t: World) -> Iterator[str]:
    rules, staff = t.ruleset.officers, t.data.officers.values()
    if not staff:
        return
    listed = Counter([(officer.seat, officer.rank) for officer in staff if not officer.replaced])
    if any(count > rules.staff[rank] or not t.alive(seat) for (seat, rank), count in listed.items()):
        yield "A power has too many Officers."
    if not {officer.rating for officer in staff} <= set(range(rules.top_rating + 1)):
        yield "An Officer's rating is out of range."
