"""The habits of Gomoku. Each test takes two `Stone`s from one position."""

from typing import NamedTuple

from cart.ai.gomoku.analysis import after
from cart.ai.gomoku.reasons import SHAPE_NAMES, SHORT_NAMES, Deed, Does, deeds, marked, told
from cart.ai.gomoku.shapes import FORKS, Shape, Threat, threat
from cart.ai.habits import Contrast, Habit
from cart.rules import Gomoku
from cart.rules.gomoku import COLOUR_NAMES, OTHER
from cart.rules.phrase import Phrase, Squares, listed

BOTH_BLOCK = Phrase("Both block the three.")


class Stone(NamedTuple):
    """A move, with what a short look ahead shows of it."""

    game: Gomoku  # Before it.
    move: str
    wins_in: int = 0  # If it begins a short win: in how many moves.
    allows: tuple[str, ...] = ()  # The other side's short win after it, up to the five.

    @property
    def names(self) -> dict[str, str]:
        return {"move": Squares(self.move), "side": COLOUR_NAMES[OTHER[self.game.to_move]]}

    def threats(self) -> list[tuple[str, Threat]]:
        """Each of the other side's moves in `allows`, with what it makes."""
        game, found = after(self.game, self.move), []
        for move in self.allows:
            if game.to_move != self.game.to_move:
                found.append((move, threat(game, move, game.to_move)))
            game.push(move)
        return found


def _blocks_three(stone: Stone) -> bool:
    return any(deed.does is Does.BLOCKS_THREE for deed in deeds(stone.game, stone.move))


def _missed_win(played: Stone, better: Stone) -> Contrast | None:
    if not better.wins_in or 0 < played.wins_in <= better.wins_in:
        return None
    game, made = played.game, threat(better.game, better.move, better.game.to_move)
    fault = Phrase(
        "{move} misses a win in {count}.", move=Squares(played.move), count=better.wins_in
    )
    praise = Phrase("{move} makes {shape}, and wins in {count}.")
    if made.shape is Shape.FIVE:
        fault, praise = (
            Phrase("{move} misses a five.", **played.names),
            Phrase("{move} makes five."),
        )
    elif made.shape is Shape.NOTHING:
        praise = Phrase("{move} blocks the four, and still wins in {count}.")
    praise = praise.given(shape=SHORT_NAMES[made.shape], count=better.wins_in, **better.names)
    return Contrast(marked(game, fault, made.stones), marked(game, praise, made.stones))


def _unblocked(played: Stone, better: Stone) -> Contrast | None:
    if not played.allows or better.allows:
        return None
    _, theirs = played.threats()[0]
    if theirs.shape is Shape.FIVE:
        fault = Phrase("{move} does not block {side}'s four, which becomes five.")
        praise = Phrase("{move} blocks the four.")
    elif theirs.shape is Shape.OPEN_FOUR:
        fault = Phrase("{move} does not block {side}'s open three, which becomes an open four.")
        praise = Phrase("{move} blocks the open three.")
        if not _blocks_three(better):
            return None
    else:
        return None
    return Contrast(
        marked(played.game, fault.given(**played.names), theirs.stones),
        marked(played.game, praise.given(**better.names), theirs.stones),
    )


