"""What a coach keeps between its thoughts. That is large, so only the last game's is kept."""

import gc
from collections.abc import Hashable
from typing import Any

_shelves: dict[Hashable, dict[str, Any]] = {}  # Never more than one.


def shelf(owner: Hashable) -> dict[str, Any]:
    """Empty if another has had one meanwhile. A thinker that is under way keeps what it took."""
    if owner not in _shelves and _shelves:
        _shelves.clear()
        gc.collect()  # Memos refer to what holds them, so nothing else would free them soon.
    return _shelves.setdefault(owner, {})
