"""The Snake coach takes over a tangled snake: it fills the field, or takes its best chance."""

import pytest

from cart.ai import best_move, snake
from cart.ai.snake import loop, reasons
from cart.ai.snake.position import SnakePosition
from cart.rules import Snake
from cart.rules.work import finish
from tools.bench.tangles import coiled, take_over, wandered


def drawn(text):
    """A start from rows of the body's places, counted from the head, and M for a mouse."""
    rows = [line.split() for line in text.strip().splitlines()]
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    body = sorted((cell for cell in marks if marks[cell] != "M"), key=lambda c: int(marks[c]))
    return {"body": body, "mice": [cell for cell in marks if marks[cell] == "M"]}


@pytest.fixture(autouse=True)
def no_memories(monkeypatch):
    monkeypatch.setattr(snake, "_memories", {})


@pytest.mark.parametrize(
    "options", [{"size": 7}, {"size": 7, "walls": False}, {"size": 8}, {"size": 8, "walls": False}]
)
@pytest.mark.parametrize("seed", range(2))
def test_a_half_full_tangle_is_untangled_and_the_field_filled(options, seed):
    assert take_over(wandered(0.5, seed, **options)) == "won"


def test_a_field_of_odd_size_is_filled_from_the_deal_and_from_a_coil():
    assert take_over(Snake(size=7)) == take_over(coiled(0.5, 0, size=9)) == "won"


@pytest.mark.parametrize(
    "options", [{"size": 6}, {"size": 7}, {"size": 7, "walls": False}, {"garden": "stones"}]
)
@pytest.mark.parametrize("seed", range(2))
def test_the_worst_tangles_end_too_and_nearly_full(options, seed):
    game = wandered(0.85, seed, **options)
    assert take_over(game) in ("won", "lost")
    assert len(game.body) >= game.area - 3


@pytest.mark.parametrize("seed", range(6))
def test_the_way_to_the_tail_can_be_followed_and_only_grows(seed):
    game, way, holes = wandered(0.6, seed, size=8, hedgehogs=False), [], 64
    for turn in range(30):
        position = SnakePosition(game)
        way = finish(loop.way_to_tail(position, way[1:], turn))
        cells = position.body + way[:-1]
        assert (way[-1], len(set(cells))) == (position.body[-1], len(cells))
        assert 64 - len(cells) <= holes
        holes = 64 - len(cells)
        game.push(position.moves(way)[0])
        assert game.outcome is None


def test_where_no_mouse_is_safe_the_coach_takes_one_and_says_so():
    start = drawn(
        """
         M  1  2  3  4  M
        33  0 27 26  5  6
        32 29 28 25  8  7
        31 30 23 24  9 10
        20 21 22 15 14 11
        19 18 17 16 13 12
        """
    )
    game = Snake(size=6, start=start)
    while (advice := best_move(game)).value:
        game.push(advice.move)
        assert game.tick < 300
    assert game.tick > 2 * 34  # It has gone round first.
    assert reasons.explain(game, advice).words == "No mouse is safe; this is the nearest"
    assert (take_over(game), len(game.body)) == ("lost", 35)
