"""What a file had is shown, and comes out again."""

from pathlib import Path
from types import SimpleNamespace

import pytest
from sgfmill import sgf_grammar

from cart.sharing.reader import read_game
from cart.sharing.stones import MOST_SIDE_LINES
from tests.sharing import writers

SGF = (
    r"(;GM[4]SZ[15]RU[Renju]PB[Ann {name}]PW[Ben\]]DT[2031-03-02]RE[W+R]C[A lesson]"
    r";B[hh]C[The centre](;W[ig];B[ii]C[Too slow])(;W[aa]C[Odd: a \\ and a \]]))"
)


def drop(player, tmp_path, data):
    (path := tmp_path / "file").write_bytes(data if isinstance(data, bytes) else data.encode())
    player.drop(path)
    return " ".join(player.shell.notices.waiting)


def saved(words):
    return Path(words.splitlines()[1]).read_bytes()


def findings(data):
    record = read_game(data)
    return record.moves, record.play["variations"], record.play["commentary"]


def test_an_sgf_comes_out_of_both_kinds_of_share_with_all_that_it_had(player, tmp_path):
    drop(player, tmp_path, SGF)
    player.library.close()
    player.restart()
    player.press("Gomoku", "Undo", "Pause", "Share", "Save as .sgf")
    ordinary = saved(player.scene._words)
    player.press("Back", "Study board", "More", "Share", "Save as .sgf")
    assert findings(ordinary) == findings(saved(player.scene.words)) == findings(SGF.encode())
    assert sgf_grammar.parse_sgf_game(ordinary).sequence[0]["PW"] == [rb"Ben\]"]


def test_the_study_board_shows_names_and_comments_and_a_study_keeps_them(player, tmp_path):
    drop(player, tmp_path, SGF)
    player.press("Pause", "Study board")
    assert player.scene.comment == "Black: Ann {name} · White: Ben]\n2031-03-02 · W+R\nToo slow"
    player.keys("Z Z")
    assert player.scene.comment == "The centre"
    player.click("a15")
    player.press("Comment")
    assert player.scene.lines == ("Odd: a \\ and a ]",)
    player.press("Back")
    player.click("b2")
    player.library.close()
    player.restart()
    player.press("History", "Unfinished", "Share", "Save as .sgf")
    _, lines, commentary = findings(saved(player.scene._words))
    assert (lines, commentary) == (["h8 a15 b2"], findings(SGF.encode())[2])


def test_a_players_own_game_is_saved_with_its_date_and_result(player):
    player.start("gomoku", opponent="friend")
    player.click("h8 a1 i8 a3 j8 a5 k8 a7 l8")
    player.press("Share", "Save as .sgf")
    assert b"DT[2026-12-25]RE[B+]" in saved(player.scene._words)


def test_the_player_is_told_what_is_left_out(player, tmp_path):
    told = drop(player, tmp_path, "(;RU[Renju];B[hh](;W[ig])(;W[hh]))(;B[aa])")
    assert "1 side line is left out" in told and "several games" in told
    firsts = [f"{x}{y}" for x in "abcdefg" for y in range(1, 16)]
    lines = [[first, f"{x}{y}"] for first in firsts for x in "hijk" for y in range(1, 16)]
    assert "All after the first 5,001 are left out" in drop(player, tmp_path, writers.lib(lines))
    player.press("Pause", "Study board")
    assert len(player.scene.study.lines) == MOST_SIDE_LINES + 1


@pytest.fixture
def clipboard(player):
    held = []
    player.host.clipboard = SimpleNamespace(paste=lambda: held[-1])
    return held


def test_a_pasted_2048_position_is_ready_for_hint_and_a_solution_for_review(player, clipboard):
    clipboard.append("CBA9865300100221")
    player.press("History", "Open", "Paste", "Hint")
    player.until(lambda: player.table.hint)
    assert player.game.rows[0] == [4096, 2048, 1024, 512]
    clipboard.append("RRUL")
    player.press("Pause", "Menu", "History", "Open", "Paste")
    assert player.shell.notices.waiting[-1].startswith(
        "The pasted text cannot be opened: these moves solve no"
    )
    clipboard.append("L2DRURDLU2LURDRDRDLU2RUL3")
    player.press("Paste", "Review")
    player.until(lambda: player.scene.analysis.is_done)
    assert len(player.session.moves) == 26
