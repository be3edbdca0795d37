import subprocess
import sys

import pytest

from tests.outside import ROOT, missing, program
from tools.chromium import PYODIDE, chromium


@pytest.fixture(scope="session")
def build(tmp_path_factory):
    dist = tmp_path_factory.mktemp("dist") / "My Games"

    def run(way):
        subprocess.run(
            [sys.executable, "-m", "tools.build", way, "--dist", dist], cwd=ROOT, check=True
        )
        return dist

    return run


@pytest.fixture(scope="module")
def browser():
    program("chromium", "chromium-browser")
    if not (PYODIDE / "pyodide.js").exists():
        missing("Pyodide is not installed; docs/shipping.md says how")
    with chromium() as instance:
        yield instance
