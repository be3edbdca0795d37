"""Records of Snake that are made today, in the releases' readers."""

import json

import pytest

from cart.rules import Snake, dumps
from tests.boards import wander
from tests.releases import FORMATS, checked_out, run_script


@pytest.mark.parametrize("commit", FORMATS.values())
def test_a_release_replays_a_plain_game_alike_and_refuses_a_twist(commit, tmp_path):
    games = [wander(Snake(seed=n, size=10 + n, walls=n % 2 == 0), 1500, n) for n in range(8)]
    twisted = [Snake(twist=twist) for twist in ("burrows", "molehills", "night")]
    release = checked_out(commit, tmp_path)
    ends = json.loads(run_script(release, "replay_records.py", *map(dumps, games + twisted)))
    today = [[g.body, g.mice, g.hedgehogs, g.warnings, g.outcome] for g in games]
    assert ends[: len(games)] == json.loads(json.dumps(today))
    assert all("twist" in refusal for refusal in ends[len(games) :])
