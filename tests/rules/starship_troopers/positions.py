"""Small positions for rule tests.

Columns H to T, rows 16 to 27, are open ground on every map. The standard hive has its Queen in V-5, and Brain A in
V-6 with its primary tunnel running south through V-7 to V-16, where its Engineer starts.
"""

import pytest

from game.rules.starship_troopers import layout
from game.rules.starship_troopers.state import Flight, Orders, Unit
from tests.support import jump, offered, pass_until, refusal, start

GAME = "starship-troopers"
CELLS = ("V-5", "V-4", "V-6", "W-6", "U-6", "W-5", "U-5")
PRIMARIES = {"V-6": 3, "W-6": 2, "U-6": 4, "W-5": 2, "U-5": 4}


def rule(*ids):
    return pytest.mark.rule(GAME, *ids)


class Play:
    """A game, with short ways to act in it and ask about it."""

    def __init__(self, scenario, **options):
        self.game = start(GAME, scenario, **options)

    @property
    def t(self):
        return self.game.table

    @property
    def data(self):
        return self.t.data

    @property
    def now(self):
        return self.game.seat, self.t.phase.step

    def __getitem__(self, name):
        return self.t.pieces[name]

    def act(self, *actions, dice=()):
        self.game.act(*actions, dice=dice)
        assert list(self.game.faults()) == []
        return self

    def refused(self, action):
        """The rule that refuses it."""
        return refusal(self.game, action).rule

    def offers(self, verb):
        """What may follow the verb."""
        return [line.partition(" ")[2] for line in offered(self.game) if line.split()[0] == verb]

    def targets(self, verb, subject=""):
        return self.game.moment.offer(self.game.seat, verb).targets(subject)

    def preview(self, verb, subject, target):
        return self.game.moment.offer(self.game.seat, verb).preview(subject, target)

    def warning(self, verb, subject="", target=""):
        return self.game.moment.offer(self.game.seat, verb).warning(subject, target)

    def until(self, seat, step, turn=None):
        pass_until(self.game, lambda _: self.now == (seat, step) and turn in (None, self.t.turn))
        return self

    def finish(self):
        pass_until(self.game, lambda game: game.result)
        return self.game.result

    def sees(self, viewer, place):
        """The types of the counters there; None for a face-down one."""
        return [counter.type for counter in self.game.view(viewer).counters if counter.at == place]

    def log(self, viewer):
        return [f"{event.text}. {event.detail}".strip() for event in self.game.view(viewer).log]

    def marks(self, viewer, place):
        return [
            mark
            for each in self.game.view(viewer).overlays
            if each.title != "Rock"
            for mark in each.marks
            if mark.at == place
        ]

    @property
    def rolls(self):
        return [event.detail for event in self.game.last_events if event.kind == "rolled"]


class Position(Play):
    """An empty map, but for the standard hive where the scenario has Arachnids."""

    def __init__(self, scenario="7", **options):
        super().__init__(scenario, **options)
        t = self.t
        t.state.turn, t.state.phase = 1, 0
        if t.scenario.complexes:
            layout.found(t, 1, CELLS)
            for cell, bearing in PRIMARIES.items():
                layout.add_segment(t, t.compass.row(cell, bearing, 10))
            layout.station(t)
        for unit in list(t.pieces.values()):
            if unit.seat == "arachnid" and unit.group and unit.group in "abcde" and not unit.at:
                t.update(unit, at=t.cell_of(unit.group))
            elif not (unit.type == "boat" or (unit.seat == "arachnid" and unit.at)):
                t.remove(unit)

    def add(self, kind, at, **fields):
        t = self.t
        race = t.kinds[kind].race
        unit = t.put(Unit(t.free_id(kind), kind, race if race in t.seats else "terran", at, **fields))
        if unit.face_down:
            t.conceal([unit])
        return unit.id

    def several(self, count, kind, at, **fields):
        return [self.add(kind, at, **fields) for _ in range(count)]

    def set(self, name, **fields):
        self.t.update(self[name], **fields)
        return name

    def up(self, name, at):
        """Put one of the hive's units on the surface."""
        return self.set(name, at=at, below=False)

    def charge(self, at, kind="he-charge", **orders):
        return self.add(kind, at, below=True, orders=Orders(**orders))

    def breach(self, *places, known=True):
        self.data.breaches |= dict.fromkeys(places, known)

    def branch(self, start, bearing, length):
        layout.add_segment(self.t, self.t.compass.row(start, bearing, length))

    def boat(self, name, at, beacon_turn):
        """A boat that has landed."""
        self.data.flights[name] = Flight(beacon_turn, at)
        return self.set(name, at=at)

    def begin(self, seat, step, turn=None, dice=()):
        jump(self.game, step, seat=seat, turn=turn, dice=dice)
        return self

    def fight(self, attackers, defenders, *dice):
        """Make exactly this close attack."""
        self.act(f"attack {attackers[0]}")
        step = self.game.state.steps[-1]
        unwanted = [name for name in (*step.attackers, *step.defenders) if name not in (*attackers, *defenders)]
        missing = [name for name in (*attackers, *defenders) if name not in (*step.attackers, *step.defenders)]
        for name in (*unwanted, *missing):
            self.act(f"pick {name}")
        return self.act("roll", dice=dice) if dice else self

    def shell(self, gun, place, *dice):
        return self.act(f"aim {gun} {place}", "fire", dice=dice)

    def blow(self, place, kind="he-demo", dice=()):
        """Engineers fire a charge that they laid in an earlier turn."""
        engineers = self.add("combat-engineer", place)
        charge = self.add(kind, place, owner=engineers)
        return self.begin("terran", "special").act(f"blow {engineers} {charge}", dice=dice)
