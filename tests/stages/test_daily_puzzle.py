"""The pool of daily puzzles, and the tool that mined it."""

from datetime import date, timedelta
from hashlib import sha256

import pytest

from cart.rules import Gomoku
from cart.stages import daily_puzzle, stages
from cart.stages.daily import DAYS, WEEKS
from cart.stages.reading import CONTENT
from tools.puzzles.gomoku import layout
from tools.stages.gomoku import LENGTHS, is_proved, mine, read_puzzle
from tools.stages.gomoku_solution import has_shortcut

POOL = (CONTENT / "daily-gomoku.txt").read_text(encoding="utf-8")
MONDAY = date(2027, 1, 4)
CYCLE = [MONDAY + timedelta(days) for days in range(WEEKS * DAYS)]


def test_the_pool_never_changes():
    checksum = "286d07f0269f56e5ccf6f908903d3d584d0285d4185f1350c26b9b0a96400382"
    assert sha256(POOL.encode()).hexdigest() == checksum


@pytest.mark.parametrize(
    ("day", "moves"),
    [
        (date(2026, 12, 28), "e10 d10 i10"),
        (date(2027, 1, 1), "h9 h10 g10 g8 i8 f11 k6"),
        (date(2028, 2, 29), "i9 h9 i7 i10 i5"),
        (date(2040, 7, 1), "h9 k7 l7 g5 f4 h5 h4 i9 j11 k12 f7"),
    ],
)
def test_a_date_keeps_its_puzzle(day, moves):
    assert daily_puzzle(day).solution == moves.split()


@pytest.mark.parametrize("weekday", range(DAYS))
def test_every_puzzle_is_a_forced_win_of_its_weekdays_length(weekday):
    for line in POOL.splitlines()[weekday * WEEKS : (weekday + 1) * WEEKS]:
        assert is_proved(line, LENGTHS[weekday]), line


def test_quiet_moves_shorten_none_of_a_sample():
    for number, line in list(enumerate(POOL.splitlines()))[::20]:
        assert not has_shortcut(read_puzzle(line)[0], LENGTHS[number // WEEKS]), line


def test_every_solution_earns_three_stars_and_the_week_gets_harder():
    for day in CYCLE:
        stage = daily_puzzle(day)
        game = stage.deal()
        for move in stage.solution:
            game.push(move)
        assert stage.stars(game) == 3
        assert stage.goal.limits[0] == (2, 3, 3, 4, 4, 5, 6)[day.weekday()]


def test_no_puzzle_repeats_another_or_a_stage():
    shapes = {layout(daily_puzzle(day).deal()) for day in CYCLE}
    assert len(shapes) == 371
    assert shapes.isdisjoint(
        layout(stage.deal()) for stage in stages("gomoku") if stage.deal().stones
    )


def test_a_shape_is_the_same_when_turned_shifted_and_recoloured():
    game = Gomoku(start={"black": ["a1", "b1"], "white": ["a3"]})
    turned = Gomoku(start={"white": ["h8", "h7"], "black": ["j8"], "to_move": "white"})
    other = Gomoku(start={"black": ["a1", "b1"], "white": ["a4"]})
    assert layout(game) == layout(turned) != layout(other)


def test_a_slow_or_unfinished_win_is_not_proved():
    stones = "g8 h8 i6 i7/a1 a3 o1 o3/black/"
    assert is_proved(stones + "i8 j8 i9 i10 i5", 3)
    assert not is_proved(stones + "a15 o15 i8 j8 i9 i10 i5", 4)
    assert not is_proved(stones + "i8 j8 i9 i10 a15", 3)


def test_mining_gives_proved_puzzles():
    lines = mine(1)
    assert all(is_proved(line, length) for line, length in zip(lines, LENGTHS, strict=True))


def test_a_date_is_required():
    with pytest.raises(ValueError, match="date must be"):
        daily_puzzle("2027-01-04")
