"""Principal-variation search, narrowed by threats and by a learned order of moves."""

from collections.abc import Iterator
from itertools import compress
from math import log
from zlib import adler32

from cart.ai.advice import WIN, Work
from cart.ai.gomoku import weights
from cart.ai.gomoku.board import NO_FIVE, TWO_FIVES, Board
from cart.ai.gomoku.patterns import DOUBLE_THREE, FOUR, FOUR_THREE, OPEN_THREE, WINNING
from cart.ai.gomoku.threats import KINDS, PAUSE_WORK, RICH_FOUR, WIN_AT_HAND, Threats, at_least

DECIDED = WIN - 1000
OFFSET = 20  # Added to every weight, so that a small negative one fits in a byte.

# Depth is in plies, and may be fractional.
WIDTH, WIDTH_PER_PLY, ROOT_WIDTH, DESPERATE_WIDTH = 4, 2.0, 28, 18
ROOT_REDUCTION_SHARE = 0.7
DEFENCE_COST = 0.5
REDUCTION = 0.7
FUTILE_DEPTH, FUTILE_MARGIN = 4, 80
LEAF_FOURS_WORK = 24

IS_RICH_FOUR = at_least(FOUR + 1)


def _table(values: tuple[int, ...], offset: int = 0, fouls: bool = False) -> bytes:
    """Weights by code for `bytes.translate`. With `fouls`, black's forks are worth nothing."""

    def weight(code: int) -> int:
        fork = DOUBLE_THREE <= code < FOUR or code >= FOUR_THREE + OPEN_THREE
        return values[0 if fouls and fork else min(code, WINNING)] + offset

    return bytes(map(weight, range(256)))


