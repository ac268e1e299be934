"""Boomers: diving, hidden movement, loading, and the capture of derelicts."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations_with_replacement

from game.board import Reach, reach
from game.engine import Pick, Preview, Refusal, Role, listed, span
from game.rules.supremacy import officers
from game.rules.supremacy.conquest import destroy, tidy
from game.rules.supremacy.intelligence import boomer_name, inform, load_text
from game.rules.supremacy.state import MISSILES, Unit
from game.rules.supremacy.table import World, sets
from game.rules.supremacy.technology import learn_from, learn_weapon
from game.rules.supremacy.verbs import Order, ZoneOrder

RULE = "boomers"


def has_port(t: World, seat: str, sea: str) -> bool:
    return any(t.friendly(seat, port.zone) and t.works(port.id) for port in t.atlas.ports_on[sea])


def surface(t: World, boomer: Unit) -> None:
    t.update(boomer, at=boomer.lurking, lurking="")
    text = f"A Boomer of {t.name(boomer.seat)} surfaces in {t.place(boomer.lurking)}"
    t.log(text, RULE, kind="revealed", seat=boomer.seat, at=boomer.lurking)


def slip(t: World, boomer: Unit, path: Sequence[str]) -> None:
    """Move unseen. Navies in a bottleneck learn that something passed."""
    t.update(boomer, lurking=path[-1])
    text = f"{boomer_name(boomer.id)} slips into {t.place(path[-1])}"
    t.log(text, RULE, seat=boomer.seat, path=path, seen_by=(boomer.seat,))
    for sea in (sea for sea in path[1:] if sea in t.atlas.bottlenecks):
        for watcher in dict.fromkeys(unit.seat for unit in t.units(sea) if unit.type == "navy"):
            if watcher != boomer.seat and t.alive(watcher):
                note = f"Turn {t.turn}: Boomers of {t.name(boomer.seat)} passed through {t.place(sea)}."
                inform(t, watcher, note, "bottlenecks")


class BoomerOrder(Order):
    rule = RULE
    subject = Pick.PIECE
    role = Role.EXTRA
    weight = 0.6

    def subjects(self) -> Sequence[str]:
        return [unit.id for unit in self.t.boomers(self.seat) if unit.id not in self.t.data.turncoats]

    def bar_subject(self, subject: str) -> Refusal | None:
        boomer = self.t.pieces[subject]
        return self.bar_boomer(boomer) if boomer.type == "boomer" else self.no("That is not a Boomer.")

    def bar_boomer(self, boomer: Unit) -> Refusal | None:
        raise NotImplementedError


class Dive(BoomerOrder):
    name = "dive"
    label = "Run silent"
    reversible = True

    def bar_boomer(self, boomer: Unit) -> Refusal | None:
        return self.no("It is hidden already.") if boomer.lurking else None

    def do(self, subject: str, target: str) -> None:
        boomer = self.t.pieces[subject]
        self.t.update(boomer, lurking=boomer.zone, docked=False)
        officers.follow(self.t, boomer, boomer.zone, landed=False)
        self.tell(f"orders a Boomer in {self.t.place(boomer.zone)} to run silent", at=boomer.zone)
        tidy(self.t, boomer.zone)


class Dock(BoomerOrder):
    name = "dock"
    label = "Dock"

    def bar_boomer(self, boomer: Unit) -> Refusal | None:
        if boomer.lurking or boomer.docked:
            return self.no("It is in port already." if boomer.docked else "A Boomer must surface to enter port.")
        return None if has_port(self.t, self.seat, boomer.zone) else self.no("You have no working port on this sea.")

    def do(self, subject: str, target: str) -> None:
        boomer = self.t.update(self.t.pieces[subject], docked=True)
        self.tell(f"docks a Boomer in {self.t.place(boomer.zone)}", at=boomer.zone)


class Surface(BoomerOrder):
    name = "surface"
    label = "Surface"
    role = Role.MAIN
    weight = 0.3
    reversible = True

    def bar_boomer(self, boomer: Unit) -> Refusal | None:
        return None if boomer.lurking else self.no("It is on the surface.")

    def do(self, subject: str, target: str) -> None:
        boomer = self.t.pieces[subject]
        surface(self.t, boomer)
        tidy(self.t, boomer.lurking)


class Creep(BoomerOrder, ZoneOrder):
    name = "creep"
    label = "Move unseen"
    role = Role.MAIN
    weight = 2

    def _reach(self, boomer: Unit) -> Reach:
        def steps(sea: str) -> Iterator[tuple[str, int]]:
            return ((near, 1) for near in self.t.atlas.open_borders[sea])

        return reach(boomer.lurking, self.t.ruleset.boomers.speed - self.t.data.cruised.get(boomer.id, 0), steps)

    def bar_boomer(self, boomer: Unit) -> Refusal | None:
        return None if boomer.lurking else self.no("Order it to run silent first.")

    def targets(self, subject: str) -> Sequence[str]:
        return list(self._reach(self.t.pieces[subject]).previous)

    def bar_zone(self, subject: str, zone: str) -> Refusal | None:
        if zone in self.targets(subject):
            return None
        return self.no("That is beyond its reach in this stage; and no canal can be passed unseen.")

    def preview(self, subject: str, target: str) -> Preview:
        path = self._reach(self.t.pieces[subject]).path(target)
        lines = tuple(f"{self.t.place(sea)} is a bottleneck." for sea in path[1:] if sea in self.t.atlas.bottlenecks)
        return Preview(f"Slip into {self.t.place(target)}", lines, path=path, rule=RULE)

    def do(self, subject: str, target: str) -> None:
        t, boomer = self.t, self.t.pieces[subject]
        path = self._reach(boomer).path(target)
        t.data.cruised[subject] = t.data.cruised.get(subject, 0) + len(path) - 1
        slip(t, boomer, path)


class Load(BoomerOrder):
    name = "load"
    label = "Load missiles"
    target = Pick.OPTION
    role = Role.MAIN
    weight = 2
    reversible = True

    def bar_boomer(self, boomer: Unit) -> Refusal | None:
        docked = boomer.docked and has_port(self.t, self.seat, boomer.zone)
        return None if docked else self.no("A Boomer is loaded only while docked at a friendly port.")

    def targets(self, subject: str) -> Sequence[str]:
        kinds = [kind for kind in MISSILES if kind in self.t.weapon_kinds]
        sizes = range(self.t.ruleset.boomers.tubes + 1)
        return ["+".join(load) or "empty" for size in sizes for load in combinations_with_replacement(kinds, size)]

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        aboard = self.t.pieces[subject].load
        for kind in MISSILES:
            if target.split("+").count(kind) > aboard.count(kind) + self.t.ashore(self.seat, kind):
                return self.no(f"You have too few {self.t.kind_title(kind)}s ashore.")
        return None

    def title(self, option: str) -> str:
        return listed(option.title().split("+"))

    def do(self, subject: str, target: str) -> None:
        boomer = self.t.update(self.t.pieces[subject], load=() if target == "empty" else tuple(target.split("+")))
        self.t.log(f"{boomer_name(subject)}: {load_text(self.t, boomer)}", RULE, seat=self.seat, seen_by=(self.seat,))


class Salvage(Order):
    name = "salvage"
    label = "Board a derelict"
    rule = RULE
    target = Pick.PIECE
    role = Role.EXTRA

    def __init__(self, t: World, seat: str, noted: Callable[[], object]) -> None:
        super().__init__(t, seat)
        self._noted = noted

    def targets(self, subject: str) -> Sequence[str]:
        fallen = any(power.out for power in self.t.powers.values())
        return sorted(unit.id for unit in self.t.pieces.values() if unit.derelict) if fallen else ()

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        hulk = self.t.pieces[target]
        if not hulk.derelict:
            return self.no("Only a fallen power's abandoned Boomer can be taken.")
        if not any(unit.type == "navy" for unit in self.t.units(hulk.zone, self.seat)):
            return self.no("You need a Navy in the same sea.")
        return None

    def do(self, subject: str, target: str) -> None:
        t, hulk = self.t, self.t.pieces[target]
        self._noted()
        lowest = t.ruleset.boomers.scuttled_up_to + 1
        if t.roll(f"{t.name(self.seat)} boards a Boomer", RULE, needs=span(6, lowest), seat=self.seat) < lowest:
            destroy(t, [hulk], "Scuttled.", RULE)
            return
        t.outcome("It is captured.")
        t.update(hulk, seat=self.seat, derelict=False)
        for kind in ("nuke", *hulk.load):
            learn_weapon(t, self.seat, kind)
        for kind in hulk.load:
            t.add_weapons(self.seat, kind, 1)
        learn_from(t, self.seat, hulk.seat, ("navy", *hulk.load))


class Sink(Salvage):
    name = "sink"
    label = "Sink a derelict"

    def bar(self) -> Refusal | None:
        return self.t.lacks(self.seat, RULE, goods=sets())

    def do(self, subject: str, target: str) -> None:
        self._noted()
        self.t.spend(self.seat, goods=sets())
        destroy(self.t, [self.t.pieces[target]], f"Sunk by {self.t.name(self.seat)}.", RULE)
