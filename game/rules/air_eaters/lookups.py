"""The charts, in the rulebook's order, as the rules reference shows them."""

from collections.abc import Iterator

from game.engine import Lookup, listed, span
from game.rules.air_eaters import budget, research
from game.rules.air_eaters.readings import (
    AIR_STRIKE,
    ALIEN_PRODUCTION,
    AT_SEA,
    BUILDS,
    HITS,
    NUCLEAR_ATTACK,
    ON_BOARD,
    ON_ICE,
    ON_LAND,
    OTHER_ATTACKS,
    RESEARCH,
    SUCCEEDS,
    WITH_BONUS,
    combat_table,
    devastation,
)
from game.rules.air_eaters.schema import ALIENS, CERTAIN, TERRANS, Environment
from game.rules.air_eaters.table import Invasion


def lookups(t: Invasion) -> Iterator[Lookup]:
    yield _alien_units(t)
    yield _alien_production(t)
    for environment in t.ruleset.combat:
        yield from (_combat(t, environment, seat) for seat in (ALIENS, TERRANS))
    yield _other_attacks(t)
    yield _terran_production(t)
    yield _research(t)
    if t.options["politics"]:
        yield _nations(t)


def _alien_units(t: Invasion) -> Lookup:
    units = [unit for unit in t.ruleset.units.values() if unit.side == ALIENS]
    rows = ((unit.title, unit.abbreviation, unit.counters, unit.use) for unit in units)
    note = "No more can be in play than there are counters. The counts are unofficial."
    return Lookup.of("alien-units", "Alien units", "3.1", ("Unit", "Mark", "Counters", "What it does"), rows, note)


def _alien_production(t: Invasion) -> Lookup:
    chart = t.ruleset.alien_production
    sites = {ON_LAND: chart.land, AT_SEA: chart.underwater, ON_BOARD: chart.mothership}
    if t.options["antarctica"]:
        sites[ON_ICE] = chart.antarctica
    rows = ((site, "Always" if highest == CERTAIN else span(highest)) for site, highest in sites.items())
    note = "Each deployed Base tries once a turn, for one unit."
    return Lookup.of(ALIEN_PRODUCTION, "Alien production", "6.1", ("Base", BUILDS), rows, note)


def _combat(t: Invasion, environment: Environment, seat: str) -> Lookup:
    units = t.ruleset.units
    firers = {name: row for name, row in t.ruleset.combat[environment].items() if units[name].side == seat}
    targets = list(dict.fromkeys(target for row in firers.values() for target in row))
    rows = (
        (units[name].title, *(span(row[target]) if target in row else None for target in targets))
        for name, row in firers.items()
    )
    columns = ("Firer", *(units[target].abbreviation for target in targets))
    key = ", ".join(f"{units[target].abbreviation} {units[target].title}" for target in targets)
    title = f"{environment.capitalize()} combat: {t.side(seat).title} firing"
    return Lookup.of(combat_table(environment, seat), title, "10.1", columns, rows, f"The rolls that destroy: {key}.")


def _other_attacks(t: Invasion) -> Lookup:
    chart = t.ruleset
    rows = [(devastation("industry")[1], span(chart.devastation.industry), "One IU is devastated")]
    if t.options["oil"]:
        rows.append((devastation("oil")[1], span(chart.devastation.oil), "One OU is devastated"))
    if t.options["nuclear-attacks"]:
        result = f"The Alien is destroyed; {chart.nuclear.fallout} IU are lost even on a miss"
        rows.append((NUCLEAR_ATTACK[1], span(chart.nuclear.destroys_on), result))
    if t.options["air-forces"]:
        rows.append((AIR_STRIKE[1], span(chart.air_strike), "A Lander on land in the next hex is destroyed"))
    return Lookup.of(OTHER_ATTACKS, "Other attacks", "10.4", ("Attack", HITS, "Result"), rows, "Roll one die.")


def _terran_production(t: Invasion) -> Lookup:
    rows = (
        (
            research.title_of(t, item),
            cost,
            t.counter_mix(item) if item in t.ruleset.units else None,
            "Yes" if item in t.ruleset.projects else "No",
            research.use_of(t, item),
        )
        for item, cost in t.fixed(budget.prices).items()
    )
    columns = ("Item", "Cost in IU", "Counters", "Research first", "What it does")
    note = "A cost can be paid over several turns. Those of spacecraft and Improved Submarines are unofficial."
    return Lookup.of("terran-production", "Terran production", "11.3", columns, rows, note)


def _research(t: Invasion) -> Lookup:
    terms, feats, units = t.ruleset.research, t.ruleset.feats, t.ruleset.units
    rows = (
        (
            research.title_of(t, name),
            ", ".join(units[other].abbreviation if other in units else other for other in project.after),
            feats[project.needs].title if project.needs else None,
            span(terms.succeeds_on),
            feats[project.bonus].title,
            span(terms.with_bonus),
        )
        for name, project in t.ruleset.projects.items()
    )
    columns = ("Project", "After", "Needs", SUCCEEDS, "Bonus", WITH_BONUS)
    note = f"Each try costs {terms.cost} IU. What it needs, and its bonus, must happen in the same turn."
    return Lookup.of(RESEARCH, "Research", "12.2", columns, rows, note)


def _nations(t: Invasion) -> Lookup:
    blocs, rows = t.ruleset.blocs, []
    for nation in t.ruleset.nations.values():
        bloc = blocs[nation.bloc]
        bounds = t.ruleset.areas[nation.home] if nation.stays_home else ", ".join(nation.stays_in)
        shunned = listed(blocs[other].title for other in bloc.shuns)
        rows.append((nation.abbreviation, nation.counters, bloc.title, bloc.transported, bounds, shunned))
    columns = ("Nation", "Armies", "Bloc", "Bloc's transport", "Keeps to", "Never stacks with")
    note = f"The last two columns lapse once the Atmosphere has fallen to {t.ruleset.atmosphere.politics_end_at}."
    return Lookup.of("nations", "Armies by nation", "16.3", columns, rows, note)
