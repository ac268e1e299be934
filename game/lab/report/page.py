"""The report's sections."""

import shlex
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from game.bots.roster import seating
from game.engine import Setup, titled
from game.files.disk import write_whole
from game.lab.report import charts, heat
from game.lab.report.markup import NEUTRAL, Content, Markup, paint, tag
from game.lab.tally import Tally, spread, wilson
from game.lab.trial import Plan

ACCENT = "#5aa9f0"
DASHES = ("none", "7 3", "2 3", "10 3 2 3", "4 4", "14 4")
FAULTS_SHOWN = 10
PLACES_NAMED = 6

_SWITCH = {"True": "on", "False": "off"}
_HEAD = (
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">"""
)


class Variant(NamedTuple):
    label: str
    """Such as `to_hit = 3`; empty where nothing is varied."""
    tally: Tally


def write_report(path: Path, variants: Sequence[Variant], plan: Plan, command: Sequence[str] = ()) -> None:
    """`command` is what ran the batch. Raises SaveFailed."""
    setup = variants[0].tally.setup
    style = Markup(files("game.lab.report").joinpath("style.css").read_text("utf-8"))
    head = tag("head", Markup(_HEAD), tag("title", f"{setup.scenario.title}: bot results"), tag("style", style))
    body = tag("main", _heading(variants, plan, command), _sections(variants))
    page = tag("html", head, tag("body", body), lang="en")
    write_whole(path, f"<!doctype html>\n{page}\n".encode(errors="replace"))


def _heading(variants: Sequence[Variant], plan: Plan, command: Sequence[str]) -> Markup:
    setup, games = variants[0].tally.setup, sum(each.tally.games for each in variants)
    bots = ", ".join(f"{_side(setup, seat)[0]}: {bot} bot" for seat, bot in seating(setup, plan.bots).items())
    options = [
        f"{option.title}: {', '.join(value) if isinstance(value, tuple) else _SWITCH.get(repr(value), value)}"
        for name, option in setup.ruleset.options.items()
        if (value := setup.options[name]) != option.parse(option.default)
        and all(each.tally.setup.options[name] == value for each in variants)
    ]
    caveat = (
        "These are bot results. They show how the scenario treats these bots; people may play it better, or otherwise."
    )
    return tag(
        "header",
        tag("p", setup.ruleset.title, class_="kicker"),
        tag("h1", setup.scenario.title),
        tag("p", " · ".join([f"{games:,} game{'s' * (games != 1)}", bots, *options])),
        [tag("p", tag("code", shlex.join(command)))] if command else (),
        tag("p", caveat, class_="caveat"),
    )


def _sections(variants: Sequence[Variant]) -> Iterator[Markup]:
    if faulty := [each for each in variants if each.tally.faults]:
        yield _section("Faults", "These games count in none of the figures below.", _each(faulty, _faults))
    if not (variants := [each for each in variants if each.tally.finished]):
        yield _section("No results", "No game has finished.")
        return
    about = "Whiskers give the 95% Wilson interval: more games narrow it. The dotted line is an even share."
    yield _section("Who wins", about, tag("div", _wins(variants), class_="wide wins"))
    about = "Watch one with hexside play --replay, its seed and the same options."
    endings = _section("How games ended", about, _each(variants, _endings, "halves"))
    lengths = _section("How long they ran", "Games by their last turn.", _each(variants, _lengths, "halves"))
    yield tag("div", endings, lengths, class_="pair" if len(variants) == 1 else "")
    about = "The mean, in a band of one standard deviation. A game that is over keeps its last value."
    yield _section("Tracks over time", about, _each(variants, _tracks))
    most = max((count / tally.finished for _, tally in variants for count in tally.losses.values()), default=0)
    yield _section("Losses", "Counters lost in an average game.", _each(variants, partial(_losses, most=most)))
    yield _section("Where the fighting was", "Rolls and losses at each place in an average game.", _maps(variants))


def _section(title: str, about: str, *content: Content) -> Markup:
    return tag("section", tag("h2", title), tag("p", about), *content)


def _each(variants: Sequence[Variant], show: Callable[[Tally], Content], layout: str = "wide") -> Markup:
    parts = (tag("div", [tag("h3", label)] if label else (), show(tally)) for label, tally in variants)
    return tag("div", parts, class_=layout)


def _side(setup: Setup, seat: str) -> tuple[str, str]:
    side = setup.ruleset.sides.get(seat)
    return (side.title, paint(side.color)) if side else (seat, NEUTRAL)


def _table(headings: Sequence[str], rows: Iterable[Sequence[Content]]) -> Markup:
    body = (tag("tr", (tag("td", cell) for cell in row)) for row in rows)
    return tag("table", tag("tr", (tag("th", heading) for heading in headings)), body, class_="bars")


def _faults(tally: Tally) -> Iterator[Markup]:
    yield tag("ul", (tag("li", f"Seed {each.seed}: {each.fault}") for each in tally.faulty[:FAULTS_SHOWN]))
    yield tag("p", f"{tally.faults:,} of {tally.games:,} games had a fault.")


