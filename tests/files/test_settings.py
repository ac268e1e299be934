import pytest

from game.files.settings import Settings, load_settings, save_settings


def test_settings_come_back(home):
    assert load_settings() == Settings()
    assert not home.exists()
    save_settings(chosen := Settings(ui_scale=1.5, sound=False, window=(1280, 720)))
    assert load_settings() == chosen


def test_a_file_from_another_version_or_an_editor_is_read(home):
    home.mkdir()
    (home / "settings.json").write_bytes(b'\xef\xbb\xbf{"ui_scale": 2, "later": 1}')
    assert load_settings() == Settings(ui_scale=2)


@pytest.mark.parametrize("text", [b"", b"{", b"\xff", b"[]", b'{"ui_scale": 0}', b'{"window": [-1, 5]}'])
def test_a_bad_file_gives_the_defaults_and_is_kept(home, text):
    home.mkdir()
    for _ in range(2):
        (home / "settings.json").write_bytes(text)
        assert load_settings() == Settings()
        save_settings(Settings())
    assert [path.read_bytes() for path in home.glob("settings.bad-*.json")] == [text, text]
