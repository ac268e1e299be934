"""Zones changing hands, the spoils of war, the fall of a power, and the last one standing."""

from collections.abc import Iterable
from itertools import cycle

from msgspec import structs

from game.engine import Decision, without
from game.rules.supremacy import officers
from game.rules.supremacy.intelligence import true_zone
from game.rules.supremacy.limits import MOST_ARMS
from game.rules.supremacy.search import take_from_deck
from game.rules.supremacy.state import BANK, NEUTRALS, RESOURCES, Holding, Terms, Unit
from game.rules.supremacy.table import World, money
from game.rules.supremacy.technology import learn_from, learn_weapon


def destroy(t: World, units: Iterable[Unit], cause: str, rule: str) -> None:
    """With all they carry. Follow with `tidy`."""
    lost = {each.id: each for unit in units for each in (unit, *t.cargo(unit))}
    groups: dict[tuple[str, str], list[Unit]] = {}
    for unit in lost.values():
        t.remove(unit)
        groups.setdefault((unit.seat, true_zone(unit)), []).append(unit)
        for missile in () if unit.derelict else unit.load:
            t.add_weapons(unit.seat, missile, -1)
        if unit.seat in NEUTRALS and unit.zone not in t.data.bloodied:
            t.data.bloodied += (unit.zone,)
    for (side, zone), group in groups.items():
        text = f"{t.name(side)}: {t.roster(group)} lost in {t.place(zone)}"
        t.log(text, rule, kind="destroyed", seat=side, detail=cause, at=zone)


def tidy(t: World, *zones: str) -> None:
    """After units have come or gone: who holds these zones, which blockades stand, which Officers have drowned."""
    for zone in zones:
        sides = t.sides_in(zone)
        if sides and t.owner(zone) not in sides:
            invaders = [side for side in sides if (side in NEUTRALS or t.alive(side)) and not t.friendly(side, zone)]
            if invaders:
                hand_over(t, zone, invaders[0])
    for zone, closers in sorted(t.data.blockades.items()):
        if not all(side in t.sides_in(sea) for sea, side in closers):
            del t.data.blockades[zone]
            t.log(f"The blockade of {t.place(zone)} is broken", "blockade", at=zone)
    for key in officers.stranded(t) if t.data.officers else ():
        officers.kill(t, key, "The loss of his ship", "officers")


def return_cards(t: World, cards: Iterable[str]) -> None:
    for card in cards:
        t.data.decks[t.atlas.cards[card].deck] += (card,)


def raze_installations(t: World, zone: str) -> None:
    for site in t.atlas.sites_in[zone]:
        if site.id in t.data.sites:
            t.alter(site.id, silo=0, spaceport=0)


def hand_over(t: World, zone: str, side: str) -> None:
    loser = t.owner(zone)
    t.data.owners[zone] = side
    t.data.blockades.pop(zone, None)
    t.log(f"{t.place(zone)} falls to {t.name(side)}", "occupation", seat=side, at=zone)
    raze_installations(t, zone)
    if side in t.powers:
        _take_companies(t, zone, side)
        if loser in NEUTRALS:
            _plunder_neutral(t, zone, side)
    else:
        for company in t.companies_in(zone):
            if t.data.companies[company].owner == loser:
                t.amend_company(company, owner=side, closed=False)
    if t.is_land(zone):
        officers.overrun(t, zone, side)
    if not t.alive(loser):
        return
    if t.capital_zone(loser) == zone:
        t.powers[loser].capital = ""
        t.log(f"{t.name(loser)} has lost its Capital", "capital", seat=loser, at=zone)
        if side in t.powers:
            _ransom(t, loser, side)
    if t.alive(side) and zone in t.powers[loser].home and not t.homes_held(loser):
        _conquer(t, loser, side)


