"""Files on the desktop: the data folder, and writing a file without destroying another."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from cart.rules.document import decode

OLD_FOLDERS = ("games", "index")


def data_folder() -> Path:
    """The folder of Quartet's data: `QUARTET_HOME`, or else this system's usual place."""
    if home := os.environ.get("QUARTET_HOME"):
        return Path(os.path.expanduser(home)).absolute()
    if sys.platform == "win32":
        base = os.environ.get("APPDATA") or "~/AppData/Roaming"
    elif sys.platform == "darwin":
        base = "~/Library/Application Support"
    else:
        base = os.environ.get("XDG_DATA_HOME") or "~/.local/share"
    return Path(os.path.expanduser(base), "quartet").absolute()


def unused(path: Path) -> Path:
    """A free name like `path`, with the lowest possible number added, such as `name-1.db`."""
    names = (path.with_stem(f"{path.stem}-{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


@contextmanager
def draft_beside(path: Path) -> Iterator[Path]:
    """Give a hidden path beside `path`, at which to write a file before it is renamed.

    If the draft is still there when the `with` block ends, it is removed.
    """
    draft = path.with_name(f".quartet-{os.urandom(6).hex()}")
    try:
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def replace_durably(draft: Path, path: Path) -> None:
    """Rename `draft` to `path`, so that a power cut leaves the old file or all of the new one."""
    with draft.open("rb+") as file:
        os.fsync(file.fileno())
    draft.replace(path)


def write_file(path: Path, text: str, may_replace: bool = False) -> Path | None:
    """Write `text` to `path`, wholly or not at all. Raises `OSError`.

    Unless `may_replace`, a different file of that name is kept under another, and its new path is
    returned. Otherwise it returns None.
    """
    data, kept = text.encode("utf-8", "backslashreplace"), None
    with draft_beside(path) as draft:
        draft.write_bytes(data)
        if path.exists():
            draft.chmod(path.stat().st_mode | 0o600)
            if not (
                may_replace or (path.stat().st_size == len(data) and path.read_bytes() == data)
            ):
                kept = path.rename(unused(path.with_stem(f"{path.stem}-earlier")))
        replace_durably(draft, path)
    return kept


class OldFolder:
    """The desktop's `OldFiles`: the JSON files that the first two releases kept in `path`."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def names(self) -> list[str]:
        found = []
        for folder in ("", *(f"{name}/" for name in OLD_FOLDERS)):
            with suppress(FileNotFoundError, NotADirectoryError):
                found += [folder + name for name in os.listdir(self._path / folder)]
        return [name for name in found if ".json" in name]

    def read(self, name: str) -> str:
        return decode((self._path / name).read_bytes())

    def put_away(self, names: Sequence[str]) -> Iterator[None]:
        """Move the files `names` into a new folder of originals, pausing after each."""
        (away := unused(self._path / "originals")).mkdir()
        for name in names:
            (away / name).parent.mkdir(exist_ok=True)
            (self._path / name).rename(away / name)
            yield None
        for folder in OLD_FOLDERS:
            with suppress(OSError):  # It is not there, or holds something else.
                (self._path / folder).rmdir()
