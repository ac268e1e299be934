from fractions import Fraction
from math import prod

import pytest

from tests.rules.supremacy.rig import THREE, Rig, rule


def armed(powers=("usa", "russia"), silos=3, **options):
    rig = Rig(powers, **options)
    rig.arm("usa", silos=silos, nuke=5)
    return rig


def fire(rig, *sites, kind="nuke", then=(), dice=()):
    aims = [line for site in sites for line in (f"target {rig.t.atlas.sites[site].zone}", f"fire {kind} {site}")]
    rig.begin("attack", "usa").act("strike", *aims, "launch", *then, dice=dice)
    return [rig.t.condition(site).destroyed for site in sites]


@rule("strategic-battle", "nuclear-damage")
def test_one_hit_on_three_sites_seven_armies_and_two_companies():
    rig = armed()
    rig.hold("kola", "russia", army=7)
    assert fire(rig, "murmansk", then=["lose baku-oil"], dice=[1]) == [True]
    assert (rig.count("kola"), rig.t.companies_in("kola"), rig.data.wastes) == (4, ["ozero-mining"], ())
    assert (rig["usa"].weapons["nuke"], rig.asks) == (4, ("russia", "Counterattack"))


@rule("nuclear-damage")
def test_the_last_site_lays_a_territory_waste_and_a_sea_loses_every_ship():
    rig = armed(boomers=True)
    rig.boomer("russia", "black-sea", hidden=True)
    fire(rig, "lhasa", "kashgar", dice=[1, 1])
    assert rig.data.wastes == ("tibet",) and not rig.t.at("tibet")
    assert rig.begin("move", "russia").refuses(f"move {rig.t.units('kazakh')[0].id} tibet") == "nuclear-damage"
    rig.begin("attack", "usa").act("strike", "target black-sea", "fire nuke black-sea", "launch", dice=[1])
    assert not rig.t.at("black-sea")


@rule("nuclear-damage", "capital")
def test_a_nuked_capital_is_lost_without_ransom_and_its_officers_die():
    rig = armed(officers=True)
    rig.officer("russia", "moscow", 6)
    safe = rig.officer("russia", "kiev", 6)
    fire(rig, "moscow", dice=[1])
    assert (rig["russia"].capital, rig["usa"].cash, list(rig.data.officers)) == ("", 10_000, [safe])


@rule("silos")
def test_a_silo_fires_once_a_round():
    rig = armed(silos=1).begin("attack", "usa")
    rig.act("several", "strike", "target egypt", "fire nuke cairo")
    assert rig.refuses("fire nuke cairo") == "silos"
    rig.act("recall", "fire nuke cairo", "launch")
    assert rig.refuses("strike") == "silos"
    rig.act("end", "strike")


@rule("launch-failure")
def test_a_six_fails_until_tech_one():
    assert fire(armed(), "cairo", "lagos", dice=[6, 5]) == [False, True]
    rig = armed(technology=True)
    rig["usa"].tech["nuke"] = 1
    assert fire(rig, "cairo") == [True] and not any(event.dice for event in rig.game.last_events)


@rule("satellite-screen")
@pytest.mark.parametrize(
    ("satellite", "level", "missile_level", "highest"),
    [("l_star", 0, 0, 5), ("k_sat", 0, 0, 2), ("l_star", 0, 1, 4), ("k_sat", 2, 1, 3), ("l_star", 3, 0, 5)],
)
def test_the_highest_roll_that_stops_a_missile(satellite, level, missile_level, highest):
    for roll in (highest, highest + 1):
        rig = armed(neutrons=True, technology=True)
        rig.arm("russia", **{satellite: 1})
        rig["russia"].tech[satellite.replace("_", "-")], rig["usa"].tech["nuke"] = level, missile_level
        dice = [1] * (not missile_level) + [roll] + [6] * level * (roll > highest)
        assert fire(rig, "tura", dice=dice) == [roll > highest]


@rule("satellite-screen")
def test_each_satellite_fires_once_and_a_short_flight_is_harder_to_stop():
    rig = armed()
    rig.arm("russia", l_star=1)
    assert fire(rig, "tura", "omsk", dice=[1, 1, 5]) == [False, True]
    rig = armed()
    rig.arm("russia", l_star=1)
    rig.hold("eastern-canada", "russia", army=1)
    assert fire(rig, "toronto", dice=[1, 5]) == [True]


@rule("champions")
@pytest.mark.parametrize(("satellite", "highest"), [("l-star", 3), ("k-sat", 1)])
def test_a_champion_needs_tech_one_and_hits_less_often(satellite, highest):
    def outcome(level, then, dice):
        rig = armed(THREE, technology=True, neutrons=True)
        rig.arm("china", **{satellite: 1})
        rig["china"].tech[satellite], rig["usa"].tech["nuke"] = level, 1
        return fire(rig, "tura", then=then, dice=dice)

    assert outcome(0, [], []) == outcome(1, ["no"], []) == [True]
    assert outcome(1, ["yes"], [highest]) == outcome(1, ["yes"], [highest + 1, highest]) == [False]
    assert outcome(1, ["yes"], [highest + 1] * 2) == [True]


