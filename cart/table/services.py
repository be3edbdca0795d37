"""What a table needs of the shell."""

from typing import Any, Protocol

from cart.console.budget import Budget
from cart.console.events import Device
from cart.library.library import Library
from cart.library.settings import Settings
from cart.play.options import Option
from cart.rules.phrase import Phrase

BEAT_FRAMES = {"slow": 42, "normal": 15, "fast": 5, "turbo": 1}
PACE = Option(
    "pace",
    Phrase("Watch speed"),
    {
        "slow": Phrase("Slow"),
        "normal": Phrase("Normal"),
        "fast": Phrase("Fast"),
        "turbo": Phrase("Turbo"),
    },
    "normal",
)


class Narrator(Protocol):
    """Tells a player who uses a screen reader what happens on a table."""

    def tell_move(self, game: Any, change: Any) -> None:
        """`game` has just had a move, and `change` is what that did."""

    def tell(self, words: Phrase) -> None: ...


class Services(Protocol):
    budget: Budget
    library: Library
    settings: Settings
    device: Device
    narrator: Narrator | None

    def tell(self, message: Phrase) -> None: ...
