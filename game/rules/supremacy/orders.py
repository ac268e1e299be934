"""The orders that move a unit: over the ground, by air, and in convoy."""

from collections.abc import Callable, Sequence

from game.engine import Pick, Preview, Refusal, Role
from game.rules.supremacy import routes
from game.rules.supremacy.conquest import tidy
from game.rules.supremacy.state import Unit
from game.rules.supremacy.table import World, money
from game.rules.supremacy.verbs import ZoneOrder


def bar_supplies(t: World, unit: Unit) -> Refusal | None:
    """Why a unit can neither move nor attack."""
    if unit.lurking:
        return Refusal("A hidden Boomer takes its orders at your desk.", "boomers")
    if unit.derelict:
        return Refusal("That Boomer has no crew.", "boomers")
    if unit.id in t.data.turncoats:
        return Refusal("Units that surrendered join you only when this stage ends.", "defender-tactics")
    if unit.at in t.data.blockades and not (unit.type == "tank" and t.fuelled(unit.seat, unit.zone)):
        return Refusal(f"No supplies reach {t.place(unit.zone)} through the blockade.", "blockade")
    if unit.type == "tank" and not t.fuelled(unit.seat, unit.zone):
        return Refusal("Tanks do nothing without Oil in stock.", "tanks")
    return None


class UnitOrder(ZoneOrder):
    subject = Pick.PIECE
    together = True

    def __init__(self, t: World, seat: str, noted: Callable[[], object] | None = None) -> None:
        """`noted` is told just before the order is carried out."""
        super().__init__(t, seat)
        self._noted = noted

    def subjects(self) -> Sequence[str]:
        return [unit.id for unit in self.t.forces(self.seat)]

    def bar_subject(self, subject: str) -> Refusal | None:
        unit = self.t.pieces[subject]
        if unit.carrier:
            return self.no("It is aboard a Navy: sail the Navy, or land it.", "convoys")
        if (self.seat, unit.zone) in self.t.data.beachheads:
            return self.no("An assault force fights on until one side is gone.", "airborne-amphibious")
        return bar_supplies(self.t, unit) or self.bar_unit(unit)

    def bar_unit(self, unit: Unit) -> Refusal | None:
        return None

    def bar_staying(self, zone: str) -> Refusal | None:
        if self.t.may_stay(self.seat, zone):
            return None
        holder = self.t.name(self.t.strangers(zone, self.seat)[0])
        return self.no(f"{self.t.place(zone)} is held by {holder}; only an attack can take it.", "movement")

    def do(self, subject: str, target: str) -> None:
        if self._noted:
            self._noted()
        self.carry_out(self.t.pieces[subject], target)

    def carry_out(self, unit: Unit, zone: str) -> None:
        raise NotImplementedError

    def consequences(self, unit: Unit, path: Sequence[str]) -> list[str]:
        t = self.t
        lines = [f"Takes {t.place(zone)}." for zone in routes.taken_on_the_way(t, self.seat, path)]
        if t.units(unit.zone) == [unit] and t.atlas.kinds[unit.zone] != "ocean":
            lines.append(f"Leaves {t.place(unit.zone)} empty: it turns neutral in the Build stage.")
        return lines


