"""A conventional battle, from the defender's answer to the occupation."""

from collections.abc import Sequence

from game.engine import Prompt, Step, listed
from game.rules.supremacy import officers, routes
from game.rules.supremacy.agents import CallForAgents, release_agents
from game.rules.supremacy.asking import Asked
from game.rules.supremacy.conquest import destroy, tidy, void_bonds
from game.rules.supremacy.losses import Losses
from game.rules.supremacy.orders import Occupy
from game.rules.supremacy.state import NEUTRALS, Battle, Unit
from game.rules.supremacy.strength import attackers, dearest, defenders, dry_sides, forces, modifiers
from game.rules.supremacy.table import World, sets
from game.rules.supremacy.tactics import Defence, capital_sites, capitulate
from game.rules.supremacy.treaties import partners, reveal
from game.rules.supremacy.verbs import Done, Verbs

RULE = "conventional-battle"


def begin_battle(t: World, battle: Battle) -> None:
    t.data.battle = battle
    t.revise(dry=dry_sides(t, battle.zone))
    flown = f", {len(battle.airborne)} by air" if battle.airborne else ""
    text = f"Attack by {t.name(battle.attacker)} on {t.name(battle.defender)} in {t.place(battle.zone)}"
    t.log(text, RULE, seat=battle.attacker, detail=f"With {t.roster(attackers(t, battle))}{flown}.", at=battle.zone)
    void_bonds(t, battle.zone, battle.attacker)
    for clause in t.pacts("coalition", battle.defender, battle.zone, battle.attacker):
        if any(ally != battle.attacker and t.units(battle.zone, ally) for ally in partners(clause, battle.defender)):
            reveal(t, clause)
    origins = {unit.zone for unit in attackers(t, battle) if unit.id not in battle.airborne} - {battle.zone}
    t.push(Defence(), Deployment(), BattleOver(tuple(sorted(origins))))


class Deployment(Step[World], frozen=True):
    """Step B: assault troops go in, dry Tanks are lost, and the attacker pays."""

    def run(self, t: World) -> None:
        battle = t.battle
        if "surrender" in battle.tactics or battle.zone in t.data.wastes:
            return
        for unit in attackers(t, battle):
            if unit.carrier or unit.id in battle.airborne:
                fare = "" if unit.carrier else routes.pay_fare(t, unit.seat, f"{unit.type}-airlift", 1)
                routes.relocate(t, unit, (unit.zone, battle.zone), "airborne-amphibious", fare)
        if not (attackers(t, battle) and defenders(t, battle)):
            return
        if t.alive(battle.attacker):
            t.spend(battle.attacker, goods=sets())
        self._lose_dry_tanks(t, battle)
        if defenders(t, t.battle):
            t.push(CallForAgents(), Clash())

    def _lose_dry_tanks(self, t: World, battle: Battle) -> None:
        garrison = defenders(t, battle)
        tanks = [unit for unit in garrison if unit.type == "tank" and unit.seat in battle.dry]
        if len(tanks) < len(garrison) or all(map(t.afloat, attackers(t, battle))):
            destroy(t, tanks, "They had no Oil.", "tanks")
            return
        for tank in tanks:
            t.update(tank, seat=battle.attacker)
        t.log(f"{t.name(battle.attacker)} captures {t.roster(tanks)} with no Oil", "tanks", at=battle.zone)


class Clash(Step[World], frozen=True):
    """Steps C and D. Both sides roll before either takes a loss."""

    def run(self, t: World) -> None:
        battle = t.battle
        pair, points, leaders = forces(t, battle), [], []
        if not all(force.units for force in pair):
            return
        for own, enemy in (pair, pair[::-1]):
            edge = own.edge | release_agents(t, own, enemy)
            sides = dict.fromkeys(unit.seat for unit in own.units)
            leaders.append(tuple(key for side in sides for key in officers.leading(t, side, own.units)))
            if rating := officers.leadership(t, leaders[-1]):
                edge["Leadership"] = rating
            purpose = f"{t.name(own.side)}: the battle for {t.place(battle.zone)}"
            dice = t.roll_dice(sum(own.dice.values()), purpose, RULE, seat=own.side, at=battle.zone)
            points.append(sum(dice) + sum(edge.values()))
            column = "Attacker" if own is pair[0] else "Defender"
            t.outcome(
                f"{modifiers(own.dice, edge)} {points[-1]} Kill Points.", *(("battle", why, column) for why in own.dice)
            )
        ids = [tuple(unit.id for unit in force.units) for force in pair]
        t.push(
            _hit(t, pair[1].side, pair[1].units, points[0], battle.attacker_aim),
            _hit(t, pair[0].side, pair[0].units, points[1], battle.defender_aim or dearest(t, pair[0].units)),
            Reckoning((ids[0], ids[1]), (leaders[0], leaders[1])),
        )


