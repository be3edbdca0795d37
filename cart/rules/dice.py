"""Chance as a pure function of a seed and a count of draws.

Stored games are replayed through these dice, so they are part of the record format.
"""

from cart.rules.game import whole_number

MAX_SEED = 2**32 - 1
_MASK = 2**64 - 1


class Dice:
    """The SplitMix64 sequence. Setting `draws` back rewinds it, so undo cannot reroll."""

    def __init__(self, seed: int, draws: int = 0) -> None:
        self.seed = whole_number("seed", seed, 0, MAX_SEED)
        self.draws = draws

    def below(self, limit: int) -> int:
        """The next draw, uniform from 0 to `limit - 1`."""
        self.draws += 1
        bits = (self.seed + self.draws * 0x9E3779B97F4A7C15) & _MASK
        bits = ((bits ^ bits >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        bits = ((bits ^ bits >> 27) * 0x94D049BB133111EB) & _MASK
        return (bits ^ bits >> 31) * limit >> 64

    def fork(self) -> "Dice":
        """An independent copy, which will make the same draws from here on."""
        return Dice(self.seed, self.draws)
