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
TIP_SHARE = 0.36  # Of the body's radius, at the tip of the tail.
Way = tuple[int, int]
Disc = tuple[float, float, float]  # The snake is a row of discs: x, y and radius.
# The part of an end that lies in one cell: that cell's middle, what `beads` takes but the pitch and
# the taper, and whether it has a spot.
CellPart = tuple[int, int, tuple[Way, Way], int, int, int, bool, bool]


def girth(pitch: int) -> int:
    """The body's radius. In small cells it leaves no gap, and its outline lies over the next."""
    return min(pitch // 2, (pitch * 3 + 13) // 8)


def tube(discs: Sequence[Disc], on: pyxel.Image, is_outlined: bool = True) -> None:
    """Outline, shadow and lit back, each over all the discs so that they melt into one body."""
    circle = on.circ
    for x, y, radius in discs if is_outlined else ():
        circle(x, y, radius + 1, c.INK)
    for x, y, radius in discs:
        circle(x, y, radius, c.BLUE)
    for x, y, radius in discs:
        lift = (radius > 1) + radius // 8
        circle(x - 1 + (radius < 4), y - lift, radius - lift, c.AZURE)


def spot(x: float, y: float, radius: float, on: pyxel.Image) -> None:
    if radius >= 3:
        size = (radius + 1) // 3
        on.circ(x, y - 1, size, c.SKY)
        on.circ(x - size // 2, y - 1 - size // 2, size // 3, c.ICE)


def swell(radius: int, distance: float) -> float:
    """The body's radius at `distance` cells from a swallowed mouse."""
    return radius + round(max(0.45 - distance, 0) * (2 + radius / 3))


def bend(ahead: Way, behind: Way, step: int, half: int) -> tuple[int, int]:
    """The body's offset from a cell's middle, `step` pixels towards the tail. Corners are cut."""
    (ax, ay), (bx, by) = ahead, behind
    if abs(step) >= half or ax * by == ay * bx:
        return (-ax * step, -ay * step) if step < 0 else (bx * step, by * step)
    front, back = (half - step) ** 2 / (4 * half), (half + step) ** 2 / (4 * half)
    return round(ax * front + bx * back), round(ay * front + by * back)


@lru_cache(maxsize=1024)
def beads(
    pitch: int, ways: tuple[Way, Way], first: int, last: int, to_tip: int, taper: int, full: bool
) -> list[Disc]:
    """The discs of one cell, about its middle, from step `first` to step `last`.

    The body thins over the last `taper` pixels before its tip, which is `to_tip` pixels on.
    """
    # The small discs of the tail's tip would show one by one if they were spaced out.
    stride, discs = 1 if pitch < 20 and to_tip < pitch else 2, list[Disc]()
    for step in (*range(first + first % stride, last, stride), last):
        size = swell(girth(pitch), abs(step) / pitch) if full else girth(pitch)
        size = round(size * min(TIP_SHARE + (to_tip - step) / taper, 1))
        discs.append((*bend(*ways, step, pitch // 2), size))
    return discs


def skull(x: float, y: float, radius: int, way: Way) -> list[Disc]:
    """A head's discs: its cheeks and its snout. It is set back, to leave the next cell in view."""
    return [(x - 2 * way[0], y - 2 * way[1], radius), (x + way[0], y + way[1], radius - 1)]


@lru_cache(maxsize=64)
def piece(pitch: int, ahead: Way, behind: Way, full: bool) -> pyxel.Image:
    """One cell of body and its overhang, cut off where it joins the cells `ahead` and `behind`."""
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
    """A gliding end of the body, and where its image's corner lies. Most ends come up again."""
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
    """Eyes and tongue on a head of `radius` that looks `way`. `mood` is open, shut or dead."""
    image = _face(radius, way, tongue, mood)
    paint.stamp(image, x - image.width // 2, y - image.height // 2)


@lru_cache(maxsize=32)
def _face(radius: int, way: Way, tongue: bool, mood: str) -> pyxel.Image:
    (dx, dy), middle = way, radius + radius // 4 + 4
    image = paint.blank(2 * middle + 1, 2 * middle + 1)

    def at(ahead: int, aside: int) -> tuple[float, float]:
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
    paint.sprite(f"{name}_{sprite_size(pitch)}", x, y, flip_x=flip)


def meadow(size: int, pitch: int, walls: bool) -> pyxel.Image:
    """The field, inside a hedge if its border kills and a dotted line if it wraps."""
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
    """A snake that slithers after a mouse."""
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
