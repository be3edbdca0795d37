"""Reading databases other than the one in use: snapshots, conflict copies and damaged files."""

from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from cart.host.incoming import BadFile
from cart.host.rows import Header, Row, Salvage
from cart.host.store import FORMAT, OtherFile


class FileRows(NamedTuple):
    """The rows that could be read of one database file, by key."""

    rows: dict[bytes, Row]
    keys: set[bytes] | None  # The keys that the file should have; None if its index is damaged.


class Comparison(NamedTuple):
    """What other database files have that the database in use lacks."""

    files: list[OtherFile]
    deleted: list[str]  # The keys of documents that were deleted there, and are unknown here.


def read_opened(path: Path) -> Generator[float, None, OtherFile]:
    """Read all that can be read of the database file `path`, which the player has opened.

    It pauses with the share done. Raises `BadFile`.
    """
    try:
        if not (header := Header.of(path)).is_ours:
            raise BadFile("it is a database, but not Quartet's")
        if header.is_newer:
            raise BadFile("it needs a newer Quartet")
        rows, keys = yield from _read(path, {}, 0, 1)
    except OSError as error:
        raise BadFile(f"it cannot be read: {error.strerror}") from None
    if not rows:
        raise BadFile("it is damaged, and none of it can be read")
    return _other_file(path.name, rows, rows.values(), (), (keys or set()) - rows.keys())


def compare(
    own: Sequence[Path], foreign: Sequence[Path], stored: Callable[[bytes], Row | None]
) -> Generator[float, None, Comparison]:
    """Find what other database files have that the one in use lacks. Raises `OSError`.

    The `own` files are this folder's snapshots and damaged files, so of each document only their
    latest version matters. The `foreign` ones come from other devices. `stored` gives the
    database's row for a key. It pauses with the share done.
    """
    shared: dict[Row, Row] = {}  # Most rows are in every snapshot, and are held in memory once.
    read: dict[Path, FileRows] = {}
    for number, path in enumerate(paths := [*own, *foreign]):
        read[path] = yield from _read(path, shared, number, len(paths) + 1)
    past: dict[bytes, Row] = {}
    superseded_if_older: set[Row] = set()
    for path in own:
        for key, row in read[path].rows.items():
            past[key] = max(row, past.get(key, row))
        if Header.of(path).format < FORMAT:  # It cannot tell whether the database descends from it.
            superseded_if_older.update(read[path].rows.values())
        yield len(paths) / (len(paths) + 1)
    deletions = {row.key: row.revision for row in sorted(row for row in shared if not row.body)}
    files, unknown = [], set[bytes]()
    for name, rows in (("", past), *((path.name, read[path].rows) for path in foreign)):
        news, older = [], []
        for key, row in rows.items():
            ours = stored(key)
            yield len(paths) / (len(paths) + 1)
            is_older = ours is not None and ours.revision > row.revision
            if not (ours or row.body):
                unknown.add(key)
            if row == ours or row.revision < deletions.get(key, 0):
                continue
            if ours and is_older and (not ours.body or (not name and row in superseded_if_older)):
                continue
            news.append(row)
            older += [key] * is_older
        lost: set[bytes] | None = set()
        if not name:
            lost = _lost([read[path] for path in own], past, stored)
        files.append(_other_file(name, rows, news, older, lost))
    return Comparison(files, [key.decode() for key in unknown])


def _lost(
    files: list[FileRows], found: Mapping[bytes, Row], stored: Callable[[bytes], Row | None]
) -> set[bytes] | None:
    """The keys that `files` list, but whose documents are neither `found` nor `stored`.

    None if that cannot be told, because some file's list of keys is itself damaged.
    """
    if any(file.keys is None for file in files):
        return None
    listed = {key for file in files for key in file.keys or ()}
    return {key for key in listed - found.keys() if not stored(key)}


def _read(
    path: Path, shared: dict[Row, Row], number: int, count: int
) -> Generator[float, None, FileRows]:
    """Read the sound rows of the file `path`, pausing with the share done of `count` files.

    `number` files came before it. `shared` has every row read so far, so that equal ones are held
    in memory once.
    """
    rows, salvage = {}, Salvage(path)
    for row in salvage:
        if row:
            rows[row.key] = shared.setdefault(row, row)
        yield (number + salvage.share) / count
    return FileRows(rows, salvage.keys)


def _other_file(
    name: str,
    rows: Mapping[bytes, Row],
    news: Iterable[Row],
    older: Iterable[bytes],
    lost: set[bytes] | None,
) -> OtherFile:
    """Make the `OtherFile` that describes the database file `name`, whose rows are `rows`.

    `news` are the rows to merge, `older` the keys that the store has written more lately, and
    `lost` the keys lost to damage, if those are known.
    """
    return OtherFile(
        name,
        {row.key.decode(): document for row in news if (document := row.document)},
        {key.decode(): row.summary.decode() for key, row in rows.items()},
        frozenset(key.decode() for key in older),
        None if lost is None else frozenset(key.decode() for key in lost if key.isascii()),
    )
