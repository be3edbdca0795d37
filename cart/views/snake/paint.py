"""Snake's meadow, the parts of the snake, and the menu card."""

from collections.abc import Sequence
from functools import lru_cache

import pyxel

from cart.console import colours as c
from cart.console import paint
from cart.console.layout import BOARD_SIDE
from cart.rules.dice import Dice
from cart.views.snake.world import GARDEN

FIELD_SIDE = 224
OVERHANG = 4  # How far the body may stick out of its cell, sideways.
TIP_SHARE = 0.36  # The radius of the tail's tip, as a share of the body's.
Way = tuple[int, int]  # A direction, as the dx and dy of one step.
Disc = tuple[float, float, float]  # The snake is a row of discs: x, y and radius.
# The part of the head's or tail's end that lies in one cell: the x and y of that cell's middle; the
# `ways`, `first`, `last`, `to_tip` and `full` that `beads` takes; and whether it has a spot.
CellPart = tuple[int, int, tuple[Way, Way], int, int, int, bool, bool]


def girth(pitch: int) -> int:
    """Return the radius of the snake's body, in pixels, for cells that are `pitch` pixels wide.

    In small cells the body fills its cell, and its outline lies over the next.
    """
    return min(pitch // 2, (pitch * 3 + 13) // 8)


def tube(discs: Sequence[Disc], on: pyxel.Image, is_outlined: bool = True) -> None:
    """Paint `discs`, each an x, y and radius, as one smooth length of the snake's body.

    The outline, the shadow and the lit back each go over all the discs in turn, so no seam shows.
    """
    circle = on.circ
    for x, y, radius in discs if is_outlined else ():
        circle(x, y, radius + 1, c.INK)
    for x, y, radius in discs:
        circle(x, y, radius, c.BLUE)
    for x, y, radius in discs:
        lift = (radius > 1) + radius // 8
        circle(x - 1 + (radius < 4), y - lift, radius - lift, c.AZURE)


def spot(x: float, y: float, radius: float, on: pyxel.Image) -> None:
    """Paint a pale spot on the snake's back at `x`, `y`, if the body's `radius` has room."""
    if radius >= 3:
        size = (radius + 1) // 3
        on.circ(x, y - 1, size, c.SKY)
        on.circ(x - size // 2, y - 1 - size // 2, size // 3, c.ICE)


def swell(radius: int, distance: float) -> float:
    """Return the bulging radius of a body of `radius`, `distance` cells from an eaten mouse."""
    return radius + round(max(0.45 - distance, 0) * (2 + radius / 3))


def bend(ahead: Way, behind: Way, step: int, half: int) -> tuple[int, int]:
    """Return the (dx, dy) from a cell's middle to the body, `step` pixels towards the tail.

    `ahead` and `behind` are the directions to the neighbouring cells of the body, and `half` is
    half a cell's width. Where the snake turns, the path is a curve.
    """
    (ax, ay), (bx, by) = ahead, behind
    if abs(step) >= half or ax * by == ay * bx:
        return (-ax * step, -ay * step) if step < 0 else (bx * step, by * step)
    front, back = (half - step) ** 2 / (4 * half), (half + step) ** 2 / (4 * half)
    return round(ax * front + bx * back), round(ay * front + by * back)


@lru_cache(maxsize=1024)
def beads(
    pitch: int, ways: tuple[Way, Way], first: int, last: int, to_tip: int, taper: int, full: bool
) -> list[Disc]:
    """Return the discs that make up the body in one cell, as (dx, dy, radius) from its middle.

    They run from `first` to `last`, in pixels from the middle towards the tail. `ways` are the
    directions to the head and to the tail. The body thins over the last `taper` pixels before its
    tip, which is `to_tip` pixels on. If `full`, it bulges with a swallowed mouse.
    """
    # The small discs of the tail's tip would show one by one if they were spaced out.
    stride, discs = 1 if pitch < 20 and to_tip < pitch else 2, list[Disc]()
    for step in (*range(first + first % stride, last, stride), last):
        size = swell(girth(pitch), abs(step) / pitch) if full else girth(pitch)
        size = round(size * min(TIP_SHARE + (to_tip - step) / taper, 1))
        discs.append((*bend(*ways, step, pitch // 2), size))
    return discs


def skull(x: float, y: float, radius: int, way: Way) -> list[Disc]:
    """Return the two discs, cheeks and snout, of a head at `x`, `y` that faces `way`.

    The head is set back, to leave the next cell in view.
    """
    return [(x - 2 * way[0], y - 2 * way[1], radius), (x + way[0], y + way[1], radius - 1)]


@lru_cache(maxsize=64)
def piece(pitch: int, ahead: Way, behind: Way, full: bool) -> pyxel.Image:
    """Return a cached image of one cell of the body, with a margin of `OVERHANG` pixels.

    It is cut off where it joins its neighbours, in the directions `ahead` and `behind`. If `full`,
    it bulges with a swallowed mouse.
    """
    side, radius = pitch + 2 * OVERHANG, girth(pitch)
    image, middle = paint.blank(side, side), OVERHANG + pitch // 2
    discs = beads(pitch, (ahead, behind), -pitch, pitch, 2 * pitch, 1, full)
    tube([(middle + dx, middle + dy, size) for dx, dy, size in discs], image)
    dx, dy = bend(ahead, behind, 0, pitch // 2)
    spot(middle + dx, middle + dy, radius, image)
    for dx, dy in (ahead, behind):
        image.rect(dx * (side - OVERHANG), dy * (side - OVERHANG), side, side, c.CLEAR)
    return image


@lru_cache(maxsize=512)
def stretch(
    pitch: int, taper: int, parts: tuple[CellPart, ...], head: tuple[Disc, ...]
) -> tuple[pyxel.Image, float, float]:
    """Return an image of the snake's moving front or tail, and the x and y of its top left.

    `parts` has its share of each cell, `head` any discs of the head, and `taper` the pixels over
    which the tail thins. It is cached, since most shapes come up again.
    """
    discs, spots = list[Disc](), list[Disc]()
    for x, y, ways, first, last, to_tip, full, has_spot in parts:
        in_cell = beads(pitch, ways, first, last, to_tip, taper, full)
        discs += [(x + dx, y + dy, size) for dx, dy, size in in_cell]
        if has_spot:
            ((dx, dy, size),) = beads(pitch, ways, 0, 0, to_tip, taper, full)
            spots.append((x + dx, y + dy, size))
    across, down, sizes = zip(*discs, *head)
    margin = max(sizes) + 2
    left, top = min(across) - margin, min(down) - margin
    image = paint.blank(max(across) + margin - left, max(down) + margin - top)
    image.camera(left, top)
    tube([*discs, *head], image)
    for place in spots:
        spot(*place, image)
    image.camera()
    return image, left, top


def face(x: float, y: float, radius: int, way: Way, tongue: bool, mood: str) -> None:
    """Draw the eyes, and perhaps the `tongue`, on a head at `x`, `y` that faces `way`.

    `mood` is "open", "shut" or "dead".
    """
    image = _face(radius, way, tongue, mood)
    paint.stamp(image, x - image.width // 2, y - image.height // 2)


@lru_cache(maxsize=32)
def _face(radius: int, way: Way, tongue: bool, mood: str) -> pyxel.Image:
    """Return a cached image of the eyes, nostrils and tongue for a head of `radius`."""
    (dx, dy), middle = way, radius + radius // 4 + 4
    image = paint.blank(2 * middle + 1, 2 * middle + 1)

    def at(ahead: int, aside: int) -> tuple[float, float]:
        """Return the pixel that is `ahead` of the head's middle, and `aside` to one side."""
        return middle + dx * ahead + dy * aside, middle + dy * ahead + dx * aside

    eye = 3 + radius // 10 + radius // 11
    if tongue:
        tip = radius + 2 + radius // 4
        image.line(*at(radius + 1, 0), *at(tip, 0), c.RED)
        for side in (-1, 1):
            image.line(*at(tip, 0), *at(tip + 2, side), c.RED)
    eyes = [at(-3, side * (eye + (radius > 6))) for side in (-1, 1)]
    for side, (ex, ey) in zip((-1, 1), eyes):
        image.circ(ex, ey, eye + 1, c.INK)
        image.pset(*at(radius - 3, side * (radius // 3)), c.NAVY)
    for ex, ey in eyes:
        image.circ(ex, ey, eye, c.SKY if mood == "shut" else c.WHITE)
    for ex, ey in eyes:
        if mood == "dead":
            arm = eye // 2 + (eye > 4)
            image.line(ex - arm, ey - arm, ex + arm, ey + arm, c.INK)
            image.line(ex - arm, ey + arm, ex + arm, ey - arm, c.INK)
        elif mood == "shut":
            image.line(ex - dy * eye, ey - dx * eye, ex + dy * eye, ey + dx * eye, c.NAVY)
        else:
            side = eye // 2 * 2 + 1
            left, top = ex + dx - side // 2, ey + dy - side // 2
            paint.rounded(left, top, side, side, c.INK, image, side // 4)
            image.pset(left + side // 4, top + side // 4, c.WHITE)
    return image


def sprite_size(pitch: int) -> int:
    """The side of the sprites that suit cells of `pitch` pixels."""
    return next((size for size in (19, 13, 11) if size <= pitch + 2), 9)


def animal(name: str, x: float, y: float, pitch: int, flip: bool = False) -> None:
    """Draw the sprite `name` centred on `x`, `y`, in the size for cells `pitch` pixels wide."""
    paint.sprite(f"{name}_{sprite_size(pitch)}", x, y, flip_x=flip)


def meadow(size: int, pitch: int, walls: bool) -> pyxel.Image:
    """Return an image of an empty field of `size` by `size` cells, each `pitch` pixels wide.

    It has a hedge round it if it has `walls`, and otherwise a dotted line, since it wraps.
    """
    image, span = GARDEN.board_layer(), size * pitch
    edge, dice = (BOARD_SIDE - span) // 2, Dice(size)
    image.cls(c.MOSS if walls else c.PINE)
    for y in range(size):
        for x in range(size):
            left, top = edge + x * pitch, edge + y * pitch
            image.rect(left, top, pitch, pitch, c.CLOVER if (x + y) % 2 else c.GRASS)
            if pitch > 8 and not GARDEN.is_plain and dice.below(2200) < pitch * pitch:
                plant = ("tuft", "tuft", "sprig", "sprig", "flower")[dice.below(5)]
                paint.sprite(
                    plant, left + 3 + dice.below(pitch - 5), top + 6 + dice.below(pitch - 5), image
                )
    if walls:
        image.rect(edge, edge, span, 1, c.FERN)
        image.rect(edge, edge, 1, span, c.FERN)
        count = span // 8
        for along in (edge - 4 + (span + 7) * step // count for step in range(count + 1)):
            for across in (edge - 4, edge + span + 3):
                paint.sprite("bush", along, across, image)
                paint.sprite("bush", across, along, image)
    else:
        for along in range(edge + pitch // 2 - 1, edge + span, pitch):
            for across in (edge - 3, edge + span + 1):
                image.rect(along, across, 2, 2, c.LIME)
                image.rect(across, along, 2, 2, c.LIME)
    return image


def card(x: int, y: int, frame: int) -> None:
    """Draw the menu's picture of Snake at `x`, `y`: a snake that slithers after a mouse."""
    pyxel.rect(x, y, 104, 64, c.GRASS)
    shift = frame // 2 % 32
    for cell in range(20):
        row = cell // 5
        pyxel.rect(x + cell % 5 * 32 + row % 2 * 16 - 16 - shift, y + row * 16, 16, 16, c.CLOVER)
    for count, plant in enumerate(("flower", "tuft", "tuft", "flower", "sprig")):
        paint.sprite(plant, x + (count * 47 + 20 - frame // 2) % 128 - 8, y + 10 + count * 13)
    animal("hedgehog", x + (30 - frame // 2) % 160 - 10, y + 11, 19)
    discs = [
        (
            x + 4 + step * 2,
            y + 41 + round(8 * pyxel.sin(step * 17 - frame * 5) * min((32 - step) / 8, 1)),
            min(1 + step // 3, 5),
        )
        for step in range(31)
    ]
    head_x, head_y, _ = discs[-1]
    tube([*discs, *skull(head_x, head_y, 7, (1, 0))], pyxel.screen)
    for disc in discs[7:27:4]:
        spot(*disc, pyxel.screen)
    face(head_x, head_y, 7, (1, 0), frame % 50 < 25, "open")
    animal("twitch" if frame % 20 > 10 else "mouse", x + 93, y + 40 - (frame % 20 > 10), 19)
