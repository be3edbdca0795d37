"""The habits of Gomoku. Each test compares two `Stone`s from one position."""

from typing import NamedTuple

from cart.ai.findings import Framing, Reason
from cart.ai.gomoku.analysis import after
from cart.ai.gomoku.reasons import (
    SHAPE_NAMES,
    SHORT_NAMES,
    Deed,
    Does,
    deeds,
    empty_in_line,
    marked,
    sentence_for,
)
from cart.ai.gomoku.shapes import FORKS, FOURS, Shape, Threat, threat
from cart.ai.habits import Contrast, Habit
from cart.rules import Gomoku
from cart.rules.gomoku import COLOUR_NAMES, OTHER
from cart.rules.phrase import Phrase, Squares, listed

BOTH_BLOCK = Phrase("Both block the three.")
ATTACK_BEGINS = Phrase("Letting an attack start")  # The title of a lesson on a distant fork.


class Stone(NamedTuple):
    """A Gomoku move, with any short forced win that it begins or allows, for comparing moves."""

    game: Gomoku  # The position before the move.
    move: str
    wins_in: int = 0  # If it begins a short win: in how many moves.
    allows: tuple[str, ...] = ()  # The other side's short win after it, up to the five.

    @property
    def names(self) -> dict[str, str]:
        """The arguments for a sentence: {move} is this move, and {side} the opponent."""
        return {"move": Squares(self.move), "side": COLOUR_NAMES[OTHER[self.game.to_move]]}

    def threats(self) -> list[tuple[str, Threat]]:
        """The opponent's moves in the win that this move allows, each with the threat it makes.

        The list stops where that line is no longer legal.
        """
        game, found = after(self.game, self.move), []
        for move in self.allows:
            if game.outcome or move in game.stones or game.foul_at(move):
                break
            if game.to_move != self.game.to_move:
                found.append((move, threat(game, move, game.to_move)))
            game.push(move)
        return found


def _blocks_three(stone: Stone) -> bool:
    """Whether the move `stone` stops an open three of the opponent's."""
    return any(deed.does is Does.BLOCKS_THREE for deed in deeds(stone.game, stone.move))


def _both_block_three(played: Stone, better: Stone) -> bool:
    """Whether each of the two moves stops an open three of the opponent's."""
    return _blocks_three(played) and _blocks_three(better)


def _missed_win(played: Stone, better: Stone) -> Contrast | None:
    """Sentences that contrast `played`, which misses a forced win, with `better`, which takes it.

    None if `better` begins no win, or if `played` wins as soon.
    """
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
    lines = {*made.stones, game.point(better.move)}
    return Contrast(marked(game, fault, lines), marked(game, praise, lines))


def _unblocked(played: Stone, better: Stone) -> Contrast | None:
    """Sentences that contrast `played`, which ignores a four or an open three, with `better`.

    None unless `played` loses to that very threat, and `better` blocks it.
    """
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
    """Sentences that contrast `played`, which allows a fork, with `better`, which does not lose.

    A fork is two threats from one stone. None if `played` allows none, or if `better` loses too.
    """
    if better.allows or not (threats := _up_to_fork(played)):
        return None
    game, (at, fork), place = played.game, threats[-1], len(threats) - 1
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
    praise = _how_it_blocks(played, better, standing) or _why_attack_fails(played, better, standing)
    if _both_block_three(played, better):
        praise = praise._replace(words=listed(BOTH_BLOCK, praise.words, between=" "))
    return Contrast(marked(game, fault, standing), praise)


def _up_to_fork(played: Stone) -> list[tuple[str, Threat]]:
    """The opponent's (move, threat) pairs after `played`, up to their first fork; [] if none."""
    threats = played.threats()
    return next((threats[:n] for n, (_, made) in enumerate(threats, 1) if made.shape in FORKS), [])


def fork_framing(played: Stone, better: Stone) -> Framing:
    """The question and advice for a lesson on the fork that `played` allows and `better` stops.

    Nobody is asked to see a fork that lies beyond several threats, but only to stop the first.
    If both moves block a three, the lesson is about choosing the safer end.
    """
    *before, (at, _) = _up_to_fork(played)
    framing = Framing(task=Phrase("Stop the fork: two threats from one stone."))
    if before[1:]:
        framing = Framing(ATTACK_BEGINS, Phrase("Stop their threats before they start."))
    if better.move == at and not before[1:]:
        return framing
    if _both_block_three(played, better):
        task = Phrase("Find the safer way to block the three.")
        return framing._replace(task=task, advice=Phrase("Check both ends before you block."))
    if spoils(better, played):
        return framing._replace(advice=Phrase("Block their lines before they grow."))
    return framing._replace(advice=Phrase("Attack coming? Build your own line first."))


def spoils(better: Stone, played: Stone) -> bool:
    """Whether `better` blocks the fork that `played` allows, or a threat that leads to it."""
    return bool(_how_it_blocks(played, better, set()))


