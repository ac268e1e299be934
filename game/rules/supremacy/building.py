"""Stage 6, Phases E and F: Capitals, forces, repairs, weapons and their bases."""

from collections.abc import Sequence

from game.engine import Face, Pick, Preview, Prompt, Refusal, Role, Sample
from game.rules.supremacy import officers
from game.rules.supremacy.asking import Asked, Done, Menu, Order, Press, Verbs, ZoneOrder, cancel
from game.rules.supremacy.boomers import has_port
from game.rules.supremacy.cards import DECK_TITLES, draw_card
from game.rules.supremacy.chunnels import dig_chunnel
from game.rules.supremacy.conquest import collapse, tidy
from game.rules.supremacy.desk import visit_desk
from game.rules.supremacy.intelligence import post_text
from game.rules.supremacy.screen import fails_to_launch
from game.rules.supremacy.state import NEUTRALS, SATELLITES
from game.rules.supremacy.table import World, money, sets
from game.rules.supremacy.tactics import capital_sites
from game.rules.supremacy.technology import buildable_units, cash_cost

RULE = "building"


def open_capitals(t: World) -> None:
    t.push(*(NewCapital(seat) for seat in t.living if not t.powers[seat].capital))


def open_building(t: World) -> None:
    t.push(*map(Building, t.bidders))


def open_arming(t: World) -> None:
    t.push(*map(Arming, t.bidders))


class NewCapital(Asked, frozen=True):
    def prompt(self, t: World) -> Prompt:
        return Prompt(f"Build a new Capital for {money(t.ruleset.economy.new_capital)}, or fall.", "capital")

    def verbs(self, t: World) -> Verbs:
        seat, cost = self.seat, t.ruleset.economy.new_capital

        def found(site: str) -> None:
            t.finish()
            t.spend(seat, cost)
            t.powers[seat].capital = site
            t.log(
                f"{t.place(site)} is the Capital of {t.name(seat)}", "capital", seat=seat, at=t.atlas.sites[site].zone
            )

        def fall() -> None:
            collapse(t, seat, f"{t.name(seat)} has no Capital and falls apart", patrol=False)

        return [
            Menu(
                t,
                seat,
                "capital",
                "New Capital",
                "capital",
                lambda: capital_sites(t, seat),
                found,
                titles=lambda site: post_text(t, site),
                role=Role.MAIN,
                barred=t.lacks(seat, "capital", cost),
            ),
            Press(
                t, seat, "fall", "Fall", "elimination", fall, weight=0.05, ask="Without a Capital you are out. Give up?"
            ),
        ]


def reinforce_neutrals(t: World) -> None:
    for zone in t.atlas.zones:
        owner, vacant = t.owner(zone), not t.units(zone)
        if t.atlas.kinds[zone] == "ocean" and vacant:
            t.data.owners.pop(zone, None)
        elif (owner and vacant) or (owner in NEUTRALS and zone in t.data.bloodied):
            side, kind = t.neutral_of(zone), "army" if t.is_land(zone) else "navy"
            roll = t.roll(f"{t.name(side)} gather in {t.place(zone)}", side, seat=side, at=zone)
            t.outcome(f"{t.count(roll, kind)}.")
            t.raise_units(side, kind, zone, roll)
            tidy(t, zone)


class Building(Asked, frozen=True):
    at_ease = True

    def prompt(self, t: World) -> Prompt:
        return Prompt("Choose a unit to build, then click where it goes.", RULE)

    def always_asked(self, t: World) -> bool:
        return True

    def verbs(self, t: World) -> Verbs:
        verbs: list[Order] = [Build(t, self.seat), _repair(t, self.seat)]
        if t.uses("chunnels"):
            verbs.append(dig_chunnel(t, self.seat))
        if t.uses("officers"):
            verbs.append(officers.recruit(t, self.seat))
        done = Press(t, self.seat, "end", "End building", RULE, t.finish, role=Role.CLOSE, weight=0.6)
        if empty := [zone for zone in t.zones_of(self.seat) if not t.units(zone) and t.atlas.kinds[zone] != "ocean"]:
            done.ask = f"Left empty, {' and '.join(map(t.place, empty))} will turn neutral. End building?"
        return [*verbs, done]


