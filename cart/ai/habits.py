"""Habits: the kinds of mistake that a person can recognise, and stop making."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from cart.ai.findings import MOST_TURNING_POINTS, Reason
from cart.rules.phrase import Phrase

T = TypeVar("T")

MOST_OF_ONE_HABIT = 2


class Contrast(NamedTuple):
    """Why one move is bad (`fault`) and another is better (`praise`). Neither is true of both."""

    fault: Reason
    praise: Reason


class Habit(NamedTuple):
    """A kind of mistake that a review can name, with advice and a test that recognises it."""

    key: str  # Games store it, so it never changes.
    name: Phrase
    advice: Phrase  # What to do next time.
    stage: str  # The id of the stage that teaches it.
    # Takes the played move and a better one, each in its game's own class. It gives the words for
    # both if only the played move shows the habit, and else None.
    test: Callable[[Any, Any], Contrast | None]


def tell_apart(habits: Iterable[Habit], played: Any, better: Any) -> tuple[Habit, Contrast] | None:
    """The first of `habits` that the move `played` shows and the move `better` does not.

    It comes with the sentences that contrast the two moves. None if there is no such habit.
    """
    return next(((h, found) for h in habits if (found := h.test(played, better))), None)


def most_telling(mistakes: Sequence[tuple[float, str, T]]) -> list[T]:
    """Choose the few mistakes of a game that are most worth teaching, the main one first.

    Each of `mistakes` is (cost, habit's key, mistake). The places are shared among the habits by
    the total cost of each, and a habit's costliest mistakes fill its places.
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
    """The key of the habit that occurs most often in `games`, or None if none occurs.

    Each game is the habit keys of its mistakes. The first is its main one, and counts twice.
    """
    counts = Counter(habit for habits in games for habit in (*habits[:1], *habits))
    return max(counts, key=counts.__getitem__, default=None)
