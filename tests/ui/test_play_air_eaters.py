"""Invasion of the Air-eaters, played through the window by mouse and keys."""

import pygame

from game.ui.screens.dialogs import Confirm
from game.ui.table.summary import Summary
from tests.rules.air_eaters.positions import position
from tests.support import pass_until, start
from tests.ui.driver import Driver

CONVERTER_SITES = ("1616", "1716", "1620", "2515")


def play_until(driver, turn, phase):
    """Ends every other phase on the way, so that the dice cannot change the story."""
    while not driver.view.result and (driver.view.turn, driver.view.phase) != (turn, phase):
        driver.act("end")


def units(driver, kind, place):
    return [counter.id for counter in driver.view.counters if (counter.type, counter.at) == (kind, place)]


def tracks(driver):
    return {track.name: track.value for track in driver.view.tracks}


def the_invasion_begins(driver):
    for order in ("take base 0", "take crawler 1", "take lander 5", "take converter 4", "invade"):
        driver.act(order)
    play_until(driver, 1, "Landers")
    for site in CONVERTER_SITES:
        driver.act(f"fly {units(driver, 'converter', 'mothership')[0]} {site}")
    driver.act("fly crawler-1 1018")
    play_until(driver, 1, "Aliens fire")
    driver.act("devastate crawler-1 industry")
    play_until(driver, 2, "Deployment")
    for site in CONVERTER_SITES:
        driver.act(f"deploy {units(driver, 'converter', site)[0]}")


def the_terrans_answer(driver):
    play_until(driver, 2, "Terran transport")
    driver.act("transport army-1 1018")
    play_until(driver, 2, "Terrans fire")
    driver.act(f"fire army-1 {units(driver, 'lander', '1018')[0]}")
    assert units(driver, "lander", "1018") == []
    play_until(driver, 2, "Production")
    driver.act("research lb")
    driver.act("spend sf 20")


def test_a_whole_game_with_a_save_quit_and_continue_in_the_middle():
    with Driver() as driver:
        for key in ("game air-eaters", "scenario basic", "Start the game"):
            driver.press(key)
        the_invasion_begins(driver)
        the_terrans_answer(driver)
        driver.press("Menu")
        driver.press("Save as…")
        driver.type("Half way")
        driver.key(pygame.K_RETURN)
        assert "Half way" in str(driver.notice)
        before = (driver.view.counters, driver.view.prompt, driver.view.log)
        driver.press("Menu")
        driver.press("Quit")
        assert not driver.app.running

    with Driver() as driver:
        driver.press("Continue")
        assert (driver.view.counters, driver.view.prompt, driver.view.log) == before
        driver.act("end")
        driver.act("place 1212")
        assert len(units(driver, "sf", "1212")) == 1
        play_until(driver, 3, "Landers")
        assert tracks(driver)["Atmosphere"] == 16
        play_until(driver, 8, "Landers")
        assert isinstance(driver.top, Summary)
        assert (driver.view.turn, driver.view.result.title, tracks(driver)["Atmosphere"]) == (7, "Alien victory", 0)


def test_the_rarer_orders_of_the_advanced_game():
    pieces = ("base 1117 deployed", "base 1616 deployed", "escort orbit", "lander orbit", "crawler mothership")
    options = {"oil": True, "repair": True, "nuclear_attacks": True, "landing_spaceships": True}
    game = position("alien-production", *pieces, dice=[6], ledger={"lost_industry": {"1117": 3}}, **options)
    with Driver(game) as driver:
        for order in ("scrap lander-1", "next", "build lander", "end", "beam crawler-1 1616"):
            driver.act(order)
        assert (units(driver, "lander", "1616"), units(driver, "crawler", "1616")) == (["lander-1"], ["crawler-1"])
        play_until(driver, 2, "Landers")
        driver.act("land escort-1 1714")
        play_until(driver, 2, "Aliens fire")
        for order in ("devastate escort-1 oil", "nuke base-1", "fallout 1016", "fallout 1116"):
            driver.act(order)
        play_until(driver, 2, "Production")
        for order in ("spend repair 10", "end", "repair 1016"):
            driver.act(order)
        assert (tracks(driver)["Industry"], tracks(driver)["Oil reserve"]) == (45 - 3 - 3 + 1, 44 - 10)


def test_the_aliens_are_asked_before_leaving_earth_untouched():
    game = pass_until(start("air-eaters"), lambda game: game.view().phase == "Landers")
    with Driver(game) as driver:
        driver.press("end")
        assert isinstance(driver.top, Confirm)
        driver.key(pygame.K_ESCAPE)
        assert (driver.view.turn, driver.view.phase) == (1, "Landers")
