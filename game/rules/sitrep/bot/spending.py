"""What to buy, and where to place it."""

from collections import Counter
from collections.abc import Iterator

from game.engine import Action
from game.rules.sitrep.bot import bombardment
from game.rules.sitrep.bot.fleet import home_sea
from game.rules.sitrep.bot.muster import Muster
from game.rules.sitrep.bot.survey import FAR, Survey
from game.rules.sitrep.firepower import Troop
from game.rules.sitrep.placement import bar_site, is_built, output, spare_output

_ARMY = {"infantry": 10, "artillery": 3, "tank": 3, "mlrs": 1.5, "machine-gun": 1, "lav": 1, "apc": 0.5, "fighter": 0.7}
"""The proportions that it keeps its army in, where prices are equal. A house rule may have dropped some types."""
_THREATENED = 0.25
"""A chance of losing a zone that is worth spending on."""
_CONVOY_RISK = 0.6
_RICH, _DEAR = 7, 5
"""With the first in hand for each unit that can still be placed, it buys none cheaper than the second."""
_MOST_FERRIES, _ISLAND_FERRIES, _ISLAND_HOVERCRAFT = 4, 1, 2
_PAYBACK = 5
"""Rounds that must be left for a new complex."""
_FORWARD = 3
"""Zones by which a new complex must be nearer the front than the old."""
_MOST_COMPLEXES = 2


class _Basket:
    def __init__(self, survey: Survey, cash: int) -> None:
        t = survey.t
        self.survey, self.cash = survey, cash
        self.bought: Counter[str] = Counter()
        self.owned = Counter(unit.type for unit in (*survey.units, *t.reserve(survey.seat)))
        self.room = spare_output(t, survey.seat)

    def price(self, name: str) -> int:
        return self.survey.t.cost(name, self.survey.seat)

    def affords(self, name: str) -> bool:
        kind = self.survey.t.types.get(name)
        return kind is not None and self.price(name) <= self.cash and (self.room > 0 or not is_built(kind))

    def add(self, name: str) -> None:
        if self.affords(name):
            self.cash -= self.price(name)
            self.room -= is_built(self.survey.t.types[name])
            self.bought[name] += 1
            self.owned[name] += 1


def buy(survey: Survey) -> Iterator[Action]:
    t, cash = survey.t, survey.t.data.cash[survey.seat]
    for unit in survey.units:
        kind, bill = t.kind(unit), unit.damage * t.figures.repair_cost
        if unit.damage and bill <= cash and (kind.output or (kind.launches and unit.damage >= kind.disabled_at)):
            cash -= bill
            t.update(unit, damage=0)
            yield Action("repair", unit.id, str(unit.damage))
    basket, muster = _Basket(survey, cash), Muster(survey, combat=False)
    if survey.risk(survey.capital, muster.garrison(survey.capital)).wins < _THREATENED:
        _buy_works(basket, muster)
        if not survey.last_round:
            _buy_missiles(basket)
            _buy_shipping(basket, muster)
    _buy_army(basket)
    change = {name: basket.bought[name] - t.data.order.get(name, 0) for name in t.types}
    yield from (
        Action("buy", name, str(basket.bought[name])) for name in sorted(change, key=change.__getitem__) if change[name]
    )


def _sites(muster: Muster, name: str) -> list[str]:
    """Where a mine or structure is wanted, the best place first."""
    t, survey = muster.t, muster.survey

    def danger(zone: str) -> float:
        return survey.risk(zone, muster.garrison(zone)).wins

    zones = [zone for zone in t.lands_of(survey.seat) if name in t.types and not bar_site(t, name, zone, survey.seat)]
    if zones and t.types[name].output:
        far = survey.from_front(survey.capital) - _FORWARD
        forward = (zone for zone in zones if survey.from_front(zone) <= far and danger(zone) < _THREATENED)
        return sorted(forward, key=lambda zone: (not survey.is_key(zone), survey.from_front(zone)))
    return sorted((zone for zone in zones if survey.is_key(zone) and danger(zone) > _THREATENED), key=danger)[::-1]


def _buy_works(basket: _Basket, muster: Muster) -> None:
    t, survey = muster.t, muster.survey
    wanted = ["mine", "bunker"]
    complexes = sum(count for name, count in basket.owned.items() if t.types[name].output)
    if complexes < _MOST_COMPLEXES and t.turn + _PAYBACK <= (t.setup.turn_limit or t.turn + _PAYBACK):
        wanted.append("minor-complex")
    for name in wanted:
        if _sites(muster, name) and not any(unit.type == name for unit in t.reserve(survey.seat)):
            basket.add(name)


