"""Small changes to plain data, XML and bytes. Each returns a few words on what it did."""

import copy
import re
from xml.etree import ElementTree

NUMBERS = [0, 1, 2, 3, 6, 7, 13, 99, 999, 5000, 10**5, 10**6, 2**31, 2**63, 10**30, -1, -2, -99, 0.5, 1e308]
WORDS = [
    *("", " ", "x", "0505", "3:1", "NO", "off", "true", "nan", "inf", "1e999", "1/0", "0-0", "٣", "²", "9" * 5000),
    *(
        "é ß İ",
        "😀",
        "<b>&",
        "=1+1",
        "{0}{x}",
        "%s%n",
        "a b",
        "a\nb",
        "\0",
        "../..",
        "/",
        "x" * 300,
        "public",
        "referee",
    ),
]
SHAPES = [None, True, [], {}, [[]], [None], {"x": {}}]
SIGNS = [
    *(bytes([byte]) for byte in b"\t\n\r\0\xff :,-#&*!|>?%@`'\"[]{}<=\\/"),
    *(b"\xef\xbb\xbf", b"\xff\xfe", b"\xe2\x80\xa8", b"\n---\n", b"&a ", b"*a ", b"<<: ", b"!!set ", b"&#0;", b"<!--"),
]


def spots(value, path=()):
    """The path of every value inside, with the list or dict that holds it."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key), value
            yield from spots(value[key], (*path, key))


def _descend(data, random):
    """Gives a small section as good a chance as a long table."""
    path, holder = (), data
    while True:
        key = random.choice(list(holder)) if isinstance(holder, dict) else random.randrange(len(holder))
        path += (key,)
        if not (isinstance(holder[key], dict | list) and holder[key] and random.random() < 0.88):
            return path, holder
        holder = holder[key]


def _is_number(value):
    return type(value) in (int, float) or (isinstance(value, str) and bool(re.fullmatch(r"-?[0-9]{1,9}", value)))


def spoil_data(data, random):
    if not data:
        return "nothing"
    path, holder = _descend(data, random)
    key, old = path[-1], holder[path[-1]]
    other_path, other_holder = _descend(data, random)
    where, roll = ".".join(map(str, path)), random.random()
    if roll < 0.17:
        del holder[key]
        return f"{where} removed"
    if roll < 0.25:
        if isinstance(holder, list):
            holder[key:key] = copy.deepcopy([old] * random.choice([1, 1, 2, 30]))
            return f"{where} repeated"
        name = str(random.choice([other_path[-1], random.choice(WORDS), str(key).upper(), f"{key}2"]))
        holder[name] = copy.deepcopy(old) if random.random() < 0.5 else holder.pop(key)
        return f"{where} also or instead called {name[:40]!r}"
    if roll < 0.35:
        new = random.choice([*SHAPES, *WORDS, other_holder[other_path[-1]]])
    elif _is_number(old):
        new = random.choice([*NUMBERS, *(int(old) + step for step in (-2, -1, 1, 2))])
    elif isinstance(old, bool) or old in ("true", "false"):
        new = old in (False, "false")
    elif isinstance(old, dict | list):
        items = list(old.items() if isinstance(old, dict) else old)
        new = type(old)(random.sample(items, random.choice([0, len(items), random.randint(0, len(items))])))
    else:
        # What the same key holds elsewhere is the likeliest to get past the schema.
        alike = [each[at[-1]] for at, each in spots(data) if at[-1] == key and each[key] != old]
        new = random.choice(alike if alike and random.random() < 0.7 else [*WORDS, *[str(other_path[-1])] * 20])
    holder[key] = copy.deepcopy(new)
    return f"{where} = {str(new)[:60]!r}"


def spoil_xml(root, random):
    by_tag = {}
    for parent in root.iter():
        for child in parent:
            by_tag.setdefault(child.tag, []).append((parent, child))
    parent, element = random.choice(random.choice([[(root, root)], *by_tag.values()]))
    roll, odd = random.random(), str(random.choice([*NUMBERS, *WORDS]))
    if roll < 0.25 and element is not root:
        home = random.choice([None, parent, random.choice(list(root))])
        if home is not parent:
            parent.remove(element)
        if home is not None:
            home.append(ElementTree.fromstring(ElementTree.tostring(element).replace(b"\0", b"")))
        return f"<{element.tag}> removed, repeated or moved"
    if roll < 0.7 and element.tag in ("data", "polyline", "polygon"):
        text = element.get("points") or element.text or ""
        numbers = list(re.finditer(r"[0-9.]+", text))
        if numbers:
            found = random.choice(numbers)
            new = random.choice([odd, "0", random.choice(numbers)[0], random.choice(numbers)[0]])
            text = text[: found.start()] + new + text[found.end() :]
            element.set("points", text) if element.get("points") else setattr(element, "text", text)
            return f"{found[0]} in <{element.tag}> = {new[:40]!r}"
    name = random.choice([*element.attrib, *element.attrib, "rotation", "offsetx", "type", "source", "compression"])
    if roll > 0.9:
        element.attrib.pop(name, None)
        return f"<{element.tag}> without {name}"
    alike = [other.get(name) for _, other in by_tag.get(element.tag, ()) if other.get(name)]
    element.set(name, random.choice(alike) if alike and random.random() < 0.5 else odd)
    return f"<{element.tag} {element.get('name', '')[:20]}> {name} = {element.get(name)[:40]!r}"


def spoil_bytes(data, random):
    """`data` is a bytearray."""
    at, roll = random.randrange(len(data) + 1), random.random()
    if roll < 0.45:
        data[at : at + random.randint(0, 1)] = sign = random.choice(SIGNS)
        return f"{sign!r} at {at}"
    if roll < 0.6:
        data[at : at + 1] = random.randbytes(1)
        return f"byte {at} changed"
    if roll < 0.75:
        del data[at : at + random.choice([1, 2, 10, 200, len(data)])]
        return f"cut at {at}"
    lines = data.splitlines(keepends=True) or [b""]
    one, other = random.randrange(len(lines)), random.randrange(len(lines))
    lines[other : other + random.randint(0, 1)] = [lines[one]]
    data[:] = b"".join(lines)
    return f"line {one + 1} copied to line {other + 1}"


def spoil(how, value, random):
    return "; ".join(how(value, random) for _ in range(random.choice([1, 1, 1, 1, 2, 2, 3, 6])))
