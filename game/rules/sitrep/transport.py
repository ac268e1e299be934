"""Who may ride what, going aboard, and coming ashore from a ship."""

from collections.abc import Sequence

from game.engine import Pick, Preview, Refusal
from game.rules.sitrep.mines import brave_mine, clear_mine
from game.rules.sitrep.orders import Order, bar_in_combat, log_move
from game.rules.sitrep.schema import UnitType
from game.rules.sitrep.state import Unit
from game.rules.sitrep.table import SitrepTable


def is_hovercraft(t: SitrepTable, unit: Unit) -> bool:
    return unit.type in t.traits.hovercraft


def is_ferry(t: SitrepTable, unit: Unit) -> bool:
    """An assault ship or Hovercraft: it may load after it has moved, and what it carries is cargo."""
    return unit.type in t.traits.ferries


def bulk(t: SitrepTable, unit: Unit) -> int:
    """A Hovercraft's cargo takes room on the ship too."""
    return 1 + (len(t.riders(unit)) if is_hovercraft(t, unit) else 0)


def has_room(t: SitrepTable, transport: Unit, unit: Unit) -> bool:
    """Not counting the unit itself, which may be aboard by way of a Hovercraft."""
    for hold in t.kind(transport).holds:
        if unit.type in hold.types:
            taken = bulk(t, unit)
            for rider in t.riders(transport):
                if rider.type in hold.types and rider.id != unit.id:
                    taken += bulk(t, rider) - (rider.id == unit.aboard)
            if taken <= hold.room:
                return True
    return False


def bar_boarding(t: SitrepTable, unit: Unit, transport: Unit, combat: bool) -> Refusal | None:
    kind = t.kind(transport)
    rule = kind.carrying_rule or "sea-transport"
    if transport.type not in t.traits.carriers_of[unit.type]:
        return Refusal(f"The {kind.title} cannot carry the {t.title(unit)}.", rule)
    if transport.seat != unit.seat and not (kind.carries_friends and t.friends(unit.seat, transport.seat)):
        return Refusal(f"That {kind.title} does not carry your units.", rule)
    if transport.id == unit.aboard:
        return Refusal("It is aboard already.", rule)
    if transport.at != unit.at and not (t.is_land(unit.at) and transport.at in t.seas_by(unit.place)):
        return Refusal(f"The {kind.title} must be in the same territory, or in a sea beside it.", rule)
    if _has_retreated(t, unit):
        return Refusal("Nothing is unloaded in the turn its ship retreats.", "amphibious-assault")
    if transport.mission or (transport.done and not _served_by_hovercraft(t, unit, transport)):
        return Refusal(f"The {kind.title} has finished for this turn.", rule)
    if not has_room(t, transport, unit):
        return Refusal(f"The {kind.title} has no room for it.", rule)
    if is_ferry(t, transport):
        return _bar_loading(t, unit, transport, combat)
    if transport.route or transport.aboard or unit.carried or unit.aboard:
        return Refusal(f"The two must start the turn together, and the {kind.title} must not have moved.", rule)
    if kind.domain == "air" and transport.at != unit.at:
        return Refusal(f"The {kind.title} must be in the same territory.", rule)
    if kind.domain == "land" and transport.carried:
        return Refusal(f"The {kind.title} has been carried this turn.", rule)
    return None


def _has_retreated(t: SitrepTable, unit: Unit) -> bool:
    """Whether the ship that it rides has, directly or under a Hovercraft."""
    carrier = t.pieces.get(unit.aboard)
    return carrier is not None and (carrier.retreated or _has_retreated(t, carrier))


def _served_by_hovercraft(t: SitrepTable, unit: Unit, ship: Unit) -> bool:
    """A ship that has stopped still takes a Hovercraft aboard and, until it unloads, cargo from one afloat."""
    if ship.type not in t.traits.ships or ship.retreated:
        return False
    carrier = t.pieces.get(unit.aboard)
    handed_over = carrier is not None and is_hovercraft(t, carrier) and t.is_sea(unit.at)
    return is_hovercraft(t, unit) or (handed_over and not ship.beach)


