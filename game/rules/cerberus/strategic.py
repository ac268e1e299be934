"""Strategic movement between the boxes (3.2 D), and loading the Human Fleet (14.13)."""

from collections.abc import Sequence

from game.engine import Decision, End, Offer, Pick, Preview, Prompt, Refusal, Role, Verb, counted
from game.rules.cerberus.secrecy import audience, is_hidden_box, put_in_box
from game.rules.cerberus.state import Unit
from game.rules.cerberus.table import CerberusTable


def strategic_segment(t: CerberusTable) -> None:
    t.push(Strategic(t.phase.seat))


def fleet_loading(t: CerberusTable) -> None:
    t.push(Loading(t.phase.seat))


def _transfer(t: CerberusTable, unit: Unit, box: str) -> None:
    origin, rule = unit.place, "3.2" if t.turn else "14.13"
    secret = is_hidden_box(t, origin) and is_hidden_box(t, box)
    put_in_box(t, unit, box)
    journey = f"{t.board.name(origin)} → {t.board.name(box)}"
    t.log(f"{t.name(unit)} transfers", rule, seat=unit.seat, detail=journey, seen_by=audience(unit.seat, secret))
    if secret:
        t.log("A unit transfers", rule, seat=unit.seat, detail=journey, seen_by=t.outsiders(unit.seat))


class Strategic(Decision[CerberusTable], frozen=True):
    left_home: tuple[str, ...] = ()

    def prompt(self, t: CerberusTable) -> Prompt:
        power, room = t.power(self.seat), t.fleet_room(self.seat)
        if room < 0:
            return Prompt(
                f"The Fleet now holds {power.fleet_holds}. Click {counted(-room, 'unit')} to go home.", "14.13"
            )
        if not Offer(_Forward(t, self.seat)).open:
            return Prompt("No more units can move towards the Fleet.", "3.2")
        home = f"{power.leave_home - len(self.left_home)} may leave {t.board.name(power.home)}"
        return Prompt(f"Click units to move them up a box: {home}; the Fleet has room for {room}.", "3.2")

    def verbs(self, t: CerberusTable) -> Sequence[Verb[CerberusTable]]:
        back = _SendBack(t, self.seat)
        if t.fleet_room(self.seat) < 0:
            back.role, back.weight = Role.MAIN, 1
        return [_Forward(t, self.seat), back, _EndTransfers(t, self.seat, "End transfers", "3.2")]


class Loading(Decision[CerberusTable], frozen=True):
    def prompt(self, t: CerberusTable) -> Prompt:
        room = t.fleet_room(self.seat)
        if not room:
            return Prompt("The Fleet is full. Begin the invasion, or send units back to change the load.", "14.13")
        home = t.board.name(t.power(self.seat).home)
        return Prompt(f"Click units in the {home} box to load the invasion Fleet: room for {room}.", "14.13")

    def verbs(self, t: CerberusTable) -> Sequence[Verb[CerberusTable]]:
        seat = self.seat
        begin = _EndTransfers(t, seat, "Begin the invasion", "14.13")
        return [_Forward(t, seat), _SendBack(t, seat), _ReadyMade(t, seat), begin]


class _Transfer(Verb[CerberusTable]):
    rule = "3.2"
    subject, instant, together, reversible = Pick.PIECE, True, True, True
    stride: int

    def _next_box(self, unit: Unit) -> str | None:
        route = self.t.power(self.seat).route
        if unit.at in route:
            index = route.index(unit.at) + self.stride
            return route[index] if 0 <= index < len(route) else None
        return None

    def subjects(self) -> Sequence[str]:
        return [unit.id for box in self.t.power(self.seat).route for unit in self.t.boxed(box)]

    def bar_subject(self, subject: str) -> Refusal | None:
        unit = self.t.pieces[subject]
        if self.t.arm(unit) == "special-forces":
            return Refusal("Special Forces stay with the Fleet.", "10.1")
        if unit.at not in self.t.board.boxes:
            return Refusal("Only units in your boxes move now.", "3.2")
        return None if self._next_box(unit) else Refusal("There is no box beyond that one.", "3.2")

    def preview(self, subject: str, target: str) -> Preview:
        return Preview(f"→ {self.t.board.name(self._next_box(self.t.pieces[subject]) or '')}", rule="3.2")

    def do(self, subject: str, target: str) -> None:
        t, unit = self.t, self.t.pieces[subject]
        if t.turn and unit.at == t.power(self.seat).home:
            t.amend(left_home=(*t.pending.left_home, subject))
        _transfer(t, unit, self._next_box(unit) or "")


class _Forward(_Transfer):
    name, label, stride, weight = "forward", "Move up", 1, 4

    def subjects(self) -> Sequence[str]:
        t, power = self.t, self.t.power(self.seat)
        boxes = power.route[:-1] if t.derived("room", lambda: t.fleet_room(self.seat)) > 0 else power.route[:-2]
        if t.turn and len(t.pending.left_home) >= power.leave_home:
            boxes = boxes[1:]
        return [unit.id for box in boxes for unit in t.at(box)]

    def bar_subject(self, subject: str) -> Refusal | None:
        if refusal := super().bar_subject(subject):
            return refusal
        t, unit, power = self.t, self.t.pieces[subject], self.t.power(self.seat)
        left_home = t.pending.left_home if t.turn else ()
        if unit.at == power.home and len(left_home) >= power.leave_home:
            return Refusal(f"Only {power.leave_home} units leave {t.board.name(power.home)} in a turn.", "3.2")
        if unit.at != power.home and subject in left_home:
            return Refusal(f"It came from {t.board.name(power.home)} this turn, and goes no farther.", "3.2")
        if self._next_box(unit) == power.fleet and t.derived("room", lambda: t.fleet_room(self.seat)) <= 0:
            return Refusal("The Fleet is full.", "2.6")
        return None


class _SendBack(_Transfer):
    name, label, stride, weight = "back", "Send back", -1, 0.05
    role = Role.EXTRA


class _EndTransfers(End[CerberusTable]):
    def bar(self) -> Refusal | None:
        if self.t.fleet_room(self.seat) < 0:
            return Refusal(f"The Fleet must be down to {self.t.power(self.seat).fleet_holds} units.", "14.13")
        return None

    def warning(self, subject: str, target: str) -> str | None:
        if Offer(_Forward(self.t, self.seat)).open:
            return f"More units could move towards the Fleet, for nothing. {self.label}?"
        return None


class _ReadyMade(Verb[CerberusTable]):
    name, label, rule = "ready-made", "Ready-made load", "14.13"
    role, weight = Role.DEFAULT, 20

    def bar(self) -> Refusal | None:
        if self.t.boxed(self.t.power(self.seat).fleet):
            return Refusal("The ready-made load is for an empty Fleet.", "14.13")
        return None

    def do(self, subject: str, target: str) -> None:
        t, power = self.t, self.t.power(self.seat)
        waiting = [unit for unit in t.pieces.values() if unit.at == power.home]
        for wanted in power.ready_made_fleet[: t.fleet_room(self.seat)]:
            if unit := next((unit for unit in waiting if unit.type == wanted), None):
                waiting.remove(unit)
                put_in_box(t, unit, power.fleet)
        t.log("The Fleet is loaded", "14.13", seat=self.seat, detail=t.names(t.boxed(power.fleet)))
