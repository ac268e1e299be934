from fractions import Fraction

import pytest

from tests.rules.supremacy.rig import THREE, Rig, rule

ATTACK = ("attack pakistan", "fight")


def front(attackers, defenders, owner="usa", powers=("usa", "russia"), **options):
    """Russia in Kazakh faces Pakistan."""
    rig = Rig(powers, **options)
    rig.own = rig.hold("kazakh", "russia", **attackers)
    rig.theirs = rig.hold("pakistan", owner, **defenders)
    return rig


def dice_rolled(rig):
    return [len(event.dice) for event in rig.game.last_events if event.dice and event.rule == "conventional-battle"]


@rule("conventional-battle", "kill-points")
def test_five_armies_attack_three_and_a_tank():
    rig = front({"army": 5}, {"army": 3, "tank": 1}, tanks=True).begin("attack", "russia")
    rig.act("attack pakistan", "aim tank", "fight", "defend", dice=[6, 4, 2, 3])
    assert (rig.count("kazakh"), rig.count("pakistan", kind="army"), rig.count("pakistan", kind="tank")) == (2, 2, 0)
    assert rig.stock("russia") == rig.stock("usa") == (9, 9, 9)


@rule("conventional-battle")
@pytest.mark.parametrize(
    ("attackers", "l_stars", "answer", "dice"),
    [
        (2, 0, "resist", [1, 1]),
        (2, 0, "defend", [1, 2]),
        (3, 0, "defend", [2, 2]),
        (1, 0, "defend", [1, 3]),
        (3, 1, "resist", [3, 1]),
    ],
)
def test_the_dice(attackers, l_stars, answer, dice):
    rig = front({"army": attackers}, {"army": 2})
    rig.arm("russia", l_star=l_stars)
    rig.begin("attack", "russia").act(*ATTACK, answer)
    assert dice_rolled(rig) == dice


@rule("capital", "conventional-battle")
def test_the_capital_adds_a_die():
    rig = Rig()
    rig.hold("eastern-canada", "russia", army=1)
    rig.begin("attack", "russia").act("attack eastern-usa", "fight", "resist")
    assert dice_rolled(rig) == [1, 2]


@rule("conventional-battle", "technology")
def test_a_lead_in_tech_is_edge_and_the_odds_are_exact():
    rig = front({"army": 2}, {"army": 2}, "warlords", technology=True)
    rig["russia"].tech["army"] = 2
    rig.begin("attack", "russia").act("attack pakistan")
    assert [each.chance for each in rig.game.view().prompt.preview.outcomes] == [Fraction(5, 6), Fraction(33, 36)]
    rig.act("fight", dice=[2, 1, 1])
    assert rig.count("pakistan") == 0


@rule("kill-points")
def test_short_of_the_primary_target_the_owner_picks_and_a_remainder_kills():
    rig = front({"army": 3}, {"army": 2, "tank": 1}, tanks=True).begin("attack", "russia")
    rig.act(*ATTACK, "resist", dice=[4, 1])
    assert rig.asks == ("usa", "Casualties")
    rig.act(f"lose {rig.theirs[0]}", f"lose {rig.theirs[2]}")
    assert [unit.id for unit in rig.t.units("pakistan")] == [rig.theirs[1]]


@rule("kill-points")
@pytest.mark.parametrize(("roll", "sunk"), [(3, False), (4, True)])
def test_a_boomer_takes_ten(roll, sunk):
    rig = Rig(boomers=True)
    rig.hold("north-pacific", "russia", navy=9)
    *_, boomer = rig.hold("barkley-sound", "usa", navy=5, boomer=1)
    rig.begin("attack", "russia").act("attack barkley-sound", "fight", "resist", dice=[6, roll, 1])
    assert (boomer not in rig.t.pieces) is sunk


