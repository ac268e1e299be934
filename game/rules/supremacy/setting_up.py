"""The opening position, and the alternatives to Canarctica."""

from game.engine import Prompt, Role
from game.rules.supremacy.asking import Asked
from game.rules.supremacy.market import note_prices
from game.rules.supremacy.officers import appoint_staff
from game.rules.supremacy.search import take_from_deck
from game.rules.supremacy.state import RESOURCES, WARLORDS, Holding, Power
from game.rules.supremacy.table import World, money, sets
from game.rules.supremacy.verbs import Done, Menu, Verbs

DECK_MODULES = {
    "services": "special-services",
    "biowar": "unconventional",
    "chemwar": "unconventional",
    "envirowar": "unconventional",
}


def set_up(t: World) -> None:
    data, rules = t.data, t.ruleset
    data.world = sets(0)
    data.deck = (*rules.companies, *t.atlas.special_cards)
    for deck, module in DECK_MODULES.items():
        if t.uses(module):
            data.decks[deck] = tuple(name for name, card in t.atlas.cards.items() if card.deck == deck)
    for resource in RESOURCES:
        dice = t.roll_dice(rules.market.opening_dice, f"The opening price of {resource.title()}", "setup")
        data.market[resource] = min(sum(dice), len(rules.market.prices) - 1)
        t.outcome(f"{money(t.price(resource))}.", ("market", str(data.market[resource]), "Price"))
    note_prices(t)
    # The League comes last: it is made of what the others leave.
    for seat in sorted(t.seats, key=lambda seat: seat == "league"):
        _found(t, seat, *_homeland(t, seat))
    for zone in t.atlas.territories:
        if not t.owner(zone):
            raise_neutral(t, zone)
            if t.uses("tanks") and 1 + t.draw(6) >= rules.start.warlord_tank_on:
                t.raise_units(WARLORDS, "tank", zone)
    for sea in t.atlas.seas:
        if t.atlas.kinds[sea] == "sea" and not t.owner(sea) and _pirates_gather(t, sea):
            raise_neutral(t, sea)
    for seat in t.seats if t.uses("officers") else ():
        appoint_staff(t, seat)
    t.log("Warlords and Pirates take what the powers have left", "setup")


def raise_neutral(t: World, zone: str) -> None:
    """Unlogged, as some fifty of these rolls would bury the log."""
    side = t.data.owners[zone] = t.neutral_of(zone)
    t.raise_units(side, "army" if t.is_land(zone) else "navy", zone, 1 + t.draw(6))


def _pirates_gather(t: World, sea: str) -> bool:
    owners = [t.owner(port.zone) for port in t.atlas.ports_on[sea]]
    adjoins_power = any(t.owner(zone) in t.powers for zone in t.atlas.coasts[sea])
    return not adjoins_power or 2 * owners.count(WARLORDS) > len(owners)


def _homeland(t: World, seat: str) -> tuple[str, list[str], list[str]]:
    """Its Capital, zones and companies."""
    companies = t.ruleset.companies
    if homeland := t.ruleset.homelands.get(seat):
        return homeland.capital, list(homeland.zones), [name for name, card in companies.items() if card.power == seat]
    if seat == "mideast":
        capital = str(t.options["mideast-capital"])
        zones = list(t.ruleset.mideast_homelands[capital])
        return capital, zones, [name for zone in zones for name in t.atlas.companies_in[zone]]
    free = [name for name, card in companies.items() if not card.power and not t.owner(card.zone)]
    shuffled = t.shuffled(free)
    # It draws on, if it must, until it has land for a Capital.
    ashore = next(number for number, name in enumerate(shuffled, 1) if t.is_land(companies[name].zone))
    drawn = shuffled[: max(ashore, t.ruleset.start.league_cards)]
    zones = list(dict.fromkeys(companies[name].zone for name in drawn))
    sites = t.atlas.sites_in[next(filter(t.is_land, zones))]
    return min(sites, key=lambda site: site.kind != "city").id, zones, drawn


def _found(t: World, seat: str, capital: str, zones: list[str], companies: list[str]) -> None:
    start = t.ruleset.start
    t.powers[seat] = Power(
        stock=sets(0), capacity=start.capacity, home=tuple(filter(t.is_land, zones)), capital=capital
    )
    extra = t.scenario.extra_sets.get(seat, 0) if set(t.seats) == set(t.scenario.seats) else 0
    t.spend(seat, -start.cash, sets(-min(start.sets + extra, start.capacity)))
    for zone in zones:
        t.data.owners[zone] = seat
        t.raise_units(seat, "army" if t.is_land(zone) else "navy", zone, start.units_per_zone)
    take_from_deck(t, companies)
    t.data.companies.update(dict.fromkeys(companies, Holding(seat)))


def extra_companies(t: World) -> None:
    if "canarctica" in t.seats:
        t.push(*[ExtraCompany("canarctica")] * int(str(t.options["canarctica-cards"])))


class ExtraCompany(Asked, frozen=True):
    def prompt(self, t: World) -> Prompt:
        return Prompt("Choose a foreign company to start with.", "optional-superpower")

    def verbs(self, t: World) -> Verbs:
        def free() -> list[str]:
            cards = t.ruleset.companies.items()
            return [name for name, card in cards if name in t.data.deck and t.owner(card.zone) not in t.powers]

        def take(company: str) -> None:
            take_from_deck(t, [company])
            t.data.companies[company] = Holding(self.seat)
            t.log(f"{t.name(self.seat)} takes {t.company_title(company)}", rule, seat=self.seat)
            t.finish()

        rule = "optional-superpower"
        return [
            Menu(t, self.seat, "take", "Take", rule, free, take, titles=t.company_title, role=Role.MAIN),
            Done(t, self.seat, "Take none", rule, 0.1),
        ]
