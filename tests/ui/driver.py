"""Plays the real window with mouse and key events alone. It reads the screen's state only to find what to click."""

import time
from contextlib import contextmanager
from unittest import mock

import pygame

from game.engine import Pick, Role
from game.files.settings import Settings
from game.ui.app import App, open_window
from game.ui.map.flat import SETTLE_MS
from game.ui.screens.dialogs import Confirm, Entry, ListMenu, NumberEntry
from game.ui.screens.load import sit_down
from game.ui.table.play import MAP
from game.ui.table.screen import TableScreen
from game.ui.table.secrecy import Recap
from game.ui.table.session import Session


class Driver:
    """Opens on the start screen, or at the table with `game`. Use it in a `with` block."""

    def __init__(self, game=None, size=(1280, 720), **settings):
        pygame.display.init()
        self.app = App(Settings(**{"animation": False, "sound": False, **settings}), open_window(size))
        if game:
            sit_down(self.app, game)
        else:
            self.app.show_start()
        self.send()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.app.quit()
        self.app.window.destroy()

    def sit_at(self, game):
        """Another game, with no autosave. The map's pictures are kept, as they take longest to make."""
        same = self._at_table and self.view.setup.board is game.setup.board
        table = TableScreen(self.app, Session(game), self.play.map if same else None)
        self.app.show(table)
        self.hover((1, 1))

    # What is on the screen

    @property
    def top(self):
        """The topmost dialog, or the screen."""
        return self.app.layers[-1]

    @property
    def table(self):
        assert isinstance(self.app.layers[0], TableScreen)
        return self.app.layers[0]

    @property
    def play(self):
        return self.table.play

    @property
    def view(self):
        return self.play.view

    @property
    def notice(self):
        return self.play.notice

    @property
    def keys(self):
        """Of everything that can be clicked. A button's key is its action's text, or else its label."""
        return [spot.key for spot in self.app.canvas.spots if spot.click]

    def settle(self):
        """Skips the pause after a zoom: pygame's clock stands still here, as nothing waits on it."""
        with mock.patch("pygame.time.get_ticks", return_value=pygame.time.get_ticks() + SETTLE_MS):
            self.send(pygame.Event(pygame.USEREVENT))
            for _ in range(200):
                turning = self._at_table and not self.play.session.curtain and self.play.map.projection.moving
                if turning or self.app.layers[0].behind:
                    self.app.catch_up(all_of_it=True)
                    self.send(pygame.Event(pygame.USEREVENT))

    def screenshot(self, path):
        self.settle()
        pygame.image.save(self.app.canvas.surface, path)

    def pixels(self):
        return pygame.image.tobytes(self.app.canvas.surface, "RGB")

    # Events

    def send(self, *events):
        self.app.step(events)
        for _ in range(8):
            if self.app.running and (self.app.canvas.stale or (not self._at_table and self.top.moving)):
                self.app.step([])

    @property
    def _at_table(self):
        return isinstance(self.app.layers[0], TableScreen)

    def hover(self, point):
        self.send(pygame.Event(pygame.MOUSEMOTION, pos=tuple(point)))

    def click_at(self, point, button=pygame.BUTTON_LEFT, double=False):
        # Clicks come faster here than any hand's, so one from far away keeps them from counting as a double.
        if not double:
            self.app._controls._last_click = (0, (-99, -99))
        down, up = (pygame.Event(kind, pos=tuple(point), button=button) for kind in _BUTTON)
        self.send(down, up)

    def drag(self, start, end):
        middle = pygame.Vector2(start).lerp(end, 0.5)
        self.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=tuple(start), button=1))
        self.hover(middle)
        self.hover(end)
        self.send(pygame.Event(pygame.MOUSEBUTTONUP, pos=tuple(end), button=1))

    def wheel(self, point, turn):
        self.hover(point)
        self.send(pygame.Event(pygame.MOUSEWHEEL, y=turn, precise_y=turn))

    def key(self, key, mod=0, text=""):
        typed = [pygame.Event(pygame.TEXTINPUT, text=text)] if text else []
        self.send(pygame.Event(pygame.KEYDOWN, key=key, mod=mod), *typed, pygame.Event(pygame.KEYUP, key=key, mod=0))

    @contextmanager
    def shift(self):
        self.send(pygame.Event(pygame.KEYDOWN, key=pygame.K_LSHIFT, mod=pygame.KMOD_LSHIFT))
        yield
        self.send(pygame.Event(pygame.KEYUP, key=pygame.K_LSHIFT, mod=0))

    def type(self, text):
        for letter in text:
            self.key(ord(letter.lower()), text=letter)

    # Finding things

    def spot(self, wanted):
        """Scrolls to the spot with this key (or for which this holds), and returns a point on it."""
        matches = wanted if callable(wanted) else lambda spot: spot.key == wanted
        canvas = self.app.canvas
        lists = [spot.area.center for spot in canvas.spots if spot.key.startswith("scroll:") and spot.area]
        for point, turn in [(None, 0), *((point, turn) for point in reversed(lists) for turn in (99, *[-2] * 40))]:
            if point:
                self.wheel(point, turn)
            found = [spot for spot in canvas.spots if matches(spot)]
            assert found, f"no {wanted!r} among {self.keys}"
            for spot in found:
                if spot.area.height > 6 and canvas.spot_at(at := _inside(spot)) is spot:
                    return at
        raise AssertionError(f"{wanted!r} cannot be reached")

    def press(self, key):
        self.click_at(self.spot(key))

    def _clear_point(self, find):
        """Drags the map until `find()` gives a point that nothing covers."""
        canvas, projection = self.app.canvas, self.play.map.projection
        for _ in range(12):
            points = find()
            for point in points:
                if (spot := canvas.spot_at(point)) and spot.key == MAP:
                    return point
            area = projection.area
            free = [
                (area.left + area.width * x / 9, area.top + area.height * y / 7)
                for y in (4, 5, 3, 2)
                for x in (5, 6, 7, 4, 8, 3)
            ]
            free = [
                point for point in free if canvas.spot_at(point).key == MAP and not self.play.map.aim_at(point).counters
            ]
            if not free and "hide form" in self.keys:
                self.press("hide form")
                continue
            start = pygame.Vector2(free[0])
            self.drag(start, start + (start - points[0] if points else (area.width / 3, 0)))
        raise AssertionError("it cannot be brought into view")

    def point_of_place(self, place):
        play = self.play
        projection = play.map.projection
        if not projection.on_map(place):
            return self.spot(f"box {place}")
        projection.reveal(place)
        self.hover((1, 1))

        def find():
            size = projection.hex_size
            near = [(cx + x * size, cy + y * size) for cx, cy in projection.points(place) for x, y in _OFFSETS]
            inside = [point for point in near if projection.place_at(point) == place]
            bare = [point for point in inside if not play.map.aim_at(point).counters]
            return bare or [point for point in inside if play.map.aim_at(point).place == place] or near

        return self._clear_point(find)

    def point_of_piece(self, name):
        """Opens its stack first, where it lies under others."""
        play = self.play
        counter = play.picker.menu.counters[name]
        if not play.map.projection.on_map(counter.at):
            return self.spot(lambda spot: name in [each.id for each in getattr(spot.data, "counters", ())])
        if counter.look.layer not in ("", play.map.layer):
            self.press(counter.look.layer)
        play.map.projection.reveal(counter.at)
        self.hover((1, 1))
        self.hover(self._clear_point(lambda: [area.center] if (area := play.map.area_of(name)) else []))
        return play.map.area_of(name).center

    def click_place(self, place):
        self.click_at(self.point_of_place(place))

    def click_piece(self, name):
        self.click_at(self.point_of_piece(name))

    # Playing

    def take_seat(self):
        """Lifts the curtain and closes the recap, if they are there."""
        if self.play.session.curtain:
            self.key(pygame.K_c)
        if isinstance(self.top, Recap):
            self.key(pygame.K_RETURN)

    def act(self, line):
        """Takes an action, given as its text, as a player would. Of counters that look alike it may take another."""
        self.take_seat()
        play = self.play
        while play.picker.chosen or play.picker.armed:
            self.key(pygame.K_ESCAPE)
        name, _, rest = str(line).partition(" ")
        offer = play.picker.menu.offer(name)
        assert offer, f"'{line}' is not offered: {self.view.prompt.text}"
        action, before = offer.read(rest), play.session.length
        assert not (refusal := play.picker.menu.why_not(action)), f"'{line}' is refused: {refusal}"
        if "show form" in self.keys:
            self.press("show form")
        if self.table.masked and not offer.standing:
            self.type(next(number for number, order in self.table.masked._orders.items() if order.action == action))
            self.key(pygame.K_RETURN)
        elif f"form {action}" in self.keys:
            self.press(f"form {action}")
        elif offer.verb.target is Pick.NUMBER and (amount := f"form {name} {action.subject}".strip()) in self.keys:
            self.press(amount)
            self._enter(action.target)
        else:
            self._compose(offer, action, before)
        if isinstance(self.top, ListMenu):
            self.press(offer.verb.label)
        if isinstance(self.top, Confirm):
            self.key(pygame.K_RETURN)
        assert play.session.length > before, f"'{line}' was not taken: {play.notice}, {self.keys}"

    def _enter(self, text):
        assert isinstance(self.top, Entry | NumberEntry)
        self.type(text)
        self.key(pygame.K_RETURN)

    def _compose(self, offer, action, before):
        play, verb = self.play, offer.verb
        bare = f"{verb.name} {action.subject}".strip()

        def under_way():
            return play.session.length == before and self.top is self.table

        assert verb.role is not Role.FORM, f"the form has nothing for '{action}': {self.keys}"
        if offer.standing:
            self.press("More")
            self.press(f"{self.view.setup.ruleset.sides[verb.seat].title}: {verb.label}")
        elif verb.role in (Role.EXTRA, Role.ASIDE) or (verb.subject, verb.target) == (Pick.NOTHING,) * 2:
            self.press(verb.name)
        if under_way() and verb.subject is Pick.PIECE:
            self.click_piece(action.subject)
            bare = f"{verb.name} {play.picker.chosen[0]}" if play.picker.chosen else bare
        elif under_way() and verb.subject is Pick.PLACE:
            self.click_place(action.subject)
        elif under_way() and verb.subject is not Pick.NOTHING:
            self.press(bare)
        if not under_way():
            return
        if verb.target in (Pick.PIECE, Pick.PLACE):
            if f"aim {verb.name}" in self.keys:
                self.press(f"aim {verb.name}")
            (self.click_piece if verb.target is Pick.PIECE else self.click_place)(action.target)
        elif f"{bare} …" in self.keys:
            self.press(f"{bare} …")
            self._enter(action.target)
        else:
            self.press(f"{bare} {action.target}".strip())

    def act_as(self, bot):
        """Lets a bot choose the next action from the seat's view, and takes it by hand."""
        self.take_seat()
        action = bot.choose(self.play.session.copy_of_game().view())
        self.act(action)
        return action


