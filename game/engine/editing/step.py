"""The decision that is pending while a position is being edited, and its forms."""

from collections.abc import Iterator, Sequence
from typing import Any

from game.engine.actions import Action
from game.engine.display import Amount, Button, Panel, Pieces, Prompt, Row, Text
from game.engine.editing import fields, verbs
from game.engine.editing.verbs import GAME_PAGE, PIECE_PAGE, RECORDS_PAGE
from game.engine.schema import OptionValue
from game.engine.steps import Decision
from game.engine.table import AnyTable
from game.engine.verbs import Verb

LONGEST_SHOWN = 44
_HOW_TO_TYPE: dict[type, str] = {
    dict: "Type it as name: value, name: value",
    **dict.fromkeys((list, tuple), "Type it as one, another"),
}


class Editing(Decision[Any], frozen=True, tag="hexside.Editing"):
    """Under it lie the steps that were pending; with none, the phase has not begun."""

    turn_limit: int = 0
    options: tuple[tuple[str, str], ...] = ()
    """Options belong to a game's fixed part, so changes to them wait here until play begins."""
    page: str = ""
    about: str = ""
    """The piece, or the group of records, that the page shows."""

    def chosen_options(self, t: AnyTable) -> dict[str, OptionValue]:
        return {**t.options, **{name: t.ruleset.options[name].parse(text) for name, text in self.options}}

    def _page(self, t: AnyTable) -> str:
        return "" if self.page == PIECE_PAGE and self.about not in t.pieces else self.page

    def verbs(self, t: AnyTable) -> Sequence[Verb[Any]]:
        page = self._page(t)
        kinds: list[type[verbs.Edit]] = [verbs.Move, verbs.Remove, verbs.Inspect, verbs.Add]
        if page == GAME_PAGE:
            kinds += [verbs.SetTurn, verbs.SetPhase, verbs.SetLimit, verbs.SetOption]
        elif page:
            kinds += [verbs.SetValue, verbs.OpenGroup]
        pages = {GAME_PAGE: "Turn and options", RECORDS_PAGE: "Tracks", "": "Close the form"}
        return [
            *(kind(t, self) for kind in kinds),
            *(verbs.OpenPage(t, self, name, label) for name, label in pages.items() if name != page),
        ]

    def prompt(self, t: AnyTable) -> Prompt:
        page, form = self._page(t), None
        if page == GAME_PAGE:
            form = Panel("Turn and options", tuple(self._game_rows(t)))
        elif page == RECORDS_PAGE:
            form = Panel("Tracks and records", tuple(self._value_rows(t)))
        elif page:
            form = Panel(verbs.Inspect(t, self).name_of(t.pieces[self.about]), tuple(self._value_rows(t)))
        return Prompt("Click a counter to move, change or remove it.", "", form)

    def _game_rows(self, t: AnyTable) -> Iterator[Row]:
        begun = len(t.state.steps) > 1
        yield Row(("Turn (0 is the set-up)", Amount("turn", "", t.turn)))
        yield Row(
            (
                f"Phase: {t.phase.title}, {t.side(t.phase.seat).title if t.phase.seat else 'all'}",
                Amount("phase", "", t.state.phase + 1),
            )
        )
        again = Button("Begin it afresh", Action("phase", "", str(t.state.phase + 1)))
        yield Row(
            (Text("Play goes on in the middle of it.", "muted"), again)
            if begun
            else (Text("Play starts as it begins.", "muted"),)
        )
        yield Row(("Last turn (0 is none)", Amount("limit", "", self.turn_limit)))
        setter = verbs.SetOption(t, self)
        for name in setter.subjects():
            option, value = t.ruleset.options[name], self.chosen_options(t)[name]
            choices = f" Choices: {', '.join(option.choices)}." if option.choices else ""
            yield Row((option.title, _changer("option", name, value, setter.targets(name)[0])), option.text + choices)

    def _value_rows(self, t: AnyTable) -> Iterator[Row]:
        groups: dict[str, list[Row]] = {}
        for name, (path, value) in verbs.SetValue(t, self).leaves.items():
            hint = _HOW_TO_TYPE.get(type(value), "")
            row = Row((fields.label(path[1:] or path), _changer("set", name, value, fields.as_text(value))), hint)
            if len(path) == 1 or self.page == PIECE_PAGE:
                yield row
            else:
                groups.setdefault(path[0], []).append(row)
        for group, rows in groups.items():
            opened = group == self.about
            yield Row(
                (
                    Text(fields.label((group,)), "strong"),
                    Button("Hide" if opened else "Show", Action("group", group), opened),
                )
            )
            yield from rows if opened else ()
        if self.page == RECORDS_PAGE and (waiting := t.at(None)):
            yield Row((Text("Out of play", "strong"),))
            yield Row((Pieces(tuple(piece.id for piece in waiting)),))


def _changer(verb: str, name: str, value: object, text: str) -> Button:
    """Flips a switch at once; for anything else, asks for the new value."""
    if isinstance(value, bool):
        return Button("Yes" if value else "No", Action(verb, name, str(not value).lower()), value)
    return Button(text if len(text) <= LONGEST_SHOWN else f"{text[:LONGEST_SHOWN]}…", Action(verb, name))
