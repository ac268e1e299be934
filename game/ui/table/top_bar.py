"""The game's name, the turn's phases and the tracks."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.engine import Track
from game.engine.view import PhaseTab
from game.ui.kit import theme
from game.ui.kit.canvas import BUTTON_HEIGHT, Canvas, Spot
from game.ui.kit.still import Still
from game.ui.table.citing import click_for
from game.ui.table.play import Play

HEIGHT = 48
MARGIN = 18
PILL = theme.Style(12)
CURRENT_PILL = theme.Style(12, "Bold")
DOT = 10
GAUGE_WIDTH = 120


class TopBar:
    def __init__(self, play: Play, open_menu: Callable[[], None]) -> None:
        self._play, self._open_menu = play, open_menu
        self._still = Still()
        self.overflow: Sequence[Track] = ()
        """The tracks for which there was no room."""

    def draw(self, c: Canvas, area: FRect) -> None:
        def draw_anew() -> None:
            self.overflow = _draw(c, self._play, area, self._open_menu)

        autosave = self._play.session.autosave
        self._still.draw(c, area, (self._play.view, autosave and autosave.error), draw_anew)


def _draw(c: Canvas, play: Play, area: FRect, open_menu: Callable[[], None]) -> Sequence[Track]:
    view, autosave = play.view, play.session.autosave
    setup = view.setup
    c.box(area, theme.PANEL)
    turn = f"Turn {view.turn}{f' of {setup.turn_limit}' if setup.turn_limit else ''}" if view.turn else "Set-up"
    failing = bool(autosave and autosave.error)
    status = " · ".join(filter(None, (turn, "NOT SAVED" if failing else "saved" if autosave else "")))
    room = area.width * 0.3
    title = c.text(setup.ruleset.title, (MARGIN, 17), theme.Style(14.5, "Bold"), room=room)
    scenario = c.text(
        setup.scenario.title, (MARGIN, 34), theme.SMALL, theme.MUTED, room=room - c.width(f" · {status}", theme.SMALL)
    )
    under = c.text(f" · {status}", scenario.midright, theme.SMALL, theme.BAD if failing else theme.MUTED)
    menu = FRect(area.right - 14 - 62, area.centery - BUTTON_HEIGHT / 2, 62, BUTTON_HEIGHT)
    left = max(title.right, under.right) + 22
    tracks = list(view.tracks)
    while sum(_track_width(c, track) + 20 for track in tracks) > max(0, menu.left - left) * 0.56:
        tracks.pop()
    right = _draw_tracks(c, play, tracks, menu.left - 18)
    _draw_phases(c, play, FRect(left, 12, right - left - 8, 24))
    c.button(menu, "Menu", open_menu)
    return view.tracks[len(tracks) :]


def _track_width(c: Canvas, track: Track) -> float:
    value = c.width(track.text or str(track.value), theme.FIGURE) + (GAUGE_WIDTH + 8 if track.most else 0)
    return max(value, c.width(track.name.upper(), theme.CAPTION))


def _draw_tracks(c: Canvas, play: Play, tracks: Sequence[Track], right: float) -> float:
    x = left = right - sum(_track_width(c, track) + 20 for track in tracks) + 20
    for track in tracks:
        width, side = _track_width(c, track), play.view.setup.ruleset.sides.get(track.seat)
        spot = Spot(f"track {track.name}", c.pixels(FRect(x, 8, width, 34)), tab_stop=False)
        if track.rule:
            spot.click, spot.hint = partial(play.show_rule, track.rule), click_for(track.rule)
        c.spot(spot)
        c.text(track.name.upper(), (x, 16), theme.CAPTION, side.color if side else theme.MUTED)
        if track.most and isinstance(track.value, int):
            _draw_gauge(c, FRect(x, 27, GAUGE_WIDTH, 11), track.value, track.most, side.color if side else "")
        c.text(track.text or str(track.value), (x + (GAUGE_WIDTH + 8 if track.most else 0), 32), theme.FIGURE)
        x += width + 20
    return left - 12


def _draw_gauge(c: Canvas, area: FRect, value: int, most: int, color: str) -> None:
    cells, share = min(most, 20), value / most
    color = color or (theme.GOOD if share > 0.5 else theme.WARN if share > 0.25 else theme.BAD)
    stride = area.width / cells
    for cell in range(cells):
        block = FRect(area.left + cell * stride, area.top, stride - 1.5, area.height)
        c.box(block, color if cell < round(share * cells) else theme.CONTROL, 1.5)


def _draw_phases(c: Canvas, play: Play, area: FRect) -> None:
    tabs = play.view.phases
    now = next((index for index, tab in enumerate(tabs) if tab.current), 0)
    widths = _pill_widths(c, tabs, now, area.width)
    x = area.left + max(0, (area.width - sum(widths) - 3 * len(widths)) / 2)
    with c.clipped(area):
        for index, (tab, width) in enumerate(zip(tabs, widths, strict=True)):
            pill = FRect(x, area.top, width, area.height)
            side = play.view.setup.ruleset.sides.get(play.view.seat or tab.seat)
            if width == DOT:
                c.spot(Spot(f"phase {index}", c.pixels(pill), hint=tab.title, tab_stop=False))
                c.box(pill.inflate(-2, -16), theme.CONTROL if index < now else theme.FAINT, 4)
            elif tab.current:
                c.box(pill, side.color if side else theme.ACCENT, 12)
                c.text(tab.title, pill.center, CURRENT_PILL, theme.ON_BRIGHT, "center")
            else:
                c.box(pill, theme.RAISED, 12)
                c.text(tab.title, pill.center, PILL, theme.TEXT if index > now else theme.MUTED, "center")
            x += width + 3


def _pill_widths(c: Canvas, tabs: Sequence[PhaseTab], now: int, room: float) -> list[float]:
    """Where the names do not all fit, those furthest from the present phase shrink to dots."""
    names = [c.width(tab.title, CURRENT_PILL if tab.current else PILL) for tab in tabs]
    padding = max(14, min(28, (room - sum(names)) / max(1, len(tabs)) - 3))
    widths = [name + padding for name in names]
    for index in sorted(range(len(tabs)), key=lambda each: -abs(each - now - 0.4)):
        if index != now and sum(widths) + 3 * len(widths) > room + 1:
            widths[index] = DOT
    return widths
