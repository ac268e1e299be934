"""Stage 6, Phase E: Capitals, forces and repairs."""

from collections.abc import Sequence

from game.engine import Face, Pick, Preview, Prompt, Refusal, Role, Sample, listed
from game.rules.supremacy import staffing
from game.rules.supremacy.asking import Asked
from game.rules.supremacy.boomers import has_port
from game.rules.supremacy.chunnels import dig_chunnel
from game.rules.supremacy.conquest import collapse, tidy
from game.rules.supremacy.intelligence import post_text
from game.rules.supremacy.state import NEUTRALS
from game.rules.supremacy.table import World, money, sets
from game.rules.supremacy.tactics import capital_sites
from game.rules.supremacy.technology import buildable_units, cash_cost
from game.rules.supremacy.verbs import Menu, Order, Press, Verbs, ZoneOrder

RULE = "building"


def open_capitals(t: World) -> None:
    t.push(*(NewCapital(seat) for seat in t.living if not t.powers[seat].capital))


def open_building(t: World) -> None:
    t.push(*map(Building, t.bidders))


class NewCapital(Asked, frozen=True):
    haggling = True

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
    for zone in sorted(t.data.owners):
        owner, vacant = t.owner(zone), not t.sides_in(zone)
        if t.atlas.kinds[zone] == "ocean" and vacant:
            t.data.owners.pop(zone, None)
        elif vacant or (owner in NEUTRALS and zone in t.data.bloodied):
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
        build = Build(t, self.seat)
        verbs: list[Order] = [build, _repair(t, self.seat)]
        if t.uses("chunnels"):
            verbs.append(dig_chunnel(t, self.seat))
        if t.uses("officers"):
            verbs.append(staffing.recruit(t, self.seat))
        done = Press(t, self.seat, "end", "End building", RULE, t.finish, role=Role.CLOSE, weight=0.6)
        empty = (zone for zone in t.zones_of(self.seat) if not t.sides_in(zone) and t.atlas.kinds[zone] != "ocean")
        if savable := [zone for zone in empty if not build.bar_zone("army" if t.is_land(zone) else "navy", zone)]:
            done.ask = f"Unless you build there, {listed(map(t.place, savable))} will turn neutral."
        return [*verbs, done]


class Build(ZoneOrder):
    name = "build"
    label = "Build"
    rule = RULE
    subject = Pick.OPTION
    weight = 2.5
    repeats = True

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
        t, afloat = self.t, self.t.ruleset.units[subject].afloat
        if afloat and t.data.clauses:
            return t.atlas.seas
        zones = t.zones_of(self.seat)
        if not afloat:
            return zones
        return sorted({sea for zone in zones for sea in (t.atlas.port_seas[zone] if t.is_land(zone) else (zone,))})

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
        if t.owner(zone) != self.seat and not has_port(t, self.seat, zone):
            return self.no("You neither hold that sea nor have a working port on it.")
        foreign = [shore for shore in t.atlas.coasts[zone] if t.strangers(shore, self.seat)]
        if foreign and not any(unit.type == "navy" for unit in t.units(zone, self.seat)):
            return self.no(f"With {t.place(foreign[0])} on its shore, you need a Navy there already.")
        return None

    def preview(self, subject: str, target: str) -> Preview:
        goods = self._sets(subject)
        line = f"And {self.t.listing(goods)}." if goods else "No resources: the last set covers this one too."
        return Preview(self.title(subject), (line,), rule=RULE)

    def do(self, subject: str, target: str) -> None:
        t, per_set = self.t, self.t.ruleset.units[subject].per_set
        t.spend(self.seat, cash_cost(t, self.seat, subject), self._sets(subject))
        if per_set > 1:
            self.power.paid["build"] = (self.power.paid.get("build") or per_set) - 1
        (unit,) = t.raise_units(self.seat, subject, target)
        if subject == "boomer" and has_port(t, self.seat, target):
            t.update(unit, docked=True)
        text = f"{t.name(self.seat)} builds {t.one(subject)} in {t.place(target)}"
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
