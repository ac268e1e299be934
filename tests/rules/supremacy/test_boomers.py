from random import Random

import pytest

from game.engine import PUBLIC
from game.rules.supremacy.conquest import collapse
from tests.inherited.secrecy import _compare, _rebegun
from tests.rules.supremacy.rig import THREE, Rig, rule
from tests.rules.supremacy.secrets import change_secrets


@rule("boomers")
def test_hidden_movement_is_free_short_and_leaves_the_counter_behind():
    rig = Rig(boomers=True)
    boomer = rig.boomer("usa", "barkley-sound")
    rig.hold("north-pacific", "russia", navy=1)
    rig.begin("move", "usa").act(f"dive {boomer}", "desk", f"creep {boomer} north-pacific", f"creep {boomer} timor-sea")
    assert rig.refuses(f"creep {boomer} shark-bay") == "boomers" and rig.stock("usa") == (10, 10, 10)
    assert [each.at for each in rig.game.view("russia").counters if each.id == boomer] == ["barkley-sound"]
    assert "Timor" not in rig.log
    rig.act(f"surface {boomer}")
    assert rig.t.pieces[boomer].at == "timor-sea"


@rule("boomers", "canals")
def test_a_canal_is_passed_only_on_the_surface():
    rig = Rig(boomers=True)
    hidden, open_ = (rig.boomer("usa", "caribbean-sea", hidden) for hidden in (True, False))
    rig.hold("gulf-of-panama", "")
    rig.begin("attack", "usa").act(f"cruise {open_} gulf-of-panama", "desk")
    assert rig.refuses(f"creep {hidden} gulf-of-panama") == "boomers"


@rule("boomers", "silos")
def test_two_missiles_are_loaded_in_port_and_firing_gives_the_sea_away():
    rig = Rig(boomers=True, neutrons=True)
    rig.arm("usa", nuke=3, neutron=1)
    boomer = rig.boomer("usa", "barkley-sound")
    assert not rig.begin("arm", "usa").offers("desk")
    rig.begin("move", "usa").act(f"dock {boomer}")
    rig.begin("arm", "usa").act("desk", f"load {boomer} nuke+neutron")
    assert rig.refuses(f"load {boomer} neutron+neutron") == rig.refuses(f"load {boomer} nuke+nuke+nuke") == "boomers"
    rig.t.update(rig.t.pieces[boomer], lurking="north-pacific", docked=False)
    rig.begin("attack", "usa").act("several", "strike", "target egypt", "fire nuke cairo", "fire neutron cairo")
    assert rig.refuses("fire nuke cairo") == "silos"
    rig.act("launch", "desk", f"surface {boomer}", "end", "attack western-canada")
    assert rig.refuses(f"commit {boomer}") == "attack-order"
    rig.act("cancel", "end", dice=[6, 6])
    assert "from North Pacific" in rig.log and rig["usa"].weapons == {"nuke": 2, "neutron": 0}


def hunt(sea, dice, **options):
    rig = Rig(boomers=True, technology=True, officers=True)
    rig.hold(sea, "russia", navy=len(dice))
    rig.prey = rig.boomer("usa", "barkley-sound", hidden=True)
    rig.t.update(rig.t.pieces[rig.prey], lurking=sea)
    rig["russia"].tech["navy"], rig["usa"].tech["navy"] = options.get("levels", (0, 0))
    rig.officer("russia", sea, options.get("admiral", 0), "admiral")
    rig.begin("move", "russia").act(f"detect {sea}", dice=dice)
    return rig


@rule("boomer-detection")
@pytest.mark.parametrize(
    ("sea", "dice", "edge", "found"),
    [
        ("black-sea", [5, 5], {}, True),
        ("black-sea", [5, 4], {}, False),
        ("north-pacific", [5, 5, 5, 5], {}, True),
        ("north-pacific", [5, 5, 5, 4], {}, False),
        ("black-sea", [3, 3], {"admiral": 3, "levels": (1, 0)}, True),
        ("black-sea", [5, 5], {"levels": (1, 2)}, False),
    ],
)
def test_detection(sea, dice, edge, found):
    assert (hunt(sea, dice, **edge).asks[1] == "Hunting") is found


