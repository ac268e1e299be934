"""Where the fighting was, drawn on the game's own map."""

import math
from collections.abc import Iterable, Iterator, Mapping

from game.board import Board, Ring
from game.lab.report.markup import Markup, paint, tag

SHADES = ("#ffe9a0", "#fecf62", "#fda63f", "#f9732c", "#e33d22", "#b5122b")
MOST_NAMED_REGIONS = 40
"""More names than this would hide the map. Every place tells its name under the pointer."""


def ground(board: Board, name: str) -> Markup:
    """Defines the map once, for `heat_map` to use under this name."""
    data, by_color = board.data, dict[str, list[Ring]]()
    for cell in data.cells:
        by_color.setdefault(cell.color, []).append(cell.outline)
    parts = [tag("path", d=_path(rings), fill=paint(color)) for color, rings in by_color.items() if color]
    for art in data.art:
        if art.kind == "area" and len(art.points) > 2:
            parts.append(tag("path", d=_path([art.points]), fill=paint(art.color)))
        elif art.kind == "line" and len(art.points) > 1:
            line = _path([art.points]).removesuffix("z")
            parts.append(tag("path", d=line, fill="none", stroke=paint(art.color), stroke_width=art.size))
    borders = [ring for region in data.regions for ring in region.border] or [cell.outline for cell in data.cells]
    thin = data.size[0] / 1300
    parts.append(tag("path", d=_path(borders), fill="none", stroke="#10151c", opacity=0.4, stroke_width=thin))
    return tag("svg", tag("defs", tag("g", parts, id=name)), class_="unseen", aria_hidden="true")


def heat_map(board: Board, name: str, heat: Mapping[str, float], hottest: float) -> Markup:
    """`heat` is by place; boxes are left out."""
    width, height = board.data.size
    shifts = (0, -width, width) if board.data.wraps else (0,)
    places = []
    for place, amount in sorted(heat.items(), key=lambda entry: entry[::-1]):
        if rings := _outline(board, place):
            shade = SHADES[min(len(SHADES) - 1, int(len(SHADES) * math.sqrt(amount / hottest)))]
            moved = (tuple((x + shift, y) for x, y in ring) for shift in shifts for ring in rings)
            seen = [ring for ring in moved if any(0 <= x <= width for x, _ in ring)]
            places.append(tag("path", tag("title", f"{board.name(place)}: {amount:.2f}"), d=_path(seen), fill=shade))
    return tag(
        "svg",
        tag("rect", width=width, height=height, fill=paint(board.data.background)),
        (tag("use", href=f"#{name}", x=shift) for shift in shifts),
        tag("rect", width=width, height=height, fill="#12161d", opacity=0.45),
        tag("g", places, opacity=0.85, fill_rule="evenodd", stroke="#12161d", stroke_width=width / 1300),
        _labels(board),
        viewBox=f"0 0 {width:.0f} {height:.0f}",
        role="img",
        aria_label="A heat map of the fighting",
        class_="map",
    )


def scale(hottest: float) -> Iterator[Markup]:
    for index, shade in enumerate(SHADES, 1):
        swatch = tag("svg", tag("rect", width=14, height=14, rx=3, fill=shade), width=14, height=14)
        yield tag("span", swatch, f"to {hottest * (index / len(SHADES)) ** 2:,.2f}")


def _labels(board: Board) -> Iterator[Markup]:
    if len(board.regions) <= MOST_NAMED_REGIONS:
        for region in board.data.regions:
            (x, y), size = region.centre, board.data.size[0] / 65
            yield tag("text", region.name, x=x, y=y, font_size=size, stroke_width=size / 5)
    for art in board.data.art:
        if art.kind == "label" and art.size * 200 >= board.data.size[0]:
            (x, y), outline = art.points[0], art.size / 5
            yield tag("text", art.text, x=x, y=y, font_size=art.size, stroke_width=outline)


def _outline(board: Board, place: str) -> tuple[Ring, ...]:
    if place in board.cells:
        return (board.cells[place].outline,)
    return board.regions[place].border if place in board.regions else ()


def _path(rings: Iterable[Ring]) -> str:
    return "".join("M" + " ".join(f"{x:.0f},{y:.0f}" for x, y in ring) + "z" for ring in rings)
