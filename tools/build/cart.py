"""The cartridge file, quartet.pyxapp, for `pyxel play`."""

import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import distribution
from pathlib import Path

from cart import __version__
from cart.host.outgoing import ADDRESS_FILE
from tools import ROOT
from tools.build.kanji import write_kanji
from tools.build.licences import licences_of

START = f"""\
# title: Quartet
# author: The Quartet maintainers
# desc: 2048, Snake, the 15-puzzle and Gomoku
# license: MIT
# version: {__version__}
from cart.__main__ import main

main([])
"""
NOTICE = """\
This build of Quartet includes the Python files of {name} {version}, unchanged.
Its source is at https://pypi.org/project/{name}/. Its licence follows.

{licence}"""


def _carry(name: str, folder: Path) -> None:
    """Copy a library's Python files, which run on any machine, and put its notice in the assets."""
    installed = distribution(name)
    (package := folder / name.replace("-", "_")).mkdir()
    for file in installed.files or ():
        if file.parent.name == package.name and file.suffix == ".py" and file.stem != "__main__":
            shutil.copy(file.locate(), package)
    licence = "\n".join(path.read_text("utf-8") for path in licences_of(installed))
    notice = NOTICE.format(name=name, version=installed.version, licence=licence)
    (folder / "cart" / "assets" / f"{name}-NOTICE.txt").write_text(notice, "utf-8")


def stage(folder: Path, address: str = "", for_page: bool = False) -> None:
    """Copy what a player needs, and nothing else, into `folder`."""
    shutil.copytree(
        ROOT / "cart",
        folder / "cart",
        ignore=shutil.ignore_patterns("__pycache__", "*.po", "*.pot"),
    )
    # On the desktop, Pyxel has the whole font. Its web runtime has none of it.
    write_kanji(folder / "cart" / "assets", with_all=for_page)
    _carry("charset-normalizer", folder)
    for name in ("resources.pyxres", "resources.pyxpal"):
        shutil.copy(ROOT / name, folder / "cart" / "assets")
    shutil.copy(ROOT / "LICENSE", folder)
    if address:
        (folder / "cart" / "assets" / ADDRESS_FILE.name).write_text(address, encoding="utf-8")


def pyxel_command(*args: str, cwd: Path) -> None:
    command = [sys.executable, "-m", "pyxel", *args]
    subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.DEVNULL)


def build(dist: Path, address: str = "", for_page: bool = False) -> Path:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "quartet")
        stage(folder, address, for_page)
        if not for_page:  # For Windows and macOS, whichever system builds it.
            _carry("pyperclip", folder)
        (folder / "main.py").write_text(START, encoding="utf-8")
        pyxel_command("package", str(folder), str(folder / "main.py"), cwd=dist)
    return dist / "quartet.pyxapp"
