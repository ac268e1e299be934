"""The odds of an attack as it stands, in words."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from game.engine import Outcome, Preview, Row, Text, listed
from game.engine.wording import percent
from game.rules.sitrep.antiaircraft import antiaircraft_gun, chance_to_reach
from game.rules.sitrep.firepower import Troop
from game.rules.sitrep.forces import attackers, bound_for, contested, has_bunker
from game.rules.sitrep.mines import enemy_mine
from game.rules.sitrep.odds import Matchup, Odds, odds
from game.rules.sitrep.state import Unit
from game.rules.sitrep.table import SitrepTable


def matchup(t: SitrepTable, zone: str, seat: str) -> Matchup | None:
    """None where no battle is planned."""
    landing, defenders = bound_for(t, zone, seat), t.defenders(zone, seat)
    if not (defenders and (landing or contested(t, zone, seat))):
        return None

    def troop(unit: Unit) -> Troop:
        ashore = unit in landing and t.kind(unit).trips
        return t.troop(unit)._replace(worth=t.cost(unit.type, seat)) if ashore else t.troop(unit)

    sent = [unit for unit in t.units_of(seat) if unit.target]
    struck = {each: [unit for unit in sent if unit.target == each.id] for each in defenders} if sent else {}
    return Matchup(
        attackers=tuple(sorted(map(troop, [*attackers(t, zone, seat), *landing]))),
        defenders=tuple(sorted(map(t.troop, defenders))),
        antiaircraft=antiaircraft_gun(t, zone, defenders[0].seat) is not None,
        shielded=has_bunker(t, zone, defenders[0].seat),
        struck=tuple((t.troop(target), _harm(t, units, target)) for target, units in struck.items() if units),
        unshielded=_bunker_falls(t, zone, defenders[0].seat, sent),
    )


def _harm(t: SitrepTable, units: Iterable[Unit], target: Unit) -> tuple[Fraction, ...]:
    """The chance that these strikes, missiles and raids do it no hits or damage, one, two…"""
    total = [Fraction(1)]
    for unit in units:
        kind, strikes = t.kind(unit), unit.mission == "strike"
        arrives = Fraction(1) if strikes else chance_to_reach(t, target)
        hit = t.firepower.chance(kind.strike_attack if strikes else kind.attack)
        effects = [arrives / 6] * 6 if t.kind(target).domain == "structure" else [arrives * hit]
        grown = [Fraction(0)] * (len(total) + len(effects))
        for more, share in enumerate((1 - sum(effects), *effects)):
            for count, chance in enumerate(total, more):
                grown[count] += chance * share
        total = grown
    return tuple(total)


def _bunker_falls(t: SitrepTable, zone: str, defender: str, sent: Sequence[Unit]) -> Fraction:
    for bunker in t.facilities(zone, defender):
        if t.kind(bunker).absorbs_hit:
            damage = _harm(t, (unit for unit in sent if unit.target == bunker.id), bunker)
            return sum(damage[t.kind(bunker).disabled_at - bunker.damage :], Fraction(0))
    return Fraction(0)


def choices_assumed(t: SitrepTable, forces: Matchup) -> list[str]:
    """The choices in the battle itself that the odds take as made. Each completes `as if`."""
    assumed = []
    if any(t.types[troop.type].submerges for troop in (*forces.attackers, *forces.defenders)):
        assumed.append("no Submarine submerges")
    gun = not forces.begun and any(t.types[troop.type].opening_fire for troop in forces.defenders)
    if gun and len(targets := t.firepower.gun_targets(forces.attackers)) > 1:
        assumed.append(f"the Machine Gun picks {targets[0]}")
    return assumed


def assumptions(t: SitrepTable, zone: str, seat: str, forces: Matchup) -> list[str]:
    """Those, and what the odds of a planned attack take for granted before it begins."""
    assumed, landing = choices_assumed(t, forces), bound_for(t, zone, seat)
    if any(t.hostile(unit.place, seat) or contested(t, unit.place, seat) for unit in landing):
        assumed.append("the whole landing gets through the sea battle")
    if landing and enemy_mine(t, zone, seat) and not any(t.kind(unit).trips for unit in landing):
        assumed.append("the mine on the beach hits nobody")
    struck = (t.target_of(unit) for unit in t.units_of(seat) if unit.mission == "strike")
    if t.is_land(zone) and any(each and each.at == zone and each.type not in t.traits.structures for each in struck):
        assumed.append("the Special Forces pull out")
    return assumed


def small_print(assumed: Sequence[str]) -> list[Row]:
    return [Row((Text(f"Counted as if {listed(assumed)}.", "muted"),), rule="odds")] if assumed else []


def winning_chance(result: Odds) -> str:
    return percent(result.attacker_wins) + f" ±{result.margin:.0%}" * bool(result.margin)


def outcomes(result: Odds) -> tuple[Outcome, ...]:
    return (
        Outcome("Attacker wins", result.attacker_wins),
        Outcome("Defender wins", result.defender_wins),
        Outcome("Both destroyed", result.both_destroyed),
    )


def forecast(t: SitrepTable, zone: str, seat: str) -> Preview | None:
    if not (forces := matchup(t, zone, seat)):
        return None
    rules, result = t.firepower, odds(t.firepower, forces)
    lines = [f"{len(forces.attackers)} against {len(forces.defenders)}, fought to the end"]
    for whose, (units, worth) in (("Attacker", result.attacker_losses), ("Defender", result.defender_losses)):
        lines.append(f"{whose} loses {units:.1f} units ({worth:.1f} IPCs) on average")
    if t.is_land(zone) and abs(result.captures - result.attacker_wins) >= 0.005:
        lines.append(f"A unit is left to capture it: {percent(result.captures)}")
    for whose, force, attacking in (("Attacker", forces.attackers, True), ("Defender", forces.defenders, False)):
        shots = rules.shots(force, attacking=attacking, first_round=True)
        for why in dict.fromkeys(shot.why for shot in shots if shot.why):
            helped = t.tally(troop.type for troop, shot in zip(force, shots, strict=True) if shot.why == why)
            lines.append(f"{whose}'s {helped}: {why}")
    drops = sum(troop.dropped for troop in forces.attackers)
    if forces.antiaircraft and (drops or any(t.types[troop.type].antiaircraft_target for troop in forces.attackers)):
        lines.append(f"Antiaircraft fire comes first{'; a Bomber lost on a drop is extra' * bool(drops)}")
    gun = any(t.types[troop.type].opening_fire for troop in forces.defenders)
    if gun and (targets := rules.gun_targets(forces.attackers)):
        lines.append(f"A Machine Gun opens fire on {listed(targets, 'or')}")
    if forces.shielded:
        lines.append("A Bunker cancels the first hit")
    if forces.unshielded:
        lines[-1] += f", unless knocked out ({percent(forces.unshielded)})"
    if forces.struck:
        lines.append("Counts the strikes and missiles that fall first")
    lines += [f"Counted as if {assumed}" for assumed in assumptions(t, zone, seat, forces)]
    if result.margin:
        lines.append(f"Sampled: each chance is within ±{result.margin:.1%}")
    return Preview(f"Attack on {t.name(zone)}", tuple(lines), outcomes(result), rule="odds")
