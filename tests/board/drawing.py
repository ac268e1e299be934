"""Small Tiled files written out as text, and the shipped maps."""

from functools import cache
from pathlib import Path
from xml.sax.saxutils import quoteattr

from game.board import Board
from game.board.tiled import read_map

MAPS = Path(__file__).parents[2] / "maps"
TYPES = {bool: "bool", int: "int", float: "float", str: "string"}


@cache
def shipped(name):
    return Board(read_map(MAPS / f"{name}.tmx"))


def props(**values):
    listed = "".join(
        f'<property name="{name}" type="{TYPES[type(value)]}" '
        f"value={quoteattr(str(value).lower() if isinstance(value, bool) else str(value))}/>"
        for name, value in values.items()
    )
    return f"<properties>{listed}</properties>"


TILES = (
    f'<tile id="0">{props(terrain="clear", color="#FF112233")}</tile>'
    f'<tile id="1">{props(terrain="rough", symbol="rough", cost=2, width=1.5)}</tile>'
    f'<tile id="2">{props(region="west", name="The West", value=3)}</tile>'
    f'<tile id="3">{props(region="east", terrain="sea")}</tile>'
)
TILESET = f'<tileset firstgid="1" name="set" tilewidth="40" tileheight="32" tilecount="5">{TILES}</tileset>'


def layer(tiles):
    return f'<layer name="ground"><data encoding="csv">{",".join(map(str, tiles))}</data></layer>'


def objects(name, *contents, **attributes):
    extra = "".join(f' {key}="{value}"' for key, value in attributes.items())
    return f'<objectgroup name="{name}"{extra}>\n' + "\n".join(contents) + "\n</objectgroup>"


def at(column, row):
    """The middle of a hex on the default map, counted from 1 as its ids are."""
    return 30 * column - 10, 32 * row - (16 if column % 2 else 0)


def point(place, id="", /, **values):
    return f'<object name="{id}" x="{place[0]}" y="{place[1]}">{props(**values)}<point/></object>'


def line(*places, tag="polyline", **values):
    points = " ".join(f"{x},{y}" for x, y in places)
    return f'<object x="0" y="0">{props(**values)}<{tag} points="{points}"/></object>'


def tmx(*contents, ground=None, tileset=TILESET, **attributes):
    """By default 6 × 5 flat-topped hexes. The map is line 1, the tileset 2, the ground 3, and contents follow."""
    attributes = {
        **{"orientation": "hexagonal", "width": 6, "height": 5, "tilewidth": 40, "tileheight": 32},
        **{"hexsidelength": 20, "staggeraxis": "x", "staggerindex": "odd", **attributes},
    }
    ground = layer([1] * attributes["width"] * attributes["height"]) if ground is None else ground
    opening = " ".join(f'{key}="{value}"' for key, value in attributes.items())
    return "\n".join([f"<map {opening}>", tileset, ground, *contents, "</map>"])


def covers(ring, place):
    x, y = place
    edges = zip(ring, (*ring[1:], ring[0]), strict=True)
    return sum((y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1) for (x1, y1), (x2, y2) in edges) % 2


def color_at(data, place, *, globe=False):
    """The colour of the topmost area of artwork at a place, on either side of the seam."""
    turn = 360 if globe else data.size[0]
    for art in reversed(data.art):
        ring = art.globe_points if globe else art.points
        if art.kind == "area" and ring and any(covers(ring, (place[0] + by, place[1])) for by in (0, turn, -turn)):
            return art.color
    return None


EVERYTHING = tmx(
    props(wraps=True, globe="miller", globe_north=80.0, globe_south=-70.0, id_format="{column:A}{row:02}", first_row=0),
    f'<group offsetx="0" name="more">{layer([3, 3, 0, 2, 4, 4] * 5)}</group>',
    objects("cells", point(at(1, 1), "top", globe_west=0, globe_east=360, globe_north=90, globe_south=80)),
    objects("merges", line(at(6, 3), at(7, 3))),
    objects("joins", line(at(1, 1), at(4, 4))),
    objects("hexsides", line(at(2, 2), at(2, 3), wall=True, color="#000000", size=2.5)),
    objects("roads", line(at(2, 2), at(2, 3), at(2, 4), color="#000000")),
    objects("regions", point(at(2, 2), "west", port=1)),
    objects("boxes", point((0, 0), "pool", name="Pool")),
    objects(
        "art",
        line((0, 0), (9, 0), (9, 9), tag="polygon", view="globe"),
        '<object x="1" y="1" width="9" height="9" rotation="10"><text pixelsize="9" color="#000000">A</text></object>',
        color="#445566",
    ),
    backgroundcolor="#000000",
)
"""A small map with every feature."""
