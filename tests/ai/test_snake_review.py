"""Reviewing Snake: the pocket, the way out, the judge, and a hint's reason."""

import pytest

from cart.ai import best_move, turning_points
from cart.ai.snake import reasons
from cart.rules import Snake
from tests.ai.reviews import at, judged, reviewed
from tests.boards import played

# The head is at (3, 0), heading up, and the body shuts off the three cells to its left.
TRAP = [(3, 0), (3, 1), (2, 1), (1, 1), (0, 1), *((x, 2) for x in range(9))]
POCKET = ((0, 0), (1, 0), (2, 0))


def snake(body, size=10, walls=True, **animals):
    return Snake(size=size, walls=walls, start={"body": body, **animals})


def can_live(game, steps):
    """By trying every way."""
    if game.outcome or not steps:
        return game.outcome != "lost"
    return any(can_live(played(game.fork(), move), steps - 1) for move in game.legal_moves())


def hint(game):
    return reasons.explain(game, best_move(game))


def test_the_entry_to_the_trap_is_blamed_and_not_the_crash():
    (point,) = turning_points(played(snake(TRAP), "L L L L"))
    assert (point.ply, point.better.move, point.mistake.moves) == (0, "R", ("L",) * 4)
    assert point.mistake.reason == (
        "Left enters a pocket of 3 cells, and the snake is 14 long.",
        POCKET,
        POCKET,
    )
    assert not can_live(played(snake(TRAP), "L"), 3)


def test_the_way_out_outlives_the_crash():
    (point,) = turning_points(game := played(snake(TRAP), "L L L L"))
    assert point.praise.words == "Right keeps a way to the tail, which moves aside."
    end = at(game, 0, point.better.line)
    assert (end.tick, end.outcome) == (12, None)
    assert can_live(end, 20)


def test_there_is_no_pocket_in_the_open_or_where_the_field_wraps():
    assert reasons.pocket(snake(TRAP), "R") is None
    assert reasons.pocket(snake(TRAP, walls=False), "L") is None


def test_a_hedgehog_can_close_a_pocket():
    assert reasons.pocket(snake(TRAP, hedgehogs=[(0, 0)]), "L") == {(1, 0), (2, 0)}


@pytest.mark.parametrize("game", [Snake(size=6), snake(TRAP, hedgehogs=[(6, 0)])])
def test_a_plain_slip_is_no_lesson(game):
    findings = reviewed(played(game, "R R R"))
    assert (game.outcome, findings.points) == ("lost", [])
    assert findings.remark == "The crash was a slip, and no bad habit."


def test_a_snake_that_was_doomed_from_the_start_has_no_lesson():
    assert reviewed(played(snake([(2, 0), *TRAP]), "L L L")).points == []


def test_the_judge_names_what_a_step_runs_into():
    (point,) = turning_points(game := played(snake(TRAP), "L L L L"))
    assert judged(game, point, "U") == (False, (("U",), ("Up runs into the hedge.", (), ())))


def test_a_hint_warns_of_a_pocket_and_shades_it():
    assert hint(snake(TRAP)) == ("Go right: left is a pocket", POCKET, POCKET)


def test_a_hint_does_not_warn_of_a_pocket_that_the_tail_opens_in_time():
    game = snake(TRAP[:5], mice=[(6, 0)])
    assert can_live(played(game.fork(), "L"), 20)
    assert hint(game).words == "Follow the dots to a safe mouse"


def test_a_hint_promises_no_mouse_where_there_is_none():
    assert hint(snake([(5, 5), (4, 5)])).words == "Follow the dots to keep a way out"


def test_a_hint_admits_that_there_is_no_way_out():
    assert hint(played(snake(TRAP), "L")).words == "No way out was found; this is longest"


def test_through_a_whole_game_every_pocket_that_a_hint_names_is_fatal():
    game, warnings = Snake(size=6, seed=1, hedgehogs=False), 0
    while game.tick < 400 and (advice := best_move(game)):
        words, cells, _ = reasons.explain(game, advice)
        if words.endswith("is a pocket"):
            warnings += 1
            assert not can_live(played(game.fork(), words.split()[2][0].upper()), len(cells))
        game.push(advice.move)
    assert warnings
