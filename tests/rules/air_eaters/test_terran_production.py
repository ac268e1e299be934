import pytest

from game.engine import Meter, Text
from tests.rules.air_eaters.positions import (
    SEA,
    WILDS,
    arrange,
    barred,
    begin,
    position,
    ruin,
    rule,
    skip_to,
    targets,
    track,
    where,
)
from tests.support import jump, refusal, start

EVERYTHING = ("lb", "lt", "db", "dt", "saf", "corvette", "isf", "reconversion")


def producing(*units, researched=EVERYTHING, ledger=None, **options):
    """With oil, the phase begins as the oil comes in. A Lander holds the next turn open."""
    step = "oil" if options.get("oil") else "terran-production"
    return position(step, *units, f"lander {SEA}", ledger={"researched": researched, **(ledger or {})}, **options)


def next_production(game):
    game.table.data.quiet_turns = 0
    return jump(game, "oil" if game.setup.options["oil"] else "terran-production", turn=game.state.turn + 1)


def most(game, item):
    return max(map(int, targets(game, "spend", item)))


@rule("11.1")
def test_working_industry_is_counted_even_under_the_aliens():
    assert most(producing("crawler 1312", "base 1117 deployed"), "army") == 45
    assert most(producing(ledger={"lost_industry": {"1312": 3, "1117": 1}}), "army") == 41


@rule("11.2")
def test_all_uses_share_one_budget_and_nothing_is_saved():
    game = producing(researched=())
    game.act("research saf", "spend sf 15")
    assert most(game, "army") == 20
    assert barred(game, "spend army 21") == "11.2"
    game.act("spend sf 0", "research saf", "end")
    assert most(next_production(game), "army") == 45


@rule("11.2")
def test_a_part_payment_waits_for_its_own_kind_of_unit():
    game = producing()
    game.act("spend army 29", "end")
    next_production(game).act("spend sf 14", "end")
    assert game.table.units("army") == game.table.units("sf") == []
    next_production(game).act("spend army 1", "end", "place 1117")
    assert where(game, "army-1") == "1117"
    assert game.state.data.part_paid == {"sf": 14}


CHART = [
    ("army", 30, 14),
    ("sf", 15, 6),
    ("lb", 5, 12),
    ("lt", 5, 10),
    ("db", 5, 10),
    ("dt", 5, 8),
    ("saf", 10, 6),
    ("corvette", 15, 4),
    ("isf", 20, 6),
]


@rule("11.3")
@pytest.mark.parametrize(("kind", "cost", "counters"), CHART)
def test_every_row_of_the_production_chart(kind, cost, counters):
    game = producing(*[f"{kind} 1212"] * (counters - 1))
    assert barred(game, f"spend {kind} {cost + 1}") == "11.3"
    short = game.copy()
    short.act(f"spend {kind} {cost - 1}", "end")
    assert short.state.turn == 3
    game.act(f"spend {kind} {cost}", "end", "place 1117")
    assert len(game.table.units(kind)) == counters
    assert barred(next_production(game), f"spend {kind} 1") == "11.3"
    game.table.remove(game.table.units(kind)[0])
    assert most(next_production(game), kind) == cost


@rule("11.4")
def test_new_units_appear_together_on_any_working_industry():
    game = producing("crawler 1117", ledger={"lost_industry": {"1212": 2, "1312": 4}})
    game.act("spend lb 10", "spend sf 15", "end")
    assert targets(game, "place") == set(game.table.earth.industry) - {"1212"}
    assert barred(game, "place 1212") == barred(game, f"place {WILDS}") == "11.4"
    game.act(*["place 1117"] * 3)
    assert {where(game, unit) for unit in ("lb-1", "lb-2", "sf-1")} == {"1117"}


@rule("11.4")
def test_with_one_hex_left_units_are_placed_unasked():
    game = begin(ruin(arrange(ledger={"researched": ("lb",)}), h1312=5), "terran-production")
    game.act("spend lb 5", "end")
    assert where(game, "lb-1") == "1312"


@rule("13.3")
def test_six_iu_and_later_nine_raise_the_air_by_one():
    game = producing(ledger={"atmosphere": 15})
    game.act("spend reconversion 6", "end")
    assert track(game, "Atmosphere") == 15
    next_production(game).act("spend reconversion 9", "end")
    assert track(game, "Atmosphere") == 16
    next_production(game).act("spend reconversion 45", "end")
    assert track(game, "Atmosphere") == 19


@rule("13.3")
def test_the_air_is_never_raised_above_twenty():
    assert barred(producing(), "spend reconversion 1") == "13.3"
    assert barred(producing(ledger={"atmosphere": 19}), "spend reconversion 16") == "13.3"


@rule("18.1")
def test_working_oil_flows_even_under_the_aliens():
    assert track(producing("crawler 1714", oil=True), "Oil reserve") == 45
    assert track(producing(ledger={"lost_oil": {"1714": 7}}, oil=True), "Oil reserve") == 38


