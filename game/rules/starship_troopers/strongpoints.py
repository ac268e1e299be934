"""Strongpoints and critical installations (1.F, 1.J)."""

from collections.abc import Sequence

from game.engine import Refusal, Role
from game.rules.starship_troopers.losses import destroy
from game.rules.starship_troopers.orders import Order, bar_active
from game.rules.starship_troopers.results import occupants
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import BROOD, HUMANOID, TERRAN


def bar_shelter(t: Field, unit: Unit) -> Refusal | None:
    if t.race(unit) != HUMANOID:
        return Refusal("Only Humanoids may use a strongpoint.", "1.F.2")
    if not t.here(unit.at, "strongpoint"):
        return Refusal("There is no strongpoint in its hex.", "1.F.2")
    if len(occupants(t, unit.at)) >= t.figures.strongpoint_capacity:
        return Refusal(f"A strongpoint holds only {t.figures.strongpoint_capacity} units.", "1.F.2")
    return None


def take_shelter(t: Field, unit: Unit) -> None:
    """Go into the hex's strongpoint, if there is room."""
    unit = t.now(unit)
    if unit.at and t.here(unit.at, "strongpoint") and t.role(unit) in Shelter.roles and not bar_shelter(t, unit):
        t.update(unit, inside=True)


class Shelter(Order):
    name = "shelter"
    label = "Strongpoint in/out"
    rule = "1.F.2"
    role = Role.EXTRA
    roles = (*BROOD, "decoy")
    only = "Only Humanoid units go into strongpoints."
    weight = 0.05
    reversible = True

    def subjects(self) -> Sequence[str]:
        t, forts = self.t, dict.fromkeys(fort.at for fort in self.t.on_map("strongpoint"))
        return [unit.id for place in forts for unit in t.here(place, *self.roles) if unit.seat == self.seat]

    def bar_unit(self, unit: Unit) -> Refusal | None:
        return bar_active(self.t, unit) or (None if unit.inside else bar_shelter(self.t, unit))

    def carry_out(self, unit: Unit, target: str) -> None:
        self.t.update(unit, inside=not unit.inside)
        self.t.tell(unit, f"{'leaves' if unit.inside else 'enters'} the strongpoint", self.rule, at=unit.at)


def post_troopers(t: Field) -> None:
    """Note who begins the Terran segment on an installation."""
    sites = [site.at for site in t.on_map("installation")]
    t.data.posted = {unit.id: unit.place for site in sites for unit in t.here(site, "trooper") if t.is_functional(unit)}


def overrun(t: Field, seat: str) -> None:
    """At the end of a seat's segment: empty strongpoints and held installations fall."""
    for strongpoint in t.on_map("strongpoint", seat=t.enemy(seat)):
        if t.holds(seat, strongpoint.at) and not occupants(t, strongpoint.at):
            destroy(t, strongpoint, "1.F.6")
    if seat != TERRAN:
        return
    for name, place in t.data.posted.items():
        trooper = t.pieces[name]
        if trooper.at == place and t.is_functional(trooper) and not t.living(place, seat=t.alien):
            for site in t.here(place, "installation"):
                destroy(t, site, "1.J.3")
    t.data.posted = {}
