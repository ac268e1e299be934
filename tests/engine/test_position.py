"""Positions as people write them."""

import pytest

from game.engine import Game, Setup
from game.engine.position import MOST_PROBLEMS, BadPosition
from game.engine.schema import Position
from tests.support import box
from tests.toy import TOY


def begun_from(game, **position):
    usual = box(game).setup()
    scenario = usual.scenario.model_copy(update={"position": Position(**position)})
    return Game.start(Setup(usual.rules, usual.ruleset, usual.reference, scenario, usual.board), 1)


def test_pieces_sides_and_types_may_be_written_in_any_letter_case():
    pieces = {"Soldier-1": {"at": "0201"}, "Scout": {"type": "SOLDIER", "seat": "Blue", "at": "0202"}}
    found = begun_from(TOY, remove=["SOLDIER-2"], pieces=pieces).state.pieces
    assert list(found) == ["soldier-1", "soldier-3", "soldier-4", "Scout"] and found["soldier-1"].at == "0201"
    assert (found["Scout"].type, found["Scout"].seat) == ("soldier", "blue")


def test_so_may_places():
    name, piece = next(iter(begun_from("sitrep").state.pieces.items()))
    assert piece.at != piece.at.upper()
    assert begun_from("sitrep", pieces={name: {"at": piece.at.upper()}}).state.pieces[name] == piece


def test_a_position_on_the_wrong_map_is_refused_with_its_first_problems():
    pieces = {f"lost-{number}": {"type": "soldier", "seat": "red", "at": "0109"} for number in range(500)}
    with pytest.raises(BadPosition) as caught:
        begun_from(TOY, pieces=pieces)
    causes = [cause for _, cause in caught.value.problems]
    assert len(causes) == MOST_PROBLEMS and "Did you mean" in causes[0] and causes[-1] == "'0109' is not known."
