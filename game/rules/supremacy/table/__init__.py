"""The small questions and bookkeeping that every chapter of the rules shares, one subject a file."""

from typing import Any

from msgspec import structs

from game.rules.supremacy.state import Battle
from game.rules.supremacy.table.accounts import Accounts, sets
from game.rules.supremacy.table.arsenals import Arsenals
from game.rules.supremacy.table.names import money
from game.rules.supremacy.table.pacts import Pacts
from game.rules.supremacy.table.seats import SECRET_MODULES

__all__ = ["SECRET_MODULES", "World", "money", "sets"]


class World(Accounts, Arsenals, Pacts):
    @property
    def battle(self) -> Battle:
        assert self.data.battle, "No battle is being fought."
        return self.data.battle

    def revise(self, **changes: Any) -> None:
        self.data.battle = structs.replace(self.battle, **changes)
