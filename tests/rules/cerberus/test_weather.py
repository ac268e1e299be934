import pytest

from game.rules.cerberus.sky import intensities
from tests.rules.cerberus.positions import (
    CETIAN,
    allowed,
    arrange,
    column,
    front,
    offer,
    played,
    rule,
    run,
    tropical,
)

CALM = 6
"""The roll that forms no new storm."""


def sky(*storms, **more):
    return arrange("movement", storms=storms, weather=True, **more)


def after(dice, *storms, **more):
    return run(sky(*storms, **more), "weather", dice).state.data.storms


def levels(*storms):
    return dict(intensities(sky(*storms).table))


def storm_hex(number):
    return sky().table.planet.storm_hexes[number]


@pytest.mark.rule("cerberus", "15.1", "15.5", "15.6")
def test_each_storm_hex_breeds_its_kind():
    born = [after([3, number])[0] for number in range(1, 7)]
    assert [storm.kind for storm in born] == ["front"] * 2 + ["tropical"] * 3 + ["front"]
    assert [storm.at for storm in born] == [storm_hex(number) for number in range(1, 7)]
    assert "weather" not in [slot.step for slot in arrange("movement").setup.slots(2)]


@pytest.mark.rule("cerberus", "15.2")
def test_five_markers():
    assert len(after([3] * 5, *(front(f"06{n:02}", 1) for n in range(1, 26, 5)))) == 5


@pytest.mark.rule("cerberus", "15.3")
def test_storms_keep_their_arrow_and_move_when_the_roll_is_cancelled():
    assert [after([1, number])[0].heading for number in (1, 2, 6)] == [1, 1, -1]
    game = arrange("major-efforts", "h-mobile 1001", turn=3, weather=True, storms=[front("1410", 2, heading=-1)])
    assert played(game, "effort", "no-roll", dice=[1, CALM]).state.data.storms == [front("1310", 2, heading=-1)]


@pytest.mark.rule("cerberus", "15.4")
def test_a_new_storm_comes_after_the_old_have_moved():
    old, new = after([6, 1, 4], front("0610", 2))
    assert (old.at, new.at) == ("0711", storm_hex(4))


@pytest.mark.rule("cerberus", "15.51")
def test_the_shape_of_a_front():
    ahead = dict.fromkeys(["0708", "0709", "0710", "0711", "0712"], 3)
    assert levels(front("0710", 3)) == ahead | dict.fromkeys(["0608", "0609", "0610", "0611"], 2)
    assert levels(front("0710", 3, new=True)) == ahead
    assert {at for at, level in levels(front("1310", 2, heading=-1)).items() if level == 1} == {
        "1408",
        "1409",
        "1410",
        "1411",
    }
    assert len(levels(front("0304", 2))) == 9


@pytest.mark.rule("cerberus", "15.52")
def test_a_front_ends_beside_the_equator():
    assert after([1, 1, 1, CALM], front("0810", 2), front("1220", 2, heading=-1), front("0701", 2)) == [
        front("0830", 2)
    ]


@pytest.mark.rule("cerberus", "15.53")
def test_a_front_keeps_its_intensity():
    assert after([3, 5, CALM], front("0610", 2), front("0620", 2), land={"0610": "mountain"})[0].intensity == 2


@pytest.mark.rule("cerberus", "15.61", "15.9", "15.91")
@pytest.mark.parametrize(
    ("season", "north", "south"), [("spring", 2, 2), ("summer", 1, 3), ("fall", 2, 2), ("winter", 3, 1)]
)
def test_the_intensity_of_a_new_storm(season, north, south):
    assert [after([1, number], season=season)[0].intensity for number in (1, 6, 4)] == [north, south, 1]


@pytest.mark.rule("cerberus", "15.91")
def test_no_storm_on_a_high_roll_or_close_behind_another():
    assert after([4]) == []
    away = sky().setup.board.distances(storm_hex(1))
    for distance, storms in ((2, 1), (3, 2)):
        at = next(at for at in away if away[at] == distance and at.startswith("04"))
        assert len(after([3, 1, 1], front(at, 1))) == storms


@pytest.mark.rule("cerberus", "15.62", "15.65")
@pytest.mark.parametrize(("intensity", "eastward"), [(1, [1, 1, 0, 0, 0]), (2, [1, 2, 1, 0, 0]), (3, [1, 3, 2, 1, 0])])
def test_the_rings_and_the_eye(intensity, eastward):
    found = levels(tropical("1010", intensity))
    assert [found.get(str(at), 0) for at in range(1010, 1015)] == eastward


@pytest.mark.rule("cerberus", "15.63")
def test_a_tropical_storm_ends_more_than_five_rows_out():
    assert [storm.at[:2] for storm in after([2, 2, CALM], tropical("0612", 1), tropical("0522", 1))] == ["05"]