@rule("attack-order")
def test_a_unit_attacks_once_a_round_and_the_stage_ends_when_all_pass():
    rig = front({"army": 6}, {"army": 6}, "warlords").begin("attack", "russia", "usa")
    rig.act("several", *ATTACK)
    assert rig.refuses("attack pakistan") == "conventional-battle"
    rig.act("end", "end", *ATTACK, "end", dice=[1] * 6)
    assert rig.asks == ("russia", "Attacking")
    rig.act("end")
    assert rig.asks[1] == "Bid"


@rule("defender-tactics")
def test_one_set_defends_a_zone_all_turn():
    rig = front({"army": 6}, {"army": 6}).begin("attack", "russia")
    rig.act(*ATTACK, "defend", "end", *ATTACK, "defend", dice=[1] * 6)
    assert (rig.stock("usa"), rig.stock("russia")) == ((9, 9, 9), (8, 8, 8))


@rule("defender-tactics")
def test_withdrawal_is_paid_for_and_leaves_only_resistance():
    rig = front({"army": 2}, {"army": 2})
    rig.hold("india", "usa", army=1)
    rig.begin("attack", "russia").act(*ATTACK)
    assert rig.refuses(f"withdraw {rig.theirs[0]} iran") == "defender-tactics"
    rig.act(f"withdraw {rig.theirs[0]} india")
    assert (rig.count("india"), rig["usa"].stock["grain"], rig.refuses("defend")) == (2, 9, "defender-tactics")


@rule("defender-tactics")
def test_surrender_hands_over_all_but_never_at_home():
    rig = front({"army": 1}, {"army": 2})
    rig.company("tatta-grain", "usa")
    rig.begin("attack", "russia").act(*ATTACK, "surrender", "end")
    assert (rig.count("pakistan", "russia"), rig.data.companies["tatta-grain"].owner) == (2, "russia")
    assert "attack india" not in rig.offers("attack")
    rig.hold("northern-canada", "russia", army=1)
    rig.begin("attack", "russia").act("attack alaska", "fight")
    assert rig.refuses("surrender") == "defender-tactics"


@rule("defender-tactics", "clean-up")
def test_demolished_companies_need_a_rolled_repair():
    rig = front({"army": 3}, {"army": 1})
    rig.company("tatta-grain", "usa")
    rig.begin("attack", "russia").act(*ATTACK, "demolish", "resist", dice=[1, 1, 1])
    rig.act(f"occupy {rig.t.units('kazakh')[0].id} pakistan", dice=[3])
    assert rig.begin("production")["russia"].stock["grain"] == 8 + 10
    rig.begin("build", "russia").act("repair tatta-grain")
    assert (rig["russia"].cash, rig.data.companies["tatta-grain"].repair) == (9400, 0)


@rule("defender-tactics")
@pytest.mark.parametrize(("roll", "asked"), [(3, "Targeting"), (4, "Tactics")])
def test_scorched_earth_is_obeyed_on_one_to_three(roll, asked):
    rig = front({"army": 1}, {"army": 3})
    rig.arm("usa", silos=1, nuke=1)
    rig.begin("attack", "russia").act(*ATTACK, "scorch", dice=[roll])
    assert rig.asks == ("usa", asked) and not rig.offers("scorch")
    if asked == "Targeting":
        rig.act("fire nuke kabul", "launch", dice=[1])
        assert rig.t.condition("kabul").destroyed


@rule("defender-tactics")
def test_only_a_bidder_pre_empts_and_the_attacker_may_retaliate():
    rig = front({"army": 1}, {"army": 1})
    for seat in ("usa", "russia"):
        rig.arm(seat, silos=1, nuke=1)
    rig.begin("attack", "russia").act(*ATTACK)
    assert not rig.offers("pre-empt")
    rig.begin("attack", "russia", "usa").act(
        *ATTACK, "pre-empt", "target siberia", "fire nuke tura", "launch", dice=[6]
    )
    assert rig.asks == ("russia", "Retaliation")
    rig.act("strike", "target alaska", "fire nuke nome", "launch", dice=[6])
    assert rig.asks == ("usa", "Tactics")


