"""Keeps every test away from the user's own saves, screen and speakers."""

import os

import pytest
from hypothesis import settings

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

pytest.register_assert_rewrite("tests.support", "tests.ui.driver")

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


@pytest.fixture(scope="session", autouse=True)
def _shared_home(tmp_path_factory):
    """For fixtures that outlive one test."""
    os.environ["HEXSIDE_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture(autouse=True)
def home(_shared_home, tmp_path, monkeypatch):
    """The folder of saves and settings: a new one for each test, not yet made."""
    folder = tmp_path / "hexside-home"
    monkeypatch.setenv("HEXSIDE_HOME", str(folder))
    return folder
