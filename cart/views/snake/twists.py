"""The sounds and animations that each of Snake's twists adds: burrows, molehills and night."""

import pyxel

from cart.console import colours as c
from cart.console import motion, paint
from cart.play.options import Variant
from cart.play.snake import lantern_cells
from cart.rules.game import DIRECTIONS
from cart.rules.snake import BURROWS, MOLEHILLS, NIGHT, Cell, Snake, Step
from cart.views.overlay import Overlay
from cart.views.snake.field import Field
from cart.views.snake.holes import RIMS
from cart.views.snake.night import Night
from cart.views.snake.paint import girth, meadow, sprite_size
from cart.views.view import LONG_AGO

EARTH = (c.MAPLE, c.OAK, c.BARK)
AIM_CELLS = 6  # A head that faces a hole from so near is shown where it will come out.
TUNNEL_FRAMES, TUNNEL_DOTS = 22, 9  # How long a used tunnel shows; pixels between its dots.
MOLE_FRAMES, MOLE_EVERY_FRAMES, RISE_FRAMES = 80, 260, 10
NIGHTFALL_FRAMES, FLARE_FRAMES, FLARE_RISE_FRAMES, FLARE_GAIN = 80, 75, 8, 0.8


class TwistEffects:
    """The sounds and animations of a twist, which is an extra rule such as night.

    This class adds none, and serves a game with no twist. The `clock` that its methods take counts
    frames, and is 0 for drawing under Less motion.
    """

    def __init__(self, field: Field, variant: Variant) -> None:
        self._field, self._variant = field, variant
        self._began = -LONG_AGO  # The clock when the latest animation began.

    def forget(self) -> None:
        """End any running animation. Call it when the view jumps to another position."""
        self._began = -LONG_AGO

    def note(self, game: Snake, step: Step, clock: int) -> str:
        """Start any animation for the `step` just made, and return the name of its sound or ""."""
        return ""

    def draw_under(self, game: Snake, clock: int) -> None:
        """Draw the effects that lie above the ground and below the animals."""

    def draw_over(self, game: Snake, overlay: Overlay, head: Cell, clock: int) -> None:
        """Draw the effects that lie above the snake, whose head is at the pixel `head`."""

    def _age(self, clock: int) -> int:
        """Return the frames since the latest animation began; very many under Less motion."""
        return clock - self._began if clock else LONG_AGO


