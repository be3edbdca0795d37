"""A game on its way to a friend."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

LONGEST_LINK = 60_000  # Some browsers and messengers cut a longer one.
ADDRESS_FILE = Path(__file__).parents[1] / "assets" / "address.txt"  # `tools.build --address`


class Message(NamedTuple):
    line: str  # A sentence with the result.
    name: str  # Of the file, without its suffix.
    record: str
    fragment: Callable[[], str]  # Makes the same record into the end of a link.

    def link(self, address: str = "") -> str:
        """To the page at `address`, or else to the one that the build knows; "" if none works."""
        if not address and ADDRESS_FILE.exists():
            address = ADDRESS_FILE.read_text(encoding="utf-8")
        if not address:
            return ""
        fragment = self.fragment()
        return address + fragment if len(fragment) <= LONGEST_LINK else ""
