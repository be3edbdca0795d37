"""Whether a difference between two sets of games is more than chance would make."""

from collections import Counter
from collections.abc import Sequence
from math import comb


def rank_sum_z(earlier: Sequence[float], later: Sequence[float]) -> float:
    """How far `later` ranks above `earlier`, in standard deviations: the Mann-Whitney test.

    Only the order of the values counts, so one lucky game weighs no more than any good one.
    """
    pairs, count = len(earlier) * len(later), len(earlier) + len(later)
    above = sum((new > old) + (new == old) / 2 for new in later for old in earlier)
    ties = sum(n**3 - n for n in Counter([*earlier, *later]).values())
    variance = pairs / 12 * (count + 1 - ties / (count * (count - 1)))
    return float((above - pairs / 2) / variance**0.5) if variance > 0 else 0.0


def chance_of_so_few(earlier: Sequence[bool], later: Sequence[bool]) -> float:
    """The chance that so few of all the True values would fall in `later`: Fisher's exact test."""
    total = sum(earlier) + sum(later)
    ways = (comb(len(later), n) * comb(len(earlier), total - n) for n in range(sum(later) + 1))
    return sum(ways) / comb(len(earlier) + len(later), total)
