"""The colours, as people with each kind of colour blindness see them."""

from itertools import combinations

import pytest

from game.files.finding import shipped_games
from game.ui.kit import theme
from tests.support import box
from tests.ui.colour_vision import least_contrast, least_difference

PLAINLY_DIFFERENT = 14
"""Six times the least difference that can be seen."""
READABLE = 4.5


def test_the_check_knows_colours_that_get_confused():
    assert least_difference("#4fbf7f", "#f2707c") < 5
    assert least_contrast("#000000", "#ffffff") == pytest.approx(21, abs=0.1)


@pytest.mark.parametrize("game", shipped_games())
def test_sides_that_can_meet_differ(game):
    ruleset = box(game).ruleset
    tables = [box(game).scenario(name)[0].seats for name in ruleset.scenarios]
    tables += [option.choices for option in ruleset.options.values() if option.type == "seats"]
    for one, other in {pair for seats in tables for pair in combinations(seats, 2)}:
        first, second = ruleset.sides[one], ruleset.sides[other]
        assert least_difference(first.color, second.color) > PLAINLY_DIFFERENT, (one, other)
        assert least_difference(first.counter, second.counter) > PLAINLY_DIFFERENT, (one, other)


@pytest.mark.parametrize("game", shipped_games())
def test_names_and_counters_can_be_read(game):
    for name, side in box(game).ruleset.sides.items():
        assert least_contrast(side.color, theme.PANEL) > READABLE, name
        assert least_contrast(side.ink, side.counter) > READABLE, name


def test_the_tones_of_text_differ_and_can_be_read():
    tones = set(theme.TONES.values())
    assert min(least_difference(*pair) for pair in combinations(tones, 2)) > PLAINLY_DIFFERENT
    assert min(least_contrast(tone, theme.PANEL) for tone in tones) > READABLE
