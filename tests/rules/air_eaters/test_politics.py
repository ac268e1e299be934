import pytest

from game.rules.air_eaters.politics import reserved_hexes
from tests.board.drawing import color_at
from tests.rules.air_eaters.positions import (
    NEAR_WILDS,
    WILDS,
    arrange,
    barred,
    begin,
    position,
    preview_of,
    ruin,
    rule,
    skip_to,
    targets,
    track,
    where,
)
from tests.support import jump, start


def political(step, *units, **more):
    return position(step, *units, politics=True, **more)


def raising():
    """The Advanced game's opening position, at Terran production."""
    return start("air-eaters", "advanced", oil=False)


@rule("16.1")
def test_each_army_starts_in_its_own_country():
    counters = start("air-eaters", "advanced").view().counters
    armies = sorted(f"{counter.at} {counter.look.face.top}" for counter in counters if counter.type == "army")
    assert ", ".join(armies) == (
        "1117 US, 1311 EE, 1311 SOV, 1312 NATO, 1410 SOV, 1412 SOV, 1413 NATO, "
        "1609 SOV, 1613 IIS, 1614 EI, 1710 CH, 1813 IND"
    )


@rule("16.2")
def test_three_new_armies_appear_each_at_home():
    game = raising()
    for place, nation in (("1018", "us"), ("1311", "sov"), ("1910", "jap")):
        game.table.data.quiet_turns = 0
        jump(game, "terran-production", turn=2).act("spend army 30", "end")
        assert barred(game, "place 1312") == barred(game, "place 1710") == "16.2"
        assert nation == "us" or barred(game, "place 1117") == "16.2"
        assert f"({nation.upper()})" in preview_of(game, "place", "", place)
        game.act(f"place {place}")
        assert game.table.units("army")[-1].nation == nation
    assert barred(jump(game, "terran-production"), "spend army 1") == "11.3"


@rule("16.2", "16.7")
@pytest.mark.parametrize("ended", [False, True])
def test_no_army_is_finished_without_industry_at_home(ended):
    game = ruin(raising(), h1312=5, h1212=2)
    game.table.data.part_paid["army"], game.table.data.politics_ended = 25, ended
    jump(game, "terran-production", turn=2).act("spend army 4")
    assert barred(game, "spend army 5") == "16.2"


@rule("16.3", "16.7")
@pytest.mark.parametrize("ended", [False, True])
def test_transport_carries_two_western_armies_and_one_soviet(ended):
    nations = ("us", "nato", "jap", "sov", "ee", "ch", "ind", "ei", "iis")
    game = political("transport", *(f"army:{nation} 1717" for nation in nations), ledger={"politics_ended": ended})
    assert {barred(game, f"transport army-{number} {WILDS}") for number in (6, 7, 8, 9)} == {"16.3"}
    game.act(f"transport army-2 {WILDS}", f"transport army-3 {WILDS}", f"transport army-5 {NEAR_WILDS}")
    assert barred(game, f"transport army-1 {WILDS}") == barred(game, f"transport army-4 {NEAR_WILDS}") == "16.3"


@rule("16.4.1")
def test_soviet_bloc_industry_admits_only_its_own_armies():
    units = ("army:nato 1312", "army:nato 1312", "army:ee 1717")
    game = political("transport", *units, ledger={"lost_industry": {"1411": 1}})
    assert {barred(game, f"transport army-1 {place}") for place in ("1311", "1410", "1411", "1609")} == {"16.4.1"}
    game.act("transport army-1 1409", "transport army-3 1410", "end")
    assert barred(game, "move army-2 1311") == "16.4.1"


@rule("16.4.2")
def test_two_chinese_hexes_admit_only_the_chinese_army():
    game = political("transport", "army:us 1117", "army:sov 1609", "army:ch 1711")
    assert {barred(game, f"transport army-{army} {place}") for army in (1, 2) for place in ("1710", "1811")} == {
        "16.4.2"
    }
    game.act("transport army-1 1912", "end", "move army-3 1811")
    assert barred(game, "move army-2 1710") == "16.4.2"


@rule("16.4.3")
def test_all_other_industry_admits_only_western_armies():
    game = political("transport", "army:sov 1311", "army:jap 1717", ledger={"lost_industry": {"1118": 1}})
    communist = {"1310", "1311", "1410", "1411", "1412", "1609", "1710", "1811"}
    western = set(game.table.earth.industry) - communist
    assert {barred(game, f"transport army-1 {place}") for place in western} == {"16.4.3"}
    assert western <= targets(game, "transport", "army-2")
    game.act("end")
    assert barred(game, "move army-1 1312") == "16.4.3"
    game.act("move army-1 1211")


