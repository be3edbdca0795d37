"""A crash, a big merge, a solved row and a five: each is seen and heard, and can be calmed."""

import pytest
import pyxel

from cart.console import motion, sound
from cart.console.layout import BOARD_SIDE, BOARD_Y, WIDTH
from cart.rules import Fifteen, Gomoku, Snake, Twenty48
from tests.boards import tiles

CARD_FRAMES = 75  # By then a result card covers the board.
FOUR = {"black": ["d8", "e8", "f8", "g8"], "white": ["a1", "c1", "e1", "g1"]}
ROW_AWAY = [1, 2, 0, 4, 6, 3, 7, 5, 8]


@pytest.fixture
def heard(monkeypatch):
    effects, play = [], sound.play
    monkeypatch.setattr(sound, "play", lambda effect: (effects.append(effect), play(effect)))
    return effects


@pytest.fixture
def sparks(monkeypatch):
    """The size of each burst that is in the air."""
    counts, burst = [], motion.burst

    def noted(x, y, frames, count, *rest):
        if 0 <= frames < motion.BURST_FRAMES:
            counts.append(count)
        burst(x, y, frames, count, *rest)

    monkeypatch.setattr(motion, "burst", noted)
    return counts


def board(player):
    player.table.draw_board()
    return bytes(pyxel.screen.data_ptr())[BOARD_Y * WIDTH : (BOARD_Y + BOARD_SIDE) * WIDTH]


MOMENTS = {
    "crash": (lambda: Snake(start={"body": [(5, 0), (4, 0), (3, 0)]}), "U"),
    "clang": (lambda: Twenty48(start=tiles("64 64 ./. . ./. . .")), "L"),
    "row": (lambda: Fifteen(start=ROW_AWAY), "3"),
    "five": (lambda: Gomoku(start=FOUR), "h8"),
}


@pytest.mark.parametrize("is_calm", [False, True])
@pytest.mark.parametrize("effect", MOMENTS)
def test_a_moment_is_heard_is_over_in_time_and_is_still_with_less_motion(
    player, heard, sparks, effect, is_calm
):
    make, move = MOMENTS[effect]
    player.shell.settings.values["calm"] = is_calm
    player.open(make(), **({"opponent": "friend"} if effect == "five" else {}))
    player.table.play(move)
    pictures = set()
    for _ in range(CARD_FRAMES):
        pictures.add(board(player))
        player.wait()
    assert effect in heard
    assert (bool(sparks), len(pictures) > 1) == (not is_calm, not is_calm)
    sparks.clear()
    player.wait(10)
    assert sparks == []


def test_sparks_begin_at_128_and_grow_with_the_tile(player, sparks):
    counts = []
    for half in (32, 64, 128, 256, 512):
        player.open(Twenty48(start=tiles(f"{half} {half} ./. . ./. . .")))
        sparks.clear()
        player.keys("LEFT")
        player.wait(12)
        counts.append(max(sparks, default=0))
    assert counts[0] == 0
    assert counts == sorted(set(counts))


def test_a_row_that_is_broken_and_mended_rings_only_once(player, heard):
    player.open(Fifteen(start=ROW_AWAY))
    player.keys("UP DOWN UP")
    assert (player.game.tiles[2], heard.count("row")) == (3, 1)


def test_the_computers_five_sounds_different(player, heard):
    player.open(Gomoku(start=FOUR), side="white")
    player.until(lambda: player.game.outcome)
    player.wait(20)
    assert ("five_lost" in heard, "five" in heard) == (True, False)
