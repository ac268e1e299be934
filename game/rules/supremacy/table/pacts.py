"""What treaties allow, and so where a side's units are welcome."""

from game.rules.supremacy.state import Clause
from game.rules.supremacy.table.forces import Forces


class Pacts(Forces):
    def pacts(self, kind: str, seat: str, zone: str = "", against: str = "") -> list[Clause]:
        """The clauses of this kind, secret or not, that bind a seat in these circumstances."""
        return [
            clause
            for clause in self.data.clauses
            if clause.kind == kind and seat in clause.parties
            if clause.zone in ("", zone) and clause.against in ("", against)
        ]

    def allies(self, kind: str, seat: str, zone: str = "", against: str = "") -> list[str]:
        """Partners under a clause that is out in the open."""
        if not self.data.clauses:
            return []
        clauses = self.pacts(kind, seat, zone, against)
        return sorted({party for clause in clauses if not clause.secret for party in clause.parties} - {seat})

    def friendly(self, seat: str, zone: str) -> bool:
        owner = self.owner(zone)
        return owner == seat or owner in self.allies("bases", seat, zone)

    def may_stay(self, seat: str, zone: str) -> bool:
        if zone in self.data.wastes:
            return False
        sides = self.sides_in(zone)
        if not sides or sides == (seat,):
            return True
        return bool(self.data.clauses) and set(sides) <= {seat, *self.allies("bases", seat, zone)}
