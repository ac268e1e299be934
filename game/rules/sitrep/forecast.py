"""The odds of an attack as it stands, in words."""

from game.engine import Outcome, Preview
from game.rules.sitrep.firepower import Troop
from game.rules.sitrep.forces import attackers, bound_for, contested, has_bunker
from game.rules.sitrep.missions import antiaircraft_gun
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

    return Matchup(
        attackers=tuple(sorted(map(troop, [*attackers(t, zone, seat), *landing]))),
        defenders=tuple(sorted(map(t.troop, defenders))),
        antiaircraft=antiaircraft_gun(t, zone, defenders[0].seat) is not None,
        shielded=has_bunker(t, zone, defenders[0].seat),
    )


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
    for whose, (units, worth) in (("You", result.attacker_losses), ("They", result.defender_losses)):
        lines.append(f"{whose} lose {units:.1f} units ({worth:.1f} IPCs) on average")
    if t.is_land(zone) and abs(result.captures - result.attacker_wins) >= 0.005:
        lines.append(f"A unit is left to capture it: {float(result.captures):.0%}")
    for whose, force, attacking in (("Yours", forces.attackers, True), ("Theirs", forces.defenders, False)):
        reasons = [shot.why for shot in rules.shots(force, attacking=attacking, first_round=True) if shot.why]
        if reasons:
            lines.append(f"{whose}: {', '.join(f'{reasons.count(why)} {why}' for why in dict.fromkeys(reasons))}")
    drops = sum(troop.dropped for troop in forces.attackers)
    if forces.antiaircraft and (drops or any(t.types[troop.type].antiaircraft_target for troop in forces.attackers)):
        lines.append(f"Antiaircraft fire comes first{'; a Bomber lost on a drop is extra' * bool(drops)}")
    if any(t.types[troop.type].opening_fire for troop in forces.defenders):
        lines += [f"A Machine Gun opens fire on {target}" for target in rules.gun_targets(forces.attackers)[:1]]
    if forces.shielded:
        lines.append("A Bunker cancels the first hit")
    if any(t.pieces[unit.target].at == zone for unit in t.units_of(seat) if unit.target in t.pieces):
        lines.append("Strikes, raids and missiles fall first and are not counted")
    if bound_for(t, zone, seat):
        lines.append("Counted as if the whole landing gets ashore")
    if result.margin:
        lines.append(f"Sampled: each chance is within ±{result.margin:.1%}")
    return Preview(f"Attack on {t.name(zone)}", tuple(lines), outcomes(result), rule="odds")
