"""The reference data that benchmarks read in place. It is not part of the repository."""

import json
import sys
from pathlib import Path
from typing import Any

from tools import ROOT

DATA = ROOT.parent / "shared" / "data"


def reference(file: str | Path) -> Any:
    """A file of ../shared/data by name, or any JSON file by path."""
    try:
        return json.loads((DATA / file if isinstance(file, str) else file).read_bytes())
    except (OSError, ValueError) as error:
        sys.exit(f"{file} cannot be read: {error}")
