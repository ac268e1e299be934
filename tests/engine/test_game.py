import pytest

from game.engine import Action, Refused, offers
from game.engine.flow import EndlessGame
from game.engine.history import KEYFRAME_SPACING
from tests import toy
from tests.support import offered, refusal, resume


def test_exactly_the_legal_actions_are_offered():
    assert sorted(offered(toy.start())) == [
        "concede",
        "end",
        "march soldier-1 0201",
        "march soldier-2 0201",
        "march soldier-2 0202",
        "shout Hurrah",
    ]
    assert offered(toy.start(), "blue") == ["concede", "shout Hurrah"]


@pytest.mark.parametrize(
    ("action", "seat", "reason", "rule"),
    [
        ("march soldier-1 0102", None, "taken", "2.1"),
        ("march soldier-1 0202", None, "too far", "2.1"),
        ("march soldier-1 9999", None, "no place called '9999'", "2.1"),
        ("march soldier-1", None, "also needs a place", "2.1"),
        ("march soldier-3 0201", None, "not one of your pieces", "2.1"),
        ("marhc soldier-1 0201", None, "Did you mean 'march'", "1.1"),
        ("end now", None, "takes nothing more", "1.1"),
        ("shout \x1b[2J", None, "one line", "1.1"),
        ("end", "blue", "Reds to decide", "1.1"),
    ],
)
def test_a_refusal_gives_its_reason_and_rule(action, seat, reason, rule):
    found = refusal(toy.start(), action, seat)
    assert reason in found.reason and found.rule == rule


def test_actions_may_be_typed_in_any_case_but_free_text_keeps_its_own():
    game = toy.start()
    game.act("  MARCH Soldier-1   0201 ", "Shout For the Reds")
    assert [entry.action for entry in game.history.entries] == ["march soldier-1 0201", "shout For the Reds"]


def test_several_actions_are_taken_all_or_none():
    game = toy.start()
    with pytest.raises(Refused):
        game.act("march soldier-1 0201", "end", "no such action")
    assert game.state == toy.start().state and not game.history.entries and not game.view().log


@pytest.mark.parametrize(
    ("flaw", "actions", "error"),
    [("crash", ["march soldier-1 0201"], ZeroDivisionError), ("spinning", ["end", "end"], EndlessGame)],
)
def test_a_fault_in_the_rules_rolls_back_and_play_goes_on(flaw, actions, error):
    game = toy.start(flaw=flaw)
    with pytest.raises(error):
        game.act(*actions)
    assert game.state == toy.start(flaw=flaw).state and not game.table.at("0201")
    game.act("end")
    assert game.seat == "blue"


def test_undo_restores_the_state_the_log_and_the_offers():
    game, fresh = toy.start(), toy.start()
    game.act("march soldier-1 0201", "march soldier-2 0202")
    assert game.seat == "red", "the last move does not close the phase, so that it can be undone"
    game.undo()
    game.undo()
    assert (game.state, game.view().log, offered(game)) == (fresh.state, (), offered(fresh))
    assert not game.can_undo


@pytest.mark.parametrize(
    ("actions", "seat"),
    [(["end"], None), (["fire soldier-2 soldier-4"], None), (["shout Boo"], "blue"), (["concede"], None)],
    ids=["change of seat", "roll", "another seat's action", "the end"],
)
def test_undo_stops_at(actions, seat):
    game = toy.start()
    game.table.update(game.state.pieces["soldier-4"], at="0202")
    resume(game).act("march soldier-1 0201")
    game.act(*actions, seat=seat)
    with pytest.raises(Refused, match="Undo stops"):
        game.undo()


def test_joined_actions_are_undone_together_but_never_past_a_barrier():
    game = toy.start()
    game.act("shout One", "march soldier-1 0201")
    game.act("march soldier-2 0202", joined=True)
    game.undo()
    assert [entry.action for entry in game.history.entries] == ["shout One"]
    game.act("end")
    game.act("march soldier-3 0201", joined=True)
    game.undo()
    assert game.seat == "blue" and len(game.history) == 2


def test_a_decision_with_nothing_to_choose_passes_by_itself():
    game = toy.start()
    for soldier in ("soldier-3", "soldier-4"):
        game.table.remove(game.state.pieces[soldier])
    resume(game).act("end")
    assert (game.state.turn, game.seat) == (2, "red")


def test_the_turn_limit_ends_the_game_and_then_nothing_is_offered():
    game = toy.start(turn_limit=1)
    game.act("end", "end")
    assert (game.seat, game.result.winners, offered(game, "red")) == (None, (), [])
    assert refusal(game, "end").reason == "The game is over."


def test_a_seat_may_concede_out_of_turn():
    game = toy.start()
    game.act("concede", seat="blue")
    assert game.result.winners == ("red",)


def test_a_copy_and_a_view_are_untouched_by_later_play():
    game = toy.start()
    twin, view = game.copy(), game.view()
    game.act("march soldier-1 0201")
    assert twin.state == toy.start().state and not twin.history.entries
    assert view.why_not(Action("march", "soldier-1", "0201")) is None and not view.log


def test_the_history_holds_every_state_across_keyframes_and_undo():
    game = toy.start(turn_limit=500)
    states = [game.state.copy()]

    def act(action):
        game.act(action)
        states.append(game.state.copy())

    while len(game.history) < KEYFRAME_SPACING - 1:
        act("end")
    game.act("march soldier-3 0201", "shout Back")
    game.undo()
    game.undo()
    act("march soldier-4 0202")
    for _ in range(KEYFRAME_SPACING + 5):
        act("end")
    for length in reversed(range(len(states))):
        assert game.history.state_after(length, game.setup.rules.state_type) == states[length]
    assert game.view("red", after=2).turn == 2 and not game.view("red", after=2).offers()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("north sea 3", ("North Sea", "3")),
        ("North 3", ("North", "3")),
        ("North Sea", ("North Sea", "")),
        ("x y", ("x", "y")),
    ],
)
def test_a_subject_with_a_space_in_its_id_can_be_typed(typed, meant):
    assert offers._first_of(typed, ["North", "North Sea"]) == meant
