"""Gomoku's puzzles: wins and defences that `shortest_win` proves, and good quiet stones."""

from collections.abc import Container, Iterator, Sequence
from itertools import chain
from math import inf
from typing import Any, NamedTuple

from cart.ai.gomoku import engine
from cart.ai.gomoku.analysis import after, ask
from cart.ai.gomoku.habits import FORK, IDLE, MISSED_WIN, UNBLOCKED, builds
from cart.ai.gomoku.patterns import promise
from cart.ai.gomoku.reasons import deeds
from cart.ai.gomoku.shapes import open_twos
from cart.ai.gomoku.shortest import shortest_win, winning_line
from cart.rules import Gomoku
from cart.rules.dice import Dice
from cart.rules.gomoku import OTHER
from cart.rules.squares import square, squares
from cart.rules.work import finish
from cart.stages import Stage
from cart.stages.daily import SPARE_MOVES
from cart.stages.gomoku import Parry, Place, Win, has_forced_win
from cart.stages.gomoku_ideas import attack_idea, defence_idea, puts_off
from tools.pupils.gomoku import LONGEST_WIN, codes, loss_after
from tools.puzzles import Found, Kind, least_view
from tools.puzzles.gomoku_choices import (
    GLANCE,
    fives,
    is_obvious,
    is_right,
    longest_line_solves,
    natural_moves,
    temptations,
    turns,
)

__all__ = ["is_obvious", "layout", "mine", "shows_habit", "temptations"]

WANTED: dict[Kind, int] = {
    **{("win", n): count for n, count in enumerate((15, 70, 158, 210, 145, 50, 6), 1)},
    **{("win", f"{n} by fours"): count for n, count in enumerate((60, 14), 5)},
    **{("hold", f"{n}, ordinary"): count for n, count in enumerate((130, 109, 7), 1)},
    **{("hold", f"{n}, obvious"): count for n, count in enumerate((25, 35), 1)},
    **{("hold", f"{n}, deep"): count for n, count in enumerate((25, 25), 1)},
    ("stone", "twos"): 12,
    ("stone", "blocking_two"): 30,
}
MOST_GAMES, TESTED_EVERY = 20_000, 25
FIRST_SEED = 10**6  # The days' tasks came from the games of lower seeds.
PLAYER = engine.Effort(work=600, proof_work=0, depth=1, noise=90, sharp=False)
OPENING_STONES, OPENING_WIDTH = 4, 5
FEWEST_STONES, MOST_STONES, WORK = 10, 44, 500
FORKS_LENGTH = 3  # A shorter win needs no fork, and only so short a puzzle may be obvious.
DEEP = 5  # A defence is deep if a natural move loses only to a win of so many moves or more.
MOST_RIGHT = 2  # Of the natural first moves, in all but the shortest puzzles.
ATTACKS_TRIED = 10
QUIET_STONES = 14  # The most on the board, where the task is to make open twos.
APART = 6  # The fewest stones between two puzzles of one game, so that they are not alike.
EVEN = 350  # In the engine's values: the most that a defence may leave the attacker.

Shape = tuple[tuple[int, int, bool], ...]


class Answer(NamedTuple):
    """A defender's move that holds."""

    move: str
    depth: int  # The length of the longest win that a natural move, or a pass, would allow.


def positions(seed: int, most_stones: int) -> Iterator[Gomoku]:
    """One game's positions, from a few random stones in the middle."""
    game, dice = Gomoku(), Dice(seed)
    corner = (game.size - OPENING_WIDTH) // 2
    while len(game.moves) < OPENING_STONES:
        x, y = (corner + dice.below(OPENING_WIDTH) for _ in range(2))
        if (move := square(x, y, game.size)) not in game.stones:
            game.push(move)
    while not game.outcome and len(game.moves) <= most_stones:
        if len(game.moves) >= FEWEST_STONES:
            yield game.fork()
        *_, advice = filter(None, engine.think(game.fork(), PLAYER, seed))
        game.push(advice.move)


