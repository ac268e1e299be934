import pytest

from tests.rules.supremacy.rig import THREE, Rig, rule


@rule("player-trade")
def test_resources_are_traded_only_in_stage_three_and_only_by_consent():
    rig = Rig().begin("trade", "usa")
    terms = ("deal russia", "give oil 4", "ask cash 500", "offer")
    rig.act(*terms, "refuse")
    assert rig["russia"].cash == 10_000
    rig.act(*terms, "accept")
    assert (rig["usa"].cash, rig.stock("usa"), rig.stock("russia")) == (10_500, (10, 6, 10), (10, 14, 10))
    rig.begin("move", "usa").act("deal russia", "give cash 100")
    assert rig.refuses("give oil 1") == "player-trade"


@rule("diplomacy")
def test_clauses_are_written_only_in_stage_zero_which_one_click_ends():
    rig = Rig(THREE, treaties=True).begin("diplomacy", turn=1)
    rig.act("deal russia", "clause bases", "strike-out", "clause surplus", "offer", "accept", "adjourn")
    assert [clause.kind for clause in rig.data.clauses] == ["surplus"]
    assert rig.asks == ("usa", "Ledger")
    rig.act("deal russia")
    assert not rig.offers("clause")


@rule("treaties")
def test_a_secret_clause_comes_out_only_when_used():
    rig = Rig(THREE, treaties=True).begin("diplomacy", turn=1)
    rig.act("secret-deal russia", "clause payment", "amount 300", "until 1", "clause coalition", "against china")
    rig.act("within mongolia", "offer", "accept")
    assert "pays" not in rig.log and "pays" not in str(rig.game.view("china").panels)
    rig.act("adjourn")
    assert rig["russia"].cash == 10_000 + 1350 + 300
    assert "pays Russia $300M" in str(rig.game.view("china").panels) and "Coalition" not in rig.log
    rig.begin("new-turn")
    assert [(clause.kind, clause.against, clause.zone) for clause in rig.data.clauses] == [
        ("coalition", "china", "mongolia")
    ]


@rule("treaties")
def test_shared_zones_until_the_treaty_is_broken():
    rig = Rig(THREE, treaties=True)
    first, second, _ = rig.hold("mongolia", "china", army=3)
    rig.pact("bases", "russia", "china", secret=True)
    rig.begin("move", "china")
    assert rig.refuses(f"move {first} kazakh") == "movement"
    rig.act("invoke clause-1", f"move {first} kazakh")
    assert rig.t.owner("kazakh") == "russia"
    rig.act(*rig.offers("break", "russia"), seat="russia")
    assert rig.refuses(f"move {second} kazakh") == "movement"


@rule("treaties")
def test_coalition_forces_attack_together():
    rig = Rig(THREE, treaties=True)
    (ally,) = rig.hold("tibet", "china", army=1)
    rig.begin("attack", "russia").act("attack pakistan")
    assert rig.refuses(f"commit {ally}") == "conventional-battle"
    rig.pact("coalition", "russia", "china")
    rig.begin("attack", "russia").act("attack pakistan", f"commit {ally}")
    assert ally in rig.game.state.steps[-1].units


@rule("treaties", "production")
def test_surplus_goes_to_the_partner():
    rig = Rig(treaties=True)
    rig.fund("usa", oil=26)
    rig.pact("surplus", "usa", "russia")
    rig.begin("production")
    assert (rig["usa"].stock["oil"], rig["russia"].stock["oil"]) == (30, 26)


@rule("escrow")
@pytest.mark.parametrize(("oil", "cash"), [(5, (10_700, 9300)), (4, (10_000, 10_000))])
def test_escrow_pays_on_delivery_and_refunds_otherwise(oil, cash):
    rig = Rig(treaties=True).begin("diplomacy")
    rig.act("deal russia", "give oil 5", "ask cash 700", "offer", "accept")
    assert (rig["usa"].cash, rig["russia"].cash, rig["russia"].stock["oil"]) == (10_000, 9300, 10)
    rig.fund("usa", oil=oil)
    rig.begin("trade")
    assert (rig["usa"].cash, rig["russia"].cash) == cash
    assert rig["russia"].stock["oil"] == (15 if oil == 5 else 10)


