from game.rules.supremacy.bonds import issue
from tests.rules.supremacy.rig import THREE, Rig, rule


def _down_to(rig, zone):
    for home in rig["usa"].home:
        rig.hold(home, "russia", army=2)
    rig.hold(zone, "usa")
    rig["usa"].capital = ""


@rule("spoils")
def test_a_captured_capital_pays_a_ransom_rounded_down():
    rig = Rig()
    rig.fund("usa", cash=1235)
    rig.hold("eastern-usa", "usa")
    (army, _) = rig.hold("eastern-canada", "russia", army=2)
    rig.begin("move", "russia").act(f"move {army} eastern-usa", dice=[3])
    assert (rig["usa"].cash, rig["russia"].cash, rig["usa"].capital) == (865, 10_370, "")


@rule("spoils", "elimination")
def test_the_last_home_territory_brings_everything_but_the_boomers():
    rig = Rig(THREE, boomers=True, bonds=True)
    _down_to(rig, "midwest-usa")
    rig.arm("usa", nuke=3)
    boomer = rig.boomer("usa", "north-pacific", load=("nuke",))
    rig["usa"].loan = 5000
    issue(rig.t, "china", "usa", 5)
    rig.begin("move", "russia").act(f"move {rig.t.units('eastern-usa')[0].id} midwest-usa")
    russia = rig["russia"]
    assert (russia.cash, russia.loan, russia.stock["oil"], russia.capacity) == (20_000, 0, 20, 60)
    assert (russia.weapons["nuke"], rig.count("barkley-sound", "russia"), rig.t.pieces[boomer].seat) == (2, 1, "usa")
    assert rig.t.living == ["russia", "china"] and not rig.data.bonds


@rule("spoils")
def test_a_beaten_warlord_yields_cards_and_tech_but_no_satellites():
    rig = Rig(technology=True, unconventional=True)
    rig.hold("pakistan", "warlords")
    rig.company("tatta-grain", "usa")
    rig.arm("pakistan", l_star=1)
    rig.t.armoury("pakistan").tech["army"] = 2
    rig.deal_cards("pakistan", "anthrax-5a")
    rig.begin("move", "russia").act(f"move {rig.t.units('kazakh')[0].id} pakistan", dice=[4])
    russia = rig["russia"]
    assert (russia.hand, russia.undeployed, russia.weapons) == (["anthrax-5a"], {"army": 400}, {})
    assert rig.data.companies["tatta-grain"].owner == "russia"


@rule("capital")
def test_a_new_capital_costs_two_billion_in_a_home_territory():
    rig = Rig()
    rig.hold("egypt", "usa", army=1)
    rig["usa"].capital = ""
    assert rig.begin("capitals").refuses("capital cairo") == "capital"
    rig.act("capital denver")
    assert (rig["usa"].capital, rig["usa"].cash) == ("denver", 8000)


@rule("elimination")
def test_without_a_capital_a_power_turns_warlord_and_its_weapons_are_shared():
    rig = Rig(THREE, technology=True)
    rig["usa"].capital, rig["usa"].tech["army"] = "", 2
    rig.arm("usa", nuke=6)
    rig.begin("capitals").act("fall")
    zones = (*rig["usa"].home, "barkley-sound")
    assert all(map(rig.neutral, zones)) and "kodiak-oil" in rig.data.deck
    assert sorted(rig.t.weapons(zone, "nuke") for zone in zones) == [1, 1, 1, 1, 2]
    assert rig.t.level("alaska", "army") == 2


@rule("elimination", "victory")
def test_a_power_with_no_home_falls_at_the_end_of_the_turn():
    rig = Rig()
    _down_to(rig, "alaska")
    rig.hold("alaska", "warlords", army=1)
    assert rig.begin("end-turn").game.result.winners == ("russia",)


@rule("elimination")
def test_conceding():
    rig = Rig(THREE).begin("salaries")
    rig.act("concede")
    assert rig.asks == ("russia", "Ledger")
    rig.act("concede", seat="china")
    assert rig.game.result.winners == ("russia",)


def _fortuna(event, zone, dice, prepare=lambda rig: None, **options):
    rig = Rig(fortuna=True, **options)
    cards = rig.t.ruleset.fortuna
    rig.data.fortuna = (next(n for n, card in enumerate(cards) if (card.event, card.zone) == (event, zone)),)
    rig.data.market.update(grain=7, oil=7, mineral=7)
    prepare(rig)
    # Diplomacy follows the first card, so no second one is drawn.
    return rig.begin("fortuna", dice=dice)


@rule("fortuna")
def test_a_card_moves_a_price_and_then_strikes():
    rig = _fortuna("windfall", "midwest-usa", [2], treaties=True)
    assert (rig.t.price("grain"), rig["usa"].cash) == (150, 10_500)
    rig = _fortuna("earthquake", "western-usa", [2], treaties=True)
    assert rig.t.price("grain") == 350 and rig.t.paying_sites("usa") == 15
    assert _fortuna("typhoon", "barkley-sound", [1], treaties=True).count("barkley-sound") == 0


@rule("fortuna")
def test_nuked_territories_are_spared():
    rig = _fortuna("windfall", "midwest-usa", [2], lambda rig: rig.t.alter("denver", destroyed=True), treaties=True)
    assert rig["usa"].cash == 10_000


@rule("fortuna", "acts-of-god")
def test_disease_kills_armies_and_officers_unless_there_is_an_antidote():
    def prepare(rig, *cards):
        rig.hold("eastern-usa", "usa", army=5)
        rig.officer("usa", "miami", 1)
        rig.officer("usa", "boston", 1)
        rig.deal_cards("usa", *cards)

    options = {"treaties": True, "officers": True, "unconventional": True}
    rig = _fortuna("disease", "eastern-usa", [1, 5, 4, 3], prepare, **options)
    assert (rig.count("eastern-usa"), len(rig.data.officers)) == (2, 1)
    rig = _fortuna("disease", "eastern-usa", [1], lambda rig: prepare(rig, "anthrax-antidote"), **options)
    assert (rig.count("eastern-usa"), len(rig.data.officers)) == (5, 2)


@rule("fortuna", "acts-of-god")
def test_officers_die_with_a_revolt_that_is_not_put_down():
    rig = _fortuna(
        "revolt",
        "alaska",
        [1, 5, 4],
        lambda rig: rig.officer("usa", "nome", 0, "admiral"),
        treaties=True,
        officers=True,
    )
    rig.act("resist", dice=[1, 1, 1])
    assert rig.count("alaska", "warlords") == 3 and [each.hiding for each in rig.data.officers.values()] == [True]
    assert not rig.begin("end-turn").data.officers
