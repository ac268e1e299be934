"""Writes Tiled maps in the form that `docs/maps.md` describes.

grid = Grid(columns=12, rows=8, tile_width=64, tile_height=56, side=32)
tmx = MapFile("valley", grid, background="#1b2028", id_format="{column:A}-{row}")
grass = tmx.tile(terrain="clear", color="#a9bb93")
tmx.tile_layer("terrain", dict.fromkeys(grid.hexes(), grass))
tmx.layer("cells").cell((3, 4), name="The ford", bridge=True)
tmx.layer("roads", color="#6b5436", size=4).link([(3, 4), (4, 4), (5, 4)])
tmx.save(MAPS)
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game.board.model import Point, Property
from game.board.tiled.globe import Scale
from game.board.tiled.grid import Grid, Hex
from maps.build.tilesheet import COLUMNS, tilesheet

MAPS = Path(__file__).resolve().parent.parent
_TYPES = {bool: "bool", int: "int", float: "float"}


class Layer:
    """An object layer. Keyword arguments become the object's custom properties."""

    def __init__(self, element: Element, grid: Grid, ids: Iterator[int]) -> None:
        self._element = element
        self._grid = grid
        self._ids = ids

    def point(self, at: Point, id: str = "", /, **properties: Property) -> None:
        SubElement(self._object(at, properties, id), "point")

    def cell(self, spot: Hex, id: str = "", /, **properties: Property) -> None:
        """A point in the middle of a hex: in a `cells` layer it describes the cell, in `regions` its region."""
        self.point(self._grid.centre(spot), id, **properties)

    def link(self, spots: Sequence[Hex], /, **properties: Property) -> None:
        """A line through the middles of hexes, the short way over a seam: a hexside, road, join or merge."""
        width = self._grid.size[0]
        points = [self._grid.centre(spots[0])]
        for x, y in map(self._grid.centre, spots[1:]):
            turns = round((points[-1][0] - x) / width) if self._grid.wraps else 0
            points.append((x + turns * width, y))
        self.line(points, **properties)

    def line(self, points: Sequence[Point], /, **properties: Property) -> None:
        self._drawn("polyline", points, properties)

    def area(self, points: Sequence[Point], /, **properties: Property) -> None:
        self._drawn("polygon", points, properties)

    def label(self, centre: Point, text: str, color: str, size: int) -> None:
        width, height = size * len(text), 2 * size
        element = self._object((centre[0] - width / 2, centre[1] - height / 2), {})
        element.attrib |= {"width": str(width), "height": str(height)}
        SubElement(element, "text", pixelsize=str(size), color=color, halign="center", valign="center").text = text

    def _drawn(self, tag: str, points: Sequence[Point], properties: Mapping[str, Property]) -> None:
        left, top = (round(value) for value in points[0])
        text = " ".join(f"{_figure(x - left)},{_figure(y - top)}" for x, y in points)
        SubElement(self._object((left, top), properties), tag, points=text)

    def _object(self, at: Point, properties: Mapping[str, Property], name: str = "") -> Element:
        element = SubElement(self._element, "object", id=str(next(self._ids)))
        element.attrib |= ({"name": name} if name else {}) | {"x": _figure(at[0]), "y": _figure(at[1])}
        _add_properties(element, properties)
        return element


