"""The odds that are shown, against every face of the die put through the real action."""

from fractions import Fraction

import pytest

from tests.rules.air_eaters.positions import NEAR_WILDS, SEA, WILDS, position, preview_of, skip_to, where
from tests.support import box

FACES = range(1, 7)
RULESET = box("air-eaters").ruleset
PLACES = {"land": WILDS, "underwater": SEA, "orbital": "orbit"}
CELLS = [
    (place, firer, target)
    for environment, place in PLACES.items()
    for firer, row in RULESET.combat[environment].items()
    for target in row
]


def faces_on_which(game, happened, *actions):
    """Any later rolls are left to the seed."""
    twins = {die: game.copy() for die in FACES}
    for die, twin in twins.items():
        twin.act(*actions, dice=[die])
    return tuple(die for die, twin in twins.items() if happened(twin))


def check(game, action, happened):
    before, (verb, subject, target) = game.state.copy(), game.moment.read(game.seat, action)
    preview = game.moment.offer(game.seat, verb).preview(subject, target)
    assert game.state == before
    faces = faces_on_which(game, happened, action)
    assert preview.dice == faces
    assert [outcome.chance for outcome in preview.outcomes] == [Fraction(len(faces), 6)]


def gone(unit):
    return lambda game: where(game, unit) is None


def percent(faces):
    return f"{len(faces) / 6:.0%}"


@pytest.mark.parametrize(("place", "firer", "target"), CELLS)
def test_every_cell_of_the_combat_tables(place, firer, target):
    units = [f"{kind} {place}" for kind in (firer, target) if kind != "mothership"]
    firer_id, target_id = (kind if kind == "mothership" else f"{kind}-1" for kind in (firer, target))
    game = position(f"{RULESET.units[firer].side}-fire", *units)
    check(game, f"fire {firer_id} {target_id}", gone(target_id))


def test_an_air_strike():
    game = position("terrans-fire", f"army {WILDS}", f"lander {NEAR_WILDS}", air_forces=True)
    check(game, "fire army-1 lander-1", gone("lander-1"))


def test_a_transit_attack():
    game = position("crawlers", "crawler 1212", "isf 1211", transit_attacks=True)
    game.act("crawl crawler-1 1211")
    check(skip_to(game, "terrans-fire"), "fire isf-1 crawler-1", gone("crawler-1"))


def test_a_landed_escort():
    game = position("aliens-fire", f"escort {WILDS}", f"lt {WILDS}", landing_spaceships=True)
    check(game, "fire escort-1 lt-1", gone("lt-1"))


def test_a_nuclear_attack():
    check(position("terrans-fire", f"base {WILDS}", nuclear_attacks=True), "nuke base-1", gone("base-1"))


@pytest.mark.parametrize("target", ["industry", "oil"])
def test_devastation(target):
    game = position("aliens-fire", "crawler 1117", oil=True)
    check(game, f"devastate crawler-1 {target}", lambda game: getattr(game.state.data, f"lost_{target}"))


@pytest.mark.parametrize("place", [WILDS, NEAR_WILDS])
def test_the_danger_that_a_lander_is_warned_of(place):
    game = position("landers", "lander orbit", f"army {WILDS}", air_forces=True)
    warning = preview_of(game, "fly", "lander-1", place)
    game.act(f"fly lander-1 {place}")
    faces = faces_on_which(skip_to(game, "terrans-fire"), gone("lander-1"), "fire army-1 lander-1")
    assert f"destroys a Lander {percent(faces)}" in warning


@pytest.mark.parametrize("die", [1, 6])
def test_the_chance_of_research_with_and_without_its_bonus(die):
    game = position("terrans-fire", f"army {WILDS}", f"base {WILDS}")
    game.act("fire army-1 base-1", dice=[die])
    form = skip_to(game, "terran-production").view().prompt.form
    row = next(row for row in form.rows if "Laser Battery" in row.items)
    faces = faces_on_which(game, lambda game: "lb" in game.state.data.researched, "research lb", "end")
    assert row.items[-1].text == f"Open: {percent(faces)} chance this turn"