class Move(UnitOrder):
    name = "move"
    label = "Move"
    rule = "movement"
    weight = 1.0

    def budget(self, unit: Unit) -> int:
        if unit.type == "boomer":
            return self.t.ruleset.boomers.speed - self.t.data.cruised.get(unit.id, 0)
        return routes.moves_left(self.t, self.seat, routes.ground_mode(unit))

    def bar_unit(self, unit: Unit) -> Refusal | None:
        if self.budget(unit) > 0:
            return None
        if unit.type == "boomer":
            return self.no("That Boomer has sailed as far as it can in this stage.", "boomers")
        return self.no(f"You have no {'Grain or Oil' if unit.type == 'army' else 'Oil'} to move it.", "movement")

    def targets(self, subject: str) -> Sequence[str]:
        unit = self.t.pieces[subject]
        return list(routes.routes(self.t, self.seat, unit.zone, self.budget(unit)).previous)

    def path(self, unit: Unit, zone: str) -> tuple[str, ...]:
        return routes.routes(self.t, self.seat, unit.zone, self.budget(unit)).path(zone)

    def bar_zone(self, subject: str, zone: str) -> Refusal | None:
        t, unit = self.t, self.t.pieces[subject]
        if t.afloat(unit) == t.is_land(zone):
            return self.no("Ships keep to the sea." if t.afloat(unit) else "It needs a Navy to put to sea.", "movement")
        if zone == unit.zone:
            return self.no("It is there already.")
        if refusal := self.bar_staying(zone):
            return refusal
        path = self.path(unit, zone)
        if len(path) == 1:
            return self.no("There is no open way there within its reach.")
        return t.lacks(self.seat, "canals", routes.toll(t, unit, path))

    def preview(self, subject: str, target: str) -> Preview:
        t, unit = self.t, self.t.pieces[subject]
        path, lines = self.path(unit, target), []
        if unit.type != "boomer":
            lines.append(routes.fare_text(t, routes.fare(t, self.seat, routes.ground_mode(unit), len(path) - 1)[0]))
        if toll := routes.toll(t, unit, path):
            lines.append(f"Canal toll {money(toll)}.")
        title = f"{self.label}: {t.place(target)}"
        return Preview(title, (*lines, *self.consequences(unit, path)), path=path, rule=self.rule)

    def carry_out(self, unit: Unit, zone: str) -> None:
        t, path, detail = self.t, self.path(unit, zone), ""
        if unit.type == "boomer":
            t.data.cruised[unit.id] = t.data.cruised.get(unit.id, 0) + len(path) - 1
        else:
            detail = routes.pay_fare(t, self.seat, routes.ground_mode(unit), len(path) - 1)
        if toll := routes.toll(t, unit, path):
            t.spend(self.seat, toll)
            detail += f" Canal toll {money(toll)}."
        self.arrive(unit, path, detail.strip())

    def arrive(self, unit: Unit, path: Sequence[str], detail: str) -> None:
        routes.travel(self.t, unit, path, self.rule, detail)


class Cruise(Move):
    """Boomers also move in the Attack stage."""

    name = "cruise"
    label = "Cruise"
    rule = "boomers"
    weight = 0.5

    def subjects(self) -> Sequence[str]:
        return [unit.id for unit in self.t.boomers(self.seat)]


class Occupy(Move):
    name = "occupy"
    label = "Occupy"
    rule = "occupation"

    def __init__(
        self, t: World, seat: str, zones: Sequence[str] | None, noted: Callable[[], object] | None = None
    ) -> None:
        """Without `zones`, any that another side owns and has lost its units in."""
        super().__init__(t, seat, noted)
        self._given = zones

    @property
    def _zones(self) -> Sequence[str]:
        if self._given is None:
            t = self.t
            self._given = [zone for zone, owner in t.data.owners.items() if owner != self.seat and not t.sides_in(zone)]
        return self._given

    def bar(self) -> Refusal | None:
        return None if self._zones else self.no("No zone lies empty.")

    def subjects(self) -> Sequence[str]:
        beside = {near for zone in self._zones for near in self.t.neighbours(zone)}
        return [unit.id for unit in self.t.forces(self.seat) if unit.at in beside]

    def budget(self, unit: Unit) -> int:
        return min(1, super().budget(unit))

    def bar_zone(self, subject: str, zone: str) -> Refusal | None:
        if zone not in self._zones:
            return self.no("Only a neighbouring zone that has been emptied can be occupied now.")
        return super().bar_zone(subject, zone)


class Airlift(UnitOrder):
    name = "airlift"
    label = "Airlift"
    rule = "airlift"
    role = Role.EXTRA
    weight = 0.4

    def bar_unit(self, unit: Unit) -> Refusal | None:
        return bar_flight(self.t, unit)

    def targets(self, subject: str) -> Sequence[str]:
        return self.t.atlas.territories

    def bar_zone(self, subject: str, zone: str) -> Refusal | None:
        if not self.t.is_land(zone) or zone == self.t.pieces[subject].zone:
            return self.no("An airlift goes to another territory.")
        return self.bar_staying(zone)

    def preview(self, subject: str, target: str) -> Preview:
        t, unit = self.t, self.t.pieces[subject]
        cost, path = routes.fare_text(t, routes.fare(t, self.seat, f"{unit.type}-airlift", 1)[0]), (unit.zone, target)
        return Preview(f"Airlift: {t.place(target)}", (cost, *self.consequences(unit, path)), path=path, rule=self.rule)

    def carry_out(self, unit: Unit, zone: str) -> None:
        detail = routes.pay_fare(self.t, self.seat, f"{unit.type}-airlift", 1)
        routes.travel(self.t, unit, (unit.zone, zone), self.rule, detail)


