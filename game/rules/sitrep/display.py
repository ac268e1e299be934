"""Tracks, panels and overlays."""

from collections.abc import Iterator

from game.engine import Mark, Overlay, Panel, Pieces, Row, Sample, Text, Track, counted
from game.rules.sitrep.forecast import assumptions, matchup, small_print, winning_chance
from game.rules.sitrep.looks import face, values
from game.rules.sitrep.movement import CombatMove
from game.rules.sitrep.odds import odds
from game.rules.sitrep.placement import output
from game.rules.sitrep.table import SitrepTable
from game.rules.sitrep.victory import objectives, team_seats

_ATTACK, _OBJECTIVE, _VALUE = "#ff5a4a", "#ffd257", "#20262f"
_TINT = "66"


def tracks(t: SitrepTable) -> Iterator[Track]:
    needed = t.scenario.objectives_to_win
    for team, seats in team_seats(t).items():
        held = objectives(t, seats)
        yield Track(f"{team} objectives", held, f"{held} / {needed}", needed, seats[0], "victory")
    if seat := t.phase.seat:
        yield Track("IPCs", t.data.cash[seat], seat=seat, rule="income")


def panels(t: SitrepTable) -> Iterator[Panel]:
    for seat in t.seats:
        if new := tuple(unit.id for unit in t.reserve(seat)):
            yield Panel(f"To be placed: {t.side(seat).title}", (Row((Pieces(new),)),))
    if attacks := tuple(_attacks(t)):
        yield Panel("Planned attacks", attacks, ("Zone", "Units", "Wins", "Loses"))
    yield Panel("Powers", tuple(_power(t, seat) for seat in t.seats), ("", "Cash", "Income", "Units"))
    teams = team_seats(t)
    rows = []
    for name, kind in t.types.items():
        costs = (str(t.cost(name, seats[0])) for seats in teams.values())
        picture = Sample(t.phase.seat or t.seats[0], face(t, name))
        rows.append(Row((picture, kind.title, values(t, name), *costs, Text(kind.text, "muted")), rule=kind.rule))
    yield Panel("Unit chart", tuple(rows), ("", "Unit", "Attack/defence/move", *teams, ""), wide=True)


def _power(t: SitrepTable, seat: str) -> Row:
    income = Text(str(t.income(seat))) if t.holds_capital(seat) else Text("no capital", "bad")
    units = sum(t.kind(unit).fights for unit in t.units_of(seat))
    items = (Text(t.side(seat).title, seat=seat), str(t.data.cash[seat]), income, str(units))
    return Row(items, t.teams[seat], "income", t.capital(seat))


def _attacks(t: SitrepTable) -> Iterator[Row]:
    for zone in t.board.regions if isinstance(t.pending, CombatMove) else ():
        if forces := matchup(t, zone, t.phase.seat):
            result = odds(t.firepower, forces)
            chance = Text(winning_chance(result), "good" if result.attacker_wins > 0.5 else "bad")
            sizes = f"{len(forces.attackers)} v {len(forces.defenders)}"
            yield Row((t.name(zone), sizes, chance, f"{result.attacker_losses[0]:.1f}"), rule="odds", at=zone)
            yield from small_print(assumptions(t, zone, t.phase.seat, forces))


def overlays(t: SitrepTable) -> Iterator[Overlay]:
    owners = sorted(t.data.owners.items())
    yield Overlay("Owners", tuple(Mark(zone, fill=t.side(seat).color + _TINT) for zone, seat in owners))
    lands = t.territories.items()
    yield Overlay("Values", tuple(Mark(zone, badge=str(each.value), color=_VALUE) for zone, each in lands), "on")
    stars = (Mark(zone, symbol="star", color=_OBJECTIVE) for zone, each in lands if each.objective)
    flags = (Mark(t.capital(seat), symbol="flag", color=t.side(seat).ink) for seat in t.seats)
    yield Overlay("Objectives and capitals", (*stars, *flags))
    yield Overlay("Attacks", tuple(dict.fromkeys(_attack_marks(t))))


def _attack_marks(t: SitrepTable) -> Iterator[Mark]:
    if t.phase.step not in ("combat-move", "combat"):
        return
    for unit in t.units_of(t.phase.seat):
        zone, target = unit.place, t.target_of(unit)
        goal = target.at if target else unit.beach
        if unit.mission and goal and goal != zone:
            yield Mark(zone, line_to=goal, color=_ATTACK)
            yield Mark(goal, outline=_ATTACK)
        elif (unit.route or unit.landed) and t.hostile(zone, unit.seat):
            yield Mark(zone, outline=_ATTACK)


def describe(t: SitrepTable, place: str) -> Iterator[str]:
    zone = t.board.cells[place].region if place in t.board.cells else place
    if t.is_sea(zone):
        yield "sea zone"
    elif not t.is_land(zone):
        yield "out of play"
    else:
        territory, owner = t.territories[zone], t.data.owners.get(zone)
        yield t.side(owner).title if owner else "unowned"
        yield counted(territory.value, "IPC")
        yield from ["capital"] * territory.capital + ["objective"] * territory.objective
        if owner and (units := output(t, zone, owner)):
            yield f"places {counted(units, 'unit')}"
