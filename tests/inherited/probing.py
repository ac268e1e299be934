"""Everything that must hold at one decision of any game."""

import pytest
from msgspec import json

from game.cli.position import view_lines
from game.engine import PUBLIC, REFEREE, Action, Amount, Button, Game, History, Pick, Privacy, Refused, Role
from game.files.plain import plain_view
from game.lab import audit
from tests.inherited.sampling import assert_sound, fingerprint, some, whereabouts

ACTIONS_A_VERB = 2
STRAY_CLICKS_A_VERB = 12
REPLAYED = 20

_NONSENSE = ("", "nowhere", "0", "-1", "999999", "²", "<b>")


def probe(game, finished, random):
    """`game` is a copy from the course of `finished`."""
    where, before = whereabouts(game), fingerprint(game)
    for viewer in (*some(game.setup.seats, 2, random), game.seat or PUBLIC, PUBLIC, REFEREE):
        _check_view(game.glance(viewer), random, f"{where}, as {viewer} sees it")
    for seat in dict.fromkeys([game.seat or game.setup.seats[0], random.choice(game.setup.seats)]):
        _check_controls(game.glance(seat), where)
        for offer in game.glance(seat).offers():
            _check_offer(game, seat, offer, random, f"{where}, {seat}'s '{offer.verb.name}'")
    assert fingerprint(game) == before, f"{where}: merely asking, or a refused action, changed the state"
    _check_text(game)
    _check_history(game, finished, where)


def stray_clicks(view, offer, random, count):
    """Actions of one verb, on pieces, places and words picked with no regard for the rules."""
    verb, legal = offer.verb, offer.subjects()
    pools = {Pick.PIECE: [counter.id for counter in view.counters], Pick.PLACE: list(view.setup.board.neighbors)}

    def pick(kind, listed):
        if listed and random.random() < 0.4:
            return random.choice(listed)
        if pools.get(kind) and random.random() < 0.9:
            return random.choice(pools[kind])
        return "" if kind is Pick.NOTHING and random.random() < 0.9 else random.choice(_NONSENSE)

    for _ in range(count):
        subject = pick(verb.subject, legal)
        yield Action(verb.name, subject, pick(verb.target, offer.targets(subject)))


def _check_view(view, random, where):
    assert_sound(audit.view_faults(view), where)
    assert view.phase, where
    assert view.result or sum(tab.current for tab in view.phases) == 1, f"{where}: no one phase is the current one"
    occupied = sorted({counter.at for counter in view.counters if counter.at})
    for place in some(occupied, 3, random) + some(view.setup.board.neighbors, 3, random):
        assert all(isinstance(words, str) for words in view.describe(place)), where
    for _ in range(2):
        origin, destination = random.choices(list(view.setup.board.cells), k=2)
        assert_sound(audit.preview_faults(view.setup, view.measure(origin, destination)), where)


def _check_controls(view, where):
    offers = {offer.verb.name: offer for offer in view.offers()}
    form = view.prompt.form if view.viewer == view.seat else None
    reached = set()
    for panel in filter(None, (form, *view.panels)):
        for item in (item for row in panel.rows for item in row.items if isinstance(item, Button | Amount)):
            verb = item.action.verb if isinstance(item, Button) else item.verb
            reached.add(verb)
            assert panel is not form or verb in offers, f"{where}: the form's {item} has no verb behind it"
            if isinstance(item, Button):
                _check_refusal(view, view.why_not(item.action), f"{where}, the button '{item.label}'")
            elif verb in offers:
                assert offers[verb].verb.target is Pick.NUMBER, f"{where}: {item} is not a number"
    for name, offer in offers.items():
        on_the_map = {offer.verb.subject, offer.verb.target} & {Pick.PIECE, Pick.PLACE}
        if offer.verb.role is Role.FORM and offer.open and not on_the_map:
            assert name in reached, f"{where}: no button or amount leads to '{name}'"


