"""Commands for those who work on Quartet. Each runs as `python -m tools.NAME`."""

from pathlib import Path

ROOT = Path(__file__).parent.parent