class Build(ZoneOrder):
    name = "build"
    label = "Build"
    rule = RULE
    subject = Pick.OPTION
    weight = 2.5

    def subjects(self) -> Sequence[str]:
        return buildable_units(self.t, self.seat)

    def _sets(self, kind: str) -> dict[str, int]:
        unit = self.t.ruleset.units[kind]
        return {} if unit.per_set > 1 and self.power.paid.get("build") else sets(unit.sets)

    def title(self, option: str) -> str:
        return f"{self.t.kind_title(option)} {money(cash_cost(self.t, self.seat, option))}"

    def sample(self, option: str) -> Sample:
        return Sample(self.seat, Face(self.t.ruleset.units[option].symbol))

    def bar_subject(self, subject: str) -> Refusal | None:
        return self.t.lacks(self.seat, RULE, cash_cost(self.t, self.seat, subject), self._sets(subject))

    def targets(self, subject: str) -> Sequence[str]:
        return self.t.atlas.seas if self.t.ruleset.units[subject].afloat else self.t.zones_of(self.seat)

    def bar_zone(self, subject: str, zone: str) -> Refusal | None:
        t = self.t
        if t.ruleset.units[subject].afloat == t.is_land(zone):
            return self.no("Ships are launched at sea." if t.is_land(zone) else "That is built on land.")
        if t.strangers(zone, self.seat):
            return self.no("Nothing can be built where another side's units stand.")
        if t.besieged(self.seat) and zone not in self.power.home:
            return self.no("A power under siege builds nothing overseas.", "siege")
        if t.is_land(zone):
            if t.blockaded(zone):
                return self.no("Nothing can be built under blockade.", "blockade")
            return None if t.owner(zone) == self.seat else self.no("You do not hold that territory.")
        if not has_port(t, self.seat, zone):
            return self.no("You have no working port on that sea.")
        foreign = [shore for shore in t.atlas.coasts[zone] if t.strangers(shore, self.seat)]
        if foreign and not any(unit.type == "navy" for unit in t.units(zone, self.seat)):
            return self.no(f"With {t.place(foreign[0])} on its shore, you need a Navy there already.")
        return None

    def preview(self, subject: str, target: str) -> Preview:
        goods = self._sets(subject)
        return Preview(
            self.title(subject), (f"And {self.t.listing(goods)}." if goods else "Its set is paid.",), rule=RULE
        )

    def do(self, subject: str, target: str) -> None:
        t, per_set = self.t, self.t.ruleset.units[subject].per_set
        t.spend(self.seat, cash_cost(t, self.seat, subject), self._sets(subject))
        if per_set > 1:
            self.power.paid["build"] = (self.power.paid.get("build") or per_set) - 1
        (unit,) = t.raise_units(self.seat, subject, target)
        if subject == "boomer":
            t.update(unit, docked=True)
        text = f"{t.name(self.seat)} builds {t.count(1, subject)} in {t.place(target)}"
        t.log(text, RULE, kind="placed", seat=self.seat, piece=unit.id, at=target)
        tidy(t, target)


def _repair(t: World, seat: str) -> Menu:
    def prices() -> dict[str, int]:
        companies = {name: t.data.companies[name].repair for name in t.companies_of(seat)}
        sites = [site for site, condition in sorted(t.data.sites.items()) if condition.damaged]
        own = {site: t.ruleset.economy.repair for site in sites if t.owner(t.atlas.sites[site].zone) == seat}
        return {name: price for name, price in companies.items() if price} | own

    def title(name: str) -> str:
        return f"{t.place(name) if name in t.atlas.sites else t.company_title(name)}, {money(prices()[name])}"

    def repair(name: str) -> None:
        t.log(f"{t.name(seat)} repairs {title(name)}", "clean-up", seat=seat)
        t.spend(seat, prices()[name])
        if name in t.atlas.sites:
            t.alter(name, damaged=False, neutrons=0)
        else:
            t.amend_company(name, repair=0)

    def check(name: str) -> Refusal | None:
        return t.lacks(seat, "clean-up", prices()[name])

    return Menu(t, seat, "repair", "Repair", "clean-up", lambda: list(prices()), repair, titles=title, check=check)


def building_sites(t: World, seat: str) -> list[str]:
    zones = (zone for zone in t.zones_of(seat) if not t.blockaded(zone))
    return [site.id for zone in zones for site in t.atlas.sites_in[zone] if t.works(site.id)]


def make_weapon(t: World, seat: str, kind: str) -> None:
    """It has been paid for. A satellite goes up at once, or is lost."""
    if kind in SATELLITES:
        t.mark(seat, "launch")
        if fails_to_launch(t, seat, kind):
            return
        if not t.weapons(seat, kind):
            t.mark(seat, f"first-launch:{kind}")
    t.add_weapons(seat, kind, 1)
    t.log(f"{t.name(seat)} now has {t.count(t.weapons(seat, kind), kind)}", RULE, seat=seat)


