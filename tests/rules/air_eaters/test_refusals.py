import pytest

from tests.rules.air_eaters.positions import position
from tests.support import refusal

UNITS = (
    *("army:us 1212", "army:iis 1613", "lb 1212", "lb 1312"),
    *("lander 1212", "crawler 1616", "base 1312", "base mothership"),
)


@pytest.mark.parametrize(
    ("step", "action", "explanation"),
    [
        ("deployment", "deploy crawler-1", "Only Bases and Converters"),
        ("deployment", "deploy base-2", "take it down to Earth"),
        ("transport", "transport army-2 1616", "Only Western and Soviet Bloc"),
        ("transport", "transport army-1 1323", "some land"),
        ("terran-movement", "move lb-1 1312", "they go by transport"),
        ("terran-movement", "move army-1 1616", "only one hex"),
        ("terran-movement", "move army-1 1213", "open sea"),
        ("terran-movement", "move army-2 1714", "will not leave its hex"),
        ("aliens-fire", "fire lander-1 lb-1", "no weapons"),
        ("aliens-fire", "devastate lander-1 industry", "Only Crawlers"),
        ("aliens-fire", "devastate crawler-1 industry", "nothing here"),
        ("terrans-fire", "fire army-1 lb-1", "your own side"),
        ("terrans-fire", "fire army-1 base-1", "its own hex"),
    ],
)
def test_a_wrong_click_is_explained(step, action, explanation):
    assert explanation in refusal(position(step, *UNITS, politics=True), action).reason


def test_a_third_army_is_told_of_the_transport_limit():
    game = position("transport", *["army 1117"] * 3)
    game.act("transport army-1 1616", "transport army-2 1616")
    assert "Only 2 Armies" in refusal(game, "transport army-3 1616").reason
