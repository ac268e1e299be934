"""Drops, strikes, missiles and raids."""

from fractions import Fraction

import pytest

from tests.rules.sitrep.positions import needs, owner, position, reach, refused, rule, there, until, where
from tests.support import offered, start


def drop(defenders, also=""):
    game = position(opfor=f"zastava: bomber paratrooper {also}", allies=f"northgate: {defenders}")
    game.act("board paratrooper-1 bomber-1", "move bomber-1 northgate")
    return game


def strike(target, defenders, zone="northgate", team=1, also=""):
    game = position(opfor=f"zastava: {'helicopter special-force ' * team} {also}", allies=f"{zone}: {defenders}")
    for n in range(1, team + 1):
        game.act(f"board special-force-{n} helicopter-{n}", f"strike special-force-{n} {target}")
    return game


@rule("paratrooper")
def test_a_bomber_takes_one_paratrooper_who_has_not_moved():
    game = position(opfor="zastava: bomber helicopter paratrooper paratrooper; orlov: paratrooper")
    assert refused(game, "board paratrooper-1 helicopter-1") == "special-force"
    game.act("move paratrooper-3 zastava")
    assert refused(game, "board paratrooper-3 bomber-1") == "paratrooper"
    game.act("board paratrooper-1 bomber-1")
    assert refused(game, "board paratrooper-2 bomber-1") == "paratrooper"


@rule("paratrooper", "special-force")
@pytest.mark.parametrize(("kind", "limit"), [("paratrooper", 4), ("special-force", 3)])
def test_a_power_fields_only_so_many(kind, limit):
    game = start("sitrep")
    assert refused(game, f"buy {kind} {limit}") == kind
    game.act(f"buy {kind} {limit - 1}")


@rule("paratrooper-drop")
def test_the_drop_hits_on_two_then_he_is_infantry_and_the_bomber_stays_out():
    game = drop("infantry infantry")
    game.act("end")
    game.act("fight", dice=[2, 6, 6])
    assert (needs(game, "opfor"), there(game, "northgate", "allies")) == ([2], ["infantry"])
    game.act("fight", dice=[2, 1])
    assert needs(game, "opfor") == [1]
    assert there(game, "northgate") == ["bomber", "infantry"]


@rule("paratrooper-drop")
def test_on_a_one_the_attacker_picks_a_victim_that_has_still_fired():
    game = drop("infantry tank fighter")
    game.act("end")
    game.act("fight", dice=[1, 6, 6, 6])
    assert (game.seat, len(needs(game, "allies"))) == ("opfor", 3)
    game.act("lose fighter-1")
    assert there(game, "northgate", "allies") == ["infantry", "tank"]


@rule("paratrooper-drop")
def test_he_retreats_overland_and_not_with_the_bomber():
    game = position(opfor="orlov: bomber paratrooper", allies="isthmus: infantry", owners={"isthmus": "allies"})
    game.act("board paratrooper-1 bomber-1", "move bomber-1 isthmus", "end")
    game.act("fight", dice=[6, 6])
    assert [action for action in offered(game) if "retreat" in action] == ["retreat zastava"]
    game.act("retreat zastava", "end", "move bomber-1 orlov")
    assert where(game, "paratrooper-1") == "zastava"


@rule("paratrooper-drop", "antiaircraft")
@pytest.mark.parametrize(("die", "holder"), [(1, "allies"), (2, "opfor")])
def test_even_a_lone_gun_fires_on_the_bomber_before_the_jump(die, holder):
    game = drop("antiaircraft")
    game.act("end", dice=[die])
    assert (owner(game, "northgate"), bool(where(game, "paratrooper-1"))) == (holder, die > 1)


@rule("special-force")
def test_a_helicopter_or_submarine_takes_one_who_has_not_moved():
    game = position(
        opfor="bereg: helicopter special-force special-force; orlov: special-force; narrows: submarine",
        allies="northgate: tank",
    )
    assert refused(game, "strike special-force-1 tank-1") == "special-force"
    game.act("move special-force-3 bereg")
    assert refused(game, "board special-force-3 helicopter-1") == "special-force"
    game.act("board special-force-1 submarine-1")
    assert refused(game, "board special-force-2 submarine-1") == "special-force"
    game.act("board special-force-2 helicopter-1", "move submarine-1 north-bay", "strike special-force-1 tank-1")


@rule("special-force-target")
def test_the_duel_is_with_the_target_alone_and_spare_hits_are_wasted():
    game = strike("tank-1", "infantry tank machine-gun", team=2)
    game.act("end", dice=[3, 3, 3])
    assert (needs(game, "opfor"), needs(game, "allies")) == ([3, 3], [3])
    assert there(game, "northgate", "allies") == ["infantry", "machine-gun"]
    assert there(game, "northgate", "opfor") == ["helicopter", "helicopter", "special-force"]


@rule("special-force-target")
@pytest.mark.parametrize("ship", ["cruiser", "carrier"])
@pytest.mark.parametrize(("dice", "afloat"), [([3, 4, 6], True), ([3, 3, 6], False)])
def test_big_ships_must_be_hit_twice(ship, dice, afloat):
    game = strike(f"{ship}-1", ship, "north-bay", team=2)
    game.act("end", dice=dice)
    assert bool(where(game, f"{ship}-1")) == afloat
    assert game.table.phase.step == "noncombat-move"


@rule("special-force-target")
def test_the_strike_falls_before_the_main_attack():
    game = strike("fighter-2", "infantry fighter", also="fighter")
    game.act("move fighter-1 northgate")
    game.act("end", "extract", dice=[1, 6])
    game.act("fight", dice=[6, 6])
    assert (needs(game, "opfor"), needs(game, "allies")) == ([3], [2])