@rule("16.4.3")
def test_industry_in_no_named_area_is_non_communist_too(monkeypatch):
    game = political("transport", "army:sov 1311", "army:us 1117")
    monkeypatch.setitem(game.table.earth.industry, WILDS, 1)
    assert reserved_hexes(game.table)[WILDS].bloc == "western"


@rule("16.5")
def test_neutral_armies_keep_to_their_countries():
    game = political("terran-movement", "army:ch 1710", "army:ind 1813", "army:ei 1614", "army:iis 1613")
    assert targets(game, "move", "army-1") == {"1709", "1810", "1811", "1711", "1610"}
    assert targets(game, "move", "army-2") == {"1914"}
    assert targets(game, "move", "army-3") == {"1714"}
    assert barred(game, "move army-4 1714") == "16.5"


@rule("16.6")
@pytest.mark.parametrize("mover", ["us", "nato", "jap", "sov", "ee"])
@pytest.mark.parametrize("host", ["us", "nato", "jap", "sov", "ee", "ch", "ind", "ei", "iis"])
def test_who_shares_a_hex_with_whom(mover, host):
    west, east = {"us", "nato", "jap"}, {"sov", "ee"}
    friendly = {mover, host} <= west or {mover, host} <= east or host in ("ind", "ei", "iis")
    game = political("transport", f"army:{mover} {WILDS}", f"army:{host} {NEAR_WILDS}")
    assert (NEAR_WILDS in targets(game, "transport", "army-1")) == friendly
    assert (NEAR_WILDS in targets(skip_to(game, "terran-movement"), "move", "army-1")) == friendly


@rule("16.6")
def test_the_chinese_army_shuns_both_blocs():
    game = political("terran-movement", "army:ch 1710", "army:us 1711", "army:sov 1610")
    assert barred(game, "move army-1 1711") == barred(game, "move army-1 1610") == "16.6"


@rule("16.7")
@pytest.mark.parametrize(("air", "ended"), [(13, False), (12, True), (11, True)])
def test_politics_ends_for_good_at_ten(air, ended):
    units = ("army:nato 1312", "army:sov 1311", "army:iis 1613", "converter 2726 deployed", "converter 2725 deployed")
    game = arrange(*units, ledger={"atmosphere": air, "researched": ("reconversion",)}, politics=True)
    skip_to(begin(game, "conversion"), "terran-production")
    for converter in game.table.units("converter"):
        game.table.remove(converter)
    game.act("spend reconversion 45", "end")
    skip_to(game, "terran-movement")
    assert track(game, "Atmosphere") == air + 1
    assert ("1311" in targets(game, "move", "army-1")) == bool(targets(game, "move", "army-3")) == ended


@rule("16.8")
def test_other_units_have_no_politics():
    game = political("transport", "lt 1117", "lb 1117", "dt 1312", "army:sov 1311", "army:ch 1710")
    game.act("transport lt-1 1710", "transport lb-1 1311", "end", "move dt-1 1311")
    assert where(game, "dt-1") == "1311"


@rule("16.1")
def test_without_politics_nations_mean_nothing():
    game = position("transport", "army:iis 1613", "army:us 1117", "army:ch 1710")
    game.act("transport army-1 1117", "transport army-2 1710")
    assert where(game, "army-2") == where(game, "army-3")


@rule("16.5")
def test_the_chinese_army_will_not_cross_its_border():
    assert barred(political("terran-movement", "army:ch 1610"), "move army-1 1611") == "16.5"


@rule("2.0")
def test_each_colour_of_the_land_stands_for_one_political_area():
    board = raising().setup.board
    water_and_ice = {None, "#254f6b", "#33698a", "#e3e8e6"}
    pairs = {
        (cell.properties.get("area"), color)
        for cell in board.cells.values()
        for x, y in ((0, 0), (-40, 0), (40, 0), (0, -40), (0, 40))
        if cell.terrain != "sea"
        and (color := color_at(board.data, (cell.centre[0] + x, cell.centre[1] + y))) not in water_and_ice
    }
    assert len(pairs) == len({area for area, _ in pairs}) == len({color for _, color in pairs}) == 10
