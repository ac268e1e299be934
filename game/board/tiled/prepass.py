"""Checks a Tiled file and rewrites it as the plain document that pytmx reads correctly.

pytmx reports faults without a line, drops tiles turned by 120°, ignores groups' offsets, and lets a file's
attributes and properties overwrite its own. So it is handed only what has been checked here.
"""

import difflib
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.board.model import Point
from game.board.problems import suggestion
from game.board.tiled import limits
from game.board.tiled.geometry import geometry
from game.board.tiled.layer_data import INFINITE, tile_numbers
from game.board.tiled.nodes import Allowance, Node, quoted, read_xml
from game.board.tiled.properties import Properties, properties_of, text_length, within_limit
from game.board.tiled.source import Form
from game.board.tiled.tilesets import LAST_TILE, outer_tileset, tile_count

ROLES = ("art", "boxes", "cells", "hexsides", "joins", "merges", "notes", "regions", "roads")
CUSTOM = ":"
"""Starts the name of every custom property, which keeps them apart from pytmx's own."""


@dataclass(frozen=True, slots=True)
class Setting:
    """What a layer hands down to its contents."""

    offset: Point = (0, 0)
    role: str = ""
    color: str = ""
    properties: Properties = field(default_factory=dict)


class Prepared:
    def __init__(self, path: Path) -> None:
        self._left = Allowance()
        self.root = root = read_xml(path, self._left)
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
        self._tile_text: dict[int, int] = {}
        self._points = self._properties = self._text = 0
        self._add_properties(self.document, root, properties_of(root))
        tilesets = list(root.all("tileset"))
        if len(tilesets) > limits.TILESETS:
            root.fail(f"A map may have {limits.TILESETS} tilesets at most.")
        for tileset in tilesets:
            self._add_tileset(tileset)
        self._add_layers(root, Setting())

    def _add_properties(self, written: Element, owner: Node, properties: Properties) -> None:
        self._properties += max(1, len(properties))
        if self._properties > limits.ALL_PROPERTIES:
            owner.fail(f"The map's tiles and objects have more than {limits.ALL_PROPERTIES:,} properties. Remove some.")
        self._count_text(owner, text_length(properties))
        group = SubElement(written, "properties")
        for name, (kind, value) in sorted(properties.items()):
            SubElement(group, "property", name=CUSTOM + name, type=kind, value=value)

    def _count_text(self, owner: Node, length: int) -> None:
        self._text += length
        if self._text > limits.ALL_PROPERTY_TEXT:
            most = f"{limits.ALL_PROPERTY_TEXT:,} characters"
            owner.fail(f"The properties of all hexes and objects come to more than {most}. Remove or shorten some.")

    def _add_tileset(self, reference: Node) -> None:
        first = reference.whole("firstgid", 1, LAST_TILE)
        tileset = outer_tileset(reference, self._left) if reference.get("source") else reference
        self._tile_ranges.append(range(first, first + tile_count(tileset)))
        written = SubElement(self.document, "tileset", firstgid=str(first))
        for tile in tileset.all("tile"):
            number = tile.whole("id", 0, LAST_TILE)
            properties = properties_of(tile)
            self.tiles[first + number], self._tile_text[first + number] = tile, text_length(properties)
            self._add_properties(SubElement(written, "tile", id=str(number)), tile, properties)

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
        for number, uses in Counter(numbers).items():
            self._count_text(layer, uses * self._tile_text.get(number, 0))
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
            form, points = geometry(node)
            self._points += len(points)
            if self._points > limits.POINTS:
                node.fail(f"The map's objects have more than {limits.POINTS:,} points. Simplify the artwork.")
            placed = SubElement(written, "object", {key: str(node.number(key)) for key in ("x", "y", "rotation")})
            SubElement(placed, "polyline", points=" ".join(f"{x},{y}" for x, y in points))
            self._add_properties(placed, node, within_limit(node, setting.properties | properties_of(node)))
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


def _setting(layer: Node, outer: Setting) -> Setting:
    properties = properties_of(layer)
    name = layer.get("name").lower()
    _, role = properties.pop("role", ("", name if name in ROLES else outer.role))
    if role and role not in ROLES:
        layer.fail(f"The role {quoted(role)} is not one of: {', '.join(ROLES)}.{suggestion(role, ROLES)}")
    offset = outer.offset[0] + layer.number("offsetx"), outer.offset[1] + layer.number("offsety")
    return Setting(offset, role, layer.get("color"), within_limit(layer, outer.properties | properties))
