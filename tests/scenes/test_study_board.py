"""The study board, through Pyxel's own input."""

import subprocess
import sys
from dataclasses import replace

import pytest

from cart.console.layout import HEIGHT, WIDTH
from cart.console.text import letters
from cart.play.gomoku import OPPONENT
from cart.play.origin import Source
from cart.rules import Gomoku
from cart.rules.record import Record
from cart.scenes.game.play import Play
from cart.scenes.menu import Menu
from cart.scenes.study.board import StudyBoard, open_study_board
from cart.sharing.reader import read_game
from tests.outside import ROOT
from tools.tour.study import study

GAME = "h8 h9 i9 g7"


@pytest.fixture
def player(player):
    player.steps_a_frame = 4  # Most of these tests need little of the coach.
    return player


def lines(player):
    return [" ".join(line) for line in player.scene.study.lines]


def tap(player, name):
    """As a finger does, without hovering."""
    player.tap(*player.place(name))


def test_a_variation_is_tried_and_left_with_the_mouse(player):
    study(player, GAME, cursor=2)
    player.click("c3 c4")
    assert lines(player) == [GAME, "h8 h9 c3 c4"]
    assert player.table.session.game.moves == ["h8", "h9", "c3", "c4"]
    player.press("Lines", "Main line: H8 H9 I9 G7")
    player.keys("Y Y")
    assert player.table.session.game.moves == GAME.split()
    player.press("Lines", "Variation 1, move 3: C3 C4", "Lines", "Make main")
    assert lines(player) == ["h8 h9 c3 c4", GAME]
    player.press("Lines", "Delete move", "Delete")
    assert lines(player) == [GAME]


def test_a_fingers_first_tap_shows_the_coachs_line_and_its_second_plays_the_move(player):
    study(player, "h8 a1 i8 o1 j8 a15")
    board = player.scene
    player.until(lambda: not board.thinker or (board.best[1:] and board.best[1].proven))
    tap(player, "k8")
    assert (len(board.table.marks.line), len(board.study.path)) == (3, 6)
    tap(player, "k8")
    assert board.study.path[6:] == ("k8",)


def test_the_pad_steps_and_plays_the_coachs_move(player):
    study(player, "h8 g8 i8 h9 j8 i10 k8 a1")
    player.pad("LEFTSHOULDER")
    player.until(lambda: player.scene.best)
    player.pad("Y A")
    assert player.scene.study.path[7:] == ("l8",)


def test_arrows_enter_and_esc_alone_set_up_stones_side_and_rule(player):
    study(player, "h8")
    player.keys("ESCAPE RIGHT RIGHT RETURN RETURN")  # Set up, with white's stone in hand.
    player.keys("RIGHT RETURN LEFT RETURN")
    player.keys("UP " * 8 + "RETURN RIGHT RETURN RETURN DOWN")  # Over the top edge, and back.
    player.keys("ESCAPE ESCAPE")
    game = player.scene.study.game
    assert (game.stones, game.to_move) == ({"h8": "white", "i8": "white"}, "black")
    assert game.rule == "renju"
    player.keys("ESCAPE ESCAPE")
    assert isinstance(player.scene, Menu)


def test_a_set_up_says_which_line_it_cut_and_keeps_the_old_study(player):
    study(player, GAME, cursor=2)
    player.press("More", "Set up")
    player.click("g7")
    player.press("Done")
    assert lines(player) == ["i9"]
    assert "before move 2 (G7 is taken)" in letters(player.shell.notices.waiting[0])
    player.press("More", "Studies", "Exact five · 2 stones · 1 line")
    assert lines(player) == [GAME]


def test_set_up_refuses_a_second_five_and_can_be_undone_or_cancelled(player):
    study(player, "h8 a1 i8 a2 j8 a3 k8 a4 l8")
    player.press("More", "Set up", "White")
    player.click("a5")
    assert "both sides" in player.table.message
    player.press("Clear")
    player.keys("Z")
    assert len(player.scene.position.stones) == 9
    player.press("Clear", "Cancel")
    assert (len(player.scene.study.game.stones), len(player.scene.kept)) == (9, 1)


def test_a_study_that_was_left_goes_on_from_its_game_and_is_listed_from_any_other(player):
    study(player, GAME, cursor=2)
    player.click("c3")
    player.press("Back")
    assert "kept in History" in player.shell.notices.waiting[0]
    study(player, GAME, cursor=1)
    assert (lines(player), player.scene.study.path) == ([GAME, "h8 h9 c3"], ("h8",))
    player.press("Back")
    open_study_board(player.shell, Record.of(Gomoku(size=9)))
    player.press("More", "Studies", "Exact five · 1 stone · 2 lines")
    player.click("o15")
    assert lines(player) == [GAME, "h8 h9 c3", "h8 o15"]


def test_a_position_is_played_against_a_level_in_either_colour(player):
    study(player, GAME, cursor=3)
    player.press("More", "Set up", "Remove")
    player.click("h9")
    player.press("Done", "More", "Play from here", "You play", "Keen")
    assert isinstance(player.scene, Play)
    assert player.session.variant.value(OPPONENT) == "keen"
    player.steps_a_frame = 40
    player.until(lambda: not player.session.seating.opponent)
    assert sorted(player.game.stones.values()) == ["black", "black", "white"]