@rule("arms-bazaar")
def test_what_neutrals_pay():
    rig = Rig(bazaar=True, technology=True, unconventional=True)
    rig.arm("usa", nuke=2)
    rig["usa"].tech.update(nuke=2, navy=1)
    rig.hold("alaska", "usa", army=2)
    rig.deal_cards("usa", "botulin-a-3a", "small-pox-1a", "mustard-gas-2a", "sun-dust-4")
    rig.begin("bazaar", "usa")
    for unwanted in ("sell-arms nuke-tech egypt", "sell-arms navy-tech egypt", "sell-arms army@alaska arabian-sea"):
        assert rig.refuses(unwanted) == "arms-bazaar"
    rig.act("sell-arms nuke egypt", "sell-arms nuke-tech egypt")
    assert rig.refuses("sell-arms nuke-tech egypt") == "arms-bazaar"
    rig.act("sell-arms army@alaska egypt")
    assert rig["usa"].cash == 10_000 + 1000 + 500 + 200
    assert rig.refuses("sell-arms nuke egypt") == "arms-bazaar"
    rig.act("desk", "sell-agent botulin-a-3a iran", "sell-agent mustard-gas-2a iran")
    assert rig["usa"].cash == 11_700 + 800 + 1250
    assert rig.refuses("sell-agent small-pox-1a iran") == rig.refuses("sell-agent sun-dust-4 iraq") == "arms-bazaar"


@rule("arms-bazaar")
def test_neutrals_sell_at_four_times_the_price_but_never_armies():
    rig = Rig(bazaar=True, tanks=True)
    rig.hold("central-america", "warlords", army=2, tank=1)
    rig.arm("egypt", nuke=1)
    rig.begin("bazaar", "usa").act("buy-arms tank central-america", "buy-arms nuke egypt")
    assert (rig["usa"].cash, rig["usa"].blueprints) == (6000, ("nuke",))
    assert rig.count("midwest-usa", "usa", "tank") == 1
    assert rig.refuses("buy-arms army central-america") == "arms-bazaar"


@rule("arms-bazaar", "technology")
def test_powers_trade_arms_and_one_level_a_turn():
    rig = Rig(bazaar=True, technology=True)
    rig.arm("usa", nuke=1)
    rig["usa"].tech.update(nuke=1, army=2)
    rig.hold("alaska", "usa", army=2)
    rig.begin("bazaar", "usa")
    rig.act(
        "deal russia", "give nuke 1", "give army-tech 1", "give army@alaska 1", "freight", "offer", "accept", dice=[2]
    )
    russia = rig["russia"]
    assert (russia.weapons, russia.blueprints, russia.undeployed) == ({"nuke": 1}, ("nuke",), {"army": 200})
    assert (len(rig.t.forces("russia")), rig["usa"].stock["oil"]) == (8, 8)
    rig.act("deal russia")
    assert rig.refuses("give nuke-tech 1") == rig.refuses("give army-tech 1") == "player-trade"


@rule("treaties", "escrow")
def test_breaking_a_secret_treaty_stays_secret_and_escrow_can_be_called_off():
    rig = Rig(THREE, treaties=True).begin("diplomacy")
    rig.act("secret-deal russia", "clause covert", "give oil 1", "ask cash 100", "offer", "accept")
    rig.act(*rig.offers("renounce"))
    assert not rig.data.clauses and "breaks" not in rig.log
    rig.act("break contract-1", seat="russia")
    assert rig["russia"].cash == 10_000


@rule("player-trade")
@pytest.mark.parametrize(("last", "cash"), [("accept", [10_500, 9800, 9700]), ("refuse", [10_000] * 3)])
def test_a_deal_among_three_needs_every_party(last, cash):
    rig = Rig(THREE).begin("trade", "usa")
    rig.act("deal russia", "give oil 4", "party china", "ask cash 500", "between russia:china", "give cash 200")
    rig.act("offer", "accept")
    assert (rig.asks, rig["russia"].stock["oil"]) == (("china", "Answering"), 10)
    rig.act(last)
    assert [rig[seat].cash for seat in THREE] == cash
    assert rig["russia"].stock["oil"] == (14 if last == "accept" else 10)


@rule("player-trade")
def test_nothing_is_promised_twice_and_only_a_bidder_sells():
    rig = Rig(THREE).begin("trade", "usa")
    rig.act("deal russia", "give oil 6")
    assert rig.refuses("ask grain 1") == "player-trade"
    rig.act("party china", "give oil 5")
    assert rig.refuses("offer") == "player-trade"
    rig.act("give oil 4", "offer")


@rule("treaties")
def test_one_treaty_binds_three_and_any_of_them_ends_it():
    rig = Rig(THREE, treaties=True).begin("diplomacy")
    rig.act("deal russia", "clause bases", "party china", "offer", "accept", "accept")
    assert rig.t.allies("bases", "china") == ["russia", "usa"]
    rig.act(*rig.offers("break", "china"), seat="china")
    assert rig.t.allies("bases", "usa") == []


@rule("escrow")
def test_escrow_pays_a_go_between_only_on_delivery():
    rig = Rig(THREE, treaties=True).begin("diplomacy")
    rig.act("deal russia", "give oil 5", "ask cash 700", "party china", "between russia:china", "give cash 100")
    rig.act("offer", "accept", "accept")
    assert [rig[seat].cash for seat in THREE] == [10_000, 9200, 10_000]
    rig.begin("trade")
    assert [rig[seat].cash for seat in THREE] == [10_700, 9200, 10_100]
