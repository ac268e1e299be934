from fractions import Fraction

import pytest

from game.rules.supremacy.bonds import issue
from game.rules.supremacy.market import lot_price
from game.rules.supremacy.salaries import tribute
from game.rules.supremacy.wealth import worth
from tests import support
from tests.rules.supremacy.rig import THREE, Rig, rule


@rule("tribute")
def test_a_former_capital_and_a_port_pay_but_a_religious_centre_does_not():
    rig = Rig()
    rig.hold("western-europe", "russia", army=1)
    for site in ("brest", "marseille", "rostock", "paris", "milan"):
        rig.t.alter(site, destroyed=True)
    rig.begin("tribute")  # Brussels, Hamburg and Rome are left.
    assert rig["russia"].cash == 10_000 + 1450


@rule("tribute", "capital")
def test_no_capital_no_tribute():
    rig = Rig()
    rig["usa"].capital = ""
    assert tribute(rig.t, "usa") == 0


@rule("salaries")
def test_one_click_pays_everything_and_earns_a_card():
    rig = Rig(special_services=True, boomers=True, tanks=True)
    rig.hold("alaska", "usa", army=1, tank=1)
    rig.boomer("usa", "barkley-sound")
    rig.begin("salaries").act("pay")
    assert rig["usa"].cash == 10_000 - 6 * 10 - 50 - 12 * 50
    assert len(rig["usa"].hand) == 1


@rule("salaries")
def test_an_unpaid_navy_goes_with_its_passengers_and_forfeits_the_card():
    rig = Rig(special_services=True)
    (navy,) = rig.hold("barkley-sound", "usa", navy=1)
    (army,) = rig.t.raise_units("usa", "army", "barkley-sound")
    rig.t.update(army, carrier=navy)
    rig.officer("usa", "barkley-sound", 3)
    rig.begin("salaries").act(f"dismiss {navy}", "pay")
    assert (rig.t.at("barkley-sound"), rig["usa"].hand, rig.data.officers) == ((), [], {})


@rule("salaries", "production")
def test_an_unpaid_company_yields_nothing_and_a_full_centre_loses_the_rest():
    rig = Rig()
    rig.fund("usa", mineral=25)
    rig.begin("salaries", turn=1).act("close kodiak-oil", "pay", "pay")
    assert rig.stock("usa") == (20, 17, 30)
    assert rig["usa"].cash == 10_000 - 50 - 550


@rule("company-auction")
def test_an_unpaid_company_in_a_neutral_zone_is_auctioned():
    rig = Rig(THREE)
    rig.company("baqa-oil", "usa")
    rig.begin("salaries").act("close baqa-oil", "pay", "bid 100")
    assert rig.refuses("bid 100") == "company-auction"
    rig.act("bid 150", "pass", "pass")
    assert (rig.data.companies["baqa-oil"].owner, rig["china"].cash, rig["russia"].cash) == ("china", 9850, 10_000)


@rule("company-auction", "market-sell")
@pytest.mark.parametrize(("roll", "price_for_players"), [(6, 50), (5, 250)])
def test_a_warlord_sells_first_only_on_a_six(roll, price_for_players):
    rig = Rig()
    rig.company("baqa-oil", "warlords")
    rig.data.market["oil"] = 7
    rig.begin("sell", "usa", dice=[roll])
    assert rig.t.price("oil") == price_for_players
    rig.act("done")
    assert rig.t.price("oil") == 50
    rig.begin("salaries").act("claim baqa-oil", "pass")
    assert (rig.data.companies["baqa-oil"].owner, rig["usa"].cash) == ("usa", 9900)


@rule("loans")
def test_borrowing_interest_and_repayment():
    rig = Rig().begin("salaries")
    rig.act("borrow 3000", seat="russia")
    assert rig.refuses("borrow 8000", "russia") == "loans"
    rig.act("pay", "repay 1000", "pay")
    assert (rig["russia"].loan, rig["russia"].cash) == (2000, 13_000 - 670 - 150 - 1000)


