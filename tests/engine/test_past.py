"""Views share the history, and must not notice what happens to it later."""

from game.engine import REFEREE, Command, End
from tests import toy
from tests.toy.rules import Orders


def texts(view):
    return [event.text for event in view.log]


def test_a_view_outlives_undo_and_later_actions():
    game = toy.start(fog=True)
    game.act("shout One", "shout Two")
    early, late = game.view("blue"), game.view("blue")
    assert list(early.stops) == [0, 1, 2]
    game.undo()
    game.act("shout Three", "shout Four")
    assert list(game.view("blue").stops) == [0, 1, 2, 3]
    assert (texts(late), list(late.stops), list(early.stops)) == (["One", "Two"], [0, 1, 2], [0, 1, 2])
    assert (late.events_since(1), late.recap) == ([late.log[1]], late.log)
    assert texts(game.view("blue", after=2)) == ["One", "Three"]


def test_an_action_that_a_viewer_knows_nothing_of_is_no_stop_for_him(monkeypatch):
    def verbs(step, t):
        whisper = Command(t, "red", "whisper", "Whisper", "1.1", lambda: t.log("Psst", "1.1", seen_by=["red"]))
        return [whisper, End(t, "red", "End", "1.1")]

    def stops(viewer, after=None):
        return list(game.view(viewer, after).stops)

    monkeypatch.setattr(Orders, "verbs", verbs)
    game = toy.start(fog=True)
    game.act("whisper", "shout Aloud", "whisper", "shout Again")
    assert (stops("blue"), stops("blue", after=3)) == ([0, 2, 4], [0, 2])
    assert stops("red") == stops(REFEREE) == [0, 1, 2, 3, 4]
    game.undo()
    game.act("whisper", "shout Later")
    assert stops("blue") == [0, 2, 5] and game.view("blue").stops[-1] == 5
