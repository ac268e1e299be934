"""Into the editor from a game, and out again as a scenario."""

from collections.abc import Iterator

from msgspec import structs

from game.board import BadInput
from game.engine.editing.step import Editing
from game.engine.events import REFEREE
from game.engine.game import Game
from game.engine.history import History
from game.engine.position import written_down
from game.engine.schema import TURN_LIMIT, OptionValue, Scenario
from game.engine.setup import Setup


def open_editor(game: Game) -> Game:
    """A new game at the same position, in which the only decision is what to edit."""
    state = game.state.copy()
    if state.result:
        state.result, state.steps = None, []
    if not game.editing:
        state.steps.append(Editing(game.setup.seats[0], game.setup.turn_limit or 0))
    return Game(game.setup, History(state.copy(), ()), state).seated_as(game, solo=True)


def as_scenario(editor: Game, setup: Setup) -> Scenario:
    """The setup's scenario, with the editor's position, options and last turn."""
    state = editor.state.copy()
    step: Editing = state.steps.pop()
    options = step.chosen_options(editor.table)
    if TURN_LIMIT in options:
        options[TURN_LIMIT] = step.turn_limit
    usual = setup.ruleset.options
    changed = {
        name: _as_written(value)
        for name, value in options.items()
        if name in usual and value != usual[name].parse(usual[name].default)
    }
    edits = {"position": written_down(setup, state), "options": changed, "turn_limit": step.turn_limit or None}
    return setup.scenario.model_copy(update=edits)


def _as_written(value: OptionValue) -> str | tuple[str, ...]:
    return value if isinstance(value, tuple | str) else str(value).lower()


def edited_setup(editor: Game) -> Setup:
    setup = editor.setup
    return Setup(setup.rules, setup.ruleset, setup.reference, as_scenario(editor, setup), setup.board).filed_as(setup)


def problems(editor: Game) -> list[str]:
    """What stands between the position and a game."""
    return list(dict.fromkeys(_problems(editor)))


def _problems(editor: Game) -> Iterator[str]:
    step: Editing = editor.state.steps[-1]
    if 0 < step.turn_limit < editor.state.turn:
        yield "The turn is past the last turn."
    faults = []
    try:
        trial = Game.start(edited_setup(editor), 0)
        for fault in trial.faults():
            faults.append(fault)
            yield fault
        view = trial.view(REFEREE)
        _ = view.prompt, [offer.subjects() for offer in view.offers(trial.seat)]
        if trial.result:
            yield f"The game would end at once: {trial.result.text}"
    except BadInput as error:
        yield from str(error).splitlines()
    except Exception as error:
        if faults:  # They are the cause, in better words.
            return
        advice = " Try beginning the phase afresh." if len(editor.state.steps) > 1 else ""
        yield f"The rules cannot play on from here ({type(error).__name__}: {error}).{advice}"


def play_from(editor: Game, seed: int) -> Game:
    """A game from the edited position, whose log begins with the edits."""
    game = Game.start(edited_setup(editor), seed)
    edits = [structs.replace(event, turn=game.state.turn, phase=game.state.phase) for event in editor.view(REFEREE).log]
    game.history.opening = (*edits, *game.history.opening)
    return game.seated_as(editor, solo=True)


def carried_over(game: Game, fresh: Setup) -> Game:
    """The game under files that were read again: at the same position, unless the scenario's own file has changed."""
    setup = game.setup
    if fresh.scenario == setup.filed_scenario and not game.result:
        editor = game if game.editing else open_editor(game)
        kept = Setup(fresh.rules, fresh.ruleset, fresh.reference, as_scenario(editor, fresh), fresh.board)
        fresh = kept.filed_as(fresh)
    twin = Game.start(fresh, game.state.seed).seated_as(game)
    return open_editor(twin) if game.editing else twin
