"""The small questions and changes that every chapter needs."""

from collections.abc import Iterable

from game.engine import Reading, Setup, Table, counted, span
from game.engine.state import AnyState
from game.rules.sitrep.firepower import Firepower, Troop
from game.rules.sitrep.odds import array_method
from game.rules.sitrep.roster import Roster, Traits, Types
from game.rules.sitrep.schema import SitrepRuleset, SitrepScenario, UnitType
from game.rules.sitrep.state import Ledger, Unit
from game.rules.sitrep.theatre import Theatre


class SitrepTable(Table[SitrepRuleset, SitrepScenario, Unit, Ledger]):
    def __init__(self, setup: Setup, state: AnyState) -> None:
        super().__init__(setup, state)
        self.types = self.ruleset.units
        self.figures = self.ruleset.figures
        self.territories = self.scenario.territories
        self.teams = self.fixed(_teams)
        self.firepower = self.fixed(_firepower)
        self.traits = self.fixed(_traits)
        self.theatre = self.fixed(_theatre)
        self._fresh_troops = self.fixed(_fresh_troops)
        self.roster = Roster(self.pieces)

    def put(self, piece: Unit) -> Unit:
        old = self.pieces.get(piece.id)
        if not (old and old.at and piece.at and old.seat == piece.seat and old.type == piece.type):
            if old:
                self.roster.drop(old)
            self.roster.add(piece)
        return super().put(piece)

    def remove(self, piece: Unit) -> None:
        self.roster.drop(self.pieces[piece.id])
        super().remove(piece)

    # Powers

    def friends(self, seat: str, other: str | None) -> bool:
        """A power is its own friend; nobody is friends with an unowned territory."""
        return seat == other or self.teams[seat] == self.teams.get(other or "")

    def capital(self, seat: str) -> str:
        return self.theatre.capitals[seat]

    def holds_capital(self, seat: str) -> bool:
        return self.friends(seat, self.data.owners.get(self.capital(seat)))

    def lands_of(self, seat: str) -> list[str]:
        owner = self.data.owners.get
        return [zone for zone in self.territories if owner(zone) == seat]

    def income(self, seat: str) -> int:
        return sum([self.territories[zone].value for zone in self.lands_of(seat)])

    def cost(self, kind: str, seat: str) -> int:
        cost = self.types[kind].cost
        return cost if isinstance(cost, int) else cost[self.teams[seat]]

    # Zones

    def is_land(self, zone: str | None) -> bool:
        return zone in self.territories

    def is_sea(self, zone: str | None) -> bool:
        return zone in self.theatre.seas

    def lands_by(self, zone: str) -> tuple[str, ...]:
        return self.theatre.lands_by[zone]

    def seas_by(self, zone: str) -> tuple[str, ...]:
        return self.theatre.seas_by[zone]

    def name(self, zone: str) -> str:
        return self.theatre.names[zone]

    def enemies(self, zone: str, seat: str) -> list[Unit]:
        team, teams = self.teams[seat], self.teams
        return [unit for unit in self.at(zone) if teams[unit.seat] != team]

    def defenders(self, zone: str, seat: str) -> list[Unit]:
        """Those who would fight against `seat` there."""
        team, teams, fighting = self.teams[seat], self.teams, self.traits.fighting
        return [
            each for each in self.at(zone) if teams[each.seat] != team and each.type in fighting and not each.aboard
        ]

    def hostile(self, zone: str, seat: str) -> bool:
        """Enemy or unowned land, land with enemy troops in it, or a sea with enemy ships other than submarines."""
        team, teams, land = self.teams[seat], self.teams, zone in self.territories
        if land and teams.get(self.data.owners.get(zone, "")) != team:
            return True
        blocking = self.traits.fighting if land else self.traits.surface_ships
        for unit in self.at(zone):  # noqa: SIM110  (A generator takes twice as long, and this is asked most of all.)
            if teams[unit.seat] != team and unit.type in blocking and not unit.aboard:
                return True
        return False

    def secure(self, zone: str, seat: str) -> bool:
        """Land that is friendly, and has been since the turn began."""
        return zone in self.territories and zone not in self.data.taken and not self.hostile(zone, seat)

    def facilities(self, zone: str, seat: str) -> list[Unit]:
        """The friendly structures there that are in working order."""
        structures = self.traits.structures
        return [
            unit
            for unit in self.at(zone)
            if unit.type in structures and self.works(unit) and self.friends(seat, unit.seat)
        ]

    def works(self, structure: Unit) -> bool:
        fresh = structure.done or structure.at in self.data.taken
        return not fresh and structure.damage < self.types[structure.type].disabled_at

    # Units

    def kind(self, unit: Unit) -> UnitType:
        return self.types[unit.type]

    def title(self, unit: Unit) -> str:
        return self.types[unit.type].title

    def whose(self, unit: Unit) -> str:
        """`Tank (Opfor)`."""
        return f"{self.title(unit)} ({self.side(unit.seat).title})"

    def units_of(self, seat: str, types: Types | None = None) -> list[Unit]:
        """Those on the map, structures and mines included, in order of id."""
        pieces = self.pieces
        return [pieces[name] for name in self.roster.ids(seat, self.traits.any if types is None else types)]

    def reserve(self, seat: str) -> list[Unit]:
        return [unit for unit in self.at(None) if unit.seat == seat]

    def target_of(self, unit: Unit) -> Unit | None:
        """None also once the target has been destroyed."""
        return self.pieces.get(unit.target)

    def riders(self, transport: Unit) -> list[Unit]:
        if transport.type not in self.traits.transports:
            return []
        return [unit for unit in self.at(transport.at) if unit.aboard == transport.id]

    def load(self, transport: Unit) -> list[Unit]:
        """Its riders, and theirs."""
        riders = self.riders(transport)
        return riders and [unit for rider in riders for unit in (rider, *self.load(rider))]

    def troop(self, unit: Unit) -> Troop:
        troop = self._fresh_troops[unit.seat][unit.type]
        laden = unit.type in self.traits.transports and (self.is_sea(unit.at) or self.types[unit.type].launches)
        if laden and (load := self.load(unit)):
            troop = troop._replace(worth=troop.worth + sum([self.cost(each.type, each.seat) for each in load]))
        if unit.damage or unit.mission == "drop":
            troop = troop._replace(sturdy=troop.sturdy and not unit.damage, dropped=unit.mission == "drop")
        return troop

    def tally(self, kinds: Iterable[str]) -> str:
        """`2 × Infantry, Tank`, from types."""
        counts: dict[str, int] = {}
        for kind in kinds:
            counts[kind] = counts.get(kind, 0) + 1
        return ", ".join([f"{f'{count} × ' * (count > 1)}{self.types[kind].title}" for kind, count in counts.items()])

    def create(self, kind: str, seat: str, zone: str | None) -> Unit:
        return self.put(Unit(self.free_id(kind), kind, seat, zone))

    def relocate(self, unit: Unit, zone: str, **changes: object) -> Unit:
        """Put a unit in a zone, with all that it carries."""
        for rider in self.load(self.pieces[unit.id]) if unit.type in self.traits.transports else ():
            self.update(rider, at=zone)
        return self.update(unit, at=zone, **changes)

    def destroy(self, unit: Unit, rule: str, how: str = "") -> None:
        load = self.load(self.pieces[unit.id])
        for each in (*load, unit):
            self.remove(each)
        detail = f"Lost with it: {self.tally(each.type for each in load)}." if load else ""
        text = f"{self.whose(unit)} {how or ('sunk' if unit.type in self.traits.ships else 'destroyed')}"
        self.log(text, rule, kind="destroyed", seat=unit.seat, detail=detail, piece=unit.id, at=unit.at)

    def hit(self, unit: Unit, rule: str) -> None:
        unit = self.pieces[unit.id]
        if self.kind(unit).hits == "two" and not unit.damage:
            self.update(unit, damage=1)
            self.log(f"{self.whose(unit)} damaged", rule, seat=unit.seat, piece=unit.id, at=unit.at)
        else:
            self.destroy(unit, rule)

    def fire(
        self, count: int, needs: int, purpose: str, rule: str, seat: str, zone: str, reading: Reading
    ) -> tuple[int, ...]:
        """Roll dice of the size in play that hit at or below `needs`, and log how many did."""
        sides = self.firepower.sides
        faces = self.roll_dice(count, purpose, rule, needs=span(needs), seat=seat, at=zone, sides=sides)
        hits = sum(face <= needs for face in faces)
        self.outcome("Missed." if not hits else "Hit." if count == 1 else f"{counted(hits, 'hit')}.", reading)
        return faces

    def shoot(self, value: int, purpose: str, rule: str, seat: str, zone: str, reading: Reading) -> bool:
        """One shot, at a value given for six sides."""
        needs = self.firepower.scaled(value)
        return self.fire(1, needs, purpose, rule, seat, zone, reading)[0] <= needs


def _teams(t: SitrepTable) -> dict[str, str]:
    return {seat: side.team for seat, side in t.ruleset.sides.items()}


def _firepower(t: SitrepTable) -> Firepower:
    array_method()  # Loaded now, so that the odds of the first large battle do not wait for it.
    return Firepower(t.ruleset, d12=bool(t.options["d12"]), single_burst=bool(t.options["single-burst"]))


def _fresh_troops(t: SitrepTable) -> dict[str, dict[str, Troop]]:
    ranks = t.firepower.ranks
    return {
        seat: {name: Troop(t.cost(name, seat), ranks[name], name, kind.hits == "two") for name, kind in t.types.items()}
        for seat in t.teams
    }


def _traits(t: SitrepTable) -> Traits:
    return Traits(t.types)


def _theatre(t: SitrepTable) -> Theatre:
    return Theatre(t.board, t.scenario)
