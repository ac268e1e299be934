"""Troopers and freed prisoners underground, guided from hex to hex (6.C.1 to 6.C.4, 6.E.8, 7.E.4)."""

from collections.abc import Sequence

from game.engine import Pick, Preview, Refusal, Step, counted
from game.rules.starship_troopers.demolitions import obey_orders
from game.rules.starship_troopers.detection import look_around, notice_breaches
from game.rules.starship_troopers.forces import plays_openly
from game.rules.starship_troopers.losses import destroy
from game.rules.starship_troopers.movement_points import bar_aboard, bar_mover, begin_move, party, pay, points_left
from game.rules.starship_troopers.munitions import trip_proximity_charges
from game.rules.starship_troopers.orders import Order, bar_active
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.surface import bar_stopping
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.travel import arrive, charges_near, tell_move
from game.rules.starship_troopers.watching import Watch
from game.rules.starship_troopers.words import ARACHNID, TERRAN

CAVERS = ("trooper", "prisoner")


def hex_cost(t: Field, unit: Unit) -> int:
    return t.figures.prisoner_tunnel_cost if t.role(unit) == "prisoner" else t.figures.tunnel_cost


def _crowd(t: Field, place: str) -> int:
    return len(t.living(place, True, TERRAN))


def _size(t: Field, unit: Unit) -> int:
    return len(party(t, unit)) + sum(t.role(load) == "trooper" for load in t.cargo(unit))


def _is_full(t: Field, unit: Unit, place: str) -> bool:
    in_cell = place in t.data.chart and t.data.chart[place].kind not in ("tunnel", "solid")
    return not in_cell and _crowd(t, place) + _size(t, unit) > t.figures.tunnel_stacking


def _bar_crowd(t: Field, unit: Unit, place: str) -> Refusal | None:
    """A full hex may be entered only on the way to one with room."""
    if not _is_full(t, unit, place):
        return None
    onward = [way for way in t.data.chart[place].links if way != unit.at and not _is_full(t, unit, way)]
    needed = hex_cost(t, unit) * (1 if place == unit.at else 2)
    if onward and points_left(t, unit) >= needed and not t.holds(ARACHNID, place, below=True):
        return None
    return Refusal(f"A tunnel hex holds only {t.figures.tunnel_stacking} Terran units.", "6.C.3")


def _is_unsafe(t: Field, unit: Unit, place: str) -> bool:
    """Prisoners go among the enemy only with a trooper."""
    escorted = any(t.role(each) == "trooper" and t.is_functional(each) for each in t.living(place, True))
    return t.role(unit) == "prisoner" and t.holds(ARACHNID, place, below=True) and not escorted


def _halt(t: Field, unit: Unit) -> None:
    for each in party(t, unit):
        t.data.paused.pop(each.id, None)
        t.data.finished.append(each.id)


def _pause(t: Field, unit: Unit, came_from: str) -> None:
    t.data.paused |= dict.fromkeys((each.id for each in party(t, unit)), came_from)
    if plays_openly(t):
        t.push(Watch(ARACHNID))


def _explore(t: Field, unit: Unit, place: str) -> bool:
    """What a unit finds in a hex. True if the enemy stops it."""
    t.commit()
    look_around(t, place)
    notice_breaches(t)
    kind = t.data.burrows[place].kind
    if t.role(unit) == "trooper":
        for engineer in t.here(place, "engineer"):
            destroy(t, engineer, "6.E.8", announced=True)
        if kind == "brain":
            t.log(f"{t.name(unit)} enters a Brain cell", "6.E.9", kind="revealed", seat=TERRAN, at=place)
        if kind == "prison" and place not in t.data.opened_prisons:
            t.data.opened_prisons.append(place)
            number = len(t.data.opened_prisons)
            t.put(Unit(f"prisoner-{number}", "prisoner", TERRAN, place, label=str(number), below=True))
            t.log(f"{t.name(unit)} frees the prisoners in {place}", "7.E.4", kind="revealed", seat=TERRAN, at=place)
    for link in t.data.chart[place].links:
        if t.data.burrows[link].kind == "prison" and link not in t.data.chart:
            look_around(t, link)
            t.log(f"A passage leads to a prisoner cell in {link}", "7.E.4", kind="revealed", seat=TERRAN, at=link)
    obey_orders(t, [charge for charge in charges_near(t, [place]) if charge.at == place])
    if not t.intact(place):
        return True
    if not t.holds(ARACHNID, place, below=True):
        return False
    t.log(f"{t.name(unit)} runs into Arachnids", "6.C.2", kind="revealed", seat=TERRAN, at=place)
    if kind == "tunnel":
        t.note(unit, "obliged")
    return True


