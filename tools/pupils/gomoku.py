"""A simulated player of Gomoku. It sees short wins and threats only some of the time."""

from random import Random

from cart.ai.findings import conclude
from cart.ai.gomoku.analysis import after
from cart.ai.gomoku.board import CodedBoard
from cart.ai.gomoku.engine import Effort, read_codes, think
from cart.ai.gomoku.patterns import OPEN_THREE, promise
from cart.ai.gomoku.shortest import shortest_win
from cart.ai.gomoku.visible import THEIR_WIN
from cart.rules import Gomoku
from cart.rules.gomoku import OTHER
from cart.rules.work import finish

# By strength: how often it sees a win of 1, 2, 3… moves, its own or the other side's.
SIGHT = (
    (0.85, 0.55, 0.15, 0.03),
    (0.96, 0.8, 0.4, 0.12, 0.03),
    (0.995, 0.96, 0.75, 0.4, 0.15, 0.05),
    (1.0, 0.995, 0.93, 0.7, 0.42, 0.2, 0.08),
    (1.0, 1.0, 0.99, 0.93, 0.75, 0.55, 0.35),
)
NOISE = (400, 260, 150, 80, 30)  # In its feel for a quiet move.
GUESSES = (10, 8, 6, 5, 4)
WORK, CANDIDATES = 1500, 4
LONGEST_WIN, PUZZLE_WORK = 7, 1500  # How far the answers to a puzzle are searched.
LAPSE, IDLE_LAPSE = 0.6, 0.45  # How often it gives way to a habit.


class GomokuPupil:
    def __init__(self, strength: int, seed: int, habit: str = "") -> None:
        self._sight, self._habit, self._chance = SIGHT[strength], habit, Random(seed)
        self._guesses = GUESSES[strength]
        self._effort = Effort(300, 0, depth=1 + strength // 2, noise=NOISE[strength], sharp=False)

    def move(self, game: Gomoku) -> str:
        chance, habit = self._chance, self._habit
        lapses, look = chance.random() < LAPSE, chance.random()
        sight = sum(look < share for share in self._sight)  # In moves, for this turn.
        if win := finish(shortest_win(game, len(self._sight), WORK)):
            if win.length <= sight and not (habit == "missed_win" and lapses):
                return win.move
            if win.length <= 3:
                return self._blind_move(game)
        (passed := game.fork()).to_move = OTHER[game.to_move]
        threat = finish(shortest_win(passed, len(self._sight), WORK))
        if (
            threat
            and threat.length <= 2
            and (threat.length > sight or (habit == "unblocked" and lapses))
        ):
            return self._blind_move(game)
        if threat and 3 <= threat.length <= THEIR_WIN and habit == "fork":
            return self._blind_move(game)
        if not threat and habit == "idle" and game.stones and chance.random() < IDLE_LAPSE:
            return self._aimless_move(game)
        return self._careful_move(game, sight if threat else 0)

    def guesses(self, game: Gomoku) -> list[str]:
        """The few squares that catch its eye, with no reading at all, in the order that they do."""
        own, other = codes(game)
        moves = sorted(game.legal_moves(), key=lambda m: -promise(own[m]) - promise(other[m]))
        return self._chance.sample(moves[: self._guesses], self._guesses)

    def _careful_move(self, game: Gomoku, sight: int) -> str:
        """The first move that it thinks of, of those after which it sees no loss."""
        tried: list[str] = []
        while len(tried) < CANDIDATES:
            effort = self._effort._replace(avoids=tuple(tried))
            tried.append(
                finish(conclude(think(game.fork(), effort, self._chance.getrandbits(32)))).move
            )
            following = after(game, tried[-1])
            if following.outcome or not finish(shortest_win(following, sight, WORK)):
                return tried[-1]
        return tried[0]

    def _blind_move(self, game: Gomoku) -> str:
        """It builds a little, and sees nothing that is urgent for either side."""
        own, other = codes(game)
        calm = [move for move in game.legal_moves() if own[move] < OPEN_THREE > other[move]]
        calm = [m for m in calm if not (game.five_at(m, "black") or game.five_at(m, "white"))]
        return max(
            calm or game.legal_moves(), key=lambda m: promise(own[m]) + 2 * self._chance.random()
        )

    def _aimless_move(self, game: Gomoku) -> str:
        """Near the last stones, but in line with none."""
        own, other = codes(game)
        x, y = game.grid.xy(game.point(self._chance.choice(list(game.stones))))

        def distance(move: str) -> float:
            u, v = game.grid.xy(game.point(move))
            return abs(u - x) + abs(v - y) + 9 * (own[move] + other[move]) + self._chance.random()

        return min(game.legal_moves(), key=distance)


def codes(game: Gomoku) -> list[dict[str, int]]:
    """What each square would make, for the side to move and for the other."""
    board = CodedBoard(game)
    return [
        dict(zip(board.names, each)) for each in board.split(finish(read_codes(board)), board.side)
    ]


def loss_after(game: Gomoku, move: str, work: int = PUZZLE_WORK) -> int:
    """The length of the win that `move` allows the other side; 0 if a short search finds none."""
    following = after(game, move)
    win = None if following.outcome else finish(shortest_win(following, LONGEST_WIN, work))
    return win.length if win else 0
