"""The result card, and sharing a result."""

import json
import subprocess
import sys

import pytest

from cart.host import outgoing
from cart.play.result import SCORE
from cart.rules import Fifteen, Gomoku, Snake, Twenty48
from cart.scenes.game.result_card import BEAT_FRAMES, COUNT_FRAMES, RISE_FRAMES
from cart.sharing.reader import read_game
from tests.boards import tiles
from tests.outside import ROOT
from tests.playing import labels, said, saved_file, snake_scoring
from tools.build import cart
from tools.player import Player

COUNTED = BEAT_FRAMES + RISE_FRAMES + COUNT_FRAMES


def board(player):
    return player.screenshot().crop((0, 47, 240, 287)).tobytes()


def test_the_card_greets_a_first_result_and_sets_later_ones_against_the_best(player):
    results = []
    for seed, mice in enumerate((2, 1, 2, 3)):
        snake_scoring(player, mice, seed)
        results.append(said(player))
    assert results == [
        ["A good start!", "Your first best: now beat it"],
        ["Game over", "10 off your best, 20"],
        ["Game over", "It equals your best"],
        ["A new best!", "Best score! It was 20"],
    ]


def test_a_first_loss_at_gomoku_is_not_mourned_but_a_second_is_told_plainly(player):
    for seed, headline in enumerate(("A good start!", "You lose")):
        player.start("gomoku", seed, side="black")
        while not player.game.outcome:
            free = player.game.legal_moves()
            player.play(free[len(player.game.moves) * 37 % len(free)])
        assert said(player)[0] == headline
        assert ("White has five in a row" in said(player)) == (seed == 0)


def test_the_board_stays_in_view_for_a_beat_and_then_the_result_counts_up(player):
    snake_scoring(player, 3, seed=1)
    card, shown = player.scene.card, []
    player.wait(BEAT_FRAMES - 2)
    player.table.draw_board()
    bare = board(player)
    card.draw()
    assert board(player) == bare
    for _ in range(RISE_FRAMES + COUNT_FRAMES + 2):
        player.wait()
        shown.append(card.shown_value)
    assert (shown[0], shown[-1], sorted(shown), len(set(shown)) > 10) == (0, 30, shown, True)


def test_with_less_motion_nothing_counts(player):
    player.shell.settings.values["calm"] = True
    snake_scoring(player, 1, seed=1)
    player.wait(BEAT_FRAMES)
    assert player.scene.card.shown_value == 10


@pytest.mark.parametrize(
    ("game", "move"),
    [
        (Twenty48(start=tiles(". 8 16/32 64 128/8 16 32")), "L"),
        (Snake(size=10, start={"body": [(9, 0), (8, 0)]}), "U"),
        (Fifteen(start=[1, 2, 3, 4, 5, 6, 7, 0, 8]), "8"),
        (Gomoku(start={"black": ["a1", "b1", "c1", "d1"], "white": []}), "e1"),
    ],
)
@pytest.mark.parametrize("way", ["See board", "ESCAPE", "a tap"])
def test_every_card_offers_the_same_and_can_be_put_aside_to_undo(player, game, move, way):
    player.open(game, opponent="friend")
    player.play(move)
    player.wait(COUNTED)
    assert {"Play again", "Review", "Share", "Menu"} <= set(labels(player))
    with_card = board(player)
    if way == "See board":
        player.press(way)
    elif way == "ESCAPE":
        player.keys(way)
    else:
        player.tap(120, 60)
    player.wait()
    assert (player.scene.card, board(player) != with_card) == (None, True)
    player.press("Result", "See board", "Undo")
    assert player.game.outcome is None


def test_the_card_sets_a_solve_against_par(player):
    player.open(Fifteen(start=[1, 2, 3, 4, 5, 6, 7, 0, 8]))
    player.play("7", "7", "8")
    player.wait(COUNTED)
    assert said(player)[-1] == "2 moves over par"


def challenge_from(player):
    player.wait(COUNTED)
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


def test_a_scramble_that_has_been_solved_opens_afresh(player):
    for _ in range(2):
        player.open(Fifteen(start=[1, 2, 3, 4, 5, 6, 7, 0, 8]))
        player.play("8")
    assert len(player.library.past.games()) == 2


def test_a_challenge_at_the_puzzle_shows_the_time_to_beat(player):
    player.open(Fifteen(seed=1), challenge={"to_beat": {"time": 62_500, "steps": 90}})
    assert player.scene.heading()[1] == "To beat: 1:02.50"


def test_undoing_a_smash_leads_to_a_stuck_board_that_is_not_the_games_end(player):
    player.open(Twenty48(start=tiles(". 8 16/32 64 128/8 16 32")))
    player.keys("LEFT")
    player.wait(60)
    player.keys("X RETURN Z")
    player.wait(COUNTED)
    assert (player.scene.card, player.scene.status()) == (None, "No tile can move")
    player.press("Redo")
    assert player.game.outcome is None
