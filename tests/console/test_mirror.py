"""The mirror for a screen reader, as the page is given it."""

from contextlib import contextmanager

import pytest
import pyxel

from cart.console import fonts, text
from cart.rules import Fifteen, Snake, Twenty48
from cart.table.table import Table
from tools.tour import tour


class Listener:
    """A player who knows only what the mirror shows and says."""

    def __init__(self, player):
        self._player, self.heard = player, []
        player.app.use_screen_reader(self)
        self.wait()

    def show(self, reflection):
        self.screen = reflection

    def say(self, words):
        self.heard.append(words)

    def wait(self, frames=30):
        self._player.wait(frames)

    def hears(self, deed, *arguments):
        """What is said after `deed`."""
        self.wait()
        self.heard.clear()
        deed(*arguments)
        self.wait()
        return " ".join(self.heard)

    def act(self, deed, first=0, second=0):
        self._player.app.act_in_mirror(deed, first, second)

    def press(self, *names):
        for name in names:
            self.act("press", next(n for n, b in enumerate(self.screen.buttons) if name in b.name))
            self.wait()

    @property
    def cells(self):
        return [cell for row in self.screen.board.rows for cell in row]


@pytest.fixture
def listener(player):
    return Listener(player)


def test_every_screen_of_the_tour_has_all_its_words_and_buttons_mirrored(
    player, listener, monkeypatch
):
    drawn, faults, draw_board, picture = [], [], Table.draw_board, text.picture

    def put(image, x, y, letters, *_):
        drawn.extend([letters] if image is pyxel.screen else [])

    def draw_board_unlettered(table, **changes):
        before = drawn[:]
        draw_board(table, **changes)
        drawn[:] = before

    @contextmanager
    def picture_unlettered(*description):
        before = drawn[:]
        with picture(*description):
            yield
        drawn[:] = before

    for name in tour(player):
        player.app.use_screen_reader(listener)
        with monkeypatch.context() as patch:
            patch.setattr(fonts, "draw", put)
            patch.setattr(Table, "draw_board", draw_board_unlettered)
            patch.setattr(text, "picture", picture_unlettered)
            drawn.clear()
            player.app.mirror.draw()
        screen, buttons = listener.screen, player.scene.panel.buttons
        mirrored = " ".join([screen.title, *screen.words, *(b.name for b in screen.buttons)])
        faults += [(name, words) for words in drawn if words.rstrip(text.MORE) not in mirrored]
        if [b.enabled for b in buttons] != [b.is_enabled for b in screen.buttons if b.name]:
            faults.append((name, "its buttons"))
        if screen.title == "Quartet" and "menu" not in name and player.shell.scenes[1:]:
            faults.append((name, "its title"))
        player.app.use_screen_reader(None)
    assert faults == []


def test_a_swipe_says_what_merged_and_where_the_new_tile_came(player, listener):
    player.open(Twenty48(seed=1, start=[[0, 0, 0], [32, 32, 0], [0, 0, 2]]))
    said = listener.hears(player.keys, "LEFT")
    (born,) = (
        cell for cell in listener.cells if cell[:2] not in ("A2", "A1") and "empty" not in cell
    )
    assert said == f"Left. Merged 64 at A2. New {born[4:]} at {born[:2]}."
    assert "A2, 64" in listener.cells


def test_fast_play_says_only_the_last_move(player, listener):
    player.start("2048", 1)
    said = listener.hears(player.keys, "LEFT DOWN RIGHT UP LEFT DOWN")
    assert (said.count("New "), said[:5]) == (1, "Down.")


def test_a_hint_is_said_with_its_move_and_an_undo_with_its_place(player, listener):
    player.start("2048", 1)
    player.keys("LEFT DOWN")
    assert "The coach would play" in listener.hears(
        lambda: (player.keys("H"), player.until(lambda: player.table.hint))
    )
    assert "Back to move 1" in listener.hears(player.keys, "Z")


def test_gomoku_says_each_stone_with_its_threat_and_the_lines_through_a_point(player, listener):
    player.start("gomoku", opponent="friend")
    player.click("h8 a1 i8 a3")
    assert listener.hears(listener.act, "pick", 9, 7) == "Black J8 makes an open three."
    assert "H8, black" in listener.cells
    assert listener.screen.focus == "cell 9 7"
    assert (
        listener.hears(listener.act, "survey", 6, 7) == "G8. Across: H8 black, I8 black, J8 black."
    )


def test_a_tile_is_slid_by_its_cell_and_the_ending_is_said(player, listener):
    player.open(Fifteen(start=[1, 2, 3, 4, 5, 6, 0, 7, 8]))
    assert listener.hears(listener.act, "pick", 1, 2).startswith("7 left. Home: 7. Gap at B1.")
    said = listener.hears(lambda: (listener.act("pick", 2, 2), listener.wait(200)))
    assert "Solved!" in said
    assert listener.screen.buttons[int(listener.screen.focus.split()[1])].name == "Play again"


def test_snake_says_where_the_mouse_is_and_what_lies_each_way(player, listener):
    start = {"body": [(2, 2), (1, 2), (0, 2)], "mice": [(5, 0)], "hedgehogs": [(2, 4)]}
    player.open(Snake(size=6, start=start))
    assert listener.hears(listener.act, "survey") == (
        "Head at C4, facing right. Mouse 3 right, 2 up. "
        "Right: hedge in 4. Down: hedgehog in 2. Up: hedge in 3."
    )


def test_a_choice_is_said_as_it_changes_and_a_notice_once(player, listener):
    listener.press("Settings")
    assert "Music: 80%" in listener.hears(listener.press, "Music")
    assert listener.hears(lambda: (player.keys("M"), listener.wait(200))).count("Sound off") == 1


@pytest.mark.parametrize("way", [("Snake",), ("Today", "Snake")])
def test_the_snake_waits_for_each_press_in_a_new_game_and_in_a_days_task(player, listener, way):
    listener.press(*way)
    assert "Mouse" in listener.hears(listener.act, "swipe", "ULRD".index(player.game.heading))
    listener.wait(120)
    assert len(player.game.moves) == 1


def test_an_ending_is_said_once(player, listener):
    player.start("gomoku", opponent="friend")
    player.click("h8 a1 i8 a3 j8 a5 k8 a7")
    said = listener.hears(lambda: (listener.act("pick", 11, 7), listener.wait(200)))
    assert said.count("Black has five in a row") == 1
    assert "See board" not in said
