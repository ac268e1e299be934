"""Times SITREP's battle odds, whose target is 100 ms for 20 units a side: `python -m tests.benchmarks.sitrep_odds`."""

from collections import Counter
from random import Random
from statistics import median
from time import process_time

from game.rules.sitrep.odds import Matchup, odds
from tests.support import start

RUNS = 7
DRAWS = 50
COLUMN = {"infantry": 8, "artillery": 2, "tank": 3, "apc": 2, "lav": 1, "mlrs": 1, "fighter": 2, "bomber": 1}
GARRISON = {"infantry": 10, "machine-gun": 2, "artillery": 2, "tank": 3, "helicopter": 1, "fighter": 2}
AIRBORNE = {**COLUMN, "infantry": 6, "paratrooper": 2}
ARMY = {**GARRISON, **AIRBORNE, "special-force": 1, "hovercraft": 0.5}
FLEET = {"submarine": 4, "frigate": 3, "destroyer": 3, "cruiser": 2, "carrier": 2, "assault-ship": 2, "fighter": 4}
BATTLES = {
    "Infantry and Tanks": ({"infantry": 12, "tank": 8}, {"infantry": 15, "tank": 5}, False),
    "All arms, against guns and a bunker": (COLUMN, GARRISON, True),
    "The same, with two drops": (AIRBORNE, GARRISON, True),
    "The same, with four drops": ({**COLUMN, "infantry": 4, "paratrooper": 4}, GARRISON, True),
    "The worst mix: drops, aircraft, armour": (
        {"paratrooper": 4, "bomber": 4, "fighter": 4, "tank": 5, "apc": 3},
        GARRISON,
        True,
    ),
    "Fleets with submarines and aircraft": (FLEET, FLEET, False),
    "All arms, three times the size": (
        *({kind: 3 * n for kind, n in each.items()} for each in (COLUMN, GARRISON)),
        True,
    ),
}


def timed(t, attackers, defenders, fortified, runs=RUNS):
    """The median in milliseconds, and the odds."""

    def troops(force, seat):
        units = [t.create(kind, seat, None) for kind, count in force.items() for _ in range(count)]
        return tuple(t.troop(unit)._replace(dropped=seat == "allies" and unit.type == "paratrooper") for unit in units)

    matchup, times = Matchup(troops(attackers, "allies"), troops(defenders, "opfor"), fortified, fortified), []
    for _ in range(runs):
        odds.cache_clear()
        began = process_time()
        result = odds(t.firepower, matchup)
        times.append(process_time() - began)
    return 1000 * median(times), result


def drawn(t, shares, random):
    """Twenty units, within the limits of what a power may have."""
    while True:
        force = Counter(random.choices(list(shares), list(shares.values()), k=20))
        if all(count <= (t.types[kind].limit or count) for kind, count in force.items()):
            return force


def main():
    t, random = start("sitrep").table, Random(1)
    for title, (attackers, defenders, fortified) in BATTLES.items():
        took, result = timed(t, attackers, defenders, fortified)
        method = f"sampled, ±{result.margin:.1%}" if result.margin else "exact"
        sizes = f"{sum(attackers.values())} v {sum(defenders.values())}"
        print(f"{title:38} {sizes}  {took:4.0f} ms  wins {result.attacker_wins:.1%} ({method})")
    for title, shares, fortified in (("land", ARMY, True), ("sea", FLEET, False)):
        battles = [timed(t, drawn(t, shares, random), drawn(t, shares, random), fortified, 3) for _ in range(DRAWS)]
        times, exact = [took for took, _ in battles], sum(not result.margin for _, result in battles)
        late = sum(took > 100 for took in times)
        figures = f"median {median(times):.0f} ms, longest {max(times):.0f} ms, {late} over 100 ms, {exact} exact"
        print(f"{f'{DRAWS} random {title} battles':38} 20 v 20  {figures}")


if __name__ == "__main__":
    main()
