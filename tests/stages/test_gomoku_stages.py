"""Gomoku's stages, their solver and their guide."""

from math import inf

import pytest

from cart.ai.advice import wins_in
from cart.ai.gomoku.shapes import Shape, threat
from cart.ai.gomoku.shortest import Defence, longest_defence, shortest_win
from cart.rules import Gomoku
from cart.rules.document import BadRecord
from cart.rules.work import finish
from cart.stages import stages
from cart.stages.gomoku import Hold, Place, Win, guide, start
from tools.stages.gomoku_solution import has_shortcut, least_moves, solution

PATH = {stage.id: stage for stage in stages("gomoku")}
WINS = [key for key, stage in PATH.items() if isinstance(stage.goal, Win)]
HOLDS = [key for key, stage in PATH.items() if isinstance(stage.goal, Hold)]


def after(game, *moves):
    game = game.fork()
    for move in moves:
        game.push(move)
    return game


def advice(stage, game):
    *_, last = filter(None, stage.think(game, "master", 0))
    return last


def play_out(stage, game, player):
    """The stars, when `player` chooses the player's moves and the stage answers."""
    while stage.stars(game) is None:
        game.push(player(game) if game.to_move == stage.goal.side else advice(stage, game).move)
    return stage.stars(game)


def idle(game):
    return next(
        m for m in game.legal_moves() if threat(game, m, game.to_move).shape is Shape.NOTHING
    )


def test_the_path_has_thirty_stages_and_every_length_up_to_seven():
    assert len(PATH) >= 30
    assert {PATH[key].goal.limits[0] for key in WINS} == set(range(1, 8))


@pytest.mark.parametrize("key", WINS)
def test_the_stated_length_is_the_least_and_the_stored_defence_the_longest(key):
    stage = PATH[key]
    length = stage.goal.limits[0]
    assert stage.goal.limits == (length, length + 1, length + 3)
    assert len(stage.solution) == 2 * length - 1
    assert not has_shortcut(stage.deal(), length, quiet=1)
    for done in range(length):
        game = after(stage.deal(), *stage.solution[: 2 * done])
        assert least_moves(game, length) == length - done


@pytest.mark.parametrize("key", [key for key in PATH if isinstance(PATH[key].goal, Place)])
def test_few_stones_pass_a_stage_of_one_stone(key):
    stage, game = PATH[key], PATH[key].deal()
    passing = [move for move in game.legal_moves() if stage.stars(after(game, move)) == 3]
    assert stage.solution[0] in passing
    assert (len(passing) <= 32, stage.stars(after(game, "a1"))) == (True, 0)


def test_a_defence_is_failed_by_a_last_move_that_loses_by_force():
    games = {key: after(PATH[key].deal(), *PATH[key].solution[:-2], "a1") for key in HOLDS}
    lost = [key for key, game in games.items() if least_moves(game, 10, 30_000)]
    assert {"block-the-three", "right-end-again"} <= set(lost)
    assert [play_out(PATH[key], games[key], idle) for key in lost] == [0] * len(lost)


@pytest.mark.parametrize("key", PATH)
def test_idle_moves_fail(key):
    stage = PATH[key]
    game = stage.deal()
    while stage.stars(game) is None:
        if game.to_move == stage.goal.side:
            game.push(idle(game))
        else:
            win = finish(shortest_win(game, 4, inf))
            game.push(win.move if win else game.legal_moves()[-1])
    assert stage.stars(game) == 0


@pytest.mark.parametrize("key", HOLDS)
def test_all_but_a_few_first_moves_lose_before_a_hold_is_over(key):
    stage = PATH[key]
    game, moves = stage.deal(), stage.goal.lasting
    holding = [move for move in game.legal_moves() if not least_moves(after(game, move), moves)]
    assert stage.solution[0] in holding
    assert len(holding) <= (7 if key == "stop-the-fork" else 3)
    assert not any(least_moves(after(game, move), moves + 2) for move in holding)


@pytest.mark.parametrize("key", ["double-three", "delaying-four", "three-then-fork", "renju-trap"])
def test_a_win_stands_against_every_legal_reply_as_the_rules_judge_it(key):
    stage = PATH[key]
    begun = after(stage.deal(), stage.solution[0])
    for reply in begun.legal_moves():
        game = after(begun, reply)
        length = least_moves(game, stage.goal.limits[0] - 1)
        assert after(game, *solution(game, length)).outcome == stage.goal.side


