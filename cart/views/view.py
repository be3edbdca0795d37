"""What the scenes need from a game's view, and the little that all four share."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic, NamedTuple, Protocol

from cart.ai import Advice
from cart.ai.findings import Reason
from cart.console import sound
from cart.console.events import Event
from cart.console.layout import FPS
from cart.console.world import World
from cart.picture import Picture
from cart.play.notes import Notes
from cart.play.options import ON_OFF, Option, Variant
from cart.play.spec import Seating
from cart.rules.game import WAYS, G
from cart.views.marks import Marks

LONG_AGO = 10_000  # Frames: longer than any animation.
MESSAGE_FRAMES = 3 * FPS
CALM = Option("calm", "Less motion", ON_OFF, False)


class Preferences(Protocol):
    values: dict[str, Any]

    def picture(self) -> Picture | None:
        """The player's own picture, if there is one."""


class Plate(NamedTuple):
    """One of the two figures in the header. With a picture, it is a player's seat."""

    label: str
    value: int | str
    aside: str = ""  # A lesser figure, for one end of the line of status.
    picture: str = ""  # A sprite, 24 pixels wide.
    is_to_move: bool = False


class View(ABC, Generic[G]):
    """It turns events into moves, and changes into pixels. It only ever reads its game.

    The rules commit a move at once, and the view replays it for the eye. `age` counts the frames
    since then, so a new move ends the running animation.
    """

    world: ClassVar[World]
    controls: ClassVar[str]
    settings: ClassVar[tuple[Option, ...]] = ()  # They change how a game looks, not what it is.
    own_button: ClassVar[tuple[str, str]]  # Its label and icon.
    own_button_at_end: ClassVar[bool] = False
    takes_picture: ClassVar[bool] = False
    marks_stay: ClassVar[bool] = (
        False  # Whether a marked cell is still that thing after more moves.
    )
    beats: ClassVar[float] = 1  # How long a watched move lasts, compared with other games'.

    def __init__(self, game: G, variant: Variant, preferences: Preferences) -> None:
        self.game, self.variant, self.preferences = game, variant, preferences
        self.calm = False
        self.clock = 0
        self.age = LONG_AGO
        self.hint: Advice | None = None
        self.marks = Marks()
        self.coached_frames = 0  # While the coach plays, the frames from one move to the next.
        self.picking = False  # While true, the view takes the arrows and Esc even after the end.
        self.is_staged = False  # In a stage, nothing may cover the position.
        self.is_veiled = False  # While true, the position is not shown.
        self.seating = Seating(variant)
        self._message = ("", 0)

    # Events to moves.

    @abstractmethod
    def handle(self, event: Event) -> str | None:
        """The move that `event` asks for, if any. It need not be legal."""

    def answer(self, event: Event) -> str | None:
        """The same, in a position that stands still: a review's question."""
        return self.handle(event)

    @property
    def wants_method(self) -> bool:
        """Whether hints are to follow a person's method, rather than the best play."""
        return False

    @property
    def wants_veil(self) -> bool:
        """Whether a deal is to be hidden until its clock starts."""
        return False

    def update(self) -> str | None:
        """A frame passes. In a game that does not wait for the player, a move may fall due."""
        self.clock += 1
        self.age += 1
        return None

    @abstractmethod
    def press_own(self) -> None:
        """The game's own button."""

    @property
    def running(self) -> bool:
        """Whether moves are falling due, so that looking away must pause the game."""
        return False

    def halt(self) -> None:
        """Hold still, and show the board plainly: the coach is about to speak or play."""
        self.picking = False

    # Changes to pixels.

    def show(self, change: Any) -> None:
        """Start the animation and sound of a move that has just been played."""
        self._clear()
        self.age = LONG_AGO if self.calm else 0

    def jump(self, game: G) -> None:
        """Show another position at once."""
        self._clear()
        self.game, self.age = game, LONG_AGO
        self.halt()

    def _clear(self) -> None:
        self.hint, self.marks, self._message = None, Marks(), ("", 0)

    def celebrate(self, milestone: int) -> None:
        """The last move has reached what the player has reached in no game before."""

    def show_hint(self, advice: Advice, reason: Reason) -> None:
        self.hint, self.marks = advice, Marks(reason.before)
        self.say(reason.words)

    def resume(self) -> None:
        """The view is on screen, for the first time or again; the settings may have changed."""
        self.calm = CALM.read(self.preferences.values)

    @abstractmethod
    def draw(self) -> None: ...

    @staticmethod
    @abstractmethod
    def draw_card(x: int, y: int, frame: int) -> None:
        """The menu's illustration, 104 by 64. `frame` stays 0 unless the card is chosen."""

    @abstractmethod
    def plates(self, notes: Notes, best: Plate) -> tuple[Plate, Plate]:
        """The header's two figures. `best` is there for a game that wants to show it."""

    # The line of status.

    def prompt(self) -> str:
        """What it says when there is no message."""
        return ""

    def move_name(self, move: str) -> str:
        return WAYS.get(move, self.display(move))

    def display(self, words: str) -> str:
        """Words from the rules or the coach, as this game's screen writes them."""
        return words

    def refuse(self, reason: str) -> None:
        sound.play("refuse")
        self.say(reason)

    def say(self, message: str) -> None:
        self._message = (message, self.clock + MESSAGE_FRAMES)

    @property
    def message(self) -> str:
        """What was said last, until it is stale."""
        message, until = self._message
        return self.display(message) if self.clock < until or self.hint else ""

    def status(self) -> str:
        return self.message or self.prompt()

    def setting(self, option: Option) -> Any:
        return option.read(self.preferences.values, f"{self.variant.game}.")
