"""The cartridge file, quartet.pyxapp, for `pyxel play`."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from cart import __version__
from cart.host.outgoing import ADDRESS_FILE
from tools import ROOT
from tools.build.kanji import write_excerpt

START = f"""\
# title: Quartet
# author: The Quartet maintainers
# desc: 2048, Snake, the 15-puzzle and Gomoku
# license: MIT
# version: {__version__}
from cart.__main__ import main

main([])
"""


def stage(folder: Path, address: str = "") -> None:
    """Copy what a player needs, and nothing else, into `folder`."""
    shutil.copytree(
        ROOT / "cart",
        folder / "cart",
        ignore=shutil.ignore_patterns("__pycache__", "*.po", "*.pot"),
    )
    write_excerpt(folder / "cart" / "assets")
    for name in ("resources.pyxres", "resources.pyxpal"):
        shutil.copy(ROOT / name, folder / "cart" / "assets")
    shutil.copy(ROOT / "LICENSE", folder)
    if address:
        (folder / "cart" / "assets" / ADDRESS_FILE.name).write_text(address, encoding="utf-8")


def pyxel_command(*args: str, cwd: Path) -> None:
    command = [sys.executable, "-m", "pyxel", *args]
    subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.DEVNULL)


def build(dist: Path, address: str = "") -> Path:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "quartet")
        stage(folder, address)
        (folder / "main.py").write_text(START, encoding="utf-8")
        pyxel_command("package", str(folder), str(folder / "main.py"), cwd=dist)
    return dist / "quartet.pyxapp"
