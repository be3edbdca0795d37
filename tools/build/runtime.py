"""Copying Pyxel's web runtime and Pyodide into a site, with their licences."""

import hashlib
import json
import os
import posixpath
import re
import sys
import sysconfig
import zipfile
from pathlib import Path

from tools import ROOT

# The page uses private names of this release's runtime. Run the page's tests before changing it.
PYXEL = "2.9.9"
PYODIDE = Path(os.environ.get("PYODIDE_DIR") or ROOT / ".venv/web/node_modules/pyodide")
PYODIDE_FILES = [
    "pyodide.js",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
]
NOTICE = """\
Beside Quartet, this site serves these programs. None is changed, but for the address of Pyodide in
pyxel.js.

Quartet     MIT licence: LICENSE-quartet.txt.
Pyxel       MIT licence: LICENSE-pyxel.txt. Its source is at https://github.com/kitao/pyxel.
            It includes SDL, under the zlib licence: https://www.libsdl.org/license.php.
Pyodide     Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/.
            Its source is at https://github.com/pyodide/pyodide/tree/{version}.
            It is built with Emscripten, under the MIT licence: https://emscripten.org.
Python      Python Software Foundation licence: LICENSE-python.txt. Pyodide includes it.
"""


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        sys.exit(
            f"tools.build: {path}: {error.strerror}. docs/shipping.md says what --runtime needs."
        )


def _pyxel_files(source: Path, script: str) -> dict[str, bytes]:
    """The script names its other files, in constants at its top."""
    names = ["pyxel.css", *re.findall(r'const \w+_PATH\s*=\s*"(.+)"', script)]
    names += re.findall(r"[\w./]+\.ico\b", script)
    paths = [posixpath.normpath(f"wasm/{name}") for name in names]
    files = {path: _read(source / path) for path in paths}
    with zipfile.ZipFile(source / next(path for path in paths if path.endswith(".whl"))) as wheel:
        licence = next(name for name in wheel.namelist() if name.endswith("LICENSE"))
        return files | {"LICENSE-pyxel.txt": wheel.read(licence)}


def _pyodide_files(source: Path, version: str) -> dict[str, bytes]:
    folder = source / "pyodide" if (source / "pyodide").is_dir() else PYODIDE
    if (found := json.loads(_read(folder / "package.json"))["version"]) != version:
        sys.exit(f"tools.build: this runtime needs Pyodide {version}, but {folder} has {found}")
    # The runtime reads the version out of this address.
    files = {f"v{version}/{name}": _read(folder / name) for name in PYODIDE_FILES}
    places = [
        Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        Path(sys.base_prefix, "LICENSE.txt"),
    ]
    licence = next((place for place in places if place.exists()), places[0])
    return files | {"LICENSE-python.txt": _read(licence)}


def pinned_address(export: str) -> str:
    """That of pyxel.js, from a page that any version of Pyxel has exported."""
    if not (found := re.search(r'<script src="([^"]+/pyxel)(?:@[^/]+)?(/wasm/pyxel\.js)"', export)):
        sys.exit(f"tools.build: this Pyxel keeps its runtime elsewhere: pip install pyxel=={PYXEL}")
    return f"{found[1]}@{PYXEL}{found[2]}"


def copy_runtime(source: Path, site: Path) -> str:
    """Returns the address of pyxel.js in the site. Another runtime gets another address."""
    script = _read(source / "wasm" / "pyxel.js").decode()
    if not (pyodide := re.search(r'const PYODIDE_URL\s*=\s*"(.+/v([\d.]+)/.+)"', script)):
        sys.exit(f"tools.build: {source}/wasm/pyxel.js does not name its Pyodide")
    if f'"pyxel-{PYXEL}-' not in script:
        sys.exit(f"tools.build: the page needs the runtime of Pyxel {PYXEL}; {source} has another")
    files = _pyxel_files(source, script) | _pyodide_files(source, version := pyodide[2])
    files["LICENSE-quartet.txt"] = _read(ROOT / "LICENSE")
    files["NOTICE.txt"] = NOTICE.format(version=version).encode()
    folder = (
        "runtime-" + hashlib.sha256(b"".join([script.encode(), *files.values()])).hexdigest()[:12]
    )
    files["wasm/pyxel.js"] = script.replace(pyodide[1], f"{folder}/v{version}/pyodide.js").encode()
    for name, data in files.items():
        (path := site / folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    return f"{folder}/wasm/pyxel.js"
