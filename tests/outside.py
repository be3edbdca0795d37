"""What tests need from outside the repository, and what happens when it is missing."""

import json
import os
import shutil
from pathlib import Path

import pytest

from tools.reference import DATA

ROOT = Path(__file__).parent.parent


def shared_path(name):
    if not (DATA / name).exists():
        pytest.skip(f"the reference data ../shared/data/{name} is absent")
    return DATA / name


def shared(name):
    return json.loads(shared_path(name).read_text(encoding="utf-8"))


def missing(reason):
    """Skip on a developer's machine; fail in CI, which must install what it needs."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def program(*names):
    for name in names:
        if path := shutil.which(name):
            return path
    return missing(f"{names[0]} is not installed")
