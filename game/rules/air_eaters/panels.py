"""The tracks along the top, and the tables beside the map."""

from collections.abc import Iterator

from game.engine import Panel, Row, Text, Track, span
from game.rules.air_eaters import budget, research, victory
from game.rules.air_eaters.schema import ALIENS, ARMY, CONVERTER, CRAWLER, TERRANS
from game.rules.air_eaters.table import Invasion


def tracks(t: Invasion) -> Iterator[Track]:
    data = t.data
    yield Track("Atmosphere", data.atmosphere, most=t.ruleset.atmosphere.full, rule="13.1")
    yield Track("Industry", t.industry, f"{t.industry} / {t.earth.total_industry}", rule="11.1")
    if t.options["oil"]:
        yield Track("Oil reserve", data.oil_reserve, rule="18.4")
    yield Track("Quiet turns", data.quiet_turns, f"{data.quiet_turns} / {t.ruleset.quiet_turns.to_win}", rule="15.0")


def panels(t: Invasion) -> Iterator[Panel]:
    projects = [
        Row((research.title_of(t, name), research.status(t, name)), research.terms_of(t, name), "12.2")
        for name in t.ruleset.projects
    ]
    yield Panel("Research", tuple(projects))
    yield Panel("How to win", tuple(_aims(t)), wide=True)
    yield Panel("Combat odds", tuple(_combat(t)), ("Firer", "Where", "Destroys on a roll of"), wide=True)
    yield Panel("Counters", tuple(_counters(t)), ("Unit", "In play", "Free", "Part-paid"), wide=True)


def _aims(t: Invasion) -> Iterator[Row]:
    keep = "" if t.options["advanced-victory"] else ", and keep the Mothership alive"
    yield Row((Text(f"Aliens: bring the atmosphere to 0{keep}.", "strong", ALIENS),), rule="15.0")
    yield Row(
        (f"Each deployed Converter takes one point a turn. Deployed now: {len(t.deployed(CONVERTER))}.",), rule="13.2"
    )
    yield Row(
        (Text(f"Terrans: force {t.ruleset.quiet_turns.to_win} quiet turns in a row.", "strong", TERRANS),), rule="15.0"
    )
    yield Row(("In a quiet turn no air is converted, no Alien unit built, and nothing Terran lost.",), rule="15.0")
    yield Row((f"This turn is {'quiet so far' if victory.turn_is_quiet(t) else 'not quiet'}.",), rule="15.0")
    if t.options["nuclear-attacks"]:
        made, most = t.data.nuclear_attacks, t.ruleset.nuclear.most_for_full_victory
        yield Row((f"Nuclear attacks so far: {made}. More than {most} make a Terran victory marginal.",), rule="20.5")


def _combat(t: Invasion) -> Iterator[Row]:
    units = t.ruleset.units
    for environment, table in t.ruleset.combat.items():
        for firer, row in table.items():
            by_roll: dict[int, list[str]] = {}
            for target, highest in row.items():
                by_roll.setdefault(highest, []).append(units[target].abbreviation)
            cells = "  ·  ".join(f"{span(highest)}: {', '.join(names)}" for highest, names in sorted(by_roll.items()))
            yield Row((Text(units[firer].title, seat=units[firer].side), environment, cells), rule="10.1")
    crawler, army, chart = Text(units[CRAWLER].title, seat=ALIENS), Text(units[ARMY].title, seat=TERRANS), t.ruleset
    yield Row((crawler, "industry", f"{span(chart.devastation.industry)}: one IU"), rule="10.4")
    if t.options["oil"]:
        yield Row((crawler, "oilfield", f"{span(chart.devastation.oil)}: one OU"), rule="18.5")
    if t.options["air-forces"]:
        yield Row((army, "next hex", f"{span(chart.air_strike)}: a Lander on land"), rule="21.0")
    if t.options["nuclear-attacks"]:
        bomb = Text("Nuclear attack", seat=TERRANS)
        yield Row((bomb, "any land", f"{span(chart.nuclear.destroys_on)}: any Alien"), rule="20.2")


def _counters(t: Invasion) -> Iterator[Row]:
    def paid(item: str) -> str:
        return f"{t.data.part_paid[item]} of {t.fixed(budget.prices)[item]} IU" if item in t.data.part_paid else ""

    for name, unit in t.ruleset.units.items():
        title = Text(f"{unit.title} ({unit.abbreviation})", seat=unit.side)
        yield Row((title, str(len(t.units(name))), str(t.spare(name)), paid(name)), unit.use)
    for item in t.data.part_paid:
        if item not in t.ruleset.units:
            yield Row((Text(research.title_of(t, item), seat=TERRANS), "", "", paid(item)))
