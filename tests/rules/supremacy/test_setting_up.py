from collections import Counter

import pytest

from game.rules.supremacy.salaries import tribute
from tests.rules.supremacy.rig import THREE, Rig, rule
from tests.support import box, start

TRIBUTES = {
    "africa": 900,
    "australasia": 1000,
    "canarctica": 950,
    "china": 900,
    "europe": 1200,
    "russia": 1350,
    "south-america": 850,
    "usa": 800,
}
# Cards, then the units of Grain, Oil and Mineral that they yield.
CARDS = {
    "africa": (12, 9, 10, 10),
    "australasia": (12, 8, 13, 13),
    "canarctica": (7, 8, 3, 11),
    "china": (12, 10, 10, 10),
    "europe": (12, 10, 10, 10),
    "russia": (12, 10, 10, 10),
    "south-america": (12, 10, 10, 10),
    "usa": (12, 10, 10, 10),
    None: (28, 30, 30, 21),
}


@rule("setup", "tribute")
def test_every_printed_tribute():
    t = start("supremacy", "full").table
    assert {seat: tribute(t, seat) for seat in t.seats} == TRIBUTES


@rule("resource-deck")
@pytest.mark.parametrize("power", CARDS)
def test_the_printed_companies(power):
    cards = [card for card in box("supremacy").ruleset.companies.values() if card.power == power]
    yields = [sum(card.units for card in cards if card.resource == name) for name in ("grain", "oil", "mineral")]
    assert (len(cards), *yields) == CARDS[power]


@rule("resource-deck")
def test_the_deck_holds_what_nobody_runs():
    t = start("supremacy", "duel").table
    kinds = Counter(t.atlas.special_cards.get(card, "company") for card in t.data.deck)
    assert kinds == {"company": 119 - 24, "nuke": 6, "l-star": 4, "supremacy": 1}


@rule("setup")
def test_the_starting_kit_and_prices():
    t = start("supremacy", "duel", dice=(3, 4, 1, 1, 6, 6)).table
    assert [t.price(resource) for resource in ("grain", "oil", "mineral")] == [250, 50, 500]
    assert (t.powers["usa"].cash, set(t.powers["russia"].stock.values())) == (7000 + 800, {3})
    assert t.roster(t.forces("usa")) == "4 Armies, 1 Navy"
    assert len(t.companies_of("usa")) == 12


@rule("setup", "warlords", "pirates")
def test_where_warlords_and_pirates_start():
    t = start("supremacy", "basic").table
    assert all(1 <= len(t.units(zone, "warlords")) <= 6 for zone in ("egypt", "greenland", "japan"))
    assert t.owner("arabian-sea") == t.owner("tasman-sea") == "pirates"
    # Three powers' ports on the Baltic against Poland's one.
    assert t.owner("baltic-sea") == t.owner("mediterranean-sea") == t.owner("indian-ocean") == ""
    assert start("supremacy", "duel").table.owner("baltic-sea") == "pirates"


@rule("setup", "tanks")
def test_about_one_warlord_in_six_has_a_tank():
    games = [start("supremacy", "duel", seed=seed, tanks=True).table for seed in range(10)]
    tanks = sum(unit.type == "tank" for t in games for unit in t.forces("warlords"))
    assert 45 < tanks < 95  # 420 Warlords
    assert not any(unit.type == "tank" for unit in start("supremacy", "duel").table.pieces.values())


@rule("building")
@pytest.mark.parametrize("seat", TRIBUTES)
def test_every_power_can_build_a_navy_at_once(seat):
    rig = Rig(tuple(TRIBUTES)).begin("build", seat, turn=1)
    assert any(line.startswith("build navy") for line in rig.offers("build"))


@rule("bottlenecks")
def test_the_map():
    atlas = Rig().t.atlas
    assert (len(atlas.territories), len(atlas.seas)) == (52, 40)
    assert set(atlas.bottlenecks) == {
        *("north-sea", "baltic-sea", "black-sea", "mediterranean-sea", "red-sea", "sea-of-crete", "bering-strait")
    }
    assert {site.id for site in atlas.sites.values() if site.kind == "shrine"} == {
        "jerusalem",
        "mecca",
        "rome",
        "varanasi",
    }
    assert all(site.sea in atlas.coasts[site.zone] for site in atlas.sites.values() if site.sea)
    assert "alaska" in atlas.near["bering-strait"] and "yakutsk" in atlas.near["bering-strait"]
    assert "south-pacific" in atlas.open_borders["south-atlantic"]


