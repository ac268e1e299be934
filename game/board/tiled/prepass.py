"""Checks a Tiled file and rewrites it as the plain document that pytmx reads correctly.

pytmx reports faults without a line, drops tiles turned by 120°, ignores groups' offsets, and lets a file's
attributes and properties overwrite its own. So it is handed only what has been checked here.
"""

import difflib
import math
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.board.model import Point
from game.board.problems import suggestion
from game.board.tiled import limits
from game.board.tiled.layer_data import INFINITE, tile_numbers
from game.board.tiled.nodes import Node, quoted, read_xml
from game.board.tiled.source import Form

ROLES = ("art", "boxes", "cells", "hexsides", "joins", "merges", "notes", "regions", "roads")
CUSTOM = ":"
"""Starts the name of every custom property, which keeps them apart from pytmx's own."""

_Properties = dict[str, tuple[str, str]]
_LAST_TILE = 2**28 - 1
_ELLIPSE_POINTS = 32


@dataclass(frozen=True, slots=True)
class Setting:
    """What a layer hands down to its contents."""

    offset: Point = (0, 0)
    role: str = ""
    color: str = ""
    properties: _Properties = field(default_factory=dict)


class Prepared:
    def __init__(self, path: Path) -> None:
        self.root = root = read_xml(path)
        _check_kind(root)
        self.columns, self.rows = root.whole("width", 1, 10**9), root.whole("height", 1, 10**9)
        if self.columns * self.rows > limits.HEXES:
            root.fail(f"A map may have {limits.HEXES:,} hexes at most. In Tiled, use Map > Resize Map.")
        self.document = Element("map", width=str(self.columns), height=str(self.rows))
        self.tiles: dict[int, Node] = {}
        """The tiles that are described, by their number in the layers."""
        self.objects: list[tuple[Node, Form, Setting]] = []
        """In the order of the document's objects."""
        self.tile_offsets: list[Point] = []
        self._tile_ranges: list[range] = []
        self._points = self._properties = 0
        self._add_properties(self.document, root, _properties(root))
        tilesets = list(root.all("tileset"))
        if len(tilesets) > limits.TILESETS:
            root.fail(f"A map may have {limits.TILESETS} tilesets at most.")
        for tileset in tilesets:
            self._add_tileset(tileset)
        self._add_layers(root, Setting())

    def _add_properties(self, written: Element, owner: Node, properties: _Properties) -> None:
        self._properties += max(1, len(properties))
        if self._properties > limits.ALL_PROPERTIES:
            owner.fail(f"The map's tiles and objects have more than {limits.ALL_PROPERTIES:,} properties. Remove some.")
        group = SubElement(written, "properties")
        for name, (kind, value) in sorted(properties.items()):
            SubElement(group, "property", name=CUSTOM + name, type=kind, value=value)

    def _add_tileset(self, reference: Node) -> None:
        first = reference.whole("firstgid", 1, _LAST_TILE)
        tileset = _outer_tileset(reference) if reference.get("source") else reference
        self._tile_ranges.append(range(first, first + _tile_count(tileset)))
        written = SubElement(self.document, "tileset", firstgid=str(first))
        for tile in tileset.all("tile"):
            number = tile.whole("id", 0, _LAST_TILE)
            self.tiles[first + number] = tile
            self._add_properties(SubElement(written, "tile", id=str(number)), tile, _properties(tile))

    def _add_layers(self, parent: Node, outer: Setting) -> None:
        for layer in parent.children:
            if layer.tag == "group":
                self._add_layers(layer, _setting(layer, outer))
            elif layer.tag == "layer":
                self._add_tile_layer(layer, _setting(layer, outer))
            elif layer.tag == "objectgroup":
                self._add_object_layer(layer, _setting(layer, outer))

    def _add_tile_layer(self, layer: Node, setting: Setting) -> None:
        if setting.role == "notes":
            return
        self.tile_offsets.append(setting.offset)
        if len(self.tile_offsets) > limits.TILE_LAYERS:
            layer.fail(f"A map may have {limits.TILE_LAYERS} tile layers at most. In Tiled, use Layer > Merge Down.")
        numbers = tile_numbers(layer, self.columns * self.rows)
        for number in dict.fromkeys(numbers):
            if number and number not in self.tiles and not any(number in known for known in self._tile_ranges):
                row, column = divmod(numbers.index(number), self.columns)
                layer.fail(
                    f"Layer {quoted(layer.get('name'))} has an unknown tile ({number}) at column {column}, row {row}: "
                    "it is in none of the map's tilesets. In Tiled, paint over that hex or add the tileset."
                )
        written = SubElement(self.document, "layer", width=str(self.columns), height=str(self.rows))
        SubElement(written, "data", encoding="csv").text = ",".join(map(str, numbers))

    def _add_object_layer(self, layer: Node, setting: Setting) -> None:
        name = layer.get("name")
        if not setting.role and (meant := difflib.get_close_matches(name.lower(), ROLES, n=1, cutoff=0.8)):
            layer.fail(f"Layer {quoted(name)} would be ignored. Rename it '{meant[0]}', or give it the role 'notes'.")
        if setting.role in ("", "notes"):
            return
        written = SubElement(self.document, "objectgroup")
        for node in layer.all("object"):
            if node.get("template"):
                node.fail("Objects made from templates cannot be read. In Tiled, right-click it and choose Detach.")
            if node.get("gid"):
                node.fail("Tile objects cannot be read. Use a point or a polygon, or move it to a 'notes' layer.")
            form, points = _geometry(node)
            self._points += len(points)
            if self._points > limits.POINTS:
                node.fail(f"The map's objects have more than {limits.POINTS:,} points. Simplify the artwork.")
            placed = SubElement(written, "object", {key: str(node.number(key)) for key in ("x", "y", "rotation")})
            SubElement(placed, "polyline", points=" ".join(f"{x},{y}" for x, y in points))
            self._add_properties(placed, node, _within_limit(node, setting.properties | _properties(node)))
            self.objects.append((node, form, setting))


