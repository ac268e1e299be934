"""Orders that break one rule each, and the reason the player is given."""

import pytest

from tests.rules.sitrep.positions import position, rule, stow
from tests.support import refusal, resume, start

ENEMY = "northgate: tank silo; westhaven: infantry; narrows: frigate assault-ship artillery mine"


def case(cited, forces, orders, reason):
    return pytest.param(cited, forces, orders, reason, marks=rule(cited), id=f"{orders[-1]}: {reason}")


@pytest.mark.parametrize(
    ("cited", "forces", "orders", "reason"),
    [
        case("air-units", "gorny: fighter", ["move fighter-1 westhaven"], "out of range"),
        case("air-units", "zastava: fighter", ["move fighter-1 isthmus"], "nothing to fight"),
        case("air-units", "zastava: fighter", ["end", "move fighter-1 isthmus"], "land only in territory"),
        case(
            "paratrooper-drop",
            "zastava: bomber paratrooper",
            ["board paratrooper-1 bomber-1", "move bomber-1 narrows"],
            "hostile territory",
        ),
        case("paratrooper", "zastava: bomber; orlov: paratrooper", ["board paratrooper-1 bomber-1"], "same territory"),
        case(
            "paratrooper",
            "zastava: bomber; orlov: paratrooper",
            ["end", "move bomber-1 orlov", "board paratrooper-1 bomber-1"],
            "start the turn together",
        ),
        case(
            "bombing",
            "zastava: bomber paratrooper",
            ["board paratrooper-1 bomber-1", "raid bomber-1 silo-1"],
            "does not bomb",
        ),
        case("bombing", "zastava: bomber", ["raid bomber-1 tank-1"], "against a structure"),
        case(
            "combat-move",
            "zastava: bomber",
            ["raid bomber-1 silo-1", "move bomber-1 narrows"],
            "already has its mission",
        ),
        case(
            "special-force",
            "bereg: special-force; north-bay: carrier helicopter",
            ["board special-force-1 helicopter-1"],
            "same territory",
        ),
        case(
            "special-force",
            "bereg: special-force; north-bay: submarine",
            ["board special-force-1 submarine-1", "move special-force-1 northgate"],
            "friendly coast",
        ),
        case(
            "special-force-target",
            "zastava: helicopter special-force",
            ["board special-force-1 helicopter-1", "move helicopter-1 northgate"],
            "its target",
        ),
        case(
            "special-force-target",
            "bereg: special-force; north-bay: submarine",
            ["board special-force-1 submarine-1", "strike special-force-1 frigate-1"],
            "Submarine's sea zone",
        ),
        case("cruise-missile", "bereg: silo missile", ["launch missile-1 mine-1"], "Mines and cargo"),
        case("cruise-missile", "bereg: silo missile", ["launch missile-1 artillery-1"], "Mines and cargo"),
        case("cruise-missile", "bereg: silo missile", ["launch missile-1 idle-opfor"], "an enemy piece"),
        case("cruise-missile", "gorny: silo missile", ["launch missile-1 infantry-1"], "at most 3"),
        case("apc-carry", "zastava: apc tank", ["board tank-1 apc-1"], "cannot carry"),
        case(
            "apc-carry",
            "orlov: apc; zastava: infantry",
            ["move apc-1 zastava", "board infantry-1 apc-1"],
            "must not have moved",
        ),
        case(
            "apc-carry",
            "bereg: hovercraft apc; zastava: infantry",
            ["board apc-1 hovercraft-1", "move hovercraft-1 zastava", "board infantry-1 apc-1"],
            "has been carried",
        ),
        case(
            "infantry",
            "zastava: apc apc infantry",
            ["board infantry-1 apc-1", "board infantry-1 apc-2"],
            "riding the APC",
        ),
        case("infantry", "zastava: infantry", ["move infantry-1 vostgrad"], "too far"),
        case(
            "sea-transport",
            "bereg: apc infantry; north-bay: assault-ship",
            ["board infantry-1 apc-1", "move apc-1 north-bay"],
            "separately",
        ),
        case(
            "sea-transport",
            "orlov: infantry; north-bay: assault-ship",
            ["board infantry-1 assault-ship-1"],
            "sea beside it",
        ),
        case(
            "sea-transport",
            "bereg: lav; north-bay: assault-ship",
            ["move lav-1 north-bay", "move lav-1 orlov"],
            "Move the ship first",
        ),
        case(
            "sea-transport",
            "bereg: lav lav; north-bay: assault-ship",
            ["move lav-1 north-bay", "move lav-1 zastava", "move lav-2 north-bay"],
            "finished for this turn",
        ),
        case(
            "sea-transport",
            "bereg: lav; north-bay: assault-ship",
            ["move lav-1 north-bay", "move assault-ship-1 narrows", "move lav-1 port-azov"],
            "hostile sea",
        ),
        case("sea-units", "north-bay: cruiser", ["move cruiser-1 bereg"], "stay at sea"),
        case("submarines", "north-bay: cruiser", ["hunt cruiser-1"], "with the enemy"),
        case(
            "hovercraft-cargo",
            "bereg: hovercraft lav",
            ["board lav-1 hovercraft-1", "move hovercraft-1 zastava", "move lav-1 orlov"],
            "has been carried",
        ),
        case(
            "hovercraft-cargo",
            "bereg: hovercraft lav; north-bay: assault-ship",
            [
                "board lav-1 hovercraft-1",
                "move hovercraft-1 north-bay",
                "move hovercraft-1 northgate",
                "move lav-1 zastava",
            ],
            "move the Hovercraft",
        ),
        case(
            "bridging",
            "bereg: hovercraft lav; north-bay: assault-ship",
            ["board lav-1 hovercraft-1", "move hovercraft-1 north-bay", "move lav-1 orlov"],
            "its own sea zone",
        ),
        case("noncombat-move", "zastava: lav", ["end", "move lav-1 isthmus"], "only in the Combat Move"),
    ],
)
def test_the_last_order_is_refused(cited, forces, orders, reason):
    game = position(opfor=forces, allies=ENEMY)
    ship = next(unit for unit in game.table.at("narrows") if unit.type == "assault-ship")
    stow(game, "artillery-1", ship.id)
    for order in orders[:-1]:
        game.act(order, dice=[6] * (order == "move assault-ship-1 narrows"))
    given = refusal(game, orders[-1])
    assert reason in given.reason
    assert given.rule == cited


@rule("facilities")
def test_a_wrecked_structure_is_no_target():
    game = position(opfor="zastava: bomber", allies="northgate: silo")
    game.table.update(game.table.pieces["silo-1"], damage=6)
    assert refusal(resume(game), "raid bomber-1 silo-1").rule == "facilities"


@rule("deployment")
def test_nothing_deploys_beside_an_enemy_fleet():
    game = start("sitrep", "the-strait", deploy=True)
    game.act("deploy frigate-1 narrows", "end")
    assert "hold no enemy" in refusal(game, "deploy frigate-2 narrows").reason
