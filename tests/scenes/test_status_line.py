"""What the line of status asks for, and explains."""

import pytest

from cart.rules import Gomoku


def test_remove_tile_prompts_even_while_a_hint_shows(player):
    player.start("2048", 1)
    player.press("Hint")
    player.until(lambda: player.table.hint)
    player.press("Remove tile")
    assert player.scene.status() == "Choose a tile to remove"


@pytest.mark.parametrize(("name", "options"), [("snake", {}), ("fifteen", {"hiding": True})])
def test_a_prompt_names_the_device_in_use(player, name, options):
    def prompt():
        return player.scene.status() + player.table.overlay().banner

    player.start(name, 1, **options)
    player.keys("M")
    assert "arrow" in prompt()
    player.pad("START START")
    assert ("D-pad" in prompt(), "arrow" in prompt(), "swipe" in prompt()) == (True, False, False)


@pytest.mark.parametrize(("square", "reason"), [("h8", "taken"), ("j8", "three")])
def test_a_first_tap_on_a_point_that_cannot_be_played_says_why(player, square, reason):
    start = {"black": ["h8", "i8", "j9", "j10"], "white": ["a1", "a3", "a5", "a7"]}
    player.open(Gomoku(rule="renju", start=start), side="black")
    player.look()
    for phase in ("down", "up"):
        player.app.touch(phase, 1, *player.place(square), False)
    assert reason in player.scene.status()
