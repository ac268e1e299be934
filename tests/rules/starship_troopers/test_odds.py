"""Shown odds against every face of the die, played out; and the line of fire from either end."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from game.rules.starship_troopers.line_of_fire import obstacles
from tests.rules.starship_troopers.positions import Play, Position, rule

CITY, OPEN = "V-9", "M-20"
BESIDE = {CITY: "V-10", OPEN: "M-21"}
TERRANS = [
    ("marauder", {}),
    ("scout", {"stunned": 1}),
    ("marauder", {"damage": "HVY"}),
    ("marauder", {"damage": "WIA"}),
    ("air-car", {}),
    ("talent", {}),
    ("prisoner", {}),
]
OPTIONS = [{}, {"disorientation": True, "multiple_damage": True}]


def shown(preview):
    """A stun and light damage look alike on the counter."""
    chances = Counter()
    for outcome in preview.outcomes:
        assert outcome.at_most is None
        chances[{"Light damage": "Stunned", "Disrupted": "Stunned"}.get(outcome.label, outcome.label)] += outcome.chance
    return chances


def played_out(game, action, victim):
    """By the state of the counter afterwards. The roll comes in the victim's enemy's segment."""
    before, chances = game.table.pieces[victim], Counter()
    for die in range(1, 7):
        twin = game.copy()
        # Marked so that a fresh stun shows on a unit that is stunned already.
        twin.table.update(before, stunned=9 * bool(before.stunned))
        twin.act(action, dice=[die])
        after = twin.table.pieces[victim]
        assert [event.dice for event in twin.last_events if event.dice] == [(die,)]
        if after.fate:
            word = "Eliminated"
        elif after.damage != before.damage:
            word = {"HVY": "Heavy damage", "WIA": "Wounded", "KIA": "Killed"}[after.damage]
        else:
            word = "Stunned" if 0 < after.stunned < 5 else "No effect"
        chances[word] += Fraction(1, 6)
    return chances


def check(p, preview, action, victim):
    expected = shown(preview)
    if p[victim].damage == "HVY":  # More of the same only stuns him.
        expected["Stunned"] += expected.pop("Heavy damage", 0)
    assert expected == played_out(p.game, action, victim)


@rule("1.E.7", "results")
@pytest.mark.parametrize("options", OPTIONS)
@pytest.mark.parametrize(("kind", "state"), TERRANS)
def test_close_combat_and_fire_on_each_kind_of_terran(kind, state, options):
    p = Position("7", **options)
    victim, warriors = p.add(kind, OPEN, **state), [p.up(name, OPEN) for name in ("warrior-a1", "warrior-a2")]
    p.add("scout", "A-1")
    p.begin("arachnid", "close-combat").fight(warriors, [victim])
    check(p, p.game.view().prompt.preview, "roll", victim)

    p = Position("7", **options)
    victim, gun = p.add(kind, OPEN, **state), p.up("heavy-weapon-a", "M-22")
    p.add("scout", "A-1")
    aiming = p.begin("arachnid", "fire").preview("aim", gun, OPEN)
    assert p.act(f"aim {gun} {OPEN}").game.view().prompt.preview.outcomes == aiming.outcomes
    check(p, aiming, "fire", victim)


@rule("1.E.7", "1.F.4", "2.F.4", "2.F.5")
@pytest.mark.parametrize(("place", "sheltered"), [(OPEN, False), (CITY, False), (OPEN, True)])
def test_close_combat_and_massed_fire_on_humanoids(place, sheltered):
    def position(troopers_at):
        p = Position("3")
        victim = p.add("humanoid-warrior", place, inside=sheltered)
        target = p.add("strongpoint", place) if sheltered else victim
        p.add("humanoid-worker", "A-1")
        return p, victim, target, p.several(3, "marauder", troopers_at, gear=("he-launcher",))

    p, victim, target, men = position(place)
    p.begin("terran", "close-combat").fight(men, [target])
    check(p, p.game.view().prompt.preview, "roll", victim)

    p, victim, _, men = position(BESIDE[place])
    aiming = p.begin("terran", "fire").act(f"aim {men[0]} {place}").preview("aim", men[1], place)
    check(p.act(f"aim {men[1]} {place}"), aiming, "fire", victim)


@rule("6.E.1")
def test_a_fight_in_a_tunnel():
    p = Position("7")
    victim, warrior = p.add("marauder", "V-12", below=True), p.set("warrior-a1", at="V-12")
    p.add("scout", "A-1")
    p.begin("arachnid", "close-combat").fight([warrior], [victim])
    check(p, p.game.view().prompt.preview, "roll", victim)


@rule("2.F.4")
@pytest.mark.parametrize("kind", ["humanoid-warrior", "humanoid-worker"])
def test_the_range_shown_for_a_face_down_counter_holds_the_truth(kind):
    p = Position("3")
    victim, man = p.add(kind, OPEN, face_down=True), p.add("marauder", "M-22", gear=("he-launcher",))
    p.add("humanoid-worker", "A-1")
    kill = next(
        each for each in p.begin("terran", "fire").preview("aim", man, OPEN).outcomes if each.label == "Eliminated"
    )
    assert kill.chance <= played_out(p.act(f"aim {man} {OPEN}").game, "fire", victim)["Eliminated"] <= kill.at_most


@rule("3.B.5")
def test_the_average_lost_in_a_drop():
    p = Play("3").act("end", "end")
    text = p.preview("stick", "", "C-17").lines[0]
    p.act("stick C-17", "suggest")
    troopers, lost = len(p.t.on_map("trooper")), 0
    for launch, drift in product(range(1, 7), repeat=2):
        twin = p.game.copy()
        twin.act("launch", dice=[launch] + [drift] * troopers)
        lost += sum(unit.group == "a" and bool(unit.fate) for unit in twin.state.pieces.values())
    assert lost
    assert text == f"On average {lost / 36:.1f} drift off the map."


def test_asking_changes_nothing():
    p = Position("3")
    p.add("humanoid-warrior", OPEN)
    men = p.several(2, "marauder", "M-22", gear=("he-launcher",))
    before = p.begin("terran", "fire").act(f"aim {men[0]} {OPEN}").game.state.copy()
    assert p.preview("aim", men[1], OPEN).outcomes
    assert p.game.view().prompt.preview.outcomes
    assert p.game.state == before


@rule("2.F.3")
def test_the_line_of_fire_is_the_same_from_either_end_on_the_real_map():
    t, blocked = Position("3").t, 0
    for origin in list(t.board.cells)[::11]:
        for target in t.compass.within(origin, 10):
            assert set(obstacles(t, origin, target)) == set(obstacles(t, target, origin))
            blocked += bool(obstacles(t, origin, target))
    assert blocked
