"""Where the map looks when the player has not moved it himself."""

import statistics
from collections.abc import Sequence

from pygame import FRect

from game.engine import Privacy
from game.ui.kit.canvas import Canvas
from game.ui.table.play import Play


def frame(c: Canvas, play: Play, area: FRect) -> None:
    """The opening view, which follows from the viewer's own knowledge alone."""
    flat, projection = play.map.flat, play.map.projection
    for each in (flat, projection):
        each.resize(c.pixels(area), c.scale)
    flat.frame([each.at for each in play.view.counters if each.at and flat.on_map(each.at)])
    if projection is not flat:
        projection.fit()
        projection.centre_on(flat.cell_at(flat.area.center) or next(iter(flat.board.cells)))
    play.map.keep_view()
    show_the_action(play, enough=0.75)


def show_the_action(play: Play, enough: float = 0.25) -> None:
    """Moves the map only when less than `enough` of what matters is in view."""
    view, projection = play.view, play.map.projection
    places = [view.prompt.at] if view.prompt.at else [play.aim_for(each).place for each in play.picker.ready]
    places = list(play.picker.lighting.targets) if play.picker.armed or not places else places
    if not places and view.setup.board.regions and view.privacy is not Privacy.MASKED:
        places = [each.at for each in view.counters if each.seat == view.seat]
    on_map = [place for place in places if place and projection.on_map(place)]
    if sum(map(projection.in_view, on_map)) < min(len(on_map) * enough, 48 * enough):
        if view.prompt.at:
            play.map.remember_view()
        busiest = statistics.multimode(on_map)
        projection.centre_on(busiest[len(busiest) // 2])


def bring_clear(c: Canvas, play: Play, cards: Sequence[FRect], area: FRect) -> None:
    """Slides the map so that the prompt's place and its neighbours lie between the cards, not under one."""
    projection, place = play.map.projection, play.view.prompt.at
    margin = 2.6 * projection.hex_size * projection.hexes_across
    covered = [c.pixels(card).inflate(margin, margin) for card in cards]
    left = max((card.right for card in cards if card.centerx < area.centerx), default=area.left)
    right = min((card.left for card in cards if card.centerx >= area.centerx), default=area.right)
    for point in projection.points(place) if projection.on_map(place) else ():
        if any(card.collidepoint(point) for card in covered):
            play.map.remember_view()
            projection.pan((c.px((left + right) / 2) - point[0], 0))
            c.stale = True
            return
