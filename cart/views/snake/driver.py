"""Steering the snake at each pace: the tick, the queue of turns, and the two kinds of controls."""

from collections import deque

from cart.console import sound
from cart.console.events import Act, Device, Event
from cart.console.layout import WIDTH
from cart.play.options import Option, Variant
from cart.play.snake import GENTLE, SPEED, STEPWISE, tick_frames
from cart.rules.game import OPPOSITE, IllegalMove
from cart.rules.phrase import NOTHING, Phrase, verbatim
from cart.rules.snake import Snake
from cart.views.snake.banner import clear_top
from cart.views.view import Preferences

COUNT_FRAMES = 30  # How long each number of the countdown is shown.
MOST_TURNS = 4  # Turns that may wait in the queue; more would steer long after the press.
CLOCKWISE = "URDL"

STEERING = Option(
    "steering",
    Phrase("Controls"),
    {"absolute": Phrase("Four ways"), "relative": Phrase("Left / right")},
    "absolute",
)
HOW_TO_GO = {
    ("absolute", Device.KEYS): Phrase("Press an arrow key to go"),
    ("absolute", Device.PAD): Phrase("Press the D-pad to go"),
    ("absolute", Device.TOUCH): Phrase("Swipe to go"),
    ("relative", Device.KEYS): Phrase("Left or right turns; up goes straight"),
    ("relative", Device.PAD): Phrase("D-pad: left or right turns; up goes straight"),
    ("relative", Device.TOUCH): Phrase("Tap left, middle or right to go"),
}
HOW_TO_STEP = {
    Device.KEYS: Phrase("Each press of an arrow key is one step"),
    Device.PAD: Phrase("Each press of the D-pad is one step"),
    Device.TOUCH: Phrase("Swipe to turn, and tap to step on"),
}


def way_asked(event: Event, heading: str, steering: str, is_waiting: bool) -> str | None:
    """Return the direction (U, D, L or R) in which `event` steers the snake, or None.

    The snake faces `heading`, and `steering` is the setting "absolute" or "relative". If it
    `is_waiting`, that is standing still, asking it to go backwards raises `IllegalMove`.
    """
    is_arrow, way = event.act is Act.MOVE and not event.again, None
    if event.act is Act.OK:
        way = heading
    elif steering == "absolute":
        way = event.way if is_arrow or event.act is Act.SWIPE else None
    elif is_arrow:
        way = _turned(heading, event.way)
    elif event.act is Act.PRESS:  # Each thumb turns as it touches, so none can swipe.
        is_in_middle = is_waiting and WIDTH // 3 <= event.x < WIDTH * 2 // 3
        way = heading if is_in_middle else _turned(heading, "L" if event.x < WIDTH // 2 else "R")
    if is_waiting and way == OPPOSITE[heading]:
        raise IllegalMove(Phrase("A snake cannot go backwards"))
    return way


def _turned(heading: str, side: str) -> str:
    """Return the direction after a quarter turn from `heading` to `side`, "L" or "R".

    Any other `side` means straight on.
    """
    return CLOCKWISE[(CLOCKWISE.index(heading) + {"L": -1, "R": 1}.get(side, 0)) % 4]


class SnakeDriver:
    """Moves the snake as time passes, and queues the player's turns. See `Driver`."""

    def __init__(self, variant: Variant, preferences: Preferences) -> None:
        self._variant, self._preferences = variant, preferences
        self._pace = variant.value(SPEED)
        self._turns: deque[str] = deque()
        self.is_running = False  # False after a new game, Continue, Undo or Hint, until steered.
        self._countdown = 0
        self._until_tick = 0.0

    @property
    def _steering(self) -> str:
        """The player's setting of Controls: "absolute" (four ways) or "relative"."""
        return str(STEERING.read(self._preferences.values, f"{self._variant.game}."))

    def steer(self, event: Event, game: Snake) -> str | None:
        """Take `event` as steering. At the step-by-step pace, return the move to play now.

        At any other pace the turn is queued for `due_move`, and None is returned.
        """
        if self._pace != STEPWISE:
            self._queue_turn(event, game)
            return None
        is_tap = event.act is Act.TAP and self._steering == "absolute"
        way = game.heading if is_tap else way_asked(event, game.heading, self._steering, True)
        if way:
            sound.play("turn")
        return way

    def _queue_turn(self, event: Event, game: Snake) -> None:
        """Queue the turn that `event` asks for, if any, and start a snake that is waiting.

        Raises `IllegalMove` if a waiting snake is sent backwards or, at the gentle pace, into a
        crash that it could avoid.
        """
        if event.act is Act.PRESS and self._countdown:
            return  # Nothing on the screen would show what such taps had queued.
        heading = self._turns[-1] if self._turns else game.heading
        way = way_asked(event, heading, self._steering, not self.is_running)
        if way and not self.is_running and self._is_spared(game, way):
            raise IllegalMove(Phrase("Something is in the way. Go round it"))
        if way == OPPOSITE[heading] and self._countdown and self._turns:
            self._turns[-1] = OPPOSITE[heading]  # A change of mind before the start.
        elif way and way not in (heading, OPPOSITE[heading]) and len(self._turns) < MOST_TURNS:
            self._turns.append(way)
            sound.play("turn")
        is_tap = event.act is Act.TAP and self._steering == "absolute"
        if not self.is_running and (way or is_tap):
            self.is_running, self._until_tick = True, 0

    def due_move(self, game: Snake) -> str | None:
        """Count a frame. If a step is due, return the next queued turn, or else straight on.

        At the gentle pace the snake halts instead of making a crash that it could avoid.
        """
        if not self.is_running:
            return None
        if self._countdown:
            if self._countdown % COUNT_FRAMES == 0:
                sound.play("count")
            self._countdown -= 1
            return None
        self._until_tick -= 1
        if self._until_tick > 0:
            return None
        self._until_tick += tick_frames(game, self._variant)
        move = self._turns.popleft() if self._turns else game.heading
        if self._is_spared(game, move):
            sound.play("ghost")
            self.halt()
            return None
        return move

    def _is_spared(self, game: Snake, move: str) -> bool:
        """Whether the gentle pace stops the snake before `move`, a crash that it could avoid."""
        safe = game.safe_moves() if self._pace == GENTLE else []
        return bool(safe) and move not in safe

    def halt(self) -> None:
        self.is_running, self._countdown = False, 0
        self._turns.clear()

    def count_down(self) -> None:
        self._countdown = 3 * COUNT_FRAMES if self.is_running else 0

    def _has_banner(self, game: Snake) -> bool:
        """Whether to say how to start on a banner: before the first step, if there is room."""
        return self._pace != STEPWISE and not game.tick and clear_top(game) is not None

    def prompt(self, game: Snake, device: Device) -> Phrase:
        """Return the status line's words on how to start with `device`, or NOTHING."""
        if self.is_running or self._has_banner(game) or (self._pace == STEPWISE and game.tick):
            return NOTHING
        if self._pace == STEPWISE and self._steering == "absolute":
            return HOW_TO_STEP[device]
        if self._is_spared(game, game.heading):
            return Phrase("The snake waits for you to turn")
        return HOW_TO_GO[self._steering, device]

    def banner(self, game: Snake, device: Device) -> Phrase:
        """Return the words to show on the field: the countdown, how to start, or NOTHING."""
        if self._countdown:
            return verbatim(-(-self._countdown // COUNT_FRAMES))
        is_shown = not self.is_running and self._has_banner(game)
        return HOW_TO_GO[self._steering, device] if is_shown else NOTHING
