"""Stage 6, Phase F: strategic weapons, their bases, and cards."""

from itertools import groupby

from game.engine import Prompt, Refusal, Role
from game.rules.supremacy.asking import Asked
from game.rules.supremacy.cards import DECK_TITLES, draw_card
from game.rules.supremacy.desk import visit_desk
from game.rules.supremacy.forms import button, form, row
from game.rules.supremacy.intelligence import post_text
from game.rules.supremacy.screen import fails_to_launch
from game.rules.supremacy.state import SATELLITES
from game.rules.supremacy.table import World, money
from game.rules.supremacy.technology import cash_cost
from game.rules.supremacy.verbs import Done, Menu, Order, Verbs, cancel

RULE = "building"


def open_arming(t: World) -> None:
    t.push(*map(Arming, t.bidders))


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
        rows = (
            row(t.place(zone), *(button(t.place(site), "site", target=site) for site in sites), at=zone)
            for zone, sites in groupby(building_sites(t, self.seat), lambda site: t.atlas.sites[site].zone)
        )
        text = f"Choose a site for your {self.kind}. It is lost if the site is nuked or its territory falls."
        return Prompt(text, f"{self.kind}s", form(f"A new {self.kind}", rows))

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
            role=Role.FORM,
        )
        return [choose] if self.prototype else [choose, cancel(t, seat, rule)]


class Arming(Asked, frozen=True):
    at_ease = True

    def prompt(self, t: World) -> Prompt:
        if t.powers[self.seat].blueprints:
            return Prompt("Build the weapons you have developed, and bases for them.", RULE)
        return Prompt("You have developed no weapon yet, but may buy a secret card from each deck.", RULE)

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
            f"Buy a secret card ({money(price)})",
            RULE,
            lambda: decks,
            buy,
            titles=DECK_TITLES.__getitem__,
            check=check,
        )
