"""The device's clock, which may be wrong, and may be set back at any time."""

import time
from collections.abc import Callable


class Clock:
    """The time, date and time zone by which the library dates games."""

    def __init__(self, seconds: Callable[[], float] = time.time) -> None:
        """`seconds` is called for the number of seconds since 1970. Tests pass their own."""
        self._seconds = seconds

    def now(self) -> int:
        """The time in milliseconds since 1970. It is never 0, which stands for no time."""
        return max(int(self._seconds() * 1000), 1)

    def today(self, seconds_on: int = 0) -> str:
        """The local date, such as 2026-12-25, as it is now or will be in `seconds_on` seconds."""
        return time.strftime("%Y-%m-%d", time.localtime(self._seconds() + seconds_on))

    def zone(self) -> int:
        """The hours by which local time is ahead of UTC."""
        return time.localtime(self._seconds()).tm_gmtoff // 3600
