"""What a Gomoku stone builds or prevents, in words that can be checked against the board."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from cart.ai.advice import Advice, wins_in
from cart.ai.findings import Reason
from cart.ai.gomoku.shapes import FORKS, Shape, Threat, open_twos, threat
from cart.rules import Gomoku
from cart.rules.gomoku import OTHER
from cart.rules.phrase import NOTHING, Phrase, Squares

SHAPE_NAMES = {
    Shape.FIVE: Phrase("five"),
    Shape.OPEN_FOUR: Phrase("an open four"),
    Shape.TWO_FOURS: Phrase("two fours at once"),
    Shape.FOUR_THREE: Phrase("a four and a three at once"),
    Shape.TWO_THREES: Phrase("two threes at once"),
    Shape.FOUR: Phrase("a four"),
    Shape.THREE: Phrase("an open three"),
    Shape.NOTHING: NOTHING,
}
SHORT_NAMES = SHAPE_NAMES | {  # A hint has only one line.
    Shape.TWO_FOURS: Phrase("two fours"),
    Shape.FOUR_THREE: Phrase("a four and a three"),
    Shape.TWO_THREES: Phrase("two threes"),
}


class Does(Enum):
    """The kinds of thing that a Gomoku move can do. It `MAKES` a threat, or `PREVENTS` a fork."""

    MAKES = auto()
    BLOCKS_FOUR = auto()
    BLOCKS_THREE = auto()
    PREVENTS = auto()
    BLOCKS_TWOS = auto()
    MAKES_TWOS = auto()


class Deed(NamedTuple):
    """One thing that a Gomoku move does, such as blocking a three, and the stones involved."""

    does: Does
    stones: frozenset[int]  # The grid's points of the stones that the move joins or stops.
    shape: Shape = Shape.NOTHING  # The threat that it makes or prevents.
    twos: int = 1  # How many open twos it makes or blocks.


def marked(game: Gomoku, words: Phrase, stones: Iterable[int]) -> Reason:
    """Pair `words` with marks on `stones`, which are points of the grid of `game`."""
    cells = tuple(sorted(map(game.grid.xy, stones)))
    return Reason(words, cells, cells)


def _stops(game: Gomoku, move: str, theirs: Threat) -> bool:
    """Whether, after `move`, the three of `theirs` can no longer become an open four."""
    (after := game.fork()).push(move)
    ends = {end for p in theirs.stones for step in game.grid.steps for end in (p - step, p + step)}
    for name in (game.square(end) for end in ends if not after.grid.cells[end]):
        left = threat(after, name, after.to_move)
        if left.shape is Shape.OPEN_FOUR and left.stones == theirs.stones:
            return False
    return True


def empty_in_line(game: Gomoku, point: int) -> list[str]:
    """The empty squares within four of the grid's `point`, along its lines."""
    cells = game.grid.cells
    nearby = {point + step * count for step in game.grid.steps for count in range(-4, 5)}
    return [game.square(p) for p in sorted(nearby) if 0 <= p < len(cells) and not cells[p]]


def _blocked_three(game: Gomoku, move: str) -> Threat | None:
    """The opponent's open three that `move` stops, as the open four it would become; or None.

    A three can be stopped at either end, or in its gap, and sometimes a point beyond.
    """
    for near in empty_in_line(game, game.point(move)):
        theirs = threat(game, near, OTHER[game.to_move])
        if theirs.shape is Shape.OPEN_FOUR and _stops(game, move, theirs):
            return theirs
    return None


def deeds(game: Gomoku, move: str) -> Iterator[Deed]:
    """Yield each thing that `move` plainly makes or blocks in `game`, the most urgent first."""
    me, you = game.to_move, OTHER[game.to_move]
    mine, yours = threat(game, move, me), threat(game, move, you)
    made = Deed(Does.MAKES, mine.stones, mine.shape)
    if mine.shape is Shape.FIVE:
        yield made
        return
    if yours.shape is Shape.FIVE:
        yield Deed(Does.BLOCKS_FOUR, yours.stones)
    if mine.shape in (Shape.OPEN_FOUR, Shape.TWO_FOURS, Shape.FOUR_THREE):
        yield made
    if three := _blocked_three(game, move):
        yield Deed(Does.BLOCKS_THREE, three.stones)
    if mine.shape is Shape.TWO_THREES:
        yield made
    if yours.shape in FORKS:
        yield Deed(Does.PREVENTS, yours.stones, yours.shape)
    if mine.shape in (Shape.FOUR, Shape.THREE):
        yield made
    (after := game.fork()).push(move)
    blocked = open_twos(game, you) - open_twos(after, you)
    built = open_twos(after, me) - open_twos(game, me)
    twos = [(Does.BLOCKS_TWOS, blocked), (Does.MAKES_TWOS, built)]
    for does, found in sorted(twos, key=lambda pair: -len(pair[1])):
        if found:
            stones = frozenset[int]().union(*found) - {game.point(move)}
            yield Deed(does, stones, twos=len(found))


def sentence_for(deed: Deed, move: str) -> Phrase:
    """A sentence which says that `move` does `deed`, such as "h8 blocks the four"."""
    words = {
        Does.MAKES: Phrase("{move} makes {shape}."),
        Does.BLOCKS_FOUR: Phrase("{move} blocks the four."),
        Does.BLOCKS_THREE: Phrase("{move} blocks the open three."),
        Does.PREVENTS: Phrase("{move} prevents {shape}."),
        Does.BLOCKS_TWOS: Phrase("{move} blocks an open two.", "{move} blocks {count} open twos."),
        Does.MAKES_TWOS: Phrase("{move} makes an open two.", "{move} makes {count} open twos."),
    }[deed.does]
    return words.given(move=Squares(move), shape=SHAPE_NAMES[deed.shape], count=deed.twos)


def explain(game: Gomoku, advice: Advice) -> Reason:
    """The words of a Gomoku hint: the win that `advice` begins, or the chief thing that it does."""
    deed, move = next(deeds(game, advice.move), None), Squares(advice.move)
    if advice.proven and (count := wins_in(advice)) > 1:
        words = Phrase("{move} wins in {count}.", move=move, count=count)
        if deed and deed.does is Does.MAKES:
            words = Phrase("{move} wins in {count}: {shape}.")
            words = words.given(move=move, count=count, shape=SHORT_NAMES[deed.shape])
    else:
        words = sentence_for(deed, move) if deed else Phrase("Play {move}.", move=move)
    return marked(game, words, deed.stones if deed else ())
