"""What each enemy is worth, and whom to shoot at and close with."""

from collections.abc import Sequence

from game.engine import FACES, Action
from game.rules.starship_troopers.bot.survey import Plan, Survey, cells_wanted, gap, goals, stacks, worth
from game.rules.starship_troopers.close_combat import FIGHTERS, Assault, comrades, in_contact, odds_of, opponents
from game.rules.starship_troopers.fire import gun_of
from game.rules.starship_troopers.line_of_fire import obstacles
from game.rules.starship_troopers.orders import bar_hands
from game.rules.starship_troopers.results import Odds, defence_of, exposed, occupants, odds_against, table_for
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import TERRAN

HARM = {"none": 0, "DISR": 0.35, "ELIM": 1, "STUN": 0.1, "LGHT": 0.12, "HVY": 0.45, "WIA": 0.9, "KIA": 1}
"""Each result, as a share of a kill."""
MENACE = {"trooper": 2, "warrior": 2, "gun": 6, "combat-engineer": 4, "talent": 6, "prisoner": 12, "boat": 30}
"""What a kill is worth besides its victory points."""
IN_THE_WAY = 3
"""For a unit that keeps an installation from falling."""
CAPTOR = 6
NUCLEAR_PRIZE = 7
"""A rocket is kept for a hex that is worth this much."""


def prize(t: Field, unit: Unit) -> float:
    if t.role(unit) == "strongpoint":
        return sum(prize(t, each) for each in occupants(t, unit.at))
    points = worth(t, unit)
    if unit.damage == "WIA":
        return points.dead - points.wia + 0.1
    blocking = IN_THE_WAY if unit.seat != TERRAN and t.here(unit.at, "installation") else 0
    loads = (CAPTOR if each.seat != unit.seat else prize(t, each) for each in t.cargo(unit))
    riders = sum(loads) if t.role(unit) != "boat" else 0
    return points.dead + points.in_city + MENACE.get(t.role(unit), 0.8) + blocking + riders


def harm(t: Field, odds: Odds, unit: Unit) -> float:
    kind, effects = t.kind(unit), (odds.effect(t, die) for die in FACES)
    shares = (1 if effect in kind.fatal else HARM[effect] for effect in effects if effect not in kind.ignores)
    return sum(shares) / len(FACES)


def shelling(t: Field, place: str, strength: int, seat: str) -> float:
    """What fire on a hex can be expected to gain."""

    def expect() -> float:
        hits = ((unit, harm(t, odds_against(t, strength, [unit]), unit)) for unit in exposed(t, place))
        return sum(share * prize(t, unit) * (-1 if unit.seat == seat else 1) for unit, share in hits)

    return t.derived(("shelling", place, strength), expect) if strength else 0


def in_view(t: Field, origin: str, reach: int, seat: str) -> list[str]:
    near = t.compass.among(origin, reach, stacks(t, t.enemy(seat)))
    return [place for place in near if place != origin and not obstacles(t, origin, place)]


def fire(s: Survey) -> Plan:
    if s.seat == TERRAN:
        yield from _set_off_charges(s)
        yield from _fire_rockets(s)
    t, laid = s.t, dict[str, int]()
    for unit in t.on_map("gun", "trooper", seat=s.seat):
        if (t.role(unit) == "gun" or "he-launcher" in unit.gear) and not (unit.below or bar_hands(t, unit)):
            gun = gun_of(t, unit)
            gains = {
                place: shelling(t, place, laid.get(place, 0) + gun.attack, s.seat)
                - shelling(t, place, laid.get(place, 0), s.seat)
                for place in in_view(t, unit.place, gun.range, s.seat)
            }
            best = sorted((place for place in gains if gains[place] > 0), key=lambda place: -gains[place])
            if aimed := (yield from s.first(Action("aim", unit.id, place) for place in best)):
                laid[aimed.target] = laid.get(aimed.target, 0) + gun.attack


def _set_off_charges(s: Survey) -> Plan:
    t = s.t
    for charge in t.on_map("munition"):
        if charge.type == "dar" and charge.at in stacks(t, t.alien):
            yield Action("trigger", charge.owner, charge.place)


def _fire_rockets(s: Survey) -> Plan:
    """Never near our own units, or on ground that we shall need."""
    rocket = s.t.weapons["nuc-launcher"]
    for unit in [unit for unit in s.t.on_map("trooper") if "nuc-launcher" in unit.gear]:
        t = s.t
        needed = [*stacks(t, TERRAN), *(beacon.place for beacon in t.on_map("beacon"))]
        needed += [place for place, seen in t.data.chart.items() if seen.kind not in ("tunnel", "solid")]
        prizes = {
            place: sum(prize(t, each) for each in stacks(t, t.alien)[place])
            for place in in_view(t, unit.place, rocket.range, TERRAN)
            if gap(t, place, needed) > len(rocket.rings) and not t.terrain(place).urban
        }
        best = sorted((place for place in prizes if prizes[place] >= NUCLEAR_PRIZE), key=lambda place: -prizes[place])
        yield from s.first(Action("nuke", unit.id, place) for place in best)


def victims(t: Field, attackers: Sequence[Unit], enemies: Sequence[Unit]) -> list[Unit]:
    """The defenders whom it pays best to attack together; none where no attack pays."""
    ranked = sorted(enemies, key=lambda unit: -prize(t, unit) / max(defence_of(t, unit), 1))
    best, most = list[Unit](), 0.0
    for table in dict.fromkeys(table_for(t, unit) for unit in ranked):
        alike = [unit for unit in ranked if table_for(t, unit) == table]
        for group in [alike[:count] for count in range(len(alike), 1, -1)] + [[unit] for unit in alike]:
            odds = odds_of(t, attackers, group)
            if odds.column and (gain := sum(prize(t, unit) * harm(t, odds, unit) for unit in group)) > most:
                best, most = group, gain
    return best


def close_combat(s: Survey) -> Plan:
    t = s.t
    for brain in t.on_map("brain") if s.seat == TERRAN else ():
        # One captive is enough, and none is needed where one more kill will do.
        enough = cells_wanted(t) == 1 or any(each.carrier for each in s.t.on_map("brain"))
        verb = "capture" if goals(t).brains_lifted and not enough else "slay"
        if (yield from s.first(Action(verb, unit.id) for unit in t.here(brain.at, "trooper"))):
            s.wrecked.append(brain.place)
    t = s.t
    for unit in {(unit.at, unit.below, t.race(unit)): unit for unit in in_contact(t, s.seat, *FIGHTERS)}.values():
        attackers = comrades(t, unit)
        if attackers and victims(t, attackers, opponents(t, unit)):
            yield Action("attack", attackers[0].id)


def assault(s: Survey) -> Plan:
    t, form = s.t, s.facts.decision
    if isinstance(form, Assault):
        leader = t.pieces[form.leader]
        if wanted := [unit.id for unit in victims(t, comrades(t, leader), opponents(t, leader))]:
            yield from (Action("pick", "", name) for name in form.defenders if name not in wanted)
            yield from (Action("pick", "", name) for name in wanted if name not in form.defenders)
