"""Which of a power's units are still free in this phase, and every way of bringing them to a zone."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

from game.engine import Action
from game.rules.sitrep import aircraft, hovercraft, surface
from game.rules.sitrep.bot.survey import FAR, Survey
from game.rules.sitrep.firepower import Troop
from game.rules.sitrep.orders import Route, moves_left
from game.rules.sitrep.state import Unit
from game.rules.sitrep.transport import is_ferry


class Party(NamedTuple):
    """Units that travel together."""

    fighters: list[Unit]
    orders: list[Action]
    transport: Unit | None = None
    """One that stays out of the fighting."""
    anchorage: str = ""
    """Where that transport ends its move, if it is a ship."""


def move(unit: Unit, zone: str) -> Action:
    return Action("move", unit.id, zone)


def boarding(units: Iterable[Unit], transport: Unit) -> list[Action]:
    return [Action("board", unit.id, transport.id) for unit in units if not unit.aboard]


class Muster:
    def __init__(self, survey: Survey, *, combat: bool) -> None:
        self.survey, self.t, self.combat = survey, survey.t, combat
        able = (unit for unit in survey.units if self.t.kind(unit).fights and not (unit.done or unit.mission))
        self.free = {
            unit.id: unit
            for unit in sorted(able, key=survey.troop)
            if not (unit.aboard or (combat and unit.route and survey.enemies(unit.at)))
        }
        """The cheapest first."""
        self.orders: list[Action] = []
        self.cleared: list[str] = []
        """Hostile seas that the fleet is sent to win."""
        self.arriving: dict[str, list[Unit]] = defaultdict(list)
        self._gone: set[str] = set()
        self._routes: dict[object, dict[str, Route]] = {}
        self._ranges: dict[str, int] = {}

    def send(self, party: Party, zone: str) -> None:
        self.orders += party.orders
        self.arriving[zone] += party.fighters
        if party.transport and party.anchorage:
            self.arriving[party.anchorage].append(party.transport)
        for unit in (*party.fighters, *filter(None, [party.transport])):
            self.free.pop(unit.id, None)
            self._gone.add(unit.id)

    def station(self, unit: Unit, zone: str) -> None:
        self.send(Party([unit], [move(unit, zone)] * (zone != unit.at)), zone)

    def of(self, domain: str) -> list[Unit]:
        return [unit for unit in self.free.values() if self.t.types[unit.type].domain == domain]

    def garrison(self, zone: str, without: Container[str] = ()) -> list[Troop]:
        """The team's defenders there as the plan stands, with the new units at the capital."""
        t, seat = self.t, self.survey.seat
        units = [u for u in t.at(zone) if u.id not in self._gone and u.id not in without and t.friends(seat, u.seat)]
        if zone == self.survey.capital:
            units += [unit for unit in t.reserve(seat) if t.kind(unit).domain != "sea" and unit.id not in without]
        afloat = t.is_sea(zone)
        fighting = (unit for unit in units if t.kind(unit).fights and not (afloat and unit.aboard))
        return [self.survey.troop(unit) for unit in (*fighting, *self.arriving[zone])]

    def moves(self, unit: Unit) -> int:
        if unit.id not in self._ranges:
            self._ranges[unit.id] = moves_left(self.t, unit)
        return self._ranges[unit.id]

    def routes(self, unit: Unit) -> dict[str, Route]:
        """Without blitzes that would take an escort away from its own task."""
        key = (unit.type, unit.at, unit.route, unit.carried, unit.trips)
        if key not in self._routes:
            t, kind = self.t, self.t.kind(unit)
            if kind.trips:
                found = hovercraft.trips(t, unit) if unit.trips < kind.trips else {}
            else:
                found = {} if unit.carried else surface.routes(t, unit, self.combat)
            if kind.blitz == "escorted":
                found = {zone: way for zone, way in found.items() if not surface.is_blitz(t, unit, way, self.combat)}
            self._routes[key] = found
        return self._routes[key]

    def on_the_surface(self, zone: str) -> list[Party]:
        """Under their own power, or carried."""
        t, land = self.t, self.t.is_land(zone)
        coming = [unit for unit in self.of("land" if land else "sea") if zone in self.routes(unit)]
        if not land:
            return [Party([ship], [move(ship, zone)]) for ship in coming if t.kind(ship).attack]
        taken = {unit.id for unit in coming}
        parties = [self.drive(unit, zone, taken) for unit in coming]
        for ship in self.ferries() if t.seas_by(zone) else ():
            if party := self.voyage(ship, zone, taken):
                taken.update(unit.id for unit in party.fighters)
                parties.append(party)
        return parties

    def drive(self, unit: Unit, zone: str, taken: set[str]) -> Party:
        """With whatever passengers it has room for, who are added to `taken`."""
        t, riders = self.t, [each for each in self.t.riders(unit) if self.t.kind(each).fights]
        for hold in () if riders or unit.route else t.kind(unit).holds:
            waiting = self._waiting([unit.place], hold.types, taken)
            riders += waiting[-hold.room :]
        taken.update(rider.id for rider in riders)
        return Party([unit, *riders], [*boarding(riders, unit), move(unit, zone)])

    def _waiting(self, zones: Container[str], types: Container[str], taken: Container[str]) -> list[Unit]:
        """Those that could board, and capture a territory when they get off."""
        kinds = self.t.types
        units = (unit for unit in self.free.values() if unit.at in zones and unit.type in types and not unit.route)
        return [
            unit for unit in units if unit.id not in taken and kinds[unit.type].captures and kinds[unit.type].attack
        ]

    def ferries(self) -> list[Unit]:
        return [ship for ship in self.of("sea") if is_ferry(self.t, ship)]

    def cargo(self, ship: Unit, coasts: Container[str], taken: Container[str] = ()) -> list[Unit]:
        """What it has aboard, filled up with the best unit waiting and then the cheapest."""
        hold, riders = self.t.kind(ship).holds[0], self.t.riders(ship)
        waiting = self._waiting(coasts, hold.types, taken)
        own = [unit for unit in riders if unit.seat == ship.seat and self.t.kind(unit).fights]
        return own + [*waiting[-1:], *waiting[:-1]][: max(0, hold.room - len(riders))]

    def voyage(self, ship: Unit, zone: str, taken: Container[str] = (), *, cut_off: bool = False) -> Party | None:
        """The fullest load that the ship can fetch and land there this turn, perhaps only of cut-off troops."""
        t, survey, moves = self.t, self.survey, self.moves(ship)
        voyages = survey.voyages(ship.place)
        near = (sea for sea in t.seas_by(zone) if voyages.get(sea, FAR) <= moves)
        beaches = [sea for sea in near if not survey.hostile(sea) or sea in self.cleared]
        best: Party | None = None
        for port, steps in voyages.items() if beaches else ():
            if steps > moves:
                break
            beach = min(beaches, key=lambda sea: survey.voyages(port).get(sea, FAR))
            if survey.hostile(port) or steps + survey.voyages(port).get(beach, FAR) > moves:
                continue
            coasts = [land for land in t.lands_by(port) if land != zone and (not cut_off or survey.cut_off(land))]
            if len(cargo := self.cargo(ship, coasts, taken)) > len(best.fighters if best else ()):
                legs = [move(ship, port), *boarding(cargo, ship), move(ship, beach)]
                best = Party(cargo, [*legs, *(move(unit, zone) for unit in cargo)], ship, beach)
        return best

    def can_fly(self, plane: Unit, zone: str) -> bool:
        """Into combat, it must be able to get back to land: a carrier may have sailed."""
        t, seat = self.t, self.survey.seat
        left = self.moves(plane) - t.board.distances(zone).get(plane.place, FAR)
        if left < 0 or not self.combat:
            return left >= 0 and aircraft.can_land(t, plane, zone)
        return t.derived(("field", zone), lambda: _steps_to_a_field(self.survey, zone, seat)) <= left

    def by_air(self, zone: str) -> list[Party]:
        planes = (plane for plane in self.of("air") if not (self.combat and self.t.riders(plane)))
        return [Party([plane], [move(plane, zone)]) for plane in planes if self.can_fly(plane, zone)]

    def passengers(self, plane: Unit) -> list[Unit]:
        """The one it carries, or else those it could."""
        holds = () if plane.route else self.t.kind(plane).holds
        waiting = [unit for hold in holds for unit in self._waiting([plane.place], hold.types, ())]
        return self.t.riders(plane) or waiting

    def drops(self, zone: str) -> Iterator[Party]:
        for plane in self.of("air"):
            for unit in self.passengers(plane)[:1]:
                if self.t.kind(unit).drop_attack and self.can_fly(plane, zone):
                    yield Party([unit], [*boarding([unit], plane), move(plane, zone)], plane)


def _steps_to_a_field(survey: Survey, zone: str, seat: str) -> int:
    return next((steps for place, steps in survey.t.board.distances(zone).items() if survey.t.secure(place, seat)), FAR)
