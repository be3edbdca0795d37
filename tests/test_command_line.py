import sys

import pytest

from cart import __version__
from cart.__main__ import main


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
