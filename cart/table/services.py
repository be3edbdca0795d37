"""What a table needs of the shell."""

from typing import Protocol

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


class Services(Protocol):
    budget: Budget
    library: Library
    settings: Settings
    device: Device

    def tell(self, message: Phrase) -> None: ...