def layout(game: Gomoku) -> Shape:
    """The same for positions that differ by a turn, a mirror, a shift or a swap of colours."""
    points = squares(game.size)
    return least_view((*points[at], who == game.to_move) for at, who in game.stones.items())


def is_in_check(game: Gomoku) -> bool:
    """Whether the mover has a four to block, which would give the first move away."""
    return bool(fives(game, OTHER[game.to_move]))


def shows_habit(puzzle: Stage, habit: str) -> bool:
    if habit == IDLE.key:
        return not any(map(builds, deeds(puzzle.deal(), puzzle.solution[0])))
    return not all(is_right(game, move, puzzle.goal) for game, move in turns(puzzle))


def mine(seed: int, wanted: Container[Kind]) -> Iterator[Found]:
    last = 0
    for game in positions(FIRST_SEED + seed, MOST_STONES):
        if len(game.moves) >= last + APART and (found := _puzzle(_set_up(game), wanted)):
            last = len(game.moves)
            yield found


def _start(game: Gomoku) -> dict[str, Any]:
    stones = {side: sorted(at for at, who in game.stones.items() if who == side) for side in OTHER}
    return {**stones, "to_move": game.to_move}


def _set_up(game: Gomoku) -> Gomoku:
    return Gomoku(start=_start(game))


def _fields(game: Gomoku, goal: dict[str, Any], solution: Sequence[str]) -> dict[str, Any]:
    return {"options": {"start": _start(game)}, "goal": goal, "solution": " ".join(solution)}


def _played(game: Gomoku, moves: Sequence[str]) -> Gomoku:
    game = game.fork()
    for move in moves:
        game.push(move)
    return game


def _puzzle(game: Gomoku, wanted: Container[Kind]) -> Found | None:
    if win := finish(shortest_win(game, LONGEST_WIN, WORK)):
        return _attack(game, win.length, wanted) or _turned_round(game, win.length, wanted)
    return _defence(game, wanted) or _quiet(game, wanted)


def _attack(game: Gomoku, length: int, wanted: Container[Kind]) -> Found | None:
    by_fours = "win", f"{length} by fours"
    if not (("win", length) in wanted or by_fours in wanted) or (length > 1 and is_in_check(game)):
        return None
    goal = Win(tuple(length + spare for spare in SPARE_MOVES), game.to_move)
    if length >= FORKS_LENGTH and longest_line_solves(game, goal):
        return None
    if sum(is_right(game, move, goal) for move in natural_moves(game, goal)) > MOST_RIGHT:
        return None
    if len(line := finish(winning_line(game, length, inf))) != 2 * length - 1:
        return None
    idea = attack_idea(_played(game, line))
    kind = by_fours if idea == "fours" else ("win", length)
    fields = _fields(game, {"win": True}, line) | {"stars": list(goal.limits)}
    return Found(kind, [MISSED_WIN.key], fields, idea) if kind in wanted else None


def _threat(game: Gomoku) -> int:
    """The length of the win that the other side would have if the mover passed; or 0."""
    (passed := game.fork()).to_move = OTHER[game.to_move]
    win = finish(shortest_win(passed, LONGEST_WIN, WORK))
    return win.length if win else 0


def _answer(game: Gomoku) -> Answer | None:
    """None if nothing threatens, if nothing holds, or if most of the natural moves do."""
    if is_in_check(game):
        block = fives(game, OTHER[game.to_move])[0]
        return None if loss_after(game, block) else Answer(block, 1)
    if not (depth := _threat(game)):
        return None
    best = finish(ask(game, GLANCE))
    if best.value < -EVEN or puts_off(game, best.move) or loss_after(game, best.move):
        return None
    if finish(shortest_win(game, LONGEST_WIN, WORK)):
        return None
    natural = natural_moves(game, Parry(1, game.to_move))
    losses = [loss_after(game, move, WORK) for move in natural if not puts_off(game, move)]
    if depth >= FORKS_LENGTH and losses.count(0) > MOST_RIGHT + 1:
        return None
    return Answer(best.move, max([depth, *losses]))


