"""The tracks and the side panels."""

from collections.abc import Callable, Iterator
from itertools import groupby

from game.engine import DASH, Item, Panel, Pieces, Row, Text, Track
from game.rules.cerberus import fire_support, landing, space, special_forces, victory
from game.rules.cerberus.reinforcements import destroyed, expected
from game.rules.cerberus.schema import CETIAN, HUMAN
from game.rules.cerberus.secrecy import has_face_down
from game.rules.cerberus.table import CerberusTable, ids

SIDES = (HUMAN, CETIAN)
UNKNOWN = "?"


def _masked(t: CerberusTable, seat: str, viewer: str) -> bool:
    return not t.knows(viewer, seat) and has_face_down(t, seat)


def _total(t: CerberusTable, seat: str, viewer: str) -> str:
    return UNKNOWN if _masked(t, seat, viewer) else str(sum(victory.tally(t, seat)))


def tracks(t: CerberusTable, viewer: str) -> Iterator[Track]:
    leader = HUMAN if t.data.space > 0 else CETIAN if t.data.space else ""
    yield Track("Space", t.data.space, space.state_text(t), seat=leader, rule="13.1")
    seat = t.phase.seat
    if t.phase.step == "transportation":
        yield Track("Transport", landing.points_left(t, seat), most=t.effects(seat).transport, seat=seat, rule="11.11")
    elif t.phase.step == "combat":
        left = fire_support.points_left(t, seat, fire_support.FLEET)
        yield Track("Fleet fire", left, most=t.effects(seat).fire, seat=seat, rule="8.6")
    if t.turn:
        yield Track("Points", " : ".join(_total(t, side, viewer) for side in SIDES), rule="14.5")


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
    def efforts(seat: str) -> str:
        left, turn = space.efforts_left(t, seat), space.next_effort(t, seat)
        return f"{left}, turn {turn}" if left and turn > t.turn else str(left)

    def garrison(seat: str) -> Item:
        if _masked(t, seat, viewer):
            return UNKNOWN
        return Text("held", "good") if victory.has_garrison(t, seat) else Text("short", "bad")

    deadline = f"A side that is short loses, from the end of turn {t.data.garrison_waived_until}."
    rows = (
        _both("Transport points", "11.11", lambda seat: str(t.effects(seat).transport)),
        _both("Special Forces", "13.71", lambda seat: str(special_forces.usable(t, seat))),
        _both("Fleet supplies", "12.8", lambda seat: str(t.effects(seat).supply)),
        _both("Fleet fire", "8.6", lambda seat: str(t.effects(seat).fire)),
        _both("Major Efforts", "13.41", efforts, "How many are left, and the first turn for the next."),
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
    return Panel("Victory", tuple(rows), _columns(t), wide=True)


def _off_map(t: CerberusTable) -> Panel:
    rows = []
    for seat in SIDES:
        rows.append(Row((Text(t.side(seat).title, "strong", seat),)))
        for turn, units in groupby(expected(t, seat), key=lambda unit: unit.due):
            rows.append(Row((f"Due turn {turn}", Pieces(tuple(ids(units)))), rule="14.22"))
        lost = ids(destroyed(t, seat))
        rows.append(Row(("Destroyed", Pieces(tuple(lost)) if lost else Text("none", "muted")), rule="14.5"))
        for box in t.power(seat).route:
            if points := t.data.replacements.get(box):
                rows.append(Row((f"Replacements: {t.board.name(box)}", f"{points:g}"), rule="16.3"))
    return Panel("Arrivals and losses", tuple(rows), wide=True)


def _space_effects(t: CerberusTable) -> Panel:
    rows = []
    for state, effects in sorted(t.ruleset.space.effects.items(), reverse=True):
        here = [seat for seat in SIDES if t.space_state(seat) == state]
        figures = (effects.transport, effects.special_forces, effects.supply, effects.fire)
        cells = (f"{state:+d}" if state else "Parity", *map(str, figures))
        whose = here[0] if len(here) == 1 else ""
        rows.append(Row(tuple(Text(cell, "strong" if here else "muted", whose) for cell in cells), rule="13.7"))
    rows.append(Row((Text("Each side reads its own state. Mostly unofficial: see rule 13.7.", "muted"),), rule="13.7"))
    return Panel("Space effects", tuple(rows), ("State", "Transport", "Special Forces", "Supplies", "Fire"), True)
