"""Earlier releases, taken from the repository's history, to be run as their players ran them."""

import io
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from tests.outside import ROOT

FORMATS = {1: "9cd8bf0", 2: "5a5fd0f", 3: "74db680"}


def checked_out(commit, folder):
    """`folder`, with the files of that commit in it."""
    try:
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    except (OSError, subprocess.CalledProcessError):
        pytest.skip(f"the release {commit} is not in this copy's git history")
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return folder


def run_script(release, name, *arguments):
    """The last line that a script of this folder prints when it runs on a release's own code."""
    script = Path(__file__).with_name(name).read_text(encoding="utf-8")
    command = [sys.executable, "-c", script, *map(str, arguments)]
    return subprocess.check_output(command, cwd=release, text=True).splitlines()[-1]
