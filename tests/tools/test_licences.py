"""Finding licences. tests/shipping/test_desktop.py checks those of the app that is really built."""

import json
from pathlib import Path

import PIL

from tools.build.licences import UNKNOWN, write_licences


def test_a_package_brings_its_licence_and_the_standard_library_brings_pythons(tmp_path):
    folder = tmp_path / "licences"
    assert write_licences(folder, [Path(PIL.__file__), Path(json.__file__)], []) == []
    assert b"Python Imaging Library" in (folder / "pillow.txt").read_bytes()
    assert any(b"Python Software Foundation" in file.read_bytes() for file in folder.iterdir())


def test_a_library_from_nowhere_is_reported(tmp_path):
    (stray := tmp_path / "stray.dll").touch()
    assert write_licences(tmp_path / "licences", [stray], []) == [stray]
    assert f"{UNKNOWN} stray.dll" in (tmp_path / "licences" / "README.txt").read_text("utf-8")