class MapFile:
    """A map with its tileset embedded. Layers stack in the order they are made, bottom first."""

    def __init__(
        self, name: str, grid: Grid, *, background: str, globe: Scale | None = None, **properties: Property
    ) -> None:
        self.name = name
        self.grid = grid
        self._background = background
        self._properties: dict[str, Property] = {"name": name, "wraps": grid.wraps, **properties}
        if globe:
            edges = {"globe_west": globe.west, "globe_north": globe.north, "globe_south": globe.south}
            self._properties |= {"globe": globe.projection, **edges}
        self._tiles: list[tuple[str, dict[str, Property]]] = []
        self._layers: list[Element] = []
        self._object_ids = count(1)

    def tile(self, look: str = "", /, **properties: Property) -> int:
        """A tile for `tile_layer`. Tiled shows it in `look` (`#rrggbb` or `#rrggbbaa`), or else in its `color`."""
        tile = (look or str(properties["color"]), properties)
        if tile not in self._tiles:
            self._tiles.append(tile)
        return self._tiles.index(tile) + 1

    def tile_layer(self, name: str, tiles: Mapping[Hex, int]) -> None:
        grid = self.grid
        layer = self._layer("layer", name)
        layer.attrib |= {"width": str(grid.columns), "height": str(grid.rows)}
        rows = (",".join(str(tiles.get((x, y), 0)) for x in range(grid.columns)) for y in range(grid.rows))
        SubElement(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"

    def layer(self, name: str, look: str = "", /, *, hidden: bool = False, **properties: Property) -> Layer:
        """An object layer named for its role, or given a `role`. Its properties hold for all its objects.

        Tiled shows its objects in `look`, which is also the colour of artwork that has no `color`.
        """
        element = self._layer("objectgroup", name)
        if look := look or str(properties.get("color", "")):
            element.set("color", look)
        if hidden:
            element.set("visible", "0")
        element.set("draworder", "index")
        _add_properties(element, properties)
        return Layer(element, self.grid, self._object_ids)

    def boxes(self, names: Mapping[str, str]) -> None:
        """The off-map boxes, from id to name, in a row under the map."""
        layer = self.layer("boxes")
        width, height = self.grid.size
        for place, (box, name) in enumerate(names.items()):
            layer.point(((place + 0.5) * width / len(names), height + self.grid.tile_height), box, name=name)

    def save(self, folder: Path) -> Path:
        """Write `NAME.tmx`, and the tileset's picture as `tiles/NAME.png`."""
        grid = self.grid
        root = Element("map", version="1.8", orientation="hexagonal", renderorder="right-down")
        _set(root, width=grid.columns, height=grid.rows, tilewidth=grid.tile_width, tileheight=grid.tile_height)
        _set(root, infinite=0, hexsidelength=grid.side, staggeraxis="x" if grid.flat_topped else "y")
        _set(root, staggerindex="odd" if grid.odd_shifted else "even", backgroundcolor=self._background)
        _set(root, nextlayerid=len(self._layers) + 1, nextobjectid=next(self._object_ids))
        _add_properties(root, self._properties)
        picture = f"tiles/{self.name}.png"
        root.extend([self._tileset(picture), *self._layers])
        indent(root, " ")
        (folder / picture).parent.mkdir(parents=True, exist_ok=True)
        (folder / picture).write_bytes(tilesheet(grid, [look for look, _ in self._tiles]))
        path = folder / f"{self.name}.tmx"
        path.write_bytes(tostring(root, encoding="UTF-8", xml_declaration=True) + b"\n")
        return path

    def _layer(self, tag: str, name: str) -> Element:
        self._layers.append(Element(tag, id=str(len(self._layers) + 1), name=name))
        return self._layers[-1]

    def _tileset(self, picture: str) -> Element:
        width, height = self.grid.tile_width, self.grid.tile_height
        rows = -(-len(self._tiles) // COLUMNS)
        tileset = Element("tileset", firstgid="1", name=self.name)
        _set(tileset, tilewidth=width, tileheight=height, tilecount=rows * COLUMNS, columns=COLUMNS)
        _set(SubElement(tileset, "image"), source=picture, width=COLUMNS * width, height=rows * height)
        for number, (_, properties) in enumerate(self._tiles):
            _add_properties(SubElement(tileset, "tile", id=str(number)), properties)
        return tileset


def _figure(value: float) -> str:
    """To a tenth of a pixel, which survives the six digits that Tiled saves."""
    return f"{round(value, 1) + 0.0:g}"


def _set(element: Element, **attributes: object) -> None:
    element.attrib |= {name: str(value) for name, value in attributes.items()}


def _add_properties(owner: Element, properties: Mapping[str, Property]) -> None:
    if not properties:
        return
    group = SubElement(owner, "properties")
    for name, value in sorted(properties.items()):
        element = SubElement(group, "property", name=name)
        if name == "color":
            _set(element, type="color", value=f"#ff{str(value)[1:]}")
        elif isinstance(value, str):
            _set(element, value=value)
        else:
            _set(element, type=_TYPES[type(value)], value=str(value).lower())
