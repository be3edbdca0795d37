"""The shortest win by threats, and the longest defence against one.

A length counts the attacker's own moves: the five, and each block of a four that the defender
makes only to delay. The attacker makes fours and open threes, or blocks a four and still has a
threat standing. Every defence is tried, so a win is a proof; a shorter one may need quiet moves,
which are tried only on request.
"""

from itertools import compress
from typing import NamedTuple

from cart.ai.advice import Work
from cart.ai.gomoku.board import NO_FIVE, TWO_FIVES, CodedBoard
from cart.ai.gomoku.engine import read_codes
from cart.ai.gomoku.patterns import FOUR, WINNING
from cart.ai.gomoku.threats import IS_FOUR, IS_THREAT, KINDS, Threats
from cart.rules import Gomoku
from cart.rules.gomoku import OTHER

NO_MOVE, ANY_MOVE = -1, -2


class ForcedWin(NamedTuple):
    """The first `move` of a win by threats, and its `length` in the winner's own moves."""

    move: str
    length: int


class Defence(NamedTuple):
    """A `move` that answers a threat, and how long it holds out."""

    move: str
    length: int  # The attacker needs at least this many more moves after it.
    loses: bool  # Whether the attacker is proved to win in `length` moves.


class _OutOfWork(Exception):
    """The search has placed as many stones as it was allowed."""

    pass


def shortest_win(game: Gomoku, most: int, work: float, quiet: int = 0) -> Work[ForcedWin | None]:
    """Find the mover's shortest forced win in `game`, of up to `most` moves; or None.

    It gives up after placing `work` stones. Up to `quiet` of the winner's moves may be neither a
    four nor an open three, and each of those costs a great deal of work.
    """
    solver = _Prover(game, work, quiet)
    board = solver.board
    codes = yield from read_codes(board)
    if most and (wins := solver.fives(board.side)):
        return ForcedWin(board.names[wins[0]], 1)
    must = _forced(solver.fives(1 - board.side))
    try:
        for length in range(2, most + 1):
            if (cell := (yield from solver.attack(codes, 0, board.side, must, length))) >= 0:
                return ForcedWin(board.names[cell], length)
    except _OutOfWork:
        pass
    return None


def longest_defence(game: Gomoku, most: int, work: float) -> Work[Defence | None]:
    """Find the mover's longest answer to a threat in `game`, within `most` of the attacker's moves.

    It stops after placing `work` stones. None if there is no threat, if the mover has a win at
    hand, or if a five cannot be stopped.
    """
    solver = _Prover(game, work)
    board = solver.board
    codes = yield from read_codes(board)
    if solver.fives(board.side):
        return None
    must, best = _forced(solver.fives(1 - board.side)), None
    try:
        for length in range(1, most + 1):
            cell = yield from solver.defend(codes, 0, board.side, must, length)
            if cell == NO_MOVE and best:
                return best._replace(loses=True)
            if cell < 0:
                return None
            best = Defence(board.names[cell], length + 1, loses=False)
    except _OutOfWork:
        pass
    return best


def wins_within(game: Gomoku, move: str, most: int, work: float) -> Work[bool]:
    """Whether `move` begins a win by threats in `game` of up to `most` moves, itself included.

    False too if there is no proof after placing `work` stones.
    """
    mover = game.to_move
    (game := game.fork()).push(move)
    if game.outcome or most < 2:
        return game.outcome == mover
    solver = _Prover(game, work)
    codes, side = (yield from read_codes(solver.board)), solver.board.side
    if solver.fives(side):
        return False
    try:
        must = _forced(solver.fives(1 - side))
        return (yield from solver.defend(codes, 0, side, must, most - 1)) == NO_MOVE
    except _OutOfWork:
        return False


def winning_line(game: Gomoku, most: int, work: float) -> Work[tuple[str, ...]]:
    """Both sides' moves in the mover's shortest win against the longest defence, up to the five.

    Empty if no win of up to `most` moves is found. Each move's search may place `work` stones.
    """
    game, line = game.fork(), list[str]()
    while not game.outcome and (win := (yield from shortest_win(game, most, work))):
        game.push(win.move)
        line.append(win.move)
        if not game.outcome:
            most = win.length - 1
            defence = yield from longest_defence(game, most, work)
            line.append(defence.move if defence else _last_try(game))
            game.push(line[-1])
    return tuple(line) if game.outcome else ()


def _last_try(game: Gomoku) -> str:
    """A move for a side that cannot stop a five: a block if one is legal, or else any move."""
    return max(game.legal_moves(), key=lambda move: bool(game.five_at(move, OTHER[game.to_move])))


def _forced(fives: list[int]) -> int:
    """The cell to block, given the cells of the opponent's `fives`; or `NO_FIVE` or `TWO_FIVES`."""
    return NO_FIVE if not fives else fives[0] if len(fives) == 1 else TWO_FIVES