class Descend(Order):
    name = "descend"
    label = "Go down the breach"
    rule = "6.C.4"
    roles = CAVERS
    only = "Only troopers and freed prisoners can enter tunnels."
    together = True
    weight = 3

    def subjects(self) -> Sequence[str]:
        held = self.t.ground(TERRAN).held
        breaches = [place for place, known in self.t.data.breaches.items() if known and place in held]
        return [unit.id for place in breaches for unit in self.t.here(place, *CAVERS) if not unit.below]

    def bar_unit(self, unit: Unit) -> Refusal | None:
        t = self.t
        if unit.below or not t.data.breaches.get(unit.place) or unit.id in t.data.spent:
            return Refusal("It must begin the movement phase on a breach.", self.rule)
        return bar_aboard(t, unit) or bar_mover(t, unit) or _bar_crowd(t, unit, unit.place)

    def carry_out(self, unit: Unit, target: str) -> None:
        t, place = self.t, unit.place
        t.commit()
        if _is_unsafe(t, unit, place):
            t.tell(unit, "find Arachnids below, and stay on the surface", "7.E.4", at=place)
            _halt(t, unit)
            return
        begin_move(t, unit)
        t.shift(party(t, unit), below=True)
        t.tell(unit, f"goes down the breach in {place}", self.rule, at=place)
        trip_proximity_charges(t, place)
        if _explore(t, t.now(unit), place):
            _halt(t, unit)
        else:
            _pause(t, unit, "")


class Advance(Order):
    name = "advance"
    label = "Follow the tunnel"
    rule = "6.C.4"
    target = Pick.PLACE
    roles = CAVERS
    only = "Only troopers and freed prisoners move through tunnels."
    below = True
    together = True
    weight = 3

    def bar_unit(self, unit: Unit) -> Refusal | None:
        t = self.t
        if not unit.below:
            return Refusal("It is on the surface.", self.rule)
        if not (refusal := bar_mover(t, unit)) and points_left(t, unit) < hex_cost(t, unit):
            return Refusal(f"A tunnel hex costs {counted(hex_cost(t, unit), 'movement point')}.", "6.C.3")
        return refusal

    def choices(self, unit: Unit) -> Sequence[str]:
        exits = self.t.data.chart[unit.place].links
        return exits if len(exits) > 2 else [way for way in exits if way != self.t.data.paused.get(unit.id)]

    def bar_choice(self, unit: Unit, target: str) -> Refusal | None:
        if target not in self.choices(unit):
            return Refusal("Click the next hex of a passage that leads on from here.", self.rule)
        return _bar_crowd(self.t, unit, target)

    def preview(self, subject: str, target: str) -> Preview:
        t, unit = self.t, self.t.pieces[subject]
        hexes = points_left(t, unit) // hex_cost(t, unit)
        lines = (f"It goes on for {counted(hexes, 'hex')}, or to a junction, a breach, a dead end or the enemy.",)
        way = t.compass.names[t.compass.bearing(unit.place, target) or 0]
        return Preview(f"Follow the tunnel {way}", lines, path=(unit.place, target), rule=self.rule)

    def carry_out(self, unit: Unit, target: str) -> None:
        self.t.commit()
        begin_move(self.t, unit)
        self.follow(unit, target)

    def follow(self, unit: Unit, target: str) -> None:
        t, path = self.t, [unit.place]
        start, waits = len(t.events), False
        while t.intact(target) and not (_is_unsafe(t, unit, target) or _bar_crowd(t, t.now(unit), target)):
            pay(t, party(t, t.now(unit)), hex_cost(t, unit))
            t.shift(party(t, t.now(unit)), at=target)
            path.append(target)
            if _explore(t, t.now(unit), target):
                break
            onward = [way for way in t.data.chart[target].links if way != path[-2]]
            can_go_on = bool(onward) and points_left(t, t.now(unit)) >= hex_cost(t, unit)
            waits = target in t.data.breaches or (can_go_on and len(onward) > 1)
            # An edited position may hold points without end, and a tunnel may run in a ring.
            if waits or not can_go_on or len(path) > len(t.data.burrows):
                break
            target = onward[0]
            if waits := plays_openly(t):
                t.push(PressOn(unit.id, target))
                break
        unit = t.now(unit)
        if waits:
            _pause(t, unit, path[-2])
        else:
            _halt(t, unit)
        tell_move(t, unit, "follows the tunnel", path, self.rule, start)


class PressOn(Step[Field], frozen=True):
    """The next hex of a tunnel move, once the watching Arachnid player has let the last one pass."""

    unit: str
    to: str

    def run(self, t: Field) -> None:
        advance = Advance(t, TERRAN)
        if not (advance.bar_subject(self.unit) or self.to not in advance.targets(self.unit)):
            advance.follow(t.pieces[self.unit], self.to)


class Climb(Order):
    name = "climb"
    label = "Climb out"
    rule = "6.C.4"
    roles = CAVERS
    only = "Only troopers and freed prisoners use tunnels."
    below = True
    together = True
    weight = 0.5

    def bar_unit(self, unit: Unit) -> Refusal | None:
        t = self.t
        if not (unit.below and t.data.breaches.get(unit.place)):
            return Refusal("It must be in a tunnel, under a breach.", self.rule)
        if unit.id in t.data.paused:
            refusal = bar_active(t, unit) if t.data.paused[unit.id] else Refusal("It has just gone down.", self.rule)
        else:
            refusal = bar_mover(t, unit)
        return refusal or bar_stopping(t, unit, unit.place)

    def carry_out(self, unit: Unit, target: str) -> None:
        t = self.t
        t.commit()
        begin_move(t, unit)
        _halt(t, unit)
        for each in party(t, unit):
            t.note(each, "climbed")
        t.shift(party(t, unit), below=False)
        t.tell(unit, f"climbs out in {unit.at}", self.rule, at=unit.at)
        arrive(t, unit, charges_near(t, [unit.place]))
