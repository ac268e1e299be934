"""What the window is made of: one screen, with dialogs stacked over it."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol

from pygame import FRect

from game.files.settings import Settings
from game.ui.kit import theme
from game.ui.kit.canvas import BUTTON_HEIGHT, Canvas

PADDING = 22


class Layer:
    """Keys and typing go to the topmost layer alone."""

    def draw(self, c: Canvas) -> None:
        raise NotImplementedError

    def key(self, key: int, control: bool) -> None:
        pass

    def type(self, letters: str) -> None:
        pass

    def cancel(self) -> None:
        """Escape, or the right mouse button."""

    def close(self) -> None:
        """It is leaving the window for good."""

    def unsaved(self) -> str | None:
        """Why closing it now would lose something."""
        return None

    @property
    def moving(self) -> bool:
        """Whether it needs new frames without any input."""
        return False

    @property
    def behind(self) -> bool:
        """Whether it has left work for between frames."""
        return False

    def catch_up(self) -> bool:
        """One short step of that work. Says whether any could be taken just now."""
        return False


class Host(Protocol):
    canvas: Canvas
    settings: Settings
    layers: list[Layer]

    def show(self, screen: Layer) -> None: ...
    def show_start(self) -> None: ...
    def show_saves(self, but: Path | None = None) -> None: ...
    def open(self, dialog: Layer) -> None: ...
    def dismiss(self, dialog: Layer) -> None: ...
    def change_settings(self, **changes: object) -> None: ...
    def leave(self, go: Callable[[], None]) -> None: ...
    def quit(self) -> None: ...


class Dialog(Layer):
    def __init__(self, host: Host) -> None:
        self.host = host

    def cancel(self) -> None:
        self.host.dismiss(self)

    def then(self, action: Callable[[], object]) -> Callable[[], None]:
        """A click that closes the dialog first."""

        def click() -> None:
            self.host.dismiss(self)
            action()

        return click

    def frame(self, c: Canvas, title: str, width: float, height: float) -> FRect:
        """Dims the rest and draws a card, as far as the window allows, for content of this size. Returns its room."""
        c.block()
        c.dim()
        card = FRect(0, 0, min(width + 2 * PADDING, c.area.width - 24), min(height + 62 + PADDING, c.area.height - 24))
        card.center = c.area.center
        c.card(card)
        c.text(title, (card.left + PADDING, card.top + 32), theme.TITLE, room=card.width - 2 * PADDING)
        return FRect(card.left + PADDING, card.top + 62, card.width - 2 * PADDING, card.height - 62 - PADDING)

    @staticmethod
    def buttons(c: Canvas, room: FRect, buttons: Sequence[tuple[str, Callable[[], object]]]) -> None:
        """Along the bottom right. The last is the main one."""
        right = room.right
        widths = [max(84, c.button_width(label)) for label, _ in buttons]
        left = right - sum(widths) - 8 * (len(buttons) - 1)
        for index, ((label, click), width) in enumerate(zip(buttons, widths, strict=True)):
            area = FRect(left, room.bottom - BUTTON_HEIGHT, width, BUTTON_HEIGHT)
            c.button(area, label, click, "primary" if index == len(buttons) - 1 else "plain")
            left += width + 8