def _take_companies(t: World, zone: str, seat: str) -> None:
    companies = [name for name in t.atlas.companies_in[zone] if name not in t.data.ruined]
    take_from_deck(t, companies)
    for name in companies:
        held = t.data.companies.get(name)
        t.data.companies[name] = Holding(seat, repair=held.repair if held else 0)
        if name in t.data.demolished:
            roll = t.roll(f"{t.company_title(name)} was blown up", "defender-tactics", at=zone)
            t.disable(name, roll * t.ruleset.economy.demolition_repair)
            t.outcome(f"Repairs cost {money(t.data.companies[name].repair)}.", ("prices", str(roll), "Demolition"))
    t.data.demolished = tuple(name for name in t.data.demolished if name not in companies)


def void_bonds(t: World, issuer: str, holder: str | None = None) -> None:
    for name, bond in sorted(t.data.bonds.items()):
        if bond.issuer == issuer and holder in (None, bond.holder):
            del t.data.bonds[name]
            t.log(f"{t.name(bond.holder)}'s bond from {t.name(issuer)} is void", "bonds", seat=bond.holder)


def disarm_neutral(t: World, zone: str) -> None:
    if arsenal := t.data.arsenals.pop(zone, None):
        return_cards(t, arsenal.hand)
    void_bonds(t, zone)


def _plunder_neutral(t: World, zone: str, seat: str) -> None:
    if arsenal := t.data.arsenals.get(zone):
        learn_from(t, seat, zone, t.fields)
        t.powers[seat].hand += arsenal.hand
        arsenal.hand = []
    disarm_neutral(t, zone)


def _ransom(t: World, loser: str, victor: str) -> None:
    roll = t.roll(f"{t.name(victor)} loots the Capital of {t.name(loser)}", "spoils", seat=victor)
    amount = t.powers[loser].cash * roll * t.ruleset.economy.ransom_percent // 100
    t.pay(loser, victor, amount)
    t.outcome(f"{money(amount)} changes hands.", ("prices", str(roll), "Ransom"))


def _conquer(t: World, loser: str, victor: str) -> None:
    beaten, power = t.powers[loser], t.powers[victor]
    _retire(t, loser, f"{t.name(victor)} conquers {t.name(loser)}", patrol=True)
    t.pay(loser, victor, beaten.cash)
    power.capacity += beaten.capacity
    for resource in RESOURCES:
        power.stock[resource] += beaten.stock[resource]
        beaten.stock[resource] = 0
    for kind in t.weapon_kinds:
        count = t.ashore(loser, kind)
        t.add_weapons(loser, kind, -count)
        t.add_weapons(victor, kind, count)
    learn_from(t, victor, loser, t.fields)
    for kind in beaten.blueprints:
        learn_weapon(t, victor, kind)
    for field, cost in sorted(beaten.undeployed.items()):
        if t.level(loser, field) == t.level(victor, field):
            power.undeployed.setdefault(field, cost)
    power.hand += beaten.hand
    beaten.hand = []
    for company in t.companies_of(loser):
        t.amend_company(company, owner=victor)
    for name, bond in t.data.bonds.items():
        if bond.holder == loser:
            t.data.bonds[name] = structs.replace(bond, holder=victor)
    t.data.bonds = {name: bond for name, bond in t.data.bonds.items() if bond.holder != bond.issuer}
    for key in officers.prisoners(t, loser):
        officers.hand_prisoner(t, key, victor)
    for unit in t.forces(loser):
        if unit.type != "boomer":
            t.update(unit, seat=victor)
    for zone in t.zones_of(loser):
        t.data.owners[zone] = victor
    check_victory(t)


