"""A scenario may begin from any position. This lays one out, and writes one down."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

import msgspec

from game.board import BadInput, suggestion
from game.engine.schema import Position
from game.engine.setup import Setup
from game.engine.spelling import Spelling
from game.engine.state import AnyState
from game.engine.steps import Decision
from game.engine.table import AnyTable

Where = tuple[str | int, ...]

MOST_PROBLEMS = 50


class BadPosition(BadInput):
    """Each problem comes with its path inside the scenario's `position`, for the reader to turn into a line."""

    def __init__(self, problems: list[tuple[Where, str]]) -> None:
        super().__init__("\n".join(f"position.{'.'.join(map(str, where))}: {cause}" for where, cause in problems))
        self.problems = problems


def phase_names(setup: Setup, turn: int) -> list[str]:
    """A name of its own for each phase of a turn: its title, with its side and a number where those are needed."""
    slots, sides = setup.slots(turn), setup.ruleset.sides
    titles, seen = Counter(slot.title for slot in slots), Counter[str]()
    names = []
    for slot in slots:
        name = f"{slot.title} ({sides[slot.seat].title})" if titles[slot.title] > 1 and slot.seat else slot.title
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name} {seen[name]}")
    return names


def lay_out(t: AnyTable) -> None:
    """Sets up the scenario on a new table. Raises BadPosition."""
    position = t.scenario.position
    if not (position and position.clear):
        t.setup.rules.set_up(t)
    if position:
        found = chain(_place_pieces(t, position), _set_records(t, position), _set_time(t, position))
        if problems := list(islice(found, MOST_PROBLEMS)):
            raise BadPosition(problems)
        t.setup.rules.reconcile(t)


def _place_pieces(t: AnyTable, position: Position) -> Iterator[tuple[Where, str]]:
    kind = t.setup.rules.piece_type
    types = dict.fromkeys(piece.type for piece in (*t.pieces.values(), *t.setup.rules.spares(_usual_table(t.setup))))
    ids = Spelling(dict.fromkeys(t.pieces))
    spellings = {"at": Spelling(t.board.neighbors), "seat": Spelling(t.ruleset.sides), "type": Spelling(types)}
    for index, word in enumerate(position.remove):
        if piece := t.pieces.get(ids.of(word) or word):
            t.remove(piece)
        else:
            yield ("remove", index), f"the set-up has no piece '{word}'.{suggestion(word, t.pieces)}"
    for word, fields in position.pieces.items():
        where, name = ("pieces", word), ids.of(word) or word
        if unknown := list(_unknown_fields(fields, kind, where)):
            yield from unknown
            continue
        before = msgspec.to_builtins(t.pieces[name]) if name in t.pieces else {"at": None}
        try:
            piece = msgspec.convert({**before, **fields, "id": name}, kind, strict=False, str_keys=True)
        except msgspec.ValidationError as error:
            yield where, f"{error}."
            continue
        sound = True
        for field, known in spellings.items():
            if (value := getattr(piece, field)) is not None:
                if spelt := known.of(value):
                    piece = msgspec.structs.replace(piece, **{field: spelt})
                else:
                    sound = False
                    yield (*where, field), f"'{value}' is not known.{known.suggestion(value)}"
        if not sound:
            continue  # A game's table may look its type or place up.
        t.put(piece)
        if (number := piece.alias.rpartition("-")[2]).isdecimal():
            t.state.aliases = max(t.state.aliases, int(number))


def _unknown_fields(fields: dict[str, Any], kind: type[msgspec.Struct], where: Where) -> Iterator[tuple[Where, str]]:
    for name in fields:
        if name not in kind.__struct_fields__:
            yield (*where, name), f"there is no such key.{suggestion(name, kind.__struct_fields__)}"


def _set_records(t: AnyTable, position: Position) -> Iterator[tuple[Where, str]]:
    yield from _unknown_fields(position.records, type(t.data), ("records",))
    for field in msgspec.structs.fields(t.data):
        if field.name in position.records:
            try:
                value = msgspec.convert(position.records[field.name], field.type, strict=False, str_keys=True)
                setattr(t.data, field.name, value)
            except msgspec.ValidationError as error:
                yield ("records", field.name), f"{error}."


def _set_time(t: AnyTable, position: Position) -> Iterator[tuple[Where, str]]:
    state, names = t.state, phase_names(t.setup, position.turn)
    folded = [name.casefold() for name in names]
    if position.phase and position.phase.casefold() not in folded:
        yield ("phase",), f"that turn has no phase '{position.phase}'.{suggestion(position.phase, names)}"
        return
    index = folded.index(position.phase.casefold()) if position.phase else 0
    state.turn, state.phase = position.turn, index if position.pending else index - 1
    if not position.pending:
        return
    document = {"seed": 0, "pieces": {}, "data": {}, "steps": position.pending}
    try:
        state.steps[:] = msgspec.convert(document, t.setup.rules.state_type, strict=False, str_keys=True).steps
    except msgspec.ValidationError as error:
        yield ("pending",), f"{error}."
    if any(isinstance(step, Decision) and step.seat not in t.seats for step in state.steps):
        yield ("pending",), "a decision belongs to a side that has no seat."


def _usual_table(setup: Setup) -> AnyTable:
    table = setup.bare_table()
    setup.rules.set_up(table)
    return table


def written_down(setup: Setup, state: AnyState) -> Position:
    """As briefly as it can: only what differs from the usual set-up, unless that is left to chance.

    With no steps pending, the position begins its phase afresh.
    """
    usual = _usual_table(setup).state
    clear = bool(usual.draws or usual.aliases)
    usual = setup.bare_table().state if clear else usual
    pieces = {}
    for name, piece in state.pieces.items():
        bare = type(piece)(id=name, type="", seat="", at=None)
        if changes := _changes(usual.pieces.get(name, bare), piece):
            pieces[name] = changes
    return Position(
        turn=state.turn,
        phase=phase_names(setup, state.turn)[state.phase],
        clear=clear,
        remove=tuple(name for name in usual.pieces if name not in state.pieces),
        pieces=pieces,
        records=_changes(usual.data, state.data),
        pending=tuple(_plain(state.steps)),
    )


def _changes(old: msgspec.Struct, new: msgspec.Struct) -> dict[str, Any]:
    values = ((name, getattr(new, name)) for name in new.__struct_fields__)
    return {name: _plain(value) for name, value in values if value != getattr(old, name)}


def _plain(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))
