"""The fields of the ruleset and scenarios whose names the schema cannot check."""

from game.engine.naming import Naming, terrains

_BASIC, _ADDED = "scenario.basic.forces.<key>", "scenario.addenda.forces.<key>"

NAMINGS = (
    Naming("ruleset.terrain.<key>", "terrains", terrains, may_be_new=True),
    Naming(_ADDED, "basic forces", listed_at=(_BASIC,), may_be_new=True),
    Naming("scenario.addenda.boats.<key>", "basic boats", listed_at=("scenario.basic.boats.<key>",), may_be_new=True),
    Naming("scenario.position.pieces.*.gear.*", "weapons", listed_at=("ruleset.weapons.<key>",)),
    Naming("scenario.*.boats.*.lands", "forces", listed_at=(_BASIC, _ADDED)),
)
