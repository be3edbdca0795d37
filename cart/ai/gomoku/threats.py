"""Proving wins by threats alone: by fours, and by fours and threes.

The attacker's every move is a threat and every defence is tried, so a win found here is a proof.
"""

from itertools import compress

from cart.ai.advice import Work
from cart.ai.gomoku.board import NO_FIVE, TWO_FIVES, CodedBoard
from cart.ai.gomoku.patterns import FOUR, OPEN_THREE, WINNING, promise

PAUSE_WORK = 100
CellList = list[int]


def at_least(least: int) -> bytes:
    """A table for `bytes.translate` that keeps the codes from `least` up and zeroes the rest."""
    return bytes(code * (code >= least) for code in range(256))


IS_FOUR, IS_THREAT = at_least(FOUR), at_least(OPEN_THREE)
KINDS = bytes((code >= FOUR) + (code > FOUR) + (code >= WINNING) for code in range(256))
PLAIN_FOUR, RICH_FOUR, WIN_AT_HAND = 1, 2, 3  # A rich four also builds something on another line.


class Threats:
    """Searches `board` for wins in which every move is a threat, and remembers failures."""

    def __init__(self, board: CodedBoard) -> None:
        self.board = board
        self.cells = range(board.area)
        self.out_of_work = False
        self._stop = 0
        self._no_fours: set[int] = set()  # Positions with no win by fours.
        self._no_threats: dict[int, int] = {}  # By hash: a depth at which no win was found.

    def winning_point(self, kinds: bytes, side: int, start: int = 0) -> int:
        """A cell, from `start` on, on which `side` may make an open four or two fours; or -1.

        `kinds` are that side's threat codes, a byte for each cell, translated by `KINDS`.
        """
        cell = kinds.find(WIN_AT_HAND, start)
        while cell >= 0 and self.board.barred(cell, side, WINNING):
            cell = kinds.find(WIN_AT_HAND, cell + 1)
        return cell

    def by_fours(
        self,
        codes: int,
        key: int,
        side: int,
        work: int,
        thorough: bool = False,
        must: int = NO_FIVE,
    ) -> CellList:
        """Search for a win by `side` in which every move is a four, placing about `work` stones.

        Returns both sides' cells, up to the four that has no answer; or []. `codes` and `key` are
        the position's threat codes and hash, and `must` is a cell that has to be blocked first.

        Unless `thorough`, each four must build on the one before. What is ruled out is remembered,
        so if `out_of_work` is set, calling again carries on.
        """
        self._stop, self.out_of_work = self.board.work + work, False
        return self._fours(codes, key + thorough, side, must, -1, thorough)

    def _fours(
        self, codes: int, key: int, side: int, must: int, last: int, thorough: bool
    ) -> CellList:
        """One step of the search for a win by fours: return the winning line of cells, or [].

        `must` is a cell that `side` has to block, and `last` is its previous four; each is negative
        if there is none. Unless `thorough`, only fours near `last` that also build on another line
        are tried.
        """
        board = self.board
        own, other = board.split(codes, side)
        kinds = own.translate(KINDS)
        if must >= 0:
            tries = [must] if kinds[must] else []
        elif WIN_AT_HAND in kinds and (cell := self.winning_point(kinds, side)) >= 0:
            return [cell]
        else:
            tries = []
            for kind in (RICH_FOUR, PLAIN_FOUR) if thorough else (RICH_FOUR,):
                cell = kinds.find(kind)
                while cell >= 0:
                    if thorough or last < 0 or cell in board.lines.in_reach[last]:
                        tries.append(cell)
                    cell = kinds.find(kind, cell + 1)
        if not tries or key in self._no_fours:
            return []
        if board.work > self._stop and not (thorough and last < 0):
            self.out_of_work = True
            return []
        if len(tries) > 1:
            tries.sort(key=own.__getitem__, reverse=True)
        hashes, foe = board.lines.hashes, 1 - side
        for cell in tries:
            if board.renju and board.barred(cell, side, own[cell]):
                continue
            after, line = board.place(codes, cell, side), []
            block = board.five_after(cell, side)
            if block == TWO_FIVES or (block >= 0 and board.barred(block, foe, WINNING)):
                line = [cell]
            elif block >= 0:
                after = board.place(after, block, foe)
                counter = board.five_after(block, foe) if other[block] >= FOUR else NO_FIVE
                if counter != TWO_FIVES:
                    deeper = key ^ hashes[side][cell] ^ hashes[foe][block]
                    if rest := self._fours(after, deeper, side, counter, cell, thorough):
                        line = [cell, block, *rest]
                board.lift(block, foe)
            board.lift(cell, side)
            if line or self.out_of_work:
                return line
        self._no_fours.add(key)
        return []

    def prove(self, codes: int, side: int, work: int, threes: int, must: int) -> Work[CellList]:
        """Search for a win by `side` of fours and up to `threes` open threes, the fewest first.

        Returns both sides' cells, or [] if none is found by placing `work` stones. `codes` are the
        board's threat codes. If `must` is a cell, the win has to begin by blocking there.
        """
        board = self.board
        limit = board.work + work
        while not (line := self.by_fours(codes, 0, side, PAUSE_WORK, thorough=True, must=must)):
            yield None
            if not self.out_of_work or board.work > limit - work // 2:
                break
        for depth in range(1, threes + 1):
            if not line and board.work < limit:
                line = yield from self._attack(codes, 0, side, must, -1, 2 * depth, limit)
        return line

    def _attack(
        self, codes: int, key: int, side: int, must: int, last: int, depth: int, limit: int
    ) -> Work[CellList]:
        """Try each threat of `side` near its `last` one, and return a winning line, or [].

        A three uses two of `depth`, and a four one. `must` is a cell to block first, if it is not
        negative. It gives up once the board's count of work passes `limit`.
        """
        board = self.board
        own, _ = board.split(codes, side)
        if must >= 0:
            tries = [must]
        elif line := self.by_fours(codes, key, side, 40):
            return line
        elif depth < 2 or self._no_threats.get(key, 0) >= depth:
            return []
        else:
            tries = list(compress(self.cells, own.translate(IS_THREAT)))
            if last >= 0:
                tries = [cell for cell in tries if cell in board.lines.in_reach[last]]
            tries.sort(key=lambda cell: -promise(own[cell]))
        yield None
        for cell in tries:
            if board.work > limit:
                return []
            if board.barred(cell, side, own[cell]):
                continue
            after = board.place(codes, cell, side)
            five = board.five_after(cell, side) if own[cell] >= FOUR else NO_FIVE
            left = depth - (0 if must >= 0 else 1 if five >= 0 else 2)
            deeper, anchor = key ^ board.lines.hashes[side][cell], last if must >= 0 else cell
            rest = yield from self._defend(after, deeper, 1 - side, five, anchor, left, limit)
            board.lift(cell, side)
            if rest is not None:
                return [cell, *rest]
        self._no_threats[key] = depth
        return []

    def _defend(
        self, codes: int, key: int, side: int, must: int, last: int, depth: int, limit: int
    ) -> Work[CellList | None]:
        """Try each answer of `side` to a threat. If all lose, return the longest line; else None.

        `must` is the cell to block, if the threat is a four. `last`, `depth` and `limit` bound the
        attack that follows: its latest cell, its length and its work.
        """
        board, foe = self.board, 1 - side
        own, other = board.split(codes, side)
        if must == TWO_FIVES:
            return []
        if must >= 0:
            tries = [must]
        elif self.winning_point(other.translate(KINDS), foe) < 0 or self.by_fours(
            codes, key, side, 40
        ):
            return None
        else:
            tries = self.defences(own, other, IS_FOUR)
        longest: CellList = []
        for cell in tries:
            if board.barred(cell, side, own[cell]):
                continue
            after, rest = board.place(codes, cell, side), []
            five = board.five_after(cell, side) if own[cell] >= FOUR else NO_FIVE
            if five != TWO_FIVES:
                deeper = key ^ board.lines.hashes[side][cell]
                rest = yield from self._attack(after, deeper, foe, five, last, depth, limit)
            board.lift(cell, side)
            if not rest:
                return None
            longest = max(longest, [cell, *rest], key=len)
        return longest

    def defences(self, own: bytes, other: bytes, counters: bytes) -> CellList:
        """The cells that may answer an open three: blocks, the best first, then one's own fours.

        `own` and `other` are the threat codes of the defender and the attacker. `counters` is a
        table for `bytes.translate` that keeps the codes of the fours worth trying.
        """
        blocks = sorted(
            compress(self.cells, other.translate(IS_FOUR)), key=lambda c: -other[c] - own[c]
        )
        return blocks + [
            c for c in compress(self.cells, own.translate(counters)) if other[c] < FOUR
        ]
