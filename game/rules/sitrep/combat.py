"""The Combat phase: strikes, missiles, raids, sea battles, landings, land battles, and what was won."""

from game.engine import Step
from game.rules.sitrep import aircraft, hovercraft, transport
from game.rules.sitrep.battle import BeginBattle
from game.rules.sitrep.control import can_capture, capture
from game.rules.sitrep.strikes import Duel, Missiles, Raids, on_mission
from game.rules.sitrep.table import SitrepTable


def combat(t: SitrepTable) -> None:
    units = t.units_of(t.phase.seat)
    for unit in units:
        underway = (unit.route or unit.aboard) and unit.type in t.traits.land
        if underway and t.is_land(unit.at) and not t.secure(unit.place, unit.seat):
            if unit.aboard and t.kind(unit).fights and t.kind(t.pieces[unit.aboard]).domain == "land":
                t.update(unit, aboard="")
            if unit.route:
                t.update(unit, done=True)
    duels = [Duel(target) for target in dict.fromkeys([unit.target for unit in units if unit.mission == "strike"])]
    t.push(*duels, Missiles(), Raids(), SeaBattles(), Landings(), LandBattles(), Aftermath())


def _occupied(t: SitrepTable) -> list[str]:
    return sorted({unit.at for unit in t.units_of(t.phase.seat) if unit.at})


class SeaBattles(Step[SitrepTable], frozen=True):
    def run(self, t: SitrepTable) -> None:
        seas = filter(t.is_sea, _occupied(t))
        t.push(*(BeginBattle(zone) for zone in seas if t.defenders(zone, t.phase.seat)))


class Landings(Step[SitrepTable], frozen=True):
    """Hovercraft go first, to clear the beach of mines."""

    def run(self, t: SitrepTable) -> None:
        for unit in sorted(on_mission(t, "assault"), key=lambda each: not transport.is_hovercraft(t, each)):
            hovers, sea = transport.is_hovercraft(t, unit), unit.place
            if t.pieces[unit.aboard].retreated or (t.hostile(sea, unit.seat) and not hovers):
                t.update(unit, mission="", beach="")
                t.log(f"{t.title(unit)} cannot land", "amphibious-assault", seat=unit.seat, piece=unit.id, at=sea)
            elif hovers:
                hovercraft.make_trip(t, unit, (sea, unit.beach))
            else:
                transport.unload(t, unit, unit.beach, assault=True)


class LandBattles(Step[SitrepTable], frozen=True):
    def run(self, t: SitrepTable) -> None:
        seat = t.phase.seat
        for zone in reversed(_occupied(t)):
            if t.is_land(zone) and t.hostile(zone, seat):
                t.push(BeginBattle(zone), Occupy(zone))


class Occupy(Step[SitrepTable], frozen=True):
    zone: str

    def run(self, t: SitrepTable) -> None:
        _jump_unopposed(t, self.zone)
        if can_capture(t, self.zone, t.phase.seat):
            capture(t, self.zone, t.phase.seat)


def _jump_unopposed(t: SitrepTable, zone: str) -> None:
    for unit in t.at(zone):
        if unit.mission == "drop":
            t.update(unit, aboard="", mission="", done=True)


class Aftermath(Step[SitrepTable], frozen=True):
    def run(self, t: SitrepTable) -> None:
        for zone in t.data.taken:
            _jump_unopposed(t, zone)
        for unit in t.units_of(t.phase.seat):
            if unit.landed:
                hovercraft.free_after_assault(t, unit)
            if unit.mission:
                t.update(unit, mission="", target="")
        aircraft.ditch(t)
