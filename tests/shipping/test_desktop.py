"""The wheel, the cartridge file and the standalone app, each started in a real window."""

import os
import subprocess
import sys
import zipfile
from importlib.metadata import packages_distributions
from importlib.util import find_spec

import pytest

from cart import __version__
from cart.console.fonts import OTHER_KANJI
from tests.outside import ROOT, missing
from tests.window import Window, display, eventually
from tools.build.licences import UNKNOWN
from tools.libraries import read_library

MOST_CARTRIDGE_BYTES = 3 * 10_000_000 // 8  # What a line of 10 Mbit/s brings in three seconds.


def test_a_wheel_built_from_the_sdist_runs_from_any_folder(tmp_path, home):
    with display() as screen:
        subprocess.run([sys.executable, "-m", "build", "-o", tmp_path, ROOT], check=True)
        wheel, site = next(tmp_path.glob("*.whl")), tmp_path / "site"
        subprocess.run(
            [sys.executable, "-m", "pip", "install", "--no-deps", "-t", site, wheel], check=True
        )
        with Window([site / "bin" / "quartet"], screen, home, PYTHONPATH=str(site)) as window:
            window.play_all_four()


def test_the_cartridge_is_small_has_its_metadata_and_needs_only_pyxel(build, home, tmp_path):
    cartridge = build("cart") / "quartet.pyxapp"
    assert cartridge.stat().st_size < MOST_CARTRIDGE_BYTES
    with zipfile.ZipFile(cartridge) as archive:
        unneeded = (".pyc", ".po", ".pot", OTHER_KANJI.name)
        assert [name for name in archive.namelist() if name.endswith(unneeded)] == []
        assert all(word in archive.comment.decode() for word in ("Quartet", "MIT", __version__))
        carried = [name for name in archive.namelist() if "/charset_normalizer/" in name]
        assert {name.rpartition(".")[2] for name in carried} == {"py"}
        assert b"MIT License" in archive.read("quartet/cart/assets/charset-normalizer-NOTICE.txt")
        assert "quartet/pyperclip/__init__.py" in archive.namelist()
        assert b"Al Sweigart" in archive.read("quartet/cart/assets/pyperclip-NOTICE.txt")
    (tmp_path / "PIL.py").write_text("raise ImportError")
    command = [sys.executable, "-m", "pyxel", "play", cartridge]
    with display() as screen, Window(command, screen, home, PYTHONPATH=str(tmp_path)) as window:
        window.play_all_four()


@pytest.mark.skipif(sys.platform != "linux", reason="handhelds run Linux")
def test_the_cartridge_plays_by_pad_with_no_windows_and_outlasts_a_kill(build, home, no_display):
    """SDL's offscreen driver stands in for a handheld's own."""
    script = """if True:
        import itertools, sys, pyxel, pyxel.cli
        run, frames = pyxel.run, itertools.count(1)
        def run_with_a_pad(update, draw):
            def pressed():
                frame = next(frames)
                way = ("LEFT", "DOWN", "RIGHT", "UP")[frame // 30 % 4]
                name = "A" if frame < 60 else f"DPAD_{way}"
                pyxel.set_btn(getattr(pyxel, f"GAMEPAD1_BUTTON_{name}"), frame % 30 == 5)
                update()
            run(pressed, draw)
        pyxel.run = run_with_a_pad
        pyxel.cli.play_pyxel_app(sys.argv[1])"""
    command = [sys.executable, "-c", script, build("cart") / "quartet.pyxapp"]
    launcher = {
        "QUARTET_HOME": str(home),
        "SDL_VIDEODRIVER": "offscreen",
        "SDL_AUDIODRIVER": "dummy",
    }

    def moves():
        return sum(game.result.measures["moves"] for game in read_library(home).past.games())

    for _ in range(2):
        wanted = moves() + 2
        with subprocess.Popen(command, env=os.environ | launcher, cwd=home.parent) as process:
            try:
                eventually(lambda wanted=wanted: process.poll() or moves() >= wanted, 60)
            finally:
                process.kill()
        assert (process.returncode, len(read_library(home).past.games())) == (-9, 1)


@pytest.fixture
def dist(build):
    """The folder in which the app has been built."""
    if not find_spec("PyInstaller"):
        missing('PyInstaller is not installed: pip install -e ".[app]"')
    return build("app")


def test_the_app_has_a_licence_for_every_package_and_library_in_it(dist):
    """The app itself is read here, and not the lists from which its licences were gathered."""
    from PyInstaller.archive.readers import CArchiveReader

    app = dist / "quartet"
    program = CArchiveReader(str(app / ("quartet.exe" if sys.platform == "win32" else "quartet")))
    modules = {name.partition(".")[0] for name in program.open_embedded_archive("PYZ.pyz").toc}
    modules -= {"cart", *sys.stdlib_module_names}
    owners = packages_distributions()
    packages = {owners[name][0] for name in modules if not name.startswith("_sysconfigdata")}
    assert {"pillow", "pyxel", "charset-normalizer"} <= packages
    texts = {path.stem: path.read_text("utf-8", "replace") for path in app.glob("licences/*")}
    for name in {*packages, "python", "SDL", "pyinstaller"}:
        assert "copyright" in texts[name].lower(), name
    libraries = {path.name for kind in ("*.so*", "*.dll") for path in app.rglob(kind)}
    assert libraries - set(texts["README"].split()) == set()
    assert UNKNOWN not in texts["README"]


def test_the_app_runs_with_no_python_on_the_path_and_finds_its_saves(dist, home):
    with display() as screen:
        with zipfile.ZipFile(next(dist.glob("quartet-*.zip"))) as archive:
            assert archive.getinfo("quartet/quartet").external_attr >> 16 & os.X_OK
        app = dist / "quartet" / "quartet"
        bundled = {path.name.partition(".so")[0] for path in app.parent.rglob("*.so*")}
        assert bundled & {"libstdc++", "libgcc_s", "libX11"} == set()
        with Window([app], screen, home, PATH="") as window:
            window.play_all_four()
            played = window.moves("2048")
        with Window([app, "2048"], screen, home, PATH="") as window:
            window.keys("z")
            eventually(lambda: window.moves("2048") == played[:-1])
        with Window([app], screen, home, PATH="") as window:
            window.see_a_stages_solution()
        (old := home / "old.sgf").write_bytes("(;PB[Größe];B[hh];B[ii])".encode("cp1252"))
        refused = subprocess.run([app, "open", old], capture_output=True, text=True)
        assert "guessed to be Windows-1252" in refused.stderr


def test_a_missing_build_dependency_is_one_line():
    command = [sys.executable, "-S", "-m", "tools.build", "app"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert result.stderr == "tools.build: pyxel is missing; install it with: pip install -e .\n"
    assert result.returncode == 1
