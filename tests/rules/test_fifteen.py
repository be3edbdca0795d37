from collections import Counter

import pytest

from cart.rules import Fifteen, IllegalMove
from tests.outside import shared


def even_way_home(tiles, size):
    """Solvability told another way: swaps to sort, and the gap's distance, agree in parity."""
    cells, swaps = [(tile - 1) % len(tiles) for tile in tiles], 0
    for i in range(len(cells)):
        while cells[i] != i:
            j = cells[i]
            cells[i], cells[j], swaps = cells[j], cells[i], swaps + 1
    return (swaps + sum(divmod(tiles.index(0), size))) % 2 == 0


@pytest.mark.parametrize("size", [3, 4, 5, 6])
def test_a_thousand_deals_are_solvable_and_unsolved(size):
    for seed in range(1000):
        game = Fifteen(seed=seed, size=size)
        assert even_way_home(game.tiles, size)
        assert game.outcome is None


def test_every_tile_is_as_likely_on_every_cell():
    seen = Counter(pair for s in range(9000) for pair in enumerate(Fifteen(seed=s, size=3).tiles))
    assert len(seen) == 81
    assert 880 < min(seen.values()) <= max(seen.values()) < 1120


def test_a_far_tile_slides_those_between_and_solving_ends_the_game():
    game = Fifteen(start=[1, 2, 3, 4, 5, 6, 0, 7, 8])
    assert game.legal_moves() == ["1", "4", "7", "8"]
    with pytest.raises(IllegalMove, match="not in line"):
        game.push("5")
    game.push("8")
    assert (game.tiles, game.steps, game.outcome) == ([1, 2, 3, 4, 5, 6, 7, 8, 0], 2, "won")


def test_korfs_puzzles_are_accepted():
    for case in shared("korf100.json")["instances"]:
        assert Fifteen(start=case["tiles"]).tiles == case["tiles"]
