"""What the start screen shows of a game before it is chosen. None of this runs the game's code."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import pygame

from game.board import BadInput
from game.files.boards import load_board
from game.files.finding import all_games, choose, flattened, lineage, own_name
from game.files.yaml_reader import Document, read_yaml
from game.ui.pictures import map_picture

COVER = "cover.png"
"""Beside a `ruleset.yaml`. A game without one is pictured by its first scenario's map."""
COVER_SIZE = (720, 432)
LARGEST_SIDE = 4096


@dataclass
class Cover:
    title: str
    publisher: str = ""
    summary: str = ""
    problem: str = ""
    """Why the game cannot be read."""
    rulesets: list[Document] = field(default_factory=list)
    """Its own, then those that it extends."""
    wants_painting: bool = False
    _painted: pygame.Surface | None = None
    _fitted: pygame.Surface | None = None
    _size: tuple[int, int] = (0, 0)

    @property
    def picture(self) -> pygame.Surface | None:
        """Read anew each time: only the copy that fits the card is worth its memory."""
        files = (each.path.with_name(COVER) for each in self.rulesets if each.path.name == "ruleset.yaml")
        return self._painted or next(filter(None, map(_read_picture, files)), None)

    def paint(self) -> None:
        """From the map, which is slow. A fault in the map is told when the game starts."""
        self.wants_painting = False
        with suppress(BadInput):
            self._painted, self._size = painted(self.rulesets), (0, 0)

    def filling(self, size: tuple[int, int]) -> pygame.Surface | None:
        """The picture, cropped to fill the size."""
        if size != self._size:
            self._size = size
            if picture := self.picture:
                part = pygame.Rect((0, 0), size).fit(picture.get_rect()).clip(picture.get_rect())
                self._fitted = pygame.transform.smoothscale(picture.subsurface(part), size)
            self.wants_painting = not (picture or self.problem)
        return self._fitted


def read_cover(name: str, path: Path) -> Cover:
    try:
        rulesets = lineage(read_yaml(path), _ruleset_file)
        whole = flattened(rulesets)
    except BadInput as error:
        return Cover(name, problem=str(error))
    title, publisher, summary = (
        text if isinstance(text := whole.get(key), str) else "" for key in ("title", "publisher", "summary")
    )
    if len(rulesets) > 1 and not rulesets[0].get("title"):
        title = f"{rulesets[-1].get('title')}: {own_name(path)}"
    return Cover(title or name, publisher, summary, rulesets=rulesets)


def painted(rulesets: list[Document]) -> pygame.Surface:
    """Raises BadInput."""
    folders, scenarios = [each.path.parent for each in rulesets], flattened(rulesets).get("scenarios")
    first = scenarios[0] if isinstance(scenarios, list) and scenarios else ""
    path = _first_file([folder / "scenarios" for folder in folders], f"{first}.yaml")
    if not path:
        raise BadInput(f"{rulesets[0].path}: there is no first scenario to picture.")
    name = read_yaml(path).text_at("map")
    return map_picture(load_board(_first_file([path.parent, *folders], name) or name), COVER_SIZE)


def _first_file(folders: list[Path], name: str) -> Path | None:
    with suppress(OSError, ValueError):
        return next((folder / name for folder in folders if (folder / name).is_file()), None)
    return None


def _ruleset_file(name: str, folder: Path) -> Path:
    path = choose(name, all_games(), "game", folder)
    return path / "ruleset.yaml" if path.is_dir() else path


def _read_picture(path: Path) -> pygame.Surface | None:
    with suppress(OSError, pygame.error):
        if path.is_file():
            with path.open("rb") as file:
                header = file.read(24)
            # The size is checked before anything is unpacked.
            if header[:4] == b"\x89PNG" and all(int.from_bytes(header[at : at + 4]) <= LARGEST_SIDE for at in (16, 20)):
                read = pygame.image.load(path)
                picture = pygame.Surface(read.size, depth=32)
                picture.blit(read)
                return picture
    return None
