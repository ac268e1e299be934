import re

import pytest

from tests.rules.supremacy.rig import THREE, Rig, rule
from tests.rules.supremacy.test_battle import ATTACK, front
from tests.support import start


@rule("officers")
def test_three_generals_and_two_admirals_known_only_to_their_power():
    game = start("supremacy", "duel", officers=True)
    staff = [officer for officer in game.table.data.officers.values() if officer.seat == "usa"]
    assert sorted(officer.rank for officer in staff) == ["admiral"] * 2 + ["general"] * 3
    for officer in staff:
        assert re.fullmatch("[A-Z0-9]{1,8}", officer.name) and 1 <= officer.rating <= 6
        assert officer.name in str(game.view("usa").panels)
        assert officer.name not in str((game.view("russia").panels, game.view("russia").log))


@rule("officers")
def test_the_best_general_adds_edge_and_ratings_follow_the_result():
    rig = front({"army": 6}, {"army": 6}, officers=True)
    keys = [rig.officer("russia", "tashkent", 6), rig.officer("russia", "tashkent", 2), rig.officer("usa", "kabul", 1)]
    keys += [rig.officer("usa", "kabul", 6, "admiral"), rig.officer("usa", "miami", 6)]
    rig.begin("attack", "russia").act(*ATTACK, "resist", dice=[1, 2])
    assert (rig.count("pakistan"), rig.count("kazakh")) == (3, 5)
    assert [rig.data.officers[key].rating for key in keys] == [6, 3, 0, 6, 6]


@rule("officers")
def test_officers_are_posted_with_units_and_follow_the_last_one():
    rig = Rig(officers=True)
    key = rig.officer("usa", "nome", 3)
    rig.begin("briefing", "usa").act("desk")
    assert rig.refuses(f"post {key} cairo") == "officers"
    rig.act(f"post {key} miami")
    rig.begin("move", "usa").act(f"move {rig.t.units('eastern-usa')[0].id} midwest-usa")
    assert rig.t.atlas.sites[rig.data.officers[key].post].zone == "midwest-usa"


def beaten(fate, powers=THREE):
    rig = front({"army": 3}, {"army": 1}, powers=powers, special_services=True, boomers=True, treaties=True)
    rig.key = rig.officer("usa", "kabul", 0)
    rig.begin("attack", "russia").act(*ATTACK, "resist", dice=[1, 1, 1, fate])
    return rig


@rule("officer-capture")
@pytest.mark.parametrize(
    ("roll", "captor", "post"), [(2, None, None), (3, "russia", ""), (4, "russia", ""), (5, "", "washington")]
)
def test_the_fate_of_a_beaten_officer(roll, captor, post):
    rig = beaten(roll)
    officer = rig.data.officers.get(rig.key)
    assert (officer and officer.captor, officer and officer.post) == (captor, post)


@rule("officer-capture")
def test_a_prisoner_tells_three_secrets_and_the_same_to_his_buyer():
    rig = beaten(3)
    rig.act("question officers", "question cards", "question treaties")
    assert rig.asks[1] != "Interrogating" and len(rig["russia"].dossier) == 3
    rig.deal_cards("usa", "spy-5a")
    rig.begin("salaries").act("deal china", seat="russia")
    rig.act(f"give {rig.key} 1", "offer", "accept")
    assert rig["china"].dossier == rig["russia"].dossier and "Spy" not in str(rig["china"].dossier)
    rig.begin("briefing", "china").act("desk", f"execute {rig.key}")
    assert not rig.data.officers


@rule("officers", "officer-capture")
def test_a_replaced_prisoner_never_returns():
    rig = beaten(3)
    rig.officer("usa", "miami", 1)
    rig.officer("usa", "miami", 1)
    rig.begin("build", "usa").act("recruit general")
    rig.stack_deck(2, "nuke-card-1")
    rig.act("draw 3", "end", dice=[4])
    assert (rig["usa"].cash, rig.refuses("recruit general")) == (9600, "officers")
    rig.act("deal russia", f"ask {rig.key} 1", "offer", "accept")
    assert sorted(officer.rating for officer in rig.data.officers.values()) == [1, 1, 4]


def agents(*cards, powers=("usa", "russia"), step="briefing", turn=2, prepare=lambda rig: None, **options):
    rig = Rig(powers, special_services=True, **options)
    rig.deal_cards("usa", *cards)
    rig.key = rig.officer("russia", "tura", 3, name="ZHUKOV")
    prepare(rig)
    rig.begin(step, "usa", turn=turn).act("desk")
    return rig


@rule("first-turn")
def test_no_special_services_on_turn_one():
    assert agents("spy-5a", turn=1).refuses("spy spy-5a russia:officers") == "first-turn"


@rule("assassins")
@pytest.mark.parametrize(
    ("guess", "border", "dice", "officer_lives", "card_kept"),
    [
        ("tura zhukov", False, [4, 2], False, True),
        ("tura zhukov", False, [4, 3], False, False),
        ("tura zhukov", False, [4, 4], True, False),
        ("tura zhukov", True, [4, 4], False, True),
        ("surgut zhukov", False, [], True, False),
        ("tura konev", False, [], True, False),
    ],
)
def test_an_assassin(guess, border, dice, officer_lives, card_kept):
    rig = agents("assassin-2a", prepare=lambda rig: border and rig.hold("kola", "usa", army=1))
    assert rig.refuses("assassin assassin-2a north-pacific") == "assassins"
    rig.act("assassin assassin-2a siberia", f"hit {guess}", dice=dice)
    assert (rig.key in rig.data.officers, bool(rig["usa"].hand)) == (officer_lives, card_kept)


