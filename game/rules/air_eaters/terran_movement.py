"""Sections 8.4, 8.6 and 17.1: Terran transport and movement."""

from collections.abc import Sequence

from game.engine import Prompt, QuietEnd, Refusal, Verb, counted
from game.rules.air_eaters import politics
from game.rules.air_eaters.aiming import worst_threat
from game.rules.air_eaters.earth import ORBIT, SPACE
from game.rules.air_eaters.orders import Move, Orders, percent
from game.rules.air_eaters.schema import ALIENS, ARMY, TERRANS
from game.rules.air_eaters.table import Invasion, Unit


def transport(t: Invasion) -> None:
    t.push(TerranTransport(TERRANS))


def terran_movement(t: Invasion) -> None:
    t.push(TerranMoves(TERRANS))


class _TerranMove(Move):
    def remarks(self, unit: Unit, place: str) -> list[str]:
        t = self.t
        if not (aliens := t.names_at(place, ALIENS)):
            return []
        remarks = [f"Alien units here: {aliens}."]
        if threat := worst_threat(t, unit, place):
            firer, shot = threat
            remarks.append(f"The {t.name(firer)} fires first, and destroys it {percent(shot.highest)} of the time.")
        most = t.ruleset.armies.firing_per_hex
        if unit.type == ARMY and sum(other.type == ARMY for other in t.at(place)) >= most:
            remarks.append(f"It adds no fire: only {counted(most, 'Army', 'Armies')} in one hex can fire in a turn.")
        if unit.type in t.types_that("sail") and place in t.earth.land:
            remarks.append("Submarines that move into a coastal hex cannot fire there.")
        if unit.type in t.types_that("launch") and place != ORBIT:
            remarks.append("Spacecraft fire only in orbit.")
        return remarks


class TerranTransport(Orders, frozen=True):
    def verbs(self, t: Invasion) -> Sequence[Verb[Invasion]]:
        return [Transport(t, self), QuietEnd(t, TERRANS, "End transport", "8.4")]

    def prompt(self, t: Invasion) -> Prompt:
        armies = Transport(t, self).armies_sent()
        if t.options["politics"]:
            sent = [politics.bloc_of(t, army) for army in armies]
            blocs = [(name, bloc) for name, bloc in t.ruleset.blocs.items() if bloc.transported]
            left = "Armies left: " + ", ".join(
                f"{bloc.transported - sent.count(name)} {bloc.title}" for name, bloc in blocs
            )
            return Prompt(f"Transport: click a land unit, then any land hex. {left}.", "16.3")
        left = counted(t.ruleset.armies.transported - len(armies), "more Army", "more Armies")
        return Prompt(f"Transport: click a land unit, then any land hex. {left} may go.", "8.4")


class Transport(_TerranMove):
    name = "transport"
    label = "Transport"
    rule = "8.4"
    ability = "transport"
    how = "is transported to"
    unable = "Only land units are transported. Submarines and spacecraft move after the Crawlers."

    def armies_sent(self) -> list[Unit]:
        return [unit for name in self.acted if (unit := self.t.pieces[name]).type == ARMY]

    def ready(self) -> list[str]:
        ready, t, sent = super().ready(), self.t, self.armies_sent()
        if t.options["politics"]:
            going, pieces = politics.transportable_nations(t, sent), t.pieces
            return [name for name in ready if not (nation := pieces[name].nation) or nation in going]
        if len(sent) >= t.ruleset.armies.transported:
            return [name for name in ready if t.pieces[name].type != ARMY]
        return ready

    def bar_unit(self, unit: Unit) -> Refusal | None:
        t = self.t
        if unit.type != ARMY:
            return None
        if refusal := self._bar_ice(unit.at):
            return refusal
        if t.options["politics"]:
            return politics.bar_transport(t, unit, self.armies_sent())
        if len(self.armies_sent()) >= (most := t.ruleset.armies.transported):
            return Refusal(f"Only {counted(most, 'Army', 'Armies')} can be transported in a turn.", "8.4")
        return None

    def targets(self, subject: str) -> Sequence[str]:
        return self.t.earth.land_hexes

    def bar_place(self, unit: Unit, place: str) -> Refusal | None:
        if place not in self.t.earth.land:
            return Refusal("Transport must end in a hex with some land.", "8.4")
        return (self._bar_ice(place) or politics.bar_entry(self.t, unit, place)) if unit.type == ARMY else None

    def _bar_ice(self, place: str) -> Refusal | None:
        t = self.t
        if place in t.earth.antarctica and t.options["antarctica"] and place in t.earth.all_land:
            return Refusal("No transport takes an Army to or from inland Antarctica: it must march.", "17.1")
        return None


class TerranMoves(Orders, frozen=True):
    def verbs(self, t: Invasion) -> Sequence[Verb[Invasion]]:
        return [MoveUnit(t, self), QuietEnd(t, TERRANS, "End movement", "8.6.1")]

    def prompt(self, t: Invasion) -> Prompt:
        return Prompt(
            "Click a unit, then where it goes: one hex by land, any distance by sea or through space.", "8.6.1"
        )


class MoveUnit(_TerranMove):
    name = "move"
    label = "Move"
    rule = "8.6.1"
    ability = "move"
    how = "moves to"
    unable = "Batteries cannot move by themselves: they go by transport."

    def rule_for(self, unit: Unit) -> str:
        can = self.t.can[unit.type]
        return "8.6.1" if "march" in can else "8.6.2" if "sail" in can else "8.6.3"

    def bar_unit(self, unit: Unit) -> Refusal | None:
        return politics.bar_leaving(self.t, unit) if unit.type == ARMY else None

    def targets(self, subject: str) -> Sequence[str]:
        t, unit = self.t, self.t.pieces[subject]
        can = t.can[unit.type]
        if "march" in can:
            return t.earth.marches[unit.at]
        return t.earth.sea_hexes if "sail" in can else t.earth.orbit_and_land

    def bar_place(self, unit: Unit, place: str) -> Refusal | None:
        can = self.t.can[unit.type]
        if "march" in can:
            return self._bar_march(unit, place)
        return self._bar_voyage(place) if "sail" in can else self._bar_flight(place)

    def _bar_march(self, unit: Unit, place: str) -> Refusal | None:
        t = self.t
        if place in t.earth.marches[unit.at]:
            return politics.bar_entry(t, unit, place) if unit.type == ARMY else None
        if place not in t.board.neighbors[unit.at]:
            return Refusal("Land units move only one hex. Transport takes them farther.", "8.6.1")
        if place not in t.earth.land:
            return Refusal("Land units cannot enter the open sea.", "8.6.1")
        return Refusal("The hexside between is all water.", "8.6.1")

    def _bar_voyage(self, place: str) -> Refusal | None:
        earth = self.t.earth
        if place in earth.lakes:
            return Refusal("Submarines cannot reach the Caspian Sea or the Great Lakes.", "8.6.2")
        if place in earth.all_land or place in SPACE:
            return Refusal("Submarines need a hex with some sea.", "8.6.2")
        return None

    def _bar_flight(self, place: str) -> Refusal | None:
        if place == ORBIT or place in self.t.earth.land:
            return None
        return Refusal("Spacecraft go into orbit or to a hex with some land.", "8.6.3")
