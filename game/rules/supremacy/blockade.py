"""Closing a territory's ports, with or without hired Pirates."""

from collections.abc import Mapping, Sequence

from game.engine import Refusal, Role, Step
from game.rules.supremacy.asking import Consent, Hurdle
from game.rules.supremacy.state import PIRATES
from game.rules.supremacy.table import World, money
from game.rules.supremacy.verbs import ZoneOrder


def victims(t: World, zone: str) -> list[str]:
    """The powers whose shipping a blockade of this territory stops."""
    owners = [t.owner(zone), *(t.data.companies[name].owner for name in t.companies_in(zone))]
    return [side for side in dict.fromkeys(owners) if t.alive(side)]


def _closers(t: World, zone: str) -> tuple[tuple[str, str], ...]:
    """Each of a territory's seas with the fleet that could close it; nothing if one stays open."""
    closers = tuple((sea, t.owner(sea)) for sea in t.port_seas(zone))
    sealed = all(side in t.sides_in(sea) for sea, side in closers)
    return closers if sealed and not any(side in victims(t, zone) for _, side in closers) else ()


class Threaten(ZoneOrder):
    name = "blockade"
    label = "Blockade"
    rule = "blockade"
    role = Role.EXTRA
    weight = 2

    def targets(self, subject: str) -> Sequence[str]:
        t, rivals = self.t, self.t.rivals(self.seat)
        cards = t.ruleset.companies
        shipping = {zone for zone, owner in t.data.owners.items() if owner in rivals}
        shipping.update([cards[name].zone for name, holding in t.data.companies.items() if holding.owner in rivals])
        return [zone for zone in t.atlas.coastlands if zone in shipping and all(map(t.sides_in, t.port_seas(zone)))]

    def bar_zone(self, subject: str, zone: str) -> Refusal | None:
        t = self.t
        if not t.port_seas(zone):
            return self.no("Only a territory with a working port can be blockaded.")
        if victims(t, zone) in ([], [self.seat]) or t.owner(zone) == self.seat:
            return self.no("No rival ships anything from there.")
        if any(zone == threatened for _, threatened in t.data.threats):
            return self.no("That blockade has been declared already.")
        if not _closers(t, zone):
            return self.no("Every sea with one of its ports must be held by you, a helper or Pirates.")
        return None

    def do(self, subject: str, target: str) -> None:
        self.t.data.threats += ((self.seat, target),)
        self.t.mark(self.seat, f"blockading:{target}")
        self.tell(f"declares a blockade of {self.t.place(target)}", at=target)


def open_blockades(t: World) -> None:
    t.push(*(Blockading(seat, zone) for seat, zone in t.data.threats))
    t.data.threats = ()


class Blockading(Step[World], frozen=True):
    seat: str
    zone: str

    def run(self, t: World) -> None:
        closers = _closers(t, self.zone)
        if not (closers and t.alive(self.seat)):
            return
        request = f"Join {t.name(self.seat)} in blockading {t.place(self.zone)}?"
        helpers = dict.fromkeys(side for _, side in closers if side not in (self.seat, PIRATES))
        hurdles: list[Hurdle] = [Consent(side, request) for side in helpers]
        fee = 0
        for sea in (sea for sea, side in closers if side == PIRATES):
            fee += t.roll_price(
                "Pirates", t.ruleset.blockade.pirate_fee, f"The fee of {t.name(sea)}", "blockade", at=sea
            )
        if fee:
            hurdles.append(HiringPirates(self.seat, self.zone, fee))
            ransom = fee * t.ruleset.blockade.lift_factor
            hurdles += [BuyingOff(side, self.zone, ransom) for side in victims(t, self.zone)]
        t.push(*hurdles, Blockaded(self.zone))


class HiringPirates(Hurdle, frozen=True):
    zone: str
    fee: int

    rule = "blockade"
    labels = ("Hire them", "Call it off")

    def question(self, t: World) -> str:
        return f"Pay the Pirates {money(self.fee)} to blockade {t.place(self.zone)}?"

    def cost(self, t: World) -> tuple[int, Mapping[str, int]]:
        return self.fee, {}

    def no(self, t: World) -> None:
        self.block(t)


class BuyingOff(Hurdle, frozen=True):
    zone: str
    fee: int

    rule = "blockade"
    labels = ("Buy them off", "Suffer it")

    def question(self, t: World) -> str:
        return f"Pay the Pirates {money(self.fee)} to lift the blockade of {t.place(self.zone)}?"

    def cost(self, t: World) -> tuple[int, Mapping[str, int]]:
        return self.fee, {}

    def yes(self, t: World) -> None:
        t.log(f"{t.name(self.seat)} buys off the Pirates", self.rule, seat=self.seat, at=self.zone)
        self.block(t)


class Blockaded(Step[World], frozen=True):
    zone: str

    def run(self, t: World) -> None:
        if not (closers := _closers(t, self.zone)):
            return
        t.data.blockades[self.zone] = closers
        t.log(f"{t.place(self.zone)} is blockaded", "blockade", at=self.zone)
        if t.alive(owner := t.owner(self.zone)) and t.besieged(owner):
            t.log(f"{t.name(owner)} is under siege", "siege", seat=owner)