def _fork(played: Stone, better: Stone) -> Contrast | None:
    if not played.allows or better.allows:
        return None
    game, threats = played.game, played.threats()
    place = next((n for n, (_, made) in enumerate(threats) if made.shape in FORKS), None)
    if place is None:
        return None
    at, fork = threats[place]
    names = played.names | {"fork": Squares(at), "shape": SHAPE_NAMES[fork.shape]}
    fault = Phrase("{move} allows a fork: {side}'s {fork} makes {shape}.", **names)
    if place:
        fault = Phrase("{move} lets {side} threaten at {first}, and then fork at {fork}.")
        if place > 1:
            fault = Phrase(
                "{move} lets {side} make threat after threat, from {first} up to a fork at {fork}."
            )
        fault = fault.given(first=Squares(threats[0][0]), **names)
    lines = fork.stones | threats[0][1].stones
    standing = {game.point(at), *(point for point in lines if game.grid.cells[point])}
    praise = Phrase("After {move}, that attack no longer wins.", **better.names)
    if better.move == at:
        praise = Phrase("{move} takes the point where {side} could fork.", **better.names)
    elif better.move in played.allows:
        praise = Phrase("{move} takes a point that {side}'s attack needs.", **better.names)
    elif not place and threat(after(game, better.move), at, OTHER[game.to_move]).shape not in FORKS:
        praise = Phrase("{move} blocks one line of the fork at {fork}.", **names | better.names)
    if all(_blocks_three(stone) for stone in (played, better)):
        praise = listed(BOTH_BLOCK, praise, between=" ")
    if (made := threat(game, better.move, game.to_move)).shape is not Shape.NOTHING:
        praise = Phrase("{move} makes {shape}, so that {side} has no time for the fork.")
        praise = praise.given(shape=SHORT_NAMES[made.shape], **better.names)
    return Contrast(marked(game, fault, standing), marked(game, praise, made.stones or standing))


def _also_does(deed: Deed, others: list[Deed]) -> bool:
    """Whether one of `others` is as much of the same kind."""
    kinds = (Does.MAKES, Does.MAKES_TWOS) if deed.does is Does.MAKES_TWOS else (deed.does,)
    return any(o.does in kinds and (o.twos >= deed.twos or o.does != deed.does) for o in others)


def _idle(played: Stone, better: Stone) -> Contrast | None:
    game, done = played.game, list(deeds(played.game, played.move))
    extra = [deed for deed in deeds(game, better.move) if not _also_does(deed, done)]
    if not extra:
        return None
    deed = extra[0]
    fault = {
        Does.MAKES: Phrase("{move} makes no threat."),
        Does.BLOCKS_FOUR: Phrase("{move} does not block the four."),
        Does.BLOCKS_THREE: Phrase("{move} does not block the open three."),
        Does.PREVENTS: Phrase("{move} leaves {side} a point for a fork."),
        Does.BLOCKS_TWOS: Phrase("{move} leaves {side}'s open two free to grow."),
        Does.MAKES_TWOS: Phrase("{move} makes no open two."),
    }[deed.does]
    if any(other.does is deed.does for other in done):
        fault = Phrase("{move} makes fewer open twos.")
        if deed.does is Does.BLOCKS_TWOS:
            fault = Phrase("{move} blocks fewer of {side}'s open twos.")
    praise = told(deed, better.move)
    if {each.does for each in extra} == {Does.BLOCKS_TWOS, Does.MAKES_TWOS}:
        praise = Phrase("{move} blocks an open two, and builds your own line.", **better.names)
    else:
        extra = [deed]
    if all(_blocks_three(stone) for stone in (played, better)):
        praise = listed(BOTH_BLOCK, praise, between=" ")
    return Contrast(
        marked(game, fault.given(**played.names), deed.stones),
        marked(game, praise, frozenset[int]().union(*(each.stones for each in extra))),
    )


MISSED_WIN = Habit(
    "missed_win",
    Phrase("Missing a win"),
    Phrase("First look at your own longest lines."),
    "open-four",
    _missed_win,
)
UNBLOCKED = Habit(
    "unblocked",
    Phrase("Missing a three or four"),
    Phrase("Check every line of their last stone."),
    "block-the-three",
    _unblocked,
)
FORK = Habit(
    "fork",
    Phrase("Allowing a fork"),
    Phrase("Look where two of their lines cross."),
    "stop-the-fork",
    _fork,
)
IDLE = Habit(
    "idle",
    Phrase("A stone that does too little"),
    Phrase("Make pairs with free ends. Block theirs."),
    "block-and-build",
    _idle,
)
HABITS = (MISSED_WIN, UNBLOCKED, FORK, IDLE)
