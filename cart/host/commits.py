"""Committing without holding up a frame: a slow disk can take several to confirm a write."""

import sqlite3
from functools import cache
from queue import SimpleQueue
from threading import Lock, Thread

HEAD_START_SECONDS = 0.001  # Pyxel holds the interpreter between frames, so the thread needs one.


class Commit:
    """Commits a transaction and closes its connection, which nothing else may use any more."""

    def __init__(self, connection: sqlite3.Connection, in_background: bool) -> None:
        self.error: sqlite3.Error | None = None
        self._connection, self._running = connection, Lock()
        self._running.acquire()
        if in_background:
            _waiting().put(self)
            self.wait(HEAD_START_SECONDS)
        else:
            self.run()

    @property
    def is_done(self) -> bool:
        return not self._running.locked()

    def wait(self, seconds: float = -1) -> None:
        if self._running.acquire(timeout=seconds):
            self._running.release()

    def run(self) -> None:
        """It makes no objects, or the collector might free Pyxel's images on the wrong thread."""
        try:
            self._connection.commit()
        except sqlite3.Error as error:
            self.error = error
        finally:
            self._connection.close()  # That rolls back what could not be committed.
            self._running.release()


@cache
def _waiting() -> SimpleQueue[Commit]:
    """The queue of the one thread that commits."""
    queue = SimpleQueue[Commit]()

    def work() -> None:
        while True:
            queue.get().run()

    Thread(target=work, daemon=True).start()
    return queue
