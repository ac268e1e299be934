"""How long, and how much memory, it takes to refuse a file past each limit: `python -m tests.benchmarks.refusals`.

Each is read in a process of its own. The time is CPU time in the reader; the memory is the whole process's peak.
"""

import base64
import json
import resource
import subprocess
import sys
import tempfile
import time
import zlib
from functools import cache
from pathlib import Path

import click
import yaml

from game.board import BadInput
from game.board.tiled import limits
from game.engine import Game
from game.files import records, rehearsal, saves, soundness, yaml_text, yaml_tree
from game.files.boards import load_board
from game.files.catalog import open_box
from tests.board.drawing import layer, line, objects, props, tmx

SECONDS, MEGABYTES = 2, 500
GAME = "air-eaters"


def _aliases(link, length):
    return "a0: &a0 {x: y}\n" + "".join(f"a{n + 1}: &a{n + 1} {link.replace('@', f'*a{n}')}\n" for n in range(length))


def _nested(text):
    return "[" * (yaml_tree.DEEPEST - 1) + text


YAML = {
    "file size": lambda: "#" * (yaml_text.MOST_BYTES + 1),
    "nesting": lambda: "[" * 100_000,
    "nesting, after a long text": lambda: f"a: {'x ' * (yaml_text.MOST_BYTES // 2 - 99)}\nb: {'[' * 99}",
    "values": lambda: "".join(f"k{n}: some text\n" for n in range(yaml_tree.MOST_VALUES // 2 + 1)),
    "values, nested deep": lambda: _nested("[]," * yaml_tree.MOST_VALUES),
    "alias expansion": lambda: _aliases("[@, @, @, @, @, @, @, @, @]", 20),
    "merge expansion": lambda: _aliases("{<<: [@, @, @, @]}", 30),
    "text expansion": lambda: f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 500}]",
}
SCENARIOS = {
    "counters": lambda: (
        "extends: border-clash\nforces:\n  opfor:\n"
        + "".join(
            f"    {zone}: {{infantry: 200, tank: 200, lav: 200}}\n" for zone in ("orlov", "topol", "karsk", "dubrava")
        )
    ),
    "counters in a position": lambda: (
        "extends: border-clash\nposition:\n  pieces:\n"
        + "".join(f"    p{n}: {{type: tank, seat: opfor, at: orlov}}\n" for n in range(rehearsal.MOST_COUNTERS))
    ),
    "a figure": lambda: f"extends: border-clash\nturn_limit: {10**30}",
    "problems": lambda: "extends: the-day-after\nterritories:\n" + "".join(f"  north-{n}: x\n" for n in range(5000)),
}


