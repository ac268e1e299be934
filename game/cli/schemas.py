"""The files that `schema` writes."""

from collections.abc import Sequence
from pathlib import Path

from game.cli.catalog import left_out_if_broken
from game.files.catalog import rules_key
from game.files.disk import SaveFailed, write_whole
from game.files.finding import id_from, installed_games
from game.files.json_schemas import game_schemas, general_schemas
from game.files.suppliers import rules_named


def write_schemas(games: Sequence[str], folder: Path) -> list[Path]:
    """The general ones, and those of these games or else of every installed one."""
    texts = general_schemas()
    for game in games:
        texts |= _schemas_of(game)
    for game in () if games else installed_games():
        with left_out_if_broken(game):
            texts |= _schemas_of(game)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SaveFailed(folder, error) from None
    for name, text in texts.items():
        write_whole(folder / name, text.encode())
    return [folder / name for name in texts]


def _schemas_of(game: str) -> dict[str, str]:
    name = rules_key(game)
    return game_schemas(id_from(name), rules_named(name))
