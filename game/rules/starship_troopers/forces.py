"""The counters of a scenario: platoons, Humanoid forces and Arachnid broods (1.H, 1.I, 2.B.2, 6.I)."""

from collections import Counter
from collections.abc import Iterator
from string import ascii_lowercase

from game.rules.starship_troopers.schema import Force
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import ARACHNID, HUMANOID, TERRAN

BRAINS_IN_COMPLEX = 5


def brain_letters(complex_number: int) -> str:
    return ascii_lowercase[(complex_number - 1) * BRAINS_IN_COMPLEX : complex_number * BRAINS_IN_COMPLEX]


def muster(t: Field) -> None:
    """Make every counter, off the map."""
    letters, numbers = iter(ascii_lowercase), Counter[str]()
    for name, force in t.terms.forces.items():
        _muster_squads(t, name, force, letters)
        for kind, count in force.units.items():
            race = t.kinds[kind].race
            seat = race if race in t.seats else TERRAN
            # Allies who move on the shared screen could not keep their faces hidden.
            hidden = race == HUMANOID and t.roles[kind] != "strongpoint" and not (seat == TERRAN and plays_openly(t))
            for _ in range(count):
                numbers[kind] += 1
                t.put(
                    Unit(f"{kind}-{numbers[kind]}", kind, seat, None, "", name, "", str(numbers[kind]), False, hidden)
                )
    for name in t.terms.boats:
        t.put(Unit(name, "boat", TERRAN, None))
    for number in range(1, t.scenario.complexes + 1):
        _muster_complex(t, number)
    t.conceal([unit for unit in t.pieces.values() if unit.face_down])


def plays_openly(t: Field) -> bool:
    return t.demolitions == "free"


def _muster_squads(t: Field, name: str, force: Force, letters: Iterator[str]) -> None:
    platoon = t.ruleset.platoon
    ranks: list[list[Unit]] = []
    for number in range(force.squads):
        letter, post = next(letters), platoon.posts[number % len(platoon.posts)]
        t.put(Unit(f"{platoon.leader}-{letter}", platoon.leader, TERRAN, None, force=name, group=letter, label=post))
        ranks.append([t.put(unit) for unit in _lettered(platoon.squad, TERRAN, letter, force=name)])
    for number in range(force.wounded):
        t.update(ranks[number % len(ranks)][number // len(ranks)], damage="WIA")


def _muster_complex(t: Field, number: int) -> None:
    for kind in ("queen", "master"):
        t.put(Unit(f"{kind}-{number}", kind, ARACHNID, None, label=str(number), below=True))
    for letter in brain_letters(number):
        for unit in _lettered({"brain": 1, "engineer": 1, **t.ruleset.hive.brood}, ARACHNID, letter, below=True):
            t.put(unit)


def _lettered(mix: dict[str, int], seat: str, letter: str, force: str = "", below: bool = False) -> Iterator[Unit]:
    for kind, count in mix.items():
        for number in range(1, count + 1):
            mark = f"{letter}{number}" if count > 1 else letter
            yield Unit(f"{kind}-{mark}", kind, seat, None, force=force, group=letter, label=mark.upper(), below=below)


def spares(t: Field) -> Iterator[Unit]:
    """A fresh counter of each kind in the scenario. Arachnids belong to the first Brain."""
    kinds = dict.fromkeys(kind for force in t.terms.forces.values() for kind in force.units)
    kinds |= dict.fromkeys((t.ruleset.platoon.leader, *t.ruleset.platoon.squad, "prisoner", "shaft", "boat", "beacon"))
    kinds |= dict.fromkeys(("dap", "dar", "gas", "he-demo", "nuc-demo"))
    if t.scenario.complexes:
        kinds |= dict.fromkeys(name for name, kind in t.kinds.items() if kind.race == ARACHNID)
    for name in kinds:
        kind = t.kinds[name]
        buried = kind.role in ("engineer", "brain", "royal", "charge")
        letter = brain_letters(1)[0] if kind.race == ARACHNID and kind.role not in ("royal", "charge") else ""
        yield Unit(
            t.free_id(name), name, kind.race if kind.race in t.seats else TERRAN, None, group=letter, below=buried
        )


def members(t: Field, force: str) -> list[Unit]:
    return [unit for unit in t.pieces.values() if unit.force == force]


def due(t: Field, entry: str) -> list[Unit]:
    """The units that enter in this way and must do so now."""
    forces = [
        name
        for name, force in t.terms.forces.items()
        if force.entry == entry and (t.data.reinforced or not force.rolls_to_enter)
    ]
    return [unit for unit in t.pieces.values() if not (unit.at or unit.fate) and unit.force in forces] if forces else []


def has_allies(t: Field) -> bool:
    races = {t.kinds[kind].race for force in t.terms.forces.values() for kind in force.units}
    return bool(races - set(t.seats))
