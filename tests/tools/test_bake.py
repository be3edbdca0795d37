import subprocess
import sys
import zipfile

from art import sheets
from cart.console import colours
from cart.picture import Picture
from tests.outside import ROOT


def content(path):
    """What a file holds; the bytes of compressed data depend on the system's zlib."""
    if path.suffix == ".pyxres":
        with zipfile.ZipFile(path) as archive:
            return [archive.read(name) for name in archive.namelist()]
    text = path.read_text()
    return Picture.parse(text) if '"pixels"' in text else text


def test_a_fresh_bake_matches_the_committed_resources(tmp_path):
    subprocess.run([sys.executable, "-m", "tools.bake", tmp_path], cwd=ROOT, check=True)
    baked = {path.relative_to(tmp_path) for path in tmp_path.rglob("*.*")}
    assets = {path.relative_to(ROOT) for path in (ROOT / "cart/assets").iterdir()}
    assert {str(path) for path in baked ^ assets} == {"resources.pyxres", "resources.pyxpal"}
    for path in baked:
        assert content(tmp_path / path) == content(ROOT / path), path


def test_the_colours_names_match_the_palette():
    names = [name for name, _ in sheets.palette().values()]
    assert [getattr(colours, name) for name in names] == list(range(len(names)))
    assert len(names) <= colours.CLEAR
