"""Supremacy with every module, played through the window by mouse and keys."""

from itertools import takewhile

from game.files.guides import read_guide
from tests.support import box, start
from tests.ui.driver import Driver

POWERS = ("usa", "europe", "russia")
SEED = 2
"""One in which Russia finds Nukes at the first attempt, and the missile flies."""


def data(driver):
    return driver.play.session.copy_of_game().table.data


def bid(driver, stage, **cubes):
    """Bids are typed on the shared screen: no curtain falls."""
    assert driver.view.phase == f"Bid to {stage}"
    while driver.view.phase == f"Bid to {stage}" and driver.table.masked:
        assert not driver.play.session.curtain
        driver.act(f"choose {cubes.get(driver.view.seat, 0)}")


def finish_stage(driver):
    """Takes the way out of every decision until the next bid, or the next turn."""
    while not (driver.table.masked or driver.view.phase == "Diplomacy"):
        open_verbs = [offer.verb.name for offer in driver.play.picker.menu.offers if offer.open]
        driver.act(next(name for name in ("done", "end", "accept", "no") if name in open_verbs))


def open_the_turn(driver):
    driver.act("adjourn")
    for _ in POWERS:
        driver.act("pay")


def first_turn(driver):
    open_the_turn(driver)
    bid(driver, "sell", usa=1)
    for order in ("end", "lot grain 3", "sell grain 3", "done"):
        driver.act(order)
    oil = data(driver).powers["europe"].stock["oil"]
    for order in ("deal europe", "give oil 2", "ask cash 400", "offer", "accept", "end"):
        driver.act(order)
    assert data(driver).powers["europe"].stock["oil"] == oil + 2
    bid(driver, "move")
    bid(driver, "build", russia=2)
    for order in ("end", *["build army western-russia"] * 3, "end", "end", "research nuke"):
        driver.act(order)
    while "yes" not in driver.keys:
        driver.act("draw 10")
    driver.act("yes")
    driver.act("site moscow")
    finish_stage(driver)
    bid(driver, "buy")
    bid(driver, "prospect")


def second_turn(driver):
    open_the_turn(driver)
    bid(driver, "sell")
    bid(driver, "attack", russia=1)
    driver.act("desk")
    assert driver.play.session.curtain
    driver.take_seat()
    general = next(
        key for key, each in data(driver).officers.items() if (each.seat, each.rank) == ("russia", "general")
    )
    for order in (f"post {general} minsk", "end", "attack eastern-europe", "fight", "defend"):
        driver.act(order)
    while "strike" not in driver.keys or driver.view.seat != "russia":
        driver.act("accept" if "accept" in driver.keys else "end")
    for order in ("strike", "target iberia", "fire nuke madrid", "launch"):
        driver.act(order)
    while driver.view.turn == 2:
        if driver.table.masked:
            driver.act("choose 0")
        elif offer := driver.play.picker.menu.offer("lose"):
            driver.act(next(offer.actions()))
        else:
            driver.act("end")


def test_two_turns_with_a_trade_a_battle_and_a_nuclear_strike():
    with Driver(start("supremacy", "full", seed=SEED, powers=POWERS)) as driver:
        first_turn(driver)
        assert data(driver).powers["russia"].weapons == {"nuke": 1}
        second_turn(driver)
        rules = {event.rule for event in driver.view.log}
        assert driver.view.turn == 3
        assert {"market-sell", "player-trade", "kill-points", "strategic-battle"} <= rules
        assert data(driver).sites["madrid"].destroyed


def test_one_click_builds_five_and_one_undo_takes_them_back():
    guide = read_guide(box("supremacy"))
    game = guide.start(box("supremacy"))
    script = (action for lesson in guide.lessons for action in (*lesson.before, *lesson.do))
    game.act(*takewhile(lambda action: not action.startswith("build"), script))
    home = game.moment.offer(game.seat, "build").targets("army")[0]
    before = len(game.table.at(home))
    with Driver(game) as driver:
        driver.press("build army")
        driver.press("×5")
        driver.click_place(home)
        assert len(game.table.at(home)) == before + 5
        driver.press("Undo")
        assert len(game.table.at(home)) == before
