"""Snake's lessons in whole games, checked with the rules alone."""

import re
from functools import cache, partial
from random import Random

import pytest

from cart.ai import best_move
from cart.ai.review import restore
from cart.ai.snake.escape import stills
from cart.ai.snake.way_out import WayOutSearch
from cart.rules import Snake
from cart.rules.work import finish
from tests.ai.reviews import at, judged, reviewed, timeline_of
from tests.boards import played
from tools.beginners.snake import Cruiser, Darter, play
from tools.pupils import PUPILS
from tools.pupils import play as pupil_play

FIELDS = [
    {"size": 6},
    {"size": 7, "walls": False},
    {"size": 8, "walls": False},
    {"size": 10},
    {"garden": "stones"},
    {},
]


@cache
def lessons(field):
    """Lost games of three kinds of player, each with its findings, if it has a lesson."""
    deal = partial(Snake, **FIELDS[field])
    games = [play(kind, seed, "", deal) for kind in (Darter, Cruiser) for seed in range(4)]
    if FIELDS[field].get("size", 20) < 10:
        games += [pupil_play(deal(seed=seed), PUPILS["snake"](4, seed)) for seed in range(4)]
    found = [(game, findings) for game in games if (findings := reviewed(game)).points]
    assert len(found) >= 4
    return found


def lives(game, steps):
    """By trying every way."""
    if game.outcome or not steps:
        return game.outcome != "lost"
    for move in game.legal_moves():
        game.push(move)
        does_live = lives(game, steps - 1)
        game.pop()
        if does_live:
            return True
    return False


@pytest.fixture(params=range(len(FIELDS)), ids=map(str, FIELDS))
def lost(request):
    return lessons(request.param)


def test_nothing_lives_after_the_blamed_step_and_the_better_line_lives_on(lost):
    for game, findings in lost:
        (point,) = findings.points
        assert not lives(at(game, point.ply + 1), len(game.segments))
        assert lives(at(game, point.ply, point.better.line), len(game.segments))


def test_hint_plays_the_better_step_and_never_the_blamed_one(lost):
    for game, findings in lost:
        (point,) = findings.points
        hint = best_move(at(game, point.ply), variety=game.seed)
        assert hint.move == point.better.move != game.moves[point.ply]


def test_the_judge_accepts_just_the_steps_that_can_live(lost):
    for game, findings in lost:
        (point,) = findings.points
        for move in at(game, point.ply).legal_moves():
            verdict = judged(game, point, move)
            moves = verdict.line.moves if verdict.is_good else [move]
            assert lives(at(game, point.ply, moves), len(game.segments)) == verdict.is_good


def test_a_stored_review_comes_back_with_the_same_lesson_and_evidence(lost):
    for game, findings in lost:
        again = finish(restore(timeline_of(game), findings.to_store(), ()))
        assert findings.evidence
        assert (again.points, again.evidence) == (findings.points, findings.evidence)


@pytest.mark.parametrize("options", [{"size": 6}, {"size": 7, "walls": False}])
def test_the_search_agrees_with_trying_every_way_in_tangles(options):
    fates = []
    for seed in range(12):
        game = pupil_play(Snake(seed=seed, **options), PUPILS["snake"](4, seed))
        for back in range(2, min(10, len(game.moves))):
            before = at(game, len(game.moves) - back)
            fate = finish(
                WayOutSearch().fate(before, move := Random(back).choice(before.legal_moves()))
            )
            after = played(before, fate.way_out or [move])
            assert lives(after, len(after.segments)) != fate.is_trapped
            fates.append(fate.is_trapped)
    assert {*fates} == {True, False}


def test_the_last_mouse_is_a_way_out_although_the_tail_is_far():
    rows = [[(x, y) for x in range(6)][:: -1 if y % 2 else 1] for y in range(6)]
    mouse, *body = (cell for row in rows for cell in row)
    game = Snake(size=6, start={"body": body[1:], "mice": [mouse, body[0]]})
    assert finish(WayOutSearch().fate(game, "L")).way_out == ("L", "L")


def test_a_chaser_is_told_the_share_of_moves_that_neared_a_mouse():
    game = play(Darter, 0, "")
    replay, nearer = Snake(seed=0), 0
    for move in game.moves:
        (x, y), (to_x, to_y) = replay.body[0], replay.ahead(replay.body[0], move)
        before = min(abs(x - mx) + abs(y - my) for mx, my in replay.mice)
        nearer += any(abs(to_x - mx) + abs(to_y - my) < before for mx, my in replay.mice)
        replay.push(move)
    findings = reviewed(game)
    assert findings.evidence.words == (
        f"{100 * nearer // len(game.moves)}% of your moves chased the nearest mouse. "
        f"Move {findings.points[0].ply + 1} left you in this pocket, with no way out."
    )


def test_a_pocket_that_could_be_left_is_blamed_only_at_the_step_that_wasted_it():
    body = [(3, 0), (3, 1), (3, 2), (3, 3), (2, 3), (1, 3), (0, 3), *((x, 4) for x in range(6))]
    game = played(Snake(size=10, hedgehogs=False, start={"body": body}), "L L D L U U")
    findings = reviewed(game)
    (point,) = findings.points
    assert lives(at(game, point.ply), 20)
    assert not lives(at(game, point.ply + 1), 20)
    assert findings.evidence.words == (
        f"Move 1 shut you in. Move {point.ply + 1} missed the last way out."
    )
    assert findings.evidence.ply == point.ply
    (gap,) = point.framing.aims
    assert gap in at(game, point.ply).segments
    assert gap in list(at(game, point.ply, point.better.line).segments)[1:5]
    _, way_out = stills(at(game, point.ply), point, point.better_line)
    assert at(game, point.ply, point.better.line[: way_out.done + 1]).segments[0] == gap


def test_a_sign_is_a_lesson_only_if_its_hedgehog_ended_the_game():
    told = crossed = 0
    for seed in range(12):
        game = pupil_play(Snake(seed=seed, size=10), PUPILS["snake"](3, seed, "warning"))
        replay, signs = Snake(seed=seed, size=10), []
        for move in game.moves:
            signs.append(replay.warnings)
            replay.push(move)
            crossed += replay.body[0] in signs[-1]
        if (findings := reviewed(game)).habits == ("warning",):
            told += 1
            stood, age = map(int, re.findall(r"\d+", findings.evidence.words))
            assert game.crash.cause == "hedgehog"
            assert (findings.points[0].framing.title == "Not looking ahead") == (age > 3)
            assert signs[-age - stood - 1 : -age + 1] == [[], *[[game.crash.cell]] * stood, []]
            assert at(game, findings.evidence.ply).warnings == [game.crash.cell]
    assert told
    assert crossed
