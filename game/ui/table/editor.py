"""What the table adds while a position is being edited: its problems, and the ways out."""

import secrets
import webbrowser
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.board import BadInput
from game.engine import Preview, Setup
from game.engine.editing import workbench
from game.files.library import safe_stem
from game.files.locations import home
from game.files.scenarios import user_scenario_path, write_scenario
from game.ui.kit import theme
from game.ui.kit.canvas import BUTTON_HEIGHT, Canvas
from game.ui.kit.layers import Dialog, Host
from game.ui.screens.dialogs import Confirm, Entry, Message
from game.ui.table.choices import Choice
from game.ui.table.panels import draw_bar
from game.ui.table.play import Play
from game.ui.table.what_if import Switch

PROBLEMS_SHOWN = 6
TEST_GAMES = 100


class Editor:
    def __init__(self, play: Play, switch: Switch) -> None:
        self._play, self._switch = play, switch
        self._checked: object = None
        self._problems: list[str] = []
        self._title = ""

    @property
    def problems(self) -> list[str]:
        session = self._play.session
        if self._checked != session.stamp:
            self._checked, self._problems = session.stamp, workbench.problems(session.copy_of_game())
        return self._problems

    @property
    def card(self) -> Preview:
        count = len(self.problems)
        title = f"{count} problem{'s' * (count > 1)}" if count else "No problems"
        return Preview(title, tuple(self.problems[:PROBLEMS_SHOWN]))

    def choices(self) -> list[Choice]:
        return [
            Choice(
                "Save…", partial(self._if_sound, self._ask_for_title), "save scenario", hint="As a scenario of your own"
            ),
            Choice(
                "Test", partial(self._if_sound, self._test), "test", hint=f"Let the bots play it {TEST_GAMES} times"
            ),
            Choice("Play from here", partial(self._if_sound, self._play_from_here), "play", "primary", final=True),
        ]

    def _if_sound(self, go_on: Callable[[], None]) -> None:
        host = self._play.host

        def attempt() -> None:
            try:
                go_on()
            except BadInput as error:
                host.open(Message(host, "That position cannot be used", str(error)))

        if self.problems:
            host.open(Confirm(host, "The position has problems", "\n".join(self.problems), "Go on anyway", attempt))
        else:
            attempt()

    def _play_from_here(self) -> None:
        self._switch(workbench.play_from(self._play.session.copy_of_game(), secrets.randbits(63)), "edited")

    def _test(self) -> None:
        host = self._play.host
        host.open(TestDialog(host, workbench.edited_setup(self._play.session.copy_of_game()), self._switch))

    def _ask_for_title(self) -> None:
        host = self._play.host
        host.open(Entry(host, "Save as a scenario", "Its title", self._title, self._save, "Save"))

    def _save(self, title: str, replace: bool = False) -> None:
        play, host = self._play, self._play.host
        setup = workbench.edited_setup(play.session.copy_of_game())
        if user_scenario_path(setup.ruleset.id, title).exists() and not replace:
            text = f"You have a scenario called “{title}”."
            host.open(Confirm(host, "Replace that scenario?", text, "Replace", partial(self._save, title, True)))
            return
        try:
            path = write_scenario(setup, title)
        except BadInput as error:
            host.open(Message(host, "The scenario was not saved", str(error)))
        else:
            self._title = title
            play.tell(f"Saved, and on the start screen from now on: {path}")


class TestDialog(Dialog):
    """The bots play in other processes while this shows how they are getting on."""

    def __init__(self, host: Host, setup: Setup, switch: Switch) -> None:
        super().__init__(host)
        self._setup, self._switch = setup, switch
        from game.lab.background import BackgroundBatch  # The lab is slow to load, and few sittings need it.

        self.batch = BackgroundBatch(setup, TEST_GAMES)
        self._shown = -1
        self._report = ""

    @property
    def moving(self) -> bool:
        return self.batch.played != self._shown

    def close(self) -> None:
        self.batch.cancel()

    def cancel(self) -> None:
        self.close()
        super().cancel()

    def draw(self, c: Canvas) -> None:
        batch, sides = self.batch, self._setup.ruleset.sides
        self._shown, rates = batch.played, batch.win_rates()
        notes = "\n".join(filter(None, (*batch.notes(), self._report)))
        room = self.frame(c, "Bot against bot", 560, 60 + 44 * len(rates) + c.height(notes, 560) + BUTTON_HEIGHT + 10)
        c.text(f"{self._shown} of {TEST_GAMES} games played", (room.left, room.top + 4), color=theme.MUTED)
        draw_bar(c, FRect(room.left, room.top + 18, room.width, 5), self._shown / TEST_GAMES, theme.MUTED)
        y = room.top + 46
        for seat, (share, low, high) in rates.items():
            c.text(sides[seat].title, (room.left, y), theme.STRONG, sides[seat].color)
            figure = f"wins {share:.0%} (95% sure: {low:.0%} to {high:.0%})" if self._shown else ""
            c.text(figure, (room.right, y), anchor="midright")
            draw_bar(c, FRect(room.left, y + 12, room.width, 9), share, sides[seat].color)
            y += 44
        c.paragraph(notes, (room.left, y - 6), room.width, color=theme.MUTED)
        extras = [("Watch a game", self._watch), ("Write the report", self._write_report)] if self._shown else []
        self.buttons(c, room, [*extras, ("Close", self.cancel)])

    def _watch(self) -> None:
        game = self.batch.replay(0)
        game.solo = True
        self._switch(game, "a test game")

    def _write_report(self) -> None:
        path = home() / "reports" / f"{safe_stem(self._setup.ruleset.id)}-test.html"
        try:
            self.batch.write_report(path)
        except BadInput as error:
            self._report = str(error)
        else:
            self._report = f"The report is {path}"
            webbrowser.open(path.as_uri())
