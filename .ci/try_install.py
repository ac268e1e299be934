"""Plays and draws every game of this checkout with the Hexside that is installed for the Python that runs this."""

import json
import os
import subprocess
import sys
import tempfile
from importlib.metadata import files
from pathlib import Path
from typing import Any

CHECKOUT = Path(__file__).resolve().parent.parent
DATA = ("assets/*/*.svg", "assets/fonts/*", "assets/sounds/*.wav", "maps/*.tmx", "maps/tiles/*", "rulesets/**/*.yaml")


def hexside(*words: str) -> Any:
    run = subprocess.run([Path(sys.executable).with_name("hexside"), *words, "--json"], stdout=subprocess.PIPE)
    need(run.returncode == 0, f"hexside {' '.join(words)} ended with status {run.returncode}")
    return json.loads(run.stdout)


def need(holds: object, otherwise: str) -> None:
    if not holds:
        sys.exit(otherwise)


def main() -> None:
    installed = {path.as_posix() for path in files("hexside") or ()}
    wanted = {f"game/_data/{path.relative_to(CHECKOUT).as_posix()}" for kind in DATA for path in CHECKOUT.glob(kind)}
    need(wanted <= installed, f"Not installed: {sorted(wanted - installed)}")
    games = [game["id"] for game in hexside("list")]
    need(games == sorted(path.parent.name for path in CHECKOUT.glob("rulesets/*/ruleset.yaml")), f"Listed: {games}")
    hexside("check", *games)
    published = sorted(path.name for path in CHECKOUT.glob("docs/schemas/*.json"))
    need(sorted(hexside("schema", "--out", ".")) == published, "The schemas written are not those published")
    for game in games:
        hexside("new", game, "--seed", "1", "--out", "game.hexside")
        hexside("act", "game.hexside", hexside("show", "game.hexside")["actions"][0])
        hexside("render", "game.hexside", "--size", "1280x720", "--out", f"{game}.png")
        need(Path(f"{game}.png").read_bytes().startswith(b"\x89PNG"), f"{game}: no picture")
        run = hexside("simulate", game, "--games", "1")
        need(run["finished"] == 1, f"{game}: {run}")
        print(f"{game}: drawn, and played to its end in {run['decisions']:,} decisions")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as elsewhere:
        os.chdir(elsewhere)
        os.environ["HEXSIDE_HOME"] = elsewhere
        for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "PYTHONPATH"):
            os.environ.pop(name, None)
        main()
        os.chdir(CHECKOUT)
