"""The choices at a Gomoku puzzle: the moves that look natural, and which of them are right."""

from collections.abc import Iterator, Sequence

from cart.ai.gomoku.analysis import QUIET, after, ask
from cart.ai.gomoku.patterns import OPEN_THREE, OPEN_TWO, promise
from cart.ai.gomoku.shortest import longest_defence, wins_within
from cart.play.goal import Goal
from cart.rules import Gomoku
from cart.rules.gomoku import OTHER, STONES
from cart.rules.grid import EMPTY
from cart.rules.work import finish
from cart.stages import Stage
from cart.stages.gomoku import Hold, Win
from tools.pupils.gomoku import LONGEST_WIN, PUZZLE_WORK, codes, loss_after

MOST_NATURAL = 8
GLANCE = QUIET._replace(work=2000)


def fives(game: Gomoku, colour: str) -> list[str]:
    return [move for move in game.legal_moves() if game.five_at(move, colour)]


def natural_moves(game: Gomoku, goal: Goal[Gomoku]) -> list[str]:
    """The moves that catch the eye: threats, in a defence blocks too, and else open twos."""
    if forced := fives(game, game.to_move) or fives(game, OTHER[game.to_move]):
        return forced
    own, other = codes(game)
    least = OPEN_THREE if isinstance(goal, Win | Hold) else OPEN_TWO
    moves = [
        move
        for move in game.legal_moves()
        if own[move] >= least or (other[move] >= least and not isinstance(goal, Win))
    ]
    return sorted(moves, key=lambda move: -promise(own[move]) - promise(other[move]))[:MOST_NATURAL]


def is_right(game: Gomoku, move: str, goal: Goal[Gomoku]) -> bool:
    """Whether three stars can still be earned after `move`, as far as a short search shows."""
    if isinstance(goal, Win):
        return finish(wins_within(game, move, goal.limits[0] - goal.spent(game), PUZZLE_WORK))
    return not loss_after(game, move) if isinstance(goal, Hold) else goal.is_met(after(game, move))


def turns(puzzle: Stage) -> Iterator[tuple[Gomoku, str]]:
    """Each position along the solution in which the player moves, with the solution's move."""
    game = puzzle.deal()
    for ply, move in enumerate(puzzle.solution):
        if ply % 2 == 0:
            yield game.fork(), move
        game.push(move)


def temptations(puzzle: Stage) -> int:
    return sum(
        move != right and not is_right(game, move, puzzle.goal)
        for game, right in turns(puzzle)
        for move in natural_moves(game, puzzle.goal)
    )


def _line_length(game: Gomoku, move: str, colour: str, allows_gaps: bool) -> int:
    """The most stones of `colour` in a row with `move`, or else in a free run of five points."""
    grid, point, stone = game.grid, game.point(move), STONES[colour]
    if not allows_gaps:
        ends = (grid.ends(point, step, stone) + (step,) for step in grid.steps)
        return max((high - low) // step - 2 for low, high, step in ends)
    runs = (
        grid.cells[start : start + 5 * step : step]
        for step in grid.steps
        for start in range(point, max(point - 5 * step, -1), -step)
    )
    free = (run for run in runs if run.count(stone) + run.count(EMPTY) == 5)
    return max((run.count(stone) for run in free), default=0)


def longest_line(game: Gomoku, goal: Goal[Gomoku], allows_gaps: bool) -> str:
    """The thoughtless move: it adds to the longest line, or in a defence blocks a longer one."""
    if forced := fives(game, game.to_move) or fives(game, OTHER[game.to_move]):
        return forced[0]
    own, other = codes(game)

    def appeal(move: str) -> tuple[int, int]:
        mine, theirs = (
            _line_length(game, move, colour, allows_gaps)
            for colour in (game.to_move, OTHER[game.to_move])
        )
        return max(
            (mine, own[move]),
            (theirs if isinstance(goal, Hold) else 0, other[move] * isinstance(goal, Hold)),
        )

    return max((move for move in game.legal_moves() if own[move] or other[move]), key=appeal)


def is_obvious(puzzle: Stage) -> bool:
    return longest_line_solves(puzzle.deal(), puzzle.goal, puzzle.solution)


def longest_line_solves(game: Gomoku, goal: Goal[Gomoku], solution: Sequence[str] = ()) -> bool:
    """Whether it does, either with or without an eye for lines that have gaps."""
    return any(_solves(game.fork(), goal, [*solution], gaps) for gaps in (False, True))


def _solves(game: Gomoku, goal: Goal[Gomoku], solution: list[str], allows_gaps: bool) -> bool:
    while is_right(game, move := longest_line(game, goal, allows_gaps), goal):
        game.push(move)
        if game.outcome or goal.spent(game) == goal.lasting:
            return True
        if game.moves == solution[: len(game.moves)]:
            game.push(solution[len(game.moves)])
        elif defence := finish(longest_defence(game, LONGEST_WIN, PUZZLE_WORK)):
            game.push(defence.move)
        else:
            game.push(finish(ask(game, GLANCE)).move)
    return False
