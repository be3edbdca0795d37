
import pytest

from cart.__main__ import main
from cart.rules import Fifteen, Gomoku, Snake, Twenty48, dumps, loads
from cart.sharing import link
from tests.boards import state, wander
from tests.playing import saved_file
from tools.player import Player


@pytest.mark.parametrize("kind", [Twenty48, Snake, Fifteen, Gomoku])
def test_step_drag_play_and_play_from_here(player, kind):
    game = wander(kind(seed=1), 20)
    moves = list(game.moves)
    player.start(kind.name, 1, opponent="friend")
    player.play(*moves)
    player.press("Pause", "Review", "Review it", "Replay")
    player.look()
    player.table.seek(20)
    player.keys("LEFT LEFT RIGHT")
    assert player.table.session.ply == 19
    for step in ((200, 20, True), (120, 60), (120, 60, False)):
        player.point(*step)
    assert state(player.table.session.game)[0] == state(wander(kind(seed=1), 10))[0]
    player.press("Run")
    player.until(lambda: player.table.session.ply == 12)
    player.keys("Z Y")  # A step by hand stops it.
    player.press("Play from here")
    assert (player.game.moves, player.session.notes.assisted) == (moves[:12], True)
    assert player.session.moves == moves
    player.press("Pause", "Last game")
    assert player.game.moves == moves


def share(player, label):
    player.press("Pause", "Share", label)
    path = saved_file(player)
    player.keys("ESCAPE ESCAPE")
    return path


def test_a_shared_deal_or_game_opens_for_a_friend_and_replaces_nothing(player, tmp_path):
    player.start("2048", 9)
    player.play(*wander(Twenty48(seed=9), 30).moves)
    mine = state(player.game)
    challenge, whole = (
        share(player, "Challenge a friend"),
        share(player, "The game with its moves"),
    )
    assert state(loads(whole.read_text())) == mine
    friend = Player(tmp_path / "friend")
    friend.drop(challenge)
    assert (friend.game.rows, friend.scene.scoreboard.best()[:2]) == (
        Twenty48(seed=9).rows,
        ("To beat", player.game.score),
    )
    friend.keys("LEFT UP")
    attempt = state(friend.game)
    friend.drop(whole)
    assert (state(friend.game), friend.scene.heading()[1]) == (mine, "Shared")
    friend.drop(challenge)
    assert (state(friend.game), len(friend.library.past.games())) == (attempt, 2)


def test_a_game_too_long_for_a_friend_to_open_says_so_first(player, home, monkeypatch):
    monkeypatch.setattr("cart.scenes.game.share.MAX_MOVES", 8)
    player.open(wander(Twenty48(), 9))
    player.to_menu()
    player.press("History", "Unfinished", "Share", "The game with its moves")
    assert ("over a million moves" in player.scene._words, (home / "shared").exists()) == (
        True,
        False,
    )


def test_gomoku_saves_sgf_and_opens_it(player):
    player.open(game := wander(Gomoku(seed=1, rule="renju"), 9), opponent="friend")
    player.drop(share(player, "Save as .sgf"))
    assert (player.game.moves, player.game.rule, player.game.seed) == (game.moves, "renju", 0)


def test_a_bad_file_or_link_is_named_on_screen_and_on_the_command_line(player, tmp_path):
    (path := tmp_path / "GAME.TXT").write_text("h8 i9 h8")
    player.drop(path)
    assert list(player.shell.notices.waiting) == ["GAME.TXT cannot be opened: move 3: h8 is taken."]
    broken = "https://example.org/" + link.fragment(
        dumps(Snake()).replace('"moves": ""', '"moves": "L"')
    )
    for source, cause in (
        (path, "move 3: h8 is taken"),
        (broken, "move 1: L would reverse"),
        (tmp_path / "no", "cannot be read"),
    ):
        with pytest.raises(SystemExit, match=cause):
            main(["open", str(source)])
