"""The coach that keeps the corner, and its hints."""

import pytest

from cart.ai import best_move
from cart.ai.twenty48 import method
from cart.ai.twenty48.swipe import Swipe, corners_held
from cart.rules import Snake, Twenty48
from tests.boards import tiles
from tools.beginners.twenty48 import merging, play, rocking
from tools.bench.hints import COACHES, coachs_game, verdict, verdicts

LOW_LEFT = [[0, 0, 2, 2], [0, 0, 0, 0], [0, 0, 8, 4], [256, 32, 2, 4]]


def turned(rows, turns):
    for _ in range(turns):
        rows = [list(row) for row in zip(*rows[::-1])]
    return rows


def corner(game):
    return corners_held(game.size, bytes(game.ranks))


@pytest.mark.parametrize("turns", range(4))
@pytest.mark.parametrize("is_mirrored", [False, True])
def test_a_hint_leaves_the_largest_tile_in_the_players_own_corner(turns, is_mirrored):
    game = Twenty48(start=turned([row[:: -1 if is_mirrored else 1] for row in LOW_LEFT], turns))
    own, kept = corner(game), 0
    for _ in range(100):
        game.push(best_move(game, "method").move)
        kept += corner(game) == own
    assert kept == 100


@pytest.mark.parametrize(("size", "moves"), [(3, 60), (4, 600), (5, 300), (8, 150)])
def test_it_takes_a_corner_and_keeps_it_at_every_size(size, moves):
    game, held = Twenty48(seed=1, size=size), []
    for _ in range(moves):
        game.push(best_move(game, "method").move)
        held += [bool(corner(game))] * (max(game.ranks) >= 5)
    assert sum(held) >= 0.9 * len(held) > 0


def test_it_plays_a_board_of_tiles_that_it_has_never_seen():
    game = Twenty48(start=[[0, 0, 0, 2], [0, 0, 0, 0], [4, 0, 0, 0], [2**40, 2**39, 2**17, 2]])
    assert Swipe(game, best_move(game, "method").move).keeps_corner


def test_in_a_game_with_no_method_it_is_the_master():
    assert best_move(Snake(), "method") == best_move(Snake())


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (". . . ./. . . ./. . . 2/256 32 8 .", "Down fills the bottom row"),
        (". . . ./. . . ./. . . ./64 16 16 .", "Only Left keeps 64 in its corner"),
        (". . . ./. . . ./2 16 . ./64 16 4 2", "Down makes 32 beside 64"),
        (". . . ./. . . ./8 4 2 4/64 32 16 8", "Up is the only move"),
    ],
)
def test_a_hint_says_what_only_its_swipe_does(text, words):
    game = Twenty48(start=tiles(text))
    assert method.explain(game, best_move(game, "method")).words == words


@pytest.mark.parametrize("level", COACHES)
@pytest.mark.parametrize("size", [3, 4, 5])
def test_most_hints_give_a_reason_and_none_is_false_or_fits_every_swipe(level, size):
    games = [play(style, 7, "", size) for style in (rocking, merging)]
    counts = verdicts([*games, coachs_game(level, 7, size, 150)], level)
    assert (counts["false"], counts["vacuous"]) == (0, 0)
    assert counts["true"] >= 0.75 * counts.total()


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("Left merges two 8s", "false"),
        ("Only Left keeps 64 in its corner", "false"),
        ("Left keeps 64 beside 32", "true"),
        ("Left keeps 64 against the wall", "vacuous"),
    ],
)
def test_the_check_of_hints_tells_a_bad_reason(words, expected):
    game = Twenty48(start=tiles(". . . ./. 2 . ./. . . ./64 32 . ."))
    assert verdict(game, "L", words) == expected
