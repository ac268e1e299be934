import pytest

from game.engine import Game
from game.files.catalog import open_box
from tests import support
from tests.rules.air_eaters.positions import (
    NEAR_WILDS,
    OTHER_SEA,
    SEA,
    WILDS,
    arrange,
    barred,
    begin,
    lose_mothership,
    position,
    rule,
    skip_to,
    targets,
    where,
)

BASES = (f"base {WILDS} deployed", f"base {SEA} deployed")


def hexes(game, *terrains):
    return {cell.id for cell in game.setup.board.cells.values() if cell.terrain in terrains}


@rule("8.1")
def test_a_crawler_beams_crawls_rides_and_beams_again_in_one_turn():
    game = position("beaming", *BASES, "crawler mothership", f"lander {NEAR_WILDS}")
    game.act(f"beam crawler-1 {WILDS}", "end", f"crawl crawler-1 {NEAR_WILDS}")
    assert barred(game, f"crawl crawler-1 {WILDS}") == "8.1"
    game.act("end", f"fly crawler-1 {SEA}", "end", "beam crawler-1 mothership")
    assert (where(game, "crawler-1"), game.state.turn) == ("mothership", 2)


@rule("8.1")
def test_a_transported_army_can_still_march():
    game = position("transport", "army 1117")
    game.act(f"transport army-1 {WILDS}", "end", f"move army-1 {NEAR_WILDS}")
    assert where(game, "army-1") == NEAR_WILDS


@rule("8.2", "9.0")
def test_friends_and_enemies_share_hexes_without_limit():
    crowd = [f"{kind} {at}" for kind in ("army", "crawler") for at in (WILDS, NEAR_WILDS) for _ in range(3)]
    game = position("crawlers", *crowd)
    game.act(*(f"crawl crawler-{number} {NEAR_WILDS}" for number in (1, 2, 3)), "end")
    game.act(*(f"move army-{number} {NEAR_WILDS}" for number in (1, 2, 3)))
    assert len(game.table.at(NEAR_WILDS)) == 12


@rule("8.3")
def test_beams_join_space_and_every_deployed_base():
    aboard = [f"{kind} mothership" for kind in ("crawler", "base", "converter")]
    game = position("beaming", *BASES, *aboard, "lander orbit", f"crawler {SEA}", f"lander {WILDS}", "escort orbit")
    for unit in ("crawler-1", "base-3", "converter-1", "lander-1"):
        assert targets(game, "beam", unit) == {WILDS, SEA}
    assert targets(game, "beam", "crawler-2") == {WILDS, "mothership"}
    assert targets(game, "beam", "lander-2") == {SEA, "orbit"}
    assert barred(game, f"beam escort-1 {WILDS}") == barred(game, f"beam crawler-1 {NEAR_WILDS}") == "8.3"


@rule("8.3")
def test_a_unit_away_from_a_base_cannot_be_beamed():
    game = position("beaming", *BASES, f"crawler {NEAR_WILDS}", "lander orbit")
    assert barred(game, "beam crawler-1 mothership") == "8.3"


@rule("8.3")
def test_without_the_mothership_nothing_beams():
    game = begin(lose_mothership(arrange(*BASES, f"crawler {WILDS}", "lander orbit")), "beaming")
    assert game.view().phase == "Crawlers"


@rule("8.4")
def test_transport_takes_two_armies_and_any_number_of_batteries_and_tanks():
    others = ["lb", "lt", "db", "dt"]
    game = position("transport", *["army 1117"] * 3, *(f"{kind} 1117" for kind in others), "sf 1212", "saf 1117")
    assert targets(game, "transport", "army-1") == hexes(game, "land", "coast") - {"1117"}
    game.act("transport army-1 2726", "transport army-2 1212", *(f"transport {kind}-1 1809" for kind in others))
    for refused in ("army-3 1212", "sf-1 1809", "saf-1 1809", f"idle-lb {SEA}", "idle-lb orbit"):
        assert barred(game, f"transport {refused}") == "8.4"


@rule("8.5")
def test_a_crawler_goes_one_hex_over_any_terrain_and_round_the_world():
    game = position("crawlers", "crawler 1212", "crawler 1806")
    assert targets(game, "crawl", "crawler-1") == {"1111", "1211", "1312", "1313", "1213", "1112"}
    game.act("crawl crawler-2 0718")
    assert barred(game, "crawl crawler-1 1413") == "8.5"


@rule("8.5", "17.3")
def test_crawlers_alone_cross_the_poles():
    game = position("crawlers", "crawler 2330", "crawler 0313", "army 2330", "lt 2330")
    assert barred(game, "crawl crawler-2 2726") == "8.5"
    game.act("crawl crawler-1 2726", "crawl crawler-2 1006", "end")
    assert barred(game, "move army-1 2726") == barred(game, "move lt-1 2726") == "8.6.1"


@rule("8.6.1")
@pytest.mark.parametrize("kind", ["army", "lt", "dt"])
def test_from_central_japan_land_units_reach_only_the_rest_of_japan(kind):
    game = position("terran-movement", f"{kind} 1809")
    assert targets(game, "move", f"{kind}-1") == {"1808", "1910"}
    assert barred(game, f"move {kind}-1 1810") == barred(game, f"move {kind}-1 1909") == "8.6.1"


