"""How the 15-puzzle looks and is steered. None of these changes what a result is worth."""

from cart.play.options import Option
from cart.rules.phrase import Phrase

PICTURES = ("harbour", "reef", "balloons", "orbit")
PICTURE_NAMES = (Phrase("Harbour"), Phrase("Reef"), Phrase("Balloons"), Phrase("Orbit"))

FACES = Option(
    "faces",
    Phrase("Tiles"),
    {
        "both": Phrase("Numbered picture"),
        "picture": Phrase("Picture only"),
        "numbers": Phrase("Numbers only"),
    },
    "both",
)
PICTURE = Option(
    "picture",
    Phrase("Picture"),
    {"any": Phrase("Surprise me"), **dict(zip(PICTURES, PICTURE_NAMES)), "own": Phrase("Your own")},
    "any",
    moot_when={"faces": ("numbers",)},
)
HINTS = Option(
    "hints",
    Phrase("Hints"),
    {"method": Phrase("Step by step"), "short": Phrase("A quick way")},
    "method",
)
SLIDING = Option(
    "sliding",
    Phrase("Slide by"),
    {"tap": Phrase("Tapping"), "drag": Phrase("Dragging"), "hover": Phrase("Hovering")},
    "tap",
    about=Phrase(
        "Dragging: the gap follows your finger across the tiles. Hovering: it follows the mouse "
        "too, once you have pointed at the gap."
    ),
)
ARROWS = Option(
    "arrows",
    Phrase("Arrows move"),
    {"tile": Phrase("A tile"), "gap": Phrase("The gap")},
    "tile",
    about=Phrase("Whether an arrow pushes a tile into the gap, or moves the gap that way."),
)
COLOURS = Option(
    "colours",
    Phrase("Numbers"),
    {"plain": Phrase("Plain"), "rows": Phrase("Coloured by row"), "fringe": Phrase("By fringe")},
    "plain",
    about=Phrase(
        "A number's colour can show where its tile belongs. A fringe is the top row with the left "
        "column, and then the same of what is left."
    ),
)
HIDING = Option(
    "hiding",
    Phrase("A new puzzle is"),
    {False: Phrase("Shown"), True: Phrase("Hidden")},
    False,
    about=Phrase("Hidden tiles are shown as the clock starts, so that there is no time to plan."),
)
