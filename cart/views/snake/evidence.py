"""The review's pictures: the part of the field where the game was lost, in small."""

from functools import lru_cache
from itertools import accumulate, pairwise, product

import pyxel

from cart.ai.findings import Evidence, Still
from cart.console import colours as c
from cart.console import paint
from cart.console.layout import Box
from cart.rules.game import DIRECTIONS
from cart.rules.gardens import PLOT
from cart.rules.snake import Cell, Snake
from cart.views.snake.holes import draw_hole
from cart.views.snake.paint import Disc, spot, tube

FEWEST_CELLS, MOST_CELLS = 9, 23  # Across the picture.
GROUND = {"pond": c.LAGOON, "wall": c.MOSS}


def draw_evidence(game: Snake, evidence: Evidence, box: Box) -> None:
    """Draw in `box` the part of the field that the review's `evidence` speaks of."""
    draw_still(game, (), Still(0, evidence.words, evidence.cells, aims=evidence.aims), box)


def draw_still(game: Snake, route: tuple[str, ...], still: Still, box: Box) -> None:
    """Draw a lesson's small field in `box`, with the marks of `still` and the moves `route`."""
    paint.rounded(*box, c.INK)
    paint.stamp(_picture(game, route, still.cells, still.aims, box.w - 2), box.x + 1, box.y + 1)


@lru_cache(maxsize=3)
def _picture(
    game: Snake, route: tuple[str, ...], marked: tuple[Cell, ...], gaps: tuple[Cell, ...], side: int
) -> pyxel.Image:
    """Return a cached picture, `side` pixels square, of the part of the field that matters.

    The cells `marked` are red, the `gaps` to go through are framed, and the moves of `route` are a
    line from the head.
    """
    way = list(accumulate(route, game.ahead, initial=game.segments[0]))
    small = SmallField(game, (*marked, *way, *gaps), side, is_whole=not gaps)
    small.paint_ground()
    small.paint_marks(marked)
    small.paint_animals()
    small.paint_snake()
    small.paint_route(way, gaps)
    return small.image


