"""Each scenario's ground, entry and victory."""

from collections import Counter

import pytest

from game.board import BadFile, reach
from game.files.catalog import open_box
from game.rules.starship_troopers import victory
from tests.rules.starship_troopers.positions import GAME, Play, Position, rule
from tests.support import altered


def points(p):
    found = victory.scores(p.t, "referee", final=True)
    return victory.total(found, "terran"), victory.total(found, p.t.alien)


def winner(p):
    return p.begin(p.t.seats[1], "end-segment", turn=p.t.scenario.turn_limit).game.result.winners[0]


@rule("placement")
@pytest.mark.parametrize(
    ("scenario", "first", "turns", "missing"),
    [
        ("1", "terran", 12, set()),
        ("2", "arachnid", 10, {"city", "spaceport"}),
        ("3", "terran", 12, set()),
        ("4", "terran", 15, set()),
        ("5A", "arachnid", 15, {"city", "spaceport"}),
        ("5B", "arachnid", 15, {"city", "spaceport"}),
        ("6", "terran", 15, {"rough"}),
        ("7", "terran", 20, {"city", "spaceport", "rough", "barren"}),
    ],
)
def test_who_goes_first_for_how_long_and_on_what_ground(scenario, first, turns, missing):
    setup = Play(scenario).game.setup
    assert (setup.slots(1)[0].seat, setup.turn_limit) == (first, turns)
    assert set(setup.ruleset.terrain) - {cell.terrain for cell in setup.board.cells.values()} == missing
    assert bool(setup.board.data.hexsides) == ("city" not in missing)


@rule("victory.1")
def test_scenario_one_points():
    p = Position("1")
    for kind in ("marauder", "scout", "command"):
        for damage in ("HVY", "WIA", "KIA"):
            p.add(kind, "M-20", damage=damage)
    for kind in ("power", "communications", "water"):
        p.add(kind, "P-20")
        p.add(kind, None, fate="destroyed")
    p.several(3, "humanoid-warrior", None, fate="destroyed")
    p.add("humanoid-worker", None, fate="destroyed")
    assert points(p) == (27 + 3 - 1, 27 + (2 + 1 + 7) + 2 * (5 + 3 + 12))


@rule("victory.1", "victory.2")
@pytest.mark.parametrize(
    ("scenario", "seat"),
    [("1", "humanoid"), ("4", "arachnid"), ("5A", "arachnid"), ("5B", "arachnid"), ("2", "terran")],
)
def test_who_wins_a_tie(scenario, seat):
    p = Position(scenario)
    p.data.perimeter_points["arachnid"] = 10 * (scenario == "2")
    assert winner(p) == seat


@rule("victory.2")
@pytest.mark.parametrize(
    ("place", "stunned", "score"), [("V-29", 0, (10, 0)), ("V-28", 0, (0, 5)), ("V-28", 1, (0, 0))]
)
def test_the_perimeter_scores_after_each_terran_segment(place, stunned, score):
    p = Position("2")
    p.data.perimeter = "V-17"
    p.set(p.up("worker-a1", place), stunned=stunned)
    assert points(p.begin("terran", "end-segment")) == score


@rule("victory.2")
def test_scenario_two_losses():
    p = Position("2")
    for kind in ("marauder", "scout", "command"):
        p.add(kind, "M-20", damage="HVY")
        p.several(2, kind, "M-20", damage="WIA")
    for name in ("warrior-a1", "heavy-weapon-a", "worker-a1", "queen-1"):
        p.set(name, at=None, fate="destroyed")
    assert points(p) == (1 + 3, (2 + 1 + 3) + 2 * (4 + 2 + 7))


@rule("perimeter")
def test_the_perimeter_and_the_wounded_within_it():
    p = Play("5B").act("random", "end")
    assert p.refused("perimeter V-23") == "perimeter"
    p.act("perimeter V-22")
    wounded = [unit for unit in p.t.pieces.values() if unit.damage == "WIA"]
    assert len(wounded) == 12
    assert min(p.t.compass.distance(one.at, other.at) for one in wounded for other in wounded if one != other) >= 4
    beside = next(place for place in p.t.board.neighbors[wounded[1].at] if not p.t.at(place))
    wrong = ["scout-a V-10", f"scout-a {wounded[0].at}", f"{wounded[0].id} {beside}"]
    assert [p.refused(f"place {line}") for line in wrong] == ["perimeter"] * 3
    p.act("shuffle")
    assert all(p.t.compass.distance("V-22", unit.at) <= 11 for unit in p.t.pieces.values() if unit.force)