def _is_plain(game: Gomoku) -> bool:
    """Whether the longest line is defence enough for one move."""
    return longest_line_solves(game, Parry(1, game.to_move))


def _next_attack(game: Gomoku, may_be_plain: bool) -> tuple[str, Answer] | None:
    """A threat that can be answered, though if possible not by the longest line."""
    own, _ = codes(game)
    moves = fives(game, OTHER[game.to_move]) or sorted(
        game.legal_moves(), key=lambda move: -promise(own[move])
    )
    positions = {move: _set_up(after(game, move)) for move in moves[:ATTACKS_TRIED]}
    threats = [move for move, each in positions.items() if _threat(each) > 1]
    tricky = (move for move in threats if not _is_plain(positions[move]))
    for move in chain(tricky, threats if may_be_plain else ()):
        if answer := _answer(positions[move]):
            return move, answer
    return None


def _turned_round(game: Gomoku, length: int, wanted: Container[Kind]) -> Found | None:
    """The defence against Black's win, if the other side had the move.

    The colours are swapped, so that the stones could have been played in turn.
    """
    start = _start(game)
    if length < FORKS_LENGTH or game.to_move != "black":
        return None
    turned = Gomoku(start=start | {"black": start["white"], "white": start["black"]})
    return None if _is_plain(turned) else _defence(turned, wanted)


def _defence(game: Gomoku, wanted: Container[Kind]) -> Found | None:
    """The longest wanted defence in which each of the attacker's moves is a new threat."""
    sizes = (size for what, size in WANTED if what == "hold" and (what, size) in wanted)
    longest = max((int(size.partition(",")[0]) for size in sizes), default=0)
    if not (longest and (answer := _answer(game))):
        return None
    lines, depth = [([answer.move], answer.depth)], answer.depth
    while len(lines) < longest:
        may_be_plain = len(lines) == 1 and (("hold", "2, obvious") in wanted or not _is_plain(game))
        if not (more := _next_attack(_played(game, lines[-1][0]), may_be_plain)):
            break
        depth = max(depth, more[1].depth)
        lines.append(([*lines[-1][0], more[0], more[1].move], depth))
    for moves, (line, depth) in reversed(list(enumerate(lines, 1))):
        is_easy = longest_line_solves(game, Parry(moves, game.to_move), line)
        grade = "obvious" if is_easy else "deep" if depth >= DEEP else "ordinary"
        kind = "hold", f"{moves}, {grade}"
        if kind not in wanted or (is_easy and depth >= FORKS_LENGTH):
            continue
        if (reply := finish(ask(_played(game, line), GLANCE))).value > EVEN:
            continue
        held = (_played(game, line[:ply]) for ply in range(len(line), 0, -2))
        if any(finish(has_forced_win(each)) for each in held):
            return None
        fields = _fields(game, {"parry": moves}, [*line, reply.move])
        habit = FORK if depth >= FORKS_LENGTH else UNBLOCKED
        return Found(kind, [habit.key], fields, defence_idea(_played(game, line)))
    return None


def _quiet(game: Gomoku, wanted: Container[Kind]) -> Found | None:
    """The engine's own move must do the task, and hardly any other."""
    task = "blocking_two" if open_twos(game, OTHER[game.to_move]) else "twos"
    if ("stone", task) not in wanted or len(game.stones) > QUIET_STONES or _threat(game):
        return None
    move, goal = finish(ask(game, GLANCE)).move, Place(task, game.to_move)
    if not is_right(game, move, goal):
        return None
    own, _ = codes(game)
    if sum(is_right(game, each, goal) for each in game.legal_moves() if own[each]) > MOST_RIGHT:
        return None
    return Found(("stone", task), [IDLE.key], _fields(game, {"stone": task}, [move]), task)
