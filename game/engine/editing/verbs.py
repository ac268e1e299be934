"""What can be done to a position in the editor. No rule of the game bars any of it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from msgspec import Struct, structs

from game.engine.actions import Refusal, Refused
from game.engine.display import Sample
from game.engine.editing import fields
from game.engine.events import PUBLIC, REFEREE
from game.engine.schema import TURN_LIMIT
from game.engine.state import Piece
from game.engine.table import AnyTable
from game.engine.verbs import Pick, Role, Verb

if TYPE_CHECKING:
    from game.engine.editing.step import Editing

LAST_TURN = 99
GAME_PAGE, RECORDS_PAGE, PIECE_PAGE = "game", "records", "piece"


class Edit(Verb[AnyTable]):
    rule = ""
    reversible = True

    def __init__(self, t: AnyTable, step: Editing) -> None:
        super().__init__(t, step.seat)
        self.step = step

    def name_of(self, piece: Piece) -> str:
        look = self.t.setup.rules.look(self.t, piece, REFEREE)
        return look.name if look else piece.id

    def done(self, text: str, at: str | None = None) -> None:
        """Logs the edit, or refuses it if the game could not even draw the result."""
        t, rules = self.t, self.t.setup.rules
        try:
            for viewer in (REFEREE, PUBLIC, *t.seats):
                for piece in t.pieces.values():
                    if (look := rules.look(t, piece, viewer)) and look.hidden and not piece.alias:
                        t.conceal([piece])
            _ = [*rules.tracks(t, REFEREE), *rules.panels(t, REFEREE), *rules.overlays(t, REFEREE)]
        except Exception as error:
            raise Refused(
                Refusal(f"The game's rules cannot make sense of that ({type(error).__name__}: {error}).")
            ) from None
        t.log(f"Edited: {text}", "", at=at)


class _OnPieces(Edit):
    subject = Pick.PIECE

    def subjects(self) -> Sequence[str]:
        return list(self.t.pieces)


def _places(t: AnyTable) -> list[str]:
    return [*(t.board.regions or t.board.cells), *t.board.boxes]


class Move(_OnPieces):
    name, label, target, together = "put", "Move", Pick.PLACE, True

    def targets(self, subject: str) -> Sequence[str]:
        return self.t.fixed(_places)

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        return Refusal("It is there already.") if self.t.pieces[subject].at == target else None

    def do(self, subject: str, target: str) -> None:
        name = self.name_of(self.t.pieces[subject])
        self.t.update(self.t.pieces[subject], at=target)
        self.done(f"{name} moved to {self.t.board.name(target)}", target)


class Remove(_OnPieces):
    name, label, role, together = "remove", "Remove", Role.EXTRA, True

    def do(self, subject: str, target: str) -> None:
        piece = self.t.pieces[subject]
        name = self.name_of(piece)
        self.t.remove(piece)
        self.done(f"{name} removed", piece.at)


class Inspect(_OnPieces):
    name, label, role = "inspect", "Change its state", Role.EXTRA

    def do(self, subject: str, target: str) -> None:
        self.t.amend(page=PIECE_PAGE, about=subject)


class Add(Edit):
    name, label, role, subject, target = "add", "Add", Role.EXTRA, Pick.OPTION, Pick.PLACE

    @cached_property
    def _spares(self) -> dict[str, Piece]:
        return {f"{piece.seat}:{piece.id}": piece for piece in self.t.setup.rules.spares(self.t)}

    def subjects(self) -> Sequence[str]:
        return list(self._spares)

    def targets(self, subject: str) -> Sequence[str]:
        return self.t.fixed(_places)

    def title(self, option: str) -> str:
        return self.name_of(self._spares[option])

    def sample(self, option: str) -> Sample | None:
        piece = self._spares[option]
        look = self.t.setup.rules.look(self.t, piece, REFEREE)
        return Sample(piece.seat, look.face) if look else None

    def do(self, subject: str, target: str) -> None:
        t, spare = self.t, self._spares[subject]
        # A counter that waits out of play under this id comes in itself, as the mix may be limited.
        waiting = spare.id in t.pieces and t.pieces[spare.id].at is None
        piece = t.put(structs.replace(spare, id=spare.id if waiting else t.free_id(spare.type), at=target, alias=""))
        self.done(f"{self.name_of(spare)} added in {t.board.name(target)}", piece.at)


class OpenPage(Edit):
    role = Role.EXTRA

    def __init__(self, t: AnyTable, step: Editing, page: str, label: str) -> None:
        super().__init__(t, step)
        self.name, self.label, self._page = page or "close", label, page

    def do(self, subject: str, target: str) -> None:
        self.t.amend(page=self._page, about="")


class OpenGroup(Edit):
    name, label, role, subject = "group", "Show", Role.FORM, Pick.OPTION

    def subjects(self) -> Sequence[str]:
        return type(self.t.data).__struct_fields__  # type: ignore[no-any-return]

    def do(self, subject: str, target: str) -> None:
        self.t.amend(about="" if self.step.about == subject else subject)


class SetValue(Edit):
    """Of the inspected piece, or else of the game's records."""

    name, label, role, subject, target = "set", "New value", Role.FORM, Pick.OPTION, Pick.TEXT

    @cached_property
    def record(self) -> Struct:
        record: Struct = self.t.pieces[self.step.about] if self.step.page == PIECE_PAGE else self.t.data
        return record

    @cached_property
    def leaves(self) -> dict[str, tuple[fields.Path, Any]]:
        fixed = ("id", "alias") if isinstance(self.record, Piece) else ()
        return {name: leaf for name, leaf in fields.leaves(self.record).items() if name not in fixed}

    def subjects(self) -> Sequence[str]:
        return list(self.leaves)

    def targets(self, subject: str) -> Sequence[str]:
        return (fields.as_text(self.leaves[subject][1]),)

    def do(self, subject: str, target: str) -> None:
        t, path = self.t, self.leaves[subject][0]
        changed = fields.with_value(self.record, path, target)
        if changed is None:
            raise Refused(Refusal(f"'{target}' is not the kind of value that {fields.label(path)} holds."))
        if isinstance(changed, Piece):
            if changed.seat not in t.ruleset.sides or not (changed.at is None or changed.at in t.board):
                raise Refused(Refusal(f"There is no side or place called '{target}'."))
            owner = f"{self.name_of(t.pieces[changed.id])}: "
            t.put(changed)
        else:
            owner = ""
            setattr(t.data, path[0], getattr(changed, path[0]))
        self.done(f"{owner}{fields.label(path)} set to {target}")


