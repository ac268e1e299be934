"""The tracks and side panels: the score, the briefing, the control sheet and the hive."""

from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest

from game.engine import Item, Panel, Row, Text, Tone, Track
from game.rules.starship_troopers import layout, victory
from game.rules.starship_troopers.edge_entry import EdgeEntry, waiting_panel
from game.rules.starship_troopers.equipment import load_text
from game.rules.starship_troopers.flight_plan import FlightPlan, timetable
from game.rules.starship_troopers.lookups import victory_points
from game.rules.starship_troopers.results import condition
from game.rules.starship_troopers.state import Unit
from game.rules.starship_troopers.table import Field
from game.rules.starship_troopers.words import ARACHNID, BROOD, TERRAN

_TONES: dict[str, Tone] = {"": "plain", "HVY": "warn", "WIA": "bad", "KIA": "muted"}


def tracks(t: Field, viewer: str) -> Iterator[Track]:
    rules = t.scenario.victory
    if rules.casualty_limit:
        lost = victory.casualties(t, final=bool(t.state.result))
        yield Track("Casualties", lost, f"{lost} / {rules.casualty_limit}", seat=TERRAN, rule=rules.rule)
    found = victory.scores(t, viewer, final=bool(t.state.result))
    for seat in t.seats if not rules.goals else (t.alien,) * bool(rules.points_limit):
        points = victory.total(found, seat)
        text = f"{points} / {rules.points_limit}" if rules.points_limit else f"{points} VP"
        yield Track(t.side(seat).title, points, text, seat=seat, rule=rules.rule)


def panels(t: Field, viewer: str) -> Iterator[Panel]:
    step = None if t.state.result else t.pending
    if t.knows(viewer, TERRAN):
        if isinstance(step, EdgeEntry) and (waiting := waiting_panel(t)):
            yield waiting
        if t.data.flights:
            yield timetable(t, planning=isinstance(step, FlightPlan))
    if t.knows(viewer, ARACHNID) and t.scenario.complexes:
        yield _hive(t) if t.turn else _plan(t)
    yield _objectives(t, viewer)
    yield _control_sheet(t, viewer)
    yield _briefing(t)


def _objectives(t: Field, viewer: str) -> Panel:
    rule = t.scenario.victory.rule
    rows = [Row((goal.title, f"{goal.done} of {goal.needed}"), rule=rule) for goal in victory.goals(t, viewer)]
    if limit := t.scenario.victory.casualty_limit:
        rows.append(Row((Text(f"The Terrans lose at {limit} casualties.", "muted"),), rule=rule))
    for seat, reason, points in victory.scores(t, viewer, final=bool(t.state.result)):
        rows.append(Row((Text(reason, seat=seat), str(points)), f"Points for the {t.side(seat).title}.", rule))
    return Panel("Victory", tuple(rows) or (Row((Text(t.scenario.victory.text, "muted"),), rule=rule),))


def _briefing(t: Field) -> Panel:
    scenario = t.scenario
    rules = "All the rules and the addenda are in play." if t.options["full"] else f"New here: {scenario.new}"
    rows = [
        Row((scenario.summary,)),
        Row((rules,), rule="addenda"),
        Row((scenario.victory.text,), rule=scenario.victory.rule),
    ]
    if t.terms.must_raze:
        rows.append(Row(("The Terrans must also destroy every installation.",), rule="addenda"))
    if t.terms.must_retrieve:
        rows.append(Row(("Every living Terran left on the planet costs triple.",), rule="5.E.1"))
    if t.terms.worth:
        points = victory_points(t)
        rows.append(Row((Text(points.title, "strong"),), rule=points.rule))
        rows.append(Row(tuple(Text(column, "muted") for column in points.columns)))
        rows += [*map(Row, points.rows), Row((Text(points.note, "muted"),))]
    return Panel("Briefing", tuple(rows), wide=True)


def _entry(t: Field, unit: Unit, viewer: str) -> Text:
    own = t.knows(viewer, TERRAN)
    fate = {"retrieved": "safe", "captured": "taken", "destroyed": "" if unit.damage else "lost"}.get(unit.fate, "")
    words = (
        unit.label if unit.label[1:] and unit.group else t.name(unit),
        condition(t, unit),
        fate,
        load_text(t, unit) if own else "",
    )
    return Text(
        " ".join(filter(None, words)), "muted" if unit.fate else "warn" if unit.stunned else _TONES[unit.damage]
    )


def _control_sheet(t: Field, viewer: str) -> Panel:
    """A column for each squad, and a block of columns for each platoon."""
    rows: list[Row] = []
    for name, force in t.terms.forces.items():
        units = [unit for unit in t.pieces.values() if unit.force == name and t.race(unit) == TERRAN]
        squads = [
            [unit for unit in units if unit.group == letter]
            for letter in dict.fromkeys(u.group for u in units if u.group)
        ]
        if units:
            rows.append(Row((Text(force.title, "strong"),), rule="1.H.1"))
        if squads:
            size = t.ruleset.platoon.squads_in_section
            titles = (f"Section {at // size + 1}, squad {squad[0].group.upper()}" for at, squad in enumerate(squads))
            rows.append(Row(tuple(Text(title, "muted") for title in titles)))
            rows += [
                Row(tuple(_entry(t, unit, viewer) if unit else "" for unit in rank), rule="1.H.2")
                for rank in zip_longest(*squads)
            ]
        others: list[Item] = [_entry(t, unit, viewer) for unit in units if not unit.group]
        rows += [Row(tuple(others[at : at + 3])) for at in range(0, len(others), 3)]
    return Panel("Control sheet", tuple(rows), wide=True)


def _plan(t: Field) -> Panel:
    rows = []
    if unplaced := t.scenario.complexes - len(t.data.complexes):
        rows.append(Row(("Complexes", str(unplaced)), rule="2.B.1"))
    for brain in t.on_map("brain"):
        left = layout.lengths_left(t, brain.group)
        lengths = [t.ruleset.hive.primary] * (not t.data.burrows[brain.place].links) + left
        if lengths:
            items = (f"Brain {brain.label} tunnels", f"{', '.join(map(str, lengths))} hexes")
            rows.append(Row(items, "The length of each segment not yet drawn.", "2.B.3", brain.place))
    if t.scenario.prisons:
        rows.append(Row(("Prisoner cells", str(t.scenario.prisons - len(t.data.prisons))), rule="7.E.1"))
    if t.terms.demolition_points:
        rows.append(Row(("Demolition points", str(layout.points_unspent(t))), rule="7.C.1"))
    rows += [Row((t.weapons[kind].title, str(layout.charges_left(t, kind))), rule="4.D.1") for kind in t.terms.charges]
    return Panel("Left to place", tuple(rows) or (Row((Text("Nothing.", "muted"),)),))


def _hive(t: Field) -> Panel:
    rows = []
    for brain in [unit for unit in t.pieces.values() if t.role(unit) == "brain"]:
        brood = [unit for unit in t.on_map(*BROOD, seat=ARACHNID) if unit.group == brain.group]
        home = Counter(t.role(unit) for unit in brood if unit.below)
        state = "gone" if brain.fate else "taken" if brain.carrier else ""
        counts = (*(home[role] for role in BROOD), len(brood) - home.total())
        hint = "Its units below ground by kind, and how many are up on the surface."
        rows.append(Row((f"{brain.label} {state}", *map(str, counts)), hint, "2.B.2", brain.at or ""))
    return Panel("The hive", tuple(rows), ("Brain", "Warriors", "Workers", "Guns", "Up"))
