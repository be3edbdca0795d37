"""Saying why a Gomoku move is good or bad, where the board or a proof shows it."""

from enum import Enum, auto
from typing import NamedTuple

from cart.ai.advice import Advice, wins_in
from cart.ai.findings import Reason
from cart.ai.gomoku.shapes import FORKS, Shape, Threat, threat
from cart.rules import Gomoku
from cart.rules.gomoku import COLOUR_NAMES, OTHER
from cart.rules.phrase import NOTHING, Phrase, Squares, listed

CLEAR_DROP = 5  # In percent: of a smaller fall in the chances, no figures are given.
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


class Worth(Enum):
    """What has been found to follow from a good move."""

    WINS = auto()
    WINS_TOO = auto()
    DEFENDS = auto()
    RESISTS = auto()
    STRONGER = auto()
    AS_STRONG = auto()


class _Does(Enum):
    MAKES = auto()
    BLOCKS_FOUR = auto()
    BLOCKS_THREE = auto()
    PREVENTS = auto()


class _Deed(NamedTuple):
    does: _Does
    threat: Threat  # The one that the move makes, or else takes away.


def _reason(game: Gomoku, words: Phrase, found: Threat) -> Reason:
    cells = tuple(sorted(map(game.grid.xy, found.stones)))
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


def _blocked_three(game: Gomoku, move: str) -> Threat | None:
    """An open three can be stopped at either end, or in its gap, and sometimes a point beyond."""
    you, point = OTHER[game.to_move], game.point(move)
    nearby = {point + step * count for step in game.grid.steps for count in range(-4, 5)}
    for near in sorted(
        p for p in nearby if 0 <= p < len(game.grid.cells) and not game.grid.cells[p]
    ):
        theirs = threat(game, game.square(near), you)
        if theirs.shape is Shape.OPEN_FOUR and _stops(game, move, theirs):
            return theirs
    return None


def _deed(game: Gomoku, move: str) -> _Deed | None:
    """What `move` does. None if nothing is plain to see."""
    mine, yours = threat(game, move, game.to_move), threat(game, move, OTHER[game.to_move])
    if mine.shape is Shape.FIVE:
        return _Deed(_Does.MAKES, mine)
    if yours.shape is Shape.FIVE:
        return _Deed(_Does.BLOCKS_FOUR, yours)
    if mine.shape in (Shape.OPEN_FOUR, Shape.TWO_FOURS, Shape.FOUR_THREE):
        return _Deed(_Does.MAKES, mine)
    if three := _blocked_three(game, move):
        return _Deed(_Does.BLOCKS_THREE, three)
    if mine.shape is not Shape.TWO_THREES and yours.shape in FORKS:
        return _Deed(_Does.PREVENTS, yours)
    if mine.shape is not Shape.NOTHING:
        return _Deed(_Does.MAKES, mine)
    return None


def explain(game: Gomoku, advice: Advice) -> Reason:
    deed, move = _deed(game, advice.move), Squares(advice.move)
    if advice.proven and (count := wins_in(advice)) > 1:
        if deed and deed.does is _Does.MAKES:
            shape = SHORT_NAMES[deed.threat.shape]
            words = Phrase("{move} wins in {count}: {shape}", move=move, count=count, shape=shape)
        else:
            words = Phrase("{move} wins in {count}", move=move, count=count)
    elif deed:
        shape = SHAPE_NAMES[deed.threat.shape]
        words = {
            _Does.MAKES: Phrase("{move} makes {shape}", move=move, shape=shape),
            _Does.BLOCKS_FOUR: Phrase("{move} blocks a four", move=move),
            _Does.BLOCKS_THREE: Phrase("{move} blocks the open three", move=move),
            _Does.PREVENTS: Phrase("{move} prevents {shape}", move=move, shape=shape),
        }[deed.does]
    else:
        words = Phrase("Play {move}", move=move)
    return _reason(game, words, deed.threat) if deed else Reason(words)


def _told(deed: _Deed, move: Squares) -> Phrase:
    shape = SHAPE_NAMES[deed.threat.shape]
    return {
        _Does.MAKES: Phrase("{move} makes {shape}.", move=move, shape=shape),
        _Does.BLOCKS_FOUR: Phrase("{move} blocks a four.", move=move),
        _Does.BLOCKS_THREE: Phrase("{move} blocks the open three.", move=move),
        _Does.PREVENTS: Phrase("{move} prevents {shape}.", move=move, shape=shape),
    }[deed.does]


