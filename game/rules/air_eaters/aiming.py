"""Sections 10.1, 10.2, 21 and 22: what a unit can fire at, and the roll that it needs."""

from typing import NamedTuple

from msgspec import structs

from game.engine import Refusal
from game.rules.air_eaters.earth import ABOARD, ORBIT
from game.rules.air_eaters.schema import ARMY, CRAWLER, ESCORT, LANDER, TERRANS, Environment
from game.rules.air_eaters.table import Invasion, Unit


class Shot(NamedTuple):
    environment: Environment
    highest: int
    rule: str
    special: str = ""
    """Names an attack that is not plain fire by the environment's table."""


def fires_as(unit: Unit) -> str:
    return CRAWLER if unit.type == ESCORT and unit.at != ORBIT else unit.type


def aim(t: Invasion, firer: Unit, target: Unit) -> Shot | Refusal:
    """How one unit would attack another, or why it cannot."""
    if target.seat == firer.seat:
        return Refusal("That unit is on your own side.", "10.1")
    if target.type == ARMY:
        return Refusal("Armies cannot be destroyed, so they are not targets.", "10.5")
    if target.at == ABOARD:
        return Refusal("Units aboard are out of reach; they are lost if the Mothership is.", "10.6")
    if target.at != firer.at:
        return _air_strike(t, firer, target)
    environment = t.earth.environment(firer.at)
    if environment == "land" and firer.type in t.types_that("sail"):
        return _transit_attack(t, firer, target)
    if highest := t.ruleset.combat[environment].get(fires_as(firer), {}).get(target.type):
        return Shot(environment, highest, "10.1")
    return Refusal(f"The {environment} combat table has no such attack.", "10.1")


def _air_strike(t: Invasion, army: Unit, lander: Unit) -> Shot | Refusal:
    if not (t.options["air-forces"] and army.type == ARMY and lander.type == LANDER):
        return Refusal("A unit fires only at enemies in its own hex or box.", "10.1")
    if lander.at not in t.board.neighbors[army.at] or lander.at not in t.earth.land:
        return Refusal("An air force reaches only Landers on land in the next hex.", "21.0")
    return Shot("land", t.ruleset.air_strike, "21.0", "air force")


def _transit_attack(t: Invasion, submarine: Unit, crawler: Unit) -> Shot | Refusal:
    if not t.options["transit-attacks"] or submarine.at in t.earth.all_land:
        return Refusal("Submarines fire only in all-sea hexes.", "10.2")
    if submarine.moved_on == t.turn:
        return Refusal("On a coast, submarines fire only if they began the turn there.", "22.0")
    if (crawler.waded_on, crawler.waded_into) != (t.turn, crawler.at):
        return Refusal("On a coast, submarines fire only at a Crawler that has just waded in from the sea.", "22.0")
    return Shot("underwater", t.ruleset.combat["underwater"][submarine.type][crawler.type], "22.0", "transit attack")


def worst_threat(t: Invasion, unit: Unit, place: str) -> tuple[Unit, Shot] | None:
    """The enemy likeliest to destroy the unit in that place this turn, if nothing else moves."""
    if unit.seat != TERRANS and t.is_surprised("terrans-fire"):
        return None
    moved = structs.replace(unit, at=place)
    firers = (firer for firer in t.pieces.values() if not (firer.type == ARMY and t.air_is_poisoned))
    threats = [(firer, shot) for firer in firers if isinstance(shot := aim(t, firer, moved), Shot)]
    return max(threats, key=lambda threat: threat[1].highest, default=None)
