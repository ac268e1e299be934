"""Starship Troopers, played through the window with mouse and keys."""

import pygame

from game.bots.random_bot import RandomBot
from tests.support import start
from tests.ui.driver import Driver

GAME = "starship-troopers"


def places(driver, *names):
    counters = {counter.id: counter.at for counter in driver.view.counters}
    return [counters[name] for name in names]


def pass_on(driver, reached):
    """Ends each decision until `reached(view)`."""
    for _ in range(40):
        driver.take_seat()
        if reached(driver.view):
            return
        driver.act("end")
    raise AssertionError(f"stuck at: {driver.view.prompt.text}")


def test_scenario_one_from_the_start_screen_to_its_end():
    with Driver() as driver:
        driver.press(f"game {GAME}")
        driver.press("scenario 1")
        driver.press("Start the game")
        driver.act("end")
        assert driver.play.session.curtain
        driver.act("spread")
        driver.act("move scout-a V-27")
        bot = RandomBot(1)
        for _ in range(1000):
            if driver.view.result:
                break
            driver.act_as(bot)
        assert (driver.view.turn, driver.view.result.rule) == (12, "victory.1")
        assert all(counter.type for counter in driver.view.counters)


def test_the_set_up_and_two_turns_of_scenario_six():
    with Driver(start(GAME, "6")) as driver:
        for line in ("complex V-17", "tunnel V-18 V-28", "tunnel V-24 AA-27", "lay he-charge U-22"):
            driver.act(line)
        assert places(driver, "queen-1", "engineer-c", "he-charge-1") == ["V-17", "V-28", "U-22"]
        driver.act("random")
        driver.act("end")

        driver.take_seat()
        assert not [counter for counter in driver.view.counters if counter.seat == "arachnid"]
        for line in ("load marauder-a1:he-launcher 0", "load marauder-a7:he-launcher 1", "end"):
            driver.act(line)
        for line in ("beacon boat-1 T-17", "arrive boat-2 12", "end", "pattern V-17", "launch"):
            driver.act(line)

        pass_on(driver, lambda view: view.seat == "arachnid")
        driver.act("breach engineer-a")
        driver.act(f"swarm fighters {places(driver, 'engineer-a')[0]}")
        pass_on(driver, lambda view: view.phase == "Move")
        driver.act("disperse")
        pass_on(driver, lambda view: view.seat == "terran")
        assert driver.view.turn == 2
        assert any(counter.seat == "arachnid" for counter in driver.view.counters)

        driver.act("listen scout-a")
        assert any("listens" in event.text for event in driver.view.log)
        bot, swaps = RandomBot(1), 0
        while driver.view.turn == 2:
            driver.act_as(bot)
            swaps += bool(driver.play.session.curtain)
            driver.take_seat()
        assert swaps == 2
        assert "beacon" in [counter.type for counter in driver.view.counters]
        driver.key(pygame.K_ESCAPE)
        driver.press("Underground")
        assert driver.play.map.layer == "Underground"
