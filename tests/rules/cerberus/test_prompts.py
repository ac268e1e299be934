"""What the prompts, forms and cards tell a player before he commits himself."""

import pytest

from game.engine import Action, Button
from tests.rules.cerberus.positions import CETIAN, arrange, offer, played, verbs
from tests.support import start

STACK = ("h-mobile 1009", "h-mobile 1009", "h-heavy 1009")


def prompt(game):
    return game.view().prompt


def panel(game, title):
    return str(next(each for each in game.view().panels if each.title == title))


def test_the_odds_tell_what_support_could_make_of_them():
    game = arrange("combat", *STACK, "c-mobile 1010", space=3)
    assert "Fire support can make it 4-1" in offer(game, "engage").preview("", "1010").lines
    items = [item for row in prompt(played(game, "engage 1010")).form.rows for item in row.items]
    assert Button("Best support", Action("best-support")) in items and "at most 8" in items
    assert "can make it" not in str(prompt(played(game, "best-support")).preview)


@pytest.mark.rule("cerberus", "8.41")
@pytest.mark.parametrize(
    ("target", "wings", "price", "wasted"), [("1010", 2, 8, True), ("1010", 3, 8, False), ("0910", 2, 4, False)]
)
def test_a_suppression_that_leaves_no_aircraft_for_the_attack_asks_first(target, wings, price, wasted):
    bases = [f"h-base {1005 + index}" for index in range(wings)]
    game = played(arrange("combat", *STACK, *bases, "c-base 1010", "c-mobile 0910"), f"engage {target}")
    assert f"takes {price} air points. You have {4 * wings} in range" in str(prompt(game).form)
    assert bool(offer(game, "suppress").warning("", "c-base-1")) is wasted


@pytest.mark.rule("cerberus", "10.434")
def test_the_form_gives_the_risk_to_special_forces():
    game = played(arrange("combat", *STACK, "c-mobile 1010"), "engage 1010")
    assert "2 platoons for 1 column. Each is then lost on a roll of 1–3." in str(prompt(game).form)


def test_ending_combat_asks_while_an_attack_is_left():
    assert "attack 1010" in offer(arrange("combat", *STACK, "c-mobile 1010"), "end").warning("", "")


def test_the_advance_says_when_it_is_over():
    game = arrange("combat", "h-heavy 1009", "c-transport 1010")
    played(game, "engage 1010", "roll", "advance h-heavy-1", dice=[3])
    assert prompt(game).text == "No more units can advance."


@pytest.mark.parametrize(("kind", "warned"), [("infantry", True), ("mobile", False)])
def test_infantry_is_told_that_it_cannot_attack_from_next_door(kind, warned):
    game = arrange("movement", f"h-{kind} 1008", "c-base 1010")
    assert ("from inside" in str(offer(game, "move").preview(f"h-{kind}-1", "1009"))) is warned


@pytest.mark.parametrize(("kind", "text"), [("mobile", "Nothing more can land"), ("paratroop", "land for nothing")])
def test_with_no_transport_points_only_free_landings_are_asked_for(kind, text):
    game = arrange("transportation", "h-spaceport 1010", "h-base human-fleet", f"h-{kind} human-fleet", space=-2)
    assert text in prompt(played(game, "land h-base-1 1020")).text
    assert "0 of 2" in panel(game, "This turn")


def test_ending_transfers_asks_while_units_could_move_up():
    game = arrange("strategic-movement")
    assert offer(game, "end").warning("", "")
    played(game, *(f"forward h-mobile-{number}" for number in range(1, 5)))
    assert not offer(game, "end").warning("", "") and prompt(game).text.startswith("No more")


def test_invading_with_an_empty_fleet_asks_first():
    game = played(start("cerberus"), "ready-made", "end")
    assert offer(game, "end").warning("", "")
    assert not offer(played(game, "ready-made"), "end").warning("", "")


def test_the_supply_form_says_where_and_why_a_unit_goes_without():
    game = arrange("supply", "h-base 1010 stock=1", "h-heavy 1011", "h-mobile 1011", "h-infantry 1020", space=-4)
    form = prompt(game).form
    assert "1011: nothing is left in reach" in str(form) and "1020: no supply line" in str(form)
    assert "From Fleet" not in form.columns and "suggest" not in verbs(game)
    assert "1011: left out by you" in str(prompt(played(game, "draw h-heavy-1 nothing")).form)


def test_a_major_effort_names_the_state_that_it_would_bring():
    game = arrange("major-efforts", "h-mobile 1010", "c-mobile 1020", turn=3, space=2)
    assert game.seat == CETIAN and "to Cetians +1" in prompt(game).text
    zones = next(each for each in game.view().overlays if each.title == "Enemy zones of control")
    assert {mark.at for mark in zones.marks} == {"1009", "1011", "0910", "0911", "1110", "1111"}


def test_arrivals_say_where_and_when():
    game = start("cerberus")
    assert "Tau Ceti, end of turn 3" in panel(game, "Arrivals and losses")
    game = arrange("movement", "h-mobile 1010")
    game.table.update(game.table.pieces["c-provisional-1"], at=None, due=1, bound_for="spaceport")
    assert "Spaceport, held up" in panel(played(game, "move h-mobile-1 1011"), "Arrivals and losses")


@pytest.mark.rule("cerberus", "14.4", "14.5")
def test_the_victory_sheet_says_what_it_takes():
    sheet = panel(arrange("movement", "h-mobile 1010"), "Victory")
    assert "need 2 to 1" in sheet and "1 Spaceport and 5 battalions" in sheet
