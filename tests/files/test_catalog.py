import pytest

from game.board import BadFile
from game.files.catalog import open_box


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("no_such_module:RULES", "fails to load: ModuleNotFoundError"),
        ("tests.toy:RULES", "fails to load: AttributeError"),
        ("tests.toy:TOY", "not a game's rules"),
    ],
)
def test_a_game_whose_code_is_broken_is_bad_input(tmp_path, monkeypatch, target, cause):
    (installed := tmp_path / "broken-1.0.dist-info").mkdir()
    (installed / "METADATA").write_text("Name: broken\nVersion: 1.0\n")
    (installed / "entry_points.txt").write_text(f"[hexside.rules]\nbroken = {target}\n")
    (tmp_path / "ruleset.yaml").write_text("id: broken\nrules: broken\n")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delenv("HEXSIDE_DEBUG", raising=False)
    with pytest.raises(BadFile, match=f"line 2: .*{cause}"):
        open_box(tmp_path)
