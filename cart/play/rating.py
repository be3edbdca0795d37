"""Ratings, on Elo's scale: a lead of 150 wins seven times in ten."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

FIRST_RATING, LEAST_RATING, MOST_RATING = 1000, 100, 3000
# One try moves a rating by up to SWING / (earlier tries + SWING_TRIES), or LEAST_SWING if more.
SWING, SWING_TRIES, LEAST_SWING = 2000, 6, 40


class Bout(NamedTuple):
    """A try at a puzzle, or a game against an opponent."""

    against: int  # The puzzle's or the opponent's rating.
    score: float  # 1 for a success, and 0 for a failure.


def chance(rating: float, against: float) -> float:
    """The probability that a player with `rating` beats a puzzle or opponent rated `against`."""
    return float(1 / (1 + 10 ** ((against - rating) / 400)))


def running(bouts: Iterable[Bout]) -> list[int]:
    """A player's rating before the first of `bouts`, and after each one.

    It moves far at first, so that it soon finds its place.
    """
    ratings = [FIRST_RATING]
    for tries, (against, score) in enumerate(bouts):
        swing = max(SWING / (tries + SWING_TRIES), LEAST_SWING)
        change = round(swing * (score - chance(ratings[-1], against)))
        ratings.append(min(max(ratings[-1] + change, LEAST_RATING), MOST_RATING))
    return ratings


def performance(bouts: Sequence[Bout]) -> int:
    """The rating of a player who would be expected to score what was scored in `bouts`.

    There must be a bout. One draw against their average is added, so that winning or losing them
    all has an answer.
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
