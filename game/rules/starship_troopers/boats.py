"""Beacons, retrieval boats and soft landings (5.B to 5.D)."""

from collections.abc import Sequence

from msgspec import structs

from game.engine import Amount, Command, Decision, Panel, Pick, Pieces, Preview, Prompt, Refusal, Role, Row, Text, Verb
from game.rules.starship_troopers.detection import notice_breaches
from game.rules.starship_troopers.drop import clear_of_radiation, drift_bearing, roll_launch
from game.rules.starship_troopers.forces import members
from game.rules.starship_troopers.losses import lose_brood, retire
from game.rules.starship_troopers.munitions import trip_proximity_charges
from game.rules.starship_troopers.orders import Close
from game.rules.starship_troopers.state import Flight, Unit
from game.rules.starship_troopers.table import MOBILE, TERRAN, Field, plural, spot

LANDS, LIFTS = 1, 2
"""Turns after the beacon."""


def passengers(t: Field, flight: str) -> list[Unit]:
    boat = t.boat_of(flight)
    return [unit for unit in t.pieces.values() if unit.carrier == boat.id]


def flight_plan_phase(t: Field) -> None:
    for name, boat in t.terms.boats.items():
        if not boat.on_call:
            t.data.flights[name] = Flight(boat.suggested, t.data.perimeter or t.scenario.centre)
        for unit in members(t, boat.lands) if boat.lands else ():
            t.update(unit, carrier=unit.carrier or name)
    if t.data.flights:
        t.push(FlightPlan(TERRAN))


def timetable(t: Field, planning: bool) -> Panel:
    rows = []
    for name, flight in t.data.flights.items():
        boat = t.terms.boats[name]
        turn = Amount("arrive", name, flight.turn) if planning else str(flight.turn)
        gone = t.boat_of(name).fate
        hint = f"It lands on turn {flight.turn + LANDS}, and leaves on turn {flight.turn + LIFTS}."
        rows.append(Row((Text(boat.title, "muted" if gone else "plain"), turn, flight.at), hint, "5.B.2", flight.at))
        if planning and _alternatives(t, name):
            aboard = tuple(unit.id for unit in passengers(t, name))
            load = Pieces(aboard) if aboard else Text("Stays away, unless you click units to send.", "muted")
            rows.append(Row((load,), "Click a unit to send it by the other boat."))
    return Panel("Boats", tuple(rows), ("Boat", "Beacon turn", "Aimed at"))


def _alternatives(t: Field, name: str) -> list[str]:
    """The other boats that can bring the same force."""
    force = t.terms.boats[name].lands
    return [other for other, boat in t.terms.boats.items() if force and boat.lands == force and other != name]


class FlightPlan(Decision[Field], frozen=True):
    def prompt(self, t: Field) -> Prompt:
        return Prompt("Set each beacon's turn in the Boats panel, and its hex with these buttons.", "5.B.1")

    def verbs(self, t: Field) -> Sequence[Verb[Field]]:
        return [
            _Beacon(t, self.seat),
            _Arrive(t, self.seat),
            _Switch(t, self.seat),
            _File(t, self.seat, "Keep this plan", "5.B.1"),
        ]


class _File(Close):
    def do(self, subject: str, target: str) -> None:
        t = self.t
        for name in [name for name in t.data.flights if t.terms.boats[name].lands and not passengers(t, name)]:
            del t.data.flights[name]
        t.finish()


class _Beacon(Verb[Field]):
    name = "beacon"
    label = "Aim the beacon"
    rule = "5.B.1"
    subject = Pick.OPTION
    target = Pick.PLACE
    weight = 0.05
    reversible = True

    def subjects(self) -> Sequence[str]:
        return list(self.t.data.flights)

    def targets(self, subject: str) -> Sequence[str]:
        return list(self.t.board.cells)

    def title(self, option: str) -> str:
        return f"{self.t.terms.boats[option].title}: hex"

    def preview(self, subject: str, target: str) -> Preview:
        spokes = [place for way in range(6) for place in self.t.compass.row(target, way, 6)[1:]]
        return Preview(
            f"Beacon aimed at {target}", ("It will drift to one of these hexes.",), marked=tuple(spokes), rule="5.B.2"
        )

    def do(self, subject: str, target: str) -> None:
        self.t.data.flights[subject] = structs.replace(self.t.data.flights[subject], at=target)


