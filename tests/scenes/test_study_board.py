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
from cart.rules.work import finish
from cart.scenes import go
from cart.scenes.game.play import Play
from cart.scenes.menu import Menu
from cart.scenes.study.board import StudyBoard, open_study_board
from cart.scenes.study.pages import KEPT
from cart.sharing.reader import read_game
from tests.library.stored import text_of
from tests.outside import ROOT
from tests.waits import await_save
from tools.libraries import read_library
from tools.player import Player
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
    player.press("More", "Studies", "Exact five · 4 moves")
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
    assert len(player.scene.study.game.stones) == 9
    assert player.library.past.studies() == []


def test_a_study_that_was_left_goes_on_from_its_game_and_is_listed_from_any_other(player):
    study(player, GAME, cursor=2)
    player.click("c3")
    player.press("Back")
    assert "kept in History" in player.shell.notices.waiting[0]
    study(player, GAME, cursor=1)
    assert (lines(player), player.scene.study.path) == ([GAME, "h8 h9 c3"], ("h8",))
    player.press("Back")
    open_study_board(player.shell, Record.of(Gomoku(size=9)))
    player.press("More", "Studies", "Exact five · 4 moves")
    player.keys("Z Z Z")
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


def test_after_a_kill_history_opens_a_study_on_the_study_board_with_its_lines(player):
    study(player, GAME, cursor=2)
    player.click("c3 c4")
    assert kept(player) == [[GAME, "h8 h9 c3 c4"]]
    player.press("Unfinished", "Study board")
    assert lines(player) == [GAME, "h8 h9 c3 c4"]


def open_moves(player, tmp_path, moves):
    (path := tmp_path / "moves.txt").write_text(moves)
    player.drop(path)
    player.press("Pause", "Study board")


def kept(player):
    """The lines of each game in History after a kill, the latest first."""
    await_save(player)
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


def study_moves(player, tmp_path, moves, added):
    """Open a file of `moves`, add a move on the study board, and go to the menu."""
    open_moves(player, tmp_path, moves)
    player.click(added)
    player.to_menu()


def test_a_study_that_is_opened_again_changes_in_place(player, tmp_path):
    study_moves(player, tmp_path, "h8 i9", "a1")
    kept(player)
    player.press("Unfinished", "Study board")
    player.click("a2")
    player.keys("Z Z")
    player.click("c3")
    player.press("Back", "Study board")
    assert lines(player) == ["h8 i9 a1 a2", "h8 i9 c3"]
    assert kept(player) == [["h8 i9 a1 a2", "h8 i9 c3"], ["h8 i9"]]


def test_playing_on_from_a_study_leaves_it_as_it_is(player):
    study(player, GAME, "h8 h9 c3", cursor=2)
    player.click("d4")
    before = lines(player)
    kept(player)
    player.press("Unfinished", "Study board", "More", "Play from here", "Two players")
    player.play("a1")
    assert kept(player) == [[f"{GAME} a1"], before]


def test_after_a_kill_a_game_leads_back_to_its_study(player):
    player.start("gomoku", opponent="friend")
    player.play("h8", "i9")
    player.press("Pause", "Study board", "Study it")
    player.click("a1")
    kept(player)
    player.press("Back", "Gomoku", "Pause", "Study board")
    player.click("b2")
    assert kept(player) == [["h8 i9 a1", "h8 i9 b2"], ["h8 i9"]]


def test_a_game_begins_a_new_study_once_the_old_one_has_lost_its_position(player, tmp_path):
    open_moves(player, tmp_path, "h8 i9")
    player.press("Lines", "Delete move", "Delete", "Back", "Study board")
    assert player.scene.study.path == ("h8", "i9")
    player.click("a1")
    assert kept(player) == [["h8 i9 a1"], ["h8 i9"]]  # History has the two studies in one row.
    player.press("Back", "Gomoku", "Pause", "Study board", "More", "Studies", "Exact five · 1 move")
    assert lines(player) == ["h8"]


