"""Victory points and each scenario's conditions."""

from collections.abc import Iterator
from typing import NamedTuple

from game.board import steps_from
from game.engine import REFEREE
from game.rules.starship_troopers.concealment import face_down_in
from game.rules.starship_troopers.perimeter import in_perimeter
from game.rules.starship_troopers.schema import Worth
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import ARACHNID, BROOD, TERRAN


class Score(NamedTuple):
    seat: str
    reason: str
    points: int


class Goal(NamedTuple):
    title: str
    done: int
    needed: int


def score_perimeter(t: Field) -> None:
    if not (perimeter := t.scenario.perimeter) or not (perimeter.clear or perimeter.breached):
        return
    inside = [unit for unit in t.on_map(*BROOD, seat=ARACHNID, below=False) if in_perimeter(t, unit.place)]
    if inside and not any(map(t.is_functional, inside)):
        t.log("Only disrupted Arachnids are inside the perimeter: nobody scores", t.scenario.victory.rule)
        return
    seat, points = (ARACHNID, perimeter.breached) if inside else (TERRAN, perimeter.clear)
    t.data.perimeter_points[seat] = t.data.perimeter_points.get(seat, 0) + points
    text = f"The perimeter is {'broken' if inside else 'clear'}: {points} points to the {t.side(seat).title}"
    t.log(text, t.scenario.victory.rule, seat=seat)


def is_dead(t: Field, unit: Unit) -> bool:
    return unit.damage == "KIA" or unit.fate == "destroyed" or (unit.fate == "retrieved" and unit.seat != TERRAN)


def is_abandoned(t: Field, unit: Unit, final: bool) -> bool:
    """Captured, or at the end left alive on a planet that had to be evacuated."""
    stranded = final and t.terms.must_retrieve and unit.seat == TERRAN and not unit.fate and unit.damage != "KIA"
    return stranded or unit.fate == "captured"


def _unit_scores(t: Field, unit: Unit, worth: Worth, final: bool) -> Iterator[Score]:
    enemy = t.enemy(unit.seat)
    if is_dead(t, unit):
        yield Score(enemy, "Enemy destroyed", worth.dead)
        return
    if is_abandoned(t, unit, final):
        yield Score(enemy, "Enemy captured or left behind", worth.dead * t.figures.abandoned_factor)
    elif unit.damage:
        yield Score(enemy, "Enemy wounded or damaged", worth.wia if unit.damage == "WIA" else worth.hvy)
    if worth.surviving:
        what = "Installations" if t.role(unit) == "installation" else "Units"
        yield Score(unit.seat, f"{what} still standing", worth.surviving)
    if unit.fate == "retrieved":
        yield Score(unit.seat, "Retrieved", worth.retrieved)
    if worth.in_city and unit.at and not unit.below and t.terrain(unit.at).urban and t.is_functional(unit):
        yield Score(unit.seat, "In the city", worth.in_city)


def wrecked_hexes(t: Field) -> int:
    """Tunnel hexes that are destroyed, or cut off from their cell."""
    burrows = t.data.burrows
    cells = [place for place, burrow in burrows.items() if burrow.kind == "brain"]
    joined = steps_from(cells, lambda place: filter(t.is_tunnel, burrows[place].links))
    return sum(burrow.kind == "tunnel" and place not in joined for place, burrow in burrows.items())


def scores(t: Field, viewer: str, final: bool = False) -> list[Score]:
    """The points so far, as far as the viewer knows them."""
    informed = t.knows(viewer, ARACHNID)
    found = [Score(seat, "Perimeter", points) for seat, points in t.data.perimeter_points.items()]
    for unit in t.pieces.values():
        worth = t.terms.worth.get(unit.type)
        if not worth or (unit.unseen and not informed):
            continue
        if not (unit.face_down and worth.in_city) or t.knows(viewer, unit.seat):
            found += _unit_scores(t, unit, worth, final)
    if t.scenario.victory.tunnel_hex and informed:
        found.append(Score(TERRAN, "Tunnels wrecked", wrecked_hexes(t) * t.scenario.victory.tunnel_hex))
    sums: dict[tuple[str, str], int] = {}
    for seat, reason, points in found:
        sums[seat, reason] = sums.get((seat, reason), 0) + points
    return sorted(Score(seat, reason, points) for (seat, reason), points in sums.items() if points)


