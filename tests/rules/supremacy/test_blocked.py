"""Wherever something must be placed, landed or pulled back, play goes on when there is no room for it."""

import pytest

from game.engine import Game, Setup
from tests import support
from tests.rules.supremacy.rig import Rig, rule
from tests.rules.supremacy.test_battle import ATTACK, front


def plays_on(rig):
    turn = rig.game.state.turn
    rig.play_until(lambda: rig.game.result or rig.game.state.turn > turn)
    assert list(rig.game.faults()) == []


def wreck_sites(rig, seat, keep=(), **changes):
    for zone in rig.t.zones_of(seat):
        for site in rig.t.atlas.sites_in[zone]:
            if site.id not in keep:
                rig.t.alter(site.id, **changes)


@rule("defender-tactics")
def test_a_surrounded_defender_stands():
    rig = front({"army": 2}, {"army": 2}, officers=True)
    rig.fund("usa", grain=0)
    rig.begin("attack", "russia").act(*ATTACK)
    assert rig.offers("withdraw") == rig.offers("evacuate") == rig.offers("defend") == []
    rig.act("resist")
    plays_on(rig)


@rule("defender-tactics", "capital")
def test_a_government_with_no_other_city_cannot_flee():
    rig = Rig()
    wreck_sites(rig, "usa", keep=["washington"], destroyed=True)
    rig.hold("eastern-canada", "russia", army=1)
    rig.begin("attack", "russia").act("attack eastern-usa", "fight")
    assert (rig.asks, rig.offers("bug-out")) == (("usa", "Tactics"), [])
    plays_on(rig)


@rule("capital", "elimination")
def test_a_power_with_no_site_for_a_capital_falls():
    rig = Rig()
    rig["usa"].capital = ""
    wreck_sites(rig, "usa", destroyed=True)
    assert rig.begin("capitals").offers("capital") == []
    rig.act("fall")
    assert rig.game.result.winners == ("russia",)


@rule("occupation")
def test_a_zone_that_nobody_can_enter_keeps_its_owner():
    rig = front({"army": 3}, {"army": 1}, "warlords")
    rig.fund("russia", grain=1, oil=1)
    rig.begin("attack", "russia").act(*ATTACK, dice=[1, 1, 1, 1])
    assert (rig.count("pakistan"), rig.t.owner("pakistan"), rig.offers("occupy")) == (0, "warlords", [])
    plays_on(rig)


@rule("airborne-amphibious")
def test_paratroops_without_supplies_surrender():
    rig = Rig()
    troops = rig.hold("alaska", "usa", army=3)
    rig.hold("iran", "warlords", army=3)
    rig.fund("usa", grain=1)
    rig.begin("attack", "usa").act("airborne iran", *(f"commit {name}" for name in troops), "fight", dice=[1, 1, 1])
    assert rig.offers("attack") == []
    rig.act("end")
    assert (rig.count("iran", "usa"), rig.count("iran", "warlords")) == (0, 4)
    plays_on(rig)


@rule("convoys")
def test_passengers_stay_aboard_off_hostile_shores():
    rig = Rig()
    (navy,) = rig.hold("arabian-sea", "usa", navy=1)
    (army,) = rig.t.raise_units("usa", "army", "arabian-sea")
    rig.t.update(army, carrier=navy)
    assert rig.begin("move", "usa").offers("land") == []
    plays_on(rig)
    assert rig.t.pieces[army.id].carrier == navy


@rule("building")
def test_nothing_is_built_with_every_sea_and_shore_shut():
    rig = Rig(blockade=True)
    for zone in rig["usa"].home:
        rig.blockade(zone, "russia")
    rig.hold("barkley-sound", "russia", navy=1)
    assert rig.begin("build", "usa").offers("build") == []
    plays_on(rig)


@rule("research", "silos")
def test_no_base_or_prototype_without_a_working_site():
    rig = Rig()
    rig.arm("usa", nuke=1)
    wreck_sites(rig, "usa", damaged=True)
    assert rig.begin("arm", "usa").offers("base") == []
    assert rig.begin("research", "usa").offers("research") == []
    plays_on(rig)


@rule("overland-transport")
def test_output_with_no_open_port_is_lost():
    rig = Rig(("europe", "russia"), blockade=True)
    for port in rig.t.atlas.ports_in["british-isles"]:
        rig.t.alter(port.id, damaged=True)
    rig.begin("production")
    assert rig.offers("ship") == []
    assert rig.stock("europe") == (20, 17, 17)
    plays_on(rig)


@rule("arms-bazaar")
def test_a_ship_is_not_sold_to_a_power_with_no_sea():
    rig = Rig(bazaar=True)
    rig.hold("black-sea", "pirates", navy=1)
    rig.begin("bazaar", "usa").act("deal russia", "give navy@barkley-sound 1")
    assert rig.refuses("offer") == "arms-bazaar"
    rig.act("cancel")
    plays_on(rig)


@rule("boomers")
def test_a_boomer_surfaces_among_enemies():
    rig = Rig(boomers=True)
    boomer = rig.boomer("usa", "black-sea", hidden=True)
    rig.begin("move", "usa").act("desk", f"surface {boomer}", "end")
    assert (rig.count("black-sea", "usa"), rig.t.owner("black-sea")) == (1, "russia")
    plays_on(rig)


@rule("officer-capture", "officers")
def test_an_officer_with_nowhere_to_escape_to_is_lost_and_not_replaced():
    rig = front({"army": 4}, {"army": 1}, officers=True)
    for unit in rig.t.forces("usa"):
        if unit.id not in rig.theirs:
            rig.t.remove(unit)
    rig["usa"].capital = ""
    key = rig.officer("usa", rig.t.atlas.sites_in["pakistan"][0].id, 0)
    rig.begin("attack", "russia").act(*ATTACK, "resist", dice=[1, 1, 1, 6])
    assert key not in rig.data.officers
    assert rig.begin("build", "usa").offers("recruit") == []
    plays_on(rig)


@rule("prospecting")
def test_prospecting_passes_when_no_company_is_free():
    rig = Rig()
    for name in rig.data.deck:
        if name in rig.t.ruleset.companies:
            rig.company(name, "russia")
    assert rig.begin("prospect", "usa").offers("prospect") == []
    plays_on(rig)


@rule("optional-superpower")
@pytest.mark.parametrize("seed", range(12))
def test_a_small_league_draws_until_it_has_land(seed):
    usual = support.start("supremacy", "duel", powers=("usa", "league")).setup
    ruleset = usual.ruleset.model_copy(update={"start": usual.ruleset.start.model_copy(update={"league_cards": 1})})
    setup = Setup(usual.rules, ruleset, usual.reference, usual.scenario, usual.board, usual.options)
    table = Game.start(setup, seed).table
    assert table.powers["league"].home == (table.capital_zone("league"),)
