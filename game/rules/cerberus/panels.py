"""The tracks and the side panels."""

from collections.abc import Callable, Iterator

from game.engine import DASH, Item, Panel, Pieces, Row, Text, Track, counted, listed
from game.rules.cerberus import fire_support, landing, lookups, space, special_forces, victory
from game.rules.cerberus.reinforcements import destination, destroyed, expected
from game.rules.cerberus.schema import AT_SPACEPORT, CETIAN, HUMAN
from game.rules.cerberus.secrecy import has_face_down
from game.rules.cerberus.state import Unit
from game.rules.cerberus.table import CerberusTable, ids

SIDES = (HUMAN, CETIAN)
UNKNOWN = "?"


def _masked(t: CerberusTable, seat: str, viewer: str) -> bool:
    return not t.knows(viewer, seat) and has_face_down(t, seat)


def _total(t: CerberusTable, seat: str, viewer: str) -> str:
    return UNKNOWN if _masked(t, seat, viewer) else str(sum(victory.tally(t, seat)))


def tracks(t: CerberusTable, viewer: str) -> Iterator[Track]:
    leader = HUMAN if t.data.space > 0 else CETIAN if t.data.space else ""
    yield Track("Space", t.data.space, space.state_text(t, t.data.space), seat=leader, rule="13.1")
    seat = t.phase.seat
    if t.phase.step == "transportation":
        yield Track("Transport", landing.points_left(t, seat), most=t.effects(seat).transport, seat=seat, rule="11.11")
    elif t.phase.step == "combat":
        left = fire_support.points_left(t, seat, fire_support.FLEET)
        yield Track("Fleet fire", left, most=t.effects(seat).fire, seat=seat, rule="8.6")
    if t.turn:
        totals = {side: _total(t, side, viewer) for side in SIDES}
        text = " : ".join(f"{t.side(side).title[:1]} {total}" for side, total in totals.items())
        yield Track("Points", " : ".join(totals.values()), text, rule="14.5")


def panels(t: CerberusTable, viewer: str) -> Iterator[Panel]:
    if t.turn:
        yield _this_turn(t, viewer)
        yield _victory(t, viewer)
    yield _off_map(t)
    yield _space_effects(t)


def _both(title: str, rule: str, value: Callable[[str], Item], hint: str = "") -> Row:
    return Row((title, *map(value, SIDES)), hint, rule)


def _columns(t: CerberusTable) -> tuple[str, ...]:
    return ("", *(t.side(seat).title for seat in SIDES))


def _this_turn(t: CerberusTable, viewer: str) -> Panel:
    def transport(seat: str) -> str:
        spending = t.phase.step == "transportation" and t.phase.seat == seat
        return f"{f'{landing.points_left(t, seat)} of ' if spending else ''}{t.effects(seat).transport}"

    def next_effort(seat: str) -> str:
        turn = space.next_effort(t, seat)
        return DASH if space.efforts_left(t, seat) <= 0 else f"turn {turn}" if turn > t.turn else "ready"

    def garrison(seat: str) -> Item:
        if _masked(t, seat, viewer):
            return UNKNOWN
        return Text("held", "good") if victory.has_garrison(t, seat) else Text("short", "bad")

    deadline = f"A side that is short loses, from the end of turn {t.data.garrison_waived_until}."
    rows = (
        _both("Transport points", "11.11", transport),
        _both("Special Forces", "13.71", lambda seat: str(special_forces.usable(t, seat))),
        _both("Fleet supplies", "12.8", lambda seat: str(t.effects(seat).supply)),
        _both("Fleet fire", "8.6", lambda seat: str(t.effects(seat).fire)),
        _both("Major Efforts", "13.41", lambda seat: str(space.efforts_left(t, seat)), "How many are left."),
        _both("Next Effort", "13.41", next_effort, "The first turn in which the Fleet can make one."),
        _both("Minimum garrison", "14.4", garrison, deadline),
    )
    return Panel("This turn", rows, _columns(t))


