"""A strip over the map with what is chosen, how many of it, and what it can do."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine import Counter, Pick
from game.ui.kit import sprites, theme
from game.ui.kit.canvas import BUTTON_HEIGHT, ButtonKind, Canvas, Spot
from game.ui.map import stacks
from game.ui.map.map_view import MANY_TARGETS
from game.ui.map.minimap import BESIDE_THE_MINIMAP
from game.ui.table.choices import Choice
from game.ui.table.picker import ON_MAP
from game.ui.table.play import Play
from game.ui.table.prompt_bar import choice_width, draw_choice

GAP = 7
PADDING = 8
ROW = BUTTON_HEIGHT + GAP
MOST_ROWS = 6
TIMES = (1, 5, 10)


class _Part(NamedTuple):
    width: float
    draw: Callable[[FRect], object]


class Tray:
    def __init__(self, play: Play) -> None:
        self._play = play
        self.card: FRect | None = None
        self._low = False

    def draw(self, c: Canvas, area: FRect, choices: Sequence[Choice], under_a_form: bool) -> FRect:
        """Returns the part of `area` that the tray leaves free."""
        parts, last, self.card = _parts(c, self._play, choices), self.card, None
        if not parts:
            return area
        placed, x, y = [], 0.0, 0.0
        for part in parts:
            if x and x + part.width > area.width - 2 * PADDING - 12 - BESIDE_THE_MINIMAP:
                x, y = 0, y + ROW
            placed.append(FRect(x, y, part.width, BUTTON_HEIGHT))
            x += part.width + GAP
        size = placed[0].unionall(placed).inflate(2 * PADDING, 2 * PADDING).size
        high = FRect(0, 0, size[0], min(size[1], MOST_ROWS * ROW)).move_to(midtop=(area.centerx, area.top + 8))
        low = high.move_to(bottom=area.bottom - 6)
        # Under the mouse it keeps still, so that a second click finds the same button.
        if last and c.pixels(last).collidepoint(c.mouse):
            high.left = low.left = max(area.left + 12, min(last.left, area.right - 12 - high.width))
        else:
            self._low = _hidden_by(c, self._play, low) < _hidden_by(c, self._play, high)
        self._low |= under_a_form
        low.left = max(low.left, area.left + BESIDE_THE_MINIMAP)
        card = self.card = low if self._low else high
        c.cover(card)
        c.card(card)
        with c.scrolled("tray", card.inflate(0, -4)) as scroll:
            for part, spot in zip(parts, placed, strict=True):
                part.draw(spot.move(card.left + PADDING, scroll.top + PADDING - 2))
            scroll.bottom = scroll.top + size[1] - 4
        top, bottom = (area.top, card.top) if self._low else (card.bottom, area.bottom)
        return FRect(area.left, top, area.width, bottom - top)


def _hidden_by(c: Canvas, play: Play, card: FRect) -> int:
    """How many of the chosen and of their targets would lie under it."""
    picker, projection = play.picker, play.map.projection
    chosen = [(picker.kind, name) for name in picker.chosen] if picker.kind in ON_MAP else []
    things = (*chosen, *(picker.lit if len(picker.lit) <= MANY_TARGETS else ()))
    places = {place for thing in things if (place := play.aim_for(thing).place) and projection.on_map(place)}
    near = c.pixels(card).inflate(
        projection.hex_size * projection.hexes_across, projection.hex_size * projection.hexes_across
    )
    return sum(near.collidepoint(x, y) for _, x, y in projection.sightings(places, 0))


def _parts(c: Canvas, play: Play, choices: Sequence[Choice]) -> list[_Part]:
    parts = _selection(c, play)
    armed, heading = play.picker.armed, ""
    if armed and play.picker.lit and play.picker.kind not in ON_MAP:
        heading = armed.verb.label
    for choice in choices:
        if choice.heading and choice.heading != heading:
            parts.append(_label(c, choice.heading, theme.MUTED))
        heading = choice.heading
        parts.append(_Part(choice_width(c, choice), partial(draw_choice, c, play, choice)))
    if armed and armed.verb.repeats and play.picker.lit and not play.vet:
        parts += [_Part(42, partial(_draw_times, c, play, times)) for times in TIMES]
    if play.picker.lit and (play.picker.chosen or play.picker.armed):
        parts.append(_button(c, "Next target", play.aim_next, hint="Show each lit target in turn (T)"))
    if play.picker.chosen or play.picker.armed:
        parts.append(_button(c, "Cancel", play.cancel, hint="Esc, or the right mouse button"))
    return parts


def _label(c: Canvas, text: str, color: str = theme.TEXT) -> _Part:
    def draw_label(area: FRect) -> None:
        c.text(text, (area.left + 4, area.centery), theme.STRONG, color)

    return _Part(c.width(text, theme.STRONG) + 8, draw_label)


def _button(c: Canvas, label: str, click: Callable[[], object], hint: str = "") -> _Part:
    return _Part(c.button_width(label), lambda area: c.button(area, label, click, hint=hint))


def _selection(c: Canvas, play: Play) -> list[_Part]:
    picker = play.picker
    if picker.kind is Pick.PLACE:
        return [_label(c, play.view.setup.board.name(picker.chosen[0]))]
    if picker.kind is not Pick.PIECE:
        return [_label(c, picker.armed.verb.label)] if picker.armed and picker.lit else []
    counters = picker.menu.counters
    chosen = [counters[name] for name in picker.chosen]
    places, groups = {each.at for each in chosen}, {each.look.group for each in chosen} - {""}
    mates = picker.movable_together(each for each in play.map.counters if each.at in places)
    squad = picker.movable_together(each for each in counters.values() if each.look.group in groups)
    if len(mates) < 2 or not set(picker.chosen) <= set(mates):
        parts = [_Part(BUTTON_HEIGHT, partial(_draw_picture, c, play, chosen[0])), _label(c, chosen[0].look.name)]
    else:
        kinds = stacks.grouped((counters[name] for name in mates), lambda each: (each.seat, each.type, each.look.name))
        if len(kinds) > 12:
            kinds = stacks.grouped((counters[name] for name in mates), lambda each: (each.seat, each.type))
        parts = [
            _Part(124, partial(_draw_stepper, c, play, kind))
            if len(kind) > 1
            else _Part(BUTTON_HEIGHT + 4, partial(_draw_toggle, c, play, kind[0]))
            for kind in kinds
        ]
    for label, names, hint in (
        ("All here", mates, "Choose every counter in this place that can go along"),
        ("Whole group", squad, "Choose the rest of its squad or formation, wherever they are"),
    ):
        if set(names) - set(picker.chosen):
            click = partial(play.pick, picker.choosing(Pick.PIECE, [*picker.chosen, *names]))
            parts.append(_button(c, label, click, hint))
    return parts


def _draw_picture(c: Canvas, play: Play, counter: Counter, area: FRect) -> None:
    side = play.view.setup.ruleset.sides[counter.seat]
    c.image(sprites.counter(counter.look.face, side, c.px(BUTTON_HEIGHT)), area.topleft)


def _draw_times(c: Canvas, play: Play, times: int, area: FRect) -> None:
    kind: ButtonKind = "on" if times == play.times else "plain"
    c.button(area, f"×{times}", partial(setattr, play, "times", times), kind, hint="How many each click gives")


def _draw_toggle(c: Canvas, play: Play, counter: Counter, area: FRect) -> None:
    """For the only one of its kind: pale until it is chosen."""
    picker, name = play.picker, counter.look.name
    taken = counter.id in picker.chosen
    names = [each for each in picker.chosen if each != counter.id] if taken else [*picker.chosen, counter.id]
    click, picture = partial(play.pick, picker.choosing(Pick.PIECE, names)), area.move(2, 0)
    hovered = c.spot(Spot(f"{name} {'−' if taken else '+'}", c.pixels(area), click, hint=name))
    _draw_picture(c, play, counter, picture)
    if taken:
        c.box(area.inflate(2, 6), "", 6, theme.WHITE, 1.6)
    elif not hovered:
        c.box(area, theme.fade(theme.PANEL, 0.45))


def _draw_stepper(c: Canvas, play: Play, kind: Sequence[Counter], area: FRect) -> None:
    picker, name = play.picker, kind[0].look.name
    taken = [each.id for each in kind if each.id in picker.chosen]
    spare = [each.id for each in kind if each.id not in picker.chosen]
    _draw_picture(c, play, kind[0], area)
    if not taken:
        c.box(FRect(area.topleft, (BUTTON_HEIGHT, BUTTON_HEIGHT)), theme.fade(theme.PANEL, 0.45))
    fewer = [each for each in picker.chosen if each not in taken[-1:]]
    for label, left, names, possible in (("−", 32, fewer, taken), ("+", 98, [*picker.chosen, *spare[:1]], spare)):
        click = partial(play.pick, picker.choosing(Pick.PIECE, names))
        button = FRect(area.left + left, area.top + 3, 23, 23)
        c.button(button, label, click, "plain" if possible else "closed", key=f"{name} {label}", hint=name)
    everyone = [*picker.chosen, *spare] if spare else [each for each in picker.chosen if each not in taken]
    count = FRect(area.left + 56, area.top + 3, 41, 23)
    click, hint = partial(play.pick, picker.choosing(Pick.PIECE, everyone)), f"{'All' if spare else 'None'}: {name}"
    hovered = c.spot(Spot(f"{name} all", c.pixels(count), click, hint=hint))
    c.box(count, theme.CONTROL if hovered else theme.GROUND, 5)
    c.text(f"{len(taken)}/{len(kind)}", count.center, theme.STRONG, theme.TEXT if taken else theme.MUTED, "center", 39)
