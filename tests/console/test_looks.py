"""What must hold on every screen."""

import re
from collections import Counter
from functools import cache

import pytest
import pyxel

from cart.console import colours, text
from cart.console.layout import HEIGHT, WIDTH
from cart.console.resources import ASSETS
from cart.console.strip import CachedStrip
from cart.console.widgets import Button
from cart.picture import Picture
from cart.rules import Fifteen, Twenty48
from cart.views.fifteen.options import PICTURES
from cart.views.fifteen.paint import look_alikes
from cart.views.twenty48.paint import Tray, tile_image
from tests.outside import ROOT
from tools.tour import tour

JARGON = (
    "variant|opened game|previous|absolute|relative|by the deal|aslant|a goal at a time"
    "|delete takes|press delete|smash|\\bsteer\\b|look into|play on\\b(?!\\.)|play here|\\bdeal\\b"
    "|seen before|stop keeping|\\bholds\\b|costly|has the line"
)


def contrast(first, second):
    def luminance(index):
        channels = (value / 255 for value in pyxel.colors[index].to_bytes(3))
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    return max(luminance(first), luminance(second)) / min(luminance(first), luminance(second))


@cache
def glyphs(font):
    bdf = (ASSETS / f"{font.name.lower()}.bdf").read_text()
    return {chr(int(code)) for code in re.findall(r"ENCODING (\d+)", bdf)}


@pytest.fixture
def faults(monkeypatch):
    """Looks under every text as it is written: too faint, off its plate or the screen, or cut."""
    found, seen, write, paragraph = set(), set(), text.write, text.paragraph

    def checked(x, y, words, colour, font=text.Font.TEXT, align=0, on=None, outline=None):
        image, width = on or pyxel.screen, text.width(words, font)
        left, given, words = int(x - width * align + 0.5), words, text.letters(words)
        if words and (key := (left, y, words, colour)) not in seen:
            seen.add(key)
            box = ((left + dx, y + dy) for dx in range(width) for dy in range(font.value))
            under = {image.pget(*point) for point in box} if outline is None else {outline}
            if min(contrast(colour, ground) for ground in under) < 4.5:
                found.add(f"{words!r} in {colour} on {under}")
            if (
                left < 0
                or left + width > WIDTH
                or y + font.value > HEIGHT
                or set(words) - glyphs(font)
            ):
                found.add(f"{words!r} does not fit")
            if re.search(JARGON, words, re.IGNORECASE):
                found.add(f"{words!r} is not in a player's words")
        write(x, y, given, colour, font, align, on, outline)

    def uncut(x, y, words, colour, room, align=0, most=20):
        if len(text.wrap(words, room)) > most:
            found.add(f"{words!r} is cut")
        return paragraph(x, y, words, colour, room, align, most)

    tile_image.cache_clear()
    monkeypatch.setattr(text, "write", checked)
    monkeypatch.setattr(text, "paragraph", uncut)
    return found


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


def test_every_text_is_legible_and_every_button_fits_a_thumb_and_can_be_reached(player, faults):
    player.shell.settings.values["calm"] = True  # So that no text is caught in mid-flight.
    for name in tour(player):
        panel = player.scene.panel
        assert all(min(button.box[2:]) >= 27 for button in panel.buttons), name
        rows = Counter(b.box.y for b in panel.buttons if type(b) is Button)
        assert max(rows.values(), default=0) <= 5, name
        assert len(reachable(panel)) == len(panel.buttons), name
    assert faults == set()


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
    assert faults == set()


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
    assert users == ["text.py"]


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