def _wins(variants: Sequence[Variant]) -> Iterator[Markup]:
    """Where something is varied, each side's results stand together."""

    def row(label: str, tally: Tally, seat: str) -> list[Content]:
        count = tally.wins.get(seat, 0) if seat else tally.draws
        (title, color), (share, low, high) = _side(tally.setup, seat), wilson(count, tally.finished)
        sides = tally.setup.ruleset.sides
        teams = {sides[each].team or each for each in tally.setup.seats}
        bar = charts.bar(share, color, (low, high), 1 / len(teams) if seat else None)
        figures = (tag("b", f"{share:.0%}"), f"{low:.0%} to {high:.0%}", f"{count:,} of {tally.finished:,}")
        return [label or title or "Draws", bar, *figures]

    seats = [*dict.fromkeys(seat for each in variants for seat in each.tally.wins)]
    seats += [""] * any(each.tally.draws for each in variants)
    figures = ("", "Share", "Interval", "Games")
    if not variants[0].label:
        yield _table(("Winner", *figures), (row(*variants[0], seat) for seat in seats))
        return
    for seat in seats:
        title = _side(variants[0].tally.setup, seat)[0] or "Draws"
        yield tag("div", tag("h3", title), _table(("", *figures), (row(*each, seat) for each in variants)))


def _endings(tally: Tally) -> Markup:
    shares = {title: count / tally.finished for title, count in tally.endings.most_common()}
    rows = (
        (title, charts.bar(share, ACCENT), f"{share:.0%}", f"{tally.endings[title]:,}", str(tally.examples[title]))
        for title, share in shares.items()
    )
    return _table(("Ending", "", "Share", "Games", "A seed"), rows)


def _lengths(tally: Tally) -> Iterator[Markup]:
    yield charts.histogram(tally.turns, ACCENT)
    yield tag(
        "div", "Shortest {least}, median {median}, longest {most}".format(**spread(tally.turns) or {}), class_="key"
    )


def _tracks(tally: Tally) -> Markup:
    by_name: dict[str, list[charts.Series]] = {}
    for name, seat in tally.tracks:
        series = by_name.setdefault(name, [])
        title, color = _side(tally.setup, seat) if seat else ("", ACCENT)
        series.append(charts.Series(title, color, tally.course((name, seat)), DASHES[len(series) % len(DASHES)]))
    figures = [
        tag(
            "div",
            tag("h3", name),
            charts.lines(name, series),
            tag("div", charts.key([each for each in series if each.name]), class_="key"),
        )
        for name, series in by_name.items()
    ]
    return tag("div", figures, class_="grid") if figures else tag("p", "This scenario has no track that is a number.")


def _losses(tally: Tally, most: float) -> Markup:
    if not tally.losses:
        return tag("p", "No counter was lost.")
    tables = []
    for seat in tally.setup.ruleset.sides:
        title, color = _side(tally.setup, seat)
        rows = [
            (
                _type_title(tally.setup, kind),
                charts.bar(count / tally.finished / most, color),
                f"{count / tally.finished:.2f}",
            )
            for (owner, kind), count in tally.losses.most_common()
            if owner == seat
        ]
        if rows:
            tables.append(tag("div", _table((title, "", "Lost"), rows)))
    return tag("div", tables, class_="halves")


def _type_title(setup: Setup, kind: str) -> str:
    """From whichever section of the ruleset lists the unit type."""
    entries = (section.get(kind) for _, section in setup.ruleset if isinstance(section, dict))
    titles = (getattr(entry, "title", None) for entry in entries)
    return next((title for title in titles if isinstance(title, str)), titled(kind))


def _maps(variants: Sequence[Variant]) -> Iterator[Markup]:
    """All on one scale, so that they compare."""
    heats = [{place: count / tally.finished for place, count in tally.fighting.items()} for _, tally in variants]
    boards = [each.tally.setup.board for each in variants]
    on_map = [each[place] for each, board in zip(heats, boards, strict=True) for place in each.keys() - board.boxes]
    hottest, parts = max(on_map, default=1), []
    names = {board: f"map-{index}" for index, board in enumerate(boards)}
    yield from (heat.ground(board, name) for board, name in names.items())
    for (label, _), amounts, board in zip(variants, heats, boards, strict=True):
        places = sorted((place for place in amounts if place in board), key=lambda place: (-amounts[place], place))
        named = ", ".join(f"{board.name(place)} {amounts[place]:.1f}" for place in places[:PLACES_NAMED])
        caption = tag("div", f"Most: {named}" if named else "There was none.", class_="key")
        drawn = heat.heat_map(board, names[board], amounts, hottest)
        parts.append(tag("div", [tag("h3", label)] if label else (), drawn, caption))
    if on_map:
        yield tag("div", heat.scale(hottest), class_="key")
    yield tag("div", parts, class_="halves")
    yield from (tag("div", credit, class_="key") for credit in dict.fromkeys(each.data.credit for each in boards))
