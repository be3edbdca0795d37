"""The 15-puzzle's pool of puzzles."""

from collections import Counter
from statistics import mean

from cart.ai.fifteen.method import Instruction, Solving
from cart.rules.phrase import NOTHING
from cart.stages import puzzles
from cart.views.fifteen.options import PICTURES
from tools.stages.fifteen_method import play


def test_the_taught_method_earns_three_stars_in_nearly_all_by_ways_that_set_no_limit():
    earned = [puzzle.stars(play(puzzle, seed=1000)) == 3 for puzzle in puzzles("fifteen")]
    assert mean(earned) > 0.95


def is_solved_one_by_one(puzzle):
    """Each tile goes home by a shortest way, and stays there."""
    solving = Solving(puzzle.deal().tiles)
    for place, tile in enumerate(order := [*puzzle.goal.tiles]):
        finished = [t for t in order if t not in puzzle.goal.to_place] + order[:place]
        way = solving.way(tile, [tile - 1], [t - 1 for t in finished if t != tile])
        if way is None:
            return False
        solving.slide(way, Instruction(NOTHING, ()))
    return len(solving.slides) <= puzzle.goal.limits[0]


def test_one_tile_at_a_time_fails_in_four_of_five():
    assert 0 < mean(map(is_solved_one_by_one, puzzles("fifteen"))) <= 0.2


def test_every_puzzle_marks_its_tiles():
    marked = {len(puzzle.goal.deliveries(puzzle.deal())) for puzzle in puzzles("fifteen")}
    assert marked == {1, 2, 3}


def test_each_picture_has_a_good_share():
    shown = Counter(puzzle.deal().seed % len(PICTURES) for puzzle in puzzles("fifteen"))
    assert min(shown[place] for place in range(len(PICTURES))) >= 30