class SetTurn(Edit):
    name, label, role, target = "turn", "Turn", Role.FORM, Pick.NUMBER

    def targets(self, subject: str) -> Sequence[str]:
        return [str(turn) for turn in range(0 if self.t.setup.slots(0) else 1, LAST_TURN + 1)]

    def do(self, subject: str, target: str) -> None:
        state = self.t.state
        if bool(state.turn) != bool(int(target)):
            state.phase = 0
            del state.steps[:-1]
        state.turn = int(target)
        self.done(f"turn set to {target}")


class SetPhase(Edit):
    """What was pending is dropped, so the phase will begin afresh."""

    name, label, role, target = "phase", "Phase", Role.FORM, Pick.NUMBER

    def targets(self, subject: str) -> Sequence[str]:
        return [str(number) for number in range(1, len(self.t.setup.slots(self.t.turn)) + 1)]

    def do(self, subject: str, target: str) -> None:
        self.t.state.phase = int(target) - 1
        del self.t.state.steps[:-1]
        self.done(f"play begins with {self.t.phase.title}")


class SetOption(Edit):
    name, label, role, subject, target = "option", "New value", Role.FORM, Pick.OPTION, Pick.TEXT

    def subjects(self) -> Sequence[str]:
        options = self.t.ruleset.options
        return [name for name, option in options.items() if option.type != "seats" and name != TURN_LIMIT]

    def targets(self, subject: str) -> Sequence[str]:
        value = self.step.chosen_options(self.t)[subject]
        return ((",".join(value) or ",") if isinstance(value, tuple) else str(value).lower(),)

    def bar_target(self, subject: str, target: str) -> Refusal | None:
        try:
            self.t.ruleset.options[subject].parse(target)
        except ValueError as error:
            return Refusal(str(error))
        return None

    def do(self, subject: str, target: str) -> None:
        self.t.amend(options=tuple({**dict(self.step.options), subject: target}.items()))
        self.done(f"{self.t.ruleset.options[subject].title} set to {target}")


class SetLimit(Edit):
    name, label, role, target = "limit", "Last turn", Role.FORM, Pick.NUMBER

    def targets(self, subject: str) -> Sequence[str]:
        option = self.t.ruleset.options.get(TURN_LIMIT)
        return [str(turn) for turn in (range(option.least, option.most + 1) if option else range(LAST_TURN + 1))]

    def do(self, subject: str, target: str) -> None:
        self.t.amend(turn_limit=int(target))
        self.done(f"last turn set to {target}" if int(target) else "no last turn")
