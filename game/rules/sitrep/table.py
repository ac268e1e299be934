"""The small questions and changes that every chapter needs."""

from collections import Counter
from collections.abc import Iterable, Iterator

from game.engine import Setup, Table, span
from game.engine.state import AnyState
from game.rules.sitrep.firepower import Firepower, Troop
from game.rules.sitrep.schema import SitrepRuleset, SitrepScenario, UnitType
from game.rules.sitrep.state import Ledger, Unit


class SitrepTable(Table[SitrepRuleset, SitrepScenario, Unit, Ledger]):
    def __init__(self, setup: Setup, state: AnyState) -> None:
        super().__init__(setup, state)
        self.types = self.ruleset.units
        self.figures = self.ruleset.figures
        self.territories = self.scenario.territories
        self.teams = self.fixed(_teams)
        self.firepower = self.fixed(_firepower)

    # Powers

    def friends(self, seat: str, other: str | None) -> bool:
        """A power is its own friend; nobody is friends with an unowned territory."""
        return self.teams[seat] == self.teams.get(other or "")

    def capital(self, seat: str) -> str:
        return next(zone for zone, each in self.territories.items() if each.capital and each.owner == seat)

    def holds_capital(self, seat: str) -> bool:
        return self.friends(seat, self.data.owners.get(self.capital(seat)))

    def lands_of(self, seat: str) -> list[str]:
        return [zone for zone in self.territories if self.data.owners.get(zone) == seat]

    def income(self, seat: str) -> int:
        return sum(self.territories[zone].value for zone in self.lands_of(seat))

    def cost(self, kind: str, seat: str) -> int:
        cost = self.types[kind].cost
        return cost if isinstance(cost, int) else cost[self.teams[seat]]

    # Zones

    def is_land(self, zone: str | None) -> bool:
        return zone in self.territories

    def is_sea(self, zone: str | None) -> bool:
        return zone in self.board.regions and zone not in self.territories

    def lands_by(self, zone: str) -> tuple[str, ...]:
        return self.fixed(_lands_by)[zone]

    def seas_by(self, zone: str) -> tuple[str, ...]:
        return self.fixed(_seas_by)[zone]

    def name(self, zone: str) -> str:
        return self.board.name(zone)

    def enemies(self, zone: str, seat: str) -> list[Unit]:
        team, teams = self.teams[seat], self.teams
        return [unit for unit in self.at(zone) if teams[unit.seat] != team]

    def defenders(self, zone: str, seat: str) -> list[Unit]:
        """Those who would fight against `seat` there."""
        return [unit for unit in self.enemies(zone, seat) if not unit.aboard and self.types[unit.type].fights]

    def hostile(self, zone: str, seat: str) -> bool:
        """Enemy or unowned land, land with enemy troops in it, or a sea with enemy ships other than submarines."""
        if self.is_land(zone):
            return not self.friends(seat, self.data.owners.get(zone)) or bool(self.defenders(zone, seat))
        kinds = (self.types[unit.type] for unit in self.enemies(zone, seat))
        return any(kind.domain == "sea" and not kind.submerges for kind in kinds)

    def secure(self, zone: str, seat: str) -> bool:
        """Land that is friendly, and has been since the turn began."""
        return self.is_land(zone) and zone not in self.data.taken and not self.hostile(zone, seat)

    def facilities(self, zone: str, seat: str) -> Iterator[Unit]:
        """The friendly structures there that are in working order."""
        if zone not in self.data.taken:
            for unit in self.at(zone):
                kind = self.types[unit.type]
                working = kind.domain == "structure" and unit.damage < kind.disabled_at and not unit.done
                if working and self.friends(seat, unit.seat):
                    yield unit

    # Units

    def kind(self, unit: Unit) -> UnitType:
        return self.types[unit.type]

    def title(self, unit: Unit) -> str:
        return self.types[unit.type].title

    def units_of(self, seat: str) -> list[Unit]:
        """Those on the map, structures and mines included."""

        def find() -> list[Unit]:
            pieces = self.pieces
            return [pieces[name] for name in sorted([u.id for u in pieces.values() if u.seat == seat and u.at])]

        return self.derived(("units", seat), find)

    def reserve(self, seat: str) -> list[Unit]:
        return [unit for unit in self.at(None) if unit.seat == seat]

    def zone(self, unit: Unit) -> str:
        assert unit.at is not None
        return unit.at

    def riders(self, transport: Unit) -> list[Unit]:
        if not self.types[transport.type].holds:
            return []
        return [unit for unit in self.at(transport.at) if unit.aboard == transport.id]

    def load(self, transport: Unit) -> list[Unit]:
        """Its riders, and theirs."""
        return [unit for rider in self.riders(transport) for unit in (rider, *self.load(rider))]

    def troop(self, unit: Unit) -> Troop:
        worth = self.cost(unit.type, unit.seat)
        if self.is_sea(unit.at) or self.types[unit.type].launches:
            worth += sum(self.cost(rider.type, rider.seat) for rider in self.load(unit))
        sturdy = self.types[unit.type].hits == "two" and not unit.damage
        return Troop(worth, self.firepower.ranks[unit.type], unit.type, sturdy, unit.mission == "drop")

    def tally(self, kinds: Iterable[str]) -> str:
        """`2 × Infantry, Tank`, from types."""
        counts = Counter(kinds)
        return ", ".join(f"{f'{count} × ' * (count > 1)}{self.types[kind].title}" for kind, count in counts.items())

    def create(self, kind: str, seat: str, zone: str | None) -> Unit:
        return self.put(Unit(self.free_id(kind), kind, seat, zone))

    def relocate(self, unit: Unit, zone: str, **changes: object) -> Unit:
        """Put a unit in a zone, with all that it carries."""
        for rider in self.load(self.pieces[unit.id]):
            self.update(rider, at=zone)
        return self.update(unit, at=zone, **changes)

    def destroy(self, unit: Unit, rule: str, how: str = "destroyed") -> None:
        load = self.load(self.pieces[unit.id])
        for each in (*load, unit):
            self.remove(each)
        detail = f"Lost with it: {self.tally(each.type for each in load)}." if load else ""
        text = f"{self.title(unit)} {how}"
        self.log(text, rule, kind="destroyed", seat=unit.seat, detail=detail, piece=unit.id, at=unit.at)

    def hit(self, unit: Unit, rule: str) -> None:
        unit = self.pieces[unit.id]
        if self.kind(unit).hits == "two" and not unit.damage:
            self.update(unit, damage=1)
            self.log(f"{self.title(unit)} damaged", rule, seat=unit.seat, piece=unit.id, at=unit.at)
        else:
            self.destroy(unit, rule)

    def fire(self, count: int, needs: int, purpose: str, rule: str, seat: str, zone: str) -> tuple[int, ...]:
        """Roll dice of the size in play that hit at or below `needs`, and log how many did."""
        sides = self.firepower.sides
        faces = self.roll_dice(count, purpose, rule, needs=span(needs), seat=seat, at=zone, sides=sides)
        hits = sum(face <= needs for face in faces)
        self.outcome(f"{hits} hit{'s' * (hits > 1)}." if hits else "Missed.")
        return faces

    def shoot(self, value: int, purpose: str, rule: str, seat: str, zone: str) -> bool:
        """One shot, at a value given for six sides."""
        needs = self.firepower.scaled(value)
        return self.fire(1, needs, purpose, rule, seat, zone)[0] <= needs


def _teams(t: SitrepTable) -> dict[str, str]:
    return {seat: side.team for seat, side in t.ruleset.sides.items()}


def _firepower(t: SitrepTable) -> Firepower:
    return Firepower(t.ruleset, d12=bool(t.options["d12"]), single_burst=bool(t.options["single-burst"]))


def _lands_by(t: SitrepTable) -> dict[str, tuple[str, ...]]:
    return {zone: tuple(filter(t.is_land, t.board.neighbors[zone])) for zone in t.board.regions}


def _seas_by(t: SitrepTable) -> dict[str, tuple[str, ...]]:
    return {zone: tuple(filter(t.is_sea, t.board.neighbors[zone])) for zone in t.board.regions}
