"""The palette's indices by name, and the ramps made of them. art/palette.txt has the colours."""

from enum import Enum, auto
from typing import NamedTuple

INK, NIGHT, DUSK, SLATE, HAZE, MIST, PAPER, WHITE = range(0, 8)
CREAM, GOLD, AMBER, ORANGE, RUST = range(8, 13)
SALMON, RED, CRIMSON, WINE = range(13, 17)
LIME, GRASS, CLOVER, FERN, PINE, MOSS = range(17, 23)
ICE, SKY, AZURE, BLUE, NAVY = range(23, 28)
BIRCH, MAPLE, GRAIN, OAK, BARK, UMBER = range(28, 34)
LILAC, VIOLET, PURPLE, INDIGO = range(34, 38)
MINT, TEAL, LAGOON, DEEP = range(38, 42)
PINK, ROSE, PLUM, SAND, SOOT = range(42, 47)

CLEAR = 47  # The transparent index of sprites.
FIRST_PICTURE_COLOUR = 48  # A picture's own palette starts here, clear of the interface's.


class Material(Enum):
    """What a button or plate seems to be made of. `materials.py` draws the texture of each."""

    IRON = auto()
    PLANK = auto()
    BOAT = auto()
    LACQUER = auto()
    CLOTH = auto()


class Ramp(NamedTuple):
    """The colours of a raised button or plate, and a text colour that is legible on its face."""

    light: int
    face: int
    shadow: int
    text: int
    material: Material | None = None
    grain: int = INK  # The colour of the material's texture on the face.


PLAIN = Ramp(TEAL, DEEP, NIGHT, WHITE, Material.CLOTH, LAGOON)
SUNKEN = Ramp(DUSK, NIGHT, NIGHT, MIST)
EMBER = Ramp(CREAM, GOLD, ORANGE, INK)
MEADOW = Ramp(LIME, GRASS, FERN, INK)
WATER = Ramp(ICE, SKY, AZURE, INK)
WOOD = Ramp(BIRCH, MAPLE, OAK, INK)
LOSS = Ramp(RED, CRIMSON, WINE, WHITE)