@rule("warheads")
def test_spare_warheads_go_next_door_and_satellites_fire_once_a_level():
    rig = armed(technology=True)
    rig["usa"].tech["nuke"], rig["russia"].tech["l-star"] = 3, 2
    rig.arm("russia", l_star=1)
    rig.begin("attack", "usa").act("strike", "target siberia", "fire nuke tura", "warhead surgut", "target kazakh")
    assert rig.refuses("warhead tashkent") == "warheads"
    rig.act("target kola", "warhead vorkuta")
    assert not rig.offers("warhead")
    rig.act("launch", dice=[5, 5, 6])
    rig.play_until(lambda: rig.asks[1] == "Counterattack")
    assert [rig.t.condition(site).destroyed for site in ("tura", "surgut", "vorkuta")] == [False, True, True]


@rule("neutrons", "clean-up")
def test_neutrons_kill_units_and_disable_until_cleaned():
    rig = armed(neutrons=True)
    rig.arm("usa", neutron=3)
    rig.hold("kola", "russia", army=7)
    assert fire(rig, "murmansk", kind="neutron", then=["lose baku-oil"], dice=[1]) == [False]
    assert (rig.count("kola"), rig.t.paying_sites("russia")) == (4, 26)
    rig.begin("build", "russia").act("repair murmansk", "repair baku-oil")
    assert (rig["russia"].cash, rig.t.paying_sites("russia")) == (9600, 27)


@rule("neutrons")
def test_three_neutrons_equal_a_nuke():
    for count in (2, 3):
        rig = armed(neutrons=True)
        rig.arm("usa", neutron=3)
        assert fire(rig, *["lhasa"] * count, kind="neutron", dice=[1] * count)[0] is (count == 3)


@rule("nuclear-winter")
@pytest.mark.parametrize(
    ("wastes", "roll", "winter"),
    [
        (12, None, False),
        (18, None, True),
        *((13 + n, roll, roll == 6 - n) for n in range(5) for roll in (5 - n, 6 - n)),
    ],
)
def test_the_winter_roll(wastes, roll, winter):
    assert _winter(wastes, roll) is winter


def _winter(wastes, roll):
    rig = armed()
    rig.data.wastes = tuple(zone for zone in rig.t.zones_of("warlords") if zone != "tibet")[: wastes - 1]
    for zone in rig.data.wastes:
        rig.hold(zone, "")
    fire(rig, "lhasa", "kashgar", dice=[1, 1, *([roll] if roll else [])])
    return rig.game.result is not None and rig.game.result.winners == ()


@rule("nuclear-winter")
def test_the_rolls_for_thirteen_to_fifteen_are_survived_five_times_in_eighteen():
    def safe_faces(wastes):
        return sum(not _winter(wastes, roll) for roll in range(1, 7))

    assert prod(Fraction(safe_faces(wastes), 6) for wastes in (13, 14, 15)) == Fraction(5, 18)


@rule("elimination")
def test_nuking_the_last_home_territory_leaves_nothing_to_take():
    rig = armed(THREE)
    for zone in set(rig["china"].home) - {"tibet"}:
        rig.hold(zone, "warlords", army=1)
    rig["china"].capital = "lhasa"
    fire(rig, "lhasa", "kashgar", dice=[1, 1])
    assert rig["china"].out and rig["usa"].cash == 10_000 and rig.neutral("south-china-sea")


@rule("warlord-targeting")
def test_a_warlord_works_down_his_list_one_missile_more_than_the_satellites():
    rig = Rig()
    rig.arm("pakistan", nuke=10)
    rig.arm("russia", l_star=1)
    rig.hold("kazakh", "russia", army=9)
    rig.hold("siberia", "russia", army=5)
    rig.hold("egypt", "russia", army=4)
    rig.begin("attack", "russia").act("attack pakistan", "fight", dice=[6] * 10)
    aims = [event.text.split(" at ")[1] for event in rig.game.last_events if " fires a " in event.text]
    assert aims[::2] == aims[1::2] == ["Alma-Ata", "Moscow", "Dikson", "Alexandria", "Space Blast on Russia"]


@rule("nuclear-damage")
def test_a_space_blast():
    rig = armed()
    rig.arm("russia", l_star=3)
    rig.begin("attack", "usa").act("strike", "fire nuke space:russia", "launch", dice=[1, 6, 6, 6, 2])
    assert rig["russia"].weapons["l-star"] == 1


