"""A cache for a coach's tables and memos. They are large, so only one game's are kept."""

import gc
from collections.abc import Hashable
from typing import Any

_shelves: dict[Hashable, dict[str, Any]] = {}  # Never more than one.


def shelf(owner: Hashable) -> dict[str, Any]:
    """The dictionary in which the coach `owner` caches its tables between searches.

    Asking for it drops any other owner's cache, to save memory. A search that is under way keeps
    the tables that it has already taken.
    """
    if owner not in _shelves and _shelves:
        _shelves.clear()
        gc.collect()  # Memos refer to what holds them, so nothing else would free them soon.
    return _shelves.setdefault(owner, {})
