"""Tune Gomoku's weights by self-play: `python -m tools.train.gomoku`.

It starts from round guesses. Each round plays games with the weights so far, then fits the
evaluation to the results and search values, and the order of moves to the moves chosen.
"""

import argparse
import random
from multiprocessing import Pool
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from cart.ai.gomoku import engine, weights
from cart.ai.gomoku.board import Board
from cart.ai.gomoku.patterns import FOUR, OPEN_THREE, THREE, WINNING
from cart.ai.gomoku.search import DECIDED, LEAF_FOURS_WORK, OFFSET
from cart.ai.gomoku.threats import Threats
from cart.rules import Gomoku
from cart.rules.gomoku import OTHER
from cart.rules.squares import square

Array = Any
Weights = dict[str, Any]

ROUNDS = ((150, 600), (400, 1000), (1100, 1500))  # Games, and the work for each move.
UNITS, ORDER_UNITS = 128, 8  # Of value and of appeal, to one in log-odds.
STRAY_SHARE = 0.06  # Of moves are poor on purpose, since a search must judge poor moves too.
RESULT_SHARE = 0.4  # Of the target; the rest is the search's own value.
RIDGE = 12
LONGEST_GAME = 90
CODES = WINNING + 1


class Sample(NamedTuple):
    own: bytes
    other: bytes
    cell: int
    value: float
    result: float | None