def _largest(*contents, tiles=1, **others):
    return tmx(*contents, ground=layer([1] * limits.HEXES) * tiles, width=200, height=limits.HEXES // 200, **others)


def _packed(size):
    data = base64.b64encode(zlib.compress(bytes(size), 1)).decode()
    return f'<layer><data encoding="base64" compression="zlib">{data}</data></layer>'


def _entities():
    steps = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
    return f'<!DOCTYPE map [<!ENTITY e0 "x">{steps}]><map>&e12;</map>'


_MANY = props(**{f"p{n}": "x" * 20 for n in range(limits.PROPERTIES - 1)})
_GLOBE = props(globe="miller", globe_north=80, globe_south=-80)
MAPS = {
    "file size": lambda: tmx() + " " * limits.FILE_BYTES,
    "entity expansion": _entities,
    "nesting": lambda: tmx("<group>" * 100_000),
    "elements": lambda: tmx('<a b="1" c="2" d="3"/>' * limits.ELEMENTS),
    "elements in tilesets": lambda: tmx(tileset='<tileset firstgid="1" source="large.tsx"/>' * limits.TILESETS),
    "unpacked size": lambda: tmx(ground=_packed(2**28)),
    "hexes": lambda: tmx(ground="", width=10**6, height=10**6),
    "tile layers": lambda: _largest(tiles=limits.TILE_LAYERS + 1, tileset='<tileset firstgid="1" tilecount="1"/>'),
    "points in one line": lambda: tmx(objects("art", line(*[(1, 1)] * (limits.FILE_BYTES // 4 - 999)))),
    "points in many": lambda: tmx(objects("art", *['<object width="9"><ellipse/></object>'] * (limits.POINTS // 30))),
    "points on the globe": lambda: _largest(
        _GLOBE, objects("art", line(*[(0, 0), (6000, 0)] * 50_000), color="#000000")
    ),
    "properties of objects": lambda: tmx(objects("boxes", _MANY, "<object/>" * (limits.ELEMENTS - 999))),
    "properties of hexes": lambda: _largest(tileset=f'<tileset firstgid="1"><tile id="0">{_MANY}</tile></tileset>'),
}


@cache
def _sound():
    return dict(records.unchain(saves.encode_save(Game.start(open_box(GAME).setup(), 1)), "save"))


def _sealed(kind, change):
    lines = _sound() | {kind: change(_sound()[kind])}
    return records.chain([records.header(False), *lines.items()])[0]


def _piece(number):
    return {"id": f"p{number}", "type": "army", "seat": "terrans", "at": "1117"}


def _heaping(size):
    entry = json.dumps({"seat": "", "action": "", "patch": [[["pieces", "p12345"], _piece(12345)]]})
    return f"[{','.join(entry.replace('12345', str(n)) for n in range(size // (len(entry) + 4)))}]".encode()


def _with_pieces(start):
    pieces = json.dumps({f"p{n}": _piece(n) for n in range(saves.MOST_STATE_VALUES // 4 - 999)})[1:-1].encode()
    return start.replace(b'"pieces":{', b'"pieces":{' + pieces + b",", 1)


def _with_cells(setup):
    cell = b'{"id":"c%d","terrain":"","centre":[0,0],"outline":[[0,0],[1,0],[0,1]],"neighbors":[]},'
    return setup.replace(b'"cells":[', b'"cells":[' + b"".join(cell % n for n in range(2 * soundness.MOST_PLACES)), 1)


_ROOM = records.LARGEST_SAVE - 2**20
SAVES = {
    "file size": lambda: bytes(records.LARGEST_SAVE + 1),
    "lines": lambda: _sealed(b"end", lambda end: end + b"\n" * _ROOM),
    "nesting": lambda: _sealed(b"setup", lambda _: b'{"ruleset":{"x":' + b"[" * _ROOM),
    "values": lambda: _sealed(b"setup", lambda _: b'{"ruleset":{"x":[' + b"[]," * (_ROOM // 3) + b"0]}}"),
    "places": lambda: _sealed(b"setup", _with_cells),
    "pieces at the start": lambda: _sealed(b"start", _with_pieces),
    "pieces in the history": lambda: _sealed(b"history", lambda _: _heaping(_ROOM)),
}
KINDS = {"YAML": YAML, "YAML without libyaml": YAML, "scenario": SCENARIOS, "map": MAPS, "save": SAVES}


def refuse(kind, path):
    """Prints the seconds, the megabytes and the message."""
    if kind == "YAML without libyaml":
        vars(yaml).pop("CBaseLoader", None)
    read = {"map": load_board, "save": saves.read_save}.get(kind) or open_box("sitrep").setup
    began = time.process_time()
    try:
        read(path)
        told = ""
    except BadInput as error:
        told = str(error).splitlines()[-1].partition(": ")[2]
    seconds = time.process_time() - began
    print(json.dumps([seconds, _peak_megabytes(), told]))


def _peak_megabytes():
    if (status := Path("/proc/self/status")).exists():  # Linux's `ru_maxrss` begins at the parent's.
        return int(status.read_text().partition("VmHWM:")[2].split()[0]) / 2**10
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


@click.command()
@click.argument("words", default="")
@click.option("--read", type=(str, Path), hidden=True)
def main(words, read):
    """Measures every case, or those with WORDS in their name."""
    if read:
        return refuse(*read)
    missed = 0
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "large.tsx").write_text(f'<tileset tilecount="9">{"<a/>" * (limits.ELEMENTS // 2)}</tileset>')
        for kind, name, make in ((kind, *case) for kind, cases in KINDS.items() for case in cases.items()):
            if words in (title := f"{kind}: {name}"):
                path, data = Path(folder, "case"), make()
                path.write_bytes(data if isinstance(data, bytes) else data.encode())
                command = [sys.executable, "-m", __spec__.name, "--read", kind, str(path)]
                seconds, megabytes, told = json.loads(subprocess.check_output(command))
                missed += (failed := not told or seconds > SECONDS or megabytes > MEGABYTES)
                print(f"{title:50}{seconds:5.2f} s {megabytes:4.0f} MB  {'MISSED ' * failed}{told[:90]}", flush=True)
    sys.exit(1 if missed else 0)


if __name__ == "__main__":
    main()
