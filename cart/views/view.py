"""What the scenes need from a game's view, and the little that all four share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Generic, NamedTuple, Protocol

from cart.ai import Advice
from cart.console import sound
from cart.console.colours import Ramp
from cart.console.controls import Event
from cart.console.layout import FPS
from cart.picture import Picture
from cart.rules.game import G, IllegalMove
from cart.rules.history import History
from cart.rules.record import Record
from cart.views.options import CALM, Kind, Option

LONG_AGO = 10_000  # Frames: longer than any animation.
MESSAGE_FRAMES = 3 * FPS


class Preferences(Protocol):
    values: dict[str, Any]

    def picture(self) -> Picture | None:
        """The player's own picture, if there is one."""


class Measure(NamedTuple):
    """One way in which a game can be the best."""

    key: str
    label: str
    sign: int  # 1 if more is better, -1 if less is.
    show: Callable[[int], str] = str


def counted(moves: int) -> str:
    return f"{moves} move{'s' * (moves != 1)}"


class Ending(NamedTuple):
    title: str
    cause: str
    jingle: str


class View(ABC, Generic[G]):
    """The rules commit a move at once; the view only replays it for the eye.

    `age` counts the frames since then, so a new move ends the running animation.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    accent: ClassVar[Ramp]
    rules: ClassVar[str]
    controls: ClassVar[str]
    options: ClassVar[tuple[Option, ...]]
    measures: ClassVar[tuple[Measure, ...]]
    own_button: ClassVar[tuple[str, str]]  # Its label and icon.
    own_button_at_end: ClassVar[bool] = False
    takes_picture: ClassVar[bool] = False
    has_par: ClassVar[bool] = False  # Whether the ending shows the coach's length for the deal.
    has_daily: ClassVar[bool] = True  # Whether the seed makes the deal.
    beats: ClassVar[float] = 1  # How long a watched move lasts, compared with other games'.

    def __init__(self, history: History[G], preferences: Preferences) -> None:
        self.history, self.game = history, history.game
        self.notes = history.record.play  # Saved with the game, though the rules do not know it.
        self.before_help: Callable[[], None] = lambda: None  # Call before a move that assists.
        self.preferences = preferences
        self.calm = False
        self.clock = 0
        self.age = LONG_AGO
        self.hint: Advice | None = None
        self.par: Advice | None = None
        self.coached_frames = 0  # While the coach plays, the frames from one move to the next.
        self.picking = False  # While true, the view takes the arrows and Esc even after the end.
        self._message = ("", 0)

    @classmethod
    def new_record(cls, values: Mapping[str, Any], seed: int) -> Record:
        """A game with no moves, in the variant that the settings in `values` choose."""
        chosen: dict[Kind, dict[str, Any]] = {kind: {} for kind in Kind}
        for option in cls.options:
            chosen[option.kind][option.key] = option.read(values, f"{cls.name}.")
        record = Record(cls.name, chosen[Kind.RULE], seed, play=chosen[Kind.PLAY])
        record.options = record.deal().options
        return record

    @classmethod
    def conditions(cls, record: Record) -> dict[str, Any]:
        """The part of a record's `play` that belongs to its variant."""
        return {o.key: o.read(record.play) for o in cls.options if o.kind is Kind.PLAY}

    # What each game supplies.

    @staticmethod
    @abstractmethod
    def draw_card(x: int, y: int, frame: int) -> None:
        """The menu's illustration, 104 by 64. `frame` stays 0 unless the card is chosen."""

    @abstractmethod
    def handle(self, event: Event) -> None: ...

    @abstractmethod
    def press_own(self) -> None:
        """The game's own button."""

    @abstractmethod
    def show(self, change: Any) -> None:
        """Start the animation and sound of a move that has just been played."""

    @abstractmethod
    def draw(self) -> None: ...

    @abstractmethod
    def stats(self, best: int | None) -> list[tuple[str, int | str]]:
        """The header's two plates. `best` is the best so far by the first measure."""

    @abstractmethod
    def ending(self) -> Ending: ...

    @abstractmethod
    def result(self) -> dict[str, int]:
        """The measures by which the game would count if it stopped here."""

    # What a game may change.

    @property
    def won(self) -> bool:
        return self.game.outcome == "won"

    @property
    def running(self) -> bool:
        """Whether time is passing in the game, so that looking away must pause it."""
        return False

    @property
    def can_undo(self) -> bool:
        return self.history.can_undo

    def undo_length(self) -> int:
        """How many moves one press of Undo takes back."""
        return 1

    def redo_length(self) -> int:
        return 1

    @property
    def sides(self) -> tuple[str, ...]:
        """The colours that people play, in a game for two."""
        return ()

    def opponent(self) -> str | None:
        """The level that must play the next move, if it is the computer's turn."""
        return None

    def prompt(self) -> str:
        """What the status line says when there is no message."""
        return ""

    def spell(self, words: str) -> str:
        """Words from the rules or the coach, as this game's screen writes them."""
        return words

    def resume(self) -> None:
        """The view is on screen, for the first time or again; the settings may have changed."""
        self.calm = CALM.read(self.preferences.values)

    def halt(self) -> None:
        """Hold still, and show the board plainly: the coach is about to speak or play."""
        self.picking = False

    def sync(self) -> None:
        """The game has jumped to another position."""
        self.age, self.hint, self._message = LONG_AGO, None, ("", 0)
        self.halt()

    def show_hint(self, advice: Advice) -> None:
        self.hint = advice

    def update(self) -> None:
        self.clock += 1
        self.age += 1

    # What they share.

    def setting(self, option: Option) -> Any:
        return option.read(self.preferences.values, f"{self.name}.")

    def play(self, move: str) -> None:
        """Play a move that is known to be legal, for whoever chose it."""
        change = self.history.push(move)
        self.age, self.hint, self._message = LONG_AGO if self.calm else 0, None, ("", 0)
        self.show(change)

    def attempt(self, move: str) -> None:
        """Play the player's move, or say why not."""
        try:
            self.play(move)
        except IllegalMove as error:
            self.refuse(str(error))
        else:
            self.notes["started"] = True

    def refuse(self, reason: str) -> None:
        sound.play("refuse")
        self.say(reason)

    def say(self, message: str) -> None:
        self._message = (message, self.clock + MESSAGE_FRAMES)

    def status(self) -> str:
        message, until = self._message
        fresh = self.clock < until or (self.hint and message)
        return self.spell(message) if fresh else self.prompt()
