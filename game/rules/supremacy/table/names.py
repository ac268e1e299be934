"""What the log and the forms call things."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from game.engine import counted, listed
from game.rules.supremacy.state import BANK, RESOURCES, Unit
from game.rules.supremacy.table.zones import Zones

_VOWEL_SOUND = re.compile(r"[AEIOU]|[FHLMNRSX]-")


def money(millions: int) -> str:
    return f"−${-millions:,}M" if millions < 0 else f"${millions:,}M"


class Names(Zones):
    def name(self, holder: str) -> str:
        """Of a side, the Bank, or the Warlord or Pirate of a zone."""
        if holder in self.ruleset.sides:
            return self.side(holder).title
        if holder == BANK:
            return "the Bank"
        return f"the {'Warlord' if self.is_land(holder) else 'Pirate'} of {self.place(holder)}"

    def names(self, holders: Iterable[str]) -> str:
        return listed(map(self.name, holders))

    def place(self, place: str) -> str:
        return self.atlas.names.get(place) or self.board.name(place)

    def kind_title(self, kind: str) -> str:
        known = self.ruleset.units.get(kind) or self.ruleset.weapons.get(kind)
        return known.title if known else kind.capitalize()

    def count(self, number: int, kind: str) -> str:
        if kind in RESOURCES:
            return f"{number} {self.kind_title(kind)}"
        unit = self.ruleset.units.get(kind)
        return counted(number, self.kind_title(kind), unit.plural if unit else "")

    def one(self, kind: str) -> str:
        """`a Nuke`, `an Army`, `an L-Star`."""
        title = self.kind_title(kind)
        return f"{'an' if _VOWEL_SOUND.match(title) else 'a'} {title}"

    def listing(self, counts: Mapping[str, int]) -> str:
        return ", ".join([self.count(number, kind) for kind, number in counts.items() if number]) or "nothing"

    def roster(self, units: Iterable[Unit]) -> str:
        return self.listing(Counter(sorted([unit.type for unit in units])))

    def company_title(self, company: str) -> str:
        card = self.ruleset.companies[company]
        return f"{card.title} ({self.count(card.units, card.resource)}, {self.place(card.zone)})"
