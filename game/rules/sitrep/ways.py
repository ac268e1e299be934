"""The ways in which a unit may travel when it is told to move."""

from collections.abc import Sequence

from game.engine import Refusal
from game.rules.sitrep import aircraft, hovercraft, surface, transport
from game.rules.sitrep.orders import Route, moves_left
from game.rules.sitrep.state import Unit
from game.rules.sitrep.table import SitrepTable


class Way:
    """How one unit travels now."""

    def __init__(self, t: SitrepTable, unit: Unit, combat: bool) -> None:
        self.t, self.unit, self.combat = t, unit, combat
        self.here = unit.place

    def zones(self) -> Sequence[str]:
        return self.t.lands_by(self.here)

    def bar(self, zone: str) -> Refusal | None:
        raise NotImplementedError

    def route(self, zone: str) -> Route:
        return (self.here, zone)

    def go(self, zone: str) -> None:
        raise NotImplementedError


class Surface(Way):
    """Under its own power; or, for a land unit sent to sea, up a ship's ramp."""

    def __init__(self, t: SitrepTable, unit: Unit, combat: bool) -> None:
        super().__init__(t, unit, combat)
        self.routes = self.find_routes()
        self.seas = t.theatre.seas_by[self.here] if self.here in t.territories else ()

    def find_routes(self) -> dict[str, Route]:
        return {} if self.unit.carried else surface.routes(self.t, self.unit, self.combat)

    def ship(self, zone: str) -> Unit | Refusal:
        return transport.ship_for(self.t, self.unit, zone, self.combat)

    def zones(self) -> Sequence[str]:
        zones = list(self.routes)
        for sea in self.seas:
            if sea not in zones and self.t.at(sea):
                zones.append(sea)
        return zones

    def bar(self, zone: str) -> Refusal | None:
        if zone in self.routes:
            return None
        if self.t.is_land(self.here) and self.t.is_sea(zone):
            return ship if isinstance(ship := self.ship(zone), Refusal) else None
        if self.unit.carried:
            return Refusal("It has been carried this turn, which is all the move it gets.", "hovercraft-cargo")
        return surface.why_not(self.t, self.unit, zone, self.combat)

    def route(self, zone: str) -> Route:
        return self.routes.get(zone, (self.here, zone))

    def go(self, zone: str) -> None:
        if zone in self.routes:
            surface.travel(self.t, self.unit, self.routes[zone], self.combat)
        elif isinstance(ship := self.ship(zone), Unit):
            transport.board(self.t, self.unit, ship)


class Hovering(Surface):
    def find_routes(self) -> dict[str, Route]:
        return hovercraft.trips(self.t, self.unit)

    def bar(self, zone: str) -> Refusal | None:
        if zone in self.routes:
            refusal = hovercraft.bar_offloading(self.t, self.unit)
            return refusal or transport.bar_coming_ashore(self.t, self.unit, self.routes[zone][-1], self.combat)
        if zone in self.seas and isinstance(self.ship(zone), Unit):
            return None
        return Refusal("A Hovercraft crosses one sea zone, to a coast or to a ship with room.", "hovercraft-move")

    def go(self, zone: str) -> None:
        if zone not in self.routes:
            super().go(zone)
        elif self.unit.aboard and self.t.hostile(zone, self.unit.seat):
            transport.order_assault(self.t, self.unit, zone)
        else:
            hovercraft.make_trip(self.t, self.unit, self.routes[zone])


class Landing(Way):
    def bar(self, zone: str) -> Refusal | None:
        return transport.bar_landing(self.t, self.unit, zone, self.combat)

    def go(self, zone: str) -> None:
        if self.t.hostile(zone, self.unit.seat):
            transport.order_assault(self.t, self.unit, zone)
        else:
            transport.unload(self.t, self.unit, zone)


class Bridging(Way):
    def bar(self, zone: str) -> Refusal | None:
        return hovercraft.bar_bridging(self.t, self.unit, zone, self.combat)

    def go(self, zone: str) -> None:
        hovercraft.bridge(self.t, self.unit, zone)


class Wading(Way):
    """A Special Force leaves its submarine for a friendly coast."""

    def bar(self, zone: str) -> Refusal | None:
        if zone not in self.zones() or self.t.hostile(zone, self.unit.seat):
            return Refusal("It lands on a friendly coast beside it, or strikes an enemy piece.", "special-force")
        return None

    def go(self, zone: str) -> None:
        transport.unload(self.t, self.unit, zone)


class Flight(Way):
    def __init__(self, t: SitrepTable, unit: Unit, combat: bool) -> None:
        super().__init__(t, unit, combat)
        self.moves = moves_left(t, unit)

    def zones(self) -> Sequence[str]:
        return self.t.board.within(self.here, self.moves)[1:]

    def bar(self, zone: str) -> Refusal | None:
        return aircraft.bar_flight(self.t, self.unit, zone, self.combat, self.moves)

    def route(self, zone: str) -> Route:
        return self.t.theatre.flight_path(self.here, zone)

    def go(self, zone: str) -> None:
        if self.combat and (jumper := aircraft.paratrooper(self.t, self.unit)):
            self.t.update(jumper, mission="drop")
            aircraft.fly(self.t, self.unit, zone, "lift")
        else:
            aircraft.fly(self.t, self.unit, zone)


def way_of(t: SitrepTable, unit: Unit, combat: bool) -> Way:
    way: type[Way] = Flight if unit.type in t.traits.air else Surface
    if transport.is_hovercraft(t, unit):
        way = Hovering
    elif carrier := t.pieces.get(unit.aboard):
        way = Bridging if t.kind(carrier).trips else Wading if t.kind(carrier).submerges else Landing
    return way(t, unit, combat)
