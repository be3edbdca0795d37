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
JOURNALS = ("quartet-3-unsaved:", "quartet-4-unsaved:")  # Their keys' prefixes, by format.

_parsed: Callable[[str], Any] = parse_json


def _document(pair: list[str] | None) -> Document | None:
    return Document(*pair) if pair else None


class IndexedStore:
    def __init__(self) -> None:
        self.on_replaced: Callable[[Phrase], None] = lambda words: None
        self._js = run_js(Path(__file__).with_suffix(".js").read_text("utf-8") + "quartetStore")
        self._journal = LocalStorage(JOURNALS[-1])
        self._tab = os.urandom(4).hex()

    @property
    def is_ready(self) -> bool:
        return bool(self._js.opening.outcome)

    def get(self, key: str) -> Document | None:
        return _document(_parsed(self._js.get(key)))

    def summaries(self, after: Any) -> tuple[list[tuple[str, str]], Any]:
        start = after or 0
        found = _parsed(self._js.summaries(start, start + SUMMARIES_AT_A_TIME))
        return [(key, summary) for key, summary in found], start + len(found)

    def put(self, changes: Sequence[Change]) -> Generator[None, None, None]:
        job = self._js.put(json.dumps(changes))
        while not job.outcome:
            yield None
        if job.outcome == "stale":
            raise Stale
        if job.outcome != "done":
            raise OSError(*TROUBLES.get(job.outcome, (errno.EACCES, DENIED)))

    def wait(self) -> bool:
        return False

    def journal(self, key: str, change: Change | None) -> None:
        with suppress(OSError):  # IndexedDB may have room for it all the same.
            if change:
                self._journal.write(f"{self._tab} {key}", json.dumps(change))
            else:
                self._journal.remove(f"{self._tab} {key}")

    def take_journal(self) -> list[Change]:
        """Those of a tab that is still open are saved by both, which does no harm."""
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
        return False

    def read_other_files(self) -> Generator[float, None, list[OtherFile]]:
        yield 1
        return []

    def note_other_files_merged(self) -> None:
        """A page has none."""

    def snapshot(self) -> None:
        """The browser looks after its own files."""
