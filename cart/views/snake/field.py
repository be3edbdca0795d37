"""The field on screen, at a cost that does not grow with the snake.

The middle of the body is painted onto the meadow, one cell a step. Only the two ends, which glide,
are drawn on every frame. The body overhangs its cells, so where the tail is rubbed out, its
neighbours are painted again.
"""

from collections import deque
from typing import NamedTuple

import pyxel

from cart.console import colours, paint
from cart.console.layout import BOARD_SIDE, BOARD_Y
from cart.rules.game import DIRECTIONS
from cart.rules.snake import Cell, Snake, Step
from cart.views.snake.garden import Painter
from cart.views.snake.holes import draw_hole, draw_stubs
from cart.views.snake.paint import (
    FIELD_SIDE,
    OVERHANG,
    TIP_SHARE,
    Disc,
    Way,
    animal,
    bend,
    face,
    girth,
    meadow,
    piece,
    skull,
    sprite_size,
    stretch,
    tube,
)
from cart.views.snake.world import GARDEN

HEAD_CELLS, TAIL_CELLS = 2, 3  # The lengths of the two ends, which are drawn on every frame.
TAPER_CELLS = 2.6
# A gliding end stops this share of a cell short of the first painted cell's middle. That cell's
# image then hides the end's round cap.
JOINT = 0.49


class Joint(NamedTuple):
    """A cell of the body: its middle on the screen, and the ways to the head and to the tail."""

    cell: Cell
    x: int
    y: int
    ways: tuple[Way, Way]


class Passage(NamedTuple):
    """A place where the body goes through a burrow."""

    step: int  # The field's count of steps when the head came out.
    hole: Cell  # The hole that the head went into.
    way: Way  # The direction in which it was going.


def _way(game: Snake, cell: Cell, neighbour: Cell) -> Way:
    """The step from `cell` to `neighbour`, which may lie across a border or beyond a burrow."""
    dx, dy = neighbour[0] - cell[0], neighbour[1] - cell[1]
    if abs(dx) + abs(dy) <= 1:
        return dx, dy
    return DIRECTIONS[game.direction(cell, neighbour) or game.heading]


