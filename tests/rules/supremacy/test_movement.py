import pytest

from tests.rules.supremacy.rig import THREE, Rig, rule


@rule("movement")
def test_an_army_pays_grain_or_oil_for_each_territory():
    rig = Rig()
    first, second = rig.hold("western-usa", "usa", army=2)
    rig.begin("move", "usa").act(f"move {first} eastern-usa", "fuel", f"move {second} midwest-usa")
    assert rig.stock("usa") == (8, 9, 10)
    assert rig.refuses(f"move {second} central-america") == rig.refuses(f"move {second} caribbean-sea") == "movement"


@rule("movement", "occupation")
def test_passing_through_an_empty_zone_takes_it_and_its_cards():
    rig = Rig()
    (army, _) = rig.hold("kazakh", "russia", army=2)
    rig.hold("iran", "warlords")
    rig.hold("iraq", "warlords")
    rig.begin("move", "russia").act(f"move {army} iraq")
    assert {"bandar-grains", "bashi-oil", "basra-oil"} <= set(rig.t.companies_of("russia"))
    assert rig.t.owner("iran") == "russia"


@rule("movement", "diplomacy")
def test_leave_to_pass_but_not_to_stay():
    rig = Rig(THREE)
    (army, _) = rig.hold("mongolia", "china", army=2)
    rig.hold("iran", "china", army=1)
    rig.begin("move", "china")
    assert rig.refuses(f"move {army} iran") == "movement"
    assert rig.refuses("passage pakistan") == "warlords"
    rig.act("passage kazakh", "yes")
    assert rig.refuses(f"move {army} kazakh") == "movement"
    rig.act(f"move {army} iran")
    assert rig.t.owner("kazakh") == "russia"


@rule("movement")
def test_play_goes_round_until_nobody_moves():
    rig = Rig()
    (army, _) = rig.hold("kazakh", "russia", army=2)
    rig.begin("move", "usa", "russia").act("end", f"move {army} western-russia", "end")
    assert rig.asks == ("usa", "Moving")
    rig.act("end")
    assert rig.asks[1] == "Bid"


@rule("movement")
@pytest.mark.parametrize(
    ("here", "there", "sea"), [("greece", "turkey", "sea-of-crete"), ("egypt", "middle-east", "red-sea")]
)
def test_a_crossing_needs_the_leave_of_the_sea(here, there, sea):
    rig = Rig()
    (army, _) = rig.hold(here, "usa", army=2)
    rig.hold(there, "usa", army=1)
    rig.hold(sea, "russia", navy=1)
    assert rig.begin("move", "usa").refuses(f"move {army} {there}") == "movement"
    rig.act(f"passage {sea}", "yes", f"move {army} {there}")
    assert rig.stock("usa") == (9, 10, 10)


# For Army Tech 0 to 5, the resource spent by six units that each make the move. None cannot be done.
@rule("technology", "airlift")
@pytest.mark.parametrize(
    ("kind", "verb", "resource", "costs"),
    [
        ("army", "move", "grain", (6, 6, 3, 2, 2, 2)),
        ("army", "airlift", "oil", (12, 12, 12, 6, 3, 2)),
        ("tank", "move", "oil", (6, 6, 6, 6, 3, 2)),
        ("tank", "airlift", "oil", (None, None, None, 18, 12, 6)),
    ],
)
@pytest.mark.parametrize("level", range(6))
def test_the_price_of_moving_at_each_level(kind, verb, resource, costs, level):
    rig = Rig(technology=True, tanks=True)
    rig["usa"].tech["army"] = level
    rig.fund("usa", grain=20, oil=20)
    units = rig.hold("western-usa", "usa", **{kind: 6})
    rig.begin("move", "usa")
    if costs[level] is None:
        assert rig.refuses(f"{verb} {units[0]} midwest-usa") == "airlift"
    else:
        rig.act(*(f"{verb} {unit} midwest-usa" for unit in units))
        assert rig["usa"].stock[resource] == 20 - costs[level]


@rule("technology")
def test_one_grain_moves_two_armies_two_territories_at_level_four():
    rig = Rig(technology=True)
    rig["usa"].tech["army"] = 4
    first, second, third = rig.hold("western-usa", "usa", army=3)
    rig.begin("move", "usa").act(f"move {first} eastern-usa", f"move {second} eastern-usa")
    assert rig["usa"].stock["grain"] == 9
    rig.act(f"move {third} midwest-usa")
    assert rig["usa"].stock["grain"] == 8