@rule("salaries")
@pytest.mark.parametrize(("loan", "spare", "kept", "withheld"), [(0, 120, 2, 0), (2000, 150, 1, 0), (2000, 90, 1, 100)])
def test_one_order_cuts_the_ledger_back_to_the_cash_in_hand(loan, spare, kept, withheld):
    rig = Rig().begin("salaries")
    assert not rig.offers("cut-back")
    forces = sum(rig.t.ruleset.units[unit.type].salary for unit in rig.t.forces("usa"))
    rig["usa"].loan = loan
    rig.fund("usa", cash=forces + spare)
    support.resume(rig.game)
    rig.act("cut-back", "pay")
    units = {name: rig.t.ruleset.companies[name].units for name in rig.t.companies_of("usa")}
    working = sorted(count for name, count in units.items() if not rig.data.companies[name].closed)
    assert (working, rig["usa"].arrears) == (sorted(units.values())[-kept:], withheld)


@rule("loans")
def test_a_defaulter_sells_for_the_bank_and_cannot_buy_or_borrow():
    rig = Rig().begin("salaries")
    rig.act("borrow 2000", "withhold")
    assert rig.refuses("repay 1000") == "loans"
    rig.act("pay")
    assert rig.refuses("borrow 1000", "usa") == "loans"
    assert rig.begin("buy", "usa").asks[1] != "Buying"
    rig.data.market["oil"], cash = 7, rig["usa"].cash
    rig.begin("sell", "usa").act("sell oil 1")
    assert (rig["usa"].cash - cash, rig["usa"].arrears) == (150, 0)


@rule("market-sell", "market-buy")
def test_selling_three_and_buying_them_back():
    rig = Rig()
    rig.data.market["oil"] = 7
    rig.begin("sell", "usa").act("lot oil 3")
    assert "$600M" in str(rig.game.view().prompt.form)
    rig.act("sell oil 3")
    assert (rig["usa"].cash, rig.t.price("oil"), rig["usa"].stock["oil"]) == (10_600, 100, 7)
    rig.begin("buy", "usa").act("buy oil 3")
    assert (rig["usa"].cash, rig.t.price("oil"), rig["usa"].stock["oil"]) == (10_000, 250, 10)
    assert rig.refuses("buy oil 21") == "market-buy"


@rule("first-turn")
def test_prices_are_frozen_on_turn_one():
    rig = Rig()
    rig.data.market["oil"] = 7
    rig.begin("sell", "usa", turn=1).act("sell oil 3")
    assert (rig["usa"].cash, rig.t.price("oil")) == (10_750, 250)


@rule("market-sell")
def test_three_rounds_in_turn():
    rig, sellers = Rig().begin("sell", "russia", "usa"), []
    while rig.asks[1] == "Selling":
        sellers.append(rig.asks[0])
        rig.act("sell grain 1")
    assert sellers == ["russia", "usa"] * 3


@rule("prospecting")
def test_prospecting_pays_for_each_card_and_the_opening():
    rig = Rig().begin("prospect", "usa")
    rig.act("prospect oil")
    rig.stack_deck(4, "baqa-oil")
    assert rig.refuses("borrow 1000") == "loans"
    rig.act("draw 1", "draw 10", "yes")
    assert (rig["usa"].cash, rig.data.companies["baqa-oil"].owner) == (10_000 - 800 - 50, "usa")
    rig.act("prospect oil", "stop", "prospect oil", "stop")
    assert rig.game.state.turn == 3


@rule("prospecting")
def test_a_company_in_a_rivals_zone_is_passed_over():
    rig = Rig()
    rig.hold("arabia", "russia", army=1)
    rig.begin("prospect", "usa").act("prospect oil")
    rig.stack_deck(1, "baqa-oil")
    rig.act("draw 1")
    assert rig.asks == ("usa", "CompanySearch")


@rule("supremacy-card")
def test_the_supremacy_card_ends_that_search_only():
    rig = Rig().begin("prospect", "usa")
    rig.act("prospect oil")
    rig.stack_deck(2, "supremacy-card-1")
    rig.act("draw 5")
    assert rig["usa"].cash == 9600
    assert rig.refuses("prospect oil") == "supremacy-card"
    assert rig.game.state.steps[-1].attempt == 2 and "prospect grain" in rig.offers("prospect")


@rule("research", "supremacy-card")
@pytest.mark.parametrize(("goal", "chance"), [("nuke", (6, 7)), ("l-star", (4, 5)), ("army-tech", (10, 11))])
def test_the_chance_of_an_unlimited_search(goal, chance):
    rig = Rig(technology=True)
    rig.fund("usa", cash=100_000)
    rig.begin("research", "usa").act(f"research {goal}")
    draw = rig.game.moment.offer("usa", "draw")
    assert draw.preview("", draw.targets()[-1]).outcomes[0].chance == Fraction(*chance)


