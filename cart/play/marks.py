"""Results in the daily tasks, called marks: how they read, and whose is better."""

from typing import Any

from cart.play.notes import Mark
from cart.play.result import STARS
from cart.play.spec import Spec
from cart.rules.phrase import NOTHING, Phrase, listed

LARGEST_NUMBER = 99_999  # A link that claims more is taken to claim none.


def believable(mark: Mark) -> Mark:
    """Return a mark from a friend's link, without its number if no task could give one so large."""
    return mark if (mark.number or 0) <= LARGEST_NUMBER else mark._replace(number=None)


def figure(spec: Spec[Any], mark: Mark | None) -> Phrase:
    """A result in a daily task, in a few words: "150 swipes", "failed" or "not played"."""
    if not mark:
        return Phrase("not played")
    if mark.number is not None:
        return spec.task_measure.show(mark.number)
    return STARS.show(mark.stars) if mark.stars else Phrase("failed")


def in_full(spec: Spec[Any], mark: Mark | None) -> Phrase:
    """A result in a daily task in words, saying also if it took help or more than one try."""
    caveat = NOTHING
    if mark and mark.assisted:
        caveat = Phrase("(with help)")
    elif mark and mark.repeat and not spec.seats:  # There the number is the count of tries.
        caveat = Phrase("(not at the first try)")
    return listed(figure(spec, mark), caveat, between=" ")


def lead(spec: Spec[Any], own: Mark | None, theirs: Mark | None) -> int:
    """Compare two results in a daily task: 1 if `own` is better, -1 if `theirs` is, else 0.

    The numbers decide where both have one, and the stars where not. Not playing is like failing.
    """
    own, theirs = own or Mark(0), theirs or Mark(0)
    if own.number is None or theirs.number is None:
        return (own.stars > theirs.stars) - (own.stars < theirs.stars)
    beats = spec.task_measure.beats
    return beats(own.number, theirs.number) - beats(theirs.number, own.number)


def comparison(spec: Spec[Any], own: Mark | None, theirs: Mark) -> Phrase:
    """Words on how the player's result in a daily task stands against their friend's."""
    words = {
        1: Phrase("You beat your friend: {result}"),
        0: Phrase("Level with your friend: {result}"),
        -1: Phrase("Your friend leads: {result}"),
    }[lead(spec, own, theirs)]
    return words.given(result=in_full(spec, theirs))
