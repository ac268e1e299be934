import pygame

from tests.support import start
from tests.ui.driver import Driver


def types_at(driver, zone, seat):
    return sorted(each.type for each in driver.view.counters if (each.at, each.seat) == (zone, seat))


def texts(driver):
    return [event.text for event in driver.view.log]


def finish_turn(driver):
    driver.act("end")
    driver.key(pygame.K_RETURN)
    driver.act("end")


def test_a_round_of_the_strait_with_an_amphibious_assault():
    with Driver(start("sitrep", "the-strait", seed=3)) as driver:
        garrison = types_at(driver, "vostgrad", "opfor").count("infantry")
        driver.act("buy infantry 3")
        driver.act("buy frigate 1")
        driver.act("end")

        # A Tank and one of the two Infantry are picked together and sent aboard with one click.
        driver.click_piece("tank-1")
        driver.press("Infantry +")
        driver.click_place("east-sound")
        assert {"infantry", "tank"} < set(types_at(driver, "east-sound", "opfor"))
        assert types_at(driver, "port-azov", "opfor").count("infantry") == 1
        for order in (
            "move assault-ship-1 narrows",
            "move cruiser-1 narrows",
            "move tank-1 chalk-coast",
            "board artillery-1 hovercraft-1",
            "move hovercraft-1 chalk-coast",
            "move bomber-1 chalk-coast",
        ):
            driver.act(order)
        assert driver.view.prompt.preview.title == "Attack on Chalk Coast"
        assert driver.view.prompt.preview.lines[0].startswith("5 against 3")
        driver.act("end")

        assert {"Tank lands in Chalk Coast", "Infantry lands in Chalk Coast"} < set(texts(driver))
        assert driver.view.prompt.form.title == "Chalk Coast, before the first round"
        driver.act("fight-on")
        assert driver.view.prompt.text == "The attacker wins in Chalk Coast."
        driver.act("end")
        assert "Chalk Coast captured" in texts(driver)
        assert "antiaircraft" in types_at(driver, "chalk-coast", "opfor")
        finish_turn(driver)
        assert types_at(driver, "vostgrad", "opfor").count("infantry") == garrison + 3

        # The Allies strike back overland, a round at a time.
        assert (driver.view.seat, driver.view.phase) == ("allies", "Buy")
        driver.act("buy tank 2")
        driver.act("end")
        driver.click_piece("tank-5")
        driver.press("All here")
        driver.click_place("chalk-coast")
        assert types_at(driver, "chalk-coast", "allies") == ["apc", "helicopter", "lav", "mlrs", "tank"]
        driver.act("end")
        for _ in range(30):
            if driver.view.phase == "Combat":
                driver.act(next(action for offer in driver.view.offers(driver.view.seat) for action in offer.actions()))
        assert any(text.endswith("in Chalk Coast") for text in texts(driver)[-6:])
        finish_turn(driver)

        assert (driver.view.turn, driver.view.seat, driver.view.phase) == (2, "opfor", "Buy")
        assert types_at(driver, "westhaven", "allies").count("tank") == 2