@rule("spies")
@pytest.mark.parametrize(("dice", "informed"), [([3, 4, 4], ["usa"]), ([3, 4, 3], []), ([3, 5, 4], ["russia"])])
def test_a_spy_reports_fails_or_is_turned_and_is_spent(dice, informed):
    rig = agents("spy-2a", "spy-2b")
    rig.act("spy spy-2a russia:officers", dice=dice)
    assert [seat for seat in rig.t.seats if rig[seat].dossier] == informed
    assert ("ZHUKOV" in str(rig["usa"].dossier)) is (informed == ["usa"]) and "ZHUKOV" not in rig.log
    assert (rig["usa"].hand, rig.refuses("spy spy-2b russia:officers")) == (["spy-2b"], "spies")


@rule("spies")
def test_a_spy_steals_a_level_on_ten():
    rig = agents("spy-5a", technology=True, prepare=lambda rig: rig["russia"].tech.update(army=3))
    rig.act("spy spy-5a russia:army-tech", dice=[1, 1, 5, 2])
    assert rig["usa"].undeployed == {"army": 200}


@rule("saboteurs")
@pytest.mark.parametrize(
    ("mission", "needed"), [("company:zapadno-oil", 7), ("port:dikson", 8), ("silo:tura", 9), ("spaceport:tura", 9)]
)
def test_sabotage(mission, needed):
    for dice, wrecked, kept in (
        ([needed - 5], False, False),
        ([needed - 4, 3], True, False),
        ([needed - 4, 4], True, True),
    ):
        rig = agents("saboteur-4a", prepare=lambda rig: rig.t.alter("tura", silo=1, spaceport=1))
        before = dict(rig.data.sites), dict(rig.data.companies)
        rig.act("saboteur saboteur-4a siberia", f"sabotage {mission}", dice=dice)
        assert ((rig.data.sites, rig.data.companies) != before, bool(rig["usa"].hand)) == (wrecked, kept)


FIVES = ("spy-5a", "spy-5b", "assassin-5a", "assassin-5b", "saboteur-5a")


@rule("black-ops")
@pytest.mark.parametrize(("roll", "nukes"), [(4, 5), (5, 2)])
def test_twenty_five_points_need_a_five(roll, nukes):
    rig = agents(*FIVES, "spy-1a", step="war-briefing", prepare=lambda rig: rig.arm("russia", nuke=5))
    rig.act("black-op", "stake spy-1a", "go disarm russia", dice=[roll])
    assert (rig["russia"].weapons["nuke"], rig["usa"].cash, rig["usa"].hand) == (nukes, 9000, ["spy-1a"])
    assert rig.refuses("spy spy-1a russia:officers") == "black-ops"


@rule("black-ops")
def test_a_black_op_needs_every_suit_the_attack_stage_and_a_treaty_to_pool():
    assert not agents(*FIVES).offers("black-op")

    def prepare(rig):
        rig.deal_cards("china", FIVES[-1])
        rig.hold("egypt", "russia", army=2)
        rig.pact("covert", "usa", "china", secret=True)

    rig = agents(*FIVES[:-1], powers=THREE, step="war-briefing", treaties=True, prepare=prepare)
    rig.act("black-op")
    assert rig.refuses("go behead russia") == rig.refuses("invite russia") == "black-ops"
    rig.act("invite china", "stake saboteur-5a", "end", "go coup russia:egypt", dice=[6])
    assert (rig.count("egypt", "warlords"), rig["china"].hand) == (2, [])


@rule("officers", "defender-tactics")
def test_officers_withdraw_only_with_a_unit():
    rig = front({"army": 1}, {"army": 3}, officers=True)
    key = rig.officer("usa", "kabul", 3)
    rig.hold("india", "usa", army=1)
    rig.begin("attack", "russia").act(*ATTACK, f"withdraw {rig.theirs[0]} india")
    assert rig.data.officers[key].post == "kabul"
    rig.act(f"evacuate {rig.theirs[1]} india")
    assert rig.t.atlas.sites[rig.data.officers[key].post].zone == "india"


@rule("officers", "airborne-amphibious")
def test_a_general_lands_with_his_troops_and_the_admiral_stays_aboard():
    rig = Rig(officers=True)
    (navy,) = rig.hold("tokyo-bay", "usa", navy=1)
    rig.t.update(*rig.t.raise_units("usa", "army", "tokyo-bay"), carrier=navy)
    rig.hold("japan", "warlords", army=2)
    rig.officer("usa", "tokyo-bay", 4)
    admiral = rig.officer("usa", "tokyo-bay", 6, "admiral")
    rig.begin("attack", "usa").act("attack japan", f"commit {navy}", "fight", dice=[1, 1, 1, 1, 6])
    assert "+4 for Leadership" in rig.log and rig.data.officers[admiral].post == "tokyo-bay"


@rule("officers", "arms-bazaar")
def test_officers_are_not_sold_with_their_last_unit():
    rig = Rig(officers=True, bazaar=True)
    keys = rig.officer("usa", "nome", 1), rig.officer("usa", "barkley-sound", 1, "admiral")
    rig.begin("bazaar", "usa").act("sell-arms army@alaska egypt", "sell-arms navy@barkley-sound arabian-sea")
    assert [rig.data.officers[key].post for key in keys] == ["nome", "washington"]


@rule("spies", "technology")
def test_a_spy_steals_a_level_that_awaits_deployment():
    rig = agents("spy-5a", technology=True, prepare=lambda rig: rig["russia"].undeployed.update(army=600))
    rig.act("spy spy-5a russia:army-tech", dice=[1, 1, 5, 2])
    assert rig["usa"].undeployed == {"army": 200}
