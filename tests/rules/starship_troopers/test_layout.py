"""Drawing complexes, tunnels, prisons and charges."""

from collections import Counter

import pytest

from game.rules.starship_troopers import layout
from tests.rules.starship_troopers.positions import Play, rule


def drawn(scenario="2", **options):
    """A round complex on V-17, with Brain C's primary running south from V-18 to V-28."""
    return Play(scenario, **options).act("complex V-17", "tunnel V-18 V-28")


@rule("2.B.1")
def test_a_complex_is_a_queen_ringed_by_a_master_and_five_combat_brains():
    p = Play("2")
    assert p.refused("complex A-1") == "2.B.1"
    p.act("complex V-17")
    assert p.sees("arachnid", "V-17") == ["queen"]
    ring = Counter(kind for place in p.t.board.neighbors["V-17"] for kind in p.sees("arachnid", place))
    assert ring == {"master": 1, "brain": 5}
    assert p.refused("swap V-17 V-18") == "2.B.1"
    assert p.act("swap V-16 V-18").sees("arachnid", "V-18") == ["master"]


@rule("2.B.2", "6.I.1")
def test_each_brain_of_each_complex_has_its_own_lettered_units():
    p = Play("6").act("random", "end")
    for letter in "abcdefghij":
        cell = Counter((unit.type, unit.group) for unit in p.t.at(p[f"brain-{letter}"].at))
        assert cell == {
            ("brain", letter): 1,
            ("warrior", letter): 5,
            ("worker", letter): 5,
            ("heavy-weapon", letter): 1,
        }
        assert p.data.burrows[p[f"engineer-{letter}"].at].brain == letter


@rule("2.A", "secrets")
def test_the_terran_sees_nothing_of_the_plan_until_the_game_is_over():
    p = Play("4").act("random", "end")
    assert not [counter for counter in p.game.view("terran").counters if counter.seat == "arachnid"]
    assert not any(p.marks("terran", place) for place in list(p.data.burrows)[:12])
    p.act("concede")
    assert p.sees("terran", p["queen-1"].at)[-1:] == ["queen"]
    assert p.marks("terran", p["engineer-a"].at)


@rule("concede")
def test_conceding():
    assert Play("1").act("concede").game.result.winners == ("terran",)


@rule("2.B.3")
def test_a_primary_is_one_straight_row_of_ten_from_a_combat_brain():
    p = Play("2").act("complex V-17")
    wrong = ["V-18 V-27", "V-18 V-29", "V-18 W-28", "V-16 V-6", "V-17 V-27", "V-18 V-8"]
    assert [p.refused(f"tunnel {line}") for line in wrong] == ["2.B.3"] * 6
    p.act("tunnel V-18 V-28")
    assert p.refused("tunnel V-18 FF-23") == p.refused("end") == "2.B.3"


@rule("2.B.3")
def test_secondaries_are_one_five_and_two_threes_that_join_or_cross():
    p = drawn()
    assert p.refused("tunnel V-28 V-32") == p.refused("cross M-20 M-25") == "2.B.3"
    p.act("tunnel V-28 V-33")
    assert p.refused("tunnel V-25 AA-28") == "2.B.3"
    p.act("tunnel V-33 Y-32", "cross U-25 X-26")
    assert set(p.data.burrows["V-25"].links) == {"V-24", "V-26", "U-25", "W-26"}
    assert p.refused("tunnel V-22 Y-24") == "2.B.3"


@rule("2.B.3")
def test_tunnels_keep_clear_of_cells_and_of_other_brains():
    p = drawn().act("tunnel W-18 W-28")
    assert p.refused("tunnel V-25 Y-27") == "2.B.3"
    assert p.refused("tunnel V-21 V-18") == p.refused("tunnel W-19 W-16") == "2.B.3"


@rule("2.B.3")
def test_erasing_a_tunnel_takes_away_what_hung_on_it():
    p = drawn("4").act("tunnel V-28 V-33", "lay he-charge W-30", "erase V-20")
    assert (p.data.segments, p.t.on_map("charge"), p["engineer-c"].at) == ([], [], None)


@rule("2.C.4")
def test_an_engineer_starts_anywhere_in_its_own_tunnels():
    p = drawn()
    assert p.targets("post", "engineer-c") == [f"V-{row}" for row in range(19, 28)]
    assert p.act("post engineer-c V-20")["engineer-c"].at == "V-20"


