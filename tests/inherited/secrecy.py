"""Two games that differ only in what a viewer may not know must look the same to him."""

import re
from random import Random

from game.bots.roster import seat_bots
from game.engine import PUBLIC, Game, History
from game.files.plain import plain_view
from game.ui.launch import render_png
from tests.inherited.probing import stray_clicks
from tests.inherited.sampling import assert_sound, play_and_sample, some, whereabouts

CLICKS_A_VERB = 8
LOG_WATCH_INTERVAL = 5


def check_secrecy(setup, change_secrets, seed, count):
    """Returns each pair of games that it compared, with the viewer."""
    random, compared = Random(seed), []
    _, samples = play_and_sample(setup, seed, count, _LogWatch())
    for game in samples:
        onlookers = [seat for seat in setup.seats if seat != game.seat]
        for viewer in (game.seat, *some(onlookers, 1, random), PUBLIC):
            where, other = f"{whereabouts(game)}, as {viewer} sees it", game.copy()
            if not change_secrets(other.table, viewer, random):
                continue
            assert other.state != game.state, f"{where}: change_secrets says that it changed something, but did not"
            one, other = _rebegun(game), _rebegun(other)
            assert_sound(other.faults(), f"{where}, after change_secrets")
            compared.append((one, other, viewer))
            _compare(one.view(viewer), _with_other_dice(other).view(viewer), where)
            if viewer == game.seat:
                _compare_after_acting(one, other, random, where)
    return compared


def check_pixels(one, other, viewer, folder):
    for name, game in (("one", one), ("other", other)):
        render_png(game, viewer, (1280, 720), False, folder / f"{name}.png")
    same = (folder / "one.png").read_bytes() == (folder / "other.png").read_bytes()
    assert same, f"a secret shows in {viewer}'s window: compare the two pictures in {folder}"


def _rebegun(game):
    """The game with its log so far, and a history that begins at its present state."""
    events = [*game.history.opening, *(event for entry in game.history.entries for event in entry.events)]
    return Game(game.setup, History(game.state.copy(), events), game.state.copy())


def _with_other_dice(game):
    """The rolls to come are a secret from everybody."""
    twin = game.copy()
    twin.state.seed += 1
    return twin


def _compare(one, other, where):
    for (name, mine), (_, theirs) in zip(_all_that_shows(one), _all_that_shows(other), strict=True):
        assert mine == theirs, f"{where}: a secret shows in {name}:\n{_difference(mine, theirs)}"


def _difference(one, other):
    if isinstance(one, list | tuple) and isinstance(other, list | tuple) and len(one) == len(other):
        return next(_difference(mine, theirs) for mine, theirs in zip(one, other, strict=True) if mine != theirs)
    return f"{one!r:.600}\n{other!r:.600}"


def _all_that_shows(view):
    """Named parts. Two views are asked the same questions for as long as their answers agree."""
    random = Random(0)
    for name in ("seat", "turn", "phases", "has_secrets", "privacy", "prompt", "counters", "tracks", "panels"):
        yield name, getattr(view, name)
    for name in ("overlays", "layers", "log", "recap", "facts"):
        yield name, getattr(view, name)
    occupied = sorted({counter.at for counter in view.counters if counter.at})
    for place in some(occupied, 10, random) + some(view.setup.board.neighbors, 30, random):
        yield f"the description of {place}", view.describe(place)
    for _ in range(3):
        yield "the ruler", view.measure(*random.choices(list(view.setup.board.cells), k=2))
    for seat in view.setup.seats:
        yield f"{seat}'s verbs", [(offer.verb.name, offer.verb.label, offer.verb.role) for offer in view.offers(seat)]
        for offer in view.offers(seat):
            name = f"{seat}'s '{offer.verb.name}'"
            yield f"the offers of {name}", (offer.subjects(), offer.why_closed())
            for click in stray_clicks(view, offer, random, CLICKS_A_VERB):
                _, subject, target = click
                yield f"the targets of {name} for '{subject}'", offer.targets(subject)
                yield f"the refusal of '{click}'", (offer.why_not(subject, target), offer.why_closed(subject))
            for subject in some(offer.subjects(), 3, random):
                for target in some(offer.targets(subject), 3, random):
                    shown = offer.preview(subject, target), offer.warning(subject, target)
                    yield f"the preview of {name} with '{subject}' and '{target}'", shown
    if view.viewer == view.seat:
        yield "what `show` prints", list(plain_view(view).items())
        yield "the standard bot's choice", _standard_choice(view)


def _standard_choice(view):
    """A new bot's, as for a hint."""
    return view.setup.rules.strategy and seat_bots(view.setup, ["standard"], 0)[view.seat].choose(view)


def check_blind_to_the_dice(game):
    """It holds in games without other secrets too."""
    one, other, where = game.view(), _with_other_dice(game).view(), whereabouts(game)
    assert one.facts == other.facts, f"{where}: the facts tell of the dice to come"
    choice = _standard_choice(one)
    assert choice == _standard_choice(other), f"{where}: the standard bot's choice depends on the dice to come"
    assert not (choice and one.why_not(choice)), f"{where}: the standard bot's '{choice}': {one.why_not(choice)}"


def _compare_after_acting(one, other, random, where):
    """What follows the viewer's own action may differ only by a roll or a reveal, which undo does not pass."""
    viewer = one.seat
    for offer in some((offer for offer in one.moment.decision_offers if offer.open), 3, random):
        action, games = offer.any_action(random), (one.copy(), other.copy())
        for game in games:
            game.act(action)
        if not any(game.table.committed or game.result for game in games):
            after = f"{where}, after '{action}', which rolled and revealed nothing"
            for name in ("seat", "phase", "prompt", "counters", "tracks", "panels", "overlays", "recap", "facts"):
                mine, theirs = (getattr(game.view(viewer), name) for game in games)
                assert mine == theirs, f"{after}: a secret shows in {name}:\n{_difference(mine, theirs)}"
            _compare(*(game.view(viewer, after=0) for game in games), f"{where}, in the history")


class _LogWatch:
    """Fails on a log line that names a piece whose face the reader could not see before or after."""

    def __init__(self):
        self._hidden = None

    def __call__(self, game):
        before, self._hidden = self._hidden, None
        if before and not any(event.kind == "revealed" for event in game.last_events):
            for viewer, hidden in self._hidden_from_each(game).items():
                for event in (event for event in game.last_events if event.shown_to(viewer)):
                    named = {event.piece, *re.findall(r"[\w-]+", f"{event.text} {event.detail}")}
                    leaked = named & hidden & before[viewer]
                    assert not leaked, f"{whereabouts(game)}: a secret shows in {viewer}'s log: {leaked} in {event}"
        if len(game.history) % LOG_WATCH_INTERVAL == 0:
            self._hidden = self._hidden_from_each(game)

    @staticmethod
    def _hidden_from_each(game):
        look, pieces = game.setup.rules.look, game.state.pieces.values()
        return {
            viewer: {each.id for each in pieces if each.at and getattr(look(game.table, each, viewer), "hidden", True)}
            for viewer in (*game.setup.seats, PUBLIC)
        }
