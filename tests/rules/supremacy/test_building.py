import pytest

from tests.rules.supremacy.rig import Rig, rule


@rule("building")
def test_one_set_builds_three_armies_or_navies():
    rig = Rig().begin("build", "usa")
    rig.act("build army alaska", "build army alaska", "build navy barkley-sound")
    assert (rig["usa"].cash, rig.stock("usa")) == (9700, (9, 9, 9))
    rig.act("build army alaska")
    assert rig.stock("usa") == (8, 8, 8)
    assert rig.refuses("build army egypt") == rig.refuses("build tank alaska") == "building"


@rule("building")
def test_a_navy_needs_a_friendly_coast_or_a_navy_already_there():
    rig = Rig()
    rig.hold("caribbean-sea", "")
    rig.begin("build", "usa").act("build navy long-island-sound")
    assert rig.refuses("build navy caribbean-sea") == rig.refuses("build navy mid-atlantic") == "building"
    rig.hold("caribbean-sea", "usa", navy=1)
    rig.begin("build", "usa").act("build navy caribbean-sea")


@rule("building", "tanks", "boomers")
def test_the_cost_list():
    rig = Rig(tanks=True, boomers=True, neutrons=True, unconventional=True).begin("build", "usa")
    assert rig.refuses("build boomer barkley-sound") == "building"
    rig.arm("usa", nuke=0, neutron=0)
    rig.begin("build", "usa").act("build tank alaska", "build boomer barkley-sound", "end")
    assert (rig["usa"].cash, rig.stock("usa")) == (8500, (7, 7, 7))
    rig.act("arm nuke", "arm neutron", "base silo", "site denver", "card biowar", "card chemwar")
    assert (rig["usa"].cash, rig.stock("usa"), len(rig["usa"].hand)) == (6400, (7, 7, 5), 2)
    assert rig.refuses("card biowar") == rig.refuses("arm l-star") == "building"


@rule("spaceports", "launch-failure")
def test_a_spaceport_launches_one_satellite_a_turn():
    rig = Rig()
    rig.arm("usa", l_star=0)
    rig.t.alter("miami", spaceport=1)
    rig.begin("arm", "usa").act("arm l-star", dice=[6])
    assert (rig["usa"].weapons["l-star"], rig.refuses("arm l-star")) == (0, "spaceports")
    rig.act("base spaceport", "site houston", "arm l-star", dice=[5])
    assert (rig["usa"].weapons["l-star"], rig["usa"].cash, rig["usa"].stock["mineral"]) == (1, 7800, 6)


def research(rig, goal, card, position=1, dice=()):
    rig.act(f"research {goal}")
    rig.stack_deck(position, card)
    rig.act("draw 10", dice=dice)


@rule("research")
def test_nukes_on_the_fifth_card():
    rig = Rig(neutrons=True, technology=True).begin("research", "usa")
    assert rig.refuses("research neutron") == "research"
    research(rig, "nuke", "nuke-card-1", 5)
    rig.act("yes", "site denver")
    assert (rig["usa"].cash, rig["usa"].stock["mineral"]) == (10_000 - 1000 - 100 - 500, 9)
    assert (rig["usa"].weapons, rig.t.installations("usa", "silo")) == ({"nuke": 1}, ["denver"])
    assert (rig.refuses("research neutron"), rig.refuses("research nuke-tech")) == ("research", "technology")


@rule("research")
def test_shelved_research_is_wasted_but_a_failed_launch_is_not():
    rig = Rig().begin("research", "usa")
    research(rig, "nuke", "nuke-card-1")
    rig.act("no")
    assert rig.refuses("research nuke") == "research"
    research(rig, "l-star", "l-star-card-1")
    rig.act("yes", "site miami", dice=[6])
    assert (rig["usa"].blueprints, rig["usa"].weapons, rig["usa"].cash) == (("l-star",), {}, 10_000 - 400 - 1200)


@rule("technology")
def test_a_level_is_found_deployed_and_then_waits_a_turn():
    rig = Rig(technology=True)
    rig.arm("usa", nuke=0)
    rig.begin("research", "usa")
    assert rig.refuses("research nuke-tech") == "technology"
    research(rig, "army-tech", "l-star-card-1", 2, dice=[3])
    rig.act("yes")
    assert (rig["usa"].tech, rig["usa"].cash, rig.refuses("research army-tech")) == ({"army": 1}, 9300, "technology")


@rule("technology")
def test_an_undeployed_level_does_nothing_and_blocks_the_next():
    rig = Rig(technology=True).begin("research", "usa")
    research(rig, "navy-tech", "nuke-card-1", dice=[6])
    rig.act("no")
    rig["usa"].done = ()
    assert (rig["usa"].tech, rig.begin("research", "usa").refuses("research navy-tech")) == ({}, "technology")
    rig.act("deploy navy")
    assert (rig["usa"].tech, rig["usa"].cash) == ({"navy": 1}, 9200)


@rule("t3i")
def test_levels_are_transferred_once_each_and_in_order():
    rig = Rig(technology=True)
    rig["usa"].tech.update(army=1, navy=2)
    rig.begin("research", "usa").act("t3i grain army-tech", "yes", dice=[4])
    assert (rig["usa"].cash, rig.refuses("t3i oil army-tech"), rig.refuses("t3i nuke navy-tech")) == (
        9600,
        "t3i",
        "t3i",
    )
    rig["usa"].done = ()
    assert rig.begin("research", "usa").refuses("t3i grain army-tech") == "t3i"
    rig.act("t3i grain navy-tech", "yes", dice=[1])
    assert rig["usa"].t3i == {"grain": 2}


@rule("t3i")
@pytest.mark.parametrize(("closed", "grain"), [(False, 22), (True, 10)])
def test_bonus_production_needs_some_production(closed, grain):
    rig = Rig(technology=True)
    rig["usa"].t3i["grain"] = 2
    for name in rig.t.companies_of("usa"):
        rig.t.amend_company(name, closed=closed)
    assert rig.begin("production")["usa"].stock["grain"] == grain


@rule("t3i")
def test_level_three_builds_three_armies_for_210():
    rig = Rig(technology=True)
    rig["usa"].t3i["army"] = 3
    rig.begin("build", "usa").act(*["build army alaska"] * 3)
    assert (rig["usa"].cash, rig.stock("usa")) == (9790, (9, 9, 9))
    rig.act("build navy barkley-sound")
    assert rig["usa"].cash == 9690


@rule("building")
def test_the_fourth_navy_takes_a_second_set():
    rig = Rig().begin("build", "usa")
    rig.act(*["build navy barkley-sound"] * 4)
    assert rig.stock("usa") == (8, 8, 8)


@rule("building")
def test_a_navy_is_built_in_any_sea_that_is_yours():
    rig = Rig()
    rig.hold("arabian-sea", "usa", navy=1)
    rig.begin("build", "usa").act("build navy arabian-sea")
    assert rig.count("arabian-sea", "usa") == 2


@rule("t3i")
def test_an_industry_climbs_two_levels_in_a_turn_but_a_refused_price_stands():
    rig = Rig(technology=True)
    rig["usa"].tech.update(army=2, navy=1)
    rig.begin("research", "usa").act("t3i grain army-tech", "yes", "t3i grain army-tech", "yes", dice=[1, 1])
    rig.act("t3i oil navy-tech", "no", dice=[6])
    assert (rig["usa"].t3i, rig.refuses("t3i oil navy-tech")) == ({"grain": 2}, "t3i")
