import random
import weakref
from collections import deque

import pytest

from cart.ai import CoachUnavailable, best_move, shelf, tables, think
from cart.ai.fifteen import beam
from cart.ai.twenty48 import learned
from cart.rules import Fifteen, Gomoku, Snake, Twenty48
from cart.rules.work import finish
from tests.boards import state, tiles, wander
from tests.outside import shared
from tools.bench.games import play_out
from tools.positions import serpentine


@pytest.mark.parametrize("kind", [Twenty48, Snake, Fifteen, Gomoku])
def test_thinking_leaves_the_game_alone_and_needs_no_dice(kind):
    game = wander(kind(seed=3), 30)
    before, blind = state(game), game.fork()
    blind.seed = blind._dice = None
    assert best_move(blind, "hard") == best_move(game, "hard")
    assert best_move(game, "hard").move in game.legal_moves()
    assert state(game) == before


def test_an_ended_game_has_no_move_and_a_bad_level_is_named():
    assert best_move(Fifteen(start=[1, 2, 3, 4, 5, 6, 7, 8, 0])) is None
    with pytest.raises(ValueError, match="level must be"):
        think(Gomoku(), "grandmaster")


def test_the_tables_stay_small():
    assert sum(path.stat().st_size for path in tables.DATA.iterdir()) < 2_000_000


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (None, "missing"),
        (lambda b: b[:-9], "damaged"),
        (lambda b: b[:999] + b"?!" + b[1001:], "damaged"),
    ],
)
def test_a_bad_table_turns_the_coach_off_and_the_game_goes_on(
    damage, cause, player, tmp_path, monkeypatch
):
    for name in ("twenty48.z", "method.z") if damage else ():
        (tmp_path / name).write_bytes(damage((tables.DATA / name).read_bytes()))
    monkeypatch.setattr(tables, "DATA", tmp_path)
    monkeypatch.setattr(shelf, "_shelves", {})
    with pytest.raises(CoachUnavailable, match=cause):
        best_move(Twenty48())
    player.open(Twenty48(seed=7))
    player.keys("H")
    player.until(lambda: not player.table.coach.is_available)
    player.keys("LEFT")
    assert cause in player.shell.notices.waiting[0]
    assert (player.game.moves, player.session.notes.assisted) == (["L"], False)


def test_the_fast_slides_agree_with_the_rules():
    for seed in range(60):
        game = wander(Twenty48(seed=seed), seed * 3, seed)
        position = sum(rank * unit for rank, unit in zip(game.ranks, learned.UNITS))
        for move, after in zip("LRUD", learned.slides(position)):
            assert (after != position) == (move in game.legal_moves())
            if after != position:
                shift = (twin := game.fork()).push(move)
                twin.ranks[shift.born] = 0
                assert after == sum(r * u for r, u in zip(twin.ranks, learned.UNITS)) + (
                    shift.points << 128
                )


@pytest.mark.parametrize(("size", "moves"), [(3, 80), (4, 700), (5, 700), (8, 300)])
def test_2048_is_played_well_past_where_chance_loses(size, moves):
    game = Twenty48(seed=1, size=size)
    play_out(game, moves)
    assert len(game.moves) == moves


@pytest.mark.parametrize("variety", range(4))
def test_2048_has_good_advice_beyond_the_networks_largest_tile(variety):
    """Three swipes are legal, and only one merges the two large tiles into their corner."""
    game = Twenty48(start=tiles("65536 65536 16384 8192/4096 2048 1024 512/256 128 64 32/16 . 8 4"))
    game.push(best_move(game, variety=variety).move)
    assert game.rows[0][:3] == [131072, 16384, 8192]


def test_halving_keeps_which_tiles_are_equal_and_stops_at_a_full_chain():
    assert list(learned.scaled_down(bytes([14, 13, 13, 11, 3, 0]), 13)) == [13, 12, 12, 11, 3, 0]
    assert learned.scaled_down(chain := bytes(range(15)), 13) == chain


def test_size_three_is_optimal():
    lengths, queue = {(1, 2, 3, 4, 5, 6, 7, 8, 0): 0}, deque([(1, 2, 3, 4, 5, 6, 7, 8, 0)])
    while queue:
        gap = (board := queue.popleft()).index(0)
        for cell in (c for c in range(9) if abs(c % 3 - gap % 3) + abs(c // 3 - gap // 3) == 1):
            child = list(board)
            child[gap], child[cell] = child[cell], 0
            if tuple(child) not in lengths:
                lengths[tuple(child)] = lengths[board] + 1
                queue.append(tuple(child))
    for seed in range(25):
        advice = best_move(game := Fifteen(seed=seed, size=3))
        assert (len(advice.line), advice.proven) == (lengths[tuple(game.tiles)], True)


def test_the_bound_that_proves_optimality_never_exceeds_korfs_optimum():
    solver = finish(beam.load())
    for case in shared("korf100.json")["instances"]:
        assert case["optimal"] - 20 <= solver.at_least(case["tiles"]) <= case["optimal"]


@pytest.mark.parametrize("walls", [True, False])
@pytest.mark.parametrize("size", [6, 10])
def test_the_snake_fills_the_field(size, walls):
    for seed in range(4):
        game = Snake(seed=seed, size=size, walls=walls, hedgehogs=False)
        play_out(game, 5000)
        assert game.outcome == "won"


def test_the_route_ends_on_a_mouse_and_goes_round_a_hedgehog():
    game = Snake(start={"body": [(5, 5), (4, 5), (3, 5)], "mice": [(9, 5)], "hedgehogs": [(7, 5)]})
    for move in best_move(game).line:
        game.push(move)
    assert (game.outcome, game.body[0], len(game.moves)) == (None, (9, 5), 6)


def test_a_mouse_in_a_dead_end_is_left_alone():
    body = [(2, 0), (2, 1), (1, 1), (0, 1), *((x, 2) for x in range(8))]
    assert best_move(Snake(size=10, start={"body": body, "mice": [(0, 0)]})).move == "R"


def survives(game, steps):
    def after(move):
        (twin := game.fork()).push(move)
        return twin

    if game.outcome or not steps:
        return game.outcome != "lost"
    return any(survives(after(move), steps - 1) for move in game.legal_moves())


def test_wherever_a_way_out_exists_the_snake_takes_one():
    tight = 0
    for seed in range(150):
        start = {"body": serpentine(6, random.Random(seed).randint(12, 24)), "hedgehogs": [(3, 5)]}
        game = wander(Snake(seed=seed, size=6, start=start), seed % 25, seed)
        game._add_mouse = lambda: None  # Then the future is known, and can be searched in full.
        if not game.outcome and survives(game, 40):
            tight += 1
            play_out(game, len(game.moves) + 40)
            assert game.outcome != "lost", seed
    assert tight > 30


def test_a_coachs_tables_are_freed_when_another_games_coach_thinks():
    best_move(Twenty48())
    held = weakref.ref(shelf.shelf("2048")["twenty48.z"])
    best_move(Twenty48(seed=1))
    assert held() is not None
    best_move(Gomoku(), "hard")
    assert held() is None
