import pytest

from tests.rules.air_eaters.positions import NEAR_WILDS, SEA, WILDS, position, rolls, skip_to
from tests.support import start


def cell(game, table, row, column):
    lookup = game.setup.lookups[table]
    return next(items for items in lookup.rows if items[0] == row)[lookup.columns.index(column)]


@pytest.mark.parametrize(
    ("table", "row", "column", "printed"),
    [
        ("alien-production", "On land", "Builds on", "Always"),
        ("alien-production", "In Antarctica", "Builds on", "1–3"),
        ("land-aliens", "Crawler", "LT", "1–3"),
        ("land-terrans", "Laser Tanks", "CW", "1"),
        ("other-attacks", "Crawler against oil", "Hits on", "1–6"),
        ("terran-production", "Submarine Fleet", "Cost in IU", "15"),
        ("terran-production", "Reconversion", "Cost in IU", "15"),
        ("research", "Laser Battery", "Succeeds on", "1–2"),
        ("research", "Disintegrator Tanks", "After", "LT, DB"),
        ("nations", "IND", "Keeps to", "1813, 1914"),
    ],
)
def test_a_cell_is_as_printed(table, row, column, printed):
    assert cell(start("air-eaters", "advanced"), table, row, column) == printed


def test_only_the_rules_in_force_are_charted():
    basic, advanced = (start("air-eaters", scenario).setup.lookups for scenario in ("basic", "advanced"))
    assert [row[0] for row in basic["other-attacks"].rows] == ["Crawler against industry"]
    assert len(advanced["other-attacks"].rows) == 4
    assert set(advanced) - set(basic) == {"nations"}


@pytest.mark.parametrize(
    ("step", "units", "action", "reading"),
    [
        ("aliens-fire", [f"crawler {WILDS}", f"lt {WILDS}"], "fire crawler-1 lt-1", ("land-aliens", "Crawler", "LT")),
        ("aliens-fire", [f"escort {WILDS}", f"lt {WILDS}"], "fire escort-1 lt-1", ("land-aliens", "Crawler", "LT")),
        (
            "terrans-fire",
            [f"base {SEA}", f"sf {SEA}"],
            "fire sf-1 base-1",
            ("underwater-terrans", "Submarine Fleet", "B"),
        ),
        ("terrans-fire", ["corvette orbit"], "fire corvette-1 mothership", ("orbital-terrans", "Corvette", "MS")),
        (
            "terrans-fire",
            [f"army {WILDS}", f"lander {NEAR_WILDS}"],
            "fire army-1 lander-1",
            ("other-attacks", "Air force", "Hits on"),
        ),
        ("terrans-fire", [f"base {WILDS}"], "nuke base-1", ("other-attacks", "Nuclear attack", "Hits on")),
        (
            "aliens-fire",
            ["crawler 1117"],
            "devastate crawler-1 industry",
            ("other-attacks", "Crawler against industry", "Hits on"),
        ),
    ],
)
def test_an_attack_is_read_from_the_cell_that_it_needs(step, units, action, reading):
    game = position(step, *units, air_forces=True, nuclear_attacks=True, landing_spaceships=True)
    game.act(action, dice=[6])
    roll = rolls(game)[0]
    assert roll.readings == (reading,)
    assert roll.detail.startswith(f"Needs {cell(game, *reading)}")


def test_production_is_read_by_the_site_of_the_base():
    game = position("alien-production", f"base {SEA} deployed", dice=[1, 1])
    assert [roll.readings[0][1] for roll in rolls(game)] == ["On the Mothership", "At sea"]


@pytest.mark.parametrize(("die", "column"), [(6, "Succeeds on"), (1, "With bonus")])
def test_research_is_read_with_its_bonus_if_it_was_earned(die, column):
    game = position("terrans-fire", f"army {WILDS}", f"base {WILDS}")
    game.act("fire army-1 base-1", dice=[die])
    skip_to(game, "terran-production").act("research lb", "end")
    assert rolls(game)[1].readings == (("research", "Laser Battery", column),)
