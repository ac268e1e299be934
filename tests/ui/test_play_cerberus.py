"""Cerberus, played through the window by mouse and keys."""

import pygame
import pytest

from game.bots.random_bot import RandomBot
from game.ui.map.globe import Globe
from tests.support import start
from tests.ui.driver import Driver

JOURNEYS = {
    "the seam": ("0930", "0901"),
    "a gap": ("0304", "0307"),
    "the pole": ("0103", "0000", "0118"),
    "a double hex": ("0404", "0505", "0605"),
}
LANDINGS = {"0611": ("spaceport", "infantry", "transport"), "0711": ("mobile", "mobile", "heavy")}


def units(driver, kind, place):
    driver.take_seat()
    return [counter.id for counter in driver.view.counters if (counter.type, counter.at) == (kind, place)]


def play_until(driver, turn, seat, phase):
    """Takes the suggested supply, and ends every other decision on the way."""
    while (driver.view.turn, driver.view.seat, driver.view.phase) != (turn, seat, phase):
        driver.act("accept" if driver.view.phase == "Supply" else "end")


def last_path(driver):
    return next(event.path for event in driver.view.newest_events() if event.kind == "moved")


def set_up(driver):
    driver.act("deploy c-spaceport-1 1021")
    for place in ("0504", "0728", "1109"):
        driver.act(f"deploy {units(driver, 'c-base', None)[0]} {place}")
    for route in JOURNEYS.values():
        driver.act(f"deploy {units(driver, 'c-mobile', None)[0]} {route[0]}")
    for order in ("stock c-spaceport-1 14", "stock c-base-1 8", "ready-made", "end", "ready-made", "end"):
        driver.act(order)


def travel(driver, routes):
    for route in routes:
        mover = units(driver, "c-mobile", route[0])[0]
        driver.act(f"move {mover} {route[-1]}")
        assert last_path(driver) == route and mover in units(driver, "c-mobile", route[-1])


@pytest.mark.parametrize("globe", [False, True], ids=["flat", "globe"])
def test_set_up_and_two_turns(globe):
    with Driver(start("cerberus", seed=5)) as driver:
        if globe:
            driver.key(pygame.K_g)
        assert isinstance(driver.play.map.projection, Globe) is globe
        set_up(driver)

        play_until(driver, 1, "human", "Transport")
        for place, kinds in LANDINGS.items():
            for kind in kinds:
                driver.act(f"land {units(driver, f'h-{kind}', 'human-fleet')[0]} {place}")
        assert {track.name: track.value for track in driver.view.tracks}["Transport"] == 24 - 6 - 4 * 2 - 1
        play_until(driver, 1, "cetian", "Movement")
        travel(driver, JOURNEYS.values())
        play_until(driver, 1, "cetian", "Transport")
        driver.act(f"insert {units(driver, 'c-storm', 'cetian-fleet')[0]} 1020")

        play_until(driver, 2, "human", "Movement")
        for mover in units(driver, "h-mobile", "0711") + units(driver, "h-heavy", "0711"):
            driver.act(f"move {mover} 1009")
        for order in ("end", "engage 1109", "support fleet 1", "roll"):
            driver.act(order)
        assert any(event.text.startswith("Attack on 1109") and event.dice for event in driver.view.log)
        while "lose" in (verbs := {offer.verb.name: offer for offer in driver.view.offers(driver.view.seat)}):
            driver.act(f"lose {verbs['lose'].subjects()[0]}")
        play_until(driver, 2, "cetian", "Movement")
        travel(driver, [route[::-1] for route in JOURNEYS.values()])
        play_until(driver, 3, "cetian", "Major Efforts")
        assert isinstance(driver.play.map.projection, Globe) is globe


def test_the_window_reaches_whatever_a_random_player_chooses():
    bot = RandomBot(2)
    with Driver(start("cerberus", seed=2, weather=True, face_down=True, hidden_boxes=True)) as driver:
        while driver.view.turn < 3:
            driver.act_as(bot)
        assert not list(driver.play.session.copy_of_game().faults())
