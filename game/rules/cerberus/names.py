"""The fields of the ruleset and scenarios whose names the schema cannot check."""

from game.engine.naming import Naming, boxes, terrains, values_of
from game.rules.cerberus.schema import AT_SPACEPORT, ON_PLANET

_LANDING = "ruleset.transportation.landing.<key>"
_ROUTES = "ruleset.powers.*.route.*"
_STARTS = (ON_PLANET, AT_SPACEPORT)

NAMINGS = (
    Naming(_LANDING, "boxes", boxes),
    Naming(_ROUTES, "boxes", boxes),
    Naming(_ROUTES, "boxes with a cost of landing", listed_at=(_LANDING,)),
    Naming("ruleset.forces.*.at", "places to start", listed_at=(_LANDING, _ROUTES), fixed=_STARTS),
    Naming("scenario.forces.*.at", "places to start", listed_at=(_LANDING, _ROUTES), fixed=_STARTS),
    Naming("scenario.position.pieces.*.reduced_from", "units", listed_at=("ruleset.units.<key>",)),
    Naming("ruleset.replacements.*.<key>", "boxes", boxes),
    Naming("ruleset.victory.continents.<key>", "continents", values_of("continent")),
    Naming("ruleset.terrain.<key>", "terrains", terrains, may_be_new=True),
    Naming("ruleset.options.season.choices.<key>", "seasons", listed_at=("ruleset.seasons.<key>",)),
)
