"""Who draws from where in a Supply Segment, and a suggestion that feeds as many as can be fed."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple

from msgspec import Struct

from game.rules.cerberus.state import Unit
from game.rules.cerberus.supply_lines import FLEET, FORAGE, bar_source, open_sources
from game.rules.cerberus.table import DEPOTS, TROOPS, CerberusTable, ids


class Plan(Struct, frozen=True):
    sources: tuple[tuple[str, str], ...] = ()
    """Each supplied unit, and what it draws on."""
    deliveries: tuple[tuple[str, int], ...] = ()
    ferries: tuple[str, ...] = ()


def all_sources(t: CerberusTable, seat: str) -> list[str]:
    """Those that cost least to use come first."""
    depots = sorted(t.units(seat, DEPOTS), key=lambda depot: -depot.stock)
    return [FORAGE, FLEET, *ids(depots), *(unit.id for unit in t.units(seat, ("transport",)) if unit.stock)]


def _pool(unit: Unit, source: str) -> str:
    """Each Resource hex feeds one forager of its own."""
    return unit.place if source == FORAGE else source


def _holds(t: CerberusTable, seat: str, pool: str) -> int:
    if pool == FLEET:
        return t.effects(seat).supply
    return t.pieces[pool].stock if pool in t.pieces else 1


class Ledger:
    """A plan opened for reading and changing."""

    def __init__(self, t: CerberusTable, seat: str, plan: Plan) -> None:
        self._t, self._seat = t, seat
        self.sources, self.deliveries, self.ferries = dict(plan.sources), dict(plan.deliveries), list(plan.ferries)

    def drawn(self, pool: str) -> int:
        if pool not in self._t.board.cells:
            return list(self.sources.values()).count(pool)
        return sum(source == FORAGE and self._t.pieces[name].at == pool for name, source in self.sources.items())

    def left(self, pool: str) -> int:
        change = -sum(self.deliveries.values()) if pool == FLEET else self.deliveries.get(pool, 0)
        return _holds(self._t, self._seat, pool) + change - self.drawn(pool)

    def has_room(self, unit: Unit, source: str) -> bool:
        return self.left(_pool(unit, source)) > 0

    def hungry(self) -> list[Unit]:
        return [unit for unit in self._t.units(self._seat, TROOPS) if unit.id not in self.sources]

    def plan(self) -> Plan:
        deliveries = tuple((depot, factors) for depot, factors in self.deliveries.items() if factors)
        return Plan(tuple(self.sources.items()), deliveries, tuple(self.ferries))

    def closed(self) -> Plan:
        """Without whatever a change has left with no ferry or no stock behind it."""
        while True:
            self.ferries = [name for name in self.ferries if name in self.sources]
            if not (broken := next(filter(self._is_broken, reversed(self.sources)), None)):
                return self.plan()
            del self.sources[broken]

    def _is_broken(self, name: str) -> bool:
        unit, source = self._t.pieces[name], self.sources[name]
        return self.left(_pool(unit, source)) < 0 or bool(bar_source(self._t, unit, source, self.ferries))


def suggest(t: CerberusTable, seat: str) -> Plan:
    """A ferry gives up its move, so one is used only where it feeds more units."""
    best, needy = _allocate(t, seat, ()), len(t.units(seat, TROOPS))
    for unit in t.units(seat, ("transport",)):
        if len(best.sources) < needy and t.stack(unit.at, seat, DEPOTS):
            plan = _allocate(t, seat, (*best.ferries, unit.id))
            if len(plan.sources) > len(best.sources) and all(name in dict(plan.sources) for name in plan.ferries):
                best = plan
    ledger = Ledger(t, seat, best)
    if t.effects(seat).supply:
        _use_overflow(t, seat, ledger)
        _top_up(t, seat, ledger)
    return ledger.plan()


class _Reach(NamedTuple):
    pools: list[str]
    via: str
    """The depot through which the Fleet reaches a unit that it cannot supply directly."""


def _reach(unit: Unit, sources: list[str], depots: Collection[str]) -> _Reach:
    pools = [_pool(unit, source) for source in sources]
    if FLEET not in sources:
        for source in sources:
            if source in depots:
                pools.insert(FORAGE in sources, FLEET)
                return _Reach(pools, source)
    return _Reach(pools, "")


def _allocate(t: CerberusTable, seat: str, ferries: tuple[str, ...]) -> Plan:
    sources, depots = all_sources(t, seat), ids(t.units(seat, DEPOTS))
    units = sorted(
        t.units(seat, TROOPS),
        key=lambda unit: (unit.id not in ferries, unit.at not in t.planet.polar, -t.kinds[unit.type].attack),
    )
    reach: dict[tuple[str | None, int], _Reach] = {}
    reach_of: dict[str, _Reach] = {}
    for unit in units:
        if (alike := (unit.at, t.kinds[unit.type].movement)) not in reach:
            reach[alike] = _reach(unit, open_sources(t, unit, sources, ferries), depots)
        reach_of[unit.id] = reach[alike]
    chosen: list[tuple[str, str]] = []
    deliveries: Counter[str] = Counter()
    for name, pool in _match(t, seat, {name: each.pools for name, each in reach_of.items()}):
        if pool == FLEET and reach_of[name].via:
            pool = reach_of[name].via
            deliveries[pool] += 1
        chosen.append((name, FORAGE if pool in t.board.cells else pool))
    return Plan(tuple(chosen), tuple(deliveries.items()), ferries)


def _match(t: CerberusTable, seat: str, pools: dict[str, list[str]]) -> Iterable[tuple[str, str]]:
    """A largest matching of units to pools, by augmenting paths. Earlier units are never left out for later ones."""
    users: dict[str, list[str]] = {pool: [] for choices in pools.values() for pool in choices}
    holds = {pool: _holds(t, seat, pool) for pool in users}

    def place(name: str, tried: set[str]) -> bool:
        for pool in pools[name]:
            if len(users[pool]) < holds[pool]:
                users[pool].append(name)
                return True
        for pool in pools[name]:
            if pool not in tried:
                tried.add(pool)
                for index, other in enumerate(users[pool]):
                    if place(other, tried):
                        users[pool][index] = name
                        return True
        return False

    for name in pools:
        place(name, set())
    return [(name, pool) for pool, names in users.items() for name in names]


def _use_overflow(t: CerberusTable, seat: str, ledger: Ledger) -> None:
    """What a stockpile cannot hold would be lost, so it is eaten in place of the Fleet's factors."""
    for depot in t.units(seat, DEPOTS):
        if (overflow := ledger.left(depot.id) - t.kind(depot).capacity) > 0:
            needless = min(overflow, ledger.deliveries.get(depot.id, 0))
            ledger.deliveries[depot.id] = ledger.deliveries.get(depot.id, 0) - needless
            overflow -= needless
            for name, source in ledger.sources.items():
                if overflow and source == FLEET and open_sources(t, t.pieces[name], [depot.id], ledger.ferries):
                    ledger.sources[name] = depot.id
                    overflow -= 1


def _top_up(t: CerberusTable, seat: str, ledger: Ledger) -> None:
    """What the Fleet has to spare goes to the emptiest stockpiles."""
    capacity = {depot.id: t.kind(depot).capacity for depot in t.units(seat, DEPOTS)}
    roomy = {name: left for name in capacity if (left := ledger.left(name)) < capacity[name]}
    for _ in range(ledger.left(FLEET)):
        if not roomy:
            break
        emptiest = min(roomy, key=roomy.__getitem__)
        ledger.deliveries[emptiest] = ledger.deliveries.get(emptiest, 0) + 1
        roomy[emptiest] += 1
        if roomy[emptiest] == capacity[emptiest]:
            del roomy[emptiest]
