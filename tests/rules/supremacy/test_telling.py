"""What the player is told before and after he commits."""

from game.engine import Text
from tests.rules.supremacy.rig import Rig, rule
from tests.rules.supremacy.test_battle import front


def form_notes(rig):
    rows = rig.game.view().prompt.form.rows
    return [item.text for row in rows for item in row.items if isinstance(item, Text)]


def attack_lines(rig):
    control = rig.game.view().overlays[0]
    return [(mark.at, mark.line_to) for mark in control.marks if mark.line_to]


@rule("production")
def test_the_ledger_warns_of_output_that_has_no_room_until_the_company_is_closed():
    rig = Rig()
    rig.fund("usa", oil=23)
    rig.begin("salaries")
    assert "You have no room for 3 Oil of their output." in form_notes(rig)
    rig.act("close kodiak-oil")
    assert not any("no room" in note for note in form_notes(rig))


@rule("tribute")
def test_the_tribute_of_each_zone_adds_up_to_the_powers():
    rig = Rig()
    facts = [fact for zone in rig.t.zones_of("usa") for fact in rig.game.view().describe(zone)]
    assert sum(int(fact[1:].removesuffix("M tribute")) for fact in facts if fact.endswith("tribute")) == 800


def test_land_that_is_in_no_zone_is_out_of_play():
    assert Rig().game.view().describe("080002") == ("out of play",)


@rule("kill-points")
def test_the_odds_say_how_many_armies_each_side_can_kill():
    rig = front({"army": 8}, {"army": 3}, "warlords").begin("attack", "russia")
    rig.act("attack pakistan")
    assert rig.game.view().prompt.preview.lines == (
        "Russia: 8 Armies.",
        "2 dice: 1 for attacking, 1 for more units. 2–12 Kill Points. They kill 1–3 Armies.",
        "Warlords: 3 Armies.",
        "2 dice for defending. 2–12 Kill Points. They kill 1–4 Armies.",
    )


def test_lines_show_who_is_in_an_attack_until_it_is_answered():
    rig = front({"army": 1}, {"army": 1})
    (paratrooper,) = rig.hold("kola", "russia", army=1)
    rig.begin("attack", "russia").act("attack pakistan")
    assert attack_lines(rig) == [("kazakh", "pakistan")]
    rig.act(f"commit {paratrooper}", f"commit {rig.own[0]}", "fight")
    assert attack_lines(rig) == [("kola", "pakistan")]
    assert "airborne assault" in rig.game.view().prompt.text


def test_losses_are_chosen_with_the_battlefield_in_view_and_then_summed_up():
    rig = front({"army": 4, "tank": 1}, {"army": 1}, "warlords", tanks=True).begin("attack", "russia")
    rig.act("attack pakistan", "fight", dice=[6, 6, 1, 1])
    assert (rig.asks, rig.game.view().prompt.at) == (("russia", "Casualties"), "pakistan")
    rig.act("accept")
    assert "Russia lost 1 of 5. Warlords lost 1 of 1." in rig.log


def test_ending_the_building_warns_only_of_zones_that_a_unit_could_save():
    rig = Rig()
    rig.hold("barkley-sound", "usa")
    assert rig.begin("build", "usa").refuses("build navy barkley-sound") == "building"
    assert rig.game.moment.offer("usa", "end").warning("", "") is None
    rig.hold("alaska", "usa")
    assert "Alaska will" in rig.begin("build", "usa").game.moment.offer("usa", "end").warning("", "")


@rule("launch-failure", "nuclear-damage")
def test_a_strike_shows_its_damage_and_the_risk_at_launch():
    rig = Rig()
    rig.arm("usa", silos=1, nuke=1)
    rig.begin("attack", "usa").act("strike", "target kola")
    assert form_notes(rig)[1:] == [
        "A hit takes its site, and 1 in 3 units and companies.",
        "Each Nuke fails at launch on 6.",
    ]


@rule("research")
def test_research_shows_the_price_of_the_prototype_and_its_silo():
    rig = Rig().begin("research", "usa")
    assert (
        "The first then costs $600M and 1 Mineral."
        in rig.game.moment.offer("usa", "research").preview("", "nuke").lines
    )
