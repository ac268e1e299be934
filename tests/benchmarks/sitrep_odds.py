"""Times SITREP's battle odds, whose target is 100 ms for 20 units a side: `python -m tests.benchmarks.sitrep_odds`."""

from statistics import median
from time import process_time

from game.rules.sitrep.odds import Matchup, odds
from tests.support import start

RUNS = 7
COLUMN = {"infantry": 8, "artillery": 2, "tank": 3, "apc": 2, "lav": 1, "mlrs": 1, "fighter": 2, "bomber": 1}
GARRISON = {"infantry": 10, "machine-gun": 2, "artillery": 2, "tank": 3, "helicopter": 1, "fighter": 2}
AIRBORNE = {**COLUMN, "infantry": 6, "paratrooper": 2}
FLEET = {"submarine": 4, "frigate": 3, "destroyer": 3, "cruiser": 2, "carrier": 2, "assault-ship": 2, "fighter": 4}
BATTLES = {
    "Infantry and Tanks": ({"infantry": 12, "tank": 8}, {"infantry": 15, "tank": 5}, False),
    "All arms, against guns and a bunker": (COLUMN, GARRISON, True),
    "The same, with two drops": (AIRBORNE, GARRISON, True),
    "The same, with four drops": ({**COLUMN, "infantry": 4, "paratrooper": 4}, GARRISON, True),
    "Fleets with submarines and aircraft": (FLEET, FLEET, False),
    "All arms, three times the size": (
        *({kind: 3 * n for kind, n in each.items()} for each in (COLUMN, GARRISON)),
        True,
    ),
}


def main():
    t = start("sitrep").table

    def troops(force, seat):
        units = [t.create(kind, seat, None) for kind, count in force.items() for _ in range(count)]
        return tuple(t.troop(unit)._replace(dropped=unit.type == "paratrooper") for unit in units)

    for title, (attackers, defenders, fortified) in BATTLES.items():
        matchup = Matchup(troops(attackers, "allies"), troops(defenders, "opfor"), fortified, fortified)
        times = []
        for _ in range(RUNS):
            odds.cache_clear()
            began = process_time()
            result = odds(t.firepower, matchup)
            times.append(process_time() - began)
        method = f"sampled, ±{result.margin:.1%}" if result.margin else "exact"
        sizes = f"{len(matchup.attackers)} v {len(matchup.defenders)}"
        print(f"{title:38} {sizes}  {1000 * median(times):4.0f} ms  wins {result.attacker_wins:.1%} ({method})")


if __name__ == "__main__":
    main()
