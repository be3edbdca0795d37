"""One contract for all four games."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cart.rules import Fifteen, Gomoku, IllegalMove, Snake, Twenty48, dumps, loads
from cart.rules.dice import Dice
from tests.boards import STATE, state, wander

VARIANTS = [
    (Twenty48, {}),
    (Twenty48, {"size": 3, "fours": False}),
    (Twenty48, {"size": 8}),
    (Snake, {"size": 12}),
    (Snake, {"size": 6, "walls": False, "hedgehogs": False}),
    (Snake, {"garden": "stream", "walls": False}),
    (Snake, {"size": 8, "twist": "burrows"}),
    (Snake, {"size": 8, "twist": "molehills"}),
    (Fifteen, {"size": 3}),
    (Fifteen, {"size": 6}),
    (Gomoku, {"size": 9}),
    (Gomoku, {"size": 7, "rule": "renju"}),
]
every_variant = pytest.mark.parametrize(("kind", "options"), VARIANTS)
seeds = st.integers(0, 2**32 - 1)


@every_variant
@settings(max_examples=20)
@given(seed=seeds, count=st.integers(0, 250))
def test_pop_restores_every_position_and_the_dice(kind, options, seed, count):
    moves = wander(kind(seed=seed, **options), count, seed).moves
    game, seen = kind(seed=seed, **options), []
    for move in moves:
        seen.append(state(game))
        game.push(move)
    last = state(game)
    for before, move in zip(reversed(seen), reversed(moves)):
        assert game.pop() == move
        assert state(game) == before
    for move in moves:
        game.push(move)
    assert state(game) == last


@every_variant
@settings(max_examples=20)
@given(seed=seeds, count=st.integers(0, 250))
def test_a_record_and_a_fork_play_on_like_the_live_game(kind, options, seed, count):
    game = wander(kind(seed=seed, **options), count, seed)
    loaded, fork = loads(dumps(game)), game.fork()
    assert state(loaded) == state(game)
    assert state(wander(loaded, 40)) == state(wander(game, 40))
    assert state(wander(fork, 40))[0] == state(game)[0]


@every_variant
@settings(max_examples=40)
@given(
    seed=seeds,
    move=st.text("UDLRabe019 ", max_size=3) | st.sampled_from([None, 3, [], "x", "xz9", "01"]),
)
def test_an_illegal_move_changes_nothing(kind, options, seed, move):
    game = wander(kind(seed=seed, **options), seed % 90, seed)
    before = state(game), dumps(game)
    if move not in game.legal_moves():
        with pytest.raises(IllegalMove):
            game.push(move)
    assert (state(game), dumps(game)) == before


@every_variant
def test_a_fresh_game_has_nothing_to_take_back(kind, options):
    with pytest.raises(IllegalMove, match="no move"):
        kind(**options).pop()


@pytest.mark.parametrize(
    ("kind", "options", "cause"),
    [
        *((kind, {"size": 0}, "size") for kind in (Twenty48, Snake, Fifteen, Gomoku)),
        *((kind, {"seed": 2**32}, "seed") for kind in (Twenty48, Snake, Fifteen, Gomoku)),
        *((kind, {"start": 7}, "start") for kind in (Twenty48, Snake, Fifteen, Gomoku)),
        (Twenty48, {"size": 4.0}, "whole number"),
        (Twenty48, {"fours": "no"}, "fours"),
        (Twenty48, {"start": [[2, 2], [2, 2]]}, "square of 3 to 8"),
        (Twenty48, {"start": [[3, 0, 0]] * 3}, "power of two"),
        (Twenty48, {"start": [[0, 0, 0]] * 3}, "at least one tile"),
        (Snake, {"start": {"body": [(0, 0), (2, 0)]}}, "broken"),
        (Snake, {"start": {"body": [(0, 0)], "mice": [(0, 0)]}}, "two things"),
        (Snake, {"start": {"body": [(0, 99)]}}, "coordinate"),
        (Snake, {"start": {"mice": []}}, "needs a body"),
        (Fifteen, {"start": [2, 1, 3, 4, 5, 6, 7, 8, 0]}, "unsolvable"),
        (Fifteen, {"start": [1, 1, 3, 4, 5, 6, 7, 8, 0]}, "twice"),
        (Gomoku, {"rule": "caro"}, "rule"),
        (Gomoku, {"start": {"black": ["h8"], "white": ["h8"]}}, "two stones on h8"),
        (Gomoku, {"start": {"black": ["z8"]}}, "not on the board"),
    ],
)
def test_a_bad_option_names_its_cause(kind, options, cause):
    with pytest.raises(ValueError, match=cause):
        kind(**options)


def test_the_dice_are_splitmix64():
    dice = Dice(1234567)
    assert [dice.below(2**64) for _ in range(2)] == [6457827717110365317, 3203168211198807973]


@every_variant
def test_the_state_is_handed_out_as_copies(kind, options):
    game = wander(kind(**options), 250)
    before = repr(state(game))
    for name in STATE[kind]:
        if isinstance(value := getattr(game, name), list | dict):
            value.clear()
    assert repr(state(game)) == before
