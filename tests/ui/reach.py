"""Takes every kind of action in the window, by mouse and by keyboard, and looks for clipped labels on the way.

`python -m tests.ui.reach [GAME...]` is the long run. It finds a position for each kind in the game's rule tests and
in a random game of each scenario.
"""

import os
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import pytest

from game.engine import Game, History, Pick, Verb
from game.files.finding import shipped_games
from game.lab.trial import Plan, play
from tests.soak import all_on
from tests.support import box
from tests.ui.clipping import SCALES, clipped_labels
from tests.ui.driver import Driver, KeysOnly


@contextmanager
def positions_met():
    """For each kind of action that is taken meanwhile: the set-up, the state before it, the action and its seat."""
    found, take = {}, Game._take

    def noting(game, action, seat, *rest):
        actor = seat or game.seat
        read = game.moment.read(actor, action) if isinstance(action, str) else action
        offer = game.moment.offer(actor, read.verb)
        kind = offer and (type(offer.verb), offer.verb.name)
        fresh = kind and kind not in found and not game.moment.why_not(actor, read)
        if fresh and not game.editing and (actor == game.seat or _one_option(offer.verb)):
            found[kind] = (game.setup, game.state.copy(), read, actor)
        return take(game, action, seat, *rest)

    with mock.patch.object(Game, "_take", noting):
        yield found


def _one_option(verb):
    """Out of turn, only these are tried. Every other kind also comes up in its seat's own turn."""
    return verb.public and (verb.subject, verb.target) == (Pick.NOTHING, Pick.OPTION)


def _game_at(setup, state):
    game = Game(setup, History(state.copy(), ()), state.copy())
    game.players = dict.fromkeys(setup.seats, "one")
    return game


def unreached(positions, driver_type, size=(1280, 720), ui_scale=1):
    """A line for each action that cannot be taken, and for each label that is clipped."""
    problems = []
    with driver_type(_game_at(*positions[0][:2]), size, ui_scale=ui_scale) as driver, clipped_labels() as clipped:
        for setup, state, action, actor in positions:
            driver.sit_at(game := _game_at(setup, state))
            try:
                if actor == game.seat:
                    driver.act(action)
                else:
                    label = game.moment.offer(actor, action.verb).verb.label
                    for key in ("More", f"{setup.ruleset.sides[actor].title}: {label}", str(action)):
                        driver.press(key)
                assert game.history.entries[0].action.split()[0] == action.verb, "another action was taken"
            except AssertionError as failure:
                problems.append(f"{driver_type.__name__} at scale {ui_scale}, '{action}': {failure}"[:400])
    return problems + [f"Clipped at scale {ui_scale}: {words}" for words in sorted(clipped)]


def _kinds_of_verb(kind, package):
    """Those that have a name; the rest are bases of others."""
    for child in kind.__subclasses__():
        if child.__module__.startswith(package) and (hasattr(child, "name") or not child.__subclasses__()):
            yield child
        yield from _kinds_of_verb(child, package)


def main(game):
    package = type(box(game).rules).__module__
    with positions_met() as found:
        for name in box(game).ruleset.scenarios:
            play(box(game).setup(name, all_on(box(game), name)), Plan(), 1)
        pytest.main(["-qq", "--no-summary", str(Path(__file__).parents[1] / "rules" / package.split(".")[-1])])
    positions = sorted(found.values(), key=lambda each: each[0].scenario.map)
    problems = unreached(positions, KeysOnly)
    for size, ui_scale in SCALES:
        problems += unreached(positions, Driver, size, ui_scale)
    met = {base for kind, _ in found for base in kind.__mro__}
    problems += sorted({f"Never met: {kind.__name__}" for kind in _kinds_of_verb(Verb, package) if kind not in met})
    print(
        f"{game}: {len(positions)} kinds of action, by keyboard and at three scales by mouse; {len(problems)} problems"
    )
    print(*problems, sep="\n")
    return bool(problems)


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HEXSIDE_HOME"] = folder
        sys.exit(max([main(game) for game in sys.argv[1:] or shipped_games()]))
