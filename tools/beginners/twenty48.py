"""Beginners at 2048, each with a first idea of the game, and the rules that advice adds to it."""

from collections.abc import Callable
from functools import partial
from random import Random

from cart.rules import Twenty48
from tools.beginners import Beginner

Board = list[list[int]]
# Lists the four swipes, the most liked first. It is given the game and its own source of chance.
Style = Callable[[Twenty48, Random], list[str]]
# How well a swipe obeys, given the board before it, the swipe and the board after it.
Rule = Callable[[Board, str, Board], int]


def _after(game: Twenty48, move: str) -> Board:
    """The board as a player foresees it: without the new tile."""
    shift = (twin := game.fork()).push(move)
    twin.ranks[shift.born or 0] = 0
    return twin.rows


def _shuffled(moves: str, chance: Random) -> list[str]:
    return chance.sample(moves, len(moves))


def rocking(game: Twenty48, chance: Random) -> list[str]:
    """Keeps everything at the bottom, by going left, down, right, down, without much looking."""
    return ["LDRD"[len(game.moves) % 4], *_shuffled("LDR", chance), "U"]


def circling(game: Twenty48, chance: Random) -> list[str]:
    """Goes round and round the four keys."""
    return list(("LDRU" * 2)[len(game.moves) % 4 :][:4])


def merging(game: Twenty48, chance: Random) -> list[str]:
    """Takes the largest merge in sight, whichever way that is, and overlooks one in five."""
    moves = _shuffled("UDLR", chance)
    points = {move: game.fork().push(move).points for move in game.legal_moves()}
    return moves if chance.random() < 0.2 else sorted(moves, key=lambda m: -points.get(m, 0))


def cornering(game: Twenty48, chance: Random) -> list[str]:
    """Has heard of the corner, and keeps it. Otherwise it takes the largest merge in sight."""
    moves = [move for move in merging(game, chance) if move in game.legal_moves()]
    return sorted(moves, key=lambda move: not _has_corner(game.rows, _after(game, move)))


def _edges(board: Board) -> list[list[int]]:
    """The four edges, each read from both of its corners."""
    edges = [board[0], board[-1], [row[0] for row in board], [row[-1] for row in board]]
    return edges + [edge[::-1] for edge in edges]


def _has_corner(before: Board, after: Board) -> bool:
    """The largest tile stays in its corner; or, if it had none, it ends in one."""
    pairs = [(old[0], new[0]) for old, new in zip(_edges(before), _edges(after))]
    top = max(map(max, before))
    held = [new for old, new in pairs if old == top]
    return max(held or [new for _, new in pairs]) == max(map(max, after))


def _has_full_row(before: Board, after: Board) -> bool:
    """The heavier of the corner's two edges has no gap."""
    _, new = max(zip(_edges(before), _edges(after)), key=lambda pair: (pair[0][0], sum(pair[0])))
    return all(new)


def _guards_row(before: Board, move: str, after: Board) -> int:
    """A full row counts most, and next that the swipe does not lead away from that row."""
    away, _ = max(zip("DURL" * 2, _edges(before)), key=lambda pair: (pair[1][0], sum(pair[1])))
    return 2 * _has_full_row(before, after) + (move != away)


def _goes_to_corner(before: Board, move: str, after: Board) -> int:
    """Its corner is the bottom left. Having the largest tile there counts most."""
    return 2 * (after[-1][0] == max(map(max, after))) + (move in "LD")


RULES: dict[str, Rule] = {
    "Keep your largest tile in one corner.": lambda before, _, after: _has_corner(before, after),
    "Keep your largest tile in one corner. Swipe mostly towards one corner.": _goes_to_corner,
    "Keep {row} full.": lambda before, _, after: _has_full_row(before, after),
    "Keep {row} full. Don't swipe {way}.": _guards_row,
}


def play(style: Style, seed: int, advice: str, size: int = 4) -> Twenty48:
    """A whole game. Each swipe is the most liked of those that obey `advice` best."""
    game, chance = Twenty48(seed=seed, size=size), Random(seed)
    rule = RULES[advice] if advice else None
    while legal := game.legal_moves():
        liked = [move for move in style(game, chance) if move in legal]
        game.push(max(liked, key=lambda m: rule(game.rows, m, _after(game, m)) if rule else 0))
    return game


BEGINNERS = tuple(
    Beginner(name, partial(play, style), "score", lambda game: game.score, games=500)
    for name, style in (
        ("left, down, right, down", rocking),
        ("round and round", circling),
        ("the largest merge in sight", merging),
        ("a corner, and then the largest merge", cornering),
    )
)
