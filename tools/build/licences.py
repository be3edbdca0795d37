"""The licences of all that the app bundles, found from PyInstaller's lists of what it took."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path
from typing import NamedTuple

LICENCE_NAME = re.compile(r"LICEN[CS]E|COPYING|NOTICE", re.IGNORECASE)
LIBRARY_NAME = re.compile(r"\.(so|dll|dylib)(\.|$)", re.IGNORECASE)
SDL_LICENCE = Path(__file__).with_name("SDL.txt")  # Pyxel's wheels have SDL, but not its licence.
INDEX = """\
Quartet is under the MIT licence, in ../LICENSE. This app also includes the programs below,
unchanged. Each has a text file here with its licence, and is listed with the libraries that it
brings. Python's own list of what it incorporates is at https://docs.python.org/3/license.html.

"""
UNKNOWN = "No licence was found for"
CRATES = """\
Pyxel is built from these Rust crates, by its own bill of materials. The source of each, with its
copyright notice, is at https://crates.io/crates/NAME/VERSION. The licences are given by their names
at https://spdx.org/licenses/.

"""


class Package(NamedTuple):
    name: str
    licences: tuple[Path, ...]
    terms: str = ""  # The name of its licence, if it has no file, as SQLite has none in conda.

    def text(self) -> bytes:
        """Its licence files as one text, or else the name of its licence, or else nothing."""
        texts = b"\n\n".join(path.read_bytes() for path in self.licences if path.exists())
        named = f"Its licence is {self.terms}: see https://spdx.org/licenses/.\n"
        return texts or (named.encode() if self.terms else b"")


def bundled_sources(work: Path) -> set[Path]:
    """Where each file and module of the app came from. `work` is PyInstaller's work folder."""
    sources = set()
    for name in ("PYZ", "PKG", "COLLECT"):
        table = ast.literal_eval((work / f"{name}-00.toc").read_text(encoding="utf-8"))
        entries = next(part for part in table if isinstance(part, list))
        sources |= {Path(source) for _, source, _ in entries if source and os.path.isabs(source)}
    return sources


def licences_of(installed: Distribution) -> tuple[Path, ...]:
    """The licence files among the metadata of a package that pip installed."""
    metadata = (file for file in installed.files or () if file.parts[0].endswith(".dist-info"))
    return tuple(Path(file.locate()) for file in metadata if LICENCE_NAME.match(file.name))


def _installed_files() -> Iterator[tuple[Path, Package]]:
    """Each file that conda or pip has installed, with its package."""
    for record in Path(sys.base_prefix).glob("conda-meta/*.json"):
        about = json.loads(record.read_text(encoding="utf-8"))
        found = Path(about.get("extracted_package_dir", ""), "info", "licenses").rglob("*")
        files = tuple(sorted(filter(Path.is_file, found)))
        package = Package(about["name"], files, about.get("license", ""))
        yield from ((Path(sys.base_prefix, file), package) for file in about["files"])
    for installed in distributions():
        package = Package(installed.name, licences_of(installed))
        yield from ((Path(file.locate()), package) for file in installed.files or ())


def _debian_package(source: Path) -> Package | None:
    """Debian may list a file of /usr/lib under /lib, or the other way round."""
    if not shutil.which("dpkg-query"):
        return None
    real = str(source.resolve())
    command = ["dpkg-query", "--search", real, real.removeprefix("/usr")]
    name = subprocess.run(command, capture_output=True, text=True).stdout.partition(":")[0]
    return Package(name, (Path("/usr/share/doc", name, "copyright"),)) if name else None


def _python(source: Path) -> Package | None:
    """Python, if `source` is a part of it rather than a package that was put in its folders."""
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    is_inside = source.resolve().is_relative_to(Path(sys.base_prefix).resolve())
    if not is_inside or {"site-packages", "dist-packages"} & set(source.parts):
        return None
    return Package("python", tuple(path for home in homes for path in home.glob("LICENSE*.txt")))


def _pyxels_crates() -> str:
    lines = set()
    for file in distribution("pyxel").files or ():
        if file.parent.name == "sboms":
            for crate in json.loads(file.read_text(encoding="utf-8"))["components"]:
                if crate.get("scope") == "required":
                    terms = " AND ".join(each["expression"] for each in crate["licenses"])
                    lines.add(f"{crate['name']} {crate['version']}: {terms}\n")
    return CRATES + "".join(sorted(lines))


def write_licences(folder: Path, sources: Iterable[Path], notices: Iterable[Path]) -> list[Path]:
    """Fill `folder` with the licences of `sources`, and `notices`. Returns those that have none."""
    installed = {os.path.normcase(os.path.abspath(p)): owner for p, owner in _installed_files()}
    packages: dict[Package, list[Path]] = {Package("SDL", (SDL_LICENCE,)): []}
    packages |= {Package(path.stem.removesuffix("-NOTICE"), (path,)): [] for path in notices}
    unknown = []
    for source in sorted(sources):
        package = installed.get(os.path.normcase(os.path.abspath(source)))
        if not package and sys.base_prefix == "/usr":  # There, Python's folders hold others' files.
            package = _debian_package(source)
        package = package or _python(source) or _debian_package(source)
        if package and package.text():
            packages.setdefault(package, []).append(source)
        else:
            unknown.append(source)
    folder.mkdir()
    index = []
    for package, files in packages.items():
        (folder / f"{package.name}.txt").write_bytes(package.text())
        libraries = (f"    {file.name}\n" for file in files if LIBRARY_NAME.search(file.name))
        index.append(f"{package.name}.txt\n{''.join(libraries)}")
    (folder / "pyxel-crates.txt").write_text(_pyxels_crates(), encoding="utf-8")
    index = sorted([*index, "pyxel-crates.txt\n"], key=str.lower)
    index += [f"{UNKNOWN} {source.name}\n" for source in unknown]
    (folder / "README.txt").write_text(INDEX + "".join(index), encoding="utf-8")
    return unknown