@rule("victory.3")
@pytest.mark.parametrize(
    ("standing", "garrison", "hurt", "seat"),
    [
        (False, True, 24, "terran"),
        (True, False, 0, "terran"),
        (True, True, 0, "humanoid"),
        (False, False, 25, "humanoid"),
    ],
)
def test_scenario_three(standing, garrison, hurt, seat):
    p = Position("3")
    p.add("water", "M-20") if standing else p.add("water", None, fate="destroyed")
    p.add("humanoid-worker", "BB-9" if garrison else "P-20")
    p.add("decoy", "V-7", face_down=True)
    p.several(hurt, "marauder", "A-1", damage="HVY")
    assert winner(p) == seat


@rule("victory.4")
def test_scenario_four_points():
    p = Position("4")
    for kind in ("humanoid-warrior", "beam", "scout", "combat-engineer"):
        p.add(kind, "V-7")
        p.add(kind, "M-20")
        p.add(kind, None, fate="destroyed")
    p.add("marauder", "BB-9", damage="WIA")
    p.add("humanoid-warrior", "BB-9", stunned=1)
    assert points(p) == (1 + 2 + 2 + 2, 1 + 2 + 2 + 2 + 2)


@rule("victory.4")
def test_the_terrans_roll_to_enter_from_turn_five_and_drop_from_over_the_barrens():
    p = Play("4").until("arachnid", "movement", 4)
    assert not any("Terran entry" in line for line in p.log("terran"))
    assert not p.act("end", dice=[3]).data.reinforced
    p.until("arachnid", "movement", 5).act("end", dice=[2])
    assert p.refused("stick AA-17") == "placement"
    p.act("stick M-20", "suggest", "launch").until("terran", "movement").act("spread")
    assert p["air-car-1"].at.endswith("-33")


@rule("victory.5A")
def test_scenario_five_a_points():
    p = Position("5A")
    p.t.rework("V-12", collapsed=True)
    for name in ("warrior-b1", "heavy-weapon-b", "engineer-b"):
        p.set(name, at=None, fate="destroyed", unseen=True)
    p.add("marauder", None, damage="WIA", fate="retrieved")
    p.add("scout", "M-20", damage="KIA")
    p.add("combat-engineer", "M-20")
    assert points(p) == (1 + 1 + 5 + 5, 2 + 3 + 9)


@rule("victory.5B")
def test_scenario_five_b_points():
    p = Position("5B")
    p.add("marauder", None, damage="WIA", fate="retrieved")
    p.add("combat-engineer", None, fate="retrieved")
    p.add("scout", None, damage="KIA", fate="retrieved")
    p.add("scout", "M-20")
    assert points(p) == (2, 1 + 3)


@rule("victory.5B")
@pytest.mark.parametrize(("answer", "beacons"), [("send", 1), ("withhold", 0)])
def test_only_the_second_boat_may_be_withheld(answer, beacons):
    p = Play("5B").until("terran", "flight-plan")
    assert [p.targets("arrive", name) for name in ("boat-1", "boat-2")] == [
        ["6", "7", "8", "9", "10"],
        ["11", "12", "13"],
    ]
    p.until("terran", "movement", 8).act("end")
    assert (len(p.t.on_map("beacon")), p.offers("withhold")) == (1, [])
    assert len(p.until("terran", "movement", 13).act("end", answer).t.on_map("beacon")) == beacons


@rule("victory.6")
@pytest.mark.parametrize(("cells", "dead", "seat"), [(3, 14, "terran"), (2, 0, "arachnid"), (3, 15, "arachnid")])
def test_scenario_six(cells, dead, seat):
    p = Position("6")
    p.several(cells, "queen", None, fate="destroyed")
    p.several(dead, "marauder", "M-20", damage="KIA")
    p.several(2, "scout", None, damage="WIA", fate="retrieved")
    for kind in ("combat-engineer", "talent"):
        p.add(kind, None, fate="destroyed")
    assert (points(p)[1], winner(p)) == (2 * dead + 2 + 3 + 5, seat)


@rule("victory.7")
@pytest.mark.parametrize(
    ("lifted", "survivor", "seat"), [(4, True, "terran"), (3, True, "arachnid"), (0, False, "terran")]
)
def test_scenario_seven(lifted, survivor, seat):
    p = Position("7")
    p.several(lifted, "prisoner", None, fate="retrieved")
    for unit in p.t.on_map("warrior", "gun")[survivor:]:
        p.set(unit.id, at=None, fate="destroyed")
    assert winner(p) == seat