@rule("optional-superpower")
def test_canarctica_picks_extra_companies():
    rig = Rig(("usa", "canarctica"), canarctica_cards=2)
    rig.act("take baqa-oil", "take kiffa-grains")
    assert len(rig.t.companies_of("canarctica")) == 9
    assert rig.asks == ("usa", "Ledger")


@rule("optional-superpower")
@pytest.mark.parametrize(
    ("capital", "held", "neutral"),
    [
        ("jerusalem", "middle-east", "turkey"),
        *((city, "turkey", "middle-east") for city in ("riyadh", "baghdad", "teheran")),
    ],
)
def test_the_middle_east(capital, held, neutral):
    rig = Rig(("usa", "mideast"), mideast_capital=capital)
    assert set(rig.t.zones_of("mideast")) == {held, "arabia", "iran", "iraq", "pakistan", "arabian-sea"}
    assert rig["mideast"].capital == capital and rig.neutral(neutral)
    assert "baqa-oil" in rig.t.companies_of("mideast")


@rule("optional-superpower")
def test_the_league_is_drawn_from_the_neutrals():
    homes = set()
    for seed in range(3):
        t = Rig(("usa", "league"), seed).t
        cards = [t.ruleset.companies[name] for name in t.companies_of("league")]
        assert len(cards) == 12 and not any(card.power for card in cards)
        assert {card.zone for card in cards} == set(t.zones_of("league"))
        assert t.capital_zone("league") == t.powers["league"].home[0]
        homes.add(t.powers["league"].home)
    assert len(homes) == 3


def _stages_bid_for(rig, turn):
    headings = []
    while rig.game.state.turn == turn:
        if rig.asks == ("usa", "Bid"):
            headings.append(rig.t.phase.heading)
        rig.act("choose 0" if rig.asks[1] == "Bid" else "pay")
    return headings


@rule("sequence", "first-turn")
def test_the_stages_in_order_and_none_for_attack_or_fortuna_on_turn_one():
    rig = Rig()
    assert "Fortuna" not in rig.log
    assert _stages_bid_for(rig, 1) == ["Sell", "Move", "Build", "Buy", "Prospect"]
    assert _stages_bid_for(rig, 2) == ["Sell", "Attack", "Move", "Build", "Buy", "Prospect"]
    assert sum(event.text.startswith("Fortuna") and event.turn == 2 for event in rig.game.view().log) == 3


@rule("three-stages")
def test_a_fourth_cube_buys_no_fourth_stage():
    rig = Rig()
    for _ in range(3):
        rig.play_until(lambda: rig.asks == ("usa", "Bid"))
        rig.act("choose 1", "choose 0")
    rig.play_until(lambda: rig.asks[1] == "Bid")
    assert (rig.asks[0], rig["usa"].cubes, rig.game.state.turn) == ("russia", 1, 1)


@rule("blind-bid")
def test_cubes_are_spent_and_play_goes_clockwise_among_bidders():
    firsts = Counter()
    for seed in range(40):
        rig = Rig(("usa", "europe", "russia", "china"), seed).begin("bid")
        rig.act("choose 4", "choose 0", "choose 1", "choose 1")
        assert " ".join(rig.data.order) in "usa russia china usa russia" and len(rig.data.order) == 3
        firsts[rig.data.order[0]] += 1
    assert [rig[seat].cubes for seat in rig.t.seats] == [0, 4, 3, 3]
    assert firsts["usa"] > firsts["russia"] + firsts["china"] > 0


@rule("attack-order")
def test_attack_order_comes_from_the_cup_and_the_first_may_go_last():
    orders = set()
    for seed in range(20):
        rig = Rig(THREE, seed).begin("attack-bid")
        rig.act("choose 1", "choose 1", "choose 1")
        first, *rest = rig.data.order
        assert rig.asks == (first, "FirstOrLast")
        orders.add(" ".join(rig.data.order))
        rig.act("no")
        assert rig.data.order == (*rest, first)
    assert any(order not in "usa russia china usa russia" for order in orders)


@rule("setup")
@pytest.mark.parametrize(("rival", "held"), [("russia", 12), ("china", 3)])
def test_the_usa_has_its_head_start_only_against_russia(rival, held):
    assert set(start("supremacy", "duel", powers=("usa", rival)).table.powers["usa"].stock.values()) == {held}
