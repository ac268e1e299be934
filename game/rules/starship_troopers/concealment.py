"""Face-down counters and decoys (1.G)."""

from game.rules.starship_troopers.forces import plays_openly
from game.rules.starship_troopers.losses import retire
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import BROOD, TERRAN

INVERTIBLE = (*BROOD, "decoy", "installation")


def turn_up(t: Field, unit: Unit, rule: str) -> None:
    if not unit.face_down:
        return
    if t.role(unit) == "decoy":
        t.log(f"A counter in {unit.at} turns out to be a decoy", "1.G.7", kind="revealed", seat=unit.seat, at=unit.at)
        retire(t, unit, "destroyed")
    else:
        t.update(unit, face_down=False)
        t.log(f"{t.name(unit)} is revealed", rule, kind="revealed", seat=unit.seat, piece=unit.id, at=unit.at)


def face_down_in(t: Field, place: str | None) -> list[Unit]:
    """The Alien counters that lie face-down there, outside any strongpoint."""
    return [unit for unit in t.here(place, *INVERTIBLE) if unit.face_down and not unit.inside]


def expose(t: Field, seat: str) -> None:
    """Turn up what shares a hex with the seat's functional units."""
    occupied = t.ground(seat).held
    for unit in t.on_map(*INVERTIBLE, seat=t.enemy(seat), below=False):
        if unit.at in occupied and unit.face_down and not unit.inside and t.holds(seat, unit.at):
            turn_up(t, unit, "1.G.2")


def turn_down(t: Field, units: list[Unit]) -> None:
    """Every face-down counter in the same hexes gets a new alias too, so that none can be told apart."""
    for unit in units:
        if not t.now(unit).face_down:
            t.update(unit, face_down=True)
    places = dict.fromkeys(t.now(unit).at for unit in units)
    t.conceal([unit for place in places for unit in t.here(place, *INVERTIBLE) if unit.face_down])


def reinvert(t: Field, seat: str) -> None:
    if seat == TERRAN and plays_openly(t):
        return
    enemy = t.enemy(seat)
    face_up = [unit for unit in t.on_map(*INVERTIBLE, seat=seat, below=False) if not unit.face_down]
    occupied = t.ground(enemy).held
    if clear := [unit for unit in face_up if unit.at not in occupied or not t.holds(enemy, unit.at)]:
        turn_down(t, clear)
        t.log("Counters out of contact turn face-down again", "1.G.5", seat=seat)
