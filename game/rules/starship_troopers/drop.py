"""The drop: sticks of nine, their launch and their drift (3.B)."""

from collections.abc import Sequence
from itertools import filterfalse

from game.engine import FACES, Command, Decision, Pick, Preview, Prompt, QuietEnd, Refusal, Role, Verb, counted
from game.rules.starship_troopers.compass import BEARINGS
from game.rules.starship_troopers.detection import notice_breaches
from game.rules.starship_troopers.forces import due
from game.rules.starship_troopers.orders import Order
from game.rules.starship_troopers.schema import Force
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import TERRAN

AXES = 3
FARTHEST_DRIFT = max(FACES)


def begin_drop(t: Field) -> None:
    if troopers := due(t, "drop"):
        entered = {unit.group for unit in t.pieces.values() if unit.seat == TERRAN and (unit.at or unit.fate)}
        if squads := tuple(dict.fromkeys(unit.group for unit in troopers if unit.group not in entered)):
            t.push(Drop(TERRAN, squads))


def roll_launch(t: Field, what: str, rule: str) -> int:
    bearing = t.roll(f"Launch direction of {what}", rule, seat=TERRAN) - 1
    t.outcome(f"{t.compass.names[bearing].capitalize()}.", ("launch", str(bearing + 1), "Direction"))
    return bearing


def drift_bearing(t: Field, launch: int, die: int) -> int:
    return (launch + t.figures.drift[die - 1]) % len(BEARINGS)


def clear_of_radiation(t: Field, place: str) -> str:
    """The hex itself, or by lot one of the nearest in which Terrans may stand, if there is any."""
    if place not in t.data.radiation:
        return place
    clear = [(steps, near) for near, steps in t.board.distances(place).items() if near not in t.data.radiation]
    nearest = [near for steps, near in clear if steps == clear[0][0]]
    return nearest[t.draw(len(nearest))] if nearest else place


class Drop(Decision[Field], frozen=True):
    squads: tuple[str, ...]
    axis: int = 0

    def sticks(self, t: Field) -> dict[str, list[Unit]]:
        sticks: dict[str, list[Unit]] = {letter: [] for letter in self.squads}
        for unit in t.pieces.values():
            if unit.seat == TERRAN and unit.group in sticks:
                sticks[unit.group].append(unit)
        return sticks

    def prompt(self, t: Field) -> Prompt:
        waiting = [letter for letter, stick in self.sticks(t).items() if not stick[0].at]
        if waiting:
            drift = f"Troopers drift up to {FARTHEST_DRIFT} hexes."
            return Prompt(f"Click the middle of squad {waiting[0].upper()}'s stick. {drift}", "3.B.1")
        return Prompt("Launch the drop. Whoever drifts off the map is lost.", "3.B.5")

    def verbs(self, t: Field) -> Sequence[Verb[Field]]:
        sticks = self.sticks(t)
        stick, pattern = _Stick(t, self, sticks), _Pattern(t, self, sticks)

        def lift() -> None:
            for units in self.sticks(t).values():
                t.shift(units, at=None)

        verbs: list[Verb[Field]] = []
        if stick.waiting:
            following = (self.axis + 1) % AXES
            label = f"Turn to {t.compass.names[following]}"
            verbs.append(Command(t, self.seat, "turn", label, "3.B.1", lambda: t.amend(axis=following), Role.EXTRA))
        if len(stick.waiting) < len(self.squads):
            verbs.append(Command(t, self.seat, "lift", "Start again", "3.B.1", lift, Role.EXTRA))
        for verb in verbs:
            verb.weight, verb.reversible = 0.02, True
        if stick.waiting:
            suggest = Command(t, self.seat, "suggest", "Suggested pattern", "3.B.1", pattern.suggest, Role.DEFAULT)
            verbs = [suggest, stick, pattern, *verbs]
        return [*verbs, _Trade(t, self), _Launch(t, self.seat, sticks)]


