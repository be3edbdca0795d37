import pytest

from cart.ai.gomoku import EFFORTS
from cart.console.text import letters
from cart.rules import Gomoku
from tests.boards import stones

H8 = (124, 162)


def test_the_computer_opens_at_the_centre_and_undo_returns_to_the_player(player):
    player.open(Gomoku())
    player.until(lambda: player.game.moves)
    player.keys("LEFT RETURN")
    player.until(lambda: len(player.game.moves) == 3)
    played = list(player.game.moves)
    player.keys("Z Z")
    assert player.game.moves == ["h8"]
    player.keys("Y")
    assert player.game.moves == played


def test_undo_while_the_computer_thinks_cancels_its_reply(player):
    player.open(Gomoku(), side="black")
    player.keys("RETURN Z", together=True)
    player.wait(60)
    assert player.game.moves == []


def test_a_finger_places_a_ghost_first_and_a_mouse_does_not(player):
    player.open(Gomoku(), opponent="friend")
    player.tap(H8[0] + 14, H8[1])
    player.tap(*H8)
    assert player.game.moves == []
    player.tap(H8[0] + 3, H8[1] - 3)
    player.point(H8[0] + 14, H8[1])
    player.tap(H8[0] + 14, H8[1])
    assert player.game.moves == ["h8", "i8"]


@pytest.mark.parametrize("leave", ["Z", "N"])
def test_master_is_cancelled_in_mid_thought(player, leave):
    player.shell.settings.values |= {"gomoku.side": "black", "gomoku.opponent": "master"}
    player.press("Gomoku")
    player.keys("RETURN")
    assert (player.game.moves, letters(player.scene.status())) == (["h8"], "Master is thinking…")
    player.keys(leave)
    player.wait(300)
    assert player.game.moves == []


def test_a_slow_device_gets_the_best_move_so_far(player, monkeypatch):
    monkeypatch.setattr("cart.table.coach.PATIENCE_SECONDS", 0)
    monkeypatch.setitem(EFFORTS, "master", EFFORTS["master"]._replace(work=10**12))
    player.open(Gomoku(), side="black", opponent="master")
    player.keys("RETURN")
    player.until(lambda: len(player.game.moves) == 2, most=200)
    assert player.game.to_move == "black"


@pytest.mark.parametrize(
    ("board", "words"),
    [
        ("XXXX", "makes five"),
        ("..X ..X XX.", "wins in 3"),
        ("XOOOO", "H13 blocks the four"),
        ("..OO.O", "blocks the open three"),
    ],
)
def test_a_hint_says_why(player, board, words):
    player.open(stones(board), side="black")
    player.keys("H")
    player.until(lambda: player.table.hint)
    assert words in letters(player.scene.status())
    assert player.session.notes.assisted


def test_a_renju_foul_is_refused_with_the_reason(player):
    player.open(stones("..X ..X XX.", left=5, top=5, rule="renju"), side="black")
    player.keys("RETURN")
    assert (player.game.moves, letters(player.scene.status())) == (
        [],
        "H8 is forbidden: double-three",
    )


def test_a_taken_point_is_refused_with_the_reason(player):
    player.open(Gomoku(), opponent="friend")
    player.keys("RETURN RETURN")
    assert letters(player.scene.status()) == "H8 is taken"


@pytest.mark.parametrize("numbered", [False, True])
def test_a_board_painted_stone_by_stone_is_the_board_painted_whole(player, numbered):
    player.shell.settings.values["calm"] = True
    player.wait(20)
    start = {"black": ["d5", "e5", "f4", "f3"], "white": ["a1"], "to_move": "white"}
    player.open(Gomoku(size=9, rule="renju", start=start), opponent="friend")
    if numbered:
        player.press("Numbers")
    view, marks = player.table.view, set()
    for move in ("a2", "b1", "b2", "c1", "f5", "c2"):
        player.table.play(move)
        player.wait(10)
        marks.add(bool(player.game.forbidden()))
        gradual = player.screenshot()
        view.jump(player.game)
        player.wait()
        assert player.screenshot() == gradual
    assert marks == {False, True}