class KeysOnly(Driver):
    """Takes the same actions without touching the mouse."""

    def hover(self, point):
        self.send(pygame.Event(pygame.USEREVENT))

    def click_at(self, *_, **__):
        raise AssertionError("the mouse was needed")

    def press(self, key):
        canvas = self.app.canvas
        stops = list(dict.fromkeys(spot.key for spot in canvas.spots if spot.tab_stop and spot.click))
        assert key in stops, f"Tab never reaches {key!r}: {stops}"
        back = pygame.KMOD_LSHIFT * (stops.index(key) > len(stops) / 2)
        self._repeat(pygame.K_TAB, len(stops), lambda: canvas.focus == key, back)
        self.key(pygame.K_RETURN)

    def click_piece(self, name):
        self._go_to((Pick.PIECE, name))

    def click_place(self, place):
        self._go_to((Pick.PLACE, place))

    def _go_to(self, thing):
        play, lit = self.play, list(self.play.picker.lit)
        if thing in lit and (play.picker.chosen or thing not in play.picker.ready):
            back = pygame.KMOD_LSHIFT * (lit.index(thing) > len(lit) / 2)
            self._repeat(pygame.K_t, len(lit), lambda: play.cursor == play.aim_for(thing), back)
            self.key(pygame.K_SPACE)
        else:
            self._repeat(pygame.K_n, len(play.picker.ready), lambda: play.picker.chosen == thing[1:])

    def _repeat(self, key, most, reached, mod=0):
        for _ in range(most):
            if not reached():
                self.key(key, mod)
        assert reached(), f"{pygame.key.name(key)} never gets there"


def wait_for(d, done):
    """Draws frames while another thread or process works."""
    deadline = time.monotonic() + 120
    while not done():
        assert time.monotonic() < deadline, "it never finished"
        d.app.step([pygame.Event(pygame.USEREVENT)])


_BUTTON = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_OFFSETS = [
    (0, 0),
    *((x * reach, y * reach) for reach in (0.42, 0.9, 1.6) for x, y in ((0, 1), (0, -1), (1, 0), (-1, 0))),
]


def _inside(spot):
    """A box's counters lie over its middle, so aim at its title."""
    return (spot.area.centerx, spot.area.top + min(8, spot.area.height // 2))