def test_the_move_string_is_shown_and_handed_over(player, home):
    study(player, GAME, cursor=3)
    player.press("More", "Share", "Share the move string")
    (saved,) = (home / "shared").glob("*.txt")
    assert saved.read_text() == player.scene.string == "h8 h9 i9"


def test_a_set_up_study_comes_back_from_its_sgf_with_its_rule_and_variations(player, home):
    study(player, GAME, "h8 h9 i9 j10", "h8 h9 j8 j9", cursor=2)
    player.press("More", "Set up", "Rule: Exact five")
    player.click("c3")
    player.press("Done", "More", "Share", "Save as .sgf")
    (saved,) = (home / "shared").glob("*.sgf")
    record = read_game(saved.read_bytes())
    lines_in_file = {"variations": record.play["variations"]}
    open_study_board(player.shell, replace(record, cursor=0, unknown=lines_in_file))
    player.settle()
    game = player.scene.study.game
    assert (game.rule, game.stones) == ("freestyle", {"h8": "black", "h9": "white", "c3": "black"})
    assert lines(player) == ["i9 g7", "i9 j10", "j8 j9"]


def test_the_coach_can_be_turned_off(player):
    study(player, GAME)
    player.press("More", "Coach", "Back")
    player.hover("c3")
    assert (player.scene.best, player.scene.thinker) == ((), None)


@pytest.mark.parametrize("options", [{"size": 5, "rule": "renju"}, {"size": 20}])
def test_random_presses_break_nothing_and_show_the_studys_own_position(player, options):
    chance, keys = player.chance, "UP DOWN LEFT RIGHT RETURN RETURN ESCAPE Z Y H X F1"
    player.shell.settings.values["calm"] = True
    for _ in range(350):
        if not any(isinstance(scene, StudyBoard) for scene in player.shell.scenes):
            open_study_board(player.shell, Record.of(Gomoku(**options)))
        player.shell.frames_shown += 20  # As if the player had had a look at it.
        x, y, _, _ = chance.choice(player.scene.panel.buttons).box
        anywhere = chance.randrange(WIDTH), chance.randrange(HEIGHT)
        deed = chance.randrange(4)
        for place in [(x + 9, y + 9)] * (deed == 0) + [anywhere] * 2 * (deed == 1):
            player.point(*place, True, False)
        if deed > 1:
            player.keys(chance.choice(keys.split()))
        if isinstance(board := player.scene, StudyBoard):
            assert board.table.session.game is board.study.game
            assert tuple(board.study.session.moves) == board.study.lines[board.study.current]


def test_the_start_does_not_import_the_study_board():
    script = "import sys, cart.__main__, cart.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert not any(name in loaded for name in ("scenes.study", "variations", "candidates"))


def test_a_study_is_in_history_once_with_all_its_lines_after_a_kill(player):
    study(player, GAME, cursor=2)
    player.click("c3 c4")
    before = lines(player)
    player.wait(40)
    player.restart()
    player.press("History")
    assert [game.notes.origin for game in player.scene.rows] == [Source.STUDY]
    player.press("Unfinished", "Continue", "Pause", "Study board")
    assert lines(player) == before == [GAME, "h8 h9 c3 c4"]


def open_moves(player, tmp_path, moves):
    (path := tmp_path / "moves.txt").write_text(moves)
    player.drop(path)
    player.press("Pause", "Study board")


def kept(player):
    """The lines of each game in History after a kill, the latest first."""
    player.wait(40)
    player.restart()
    player.press("History")
    records = (player.library.record(game.id) for game in player.scene.rows)
    return [[" ".join(line) for line in record.lines] for record in records]


def test_a_study_never_touches_the_game_that_it_began_from(player, tmp_path):
    open_moves(player, tmp_path, "h8 i9 j8 i8")
    player.click("a1")
    player.press("Lines", "Delete move", "Delete")
    player.click("b2")
    assert kept(player) == [["h8 i9 j8 i8 b2"], ["h8 i9 j8 i8"]]


@pytest.mark.parametrize("leaves", [False, True])
def test_a_study_that_is_opened_again_changes_in_place(player, tmp_path, leaves):
    open_moves(player, tmp_path, "h8 i9")
    player.click("a1")
    kept(player)
    player.press("Unfinished", "Continue", "Pause", "Study board")
    study_id = player.library.id_of(player.session)
    player.click("a2")
    player.keys("Z Z")
    player.click("c3")
    if leaves:
        player.press("Back")
        assert player.game.moves == ["h8", "i9", "a1", "a2"]
        player.keys("Z")
    assert kept(player) == [["h8 i9 a1 a2", "h8 i9 c3"], ["h8 i9"]]
    player.press("Back", "Gomoku", "Pause", "Study board")
    assert (player.library.id_of(player.session), len(lines(player))) == (study_id, 2)


def test_playing_on_from_a_study_leaves_it_as_it_is(player):
    study(player, GAME, "h8 h9 c3", cursor=2)
    player.click("d4")
    before = lines(player)
    kept(player)
    player.press("Unfinished", "Continue")
    player.play("a1")
    assert kept(player) == [[f"{GAME} a1"], before]
