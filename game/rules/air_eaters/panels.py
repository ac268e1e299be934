"""The tracks along the top, and the panels beside the map."""

from collections.abc import Iterator

from game.engine import Panel, Row, Text, Track
from game.rules.air_eaters import budget, research, victory
from game.rules.air_eaters.schema import ALIENS, CONVERTER, TERRANS
from game.rules.air_eaters.table import Invasion


def tracks(t: Invasion) -> Iterator[Track]:
    data = t.data
    yield Track("Atmosphere", data.atmosphere, most=t.ruleset.atmosphere.full, rule="13.1")
    yield Track("Industry", t.industry, f"{t.industry} / {t.earth.total_industry}", rule="11.1")
    if t.options["oil"]:
        yield Track("Oil reserve", data.oil_reserve, rule="18.4")
    # The count is only wiped as the turn ends, but the run is broken at once.
    quiet = 0 if data.disturbed else data.quiet_turns
    yield Track("Quiet turns", quiet, f"{quiet} / {t.ruleset.quiet_turns.to_win}", rule="15.0")


def panels(t: Invasion) -> Iterator[Panel]:
    projects = [
        Row((research.title_of(t, name), research.status(t, name)), research.terms_of(t, name), "12.2")
        for name in t.ruleset.projects
    ]
    yield Panel("Research", tuple(projects))
    yield Panel("How to win", tuple(_aims(t)), wide=True)
    yield Panel("Counters", tuple(_counters(t)), ("Unit", "In play", "Free", "Part-paid"), wide=True)
    yield Panel("Key", tuple(_key(t)), wide=True)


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


def _counters(t: Invasion) -> Iterator[Row]:
    def paid(item: str) -> str:
        return f"{t.data.part_paid[item]} of {t.fixed(budget.prices)[item]} IU" if item in t.data.part_paid else ""

    for name, unit in t.ruleset.units.items():
        title = Text(f"{unit.title} ({unit.abbreviation})", seat=unit.side)
        yield Row((title, str(len(t.units(name))), str(t.spare(name)), paid(name)), unit.use)
    for item in t.data.part_paid:
        if item not in t.ruleset.units:
            yield Row((Text(research.title_of(t, item), seat=TERRANS), "", "", paid(item)))


def _key(t: Invasion) -> Iterator[Row]:
    def row(sign: str, meaning: str, rule: str) -> Row:
        return Row((Text(sign, "strong"), meaning), rule=rule)

    yield row("Black disc", "The hex's industry, in Industrial Units (IU)", "11.1")
    if t.options["oil"]:
        yield row("Brown barrel", "The hex's oil, in Oil Units (OU) a turn", "18.1")
    yield row("Red disc", "What is left after devastation, out of the whole", "10.4")
    yield row("Pale blue hexside", "All water: Armies and tanks cannot cross it", "8.6.1")
    politics = "An Army's homeland" if t.options["politics"] else "Countries, which matter only with Politics"
    yield row("Colour of the land", politics, "16.1")
    yield row("Counter, lower right", "Its own move in hexes; U is any distance", "8.1")
    yield row("Hatched counter", "A Base or Converter that is not yet deployed", "7.1")
