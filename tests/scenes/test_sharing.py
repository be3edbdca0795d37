"""Sharing a game or a challenge, and what the friend gets."""

import json
import subprocess
import sys

import pytest

from cart.__main__ import main
from cart.ai import best_move
from cart.host import outgoing
from cart.play.result import SCORE
from cart.rules import Fifteen, Gomoku, Snake, Twenty48, dumps, loads
from cart.sharing import link, read
from cart.sharing.reader import read_game
from tests.boards import state, wander
from tests.outside import ROOT
from tests.playing import said, saved_file, snake_scoring
from tests.waits import await_count
from tools.build import cart
from tools.player import Player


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


def challenge_from(player):
    await_count(player)
    player.press("Share", "Challenge a friend")
    return saved_file(player)


@pytest.mark.parametrize(
    ("mice", "words"),
    [
        (1, "Your friend leads: 20"),
        (2, "You equal your friend's 20"),
        (3, "You beat your friend's 20"),
    ],
)
def test_a_challenge_carries_the_result_and_sets_no_record(player, tmp_path, mice, words):
    snake_scoring(player, 2, seed=5)
    path = challenge_from(player)
    line = "Quartet Snake (10×10 · No hedgehogs): 20 points. Can you beat it?\n"
    assert path.with_suffix(".txt").read_text(encoding="utf-8").startswith(f"{line}#q1=")
    friend = Player(tmp_path / "friend")
    friend.drop(path)
    friend.wait(40)
    friend.restart()
    friend.press("Snake")
    standings = lambda: friend.library.past.standings(friend.session.variant)  # noqa: E731
    assert friend.scene.scoreboard.best()[:2] == ("To beat", 20)
    assert standings().best(SCORE, False) is None
    snake_scoring(friend, mice)
    assert (said(friend)[1], standings().best(SCORE, False).value) == (words, 10 * mice)


def test_a_result_reached_with_help_says_so_to_the_friend(player, tmp_path):
    player.start("snake", 5, size=10, hedgehogs=False)
    player.keys("H")
    player.until(lambda: player.table.hint)
    snake_scoring(player, 1)
    friend = Player(tmp_path / "friend")
    friend.drop(challenge_from(player))
    assert player.scene.line.endswith("10 points, with help.")
    snake_scoring(friend, 2)
    assert said(friend)[1] == "You beat your friend's 10 (with help)"


@pytest.mark.parametrize(
    "claim",
    [
        7,
        {"to_beat": {"score": -1}},
        {"to_beat": {"luck": 3}},
        {"to_beat": {"score": 10**20}},
        {"day": "2026-99-99"},
    ],
)
def test_a_claim_that_makes_no_sense_leaves_a_plain_challenge(player, claim):
    player.open(Twenty48(seed=1), challenge=claim)
    assert (player.game.seed, player.scene.scoreboard.best().label) == (1, "Best")


def test_a_build_that_knows_its_page_gives_a_link_on_the_desktop(player, tmp_path, monkeypatch):
    cart.stage(tmp_path, "https://example.org/quartet/")
    staged = tmp_path / outgoing.ADDRESS_FILE.relative_to(ROOT)
    monkeypatch.setattr(outgoing, "ADDRESS_FILE", staged)
    snake_scoring(player, 1, seed=5)
    path = challenge_from(player)
    note = path.with_suffix(".txt").read_bytes()
    assert b"beat it?\nhttps://example.org/quartet/#q1=" in note.replace(b"\r", b"")
    assert read_game(note).data() == json.loads(path.read_bytes())


def test_an_address_that_is_none_is_refused():
    command = [sys.executable, "-m", "tools.build", "cart", "--address", "example.org"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (result.returncode, "must begin with http" in result.stderr) == (2, True)


def test_the_folder_of_a_shared_file_can_be_opened_or_else_is_named(player, monkeypatch):
    snake_scoring(player, 1, seed=5)
    folder, started = challenge_from(player).parent, []
    monkeypatch.setattr(subprocess, "Popen", lambda command, **_: started.append(command))
    player.press("Show the folder")
    assert started[0][1:] == [folder]
    monkeypatch.undo()
    monkeypatch.setattr("cart.host.desktop.FOLDER_OPENERS", {sys.platform: "no-such-program"})
    player.press("Show the folder")
    assert player.scene._words.endswith(f"The folder is\n{folder}")


def test_moves_that_somebody_else_made_give_no_result_to_claim(player, tmp_path):
    (path := tmp_path / "game.txt").write_text("h8 a1 i8 a3 j8 a5 k8 a7")
    player.drop(path)
    player.press("Pause", "Options", "Opponent: Two players", "Easy", "Back")
    player.play("l8")
    sent = json.loads(challenge_from(player).read_bytes())
    assert ("challenge" in sent["play"], "won" in player.scene.line) == (False, False)


def test_a_challenge_at_the_puzzle_shows_the_time_to_beat(player):
    player.open(Fifteen(seed=1), challenge={"to_beat": {"time": 62_500, "steps": 90}})
    assert player.scene.heading()[1] == "To beat: 1:02.50"


def test_after_a_lost_challenge_play_again_gives_the_same_deal_and_result_to_beat(player):
    player.open(Twenty48(seed=99, size=3), challenge={"to_beat": {"score": 123_456}})
    while not player.game.outcome:
        player.play(player.game.legal_moves()[0])
    player.press("Play again")
    assert (player.game.seed, player.game.size, player.game.moves) == (99, 3, [])
    assert player.scene.scoreboard.best()[:2] == ("To beat", 123_456)


def test_after_undo_the_shared_words_and_game_agree(player):
    player.start("gomoku", 3, opponent="easy", side="black")
    while advice := best_move(player.game, "hard"):
        player.play(advice.move)
    player.press("Undo", "Undo", "Pause", "Share", "The game with its moves")
    message = saved_file(player).with_suffix(".txt").read_text()
    game = read(message)
    assert isinstance(game, Gomoku) and game.outcome is None
    assert f"the position after {len(game.moves)} moves" in message and "won" not in message
