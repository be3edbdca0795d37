"""Games on their way out, to a friend or to a safer place."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from cart.rules.phrase import Phrase

COPIED = Phrase("It is on the clipboard.")
LINK_COPIED = Phrase("Your message and its link are on the clipboard.")
NOT_COPIED = Phrase("It could not be copied.")
TOO_LONG = Phrase("This game is too long for a link. Send its file instead.")
# How to take the games from a tab of Safari, which deletes them in time, to where they stay.
KEEPING_STEPS = {
    "phone": Phrase(
        "1. Save a backup.\n2. In Safari, choose Share, then Add to Home Screen.\n"
        "3. Start Quartet from there, and open the backup in History."
    ),
    "mac": Phrase(
        "1. Save a backup.\n2. In Safari, choose File, then Add to Dock.\n"
        "3. Start Quartet from there, and open the backup in History."
    ),
}
LONGEST_LINK = 60_000  # Some browsers and messengers cut a longer one.
ADDRESS_FILE = Path(__file__).parents[1] / "assets" / "address.txt"  # `tools.build --address`


class Message(NamedTuple):
    """A game that is ready to be shared, as a sentence with a link or a file."""

    line: str  # A sentence with the result.
    name: str  # Of the file, without its suffix.
    record: str  # The text of the game's file.
    fragment: Callable[[], str]  # Makes the same record into the end of a link.

    gone: Callable[[], None] = lambda: None  # Called once the player has it to send.

    def link(self, address: str = "") -> str:
        """A link that opens the game on the page at `address`, or else at the build's address.

        Returns "" if no address is known, or if the link would be too long.
        """
        if not address and ADDRESS_FILE.exists():
            address = ADDRESS_FILE.read_text(encoding="utf-8")
        return address + bare if address and (bare := self.bare_link()) else ""

    def bare_link(self) -> str:
        """The game's link without an address, which can be pasted into Quartet; "" if too long."""
        return fragment if len(fragment := self.fragment()) <= LONGEST_LINK else ""
