"""The manual's example game, installed as a third party's would be."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
EXAMPLE = DOCS / "example"


def install_example(tmp_path_factory, monkeypatch):
    """For one test. Pip puts it in a scratch folder, once and with no network."""
    site = tmp_path_factory.getbasetemp() / "example-site"
    if not site.exists():
        _pip_install(site)
    monkeypatch.syspath_prepend(site)
    return site


def _pip_install(site):
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir", "--disable-pip-version-check"]
    command = [sys.executable, "-m", "pip", "install", *offline, "--target", site, EXAMPLE]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