def _parts() -> Array:
    """For each code, how many open twos, threes, open threes and fours it has, and their pairs."""
    rows = []
    for code in range(CODES):
        fours, rest = divmod(code, FOUR)
        open_threes, rest = divmod(rest, OPEN_THREE)
        counts = [rest % THREE, rest // THREE, open_threes, fours]
        pairs = [
            a * (b - (i == j)) / (1 + (i == j))
            for i, a in enumerate(counts)
            for j, b in enumerate(counts)
            if i <= j
        ]
        rows.append(counts + pairs)
    return np.array(rows, float)


PARTS = _parts()
# A weight is the sum of its parts' weights, plus a small correction of its own.
BASIS = np.hstack([PARTS, 0.5 * np.eye(CODES)[:, 1:]])


def first_guess() -> Weights:
    def by_parts(*values: int) -> Array:
        return PARTS[:, :4] @ values + PARTS[:, 4:] @ [4, 4, 14, 14, 4, 14, 14, 50, 90, 0]

    return {
        "MOVER": _whole(by_parts(4, 6, 22, 22), 0, 235),
        "WAITER": _whole(by_parts(3, 5, 14, 14) * 0.8, 0, 235),
        "TEMPO": 20,
        "ATTACK": _whole(by_parts(6, 6, 24, 16), 0, 127),
        "DEFENCE": _whole(by_parts(4, 4, 16, 14) * 0.8, 0, 127),
    }


def _whole(values: Array, low: int, high: int) -> tuple[int, ...]:
    return (0, *(int(value) for value in np.clip(np.round(values[1:]), low, high)))


def play(job: tuple[int, int, Weights]) -> list[Sample]:
    seed, work, current = job
    vars(weights).update(current)
    chance, game = random.Random(seed), Gomoku(rule=("freestyle", "exact")[seed % 2])
    # Away from the centre the first move is worth less, so the games are more even.
    left, top = chance.randint(0, 8), chance.randint(0, 8)
    for cell in chance.sample(range(49), chance.randint(2, 6)):
        game.push(square(left + cell % 7, top + cell // 7, game.size))
    seen, strayed = [], 0
    while not game.outcome and len(game.moves) < LONGEST_GAME:
        *_, advice = filter(None, engine.think(game, engine.Effort(work, work // 8), seed))
        board, move = Board(game), advice.move
        codes = sum(board.lines[key] for key in board.keys)
        own, other = board.split(codes, board.side)
        if not any(board.lines.fives(key, side) for key in board.keys for side in (0, 1)):
            if Threats(board).by_fours(codes, 0, board.side, LEAF_FOURS_WORK):
                game.outcome = game.to_move  # The search never evaluates such a position.
                break
            seen.append((own, other, board.names.index(move), advice.value, game.to_move))
            near = [cell for cell in board.empty if own[cell] + other[cell] > 1]
            if near and max(other) < WINNING and chance.random() < STRAY_SHARE:
                move, strayed = board.names[chance.choice(near)], len(seen)
        game.push(move)
    # What came before a stray move is not to blame for the result.
    results = (
        {game.outcome: 1.0, OTHER.get(game.outcome or ""): 0.0} if game.outcome in OTHER else {}
    )
    return [
        Sample(own, other, cell, value, None if count < strayed else results.get(side, 0.5))
        for count, (own, other, cell, value, side) in enumerate(seen)
    ]


def _codes(boards: list[bytes]) -> Array:
    return np.minimum(np.frombuffer(b"".join(boards), np.uint8).reshape(len(boards), -1), WINNING)


def _counts(codes: Array, shares: Array = 1) -> Array:
    """For each board, how many cells have each code."""
    places = (codes + np.arange(len(codes))[:, None] * CODES).ravel()
    shares = np.broadcast_to(shares, codes.shape).ravel()
    return np.bincount(places, shares, len(codes) * CODES).reshape(-1, CODES)


def fit_values(samples: list[Sample]) -> Weights:
    """Logistic regression, by Newton's method."""
    own, other = _codes([s.own for s in samples]), _codes([s.other for s in samples])
    features = np.hstack([_counts(own) @ BASIS, -_counts(other) @ BASIS, np.ones((len(own), 1))])
    searched = 1 / (1 + np.exp(-np.clip([s.value / UNITS for s in samples], -9, 9)))
    results = np.array(
        [odds if s.result is None else s.result for s, odds in zip(samples, searched)]
    )
    target = RESULT_SHARE * results + (1 - RESULT_SHARE) * searched
    fitted, ridge = np.zeros(features.shape[1]), RIDGE * np.eye(features.shape[1])
    for _ in range(12):
        odds = 1 / (1 + np.exp(-features @ fitted))
        curvature = (features.T * odds * (1 - odds)) @ features + ridge
        fitted -= np.linalg.solve(curvature, features.T @ (odds - target) + ridge @ fitted)
    mover, waiter = (
        _whole(UNITS * BASIS @ part, -OFFSET, 255 - OFFSET) for part in np.split(fitted[:-1], 2)
    )
    return {"MOVER": mover, "WAITER": waiter, "TEMPO": round(UNITS * fitted[-1])}


def fit_order(samples: list[Sample]) -> Weights:
    """A softmax over the cells of quiet positions, by gradient descent with Adam's steps."""
    quiet = [s for s in samples if max(s.other) < WINNING and s.value > -DECIDED][-12_000:]
    boards = _codes([s.own for s in quiet]), _codes([s.other for s in quiet])
    chosen = np.zeros(boards[0].shape)
    chosen[np.arange(len(quiet)), [s.cell for s in quiet]] = 1
    fitted, speed, size = np.zeros((3, 2, BASIS.shape[1]))
    for _ in range(150):
        appeal = np.exp(sum((BASIS @ part)[codes] for part, codes in zip(fitted, boards)))
        miss = (appeal / appeal.sum(1, keepdims=True) - chosen).ravel()
        slope = np.array([np.bincount(c.ravel(), miss, CODES) @ BASIS for c in boards]) + 3 * fitted
        speed, size = 0.8 * speed + 0.2 * slope, 0.95 * size + 0.05 * slope**2
        fitted -= 0.05 * speed / (np.sqrt(size) + 1e-6)
    attack, defence = (_whole(ORDER_UNITS * BASIS @ part, 1, 127) for part in fitted)
    return {"ATTACK": attack, "DEFENCE": defence}


def write(current: Weights, path: Path) -> None:
    lines = [
        '"""What each code is worth. Written by `python -m tools.train.gomoku`."""',
        "",
        "# MOVER and WAITER value a point for the side to move and the other; TEMPO is the move.",
        "# ATTACK and DEFENCE rank a move by its own code and by the foe's.",
        "# fmt: off",
    ]
    for name, values in current.items():
        if isinstance(values, int):
            lines.append(f"{name} = {values}")
        else:
            rows = (" ".join(f"{v}," for v in values[i : i + 17]) for i in range(0, CODES, 17))
            lines += [f"{name} = (", *(f"    {row}" for row in rows), ")"]
    path.write_text("\n".join([*lines, ""]), encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.train.gomoku", description=__doc__)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--out", type=Path, default=Path(weights.__file__))
    args = parser.parse_args()
    current, samples = first_guess(), list[Sample]()
    with Pool(args.jobs) as pool:
        for number, (games, work) in enumerate(ROUNDS):
            jobs = [(number * 10_000 + game, work, current) for game in range(games)]
            samples = samples[len(samples) // 4 :] + [
                s for game in pool.map(play, jobs, 8) for s in game
            ]
            current = fit_values(samples) | fit_order(samples)
            write(current, args.out)
            print(f"round {number + 1}: {len(samples)} positions", flush=True)


if __name__ == "__main__":
    main()