def _bar_loading(t: SitrepTable, unit: Unit, ferry: Unit, combat: bool) -> Refusal | None:
    by_hovercraft = is_hovercraft(t, unit) or is_hovercraft(t, ferry)
    if unit.aboard and not (by_hovercraft or is_hovercraft(t, t.pieces[unit.aboard])):
        return Refusal("Cargo changes ship only by way of a Hovercraft.", "hovercraft-cargo")
    if not is_hovercraft(t, unit) and any(t.kind(rider).fights for rider in t.riders(unit)):
        return Refusal("Its passengers must travel separately by sea.", "sea-transport")
    if ferry.aboard and not has_room(t, t.pieces[ferry.aboard], unit):
        return Refusal("The Hovercraft's ship has no room: a loaded Hovercraft fills it.", "hovercraft-cargo")
    if not (by_hovercraft or t.is_sea(unit.at)) and t.hostile(ferry.place, unit.seat):
        return Refusal("A ship cannot load in a hostile sea.", "sea-transport")
    return _bar_cargo_in_combat(t, unit) if combat else None


def _bar_cargo_in_combat(t: SitrepTable, unit: Unit) -> Refusal | None:
    cargo = [unit, *t.riders(unit)] if is_hovercraft(t, unit) else [unit]
    return next(filter(None, (bar_in_combat(t, each) for each in cargo)), None)


def bar_rider(t: SitrepTable, unit: Unit) -> Refusal | None:
    kind = t.kind(unit)
    if kind.trips and unit.trips >= kind.trips:
        return Refusal(f"The {kind.title} has made its {kind.trips} trips.", "hovercraft-move")
    if unit.done or (unit.route and not kind.trips):
        rule = kind.rule if kind.drop_attack or kind.strike_attack else "sea-transport"
        return Refusal(f"The {kind.title} has moved this turn, so it cannot board.", rule)
    if unit.aboard and not is_ferry(t, t.pieces[unit.aboard]):
        return Refusal(f"It is riding the {t.title(t.pieces[unit.aboard])} already.", kind.rule)
    return None


def board(t: SitrepTable, unit: Unit, transport: Unit) -> None:
    zone, rule = transport.place, t.kind(transport).carrying_rule or "sea-transport"
    text = f"{t.title(unit)} boards {t.title(transport)}"
    t.log(text, rule, kind="moved", seat=unit.seat, piece=unit.id, path=tuple(dict.fromkeys((unit.place, zone))))
    t.relocate(unit, zone, aboard=transport.id, carried=True, trips=unit.trips + is_hovercraft(t, unit))
    if is_hovercraft(t, unit):
        clear_mine(t, unit, zone)


class Board(Order):
    name = "board"
    label = "Board"
    rule = "sea-transport"
    target = Pick.PIECE
    weight = 0.7
    reversible = True

    def __init__(self, t: SitrepTable, seat: str, combat: bool) -> None:
        super().__init__(t, seat, combat)
        self._near: dict[str, list[Unit]] = {}

    @staticmethod
    def suits(kind: UnitType) -> bool:
        return kind.domain == "land"

    def bar_unit(self, unit: Unit) -> Refusal | None:
        return bar_rider(self.t, unit)

    def targets(self, subject: str) -> Sequence[str]:
        t, unit = self.t, self.t.pieces[subject]
        here, carriers = unit.place, t.traits.carriers_of[unit.type]
        if here not in self._near:
            zones, transports = (here, *t.seas_by(here)) if t.is_land(here) else (here,), t.traits.transports
            self._near[here] = [each for zone in zones for each in t.at(zone) if each.type in transports]
        return [each.id for each in self._near[here] if each.type in carriers]

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        return bar_boarding(self.t, self.t.pieces[subject], self.t.pieces[target], self.combat)

    def preview(self, subject: str, target: str) -> Preview:
        transport = self.t.pieces[target]
        riders = self.t.tally(rider.type for rider in self.t.load(transport))
        lines = (f"Aboard now: {riders or 'nothing'}",)
        return Preview(f"Board the {self.t.title(transport)}", lines, rule=self.t.kind(transport).carrying_rule or "")

    def do(self, subject: str, target: str) -> None:
        board(self.t, self.t.pieces[subject], self.t.pieces[target])


