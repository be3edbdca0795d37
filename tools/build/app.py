"""The standalone app, through PyInstaller, and its zip."""

import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pyxel

from cart.console.fonts import PYXELS_FONT
from tools.build import cart
from tools.build.emblem import emblem
from tools.build.licences import UNKNOWN, bundled_sources, write_licences

START = "from cart.__main__ import main\n\nmain()\n"
BY_NAME = ("ai", "stages", "scenes", "table", "results", "sharing")
# A newer system's graphics driver needs its own of these, and would be given the app's.
SYSTEMS_OWN = ["libstdc++.so*", "libgcc_s.so*", "libX11.so*", "libX11-xcb.so*", "libxcb.so*"]
# Windows has had these since version 10. PyInstaller takes any program's that it finds on the path.
SYSTEMS_OWN += ["ucrtbase.dll", "api-ms-win-*.dll"]
UNWANTED = ["numpy", "tkinter", "setuptools", "cart.host.browser", "ssl", "_ssl", "_hashlib"]
UNWANTED += ["pyperclip"] if sys.platform == "linux" else ["qtpy", "PyQt5"]  # It can use those.


def _add_licences(folder: Path, target: Path) -> None:
    """`folder` has Quartet's own files, and is where PyInstaller has run."""
    sources = [
        source
        for source in bundled_sources(folder / "build" / "quartet")
        if not source.resolve().is_relative_to(folder.resolve())
        and not any(map(source.match, SYSTEMS_OWN))
    ]
    notices = list((folder / "cart" / "assets").glob("*-NOTICE.txt"))
    for source in write_licences(target / "licences", sources, notices):
        print(f"tools.build: warning: {UNKNOWN} {source}", file=sys.stderr)


def build(dist: Path, address: str = "") -> Path:
    target = dist / "quartet"
    shutil.rmtree(target, ignore_errors=True)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        cart.stage(folder, address)
        (folder / "quartet.py").write_text(START, encoding="utf-8")
        emblem(16).save(folder / "quartet.png")
        command = [sys.executable, "-m", "PyInstaller", "quartet.py", "--log-level=WARN"]
        # Pyxel opens its own SDL2 by path, which no scan of imports can see.
        command += [
            f"--add-binary={lib}:pyxel/libs" for lib in Path(pyxel.__file__).parent.glob("libs/*")
        ]
        command.append(f"--add-data={PYXELS_FONT}:pyxel/examples/assets")  # For names of files.
        command += [f"--exclude-module={name}" for name in UNWANTED]
        for data in (folder / "cart").glob("**/*"):
            if data.suffix == ".py" and data.relative_to(folder).parts[1] in BY_NAME:
                # Coaches, stages and screens are imported by name, which no scan can see either.
                module = ".".join(data.relative_to(folder).with_suffix("").parts)
                command.append(f"--hidden-import={module.removesuffix('.__init__')}")
            elif data.is_file() and data.suffix != ".py":
                command.append(f"--add-data={data}:{data.parent.relative_to(folder)}")
        if sys.platform != "linux":  # A Linux program has no icon of its own but its window's.
            command += ["--windowed", "--icon=quartet.png"]
        subprocess.run(command, cwd=folder, check=True)
        if sys.platform == "darwin":
            target.mkdir()
            shutil.move(folder / "dist" / "quartet.app", target / "Quartet.app")
        else:
            shutil.move(folder / "dist" / "quartet", target)
            for library in [path for name in SYSTEMS_OWN for path in target.rglob(name)]:
                library.unlink()
        for extra in ("LICENSE", "quartet.png"):
            shutil.copy(folder / extra, target)
        _add_licences(folder, target)
    name = dist / f"quartet-{platform.system().lower()}-{platform.machine().lower()}"
    if sys.platform == "darwin":  # A bundle's links must stay links.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", target, f"{name}.zip"], check=True)
    else:
        shutil.make_archive(str(name), "zip", dist, "quartet")
    return Path(f"{name}.zip")
