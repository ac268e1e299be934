"""Stage 2: production reaches the Supply Centres, by sea or overland."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from game.board import reach
from game.engine import Pick, Preview, Prompt, Refusal, Step
from game.rules.supremacy.asking import Asked, Consent, Hurdle
from game.rules.supremacy.schema import Company
from game.rules.supremacy.state import NEUTRALS, RESOURCES
from game.rules.supremacy.table import World, money, sets
from game.rules.supremacy.treaties import share_surplus
from game.rules.supremacy.verbs import Done, Order, Verbs

RULE = "overland-transport"


def cut_off(t: World, zone: str) -> bool:
    if zone in t.data.blockades:
        return True
    return bool("blockade" in t.modules and t.atlas.ports_in[zone] and not t.port_seas(zone))


def _working(t: World, seat: str, unpaid: Collection[str] | None = None) -> list[Company]:
    cards, holdings = t.ruleset.companies, t.data.companies.items()
    sound = [(name, each) for name, each in holdings if each.owner == seat and not each.repair]
    names = sorted([name for name, each in sound if not (each.closed if unpaid is None else name in unpaid)])
    besieged, home = t.besieged(seat), t.powers[seat].home
    return [cards[name] for name in names if not besieged or cards[name].zone in home]


def output(t: World, seat: str, unpaid: Collection[str] | None = None) -> dict[str, int]:
    """What arrives by itself, with the bonus from T3I; or what would, with just the `unpaid` companies closed."""
    units, bonus = sets(0), t.powers[seat].t3i
    troubled = {*t.data.blockades, *[t.atlas.sites[site].zone for site in t.data.sites]}
    for card in _working(t, seat, unpaid):
        if not (card.zone in troubled and cut_off(t, card.zone)):
            units[card.resource] += card.units
    return {resource: made and made + bonus.get(resource, 0) for resource, made in units.items()}


def _deliver(t: World, seat: str, units: Mapping[str, int], rule: str) -> None:
    surplus = {resource: t.gain(seat, resource, count) for resource, count in units.items()}
    detail = f"No room for {t.listing(surplus)}." if any(surplus.values()) else ""
    t.log(f"{t.name(seat)} receives {t.listing(units)}", rule, seat=seat, detail=detail)
    share_surplus(t, seat, surplus)


def produce(t: World) -> None:
    for seat in t.living:
        _deliver(t, seat, output(t, seat), "production")
    if t.uses("blockade"):
        t.push(*(Shipping(seat) for seat in t.living))


class Shipping(Asked, frozen=True):
    def prompt(self, t: World) -> Prompt:
        return Prompt("Some of your territories are cut off from the sea. Ship overland?", RULE)

    def verbs(self, t: World) -> Verbs:
        return [Overland(t, self.seat), Done(t, self.seat, "Ship no more", RULE)]


def _fee(t: World, zone: str) -> int:
    """For one unit to enter a territory."""
    return t.ruleset.blockade.overland + (t.ruleset.blockade.warlord_extra if t.owner(zone) in NEUTRALS else 0)


class Overland(Order):
    """The subject is the load: a territory's output of one resource, or Oil for its Tanks."""

    name = "ship"
    label = "Ship overland"
    rule = RULE
    subject = Pick.OPTION
    target = Pick.OPTION

    def __init__(self, t: World, seat: str) -> None:
        super().__init__(t, seat)
        self._loads: dict[str, int] = {}
        for card in _working(t, seat):
            if cut_off(t, card.zone):
                load = f"{card.resource}:{card.zone}"
                self._loads[load] = self._loads.get(load, 0) + card.units
        for unit in t.forces(seat) if t.data.blockades else ():
            if unit.type == "tank" and t.blockaded(unit.zone):
                self._loads[f"fuel:{unit.zone}"] = t.ruleset.blockade.tank_oil

    def _routes(self, load: str) -> dict[str, tuple[str, ...]]:
        """To each open port, the cheapest way; among equals, the one that needs least leave."""
        t = self.t

        def steps(zone: str) -> Iterator[tuple[str, int]]:
            for near in t.atlas.open_borders[zone]:
                if near not in t.data.wastes:
                    yield near, 100 * _fee(t, near) + (t.owner(near) != self.seat)

        def search() -> dict[str, tuple[str, ...]]:
            found = reach(load.partition(":")[2], 10**9, steps)
            ports = sorted(
                (cost, zone) for zone, cost in found.cost.items() if t.port_seas(zone) and not cut_off(t, zone)
            )
            return {zone: found.path(zone) for _, zone in ports}

        return t.derived(("routes", self.seat, load), search)

    def _cost(self, load: str, port: str) -> int:
        return self._loads[load] * sum(_fee(self.t, zone) for zone in self._routes(load)[port][1:])

    def subjects(self) -> Sequence[str]:
        return [load for load in self._loads if not self.t.did(self.seat, f"shipped:{load}")]

    def targets(self, subject: str) -> Sequence[str]:
        return [port for port in self._routes(subject) if not self.t.did(self.seat, f"tried:{subject}:{port}")]

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        oil = {"oil": self._loads[subject]} if subject.startswith("fuel") else {}
        return self.t.lacks(self.seat, RULE, self._cost(subject, target), oil)

    def title(self, option: str) -> str:
        if option not in self._loads:
            return f"Through {self.t.place(option)}"
        goods, _, zone = option.partition(":")
        what = "Oil for the Tanks in" if goods == "fuel" else f"{self.t.count(self._loads[option], goods)} from"
        return f"{what} {self.t.place(zone)}"

    def preview(self, subject: str, target: str) -> Preview:
        return Preview(money(self._cost(subject, target)), path=self._routes(subject)[target], rule=RULE)

    def do(self, subject: str, target: str) -> None:
        t, route, cost = self.t, self._routes(subject)[target], self._cost(subject, target)
        t.mark(self.seat, f"tried:{subject}:{target}")
        hosts = dict.fromkeys(t.owner(zone) for zone in route[1:] if t.owner(zone) != self.seat)
        request = f"Let {t.name(self.seat)} ship {self.title(subject)} across your land?"
        hurdles: list[Hurdle] = [Consent(host, request) for host in hosts if t.alive(host)]
        rules = t.ruleset.blockade
        if warlords := sum(t.owner(zone) in NEUTRALS for zone in route[1:]):
            bribe = warlords * self._loads[subject] * rules.warlord_extra + rules.outbid
            blockaders = dict.fromkeys(side for _, side in t.data.blockades.get(route[0], ()))
            hirers = [seat for seat in t.living if t.did(seat, f"blockading:{route[0]}")]
            rivals = [side for side in dict.fromkeys((*blockaders, *hirers)) if t.alive(side)]
            hurdles += [Outbidding(side, self.seat, bribe) for side in rivals]
        t.push(*hurdles, Shipped(self.seat, subject, self._loads[subject], cost))