@rule("18.2")
def test_the_oilfields():
    small = "1018 0916 1118 1117 1218 1717 1211 1615 1512 1511 1409 1711 2113"
    expected = {"1714": 16, "1613": 8, "1410": 4, "0515": 2, "1519": 2} | dict.fromkeys(small.split(), 1)
    oil = next(layer for layer in start("air-eaters", "advanced").view().overlays if layer.title == "Oil")
    assert {mark.at: int(mark.badge) for mark in oil.marks} == expected


@rule("18.3")
@pytest.mark.parametrize(("order", "burned"), [("spend sf 15", 15), ("spend db 5", 5), ("spend army 7", 7)])
def test_every_iu_burns_an_ou(order, burned):
    game = producing(oil=True)
    game.act(order, "end")
    assert track(game, "Oil reserve") == 45 - burned


@rule("18.3")
def test_industry_without_oil_is_idle():
    game = producing(researched=(), ledger={"lost_oil": {"1714": 16, "1613": 8}}, oil=True)
    assert barred(game, "spend army 22") == "18.3"
    game.act("spend army 12")
    assert barred(game, "research saf") == "18.3"


@rule("18.4")
def test_unburned_oil_is_kept_and_used_later():
    game = producing(researched=(), oil=True)
    game.act("spend army 25", "research saf", "end", dice=[6])
    assert game.state.turn == 3
    assert track(game, "Oil reserve") == 10
    game.table.data.lost_oil["1714"] = 16
    assert most(next_production(game), "sf") == 29 + 10


@rule("18.5")
@pytest.mark.parametrize("die", range(1, 7))
def test_a_crawler_always_devastates_one_ou_and_leaves_industry_and_reserve(die):
    game = position("aliens-fire", "crawler 1117", "crawler 1117", ledger={"oil_reserve": 9}, oil=True)
    game.act("devastate crawler-1 oil", dice=[die])
    assert (track(game, "Industry"), track(game, "Oil reserve")) == (45, 9)
    assert barred(game, "devastate crawler-2 oil") == "18.5"
    assert track(skip_to(game, "terran-production"), "Oil reserve") == 9 + 44


@rule("18.5")
def test_without_the_oil_rule_there_is_no_oil_to_attack():
    game = position("aliens-fire", "crawler 1117", "crawler 1714")
    assert (targets(game, "devastate", "crawler-1"), targets(game, "devastate", "crawler-2")) == ({"industry"}, set())


@rule("18.6")
@pytest.mark.parametrize(
    ("orders", "banked"), [((), 45), (("fly crawler-1 1714", "end", "devastate crawler-1 oil"), 44)]
)
def test_the_first_turns_oil_is_banked(orders, banked):
    game = start("air-eaters", "advanced")
    game.act("invade")
    skip_to(game, "landers").act(*orders)
    assert track(skip_to(game, "transport"), "Oil reserve") == banked


@rule("19.0")
def test_ten_iu_repair_one_and_can_be_paid_in_parts():
    game = producing(researched=(), ledger={"lost_industry": {"1212": 2, "1117": 1}}, repair=True)
    assert barred(game, "spend repair 31") == "19.0"
    game.act("spend repair 4", "end")
    next_production(game).act("spend repair 16", "end")
    assert targets(game, "repair") == {"1212", "1117"}
    game.act("repair 1117")
    assert game.state.data.lost_industry == {"1212": 1}


@rule("19.0")
def test_repaired_industry_is_of_no_use_until_next_turn():
    game = producing(ledger={"lost_industry": {"1118": 1}}, repair=True)
    game.act("spend repair 10")
    assert most(game, "army") == 34
    game.act("spend lb 5", "end")
    assert barred(game, "place 1118") == "11.4"
    game.act("place 1117")
    assert most(next_production(game), "army") == 45


@rule("19.0")
def test_oil_is_not_repaired_and_nothing_is_without_the_option():
    assert barred(producing(ledger={"lost_oil": {"1714": 3}}, oil=True, repair=True), "spend repair 10") == "19.0"
    assert "not among" in refusal(producing(ledger={"lost_industry": {"1118": 1}}), "spend repair 10").reason


def test_the_form_shows_what_is_left_and_why_a_project_is_closed():
    game = producing(f"sf {SEA}", researched=("lb",), ledger={"part_paid": {"army": 12}})
    game.act("spend lb 12", "research saf")
    form = game.view().prompt.form
    assert form.rows[0].items == (Meter(23, 45, "23 of 45 IU left"),)
    results = {row.items[1]: row.items[-1].text for row in form.rows[1:] if isinstance(row.items[-1], Text)}
    assert results["Army"] == "12 of 30 paid toward the next"
    assert results["Laser Battery"] == "2 new, 2 of 5 paid toward the next"
    assert results["Laser Tanks"] == "Closed: needs land combat"
    assert results["Disintegrator Tanks"] == "Closed: needs Laser Tanks"
    assert results["Space Attack Force"] == "Funded: 33% chance this turn"


def test_confirming_asks_only_while_industry_is_left():
    game = producing()
    assert "45 IU" in game.moment.offer("terrans", "end").warning("", "")
    game.act("spend army 45")
    assert game.moment.offer("terrans", "end").warning("", "") is None
