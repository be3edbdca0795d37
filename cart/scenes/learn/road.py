"""The road that winds down a map of stages, from the first to a cup at its end."""

from functools import cache
from math import ceil

import pyxel

from cart.console import colours, paint
from cart.console.layout import WIDTH
from cart.console.world import World

Spot = tuple[int, int]

TOP, BOTTOM, MARGIN = 98, 266, 27  # Of the stops' middles.
PROP_PLACES = ((34, 302), (206, 302), (70, 119), (168, 161), (96, 203), (186, 245))
MOST_ROWS, FEWEST_IN_A_ROW = 6, 5
BEND, SWAY = 18, 4  # How far the road swings out at a row's end, and between two stops.
STEPS = 32  # The discs that it is drawn with, from one stop to the next.


@cache
def stops(stages: int) -> list[Spot]:
    """The pixel at which each of `stages` lies on the map's road, and a last one for the cup.

    The rows run right and left by turns.
    """
    count = stages + 1
    rows = min(ceil(count / FEWEST_IN_A_ROW), MOST_ROWS)
    found = []
    for line in range(rows):
        in_row = count * (line + 1) // rows - count * line // rows
        y = TOP + (BOTTOM - TOP) * line // max(rows - 1, 1)
        for place in range(in_row):
            x = MARGIN + (WIDTH - 2 * MARGIN) * place // max(in_row - 1, 1)
            found.append((WIDTH - x if line % 2 else x, y))
    return found


def _leg(start: Spot, end: Spot, number: int) -> list[tuple[float, float]]:
    """The points of the road's curve from the stop `start` to the next, `end`.

    `number` counts the curves, so that those along a row sway up and down by turns.
    """
    (x0, y0), (x1, y1) = start, end
    shares = [step / STEPS for step in range(STEPS + 1)]
    if y0 == y1:
        sway = SWAY if number % 2 else -SWAY
        return [(x0 + (x1 - x0) * s, y0 + sway * pyxel.sin(180 * s)) for s in shares]
    bend, half = BEND if x0 > WIDTH // 2 else -BEND, (y1 - y0) / 2
    return [(x0 + bend * pyxel.sin(180 * s), y0 + half - half * pyxel.cos(180 * s)) for s in shares]


def draw_road(done: tuple[bool, ...], world: World) -> None:
    """Draw a map's scenery, road and cup. The road is lit onward from each stage that is `done`."""
    world.draw_backdrop()
    if not done:
        return
    places = stops(len(done))
    for name, place in zip(world.props, PROP_PLACES):
        paint.sprite(name, *place)
    legs = [_leg(start, end, n) for n, (start, end) in enumerate(zip(places, places[1:]))]
    for radius, drop, dull, lit in (
        (5, 0, colours.INK, colours.INK),
        (4, 0, world.road.shadow, colours.ORANGE),
        (3, -1, world.road.face, colours.GOLD),
    ):
        for leg, is_done in zip(legs, done):
            for x, y in leg:
                pyxel.circ(x, y + drop, radius, lit if is_done else dull)
    for leg, is_done in zip(legs, done):
        for x, y in leg[::4]:
            pyxel.pset(x, y - 1, colours.WHITE if is_done else world.road.light)
    x, y = places[-1]
    pyxel.circ(x, y, 12, colours.INK)
    pyxel.circ(x, y, 11, colours.GOLD)
    pyxel.circ(x, y, 10, world.sunken.face)
    paint.sprite("trophy", x, y)