@rule("movement", "technology")
@pytest.mark.parametrize(("level", "oil"), [(0, 8), (1, 9)])
def test_navy_tech_adds_seas_to_each_oil(level, oil):
    rig = Rig(technology=True)
    rig["usa"].tech["navy"] = level
    (navy,) = rig.hold("barkley-sound", "usa", navy=1)
    rig.begin("move", "usa")
    assert rig.refuses(f"airlift {navy} alaska") == "airlift"
    rig.act(f"move {navy} mid-pacific")
    assert rig["usa"].stock["oil"] == oil


@rule("convoys")
def test_a_navy_carries_two_armies_and_a_tank_for_one_oil():
    rig = Rig(tanks=True)
    (navy,) = rig.hold("barkley-sound", "usa", navy=1)
    *armies, tank = rig.hold("alaska", "usa", army=3, tank=1)
    rig.begin("move", "usa").act(*(f"embark {unit} barkley-sound" for unit in (*armies[:2], tank)))
    assert rig.refuses(f"embark {armies[2]} barkley-sound") == "convoys"
    rig.act(f"move {navy} santa-barbara-passage", f"land {tank} western-usa")
    assert (rig.stock("usa"), len(rig.t.cargo(rig.t.pieces[navy]))) == ((10, 8, 10), 2)
    rig.t.alter("los-angeles", damaged=True)
    assert rig.begin("move", "usa").refuses(f"land {armies[0]} western-usa") == "convoys"


@rule("convoys", "occupation")
def test_in_the_attack_stage_passengers_land_only_on_an_emptied_shore():
    rig = Rig()
    rig.hold("barkley-sound", "usa", navy=1)
    army, _ = rig.hold("alaska", "usa", army=2)
    rig.hold("northern-canada", "russia", army=1)
    rig.begin("move", "usa").act(f"embark {army} barkley-sound")
    rig.begin("attack", "usa")
    assert rig.refuses(f"land {army} alaska") == "convoys" and rig.refuses(f"land {army} northern-canada")
    rig.t.remove(*rig.t.units("northern-canada"))
    rig.act(f"land {army} northern-canada")
    assert rig.count("northern-canada", "usa") == 1 and rig.t.friendly("usa", "northern-canada")


@rule("canals")
@pytest.mark.parametrize(
    ("start", "end", "banks"),
    [
        ("caribbean-sea", "gulf-of-panama", ["central-america"]),
        ("mediterranean-sea", "red-sea", ["egypt", "middle-east"]),
    ],
)
def test_warlords_take_a_toll_and_a_power_can_refuse(start, end, banks):
    rig = Rig()
    first, second = rig.hold(start, "usa", navy=2)
    rig.hold(end, "")
    rig.begin("move", "usa").act(f"move {first} {end}")
    assert rig["usa"].cash == 9990
    for bank in banks:
        rig.hold(bank, "russia", army=1)
    rig.fund("usa", oil=1)
    assert rig.begin("move", "usa").refuses(f"move {second} {end}") == "movement"
    rig.act(f"passage {banks[0]}", "yes", f"move {second} {end}")
    assert rig["usa"].cash == 9990


@rule("chunnels")
def test_digging_using_and_blowing_a_chunnel():
    rig = Rig(("europe", "russia"), chunnels=True)
    rig.begin("build", "europe")
    assert rig.refuses("chunnel gibraltar") == "chunnels"
    rig.act("chunnel channel", "yes", "no", dice=[2, 5])
    assert (rig["europe"].cash, rig.data.chunnels) == (8000, ())
    rig.act("chunnel channel", "yes", "yes", dice=[1])
    assert rig["europe"].cash == 5000
    rig.hold("north-sea", "russia", navy=1)
    rig.begin("move", "europe").act(f"move {rig.t.units('british-isles')[0].id} western-europe")
    assert rig["europe"].stock["grain"] == 9
    rig.arm("europe", nuke=1)
    rig.begin("attack", "europe").act("blow channel")
    assert (rig.data.chunnels, rig["europe"].weapons["nuke"]) == ((), 0)


@rule("tanks")
def test_tanks_stop_when_the_oil_is_gone_even_with_moves_paid_for():
    rig = Rig(tanks=True, technology=True)
    rig["usa"].tech["army"] = 5
    rig.fund("usa", oil=1)
    first, second = rig.hold("western-usa", "usa", tank=2)
    rig.begin("move", "usa").act(f"move {first} midwest-usa")
    assert rig.refuses(f"move {second} midwest-usa") == "tanks"


@rule("convoys")
def test_loading_at_a_second_port_takes_another_oil():
    rig = Rig()
    rig.hold("barkley-sound", "usa", navy=1)
    armies = [rig.hold(zone, "usa", army=2)[0] for zone in ("alaska", "western-canada")]
    rig.begin("move", "usa").act(*(f"embark {army} barkley-sound" for army in armies))
    assert rig["usa"].stock["oil"] == 8
