import pytest

from tests.rules.supremacy.rig import THREE, Rig, rule


def _declared(far_sea, dice=(), powers=("usa", "russia")):
    """Russia holds Barkley Sound, one of Alaska's two seas."""
    rig = Rig(powers, blockade=True)
    rig.hold("barkley-sound", "russia", navy=1)
    rig.hold("bering-strait", far_sea, navy=1)
    rig.begin("salaries", turn=1).act("pay")
    rig.act("blockade alaska", *["pay"] * (len(powers) - 1), dice=dice)
    return rig


@rule("blockade")
def test_a_blockade_needs_every_port_and_stops_production():
    rig = Rig(blockade=True)
    rig.hold("barkley-sound", "russia", navy=1)
    rig.hold("bering-strait", "")
    rig.begin("salaries").act("pay")
    assert rig.refuses("blockade alaska") == "blockade"
    assert _declared("russia")["usa"].stock["oil"] == 15


@rule("blockade")
def test_pirates_blockade_for_a_fee_and_lift_it_for_double():
    rig = _declared("pirates", [3])
    before = rig["usa"].cash, rig["russia"].cash
    rig.act("yes", "yes")
    assert (before[0] - rig["usa"].cash, before[1] - rig["russia"].cash, rig["usa"].stock["oil"]) == (600, 300, 20)
    for answers, blockaded in ((["no"], False), (["yes", "no"], True)):
        rig = _declared("pirates", [3])
        rig.act(*answers)
        assert rig.t.blockaded("alaska") is blockaded


@rule("blockade", "diplomacy")
@pytest.mark.parametrize(("answer", "blockaded"), [("yes", True), ("no", False)])
def test_a_helper_must_agree(answer, blockaded):
    rig = _declared("china", powers=THREE)
    rig.act(answer)
    assert rig.t.blockaded("alaska") is blockaded


@rule("blockade")
def test_blockaded_units_cannot_move_defend_or_be_joined_by_new_ones():
    rig = Rig(blockade=True)
    (army,) = rig.hold("alaska", "usa", army=1)
    rig.blockade("alaska", "russia")
    assert rig.begin("move", "usa").refuses(f"airlift {army} western-usa") == "blockade"
    assert rig.begin("build", "usa").refuses("build army alaska") == "blockade"
    rig.begin("attack", "russia").act("attack alaska", "fight")
    assert rig.refuses("defend") == rig.refuses(f"withdraw {army} northern-canada") == "blockade"


@rule("blockade")
def test_losing_one_sea_ends_it():
    rig = Rig(blockade=True)
    rig.blockade("alaska", "russia")
    rig.begin("move", "russia").act(f"move {rig.t.units('bering-strait')[0].id} north-pacific")
    assert not rig.t.blockaded("alaska")


@rule("siege")
def test_a_siege_stops_the_market_foreign_output_and_building_overseas():
    rig = Rig(blockade=True)
    rig.hold("arabia", "usa", army=1)
    rig.company("baqa-oil", "usa")
    for zone in rig["usa"].home:
        rig.blockade(zone, "russia")
    assert rig.begin("production")["usa"].stock["oil"] == 10
    assert rig.begin("build", "usa").refuses("build army arabia") == "siege"
    assert rig.begin("sell", "usa").asks[1] != "Selling"
    del rig.data.blockades["alaska"]
    assert rig.begin("sell", "usa").asks[1] == "Selling"


def _inland(neighbour):
    """Alaska's three Oil must cross Northern Canada to the USA's port in Western Canada."""
    rig = Rig(THREE, blockade=True, tanks=True)
    rig.hold("alaska", "usa", tank=1)
    rig.hold("northern-canada", neighbour, army=1)
    rig.hold("western-canada", "usa", army=1)
    rig.t.amend_company("hurren-oil", closed=True)
    rig.blockade("alaska", "russia")
    return rig.begin("production")


@rule("overland-transport")
def test_three_oil_through_a_warlord_cost_450():
    rig = _inland("warlords")
    rig.act("ship oil:alaska western-canada", "no")
    assert (rig["usa"].cash, rig["usa"].stock["oil"]) == (9550, 18)


@rule("overland-transport")
def test_the_blockader_can_outbid_and_a_rival_refuse():
    rig = _inland("warlords")
    rig.act("ship oil:alaska western-canada", "yes")
    assert (rig["russia"].cash, rig["usa"].cash, rig["usa"].stock["oil"]) == (10_000 - 150 - 100, 10_000, 15)
    rig = _inland("china")
    rig.act("ship oil:alaska western-canada", "no")
    assert rig["usa"].stock["oil"] == 15


@rule("overland-transport", "tanks")
def test_one_oil_fuels_the_tanks():
    rig = _inland("usa")
    assert not rig.t.fuelled("usa", "alaska")
    rig.act("ship fuel:alaska northern-canada")
    assert rig.t.fuelled("usa", "alaska") and (rig["usa"].cash, rig["usa"].stock["oil"]) == (9950, 14)