@pytest.mark.parametrize(
    ("key", "shape"),
    [
        ("open-four", Shape.OPEN_FOUR),
        ("two-fours", Shape.TWO_FOURS),
        ("double-three", Shape.TWO_THREES),
        ("four-three", Shape.FOUR_THREE),
        ("renju-double-three", Shape.FOUR_THREE),
        ("renju-double-four", Shape.FOUR_THREE),
    ],
)
def test_a_lesson_begins_with_the_shape_that_it_teaches(key, shape):
    game = PATH[key].deal()
    assert threat(game, PATH[key].solution[0], game.to_move).shape is shape


@pytest.mark.parametrize(
    ("key", "foul"),
    [
        ("renju-six", "overline"),
        ("renju-double-three", "double-three"),
        ("renju-double-four", "double-four"),
        ("renju-way-round", "double-three"),
    ],
)
def test_black_is_tempted_by_the_foul_that_the_text_names(key, foul):
    assert foul in PATH[key].deal().forbidden().values()


@pytest.mark.parametrize("key", ["renju-trap", "renju-set-the-trap"])
def test_white_wins_because_the_block_is_a_foul(key):
    stage = PATH[key]
    assert after(stage.deal(), *stage.solution[:-2]).foul_at(stage.solution[-1])
    without_fouls = Gomoku(start=stage.deal().options["start"])
    assert least_moves(without_fouls, stage.goal.limits[0]) is None


def test_a_win_that_is_not_the_stored_one_earns_three_stars():
    stage = PATH["open-four"]
    assert stage.solution[0] != "j8"
    game = after(stage.deal(), "j8")
    assert play_out(stage, game, lambda game: advice(stage, game).move) == 3


@pytest.mark.parametrize(("wasted", "stars"), [(0, 3), (1, 2), (2, 1), (3, 1), (4, 0)])
def test_a_slower_win_earns_fewer_stars(wasted, stars):
    stage = PATH["five"]
    waste = ["a1", "o1", "a3", "o3", "a5", "o5", "a7", "o7"][: 2 * wasted]
    assert stage.stars(after(stage.deal(), *waste, *stage.solution)) == stars


def test_a_hold_is_decided_only_after_the_last_reply():
    stage = PATH["block-the-three"]
    assert stage.stars(after(stage.deal(), *stage.solution[:-1])) is None
    assert stage.stars(after(stage.deal(), *stage.solution)) == 3


def test_the_guide_punishes_the_wrong_end():
    stage = PATH["right-end"]
    game = after(stage.deal(), "e11")
    assert wins_in(advice(stage, game)) == 4
    assert play_out(stage, game, lambda game: advice(stage, game).move) == 0


def test_the_guide_blocks_the_end_that_lasts_longer():
    stage = PATH["three-threes"]
    for done in range(1, len(stage.solution) - 2, 2):
        # The same stones, but not by the solution's moves.
        stones = after(stage.deal(), *stage.solution[:done]).stones
        black, white = ([at for at in stones if stones[at] == who] for who in ("black", "white"))
        game = Gomoku(start={"black": black, "white": white, "to_move": "white"})
        *_, reply = filter(None, guide(game, stage.goal))
        assert least_moves(after(game, reply.move), 5) == 4 - done // 2


def test_a_delaying_four_adds_a_move():
    game = after(PATH["delaying-four"].deal(), *PATH["delaying-four"].solution[:1])
    assert finish(longest_defence(game, 5, inf)) == Defence("h7", 2, loses=True)
    fork = "black\n...X.\n...X.\n.XX..\n.....\n.....\n"
    assert least_moves(Gomoku(**start(fork + ".....")), 7) == 3
    assert least_moves(Gomoku(**start(fork + ".....\n.....\n.....\nXOOO.")), 7) == 4


def test_a_quiet_move_can_win_sooner_than_threats():
    game = Gomoku(**start("black\nX...\nXXXO\n.OX.\n..OO\nO..."))
    assert least_moves(game, 7) == 6
    win = finish(shortest_win(game, 7, inf, quiet=1))
    assert win.length == 5


def test_the_solver_gives_up_when_its_work_runs_out():
    assert finish(shortest_win(PATH["seven-deep"].deal(), 7, 50)) is None


def test_there_is_no_defence_to_choose_without_a_threat():
    assert finish(longest_defence(PATH["stop-the-fork"].deal(), 7, inf)) is None


@pytest.mark.parametrize("board", ["black\nX Z", "black\n" + "." * 16, "black" + "\n." * 16])
def test_a_bad_board_is_explained(board):
    with pytest.raises(BadRecord, match="X, O and dots"):
        start(board)
