"""Paints each shipped game's picture for the start screen, which then need not read a map."""

from pathlib import Path

from game.files.finding import shipped_games
from game.files.yaml_reader import read_yaml
from game.ui.pictures import png_of
from game.ui.screens.covers import COVER, painted


def build() -> list[Path]:
    covers = []
    for ruleset in shipped_games().values():
        covers.append(ruleset.with_name(COVER))
        covers[-1].write_bytes(png_of(painted([read_yaml(ruleset)])))
    return covers


if __name__ == "__main__":
    print(*build(), sep="\n")
