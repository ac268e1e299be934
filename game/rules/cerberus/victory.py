"""14.4 Minimum garrison and 14.5 victory points."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.cerberus.schema import CETIAN, HUMAN, Level
from game.rules.cerberus.state import Unit
from game.rules.cerberus.table import DEPOTS, CerberusTable, enemy_of


def is_garrison(t: CerberusTable, units: Sequence[Unit]) -> bool:
    arms = [t.arms[unit.type] for unit in units]
    spaceports, battalions = arms.count("spaceport"), arms.count("infantry") + arms.count("mobile")
    return any(
        spaceports >= least.spaceports
        and spaceports + arms.count("base") >= least.spaceports + least.bases
        and battalions >= least.battalions
        for least in t.ruleset.victory.garrisons
    )


def has_garrison(t: CerberusTable, seat: str) -> bool:
    memo = t.army(seat).lasting
    if (held := memo.get("garrison")) is None:
        held = memo["garrison"] = is_garrison(t, t.units(seat))
    return held


def garrison_enforced(t: CerberusTable) -> bool:
    return t.turn > t.data.garrison_waived_until


def check_garrisons(t: CerberusTable) -> None:
    """After units have left the planet."""
    if garrison_enforced(t):
        _enforce(t)


def garrison_segment(t: CerberusTable) -> None:
    if t.turn >= t.data.garrison_waived_until:
        _enforce(t)


def _enforce(t: CerberusTable) -> None:
    short = [seat for seat in (HUMAN, CETIAN) if not has_garrison(t, seat)]
    if len(short) > 1:
        until = t.data.garrison_waived_until = t.turn + t.ruleset.victory.garrison_reprieve
        t.log("Neither side has a minimum garrison", "14.4", detail=f"The rule rests until turn {until} ends.")
    elif short:
        winner = enemy_of(short[0])
        text = f"The {t.side(short[0]).title} have less than a minimum garrison on Cerberus."
        t.end([winner], f"The {t.side(winner).title} hold the planet", text, "14.4")


class Tally(NamedTuple):
    destroyed: int
    on_map: int
    continents: int
    resources: int


def continents_held(t: CerberusTable, seat: str) -> list[str]:
    own, enemy = ({t.planet.continent.get(at) for at in t.ground(side)} for side in (seat, enemy_of(seat)))
    return [name for name in t.ruleset.victory.continents if name in own and name not in enemy]


def tally(t: CerberusTable, seat: str) -> Tally:
    figures, enemy = t.ruleset.victory, enemy_of(seat)
    held = [at for at in t.ground(seat) if at in t.planet.resources and at not in t.ground(enemy)]
    return Tally(
        sum(t.ruleset.units[kind].kill_points for kind in t.data.losses[enemy]),
        sum(t.kind(unit).map_points for unit in t.units(seat)),
        sum(figures.continents[name].points for name in continents_held(t, seat)),
        sum(figures.developed_resource if t.stack(at, seat, DEPOTS) else figures.resource for at in held),
    )


def level(t: CerberusTable, human: int, cetian: int) -> Level:
    if human == cetian == 0:
        human = cetian = 1
    return next(level for level in t.ruleset.victory.levels if human >= level.ratio * cetian)


def decide_on_points(t: CerberusTable) -> None:
    human, cetian = sum(tally(t, HUMAN)), sum(tally(t, CETIAN))
    reached = level(t, human, cetian)
    text = f"{reached.title}: {human} Human points to {cetian} Cetian."
    t.end([reached.winner] if reached.winner else [], reached.title, text, "14.5")