def _check_kind(root: Node) -> None:
    if root.tag != "map":
        root.fail(f"This is not a Tiled map: it starts with {quoted(root.tag)}, not 'map'. Choose a .tmx file.")
    if root.get("orientation") != "hexagonal":
        root.fail(
            f"The map is {quoted(root.get('orientation'))}, not hexagonal. "
            "In Tiled, set Map > Map Properties > Orientation to Hexagonal (Staggered)."
        )
    if root.get("infinite", "0") != "0":
        root.fail(INFINITE)


def _outer_tileset(reference: Node) -> Node:
    name = reference.get("source")
    path = reference.file.parent / name
    advice = "or open the map in Tiled and press Embed Tileset"
    if path.suffix.lower() not in (".tsx", ".xml"):
        reference.fail(f"The tileset {quoted(name)} is not a .tsx file. Save it as one, {advice}.")
    try:
        found = path.is_file()
    except OSError:
        found = False
    if not found:
        reference.fail(f"The tileset {name!r} is missing. Put it back at {path}, {advice}.")
    tileset = read_xml(path)
    if tileset.tag != "tileset":
        reference.fail(f"{quoted(name)} is not a Tiled tileset. Choose another, {advice}.")
    return tileset


def _tile_count(tileset: Node) -> int:
    """How many tiles are cut from the tileset's picture. A collection of pictures lists each of its tiles instead."""
    image = tileset.first("image")
    if image is None and any(tile.first("image") for tile in tileset.all("tile")):
        return 0
    if tileset.get("tilecount"):
        return tileset.whole("tilecount", 0, _LAST_TILE)
    if image is None:
        return 0
    count = 1
    for measure in ("width", "height"):
        spacing = abs(tileset.number("spacing"))
        room = image.number(measure) - tileset.number("margin") + spacing
        count *= int(room // (tileset.whole(f"tile{measure}", 1, limits.TILE_PIXELS) + spacing))
    return count


def _setting(layer: Node, outer: Setting) -> Setting:
    properties = _properties(layer)
    name = layer.get("name").lower()
    _, role = properties.pop("role", ("", name if name in ROLES else outer.role))
    if role and role not in ROLES:
        layer.fail(f"The role {quoted(role)} is not one of: {', '.join(ROLES)}.{suggestion(role, ROLES)}")
    offset = outer.offset[0] + layer.number("offsetx"), outer.offset[1] + layer.number("offsety")
    return Setting(offset, role, layer.get("color"), _within_limit(layer, outer.properties | properties))


def _geometry(node: Node) -> tuple[Form, list[Point]]:
    """An object's points, relative to its position and before its rotation."""
    if drawn := node.first("polygon") or node.first("polyline"):
        pairs = (pair.partition(",") for pair in drawn.get("points").split())
        points = [(drawn.coordinate(x), drawn.coordinate(y)) for x, _, y in pairs]
        if len(points) < (3 if drawn.tag == "polygon" else 2):
            drawn.fail(f"This {drawn.tag} has too few points. In Tiled, delete it and draw it again.")
        return "area" if drawn.tag == "polygon" else "line", points
    width, height = node.number("width"), node.number("height")
    if node.first("text"):
        return "text", [(width / 2, height / 2)]
    if node.first("point") or not (width or height):
        return "point", [(0, 0)]
    if node.first("ellipse"):
        angles = (math.tau * step / _ELLIPSE_POINTS for step in range(_ELLIPSE_POINTS))
        return "area", [(width * (1 + math.cos(angle)) / 2, height * (1 + math.sin(angle)) / 2) for angle in angles]
    return "area", [(0, 0), (width, 0), (width, height), (0, height)]


def _properties(owner: Node, prefix: str = "") -> _Properties:
    """Each custom property's type and text. A class's members become `name.member`; empty ones are left out."""
    found: _Properties = {}
    for group in owner.all("properties"):
        for node in group.all("property"):
            name, kind, value = prefix + node.get("name"), node.get("type"), node.get("value", node.text)
            if len(name) + len(value) > limits.PROPERTY_LENGTH:
                node.fail(f"The property {quoted(name)} is longer than {limits.PROPERTY_LENGTH:,} characters.")
            if kind == "class":
                found |= _properties(node, f"{name}.")
            elif kind in ("int", "object"):
                found[name] = ("int", str(node.whole("value", -(2**31), 2**31 - 1)))
            elif kind == "float":
                found[name] = (kind, str(node.coordinate(value)))
            elif kind == "bool":
                if value not in ("true", "false", "1", "0"):
                    node.fail(f"The property {quoted(name)} must be true or false, not {quoted(value)}.")
                found[name] = (kind, value)
            elif value:
                found[name] = ("string", value)
    return _within_limit(owner, found)


def _within_limit(owner: Node, properties: _Properties) -> _Properties:
    if len(properties) > limits.PROPERTIES:
        owner.fail(f"This <{owner.tag}> has more than {limits.PROPERTIES} custom properties. Remove some.")
    return properties
