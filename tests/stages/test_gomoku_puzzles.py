"""Gomoku's pool of puzzles, and what is said after one."""

from collections import Counter
from math import inf

import pytest

from cart.ai.gomoku.shapes import FOURS, Shape, threat
from cart.ai.gomoku.shortest import shortest_win
from cart.rules import Gomoku
from cart.rules.work import finish
from cart.stages import puzzles
from cart.stages.gomoku import Hold, Place, Win
from cart.stages.gomoku_ideas import own_moves
from tests.boards import played


@pytest.fixture(scope="module")
def pool():
    return list(puzzles("gomoku"))


def test_every_task_says_which_colour_the_player_has(pool):
    for puzzle in pool:
        assert puzzle.goal.words.startswith(f"{puzzle.deal().to_move.title()} to "), puzzle.id


def test_a_sample_of_the_wins_is_forced(pool):
    for puzzle in (each for each in pool[::12] if isinstance(each.goal, Win)):
        assert finish(shortest_win(puzzle.deal(), puzzle.goal.limits[0], inf)), puzzle.id


def test_in_a_sample_of_the_defences_every_move_is_needed(pool):
    for puzzle in (each for each in pool[::5] if isinstance(each.goal, Hold)):
        for before, _ in own_moves(played(puzzle.deal(), puzzle.solution)):
            far_off = next(move for move in before.legal_moves() if move[0] in "ao")
            assert finish(shortest_win(played(before, [far_off]), 7, 9000)), puzzle.id


def test_a_hundred_defences_last_two_moves_or_more_and_they_come_at_all_ratings(pool):
    fifths = Counter(5 * n // len(pool) for n, each in enumerate(pool) if each.goal.lasting > 1)
    assert fifths.total() >= 100
    assert min(fifths[fifth] for fifth in range(4)) >= 25
    assert fifths[4] >= 5  # None rates above 1670.


def test_sixty_wins_are_by_fours_and_take_five_moves_or_more(pool):
    def is_by_fours(puzzle):
        *attack, _ = own_moves(played(puzzle.deal(), puzzle.solution))
        return all(threat(game, move, game.to_move).shape in FOURS for game, move in attack)

    assert sum(is_by_fours(each) for each in pool if each.goal.limits[:1] >= (5,)) >= 60


def test_a_right_answer_that_is_not_the_stored_one_earns_three_stars(pool):
    def others(puzzle):
        game = puzzle.deal()
        moves = (move for move in game.legal_moves() if move != puzzle.solution[0])
        return [move for move in moves if threat(game, move, game.to_move).shape is Shape.OPEN_FOUR]

    puzzle = next(filter(others, (each for each in pool if each.goal.limits[:1] == (2,))))
    game = played(puzzle.deal(), [others(puzzle)[0], "a1"])
    game.push(finish(shortest_win(game, 1, inf)).move)
    assert puzzle.stars(game) == 3


def position(black, white):
    return Gomoku(start={"black": black.split(), "white": white.split()})


@pytest.mark.parametrize(
    ("black", "white", "moves", "idea"),
    [
        ("e8 f8 g8", "a1", "h8 d8 i8", "open_four"),
        ("e8 f8 g8 h9 h10", "d8", "h8 i8 h11 h12 h7", "four_three"),
        ("f8 g8 h9 h10", "a1", "h8 i8 h11 h12 h7", "two_threes"),
        ("e8 f8 g8 h9 h10 h11", "d8 h12", "h8 i8 h7", "two_fours"),
    ],
)
def test_a_win_is_named_for_its_fork(black, white, moves, idea):
    assert Win((3, 4, 6), "black").idea_shown(played(position(black, white), moves)) == idea


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ("i8 h8 a1 a3", "After i8, h8 stops the attack"),
        ("a1 h8 o1 a3", "a1 is no threat, so White has time"),
    ],
)
def test_a_failed_attack_shows_the_move_that_let_the_win_go(moves, words):
    game = played(position("e8 f8 g8 h9 h10", "d8 g9 i10 i11"), moves)
    shown = finish(Win((3, 3, 3), "black").refute(game))
    assert (shown.ply, shown.moves) == (0, tuple(moves.split()[:2]))
    assert shown.words == words


def test_an_open_two_that_is_left_is_shown_growing():
    game = played(position("a1", "h8 i8"), "c3")
    shown = finish(Place("blocking_two", "black").refute(game))
    assert threat(game, shown.moves[1], "white").shape is Shape.THREE
