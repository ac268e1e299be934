"""The editor's own decision. Every ruleset also inherits checks of it."""

from game.engine.editing.workbench import open_editor, play_from
from tests import toy


def test_every_list_and_table_says_how_it_is_typed():
    editor = open_editor(toy.start())
    editor.act("records")
    hints = {row.items[0]: row.hint for row in editor.view().prompt.form.rows}
    assert hints["Ordered"] == hints["Route"] == "Type it as one, another"
    assert hints["Score"] == "Type it as name: value, name: value"


def test_the_players_keep_their_seats_through_the_editor():
    game = toy.start()
    game.players, game.bots = {"red": "Ann"}, {"blue": "random"}
    edited = play_from(open_editor(game), 1)
    assert (edited.players, edited.bots, edited.solo, game.copy().solo) == (game.players, game.bots, True, False)
    assert edited.players is not game.players
