"""The map's drawing: what is quick must look the same as what is thorough."""

import math
from itertools import pairwise
from random import Random

import pygame
import pytest

from game.files.boards import load_board
from game.files.finding import all_maps
from game.ui.kit import shapes
from game.ui.kit.keeping import kept
from game.ui.map import marks
from game.ui.map.coloring import Coloring, Wash, Washes
from game.ui.map.flat import FlatMap
from game.ui.map.ground import Ground
from game.ui.map.outlines import Outline, each_edge_once
from game.ui.map.tiles import Tile
from game.ui.pictures import whole_map
from tests import support
from tests.ui.driver import Driver

WRAPPING = ["air-eaters", "cerberus", "sitrep-world", "supremacy"]


def flat_map(name, size=(900, 600)):
    flat = FlatMap(load_board(name))
    flat.resize(pygame.Rect((0, 0), size), 1)
    return flat


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def test_every_wrapping_map_is_listed_here():
    assert sorted(name for name in all_maps() if load_board(name).data.wraps) == WRAPPING


@pytest.mark.parametrize("name", WRAPPING)
def test_a_route_over_the_seam_is_drawn_the_short_way(name):
    flat = flat_map(name)
    flat.fit()
    board, (width, height) = flat.board, flat.size
    across = [
        (origin, destination)
        for origin in board.regions or board.cells
        for destination in filter(flat.on_map, board.neighbors[origin])
        if abs(flat.centre_of(origin)[0] - flat.centre_of(destination)[0]) > width * 0.6
    ]
    assert across
    for route in across:
        flat.move_to((0, height / 2))
        legs = flat.legs(*route)
        assert legs
        assert all(abs(start[0] - end[0]) < 0.4 * width * flat.scale for start, end in legs)
    # With the seam in the middle of the view, the ink crosses it, and none lies half a world away.
    image = pygame.Surface(flat.area.size, pygame.SRCALPHA)
    marks.draw_route(image, flat, across[0])
    seam, far_side = flat.area.centerx, flat.area.centerx + width * flat.scale / 2 - 3
    assert image.subsurface(seam - 6, 0, 12, image.height).get_bounding_rect()
    assert not image.subsurface(far_side - 12, 0, 12, image.height).get_bounding_rect()


def test_after_a_zoom_the_map_sharpens_to_what_a_first_frame_shows():
    with Driver(support.start("air-eaters")) as d:
        flat = d.play.map.flat
        d.wheel((flat.area.right - 30, flat.area.centery), 2)
        rough = d.pixels()
        assert d.play.map.behind
        d.settle()
        sharpened = d.pixels()
        flat.forget()
        d.send(pygame.Event(pygame.USEREVENT))
        assert not d.play.map.behind
        assert rough != sharpened == d.pixels()


def test_zooming_far_out_paints_no_tile_that_would_be_thrown_away(monkeypatch):
    flat, surface = flat_map("air-eaters"), pygame.Surface((900, 600))
    flat.zoom(50, flat.area.center)
    flat.draw(surface, Coloring())
    assert flat.ground.overview
    monkeypatch.setattr(flat.ground, "painting", lambda *_: pytest.fail("painted while the wheel turns"))
    flat.zoom(1 / 50, flat.area.center)
    surface.fill("#ff00ff")
    flat.draw(surface, Coloring())
    assert flat.behind
    assert not flat.catch_up()
    assert not pygame.mask.from_threshold(surface, "#ff00ff", (1, 1, 1)).count()


def test_the_minimap_and_the_export_show_the_layer_in_view():
    game = support.start("starship-troopers", "2")
    game.solo = True
    with Driver(game) as d:
        minimap = next(spot.area for spot in d.app.canvas.spots if spot.key == "minimap")
        colors = []
        for layer in d.view.layers:
            d.press(layer)
            shown = pygame.transform.average_color(d.app.canvas.surface, minimap)[:3]
            exported = pygame.transform.average_color(whole_map(d.view, layer))[:3]
            assert math.dist(shown, exported) < 40
            colors.append(shown)
        assert math.dist(*colors) > 100


def test_a_hex_number_shows_light_through_a_fill_that_hides_the_map():
    board = load_board("starship-troopers")
    ground, cell = Ground(board), board.cells["M-15"]
    scale = 100 / min(board.data.hex_size)
    part = pygame.Rect(0, 0, 40, 20).move_to(center=(cell.centre[0] * scale, cell.centre[1] * scale - 40))
    tile, image = Tile(ground, ground.paint(part, scale), part.topleft, scale, 1), pygame.Surface(part.size)
    tile.draw(image, (-part.left, -part.top), Coloring(overlays=Washes([Wash(cell.id, "#000000f0", "")])))
    assert max(pixels(image)) > 120


def test_an_outline_cut_down_for_an_area_holds_the_same_points_of_it():
    random, board = Random(1), load_board("sitrep-world")
    ring = max((art.points for art in board.data.art if art.kind == "area"), key=len)
    for _ in range(60):
        area = pygame.FRect(0, 0, 90, 90).move_to(center=random.choice(ring))
        short = Outline(ring).filling(area)
        assert len(short) < len(ring) / 2
        for _ in range(10):
            point = (random.uniform(area.left, area.right), random.uniform(area.top, area.bottom))
            assert shapes.contains(short, point) == shapes.contains(ring, point)


def test_a_shared_border_is_one_line():
    squares = [((x, 0), (x + 1, 0), (x + 1, 1), (x, 1)) for x in (0, 1)]
    edges = [frozenset(edge) for line in each_edge_once(squares) for edge in pairwise(line)]
    assert len(edges) == len(set(edges)) == 7


@pytest.mark.parametrize("look", [(9, "#1b2029", "#2f3947", 1.3), (13, "#00000050"), (8, "", "#ffffff", 2.1)])
def test_a_large_box_put_together_is_the_box_drawn_whole(look):
    pieced, area = pygame.Surface((300, 300)), pygame.Rect(-5, 20, 240, 201)
    pieced.fill("#8899aa")
    whole = pieced.copy()
    shapes.draw_rounded(pieced, area, *look)
    whole.blit(shapes.rounded(*area.size, *look), area)
    assert pixels(pieced) == pixels(whole)


def test_kept_pictures_are_bounded_and_those_in_use_stay():
    picture = kept(megabytes=1)(lambda _: pygame.Surface((128, 128)))
    unused, used = picture("unused"), picture("used")
    for number in range(20):
        picture(number)
        assert picture("used") is used
    assert picture("unused") is not unused
