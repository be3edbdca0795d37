"""What is fixed about how a game looks and is steered."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Protocol

from cart.ai.findings import Evidence, Still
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
    """One of the two boxes in a game's header: a figure or, with a `picture`, a player."""

    label: Phrase
    value: int | Phrase
    aside: Phrase = NOTHING  # A lesser figure, for one end of the status line.
    picture: str = ""  # The name of a sprite, 24 pixels wide.
    is_to_move: bool = False


class Tool(NamedTuple):
    """The button that each game has of its own, such as Remove tile or Peek.

    A press either steps an option, or switches the tool on until the next move.
    """

    label: Phrase
    icon: str
    prompt: Phrase = NOTHING  # For the status line, while the tool is on.
    steps: Option | None = None  # The option that a press steps, if that is what it does.
    # For a tool that is used on a cell: given the game, returns the cell where the cursor starts.
    first_cell: Callable[[Any], Cell] | None = None
    stays_in: bool = False  # Whether it stays on through moves.
    works_at_end: bool = False  # Whether it can be used once the game is over.


class Gallery(NamedTuple):
    """Options that are chosen together on one page, from pictures."""

    title: Phrase
    options: tuple[Option, ...]
    draw: Callable[[Option, Any, Box], None]  # Fills a box with the picture of an option's value.
    about: Mapping[Any, Phrase]  # For the values that need explaining.


class Driver(Protocol):
    """Makes the moves of a game that does not wait for the player, which is Snake."""

    @property
    def is_running(self) -> bool:
        """Whether moves are being made as time passes, or a countdown to that is running."""

    def steer(self, event: Event, game: Any) -> str | None:
        """Take `event` as steering, and return a move only if one is to be played at once.

        A turn is usually queued for `due_move` instead. Raises `IllegalMove` to refuse it.
        """

    def due_move(self, game: Any) -> str | None:
        """Count a frame, and return the move to play in it, or None. Call it once a frame."""

    def halt(self) -> None:
        """Stop making moves and drop any queued turns, until the player steers again."""

    def count_down(self) -> None:
        """Start a 3, 2, 1 countdown if the game was running. Call it on returning from a pause."""

    def prompt(self, game: Any, device: Device) -> Phrase:
        """Return words for the status line on how to start or steer with `device`, or NOTHING."""

    def banner(self, game: Any, device: Device) -> Phrase:
        """Return text to show on the board itself, such as the countdown, or NOTHING."""


class Look(NamedTuple):
    """All that shared screens need in order to draw and steer one kind of game."""

    world: World
    view: Callable[[Any, Variant, Preferences], View[Any]]  # Makes the view of a game.
    # Draws the menu's picture of the game, 104 by 64, given x, y and a frame of its animation.
    draw_card: Callable[[int, int, int], None]
    # Gives the thumbnail of a position: a background colour, and the colours of cells.
    in_small: Callable[[Any], tuple[int, Mapping[Cell, int]]]
    # Gives the header's two plates, from the session and a plate of the player's best.
    plates: Callable[[Session[Any], Plate], tuple[Plate, Plate]]
    controls: Phrase  # How to play it with each device, for Help.
    tool: Tool
    motto: Phrase  # What the game is, for its card on the menu until the player has a level.
    # Options that change how it looks or is steered, not its rules.
    settings: tuple[Option, ...] = ()
    # Gives a move in the player's words, such as "left" or "tile 7".
    move_name: Callable[[str], Phrase] = lambda move: DIRECTION_NAMES.get(move) or verbatim(move)
    # Gives the status line's text when there is no message, from the session and the settings.
    prompt: Callable[[Session[Any], Values], Phrase] = lambda session, values: NOTHING
    # Gives the move that choosing a cell makes in a game.
    move_at: Callable[[Any, Cell], str] | None = None
    is_aimed: bool = False  # Whether every move is made with the cursor.
    # Makes what moves a game that runs by itself.
    driver: Callable[[Variant, Preferences], Driver] | None = None
    beats: float = 1  # How long a move lasts in Watch, compared with other games'.
    # Whether a lesson's marked cells stay marked while its moves are played.
    marks_stay: bool = False
    longest_line: int = 1000  # A lesson plays so many moves by itself, and the rest on request.
    lesson_values: Values = {}  # Settings that hold in a lesson, whatever the player's are.
    # Draws a small board of a lesson's answer, given its position and the moves of its route.
    draw_still: Callable[[Any, tuple[str, ...], Still, Box], None] | None = None
    # Draws the picture of a review's evidence in a square, given the position that it names.
    draw_evidence: Callable[[Any, Evidence, Box], None] | None = None
    hides: Option | None = None  # The setting that hides a new board until its clock starts.
    method_hints: Option | None = None  # The setting that makes hints follow a method for people.
    # Changes the given settings so that the game shows the player's own picture.
    use_picture: Callable[[dict[str, Any]], None] | None = None
    gallery: Gallery | None = None
    has_study_board: bool = False
