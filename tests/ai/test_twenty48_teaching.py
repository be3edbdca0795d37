"""What a review of 2048 teaches over whole games, checked by replaying them with the rules."""

import re
from functools import cache

import pytest

from cart.ai import best_move
from cart.ai.findings import Lesson, StoredReview
from cart.ai.review import recall, restore
from cart.ai.twenty48.habits import BURIED, HABITS
from cart.ai.twenty48.swipe import Swipe
from cart.rules import Twenty48
from cart.rules.work import finish
from tests.ai.reviews import at, reviewed, timeline_of
from tests.boards import played, tiles
from tools.beginners.twenty48 import cornering, merging, play, rocking
from tools.bench.habits import pupils_game
from tools.bench.hints import coachs_game

STYLES = {"rocking": rocking, "merging": merging, "cornering": cornering}
GAMES = [(style, seed, 4) for style in (*STYLES, "pupil") for seed in range(200, 206)]
GAMES += [("merging", 200, 3), ("merging", 200, 5), ("cornering", 200, 5)]


@cache
def lesson(style, seed, size):
    game = play(STYLES[style], seed, "", size) if style in STYLES else pupils_game("2048", 0, seed)
    return game, reviewed(game)


def boards(game):
    replay = Twenty48(seed=game.seed, size=game.size)
    return [replay.rows, *(played(replay, [move]).rows for move in game.moves)]


def has_corner(rows):
    return max(map(max, rows)) in (rows[0][0], rows[0][-1], rows[-1][0], rows[-1][-1])


def figure(evidence):
    return int(re.findall(r"\d+", str(evidence.words))[-1])


@pytest.mark.parametrize("case", GAMES)
def test_the_better_swipe_is_hints_and_the_blamed_one_is_not(case):
    game, findings = lesson(*case)
    for point in findings.points:
        hint = best_move(at(game, point.ply), "method").move
        assert hint == point.better.move != game.moves[point.ply]


@pytest.mark.parametrize("case", GAMES)
def test_a_stored_review_has_the_same_lessons_and_evidence(case):
    game, findings = lesson(*case)
    again = finish(restore(timeline_of(game), findings.to_store(), ()))
    assert [point.mistake for point in again.points] == [point.mistake for point in findings.points]
    assert again.evidence == findings.evidence
    assert bool(findings.evidence) == bool(findings.points)


@pytest.mark.parametrize("case", GAMES)
def test_a_tile_that_the_words_name_is_marked_on_the_board_that_is_shown(case):
    game, findings = lesson(*case)
    for point in (point for point in findings.points if point.habit in ("corner", "home_row")):
        for (move, *_), reason in (point.mistake, point.better_line):
            rows = at(game, point.ply, [move]).rows
            tile = reason.words.arguments.get("tile", 0) * (2 if "merges" in reason.words else 1)
            assert tile in {0, *(rows[y][x] for x, y in reason.after)}, reason.words


@pytest.mark.parametrize("seed", range(200, 206))
def test_a_player_who_seldom_has_a_corner_is_taught_only_that_with_a_map(seed):
    game, findings = lesson("rocking", seed, 4)
    held, shares = list(map(has_corner, boards(game))), findings.evidence.shares
    assert set(findings.habits) == {"corner"}
    assert figure(findings.evidence) == round(100 * sum(held) / len(held))
    assert sum(shares[cell] for cell in (0, 3, 12, 15)) == figure(findings.evidence)
    assert sum(shares) == 100


@pytest.mark.parametrize("case", GAMES)
def test_the_better_swipe_never_leaves_the_largest_tile_alone(case):
    game, findings = lesson(*case)
    for point in findings.points:
        rows = at(game, point.ply, [point.better.move]).rows
        lines, top = (*rows, *zip(*rows)), max(map(max, rows))
        assert any(max(pair) == top and min(pair) for row in lines for pair in zip(row, row[1:]))


@pytest.mark.parametrize(
    ("style", "tip"), [("merging", "Swipe mostly towards one corner."), ("rocking", "")]
)
def test_only_a_player_who_swipes_every_way_is_told_which_way_to_go(style, tip):
    assert lesson(style, 200, 4)[1].evidence.tip == tip


def test_a_player_who_keeps_a_corner_is_mostly_taught_its_row():
    chief = [lesson("cornering", seed, 4)[1].habits[:1] for seed in range(200, 206)]
    assert chief.count(("home_row",)) > len(chief) / 2


def test_the_coachs_own_game_has_no_lesson():
    assert reviewed(coachs_game("method", 5, most=300)).points == []


def test_a_2_beside_an_8_is_not_walled_in():
    game = Twenty48(start=tiles(". . . ./2 2 . ./16 8 8 ./32 16 8 2"))
    assert BURIED.test(Swipe(game, "R"), Swipe(game, "L")) is None


def test_a_later_habit_that_was_stored_for_a_player_with_no_corner_gives_way_to_the_corner():
    game, findings = lesson("rocking", 200, 4)
    timeline = timeline_of(game)
    candidates = (
        Lesson(ply, habit.key, move)
        for ply in range(len(game.moves))
        for move in timeline.at(ply).legal_moves()
        for habit in HABITS[3:]
    )
    old = next(each for each in candidates if finish(recall(timeline, each)))
    again = finish(restore(timeline, StoredReview(findings.to_store().graph, (old,)), ()))
    assert again.to_store() == findings.to_store()


def test_the_evidence_of_a_very_long_game_says_which_moves_it_counts(monkeypatch):
    monkeypatch.setattr("cart.ai.twenty48.survey.MOST_MOVES", 100)
    game = play(merging, 2, "")
    evidence, held = reviewed(game).evidence, list(map(has_corner, boards(game)[-101:]))
    assert evidence.words.startswith("Last 100 moves: ")
    assert figure(evidence) == round(100 * sum(held) / len(held))


@pytest.mark.parametrize("seed", [777_003, 777_007])
def test_a_review_guards_one_row_with_one_piece_of_advice(seed):
    _, findings = lesson("cornering", seed, 4)
    assert len({p.framing.advice for p in findings.points if p.habit == "home_row"}) == 1
