"""A game in progress as text, for `new`, `show` and `act`."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from game.cli.terminal import WIDTH, columns
from game.engine import (
    Amount,
    Button,
    Chart,
    Dice,
    Event,
    Item,
    Meter,
    Offer,
    Panel,
    Pick,
    Pieces,
    Preview,
    Sample,
    Text,
    View,
)
from game.engine.wording import percent
from game.files.plain import log_line, named_tracks

LOG_LINES = 10
TARGETS_SHOWN = 12


def news_lines(view: View, events: Iterable[Event]) -> Iterator[str]:
    yield from (f"  {log_line(event)}" for event in events)
    yield _standing(view)


def view_lines(view: View, everything: bool) -> Iterator[str]:
    setup, sides = view.setup, view.setup.ruleset.sides
    yield f"{setup.ruleset.title}, {setup.scenario.title} (as {view.viewer} sees it)"
    tracks = named_tracks(view).items()
    yield from _section("Tracks", columns([name, track.text or str(track.value)] for name, track in tracks))
    for seat, side in sides.items():
        stacks: dict[str, list[str]] = {}
        for counter in view.counters:
            if counter.seat == seat:
                stacks.setdefault(setup.board.name(counter.at) if counter.at else "Off the map", []).append(counter.id)
        yield from _section(side.title, columns([place, " ".join(stacks[place])] for place in sorted(stacks)))
    for panel in view.panels if everything else ():
        yield from _panel_lines(panel)
    log = reversed(list(islice(view.newest_events(), None if everything else LOG_LINES)))
    yield from _section("Log", (f"  {log_line(event)}" for event in log))
    if view.prompt.form:
        yield from _panel_lines(view.prompt.form)
    if view.prompt.preview:
        yield from _preview_lines(view.prompt.preview)
    yield from ("", _standing(view))
    for offer in view.offers():
        yield from _offer_lines(offer, everything)


def _standing(view: View) -> str:
    if view.result:
        return f"Game over in turn {view.turn}. {view.result.title}: {view.result.text}"
    when = f"Turn {view.turn}, {view.phase}" if view.turn else view.phase
    rule = f" (Rule {view.prompt.rule})" if view.prompt.rule else ""
    return f"{when}; {view.seat} to decide. {view.prompt.text}{rule}"


def _section(title: str, lines: Iterable[str]) -> list[str]:
    body = list(lines)
    return ["", title, *body] if body else []


def _offer_lines(offer: Offer, everything: bool) -> Iterator[str]:
    """One line for all the subjects that have the same targets."""
    verb, alike = offer.verb, dict[tuple[str, ...], list[str]]()
    for subject in offer.subjects():
        alike.setdefault(tuple(offer.targets(subject)), []).append(subject)
    for targets, subjects in alike.items():
        most = None if everything else TARGETS_SHOWN
        words = [verb.name, _one_of(subjects, None), "TEXT" if verb.target is Pick.TEXT else _one_of(targets, most)]
        line = " ".join(filter(None, words))
        yield textwrap.fill(line, WIDTH, initial_indent="  ", subsequent_indent="      ", break_on_hyphens=False)


def _one_of(names: Sequence[str], most: int | None) -> str:
    if len(names) == 1:
        return names[0]
    more = f" and {len(names) - most} more" if most and len(names) > most else ""
    return f"{{{' | '.join(names[:most])}{more}}}"


def _panel_lines(panel: Panel) -> list[str]:
    rows = [[_item_text(item) for item in row.items] for row in panel.rows]
    return _section(panel.title, columns(row for row in [panel.columns, *rows] if any(row)))


def _item_text(item: Item) -> str:
    match item:
        case Text():
            return item.text
        case Pieces():
            return " ".join(item.ids)
        case Sample():
            return ""
        case Dice():
            return " ".join(map(str, item.faces))
        case Meter():
            return item.text or f"{item.value}/{item.most}"
        case Chart():
            return "; ".join(f"{name} {values[-1]:g}" for name, _, values in item.series if values)
        case Button():
            return f"[{item.label}{' *' * item.on}]"
        case Amount():
            return f"[{item.value}]"
    return item


def _preview_lines(preview: Preview) -> list[str]:
    chances = [
        [each.label, percent(each.chance) + ("" if each.at_most is None else f" to {percent(each.at_most)}")]
        for each in preview.outcomes
    ]
    return ["", preview.title, *columns([*([line] for line in preview.lines), *chances])]
