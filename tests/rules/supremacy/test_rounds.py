"""Attacks that are declared together, and what may change between and during the battles."""

import pytest

from tests.rules.supremacy.rig import THREE, Rig, rule
from tests.rules.supremacy.test_battle import ATTACK, dice_rolled, front


def two_fronts(**options):
    """Russia declares attacks on Pakistan, from Kazakh, and on India next door, from Burma."""
    rig = front({"army": 2}, {"army": 2}, **options)
    rig.hold("india", "usa", army=2)
    rig.hold("burma", "russia", army=3)
    return rig


def declare_both(rig):
    rig.begin("attack", "russia", "usa").act("several", *ATTACK, "attack india", "fight")
    return rig


@rule("attack-order")
def test_every_attack_is_declared_before_any_is_fought():
    rig = declare_both(two_fronts())
    assert (rig.asks, rig.data.battle, rig.stock("russia")) == (("russia", "Attacking"), None, (10, 10, 10))
    marks = [mark.badge for mark in rig.game.view("usa").overlays[0].marks if mark.badge]
    assert marks == ["1", "2"]
    rig.act("end", "resist", dice=[1, 1])
    assert rig.asks == ("usa", "Counterattack")
    rig.act("end")
    assert rig.data.battle.zone == "india"
    rig.act("resist", "end", dice=[1, 1, 1])
    assert (rig.asks, rig.stock("russia")) == (("usa", "Attacking"), (8, 8, 8))


@rule("attack-order")
def test_a_result_cannot_be_followed_up_until_the_others_have_had_their_go():
    rig = front({"army": 6}, {"army": 6}, "warlords").begin("attack", "russia", "usa")
    rig.act(*ATTACK, dice=[1, 1, 1])
    assert rig.asks == ("usa", "Attacking")


@rule("attack-order")
def test_each_declared_battle_needs_its_own_set():
    rig = two_fronts()
    rig.fund("russia", mineral=1)
    rig.begin("attack", "russia", "usa").act("several", *ATTACK)
    assert rig.asks == ("usa", "Tactics")


@rule("defender-tactics")
def test_a_defender_withdraws_into_the_other_zone_under_attack():
    rig = declare_both(two_fronts())
    rig.act("end", *(f"withdraw {unit} india" for unit in rig.theirs))
    rig.play_until(lambda: rig.asks[1] == "Tactics" and rig.data.battle.zone == "india")
    rig.act("resist")
    assert dice_rolled(rig) == [1, 2]


@rule("attack-order", "counterattack")
def test_an_attack_lapses_when_a_counterattack_has_destroyed_its_force():
    rig = two_fronts()
    rig.hold("burma", "russia", army=1)
    declare_both(rig).act("end", "resist", dice=[1, 1])
    rig.act("attack burma", "fight", "resist", "end", dice=[1, 1, 1])
    assert (rig.asks, rig.count("india"), rig.stock("russia")) == (("usa", "Attacking"), 1, (9, 9, 9))


@rule("attack-order", "space-battle")
def test_strikes_and_duels_wait_their_turn_and_keep_their_weapons():
    rig = Rig(neutrons=True, unconventional=True)
    rig.arm("usa", silos=2, nuke=1, k_sat=1)
    rig.arm("russia", l_star=1)
    rig.deal_cards("usa", "sun-dust-4")
    rig.begin("attack", "usa").act("several", "space russia", "assign k-sat:l-star 1", "fight")
    rig.act("strike", "target siberia", "fire nuke tura", "launch", "strike", "target siberia")
    assert rig.refuses("fire nuke omsk") == "silos"
    rig.act("cancel", "desk", "envirowar sun-dust-4 central-america")
    assert rig.refuses("space russia") == "space-battle" and rig["russia"].weapons["l-star"] == 1
    rig.act("end", dice=[6, 1])
    rig.play_until(lambda: rig.asks[1] == "Ravaging" or "looses" in rig.log)
    assert rig["russia"].weapons["l-star"] == 0 and rig.log.index("fires a Nuke") < rig.log.index("looses")


@rule("defender-tactics", "warlord-targeting")
def test_a_warlords_first_strike_can_be_answered():
    rig = front({"army": 2}, {"army": 2}, "warlords")
    rig.arm("pakistan", nuke=1)
    rig.arm("russia", silos=1, nuke=1)
    rig.begin("attack", "russia").act(*ATTACK, dice=[6])
    assert rig.asks == ("russia", "Retaliation")
    rig.act("strike")
    assert rig.refuses("target egypt") == "strategic-battle"


@rule("treaties")
@pytest.mark.parametrize(("broken", "dice"), [(False, [2, 1]), (True, [1, 1])])
def test_an_ally_can_walk_out_in_the_middle_of_a_battle(broken, dice):
    rig = front({"army": 2}, {"army": 2}, powers=THREE, treaties=True)
    (ally,) = rig.hold("tibet", "china", army=1)
    rig.pact("coalition", "russia", "china")
    rig.begin("attack", "russia").act("attack pakistan", f"commit {ally}", "fight")
    if broken:
        rig.act(*rig.offers("break", "china"), seat="china")
    rig.act("resist")
    assert dice_rolled(rig) == dice


@rule("tanks", "treaties")
@pytest.mark.parametrize(("dry", "left"), [("usa", ["china"]), ("china", ["usa"])])
def test_each_allys_tanks_run_on_his_own_oil(dry, left):
    rig = front({"army": 1}, {"army": 3, "tank": 1}, powers=THREE, treaties=True, tanks=True)
    rig.t.raise_units("china", "tank", "pakistan")
    rig.pact("coalition", "usa", "china")
    rig.fund(dry, oil=0)
    rig.begin("attack", "russia").act(*ATTACK, "resist", dice=[1, 1, 1])
    assert [unit.seat for unit in rig.t.units("pakistan") if unit.type == "tank"] == left


@rule("conventional-battle")
def test_the_odds_run_from_what_is_in_view_to_the_best_unseen_general():
    rig = front({"army": 2}, {"army": 2}, officers=True).begin("attack", "russia")
    rig.act("attack pakistan")
    wipe_out = rig.game.view().prompt.preview.outcomes[0]
    # One die must kill an Army and leave a remainder: 4 to 6, or any roll with Leadership 6.
    assert (wipe_out.chance, wipe_out.at_most) == (0.5, 1)


@rule("player-trade")
def test_money_changes_hands_while_an_attack_awaits_its_answer():
    rig = front({"army": 2}, {"army": 2}, powers=THREE).begin("attack", "russia")
    rig.act(*ATTACK, "deal china", "ask cash 1000", "offer", "accept")
    assert (rig["usa"].cash, rig.asks) == (11_000, ("usa", "Tactics"))
