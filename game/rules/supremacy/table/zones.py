"""Zones, and the sites and companies in them."""

from typing import Any

from msgspec import structs

from game.rules.supremacy.atlas import Site
from game.rules.supremacy.limits import MOST_ARMS
from game.rules.supremacy.state import NEUTRALS, PIRATES, WARLORDS, Condition
from game.rules.supremacy.table.seats import Seats

_UNTOUCHED = Condition()


class Zones(Seats):
    def is_land(self, zone: str) -> bool:
        return self.atlas.kinds.get(zone) == "land"

    def owner(self, zone: str) -> str:
        return self.data.owners.get(zone, "")

    def neighbours(self, zone: str) -> tuple[str, ...]:
        """Across a border, coast, canal, crossing or Chunnel, whether or not it is open."""
        tunnels = [self.ruleset.chunnels[name] for name in self.data.chunnels]
        return (*self.atlas.near[zone], *[ends[ends[0] == zone] for ends in tunnels if zone in ends])

    def neutral_of(self, zone: str) -> str:
        return WARLORDS if self.is_land(zone) else PIRATES

    def zones_of(self, side: str) -> list[str]:
        return sorted([zone for zone, owner in self.data.owners.items() if owner == side])

    @property
    def neutral_zones(self) -> list[str]:
        return sorted([zone for zone, owner in self.data.owners.items() if owner in NEUTRALS])

    def homes_held(self, seat: str) -> list[str]:
        return [zone for zone in self.powers[seat].home if self.owner(zone) == seat]

    def condition(self, site: str) -> Condition:
        return self.data.sites.get(site, _UNTOUCHED)

    def alter(self, site: str, **changes: Any) -> None:
        self.data.sites[site] = structs.replace(self.condition(site), **changes)
        if self.data.sites[site] == _UNTOUCHED:
            del self.data.sites[site]

    def works(self, site: str) -> bool:
        condition = self.data.sites.get(site)
        return condition is None or not (condition.destroyed or condition.damaged)

    def standing_sites(self, zone: str) -> list[Site]:
        return [site for site in self.atlas.sites_in[zone] if not self.condition(site.id).destroyed]

    def port_seas(self, zone: str) -> tuple[str, ...]:
        """The seas on which a territory has a working port."""
        if self.data.sites.keys().isdisjoint(self.atlas.site_ids[zone]):
            return self.atlas.port_seas[zone]
        return tuple(dict.fromkeys(port.sea for port in self.atlas.ports_in[zone] if self.works(port.id)))

    def paying_sites(self, seat: str) -> int:
        return sum(map(self.paying_sites_in, self.zones_of(seat)))

    def paying_sites_in(self, zone: str) -> int:
        power = self.powers.get(self.owner(zone))
        capital, sites = power and power.capital, self.atlas.sites_in[zone]
        return sum([site.kind != "shrine" and site.id != capital and self.works(site.id) for site in sites])

    def capital_zone(self, side: str) -> str:
        capital = self.powers[side].capital if side in self.powers else ""
        return self.atlas.sites[capital].zone if capital else ""

    def installations(self, seat: str, kind: str) -> list[str]:
        """The working sites with a silo or spaceport, once for each."""
        bases = [
            site
            for site, condition in self.data.sites.items()
            if (condition.silo or condition.spaceport) and not condition.damaged
            if self.owner(self.atlas.sites[site].zone) == seat
            for _ in range(min(getattr(condition, kind), MOST_ARMS))
        ]
        return sorted(bases)

    def blockaded(self, zone: str) -> bool:
        return zone in self.data.blockades

    def besieged(self, seat: str) -> bool:
        if not self.data.blockades:
            return False
        coastal = [zone for zone in self.homes_held(seat) if self.port_seas(zone)]
        return bool(coastal) and all(map(self.blockaded, coastal))

    def companies_of(self, side: str) -> list[str]:
        return sorted([name for name, holding in self.data.companies.items() if holding.owner == side])

    def companies_in(self, zone: str) -> list[str]:
        """Those that somebody runs."""
        return [name for name in self.atlas.companies_in[zone] if name in self.data.companies]

    def amend_company(self, company: str, **changes: Any) -> None:
        self.data.companies[company] = structs.replace(self.data.companies[company], **changes)

    def disable(self, company: str, repair: int) -> None:
        self.amend_company(company, repair=max(repair, self.data.companies[company].repair))
