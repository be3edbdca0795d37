"""Ratings, on Elo's scale: a lead of 150 wins seven times in ten."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

FIRST_RATING, LEAST_RATING, MOST_RATING = 1000, 100, 3000
# A try can move a rating by so much, over the tries so far plus so many; or else by the least.
SWING, SWING_TRIES, LEAST_SWING = 2000, 6, 40


class Bout(NamedTuple):
    """A try at a puzzle, or a game against an opponent."""

    against: int  # Its rating.
    score: float  # 1 for a success, and 0 for a failure.


def chance(rating: float, against: float) -> float:
    return float(1 / (1 + 10 ** ((against - rating) / 400)))


def running(bouts: Iterable[Bout]) -> list[int]:
    """The rating before the first, and after each. It moves far at first, to find its place."""
    ratings = [FIRST_RATING]
    for tries, (against, score) in enumerate(bouts):
        swing = max(SWING / (tries + SWING_TRIES), LEAST_SWING)
        change = round(swing * (score - chance(ratings[-1], against)))
        ratings.append(min(max(ratings[-1] + change, LEAST_RATING), MOST_RATING))
    return ratings


def performance(bouts: Sequence[Bout]) -> int:
    """The rating that would be expected to score as much. There must be a bout.

    One draw against their average is added, so that winning or losing them all has an answer.
    """
    all_bouts = [*bouts, Bout(sum(bout.against for bout in bouts) // len(bouts), 0.5)]
    total, low, high = sum(bout.score for bout in all_bouts), LEAST_RATING, MOST_RATING
    while low < high:
        middle = (low + high) // 2
        if sum(chance(middle, bout.against) for bout in all_bouts) < total:
            low = middle + 1
        else:
            high = middle
    return low