def ship_for(t: SitrepTable, unit: Unit, sea: str, combat: bool) -> Unit | Refusal:
    """The ship that a unit sent to a sea zone boards: its own power's first."""
    ships = [
        each
        for each in t.at(sea)
        if each.type in t.traits.ferries and not each.aboard and t.friends(unit.seat, each.seat)
    ]
    refusal = bar_rider(t, unit)
    for ship in () if refusal else sorted(ships, key=lambda ship: ship.seat != unit.seat):
        if not (refusal := bar_boarding(t, unit, ship, combat)):
            return ship
    return refusal or Refusal("Land units go to sea only aboard a ship that has room.", "sea-transport")


def bar_landing(t: SitrepTable, unit: Unit, zone: str, combat: bool) -> Refusal | None:
    """For cargo that leaves an assault ship."""
    ship = t.pieces[unit.aboard]
    if zone not in t.lands_by(ship.place):
        return Refusal("Cargo lands on a coast of its ship's sea zone. Move the ship first.", "sea-transport")
    if ship.beach not in ("", zone):
        return Refusal(f"A ship unloads in one territory a turn: here, {t.name(ship.beach)}.", "sea-transport")
    if not t.hostile(zone, unit.seat) and t.hostile(ship.place, unit.seat):
        return Refusal("A ship cannot unload in a hostile sea.", "sea-transport")
    return bar_coming_ashore(t, unit, zone, combat)


def bar_coming_ashore(t: SitrepTable, unit: Unit, zone: str, combat: bool) -> Refusal | None:
    """What holds for ships' cargo and Hovercraft alike."""
    if unit.aboard and t.pieces[unit.aboard].retreated:
        return Refusal("Nothing is unloaded in the turn its ship retreats.", "amphibious-assault")
    if not combat:
        hostile = t.hostile(zone, unit.seat)
        return Refusal("A hostile coast takes an assault, in the Combat Move.", "noncombat-move") if hostile else None
    return _bar_cargo_in_combat(t, unit)


def could_assault(t: SitrepTable, unit: Unit) -> bool:
    """It was loaded in this Combat Move or its ship has sailed, and it may land on a hostile coast but has no order."""
    ship = t.pieces.get(unit.aboard)
    if not (ship and ship.type in t.traits.ships and is_ferry(t, ship) and (unit.carried or ship.route)):
        return False
    coasts = (zone for zone in t.lands_by(ship.place) if t.hostile(zone, unit.seat))
    return not unit.mission and any(not bar_landing(t, unit, zone, True) for zone in coasts)


def landing_party(t: SitrepTable, unit: Unit) -> list[Unit]:
    """A ship that assaults lands all that it loaded in this Combat Move; older cargo may stay aboard."""
    fellows = [] if is_hovercraft(t, unit) else t.riders(t.pieces[unit.aboard])
    bound = [each for each in fellows if each.carried and not each.mission and not is_hovercraft(t, each)]
    return [unit, *(each for each in bound if each.id != unit.id)]


def order_assault(t: SitrepTable, unit: Unit, zone: str) -> None:
    ship = t.pieces[unit.aboard]
    t.update(ship, done=True, beach=ship.beach if is_hovercraft(t, unit) else zone)
    for each in landing_party(t, unit):
        t.update(each, mission="assault", beach=zone)
        text = f"{t.title(each)} will assault {t.name(zone)}"
        t.log(text, "amphibious-assault", seat=each.seat, piece=each.id, at=zone)


def unload(t: SitrepTable, unit: Unit, zone: str, *, assault: bool = False) -> None:
    t.update(t.pieces[unit.aboard], done=True, beach=zone)
    log_move(t, unit, (unit.place, zone), "amphibious-assault" if assault else "sea-transport", "lands in")
    brave_mine(t, t.relocate(unit, zone, aboard="", done=True, landed=assault, mission="", beach=""), zone)
