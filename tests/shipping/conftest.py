import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from tests.outside import ROOT, missing, program
from tests.shipping.site import NO_RUNTIME
from tools.build import web
from tools.build.runtime import PYODIDE
from tools.chromium import RUNTIME, chromium


@pytest.fixture(scope="session")
def build(tmp_path_factory):
    dist = tmp_path_factory.mktemp("dist") / "My Games"

    @cache
    def run(way):
        subprocess.run(
            [sys.executable, "-m", "tools.build", way, "--dist", dist], cwd=ROOT, check=True
        )
        return dist

    return run


@pytest.fixture(scope="session")
def own_site(tmp_path_factory):
    """The folder of a site that serves its runtime itself."""
    if not RUNTIME:
        pytest.skip(NO_RUNTIME)
    return web.build(tmp_path_factory.mktemp("site"), Path(RUNTIME)).parent


@pytest.fixture(scope="module")
def browser():
    program("chromium", "chromium-browser")
    if not (PYODIDE / "pyodide.js").exists():
        missing("Pyodide is not installed; docs/shipping.md says how")
    with chromium() as instance:
        yield instance
