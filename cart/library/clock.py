"""The device's clock, which may be wrong, and may be set back at any time."""

import time
from collections.abc import Callable


class Clock:
    def __init__(self, seconds: Callable[[], float] = time.time) -> None:
        """`seconds` gives the time since 1970."""
        self._seconds = seconds

    def now(self) -> int:
        """In milliseconds since 1970."""
        return max(int(self._seconds() * 1000), 1)

    def today(self, seconds_on: int = 0) -> str:
        """The local date, such as 2026-12-25; or what it will be after so many seconds."""
        return time.strftime("%Y-%m-%d", time.localtime(self._seconds() + seconds_on))

    def zone(self) -> int:
        """The hours by which local time is ahead of UTC."""
        return time.localtime(self._seconds()).tm_gmtoff // 3600