@rule("defender-tactics", "capital")
def test_the_capital_flees_in_secret():
    rig = Rig()
    rig.hold("eastern-canada", "russia", army=3)
    rig.begin("attack", "russia").act("attack eastern-usa", "fight", "bug-out", "choose 1")
    assert "Anchorage" not in rig.log + str(rig.game.view("russia").panels)
    rig.act("resist", dice=[1, 1, 1])
    rig.act(f"occupy {rig.t.units('eastern-canada')[0].id} eastern-usa")
    assert (rig["usa"].capital, rig["usa"].cash) == ("anchorage", 9000)


@rule("occupation")
def test_an_emptied_zone_changes_hands_only_when_entered():
    rig = front({"army": 3}, {"army": 1})
    rig.t.alter("kabul", silo=1, spaceport=1)
    rig.begin("attack", "russia").act(*ATTACK, "resist", dice=[1, 1, 1])
    assert (rig.t.owner("pakistan"), rig.asks) == ("usa", ("russia", "Occupying"))
    rig.act(f"occupy {rig.t.units('kazakh')[0].id} pakistan")
    assert (rig.t.owner("pakistan"), rig["russia"].stock["grain"]) == ("russia", 8)
    assert "kabul" not in rig.data.sites and rig.data.companies["tatta-grain"].owner == "russia"


@rule("occupation")
def test_the_defender_may_occupy_where_the_attackers_died():
    rig = front({"army": 1}, {"army": 4}).begin("attack", "russia")
    rig.act(*ATTACK, "resist", dice=[1, 1, 1])
    rig.act(f"occupy {rig.t.units('pakistan')[0].id} kazakh")
    assert rig.t.owner("kazakh") == "usa"


@rule("counterattack")
def test_one_counterattack_on_the_attacker_alone_and_none_in_return():
    rig = front({"army": 6}, {"army": 6}, powers=THREE).begin("attack", "russia")
    rig.act(*ATTACK, "resist", dice=[1, 1])
    assert rig.offers("attack") == ["attack kazakh"]
    rig.act("attack kazakh", "fight", "resist", dice=[1, 1])
    assert rig.asks == ("russia", "Attacking")


@rule("airborne-amphibious")
def test_paratroops_fight_on_or_surrender():
    rig = Rig()
    troops = rig.hold("kazakh", "russia", army=4)[:3]
    rig.hold("japan", "warlords", army=3)
    rig.begin("attack", "russia").act("airborne japan", *(f"commit {unit}" for unit in troops), "fight", dice=[1, 1, 1])
    assert (rig.count("japan", "russia"), rig.count("japan", "warlords"), rig["russia"].stock["oil"]) == (2, 2, 3)
    assert rig.count("japan", "russia") == 2 and rig.game.moment.offer("russia", "end").warning("", "")
    rig.act("end")
    assert (rig.count("japan", "warlords"), rig.asks[1]) == (4, "Bid")


@rule("airborne-amphibious")
def test_a_landing_that_wins_holds_the_territory():
    rig = Rig()
    (navy,) = rig.hold("tokyo-bay", "usa", navy=1)
    for army in rig.t.raise_units("usa", "army", "tokyo-bay", 3):
        rig.t.update(army, carrier=navy)
    rig.hold("japan", "warlords", army=1)
    rig.begin("attack", "usa").act("attack japan", f"commit {navy}", "fight", dice=[1, 1, 1, 1])
    assert (rig.t.owner("japan"), rig.count("japan", "usa")) == ("usa", 2)


@rule("tanks")
@pytest.mark.parametrize(("armies", "captured"), [(0, 2), (2, 0)])
def test_tanks_without_oil_are_captured_alone_and_destroyed_in_company(armies, captured):
    rig = front({"army": 2}, {"army": armies, "tank": 2}, tanks=True)
    rig.fund("usa", oil=0)
    rig.begin("attack", "russia").act(*ATTACK, "resist", dice=[1] * armies)
    assert (rig.count("pakistan", "russia", "tank"), rig.count("pakistan", "usa", "tank")) == (captured, 0)


