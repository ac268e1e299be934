"""What previews, warnings, tracks and the log tell the player."""

import pytest

from tests.rules.air_eaters.positions import NEAR_WILDS, SEA, WILDS, position, preview_of, rolls, skip_to, track


@pytest.mark.parametrize(
    ("step", "units", "order", "danger"),
    [
        (
            "transport",
            ["db 1117", f"crawler {WILDS}"],
            f"transport db-1 {WILDS}",
            "Crawler fires first, and destroys it 100%",
        ),
        (
            "transport",
            ["lt 1117", f"crawler {WILDS}"],
            f"transport lt-1 {WILDS}",
            "Crawler fires first, and destroys it 50%",
        ),
        ("terran-movement", ["saf 1117"], "move saf-1 orbit", "Mothership fires first, and destroys it 50%"),
        (
            "terran-movement",
            ["saf 1117", "escort orbit"],
            "move saf-1 orbit",
            "Escort fires first, and destroys it 100%",
        ),
        ("landers", ["lander orbit", f"sf {SEA}"], f"fly lander-1 {SEA}", "Submarine Fleet destroys a Lander 50%"),
    ],
)
def test_a_move_is_warned_of_the_worst_fire_that_awaits_it(step, units, order, danger):
    assert danger in preview_of(position(step, *units), *order.split())


@pytest.mark.parametrize(("there", "idle"), [(1, False), (2, True)])
def test_an_army_fears_nothing_but_is_told_when_it_could_not_fire(there, idle):
    game = position("transport", "army 1117", *[f"army {WILDS}"] * there, f"crawler {WILDS}")
    preview = preview_of(game, "transport", "army-1", WILDS)
    assert ("adds no fire" in preview) == idle
    assert "fires first" not in preview


def test_ending_the_flights_asks_while_a_lander_could_still_escape():
    game = position("landers", f"base {SEA}", f"army {WILDS}", f"lander {WILDS}", f"lander {NEAR_WILDS}")
    assert "fire at 1 Lander " in game.moment.offer("aliens", "end").warning("", "")
    game.act("fly lander-1 orbit", f"fly lander-2 {WILDS}")
    assert game.moment.offer("aliens", "end").warning("", "") is None


@pytest.mark.parametrize(("others", "warned"), [([], False), ([f"converter {WILDS} deployed"], True)])
def test_a_converter_is_told_before_it_is_built_that_its_hex_is_taken(others, warned):
    game = position("alien-production", f"base {WILDS} deployed", *others, dice=[6])
    assert ("has a deployed Converter" in preview_of(game, "build", "", "converter")) == warned


def test_a_flight_with_a_passenger_is_one_line_of_the_log():
    game = position("landers", "lander orbit", "crawler mothership")
    before = len(game.view().log)
    game.act(f"fly crawler-1 {WILDS}")
    assert [event.text for event in game.view().log[before:]] == ["Crawler goes by Lander to Mali (1616)"]


def test_the_boxes_read_as_places_in_the_log():
    game = position("alien-production", f"base {SEA} deployed", f"lander {SEA}", dice=[1, 6])
    game.act("build crawler")
    skip_to(game, "beaming").act("beam lander-1 orbit")
    assert [event.text for event in game.view().log[-2:]] == [
        "New Crawler aboard the Mothership",
        "Lander beams to orbit",
    ]


def test_a_shot_is_logged_with_its_place():
    game = position("terrans-fire", f"army {WILDS}", f"base {WILDS}")
    game.act("fire army-1 base-1", dice=[2])
    assert rolls(game)[-1].detail == "Needs 1. A miss in Mali (1616)."


def test_the_run_of_quiet_turns_is_shown_broken_as_soon_as_it_is():
    game = position("alien-production", f"base {WILDS} deployed", dice=[6], ledger={"quiet_turns": 1})
    assert track(game, "Quiet turns") == 1
    game.act("build crawler")
    assert track(game, "Quiet turns") == 0
