"""The 15-puzzle's chief habit: who is told of it, its evidence, and the move that is blamed."""

import re
from functools import cache
from itertools import pairwise

import pytest

from cart.ai import best_move
from cart.ai.fifteen import method
from cart.ai.fifteen import review as reviewer
from cart.ai.fifteen.grid import neighbours
from cart.ai.fifteen.method import goals, progress
from cart.ai.findings import Lesson, StoredReview
from cart.ai.review import restore
from cart.rules import Fifteen
from cart.rules.work import finish
from tests.ai.reviews import at, judged, reviewed, timeline_of
from tests.boards import played
from tools.beginners.fifteen import Hands
from tools.pupils import PUPILS, play


@pytest.fixture(autouse=True)
def _rough_graph(monkeypatch):
    """The graph takes nearly all of a review's time, and no lesson depends on it."""
    monkeypatch.setattr("cart.rules.timeline.Timeline.samples", lambda line, _: [len(line.moves)])
    monkeypatch.setitem(reviewer.GRAPH_WIDTHS, 4, 3)


class ThirdInTheCorner(Hands):
    def stack(self, near, far, inward):
        super().stack(far, near, inward)


class ColumnsFirst(Hands):
    def order(self):
        size = self.size
        return [tuple(c % size * size + c // size for c in cells) for cells in super().order()]


class Fringe(Hands):
    def order(self):
        size, found = self.size, []
        for corner in range(size - 2):
            row = [corner * size + x for x in range(corner, size)]
            column = [y * size + corner for y in range(corner + 1, size)]
            for line in (row, column):
                found += [(cell,) for cell in line[:-2]] + [tuple(line[-2:])]
        return found


def beginners_game(fault, seed, size=4):
    return Hands(Fifteen(seed=seed, size=size), fault).solve()


def pupils_game(habit, seed, size=4, strength=2):
    return play(Fifteen(seed=seed, size=size), PUPILS["fifteen"](strength, seed, habit))


@cache
def lessons(habit):
    """Reviewed games of several players and sizes, whose chief habit is `habit`."""
    games = [
        beginners_game(f, seed) for f in ("one by one", "trial and error") for seed in range(8)
    ]
    games += [pupils_game(habit, seed, size) for size in (3, 4, 5) for seed in range(6)]
    games.append(pupils_game(habit, 0, 6))
    found = [(game, f) for game in games if (f := reviewed(game)).habits[:1] == (habit,)]
    assert len(found) >= 8
    return found


each_habit = pytest.mark.parametrize("habit", ["one_at_a_time", "finished_row", "long_way"])


def test_one_who_places_the_last_two_one_by_one_is_told_that_and_nothing_else():
    told = [set(reviewed(beginners_game("one by one", seed)).habits) for seed in range(20)]
    assert told.count({"one_at_a_time"}) >= 18


@pytest.mark.parametrize("size", [3, 4, 5])
@pytest.mark.parametrize("player", [Hands, ThirdInTheCorner, ColumnsFirst, Fringe])
def test_a_sound_method_is_seldom_accused(player, size):
    games = [player(Fifteen(seed=seed, size=size)).solve() for seed in range(20)]
    assert all(game.outcome for game in games)
    assert sum(bool(reviewed(game).points) for game in games) <= 4


def test_small_slips_are_seldom_a_lesson():
    assert sum(bool(reviewed(pupils_game("", seed)).points) for seed in range(20)) <= 4


def test_the_evidence_names_the_tiles_of_both_rows_and_the_moves_spent_on_them():
    game, findings = next(
        (game, findings)
        for game, findings in lessons("one_at_a_time")
        if game.size == 4 and len(findings.points) == 2
    )
    met = [progress(at(game, ply).tiles) for ply in range(len(game.moves) + 1)]
    first = [next(ply for ply, count in enumerate(met) if count >= n) for n in range(7)]
    spent = first[3] - first[2] + first[6] - first[5]
    assert findings.evidence.words == (
        "You placed 3 before 4, and 7 before 8. That shut 4 and 8 out. "
        f"You spent {spent} moves on those tiles."
    )


def test_the_picture_has_the_first_of_the_two_at_home_alone():
    for game, findings in lessons("one_at_a_time"):
        tiles = at(game, findings.evidence.ply).tiles
        first, last = (tiles[y * game.size + x] for x, y in findings.evidence.cells)
        assert (last, last % game.size) == (first + 1, 0)
        assert tiles[first - 1] == first
        assert tiles[last - 1] != last


def test_the_evidence_counts_the_moves_for_which_a_row_lay_broken():
    game = played(Fifteen(start=[1, 2, 3, 4, 0, 6, 7, 5, 8]), "2 3 6 8 5 7 4 4 7 5 8 6 3 2 5 8")
    words = reviewed(game).evidence.words
    assert words == "After row 1 was finished, it lay broken for 13 of your moves."


def fewest_moves(game, met):
    """By a search that shares nothing with the review's."""
    done = {tile - 1 for goal in goals(game.size)[:met] for tile in goal}
    goal = goals(game.size)[met]
    start = tuple(map(game.tiles.index, (0, *goal)))
    lengths = {start: 0}
    for gap, *places in (edge := [start]):
        if places == [tile - 1 for tile in goal]:
            return lengths[gap, *places]
        for cell in neighbours(game.size)[gap]:
            state = (cell, *(gap if place == cell else place for place in places))
            if cell not in done and state not in lengths:
                lengths[state] = lengths[gap, *places] + 1
                edge.append(state)
    raise ValueError("those tiles cannot come home")


@pytest.mark.parametrize("habit", ["one_at_a_time", "long_way"])
def test_a_blamed_move_lengthens_the_shortest_way_by_what_is_said(habit):
    for game, findings in lessons(habit):
        for point in findings.points:
            before, after = at(game, point.ply), at(game, point.ply + 1)
            met = progress(before.tiles)
            cost = 1 + fewest_moves(after, met) - fewest_moves(before, met)
            assert cost > 0
            if habit == "long_way":
                assert point.reason.arguments["count"] == cost
                assert point.praise.words.arguments["count"] == fewest_moves(before, met)


@each_habit
def test_the_better_way_meets_the_next_goal(habit):
    for game, findings in lessons(habit):
        for point in findings.points:
            before, after = at(game, point.ply), at(game, point.ply, point.better.line)
            assert progress(after.tiles) > progress(before.tiles)


@each_habit
def test_hint_never_plays_a_blamed_move_and_its_own_counts_as_right(habit):
    for game, findings in lessons(habit):
        for point in findings.points:
            for first_asked in range(max(point.ply - 3, 0), point.ply + 1):
                method._plan.clear()
                for ply in range(first_asked, point.ply + 1):
                    hint = best_move(at(game, ply), "method").move
                assert hint != game.moves[point.ply]
            assert judged(game, point, hint).is_good


@each_habit
def test_a_stored_review_comes_back_with_its_lessons_and_evidence(habit):
    for game, findings in lessons(habit)[:4]:
        restored = finish(restore(timeline_of(game), findings.to_store(), ("black",)))
        assert restored.points == findings.points
        assert restored.evidence == findings.evidence


def test_a_stored_lesson_on_a_harmless_move_is_not_restored():
    game = pupils_game("", 1, strength=4)
    stored = StoredReview((), (Lesson(3, "long_way", game.moves[2]),))
    assert finish(restore(timeline_of(game), stored, ("black",))) is None


@each_habit
def test_a_small_board_says_the_way_that_its_first_tile_slides(habit):
    for game, findings in lessons(habit):
        for point in findings.points:
            for still in reviewer.stills(at(game, point.ply), point, point.better_line):
                if "way" in still.words.arguments and still.route:
                    board = at(game, point.ply, point.better.line[: still.done])
                    step = board.push(point.better.line[still.done]).step
                    ways = {1: "right", -1: "left", game.size: "down", -game.size: "up"}
                    assert still.words.arguments["way"] == ways[step]


def test_the_small_boards_end_with_the_stack_and_then_both_at_home():
    for game, findings in lessons("one_at_a_time"):
        point, size = findings.points[0], game.size
        *_, stack, home = reviewer.stills(at(game, point.ply), point, point.better_line)
        assert home.cells == home.aims
        if stack.route == 2:
            (x, y), (other_x, other_y) = sorted(stack.cells)
            assert (other_x, other_y) == (x, y + 1)
            assert x >= size - 2


def test_a_stack_in_the_corner_is_finished_and_not_built_again():
    tiles = bytes([1, 2, 3, 4, 5, 6, 10, 7, 11, 9, 14, 8, 12, 15, 13, 0])
    assert reviewer._corner_stack(tiles, 4) == ("13", "14", "10", "7", "8")


def test_a_short_detour_is_never_the_lesson():
    for _, findings in lessons("long_way"):
        words = findings.evidence.words
        spent, _, enough = map(int, re.findall(r"\d+", words)[:3])
        assert spent - enough >= reviewer.PLAIN_DETOUR, words


def test_the_graph_rises_by_no_more_than_the_moves_that_were_made(monkeypatch):
    monkeypatch.setattr("cart.rules.timeline.Timeline.samples", lambda line, _: range(21))
    graph = reviewed(played(Fifteen(seed=3), beginners_game("", 3).moves[:20])).graph
    assert all(abs(a - b) <= 1 for (_, a), (_, b) in pairwise(graph))
