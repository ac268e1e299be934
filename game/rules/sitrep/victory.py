"""Income, the end of a power's turn, and who wins."""

from game.engine import counted
from game.rules.sitrep.state import Unit
from game.rules.sitrep.table import SitrepTable


def income(t: SitrepTable) -> None:
    seat = t.phase.seat
    if t.holds_capital(seat):
        t.data.cash[seat] += (earned := t.income(seat))
        text = f"{t.side(seat).title} collected {counted(earned, 'IPC')}"
        t.log(text, "income", seat=seat, detail=f"Cash is now {t.data.cash[seat]}.")
    else:
        t.log("No income without a capital", "capitals", seat=seat)
    _stand_down(t)


def _stand_down(t: SitrepTable) -> None:
    """Forget the turn's moves. On land, all but missiles get off what they rode."""
    t.data.taken.clear()
    t.data.built.clear()
    stirred = [
        unit
        for unit in t.pieces.values()
        if unit.route or unit.done or unit.aboard or unit.carried or unit.used or unit.trips or unit.offloads
    ]
    for unit in stirred:
        gets_off = unit.aboard and t.is_land(unit.at) and not t.kind(t.pieces[unit.aboard]).launches
        rested = Unit(unit.id, unit.type, unit.seat, unit.at, "", "" if gets_off else unit.aboard, unit.damage)
        if rested != unit:
            t.put(rested)


def team_seats(t: SitrepTable) -> dict[str, list[str]]:
    """The team that moves first comes first."""
    return {t.teams[seat]: [each for each in t.seats if t.friends(seat, each)] for seat in t.seats}


def objectives(t: SitrepTable, seats: list[str]) -> int:
    return sum([t.data.owners.get(zone) in seats for zone in t.theatre.objectives])


def check_victory(t: SitrepTable) -> None:
    for team, seats in team_seats(t).items():
        if (held := objectives(t, seats)) >= t.scenario.objectives_to_win:
            t.end(seats, f"{team} victory", f"The {team} hold {held} objectives.", "victory")
    for team, seats in team_seats(t).items():
        conquered = not any(t.holds_capital(seat) for seat in t.seats if seat not in seats)
        if conquered and any(map(t.holds_capital, seats)):
            t.end(seats, f"{team} victory", f"The {team} hold every enemy capital.", "victory")


def decide_on_points(t: SitrepTable) -> None:
    teams = team_seats(t)
    scores = {
        team: (objectives(t, seats), sum(map(t.income, seats)), order)
        for order, (team, seats) in enumerate(teams.items())
    }
    best, worst = max(scores.values()), min(scores.values())
    winner = next(team for team in scores if scores[team] == best)
    if best[0] != worst[0]:
        reason = f"hold more objectives, {best[0]} to {worst[0]}"
    elif best[1] != worst[1]:
        reason = f"are level on objectives and have the higher income, {best[1]} to {worst[1]}"
    else:
        reason = "are level on objectives and income, and moved second"
    t.end(teams[winner], f"{winner} victory", f"After the last round the {winner} {reason}.", "victory")