@rule("warlords")
def test_warlords_defend_aim_at_the_dearest_mine_and_rebuild():
    rig = front({"army": 2, "tank": 1}, {"army": 3}, "warlords", tanks=True)
    rig.company("tatta-grain", "warlords")
    rig.begin("attack", "russia").act(*ATTACK, dice=[1, 4, 4])
    assert (rig.count("kazakh", kind="tank"), rig.count("kazakh"), rig.data.demolished) == (0, 2, ("tatta-grain",))
    rig.begin("neutrals", dice=[4])
    assert rig.count("pakistan") == 2 + 4


@rule("warlords", "pirates")
def test_empty_zones_turn_neutral_but_not_oceans():
    rig = Rig()
    for zone in ("alaska", "barkley-sound", "north-pacific"):
        rig.hold(zone, "usa")
    rig.begin("neutrals", dice=[2, 5])
    assert (rig.count("alaska", "warlords", "army"), rig.count("barkley-sound", "pirates", "navy")) == (2, 5)
    assert (rig.t.owner("north-pacific"), rig.data.companies["kodiak-oil"].owner) == ("", "warlords")


def _agents_battle(attack_cards, defence_cards, defenders, choices, army_tech=0):
    rig = front({"army": sum(defenders.values())}, defenders, unconventional=True, tanks=True, technology=True)
    rig["usa"].tech["army"] = army_tech
    rig.deal_cards("russia", *attack_cards)
    rig.deal_cards("usa", *defence_cards)
    rig.begin("attack", "russia").act(*ATTACK, "resist", *(f"choose {each}" for each in choices), dice=[1, 1])
    return rig


@rule("biowar", "chemwar")
def test_agents_add_edge_once_a_turn_unless_the_enemy_has_the_antidote():
    cards = ["black-plague-4a", "phosgene-3a"]
    rig = _agents_battle(cards, [], {"army": 6}, [1, 1])
    assert rig.count("pakistan") == 3
    rig.act("end", *ATTACK, "resist", "choose 1", "choose 1", dice=[1, 1, 1])
    assert rig.count("pakistan") == 2
    assert _agents_battle(cards, ["black-plague-antidote"], {"army": 6}, [1, 0, 1]).count("pakistan") == 4


@rule("biowar", "chemwar", "technology")
@pytest.mark.parametrize(
    ("card", "immune_at"),
    [
        *zip(
            ("small-pox-1a", "yellow-fever-2a", "botulin-a-3a", "black-plague-4a", "anthrax-5a"),
            range(1, 6),
            strict=True,
        ),
        *zip(
            ("cyanide-1a", "mustard-gas-2a", "phosgene-3a", "prussic-acid-4a", "nerve-gas-5a"), range(1, 6), strict=True
        ),
    ],
)
def test_the_level_at_which_tanks_are_immune(card, immune_at):
    assert "proof against" in _agents_battle([card], [], {"tank": 3}, [1], immune_at).log
    assert "proof against" not in _agents_battle([card], [], {"tank": 3}, [1], immune_at - 1).log


@rule("kill-points", "boomers")
@pytest.mark.parametrize(("roll", "left"), [(4, 2), (5, 1)])
def test_a_navy_takes_three_and_a_boomer_adds_two(roll, left):
    rig = Rig(boomers=True)
    rig.hold("indian-ocean", "usa", boomer=1)
    rig.hold("arabian-sea", "pirates", navy=4)
    rig.begin("attack", "usa").act("attack arabian-sea", "fight", dice=[roll, 1, 1, 1])
    assert rig.count("arabian-sea") == left


@rule("kill-points")
def test_the_primary_target_is_not_a_territorys_last_unit():
    rig = Rig()
    rig.hold("midwest-usa", "usa", army=3)
    rig.hold("central-america", "warlords", army=1)
    rig.begin("attack", "usa").act("attack central-america", "fight", dice=[1, 1, 1, 2])
    assert (rig.count("western-usa"), rig.count("midwest-usa")) == (1, 2)
