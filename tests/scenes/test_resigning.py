"""Resigning, against the computer and by link, and leaving a game that is lost."""

import subprocess
import sys

import pytest

from cart.library import backup
from cart.play.result import Cause, Verdict
from cart.play.specs import SPECS
from cart.rules import Gomoku
from cart.rules.work import finish
from tests import releases
from tests.playing import labels
from tests.scenes.friends import begin, follow, games, play_out, saved_message, send
from tests.waits import await_card
from tools.player import Player

CORNERS = ["a1", "o1", "a15", "o15", "a8", "o8", "h1", "h15", "c1", "m1", "c15", "m15"]


def resign(player):
    player.press("Pause", "Resign", "Resign")


def verdicts(player):
    return [game.result.verdict for game in games(player)]


def play_until_lost(player):
    """Stones at the edge, until the computer cannot be stopped."""
    player.start("gomoku", 1, opponent="keen", side="black")
    for move in CORNERS:
        player.play(move)
        black = player.game.legal_moves()
        if sum(bool(player.game.five_at(name, "white")) for name in black) > 1:
            return
    raise AssertionError("the computer made no open four")


def test_resigning_to_the_computer_is_a_loss_that_lasts(player):
    player.start("gomoku", opponent="easy", side="black")
    player.press("Pause")
    assert "Resign" not in labels(player, enabled=True)
    player.press("Resume")
    player.play("h8")
    player.press("Pause", "Resign", "Cancel")
    assert verdicts(player) == [Verdict.UNFINISHED]
    resign(player)
    player.library.close()
    player.restart()
    player.press("Gomoku")
    await_card(player)
    assert player.scene.card.ending.headline == "You lose"
    assert "Against Easy: Won 0, lost 1" in [r.words for r in player.scene.card.ending.remarks]
    assert player.session.result.cause is Cause.BLACK_RESIGNED


def test_playing_on_after_resigning_is_another_game(player):
    player.start("gomoku", opponent="easy", side="black")
    player.play("h8", "a1")
    resign(player)
    player.press("Undo")
    player.play("o15")
    assert verdicts(player) == [Verdict.LOST, Verdict.UNFINISHED]


@pytest.mark.parametrize("keys", ["N", "Z N"])
def test_a_game_that_is_left_at_an_open_four_is_a_loss(player, keys):
    play_until_lost(player)
    player.keys(keys)
    assert verdicts(player) == [Verdict.LOST]


def test_a_lost_game_that_is_only_opened_again_goes_on(player):
    play_until_lost(player)
    player.to_menu()
    player.press("Gomoku")
    assert verdicts(player) == [Verdict.UNFINISHED]


@pytest.mark.parametrize(
    ("black", "white", "to_move", "rule", "is_lost"),
    [
        ("a1", "h8 i8 j8 k8", "black", "exact", True),
        ("g8", "h8 i8 j8 k8", "black", "exact", False),
        ("g8", "h8 i8 j8 k8", "white", "exact", True),
        ("a1 a2 a3 a4", "h8 i8 j8 k8", "black", "exact", False),
        ("a1", "h8 i8 j8", "black", "exact", False),
        ("g8 l6 l7 m9 n10", "h8 i8 j8 k8", "black", "renju", True),  # The block is a foul.
    ],
)
def test_what_is_clearly_lost_for_black(black, white, to_move, rule, is_lost):
    start = {"black": black.split(), "white": white.split(), "to_move": to_move}
    game = Gomoku(rule=rule, start=start)
    assert SPECS["gomoku"].seats.is_clearly_lost(game, "black") == is_lost


@pytest.mark.parametrize("moves", ["h8", "h8 i9", "h8 i9 j10"])
def test_a_friend_is_told_by_link_whoever_is_to_move(ann, ben, moves):
    begin(ann)
    play_out(ann, ben, moves)
    resign(ben)
    message = saved_message(ben)
    assert "I resign" in message.read_text()
    assert follow(ann, message) == ""
    assert (verdicts(ann), verdicts(ben)) == ([Verdict.WON], [Verdict.LOST])
    assert ann.scene.status() == "White has resigned"
    assert [player.library.past.due_by_link("gomoku") for player in (ann, ben)] == [[], []]
    assert "no new move" in follow(ann, message)
    assert "your own link" in follow(ben, message)


def test_a_resignation_that_crosses_a_move_ends_the_game_for_both(ann, ben):
    begin(ann)
    play_out(ann, ben, "h8 i9")
    resign(ben)
    resignation = saved_message(ben)
    assert "resignation" in follow(ben, send(ann, "j10"))
    follow(ann, resignation)
    assert (verdicts(ann), verdicts(ben)) == ([Verdict.WON], [Verdict.LOST])


def test_resigning_in_the_swap2_opening(ann, ben):
    ann.start("gomoku", opponent="link", opening="you_open")
    follow(ben, send(ann, "h8 i9 j10"))
    resign(ben)
    follow(ann, saved_message(ben))
    assert (verdicts(ann), verdicts(ben)) == ([Verdict.WON], [Verdict.LOST])


def test_a_resignation_reaches_the_players_other_device_by_link_or_backup(ann, ben, tmp_path):
    begin(ann)
    first, phone, tablet = send(ann, "h8"), Player(tmp_path / "phone"), Player(tmp_path / "tablet")
    for device in (ben, phone, tablet):
        follow(device, first)
    resign(ben)
    follow(phone, saved_message(ben))
    (file := tmp_path / "backup.json").write_text(finish(backup.write(ben.library)).text)
    tablet.drop(file)
    tablet.press("Add it")
    assert (verdicts(phone), verdicts(tablet)) == ([Verdict.LOST], [Verdict.LOST])


RELEASED_READER = """
import sys
from cart.host.file import File
from cart.opening import unpack
from cart.rules.work import finish
print(*finish(unpack(File(sys.argv[1]))).moves)
"""


def test_the_released_reader_shows_the_position_of_a_resignation(ann, ben, tmp_path):
    begin(ann)
    play_out(ann, ben, "h8 i9 j10")
    resign(ben)
    release = releases.checked_out(releases.FORMATS[3], tmp_path / "release")
    command = [sys.executable, "-c", RELEASED_READER, saved_message(ben)]
    assert subprocess.check_output(command, cwd=release, text=True).strip() == "h8 i9 j10"


def test_a_game_resigned_with_no_stone_on_the_board_has_a_card_and_a_place_in_progress(ann):
    begin(ann)
    ann.click("h8")
    ann.keys("Z")
    resign(ann)
    assert (ann.session.moves, verdicts(ann)) == ([], [Verdict.LOST])
    ann.to_menu()
    ann.press("Progress", "Gomoku")
    ann.until(lambda: not ann.scene.work)
    assert games(ann)[0].notes.habits == ()
