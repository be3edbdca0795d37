"""Storage on the desktop: files in the user's data folder."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cart.host.storage import Busy
from cart.rules.document import decode

LOCK_TRIES, LOCK_WAIT_SECONDS = 20, 0.001
STALE_SECONDS = 60


def data_folder() -> Path:
    """`QUARTET_HOME`, or where this system keeps a program's data."""
    if home := os.environ.get("QUARTET_HOME"):
        return Path(os.path.expanduser(home)).absolute()
    if sys.platform == "win32":
        base = os.environ.get("APPDATA") or "~/AppData/Roaming"
    elif sys.platform == "darwin":
        base = "~/Library/Application Support"
    else:
        base = os.environ.get("XDG_DATA_HOME") or "~/.local/share"
    return Path(os.path.expanduser(base), "quartet").absolute()


class Folder:
    is_small = False

    def __init__(self, path: Path) -> None:
        self.path = path
        with suppress(OSError):  # Sweep up after processes that were killed while writing.
            for draft in path.glob("*.json*.draft"):
                if time.time() - draft.stat().st_mtime > STALE_SECONDS:
                    draft.unlink()

    def names(self, folder: str = "") -> Iterator[str]:
        with (
            suppress(FileNotFoundError, NotADirectoryError),
            os.scandir(self.path / folder) as found,
        ):
            yield from (entry.name for entry in found)

    def read(self, name: str) -> str | None:
        try:
            return decode((self.path / name).read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return None

    def write(self, name: str, text: str) -> None:
        # Every draft lies at the top, so that sweeping them up need not list the games.
        draft = self.path / f"{name.replace('/', '-')}.{os.getpid()}.draft"
        path = self._prepared(name)
        try:
            draft.write_bytes(text.encode("utf-8", "backslashreplace"))
            _replace(draft, path)
        except OSError:
            with suppress(OSError):
                draft.unlink()
            raise

    def rename(self, name: str, new_name: str) -> None:
        _replace(self.path / name, self._prepared(new_name))

    def remove(self, name: str) -> None:
        (self.path / name).unlink(missing_ok=True)

    @contextmanager
    def lock(self) -> Iterator[None]:
        """The system drops this lock with the process, so a kill cannot leave it held."""
        with open(self._prepared("lock"), "ab") as file:
            for _ in range(LOCK_TRIES):
                if _try_lock(file.fileno()):
                    break
                time.sleep(LOCK_WAIT_SECONDS)
            else:
                raise Busy("another window holds the lock")
            yield

    def place(self, name: str) -> str:
        return str(self.path / name)

    def _prepared(self, name: str) -> Path:
        """The path of `name`, in a folder that exists."""
        path = self.path / name
        if not path.parent.is_dir():
            path.parent.mkdir(parents=True, exist_ok=True)
        return path


def _replace(source: Path, target: Path) -> None:
    """Windows refuses this while any program, such as a virus scanner, is reading either file."""
    try:
        os.replace(source, target)
    except PermissionError as error:
        raise Busy(error.errno, error.strerror) from None


def _try_lock(descriptor: int) -> bool:
    """False if another process holds it. A file system that has no locks is used without."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return not isinstance(error, BlockingIOError | PermissionError)
    return True
