"""After an upgrade, nothing is worse than the release showed. Its own code plays, and says so."""

import json
from itertools import product

import pytest

from cart.library.stars import best_stars
from cart.play.specs import SPECS
from tests.library.stored import bests, open_backup
from tests.releases import FORMATS, checked_out, run_script
from tools.libraries import Memory, read_library

SEEDS = range(8)
SIZES = {"2048": 3, "fifteen": 3, "snake": 10}


def shown(library):
    """As the script gives it for the release."""
    past, found = library.past, {}
    for name, size in SIZES.items():
        spec = SPECS[name]
        standings = past.standings(spec.variant({"size": size}))
        for measure, assisted in product((*spec.bests, *spec.highest), (False, True)):
            if best := standings.best(measure, assisted):
                sign = -1 if measure.less_is_better else 1
                found[f"{name} {measure.key} {assisted}"] = sign * best.value
        for count in spec.rolling:
            if average := standings.best_average(count):
                found[f"{name} average of {count}"] = -average
        if (mean := standings.average(spec.trend)) is not None:
            found[f"{name} mean"] = -mean if spec.trend.less_is_better else mean
        found[f"{name} played"], found[f"{name} won"] = standings.counts()
    days = past.days()
    found |= best_stars(past.attempts("2048")) | dict.fromkeys(map(str, days.earned), 1)
    return found | {"streak": days.streak, "best streak": days.best_streak}


@pytest.mark.parametrize("version", [2, 3])
def test_no_best_average_star_or_streak_is_worse_from_a_folder_or_a_backup(tmp_path, version):
    release = checked_out(FORMATS[version], tmp_path / "release")
    played = json.loads(run_script(release, "play_formats_2_and_3.py", tmp_path, version, *SEEDS))
    for seed, then in played.items():
        told, clock = [], lambda then=then: then["seconds"]
        from_folder, from_backup = (
            read_library(p, told, clock) for p in (tmp_path / seed, Memory())
        )
        open_backup(from_backup, (tmp_path / f"{seed}.json").read_text())
        for library in (from_folder, from_backup, read_library(tmp_path / seed, told, clock)):
            now, was = shown(library), then["shown"]
            worse = {key: (was[key], now.get(key)) for key in was if now.get(key, -1e9) < was[key]}
            assert (worse, told) == ({}, []), seed
            assert len(library.past.games()) == len(from_backup.past.games()), seed
    kinds = {key for then in played.values() for key in then["shown"]}
    assert {"fifteen average of 5", "fifteen average of 12", "2048 score True"} <= kinds


def test_no_best_of_the_first_release_is_worse(tmp_path):
    release = checked_out(FORMATS[1], tmp_path / "release")
    played = json.loads(run_script(release, "play_format_1.py", tmp_path, *SEEDS[:4]))
    for seed, then in played.items():
        now = bests(read_library(tmp_path / seed))
        for name, key, value in then:
            measure, _, assisted = key.partition(" ")
            if measure == "frames":
                assert round(now[name, "time", bool(assisted)] * 0.06) <= value, (seed, key)
            elif measure == "steps":
                assert now[name, measure, bool(assisted)] <= value, (seed, key)
            else:
                assert now[name, measure, bool(assisted)] >= value, (seed, key)
    assert {"score", "score assisted", "frames"} <= {
        key for then in played.values() for _, key, _ in then
    }
