import json
from typing import NamedTuple

import pytest

from game.cli import main
from tests.toy import TOY


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def hexside(capsys, tmp_path, monkeypatch):
    """Runs a command in an empty folder, and asserts its exit status."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("HEXSIDE_DEBUG", raising=False)

    def run(*words, status=0):
        result = Run(main([str(word) for word in words]), *capsys.readouterr())
        assert result.status == status, result.err
        assert "Traceback" not in result.err
        return result

    return run


@pytest.fixture
def save(hexside, tmp_path):
    hexside("new", TOY, "--seed", 1, "--out", "a game.hexside")
    return tmp_path / "a game.hexside"
