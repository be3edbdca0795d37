"""The one-file game in examples/, played through Pyxel's own input."""

import re

import pytest
import pyxel

from examples import twenty48
from tests.outside import ROOT
from tools.player import ARROWS, start_pyxel


@pytest.fixture
def app():
    start_pyxel()
    return twenty48.App()


def press(app, name):
    for is_down in (True, False):
        pyxel.set_btn(getattr(pyxel, f"KEY_{name}"), is_down)
    frame(app)


def frame(app):
    app.update()
    app.draw()
    pyxel.flip()


def test_it_is_short_and_needs_only_the_rules_and_the_coach():
    source = (ROOT / "examples" / "twenty48.py").read_text(encoding="utf-8")
    assert len(source.splitlines()) < 200
    assert set(re.findall(r"^from (cart\S*)", source, re.MULTILINE)) == {"cart.ai", "cart.rules"}


def test_a_hint_can_be_followed_and_undone(app):
    before = app.game.rows
    press(app, "H")
    while not app.status().startswith("Try "):
        frame(app)
    press(app, app.status().split()[1].upper())
    assert len(app.game.moves) == 1
    press(app, "Z")
    press(app, "Z")
    assert app.game.rows == before


def test_a_game_is_played_to_its_end_and_another_begun(app):
    while not app.game.outcome:
        press(app, ARROWS[app.game.legal_moves()[0]])
    press(app, "H")
    assert app.status().startswith("Game over")
    press(app, "N")
    assert app.game.moves == []