@rule("victory.7")
def test_force_c_may_split_and_a_retrieval_boat_may_land_after_turn_ten():
    p = Play("7").until("terran", "flight-plan").act("switch talent-1", "end")
    assert (p["talent-1"].carrier, p["air-car-1"].carrier, list(p.data.flights)) == (
        "boat-2",
        "boat-1",
        ["boat-1", "boat-2"],
    )
    p = Position("7")
    p.add("marauder", "M-20")
    assert not p.begin("terran", "special", turn=9).offers("call")
    p.begin("terran", "special", turn=10).act("call boat-3 M-20")
    assert not p.until("terran", "movement", 11).t.boat_of("boat-3").at
    assert p.act("end").t.boat_of("boat-3").at


@rule("addenda")
def test_each_scenario_uses_only_what_is_taught_until_all_the_rules_are_chosen():
    verbs = {
        full: {offer.verb.name for offer in Position("2", full=full).begin("arachnid", "special").game.view().offers()}
        for full in (False, True)
    }
    assert verbs[True] - verbs[False] == {"repair", "dig", "ambush", "disclose", "detonate", "fuse", "orders"}
    assert [Play(name, full=True).t.terms.demolition_points for name in ("2", "4", "5A", "5B", "6")] == [
        23,
        25,
        25,
        13,
        21,
    ]
    added = Counter(unit.type for unit in Play("2", full=True).t.pieces.values() if unit.force == "engineers")
    assert added == {"combat-engineer": 3, "air-car": 3, "talent": 1}


@rule("addenda")
def test_with_all_the_rules_scenario_one_needs_every_installation_and_a_rocket_will_do():
    for fires, seat in ((False, "humanoid"), (True, "terran")):
        p = Position("1", full=True)
        p.several(30, "humanoid-warrior", None, fate="destroyed")
        p.add("power", "M-20", face_down=True)
        man = p.add("scout", "M-25", gear=("nuc-launcher",))
        p.begin("terran", "fire").act(*[f"nuke {man} M-20"] * fires)
        assert winner(p) == seat


@pytest.mark.parametrize("scenario", ["1", "4", "7"])
def test_the_editor_has_a_spare_of_every_counter(scenario):
    t = Play(scenario).t
    spares = list(t.setup.rules.spares(t))
    assert {(unit.type, unit.seat) for unit in t.pieces.values()} <= {(unit.type, unit.seat) for unit in spares}
    assert all(unit.id not in t.pieces and t.setup.rules.look(t, unit, "referee") for unit in spares)


@pytest.mark.parametrize(
    ("name", "changes", "complaint"),
    [
        ("warrior-a1", {"at": "M-20"}, "no room"),
        ("warrior-a1", {"at": "W-6"}, "another Brain"),
        ("warrior-a1", {"fate": "destroyed"}, "out of the game"),
        ("marauder-1", {"gear": ("he-demo",)}, "cannot carry"),
        ("marauder-1", {"inside": True}, "strongpoint"),
        ("marauder-1", {"carrier": "warrior-a1"}, "carrier"),
    ],
)
def test_the_invariants_catch_an_impossible_unit(name, changes, complaint):
    p = Position("7")
    p.add("marauder", "M-20")
    p.begin("terran", "movement").set(name, **changes)
    assert [complaint in fault for fault in p.game.faults()] == [True]


def test_the_roads_join_the_city_to_the_spaceport_and_three_edges():
    board = Play("1").t.board
    paved = reach("V-7", 99, lambda at: [(to, 1) for to in board.neighbors[at] if board.side(at, to).get("road")]).cost
    assert "BB-9" in paved
    assert {"A", "QQ", "33"} <= {part for place in paved for part in place.split("-")}


@pytest.mark.parametrize(
    ("name", "old", "new", "complaint"),
    [
        ("ruleset.yaml", "    6-1: [HVY, WIA, WIA, KIA, KIA, KIA]\n", "", "same columns"),
        ("ruleset.yaml", "  listener:\n", "  ear:\n", "listener"),
        ("scenarios/6.yaml", "lands: engineers, ", "", "needs a boat"),
        ("scenarios/6.yaml", "complexes: 2", "complexes: 0", "complexes"),
    ],
)
def test_a_broken_file_is_explained(tmp_path, name, old, new, complaint):
    path = altered(GAME, tmp_path, name, old, new)
    with pytest.raises(BadFile, match=complaint):
        open_box(path).setup("6")
