"""A data folder as format 1 wrote it. Never edit these files: they stand for players' games."""

import json
import shutil
from pathlib import Path

import pytest

from cart.views import VIEWS
from tools.player import Player

HERE = Path(__file__).parent
EXPECTED = json.loads((HERE / "format1.json").read_text())


@pytest.fixture
def player(home):
    shutil.copytree(HERE / "format1", home)
    return Player(home)


@pytest.mark.parametrize("slot", EXPECTED)
def test_each_stored_game_opens_in_the_same_position(player, slot):
    name, expected = slot.split("-")[0], dict(EXPECTED[slot])
    player.shell.settings.values |= {f"{name}.{k}": v for k, v in expected.pop("options").items()}
    player.press(VIEWS[name].title)
    player.until(lambda: hasattr(player.scene, "session"))
    assert json.loads(json.dumps({key: getattr(player.game, key) for key in expected})) == expected
    assert not player.shell.notices.waiting


def test_settings_results_and_the_picture_open_too(player):
    shell = player.shell
    assert (shell.settings.values["sound"], shell.settings.values["music"]) == (False, 1)
    assert shell.settings.picture().palette == (0xFF0000, 0x0000FF)
    tally = shell.results.tally("2048-4-fours")
    assert (tally.played, tally.find("score", False).value) == (
        1,
        EXPECTED["2048-4-fours"]["score"],
    )
