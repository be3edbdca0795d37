import pytest

from cart.ai import best_move
from cart.ai.findings import Findings
from cart.ai.review import review
from cart.rules import Fifteen, Gomoku, Snake, Twenty48
from cart.rules.record import Record
from cart.rules.timeline import Timeline
from tests.boards import state, stones, tiles, wander
from tools.bench.games import play_out


def timeline_of(game):
    timeline = Timeline(Record.of(game).deal(), game.moves)
    list(timeline.build())
    return timeline


def reviewed(game, moves="", sides=("black",)):
    for move in moves.split():
        game.push(move)
    list(review(timeline_of(game), findings := Findings(), sides))
    assert findings.graph[-1][0] == len(game.moves)
    return findings


@pytest.mark.parametrize(
    "make", [lambda: Twenty48(size=6), Snake, Fifteen, lambda: Gomoku(size=20)]
)
def test_the_timeline_gives_every_position(make):
    game = wander(make(), 300)
    timeline = timeline_of(wander(make(), 300))
    while game.moves:
        assert state(timeline.at(len(game.moves)))[0] == state(game)[0]
        game.pop()


@pytest.mark.parametrize(("kind", "moves"), [(Twenty48, 300), (Snake, 300), (Fifteen, 99)])
def test_the_coachs_own_game_is_called_clean(kind, moves):
    play_out(game := kind(seed=2), moves)
    findings = reviewed(game)
    assert (findings.turns, findings.otherwise) == ([], "A clean game")


def test_2048_marks_the_swipe_that_pulled_the_big_tiles_out():
    game = Twenty48(start=tiles(". . . ./. . . 2/. 8 16 64/256 512 1024 2048"))
    (turn,) = reviewed(game, "U").turns
    assert (turn.ply, turn.better.move != "U", "not up" in turn.words) == (0, True, True)


def test_fifteen_marks_a_circle_where_it_begins():
    game = Fifteen(seed=4)
    play_out(game, 20)
    gap = game.tiles.index(0)
    corner = [gap + (1 if gap % 4 < 3 else -1), gap + (4 if gap < 12 else -4)]
    for cell in [corner[0], sum(corner) - gap, corner[1], gap] * 3:
        game.push(str(game.tiles[cell]))
    play_out(game)
    (turn,) = reviewed(game).turns
    assert 18 <= turn.ply <= 22


def test_snake_marks_the_entry_to_the_trap_and_not_the_crash():
    body = [(3, 0), (3, 1), (2, 1), (1, 1), (0, 1), *((x, 2) for x in range(9))]
    (turn,) = reviewed(Snake(size=10, start={"body": body}), "L L L L").turns
    assert (turn.ply, turn.better.move) == (0, "R")


def test_gomoku_marks_the_move_that_allowed_the_loss():
    (turn,) = reviewed(Gomoku(), "h8 a1 i8 a3 j8 a5 k8 l8 g8", ("white",)).turns
    assert (turn.ply, turn.better.move) in ((5, "g8"), (5, "k8"))
    assert "a5 allowed a forced loss" in turn.words


def test_gomoku_marks_a_missed_win_and_not_a_slower_one():
    (turn,) = reviewed(stones("..XXX"), "o1 d13").turns
    assert (turn.ply, "wins in 2" in turn.words) == (0, True)
    assert reviewed(stones("..XXX ... ... ... ..XXX"), "o1 d13").turns == []


def test_the_winner_of_a_quick_game_played_cleanly_and_the_loser_did_not():
    game = Gomoku()
    while advice := best_move(game, "hard" if game.to_move == "black" else "easy"):
        game.push(advice.move)
    assert (game.outcome, reviewed(game).turns) == ("black", [])
    assert reviewed(game, sides=("white",)).turns


def test_gomoku_sees_through_a_delaying_four():
    """White's k8 makes a four at ply 17, and black's win goes on once it is blocked."""
    moves = "h8 i7 j8 i8 i9 k7 h7 j7 h9 m7 l7 h10 j10 k11 j9 k9 g8 i6 j11 j12 i10 k12 f7"
    findings = reviewed(Gomoku(rule="renju"), moves, ("white",))
    assert (findings.turns, findings.otherwise) == (
        [],
        "A forced win arose, but no better move was found",
    )