def total(found: list[Score], seat: str) -> int:
    return sum(score.points for score in found if score.seat == seat)


def casualties(t: Field, final: bool = False) -> int:
    marked = [unit for unit in t.pieces.values() if final or unit.damage or unit.fate]
    return sum(bool(unit.damage) or is_abandoned(t, unit, final) for unit in marked if t.role(unit) == "trooper")


def goals(t: Field, viewer: str) -> list[Goal]:
    """How far the Terrans have come with each goal, as far as the viewer knows."""
    wanted = t.scenario.victory.goals
    informed = t.knows(viewer, t.alien)

    def of(*roles: str) -> list[Unit]:
        return [unit for unit in t.pieces.values() if t.roles[unit.type] in roles]

    def count(fate: str, *roles: str) -> int:
        return sum(unit.fate == fate for unit in of(*roles))

    def is_held(place: str) -> bool:
        """To the Terrans, any face-down counter may be a unit."""
        return any(not unit.below for unit in t.here(place, *BROOD)) or bool(not informed and face_down_in(t, place))

    found = []
    if t.terms.must_raze or (wanted and wanted.installations):
        found.append(Goal("Installations destroyed", count("destroyed", "installation"), len(of("installation"))))
    if wanted and wanted.cities:
        found.append(Goal("City hexes clear", sum(not is_held(place) for place in t.cities), len(t.cities)))
    if wanted and wanted.brains_lifted:
        found.append(Goal("Brains lifted off", count("retrieved", "brain"), wanted.brains_lifted))
    if wanted and wanted.cells_destroyed:
        found.append(Goal("Brains and Queens destroyed", count("destroyed", "brain", "royal"), wanted.cells_destroyed))
    if wanted and wanted.prisoners_lifted:
        found.append(Goal("Prisoners lifted off", count("retrieved", "prisoner"), wanted.prisoners_lifted))
    if wanted and wanted.all_neutralised:
        armed = {unit.group for unit in of("warrior", "gun") if not unit.fate or (unit.unseen and not informed)}
        brains = of("brain")
        found.append(Goal("Brains neutralised", sum(brain.group not in armed for brain in brains), len(brains)))
    return found


def _declare(t: Field, winner: str, text: str) -> None:
    t.end((winner,), f"{t.side(winner).title.removesuffix('s')} victory", text, t.scenario.victory.rule)


def check_casualties(t: Field, final: bool = False) -> None:
    if 0 < t.scenario.victory.casualty_limit <= (lost := casualties(t, final)):
        _declare(t, t.alien, f"The Terrans suffered {lost} casualties.")


def judge(t: Field) -> None:
    check_casualties(t, final=True)
    victory, found = t.scenario.victory, scores(t, REFEREE, final=True)
    ours, theirs = total(found, TERRAN), total(found, t.alien)
    progress = goals(t, REFEREE)
    met = [goal for goal in progress if goal.done >= goal.needed]
    report = "; ".join(f"{goal.title}: {goal.done} of {goal.needed}" for goal in met or progress) + "."
    tally = f"Terrans {ours} points, {t.side(t.alien).title} {theirs}."
    if 0 < victory.points_limit <= theirs:
        _declare(t, t.alien, f"The {t.side(t.alien).title} scored {theirs} points.")
    elif victory.goals:
        _declare(t, TERRAN if met else t.alien, report)
    elif t.terms.must_raze and not met:
        _declare(t, t.alien, f"{report} {tally}")
    else:
        _declare(t, TERRAN if ours > theirs or (ours == theirs and victory.ties == TERRAN) else t.alien, tally)