def _from_the_middle(t: Field) -> list[str]:
    return list(t.board.distances(t.scenario.centre))


def _drop_zones(t: Field) -> dict[str, list[str]]:
    """The hexes over which each force may start, from the middle of the map outward."""
    return {
        name: [place for place in t.fixed(_from_the_middle) if not _bar_starting(t, force, [place])]
        for name, force in t.terms.forces.items()
    }


def _bar_starting(t: Field, force: Force, places: Sequence[str]) -> Refusal | None:
    if force.drop_on and any(t.board.cells[place].terrain != force.drop_on for place in places):
        return Refusal(f"Every trooper must start over {force.drop_on} ground.", "placement")
    if force.drop_west_of:
        limit = t.board.cells[force.drop_west_of].centre[0]
        if any(t.board.cells[place].centre[0] >= limit for place in places):
            return Refusal(f"{force.title} must start west of the column of {force.drop_west_of}.", "placement")
    return None


class _Stick(Verb[Field]):
    name = "stick"
    label = "Place the stick"
    rule = "3.B.1"
    target = Pick.PLACE
    weight = 0.1

    def __init__(self, t: Field, step: Drop, sticks: dict[str, list[Unit]]) -> None:
        super().__init__(t, step.seat)
        self.step, self.sticks = step, sticks
        self.waiting = [units for units in self.sticks.values() if not units[0].at]
        laid = [unit.at for units in self.sticks.values() for unit in units if unit.at] if self.waiting else []
        self.taken = set(laid).union(*map(t.board.neighbors.__getitem__, laid))

    def line(self, middle: str | None, length: int, axis: int) -> tuple[str, ...]:
        return self.t.compass.row_through(middle, axis + AXES, length) if middle else ()

    def bar_line(self, units: Sequence[Unit], line: Sequence[str]) -> Refusal | None:
        if len(line) < len(units):
            return Refusal(f"All {len(units)} hexes of the stick must be on the map.", self.rule)
        if not self.taken.isdisjoint(line):
            return Refusal("Sticks may not touch each other.", self.rule)
        return _bar_starting(self.t, self.t.terms.forces[units[0].force], line)

    def lines(self, target: str) -> list[tuple[str, ...]]:
        return [self.line(target, len(self.waiting[0]), self.step.axis)]

    def targets(self, subject: str) -> Sequence[str]:
        return self.t.fixed(_from_the_middle)

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        return next(filter(None, map(self.bar_line, self.waiting, self.lines(target))), None)

    def preview(self, subject: str, target: str) -> Preview:
        t, hexes = self.t, tuple(place for line in self.lines(target) for place in line)
        drifts = [(drift_bearing(t, launch, die), die) for launch in BEARINGS for die in FACES]
        risk = sum(not t.compass.step(place, *drift) for place in hexes for drift in drifts) / len(drifts)
        lines = (f"On average {risk:.1f} drift off the map." if risk else "Nobody can drift off the map.",)
        return Preview(f"{counted(len(hexes), 'trooper')} start here", lines, marked=hexes, rule=self.rule)

    def place(self, units: Sequence[Unit], line: Sequence[str]) -> None:
        for unit, place in zip(units, line, strict=True):
            self.t.update(unit, at=place)
            self.taken.update((place, *self.t.board.neighbors[place]))

    def do(self, subject: str, target: str) -> None:
        for units, line in zip(self.waiting, self.lines(target), strict=False):
            self.place(units, line)


