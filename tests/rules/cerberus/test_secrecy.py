import pytest

from game.engine import PUBLIC
from tests.rules.cerberus.positions import (
    CETIAN,
    GAME,
    HUMAN,
    arrange,
    begin,
    played,
    unit,
    verbs,
)
from tests.support import start


def hidden(game, viewer=HUMAN):
    return [each for each in game.view(viewer).counters if each.type is None]


def face_down(game):
    return sorted(each.id for each in game.state.pieces.values() if each.face_down)


@pytest.mark.rule("cerberus", "14.12")
def test_the_garrison_is_unseen_while_placed_and_then_face_down():
    game = played(start(GAME, face_down=True), "ready-made")
    assert not [each for each in game.view(PUBLIC).counters if each.at in game.setup.board.cells]
    assert len(hidden(played(game, "end"))) == 18 and not hidden(game, CETIAN)
    assert game.view().has_secrets and not start(GAME).view().has_secrets
    assert "Enemy air defense" in [each.title for each in game.view(HUMAN).overlays if not each.marks]


@pytest.mark.rule("cerberus", "14.12")
def test_moving_or_being_approached_turns_a_counter_up():
    game = arrange("movement", "h-mobile 1005", "c-base 1010 face_down", "c-mobile 1020 face_down")
    assert len(face_down(played(game, "move h-mobile-1 1008"))) == 2
    assert face_down(played(game, "move h-mobile-1 1009")) == ["c-mobile-1"] and not game.can_undo
    assert not face_down(played(begin(game, "movement", CETIAN), "move c-mobile-1 1021"))


@pytest.mark.rule("cerberus", "14.12")
@pytest.mark.parametrize(("turn", "left"), [(2, ["c-base-1"]), (3, [])])
def test_all_are_turned_up_after_turn_three(turn, left):
    game = arrange("strategic-movement", "c-base 1010 face_down", "h-mobile 1001", seat=CETIAN, turn=turn)
    assert face_down(played(game, "end")) == left


@pytest.mark.rule("cerberus", "10.4")
def test_a_wrong_guess_wastes_the_mission():
    game = arrange("special-forces", "c-mobile 1010 face_down", "h-mobile 1001")
    game.act(f"disrupt {unit(game, 'c-mobile-1').alias}", "end")
    assert not face_down(game) and game.state.draws == 0 and game.state.data.raiders == 1


@pytest.mark.rule("cerberus", "11.18")
def test_a_drop_on_a_face_down_spaceport_is_called_off():
    game = played(
        arrange("transportation", "h-paratroop human-fleet", "c-spaceport 1010 face_down"), "land h-paratroop-1 1010"
    )
    assert (unit(game, "h-paratroop-1").at, game.state.data.lift.points, face_down(game)) == ("human-fleet", 0, [])


@pytest.mark.rule("cerberus", "8.4")
def test_a_face_down_wing_shows_itself_to_turn_aircraft_back():
    game = played(
        arrange("combat", "h-heavy 1009", "h-base 1005", "c-mobile 1010", "c-base 1011 face_down"), "engage 1010"
    )
    game.act("support h-base-1 4")
    assert not face_down(game) and game.state.steps[-1].attack.fire == 0


@pytest.mark.rule("cerberus", "2.6")
def test_hidden_boxes_show_only_a_count():
    game = played(arrange("strategic-movement", seat=CETIAN, hidden_boxes=True), "forward c-mobile-1")
    assert [each.at for each in hidden(game)].count("system") == 1
    told = [(event.text, event.detail) for event in game.view(HUMAN).log]
    assert told == [("A unit transfers", "Tau Ceti → In the System")]
    assert {each.at for each in hidden(game, CETIAN)} == {"earth"}


@pytest.mark.rule("cerberus", "14.12")
def test_the_cetian_player_chooses_which_units_lie_face_down():
    game = played(start(GAME, face_down=True), "ready-made", "flip c-base-1", "flip c-base-2", "flip c-base-2", "end")
    assert len(hidden(game)) == 17 and "c-base-1" not in face_down(game)
    assert "flip" not in verbs(played(start(GAME), "ready-made"))


@pytest.mark.rule("cerberus", "11.18", "14.12")
def test_a_drop_that_is_called_off_shows_only_the_spaceport():
    units = (
        "h-paratroop human-fleet",
        "c-spaceport 1010 face_down",
        "c-mobile 1010 face_down",
        "c-base 1020 face_down",
    )
    game = played(arrange("transportation", *units), "land h-paratroop-1 1010")
    assert face_down(game) == ["c-base-1", "c-mobile-1"]
    assert face_down(played(game, "land h-paratroop-1 1020")) == ["c-mobile-1"]
