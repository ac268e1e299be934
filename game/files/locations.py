"""Where the app's own data and the user's files are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data inside the package; a checkout has it beside the package.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = _DATA / "assets"
MAPS = _DATA / "maps"
RULESETS = _DATA / "rulesets"


def home() -> Path:
    """The folder of the user's saves and settings. It may not exist yet."""
    return Path(os.environ.get("HEXSIDE_HOME") or platformdirs.user_data_dir("hexside", appauthor=False))
