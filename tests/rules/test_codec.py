"""Named tuples, to JSON and back."""

from typing import NamedTuple

import pytest

from cart.rules.codec import from_json, salvage, to_json
from cart.rules.document import BadRecord


class Marks(NamedTuple):
    label: str = ""
    cells: tuple[tuple[int, int], ...] = ()


def test_a_value_comes_back_as_it_was_and_defaults_are_left_out():
    marks = Marks(cells=((1, 2), (3, 4)))
    assert to_json(marks) == {"cells": [[1, 2], [3, 4]]}
    assert from_json(Marks, to_json(marks)) == marks


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ([[3]], "each of cells must have 2 values, not 1"),
        ([[0, 0.5]], "a value in each of cells must be a whole number"),
        ([[0, -1]], "must be 0 or more"),
        (7, "cells must be a list"),
    ],
)
def test_a_wrong_value_is_refused_with_the_cause_or_else_salvaged_as_absent(cells, message):
    with pytest.raises(BadRecord, match=message):
        from_json(Marks, {"cells": cells})
    assert salvage(Marks, {"label": "kept", "cells": cells}) == Marks("kept")