def praise(game: Gomoku, move: str, worth: Worth, count: int = 0) -> Reason:
    """What a good move does, and what it is worth. `count` is the length of a win."""
    deed, move = _deed(game, move), Squares(move)
    if not deed:
        alone = {
            Worth.WINS: Phrase("{move} wins in {count}.", move=move, count=count),
            Worth.WINS_TOO: Phrase("{move} wins too.", move=move),
            Worth.DEFENDS: Phrase("{move} is a defence that works.", move=move),
            Worth.RESISTS: Phrase("{move} resists longer.", move=move),
            Worth.STRONGER: Phrase("{move} is stronger.", move=move),
            Worth.AS_STRONG: Phrase("{move} is as strong.", move=move),
        }
        return Reason(alone[worth])
    if deed.does is _Does.MAKES and deed.threat.shape is Shape.FIVE:
        return _reason(game, _told(deed, move), deed.threat)
    then = {
        Worth.WINS: Phrase("It wins in {count}.", count=count),
        Worth.WINS_TOO: Phrase("It wins too."),
        Worth.DEFENDS: Phrase("This defence works."),
        Worth.RESISTS: Phrase("It resists longer."),
        Worth.STRONGER: Phrase("It is stronger."),
        Worth.AS_STRONG: Phrase("It is as strong."),
    }
    return _reason(game, listed(_told(deed, move), then[worth], between=" "), deed.threat)


def forced_loss(game: Gomoku, move: str, reply: str) -> Reason:
    """A sentence on `move`, after which `reply` begins a proven win."""
    (after := game.fork()).push(move)
    found = threat(after, reply, after.to_move)
    names = {"move": Squares(move), "side": COLOUR_NAMES[after.to_move]}
    reply, shape = Squares(reply), SHAPE_NAMES[found.shape]
    if found.shape is Shape.FIVE:
        words = Phrase("{move} allows a forced loss: {side}'s four becomes five.", **names)
    elif found.shape is Shape.OPEN_FOUR:
        words = Phrase(
            "{move} allows a forced loss: {side}'s open three becomes an open four.", **names
        )
    elif found.shape in FORKS:
        words = Phrase(
            "{move} allows a forced loss: {side}'s {reply} makes {shape}.",
            reply=reply,
            shape=shape,
            **names,
        )
    elif found.shape is not Shape.NOTHING:
        words = Phrase(
            "{move} allows a forced loss: {side} attacks with {shape} at {reply}.",
            reply=reply,
            shape=shape,
            **names,
        )
    else:
        words = Phrase(
            "{move} allows a forced loss: {side} begins with {reply}.", reply=reply, **names
        )
    return _reason(after, words, found)


def unanswered(game: Gomoku, move: str, reply: str) -> Reason:
    """On `move`, after which no defence is found to `reply`."""
    (after := game.fork()).push(move)
    deed, move, reply = _deed(after, reply), Squares(move), Squares(reply)
    no_defence = Phrase("No defence is found.")
    if not deed:
        allows = Phrase("{move} allows {reply}.", move=move, reply=reply)
        return Reason(listed(allows, no_defence, between=" "))
    squares, shape = {"move": move, "reply": reply}, SHAPE_NAMES[deed.threat.shape]
    allows = {
        _Does.MAKES: Phrase("{move} allows {reply}, which makes {shape}.", shape=shape, **squares),
        _Does.BLOCKS_FOUR: Phrase("{move} allows {reply}, which blocks a four.", **squares),
        _Does.BLOCKS_THREE: Phrase(
            "{move} allows {reply}, which blocks the open three.", **squares
        ),
        _Does.PREVENTS: Phrase(
            "{move} allows {reply}, which prevents {shape}.", shape=shape, **squares
        ),
    }[deed.does]
    return _reason(after, listed(allows, no_defence, between=" "), deed.threat)


def drawback(game: Gomoku, line: tuple[str, ...], low: int, high: int) -> Reason:
    """On the first move of `line`, which leaves chances of `low` in 100 where `high` could be."""
    names = {"move": Squares(line[0]), "side": COLOUR_NAMES[game.to_move]}
    if high - low < CLEAR_DROP:
        words = Phrase("{move} makes {side}'s game harder.", **names)
    else:
        words = Phrase(
            "{move} lowers {side}'s chances from {high}% to {low}%.", high=high, low=low, **names
        )
    (after := game.fork()).push(line[0])
    if line[1:] and (deed := _deed(after, line[1])) and deed.does is _Does.MAKES:
        shape = SHAPE_NAMES[deed.threat.shape]
        then = Phrase("Then {reply} makes {shape}.", reply=Squares(line[1]), shape=shape)
        return _reason(after, listed(words, then, between=" "), deed.threat)
    return Reason(words)
