"""Habits: the kinds of mistake that a person can recognise, and stop making."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from cart.ai.findings import MOST_TURNING_POINTS, Reason
from cart.rules.phrase import Phrase

T = TypeVar("T")

MOST_OF_ONE_HABIT = 2


class Contrast(NamedTuple):
    """Two sentences. Each is true of its own move, and not of the other."""

    fault: Reason
    praise: Reason


class Habit(NamedTuple):
    key: str  # Games store it, so it never changes.
    name: Phrase
    advice: Phrase  # What to do next time.
    stage: str  # The id of the stage that teaches it.
    test: Callable[
        [Any, Any], Contrast | None
    ]  # Of a move and a better one, as its game sees them.


def tell_apart(habits: Iterable[Habit], played: Any, better: Any) -> tuple[Habit, Contrast] | None:
    """The first habit that `played` shows and `better` does not."""
    return next(((h, found) for h in habits if (found := h.test(played, better))), None)


def most_telling(mistakes: Sequence[tuple[float, str, T]]) -> list[T]:
    """The few to learn from, the chief one first. Each comes with its cost and its habit's key.

    A habit has places by what all its mistakes cost, and its costliest mistakes take them.
    """
    costs, taken = Counter[str](), Counter[str]()
    for cost, habit, _ in mistakes:
        costs[habit] += round(cost * 1000)
    left, chosen = sorted(mistakes, key=lambda mistake: -mistake[0]), list[T]()
    while left and len(chosen) < MOST_TURNING_POINTS:
        place = max(range(len(left)), key=lambda n: costs[left[n][1]] / (1 + taken[left[n][1]]))
        _, habit, mistake = left.pop(place)
        chosen.append(mistake)
        taken[habit] += 1
        left = [each for each in left if taken[each[1]] < MOST_OF_ONE_HABIT]
    return chosen


def commonest(games: Iterable[Sequence[str]]) -> str | None:
    """Each game gives the habits of its lessons. Its chief one, the first, counts twice."""
    counts = Counter(habit for habits in games for habit in (*habits[:1], *habits))
    return max(counts, key=counts.__getitem__, default=None)