class Outbidding(Hurdle, frozen=True):
    runner: str
    bribe: int

    rule = RULE
    labels = ("Outbid", "Let it pass")

    def question(self, t: World) -> str:
        return f"Pay the Warlords {money(self.bribe)} to stop {t.name(self.runner)}'s shipment?"

    def cost(self, t: World) -> tuple[int, Mapping[str, int]]:
        return self.bribe, {}

    def yes(self, t: World) -> None:
        t.log(f"{t.name(self.seat)} outbids {t.name(self.runner)} with the Warlords", RULE, seat=self.seat)
        self.block(t)


class Shipped(Step[World], frozen=True):
    seat: str
    load: str
    units: int
    cost: int

    def run(self, t: World) -> None:
        goods, _, zone = self.load.partition(":")
        if refusal := t.lacks(self.seat, RULE, self.cost):
            t.log(f"{t.name(self.seat)} can no longer pay for the shipment", RULE, detail=refusal.reason)
            return
        t.spend(self.seat, self.cost)
        t.mark(self.seat, f"shipped:{self.load}")
        t.log(f"{t.name(self.seat)} pays {money(self.cost)} for overland transport", RULE, seat=self.seat, at=zone)
        if goods in RESOURCES:
            _deliver(t, self.seat, {goods: self.units}, RULE)
        else:
            t.spend(self.seat, goods={"oil": self.units})
            t.mark(self.seat, f"fuelled:{zone}")
