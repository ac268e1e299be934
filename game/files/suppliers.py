"""Finds the code for a ruleset among the installed entry points."""

import os
from functools import cache
from importlib.metadata import EntryPoint
from typing import Any

from game.board import BadInput, suggestion
from game.engine import Rules
from game.files.installed import RULES_GROUP, declared


@cache
def rules_named(name: str) -> Rules[Any]:
    """The code for a ruleset's `rules:` key. Only an installed entry point can supply it."""
    entry = _supplier(name)
    try:
        rules = entry.load()
        if isinstance(rules, Rules):
            _ = rules.table_type, rules.phases, rules.state_type  # What a game forgets to give fails here, not later.
            return rules
    except (Exception, SystemExit) as error:  # One broken game must not take the others with it.
        if os.environ.get("HEXSIDE_DEBUG"):
            raise
        raise BadInput(f"The code of the rules '{name}' fails to load: {type(error).__name__}: {error}") from error
    raise BadInput(f"What is installed as '{name}' is not a game's rules.")


def _supplier(name: str) -> EntryPoint:
    """No other package can take the name of Hexside's own rules."""
    installed = declared(RULES_GROUP)
    named = [entry for entry in installed if entry.name == name]
    named = [entry for entry in named if entry.value.startswith("game.")] or named
    if not named:
        hint = suggestion(name, (entry.name for entry in installed))
        raise BadInput(f"No installed game supplies the rules '{name}'.{hint}")
    if len(named) > 1:
        rivals = " and ".join(entry.value for entry in named)
        raise BadInput(f"The rules '{name}' are supplied by {rivals}. Uninstall one.")
    return named[0]