class BurrowsEffects(TwistEffects):
    """Dots run along a tunnel when the snake makes for it, and earth flies as it goes through."""

    _hole: Cell = (0, 0)  # The hole that the snake last went into.

    def note(self, game: Snake, step: Step, clock: int) -> str:
        """If `step` went through a burrow, start its animation and name its sound."""
        if not (hole := self._field.hole_behind_head()):
            return ""
        self._hole, self._began = hole, clock
        return "" if step.ate else "burrow"

    def draw_under(self, game: Snake, clock: int) -> None:
        """Draw the tunnel that the snake has just used or is heading for, and any flying earth."""
        if (age := self._age(clock)) < motion.BURST_FRAMES:
            x, y = self._field.middle(game.twins[self._hole])
            motion.ripple(x, y, age, 2 * self._field.pitch + 6, c.WHITE)
            motion.burst(x, y, age - 3, 10, 2 * self._field.pitch, EARTH)
        if age < TUNNEL_FRAMES:
            self._draw_tunnel(game, self._hole, 3 * clock)
        elif hole := self._hole_ahead(game):
            self._draw_tunnel(game, hole, clock)
            (x, y), (dx, dy) = self._field.middle(game.twins[hole]), DIRECTIONS[game.heading]
            reach = self._field.pitch // 2 + 9 + clock // 8 % 2
            paint.arrow(game.heading, x + dx * reach, y + dy * reach)

    @staticmethod
    def _hole_ahead(game: Snake) -> Cell | None:
        """Return the hole that the snake will soon enter if it keeps straight on, if any."""
        (x, y), (dx, dy) = game.segments[0], DIRECTIONS[game.heading]
        for steps in range(1, 0 if game.outcome else AIM_CELLS + 1):
            cell = ((x + dx * steps) % game.size, (y + dy * steps) % game.size)
            if cell in game.twins:
                return cell
            if game.danger(cell) or (game.walls and cell != (x + dx * steps, y + dy * steps)):
                break
        return None

    def _draw_tunnel(self, game: Snake, hole: Cell, clock: int) -> None:
        """Draw a line of dots that run from `hole` to the other hole of its burrow."""
        field, (outline, _, _, light, _) = self._field, RIMS[self._field.burrow_of[hole]]
        (x, y), (to_x, to_y) = field.middle(hole), field.middle(game.twins[hole])
        length, rim = pyxel.sqrt((to_x - x) ** 2 + (to_y - y) ** 2), field.pitch // 2 + 3
        for along in range(rim + clock // 2 % TUNNEL_DOTS, int(length) - rim, TUNNEL_DOTS):
            u, v = x + (to_x - x) * along / length, y + (to_y - y) * along / length
            pyxel.rect(u, v, 2, 2, outline)
            pyxel.rect(u - 1, v - 1, 2, 2, light)


class MolehillsEffects(TwistEffects):
    """A new molehill bursts up and its mole looks out. Later, moles look out now and then."""

    def note(self, game: Snake, step: Step, clock: int) -> str:
        """If `step` raised a molehill, start its animation and name its sound."""
        if not step.molehill:
            return ""
        self._began = clock
        return "molehill"

    def draw_under(self, game: Snake, clock: int) -> None:
        """Draw a mole looking out of the newest molehill or, now and then, of an older one."""
        if (age := self._age(clock)) < MOLE_FRAMES:
            self._draw_mole(next(reversed(game.obstacles)), age)
        elif 0 < clock % MOLE_EVERY_FRAMES < MOLE_FRAMES < age - clock % MOLE_EVERY_FRAMES:
            hills, turn = game.molehills, clock // MOLE_EVERY_FRAMES
            if hills:
                self._draw_mole(hills[turn * 7 % len(hills)], clock % MOLE_EVERY_FRAMES)

    def _draw_mole(self, cell: Cell, age: int) -> None:
        """Draw a mole that rises from the hill on `cell` and sinks, `age` frames after it began."""
        (x, y), size = self._field.middle(cell), sprite_size(self._field.pitch)
        name, height = ("mole_13", 10) if size > 13 else ("mole_9", 7)
        risen = motion.ease(min(age, MOLE_FRAMES - age), RISE_FRAMES)
        ground = y - size // 9
        pyxel.clip(x - size, ground - 2 * height, 2 * size, 2 * height)
        paint.sprite(
            name, x, ground + height // 2 - round(height * risen), flip_x=age // 20 % 2 > 0
        )
        pyxel.clip()

    def draw_over(self, game: Snake, overlay: Overlay, head: Cell, clock: int) -> None:
        """Draw the earth that flies from a molehill which has just come up."""
        if (age := self._age(clock)) < motion.BURST_FRAMES:
            x, y = self._field.middle(next(reversed(game.obstacles)))
            motion.ripple(x, y, age, 2 * self._field.pitch + 6, c.BIRCH)
            motion.burst(x, y, age, 12, 2 * self._field.pitch, EARTH)


class NightEffects(TwistEffects):
    """Night falls as a game opens, and each mouse makes the lantern flare.

    Once the game has ended, or is looked back on, the dark is only dim.
    """

    _night: Night | None = None
    _is_new = False  # Whether the game had had no step when it was first drawn.

    def note(self, game: Snake, step: Step, clock: int) -> str:
        """If `step` caught a mouse, make the lantern flare and name the sound of that."""
        if not step.ate:
            return ""
        self._began = clock
        return "flare"

    def draw_over(self, game: Snake, overlay: Overlay, head: Cell, clock: int) -> None:
        """Darken the field except round the pixel `head`, and draw the lantern beside it."""
        field, cells, age = self._field, lantern_cells(game, self._variant), self._age(clock)
        if not self._night:
            lawn = meadow(game.size, field.pitch, game.walls)
            self._night = Night(lawn, field.edge, field.pitch, not game.walls)
            self._is_new = overlay.is_live and not game.tick
        if age < FLARE_FRAMES:
            cells *= 1 + FLARE_GAIN * min(age / FLARE_RISE_FRAMES, 1 - (age / FLARE_FRAMES) ** 2)
        elif 0 < clock < NIGHTFALL_FRAMES and self._is_new:
            cells += game.size * (1 - motion.ease(clock, NIGHTFALL_FRAMES))
        mice = [field.middle(cell) for cell in game.animals.mice]
        self._night.draw(*head, cells, mice, clock, bool(game.outcome) or not overlay.is_live)
        (dx, dy), aside = DIRECTIONS[game.heading], girth(field.pitch) + 5
        paint.sprite(
            "lantern", head[0] + 4 * dx + aside * abs(dy), head[1] - aside * abs(dx) + 4 * dy
        )


EFFECTS = {BURROWS: BurrowsEffects, MOLEHILLS: MolehillsEffects, NIGHT: NightEffects}
