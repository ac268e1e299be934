"""Choosing a scenario, its options and who sits where."""

import os
import secrets
from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from pygame import FRect

from game.board import BadFile, BadInput
from game.bots.roster import bot_names
from game.engine import Game, Lookup, Option, OptionValue, listed
from game.engine.editing.workbench import open_editor
from game.files.catalog import GameBox
from game.files.scenarios import scenario_titles
from game.ui.kit import theme
from game.ui.kit.canvas import BUTTON_HEIGHT, Canvas, Spot
from game.ui.kit.field import Field
from game.ui.kit.layers import Host
from game.ui.screens.dialogs import ListMenu, Message, NumberEntry
from game.ui.screens.load import sit_down
from game.ui.screens.reference import ReferenceDialog

ROW = BUTTON_HEIGHT + 5
PLAYERS = {
    "": "A person",
    "standard": "The standard bot, which plays to win",
    "random": "A bot that moves at random",
    "pass": "A bot that does as little as it may",
}


def cause_of(error: Exception) -> str:
    """A third party's code may raise anything, and must not take the start screen with it."""
    return str(error) if isinstance(error, BadInput) else f"The game's code fails: {type(error).__name__}: {error}"


class NewGame:
    def __init__(self, host: Host, box: GameBox) -> None:
        """Raises BadInput if the first scenario cannot be read."""
        self._host = host
        self.box = box
        self._titles = scenario_titles(box)
        self._bots: dict[str, str] = {}
        self._solo = False
        self._chosen = box.ruleset.scenarios[0]
        self._names: dict[str, Field] = {}
        self.typing: Field | None = None
        self._take(self._chosen)

    def _take(self, name: str) -> None:
        """Leaves the map unread, so the scenario's places are checked only as the game starts."""
        box = self.box
        file = box.whole_scenario(box.scenario_file(name))
        scenario = file.validate(box.rules.scenario_type, {**box.names, "places": None})
        options = {}
        for key, option in box.ruleset.options.items():
            try:
                options[key] = option.parse(scenario.options.get(key, option.default))
            except ValueError as error:
                raise BadFile(file.problem(("options", key), f"{key}: {error}")) from None
        self._chosen, self.scenario, self._options = name, scenario, options

    def _choose_scenario(self, name: str) -> None:
        try:
            self._take(name)
        except Exception as error:
            self._host.open(Message(self._host, "That scenario cannot be read", cause_of(error)))

    def show_rules(self) -> None:
        tables: Iterable[Lookup] = ()
        with suppress(BadInput):
            tables = self.box.setup(self._chosen, self._options).lookups.values()
        self._host.open(ReferenceDialog(self._host, self.box.reference, tables=tables))

    @property
    def _seats(self) -> tuple[str, ...]:
        for name, option in self.box.ruleset.options.items():
            if option.type == "seats" and isinstance(chosen := self._options[name], tuple):
                return chosen
        return self.scenario.seats

    def start(self, in_editor: bool = False) -> None:
        try:
            game = Game.start(self.box.setup(self._chosen, self._options), secrets.randbits(63))
        except Exception as error:
            if os.environ.get("HEXSIDE_DEBUG") and not isinstance(error, BadInput):
                raise
            self._host.open(Message(self._host, "The game cannot start like that", cause_of(error)))
            return
        seats = game.setup.seats
        game.players = {seat: name for seat in seats if (name := self._names.get(seat, Field()).text.strip())}
        game.bots, game.solo = {seat: self._bots[seat] for seat in seats if seat in self._bots}, self._solo
        sit_down(self._host, open_editor(game) if in_editor else game)

    def draw(self, c: Canvas, area: FRect) -> None:
        gap = 28
        first, last = area.width * 0.29, area.width * 0.31
        columns = (
            ("Scenario", FRect(area.left, area.top, first, area.height), self._draw_scenarios),
            (
                "Options",
                FRect(area.left + first + gap, area.top, area.width - first - last - 2 * gap, area.height),
                self._draw_options,
            ),
            ("Who sits where", FRect(area.right - last, area.top, last, area.height - 54), self._draw_seats),
        )
        for title, column, draw in columns:
            c.caption(title, (column.left, column.top + 6))
            with c.scrolled(
                title, FRect(column.left - 4, column.top + 18, column.width + 18, column.height - 18)
            ) as scroll:
                scroll.bottom = draw(c, FRect(column.left, scroll.top + 4, column.width, 0))
        edit = partial(self.start, in_editor=True)
        c.button(
            FRect(area.right - last, area.bottom - 42, 124, 42),
            "Edit scenario",
            edit,
            hint="Make a scenario of your own from this one",
        )
        c.button(
            FRect(area.right - last + 132, area.bottom - 42, last - 132, 42), "Start the game", self.start, "primary"
        )

    def _draw_scenarios(self, c: Canvas, area: FRect) -> float:
        y = area.top
        for name, title in self._titles.items():
            chosen = name == self._chosen
            summary = self.scenario.summary if chosen else ""
            height = c.height(summary, area.width - 24, theme.SMALL)
            row = FRect(area.left, y, area.width, BUTTON_HEIGHT + 2 + (height + 8 if summary else 0))
            hovered = c.spot(Spot(f"scenario {name}", c.pixels(row), partial(self._choose_scenario, name)))
            c.box(row, theme.CONTROL if chosen or hovered else theme.RAISED, 6, theme.ACCENT if chosen else "")
            c.text(title, (row.left + 12, y + 16), theme.STRONG, room=row.width - 24)
            c.paragraph(summary, (row.left + 12, y + 29), area.width - 24, theme.SMALL, theme.MUTED)
            y = row.bottom + 5
        return y

    def _draw_options(self, c: Canvas, area: FRect) -> float:
        y = area.top
        options = {
            name: each for name, each in self.box.ruleset.options.items() if name not in self.scenario.hidden_options
        }
        for name, option in options.items():
            value, line = self._options[name], FRect(area.left, y, area.width, 25)
            if option.type == "flag":
                c.switch(line, option.title, bool(value), partial(self._set, name, not value))
                y = self._explain(c, option, FRect(line.left + 39, line.bottom - 4, line.width - 39, 0))
                continue
            label = c.text(option.title, (line.left + 2, y + 15), theme.STRONG)
            y = self._draw_choices(c, name, option, line, label.right + 10)
            y = self._explain(c, option, FRect(line.left + 2, y - 2, line.width - 2, 0))
        if not options:
            c.text("This scenario has none.", (area.left, y + 12), color=theme.FAINT)
        return y

    @staticmethod
    def _explain(c: Canvas, option: Option, area: FRect) -> float:
        return c.paragraph(option.text, area.topleft, area.width, theme.SMALL, theme.MUTED) + 5

    def _draw_choices(self, c: Canvas, name: str, option: Option, line: FRect, x: float) -> float:
        value, y = self._options[name], line.top + 2
        if option.type == "number":
            allowed = [str(number) for number in range(option.least, option.most + 1)]
            entry = NumberEntry(
                self._host, option.title, allowed, lambda typed: self._set(name, int(typed)), text=option.text
            )
            c.button(FRect(x, y, 56, 26), str(value), partial(self._host.open, entry), key=f"option {name}")
        for choice, title in option.choices.items():
            taken = value if isinstance(value, tuple) else (value,)
            toggled = tuple(each for each in option.choices if (each in taken) != (each == choice))
            width = c.button_width(title) - 6
            if x + width > line.right:
                x, y = line.left, y + 30
            click = partial(self._set, name, choice if option.type == "choice" else toggled)
            c.button(
                FRect(x, y, width, 26),
                title,
                click,
                "on" if choice in taken else "plain",
                key=f"option {name} {choice}",
            )
            x += width + 4
        return y + 30

    def _set(self, name: str, value: OptionValue) -> None:
        self._options[name] = value

    def _choose_player(self, seat: str) -> None:
        def seat_bot(bot: str) -> None:
            self._bots = {each: name for each, name in {**self._bots, seat: bot}.items() if name}

        players = [(PLAYERS[bot], partial(seat_bot, bot)) for bot in ("", *bot_names(self.box.rules))]
        self._host.open(ListMenu(self._host, f"Who plays {self.box.ruleset.sides[seat].in_a_sentence}?", players))

    def _teams(self) -> list[str]:
        sides, teams = self.box.ruleset.sides, dict[str, list[str]]()
        for seat in self._seats:
            teams.setdefault(sides[seat].team or seat, []).append(sides[seat].title)
        return [f"{listed(titles)} are a team." for titles in teams.values() if len(titles) > 1]

    def _draw_seats(self, c: Canvas, area: FRect) -> float:
        y = area.top
        for seat in self._seats:
            side, bot = self.box.ruleset.sides[seat], self._bots.get(seat)
            c.text(side.title, (area.left, y + BUTTON_HEIGHT / 2), theme.STRONG, side.color, room=area.width * 0.31)
            player = FRect(area.left + area.width * 0.32, y, area.width * (0.68 if bot else 0.22), BUTTON_HEIGHT)
            label, change = f"Bot: {bot}" if bot else "Person", partial(self._choose_player, seat)
            c.button(
                player,
                label,
                change,
                "on" if bot else "plain",
                key=f"player {seat}",
                hint="Click for a person or a bot",
            )
            if not bot:
                field = self._names.setdefault(seat, Field(placeholder="Name, if you like", longest=24))
                box = FRect(player.right + 6, y, area.right - player.right - 6, BUTTON_HEIGHT)
                field.draw(c, box, field is self.typing, partial(setattr, self, "typing", field), f"name {seat}")
            y += ROW
        note = " ".join([*self._teams(), "One person can hold several seats: give them the same name."])
        y = c.paragraph(note, (area.left, y + 2), area.width, theme.SMALL, theme.FAINT)
        hint = "No curtain: look as any side, set the dice, branch from any point"
        c.switch(
            FRect(area.left, y + 8, area.width, 26),
            "Solo what-if play",
            self._solo,
            partial(setattr, self, "_solo", not self._solo),
            hint,
        )
        return y + 36