class _Pattern(_Stick):
    name = "pattern"
    label = "Whole force at once"
    role = Role.EXTRA
    weight = 0.3

    def lines(self, target: str) -> list[tuple[str, ...]]:
        """Side by side, two rows apart."""
        axis, compass = self.step.axis, self.t.compass
        force = [units for units in self.waiting if units[0].force == self.waiting[0][0].force]
        lines = []
        for number, units in enumerate(force):
            offset = number - len(force) // 2
            beside = compass.step(target, axis + 1, offset)
            lines.append(self.line(beside and compass.step(beside, axis + 2, offset), len(units), axis))
        return lines

    def suggest(self) -> None:
        """Each stick as near the middle of the map as it may go. Sticks that leave no room are laid again."""
        t = self.t
        t.roster.forget()
        if all(map(self._lay, self.waiting)):
            return
        self.taken.clear()
        for units in self.sticks.values():
            t.shift(units, at=None)
        laid = tuple(letter for letter, units in self.sticks.items() if self._lay(units))
        for letter in filterfalse(laid.__contains__, self.sticks):
            t.log(
                f"There is no room for the stick of squad {letter.upper()}, which waits a turn", self.rule, seat=TERRAN
            )
        if laid:
            t.amend(squads=laid)
        else:
            t.finish()

    def _lay(self, units: Sequence[Unit]) -> bool:
        middles = self.t.fixed(_drop_zones)[units[0].force]
        for axis in range(AXES):
            for middle in filterfalse(self.taken.__contains__, middles):
                line = self.line(middle, len(units), axis)
                if self.taken.isdisjoint(line) and not self.bar_line(units, line):
                    self.place(units, line)
                    return True
        return False


class _Trade(Order):
    name = "trade"
    label = "Swap two troopers"
    rule = "3.B.1"
    role = Role.EXTRA
    target = Pick.PIECE
    roles = ("trooper",)
    only = "Only troopers drop."
    weight = 0.02
    reversible = True

    def __init__(self, t: Field, step: Drop) -> None:
        super().__init__(t, step.seat)
        self.squads = step.squads

    def bar_unit(self, unit: Unit) -> Refusal | None:
        return None if unit.group in self.squads else Refusal("He has dropped already.", self.rule)

    def choices(self, unit: Unit) -> Sequence[str]:
        return [other.id for other in self.units() if other.force == unit.force and other.id != unit.id]

    def bar_choice(self, unit: Unit, target: str) -> Refusal | None:
        return None if target in self.choices(unit) else Refusal("Click another trooper of the same force.", self.rule)

    def carry_out(self, unit: Unit, target: str) -> None:
        other = self.t.pieces[target]
        self.t.update(unit, at=other.at)
        self.t.update(other, at=unit.at)


class _Launch(QuietEnd[Field]):
    name = "launch"

    def __init__(self, t: Field, seat: str, sticks: dict[str, list[Unit]]) -> None:
        super().__init__(t, seat, "Launch", "3.B.2")
        self.sticks = sticks

    def bar(self) -> Refusal | None:
        placed = all(units[0].at for units in self.sticks.values())
        return None if placed else Refusal("Every stick must be placed first.", "3.B.1")

    def do(self, subject: str, target: str) -> None:
        t, launches = self.t, dict[str, int]()
        t.finish()
        for letter, units in self.sticks.items():
            force = units[0].force
            if force not in launches:
                launches[force] = roll_launch(t, t.terms.forces[force].title, self.rule)
            dice = t.roll_dice(len(units), f"Drift of squad {letter.upper()}", "3.B.3", seat=TERRAN, at=units[0].at)
            readings = [("drift", str(die), "Direction") for die in sorted(set(dice))]
            t.outcome("A die for each trooper: which way he drifts, and how many hexes.", *readings)
            for unit, die in zip(units, dice, strict=True):
                _land(t, unit, t.compass.step(unit.place, drift_bearing(t, launches[force], die), die))
        notice_breaches(t)


def _land(t: Field, trooper: Unit, place: str | None) -> None:
    if place:
        t.update(trooper, at=clear_of_radiation(t, place))
        t.note(trooper, "dropped")
    else:
        t.update(trooper, at=None, damage="KIA", fate="destroyed", gear=())
        t.log(
            f"{t.name(trooper)} drifts off the map and is lost", "3.B.5", kind="destroyed", seat=TERRAN, at=trooper.at
        )