def collapse(t: World, seat: str, why: str, patrol: bool = True) -> None:
    """A power falls to nobody: what is left of it turns Warlord and Pirate."""
    power = t.powers[seat]
    _retire(t, seat, why, patrol)
    t.spend(seat, power.cash, dict(power.stock))
    return_cards(t, power.hand)
    power.hand = []
    for company in t.companies_of(seat):
        del t.data.companies[company]
        t.data.deck += (company,)
    t.data.bonds = {name: bond for name, bond in t.data.bonds.items() if bond.holder != seat}
    for key in officers.prisoners(t, seat):
        officers.hand_prisoner(t, key, t.data.officers[key].seat)
    heirs = []
    for unit in t.forces(seat):
        if unit.carrier or (unit.type != "boomer" and t.owner(unit.zone) != seat):
            t.remove(unit)
        elif unit.type != "boomer":
            heirs.append(t.update(unit, seat=t.neutral_of(unit.zone)).zone)
    for zone in t.zones_of(seat):
        t.data.owners[zone] = t.neutral_of(zone)
        raze_installations(t, zone)
    heirs = t.shuffled(dict.fromkeys(heirs))
    for zone in heirs if power.tech else ():
        t.armoury(zone).tech = power.tech.copy()
    in_turn = cycle(heirs)
    for kind in t.weapon_kinds:
        count = t.ashore(seat, kind)
        t.add_weapons(seat, kind, -count)
        for _ in range(min(count, MOST_ARMS) if heirs else 0):
            t.add_weapons(next(in_turn), kind, 1)
    if not patrol:
        abandon_boomers(t, seat)
    tidy(t, *t.atlas.zones)
    check_victory(t)


def _retire(t: World, seat: str, why: str, patrol: bool) -> None:
    power = t.powers[seat]
    t.log(why, "elimination", kind="destroyed", seat=seat)
    power.out, power.capital, power.loan, power.arrears = True, "", 0, 0
    power.patrol_ends = t.turn + t.ruleset.boomers.last_patrol if patrol and t.boomers(seat) else 0
    t.drop_steps(lambda step: isinstance(step, Decision) and step.seat == seat)
    void_bonds(t, seat)
    t.data.officers = {key: officer for key, officer in t.data.officers.items() if officer.seat != seat}
    clauses = (structs.replace(clause, parties=without(clause.parties, seat)) for clause in t.data.clauses)
    t.data.clauses = tuple(clause for clause in clauses if len(clause.parties) > 1)
    t.data.beachheads = tuple(landing for landing in t.data.beachheads if landing[0] != seat)
    for terms in t.data.contracts:
        if seat in terms.parties:
            close_escrow(t, terms, completed=False)


def close_escrow(t: World, terms: Terms, completed: bool) -> None:
    """Hand the lodged cash on, or give it back."""
    contracts = list(t.data.contracts)
    contracts.remove(terms)
    t.data.contracts = tuple(contracts)
    for payer, payee, goods in terms.legs:
        cash = dict(goods).get("cash", 0)
        t.data.escrow -= cash
        t.data.bank += cash
        t.pay(BANK, payee if completed else payer, cash)


def abandon_boomers(t: World, seat: str) -> None:
    t.powers[seat].patrol_ends = 0
    t.powers[seat].weapons.clear()
    for boomer in t.boomers(seat):
        zone = true_zone(boomer)
        t.update(boomer, at=zone, lurking="", docked=False, derelict=True)
        t.log(f"A Boomer of {t.name(seat)} surfaces, defenceless, in {t.place(zone)}", "boomers", at=zone)


def end_turn(t: World) -> None:
    for key, officer in sorted(t.data.officers.items()):
        if officer.hiding:
            officers.kill(t, key, "The Warlord's rule", "acts-of-god")
    for seat in t.living:
        if not t.homes_held(seat):
            collapse(t, seat, f"{t.name(seat)} holds none of its Home Territories")
    for seat, power in t.powers.items():
        if 0 < power.patrol_ends <= t.turn:
            abandon_boomers(t, seat)
            tidy(t, *t.atlas.seas)
    check_victory(t)


def check_victory(t: World) -> None:
    """A fallen power's Boomers have their last patrol first."""
    living = t.living
    if not living:
        t.end((), "Mutual destruction", "No Superpower is left.", "victory")
    elif len(living) == 1 and not any(power.patrol_ends and t.boomers(seat) for seat, power in t.powers.items()):
        t.end(living, "Supremacy", f"{t.name(living[0])} is the last Superpower.", "victory")