def _buy_missiles(basket: _Basket) -> None:
    """One for each launcher at the capital, if there is anything to fire at; and a passenger for each Helicopter."""
    t, survey = basket.survey.t, basket.survey
    here = [unit for unit in t.at(survey.capital) if unit.seat == survey.seat]
    if "missile" in t.types and bombardment.targets(survey, survey.capital, t.types["missile"].missile_range):
        launchers = sum(t.kind(unit).launches for unit in here)
        for _ in range(min(launchers, 2 * launchers - sum(unit.type == "missile" for unit in here))):
            basket.add("missile")
    if basket.owned["special-force"] < min(1, basket.owned["helicopter"]):
        basket.add("special-force")


def _buy_shipping(basket: _Basket, muster: Muster) -> None:
    t, survey = muster.t, muster.survey
    if not (t.seas_by(survey.capital) and (home := home_sea(survey))):
        return
    islands = any(prize not in survey.overland[survey.capital] and not t.lands_by(prize) for prize in survey.prizes)
    islands &= any(survey.is_key(land) and not t.lands_by(land) for land in t.lands_by(home))
    ferries = _ISLAND_FERRIES * islands
    if survey.cut_off(survey.capital):
        waiting = sum(unit.at in survey.overland[survey.capital] for unit in muster.of("land"))
        ferries = min(_MOST_FERRIES, waiting // 2)
    if islands and basket.owned["hovercraft"] < _ISLAND_HOVERCRAFT:
        basket.add("hovercraft")
    near = sum(survey.voyages(home).get(ship.place, FAR) <= t.kind(ship).move for ship in muster.ferries())
    if near < ferries and not survey.hostile(home):
        _buy_convoy(basket, home, muster.garrison(home))


def _buy_convoy(basket: _Basket, sea: str, fleet: list[Troop]) -> None:
    """A transport with the escort that it needs, or else nothing."""
    t, convoy = basket.survey.t, ["assault-ship"]
    while all(map(basket.affords, convoy)) and sum(map(basket.price, convoy)) <= basket.cash:
        ships = [Troop(basket.price(name), t.firepower.ranks[name], name) for name in convoy]
        if basket.survey.risk(sea, [*fleet, *ships]).wins < _CONVOY_RISK:
            for name in convoy:
                basket.add(name)
            return
        convoy.append("frigate")


def _buy_army(basket: _Basket) -> None:
    """Each time, the type that is furthest short of its share. A team buys more of what is cheap for it."""
    t = basket.survey.t

    def fullness(name: str) -> float:
        dearness = basket.price(name) / min(t.cost(name, seat) for seat in t.seats)
        return (basket.owned[name] + 1) * dearness / _ARMY[name]

    while choices := [name for name in _ARMY if basket.affords(name)]:
        dear = [name for name in choices if basket.price(name) >= _DEAR and basket.cash >= _RICH * basket.room]
        basket.add(min(dear or choices, key=fullness))


def place(survey: Survey) -> Iterator[Action]:
    """Every site for each unit, the best first."""
    t, muster = survey.t, Muster(survey, combat=False)
    lands = t.lands_of(survey.seat)
    yards = sorted((zone for zone in lands if output(t, zone, survey.seat)), key=survey.from_front)
    old_guard = muster.garrison(survey.capital, without=[unit.id for unit in t.reserve(survey.seat)])
    if survey.risk(survey.capital, old_guard).wins > _THREATENED:
        yards.sort(key=lambda zone: zone != survey.capital)
    for unit in sorted(t.reserve(survey.seat), key=lambda unit: t.kind(unit).domain != "sea"):
        kind = t.kind(unit)
        if kind.domain == "sea":
            seas = (sea for zone in yards for sea in t.seas_by(zone))
            zones = [*filter(None, [home_sea(survey)]), *sorted(seas, key=survey.hostile)]
        elif is_built(kind):
            zones = [survey.capital, *yards] if kind.missile_range or kind.trips else yards
        else:
            zones = [*_sites(muster, unit.type), *sorted(lands, key=survey.from_front)]
        yield from (Action("place", unit.id, zone) for zone in zones)
