"""Shown odds against every way that the dice or cards can fall."""

from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import pytest

from game.engine import RollNeeded
from tests.rules.supremacy.rig import Rig, rule
from tests.rules.supremacy.test_battle import front
from tests.rules.supremacy.test_officers import FIVES, agents


def shown(rig, verb=None, target=""):
    """The chances on the prompt or on one action. Asking must change nothing."""
    before, view = rig.game.state.copy(), rig.game.glance(rig.game.seat)
    offers = {offer.verb.name: offer for offer in view.offers()}
    preview = offers[verb].preview("", target) if verb else view.prompt.preview
    assert rig.game.state == before
    return [outcome.chance for outcome in preview.outcomes]


def endings(game, actions, dice=()):
    """Each game that the actions can lead to, with its chance."""
    twin = game.copy()
    twin.recording = False
    try:
        twin.act(*actions, dice=dice, real_dice=True)
    except RollNeeded:
        for face in range(1, 7):
            yield from endings(game, actions, (*dice, face))
    else:
        yield twin, Fraction(1, 6 ** len(dice))


def chance(rig, actions, happened):
    return sum(share for game, share in endings(rig.game, actions) if happened(game.table))


def wiped_out(rig, actions):
    """The chances for the defenders and the attackers, when each owner takes the suggested losses."""
    totals = [0, 0]
    for game, share in endings(rig.game, actions):
        while type(game.table.pending).__name__ == "Casualties":
            game.act("accept")
        for index, units in enumerate((rig.theirs, rig.own)):
            totals[index] += share * (not game.table.surviving(units))
    return totals


@rule("conventional-battle", "kill-points")
@pytest.mark.parametrize(
    ("attackers", "defenders", "aim"),
    [
        ({"army": 2}, {"army": 2}, None),
        ({"army": 1, "tank": 1}, {"army": 1, "tank": 1}, None),
        ({"army": 2}, {"army": 1, "tank": 1}, "army"),
    ],
)
def test_an_attack_on_a_warlord(attackers, defenders, aim):
    rig = front(attackers, defenders, "warlords", tanks=True).begin("attack", "russia")
    hovered = shown(rig, "attack", "pakistan")
    rig.act("attack pakistan")
    assert shown(rig) == hovered
    rig.act(*[f"aim {aim}"] * bool(aim))
    assert shown(rig) == wiped_out(rig, ["fight"])


@rule("conventional-battle", "defender-tactics")
@pytest.mark.parametrize(("grain", "answer"), [(10, "defend"), (0, "resist")])
def test_the_defenders_answer(grain, answer):
    rig = front({"army": 2}, {"army": 1, "tank": 1}, tanks=True, technology=True)
    rig["russia"].tech["army"] = 3
    rig.fund("usa", grain=grain)
    rig.begin("attack", "russia").act("attack pakistan", "fight")
    assert shown(rig) == wiped_out(rig, [answer])


@rule("kill-points")
def test_a_tank_that_must_fall_spares_the_army_beside_it():
    rig = front({"army": 2}, {"army": 1, "tank": 1}, "warlords", tanks=True).begin("attack", "russia")
    rig.act("attack pakistan", "fight", dice=[4, 1, 1])
    assert [unit.type for unit in rig.t.units("pakistan")] == ["army"]


@rule("boomer-detection")
def test_a_hunt():
    rig = Rig(boomers=True, technology=True)
    rig.hold("black-sea", "russia", navy=2)
    rig.boomer("usa", "black-sea", hidden=True)
    rig["russia"].tech["navy"] = 1
    rig.begin("move", "russia")
    found = chance(rig, ["detect black-sea"], lambda t: type(t.pending).__name__ == "Hunting")
    assert shown(rig, "detect", "black-sea") == [found] == [Fraction(10, 36)]


@rule("saboteurs")
def test_sabotage():
    rig = agents("saboteur-4a")
    rig.act("saboteur saboteur-4a siberia")
    wrecked = chance(rig, ["sabotage port:dikson"], lambda t: t.condition("dikson").damaged)
    assert shown(rig, "sabotage", "port:dikson") == [wrecked] == [Fraction(3, 6)]


@rule("black-ops")
def test_a_black_op():
    rig = agents(*FIVES, step="war-briefing", prepare=lambda rig: rig.arm("russia", nuke=2))
    rig.act("black-op")
    disarmed = chance(rig, ["go disarm russia"], lambda t: t.weapons("russia", "nuke") == 1)
    assert shown(rig) == [disarmed] == [Fraction(2, 6)]


@rule("research", "supremacy-card")
@pytest.mark.parametrize("count", ["1", "3", "5"])
def test_a_search_of_the_deck(count):
    rig = Rig().begin("research", "usa")
    rig.act("research nuke")
    rig.data.deck = ("nuke-card-1", "nuke-card-2", "supremacy-card-1", "baqa-oil", "l-star-card-1")
    ends = Counter()
    for order in permutations(rig.data.deck):
        game = rig.game.copy()
        game.state.data.deck = order
        game.act(f"draw {count}")
        ends.update(game.state.data.powers["usa"].done)
    assert shown(rig, "draw", count) == [Fraction(ends[end], 120) for end in ("developed:nuke", "failed:nuke")]


def test_zones_border_each_other_both_ways():
    atlas = Rig().t.atlas
    for one, other in product(atlas.zones, repeat=2):
        assert (one in atlas.near[other]) == (other in atlas.near[one])