@rule("bonds")
def test_bank_and_neutral_bonds():
    rig = Rig(bonds=True).begin("salaries")
    rig.act("buy-bond bank", "buy-bond egypt")
    assert rig.refuses("buy-bond egypt") == "bonds"
    issue(rig.t, "usa", "egypt", 10)
    assert rig.begin("bond-interest")["usa"].cash == 8000
    rig.begin("bond-interest", turn=3)
    assert rig["usa"].cash == 8000 + 30 + 100 + 100
    bank, first, second = rig.data.bonds
    rig.act(f"redeem {bank}", f"redeem {first}")
    assert (rig["usa"].cash, rig.refuses(f"redeem {second}")) == (10_230, "bonds")


@rule("bonds")
def test_attacking_a_warlord_voids_only_your_bonds():
    rig = Rig(bonds=True)
    for seat in ("usa", "russia"):
        issue(rig.t, seat, "central-america", 10)
    rig.begin("attack", "usa").act("attack central-america", "fight", dice=[1])
    assert [bond.holder for bond in rig.data.bonds.values()] == ["russia"]


@rule("bonds")
def test_a_power_issues_services_and_redeems_its_bonds():
    rig = Rig(bonds=True).begin("salaries")
    rig.act("deal russia", "give new-bond 2", "rate 8", "ask cash 2000", "offer", "accept")
    first, second = rig.data.bonds
    rig.begin("bond-interest", turn=3)
    assert rig.refuses(f"redeem {first}") == "bonds"
    rig.act("pay", f"redeem {first}")
    rig.act(f"tear-up {second}", seat="russia")
    assert (rig["russia"].cash, rig.data.bonds) == (8000 + 160 + 1000, {})


@rule("bonds")
def test_default_shuts_the_bank_and_market_unless_the_holder_is_satisfied():
    rig = Rig(bonds=True)
    issue(rig.t, "russia", "usa", 10)
    rig.fund("usa", cash=0)
    rig.begin("bond-interest").act("settle russia", "yes", "pay")
    assert rig.offers("borrow", "usa")
    rig["usa"].done = ()
    rig.begin("bond-interest").act("settle russia", "no")
    assert rig.refuses("pay") == "bonds"
    rig.act("default")
    assert not rig.offers("borrow", "usa") and len(rig.data.bonds) == 1
    assert rig.begin("sell", "usa").asks[1] != "Selling"


@rule("bonds")
@pytest.mark.parametrize(("answer", "repaid"), [("yes", 1000), ("no", 0)])
def test_a_holder_presents_a_powers_bond_for_repayment_or_default(answer, repaid):
    rig = Rig(bonds=True)
    issue(rig.t, "usa", "russia", 10)
    rig.begin("bond-interest").act("pay", f"redeem {next(iter(rig.data.bonds))}")
    assert rig.asks == ("russia", "Presenting")
    rig.act(answer)
    assert (rig["usa"].cash, bool(rig.offers("borrow", "russia"))) == (10_100 + repaid, bool(repaid))


@rule("bonds")
def test_a_bond_is_redeemed_only_in_stage_one_of_a_later_turn():
    rig = Rig(bonds=True).begin("salaries")
    rig.act("buy-bond bank")
    assert rig.refuses(f"redeem {next(iter(rig.data.bonds))}") == "bonds"
    assert not rig.begin("move", "usa", turn=3).offers("redeem")


@rule("victory")
def test_the_richest_wins_at_the_turn_limit():
    rig = Rig(turn_limit=2).begin("salaries")
    rig.data.market.update(grain=4, oil=4, mineral=4)
    rig["russia"].loan = 2000
    assert sum(worth(rig.t, "usa").values()) == 10_000 + 3 * (100 + 75 + 50 + 25 + 6 * 10) + 250 + 2400 + 1600
    rig.begin("end-turn")
    assert rig.game.result.winners == ("usa",)


@rule("victory")
def test_bidding_a_price_up_makes_nobody_richer():
    rig = Rig().begin("salaries")
    rig.data.market["oil"] = 4
    before = sum(worth(rig.t, "usa").values())
    rig.begin("buy", "usa").act("buy oil 10")
    assert sum(worth(rig.t, "usa").values()) == before


def test_a_stock_of_any_size_is_priced_without_listing_its_units():
    t = Rig().t
    t.data.market["oil"], t.state.turn = 0, 2
    assert lot_price(t, "oil", 2**63, selling=True) == 2**63 * t.ruleset.market.prices[0]
