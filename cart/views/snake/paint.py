"""Snake's meadow, the parts of the snake, and the menu card."""

from collections.abc import Sequence
from functools import lru_cache

import pyxel

from cart.console import colours as c
from cart.console import paint
from cart.console.layout import BOARD_SIDE
from cart.rules.dice import Dice

FIELD_SIDE = 224
Way = tuple[int, int]
Disc = tuple[float, float, float]  # The snake is a row of discs: x, y and radius.


def girth(pitch: int) -> int:
    return max((pitch * 3 - 2) // 8, 1)


def tube(discs: Sequence[Disc], on: pyxel.Image) -> None:
    """Outline, shadow and lit back, each over all the discs so that they melt into one body."""
    circle = on.circ
    for x, y, radius in discs:
        circle(x, y, radius + 1, c.INK)
    for x, y, radius in discs:
        circle(x, y, radius, c.BLUE)
    for x, y, radius in discs:
        lift = (radius > 1) + radius // 7
        circle(x - lift // 2, y - lift, radius - lift, c.AZURE)


def spot(x: float, y: float, radius: float, on: pyxel.Image) -> None:
    if radius >= 3:
        on.circ(x, y - 1, (radius - 1) // 3, c.ICE if radius < 4 else c.SKY)


def swell(radius: int, distance: float) -> float:
    """The body's radius at `distance` cells from a swallowed mouse."""
    return radius + round(max(0.45 - distance, 0) * (2 + radius / 3))


@lru_cache(maxsize=64)
def piece(pitch: int, ahead: Way, behind: Way, full: bool) -> pyxel.Image:
    """One cell of body, joined to its neighbours that lie `ahead` and `behind`."""
    image, middle, radius = paint.blank(pitch, pitch), pitch // 2, girth(pitch)
    discs = [
        (middle + dx * step, middle + dy * step, swell(radius, step / pitch) if full else radius)
        for dx, dy in (ahead, behind)
        for step in range(pitch)
    ]
    tube(discs, image)
    spot(middle, middle, radius, image)
    return image


def face(x: float, y: float, radius: int, way: Way, tongue: bool, mood: str) -> None:
    """Eyes and tongue on a head that looks `way`. `mood` is "open", "shut" or "dead"."""
    dx, dy = way
    if tongue:
        tip = radius + 3 + radius // 2
        pyxel.line(x + dx * (radius + 2), y + dy * (radius + 2), x + dx * tip, y + dy * tip, c.RED)
        for side in (-1, 1):
            pyxel.pset(x + dx * (tip + 1) + dy * side, y + dy * (tip + 1) + dx * side, c.RED)
    eye = min(max(radius // 2, 1), 3)
    for side in (-1, 1):
        apart = side * (radius - eye + 1)
        ex, ey = x + dy * apart - dx * (eye // 2), y + dx * apart - dy * (eye // 2)
        if eye > 1:
            pyxel.circ(ex, ey, eye + 1, c.NAVY)
            pyxel.pset(x + dx * (radius - 1) + dy * side, y + dy * (radius - 1) + dx * side, c.NAVY)
        pyxel.circ(ex, ey, eye, c.SKY if mood == "shut" else c.WHITE)
        pyxel.rect(ex - 1, ey - 1, 3, 3, c.SKY if mood == "shut" else c.WHITE)
        if mood == "dead":
            arm = max(eye - 1, 1)
            pyxel.line(ex - arm, ey - arm, ex + arm, ey + arm, c.INK)
            pyxel.line(ex - arm, ey + arm, ex + arm, ey - arm, c.INK)
        elif mood == "open":
            pyxel.circ(ex + dx, ey + dy, eye // 2, c.INK)
            pyxel.pset(ex, ey, c.INK)


def animal(name: str, x: float, y: float, pitch: int, flip: bool = False) -> None:
    size = next((size for size in (19, 13, 11) if size <= pitch), 9)
    paint.sprite(f"{name}_{size}", x, y, flip_x=flip)


def meadow(size: int, pitch: int, walls: bool) -> pyxel.Image:
    """The field, inside a hedge if its border kills and a dotted line if it wraps."""
    image, span = paint.board_layer(), size * pitch
    edge, dice = (BOARD_SIDE - span) // 2, Dice(size)
    paint.rounded(edge - 5, edge - 5, span + 10, span + 10, c.MOSS if walls else c.PINE, image)
    for y in range(size):
        for x in range(size):
            left, top = edge + x * pitch, edge + y * pitch
            image.rect(left, top, pitch, pitch, c.CLOVER if (x + y) % 2 else c.GRASS)
            if pitch > 8 and dice.below(2200) < pitch * pitch:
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
    tube([*discs, (head_x, head_y, 7)], pyxel.screen)
    for disc in discs[7:27:4]:
        spot(*disc, pyxel.screen)
    face(head_x, head_y, 6, (1, 0), frame % 50 < 25, "open")
    animal("twitch" if frame % 20 > 10 else "mouse", x + 93, y + 40 - (frame % 20 > 10), 19)