def _victory(t: CerberusTable, viewer: str) -> Panel:
    tallies = {seat: victory.tally(t, seat) for seat in SIDES}
    held = {seat: victory.continents_held(t, seat) for seat in SIDES}

    def secret(seat: str, points: int) -> str:
        return UNKNOWN if _masked(t, seat, viewer) else str(points)

    rows = [
        _both("Enemy destroyed", "14.5", lambda seat: str(tallies[seat].destroyed)),
        _both("Units on the planet", "14.5", lambda seat: secret(seat, tallies[seat].on_map)),
        _both("Resource hexes", "14.5", lambda seat: secret(seat, tallies[seat].resources)),
    ]
    for name, continent in t.ruleset.victory.continents.items():
        scores = (str(continent.points) if name in held[seat] else DASH for seat in SIDES)
        rows.append(Row((f"{continent.title} ({continent.points})", *scores), rule="14.5"))
    rows.append(_both("Total", "14.5", lambda seat: Text(_total(t, seat, viewer), "strong")))
    if not any(_masked(t, seat, viewer) for seat in SIDES):
        standing = victory.level(t, *(sum(tallies[seat]) for seat in SIDES))
        rows.append(Row((Text(f"As it stands: {standing.title}", seat=standing.winner or ""),), rule="14.5"))
    rows += _terms(t)
    return Panel("Victory", tuple(rows), _columns(t), wide=True)


def _terms(t: CerberusTable) -> Iterator[Row]:
    figures = t.ruleset.victory
    if ratios := [level.ratio for level in figures.levels if level.winner == HUMAN]:
        text = f"The {t.side(HUMAN).title} need {min(ratios):g} to 1 on points."
        yield Row((Text(text, "muted"),), rule="14.5")
    text = f"From the end of turn {t.data.garrison_waived_until}, a side loses unless it has one of:"
    yield Row((Text(text, "muted"),), rule="14.4")
    for least in figures.garrisons:
        parts = {"Spaceport": least.spaceports, "Base": least.bases, "battalion": least.battalions}
        text = listed(counted(number, name) for name, number in parts.items() if number)
        yield Row((Text(f"· {text}", "muted"),), rule="14.4")


def _arrival(t: CerberusTable, unit: Unit) -> str:
    at = destination(t, unit)
    when = f"end of turn {unit.due}" if unit.due >= t.turn else "held up"
    return f"{'Spaceport' if at == AT_SPACEPORT else t.board.name(at)}, {when}"


def _off_map(t: CerberusTable) -> Panel:
    rows = []
    for seat in SIDES:
        rows.append(Row((Text(t.side(seat).title, "strong", seat),)))
        arrivals: dict[str, list[str]] = {}
        for unit in expected(t, seat):
            arrivals.setdefault(_arrival(t, unit), []).append(unit.id)
        hint = "A Spaceport must be undisrupted and have room. Special Forces wait their turn."
        rows += [Row((title, Pieces(tuple(names))), hint, "14.22") for title, names in arrivals.items()]
        lost = ids(destroyed(t, seat))
        rows.append(Row(("Destroyed", Pieces(tuple(lost)) if lost else Text("none", "muted")), rule="14.5"))
        for box in t.power(seat).route:
            if points := t.data.replacements.get(box):
                rows.append(Row((f"Replacements: {t.board.name(box)}", f"{points:g}"), rule="16.3"))
    return Panel("Arrivals and losses", tuple(rows), wide=True)


def _space_effects(t: CerberusTable) -> Panel:
    """The chart, with each side's row picked out."""
    chart, rows = lookups.space_effects(t), []
    for state, cells in zip(sorted(t.ruleset.space.effects, reverse=True), chart.rows, strict=True):
        here = [seat for seat in SIDES if t.space_state(seat) == state]
        whose = here[0] if len(here) == 1 else ""
        rows.append(Row(tuple(Text(cell, "strong" if here else "muted", whose) for cell in cells), rule=chart.rule))
    rows.append(Row((Text(chart.note, "muted"),), rule=chart.rule))
    return Panel(chart.title, tuple(rows), chart.columns, wide=True)
