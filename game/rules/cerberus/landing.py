"""Where a unit may come down from space (11.18), and what that costs (11.12)."""

from game.engine import Refusal, counted
from game.rules.cerberus.secrecy import reveal, scout
from game.rules.cerberus.sky import is_severe
from game.rules.cerberus.stacking import bar_joining
from game.rules.cerberus.state import Unit
from game.rules.cerberus.table import INSTALLATIONS, CerberusTable, enemy_of, ids
from game.rules.cerberus.zones import in_zone


def points_left(t: CerberusTable, seat: str) -> int:
    return t.effects(seat).transport - t.data.lift.points


def is_blockaded(t: CerberusTable, seat: str) -> bool:
    return t.space_state(seat) <= t.ruleset.transportation.blockade_state


def working(t: CerberusTable, at: str | None, seat: str, arms: tuple[str, ...] = INSTALLATIONS) -> list[Unit]:
    """The installations in a hex that can handle traffic this turn."""
    return [unit for unit in t.stack(at, seat, arms) if not unit.disrupted and not t.just_landed(unit)]


def _ports(t: CerberusTable, at: str, seat: str) -> list[Unit]:
    return working(t, at, seat, ("spaceport", "e-field"))


def _unused_bases(t: CerberusTable, at: str, seat: str) -> list[Unit]:
    return [base for base in working(t, at, seat, ("base",)) if base.id not in t.data.lift.bases]


def discounter(t: CerberusTable, unit: Unit, at: str) -> Unit | None:
    """The installation that gives this landing the Spaceport rate."""
    if at not in t.ground(unit.seat) or t.arm(unit) in ("spaceport", "e-field"):
        return None
    return next(iter(_ports(t, at, unit.seat) + _unused_bases(t, at, unit.seat)), None)


def _fares(t: CerberusTable) -> dict[tuple[str, str | None], int]:
    boxes = t.ruleset.transportation.landing.items()
    return {(name, box): kind.fare(cost) for name, kind in t.kinds.items() for box, cost in boxes}


def fare(t: CerberusTable, unit: Unit) -> int:
    """The cost of landing it in open country."""
    return t.fixed(_fares)[unit.type, unit.at]


def landing_cost(t: CerberusTable, unit: Unit, at: str) -> int:
    return max(fare(t, unit) - (t.ruleset.transportation.port_discount if discounter(t, unit, at) else 0), 0)


def bar_ground(t: CerberusTable, unit: Unit, at: str) -> Refusal | None:
    """What keeps any unit from being set down in a hex, enemy aside."""
    if at not in t.board.cells or not t.planet.terrain[at].land:
        return Refusal("Units come down only on land.", "9.21")
    if is_severe(t, at):
        return Refusal("No unit lands in the worst of a storm.", "15.72")
    return bar_joining(t, at, unit)


def is_contested(t: CerberusTable, unit: Unit, at: str) -> bool:
    """A unit lifted out of a shared hex no longer suppresses the enemy there."""
    foe = enemy_of(unit.seat)
    enemy = t.ground(foe)
    return at in enemy or in_zone(t, at, foe, [unit.id] if unit.at in enemy else ())


def _enemy_spaceports(t: CerberusTable, seat: str, at: str) -> list[Unit]:
    return [unit for unit in t.stack(at, enemy_of(seat), ("spaceport",)) if not unit.face_down]


def bar_site(t: CerberusTable, unit: Unit, at: str) -> Refusal | None:
    if t.arm(unit) == "spaceport" and (t.stack(at, unit.seat, ("spaceport",)) or _enemy_spaceports(t, unit.seat, at)):
        return Refusal("A Spaceport never lands in the hex of another.", "11.143")
    if refusal := bar_ground(t, unit, at):
        return refusal
    if not is_contested(t, unit, at) or _ports(t, at, unit.seat):
        return None
    if not t.kind(unit).paratroop:
        return Refusal("Only paratroops land among enemy units or in their zones of control.", "11.18")
    return Refusal("Paratroops cannot drop on a Spaceport.", "11.18") if _enemy_spaceports(t, unit.seat, at) else None


def come_down(t: CerberusTable, unit: Unit, at: str, cost: int, how: str, rule: str) -> None:
    seat = unit.seat
    if hidden := [port for port in t.stack(at, enemy_of(seat), ("spaceport",)) if port.face_down]:
        reveal(t, hidden)
        if bar_site(t, unit, at):
            t.log(f"The drop on {at} is called off: a Spaceport is there", "11.18", seat=seat, at=at)
            return
    if is_contested(t, unit, at):
        reveal(t, _ports(t, at, seat))
    t.data.lift.points += cost
    t.data.lift.bases += ids(_unused_bases(t, at, seat)[:1])
    set_down(t, unit, at, how, rule, f"For {counted(cost, 'transport point')}." if cost else "")


def set_down(t: CerberusTable, unit: Unit, at: str, how: str, rule: str, detail: str = "") -> None:
    reveal(t, [unit])
    t.update(unit, at=at, landed=t.turn)
    text, path = f"{t.name(unit)} {how} {at}", (unit.place, at)
    t.log(text, rule, kind="moved", seat=unit.seat, detail=detail, piece=unit.id, path=path)
    scout(t, unit.seat, [at])
