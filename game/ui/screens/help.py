"""The keys, and the settings."""

from functools import partial

from pygame import FRect

from game.ui.kit import theme
from game.ui.kit.canvas import BUTTON_HEIGHT, Canvas
from game.ui.kit.layers import Dialog

KEYS = (
    ("Click, click", "Choose a ringed counter, then a lit place or target. Dragging does the same"),
    ("Double-click", "Choose a hex's whole stack. In a territory, each click takes one more"),
    ("Shift + click or drag, B", "Add a counter to the choice, or draw a box round several"),
    ("Drag, arrows", "Move the map"),
    ("Wheel, + and −, F", "Zoom, or fit the whole map in the window"),
    ("N", "Next unit that can act; with Shift, the one before"),
    ("T", "Next lit target; with Shift, the one before"),
    ("Shift + arrows", "Move the hex cursor; while something is lit, arrows alone do it"),
    ("Space", "Click at the hex cursor"),
    ("Tab, Page Up and Down", "Go from button to button; scroll"),
    ("Enter", "Press the focused button, or else the coloured one"),
    ("Esc, right click", "Let go of the choice, or close what is open"),
    ("Ctrl + Z, U", "Undo"),
    (", and .", "Step back and on through the history"),
    ("G, R", "Globe; ruler"),
    ("L, O", "Next level of the map; overlays"),
    ("M, F10", "What a side may do at any time; the menu"),
    ("C", "Lift the curtain"),
    ("H", "A hint: what the bot would do"),
    ("W, F5", "What-if play; read edited files again"),
    ("Ctrl + S, Ctrl + Q", "Save under a name; quit"),
    ("F1, F2, F3, ?", "The rules; their tables; charts and dice statistics; these keys"),
)
UI_SCALES = {"85%": 0.85, "100%": 1.0, "115%": 1.15, "125%": 1.25, "Largest": 2.0}
"""Of the size that suits the window. No window has room for more than about 135%."""
BOT_PACES = {"At once": 0.0, "Quick": 0.15, "Steady": 0.4, "Slow": 1.2}
SWITCHES = {
    "animation": "Animate moves and dice",
    "sound": "Play sounds",
    "confirm_end": "Ask before ending a phase with things left to do",
    "real_dice": "Roll real dice, and type them in",
}


class KeysDialog(Dialog):
    def draw(self, c: Canvas) -> None:
        room = self.frame(c, "Mouse and keys", 680, 24 * len(KEYS) + BUTTON_HEIGHT + 10)
        with c.scrolled("keys", FRect(room.topleft, (room.width + 12, room.height - BUTTON_HEIGHT - 8))) as scroll:
            for row, (keys, meaning) in enumerate(KEYS):
                c.text(keys, (room.left, scroll.top + 24 * row + 10), theme.STRONG)
                c.text(meaning, (room.left + 175, scroll.top + 24 * row + 10), color=theme.MUTED)
            scroll.bottom = scroll.top + 24 * len(KEYS)
        self.buttons(c, room, [("Close", self.cancel)])


class SettingsDialog(Dialog):
    def draw(self, c: Canvas) -> None:
        room, settings, change = self.frame(c, "Settings", 400, 328), self.host.settings, self.host.change_settings
        c.caption("Size of text and controls", (room.left, room.top + 6))
        chosen = next((scale for scale in UI_SCALES.values() if scale >= settings.ui_scale), UI_SCALES["Largest"])
        for column, (label, scale) in enumerate(UI_SCALES.items()):
            area = FRect(room.left + column * 80, room.top + 20, 74, BUTTON_HEIGHT)
            c.button(area, label, partial(change, ui_scale=scale), "on" if scale == chosen else "plain")
        c.text("It also grows and shrinks with the window.", (room.left, room.top + 63), theme.SMALL, theme.MUTED)
        for row, (name, label) in enumerate(SWITCHES.items()):
            on = getattr(settings, name)
            c.switch(
                FRect(room.left, room.top + 86 + 32 * row, room.width, 28), label, on, partial(change, **{name: not on})
            )
        c.caption("The bots' pace", (room.left, room.top + 230))
        for column, (label, pace) in enumerate(BOT_PACES.items()):
            area = FRect(room.left + column * 90, room.top + 244, 84, BUTTON_HEIGHT)
            c.button(area, label, partial(change, bot_pace=pace), "on" if pace == settings.bot_pace else "plain")
        self.buttons(c, room, [("Close", self.cancel)])
