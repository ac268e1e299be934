"""The tracks along the top, and the side panel."""

from collections.abc import Iterator

from game.engine import Decision, Panel, Pieces, Row, Sample, Text, Track
from game.rules.sitrep.forecast import assumptions, matchup, small_print, winning_chance
from game.rules.sitrep.looks import face, values
from game.rules.sitrep.lookups import price_headings, prices
from game.rules.sitrep.movement import CombatMove
from game.rules.sitrep.odds import odds
from game.rules.sitrep.table import SitrepTable
from game.rules.sitrep.victory import objectives, team_seats


def tracks(t: SitrepTable) -> Iterator[Track]:
    needed = t.scenario.objectives_to_win
    for team, seats in team_seats(t).items():
        held = objectives(t, seats)
        yield Track(f"{team} objectives", held, f"{held} / {needed}", needed, seats[0], "victory")
    if seat := t.phase.seat:
        cash, defending = t.data.cash[seat], isinstance(t.pending, Decision) and t.pending.seat != seat
        yield Track("IPCs", cash, f"{cash} ({t.side(seat).title})" * defending, seat=seat, rule="income")


def panels(t: SitrepTable) -> Iterator[Panel]:
    for seat in t.seats:
        if new := tuple(unit.id for unit in t.reserve(seat)):
            yield Panel(f"To be placed: {t.side(seat).title}", (Row((Pieces(new),)),))
    if attacks := tuple(_attacks(t)):
        yield Panel("Planned attacks", attacks, ("Zone", "Units", "Wins", "Losses"))
    yield Panel("Powers", tuple(_powers(t)), ("", "Cash", "Income", "Units"))
    yield _unit_chart(t)


def _unit_chart(t: SitrepTable) -> Panel:
    rows = []
    for name, kind in t.types.items():
        picture, costs = Sample(t.phase.seat or t.seats[0], face(t, name)), map(str, prices(t, name))
        rows.append(Row((picture, kind.title, values(t, name), *costs, Text(kind.text, "muted")), rule=kind.rule))
    return Panel("Unit chart", tuple(rows), ("", "Unit", "Attack/defence/move", *price_headings(t), ""), wide=True)


def _powers(t: SitrepTable) -> Iterator[Row]:
    """Team by team, where a team is more than one power."""
    teams = team_seats(t)
    for team, seats in teams.items():
        if len(t.seats) > len(teams):
            yield Row((Text(team, "muted"), ""), rule="friendly-powers")
        yield from (_power(t, seat) for seat in seats)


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
