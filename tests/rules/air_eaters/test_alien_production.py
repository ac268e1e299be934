import pytest

from tests.rules.air_eaters.positions import SEA, WILDS, barred, position, rolls, rule, skip_to, targets, track, where
from tests.support import jump, offered


def can_build(game):
    return game.table.phase.step == "alien-production" and game.state.turn == 2 and "build crawler" in offered(game)


def producing(*units, dice=(6,), **options):
    """The first die is for the Mothership's Base. An Army holds the turn open."""
    return position("alien-production", *units, "army 1117", dice=dice, **options)


@rule("6.1")
@pytest.mark.parametrize("die", range(1, 7))
def test_the_mothership_and_underwater_bases_build_on_one_to_three(die):
    assert can_build(producing(dice=[die])) == (die <= 3)
    assert can_build(producing(f"base {SEA} deployed", dice=[6, die])) == (die <= 3)


@rule("6.1")
@pytest.mark.parametrize("place", [WILDS, "1212", "2726"])
def test_a_base_on_land_builds_one_unit_without_a_roll(place):
    game = producing(f"base {place} deployed")
    assert len(rolls(game)) == 1
    assert targets(game, "build") == {"lander", "crawler", "base", "converter"}
    game.act("build crawler")
    assert where(game, "crawler-1") == place
    assert not can_build(game)


@rule("17.2")
@pytest.mark.parametrize("place", ["2726", "2330"])
@pytest.mark.parametrize("die", range(1, 7))
def test_an_antarctic_base_builds_on_one_to_three(place, die):
    assert can_build(producing(f"base {place} deployed", dice=[6, die], antarctica=True)) == (die <= 3)


@rule("6.1", "8.8")
@pytest.mark.parametrize(
    ("kind", "box"),
    [("escort", "orbit"), ("lander", "orbit"), *((kind, "mothership") for kind in ("crawler", "base", "converter"))],
)
def test_what_the_mothership_builds_goes_to_its_box(kind, box):
    game = producing(dice=[1])
    game.act(f"build {kind}")
    assert where(game, f"{kind}-1") == box


@rule("6.1")
def test_bases_build_in_any_order_or_not_at_all():
    game = producing(f"base {WILDS} deployed", dice=[1])
    game.act("next", "build lander", "end")
    assert [unit.at for unit in game.table.units("lander")] == [WILDS]


@rule("6.2")
def test_the_counter_mix_limits_building_until_a_unit_is_scrapped():
    game = producing(*[f"lander {WILDS}"] * 6, dice=[1])
    assert barred(game, "build lander") == "6.2"
    assert "mothership" not in targets(game, "build")
    assert (barred(game, "scrap mothership"), barred(game, "scrap base-0")) == ("6.2", "8.8")
    game.act("scrap lander-3", "build lander")
    assert where(game, "lander-3") == "orbit"


@rule("6.2")
def test_a_scrapped_base_builds_nothing():
    game = producing(f"base {WILDS} deployed")
    game.act("scrap base-1")
    assert not can_build(game)


@rule("7.1")
def test_a_new_converter_deploys_at_once_but_a_new_base_waits():
    game = producing(f"base {WILDS} deployed", "base 1716 deployed")
    game.act("build converter", "build base", "end")
    assert not game.state.pieces["converter-1"].deployed
    game.table.update(game.state.pieces["base-3"], at="1717")
    assert barred(game, "deploy base-3") == "7.1"
    game.act("deploy converter-1")
    assert barred(game, "deploy converter-1") == "7.1"
    jump(game, "deployment", turn=3).act("deploy base-3")
    assert game.state.pieces["base-3"].deployed


@rule("7.2")
def test_deployed_units_cannot_be_beamed_or_carried():
    units = (f"base {WILDS} deployed", f"converter {WILDS} deployed", f"converter {WILDS}", f"lander {WILDS}")
    for step, verb in (("beaming", "beam"), ("landers", "fly")):
        game = position(step, *units)
        assert barred(game, f"{verb} base-1 mothership") == barred(game, f"{verb} converter-1 mothership") == "7.2"
        game.act(f"{verb} converter-2 mothership")


@rule("7.3")
def test_undeployed_units_do_no_work():
    game = position("conversion", f"base {WILDS}", f"converter {WILDS}", "crawler mothership", "army 1117", dice=[6])
    assert track(game, "Atmosphere") == 20
    assert game.view().phase == "Deployment"
    game.act("end")
    assert game.view().phase == "Terran transport"


@rule("7.3")
def test_deployed_and_undeployed_units_defend_alike():
    game = position("terrans-fire", f"base {WILDS}", f"base {WILDS} deployed", f"db {WILDS}")
    fire = game.moment.offer("terrans", "fire")
    assert fire.preview("db-1", "base-1").dice == fire.preview("db-1", "base-2").dice == (1, 2, 3)


@rule("7.4", "9.0")
@pytest.mark.parametrize("kind", ["base", "converter"])
def test_one_of_each_kind_is_deployed_in_a_hex(kind):
    other = "converter" if kind == "base" else "base"
    game = position("deployment", f"{other} {WILDS} deployed", f"{kind} {WILDS}", f"{kind} {WILDS}")
    game.act(f"deploy {kind}-1")
    assert barred(game, f"deploy {kind}-2") == "7.4"


@rule("7.4")
def test_only_bases_deploy_at_sea_and_nothing_aboard():
    game = position("deployment", f"base {SEA}", f"converter {SEA}", "base mothership", "converter mothership")
    assert {barred(game, f"deploy {unit}") for unit in ("converter-1", "base-2", "converter-2")} == {"7.4"}
    game.act("deploy base-1")
    assert game.state.pieces["base-1"].deployed


@rule("7.3", "8.3")
def test_a_base_beams_on_the_turn_it_is_deployed():
    game = position("deployment", f"base {WILDS}", "crawler mothership")
    game.act("deploy base-1")
    assert targets(skip_to(game, "beaming"), "beam", "crawler-1") == {WILDS}


@rule("7.4")
def test_deploying_all_leaves_those_that_have_no_room():
    game = position("deployment", *[f"base {WILDS}"] * 2, f"converter {WILDS}", f"converter {SEA}", f"base {SEA}")
    game.act("deploy-all")
    deployed = {unit.id for unit in game.state.pieces.values() if unit.deployed}
    assert deployed == {"base-0", "base-1", "base-3", "converter-1", "idle-converter"}
    assert barred(game, "deploy-all") == "7.1"
