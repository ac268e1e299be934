"""Where in the charts each roll is read."""

from game.engine import Reading
from game.rules.air_eaters.table import Invasion

ALIEN_PRODUCTION, OTHER_ATTACKS, RESEARCH = "alien-production", "other-attacks", "research"
"""Tables."""
ON_LAND, AT_SEA, ON_BOARD, ON_ICE = "On land", "At sea", "On the Mothership", "In Antarctica"
"""Rows."""
BUILDS, HITS, SUCCEEDS, WITH_BONUS = "Builds on", "Hits on", "Succeeds on", "With bonus"
"""Columns."""

NUCLEAR_ATTACK: Reading = (OTHER_ATTACKS, "Nuclear attack", HITS)
AIR_STRIKE: Reading = (OTHER_ATTACKS, "Air force", HITS)


def devastation(target: str) -> Reading:
    return OTHER_ATTACKS, f"Crawler against {target}", HITS


def combat_table(environment: str, seat: str) -> str:
    return f"{environment}-{seat}"


def combat(t: Invasion, environment: str, firer: str, target: str) -> Reading:
    """Of two types of unit."""
    units = t.ruleset.units
    return combat_table(environment, units[firer].side), units[firer].title, units[target].abbreviation