class _Arrive(Verb[Field]):
    name = "arrive"
    label = "Beacon turn"
    rule = "5.B.1"
    role = Role.FORM
    subject = Pick.OPTION
    target = Pick.NUMBER
    weight = 0.1
    reversible = True

    def subjects(self) -> Sequence[str]:
        return list(self.t.data.flights)

    def targets(self, subject: str) -> Sequence[str]:
        boat = self.t.terms.boats[subject]
        return [str(turn) for turn in range(boat.first, boat.last + 1)]

    def do(self, subject: str, target: str) -> None:
        self.t.data.flights[subject] = structs.replace(self.t.data.flights[subject], turn=int(target))


class _Switch(Verb[Field]):
    name = "switch"
    label = "Send by the other boat"
    rule = "5.D.1"
    subject = Pick.PIECE
    instant = True
    weight = 0.2
    reversible = True

    def subjects(self) -> Sequence[str]:
        return [
            unit.id for name in self.t.data.flights if _alternatives(self.t, name) for unit in passengers(self.t, name)
        ]

    def bar_subject(self, subject: str) -> Refusal | None:
        return None if subject in self.subjects() else Refusal("It has no other boat to go by.", self.rule)

    def do(self, subject: str, target: str) -> None:
        unit = self.t.pieces[subject]
        self.t.update(unit, carrier=_alternatives(self.t, unit.carrier)[0])


class Call(_Beacon):
    name = "call"
    label = "Call the boat"
    rule = "victory.7"
    role = Role.EXTRA
    reversible = False

    def subjects(self) -> Sequence[str]:
        boats = self.t.terms.boats.items()
        return [
            name
            for name, boat in boats
            if boat.on_call and name not in self.t.data.flights and boat.first <= self.t.turn <= boat.last
        ]

    def title(self, option: str) -> str:
        return "Call a retrieval boat"

    def do(self, subject: str, target: str) -> None:
        self.t.data.flights[subject] = Flight(self.t.turn, target)
        self.t.whisper(TERRAN, f"A retrieval beacon is called down on {target}", "5.B.1", target)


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
        if t.turn == flight.turn:
            t.push(Withholding(TERRAN, name)) if t.terms.boats[name].may_withhold else _drop_beacon(t, name)
        elif t.turn == flight.turn + LANDS:
            _land(t, name)
        elif t.turn == flight.turn + LIFTS and t.boat_of(name).at:
            _lift_off(t, t.boat_of(name))


def _drop_beacon(t: Field, name: str) -> None:
    launch = roll_launch(t, "the beacon", "5.B.2")
    die = t.roll("Drift of the beacon", "5.B.2", seat=TERRAN)
    place = clear_of_radiation(t, t.compass.row(t.data.flights[name].at, drift_bearing(t, launch, die), die)[-1])
    t.outcome(f"It falls in {place}.")
    t.tell(
        t.put(Unit(t.free_id("beacon"), "beacon", TERRAN, place, owner=name)),
        f"falls in {place}",
        "5.B.2",
        kind="placed",
        at=place,
    )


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
            place = clear_of_radiation(t, spot(beacon))
            for unit in (boat, *passengers(t, flight)):
                t.update(unit, at=place)
            t.tell(t.now(boat), f"lands in {place}", "5.B.3", kind="placed", at=place)
            notice_breaches(t)


def debark(t: Field) -> None:
    for name, flight in t.data.flights.items():
        if t.turn == flight.turn + LIFTS and (aboard := passengers(t, name)):
            for unit in aboard:
                t.note(t.update(unit, carrier=""), "landed")
            t.log(f"{plural(len(aboard), 'unit')} leave the boat", "5.D.2", kind="placed", seat=TERRAN, at=aboard[0].at)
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
    t.log(f"The boat lifts off with {plural(len(aboard), 'unit')}", "5.B.4", seat=TERRAN, at=boat.at)
    for unit in (*aboard, boat):
        retire(t, unit, "retrieved")
        if t.role(unit) == "brain":
            lose_brood(t, unit.group, "6.F.5")
    trip_proximity_charges(t, spot(boat))
