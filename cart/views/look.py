"""What is fixed about how a game looks and is steered."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Protocol

from cart.ai.findings import Evidence
from cart.console.events import Device, Event
from cart.console.layout import Box
from cart.console.world import World
from cart.play.options import Option, Variant
from cart.play.session import Session
from cart.rules.phrase import NOTHING, Phrase, verbatim
from cart.rules.squares import Cell
from cart.views.view import Preferences, View

DIRECTION_NAMES = {
    "U": Phrase("up"),
    "D": Phrase("down"),
    "L": Phrase("left"),
    "R": Phrase("right"),
}

Values = Mapping[str, Any]  # The player's settings.


class Plate(NamedTuple):
    """One of the two figures in the header. With a picture, it is a player's seat."""

    label: Phrase
    value: int | Phrase
    aside: Phrase = NOTHING  # A lesser figure, for one end of the line of status.
    picture: str = ""  # A sprite, 24 pixels wide.
    is_to_move: bool = False


class Tool(NamedTuple):
    """The game's own button. Unless it `steps` an option, it stays in until the next move."""

    label: Phrase
    icon: str
    prompt: Phrase = NOTHING  # While it is in.
    steps: Option | None = None
    first_cell: Callable[[Any], Cell] | None = None  # If it is used on a cell, where it starts.
    stays_in: bool = False  # Even through moves.
    works_at_end: bool = False


class Gallery(NamedTuple):
    """Options that are chosen together on one page, from pictures."""

    title: Phrase
    options: tuple[Option, ...]
    draw: Callable[[Option, Any, Box], None]  # Fills a box with the picture of an option's value.
    about: Mapping[Any, Phrase]  # For the values that need explaining.


class Driver(Protocol):
    """What makes the moves of a game that does not wait for the player."""

    @property
    def is_running(self) -> bool: ...

    def steer(self, event: Event, game: Any) -> str | None:
        """The move to play at once, if `event` asks for one. May raise `IllegalMove`."""

    def due_move(self, game: Any) -> str | None:
        """A frame passes."""

    def halt(self) -> None:
        """Wait for the player."""

    def count_down(self) -> None:
        """If it was running before a pause."""

    def prompt(self, game: Any, device: Device) -> Phrase: ...

    def banner(self, game: Any, device: Device) -> Phrase: ...


class Look(NamedTuple):
    world: World
    view: Callable[[Any, Variant, Preferences], View[Any]]
    draw_card: Callable[[int, int, int], None]  # At x and y, 104 by 64, in a frame of its play.
    in_small: Callable[[Any], tuple[int, Mapping[Cell, int]]]  # A ground, and cells' colours.
    plates: Callable[[Session[Any], Plate], tuple[Plate, Plate]]  # It is given the best.
    controls: Phrase  # For Help.
    tool: Tool
    motto: Phrase  # What the game is, for its card on the menu until the player has a level.
    settings: tuple[Option, ...] = ()  # They change how a game looks, not what it is.
    move_name: Callable[[str], Phrase] = lambda move: DIRECTION_NAMES.get(move) or verbatim(move)
    prompt: Callable[[Session[Any], Values], Phrase] = lambda session, values: NOTHING
    move_at: Callable[[Any, Cell], str] | None = None  # What a cursor on a cell stands for.
    is_aimed: bool = False  # Whether every move is made with the cursor.
    driver: Callable[[Variant, Preferences], Driver] | None = None
    beats: float = 1  # How long a watched move lasts, compared with other games'.
    marks_stay: bool = False  # Whether a marked cell is still that thing after more moves.
    longest_line: int = 1000  # A lesson plays so many moves by itself, and the rest on request.
    # If lessons set two boards side by side: draws a game after a move, with marked cells.
    draw_outcome: Callable[[Any, str, tuple[Cell, ...], Box], None] | None = None
    # Draws the picture of a review's evidence in a square, given the position that it names.
    draw_evidence: Callable[[Any, Evidence, Box], None] | None = None
    hides: Option | None = None  # If a new game can be hidden until its clock starts.
    method_hints: Option | None = None  # If hints can follow a person's method.
    use_picture: Callable[[dict[str, Any]], None] | None = None  # Chooses the player's own.
    gallery: Gallery | None = None
    has_study_board: bool = False
