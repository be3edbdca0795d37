"""Gomoku's puzzles: wins and defences that `shortest_win` proves, and good quiet stones."""

from collections.abc import Container, Iterator
from math import inf
from typing import Any

from cart.ai.gomoku.analysis import QUIET, after, ask
from cart.ai.gomoku.habits import FORK, IDLE, MISSED_WIN, UNBLOCKED
from cart.ai.gomoku.shapes import FOURS, open_twos, threat
from cart.ai.gomoku.shortest import shortest_win, winning_line
from cart.rules import Gomoku
from cart.rules.gomoku import OTHER
from cart.rules.squares import squares
from cart.rules.work import finish
from cart.stages.daily import SPARE_MOVES
from cart.stages.gomoku import STONE_TASKS, has_forced_win
from tools.pupils.gomoku import GomokuPupil
from tools.puzzles import Found, Kind, least_view

WANTED = {("win", n): count for n, count in enumerate((60, 150, 200, 185, 145, 85, 15), 1)}
WANTED |= {("hold", n): count for n, count in enumerate((25, 80, 25, 20, 15), 1)}
WANTED |= {("twos", 2): 15, ("blocking_two", 2): 25}
MOST_GAMES = 1000
FEWEST_STONES, MOST_STONES, LONGEST_WIN, WORK = 6, 44, 7, 1500
FORKS_LENGTH = 3
APART = 5  # The fewest stones between two puzzles of one game, so that they are not alike.
EVEN = 120  # In the engine's values: the most that a defence may leave the attacker.

Shape = tuple[tuple[int, int, bool], ...]
_seen: set[Shape] = set()


def shape(game: Gomoku) -> Shape:
    """The same for positions that differ by a turn, a mirror, a shift or a swap of colours."""
    points = squares(game.size)
    return least_view((*points[at], who == game.to_move) for at, who in game.stones.items())


def is_in_check(game: Gomoku) -> bool:
    """Whether the mover has a four to block, which would give the first move away."""
    foe = "white" if game.to_move == "black" else "black"
    return any(game.five_at(move, foe) for move in game.legal_moves())


def mine(seed: int, wanted: Container[Kind]) -> Iterator[Found]:
    game, last = Gomoku(), FEWEST_STONES - APART
    pupils = GomokuPupil(seed % 3, seed), GomokuPupil(seed // 3 % 3, -seed)
    while not game.outcome and len(game.moves) <= MOST_STONES:
        if len(game.moves) >= last + APART and shape(game) not in _seen:
            found = _puzzle(game.fork(), wanted)
            if found:
                _seen.add(shape(game))
                last = len(game.moves)
                yield found
        game.push(pupils[len(game.moves) % 2].move(game))


def _puzzle(game: Gomoku, wanted: Container[Kind]) -> Found | None:
    if win := finish(shortest_win(game, LONGEST_WIN, WORK)):
        if ("win", win.length) not in wanted or (win.length > 1 and is_in_check(game)):
            return None
        line = finish(winning_line(game, win.length, inf))
        stars = [win.length + spare for spare in SPARE_MOVES]
        fields = _fields(game, {"win": True}, line) | {"stars": stars}
        is_proved = len(line) == 2 * win.length - 1
        return Found(("win", win.length), [MISSED_WIN.key], fields) if is_proved else None
    (passed := game.fork()).to_move = OTHER[game.to_move]
    if loss := finish(shortest_win(passed, LONGEST_WIN, WORK)):
        return _defence(game, loss.length) if ("hold", loss.length) in wanted else None
    return _quiet(game, wanted)


def _defence(game: Gomoku, length: int) -> Found | None:
    """There must be no four at hand, which would put the question off."""
    if any(threat(game, move, game.to_move).shape in FOURS for move in game.legal_moves()):
        return None
    block = finish(ask(game, QUIET._replace(work=2000))).move
    reply = finish(ask(held := after(game, block), QUIET._replace(work=2000)))
    if reply.value > EVEN or finish(has_forced_win(held)):
        return None
    habit = FORK if length >= FORKS_LENGTH else UNBLOCKED
    return Found(("hold", length), [habit.key], _fields(game, {"hold": 1}, (block, reply.move)))


def _quiet(game: Gomoku, wanted: Container[Kind]) -> Found | None:
    """The engine's own move must do the task."""
    task = "blocking_two" if open_twos(game, OTHER[game.to_move]) else "twos"
    if (task, 2) not in wanted:
        return None
    move = finish(ask(game, QUIET._replace(work=2000))).move
    (tried := game.fork()).push(move)
    if not STONE_TASKS[task][1](tried):
        return None
    return Found((task, 2), [IDLE.key], _fields(game, {"stone": task}, (move,)))


def _fields(game: Gomoku, goal: dict[str, Any], solution: tuple[str, ...]) -> dict[str, Any]:
    stones = {side: sorted(at for at, who in game.stones.items() if who == side) for side in OTHER}
    start = {**stones, "to_move": game.to_move}
    return {"options": {"start": start}, "goal": goal, "solution": " ".join(solution)}
