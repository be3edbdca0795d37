"""Where a notice is shown, and when."""

from cart.console.layout import BOARD_Y, STATUS_Y
from cart.rules.phrase import Phrase
from tests.boards import won_by_black


def test_a_notice_in_a_game_covers_only_the_line_of_status_and_all_of_it_is_shown(
    player, monkeypatch
):
    player.shell.settings.values["calm"] = True
    player.start("2048", 7)
    player.wait(30)
    before, pages = player.screenshot(), []
    player.shell.tell(words := "Nothing is being saved: No space left on device. You can play on.")
    player.wait()
    after = player.screenshot()
    changed = [
        y
        for y in range(320)
        if any(before.getpixel((x, y)) != after.getpixel((x, y)) for x in (4, 120))
    ]
    assert STATUS_Y - 3 <= min(changed) < max(changed) < BOARD_Y
    while player.shell.notices.waiting:
        pages += player.shell.notices._page(player.scene.notice_box())[0]
        player.wait()
    assert " ".join(dict.fromkeys(pages)) == words


def test_a_notice_waits_for_a_hint_to_be_read(player):
    player.start("2048", 7)
    player.keys("H")
    player.until(lambda: player.table.hint)
    player.keys("M")
    player.wait(300)
    assert (player.scene.notice_box(), list(player.shell.notices.waiting)) == (None, ["Sound off"])


def test_a_notice_on_the_study_board_covers_no_button(player):
    player.open(won_by_black())
    player.press("Pause", "Study board")
    player.keys("Z Z Z Z Z Z Z")
    player.until(lambda: len(player.scene.best) == 3)
    player.wait(300)
    before = player.screenshot()
    player.shell.tell(Phrase("A notice"))
    player.wait()
    after = player.screenshot()
    assert after != before
    for x, y, w, h in (button.box for button in player.scene.panel.buttons):
        assert after.crop((x, y, x + w, y + h)) == before.crop((x, y, x + w, y + h))
