"""Playing Snake: the tick, the queue of turns, and the two steerings."""

from collections import deque

import pyxel

from cart.ai import Advice
from cart.ai.findings import Reason
from cart.console import colours, motion, paint, sound, text
from cart.console.events import Act, Event
from cart.console.layout import BOARD_MIDDLE_Y, BOARD_SIDE, BOARD_Y, ROW_Y, WIDTH, Box
from cart.play.notes import Notes
from cart.play.options import Option, Variant
from cart.play.snake import tick_frames
from cart.rules.game import DIRECTIONS, OPPOSITE
from cart.rules.snake import Crash, Snake, Step
from cart.views.snake.field import Field
from cart.views.snake.paint import card
from cart.views.snake.world import GARDEN
from cart.views.view import Plate, Preferences, View

COUNT_FRAMES = 30
MOST_TURNS = 4  # Turns that may wait in the queue; more would steer long after the press.
CLOCKWISE = "URDL"
BUMP_FRAMES, DIZZY_FRAMES = 10, 70

# What flies up from each thing that the snake can run into.
DEBRIS = {
    "wall": (colours.LIME, colours.FERN, colours.PINE),
    "body": (colours.WHITE, colours.SKY, colours.AZURE),
    "hedgehog": (colours.BIRCH, colours.OAK, colours.BARK),
    "rock": (colours.WHITE, colours.MIST, colours.HAZE),
    "pond": (colours.WHITE, colours.MINT, colours.TEAL),
}

STEERING = Option(
    "steering", "Steering", {"absolute": "Four ways", "relative": "Left / right"}, "absolute"
)


