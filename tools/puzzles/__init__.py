"""Mining puzzles and the days' tasks from the simulated pupils' games."""

from collections.abc import Collection
from typing import Any, NamedTuple

Kind = tuple[str, int]  # A goal, and how many decisions it takes.


class Found(NamedTuple):
    kind: Kind
    habits: Collection[str]  # Those that a wrong answer shows.
    fields: dict[str, Any]  # As in a stage's table.