@rule("4.D.1", "4.D.2", "4.D.3")
def test_charges_go_beside_tunnels_one_to_a_hex_while_they_last():
    p = drawn("4")
    assert [p.refused(f"lay he-charge {place}") for place in ("V-20", "X-22", "V-18")] == ["4.D.2"] * 3
    p.act(*(f"lay he-charge W-{row}" for row in range(21, 28)))
    assert p.refused("lay he-charge W-21") == "4.D.3"
    assert p.refused("tunnel V-21 Y-23") == "4.D.2"
    assert p.act("lay he-charge W-28").refused("lay he-charge U-22") == "4.D.1"


@rule("victory.4")
def test_no_charge_lies_within_two_hexes_of_the_city():
    p = Play("4").act("complex V-19", "swap V-18 V-20", "tunnel V-18 V-8")
    assert p.refused("lay he-charge W-11") == "victory.4"
    assert p.act("lay he-charge W-12").t.at("W-12")


@rule("victory.6")
def test_the_queens_lie_24_hexes_apart():
    p = Play("6").act("complex V-3")
    assert p.refused("complex V-26") == "victory.6"
    assert p.act("complex V-27")["queen-2"].at == "V-27"


@rule("7.B.1", "7.B.2")
def test_a_straight_complex_in_any_order_has_the_usual_tunnels():
    assert not Play("6").offers("row")
    p = Play("7").act("row south V-10", "swap V-10 V-13")
    assert [p.data.burrows[f"V-{row}"].kind for row in range(10, 17)] == [
        "brain",
        "master",
        "brain",
        "queen",
        *["brain"] * 3,
    ]
    assert p.refused("tunnel V-15 V-25") == "2.B.3"
    assert p.act("tunnel V-16 V-26").data.burrows["V-26"].primary


@rule("7.C.1", "7.C.2", "7.C.4")
def test_charges_are_bought_with_points_in_any_mix():
    p = drawn("2", full=True)
    assert p.refused("lay scale-6 V-20") == "4.D.2"
    p.act("lay scale-6 W-21", "lay scale-6 W-22", "lay scale-3 W-23", "lay scale-1 W-24", "lay he-charge W-25")
    assert layout.points_unspent(p.t) == 23 - 6 - 6 - 4 - 2 - 1
    assert p.refused("lay scale-6 W-26") == "7.C.2"


@rule("7.E.1")
def test_where_prisoner_cells_go():
    p = drawn("7").act("tunnel V-28 V-33")
    assert p.refused("prison V-30 W-30") == p.refused("prison V-19 W-19") == "7.E.1"
    p.act("prison V-24 W-24")
    assert p.data.burrows["W-24"].links == ("V-24",)
    assert p.refused("prison V-21 U-21") == p.refused("lay he-charge W-26") == "7.E.1"
    assert p.act("lay he-charge W-27").refused("tunnel V-23 Y-25") == "2.B.3"


@rule("2.B.3", "7.E.1")
@pytest.mark.parametrize(("scenario", "segments", "prisons"), [("2", 20, 0), ("6", 40, 0), ("7", 40, 7)])
def test_a_random_layout_survives_being_checked_stroke_by_stroke(scenario, segments, prisons):
    for seed in range(5):
        p = Play(scenario, seed=seed).act("random")
        before = p.game.state.copy()
        layout.redraw(p.t)
        assert (p.data.segments, p.data.prisons, p.t.pieces) == (
            before.data.segments,
            before.data.prisons,
            before.pieces,
        )
        assert segments * 3 // 4 <= len(p.data.segments) <= segments
        assert len(p.data.prisons) == prisons
        assert not layout.bar_unfinished(p.t)


@rule("6.I.2", "6.I.3")
def test_the_second_platoon_and_complex_have_their_own_equipment_and_colour():
    p = Play("7").act("random", "end")
    faces = {counter.id: counter.look.face.color for counter in p.game.view("referee").counters}
    assert faces["marauder-a1"] == faces["warrior-a1"] == ""
    assert faces["marauder-g1"]
    assert faces["warrior-f1"]
    p.act("load marauder-a1:he-launcher 0", "page squad-g")
    assert p.refused("load marauder-g7:he-launcher 1") == "2.G.1"


@pytest.mark.parametrize("scenario", ["2", "7"])
def test_finishing_at_random_keeps_what_is_drawn(scenario):
    p = drawn(scenario)
    cells, primary = p.data.complexes[1], p.data.segments[0]
    p.act("random")
    assert (p.data.complexes[1], p.data.segments[0]) == (cells, primary)
    assert layout.bar_unfinished(p.t) is None


def test_a_beginning_that_cannot_be_finished_is_drawn_afresh():
    p = Play("2").act("complex B-2", "random")
    assert p["queen-1"].at != "B-2"
    assert layout.bar_unfinished(p.t) is None
