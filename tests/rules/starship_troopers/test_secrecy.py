"""Pairs of games that differ in one secret: the other side sees the same routes, undo and score in both."""

import pytest

from game.files.plain import plain_view
from game.rules.starship_troopers import layout
from game.rules.starship_troopers.losses import destroy
from game.rules.starship_troopers.state import Flight
from tests.rules.starship_troopers.positions import Play, Position, rule


def shown(p, viewer):
    view = p.game.view(viewer)
    described = [view.describe(place) for place in p.t.compass.within("V-13", 4)]
    return plain_view(view), view.overlays, view.tracks, view.panels, described


def assert_alike(pair, viewer, mover, destination):
    """Before and after one move, and in the preview of every move that it could make."""

    def previews(p):
        return [p.preview("move", mover, place) for place in p.targets("move", mover)]

    one, other = (p.begin(viewer, "movement") for p in pair)
    assert one.game.state != other.game.state
    assert (shown(one, viewer), previews(one)) == (shown(other, viewer), previews(other))
    for p in pair:
        assert p.act(f"move {mover} {destination}")[mover].at == destination
    assert (shown(one, viewer), one.game.can_undo) == (shown(other, viewer), other.game.can_undo)


HIVE_SECRETS = {
    "tunnel": lambda p: p.branch("V-13", 2, 3),
    "prison": lambda p: layout.add_prison(p.t, "V-12", "U-12"),
    "wreck": lambda p: p.t.rework("V-12", collapsed=True),
    "charge on the route": lambda p: p.charge("W-14"),
    "armed charge off the route": lambda p: p.charge("U-14", count=1),
    "hidden breach": lambda p: p.breach("V-14", known=False),
    "engineer": lambda p: p.set("engineer-a", at="V-13"),
    "warrior in a tunnel": lambda p: p.set("warrior-a1", at="V-13", stunned=1),
    "loss underground": lambda p: destroy(p.t, p["engineer-a"], "4.B.3"),
}


@rule("secrets")
@pytest.mark.parametrize("secret", HIVE_SECRETS)
def test_the_terran_learns_nothing_of_the_hive_by_planning_or_making_a_move(secret):
    pair = [Position("5A", full=True) for _ in range(2)]
    for p in pair:
        man = p.add("marauder", "W-12")
    HIVE_SECRETS[secret](pair[1])
    assert_alike(pair, "terran", man, "W-16")


TERRAN_SECRETS = {
    "load": lambda p: p.set("marauder-1", gear=("nuc-launcher", "dap")),
    "beacon plan": lambda p: p.data.flights.update({"boat-2": Flight(5, "W-14")}),
    "passenger": lambda p: p.set("talent-1", carrier="boat-1"),
    "kind of charge": lambda p: p.set("dar-1", type="gas"),
}


@rule("secrets")
@pytest.mark.parametrize("secret", TERRAN_SECRETS)
def test_the_arachnid_learns_nothing_of_loads_or_boats(secret):
    pair = [Position("6") for _ in range(2)]
    for p in pair:
        p.add("dar", "W-14", owner=p.add("marauder", "W-12"), face_down=True)
        p.add("talent", None, force="engineers")
        p.up("warrior-a1", "W-15")
    TERRAN_SECRETS[secret](pair[1])
    assert_alike(pair, "arachnid", "warrior-a1", "W-14")


@rule("secrets", "1.G.7")
@pytest.mark.parametrize("scenario", ["1", "3"])
def test_a_decoy_and_a_warrior_look_the_same_to_a_passing_trooper(scenario):
    pair = [Position(scenario) for _ in range(2)]
    for p, kinds in zip(pair, (("decoy", "humanoid-warrior"), ("humanoid-warrior", "decoy")), strict=True):
        man = p.add("marauder", "M-17")
        for kind, place in zip(kinds, ("M-18", "V-7"), strict=True):
            p.add(kind, place, face_down=True)
    assert_alike(pair, "terran", man, "M-20")


@rule("secrets")
def test_two_wholly_different_hives_look_the_same():
    one, other = Play("7").act("random", "end"), Play("7").act("random", "random", "end")
    assert one.data.complexes != other.data.complexes
    mine, theirs = (p.game.view("terran") for p in (one, other))
    for part in ("prompt", "counters", "overlays", "tracks", "panels"):
        assert getattr(mine, part) == getattr(theirs, part)
    assert one.log("terran") == other.log("terran")


@rule("secrets")
@pytest.mark.parametrize("gear", [(), ("nuc-launcher",)])
def test_the_fire_phase_comes_up_whether_or_not_a_rocket_is_carried(gear):
    p = Position("6")
    p.add("marauder", "M-20", gear=gear)
    assert p.begin("terran", "fire").now == ("terran", "fire")


@rule("secrets")
@pytest.mark.parametrize("kind", ["dap", "dar"])
def test_the_fire_phase_comes_up_whatever_kind_of_charge_lies_face_down(kind):
    p = Position("3")
    p.add(kind, "M-22", owner=p.add("marauder", "M-20"), face_down=True)
    assert p.begin("terran", "fire").now == ("terran", "fire")


@rule("secrets", "5.F.2")
def test_a_captive_does_not_tell_his_side_what_carries_him():
    p = Position("5B")
    captor = p.set("worker-a1", at="M-20", below=False, face_down=True)
    p.t.conceal([p[captor]])
    captive = p.add("marauder", "M-20", damage="WIA", carrier=captor)
    p.add("scout", "A-1")
    known = {unit.id: unit for unit in p.begin("terran", "movement").game.view("terran").facts.units}
    assert known[captive].carrier == p[captor].alias
    assert p[captor].alias in known
