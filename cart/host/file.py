"""What the player hands over on the desktop: a file, or typed or pasted text."""

import gc
from collections.abc import Generator
from pathlib import Path

from cart.host.incoming import HEAD_BYTES, BadFile, picture_format
from cart.host.store import OtherFile
from cart.picture import Picture


class File:
    """An `Incoming` file on the disk, which was dropped on the window or named in a command."""

    def __init__(self, path: str) -> None:
        self._path = Path(path).absolute()  # Now, before Pyxel changes the working directory.
        self.name = self._path.name

    def read(self, limit: int) -> bytes:
        try:
            with self._path.open("rb") as file:
                return file.read(limit)
        except OSError as error:
            raise BadFile(f"it cannot be read: {error.strerror}") from None
        except ValueError:
            raise BadFile("that is no file's name") from None

    def database(self) -> Generator[float, None, OtherFile]:
        from cart.host.other_files import read_opened

        return read_opened(self._path)

    def is_picture(self) -> bool:
        return picture_format(self.read(HEAD_BYTES)) is not None

    def picture(self) -> Generator[float, None, Picture]:
        """Decode the file as a puzzle's picture, pausing meanwhile. Raises `BadFile`.

        Pillow frees the interpreter while it decodes, so a thread keeps the frames coming.
        """
        from concurrent.futures import ThreadPoolExecutor, wait

        head, pool = self.read(HEAD_BYTES), ThreadPoolExecutor(1)
        gc.freeze()  # Or that thread might collect Pyxel's images, which only this one may free.
        job = pool.submit(self._decode, head)
        pool.shutdown(wait=False)
        while wait([job], timeout=0.001).not_done:
            yield 0.5
        return job.result()

    def _decode(self, head: bytes) -> Picture:
        """Decode the file, which begins with `head`, with Pillow. Raises `BadFile`."""
        try:
            from cart.host.photo import reduce_photo
        except ImportError:
            raise BadFile("reading a picture needs Pillow: pip install pillow") from None
        return reduce_photo(self._path, head)


class Typed:
    """`Incoming` text from the command line or the clipboard. Messages call it `name`."""

    def __init__(self, text: str, name: str) -> None:
        self.name = name
        self._data = text.encode("utf-8", "replace")

    def read(self, limit: int) -> bytes:
        return self._data[:limit]

    def database(self) -> Generator[float, None, OtherFile]:
        raise BadFile("it is not a database")

    def is_picture(self) -> bool:
        return False

    def picture(self) -> Generator[float, None, Picture]:
        raise BadFile("it is not a picture")
