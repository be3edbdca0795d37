"""Gomoku's alpha-beta search, narrowed by threats and by the network's ranking of the moves."""

from collections.abc import Iterator
from math import log

from cart.ai.advice import WIN, Work
from cart.ai.gomoku.board import NO_FIVE, TWO_FIVES, CodedBoard
from cart.ai.gomoku.network import APPEAL_PER_LOG_ODDS, GomokuNetwork, Planes
from cart.ai.gomoku.patterns import FOUR, OPEN_THREE
from cart.ai.gomoku.threats import KINDS, PAUSE_WORK, RICH_FOUR, WIN_AT_HAND, Threats, at_least

DECIDED = WIN - 1000

# Depth is in plies, and may be fractional. In values, 128 is about one in log-odds.
WIDTH, WIDTH_PER_PLY, ROOT_WIDTH, DESPERATE_WIDTH = 3, 2.5, 28, 20
DEFENCE_COST, THREE_EXTENSION = 0.45, 0.4
LATE_REDUCTION, APPEAL_REDUCTION, DEFENCE_REDUCTION, ROOT_REDUCTION_SHARE = 1.1, 0.45, 1.1, 0.7
FUTILE_DEPTH, FUTILE_MARGIN, RAZOR_MARGIN = 4, 55, 130
ASPIRATION_DEPTH, ASPIRATION_MARGIN = 4, 50
LEAF_FOURS_WORK = 32
MOST_ENTRIES = 200_000  # Of the table: about 100 MB. Only a long search on the clock fills it.

IS_RICH_FOUR = at_least(FOUR + 1)  # Keeps the fours that also build on another line.
# By a move's place in the ranking: how many plies less deeply it is searched.
LATENESS = [LATE_REDUCTION * log(max(count, 1)) for count in range(400)]
DEFENCE_LATENESS = [DEFENCE_REDUCTION * log(count + 1) for count in range(400)]

RankedCells = dict[int, float]
"""Cells, the most appealing first, each with how many plies less it deserves than the first."""

Transposition = tuple[float, int, int, int, int, RankedCells]
"""The depth searched, a lower and an upper bound, the best cell, the network's value, the moves."""

Transpositions = dict[int, Transposition]
"""The transposition table. Its keys and values hold whatever the root is, so it can be kept."""

UNSEEN: Transposition = (-99, -WIN, WIN, -1, WIN, {})


