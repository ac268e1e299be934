from fractions import Fraction

import pytest

from tests.rules.air_eaters.positions import (
    NEAR_WILDS,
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

GROUND = "base converter crawler"
TABLES = [
    (WILDS, "crawler", "lb db", 6),
    (WILDS, "crawler", "lt dt", 3),
    (WILDS, "crawler", "saf corvette", 6),
    ("1717", "crawler", "sf isf", 3),
    (WILDS, "army", GROUND, 1),
    (WILDS, "army", "lander", 6),
    (WILDS, "lb lt", GROUND, 1),
    (WILDS, "lb lt", "lander", 3),
    (WILDS, "db dt", GROUND, 3),
    (WILDS, "db dt", "lander", 3),
    (SEA, "crawler", "sf isf", 3),
    (SEA, "sf", GROUND, 1),
    (SEA, "sf", "lander", 3),
    (SEA, "isf", GROUND, 3),
    (SEA, "isf", "lander", 6),
    ("orbit", "mothership", "saf", 3),
    ("orbit", "mothership", "corvette", 1),
    ("orbit", "escort", "saf", 6),
    ("orbit", "escort", "corvette", 3),
    ("orbit", "saf", "mothership", 1),
    ("orbit", "saf", "escort lander", 3),
    ("orbit", "corvette", "mothership", 1),
    ("orbit", "corvette", "escort lander", 6),
]
CELLS = [
    (place, firer, target, highest)
    for place, firers, victims, highest in TABLES
    for firer in firers.split()
    for target in victims.split()
]


@rule("10.1")
@pytest.mark.parametrize(("place", "firer", "target", "highest"), CELLS)
def test_every_cell_of_the_combat_tables(place, firer, target, highest):
    step = "aliens-fire" if firer in ("crawler", "mothership", "escort") else "terrans-fire"
    game = position(step, *(f"{kind} {place}" for kind in (firer, target) if kind != "mothership"))
    firer, target = (kind if kind == "mothership" else f"{kind}-1" for kind in (firer, target))
    assert game.moment.offer(game.seat, "fire").preview(firer, target).outcomes[0].chance == Fraction(highest, 6)
    for die in range(1, 7):
        trial = game.copy()
        trial.act(f"fire {firer} {target}", dice=[die])
        assert (where(trial, target) is None) == (die <= highest)


@rule("10.1")
def test_laser_tanks_that_survive_a_crawler_fire_back():
    game = position("aliens-fire", f"crawler {WILDS}", f"lt {WILDS}")
    destroyed = game.copy()
    destroyed.act("fire crawler-1 lt-1", "end", dice=[3])
    assert destroyed.view().phase == "Production"
    game.act("fire crawler-1 lt-1", "end", "fire lt-1 crawler-1", dice=[4, 1])
    assert (where(game, "lt-1"), where(game, "crawler-1")) == (WILDS, None)


@rule("10.1")
def test_only_armed_units_fire_and_only_in_their_own_place():
    unarmed = ("lander", "base", "converter")
    game = position("aliens-fire", *(f"{kind} {WILDS}" for kind in (*unarmed, "lb", "crawler")), f"lb {NEAR_WILDS}")
    assert {barred(game, f"fire {kind}-1 lb-1") for kind in unarmed} == {"10.1"}
    assert targets(game, "fire", "crawler-1") == {"lb-1"}
    assert barred(game, "fire crawler-1 lb-2") == barred(game, "fire mothership lb-1") == "10.1"


@rule("10.2")
def test_a_coast_is_land_where_submarines_cannot_fire():
    game = position("terrans-fire", "crawler 1717", "sf 1717", "isf 1717", "army 1717")
    assert barred(game, "fire sf-1 crawler-1") == barred(game, "fire isf-1 crawler-1") == "10.2"
    assert "Land combat" in game.moment.offer("terrans", "fire").preview("army-1", "crawler-1").lines[0]


@rule("10.3")
def test_each_unit_fires_once_at_a_target_chosen_after_the_last_result():
    game = position("terrans-fire", *[f"db {WILDS}"] * 3, f"crawler {WILDS}", f"base {WILDS}")
    game.act("fire db-1 crawler-1", dice=[4])
    assert barred(game, "fire db-1 base-1") == "10.3"
    game.act("fire db-2 crawler-1", dice=[3])
    assert targets(game, "fire", "db-3") == {"base-1"}


@rule("10.4")
@pytest.mark.parametrize("die", range(1, 7))
def test_a_crawler_devastates_one_iu_on_one_to_three(die):
    game = position("aliens-fire", "crawler 1117")
    game.act("devastate crawler-1 industry", dice=[die])
    assert track(game, "Industry") == (44 if die <= 3 else 45)


@rule("10.4")
def test_crawlers_attack_industry_instead_of_units_until_none_is_left():
    game = position("aliens-fire", *["crawler 1212"] * 4, "lb 1212", f"crawler {WILDS}")
    game.act("fire crawler-4 lb-1", dice=[1])
    assert barred(game, "devastate crawler-4 industry") == "10.3"
    game.act("devastate crawler-1 industry", "devastate crawler-2 industry", dice=[1, 1])
    assert barred(game, "fire crawler-1 idle-crawler") == "10.3"
    assert barred(game, "devastate crawler-3 industry") == barred(game, "devastate crawler-5 industry") == "10.4"


@rule("10.5")
def test_armies_are_no_target():
    assert barred(position("aliens-fire", f"crawler {WILDS}", f"army {WILDS}"), "fire crawler-1 army-1") == "10.5"


@rule("10.5", "9.0")
def test_two_armies_fire_in_each_hex():
    game = position("terrans-fire", *[f"army {WILDS}"] * 3, f"lb {WILDS}", f"base {WILDS}", "army 1117", "base 1117")
    game.act("fire lb-1 base-1", "fire army-4 base-2", "fire army-1 base-1", "fire army-2 base-1", dice=[6] * 4)
    assert barred(game, "fire army-3 base-1") == "10.5"


@rule("10.6")
def test_those_aboard_are_lost_with_the_mothership():
    game = position("terrans-fire", "saf orbit", "crawler mothership", "lander orbit", "escort orbit")
    assert barred(game, "fire saf-1 crawler-1") == "10.6"
    game.act("fire saf-1 mothership", dice=[1])
    assert game.table.at("mothership") == ()
    assert where(game, "lander-1") == where(game, "escort-1") == "orbit"


@rule("21.0")
@pytest.mark.parametrize("die", range(1, 7))
def test_an_air_force_reaches_across_water_and_borders(die):
    game = position("terrans-fire", "army:sov 1211", "lander 1212", "base 1211", air_forces=True, politics=True)
    game.act("fire army-1 lander-1", dice=[die])
    assert (where(game, "lander-1") is None) == (die <= 3)
    assert barred(game, "fire army-1 base-1") == "10.3"


@rule("21.0")
def test_air_forces_strike_only_landers_on_land_next_door():
    units = ("army 1212", "lt 1212", "lander 1213", "lander 1413", "crawler 1312", "lander 1312", "base 1212")
    game = position("terrans-fire", *units, air_forces=True)
    assert targets(game, "fire", "army-1") == {"lander-3", "base-1"}
    assert barred(game, "fire army-1 lander-1") == barred(game, "fire army-1 lander-2") == "21.0"
    assert targets(game, "fire", "lt-1") == {"base-1"}
    assert targets(position("terrans-fire", *units), "fire", "army-1") == {"base-1"}


@rule("21.0")
def test_air_strikes_count_among_the_two_armies_of_a_hex():
    game = position("terrans-fire", *["army 1212"] * 3, "lander 1312", air_forces=True)
    game.act("fire army-1 lander-1", "fire army-2 lander-1", dice=[6, 6])
    assert barred(game, "fire army-3 lander-1") == "10.5"


def wade(origin, coast, *units, transit_attacks=True):
    game = position(
        "crawlers", f"crawler {origin}", *units, f"lb {WILDS}", f"base {WILDS}", transit_attacks=transit_attacks
    )
    game.act(f"crawl crawler-1 {coast}")
    return game


@rule("22.0")
@pytest.mark.parametrize(("kind", "highest"), [("sf", 1), ("isf", 3)])
@pytest.mark.parametrize(("origin", "coast"), [("1212", "1211"), ("1213", "1212")])
def test_a_waiting_fleet_fires_underwater_at_a_crawler_wading_in(kind, highest, origin, coast):
    game = skip_to(wade(origin, coast, f"{kind} {coast}"), "terrans-fire")
    assert max(game.moment.offer("terrans", "fire").preview(f"{kind}-1", "crawler-1").dice) == highest
    game.act(f"fire {kind}-1 crawler-1", dice=[highest])
    assert where(game, "crawler-1") is None
    skip_to(game, "terran-production").act("research isf")
    assert barred(game, "research lb") == "12.2"


@rule("22.0")
@pytest.mark.parametrize(("origin", "coast"), [("1312", "1211"), ("1511", "1512"), ("1015", "1016"), ("2726", "2330")])
def test_no_transit_attack_over_land_a_lake_or_the_pole(origin, coast):
    game = skip_to(wade(origin, coast, f"sf {coast}"), "terrans-fire")
    assert barred(game, "fire sf-1 crawler-1") == "22.0"


@rule("22.0")
def test_no_transit_attack_by_a_fleet_that_has_just_arrived():
    game = skip_to(wade("1212", "1211", f"sf {SEA}"), "terran-movement")
    game.act("move sf-1 1211")
    assert barred(skip_to(game, "terrans-fire"), "fire sf-1 crawler-1") == "22.0"


@rule("22.0")
def test_no_transit_attack_on_a_crawler_flown_on_or_from_an_earlier_turn():
    game = skip_to(wade("1212", "1211", "sf 1717", "lander 1211"), "landers")
    game.act("fly crawler-1 1717")
    assert barred(skip_to(game, "terrans-fire"), "fire sf-1 crawler-1") == "22.0"
    game = skip_to(skip_to(wade("1212", "1211", "sf 1211"), "terran-production"), "terrans-fire")
    assert barred(game, "fire sf-1 crawler-1") == "22.0"


@rule("22.0")
def test_a_crawler_that_leaves_and_is_beamed_back_has_still_waded_in():
    game = wade("1212", "1211", "sf 1211", "lander 1211", "base 1211 deployed", f"base {SEA} deployed")
    skip_to(game, "landers").act(f"fly crawler-1 {SEA}", "end", "beam crawler-1 1211")
    assert targets(skip_to(game, "terrans-fire"), "fire", "sf-1") == {"crawler-1"}


@rule("22.0")
def test_transit_attacks_are_optional():
    game = skip_to(wade("1212", "1211", "sf 1211", transit_attacks=False), "terrans-fire")
    assert barred(game, "fire sf-1 crawler-1") == "10.2"


@rule("23.5")
@pytest.mark.parametrize("kind", ["saf", "corvette"])
def test_spacecraft_do_not_fire_on_the_ground(kind):
    assert barred(position("terrans-fire", f"{kind} {WILDS}", f"lander {WILDS}"), f"fire {kind}-1 lander-1") == "23.5"


@rule("24.0")
@pytest.mark.parametrize(("air", "option", "fires"), [(6, True, True), (5, True, False), (5, False, True)])
def test_poisoned_air_stops_armies_alone(air, option, fires):
    units = (f"army {WILDS}", f"lt {WILDS}", f"base {WILDS}", f"lander {NEAR_WILDS}")
    game = position("terrans-fire", *units, ledger={"atmosphere": air}, poisoned_air=option, air_forces=True)
    assert targets(game, "fire", "army-1") == ({"base-1", "lander-1"} if fires else set())
    assert targets(game, "fire", "lt-1") == {"base-1"}


@pytest.mark.parametrize(("place", "danger"), [("1212", "100%"), ("1312", "50%")])
@pytest.mark.parametrize(("air", "warned"), [(6, True), (5, False)])
def test_a_flight_is_warned_of_the_armies_that_can_fire(place, danger, air, warned):
    options = {"air_forces": True, "poisoned_air": True}
    game = position("landers", "army 1212", "lander orbit", ledger={"atmosphere": air}, **options)
    assert (danger in preview_of(game, "fly", "lander-1", place)) == warned
