"""Face-down counters (14.12) and hidden boxes (2.6)."""

from collections.abc import Iterable

from game.rules.cerberus.state import Unit
from game.rules.cerberus.table import CerberusTable, enemy_of


def is_hidden_box(t: CerberusTable, place: str | None) -> bool:
    return bool(t.options["hidden-boxes"]) and any(place in power.route[:-1] for power in t.ruleset.powers.values())


def is_hidden(t: CerberusTable, unit: Unit, viewer: str) -> bool:
    return not t.knows(viewer, unit.seat) and (unit.face_down or is_hidden_box(t, unit.at))


def has_face_down(t: CerberusTable, seat: str) -> bool:
    army = t.army(seat)
    if (placed := army.lasting.get("face down")) is None:
        placed = army.lasting["face down"] = any(unit.face_down for unit in t.units(seat))
    return placed or (not t.state.turn and any(unit.face_down and unit.seat == seat for unit in t.at(None)))


def has_secrets(t: CerberusTable) -> bool:
    return bool(t.options["hidden-boxes"]) or any(unit.face_down for unit in t.pieces.values())


def audience(seat: str, secret: bool) -> list[str] | None:
    return [seat] if secret else None


def reveal(t: CerberusTable, units: Iterable[Unit]) -> None:
    for unit in list(units):
        if t.pieces[unit.id].face_down:
            t.update(unit, face_down=False)
            t.log(f"{t.name_and_side(unit)} is turned face up", "14.12", kind="revealed", seat=unit.seat, at=unit.at)


def face_down_near(t: CerberusTable, at: str, seat: str) -> list[Unit]:
    """A side's face-down units in a hex and around it."""
    ground = t.ground(seat)
    return [unit for near in (at, *t.board.neighbors[at]) for unit in ground.get(near, ()) if unit.face_down]


def scout(t: CerberusTable, seat: str, path: Iterable[str]) -> None:
    """Turn up every enemy counter that a unit of this side has come next to."""
    foe = enemy_of(seat)
    if has_face_down(t, foe):
        reveal(t, [unit for at in path for unit in face_down_near(t, at, foe)])


def put_in_box(t: CerberusTable, unit: Unit, box: str) -> None:
    t.update(unit, at=box)
    if is_hidden_box(t, box):
        t.conceal(t.at(box))  # New names for all, so that the newcomer cannot be followed.


def turn_up_all(t: CerberusTable) -> None:
    reveal(t, t.pieces.values())
