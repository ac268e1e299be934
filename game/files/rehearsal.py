"""The last check of a ruleset and scenario: the rules try them out, since no schema foresees all that they assume."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from game.board import BadFile, BadInput, Problem
from game.engine import PUBLIC, REFEREE, Game, History, Piece, Role, Setup, View, flow
from game.engine.position import lay_out
from game.engine.state import State
from game.files.locations import RULESETS
from game.files.yaml_reader import Document

MOST_COUNTERS = 2_000
ACTIONS = 150
SECONDS = 0.25
"""A large game is played for fewer actions."""


class _CounterTray(dict[str, Piece]):
    """Stops a set-up at the limit, however many it was going to make."""

    def __setitem__(self, name: str, piece: Piece) -> None:
        if len(self) >= MOST_COUNTERS and name not in self:
            raise BadInput(f"There are more counters than the limit of {MOST_COUNTERS:,}; one is '{name[:40]}'.")
        super().__setitem__(name, piece)


def rehearse(setup: Setup, scenario: Document, ruleset: Document) -> None:
    """Raises BadFile. The shipped files are spared, as the tests play them."""
    if _own(scenario, ruleset):
        with blaming(scenario, ruleset):
            _play(setup)


def _own(*documents: Document) -> list[Document]:
    return [each for each in documents if not each.path.is_relative_to(RULESETS)]


@contextmanager
def blaming(scenario: Document, ruleset: Document) -> Iterator[None]:
    """Whatever the rules raise inside becomes a BadFile."""
    suspects = _own(scenario, ruleset) or [scenario]
    try:
        yield
    except BadFile:
        raise
    except BadInput as error:
        raise BadFile(_blame(suspects, "", str(error))) from None
    except Exception as error:
        if os.environ.get("HEXSIDE_DEBUG"):
            raise
        name = str(error.args[0]) if isinstance(error, KeyError) and error.args else ""
        raise BadFile(_blame(suspects, name, f"The rules cannot play this: {plain_failure(error)}.")) from error


def plain_failure(error: Exception) -> str:
    if isinstance(error, KeyError):
        return f"they look for {str(error)[:60]} and do not find it"
    return f"they stop with {type(error).__name__}: {' '.join(str(error).split())[:200]}".rstrip(": .")


def _blame(suspects: list[Document], name: str, cause: str) -> Problem:
    """The line is known only where the name that the rules missed is written just once."""
    found = [each.problem(loc, cause) for each in suspects for loc in each.places_of(name)]
    if len(found := [each for each in found if any(each.file == suspect.path for suspect in suspects)]) == 1:
        return found[0]
    first, *others = suspects
    if first.get("position"):
        return first.problem(("position",), f"{cause} Check that the position is whole.")
    return Problem(first.path, None, " ".join([cause, *(f"The cause may also be in {each.path}." for each in others)]))


def show(view: View) -> object:
    """Asks for all that a window would."""
    offered = [offer.subjects() for offer in view.offers()]
    return view.prompt, view.counters, view.tracks, view.panels, view.overlays, view.layers, view.phases, offered


def _play(setup: Setup) -> None:
    table = setup.table(State(0, _CounterTray(), setup.rules.data_type(), []))
    lay_out(table)
    flow.settle(table)
    game = Game(setup, History(table.state.copy(), table.events), table.state)
    game.recording = False
    for viewer in (game.seat or PUBLIC, REFEREE):
        show(game.glance(viewer))
    setup.lookups  # noqa: B018
    random, end = Random(0), time.thread_time() + SECONDS
    for _ in range(ACTIONS):
        if not game.seat or time.thread_time() > end:
            break
        offers = [offer for offer in game.moment.decision_offers if offer.open]
        if not offers:
            raise BadInput(f"Play cannot go on: in turn {game.state.turn}, {game.table.phase.title}, nobody can act.")
        # Closing often takes it through many phases.
        closing = [offer for offer in offers if offer.verb.role in (Role.CLOSE, Role.DEFAULT)]
        if action := random.choice(closing if closing and random.random() < 0.3 else offers).any_action(random):
            game.act(action)
    show(game.glance(game.seat or PUBLIC))
