"""The custom properties of a map, tile, layer or object, as the file writes them."""

from game.board.tiled import limits
from game.board.tiled.nodes import Node, quoted

Properties = dict[str, tuple[str, str]]


def text_length(properties: Properties) -> int:
    return sum(len(name) + len(value) for name, (_, value) in properties.items())


def properties_of(owner: Node, prefix: str = "") -> Properties:
    """Each custom property's type and text. A class's members become `name.member`; empty ones are left out."""
    found: Properties = {}
    for group in owner.all("properties"):
        for node in group.all("property"):
            name, kind, value = prefix + node.get("name"), node.get("type"), node.get("value", node.text)
            if len(name) + len(value) > limits.PROPERTY_LENGTH:
                node.fail(f"The property {quoted(name)} is longer than {limits.PROPERTY_LENGTH:,} characters.")
            if kind == "class":
                found |= properties_of(node, f"{name}.")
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
    return within_limit(owner, found)


def within_limit(owner: Node, properties: Properties) -> Properties:
    if len(properties) > limits.PROPERTIES:
        owner.fail(f"This <{owner.tag}> has more than {limits.PROPERTIES} custom properties. Remove some.")
    return properties
