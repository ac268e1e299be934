"""Beacons, retrieval boats and soft landings (5.B to 5.D)."""

from collections.abc import Sequence

from game.engine import Command, Decision, Prompt, Role, Verb, counted
from game.rules.starship_troopers.detection import notice_breaches
from game.rules.starship_troopers.drop import clear_of_radiation, drift_bearing, roll_launch
from game.rules.starship_troopers.losses import lose_brood, retire
from game.rules.starship_troopers.munitions import trip_proximity_charges
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import MOBILE, TERRAN

LANDS, LIFTS = 1, 2
"""Turns after the beacon."""


def passengers(t: Field, flight: str) -> list[Unit]:
    boat = t.boat_of(flight)
    return [unit for unit in t.pieces.values() if unit.carrier == boat.id]


class Withholding(Decision[Field], frozen=True):
    boat: str

    def prompt(self, t: Field) -> Prompt:
        return Prompt(
            f"{t.terms.boats[self.boat].title}: let its beacon fall now, or withhold it for good?", "victory.5B"
        )

    def verbs(self, t: Field) -> Sequence[Verb[Field]]:
        def send() -> None:
            t.finish()
            _drop_beacon(t, self.boat)

        def withhold() -> None:
            t.finish()
            del t.data.flights[self.boat]

        return [
            Command(t, self.seat, "send", "Send the beacon", "5.B.2", send, Role.DEFAULT),
            Command(t, self.seat, "withhold", "Withhold the boat", "victory.5B", withhold),
        ]


def fly(t: Field) -> None:
    """At the end of Terran movement: beacons fall, boats land and boats leave."""
    for name, flight in list(t.data.flights.items()):
        if t.turn == flight.turn and t.terms.boats[name].may_withhold:
            t.push(Withholding(TERRAN, name))
        elif t.turn == flight.turn:
            _drop_beacon(t, name)
        elif t.turn == flight.turn + LANDS:
            _land(t, name)
        elif t.turn == flight.turn + LIFTS and t.boat_of(name).at:
            _lift_off(t, t.boat_of(name))


def _drop_beacon(t: Field, name: str) -> None:
    launch = roll_launch(t, "the beacon", "5.B.2")
    die = t.roll("Drift of the beacon", "5.B.2", seat=TERRAN)
    place = clear_of_radiation(t, t.compass.row(t.data.flights[name].at, drift_bearing(t, launch, die), die)[-1])
    t.outcome(f"It falls in {place}.", ("drift", str(die), "Direction"))
    beacon = t.put(Unit(t.free_id("beacon"), "beacon", TERRAN, place, owner=name))
    t.tell(beacon, f"falls in {place}", "5.B.2", kind="placed", at=place)


def _take_next_counter(t: Field, flight: str) -> Unit:
    """Boats are numbered as they arrive, so that a number does not tell a landing from a retrieval."""
    own = t.boat_of(flight)
    first = next((boat for name in t.terms.boats if not ((boat := t.pieces[name]).at or boat.fate)), own)
    if first.id != own.id:
        other = first.owner or first.id
        for boat, load in ((first, passengers(t, flight)), (own, passengers(t, other))):
            for unit in load:
                t.update(unit, carrier=boat.id)
        t.update(own, owner=other)
        t.update(first, owner=flight)
    return t.now(first)


def _land(t: Field, flight: str) -> None:
    for beacon in t.on_map("beacon"):
        if beacon.owner == flight:
            boat = _take_next_counter(t, flight)
            t.remove(beacon)
            place = clear_of_radiation(t, beacon.place)
            for unit in (boat, *passengers(t, flight)):
                t.update(unit, at=place)
            t.tell(t.now(boat), f"lands in {place}", "5.B.3", kind="placed", at=place)
            notice_breaches(t)


def debark(t: Field) -> None:
    for name, flight in t.data.flights.items():
        if t.turn == flight.turn + LIFTS and (aboard := passengers(t, name)):
            for unit in aboard:
                t.note(t.update(unit, carrier=""), "landed")
            t.log(
                f"{counted(len(aboard), 'unit')} leave the boat", "5.D.2", kind="placed", seat=TERRAN, at=aboard[0].at
            )
            notice_breaches(t)


def leaving_with(t: Field, boat: Unit) -> list[Unit]:
    def is_aboard(unit: Unit) -> bool:
        free = not unit.carrier or t.pieces[unit.carrier].seat == TERRAN
        return not unit.below and free and not t.did(unit, "landed") and (t.race(unit) == TERRAN or bool(unit.carrier))

    return [unit for unit in t.here(boat.at, *MOBILE, "brain") if is_aboard(unit)]


def carried_off(t: Field) -> list[Unit]:
    """The able units that a landing boat will take away when this movement phase ends."""
    lifting = [name for name, flight in t.data.flights.items() if flight.turn + LIFTS == t.turn]
    landed = [t.boat_of(name) for name in lifting if t.terms.boats[name].lands and t.boat_of(name).at]
    return [unit for boat in landed for unit in leaving_with(t, boat) if t.is_functional(unit)]


def _lift_off(t: Field, boat: Unit) -> None:
    aboard = leaving_with(t, boat)
    t.log(f"The boat lifts off with {counted(len(aboard), 'unit')}", "5.B.4", seat=TERRAN, at=boat.at)
    for unit in (*aboard, boat):
        retire(t, unit, "retrieved")
        if t.role(unit) == "brain":
            lose_brood(t, unit.group, "6.F.5")
    trip_proximity_charges(t, boat.place)
