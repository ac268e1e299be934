"""The small questions and bookkeeping that every chapter of the rules shares."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from msgspec import structs

from game.engine import Refusal, Scenario, Setup, Table
from game.rules.supremacy.atlas import Atlas, Site
from game.rules.supremacy.schema import SupremacyRuleset
from game.rules.supremacy.state import (
    BANK,
    FIELDS,
    NEUTRALS,
    PIRATES,
    RESOURCES,
    WARLORDS,
    Arsenal,
    Battle,
    Clause,
    Condition,
    Power,
    Records,
    Unit,
)

_UNTOUCHED = Condition()
_UNARMED = Arsenal()
SECRET_MODULES = frozenset(("boomers", "officers", "unconventional", "treaties"))


def money(millions: int) -> str:
    return f"−${-millions:,}M" if millions < 0 else f"${millions:,}M"


def sets(count: int = 1) -> dict[str, int]:
    return dict.fromkeys(RESOURCES, count)


def without(items: tuple[str, ...], item: str) -> tuple[str, ...]:
    return tuple(each for each in items if each != item)


def toggled(items: tuple[str, ...], item: str) -> tuple[str, ...]:
    return without(items, item) if item in items else (*items, item)


def _atlas(t: "World") -> Atlas:
    return Atlas(t.board, t.ruleset)


def _modules(t: "World") -> frozenset[str]:
    chosen = {name for name, value in t.options.items() if value is True}
    return frozenset(chosen | {"officers"} if "special-services" in chosen else chosen)


class World(Table[SupremacyRuleset, Scenario, Unit, Records]):
    def __init__(self, setup: Setup, state: Any) -> None:
        super().__init__(setup, state)
        self.atlas = self.fixed(_atlas)
        self.modules = self.fixed(_modules)

    @property
    def powers(self) -> dict[str, Power]:
        return self.data.powers

    def uses(self, module: str | None) -> bool:
        return module is None or module in self.modules

    @property
    def living(self) -> list[str]:
        return [seat for seat in self.seats if not self.powers[seat].out]

    def alive(self, side: str) -> bool:
        return side in self.powers and not self.powers[side].out

    def commands(self, side: str) -> bool:
        """Whether a seat still gives orders, if only to its last Boomers."""
        return side in self.powers and (not self.powers[side].out or self.powers[side].patrol_ends > 0)

    def clockwise(self, first: str) -> list[str]:
        index = self.seats.index(first)
        return [seat for seat in (*self.seats[index:], *self.seats[:index]) if self.alive(seat)]

    def rivals(self, seat: str) -> list[str]:
        return [other for other in self.clockwise(seat) if other != seat]

    @property
    def bidders(self) -> list[str]:
        return [seat for seat in self.data.order if self.alive(seat)]

    def next_serial(self) -> int:
        self.data.serial += 1
        return self.data.serial

    def drop_steps(self, unwanted: Callable[[Any], bool]) -> None:
        self.state.steps[:] = [step for step in self.state.steps if not unwanted(step)]

    def did(self, seat: str, deed: str) -> bool:
        return deed in self.powers[seat].done

    def mark(self, seat: str, deed: str) -> None:
        self.powers[seat].done += (deed,)

    # Names

    def name(self, holder: str) -> str:
        """Of a side, the Bank, or the Warlord or Pirate of a zone."""
        if holder in self.ruleset.sides:
            return self.side(holder).title
        if holder == BANK:
            return "the Bank"
        return f"the {'Warlord' if self.is_land(holder) else 'Pirate'} of {self.place(holder)}"

    def names(self, holders: Iterable[str]) -> str:
        *others, last = map(self.name, holders)
        return f"{', '.join(others)} and {last}" if others else last

    def place(self, place: str) -> str:
        return self.atlas.sites[place].name if place in self.atlas.sites else self.board.name(place)

    def kind_title(self, kind: str) -> str:
        known = self.ruleset.units.get(kind) or self.ruleset.weapons.get(kind)
        return known.title if known else kind.capitalize()

    def count(self, number: int, kind: str) -> str:
        if number == 1 or kind in RESOURCES:
            return f"{number} {self.kind_title(kind)}"
        unit = self.ruleset.units.get(kind)
        return f"{number} {unit.plural if unit else self.kind_title(kind) + 's'}"

    def listing(self, counts: Mapping[str, int]) -> str:
        return ", ".join(self.count(number, kind) for kind, number in counts.items() if number) or "nothing"

    def roster(self, units: Iterable[Unit]) -> str:
        return self.listing(Counter(sorted(unit.type for unit in units)))

    def company_title(self, company: str) -> str:
        card = self.ruleset.companies[company]
        return f"{card.title} ({self.count(card.units, card.resource)}, {self.place(card.zone)})"

    # Money and resources

    def pay(self, payer: str, payee: str, amount: int) -> None:
        """Warlords and Pirates bank with the Bank."""
        for side, change in ((payer, -amount), (payee, amount)):
            if side in self.powers:
                self.powers[side].cash += change
            else:
                self.data.bank += change

    def gain(self, seat: str, resource: str, units: int) -> int:
        """Returns how many the Supply Centre had no room for."""
        power = self.powers[seat]
        kept = min(units, power.capacity - power.stock[resource])
        power.stock[resource] += kept
        self.data.world[resource] -= kept
        return units - kept

    def spend(self, seat: str, cash: int = 0, goods: Mapping[str, int] | None = None) -> None:
        self.pay(seat, BANK, cash)
        for resource, units in (goods or {}).items():
            self.powers[seat].stock[resource] -= units
            self.data.world[resource] += units

    def lacks(self, seat: str, rule: str, cash: int = 0, goods: Mapping[str, int] | None = None) -> Refusal | None:
        power = self.powers[seat]
        if power.cash < cash:
            return Refusal(f"That costs {money(cash)}, and you have {money(power.cash)}.", rule)
        for resource, units in (goods or {}).items():
            if power.stock[resource] < units:
                return Refusal(f"That takes {self.listing(goods or {})}; you are short of {resource.title()}.", rule)
        return None

    def price(self, resource: str) -> int:
        return self.ruleset.market.prices[self.data.market[resource]]

    # Zones and sites

    def is_land(self, zone: str) -> bool:
        return self.atlas.kinds.get(zone) == "land"

    def owner(self, zone: str) -> str:
        return self.data.owners.get(zone, "")

    def neutral_of(self, zone: str) -> str:
        return WARLORDS if self.is_land(zone) else PIRATES

    def zones_of(self, side: str) -> list[str]:
        return sorted(zone for zone, owner in self.data.owners.items() if owner == side)

    def homes_held(self, seat: str) -> list[str]:
        return [zone for zone in self.powers[seat].home if self.owner(zone) == seat]

    def condition(self, site: str) -> Condition:
        return self.data.sites.get(site, _UNTOUCHED)

    def alter(self, site: str, **changes: Any) -> None:
        self.data.sites[site] = structs.replace(self.condition(site), **changes)
        if self.data.sites[site] == _UNTOUCHED:
            del self.data.sites[site]

    def works(self, site: str) -> bool:
        condition = self.condition(site)
        return not (condition.destroyed or condition.damaged)

    def standing_sites(self, zone: str) -> list[Site]:
        return [site for site in self.atlas.sites_in[zone] if not self.condition(site.id).destroyed]

    def port_seas(self, zone: str) -> list[str]:
        """The seas on which a territory has a working port."""
        return list(dict.fromkeys(port.sea for port in self.atlas.ports_in[zone] if self.works(port.id)))

    def paying_sites(self, seat: str) -> int:
        capital = self.powers[seat].capital
        sites = (site for zone in self.zones_of(seat) for site in self.atlas.sites_in[zone])
        return sum(site.kind != "shrine" and site.id != capital and self.works(site.id) for site in sites)

    def capital_zone(self, side: str) -> str:
        capital = self.powers[side].capital if side in self.powers else ""
        return self.atlas.sites[capital].zone if capital else ""

    def installations(self, seat: str, kind: str) -> list[str]:
        """The working sites with a silo or spaceport, once for each."""
        return [
            site
            for site, condition in sorted(self.data.sites.items())
            if self.owner(self.atlas.sites[site].zone) == seat and not condition.damaged
            for _ in range(getattr(condition, kind))
        ]

    def blockaded(self, zone: str) -> bool:
        return zone in self.data.blockades

    def besieged(self, seat: str) -> bool:
        if not self.data.blockades:
            return False
        coastal = [zone for zone in self.homes_held(seat) if self.port_seas(zone)]
        return bool(coastal) and all(map(self.blockaded, coastal))

    # Companies

    def companies_of(self, side: str) -> list[str]:
        return sorted(name for name, holding in self.data.companies.items() if holding.owner == side)

    def companies_in(self, zone: str) -> list[str]:
        """Those that somebody runs."""
        return [name for name in self.atlas.companies_in[zone] if name in self.data.companies]

    def amend_company(self, company: str, **changes: Any) -> None:
        self.data.companies[company] = structs.replace(self.data.companies[company], **changes)

    def disable(self, company: str, repair: int) -> None:
        self.amend_company(company, repair=max(repair, self.data.companies[company].repair))

    # Forces

    def units(self, zone: str, side: str | None = None) -> list[Unit]:
        return [unit for unit in self.at(zone) if unit.present and (side is None or unit.seat == side)]

    def strangers(self, zone: str, side: str) -> list[str]:
        """The other sides whose units are in a zone."""
        return list(dict.fromkeys(unit.seat for unit in self.at(zone) if unit.seat != side and unit.present))

    def forces(self, side: str) -> list[Unit]:
        """Passengers and hidden Boomers included."""

        def gather() -> list[Unit]:
            own = (unit for unit in self.pieces.values() if unit.seat == side and not unit.derelict)
            return sorted(own, key=lambda unit: unit.id)

        return self.derived(side, gather)

    def boomers(self, side: str) -> list[Unit]:
        return [unit for unit in self.forces(side) if unit.type == "boomer"]

    def surviving(self, names: Iterable[str]) -> list[Unit]:
        return [self.pieces[name] for name in names if name in self.pieces]

    def cargo(self, navy: Unit) -> list[Unit]:
        return [unit for unit in self.at(navy.at) if unit.carrier == navy.id]

    def afloat(self, unit: Unit) -> bool:
        return self.ruleset.units[unit.type].afloat

    def raise_units(self, side: str, kind: str, zone: str, count: int = 1) -> list[Unit]:
        units: list[Unit] = []
        while len(units) < count:
            # A scenario may have placed pieces under any id.
            if (name := f"{kind}-{self.next_serial()}") not in self.pieces:
                units.append(self.put(Unit(name, kind, side, zone)))
        return units

    def fuelled(self, side: str, zone: str) -> bool:
        """Whether a side's Tanks in a zone have Oil."""
        if side in NEUTRALS:
            return True
        return self.did(side, f"fuelled:{zone}") if self.blockaded(zone) else self.powers[side].stock["oil"] > 0

    def holder(self, side: str, zone: str) -> str:
        """Whose arsenal a side uses in a zone: each Warlord and Pirate has his own."""
        return zone if side in NEUTRALS else side

    def arsenal(self, holder: str) -> Arsenal:
        """To read. `armoury` is the one to change."""
        return self.powers.get(holder) or self.data.arsenals.get(holder, _UNARMED)

    def armoury(self, holder: str) -> Arsenal:
        return self.powers.get(holder) or self.data.arsenals.setdefault(holder, Arsenal())

    def weapons(self, holder: str, kind: str) -> int:
        return self.arsenal(holder).weapons.get(kind, 0)

    def add_weapons(self, holder: str, kind: str, count: int) -> None:
        self.armoury(holder).weapons[kind] = self.weapons(holder, kind) + count

    def give_up_weapons(self, holder: str, kind: str, count: int) -> None:
        """Missiles go from the land first, and then from the Boomers."""
        self.add_weapons(holder, kind, -count)
        for boomer in self.boomers(holder):
            load = list(boomer.load)
            for _ in range(min(load.count(kind), -self.ashore(holder, kind))):
                load.remove(kind)
                self.update(boomer, load=tuple(load))

    def ashore(self, seat: str, kind: str) -> int:
        """A secret of any power that has Boomers."""
        return self.weapons(seat, kind) - sum(boomer.load.count(kind) for boomer in self.boomers(seat))

    def level(self, holder: str, field: str) -> int:
        return self.arsenal(holder).tech.get(field, 0)

    @property
    def weapon_kinds(self) -> list[str]:
        return [kind for kind, weapon in self.ruleset.weapons.items() if self.uses(weapon.option)]

    @property
    def fields(self) -> list[str]:
        return [*FIELDS[:2], *self.weapon_kinds] if self.uses("technology") else []

    @property
    def battle(self) -> Battle:
        assert self.data.battle, "No battle is being fought."
        return self.data.battle

    def revise(self, **changes: Any) -> None:
        self.data.battle = structs.replace(self.battle, **changes)

    # Treaties

    def pacts(self, kind: str, seat: str, zone: str = "", against: str = "") -> list[Clause]:
        """The clauses of this kind, secret or not, that bind a seat in these circumstances."""
        return [
            clause
            for clause in self.data.clauses
            if clause.kind == kind and seat in clause.parties
            if clause.zone in ("", zone) and clause.against in ("", against)
        ]

    def allies(self, kind: str, seat: str, zone: str = "", against: str = "") -> list[str]:
        """Partners under a clause that is out in the open."""
        if not self.data.clauses:
            return []
        clauses = self.pacts(kind, seat, zone, against)
        return sorted({party for clause in clauses if not clause.secret for party in clause.parties} - {seat})

    def friendly(self, seat: str, zone: str) -> bool:
        owner = self.owner(zone)
        return owner == seat or owner in self.allies("bases", seat, zone)

    def may_stay(self, seat: str, zone: str) -> bool:
        if zone in self.data.wastes:
            return False
        strangers = self.strangers(zone, seat)
        return not strangers or set(strangers) <= set(self.allies("bases", seat, zone))
