import sys

import pytest

from cart import __version__
from cart.__main__ import main
from cart.command import beginning


@pytest.mark.parametrize(
    ("argv", "status", "words"),
    [
        (["--version"], 0, f"quartet {__version__}"),
        (["--help"], 0, "--seed N"),
        (["chess"], 2, "invalid choice: 'chess'"),
        (["2048", "--seed", "-1"], 2, "from 0 to 4294967295"),
        (["--seed", "1"], 2, "--seed needs a game"),
    ],
)
def test_arguments_are_answered_without_a_window(argv, status, words, capsys):
    with pytest.raises(SystemExit) as stop:
        main(argv)
    assert stop.value.code == status
    assert words in "".join(capsys.readouterr())


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_no_display_is_one_line_and_a_failure(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"):
        monkeypatch.delenv(name, raising=False)
    with pytest.raises(SystemExit, match=r"^quartet: no display"):
        main([])
    monkeypatch.setenv("DISPLAY", ":31415")
    with pytest.raises(SystemExit, match=r"^quartet: no display"):
        main([])


@pytest.mark.parametrize(
    "argv",
    [
        ["h8i9j10"],
        ["open", "h8i9j10"],
        ["open", "1. H8 2. I9, j10"],
        ["open", "h8 i9 j10 resign"],
        ["open", "https://www.playok.com/p/?g=gm+h8i9j10#2"],
        ["gomocalc.com/#/h8i9j10"],
    ],
)
def test_a_move_string_opens_as_a_game(player, argv):
    beginning(argv, player.host)(player.shell)
    player.settle()
    assert player.game.moves == ["h8", "i9", "j10"]


@pytest.mark.parametrize("way", ["typed", "in a file", "dropped"])
def test_a_scramble_opens_as_a_puzzle_to_solve(player, tmp_path, way):
    rows, path = "1 2 3/4 5 6/7 0 8", tmp_path / "rows.txt"
    path.write_text(rows)
    if way == "dropped":
        player.drop(path)
    else:
        beginning(["open", rows if way == "typed" else str(path)], player.host)(player.shell)
    player.settle()
    assert (player.game.tiles, player.game.moves) == ([1, 2, 3, 4, 5, 6, 7, 0, 8], [])


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("1 2 3/4 5 6/8 0 7", "the scramble: this scramble is unsolvable"),
        ("h8 i9 oops", "the moves: move 3: 'oops' is not a square"),
        ("https://www.playok.com/p/?g=gm123456", "the link: this PlayOK link holds no moves"),
        ("https://example.org/game.sgf", "the link: it is not a game"),
        ("a1.sgf", "a1.sgf: it cannot be read"),
        ("a1 final.sgf", "a1 final.sgf: it cannot be read"),
        ("2026/12/25/1/2.psq", "2.psq: it cannot be read"),
    ],
)
def test_what_is_typed_is_told_from_the_name_of_a_missing_file(player, source, words):
    with pytest.raises(SystemExit, match=f"^quartet: {words}"):
        beginning(["open", source], player.host)


@pytest.mark.parametrize(
    ("argv", "words"),
    [(["lost.sgf"], "lost.sgf: it cannot be read: No such"), (["-x"], "Quartet cannot use: -x")],
)
def test_an_app_with_no_terminal_shows_its_error_in_its_window(player, monkeypatch, argv, words):
    with pytest.raises(SystemExit):
        beginning(argv, player.host)
    monkeypatch.setattr(sys, "stderr", None)
    monkeypatch.setattr(player.host, "cannot_start", lambda: None)
    beginning(argv, player.host)(player.shell)
    assert player.shell.notices.waiting[0].startswith(f"That did not work. {words}")
