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


@pytest.mark.parametrize("argv", [["h8i9j10"], ["open", "h8i9j10"], ["open", "1. H8 2. I9, j10"]])
def test_a_move_string_opens_as_a_game(player, argv):
    beginning(argv, player.host)(player.shell)
    player.settle()
    assert player.game.moves == ["h8", "i9", "j10"]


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
    assert player.shell.notices.waiting[0].startswith(words)