@rule("boomer-detection")
def test_a_boomer_escapes_only_on_a_higher_roll():
    rig = hunt("black-sea", [6, 6])
    rig.act("engage", "evade sea-of-crete", dice=[3, 4])
    assert rig.t.pieces[rig.prey].lurking == "sea-of-crete" and not rig.data.battle
    rig = hunt("black-sea", [6, 6])
    rig.act("engage", "evade sea-of-crete", "resist", dice=[4, 4, 5, 5, 1])
    assert rig.prey not in rig.t.pieces


@rule("bottlenecks")
def test_navies_in_a_bottleneck_are_told():
    rig = Rig(THREE, boomers=True)
    rig.hold("bering-strait", "russia", navy=1)
    rig.hold("north-pacific", "china", navy=1)
    boomer = rig.boomer("usa", "barkley-sound", hidden=True)
    rig.begin("move", "usa").act("desk", f"creep {boomer} bering-strait", f"creep {boomer} north-pacific")
    assert rig["russia"].dossier == ("Turn 2: Boomers of USA passed through Bering Strait.",)
    assert not rig["china"].dossier and "passed" not in rig.log


def fallen():
    rig = Rig(THREE, boomers=True, technology=True)
    rig.arm("usa", nuke=1)
    rig["usa"].tech.update(navy=3, nuke=2)
    rig.hulk = rig.boomer("usa", "black-sea", hidden=True, load=("nuke",))
    rig.game.state.turn = 2
    collapse(rig.t, "usa", "The USA falls")
    return rig


@rule("boomers")
def test_a_fallen_power_has_its_boomers_for_one_more_turn():
    rig = fallen()
    rig.begin("end-turn")
    assert rig.begin("attack", turn=3).asks == ("usa", "Attacking") and rig.offers("strike")
    rig.begin("end-turn", turn=3)
    assert rig.t.pieces[rig.hulk].derelict and rig.begin("attack", turn=4).asks[0] != "usa"


@rule("boomers")
def test_a_derelict_is_captured_on_four_to_six_or_sunk_for_a_set():
    rigs = [fallen().begin("end-turn", turn=3).begin("move", "russia", turn=4) for _ in range(3)]
    rigs[0].act(f"salvage {rigs[0].hulk}", dice=[3])
    rigs[1].act(f"sink {rigs[1].hulk}")
    assert not any(rig.hulk in rig.t.pieces for rig in rigs[:2])
    rigs[2].act(f"salvage {rigs[2].hulk}", dice=[4, 2])
    russia = rigs[2]["russia"]
    assert (russia.blueprints, russia.weapons, russia.undeployed) == (("nuke",), {"nuke": 1}, {"navy": 200})


@rule("boomers")
@pytest.mark.parametrize("step", ["salaries", "attack", "move", "arm", "bazaar"])
@pytest.mark.parametrize("viewer", ["russia", PUBLIC])
def test_positions_and_loads_do_not_show(step, viewer):
    """Random games seldom build a Boomer, so the general secrecy test is given some here."""
    rig = Rig(boomers=True, bazaar=True, officers=True)
    rig.arm("usa", silos=1, nuke=2)
    rig.boomer("usa", "black-sea", hidden=True, load=("nuke", "nuke"))
    rig.boomer("usa", "barkley-sound", docked=True)
    for decider in ("usa", "russia"):
        one = rig.begin(step, decider).game
        other = one.copy()
        assert change_secrets(other.table, viewer, Random(1)) and other.state.pieces != one.state.pieces
        _compare(_rebegun(one).view(viewer), _rebegun(other).view(viewer), step)


@rule("boomers", "officers")
def test_an_admiral_dives_with_the_last_ship():
    rig = Rig(boomers=True, officers=True)
    (boomer,) = rig.hold("barkley-sound", "usa", boomer=1)
    key = rig.officer("usa", "barkley-sound", 2, "admiral")
    rig.begin("move", "usa").act(f"dive {boomer}")
    assert rig.data.officers[key].post == boomer