@rule("special-force-target", "odds")
def test_the_chance_of_a_strike_is_shown():
    game = strike("cruiser-1", "cruiser", "north-bay", also="helicopter special-force")
    game.act("board special-force-2 helicopter-2")
    assert game.moment.offer("opfor", "strike").preview("special-force-2", "cruiser-1").outcomes[0].chance == Fraction(
        1, 4
    )


@rule("special-force-retreat")
def test_he_may_fly_home_after_the_duel():
    game = strike("tank-1", "tank")
    game.act("end", "extract", "move helicopter-1 zastava", dice=[6, 6])
    assert where(game, "special-force-1") == "zastava"


@rule("special-force-retreat")
def test_one_who_stays_fights_everybody_as_infantry_and_cannot_fly_out():
    game = strike("tank-1", "tank infantry")
    game.act("end", "stay 1", dice=[6, 6])
    game.act("fight", dice=[6, 6, 6])
    assert (needs(game, "opfor"), needs(game, "allies")) == ([1], [2, 3])
    assert offered(game) == ["fight", "fight-on", "concede"]


@rule("special-force-retreat", "capture")
def test_one_put_ashore_by_submarine_can_take_the_territory():
    game = position(opfor="bereg: special-force; narrows: submarine", allies="chalk-coast: tank")
    game.act("board special-force-1 submarine-1", "strike special-force-1 tank-1")
    game.act("end", "stay 1", dice=[1, 6])
    assert owner(game, "chalk-coast") == "opfor"


@rule("sabotage")
@pytest.mark.parametrize("structure", ["major-complex", "airbase", "naval-base", "silo", "bunker"])
def test_sabotage_does_the_total_rolled_and_draws_no_fire(structure):
    game = strike(f"{structure}-1", f"{structure} tank antiaircraft", team=2)
    game.act("end", dice=[2, 3])
    assert game.table.pieces[f"{structure}-1"].damage == 5
    assert game.table.pieces["special-force-1"].aboard == "helicopter-1"


@rule("d12", "sabotage")
def test_sabotage_keeps_to_six_sides():
    game = position(opfor="zastava: helicopter special-force", allies="northgate: silo", options={"d12": True})
    game.act("board special-force-1 helicopter-1", "strike special-force-1 silo-1", "end")
    assert [event.sides for event in game.last_events if event.dice] == [6]


@rule("mlrs")
def test_a_launcher_carries_one_missile_and_fires_it_from_where_it_arrives():
    game = position(opfor="vostgrad: mlrs missile missile", allies="alder-vale: tank", owners={"isthmus": "opfor"})
    game.act("board missile-1 mlrs-1")
    assert refused(game, "board missile-2 mlrs-1") == "mlrs"
    assert refused(game, "launch missile-1 tank-1") == "cruise-missile"
    game.act("move mlrs-1 zastava", "launch missile-1 tank-1")
    game.act("end", dice=[4])
    assert not where(game, "tank-1")


@rule("cruise-missile")
@pytest.mark.parametrize(("die", "left"), [(4, ["infantry"]), (5, ["infantry", "tank"])])
def test_a_silo_fires_one_missile_which_is_spent(die, left):
    game = position(opfor="zastava: silo missile missile", allies="northgate: infantry tank")
    game.act("launch missile-1 tank-1")
    assert refused(game, "launch missile-2 tank-1") == "cruise-missile"
    game.act("end", dice=[die])
    assert (there(game, "northgate"), where(game, "missile-1")) == (left, None)


@rule("cruise-missile")
def test_a_missile_alone_cannot_fire_and_moves_only_out_of_combat():
    game = position(opfor="zastava: missile", allies="northgate: tank")
    assert refused(game, "launch missile-1 tank-1") == refused(game, "move missile-1 orlov") == "cruise-missile"
    assert "orlov" in reach(until(game, "noncombat-move"), "missile-1")


@rule("antiaircraft", "cruise-missile")
def test_a_gun_shoots_at_missiles():
    game = position(opfor="zastava: silo missile", allies="northgate: tank antiaircraft")
    assert refused(game, "launch missile-1 antiaircraft-1") == "antiaircraft-capture"
    game.act("launch missile-1 tank-1", "end", dice=[1])
    assert there(game, "northgate") == ["antiaircraft", "tank"]


@rule("bombing", "antiaircraft")
@pytest.mark.parametrize(("dice", "damage", "home"), [([2, 5], 5, "northgate"), ([1], 0, None)])
def test_a_raider_faces_only_the_structures_own_guns(dice, damage, home):
    game = position(opfor="zastava: bomber", allies="northgate: major-complex antiaircraft fighter")
    game.act("raid bomber-1 major-complex-1", "end", dice=dice)
    assert (game.table.pieces["major-complex-1"].damage, where(game, "bomber-1")) == (damage, home)


@rule("facilities")
def test_damage_stops_at_the_most_a_structure_takes():
    game = position(opfor="zastava: bomber bomber", allies="northgate: silo")
    game.act("raid bomber-1 silo-1", "raid bomber-2 silo-1", "end", dice=[5, 5])
    assert game.table.pieces["silo-1"].damage == 6


@rule("special-force-target")
def test_at_sea_only_ships_are_targets():
    game = position(opfor="bereg: helicopter special-force", allies="narrows: carrier fighter")
    game.act("board special-force-1 helicopter-1")
    assert refused(game, "strike special-force-1 fighter-1") == "special-force-target"
    game.act("strike special-force-1 carrier-1")
