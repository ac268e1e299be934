"""The fields of the ruleset and scenarios whose names the schema cannot check."""

from game.engine.naming import Naming, hexes, values_of
from game.rules.air_eaters.schema import RECONVERSION

NAMINGS = (
    Naming("ruleset.areas.<key>", "areas", values_of("area", "also_area")),
    Naming("ruleset.nations.*.stays_in.*", "hexes", hexes),
    Naming("ruleset.reserved.*.hexes.*", "hexes", hexes),
    Naming("scenario.position.pieces.*.nation", "nations", listed_at=("ruleset.nations.<key>",)),
    Naming("ruleset.projects.<key>", "units", listed_at=("ruleset.units.<key>",), fixed=(RECONVERSION,)),
)
