"""How the 15-puzzle looks and is steered. None of these changes what a result is worth."""

from cart.play.options import Option

PICTURES = ("harbour", "reef", "balloons", "orbit")

FACES = Option(
    "faces",
    "Tiles",
    {"both": "Numbered picture", "picture": "Picture only", "numbers": "Numbers only"},
    "both",
)
PICTURE = Option(
    "picture",
    "Picture",
    {"any": "Surprise me", **{name: name.title() for name in PICTURES}, "own": "Your own"},
    "any",
    moot_when={"faces": ("numbers",)},
)
HINTS = Option("hints", "Hints", {"short": "A quick way", "method": "Step by step"}, "short")
SLIDING = Option(
    "sliding",
    "Slide by",
    {"tap": "Tapping", "drag": "Dragging", "hover": "Hovering"},
    "tap",
    about=(
        "Dragging: the gap follows your finger across the tiles. Hovering: it follows the mouse "
        "too, once you have pointed at the gap."
    ),
)
ARROWS = Option(
    "arrows",
    "Arrows move",
    {"tile": "A tile", "gap": "The gap"},
    "tile",
    about="Whether an arrow pushes a tile into the gap, or moves the gap that way.",
)
COLOURS = Option(
    "colours",
    "Numbers",
    {"plain": "Plain", "rows": "Coloured by row", "fringe": "By fringe"},
    "plain",
    about=(
        "A number's colour can show where its tile belongs. A fringe is the top row with the left "
        "column, and then the same of what is left."
    ),
)
HIDING = Option(
    "hiding",
    "A new deal is",
    {False: "Shown", True: "Hidden"},
    False,
    about="Hidden tiles are shown as the clock starts, so that there is no time to plan.",
)