@pytest.mark.rule("cerberus", "15.11", "15.64", "15.8")
@pytest.mark.parametrize(
    ("ground", "before", "left"),
    [
        ("water", 1, [2]),
        ("water", 3, [3]),
        ("clear", 1, [2]),
        ("alpha", 2, [1]),
        ("alpha", 1, []),
        ("mountain alpha", 3, [1]),
    ],
)
def test_intensity_changes_on_three_and_four(ground, before, left):
    land = {"0910": ground, "0911": ground}
    for die in (3, 4):
        assert [storm.intensity for storm in after([die, CALM], tropical("1010", before), land=land)] == left
    assert after([5, CALM], tropical("1010", before), land=land)[0].intensity == before


@pytest.mark.rule("cerberus", "15.8")
def test_both_movement_tables():
    fronts = [after([die, CALM], front("0610", 2))[0].at for die in range(1, 7)]
    assert fronts == ["0710", "0710", "0610", "0610", "0711", "0711"]
    storms = [after([die, CALM], tropical("1010", 1))[0].at for die in range(1, 7)]
    assert storms == ["1009", "0910", "0910", "0911", "0911", "1011"]
    assert after([5, CALM], front("0304", 2))[0].at == "0404"


@pytest.mark.rule("cerberus", "15.7")
def test_storms_cost_points_and_shift_attacks_right():
    game = arrange("movement", "h-mobile 1008", storms=[tropical("1010", 2)])
    assert offer(game, "move").preview("h-mobile-1", "1009").lines[0] == "3 of 8 Movement Points"
    game = arrange("combat", "h-infantry 1010", "c-efield 1010", storms=[tropical("1010", 1)])
    assert column(played(game, "engage 1010")) == "4-1"


@pytest.mark.rule("cerberus", "15.71")
def test_a_storm_overrides_the_one_hex_move():
    game = arrange("movement", "h-infantry 1008", storms=[tropical("1010", 1)])
    assert rule(game, "move h-infantry-1 1009") == "15.71"


WORST = {"storms": [tropical("1011", 3)], "space": 3}
"""Intensity 3 in 1010 and the rest of the ring; 2 in 1009."""


@pytest.mark.rule("cerberus", "15.72")
def test_the_worst_weather_stops_raids_and_landings():
    assert rule(arrange("special-forces", "c-base 1010", **WORST), "disrupt c-base-1") == "15.72"
    game = arrange("transportation", "h-spaceport 1010", "h-paratroop human-fleet", **WORST)
    assert rule(game, "land h-paratroop-1 1010") == "15.72" and allowed(game, "land h-paratroop-1 1009")
    game = arrange("transportation", "c-spaceport 1020", "c-mobile 1020", "c-base 1010", seat=CETIAN, **WORST)
    assert rule(game, "suborbital c-mobile-1 1010") == "15.72"


@pytest.mark.rule("cerberus", "15.72")
def test_the_worst_weather_stops_zones_and_attacks_from_next_door():
    assert allowed(arrange("transportation", "h-mobile human-fleet", "c-base 1010", **WORST), "land h-mobile-1 1009")
    game = played(arrange("movement", "h-mobile 1011", "c-base 1009", **WORST), "move h-mobile-1 1010")
    assert allowed(game, "move h-mobile-1 1011")
    for attacker, defender in (("1009", "1010"), ("1010", "1009")):
        game = arrange("combat", f"h-heavy {attacker}", f"c-mobile {defender}", **WORST)
        assert not allowed(game, f"attack h-heavy-1 {defender}")


@pytest.mark.rule("cerberus", "15.72")
@pytest.mark.parametrize(
    ("base", "at", "flies"),
    [("1007", "1010", False), ("1010", "1007", False), ("1008", "1014", False), ("1009", "1013", True)],
)
def test_aircraft_must_get_round_the_worst_weather(base, at, flies):
    game = played(arrange("combat", f"h-base {base}", f"h-heavy {at}", f"c-mobile {at}", **WORST), f"engage {at}")
    assert allowed(game, "support h-base-1 1") is flies


@pytest.mark.rule("cerberus", "15.73")
def test_overlaps_add_up_to_three():
    found = levels(tropical("1010", 2), tropical("1012", 2))
    assert (found["1011"], found["1010"], found["1009"]) == (3, 2, 2)


@pytest.mark.rule("cerberus", "15.74")
def test_fronts_merge():
    assert after([3, 1, CALM], front("0710", 1), front("0610", 1)) == [front("0710", 2)]
    assert after([3, 1, CALM], front("0710", 2), front("0610", 2)) == [front("0710", 3)]


@pytest.mark.rule("cerberus", "15.72")
def test_supplies_still_fly_into_the_worst_weather():
    game = arrange("transportation", "c-spaceport 1020", "c-base 1010 stock=0", seat=CETIAN, **WORST)
    game.act("airlift c-spaceport-1 c-base-1", "factors 6")
    assert game.state.pieces["c-base-1"].stock == 6


@pytest.mark.rule("cerberus", "15.72")
def test_no_air_defense_reaches_into_or_out_of_the_worst_weather():
    def covered(base):
        overlays = arrange("movement", f"c-base {base}", "h-mobile 1001", **WORST).view().overlays
        return {mark.at for each in overlays if each.title == "Enemy air defense" for mark in each.marks}

    assert not covered("1010") and covered("1009") & {"1008", "1009", "1010"} == {"1008", "1009"}
