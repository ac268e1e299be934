"""Any position can be edited, kept as a scenario, and played on from."""

import contextlib

from game.engine import REFEREE, Action, Game, Refused
from game.engine.editing.workbench import edited_setup, open_editor
from game.engine.schema import TURN_LIMIT
from game.files.catalog import box_of, laid_out
from game.files.scenarios import write_scenario
from game.lab import audit
from tests.inherited.sampling import assert_sound, fingerprint, whereabouts


def check_kept_as_a_scenario(game):
    where = f"{whereabouts(game)}, kept as a scenario"
    setup = box_of(game.setup).setup(write_scenario(edited_setup(open_editor(game)), "Kept"))
    assert _terms(setup) == _terms(game.setup), where
    state = laid_out(setup)
    assert state.pieces == game.state.pieces, f"{where}: the pieces differ"
    assert state.data == game.state.data, f"{where}: the records differ"
    if game.result:
        return
    assert _pending(state) == _pending(game.state), f"{where}: the pending steps differ"
    started = Game.start(setup, 1)
    assert_sound(audit.action_faults(started, started.history.opening), where)
    # A decision that had only its closing left has now passed by itself.
    if _pending(started.state) == _pending(state):
        assert _shown(started) == _shown(game), f"{where}: it looks otherwise"


def _terms(setup):
    return setup.seats, setup.options | {TURN_LIMIT: setup.turn_limit}


def _pending(state):
    return state.turn, state.phase, state.steps


def _shown(game):
    view = game.glance(REFEREE)
    return view.counters, view.tracks, {offer.verb.name: set(offer.subjects()) for offer in view.offers(game.seat)}


def check_adding_and_removing(game):
    editor = open_editor(game)
    editor.recording = False
    adding, board = editor.moment.offer(editor.seat, "add"), game.setup.board
    assert adding.subjects(), "the editor has nothing to add"
    for spare, place in zip(adding.subjects(), list(board.regions or board.cells) * 99, strict=False):
        twin = editor.copy()
        twin.act(Action("add", spare, place))
        assert len(twin.table.at(place)) == len(editor.table.at(place)) + 1, f"{spare} was not added"
        assert laid_out(edited_setup(twin)).pieces == twin.state.pieces, f"{spare} is lost when play begins"
    for name in list(editor.state.pieces):
        before = fingerprint(editor)
        with contextlib.suppress(Refused):
            editor.act(Action("remove", name))
        assert name not in editor.state.pieces or fingerprint(editor) == before, f"refusing to remove {name} left marks"
    assert len(editor.state.pieces) < len(game.state.pieces) or not game.state.pieces, "no piece can be removed"
