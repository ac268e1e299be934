"""Tables, charts, dice statistics and exports."""

import pygame
import pytest

from game.engine import PUBLIC, REFEREE, Event
from game.lab.statistics import FORCES, DiceRecord, dice_records
from game.ui.kit import theme
from game.ui.screens.reference import ReferenceDialog
from game.ui.table.summary import Summary, verdict
from tests import support, toy
from tests.ui.driver import Driver


def shot(die):
    """Blue's soldier-3 has fired at Red's soldier-1."""
    game = toy.start()
    game.act("march soldier-1 0201", "end")
    game.act("fire soldier-3 soldier-1", dice=[die])
    return game


def test_dice_are_counted_by_side_and_kind():
    rolls = [("red", (6, 6, 1), 6), ("blue", (12,), 12), ("red", (2,), 6), ("", (3,), 6)]
    events = [Event("rolled", "", 1, 0, seat=seat, dice=dice, sides=sides) for seat, dice, sides in rolls]
    blue, red, nobody = dice_records(events)
    assert (red.seat, red.counts, red.mean, red.fair_mean) == ("red", (1, 1, 0, 0, 0, 2), 3.75, 3.5)
    assert (blue.rolls, blue.fair_mean, nobody.seat) == (1, 6.5, "")


def test_luck_agrees_with_the_exact_chance():
    ways = {0: 1}
    for _ in range(12):
        ways = {total: sum(ways.get(total - face, 0) for face in range(1, 7)) for total in range(73)}
    lucky = DiceRecord("red", (1, 1, 1, 2, 3, 4))
    exact = sum(count for total, count in ways.items() if abs(total - 42) >= 11) / 6**12
    assert lucky.mean * 12 == pytest.approx(53)
    assert lucky.rarity == pytest.approx(exact, abs=0.005)
    assert DiceRecord("red", (2,) * 6).rarity == 1
    assert "Too few" in verdict(DiceRecord("red", (0, 0, 0, 0, 0, 3)))


def test_the_summary_charts_the_forces_and_the_dice():
    with Driver(shot(1)) as d:
        d.key(pygame.K_F3)
        assert isinstance(d.top, Summary)
        assert [(name, values[-1]) for name, _, values in d.top.charts[FORCES].series] == [("Reds", 1), ("Blues", 2)]
        assert d.top.dice == [DiceRecord("blue", (1, 0, 0, 0, 0, 0))]


def test_the_reference_marks_the_entry_just_rolled():
    game = toy.play(support.start("air-eaters"), 150)
    roll = next(event for event in game.view().newest_events() if event.readings)

    def marked_pixels():
        return pygame.mask.from_threshold(d.app.canvas.surface, theme.LIT, (5, 5, 5)).count()

    with Driver(game) as d:
        d.key(pygame.K_F2)
        assert isinstance(d.top, ReferenceDialog)
        assert (d.top.marked, d.top.current) == (roll.readings, roll.readings[0][0])
        assert marked_pixels() > 400
        d.top.marked = ()
        d.hover((1, 1))
        assert marked_pixels() == 0


def test_the_log_and_the_map_are_exported_and_nothing_is_overwritten(home):
    with Driver(shot(6)) as d:
        for entry in ("Export the log as text", "Export the log as text", "Export the map as a picture"):
            d.press("Menu")
            d.press(entry)
            d.press("OK")
    first, second = (path.read_text("utf-8") for path in (home / "exports").glob("*.txt"))
    assert first == second and "A soldier fires. [given 6]" in first and "Turn 1 · " in first
    (picture,) = (home / "exports").glob("*.png")
    counter = toy.start().setup.ruleset.sides["blue"].counter
    assert pygame.mask.from_threshold(pygame.image.load(picture), counter, (2, 2, 2)).count() > 200


def test_behind_the_curtain_an_export_holds_no_secret(home):
    game = toy.play(support.start("starship-troopers", "2"), 60)
    secret = {event.text for event in game.view(REFEREE).log} - {event.text for event in game.view(PUBLIC).log}
    with Driver(game) as d:
        assert d.play.session.curtain
        d.press("Menu")
        d.press("Export the log as text")
    (log,) = (home / "exports").iterdir()
    assert secret and not any(text in log.read_text("utf-8") for text in secret)
