"""The fields of the ruleset and scenarios whose names the schema cannot check."""

from game.engine.naming import Naming

NAMINGS = (Naming("ruleset.units.*.cost.<key>", "teams", listed_at=("ruleset.sides.*.team",)),)