class Search:
    """One principal-variation search of the Gomoku position on `board`. Run it with `deepen`.

    `sharp` is whether it looks for a win by fours wherever it stops. Inside the search, a forced
    win is worth `WIN` less the stones on the board at its end.
    """

    def __init__(
        self,
        board: CodedBoard,
        threats: Threats,
        network: GomokuNetwork,
        table: Transpositions,
        sharp: bool = True,
    ) -> None:
        self.board, self.threats, self._network = board, threats, network
        self._table, self._sharp = table, sharp
        self._stones = board.area - len(board.empty)
        self._pause = 0

    def deepen(
        self, codes: int, moves: list[int], noises: dict[int, int], deepest: int
    ) -> Iterator[tuple[int, int] | None]:
        """Search `moves` ever deeper, yielding None to pause or (the best cell so far, its value).

        It stops at `deepest` plies. `codes` are the board's packed threat codes. `noises` has a
        bonus for each cell, which varies the choice. `moves` is reordered and pruned in place.
        """
        board, network, side = self.board, self._network, self.board.side
        own, other = board.split(codes, side)
        appeal = network.appeal(network.planes(network.sums, own, other), side)
        top, guess = max(appeal[cell] for cell in moves), 0
        is_quiet = self.threats.winning_point(other.translate(KINDS), 1 - side) < 0

        def weigh(cell: int, depth: float, alpha: int, beta: int) -> Work[int]:
            """The value of the first move `cell`, searched to `depth` within `alpha`, `beta`."""
            root = (codes, network.sums, board.key, side, self._stones)
            return self._try(*root, cell, own[cell], depth, alpha, beta)

        # Iterative deepening: `moves[0]` is always the best so far, so it can stop at any time.
        for depth in range(deepest):
            # Aspiration window: the value will probably be near the last one.
            low, high = guess - ASPIRATION_MARGIN, guess + ASPIRATION_MARGIN
            is_settled = depth + 1 >= ASPIRATION_DEPTH and abs(guess) < DECIDED
            if is_settled:
                guess = yield from weigh(moves[0], depth, low, high)
            if not (is_settled and low < guess < high):
                guess = yield from weigh(moves[0], depth, -WIN, WIN)
            yield moves[0], self._from_root(guess)
            best = guess + noises[moves[0]] * (abs(guess) < DECIDED)
            lost = {moves[0]} if guess < -DECIDED else set()
            for count, cell in enumerate(moves[1:], 1):
                if count >= ROOT_WIDTH and best > -DECIDED:
                    break
                noise = noises[cell] * (abs(best) < DECIDED)
                floor = best - noise
                # A later move must beat the best at a reduced depth, and then at the full one.
                behind = (top - appeal[cell]) / APPEAL_PER_LOG_ODDS * is_quiet
                less = (LATENESS[count] + APPEAL_REDUCTION * behind) * ROOT_REDUCTION_SHARE
                value = yield from weigh(cell, depth - less, floor, floor + 1)
                if value > floor and depth and less > 0:
                    value = yield from weigh(cell, depth, floor, floor + 1)
                if value > floor:
                    if guess > -DECIDED:  # It is better, even if there is no time to learn more.
                        yield cell, self._from_root(value)
                    value = yield from weigh(cell, depth, floor, WIN)
                    if value > floor:
                        best, guess = value + noises[cell] * (abs(value) < DECIDED), value
                        moves.insert(0, moves.pop(moves.index(cell)))
                    yield moves[0], self._from_root(guess)
                if value < -DECIDED:
                    lost.add(cell)
            moves[1:] = [cell for cell in moves[1:] if cell not in lost]
            if len(moves) == 1 or self._from_root(guess) >= WIN - depth:
                return

    def expected(self, cell: int) -> list[int]:
        """The cells of the best play that starts with `cell`, as far as the table has it."""
        line, key, side = [], self.board.key, self.board.side
        while cell >= 0:
            line.append(cell)
            key ^= self.board.lines.hashes[side][cell]
            cell, side = self._table.get(key, UNSEEN)[3], 1 - side
        return line

    def _from_root(self, value: int) -> int:
        """Convert a `value` of the search for `Advice`, where a win counts plies from the root."""
        return value + self._stones * ((value > DECIDED) - (value < -DECIDED))

    def _try(
        self,
        codes: int,
        sums: int,
        key: int,
        side: int,
        stones: int,
        cell: int,
        code: int,
        depth: float,
        alpha: int,
        beta: int,
    ) -> Work[int]:
        """Play `cell` for `side`, search `depth` plies on, take it back, and return its value.

        The position before the move is given by its threat `codes`, the network's first layer
        `sums`, its hash `key` and its count of `stones`. `code` is the threat code of `cell`.
        """
        board = self.board
        key ^= board.lines.hashes[side][cell]
        # Transposition table: a bound from a search at least as deep, or a forced result, stands.
        known_depth, lower, upper, _, _, _ = entry = self._table.get(key, UNSEEN)
        if lower >= -alpha and (known_depth >= depth or lower > DECIDED):
            return -lower
        if upper <= -beta and (known_depth >= depth or upper < -DECIDED):
            return -upper
        if board.work > self._pause:
            self._pause = board.work + PAUSE_WORK
            if len(self._table) > MOST_ENTRIES:
                self._table.clear()
            yield None
        codes = board.place(codes, cell, side)
        five = board.five_after(cell, side) if code >= FOUR else NO_FIVE
        value = yield from self._reply(
            codes, sums, key, 1 - side, stones + 1, cell, five, entry, depth, -beta, -alpha
        )
        board.lift(cell, side)
        return -value

    def _reply(
        self,
        codes: int,
        sums: int,
        key: int,
        side: int,
        stones: int,
        last: int,
        five: int,
        entry: Transposition,
        depth: float,
        alpha: int,
        beta: int,
    ) -> Work[int]:
        """Search the position after the opponent's move `last`, and return its value for `side`.

        `five` is a cell that `side` must block, or `NO_FIVE` or `TWO_FIVES`. `entry` is what the
        transposition table has for the hash `key`. The threat `codes` include `last`, but the
        network's `sums` do not yet. A value outside `alpha` to `beta` is a bound on the true one.
        """
        board, threats, network, foe = self.board, self.threats, self._network, 1 - side
        if five == TWO_FIVES:
            return stones + 2 - WIN
        known_depth, lower, upper, first, value, moves = entry
        own, other = board.split(codes, side)
        is_quiet, width, planes, new_sums = False, board.area, None, 0
        if five >= 0:
            moves = {five: 0}  # Forced-move extension: blocking a four costs no depth.
        else:
            kinds = own.translate(KINDS)
            if WIN_AT_HAND in kinds and threats.winning_point(kinds, side) >= 0:
                return WIN - stones - 3
            is_quiet = depth > 0 and threats.winning_point(other.translate(KINDS), foe) < 0
            if value == WIN and (is_quiet or depth <= 0):
                new_sums = network.after(sums, last, foe)
                planes = network.planes(new_sums, own, other)
                value = network.value(planes, side)
                self._table[key] = (known_depth, lower, upper, first, value, moves)
            if depth <= 0 and value >= beta:
                return value
            # Futility pruning: so far ahead, the few plies left will not bring it back.
            may_prune = is_quiet and beta - alpha == 1 and abs(beta) < DECIDED
            if may_prune and depth <= FUTILE_DEPTH and value - FUTILE_MARGIN * depth >= beta:
                return value
            # Quiescence: no position is judged without a short look for a win by fours.
            if RICH_FOUR in kinds and not moves and self._sharp:  # noqa: SIM102
                if line := threats.by_fours(codes, key, side, LEAF_FOURS_WORK * (1 + (depth > 0))):
                    value = WIN - stones - len(line) - 2
                    self._table[key] = (depth, value, WIN, line[0], WIN, {})
                    return value
            # Razoring: so far behind, and with no win by fours, it will not catch up.
            if depth <= 0 or (may_prune and value + RAZOR_MARGIN * (depth + 0.5) <= alpha):
                return value
        sums = new_sums or network.after(sums, last, foe)
        if not moves:
            if is_quiet:
                moves = self._quiet_moves(planes or network.planes(sums, own, other), side)
                if not moves:
                    return 0
            else:  # Against an open three only the defences are tried, at a fraction of a ply.
                moves = self._defences(own, other, foe)
        if is_quiet:
            width = int(WIDTH + WIDTH_PER_PLY * depth)
        ordered = {first: 0.0} | moves if first >= 0 else moves  # The best move so far comes first.
        left = depth - (1 if is_quiet else DEFENCE_COST * (five < 0))
        best, floor = stones + 2 - WIN, alpha
        for count, (cell, reduction) in enumerate(ordered.items()):
            # Late-move pruning: the rest are dropped, unless every move so far loses.
            if count >= width and best > -DECIDED:
                break
            code = own[cell]
            if board.renju and board.barred(cell, side, code):
                continue
            # Threat extension: an open three has few answers, so it is followed further.
            found, full = WIN, left + THREE_EXTENSION * (is_quiet and OPEN_THREE <= code < FOUR)
            if count:
                # Late-move reduction, in a null window: all it must show is that it is no better.
                found = yield from self._try(
                    codes, sums, key, side, stones, cell, code, full - reduction, alpha, alpha + 1
                )
            # If it is better after all, it is searched in full, unless that was all there is to it.
            if found > alpha and (not count or full > 0 or code >= FOUR):
                found = yield from self._try(
                    codes, sums, key, side, stones, cell, code, full, alpha, beta
                )
            if found > best:
                best = found
                if found > alpha:
                    alpha, first = found, cell
                    if found >= beta:
                        break
        lower, upper = best if best > floor else -WIN, best if best < beta else WIN
        self._table[key] = (depth, lower, upper, first, value, moves)
        return best

    def _quiet_moves(self, planes: Planes, side: int) -> RankedCells:
        """The best cells for `side` when it faces no threat, each with its cut in depth."""
        appeal = self._network.appeal(planes, side)
        cells = self._network.candidates(planes, appeal)
        top, scale = appeal[cells[0]] if cells else 0, APPEAL_REDUCTION / APPEAL_PER_LOG_ODDS
        ranked = zip(cells, LATENESS[:DESPERATE_WIDTH])
        return {cell: late + scale * (top - appeal[cell]) for cell, late in ranked}

    def _defences(self, own: bytes, other: bytes, foe: int) -> RankedCells:
        """The cells that may answer an open three of `foe`, each with its cut in depth.

        `own` and `other` are the threat codes of the defender and of `foe`. A block is of no use
        unless it is within reach of every point where `foe` would win.
        """
        cells, kinds = self.threats.defences(own, other, IS_RICH_FOUR), other.translate(KINDS)
        point = -1
        while (point := self.threats.winning_point(kinds, foe, point + 1)) >= 0:
            reach = self.board.lines.in_reach[point]
            # If nothing will do, one is kept, to show how the game is lost.
            cells = [cell for cell in cells if cell in reach or own[cell] > FOUR] or cells[:1]
        return dict(zip(cells, DEFENCE_LATENESS))
