import pytest

from game.board import Board
from game.board.tiled import read_map


@pytest.fixture
def read(tmp_path):
    """Reads the text of a map as a board."""

    def read(text):
        path = tmp_path / "test map.tmx"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return Board(read_map(path))

    return read
