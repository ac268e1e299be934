import pytest

from tests.rules.air_eaters.positions import (
    SEA,
    WILDS,
    barred,
    position,
    preview_of,
    rule,
    skip_to,
    targets,
    track,
    where,
)
from tests.support import jump, start


def landing(*units, **options):
    return position("landers", *units, landing_spaceships=True, **options)


@rule("23.1")
def test_spaceships_land_anywhere_on_earth():
    game = landing("escort orbit", "escort orbit", "lander orbit")
    assert targets(game, "land", "mothership") == targets(game, "land", "escort-1") == set(game.setup.board.cells)
    assert barred(game, f"land lander-1 {SEA}") == "23.1"
    game.act(f"land escort-1 {SEA}", f"land escort-2 {WILDS}", "land mothership 1117")
    assert [where(game, unit) for unit in ("escort-1", "escort-2", "mothership")] == [SEA, WILDS, "1117"]


@rule("23.2")
def test_the_mothership_takes_all_aboard_and_the_whole_hex_with_it():
    doomed = ("army 1410", "lt 1410", "base 1410 deployed", "crawler mothership", "lander orbit")
    game = landing(*doomed, "escort orbit", "lander 1410", "army 1411", oil=True)
    game.act("land mothership 1410", "fly lander-1 1410", f"fly lander-2 {SEA}")
    assert where(game, "army-1") == "1410"
    game.act("end")
    assert set(game.state.pieces) == {"escort-1", "lander-2", "army-2", "idle-lander"}
    assert (track(game, "Industry"), track(game, "Oil reserve")) == (43, 41)


@rule("23.2")
def test_passengers_can_leave_until_the_subphase_ends_and_then_beaming_is_over():
    bases = (f"base {WILDS} deployed", f"base {SEA} deployed")
    game = landing(*bases, "lander orbit", "crawler mothership", f"lander {SEA}", f"crawler {SEA}")
    game.act("land mothership 1316")
    assert "will be lost" in preview_of(game, "fly", "crawler-2", "mothership")
    game.act(f"fly crawler-1 {WILDS}", "fly crawler-2 mothership", "end")
    assert (where(game, "crawler-1"), where(game, "crawler-2")) == (WILDS, None)
    assert game.view().phase == "Production"


@rule("23.2")
@pytest.mark.parametrize(("politics", "spare"), [(False, 2), (True, 3)])
def test_crushed_armies_are_never_rebuilt(politics, spare):
    game = start("air-eaters", "advanced", politics=politics)
    game.act("invade")
    skip_to(game, "landers").act("land mothership 1312", "end")
    assert (len(game.table.units("army")), game.table.spare("army")) == (11, spare)
    jump(game, "terran-production").act("spend army 30", "end")
    assert ("1413" in targets(game, "place")) != politics


@rule("23.3")
def test_landed_escorts_fire_as_crawlers_and_are_then_lost():
    game = landing(*["escort orbit"] * 6, f"lt {WILDS}", f"isf {SEA}", oil=True)
    places = (WILDS, SEA, "1117", "1714", "2726")
    game.act(*(f"land escort-{number} {place}" for number, place in enumerate(places, 1)), "end")
    fire = game.moment.offer("aliens", "fire")
    assert fire.preview("escort-1", "lt-1").dice == fire.preview("escort-2", "isf-1").dice == (1, 2, 3)
    game.act("devastate escort-3 industry", "devastate escort-4 oil", "end", dice=[3, 6])
    assert [escort.id for escort in game.table.units("escort")] == ["escort-6"]
    assert (track(game, "Industry"), track(game, "Oil reserve")) == (44, 44)