def _hit(t: World, side: str, units: Sequence[Unit], points: int, aim: str) -> Losses:
    """The Primary Target dies at once, if the points reach; the rest is for the owner to share out."""
    aimed_at = (unit for unit in units if unit.type == aim)
    # The least missed of its kind: not a laden Navy, and not a territory's last unit.
    primary = min(aimed_at, key=lambda unit: (len(t.cargo(unit)), -len(t.at(unit.at))), default=None)
    if primary and points >= (cost := t.ruleset.units[aim].kill_points):
        destroy(t, [primary], "The Primary Target.", "kill-points")
        points -= cost
    return Losses(side, tuple(unit.id for unit in units), points, "kill-points", "")


class Reckoning(Step[World], frozen=True):
    """The losses are summed up, and the Officers answer for them. The attacker comes first in each pair."""

    units: tuple[tuple[str, ...], tuple[str, ...]]
    leaders: tuple[tuple[str, ...], tuple[str, ...]]

    def run(self, t: World) -> None:
        lost = [len(ids) - len(t.surviving(ids)) for ids in self.units]
        tolls = (
            f"{t.name(side)} lost {dead} of {len(ids)}."
            for side, dead, ids in zip((t.battle.attacker, t.battle.defender), lost, self.units, strict=True)
        )
        text = f"The battle for {t.place(t.battle.zone)} is over"
        t.log(text, "kill-points", seat=t.battle.attacker, detail=" ".join(tolls), at=t.battle.zone)
        for own, enemy in enumerate((t.battle.defender, t.battle.attacker)):
            leaders = [key for key in self.leaders[own] if key in t.data.officers]
            officers.judge(t, leaders, (lost[1 - own] > lost[own]) - (lost[1 - own] < lost[own]))
            for key in () if t.surviving(self.units[own]) else leaders:
                officers.meet_fate(t, key, enemy)


class BattleOver(Step[World], frozen=True):
    origins: tuple[str, ...] = ()

    def run(self, t: World) -> None:
        battle, t.data.battle = t.battle, None
        attacker, defender, zone = battle.attacker, battle.defender, battle.zone
        if battle.refuge and t.alive(defender) and battle.refuge in capital_sites(t, defender):
            t.powers[defender].capital = battle.refuge
            t.log(
                f"{t.place(battle.refuge)} is the Capital of {t.name(defender)}",
                "capital",
                kind="revealed",
                seat=defender,
            )
        if attacker in NEUTRALS and t.units(zone, attacker) and t.units(zone, defender):
            uprising(t, zone, defender)
            return
        emptied = tuple(origin for origin in self.origins if not t.units(origin))
        chances = ((attacker, (zone,)), (defender, emptied))
        t.push(*(Occupying(seat, zones) for seat, zones in chances if zones and t.alive(seat)))
        tidy(t, zone, *self.origins)
        landings = [each for each in t.data.beachheads if each != (attacker, zone)]
        if t.is_land(zone) and t.alive(attacker) and not t.friendly(attacker, zone):
            landings.append((attacker, zone))
        t.data.beachheads = tuple((seat, at) for seat, at in landings if t.units(at, seat) and t.owner(at) != seat)


def uprising(t: World, zone: str, ruler: str) -> None:
    """Rebels or raiders in a zone fight until one side is gone."""
    side = t.neutral_of(zone)
    units = tuple(unit.id for unit in t.units(zone, side))
    begin_battle(t, Battle(side, ruler, zone, units, dearest(t, t.units(zone, ruler))))


class Occupying(Asked, frozen=True):
    zones: tuple[str, ...]

    def _open(self, t: World) -> list[str]:
        return [zone for zone in self.zones if t.may_stay(self.seat, zone)]

    def prompt(self, t: World) -> Prompt:
        zones = self._open(t) or self.zones
        return Prompt(f"Move neighbouring units into {listed(map(t.place, zones), 'or')}.", "occupation", at=zones[0])

    def verbs(self, t: World) -> Verbs:
        return [Occupy(t, self.seat, self._open(t)), Done(t, self.seat, "Done", "occupation", 1)]


def beachheads(t: World, seat: str) -> list[str]:
    zones = [zone for side, zone in t.data.beachheads if side == seat]
    return [zone for zone in zones if t.units(zone, seat) and t.owner(zone) != seat]


def give_up(t: World, seat: str, zone: str) -> None:
    t.data.beachheads = tuple(landing for landing in t.data.beachheads if landing != (seat, zone))
    capitulate(t, seat, zone, t.owner(zone), "airborne-amphibious")


class AssaultsOver(Step[World], frozen=True):
    """As a stage ends, assault forces that could not fight on, such as a counterattacker's, surrender."""

    def run(self, t: World) -> None:
        for seat in t.living:
            for zone in beachheads(t, seat):
                give_up(t, seat, zone)