@rule("8.6.1")
def test_land_units_cross_the_bosphorus_but_batteries_stay():
    game = position("terran-movement", "army 1413", "army 1513", "army 1511", "lb 1413", "db 1413")
    game.act("move army-1 1513", "move army-2 1613")
    assert {barred(game, f"move {order}") for order in ("lb-1 1513", "db-1 1513", "army-3 1512")} == {"8.6.1"}


@rule("8.6.2")
@pytest.mark.parametrize("kind", ["sf", "isf"])
def test_submarines_reach_every_sea_but_the_lakes(kind):
    game = position("terran-movement", f"{kind} {SEA}")
    lakes = {"1511", "1015", "1016", "1116"}
    assert targets(game, "move", f"{kind}-1") == hexes(game, "sea", "coast") - lakes - {SEA}
    assert {barred(game, f"move {kind}-1 {place}") for place in ("1511", WILDS, "orbit")} == {"8.6.2"}


@rule("8.6.3")
@pytest.mark.parametrize("kind", ["saf", "corvette"])
def test_spacecraft_reach_orbit_and_all_land(kind):
    game = position("terran-movement", f"{kind} 1117", f"{kind} orbit")
    land = hexes(game, "land", "coast")
    assert targets(game, "move", f"{kind}-1") == land - {"1117"} | {"orbit"}
    assert targets(game, "move", f"{kind}-2") == land
    assert barred(game, f"move {kind}-1 mothership") == "8.6.3"
    game.act("end")
    assert where(game, f"{kind}-2") == "orbit"


@rule("8.7")
@pytest.mark.parametrize("kind", ["crawler", "base", "converter"])
def test_a_lander_carries_one_passenger_anywhere(kind):
    game = position("landers", "lander orbit", *[f"{kind} mothership"] * 2)
    assert targets(game, "fly", f"{kind}-1") == hexes(game, "sea", "coast", "land")
    game.act(f"fly {kind}-1 {SEA}")
    assert where(game, "lander-1") == where(game, f"{kind}-1") == SEA
    assert barred(game, f"fly {kind}-2 {SEA}") == "8.7"
    assert barred(game, "fly lander-1 orbit") == "8.1"


@rule("8.7")
def test_a_passenger_rides_once_and_only_from_the_landers_own_hex():
    game = position("landers", f"lander {WILDS}", f"lander {SEA}", f"crawler {WILDS}", f"crawler {NEAR_WILDS}")
    assert barred(game, f"fly crawler-2 {SEA}") == "8.7"
    game.act(f"fly crawler-1 {SEA}")
    assert barred(game, f"fly crawler-1 {OTHER_SEA}") == "8.1"


@rule("8.7")
def test_passengers_go_up_only_while_there_is_a_mothership():
    units = (f"lander {WILDS}", f"crawler {WILDS}")
    game = position("landers", *units)
    game.act("fly crawler-1 mothership")
    assert (where(game, "lander-1"), where(game, "crawler-1")) == ("orbit", "mothership")
    game = begin(lose_mothership(arrange(*units)), "landers")
    assert barred(game, "fly crawler-1 mothership") == "8.7"
    game.act("fly lander-1 orbit")


@rule("8.8")
def test_each_unit_keeps_to_its_own_space_box():
    game = position("crawlers", f"lander {WILDS}", f"crawler {WILDS}", "crawler mothership", "escort orbit")
    assert barred(game, f"crawl crawler-2 {WILDS}") == "8.8"
    skip_to(game, "landers")
    assert barred(game, "fly lander-1 mothership") == barred(game, "fly crawler-1 orbit") == "8.8"
    assert not any(targets(game, "fly", unit) for unit in ("mothership", "escort-1", "base-0"))
    assert game.moment.offer("aliens", "land") is None


@rule("17.1")
def test_armies_march_into_inland_antarctica_but_are_not_transported():
    units = ("army 2726", "army 1117", *(f"{kind} 2726" for kind in ("lb", "lt")), "db 1117", "dt 1117")
    game = position("transport", *units, antarctica=True)
    assert barred(game, "transport army-1 1117") == barred(game, "transport army-2 2725") == "17.1"
    game.act("transport lb-1 1117", "transport lt-1 1117", "transport db-1 2726", "transport dt-1 2726")
    game.act("transport army-2 2625", "end", "move army-2 2726", "move army-1 2725", "move dt-1 2725")
    assert where(game, "army-2") == "2726"


def test_a_house_rule_cannot_put_an_alien_unit_under_terran_orders(tmp_path):
    path = tmp_path / "marching.yaml"
    path.write_text("extends: air-eaters\nunits: {base: {can: [beam, fly, deploy, march]}}\n")
    game = Game.start(open_box(path).setup(None), 1)
    game.act("invade")
    movers = support.jump(game, "terran-movement", turn=2).moment.offer("terrans", "move").subjects()
    assert {game.state.pieces[name].seat for name in movers} == {"terrans"}
