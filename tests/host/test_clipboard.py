"""The clipboard where SDL cannot be reached. tests/test_window.py has SDL's own."""

import sys
from types import SimpleNamespace

import pytest

from cart.host.clipboard import Pyperclip, find_clipboard


@pytest.mark.skipif(sys.platform == "linux", reason="on Linux the clipboard is SDL's")
def test_text_in_any_script_comes_back_from_the_systems_clipboard():
    clipboard = find_clipboard()
    before = clipboard.paste()
    try:
        assert clipboard.copy("¡Tu turno! あなたの番です #abc")
        assert clipboard.paste() == "¡Tu turno! あなたの番です #abc"
    finally:
        clipboard.copy(before)


def test_a_cartridge_with_pyxel_alone_goes_without(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyperclip", None)
    assert find_clipboard() is None


def test_a_clipboard_that_another_program_holds_is_no_error(monkeypatch):
    def refuse(*_):
        raise RuntimeError("Error calling OpenClipboard")

    library = SimpleNamespace(copy=refuse, paste=refuse, PyperclipException=RuntimeError)
    monkeypatch.setitem(sys.modules, "pyperclip", library)
    assert not Pyperclip().copy("a link")
    assert Pyperclip().paste() == ""
