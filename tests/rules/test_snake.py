import pytest

from cart.rules import IllegalMove, Snake
from tests.boards import wander
from tools.positions import serpentine


def test_a_fresh_snake_has_length_three_and_cannot_reverse():
    game = Snake()
    assert (game.body, game.heading, len(game.mice)) == ([(10, 10), (9, 10), (8, 10)], "R", 1)
    with pytest.raises(IllegalMove, match="reverse"):
        game.push("L")


def test_it_grows_on_the_tick_it_eats():
    game = Snake(start={"body": [(2, 0), (1, 0), (0, 0)], "mice": [(3, 0)]})
    game.push("R")
    assert (game.body, game.score, len(game.mice)) == ([(3, 0), (2, 0), (1, 0), (0, 0)], 10, 1)


@pytest.mark.parametrize(("move", "cause"), [("U", "wall"), ("D", "body"), ("R", "hedgehog")])
def test_a_fatal_move_leaves_the_body_and_names_what_was_hit(move, cause):
    body = [(1, 0), (0, 0), (0, 1), (1, 1), (2, 1)]
    game = Snake(start={"body": body, "hedgehogs": [(2, 0)]})
    game.push(move)
    assert (game.outcome, game.body, game.crash.cause) == ("lost", body, cause)


def test_the_head_may_enter_the_cell_that_the_tail_is_leaving():
    game = Snake(start={"body": [(1, 0), (0, 0), (0, 1), (1, 1)]})
    game.push("D")
    assert (game.outcome, game.body) == (None, [(1, 1), (1, 0), (0, 0), (0, 1)])


def test_without_walls_it_wraps():
    game = Snake(size=6, walls=False, start={"body": [(5, 0), (4, 0)]})
    game.push("R")
    game.push("U")
    assert game.body[:2] == [(0, 5), (0, 0)]


def test_the_last_mouse_appears_on_the_last_cell_and_wins():
    game = Snake(size=6, start={"body": serpentine(6, 34), "mice": [(1, 5)]})
    game.push("L")
    assert game.mice == [(0, 5)]
    game.push("L")
    assert (game.outcome, game.legal_moves(), len(game.body)) == ("won", [], 36)


def test_hedgehogs_come_and_go_fairly_and_mice_gather():
    arrivals = departures = most_mice = 0
    for seed in range(12):
        game = Snake(seed=seed, size=16)
        for move in wander(Snake(seed=seed, size=16), 700, seed).moves:
            warned, before = game.warnings, set(game.hedgehogs)
            game.push(move)
            departures += len(before - set(game.hedgehogs))
            most_mice = max(most_mice, len(game.mice))
            for x, y in set(game.hedgehogs) - before:
                arrivals += 1
                around = {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
                assert (x, y) in warned
                assert max(abs(x - game.body[0][0]), abs(y - game.body[0][1])) >= 4
                assert not around & {*game.body, *before}
                assert all(0 <= v < 16 for cell in around for v in cell)
    assert (arrivals > 30, departures > 20, most_mice) == (True, True, 4)


def test_with_hedgehogs_off_none_is_announced():
    game = Snake(hedgehogs=False)
    for tick in range(200):
        wander(game, 1, tick)
        assert game.warnings == game.hedgehogs == []
