"""How many of 2048's hints give a reason, and whether it is true and tells the swipes apart.

The words on the screen are checked against the rules alone, with none of the coach's code.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import product

from cart.ai import best_move, coaches
from cart.rules import Twenty48
from tools.beginners.twenty48 import merging, play, rocking

FIRST_SEED, POSITIONS_A_GAME, GOOD_MOVES = 83_000, 50, 900
COACHES = {"method": "Corner method", "master": "Strongest"}
EDGES = ("top row", "bottom row", "left column", "right column")
Rows = list[list[int]]


def _edge(rows: Rows, name: str) -> list[int]:
    lines = rows if name.endswith("row") else [list(column) for column in zip(*rows)]
    return lines[0 if name.startswith(("top", "left")) else -1]


def _corners(rows: Rows) -> list[int]:
    return [rows[y][x] for y in (0, -1) for x in (0, -1)]


def _from_corner(rows: Rows, tile: int) -> int:
    last = len(rows) - 1
    places = ((x, y) for y, row in enumerate(rows) for x, there in enumerate(row) if there == tile)
    return min((min(x, last - x) + min(y, last - y) for x, y in places), default=0)


def _touch(rows: Rows, one: int, other: int) -> bool:
    lines = (*rows, *zip(*rows))
    return any({a, b} == {one, other} for line in lines for a, b in zip(line, line[1:]))


class Outcome:
    """What a swipe leads to, by the rules."""

    def __init__(self, game: Twenty48, move: str) -> None:
        shift = (twin := game.fork()).push(move)
        twin.ranks[shift.born or 0] = 0
        self.before, self.after, self._fours = game.rows, twin.rows, game.fours
        self.merged = [1 << twin.ranks[cell] - 1 for cell in shift.merged]

    def keeps_corner(self) -> bool:
        top = max(map(max, self.before))
        pairs = zip(_corners(self.before), _corners(self.after))
        return any(old == top <= new for old, new in pairs)

    def next_games(self) -> Iterator[Twenty48]:
        """One for each tile that may come."""
        cells = range(len(self.after))
        for y, x, tile in product(cells, cells, (2, 4) if self._fours else (2,)):
            if not self.after[y][x]:
                rows = [list(row) for row in self.after]
                rows[y][x] = tile
                yield Twenty48(start=rows)


# What follows the swipe's name in each hint, and whether that is true of an outcome.
CLAIMS: dict[str, Callable[..., bool]] = {
    r"is the only move": lambda o: len(Twenty48(start=o.before).legal_moves()) == 1,
    r"keeps (\d+) in its corner": lambda o, a: a == max(map(max, o.before)) and o.keeps_corner(),
    r"brings (\d+) into a corner": lambda o, a: a in {*_corners(o.after)} - {*_corners(o.before)},
    r"is sure to leave a move": lambda o: not any(game.outcome for game in o.next_games()),
    r"merges two (\d+)s": lambda o, a: a in o.merged,
    r"merges (\d+) pairs": lambda o, count: len(o.merged) == count,
    r"lines up two (\d+)s": lambda o, a: _touch(o.after, a, a),
    r"keeps two (\d+)s together": lambda o, a: _touch(o.before, a, a) and _touch(o.after, a, a),
    r"puts (\d+) beside (\d+)": lambda o, a, b: _touch(o.after, a, b),
    r"makes (\d+) beside (\d+)": lambda o, a, b: a // 2 in o.merged and _touch(o.after, a, b),
    r"keeps (\d+) beside (\d+)": lambda o, a, b: _touch(o.before, a, b) and _touch(o.after, a, b),
    r"fills the (.+)": lambda o, edge: all(_edge(o.after, edge)) > all(_edge(o.before, edge)),
    r"keeps the (.+) full": lambda o, edge: all(_edge(o.after, edge) + _edge(o.before, edge)),
    r"takes (\d+) nearer a corner": lambda o, a: (
        _from_corner(o.after, a) < _from_corner(o.before, a)
    ),
    r"keeps (\d+) against the wall": lambda o, a: all(
        any(a in _edge(rows, edge) for edge in EDGES) for rows in (o.before, o.after)
    ),
    r"leaves (\d+) a way to a corner": lambda o, a: any(
        not line[0] and next(filter(None, line), 0) == a
        for edge in EDGES
        for line in (_edge(o.after, edge), _edge(o.after, edge)[::-1])
    ),
    r"you cannot be forced out": lambda o: all(
        any(Outcome(game, move).keeps_corner() for move in game.legal_moves())
        for game in o.next_games()
    ),
}


def verdict(game: Twenty48, move: str, words: str) -> str:
    """Of a hint's words: "none", "false", "vacuous" if they fit every swipe, or else "true"."""
    if words.startswith("Slide "):
        return "none"
    for pattern, claim in CLAIMS.items():
        if found := re.fullmatch(rf"(Only |After )?{move}\w+,? {pattern}", words):
            names = [int(name) if name.isdecimal() else name for name in found.groups()[1:]]
            fitting = [m for m in game.legal_moves() if claim(Outcome(game, m), *names)]
            if move not in fitting or (found[1] == "Only " and fitting != [move]):
                return "false"
            return "vacuous" if len(fitting) == len(game.legal_moves()) > 1 else "true"
    raise ValueError(f"there is no check for the hint {words!r}")


def verdicts(games: Iterable[Twenty48], level: str, a_game: int = POSITIONS_A_GAME) -> Counter[str]:
    """Of the hints at about `a_game` positions of each game, evenly spread."""
    coach, counts = coaches.coach("2048", by_method=level == "method"), Counter[str]()
    for played in games:
        game = Twenty48(seed=played.seed, size=played.size)
        for ply, move in enumerate(played.moves):
            if ply % (len(played.moves) // a_game + 1) == 0 and (advice := best_move(game, level)):
                counts[verdict(game, advice.move, str(coach.explain(game, advice).words))] += 1
            game.push(move)
    return counts


def coachs_game(level: str, seed: int, size: int = 4, most: int = GOOD_MOVES) -> Twenty48:
    game = Twenty48(seed=seed, size=size)
    while len(game.moves) < most and (advice := best_move(game, level)):
        game.push(advice.move)
    return game


def run() -> None:
    seeds = range(FIRST_SEED, FIRST_SEED + 4)
    for level, name in COACHES.items():
        for title, games in {
            "beginners' games": [play(s, seed, "") for s in (rocking, merging) for seed in seeds],
            "its own games": [coachs_game(level, seed) for seed in seeds],
            "its own at 3x3, 5x5, 8x8": [coachs_game(level, FIRST_SEED, n, 300) for n in (3, 5, 8)],
        }.items():
            counts = verdicts(games, level)
            print(
                f"{name}, {title}: a true reason in {counts['true'] / counts.total():.0%} of "
                f"{counts.total()}; {counts['false']} false, {counts['vacuous']} vacuous",
                flush=True,
            )
