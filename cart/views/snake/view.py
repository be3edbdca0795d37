"""Snake's view."""

import pyxel

from cart.console import colours, motion, paint, sound
from cart.console.events import Event
from cart.console.layout import BOARD_SIDE, BOARD_Y, WIDTH
from cart.play.options import Variant
from cart.play.snake import GENTLE, SPEED, tick_frames
from cart.rules.game import DIRECTIONS
from cart.rules.phrase import NOTHING, Phrase
from cart.rules.snake import NIGHT, Crash, Snake, Step
from cart.rules.squares import Cell
from cart.views.overlay import Overlay
from cart.views.snake.banner import draw_banner
from cart.views.snake.driver import STEERING, way_asked
from cart.views.snake.field import Field
from cart.views.snake.twists import EFFECTS, TwistEffects
from cart.views.view import Preferences, View

BUMP_FRAMES, DIZZY_FRAMES = 10, 70

# What flies up from each thing that the snake can run into.
DEBRIS = {
    "wall": (colours.LIME, colours.FERN, colours.PINE),
    "body": (colours.WHITE, colours.SKY, colours.AZURE),
    "hedgehog": (colours.BIRCH, colours.OAK, colours.BARK),
    "rock": (colours.WHITE, colours.MIST, colours.HAZE),
    "molehill": (colours.MAPLE, colours.OAK, colours.BARK),
    "pond": (colours.WHITE, colours.MINT, colours.TEAL),
}


class SnakeView(View[Snake]):
    """Draws a game of Snake, and plays the sounds of its steps."""

    def __init__(self, game: Snake, variant: Variant, preferences: Preferences) -> None:
        super().__init__(game, variant, preferences)
        self._field, self._animals = Field(game), game.animals
        self._twist = EFFECTS.get(game.twist, TwistEffects)(self._field, variant)

    def move_for(self, event: Event) -> str | None:
        """Return the direction that `event` asks for, in a still position such as a lesson's.

        A game in play is steered by a `SnakeDriver` instead.
        """
        return way_asked(event, self._game.heading, self._setting(STEERING), is_waiting=True)

    def jump(self, game: Snake) -> None:
        super().jump(game)
        self._field.repaint(game)
        self._twist.forget()
        self._animals = game.animals

    def animate(self, change: Step) -> Phrase:
        super().animate(change)
        before, self._animals = self._animals, self._game.animals
        if not self._game.crash:
            self._field.advance(change)
            if effect := self._twist.note(self._game, change, self._clock):
                sound.play(effect)
            elif change.ate:
                sound.play("eat")
            elif len(self._animals.warnings) > len(before.warnings):
                sound.play("rustle")
            elif len(self._animals.hedgehogs) > len(before.hedgehogs):
                sound.play("hedgehog")
        return NOTHING

    def draw(self, overlay: Overlay) -> None:
        game, field, clock = self._game, self._field, 0 if self._is_calm else self._clock
        glide = overlay.glide or tick_frames(game, self._variant)
        field.draw_ground()
        self._twist.draw_under(game, clock)
        self._shade(overlay.marks.cells)
        field.draw_animals(clock)
        is_dark = game.twist == NIGHT
        if overlay.hint and not is_dark:
            self._draw_route(overlay.hint.line)
        recoil = 0.35 * pyxel.sin(180 * min(self._age / BUMP_FRAMES, 1))
        head = field.draw_snake(max(recoil if game.crash else 1 - self._age / glide, 0), clock)
        self._twist.draw_over(game, overlay, head, clock)
        if overlay.hint and is_dark:
            self._draw_route(overlay.hint.line)
        elif overlay.is_live and self._age > glide and not (overlay.hint or overlay.glide):
            self._draw_ways_on(clock)
        for x, y in map(field.middle, overlay.marks.aims):
            half = field.pitch // 2 + 3
            paint.brackets(x - half, y - half, 2 * half + 1, 2 * half + 1, colours.GOLD)
        if way := DIRECTIONS.get(overlay.marks.mistake):
            x, y = field.middle(game.segments[0])
            paint.sprite(
                "foul", x + way[0] * min(field.pitch, 16), y + way[1] * min(field.pitch, 16)
            )
        if game.crash:
            self._draw_crash(game.crash)
        elif overlay.banner:
            draw_banner(game, overlay.banner)

    def _draw_ways_on(self, clock: int) -> None:
        """Draw an arrow for each safe move, while the gentle pace holds the snake from a crash."""
        game, field = self._game, self._field
        safe = game.safe_moves() if self._variant.value(SPEED) == GENTLE else []
        (x, y), reach = field.middle(game.segments[0]), field.pitch // 2 + 12 + clock // 10 % 2
        for move in () if game.heading in safe else safe:
            paint.arrow(move, x + DIRECTIONS[move][0] * reach, y + DIRECTIONS[move][1] * reach)

    def _draw_crash(self, crash: Crash) -> None:
        """Mark what the snake ran into. At first the field also shakes, and stars circle."""
        field, age = self._field, self._age
        (x, y), (dx, dy) = field.middle(self._game.segments[0]), DIRECTIONS[self._game.heading]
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

    def _shade(self, cells: tuple[Cell, ...]) -> None:
        """Shade `cells` red, as those that a lesson speaks of."""
        pitch = self._field.pitch
        pyxel.dither(0.5)
        for x, y in map(self._field.middle, cells):
            pyxel.rect(x - pitch // 2, y - pitch // 2, pitch, pitch, colours.CRIMSON)
        pyxel.dither(1)

    def _draw_route(self, line: tuple[str, ...]) -> None:
        """Draw a hint's moves, `line`, as dots from the head, with brackets on the last cell."""
        cell, radius = self._game.segments[0], max(self._field.pitch // 7, 1)
        for move in line[:120]:
            cell = self._game.ahead(cell, move)
            x, y = self._field.middle(cell)
            if cell not in self._game.animals.mice:
                pyxel.circ(x, y, radius + 1, colours.MOSS)
                pyxel.circ(x, y, radius, colours.WHITE)
        half = self._field.pitch // 2 + 2
        paint.brackets(x - half, y - half, 2 * half + 1, 2 * half + 1, colours.MINT)
