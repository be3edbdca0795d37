"""Committing without holding up a frame: a slow disk can take several to confirm a write."""

import sqlite3
from functools import cache
from queue import SimpleQueue
from threading import Lock, Thread

HEAD_START_SECONDS = 0.001  # Pyxel holds the interpreter between frames, so the thread needs one.


class Commit:
    """Commits the transaction of `connection` and closes it, on a thread if `in_background`.

    Nothing else may use the connection any more. Once `is_done`, `error` has any failure.
    """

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
        """Block until the commit is done, or for `seconds` at most if that is not negative."""
        if self._running.acquire(timeout=seconds):
            self._running.release()

    def run(self) -> None:
        """Commit, close the connection, and keep any failure in `error`.

        It must make no objects, or the garbage collector might free Pyxel's images on the wrong
        thread.
        """
        try:
            self._connection.commit()
        except sqlite3.Error as error:
            self.error = error
        finally:
            self._connection.close()  # That rolls back what could not be committed.
            self._running.release()


@cache
def _waiting() -> SimpleQueue[Commit]:
    """The queue of commits to run in the background. The first call starts their thread."""
    queue = SimpleQueue[Commit]()

    def work() -> None:
        while True:
            queue.get().run()

    Thread(target=work, daemon=True).start()
    return queue
