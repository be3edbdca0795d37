"""The store in a browser: IndexedDB, with what is not yet committed also in localStorage.

A write to IndexedDB that is begun as a tab closes is lost, while one to localStorage is not.
"""

import errno
import json
import os
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from pyodide.code import run_js

from cart.host.local_storage import DENIED, FULL, LocalStorage
from cart.host.store import NEWER, SUMMARIES_AT_A_TIME, Change, Document, OtherFile, Stale
from cart.rules.document import parse_json
from cart.rules.phrase import Phrase

TROUBLES = {
    "QuotaExceededError": (errno.ENOSPC, FULL),
    "VersionError": (errno.EPERM, NEWER),
    "TimeoutError": (errno.EIO, Phrase("the browser's storage does not answer")),
    "lost": (errno.EIO, Phrase("the browser has lost touch with its storage, so reload the page")),
}
JOURNALS = ("quartet-3-unsaved:", "quartet-4-unsaved:")  # Key prefixes of unsaved changes.

_parsed: Callable[[str], Any] = parse_json


def _document(pair: list[str] | None) -> Document | None:
    """Return the document for a `[summary, body]` pair from JavaScript, or None for null."""
    return Document(*pair) if pair else None


class IndexedStore:
    """The `Store` of a browser: documents by key in IndexedDB, reached through indexed.js."""

    def __init__(self) -> None:
        self.on_replaced: Callable[[Phrase], None] = lambda words: None
        self._js = run_js(Path(__file__).with_suffix(".js").read_text("utf-8") + "quartetStore")
        self._journal = LocalStorage(JOURNALS[-1])
        self._tab = os.urandom(4).hex()  # Keeps this tab's unsaved changes apart from others'.

    @property
    def is_ready(self) -> bool:
        """Whether the database has been opened and read, or has failed to open."""
        return bool(self._js.opening.outcome)

    def get(self, key: str) -> Document | None:
        """Return the document stored under `key`, or None. It is read from a copy in memory."""
        return _document(_parsed(self._js.get(key)))

    def summaries(self, after: Any) -> tuple[list[tuple[str, str]], Any]:
        """Return the next few (key, summary) pairs in order of writing, and where they end.

        Pass that place as `after` to get those that follow, or None to begin.
        """
        start = after or 0
        found = _parsed(self._js.summaries(start, start + SUMMARIES_AT_A_TIME))
        return [(key, summary) for key, summary in found], start + len(found)

    def put(self, changes: Sequence[Change]) -> Generator[None, None, None]:
        """Store all of `changes` or none, yielding until the browser has committed them.

        Raises `Stale` if another tab changed one of the documents first, and `OSError` if the
        browser's storage fails.
        """
        job = self._js.put(json.dumps(changes))
        while not job.outcome:
            yield None
        if job.outcome == "stale":
            raise Stale
        if job.outcome != "done":
            raise OSError(*TROUBLES.get(job.outcome, (errno.EACCES, DENIED)))

    def wait(self) -> bool:
        """Return False: a page cannot block until a write that is under way has finished."""
        return False

    def journal(self, key: str, change: Change | None) -> None:
        """Keep the unsaved `change` to `key` in localStorage, or with None, forget it.

        If the tab closes before IndexedDB has it, `take_journal` finds it at the next start.
        """
        with suppress(OSError):  # IndexedDB may have room for it all the same.
            if change:
                self._journal.write(f"{self._tab} {key}", json.dumps(change))
            else:
                self._journal.remove(f"{self._tab} {key}")

    def take_journal(self) -> list[Change]:
        """Remove and return the unsaved changes that any tab has left in localStorage.

        Those of a tab that is still open are then saved by both tabs, which does no harm.
        """
        changes = []
        for journal in map(LocalStorage, JOURNALS):
            with suppress(OSError):
                for name in journal.names():
                    with suppress(ValueError, TypeError, FileNotFoundError):
                        key, old, new = _parsed(journal.read(name))
                        changes.append(Change(key, _document(old), _document(new)))
                        journal.remove(name)
        return changes

    def has_other_files(self) -> bool:
        """Return False: a browser has no snapshots or conflict copies to merge."""
        return False

    def read_other_files(self) -> Generator[float, None, list[OtherFile]]:
        """Finish at once with no files, since a browser has no snapshots or conflict copies."""
        yield 1
        return []

    def note_other_files_merged(self) -> None:
        """Do nothing, since a browser has no snapshots or conflict copies to merge."""

    def snapshot(self) -> None:
        """Do nothing: only the desktop keeps spare copies of its database against damage."""