def _how_it_blocks(played: Stone, better: Stone, lines: set[int]) -> Reason | None:
    """Say how `better` blocks the attack that `played` allows; None if it blocks none of it.

    `lines` are the grid's points to mark, unless it blocks an earlier threat, which is then marked.
    """
    if not (attack := _up_to_fork(played)):
        return None
    game, (at, _) = better.game, attack[-1]
    again = zip(attack, better._replace(allows=played.allows).threats())
    weaker = [(move, was) for (move, was), (_, now) in again if now.shape.value > was.shape.value]
    if better.move == at:
        words = Phrase("{move} takes the point where {side} could fork.")
    elif better.move in dict(attack):
        words = Phrase("{move} takes a point that {side}'s attack needs.")
    elif not weaker:
        return None
    elif weaker[0][0] == at:
        words = Phrase("{move} blocks one line of the fork at {fork}.")
    else:
        words = Phrase("{move} blocks a line that {side}'s attack needs.")
        lines = {point for point in weaker[0][1].stones if game.grid.cells[point]} or lines
    return marked(game, words.given(fork=Squares(at), **better.names), lines)


def _why_attack_fails(played: Stone, better: Stone, lines: set[int]) -> Reason:
    """Say why the attack that `played` allows fails after `better`, which blocks none of it.

    `lines` are the grid's points to mark if `better` has no threat of its own to show.
    """
    game, (_, first) = better.game, played.threats()[0]
    made = threat(game, better.move, game.to_move)
    # Only a three is slower than one's own threat. A four would have to be blocked first.
    if made.shape is not Shape.NOTHING and first.shape not in FOURS:
        words = Phrase("{move} makes {shape}, so {side}'s three would come too late.")
        return marked(game, words.given(shape=SHORT_NAMES[made.shape], **better.names), made.stones)
    if four := _four_in_hand(better):
        words = Phrase("{move} prepares a four, with which to answer that attack.", **better.names)
        return marked(game, words, four)
    return marked(game, Phrase("After {move}, that attack no longer wins.", **better.names), lines)


def _four_in_hand(stone: Stone) -> frozenset[int]:
    """If the move `stone` prepares a four, the grid's points of its other stones; else empty."""
    game, point = after(stone.game, stone.move), stone.game.point(stone.move)
    for name in empty_in_line(game, point):
        made = threat(game, name, stone.game.to_move)
        if made.shape in FOURS and point in made.stones:
            return made.stones - {point}
    return frozenset()


def builds(deed: Deed) -> bool:
    """Whether the `deed` of a move adds to the mover's own lines: an open two, or any threat."""
    return deed.does in (Does.MAKES, Does.MAKES_TWOS)


def _stones_near(stone: Stone, reach: int) -> list[int]:
    """The grid's points of the stones that are within `reach` rows and columns of `stone`."""
    game = stone.game
    x, y = game.grid.xy(game.point(stone.move))
    cells = {point: game.grid.xy(point) for point in map(game.point, game.stones)}
    return [point for point, (u, v) in cells.items() if max(abs(u - x), abs(v - y)) <= reach]


def _astray(played: Stone, better: Stone) -> Contrast | None:
    """Sentences that contrast `played`, which is far from all stones, with `better`, which is near.

    None unless `played` is too far off to share a five with any stone, and `better` is within two
    points of one.
    """
    if _stones_near(played, 4) or not (near := _stones_near(better, 2)):
        return None
    fault = Phrase("{move} is too far from the other stones to build or block.", **played.names)
    praise = Phrase("{move} stays close to the other stones.", **better.names)
    return Contrast(marked(played.game, fault, near), marked(played.game, praise, near))


def _idle(played: Stone, better: Stone) -> Contrast | None:
    """Sentences that contrast `played`, which does too little, with `better`, which does more.

    None if `played` makes an open two or a threat, or if only `better` meets an urgent threat,
    since that is another habit.
    """
    game = played.game
    done, could = (list(deeds(game, stone.move)) for stone in (played, better))
    both_block = _both_block_three(played, better)
    if any(map(builds, done)) or any(deed.does is Does.BLOCKS_FOUR for deed in could):
        return None
    if _blocks_three(better) and not both_block:
        return None
    if deed := next(filter(builds, could), None):
        fault = Phrase("{move} makes no open two, and no threat.")
    elif not done and (deed := next((d for d in could if d.does is Does.BLOCKS_TWOS), None)):
        fault = Phrase("{move} leaves {side}'s open two free to grow.")
    else:
        return _astray(played, better)
    praise = sentence_for(deed, better.move)
    if both_block:
        praise = listed(BOTH_BLOCK, praise, between=" ")
    return Contrast(
        marked(game, fault.given(**played.names), deed.stones), marked(game, praise, deed.stones)
    )


MISSED_WIN = Habit(
    "missed_win",
    Phrase("Missing a win"),
    Phrase("Look first for a five, open four or fork."),
    "open-four",
    _missed_win,
)
UNBLOCKED = Habit(
    "unblocked",
    Phrase("Missing a three or four"),
    Phrase("Block a four or an open three at once."),
    "block-the-three",
    _unblocked,
)
FORK = Habit(
    "fork",
    Phrase("Allowing a fork"),
    Phrase("Block where two of their lines cross."),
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
HABITS = (UNBLOCKED, MISSED_WIN, FORK, IDLE)
