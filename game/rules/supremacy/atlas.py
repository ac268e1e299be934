"""What never changes in a game: zones, sites and cards, read once from the map and the ruleset."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from game.board import BadInput
from game.engine import Setup
from game.rules.supremacy.schema import Link, SupremacyRuleset


@dataclass(frozen=True, slots=True)
class Site:
    id: str
    name: str
    zone: str
    kind: str
    """`city`, `port` or `shrine`."""
    sea: str
    cell: str


@dataclass(frozen=True, slots=True)
class Card:
    title: str
    deck: str
    suit: str
    points: int
    """0 for an antidote."""


def slug(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return re.sub(r"[^a-z0-9]+", "-", plain.lower()).strip("-")


class Atlas:
    def __init__(self, setup: Setup) -> None:
        board, ruleset = setup.board, setup.ruleset
        assert isinstance(ruleset, SupremacyRuleset)
        regions = dict(sorted(board.regions.items()))
        self.kinds = {zone: str(region.properties.get("kind", "land")) for zone, region in regions.items()}
        self.zones = tuple(regions)
        self.territories = tuple(zone for zone in regions if self.kinds[zone] == "land")
        self.seas = tuple(zone for zone in regions if self.kinds[zone] != "land")
        self.bottlenecks = tuple(zone for zone in self.seas if regions[zone].properties.get("bottleneck"))
        sites = [
            Site(slug(cell.name), cell.name, cell.region, str(kind), str(cell.properties.get("sea", "")), cell.id)
            for cell in board.cells.values()
            if (kind := cell.properties.get("site"))
        ]
        self.sites = {site.id: site for site in sorted(sites, key=lambda site: site.id)}
        self.names = {zone: board.name(zone) for zone in regions} | {site.id: site.name for site in sites}
        self.sites_in = {zone: tuple(site for site in self.sites.values() if site.zone == zone) for zone in regions}
        self.ports_in = {zone: tuple(site for site in self.sites_in[zone] if site.sea) for zone in regions}
        self.site_ids = {zone: tuple(site.id for site in self.sites_in[zone]) for zone in regions}
        self.port_seas = {zone: tuple(dict.fromkeys(port.sea for port in self.ports_in[zone])) for zone in regions}
        self.coastlands = tuple(zone for zone in self.territories if self.ports_in[zone])
        self.ports_on = {sea: tuple(site for site in self.sites.values() if site.sea == sea) for sea in self.seas}
        companies = ruleset.companies.items()
        self.companies_in = {zone: tuple(name for name, card in companies if card.zone == zone) for zone in regions}
        self.links: dict[str, dict[str, Link]] = {zone: {} for zone in regions}
        self._check(ruleset)
        for link in (*ruleset.movement.canals, *ruleset.movement.crossings):
            one, other = link.ends
            self.links[one][other] = self.links[other][one] = link
        touching = {zone: sorted(regions[zone].neighbors) for zone in regions}
        self.near = {zone: tuple(dict.fromkeys((*touching[zone], *self.links[zone]))) for zone in regions}
        self.open_borders = {
            zone: tuple(near for near in touching[zone] if self._alike(zone, near) and near not in self.links[zone])
            for zone in regions
        }
        self.coasts = {zone: tuple(near for near in touching[zone] if not self._alike(zone, near)) for zone in regions}
        self.cards = dict(_cards(ruleset))
        self.special_cards = {
            f"{kind}-card-{number + 1}": kind
            for kind, count in ruleset.special_cards.items()
            for number in range(count)
        }
        self.resource_deck = frozenset((*ruleset.companies, *self.special_cards))

    def _alike(self, one: str, other: str) -> bool:
        return (self.kinds[one] == "land") == (self.kinds[other] == "land")

    def _check(self, ruleset: SupremacyRuleset) -> None:
        links = (*ruleset.movement.canals, *ruleset.movement.crossings)
        zones = [
            *(zone for homeland in ruleset.homelands.values() for zone in homeland.zones),
            *(zone for group in (*ruleset.mideast_homelands.values(), *ruleset.chunnels.values()) for zone in group),
            *(zone for link in links for zone in (*link.ends, *link.through)),
            *(card.zone for card in ruleset.companies.values()),
            *(card.zone for card in ruleset.fortuna),
            *(site.sea for site in self.sites.values() if site.sea),
        ]
        capitals = [*(homeland.capital for homeland in ruleset.homelands.values()), *ruleset.mideast_homelands]
        missing = {*(zone for zone in zones if zone not in self.kinds), *(set(capitals) - self.sites.keys())}
        missing |= {f"any site in {zone}" for zone in self.territories if not self.sites_in[zone]}
        if missing:
            raise BadInput(f"The map lacks what {ruleset.title} needs: {', '.join(sorted(missing))}.")


def _cards(ruleset: SupremacyRuleset) -> Iterable[tuple[str, Card]]:
    for name, suit in ruleset.suits.items():
        values = [*suit.points, *[0] * suit.antidotes]
        for index, points in enumerate(values):
            copy = chr(ord("a") + values[:index].count(points)) if values.count(points) > 1 else ""
            title = f"{suit.title} +{points}" if points else f"{suit.title} antidote"
            yield f"{name}-{points or 'antidote'}{copy}", Card(title, suit.deck, name, points)