class SnakeView(View[Snake]):
    world = GARDEN
    controls = (
        "Four ways: press or swipe the way to go. Left / right: turn with those two arrows, or tap "
        "that half of the screen. Undo rewinds a second."
    )
    settings = (STEERING,)
    own_button = ("Steer", "steer")
    beats, marks_stay = 0.4, True
    draw_card = staticmethod(card)

    def __init__(self, game: Snake, variant: Variant, preferences: Preferences) -> None:
        super().__init__(game, variant, preferences)
        self._field = Field(self.game)
        self._turns: deque[str] = deque()
        self._waiting = True  # For a first input: when new, resumed, rewound or shown a hint.
        self._countdown = 0
        self._until_tick = 0.0
        self._animals = self.game.animals

    @property
    def tick_frames(self) -> float:
        return tick_frames(self.game, self.variant)

    @property
    def running(self) -> bool:
        return not self._waiting and not self.game.outcome

    def handle(self, event: Event) -> None:
        """A turn waits for its tick, so it is `update` that gives the move."""
        if event.is_aimed and self._shows_choice and self._plate().holds(event.x, event.y):
            if event.act is Act.TAP:
                self.press_own()
            return
        heading = self._turns[-1] if self._turns else self.game.heading
        if not (way := self._way_asked(event, heading)):
            return
        if way == OPPOSITE[heading] and self._waiting:
            self.refuse("A snake cannot go backwards")
            return
        if way == OPPOSITE[heading] and self._countdown and self._turns:
            self._turns[-1] = way  # A change of mind before the start.
        elif way not in (heading, OPPOSITE[heading]) and len(self._turns) < MOST_TURNS:
            self._turns.append(way)
            sound.play("turn")
        if self._waiting:
            self._waiting, self._until_tick = False, 0

    def answer(self, event: Event) -> str | None:
        if self.setting(STEERING) == "absolute" and event.act is Act.TAP:
            return None  # A stray tap is no answer.
        way = self._way_asked(event, self.game.heading)
        if way == OPPOSITE[self.game.heading]:
            self.refuse("A snake cannot go backwards")
            return None
        return way

    def _way_asked(self, event: Event, heading: str) -> str | None:
        is_arrow = event.act is Act.MOVE and not event.again
        if event.act is Act.OK:
            return heading
        if self.setting(STEERING) == "absolute":
            if is_arrow or event.act is Act.SWIPE:
                return event.way
            return heading if event.act is Act.TAP else None
        if is_arrow:
            return _turned(heading, event.way)
        if event.act is not Act.PRESS:  # Each thumb turns as it touches, so none can swipe.
            return None
        if self._waiting and WIDTH // 3 <= event.x < WIDTH * 2 // 3:
            return heading
        return _turned(heading, "L" if event.x < WIDTH // 2 else "R")

    def press_own(self) -> None:
        STEERING.step(self.preferences.values, prefix=f"{self.variant.game}.")
        self.say(f"Steering: {STEERING.names[self.setting(STEERING)]}")

    def resume(self) -> None:
        super().resume()
        if self.running:
            self._countdown = 3 * COUNT_FRAMES

    def jump(self, game: Snake) -> None:
        super().jump(game)
        self._field.repaint(game)
        self._animals = self.game.animals

    def halt(self) -> None:
        self._waiting, self._countdown = True, 0
        self._turns.clear()

    def update(self) -> str | None:
        super().update()
        if not self.running:
            return None
        if self._countdown:
            if self._countdown % COUNT_FRAMES == 0:
                sound.play("count")
            self._countdown -= 1
            return None
        self._until_tick -= 1
        if self._until_tick > 0:
            return None
        self._until_tick += self.tick_frames
        return self._turns.popleft() if self._turns else self.game.heading

    def show(self, change: Step) -> None:
        hint = self.hint
        super().show(change)
        if hint and hint.move == self.game.heading and hint.line[1:]:  # It stays while followed.
            self.hint = Advice(hint.line[1], hint.line[1:], hint.value, hint.proven)
        before, self._animals = self._animals, self.game.animals
        if self.game.crash:
            return
        self._field.advance(change)
        if change.ate:
            sound.play("eat")
        elif len(self._animals.warnings) > len(before.warnings):
            sound.play("rustle")
        elif len(self._animals.hedgehogs) > len(before.hedgehogs):
            sound.play("hedgehog")

    def show_hint(self, advice: Advice, reason: Reason) -> None:
        super().show_hint(advice, reason)
        is_plain = advice.value and not (reason.before or self.coached_frames)
        if is_plain and self.setting(STEERING) == "relative":
            self.say("Follow the dots; the middle goes straight on")

    def prompt(self) -> str:
        if not (self._waiting and self.game.tick):
            return ""
        if self.setting(STEERING) == "relative":
            return "Turn, or tap the middle to go straight on"
        return "Steer to go on"

    def plates(self, notes: Notes, best: Plate) -> tuple[Plate, Plate]:
        return Plate("Score", self.game.score), best

    def draw(self) -> None:
        game, field, clock = self.game, self._field, 0 if self.calm else self.clock
        glide = self.coached_frames or self.tick_frames
        field.draw_ground(clock)
        self._shade(self.marks.cells)
        if self.hint:
            self._draw_route(self.hint.line)
        recoil = 0.35 * pyxel.sin(180 * min(self.age / BUMP_FRAMES, 1))
        field.draw_snake(max(recoil if game.crash else 1 - self.age / glide, 0), clock)
        if way := DIRECTIONS.get(self.marks.mistake):
            x, y = field.middle(game.segments[0])
            paint.sprite(
                "foul", x + way[0] * min(field.pitch, 16), y + way[1] * min(field.pitch, 16)
            )
        if game.crash:
            self._draw_crash(game.crash)
        elif self._countdown:
            count = str(-(-self._countdown // COUNT_FRAMES))
            top = self._plate().y + 12
            paint.slab(WIDTH // 2 - 17, top, 34, 36, self.world.accent)
            text.write(WIDTH // 2, top + 7, count, colours.INK, text.Font.LARGE, text.CENTRE)
        elif self._shows_choice:
            self._draw_choice()

    def _draw_crash(self, crash: Crash) -> None:
        """The cause stays marked. For a moment the field shakes, and the snake sees stars."""
        field, age = self._field, self.age
        (x, y), (dx, dy) = field.middle(self.game.segments[0]), DIRECTIONS[self.game.heading]
        reach = field.pitch // 2 + 3
        hit = x + dx * (reach + 2), y + dy * (reach + 2)
        pyxel.clip(0, BOARD_Y, WIDTH, BOARD_SIDE)
        if crash.cause == "wall":
            paint.sprite("crash", *hit)
        else:
            left, top = (middle - reach for middle in field.middle(crash.cell))
            paint.brackets(left, top, field.pitch + 6, field.pitch + 6, colours.WHITE)
        for star in range(3 if BUMP_FRAMES <= age < DIZZY_FRAMES else 0):
            angle, orbit = age * 9 + star * 120, reach + 6
            paint.sprite("small_star", x + orbit * pyxel.cos(angle), y + orbit * pyxel.sin(angle))
        pyxel.clip()
        motion.ripple(*hit, age, 30, colours.WHITE)
        motion.burst(*hit, age, 24, 38, DEBRIS[crash.cause])
        motion.shake(age, 4)

    @property
    def _shows_choice(self) -> bool:
        return self._waiting and not (
            self.game.tick
            or self.hint
            or self.coached_frames
            or self.marks.mistake
            or self.is_staged
        )

    def _plate(self) -> Box:
        """Where a message goes: in the half of the field that the head is not in."""
        low = self._field.middle(self.game.segments[0])[1] < BOARD_MIDDLE_Y - 12
        return Box(36, ROW_Y - 84 if low else BOARD_Y + 22, WIDTH - 72, 58)

    def _draw_choice(self) -> None:
        x, y, w, h = self._plate()
        steering, middle = self.setting(STEERING), WIDTH // 2
        how = "Press an arrow or swipe to start"
        if steering == "relative":
            how = "Tap left, middle or right to start"
        paint.slab(x, y, w, h, self.world.plain)
        text.write(middle, y + 8, how, colours.PAPER, align=text.CENTRE)
        paint.slab(x + 8, y + 21, w - 16, 29, self.world.accent)
        label = f"Steering: {STEERING.names[steering]}"
        text.write(middle, y + 26, label, colours.INK, align=text.CENTRE)
        text.write(middle, y + 37, "Tap, Tab or X to switch", colours.MOSS, align=text.CENTRE)

    def _shade(self, cells: tuple[tuple[int, int], ...]) -> None:
        pitch = self._field.pitch
        pyxel.dither(0.5)
        for x, y in map(self._field.middle, cells):
            pyxel.rect(x - pitch // 2, y - pitch // 2, pitch, pitch, colours.CRIMSON)
        pyxel.dither(1)

    def _draw_route(self, line: tuple[str, ...]) -> None:
        cell, radius = self.game.segments[0], max(self._field.pitch // 7, 1)
        for move in line[:120]:
            cell = self.game.ahead(cell, move)
            x, y = self._field.middle(cell)
            if cell not in self.game.animals.mice:
                pyxel.circ(x, y, radius + 1, colours.MOSS)
                pyxel.circ(x, y, radius, colours.WHITE)
        half = self._field.pitch // 2 + 2
        paint.brackets(x - half, y - half, 2 * half + 1, 2 * half + 1, colours.MINT)


def _turned(heading: str, side: str) -> str:
    return CLOCKWISE[(CLOCKWISE.index(heading) + {"L": -1, "R": 1}.get(side, 0)) % 4]