class SmallField:
    """Paints a part of Snake's field onto its own `image`, which is `side` pixels square.

    The part takes in the `marked` cells, and all of the snake too if `is_whole`. If those are too
    far apart, it is centred on the head.
    """

    def __init__(self, game: Snake, marked: tuple[Cell, ...], side: int, is_whole: bool) -> None:
        self._game, self.image = game, pyxel.Image(side, side)
        axes = list(zip(*(game.segments if is_whole else ()), *marked))
        span = max(max(axis) - min(axis) for axis in axes) + 3
        self._pitch = pitch = side // min(max(span, FEWEST_CELLS), MOST_CELLS, game.size + 2)
        middles = [(min(axis) + max(axis)) / 2 for axis in axes]
        # The pixel at which the field begins, on each axis. No more than its border is left over.
        least = side - (game.size + 1) * pitch
        self._left, self._top = (
            least // 2 + pitch // 2
            if least >= pitch
            else min(max(round(side / 2 - (middle + 0.5) * pitch), least), pitch)
            for middle in (middles if span <= MOST_CELLS else game.segments[0])
        )

    def _corner(self, cell: Cell) -> tuple[int, int]:
        """Return the pixel of the image at the top left of `cell`."""
        return self._left + cell[0] * self._pitch, self._top + cell[1] * self._pitch

    def _middle(self, cell: Cell) -> tuple[int, int]:
        """Return the pixel of the image at the middle of `cell`."""
        x, y = self._corner(cell)
        return x + self._pitch // 2, y + self._pitch // 2

    def paint_ground(self) -> None:
        """Paint the grass, the hedge, the obstacles and the burrows. Call it first."""
        game, image, pitch = self._game, self.image, self._pitch
        image.cls(c.MOSS if game.walls else c.PINE)
        span = game.size * pitch
        for along, across in product(range(-4, span + 8, 8), (-4, span + 3) if game.walls else ()):
            paint.sprite("bush", self._left + along, self._top + across, image)
            paint.sprite("bush", self._left + across, self._top + along, image)
        columns, rows = (
            range(max(-start // pitch, 0), min((image.width - start) // pitch + 1, game.size))
            for start in (self._left, self._top)
        )
        for cell in product(columns, rows):
            x, y = self._corner(cell)
            grass = c.CLOVER if sum(cell) % 2 else c.GRASS
            image.rect(x, y, pitch, pitch, GROUND.get(game.obstacles.get(cell, ""), grass))
        for cell, kind in game.obstacles.items():
            if kind == "rock" and cell[0] % PLOT == cell[1] % PLOT == 0:
                (x, y), side = self._corner(cell), PLOT * pitch
                image.elli(x, y, side, side, c.DUSK)
                image.elli(x + 1, y + 1, side - 2, side - 2, c.SLATE)
                image.elli(x + 1, y + 1, side * 2 // 3, side * 2 // 3, c.HAZE)
        for burrow, holes in enumerate(game.burrows):
            for hole in holes:
                draw_hole(*self._middle(hole), pitch, burrow, image)

    def paint_marks(self, cells: tuple[Cell, ...]) -> None:
        """Shade `cells` red, as those that a lesson speaks of."""
        self.image.dither(0.75)
        for cell in cells:
            self.image.rect(*self._corner(cell), self._pitch, self._pitch, c.CRIMSON)
        self.image.dither(1)

    def paint_route(self, way: list[Cell], gaps: tuple[Cell, ...]) -> None:
        """Paint a white line through the cells of `way`, and a gold frame round each of `gaps`."""
        image, pitch = self.image, self._pitch
        for x, y in map(self._corner, gaps):
            for out, colour in ((3, c.INK), (2, c.GOLD), (1, c.GOLD)):
                image.rectb(x - out, y - out, pitch + 2 * out, pitch + 2 * out, colour)
        for drop, colour in ((1, c.INK), (0, c.WHITE)) if way[1:] else ():
            for (x, y), (to_x, to_y) in pairwise(map(self._middle, way)):
                if abs(to_x - x) + abs(to_y - y) == pitch:  # Not round the field, or by a burrow.
                    image.line(x + drop, y + drop, to_x + drop, to_y + drop, colour)
            image.circ(to_x + drop, to_y + drop, 1, colour)

    def paint_animals(self) -> None:
        game = self._game
        kinds = {"mouse": game.mice, "hedgehog": game.hedgehogs, "warning": game.warnings}
        kinds["molehill"] = game.molehills
        for name, cells in kinds.items():
            for cell in cells:
                paint.sprite(f"{name}_9", *self._middle(cell), self.image)

    def paint_snake(self) -> None:
        game, image, pitch = self._game, self.image, self._pitch
        radius, discs = max((pitch - 2) // 2, 1), list[Disc]()
        for behind, cell in pairwise(reversed(game.segments)):
            dx, dy = DIRECTIONS[game.direction(behind, cell) or game.heading]
            (x, y), (to_x, to_y) = self._middle(behind), self._middle(cell)
            for step in range(
                0, pitch // 2 + 1, min(radius, 2)
            ):  # In halves, as the field may wrap.
                size = min(radius, 1 + len(discs) // 4)
                discs += [(x + dx * step, y + dy * step, size)]
                discs += [(to_x - dx * step, to_y - dy * step, size)]
        tube(discs, image)
        for cell in game.body[1:-2]:
            spot(*self._middle(cell), radius, image)
        (x, y), (dx, dy) = self._middle(game.segments[0]), DIRECTIONS[game.heading]
        tube([(x, y, radius + 1)], image)
        for aside in (-(radius + 2) // 2, (radius + 3) // 2):
            eye_x, eye_y = x + dy * aside - dx, y + dx * aside - dy
            image.rect(eye_x - 1, eye_y - 1, 3, 3, c.WHITE)
            image.pset(eye_x + dx, eye_y + dy, c.INK)