def _check_offer(game, seat, offer, random, where):
    view, verb, subjects = game.glance(seat), offer.verb, offer.subjects()
    assert verb.label and verb.name.split() == [verb.name.casefold()], f"{where}: it needs a label and a one-word name"
    assert offer.open == bool(subjects) == (offer.why_closed() is None), where
    _check_refusal(view, offer.why_closed(), where)
    if verb.role is Role.CLOSE:
        assert verb.subject is verb.target is Pick.NOTHING, f"{where}: a closing verb takes no subject or target"
    if view.privacy is Privacy.MASKED and not offer.standing:
        assert verb.target in (Pick.OPTION, Pick.NUMBER, Pick.NOTHING), f"{where}: a masked answer is typed"
    for _ in range(ACTIONS_A_VERB if offer.open else 0):
        _check_action(game, seat, offer, offer.any_action(random), where)
    for click in stray_clicks(view, offer, random, STRAY_CLICKS_A_VERB):
        refusal = view.why_not(click)
        _check_refusal(view, refusal, f"{where}, on '{click}'")
        _check_refusal(view, offer.why_closed(click.subject), f"{where}, on '{click.subject}'")
        if verb.target is not Pick.TEXT:
            listed = click.subject in subjects and click.target in offer.targets(click.subject)
            assert listed == (refusal is None), f"{where}: the offers and the refusals disagree on '{click}'"
        if refusal and random.random() < 0.2:
            twin = game.copy()
            with pytest.raises(Refused):
                twin.act(click, seat=seat)
            assert fingerprint(twin) == fingerprint(game) and len(twin.history) == len(game.history), where


def _check_refusal(view, refusal, where):
    if refusal:
        assert refusal.reason, where
        assert_sound(audit.unlisted(view.setup, refusal.rule, f"The refusal '{refusal.reason}'", needed=True), where)


def _check_action(game, seat, offer, action, where):
    where, verb = f"{where}, taking '{action}'", offer.verb
    assert action.target in offer.targets(action.subject), where
    assert game.moment.read(seat, str(action)) == action, f"{where}: its text reads as another action"
    for kind, word in ((verb.subject, action.subject), (verb.target, action.target)):
        assert (kind is Pick.NOTHING) == (word == ""), f"{where}: the verb's kinds do not match its words"
        assert kind is not Pick.NUMBER or word.lstrip("-").isdecimal(), f"{where}: '{word}' is no number"
        assert kind is not Pick.PLACE or word in game.setup.board, f"{where}: '{word}' is no place"
        if kind is Pick.PIECE:
            assert word in {each.id for each in game.glance(seat).counters}, f"{where}: '{word}' is not in view"
        if kind in (Pick.OPTION, Pick.NUMBER):
            assert offer.title(word), where
            offer.sample(word)
    if preview := offer.preview(action.subject, action.target):
        assert_sound(audit.preview_faults(game.setup, preview), where)
    offer.warning(action.subject, action.target)

    twin = _afresh(game, game.state.copy())
    twin.act(str(action), seat=seat)
    assert_sound(audit.action_faults(twin, twin.last_events), where)
    if twin.state.draws != game.state.draws or twin.seat != game.seat or _reveals(twin):
        assert not twin.can_undo, f"{where}: undo passes a roll, a reveal or a change of seat"
    if twin.can_undo:
        twin.undo()
        assert fingerprint(twin) == fingerprint(game), f"{where}: undo does not restore the state"


def _reveals(game):
    return any(event.kind == "revealed" for event in game.last_events)


def _afresh(game, state):
    return Game(game.setup, History(state.copy(), ()), state)


def _check_text(game):
    view = game.view()
    assert json.decode(json.encode(plain_view(view)))["seat"] == game.seat
    assert view.result or view.prompt.text in "\n".join(view_lines(view, everything=True))


def _check_history(game, finished, where):
    length, state_type = len(game.history), game.setup.rules.state_type
    recorded = finished.history.state_after(length, state_type)
    assert recorded == game.state and json.encode(recorded) == fingerprint(game), f"{where}: the history differs"
    assert_sound(audit.view_faults(finished.view(game.setup.seats[0], after=length)), f"{where}, looking back")
    for entry in finished.history.entries[length : length + REPLAYED]:
        reloaded = _afresh(game, recorded)
        reloaded.act(entry.action, seat=entry.seat)
        assert reloaded.history.entries[0].events == entry.events, f"{where}: reloaded, '{entry.action}' goes otherwise"
        recorded = json.decode(fingerprint(reloaded), type=state_type)
    unbroken = finished.history.state_after(min(length + REPLAYED, len(finished.history)), state_type)
    assert recorded == unbroken, f"{where}: reloaded at every decision, the game goes otherwise"
