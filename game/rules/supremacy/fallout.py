"""What a warhead does when it arrives, and the nuclear winter."""

from math import ceil

from game.engine import Prompt, Role, Step, span
from game.rules.supremacy import officers
from game.rules.supremacy.asking import Asked
from game.rules.supremacy.conquest import collapse, destroy, disarm_neutral, tidy
from game.rules.supremacy.intelligence import true_zone
from game.rules.supremacy.losses import Losses, Tidy
from game.rules.supremacy.search import take_from_deck
from game.rules.supremacy.state import SATELLITES
from game.rules.supremacy.table import World
from game.rules.supremacy.verbs import Menu, Verbs

SPACE = "space:"
RULE = "nuclear-damage"


def target_zone(t: World, target: str) -> str:
    """Empty for a Space Blast."""
    return t.atlas.sites[target].zone if target in t.atlas.sites else target if target in t.atlas.kinds else ""


def target_title(t: World, target: str) -> str:
    return f"Space Blast on {t.name(target.removeprefix(SPACE))}" if target.startswith(SPACE) else t.place(target)


class Blast(Step[World], frozen=True):
    kind: str
    target: str

    def run(self, t: World) -> None:
        cause = f"A {t.kind_title(self.kind)} hit {target_title(t, self.target)}."
        if self.target.startswith(SPACE):
            _space_blast(t, self.target.removeprefix(SPACE))
        elif self.target in t.atlas.kinds:
            t.log(cause.rstrip("."), RULE, kind="revealed", at=self.target)
            ships = [unit for _, unit in sorted(t.pieces.items()) if true_zone(unit) == self.target]
            destroy(t, ships, cause, RULE)
            tidy(t, self.target)
        elif not t.condition(self.target).destroyed:
            self._hit_site(t, cause)

    def _hit_site(self, t: World, cause: str) -> None:
        site, zone = self.target, t.atlas.sites[self.target].zone
        share = len(t.standing_sites(zone))
        neutrons = t.condition(site).neutrons + (self.kind == "neutron")
        razed = self.kind == "nuke" or neutrons >= t.ruleset.strike.neutrons_per_nuke
        text = f"{t.place(site)} is {'destroyed' if razed else 'irradiated'}"
        t.log(text, RULE if razed else "neutrons", kind="destroyed", at=zone)
        for key, officer in sorted(t.data.officers.items()):
            if site == (t.powers[officer.captor].capital if officer.captor else officer.post):
                officers.kill(t, key, f"The strike on {t.place(site)}", "officers")
        if not razed:
            t.alter(site, damaged=True, neutrons=neutrons)
        else:
            t.alter(site, destroyed=True, damaged=False, neutrons=0, silo=0, spaceport=0)
            for seat, power in t.powers.items():
                if power.capital == site:
                    power.capital = ""
                    t.log(f"{t.name(seat)} has lost its Capital", "capital", seat=seat, at=zone)
        if razed and share == 1:
            _lay_waste(t, zone, cause)
            return
        stacks = {side: tuple(unit.id for unit in t.units(zone, side)) for side in t.sides_in(zone)}
        losses = [Losses(side, ids, ceil(len(ids) / share), RULE, cause, by_head=True) for side, ids in stacks.items()]
        t.push(*losses, CompanyLosses(zone, ceil(len(t.companies_in(zone)) / share), razed), Tidy(zone))


def _space_blast(t: World, holder: str) -> None:
    roll = t.roll(f"A Space Blast among the satellites of {t.name(holder)}", RULE)
    lost = t.shuffled(kind for kind in SATELLITES for _ in range(t.in_action(holder, kind)))[:roll]
    for kind in lost:
        t.add_weapons(holder, kind, -1)
    t.outcome(f"It destroys {t.listing({kind: lost.count(kind) for kind in SATELLITES})}.")


def _ruin(t: World, company: str) -> None:
    t.data.companies.pop(company, None)
    take_from_deck(t, [company])
    t.data.ruined += (company,)


class CompanyLosses(Step[World], frozen=True):
    zone: str
    count: int
    razed: bool

    def candidates(self, t: World) -> list[str]:
        names = [name for name in t.companies_in(self.zone) if self.razed or not t.data.companies[name].repair]
        return sorted(names, key=lambda name: t.ruleset.companies[name].units)

    def lose(self, t: World, company: str) -> None:
        text = f"{t.company_title(company)} is {'destroyed' if self.razed else 'disabled'}"
        t.log(text, RULE if self.razed else "neutrons", at=self.zone)
        if self.razed:
            _ruin(t, company)
        else:
            t.disable(company, t.ruleset.economy.repair)

    def run(self, t: World) -> None:
        names = self.candidates(t)
        if 0 < self.count < len(names) and t.alive(t.owner(self.zone)):
            t.push(LosingCompanies(t.owner(self.zone), self))
        else:
            for name in names[: self.count]:
                self.lose(t, name)


class LosingCompanies(Asked, frozen=True):
    losses: CompanyLosses

    def prompt(self, t: World) -> Prompt:
        return Prompt(f"Choose a company in {t.place(self.losses.zone)} to lose.", RULE, at=self.losses.zone)

    def verbs(self, t: World) -> Verbs:
        losses = self.losses

        def lose(company: str) -> None:
            t.finish()
            losses.lose(t, company)
            t.push(CompanyLosses(losses.zone, losses.count - 1, losses.razed))

        names = losses.candidates(t)
        return [Menu(t, self.seat, "lose", "Lose", RULE, lambda: names, lose, titles=t.company_title, role=Role.MAIN)]


def _winter_falls(t: World, deadly: int) -> bool:
    if deadly <= 1:
        return True
    falls = t.roll("Does nuclear winter fall?", "nuclear-winter", needs=span(6, deadly)) >= deadly
    t.outcome("It does." if falls else "Not yet.", ("winter", str(len(t.data.wastes)), "Winter on"))
    return falls


def _lay_waste(t: World, zone: str, cause: str) -> None:
    data = t.data
    destroy(t, t.at(zone), cause, RULE)
    for company in t.atlas.companies_in[zone]:
        if company not in data.ruined:
            _ruin(t, company)
    owner = data.owners.pop(zone, "")
    data.wastes += (zone,)
    data.blockades.pop(zone, None)
    data.chunnels = tuple(name for name in data.chunnels if zone not in t.ruleset.chunnels[name])
    disarm_neutral(t, zone)
    t.log(f"{t.place(zone)} is laid waste", RULE, kind="destroyed", detail=f"{len(data.wastes)} so far.", at=zone)
    excess = len(data.wastes) - t.ruleset.strike.safe_wastes
    if excess > 0 and _winter_falls(t, 7 - excess):
        t.end((), "Nuclear winter", "The smoke does not clear. Nobody wins.", "nuclear-winter")
    elif t.alive(owner) and zone in t.powers[owner].home and not t.homes_held(owner):
        collapse(t, owner, f"The last Home Territory of {t.name(owner)} is destroyed")
