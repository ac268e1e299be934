"""When and where the boats are to come (5.B.1, 5.D.1)."""

from collections.abc import Sequence

from msgspec import structs

from game.engine import (
    Amount,
    Decision,
    Panel,
    Pick,
    Pieces,
    Preview,
    Prompt,
    QuietEnd,
    Refusal,
    Role,
    Row,
    Text,
    Verb,
    numbers,
)
from game.rules.starship_troopers.boats import LANDS, LIFTS, passengers
from game.rules.starship_troopers.drop import FARTHEST_DRIFT
from game.rules.starship_troopers.forces import members
from game.rules.starship_troopers.state import Flight
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import TERRAN


def flight_plan_phase(t: Field) -> None:
    for name, boat in t.terms.boats.items():
        # Options that are changed after the set-up can call for a boat that has no counter.
        if name not in t.pieces:
            continue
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


class _File(QuietEnd[Field]):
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
        return Preview(
            f"Beacon aimed at {target}",
            ("It will drift to one of these hexes.",),
            marked=self.t.compass.spokes(target, FARTHEST_DRIFT),
            rule="5.B.2",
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
        return numbers(boat.first, boat.last)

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
