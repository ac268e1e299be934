"""A Movement Segment's plan: gather for the attacks that pay, then post everybody else."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine import Action
from game.rules.cerberus import fire_support
from game.rules.cerberus.bot.prospects import Target, support_at
from game.rules.cerberus.bot.sites import Sites
from game.rules.cerberus.engagement import LONG_RANGED, Attack, bar_attacker
from game.rules.cerberus.mobility import bar_moving
from game.rules.cerberus.movement import routes, stops
from game.rules.cerberus.sky import is_severe
from game.rules.cerberus.state import Unit
from game.rules.cerberus.table import TROOPS, CerberusTable, enemy_of, ids

ZEAL = 2.0
"""An attack's expected gain counts so many times against the posts that its units give up."""
UNIT_COST = 0.25
"""Each attacker is one fewer for other attacks."""
LARGEST_FORCE = 7
CLOSING_IN = 0.5
"""Against fast units entering the target's hex, where the infantry needs the room."""
LEAST_STEP = 0.3
"""The smallest improvement that is worth a move."""


class Posting(NamedTuple):
    unit: Unit
    at: str


class March:
    """Uses up the fire support of its table, which must be the bot's own."""

    def __init__(self, t: CerberusTable, seat: str) -> None:
        self._t, self._seat, self._sites = t, seat, Sites(t, seat)
        self._enemy = t.ground(enemy_of(seat))
        self._free = {unit.id: unit for unit in t.units(seat, TROOPS)}
        self._stops = {name: self._stops_of(unit) for name, unit in self._free.items()}
        self._carriers = self._pair_off()
        self._actions: list[Action] = []

    def plan(self) -> list[Action]:
        for target in sorted(self._sites.targets, key=self._promise, reverse=True):
            self._gather(target)
        # Infantry goes first, while the Transports are still with it.
        for unit in sorted(self._free.values(), key=lambda unit: self._t.arm(unit) != "infantry"):
            if unit.id in self._free:
                self._post(unit)
        return self._actions

    def _stops_of(self, unit: Unit) -> dict[str, None]:
        t = self._t
        if unit.id in t.data.moved or bar_moving(t, unit):
            return {}
        return dict.fromkeys(stops(t, unit, routes(t, unit)))

    def _pair_off(self) -> dict[str, Unit]:
        """The Transport that each infantry unit could ride."""
        t = self._t
        carriers = {unit.id: t.pieces[unit.carrier] for unit in t.units(self._seat) if unit.carrier}
        for carrier in carriers.values():
            self._free.pop(carrier.id, None)
        for unit in t.units(self._seat, ("infantry",)):
            if self._stops[unit.id]:
                for carrier in t.stack(unit.at, self._seat, ("transport",)):
                    if self._stops[carrier.id] and not carrier.stock and carrier not in carriers.values():
                        carriers.setdefault(unit.id, carrier)
        return carriers

    def _party(self, unit: Unit, at: str) -> tuple[Unit, ...]:
        """Who goes, if the unit is to be there; nobody if it cannot."""
        if at == unit.at or at in self._stops[unit.id]:
            return (unit,)
        carrier = self._carriers.get(unit.id)
        return (unit, carrier) if carrier and at in self._stops[carrier.id] else ()

    def _stances(self, unit: Unit, target: Target) -> list[str]:
        """The hexes within its reach from which it could attack."""
        t, at = self._t, target.at
        places = [at]
        if t.arm(unit) in LONG_RANGED and not is_severe(t, at):
            places += [near for near in t.board.neighbors[at] if near not in self._enemy and not is_severe(t, near)]
        return [place for place in places if self._party(unit, place)]

    def _in_reach(self, target: Target) -> list[Unit]:
        t, away = self._t, self._t.board.distances(target.at)
        return [
            unit
            for unit in self._free.values()
            if away[unit.place] <= t.kind(self._carriers.get(unit.id, unit)).movement + 1
            and not bar_attacker(t, unit)
            and self._stances(unit, target)
        ]

    def _promise(self, target: Target) -> float:
        force = self._in_reach(target)
        return target.gain(force, self._t.effects(self._seat).fire) / (target.defense + LARGEST_FORCE) if force else 0

    def _gather(self, target: Target) -> None:
        t, sites = self._t, self._sites
        if not (able := self._in_reach(target)):
            return
        support = support_at(t, self._seat, target.at).points
        if target.gain(able, support) <= 0:
            return
        options = [option for unit in able if (option := self._stance(unit, target))]
        options.sort(key=lambda option: (option[0] + UNIT_COST) / t.kind(option[1].unit).attack)
        force: list[Posting] = []
        best, size, cost = 0.0, 0, 0.0
        for _, (unit, _) in options[:LARGEST_FORCE]:
            if option := self._stance(unit, target):
                force.append(option[1])
                self._shift(option[1])
                cost += option[0] + UNIT_COST
                if (net := ZEAL * target.gain([each.unit for each in force], support) - cost) > best:
                    best, size = net, len(force)
        for unit, at in force[size:]:
            for each in self._party(unit, at):
                sites.shift(each, each.place)
        self._commit(target, force[:size])

    def _stance(self, unit: Unit, target: Target) -> tuple[float, Posting] | None:
        """Its best place in the attack, and what it gives up to be there."""
        sites = self._sites
        open_to = [at for at in self._stances(unit, target) if sites.has_room(at, *self._party(unit, at))]
        if not open_to:
            return None
        worth, at = max((sites.worth(unit, at) - CLOSING_IN * (at == target.at), at) for at in open_to)
        return max(sites.worth(unit, unit.place) - worth, 0), Posting(unit, at)

    def _commit(self, target: Target, force: Sequence[Posting]) -> None:
        for posting in force:
            self._order(posting)
        if force:
            attack = Attack(target.at, tuple(ids(each.unit for each in force)))
            for source, points in attack.best_support(self._t, self._seat).items():
                fire_support.spend(self._t, self._seat, source, points)

    def _post(self, unit: Unit) -> None:
        sites, here, carrier = self._sites, unit.place, self._carriers.get(unit.id)
        in_reach = self._stops[unit.id] | (self._stops[carrier.id] if carrier else {})
        worths = {at: sites.worth(unit, at) for at in in_reach if at not in self._enemy}
        staying = sites.worth(unit, here) + LEAST_STEP if sites.has_room(here, unit) else float("-inf")
        for at in sorted((at for at in worths if worths[at] > staying), key=worths.__getitem__, reverse=True):
            if sites.has_room(at, *self._party(unit, at)):
                self._shift(Posting(unit, at))
                self._order(Posting(unit, at))
                return

    def _shift(self, posting: Posting) -> None:
        for each in self._party(*posting):
            self._sites.shift(each, posting.at)

    def _order(self, posting: Posting) -> None:
        unit, at = posting
        party = self._party(unit, at)
        for each in party:
            self._free.pop(each.id, None)
        if len(party) > 1 and not unit.carrier:
            self._actions.append(Action("load", party[-1].id, unit.id))
        if at != unit.at:
            self._actions.append(Action("move", party[-1].id, at))
