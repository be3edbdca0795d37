"""Choosing a move: what is forced, then what can be proved, then what the search likes best."""

from typing import NamedTuple

from cart.ai.advice import WIN, Advice, Thinker, Work
from cart.ai.gomoku import network
from cart.ai.gomoku.board import NO_FIVE, CodedBoard
from cart.ai.gomoku.patterns import FOUR, WINNING, promise
from cart.ai.gomoku.search import Search, Transpositions
from cart.ai.gomoku.threats import IS_FOUR, KINDS, Threats
from cart.rules import Gomoku
from cart.rules.dice import Dice

OPENING_STONES, OPENING_NOISE = 6, 30
MOST_THREES = 8


class Effort(NamedTuple):
    """How hard and how well the Gomoku engine searches. Work is counted in stones placed."""

    work: int  # For the whole search. Time in the network is counted as stones too.
    proof_work: int  # For the first search, which looks only for a win by threats.
    depth: int = 60  # The most plies to search.
    noise: int = 4  # The most that chance adds to a move's value; 128 is about one in log-odds.
    sharp: bool = True  # Whether it looks for a win by fours wherever the search stops.
    oversights: int = 0  # Percent of moves on which it ignores the foe, but to block a four.
    hasty: bool = True  # Whether to stop at a forced block, rather than find what it is worth.
    makes_fours: bool = True  # Whether it may begin with a four that blocks nothing.
    avoids: tuple[str, ...] = ()  # Squares that it may begin with only if it has no other.


def think(
    game: Gomoku, effort: Effort, variety: int, table: Transpositions | None = None
) -> Thinker:
    """Search for a move in `game` with `effort`, yielding pauses or the best `Advice` so far.

    It plays what is forced, then any win that it can prove, and else the search's choice. `game`
    must be a copy that nobody changes meanwhile. `variety` seeds the noise. A transposition `table`
    may be kept between calls, for one size and rule.
    """
    board = CodedBoard(game)
    yield None
    codes, side, names = (yield from read_codes(board)), board.side, board.names
    dice = Dice(variety, board.area * len(game.stones))

    def advise(cells: list[int], value: int, proven: bool = False) -> Advice:
        """`Advice` to play the first of `cells`, with the rest as the moves expected to follow."""
        return Advice(names[cells[0]], tuple(names[cell] for cell in cells), value, proven)

    wins, losses = (
        [c for key in board.keys for c in board.lines.fives(key, s)] for s in (side, 1 - side)
    )
    if wins:
        yield advise([wins[dice.below(len(wins))]], WIN - 1, proven=True)
        return
    threats = Threats(board)
    judge = yield from network.load(board)
    search = Search(board, threats, judge, {} if table is None else table, effort.sharp)
    own, other = board.split(codes, side)
    planes = judge.planes(judge.sums, own, other)
    value = judge.value(planes, side)
    if losses:
        moves = losses
    elif threats.winning_point(other.translate(KINDS), 1 - side) >= 0:
        moves = threats.defences(own, other, IS_FOUR)
    else:
        moves = judge.candidates(planes, judge.appeal(planes, side))
    moves = [cell for cell in moves if not board.barred(cell, side, own[cell])]
    moves = [cell for cell in moves if names[cell] not in effort.avoids] or moves
    if not (effort.makes_fours or losses):
        moves = [cell for cell in moves if own[cell] < FOUR or other[cell] >= FOUR] or moves
    if not moves:  # The board is empty or dead, or every defence is a foul.
        moves = [_any_point(board, game.size, dice)]
    lost = bool(losses) and (len(set(losses)) > 1 or moves[0] not in losses)
    yield advise(moves[:1], 2 - WIN if lost else value)
    if lost or (losses and effort.hasty):
        return
    if not losses and (cell := threats.winning_point(own.translate(KINDS), side)) >= 0:
        yield advise([cell], WIN - 3, proven=True)
        return
    if effort.oversights and not losses and dice.below(100) < effort.oversights:
        # Absorbed in its own plan, it does not look at the other side's stones at all.
        plans = [c for c in board.empty if own[c] and not board.barred(c, side, own[c])]
        if plans:
            yield advise([max(plans, key=lambda cell: promise(own[cell]))], value)
            return
    must = losses[0] if losses else NO_FIVE
    if effort.proof_work:  # noqa: SIM102
        if line := (yield from threats.prove(codes, side, effort.proof_work, MOST_THREES, must)):
            yield advise(line, WIN - len(line) - 2, proven=True)
            return
    noise = max(effort.noise, OPENING_NOISE * (len(game.stones) < OPENING_STONES))
    noises = {cell: dice.below(noise + 1) for cell in moves}
    for found in search.deepen(codes, moves, noises, effort.depth):
        yield advise(search.expected(found[0]), found[1]) if found else None
        if board.work > effort.work:
            return


def read_codes(board: CodedBoard) -> Work[int]:
    """Compute the threat codes of `board`, with pauses: a big integer, a byte a colour and cell."""
    codes = 0
    for count, key in enumerate(board.keys):
        codes += board.lines[key]
        if count % 16 == 15:
            yield None
    return codes


def _any_point(board: CodedBoard, size: int, dice: Dice) -> int:
    """The legal cell nearest the centre, for when no move stands out. `dice` break ties."""
    middle = size // 2
    nearest = sorted(
        board.empty, key=lambda c: (abs(c % size - middle) + abs(c // size - middle), dice.below(9))
    )
    return next(cell for cell in nearest if not board.barred(cell, board.side, WINNING))
