from collections import Counter

import pytest

from game.engine import Action
from tests.rules.air_eaters.positions import arrange, barred, begin, position, preview_of, rule, skip_to, track, where
from tests.support import box, offered, pass_until, start


def placed(game, seat):
    return Counter((unit.type, unit.at) for unit in game.state.pieces.values() if unit.seat == seat)


@rule("4.1")
@pytest.mark.parametrize("scenario", ["basic", "advanced"])
def test_the_terrans_start_with_twelve_armies_and_four_fleets(scenario):
    armies = ["1311", "1311", "1117", "1312", "1413", "1412", "1614", "1613", "1410", "1813", "1609", "1710"]
    expected = [("army", at) for at in armies] + [("sf", at) for at in ("1323", "1316", "2217", "1807")]
    assert placed(start("air-eaters", scenario), "terrans") == Counter(expected)


@rule("4.2")
def test_the_air_starts_at_twenty():
    assert track(start("air-eaters"), "Atmosphere") == 20


@rule("4.3")
def test_the_chosen_force_starts_in_the_right_boxes():
    game = start("air-eaters")
    game.act("take lander 2", "take base 2", "take escort 3", "invade", dice=[6])
    assert placed(game, "aliens") == {
        ("mothership", "orbit"): 1,
        ("escort", "orbit"): 3,
        ("lander", "orbit"): 2,
        ("crawler", "mothership"): 2,
        ("base", "mothership"): 3,
        ("converter", "mothership"): 1,
    }
    assert [unit.type for unit in game.state.pieces.values() if unit.deployed] == ["base"]


@rule("4.3")
def test_the_force_is_exactly_ten_within_the_counter_mix():
    game = start("air-eaters")
    assert barred(game, "take escort 1") == "4.3"
    game.act("take lander 0", "take crawler 0", "take converter 0", "take base 7")
    assert barred(game, "take base 8") == "4.3"
    assert barred(game, "invade") == "4.3"
    game.act("suggest")
    assert "invade" in offered(game)


@rule("3.1")
def test_the_counters():
    units = box("air-eaters").ruleset.units.values()
    aliens = {unit.abbreviation: unit.counters for unit in units if unit.side == "aliens"}
    assert aliens == {"MS": 1, "ESC": 6, "LN": 6, "CW": 8, "B": 8, "AC": 8}
    assert {unit.abbreviation for unit in units if unit.movement == "1"} == {"CW", "A", "LT", "DT"}
    face = next(counter.look.face for counter in start("air-eaters").view().counters if counter.at == "1117")
    assert (face.left, face.right, face.top) == ("A", "1", "US")


@rule("2.0")
def test_the_map_shows_forty_five_industry_and_its_devastation():
    def badges(game):
        return {mark.at: mark.badge for layer in game.view().overlays for mark in layer.marks}

    assert sum(map(int, badges(start("air-eaters")).values())) == 45
    game = position("transport", ledger={"lost_industry": {"1312": 2}})
    assert badges(game)["1312"] == "3/5"
    assert "3/5 IU" in game.view().describe("1312")


@rule("1.0")
@pytest.mark.parametrize("scenario", ["basic", "advanced"])
def test_nothing_is_hidden(scenario):
    game = start("air-eaters", scenario)
    game.act("invade")
    aliens, terrans = game.view("aliens"), game.view("terrans")
    assert not terrans.has_secrets
    assert (aliens.counters, aliens.panels) == (terrans.counters, terrans.panels)
    assert len(terrans.counters) == 28


def decisions_of_turn(game, turn):
    seen = []
    while game.state.turn == turn:
        seen.append((game.view().phase, game.seat))
        game.act("end")
    return seen


BUSY = ("base 1616 deployed", "converter 1616", "crawler 1616", "lander orbit", "lt 1616", "army 1616")