class Siting(Asked, frozen=True):
    """Where a silo or spaceport goes. That of a prototype has been paid for, and must be placed."""

    kind: str
    prototype: str = ""

    def prompt(self, t: World) -> Prompt:
        return Prompt(f"Choose the site of your new {self.kind}.", f"{self.kind}s")

    def verbs(self, t: World) -> Verbs:
        seat, rule = self.seat, f"{self.kind}s"

        def place(site: str) -> None:
            t.finish()
            t.alter(site, **{self.kind: getattr(t.condition(site), self.kind) + 1})
            t.log(
                f"{t.name(seat)} builds a {self.kind} at {t.place(site)}", rule, seat=seat, at=t.atlas.sites[site].zone
            )
            if self.prototype:
                make_weapon(t, seat, self.prototype)
            else:
                t.spend(seat, t.ruleset.installations[self.kind])

        choose = Menu(
            t,
            seat,
            "site",
            "Site",
            rule,
            lambda: building_sites(t, seat),
            place,
            titles=lambda site: post_text(t, site),
            role=Role.MAIN,
        )
        return [choose] if self.prototype else [choose, cancel(t, seat, rule)]


class Arming(Asked, frozen=True):
    at_ease = True

    def prompt(self, t: World) -> Prompt:
        return Prompt("Build the weapons you have developed, and bases for them.", RULE)

    def verbs(self, t: World) -> Verbs:
        seat = self.seat
        verbs: list[Order] = [self._weapons(t), self._bases(t), self._cards(t)]
        if any(boomer.docked for boomer in t.boomers(seat)):
            verbs.append(visit_desk(t, seat, "arm"))
        return [*verbs, Done(t, seat, "End arming", RULE, 0.8)]

    def _weapons(self, t: World) -> Menu:
        seat, power = self.seat, t.powers[self.seat]

        def cost(kind: str) -> tuple[int, dict[str, int]]:
            return cash_cost(t, seat, kind), {"mineral": t.ruleset.weapons[kind].minerals}

        def check(kind: str) -> Refusal | None:
            if kind in SATELLITES and power.done.count("launch") >= len(t.installations(seat, "spaceport")):
                return Refusal("Each spaceport launches one satellite a turn.", "spaceports")
            return t.lacks(seat, RULE, *cost(kind))

        def build(kind: str) -> None:
            t.spend(seat, *cost(kind))
            make_weapon(t, seat, kind)

        def title(kind: str) -> str:
            return f"{t.kind_title(kind)}: {money(cost(kind)[0])}, {t.listing(cost(kind)[1])}"

        return Menu(
            t,
            seat,
            "arm",
            "Build",
            RULE,
            lambda: power.blueprints,
            build,
            titles=title,
            role=Role.MAIN,
            check=check,
            weight=2,
        )

    def _bases(self, t: World) -> Menu:
        seat, prices = self.seat, t.ruleset.installations

        def kinds() -> list[str]:
            wanted = {t.ruleset.weapons[kind].base for kind in t.powers[seat].blueprints}
            return sorted(wanted) if wanted and building_sites(t, seat) else []

        return Menu(
            t,
            seat,
            "base",
            "Build a base",
            "silos",
            kinds,
            lambda kind: t.push(Siting(seat, kind)),
            titles=lambda kind: f"{kind.capitalize()}: {money(prices[kind])}",
            role=Role.MAIN,
            weight=0.4,
            check=lambda kind: t.lacks(seat, f"{kind}s", prices[kind]),
        )

    def _cards(self, t: World) -> Menu:
        seat, price = self.seat, t.ruleset.card_price

        def check(deck: str) -> Refusal | None:
            if t.did(seat, f"bought:{deck}"):
                return Refusal("You may buy one card from each deck a turn.", RULE)
            return t.lacks(seat, RULE, price) if t.data.decks[deck] else Refusal("That deck is empty.", RULE)

        def buy(deck: str) -> None:
            t.spend(seat, price)
            t.mark(seat, f"bought:{deck}")
            draw_card(t, seat, deck, RULE)

        decks = [deck for deck in DECK_TITLES if deck in t.data.decks]
        return Menu(
            t,
            seat,
            "card",
            f"Buy a card ({money(price)})",
            RULE,
            lambda: decks,
            buy,
            titles=DECK_TITLES.__getitem__,
            check=check,
        )