class Search:
    """`sharp` is whether it looks for wins by fours wherever it stops."""

    def __init__(self, board: Board, threats: Threats, sharp: bool = True) -> None:
        self.board, self.threats, self._sharp = board, threats, sharp
        fouls = (board.renju, False)
        self._mover = [_table(weights.MOVER, OFFSET, foul) for foul in fouls]
        self._waiter = [_table(weights.WAITER, OFFSET, foul) for foul in fouls]
        self._attack, self._defence = _table(weights.ATTACK), _table(weights.DEFENCE)
        self._reductions = [REDUCTION * log(max(count, 1)) for count in range(board.area)]
        self._known: dict[int, tuple[float, int, int, int]] = {}  # Depth, bounds and best cell.
        self._pause = 0

    def evaluate(self, own: bytes, other: bytes, side: int) -> int:
        """For the side to move. The low half of an Adler checksum is the sum of the bytes."""
        mine = adler32(own.translate(self._mover[side])) & 0xFFFF
        return mine - (adler32(other.translate(self._waiter[1 - side])) & 0xFFFF) + weights.TEMPO

    def candidates(self, own: bytes, other: bytes) -> list[int]:
        """Every cell that builds or blocks anything, the most promising first."""
        attack, defence = own.translate(self._attack), other.translate(self._defence)
        appeal = (int.from_bytes(attack) + int.from_bytes(defence)).to_bytes(len(own))
        return sorted(compress(self.threats.cells, appeal), key=appeal.__getitem__, reverse=True)

    def deepen(
        self, codes: int, moves: list[int], noises: dict[int, int], deepest: int
    ) -> Iterator[tuple[int, int] | None]:
        """Yield None to pause, or the best cell and its value. `noises` add to those values."""
        board, side = self.board, self.board.side
        own, _ = board.split(codes, side)
        for depth in range(1, deepest + 1):
            best, lost = -WIN, set()
            for count, cell in enumerate(moves[:]):
                if count >= ROOT_WIDTH and best > -DECIDED:
                    break
                noise = noises[cell] if abs(best) < DECIDED or not count else 0
                after = board.place(codes, cell, side)
                five = board.five_after(cell, side) if own[cell] >= FOUR else NO_FIVE
                child = (after, board.lines.hashes[side][cell], 1 - side, five, 1)
                floor, value = best - noise, WIN
                # A later move must beat the best at a reduced depth, and then at the full one.
                reduced = depth - 1 - self._reductions[count] * ROOT_REDUCTION_SHARE
                for left in sorted({reduced, depth - 1}) if count else ():
                    if value > floor:
                        value = -(yield from self._search(*child, left, -floor - 1, -floor))
                if value > floor:
                    value = -(
                        yield from self._search(*child, depth - 1, -WIN, -floor if count else WIN)
                    )
                board.lift(cell, side)
                if value < -DECIDED:
                    lost.add(cell)
                if value > floor or not count:
                    best = value + noise * (abs(value) < DECIDED)
                    moves.insert(0, moves.pop(moves.index(cell)))
                    yield cell, value
            moves[1:] = [cell for cell in moves[1:] if cell not in lost]
            if len(moves) == 1 or best > WIN - depth:
                return

    def expected(self, cell: int) -> list[int]:
        """The line that starts with `cell`, as far as the search remembers it."""
        line, key, side = [cell], 0, self.board.side
        while entry := self._known.get(key := key ^ self.board.lines.hashes[side][line[-1]]):
            if entry[3] < 0:
                break
            line.append(entry[3])
            side = 1 - side
        return line

    def _leaf(self, codes: int, key: int, side: int, ply: int, beta: int) -> int:
        own, other = self.board.split(codes, side)
        kinds = own.translate(KINDS)
        if WIN_AT_HAND in kinds and self.threats.winning_point(kinds, side) >= 0:
            return WIN - ply - 3
        value = self.evaluate(own, other, side)
        if value < beta and RICH_FOUR in kinds and self._sharp:  # noqa: SIM102
            if line := self.threats.by_fours(codes, key, side, LEAF_FOURS_WORK):
                return WIN - ply - len(line) - 2
        return value

    def _search(
        self,
        codes: int,
        key: int,
        side: int,
        five: int,
        ply: int,
        depth: float,
        alpha: int,
        beta: int,
    ) -> Work[int]:
        """The value for `side`, which must block `five` if that is a cell. Fails soft."""
        board, threats = self.board, self.threats
        if five == TWO_FIVES:
            return ply + 2 - WIN
        if depth <= 0 and five < 0:
            return self._leaf(codes, key, side, ply, beta)
        if board.work > self._pause:
            self._pause = board.work + PAUSE_WORK
            yield None
        first = -1
        if entry := self._known.get(key):
            known_depth, lower, upper, first = entry
            if lower >= beta and (known_depth >= depth or lower > DECIDED):
                return lower
            if upper <= alpha and (known_depth >= depth or upper < -DECIDED):
                return upper
        own, other = board.split(codes, side)
        foe, width, quiet = 1 - side, board.area, False
        if five >= 0:
            moves = [five]
        else:
            kinds = own.translate(KINDS)
            if WIN_AT_HAND in kinds and threats.winning_point(kinds, side) >= 0:
                return WIN - ply - 3
            quiet = threats.winning_point(other.translate(KINDS), foe) < 0
            if quiet and depth <= FUTILE_DEPTH and beta - alpha == 1 and beta > -DECIDED:
                value = self.evaluate(own, other, side)
                if value - FUTILE_MARGIN * depth >= beta:
                    return value
            if not entry and RICH_FOUR in kinds and self._sharp:  # noqa: SIM102
                if line := threats.by_fours(codes, key, side, 2 * LEAF_FOURS_WORK):
                    return WIN - ply - len(line) - 2
            if quiet:
                moves = self.candidates(own, other)[:DESPERATE_WIDTH]
                if not moves:
                    return 0
                width = int(WIDTH + WIDTH_PER_PLY * depth)
            else:
                moves = threats.defences(own, other, IS_RICH_FOUR)
            if first in moves:
                moves.insert(0, moves.pop(moves.index(first)))
        left = depth - (1 if quiet else DEFENCE_COST * (five < 0))
        best, best_cell, floor = ply + 2 - WIN, -1, alpha
        hashes, reductions = board.lines.hashes[side], self._reductions
        for count, cell in enumerate(moves):
            if count >= width and best > -DECIDED:
                break
            if board.renju and board.barred(cell, side, own[cell]):
                continue
            after, deeper = board.place(codes, cell, side), key ^ hashes[cell]
            threat = board.five_after(cell, side) if own[cell] >= FOUR else NO_FIVE
            if left <= 0 and threat == NO_FIVE:
                value = -self._leaf(after, deeper, foe, ply + 1, -alpha)
            else:
                value = WIN
                if count:
                    less = left - reductions[count] * quiet
                    value = -(
                        yield from self._search(
                            after, deeper, foe, threat, ply + 1, less, -alpha - 1, -alpha
                        )
                    )
                if value > alpha and (not count or less < left or value < beta):
                    value = -(
                        yield from self._search(
                            after, deeper, foe, threat, ply + 1, left, -beta, -alpha
                        )
                    )
            board.lift(cell, side)
            if value > best:
                best = value
                if value > alpha:
                    alpha, best_cell = value, cell
                    if value >= beta:
                        break
        lower, upper = best if best > floor else -WIN, best if best < beta else WIN
        self._known[key] = (depth, lower, upper, best_cell if best_cell >= 0 else first)
        return best