def test_after_a_kill_studies_lists_every_study_and_changes_one_in_place(player, tmp_path):
    study_moves(player, tmp_path, "h8 i9", "a1")
    study_moves(player, tmp_path, "g7 g8 g9", "b2")
    kept(player)
    player.press("Unfinished", "Study board", "More", "Studies")
    labels = [letters(button.label) for button in player.scene.panel.buttons]
    assert labels == ["On the board · 4 moves", "Exact five · 3 moves", "Back"]
    player.press("Exact five · 3 moves")
    player.click("a2")
    assert kept(player) == [["h8 i9 a1 a2"], ["g7 g8 g9 b2"], ["g7 g8 g9"], ["h8 i9"]]


def test_studies_has_pages_and_reads_only_the_study_that_is_chosen(player, monkeypatch):
    for length in range(1, 9):
        study(player, " ".join(f"{file}8" for file in "abcdefgh"[:length]))
        player.click("o15")
        player.press("Back")
    study(player, GAME)
    player.press("More")
    read = []
    get = player.library.writes.get
    monkeypatch.setattr(player.library.writes, "get", lambda key: read.append(key) or get(key))
    player.press("Studies", "Down", "Exact five · 2 moves")
    assert lines(player) == ["a8 o15"]
    studies = [each.id for each in player.library.past.studies()]
    assert set(read) & set(studies) == {studies[0]}


def merged_elsewhere(player, tmp_path):
    """Another device, at its menu, on which a backup of `player` has been opened."""
    (path := tmp_path / "backup.json").write_text(text_of(player.library), "utf-8")
    other = Player(tmp_path / "other")
    other.drop(path)
    other.press("Add it")
    other.to_menu()
    return other


def test_after_a_merge_a_study_is_in_studies_and_its_game_leads_to_it(player, tmp_path):
    study_moves(player, tmp_path, "h8 i9", "a1")
    other = merged_elsewhere(player, tmp_path)
    other.press("Gomoku", "Pause", "Study board")
    assert lines(other) == ["h8 i9 a1"]
    open_moves(other, tmp_path, GAME)
    other.press("More", "Studies", "Exact five · 3 moves")
    assert lines(other) == ["h8 i9 a1"]


def test_neither_the_menu_nor_last_game_opens_a_study_as_a_plain_game(player, tmp_path):
    study_moves(player, tmp_path, "h8 i9", "a1")
    other = merged_elsewhere(player, tmp_path)
    other.press("Gomoku")
    assert other.session.moves == ["h8", "i9"]
    other.press("Pause", "New game", "Pause", "Last game")
    assert other.session.moves == ["h8", "i9"]


def test_a_study_that_an_earlier_release_left_in_play_is_not_continued(player, tmp_path):
    study_moves(player, tmp_path, "h8 i9", "a1")
    library = player.library
    library.put_in_play(finish(library.open(library.past.studies()[0].id)))
    kept(player)
    player.press("Back", "Gomoku")
    assert player.session.moves == ["h8", "i9"]


def test_a_study_that_is_deleted_in_history_is_gone(player, tmp_path):
    study_moves(player, tmp_path, "h8 i9", "a1")
    player.press("History", "Unfinished", "Delete", "Delete it")
    player.press("Back", "Gomoku", "Pause", "Study board")
    assert lines(player) == ["h8 i9"]
    player.press("More")
    assert [b.label for b in player.scene.panel.buttons if not b.enabled] == ["Studies"]
    player.shell.notices.waiting.clear()
    player.press("Back", "Back")
    assert KEPT not in player.shell.notices.waiting
    assert kept(player) == [["h8 i9"]]


def test_a_study_that_another_window_has_deleted_cannot_be_chosen(player, home, tmp_path):
    study_moves(player, tmp_path, "h8 i9", "a1")
    open_moves(player, tmp_path, GAME)
    await_save(player)
    player.press("More", "Studies")
    window = read_library(home)
    window.delete(window.past.studies()[0])
    window.close()
    player.press("Exact five · 3 moves")
    assert go.CANNOT_OPEN in player.shell.notices.waiting


def test_playing_on_from_the_end_of_a_studys_review_begins_another_game(player, tmp_path):
    study_moves(player, tmp_path, "h8 i9", "a1")
    player.press("History", "Unfinished", "Review", "Replay")
    player.keys("Y Y Y")
    player.press("Play from here")
    assert player.game.moves == ["h8", "i9", "a1"]
    assert player.session.notes.origin is Source.BORROWED