@rule("5.0")
def test_the_order_of_a_turn():
    game = begin(arrange(*BUSY), "conversion")
    assert [tab.title for tab in game.view().phases] == [
        "Conversion",
        "Alien production",
        "Deployment",
        "Movement",
        "Aliens fire",
        "Terrans fire",
        "Production",
        "Research",
    ]
    assert decisions_of_turn(game, 2) == [
        ("Alien production", "aliens"),
        ("Deployment", "aliens"),
        ("Initial beaming", "aliens"),
        ("Terran transport", "terrans"),
        ("Crawlers", "aliens"),
        ("Terran movement", "terrans"),
        ("Landers", "aliens"),
        ("Final beaming", "aliens"),
        ("Aliens fire", "aliens"),
        ("Terrans fire", "terrans"),
        ("Production", "terrans"),
    ]


@rule("14.0")
def test_on_the_first_turn_the_aliens_only_build_move_and_fire():
    game = begin(arrange(*BUSY, "converter 1716 deployed", nuclear_attacks=True), "conversion", turn=1)
    assert track(game, "Atmosphere") == 20
    phases = ["Alien production", "Crawlers", "Landers", "Aliens fire"]
    assert decisions_of_turn(game, 1) == [(phase, "aliens") for phase in phases]


@rule("14.0")
def test_the_motherships_base_rolls_on_the_first_turn():
    game = start("air-eaters")
    game.act("invade", "build escort", dice=[3])
    assert where(game, "escort-1") == "orbit"


@rule("14.0")
def test_the_first_turn_promises_no_terran_fire_or_research():
    for turn, acts in ((1, False), (2, True)):
        game = position("landers", "army 1117", "lander orbit", "crawler 1117", turn=turn)
        assert ("Fire from the Army" in preview_of(game, "fly", "lander-1", "1117")) == acts
        skip_to(game, "aliens-fire")
        assert ("Laser Battery" in preview_of(game, "devastate", "crawler-1", "industry")) == acts
        panel = next(panel for panel in game.view().panels if panel.title == "Research")
        assert any(row.items[1].text.startswith("open") for row in panel.rows) == acts


def test_the_aliens_are_warned_while_nothing_has_landed():
    game = start("air-eaters")
    game.act("invade")
    skip_to(game, "landers")
    assert "cannot win from orbit" in game.moment.offer("aliens", "end").warning("", "")
    game.act("fly base-2 1616")
    assert game.moment.offer("aliens", "end").warning("", "") is None


def test_the_basic_game_has_no_advanced_rule_and_the_advanced_game_has_all():
    assert not any(start("air-eaters", "basic").setup.options.values())
    assert list(start("air-eaters", "advanced").setup.options.values()) == [True] * 10


@pytest.mark.parametrize("scenario", ["basic", "advanced"])
def test_every_button_of_the_forms_names_an_offered_verb(scenario):
    game = start("air-eaters", scenario)
    for step in ("choose-force", "terran-production"):
        pass_until(game, lambda game, step=step: game.table.phase.step == step)
        items = [item for row in game.view().prompt.form.rows for item in row.items]
        actions = [item.action for item in items if hasattr(item, "action")]
        actions += [Action(item.verb, item.subject) for item in items if hasattr(item, "verb")]
        assert len(actions) > 5
        for action in actions:
            assert action.subject in game.moment.offer(game.seat, action.verb).verb.subjects()


def test_there_is_a_spare_of_every_type_and_nation():
    game = start("air-eaters", "advanced")
    spares = list(game.setup.rules.spares(game.table))
    assert {unit.type for unit in spares} == set(game.table.ruleset.units)
    assert [unit.nation for unit in spares if unit.type == "army"] == list(game.table.ruleset.nations)
    assert len({unit.id for unit in spares} - set(game.state.pieces)) == len(spares)


@pytest.mark.parametrize("count", [6, 10, 14])
def test_the_suggested_force_fits_any_number_of_units(count, tmp_path):
    path = tmp_path / "force.yaml"
    path.write_text(f"game: air-eaters\nextends: basic\nalien_units: {count}\n")
    game = start("air-eaters", path)
    game.act("invade")
    # The Mothership and its Base come besides.
    assert placed(game, "aliens").total() == count + 2
