"""The header of a game that has a goal: the task while it goes on, and the stars at its end."""

import pyxel

from cart.console import colours, paint, text
from cart.console.colours import Ramp
from cart.console.layout import BOARD_Y, WIDTH, Box
from cart.console.world import World
from cart.play.goal import MOST_STARS
from cart.play.result import STARS
from cart.rules.phrase import Phrase, listed
from cart.table.header import draw_status, draw_wide_plate


def draw_stars(
    x: int, y: int, earned: int, hollow: int, pitch: int = 11, star: str = "star"
) -> None:
    """Draw three stars, `pitch` apart and centred on `x`, of which `earned` are lit.

    The others are filled with the colour `hollow`. `star` is the name of the sprite.
    """
    text.describe(STARS.show(earned))
    for place in range(MOST_STARS):
        if place >= earned:
            for bright in (colours.CREAM, colours.GOLD, colours.AMBER):
                pyxel.pal(bright, hollow)
        paint.sprite(star, x + (place - 1) * pitch, y)
    pyxel.pal()


def draw_task(
    title: Phrase, count: Phrase, stars: int, goal: Phrase, lines: tuple[Phrase, ...], world: World
) -> None:
    """Draw the header of a stage in play: its title, its `goal`, and `lines` of advice.

    `count` tells the moves used, and `stars` is how many to light.
    """
    draw_wide_plate(world)
    room = WIDTH - 54 - text.width(count)
    text.write(5, 3, title, colours.MIST, room=room)
    text.write(WIDTH - 42, 3, count, colours.MIST, align=text.RIGHT)
    draw_stars(WIDTH - 21, 7, stars, world.sunken.light)
    text.write(WIDTH // 2, 13, goal, colours.GOLD, align=text.CENTRE)
    text.around(WIDTH // 2, 28, listed(*lines, between="\n"), colours.PAPER, WIDTH - 4)


def draw_ending(title: Phrase, stars: int, status: Phrase, banner: Ramp, world: World) -> None:
    """Draw the header of a stage that has ended: `title` on a `banner`, its stars and `status`."""
    world.draw_backdrop(0, BOARD_Y - 1)
    paint.slab(1, 0, WIDTH - 67, 33, banner)
    text.write(
        (WIDTH - 65) / 2, 8, title, banner.text, text.Font.TITLE, text.CENTRE, room=WIDTH - 75
    )
    world.draw_plate(Box(WIDTH - 65, 0, 64, 33))
    draw_stars(WIDTH - 33, 16, stars, world.sunken.light, pitch=16)
    draw_status(status, world)
