"""The puzzles that were tried in 74db680, and today's links to puzzles in that release."""

import json

import pytest

from cart.play.specs import SPECS
from cart.results.puzzles import puzzle_record
from cart.sharing import link
from cart.stages import links, puzzles, stages
from tests.playing import DAY
from tests.releases import FORMATS, checked_out, run_script
from tests.scenes.pupil import learn, solve
from tools.player import Player


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    return checked_out(FORMATS[3], tmp_path_factory.mktemp("release"))


def tries(player, name):
    games = player.library.past.attempts(name)
    return [[game.notes.stage, game.notes.stars, game.length] for game in games]


def test_ratings_and_tries_stay_and_a_puzzle_left_half_done_costs_nothing(release, tmp_path):
    played = json.loads(run_script(release, "play_puzzles.py", tmp_path / "home"))
    player = Player(tmp_path / "home")
    player.seconds += DAY
    assert played["gomoku"]["unfinished"]
    for name, then in played.items():
        learn(player, name)
        assert puzzle_record(player.library, name).ratings == then["ratings"]
        assert tries(player, name) == then["tries"]
        player.press("Puzzles")
        solve(player)
        *before, now = puzzle_record(player.library, name).ratings
        assert before == then["ratings"]
        assert now > before[-1]
        assert tries(player, name)[: len(then["tries"]) - 1] == then["tries"][:-1]
        assert then["unfinished"] in [stage for stage, _, _ in tries(player, name)]


def test_the_release_gets_the_position_of_a_link_or_says_why_not(release, tmp_path):
    shared = {f"{name} puzzle": puzzles(name)[40] for name in SPECS}
    shared |= {f"{name} stage": stages(name)[4] for name in SPECS}
    for title, stage in shared.items():
        (tmp_path / title).write_text(link.fragment(links.record_of(stage).text()))
    files = [tmp_path / title for title in shared]
    opened = json.loads(run_script(release, "play_puzzles.py", tmp_path / "home", *files))
    for title, stage in shared.items():
        start = json.loads(stage.record().text())["options"]["start"]
        is_refused = title.startswith("snake") and "cannot be opened: " in str(opened[title])
        assert opened[title] == start or is_refused, title
