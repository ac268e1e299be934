"""Runs Hexside from a checkout on a machine that has nothing but Python. It installs what it needs into `.venv`.

python -m game.start           opens the game; any further words go to the `hexside` command
python -m game.start --test    runs the tests; any further words go to pytest
"""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / "Scripts" / "python.exe" if os.name == "nt" else VENV / "bin" / "python"


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Hexside needs Python {}.{} or later, and this is {}.{}.".format(*OLDEST_PYTHON, *sys.version_info))
    if arguments[:1] == ["--test"]:
        _install(".[test]")
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=ROOT)
    _install(".")
    return subprocess.call([PYTHON, "-m", "game", *arguments])


def _install(target: str) -> None:
    """Does nothing, and needs no network, unless the project's needs or its folder have changed since last time."""
    needs = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT) + target.encode()).hexdigest()
    stamp = VENV / f"installed-{needs[:16]}"
    if stamp.exists() and PYTHON.exists():
        return
    print(f"Installing Hexside's libraries into {VENV}. This is needed only once.", file=sys.stderr)
    # An environment that uv made has no pip, and one whose Python was removed has a dead link to it.
    if not PYTHON.exists() or subprocess.run([PYTHON, "-m", "pip", "--version"], capture_output=True).returncode:
        if PYTHON.exists():
            make = [str(PYTHON), "-m", "ensurepip"]
        else:
            make = [sys.executable, "-m", "venv", "--clear", str(VENV)]
        _run(make, "Python could not make an environment. On Debian and Ubuntu, install the package python3-venv.")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", target]
    _run(pip, "The libraries could not be installed. Check the network connection, and try again.")
    stamp.touch()


def _run(command: list[str], failure: str) -> None:
    if subprocess.call(command, cwd=ROOT, stdout=sys.stderr):
        sys.exit(failure)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