@rule("space-battle")
@pytest.mark.parametrize(
    ("own", "theirs", "lead", "dice", "left"),
    [
        ("l-star", "l-star", 0, [4, 3], (1, 0)),
        ("l-star", "l-star", 0, [3, 3], (0, 0)),
        ("k-sat", "k-sat", 0, [3, 3], (1, 0)),
        ("k-sat", "l-star", 0, [1, 3], (1, 0)),
        ("k-sat", "l-star", 0, [1, 4], (0, 1)),
        ("l-star", "k-sat", 0, [4, 3], (0, 1)),
        ("l-star", "l-star", 2, [2, 3], (1, 0)),
    ],
)
def test_a_duel_in_space(own, theirs, lead, dice, left):
    rig = Rig(neutrons=True, technology=True)
    rig.arm("usa", **{own: 1})
    rig.arm("russia", **{theirs: 1})
    rig["usa"].tech[own] = lead
    rig.begin("attack", "usa").act("space russia", f"assign {own}:{theirs} 1", "fight", dice=dice)
    assert (rig["usa"].weapons[own], rig["russia"].weapons[theirs]) == left
    assert rig.asks == ("russia", "Counterattack")


def weather(cards, zone, roll):
    rig = Rig(unconventional=True, tanks=True, neutrons=True)
    rig.deal_cards("usa", *cards)
    rig.hold("turkey", "usa", army=1)
    rig.hold("kazakh", "russia", army=4, tank=1)
    rig.t.alter("tashkent", spaceport=1)
    rig.arm("russia", l_star=1, k_sat=1)
    rig.begin("attack", "usa").act("desk", f"envirowar {'+'.join(cards)} {zone}", dice=[roll])
    return rig


@rule("envirowar")
def test_fourteen_points_damage_two_companies_and_kill_two_armies_unanswered():
    rig = weather(["harvest-wind-8"], "kazakh", 6)
    rig.act("damage haliskie-bean", "damage gluck-grain", "wreck army", "wreck army")
    assert (rig.count("kazakh", kind="army"), rig.offers("wreck")) == (2, [])
    rig.act("end")
    assert rig.asks == ("usa", "Attacking")
    rig.act("desk")
    assert not rig.offers("envirowar")


@rule("envirowar")
@pytest.mark.parametrize(
    ("cards", "zone", "roll", "kinds"),
    [
        (["cloud-burst-8"], "kazakh", 6, "army"),
        (["sun-dust-8"], "kazakh", 6, "army tank"),
        (["star-drop-4"], "kazakh", 3, "army tank l-star k-sat"),
        (["star-drop-4"], "kazakh", 2, "army"),
        (["babbling-brook-4", "babbling-brook-6"], "kazakh", 1, "army tank l-star k-sat"),
        (["harvest-wind-6"], "kazakh", 1, "army tank spaceport"),
        (["harvest-wind-4"], "kazakh", 1, "spaceport"),
        (["harvest-wind-4"], "black-sea", 1, "navy"),
    ],
)
def test_what_each_weather_destroys(cards, zone, roll, kinds):
    assert weather(cards, zone, roll).offers("wreck") == [f"wreck {kind}" for kind in kinds.split()]


@rule("envirowar")
def test_weather_needs_a_neighbouring_unit_and_mostly_land_and_grain():
    rig = Rig(unconventional=True)
    rig.deal_cards("usa", "sun-dust-8")
    rig.hold("scandinavia", "usa", army=1)
    rig.begin("attack", "usa").act("desk")
    assert rig.refuses("envirowar sun-dust-8 kazakh") == rig.refuses("envirowar sun-dust-8 baltic-sea") == "envirowar"
    rig.act("envirowar sun-dust-8 kola", dice=[6])
    assert not rig.offers("damage")


@rule("silos", "satellite-screen")
@pytest.mark.parametrize(
    ("silo", "roll", "hit"), [("washington", 4, False), ("washington", 5, True), ("nome", 5, False)]
)
def test_the_choice_of_silo_decides_the_warning(silo, roll, hit):
    rig = armed(silos=1)
    rig.t.alter("nome", silo=1)
    rig.arm("russia", l_star=1)
    rig.hold("eastern-canada", "russia", army=1)
    rig.begin("attack", "usa").act("strike", f"source {silo}", "target eastern-canada", "fire nuke toronto")
    rig.act("launch", dice=[1, roll])
    assert rig.t.condition("toronto").destroyed is hit


@rule("envirowar")
@pytest.mark.parametrize(("roll", "sunk"), [(3, 1), (4, 2)])
def test_a_navy_takes_four_points_of_weather(roll, sunk):
    rig = Rig(unconventional=True)
    rig.deal_cards("usa", "harvest-wind-4")
    rig.hold("north-pacific", "russia", navy=3)
    rig.begin("attack", "usa").act("desk", "envirowar harvest-wind-4 north-pacific", dice=[roll])
    while rig.offers("wreck"):
        rig.act("wreck navy")
    assert rig.count("north-pacific") == 3 - sunk
