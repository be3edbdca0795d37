"""The coach that keeps the corner, and its hints."""

import pytest

from cart.ai import best_move
from cart.ai.twenty48 import method
from cart.ai.twenty48.swipe import Swipe, corners_held
from cart.rules import Snake, Twenty48
from cart.rules.game import WAY_NAMES
from tests.boards import tiles, wander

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
        (". . . ./. . . ./2 16 . ./64 16 4 2", "Down merges the two 16s"),
        (". . . ./. . . ./8 4 2 4/64 32 16 8", "Up is the only move"),
    ],
)
def test_a_hint_says_what_only_its_swipe_does(text, words):
    game = Twenty48(start=tiles(text))
    assert method.explain(game, best_move(game, "method")).words == words


def test_no_hint_would_be_as_true_of_another_swipe_that_keeps_the_corner():
    game = wander(Twenty48(seed=4), 20)
    for _ in range(150):
        advice = best_move(game, "method")
        keeping = [m for m in game.legal_moves() if Swipe(game, m).keeps_corner]
        claims = [method.explain(game, type(advice)(m, (m,), 0, False)).words for m in keeping]
        claims = [words.replace(WAY_NAMES[m], "") for m, words in zip(keeping, claims)]
        claims = [words for words in claims if not words.startswith("Slide ")]
        assert len(set(claims)) == len(claims)
        game.push(advice.move)
