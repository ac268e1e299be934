"""Checks that what a game shows and saves hangs together. Each yields one sentence for each fault."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from traceback import extract_tb

from msgspec import json

from game.engine import PUBLIC, Event, Game, Overlay, Panel, Pieces, Preview, Sample, Setup, Text, View
from game.files.installed import pictures
from game.files.saves import decode_save, encode_save


def crash_report(error: BaseException) -> str:
    """One line: what was raised, and the innermost calls that led there."""
    calls = [f"{'/'.join(Path(call.filename).parts[-2:])}:{call.lineno}" for call in extract_tb(error.__traceback__)]
    return f"{type(error).__name__}: {error} (at {' < '.join(calls[:-5:-1])})"


def unlisted(setup: Setup, rule: str, citer: str, needed: bool = False) -> Iterator[str]:
    if (rule or needed) and rule not in listed_rules(setup):
        yield f"{citer} cites the rule '{rule}', which the reference does not list."


def listed_rules(setup: Setup) -> frozenset[str]:
    return setup.fixed(_rule_ids)


def _rule_ids(setup: Setup) -> frozenset[str]:
    return frozenset(rule.id for rule in setup.reference.rules)


def action_faults(game: Game, events: Iterable[Event]) -> Iterator[str]:
    """Cheap enough to ask after every action."""
    yield from game.faults()
    setup = game.setup
    listed, sides, places = listed_rules(setup), setup.ruleset.sides, setup.board.neighbors.keys()
    for event in events:
        plainly_sound = event.rule in listed and (not event.seat or event.seat in sides) and places >= {*event.path}
        if event.readings or not plainly_sound:
            yield from _event_faults(setup, event)
    if seat := game.seat:
        offers, names = game.moment.offers(seat), set()
        for offer in offers:
            verb = offer.verb
            names.add(verb.name)
            if verb.rule not in listed:
                yield from unlisted(setup, verb.rule, f"The verb '{verb.name}'", needed=True)
        if len(names) < len(offers):
            yield f"Two verbs have one name, among: {', '.join(offer.verb.name for offer in offers)}."


def _event_faults(setup: Setup, event: Event) -> Iterator[str]:
    citer = f"The log line '{event.text}'"
    yield from unlisted(setup, event.rule, citer)
    yield from _unknown(setup, citer, event.path, (event.seat,))
    for table, row, column in event.readings:
        if table not in setup.lookups or not setup.lookups[table].has(row, column):
            yield f"{citer} was read from row '{row}' and column '{column}' of '{table}', which does not exist."


def view_faults(view: View) -> Iterator[str]:
    """Builds all that the window would draw, and checks every name in it."""
    setup, prompt = view.setup, view.prompt
    citer = f"The prompt '{prompt.text}'"
    yield from unlisted(setup, prompt.rule, citer, needed=view.viewer == view.seat)
    yield from _unknown(setup, citer, (prompt.at,))
    if not prompt.text:
        yield "The prompt is empty."
    if prompt.preview:
        yield from preview_faults(setup, prompt.preview)
    counters = {counter.id for counter in view.counters}
    if len(counters) < len(view.counters):
        yield "Two counters have one id."
    yield from _unknown(setup, "A counter", symbols={counter.look.face.symbol: 0 for counter in view.counters})
    layers = [prompt.layer, *(each.look.layer for each in view.counters), *(each.layer for each in view.overlays)]
    for layer in sorted(set(layers) - {"", *view.layers}):
        yield f"Something is shown on the layer '{layer}', which the map does not have."
    for track in view.tracks:
        yield from unlisted(setup, track.rule, f"The track '{track.name}'")
        yield from _unknown(setup, f"The track '{track.name}'", seats=(track.seat,))
    for panel in (*view.panels, *filter(None, [prompt.form])):
        yield from _panel_faults(view, panel, counters)
    for overlay in view.overlays:
        yield from _overlay_faults(setup, overlay)


def preview_faults(setup: Setup, preview: Preview) -> Iterator[str]:
    citer = f"The preview '{preview.title}'"
    yield from unlisted(setup, preview.rule, citer)
    yield from _unknown(setup, citer, (*preview.path, *preview.marked))
    for outcome in preview.outcomes:
        highest = outcome.chance if outcome.at_most is None else outcome.at_most
        if not -1e-9 <= outcome.chance <= highest + 1e-9 <= 1 + 2e-9:
            yield f"{citer} gives '{outcome.label}' an impossible chance."


def reload_faults(game: Game) -> Iterator[str]:
    """Saves the game, opens the save, and compares the two."""
    twin = decode_save(encode_save(game))
    # The bytes show a change in the order of a dict, which equality does not.
    if twin.state != game.state or json.encode(twin.state) != json.encode(game.state):
        yield "A save and reload changes the state."
    elif _pending(twin) != _pending(game):
        yield "A save and reload changes what is offered."
    # Saves of one set-up open onto one shared copy of it, which need be compared only once.
    if game.setup.memo.get(reload_faults) is not twin.setup:
        if (twin.setup.ruleset, twin.setup.scenario) == (game.setup.ruleset, game.setup.scenario):
            game.setup.memo[reload_faults] = twin.setup
        else:
            yield "A save and reload changes the ruleset or the scenario."


def _pending(game: Game) -> object:
    view = game.glance(game.seat or PUBLIC)
    return view.prompt, [(offer.verb.name, offer.subjects()) for offer in view.offers()]


def _panel_faults(view: View, panel: Panel, counters: set[str]) -> Iterator[str]:
    setup, citer = view.setup, f"The panel '{panel.title}'"
    for row in panel.rows:
        yield from unlisted(setup, row.rule, citer)
        yield from _unknown(setup, citer, (row.at,))
        for item in row.items:
            if isinstance(item, Pieces):
                yield from (
                    f"{citer} shows '{name}', which is not in view." for name in item.ids if name not in counters
                )
            elif isinstance(item, Sample):
                yield from _unknown(setup, citer, seats=(item.seat,), symbols=(item.face.symbol,))
            elif isinstance(item, Text):
                yield from _unknown(setup, citer, seats=(item.seat,))


def _overlay_faults(setup: Setup, overlay: Overlay) -> Iterator[str]:
    places = [place for mark in overlay.marks for place in (mark.at, mark.line_to)]
    yield from _unknown(setup, f"The overlay '{overlay.title}'", places, (), [mark.symbol for mark in overlay.marks])


def _unknown(
    setup: Setup, citer: str, places: Iterable[str] = (), seats: Iterable[str] = (), symbols: Iterable[str] = ()
) -> Iterator[str]:
    for kind, names, known in (
        ("place", places, setup.board.neighbors),
        ("side", seats, setup.ruleset.sides),
        ("symbol", symbols, pictures("symbols") if symbols else ()),
    ):
        for name in names:
            if name and name not in known:
                yield f"{citer} names the {kind} '{name}', which does not exist."