class Field:
    """Draws Snake's field, animals and snake. `advance` or `repaint` keeps it up with the game."""

    def __init__(self, game: Snake) -> None:
        self.pitch = FIELD_SIDE // game.size
        self.edge = (BOARD_SIDE - self.pitch * game.size) // 2
        self._garden = meadow(game.size, self.pitch, game.walls)  # What never changes.
        Painter(self._garden, self.edge, self.pitch).paint(game.obstacles)
        self.burrow_of = {hole: n for n, burrow in enumerate(game.burrows) for hole in burrow}
        for hole, burrow in self.burrow_of.items():
            x, y = self.middle(hole)
            draw_hole(x, y - BOARD_Y, self.pitch, burrow, self._garden)
        self._meadow = GARDEN.board_layer()  # The garden, with the molehills.
        self._layer = GARDEN.board_layer()  # The meadow, with the middle of the body.
        self._steps, self._passages = 0, deque[Passage]()  # The newest comes first.
        self._swallowed: set[Cell] = set()  # Where the body bulges with a mouse.
        self._vacated: Cell | None = None  # The cell that the tail left on the last step.
        # For each cell of body on the layer: the tick at which the head was there, and its image.
        self._painted: dict[Cell, tuple[int, pyxel.Image]] = {}
        self._joints: dict[int, Joint] = {}  # A cache for `_joint`, emptied on every step.
        self.repaint(game)

    def repaint(self, game: Snake) -> None:
        """Paint the field afresh for the position of `game`, as after Undo."""
        self._game = game
        self._swallowed.clear()
        self._vacated = None
        paint.stamp(self._garden, 0, 0, self._meadow)
        for cell in game.molehills:
            self._paint_molehill(cell, self._meadow)
        paint.stamp(self._meadow, 0, 0, self._layer)
        self._painted.clear()
        self._joints.clear()
        for index in reversed(range(HEAD_CELLS, len(game.segments) - TAIL_CELLS)):
            self._paint(index)
        self._passages.clear()
        for index in reversed(range(len(game.segments) - 1 if game.twins else 0)):
            self._note_passage(index)

    def advance(self, step: Step) -> None:
        """Bring the painted field up to date after the game's latest `step`, in constant time."""
        body, self._vacated = self._game.segments, step.vacated
        self._joints.clear()
        self._steps += 1
        if self._game.twins:
            self._note_passage(0)
            if self._passages and self._steps - self._passages[-1].step >= len(body):
                self._passages.pop()
        if step.molehill:
            self._paint_molehill(step.molehill, self._meadow)
            self._paint_molehill(step.molehill, self._layer)
        self._swallowed.discard(step.vacated)
        if step.ate:
            self._swallowed.add(body[0])
        if len(body) >= HEAD_CELLS + TAIL_CELLS:
            self._paint(HEAD_CELLS)
            self._rub_out(body[-TAIL_CELLS])

    def _note_passage(self, index: int) -> None:
        """Record a passage through a burrow, if one lies just behind the body's cell `index`."""
        (x, y), behind = self._cell(index + 1), self._joint(index + 1)
        dx, dy = way = behind.ways[0]
        if (hole := (x + dx, y + dy)) in self.burrow_of:
            self._passages.appendleft(Passage(self._steps - index, hole, way))

    def hole_behind_head(self) -> Cell | None:
        """The hole that the head went into on its last step, if it did."""
        is_new = self._passages and self._passages[0].step == self._steps
        return self._passages[0].hole if is_new else None

    def _paint_molehill(self, cell: Cell, on: pyxel.Image) -> None:
        (x, y), size = self.middle(cell), sprite_size(self.pitch)
        on.elli(x - size // 2, y - BOARD_Y + 1, size + 2, size // 2 + 1, colours.FERN)
        paint.sprite(f"molehill_{size}", x, y - BOARD_Y, on)

    def _paint(self, index: int) -> None:
        """Paint the cell of the body that is `index` cells behind the head onto the layer."""
        cell, image = self._game.segments[index], self._piece(index)
        self._painted[cell] = (self._game.tick - index, image)
        paint.stamp(image, *self._corner(cell), self._layer)

    def _rub_out(self, cell: Cell) -> None:
        """Erase the body from `cell` on the layer, and repaint the neighbours that overhang it."""
        if not self._painted.pop(cell, None):
            return
        (x, y), side = self._corner(cell), self.pitch + 2 * OVERHANG
        around = ((cell[0] + dx, cell[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
        self._layer.clip(x, y, side, side)
        self._layer.blt(x, y, self._meadow, x, y, side, side)
        for other in sorted(self._painted.keys() & around, key=lambda c: self._painted[c][0]):
            paint.stamp(self._painted[other][1], *self._corner(other), self._layer)
        self._layer.clip()

    def _corner(self, cell: Cell) -> tuple[int, int]:
        """Return the pixel on the layer for the top left of the body's image in `cell`."""
        offset = self.edge - OVERHANG
        return offset + cell[0] * self.pitch, offset + cell[1] * self.pitch

    def middle(self, cell: Cell) -> tuple[int, int]:
        """Return the pixel on the screen at the middle of `cell`."""
        offset = self.edge + self.pitch // 2
        return offset + cell[0] * self.pitch, BOARD_Y + offset + cell[1] * self.pitch

    def draw_ground(self) -> None:
        """Draw the painted layer: the garden, the molehills and the middle of the body."""
        GARDEN.lay(self._layer)

    def draw_animals(self, clock: int) -> None:
        """Draw the mice, the hedgehogs and their warning signs, as at the frame `clock`."""
        game, pitch = self._game, self.pitch
        for cell in game.animals.mice:
            x, y = self.middle(cell)
            beat = (clock + 37 * cell[0] + 59 * cell[1]) % 200
            twitch = beat % 100 < 24 and beat % 12 < 6
            animal("twitch" if twitch else "mouse", x, y - twitch, pitch, beat < 100)
        for cell, due in game.animals.warnings:
            x, y = self.middle(cell)
            pyxel.circb(x, y, pitch // 2 + 1 + (due - game.tick) // 5, colours.CRIMSON)
            animal("warning", x, y - clock // 8 % 2, pitch)
        for cell, _ in game.animals.hedgehogs:
            animal("hedgehog", *self.middle(cell), pitch, (clock // 90 + cell[0]) % 2 == 0)

    def draw_snake(self, lag: float, clock: int) -> Cell:
        """Draw the snake's head and tail, and return the pixel of the head.

        They glide between steps: `lag` is how far they still are from their cells in the game, from
        0 to 1 cell. `clock` counts frames, for the blink and the tongue.
        """
        game, radius = self._game, girth(self.pitch)
        last = len(game.segments) - 1
        tip = last + (lag if self._vacated else 0)
        pyxel.clip(0, BOARD_Y, BOARD_SIDE, BOARD_SIDE)
        if not game.walls:
            span = self.pitch * game.size
            pyxel.clip(self.edge, BOARD_Y + self.edge, span, span)
        if lag > 0.3 and game.segments[0] in self._swallowed:  # Eaten, but not yet reached.
            animal("twitch", *self.middle(game.segments[0]), self.pitch)
        head_x, head_y = self._point(min(lag, tip))
        heading, depth = DIRECTIONS[game.heading], 0.0
        if self.hole_behind_head() and not game.crash:
            head_x, head_y, lag, depth = self._dive(lag)
        size = round((radius + 2) * (1 - depth / 2))
        head = skull(head_x, head_y, size, heading)
        if last < HEAD_CELLS + TAIL_CELLS:
            self._draw_stretch(lag, tip, tip, *head)
        else:
            self._draw_stretch(last - TAIL_CELLS + JOINT, tip, tip)
            self._draw_stretch(lag, HEAD_CELLS - JOINT, tip, *head)
            for index in (HEAD_CELLS, last - TAIL_CELLS):  # These cover the stretches' round ends.
                x, y = self._corner(game.segments[index])
                paint.stamp(self._piece(index), x, BOARD_Y + y)
        if self._passages:
            self._draw_passages(lag, tip)
        if self._passages or last >= HEAD_CELLS + TAIL_CELLS:
            tube(head, pyxel.screen, is_outlined=False)
        mood = "dead" if game.crash else "shut" if clock % 200 > 192 else "open"
        if depth < 0.5:
            face(head_x, head_y, size, heading, clock % 80 < 22, mood)
        pyxel.clip()
        return head_x, head_y

    def _dive(self, lag: float) -> tuple[int, int, float, float]:
        """Place the head during a step through a burrow, when `lag` of that step is still to go.

        In the first half it goes a cell into one hole, and in the second it comes a cell out of the
        other. Returns its x and y, the lag with which to draw the body behind it, and how deep it
        is in a hole, from 0 to 1.
        """
        is_out, (dx, dy) = lag < 0.5, self._passages[0].way
        cells = -2 * lag if is_out else 2 * (1 - lag)
        x, y = self.middle(self._cell(0 if is_out else 1))
        neck = -cells if -0.5 < cells <= 0 and is_out else max(1 - abs(cells), 1 - JOINT)
        along = round(cells * self.pitch)
        return x + dx * along, y + dy * along, neck, max(2 * abs(cells) - 1, 0)

    def _draw_passages(self, lag: float, tip: float) -> None:
        """Draw the body where it goes into and comes out of burrows.

        `lag` and `tip` are where the head and the tail's tip are drawn, in cells behind the head's
        cell.
        """
        stubs = dict[Cell, list[tuple[Way, int]]]()
        for step, hole, (dx, dy) in self._passages:
            place = self._steps - step + 0.5
            share = min(TIP_SHARE + (tip - place) / min(TAPER_CELLS, tip or 1), 1)
            radius = round(girth(self.pitch) * share)
            if lag <= place + 1 - 2 * JOINT and place < tip:
                stubs.setdefault(hole, []).append(((-dx, -dy), radius))
            if lag < place < tip:
                stubs.setdefault(self._game.twins[hole], []).append(((dx, dy), radius))
        for hole, sides in stubs.items():
            draw_stubs(*self.middle(hole), self.pitch, self.burrow_of[hole], sides)

    def _draw_stretch(self, start: float, end: float, tip: float, *head: Disc) -> None:
        """Draw the body from `start` to `end`, which are counted in cells behind the head.

        It tapers towards `tip`, the place of the tail's tip. Any discs of the `head` are drawn as
        part of the same shape.
        """
        pitch, length = self.pitch, len(self._game.segments)
        taper, half = round(min(TAPER_CELLS, tip) * pitch) or 1, pitch // 2
        _, left, top, _ = self._joint(round(start))
        parts = []
        for index in range(round(start), round(end) + 1):
            cell, x, y, ways = self._joint(index)
            # Where a painted piece takes over, a swollen end would stick out beyond it.
            full = cell in self._swallowed and not HEAD_CELLS <= index < length - TAIL_CELLS
            first = max(round((start - index) * pitch), -half)
            last = min(round((end - index) * pitch), half)
            to_tip = min(round((tip - index) * pitch), taper + pitch)
            has_spot = index > start + 0.5 and last >= 0
            parts.append((x - left, y - top, ways, first, last, to_tip, full, has_spot))
        skull_discs = tuple((x - left, y - top, size) for x, y, size in head)
        image, dx, dy = stretch(pitch, taper, tuple(parts), skull_discs)
        paint.stamp(image, left + dx, top + dy)

    def _cell(self, index: int) -> Cell:
        """Return the body's cell `index`, from the head. Past the tail, the cell that it left."""
        body = self._game.segments
        return body[index] if index < len(body) else self._vacated or body[-1]

    def _point(self, place: float) -> tuple[int, int]:
        """Return the pixel that lies `place` cells down the body from the head."""
        index = round(place)
        _, x, y, ways = self._joint(index)
        dx, dy = bend(*ways, round((place - index) * self.pitch), self.pitch // 2)
        return x + dx, y + dy

    def _joint(self, index: int) -> Joint:
        """Return the place and the bend of the body's cell `index`, counted from the head."""
        if index not in self._joints:
            cell = self._cell(index)
            ways = (
                _way(self._game, cell, self._cell(max(index - 1, 0))),
                _way(self._game, cell, self._cell(index + 1)),
            )
            self._joints[index] = Joint(cell, *self.middle(cell), ways)
        return self._joints[index]

    def _piece(self, index: int) -> pyxel.Image:
        """Return the image of the body's cell `index`, counted from the head."""
        joint = self._joint(index)
        return piece(self.pitch, *joint.ways, joint.cell in self._swallowed)
