"""One game played by bots, from its seed to its end or its first fault."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from game.board import BadInput
from game.bots.roster import seat_bots, seating
from game.engine import PUBLIC, Action, Game, Refused, Result, Setup
from game.engine.garbage import collecting_seldom
from game.files.library import safe_stem
from game.files.locations import home
from game.files.records import SUFFIX
from game.files.saves import write_save
from game.lab import audit
from game.lab.observer import Observations, Observer

MOST_ACTIONS = 200_000
MOST_ACTIONS_A_TURN = 30_000
"""A game that passes either is taken to be endless."""
VIEW_INTERVAL = 97
RELOAD_GROWTH = 4
"""A reload costs as much as the game is long, so each comes this many times later than the last."""


@dataclass(frozen=True, slots=True)
class Plan:
    """How every game of a batch is played."""

    bots: tuple[str, ...] = ("random",)
    verify: bool = False
    keep: Path | None = None
    observe: bool = False
    """Gather tracks, losses and the places of the fighting, for a report."""
    label: str = ""
    """Keeps the saves of one varied value apart from those of another."""


@dataclass(slots=True)
class Trial:
    seed: int
    turns: int = 0
    result: Result | None = None
    taken: Counter[str] = field(default_factory=Counter)
    """How often each verb was used."""
    offered: set[str] = field(default_factory=set)
    fault: str | None = None
    action: str | None = None
    """The action that crashed. The save stands just before it."""
    save: Path | None = None
    seen: Observations | None = None


def play(setup: Setup, plan: Plan, seed: int) -> Trial:
    recording = plan.verify or plan.keep is not None
    trial, game = run(setup, plan, seed, recording)
    if trial.fault and not recording:
        again, replayed = run(setup, plan, seed, recording=True)
        if again.fault == trial.fault:
            game = replayed
    if game and (plan.keep or trial.fault):
        name = safe_stem("-".join(filter(None, (setup.ruleset.id, setup.scenario.id, plan.label, str(seed))))) + SUFFIX
        path = (plan.keep or home() / "faults") / name
        try:
            write_save(game, path)
            trial.save = path
        except Exception as error:
            if not trial.fault:
                raise
            trial.fault += f" Its save failed too: {error}"
    return trial


def replay(setup: Setup, plan: Plan, seed: int) -> Game:
    """The game that a batch plays on this seed, with its history, up to its end or its first fault."""
    seating(setup, plan.bots)
    trial, game = run(setup, Plan(plan.bots), seed, recording=True)
    if game is None:
        raise BadInput(f"The game cannot begin. {trial.fault}")
    return game


@collecting_seldom()
def run(setup: Setup, plan: Plan, seed: int, recording: bool) -> tuple[Trial, Game | None]:
    trial, game = Trial(seed), None
    try:
        game = Game.start(setup, seed)
        game.recording = recording
        trial.fault = next(_faults_in_play(game, plan, trial), None)
    except Exception as error:
        if game and trial.action and isinstance(error, Refused):
            trial.fault = f"An illegal action by the bot of {game.seat}, '{trial.action}': {error}"
        else:
            trial.fault = f"A crash: {audit.crash_report(error)}"
    if game:
        trial.turns, trial.result = game.state.turn, game.result
    return trial, game


def _faults_in_play(game: Game, plan: Plan, trial: Trial) -> Iterator[str]:
    """Plays on for as long as it finds none."""
    bots = seat_bots(game.setup, plan.bots, trial.seed)
    observer = Observer(game) if plan.observe else None
    trial.seen = observer.seen if observer else None
    offered, count, turn, turn_began = trial.offered, 0, 0, 0
    # The seed staggers the dearer checks, so that a batch tries them at every kind of decision.
    next_reload = 10 + trial.seed * 37 % (10 * (RELOAD_GROWTH - 1))
    while True:
        seat = game.seat
        if plan.verify:
            yield from audit.action_faults(game, game.last_events if count else game.history.opening)
            if not seat or (count + trial.seed) % VIEW_INTERVAL == 0:
                viewers = (seat or PUBLIC, *game.setup.seats, PUBLIC)
                yield from audit.view_faults(game.glance(viewers[count % len(viewers)]))
            if not seat or count == next_reload:
                next_reload = next_reload * RELOAD_GROWTH + trial.seed % 7
                yield from audit.reload_faults(game)
        if not seat:
            return
        view = game.glance(seat)
        if view.turn != turn:
            turn, turn_began = view.turn, count
        if count >= MOST_ACTIONS or count - turn_began >= MOST_ACTIONS_A_TURN:
            yield f"An endless game: still going in turn {turn} after {count:,} actions."
        for offer in view.offers():
            offered.add(offer.verb.name)
        if action := bots[seat].choose(view):
            _take(game, action, trial)
            count += 1
            if observer:
                observer.after_action()
        else:
            yield f"A dead end: nothing is offered at '{view.prompt.text}'"


def _take(game: Game, action: Action, trial: Trial) -> None:
    try:
        game.act(action)
    except Exception:
        trial.action = str(action)
        raise
    trial.taken[action.verb] += 1
