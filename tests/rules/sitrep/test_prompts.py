"""What the player is told: forms, cards, questions and the log."""

import pytest

from game.engine import Button, Text
from tests.rules.sitrep.positions import attack, position, rule, sea_attack, where
from tests.support import refusal, start


def firsts(panel):
    """The first words of each row."""
    words = ([each.text if isinstance(each, Text) else each for each in row.items] for row in panel.rows)
    return [next((each for each in row if each and isinstance(each, str)), "") for row in words]


def form(game):
    return firsts(game.view().prompt.form)


def panel(game, title):
    return next(each for each in game.view().panels if each.title == title)


def question(game):
    return game.moment.offer(game.seat, "end").warning("", "")


def card(game, verb, subject, target):
    return game.moment.offer(game.seat, verb).preview(subject, target)


def defence(defenders):
    """Two Tanks have hit, and the defender must choose."""
    game = attack("tank tank", defenders)
    game.act("fight", dice=[1, 1, 6, 6, 6])
    return game


def test_the_purchase_form_is_divided_by_arm():
    rows = form(start("sitrep", "the-strait"))
    for heading, first in (("Land", "Infantry"), ("Air", "Helicopter"), ("Sea", "Submarine"), ("Mines", "Mine")):
        assert rows[rows.index(heading) + 1] == first
    assert "Sea" not in form(start("sitrep", "border-clash"))


def test_the_powers_are_listed_by_team():
    rows = firsts(panel(start("sitrep", "the-day-after"), "Powers"))
    assert rows == ["Opfor", "Russia", "China", "Arab League", "Allies", "United States", "United Kingdom", "NATO"]
    assert firsts(panel(start("sitrep", "the-strait"), "Powers")) == ["Opfor", "Allies"]


def test_the_side_that_chooses_its_losses_comes_first_and_the_dice_last():
    game = defence("infantry artillery tank")
    headings = [row for row in form(game) if "Opfor" in row or "Allies" in row]
    assert headings == ["Defender: Allies", "Attacker: Opfor", "Opfor rolled", "Allies rolled"]
    assert next(track for track in game.view().tracks if track.name == "IPCs").text.endswith("(Opfor)")


def test_the_battle_form_accounts_for_the_hit_that_a_bunker_took():
    game = defence("infantry artillery tank bunker")
    assert "take 1 hit" in game.view().prompt.text
    assert "A Bunker has cancelled one hit." in form(game)


@pytest.mark.parametrize(
    ("dice", "advice"),
    [([1, 6, 6], "damage Cruiser"), ([1, 1, 6], "damage Cruiser; lose Frigate"), ([1, 1, 1], "lose Cruiser, Frigate")],
)
def test_the_suggestion_tells_damage_from_loss(dice, advice):
    game = sea_attack("destroyer destroyer destroyer", "frigate cruiser carrier")
    game.table.update(game.table.pieces["carrier-1"], damage=1)
    game.act("fight", dice=[*dice, 6, 6, 6])
    assert form(game)[0] == f"Suggested: {advice}"


def test_the_log_names_the_round_and_whose_ship_sank():
    game = sea_attack("destroyer", "frigate")
    game.act("fight-on", dice=[6, 6, 1, 6])
    assert {"Round 1: Destroyer", "Round 2: Frigate", "Frigate (Allies) sunk"} <= {e.text for e in game.last_events}


def test_a_near_certainty_is_not_shown_as_certain():
    game = position(opfor="zastava: " + "tank " * 6, allies="isthmus: infantry")
    game.act(*(f"move tank-{number} isthmus" for number in range(1, 7)))
    assert panel(game, "Planned attacks").rows[0].items[2].text == ">99%"


def test_an_attack_card_names_who_is_sent_and_who_is_supported():
    game = position(opfor="zastava: infantry infantry artillery", allies="isthmus: infantry")
    lines = game.moment.offer("opfor", "move").verb.preview_together(["infantry-1", "infantry-2"], "isthmus").lines
    assert lines[0] == "Sends 2 × Infantry"
    game.act("move infantry-1 isthmus", "move infantry-2 isthmus")
    assert "Attacker's Infantry: supported" in card(game, "move", "artillery-1", "isthmus").lines


def test_a_combat_move_to_friendly_land_says_that_it_is_no_attack():
    game = position(opfor="zastava: infantry")
    assert card(game, "move", "infantry-1", "orlov").lines == ("No attack: the territory is friendly",)
    assert card(game, "move", "infantry-1", "isthmus").lines == ()


@pytest.mark.parametrize(("ship", "effect"), [("frigate", "destroys"), ("cruiser", "only damages")])
def test_a_missile_card_says_what_a_hit_does(ship, effect):
    game = position(opfor="bereg: silo missile", allies=f"narrows: {ship}")
    assert card(game, "launch", "missile-1", f"{ship}-1").lines == (f"Hits on 1–4; a hit {effect} it",)


@rule("sea-transport")
@pytest.mark.parametrize("order", ["move tank-1 chalk-coast", "move infantry-1 gull-island"])
def test_troops_sent_over_the_water_are_told_to_board(order):
    game = position(opfor="bereg: tank infantry")
    assert refusal(game, order).rule == "sea-transport"


def test_ending_the_combat_move_asks_about_troops_with_no_order_to_land():
    game = position(opfor="bereg: tank; narrows: assault-ship")
    game.act("board tank-1 assault-ship-1")
    assert "no order to land: Tank" in question(game)
    game.act("move tank-1 chalk-coast")
    assert question(game) is None


def test_ending_the_noncombat_move_asks_only_if_nothing_has_moved():
    game = position("noncombat-move", opfor="zastava: tank")
    assert "moved nothing" in question(game)
    game.act("move tank-1 orlov")
    assert question(game) is None


def test_a_special_force_is_shown_what_it_would_stay_to_fight():
    game = position(opfor="zastava: helicopter special-force", allies="isthmus: tank artillery")
    game.act("board special-force-1 helicopter-1", "strike special-force-1 tank-1")
    game.act("end", dice=[1, 6])
    told, choice = game.view().prompt.form.rows
    assert told.items == ("Still defending: Artillery",)
    assert isinstance(choice.items[0], Button)
    assert str(choice.items[0].action) == "stay 1"


@pytest.mark.parametrize("sea", ["east-sound", "east-bay"])
def test_ships_placed_for_you_join_the_fleet(sea):
    game = position("purchase", opfor=f"vostgrad: major-complex; {sea}: cruiser")
    game.act("buy frigate 1", "end", "end", "end", "place-all")
    assert where(game, "frigate-1") == sea
    assert game.view().prompt.text.startswith("Everything is placed.")