class _Prover:
    """Proves or refutes a win by threats within a number of moves, trying every defence.

    It raises `_OutOfWork` after placing `work` stones. The attacker may make up to `quiet` moves
    that are no threat.
    """

    def __init__(self, game: Gomoku, work: float, quiet: int = 0) -> None:
        self.board = CodedBoard(game)
        self.threats = Threats(self.board)
        self.work = work
        self._quiet = quiet  # How many moves that are no threat the attacker may still make.
        self._won: dict[
            int, tuple[int, int]
        ] = {}  # By hash: a number of moves that wins, and the first cell.
        self._failed: dict[int, int] = {}  # By hash: a number of moves that is too few to win.

    def fives(self, side: int) -> list[int]:
        """The cells on which `side` (0 for black) would complete a five now."""
        board = self.board
        return sorted({cell for key in board.keys for cell in board.lines.fives(key, side)})

    def attack(self, codes: int, key: int, side: int, must: int, left: int) -> Work[int]:
        """Find a cell by which `side` forces a win within `left` moves, or return `NO_MOVE`.

        `side` must have no five to make at once. `codes` and `key` are the position's threat codes
        and hash. `must` is a cell that `side` has to block, or `NO_FIVE` or `TWO_FIVES`.
        """
        known = key + self._quiet
        if left < 2 or must == TWO_FIVES or self._failed.get(known, 0) >= left:
            return NO_MOVE
        if known in self._won and self._won[known][0] <= left:
            return self._won[known][1]
        board = self.board
        own, _ = board.split(codes, side)
        if must >= 0:
            tries = [must]
        elif (cell := self._win_in_two(codes, own, side)) >= 0 or left == 2:
            return cell
        else:
            tries = list(
                compress(self.threats.cells, own if self._quiet else own.translate(IS_THREAT))
            )
            tries.sort(key=lambda cell: -(own[cell] % FOUR) - (own[cell] >= FOUR) * 12)
            yield None
        if board.work > self.work:
            raise _OutOfWork
        for cell in tries:
            if board.barred(cell, side, own[cell]):
                continue
            after = board.place(codes, cell, side)
            five = board.five_after(cell, side) if own[cell] >= FOUR else NO_FIVE
            deeper = key ^ board.lines.hashes[side][cell]
            escape = yield from self.defend(after, deeper, 1 - side, five, left - 1)
            board.lift(cell, side)
            if escape == NO_MOVE:
                self._won[known] = left, cell
                return cell
        self._failed[known] = left
        return NO_MOVE

    def defend(self, codes: int, key: int, side: int, must: int, left: int) -> Work[int]:
        """Find a cell by which `side` survives the attacker's next `left` moves.

        Returns `NO_MOVE` if there is none, or `ANY_MOVE` if the attack has run out. `codes` and
        `key` are the position's threat codes and hash. `must` is a cell that `side` has to block,
        or `NO_FIVE` or `TWO_FIVES`.
        """
        board, foe = self.board, 1 - side
        if must == TWO_FIVES:
            return NO_MOVE
        own, other = board.split(codes, side)
        if must >= 0:
            return (yield from self._try(codes, key, side, [must], left))
        is_threat = self._win_in_two(codes, other, foe) >= 0
        if not (is_threat or self._quiet) or self._win_in_two(codes, own, side) >= 0:
            return ANY_MOVE
        if is_threat:
            tries = self.threats.defences(own, other, IS_FOUR)
            if board.renju:  # A stone far from the threat can make or unmake a foul.
                tries += [cell for cell in self._empty() if cell not in tries]
            return (yield from self._try(codes, key, side, tries, left))
        # A quiet move is worth following only if it would win were the defender to pass.
        self._quiet -= 1
        escape = ANY_MOVE
        if (yield from self.attack(codes, key, foe, NO_FIVE, left)) >= 0:
            tries = sorted(self._empty(), key=lambda cell: -other[cell] - own[cell])
            escape = yield from self._try(codes, key, side, tries, left)
        self._quiet += 1
        return escape

    def _try(self, codes: int, key: int, side: int, tries: list[int], left: int) -> Work[int]:
        """The first of `tries` by which `side` survives `left` attacking moves, or `NO_MOVE`."""
        board, foe = self.board, 1 - side
        own, _ = board.split(codes, side)
        for cell in tries:
            if board.barred(cell, side, own[cell]):
                continue
            after = board.place(codes, cell, side)
            five = board.five_after(cell, side) if own[cell] >= FOUR else NO_FIVE
            deeper = key ^ board.lines.hashes[side][cell]
            win = yield from self.attack(after, deeper, foe, five, left)
            board.lift(cell, side)
            if win == NO_MOVE:
                return cell
            if board.renju:
                yield None
        return NO_MOVE

    def _empty(self) -> list[int]:
        """The cells that are empty at this point of the search, with its trial stones in place."""
        keys, touches = self.board.keys, self.board.lines.touches
        return [c for c in self.board.empty if not any(keys[t[c][0]] & t[c][4] for t in touches)]

    def _win_in_two(self, codes: int, own: bytes, side: int) -> int:
        """A cell on which `side`, whose threat codes are `own`, makes a threat that has no answer.

        That is an open four, two fours, or white's four that renju forbids black to block. Returns
        `NO_MOVE` if there is none.
        """
        board = self.board
        cell = self.threats.winning_point(own.translate(KINDS), side)
        if cell >= 0 or not (board.renju and side):
            return cell
        for cell in compress(self.threats.cells, own.translate(IS_FOUR)):
            board.place(codes, cell, side)
            block = board.five_after(cell, side)
            is_foul = block >= 0 and board.barred(block, 0, WINNING)
            board.lift(cell, side)
            if is_foul:
                return cell
        return NO_MOVE