def bar_flight(t: World, unit: Unit) -> Refusal | None:
    if t.afloat(unit):
        return Refusal("Ships do not fly.", "airlift")
    if not routes.rate(t, unit.seat, f"{unit.type}-airlift")[1]:
        return Refusal("Your Army Tech is too low to airlift Tanks.", "airlift")
    return t.lacks(unit.seat, "airlift", goods=routes.fare(t, unit.seat, f"{unit.type}-airlift", 1)[0])


class Embark(UnitOrder):
    name = "embark"
    label = "Embark"
    rule = "convoys"

    def bar_unit(self, unit: Unit) -> Refusal | None:
        if self.t.afloat(unit):
            return self.no("Only Armies and Tanks are carried.")
        return None if self.t.friendly(self.seat, unit.zone) else self.no("Loading needs a friendly port.")

    def targets(self, subject: str) -> Sequence[str]:
        return self.t.port_seas(self.t.pieces[subject].zone)

    def _navy(self, unit: Unit, sea: str) -> Unit | None:
        """The fullest that has room, so that no Oil is wasted."""
        t, types = self.t, self.t.ruleset.units
        rooms = {
            ship: types[ship.type].holds - sum(types[each.type].berths for each in t.cargo(ship))
            for ship in t.units(sea, self.seat)
        }
        fitting = [ship for ship, room in rooms.items() if room >= types[unit.type].berths]
        return min(fitting, key=rooms.__getitem__, default=None)

    def _oil(self, navy: Unit, port: str) -> dict[str, int]:
        """One Oil covers all that a Navy takes on in one territory."""
        paid = self.t.cargo(navy) and f"{navy.id}:{port}" in self.power.paid
        return {} if paid else {"oil": self.t.ruleset.movement.loading_oil}

    def bar_zone(self, subject: str, zone: str) -> Refusal | None:
        unit = self.t.pieces[subject]
        if zone not in self.t.port_seas(unit.zone):
            return self.no(f"{self.t.place(unit.zone)} has no working port there.")
        if not (navy := self._navy(unit, zone)):
            return self.no("No Navy there has room.")
        return self.t.lacks(self.seat, self.rule, goods=self._oil(navy, unit.zone))

    def preview(self, subject: str, target: str) -> Preview | None:
        unit = self.t.pieces[subject]
        navy = self._navy(unit, target)
        lines = (routes.fare_text(self.t, self._oil(navy, unit.zone)), *self.consequences(unit, ())) if navy else ()
        return Preview("Board a Navy", lines, path=(unit.zone, target), rule=self.rule)

    def carry_out(self, unit: Unit, zone: str) -> None:
        if navy := self._navy(unit, zone):
            self.t.spend(self.seat, goods=(oil := self._oil(navy, unit.zone)))
            self.power.paid[f"{navy.id}:{unit.zone}"] = 1
            routes.relocate(self.t, unit, (unit.zone, zone), self.rule, routes.fare_text(self.t, oil), navy.id)
            tidy(self.t, unit.zone)


class Land(UnitOrder):
    name = "land"
    label = "Land"
    rule = "convoys"

    def subjects(self) -> Sequence[str]:
        return [unit.id for unit in self.t.forces(self.seat) if unit.carrier]

    def bar_subject(self, subject: str) -> Refusal | None:
        return None if self.t.pieces[subject].carrier else self.no("It is not aboard a Navy.")

    def targets(self, subject: str) -> Sequence[str]:
        return self.t.atlas.coasts[self.t.pieces[subject].zone]

    def bar_zone(self, subject: str, zone: str) -> Refusal | None:
        t, sea = self.t, self.t.pieces[subject].zone
        if zone not in t.atlas.coasts[sea]:
            return self.no(f"That is not on the shore of {t.place(sea)}.")
        if t.friendly(self.seat, zone) and sea not in t.port_seas(zone) and t.units(zone):
            return self.no(f"{t.place(zone)} has no working port on this sea.")
        return self.bar_staying(zone)

    def carry_out(self, unit: Unit, zone: str) -> None:
        routes.travel(self.t, unit, (unit.zone, zone), self.rule)


class Invade(Land):
    """In the Attack stage, passengers may only occupy a shore that has been emptied."""

    def bar_zone(self, subject: str, zone: str) -> Refusal | None:
        if self.t.friendly(self.seat, zone):
            return self.no("Unloading on a friendly shore waits for the Move stage.")
        return super().bar_zone(subject, zone)
