"""The Plain setting, and marks that do not depend on their colour."""

import pytest
import pyxel

from cart.ai.advice import Advice
from cart.console.layout import BOARD_Y, WIDTH
from cart.rules import Gomoku
from cart.views.overlay import Marks
from tests.console.writing import contrast, linear
from tests.waits import await_save


def lightness_to_a_deuteranope(colour):
    """By the matrix of Viénot, Brettel and Mollon (1999). Hue is left out altogether."""
    r, g, b = linear(colour)
    yellow, blue = 0.29275 * r + 0.70725 * g, -0.02234 * r + 0.02234 * g + b
    return 0.9278 * yellow + 0.0722 * blue + 0.05


def patch(player, square):
    x, y = player.place(square)
    points = ((x + dx, y + dy) for dx in range(-10, 11) for dy in range(-10, 11))
    return [lightness_to_a_deuteranope(pyxel.screen.pget(*point)) for point in points]


def differing(first, second):
    """The pixels that differ by the contrast that WCAG asks of a graphic."""
    return sum(max(pair) / min(pair) >= 3 for pair in zip(first, second))


@pytest.mark.parametrize("plain", [False, True])
def test_gomokus_hint_and_rings_stand_out_with_no_colour(player, plain):
    player.shell.settings.values |= {"plain": plain, "calm": True}
    player.shell.apply_settings()
    game = Gomoku()
    for move in ("c6", "f6", "a15", "o15"):
        game.push(move)
    player.open(game)
    player.point(1, 1)
    player.table.draw_board(cursor=None)
    black, white, empty = (patch(player, square) for square in ("c6", "f6", "j6"))
    player.table.draw_board(
        cursor=None, hint=Advice("j6", ("j6",), 0, False), marks=Marks(((2, 9), (5, 9)))
    )
    assert min(differing(patch(player, "j6"), other) for other in (black, white, empty)) >= 40
    assert differing(patch(player, "c6"), black) >= 40
    assert differing(patch(player, "f6"), white) >= 40


def test_plain_quiets_the_game_that_is_open_and_is_remembered(player):
    def look():
        player.wait(40)
        edge = {pyxel.screen.pget(x, BOARD_Y - 2) for x in range(WIDTH)}
        wood = {pyxel.screen.pget(x, player.place("a15")[1] - 9) for x in range(20, WIDTH - 20)}
        ramp = player.scene.panel.world.plain
        return len(edge) + len(wood), contrast(ramp.text, ramp.face)

    player.press("Gomoku")
    colours, _ = before = look()
    player.keys("O")
    player.press("Settings", "Plain", "Back", "Back")
    assert (after := look())[0] < colours and after[1] > max(before[1], 15)
    await_save(player)
    player.restart()
    player.to_menu()
    player.press("Gomoku")
    assert look() == after
