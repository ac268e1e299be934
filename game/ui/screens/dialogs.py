"""Small questions and messages."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Self

import pygame
from pygame import FRect

from game.engine import Preview, RollNeeded
from game.engine.offers import LONGEST_TEXT
from game.ui.kit import theme
from game.ui.kit.canvas import BUTTON_HEIGHT, Canvas, Spot
from game.ui.kit.field import Field
from game.ui.kit.layers import Dialog, Host

WIDTH = 420
ROW = BUTTON_HEIGHT + 7


class Message(Dialog):
    def __init__(self, host: Host, title: str, text: str) -> None:
        super().__init__(host)
        self.title, self.text = title, text
        self._buttons: list[tuple[str, Callable[[], object]]] = [("OK", self.cancel)]

    def draw(self, c: Canvas) -> None:
        buttons = sum(max(84, c.button_width(label)) + 8 for label, _ in self._buttons)
        width = max(buttons, c.width(self.title, theme.TITLE), WIDTH if len(self.text) < 300 else 680)
        room = self.frame(c, self.title, width, c.height(self.text, width, theme.LARGE) + BUTTON_HEIGHT + 22)
        with c.scrolled("message", FRect(room.topleft, (room.width + 12, room.height - ROW - 8))) as scroll:
            scroll.bottom = c.paragraph(self.text, (room.left, scroll.top), room.width, theme.LARGE)
        self.buttons(c, room, self._buttons)

    def key(self, key: int, control: bool) -> None:
        if key == pygame.K_RETURN:
            self._buttons[-1][1]()


class Confirm(Message):
    def __init__(self, host: Host, title: str, text: str, label: str, confirmed: Callable[[], object]) -> None:
        super().__init__(host, title, text)
        self._buttons = [("Go back", self.cancel), (label, self.then(confirmed))]

    def offer(self, label: str, choice: Callable[[], object]) -> Self:
        """A third way out, left of the others."""
        self._buttons.insert(0, (label, self.then(choice)))
        return self


class Entry(Dialog):
    """Asks for a line of text."""

    def __init__(
        self, host: Host, title: str, placeholder: str, text: str, entered: Callable[[str], object], label: str = "OK"
    ) -> None:
        super().__init__(host)
        self._title, self._label, self._entered = title, label, entered
        self._field = Field(text, placeholder, longest=LONGEST_TEXT)

    def draw(self, c: Canvas) -> None:
        room = self.frame(c, self._title, WIDTH, 2 * BUTTON_HEIGHT + 24)
        self._field.draw(c, FRect(room.topleft, (room.width, BUTTON_HEIGHT + 4)))
        self.buttons(c, room, [("Cancel", self.cancel), (self._label, self._submit)])

    def _submit(self) -> None:
        if text := self._field.text.strip():
            self.then(partial(self._entered, text))()

    def type(self, letters: str) -> None:
        self._field.type(letters)

    def key(self, key: int, control: bool) -> None:
        self._field.key(key)
        if key == pygame.K_RETURN:
            self._submit()


class NumberEntry(Dialog):
    """Asks for one of some numbers, typed or stepped to."""

    def __init__(
        self,
        host: Host,
        title: str,
        allowed: Sequence[str],
        entered: Callable[[str], object],
        preview: Callable[[str], Preview | None] = lambda _: None,
        text: str = "",
    ) -> None:
        super().__init__(host)
        self._title, self._text, self._entered, self._preview = title, text, entered, preview
        self._allowed = sorted(allowed, key=int)
        self._field = Field(self._allowed[0], longest=9)
        self._binding = False

    def cancel(self) -> None:
        if not self._binding:
            super().cancel()

    def _step(self, by: int) -> None:
        typed = self._field.text
        here = self._allowed.index(typed) if typed in self._allowed else -1
        self._field = Field(self._allowed[max(0, min(here + by, len(self._allowed) - 1))], longest=9)

    def draw(self, c: Canvas) -> None:
        allowed, typed = self._allowed, self._field.text
        preview = self._preview(typed) if typed in allowed else None
        about = "\n".join((preview.title, *preview.lines)) if preview else self._text
        room = self.frame(c, self._title, WIDTH, 2 * ROW + 40 + max(36, c.height(about, WIDTH)))
        x = room.left
        for label, by in (("Least", -len(allowed)), ("−", -1), ("", 0), ("+", 1), ("Most", len(allowed))):
            area = FRect(x, room.top, c.button_width(label) if label else 110, BUTTON_HEIGHT)
            if label:
                c.button(area, label, partial(self._step, by))
            else:
                self._field.draw(c, area)
            x = area.right + 6
        wrong = typed and typed not in allowed
        hint = f"{'That amount is not open. ' if wrong else ''}From {allowed[0]} to {allowed[-1]}."
        c.text(hint, (room.left, room.top + ROW + 8), theme.SMALL, theme.BAD if wrong else theme.MUTED)
        c.paragraph(about, (room.left, room.top + ROW + 22), room.width)
        self.buttons(c, room, [*([] if self._binding else [("Cancel", self.cancel)]), ("OK", self._submit)])

    def _submit(self) -> None:
        if self._field.text in self._allowed:
            self.then(partial(self._entered, self._field.text))()

    def type(self, letters: str) -> None:
        if letters.isdecimal() or letters == "-":
            self._field.type(letters)

    def key(self, key: int, control: bool) -> None:
        self._field.key(key)
        if key == pygame.K_RETURN:
            self._submit()
        elif key in (pygame.K_UP, pygame.K_DOWN):
            self._step(1 if key == pygame.K_UP else -1)


class DieEntry(NumberEntry):
    """Asks what a real die shows. It starts empty, so that one Enter too many is not taken for a 1."""

    def __init__(self, host: Host, roll: RollNeeded, rolled: Callable[[int], object], binding: bool) -> None:
        """When `binding`, the only way on is to answer."""
        faces = [str(face) for face in range(1, roll.sides + 1)]
        needs = f"Needs {roll.needs}. " if roll.needs else ""
        text = f"{roll.purpose.rstrip('.')}. {needs}What does the die show?"
        super().__init__(host, "Roll a die", faces, lambda face: rolled(int(face)), text=text)
        self._field, self._binding = Field(longest=9), binding


class ListMenu(Dialog):
    def __init__(
        self, host: Host, title: str, entries: Sequence[tuple[str, Callable[[], object]]], note: str = ""
    ) -> None:
        super().__init__(host)
        self._title, self._entries, self._note = title, entries, note
        self._row = -1

    def draw(self, c: Canvas) -> None:
        width = max(300, *(c.button_width(label) for label, _ in self._entries))
        room = self.frame(c, self._title, width, ROW * (len(self._entries) + 1) + (26 if self._note else 2))
        rows = FRect(room.left - 4, room.top - 4, room.width + 18, room.height - ROW + 2)
        with c.scrolled("menu", rows) as scroll:
            for row, (label, action) in enumerate(self._entries):
                c.button(
                    FRect(room.left, scroll.top + 4 + row * ROW, room.width, BUTTON_HEIGHT), label, self.then(action)
                )
            scroll.bottom = c.paragraph(
                self._note, (room.left, scroll.top + 4 + len(self._entries) * ROW), room.width, theme.SMALL, theme.MUTED
            )
        self.buttons(c, room, [("Close", self.cancel)])

    def key(self, key: int, control: bool) -> None:
        labels, canvas = [label for label, _ in self._entries], self.host.canvas
        if key in (pygame.K_UP, pygame.K_DOWN):
            self._row = (self._row + (1 if key == pygame.K_DOWN else -1)) % len(labels)
            canvas.move_focus(labels[self._row])
        elif key == pygame.K_RETURN:
            self.cancel()


class Switches(Dialog):
    """A corner card of things to turn on and off, which leaves the rest in view."""

    def __init__(
        self,
        host: Host,
        title: str,
        names: Sequence[str],
        is_on: Callable[[str], bool],
        toggle: Callable[[str], object],
    ) -> None:
        super().__init__(host)
        self._title, self._names, self._is_on, self._toggle = title, names, is_on, toggle

    def draw(self, c: Canvas) -> None:
        c.block()
        c.spot(Spot("outside", c.pixels(c.area), self.cancel, tab_stop=False))
        card = FRect(0, 0, 270, 58 + 28 * len(self._names)).move_to(
            bottomright=(c.area.right - 330, c.area.bottom - 50)
        )
        c.cover(card)
        c.card(card)
        c.text(self._title, (card.left + 16, card.top + 23), theme.HEADING)
        for row, name in enumerate(self._names):
            area = FRect(card.left + 14, card.top + 44 + 28 * row, card.width - 28, 26)
            c.switch(area, name, self._is_on(name), partial(self._toggle, name))
        c.link("Close", (card.right - 16, card.top + 23), self.cancel, "midright")
