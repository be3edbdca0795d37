"""What must hold on every screen."""

import re
from collections import Counter
from itertools import combinations

import pytest
import pyxel

from cart.console import colours, language, text
from cart.console.layout import WIDTH
from cart.console.lines import PAGES
from cart.console.resources import ASSETS
from cart.console.strip import CachedStrip
from cart.console.widgets import Button
from cart.console.widths import PADDING
from cart.picture import Picture
from cart.rules import Fifteen, Twenty48
from cart.views.fifteen.options import PICTURES
from cart.views.fifteen.paint import look_alikes
from cart.views.twenty48.paint import Tray, tile_image
from tests.console.writing import LANGUAGES, LONGER, faults, shown_in  # noqa: F401
from tests.outside import ROOT
from tools.tour import tour


def reachable(panel):
    """The buttons that arrows lead to."""
    first, queue = panel.focus, [panel.focus]
    for focus in queue:
        for step in ((0, 1), (0, -1), (1, 0), (-1, 0)):
            panel.focus = focus
            if (other := panel._neighbour(*step)) not in queue:
                queue.append(other)
    panel.focus = first
    return queue


def faults_of_buttons(panel):
    boxes = [button.box for button in panel.buttons]
    rows = Counter(button.box.y for button in panel.buttons if type(button) is Button)
    if any(min(w, h) < 27 or x < 0 or x + w > WIDTH for x, _, w, h in boxes):
        yield "a button is too small for a thumb, or off the screen"
    if any(a.y == b.y and a.x < b.x + b.w and b.x < a.x + a.w for a, b in combinations(boxes, 2)):
        yield "two buttons overlap"
    for button in panel.buttons:
        is_broken = text.least_width(button.label) > button.box.w - PADDING
        if is_broken and type(button) is Button and language.current is not LONGER:
            yield f"a word of {button.label!r} is broken"
    if max(rows.values(), default=0) > 5:
        yield "a row has over five buttons"
    if len(reachable(panel)) != len(boxes):
        yield "arrows do not reach every button"


def test_every_screen_is_legible_and_within_reach_in_every_language_and_in_plain(
    player, faults, monkeypatch
):
    """Only in the made-up language may words have to take turns in their room."""
    player.shell.settings.values["calm"] = True  # So that no text is caught in mid-flight.
    ways = [*((tongue, False) for tongue in (*LANGUAGES, LONGER)), (language.ENGLISH, True)]
    shown = PAGES.shown

    def uncut(lines, most):
        if len(lines) > most and language.current is not LONGER:
            faults[language.current.code, str(lines)] = "has too little room"
        return shown(lines, most)

    monkeypatch.setattr(PAGES, "shown", uncut)
    for name in tour(player):
        panel = player.scene.panel
        for tongue, plain in ways:
            with shown_in(tongue, plain):
                panel.refresh()
                player.scene.draw()
                for fault in faults_of_buttons(panel):
                    faults[tongue.code, name] = fault
        panel.refresh()
    assert not faults, "\n".join(f"{where} {what}" for where, what in sorted(faults.items()))


def test_every_tile_and_score_is_legible_and_distinct(player, faults):
    for size in range(3, 9):
        images = [tile_image(Tray(size).side, rank) for rank in range(1, 41)]
        assert (
            len({(image.pget(6, 4), image.pget(9, image.height - 2)) for image in images[:20]})
            == 20
        )
    player.open(Twenty48())
    for power in range(25):
        player.game.score = 10**power - 1
        player.wait()
    assert faults == {}


def test_the_check_sees_faint_text(player, faults):
    pyxel.cls(colours.DUSK)
    text.write(9, 9, "faint", colours.HAZE)
    assert faults


def test_pyxels_own_font_is_never_used():
    users = [
        p.name
        for p in (ROOT / "cart").rglob("*.py")
        if re.search(r"\.text\(\w", p.read_text("utf-8"))
    ]
    assert users == ["fonts.py"]


@pytest.mark.parametrize("name", PICTURES)
def test_no_two_tiles_of_a_picture_look_alike(name):
    assert look_alikes(Picture.parse((ASSETS / f"{name}.json").read_text()), 4) == set()


def test_with_less_motion_a_move_is_drawn_finished_at_once(player):
    player.shell.settings.values["calm"] = True
    player.wait(20)
    player.open(Twenty48(seed=7))
    player.keys("LEFT")
    first = player.screenshot()
    player.wait(60)
    assert player.screenshot() == first


def test_a_strip_that_is_copied_looks_as_if_it_were_drawn(player, monkeypatch):
    def compare():
        player.scene.draw()
        copied = bytes(pyxel.screen.data_ptr())
        with monkeypatch.context() as patch:
            patch.setattr(CachedStrip, "draw", lambda _, paint, *looks: paint(*looks))
            player.scene.draw()
        assert bytes(pyxel.screen.data_ptr()) == copied

    player.open(Fifteen(start=[1, 2, 3, 4, 5, 6, 0, 7, 8]))
    player.on_frame = compare
    for label in ("Hint", "Peek", "Peek"):
        player.press(label)
        player.wait(10)
    player.keys("LEFT Z Y LEFT")
    player.wait(60)
    player.keys("LEFT RIGHT RETURN")
    assert player.game.outcome is None


@pytest.mark.parametrize("font", [text.Font.TEXT, text.Font.NUMERALS, text.Font.LARGE])
def test_a_comma_hangs_below_the_digits_and_a_full_stop_does_not(player, font):
    def lowest_row(letters):
        pyxel.cls(colours.INK)
        text.write(10, 10, letters, colours.WHITE, font)
        return player.screenshot().convert("L").point(lambda light: light > 200).getbbox()[3]

    assert lowest_row("2,580") > lowest_row("2580")
    assert lowest_row("2.580") == lowest_row("2580")
