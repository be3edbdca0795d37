"""The graph of how the player stood, from the first move to the last."""

import pyxel

from cart.ai.findings import Findings
from cart.console import colours, paint, text
from cart.console.layout import Box
from cart.console.world import World

MARGIN = 6


def _span(box: Box) -> int:
    """The width in pixels of the graph's line, within `box`."""
    return box.w - 2 * MARGIN - 1


def x_of(box: Box, ply: int, end: int) -> int:
    """The screen's x for `ply`, on the graph in `box` of a game that has `end` moves."""
    return box.x + MARGIN + round(min(ply / end, 1) * _span(box))


def ply_at(box: Box, x: int, end: int) -> int:
    """The ply under the screen's `x`, on the graph in `box` of a game that has `end` moves."""
    return round((x - box.x - MARGIN) / _span(box) * end)


def draw_chart(box: Box, findings: Findings, end: int, world: World, show_points: bool) -> None:
    """Draw a review's graph in `box`, for a game of `end` moves. Draw its background first.

    If `show_points`, an icon marks each mistake.
    """
    base, height = box.y + box.h - 6, box.h - 19
    text.write(
        box.x + MARGIN, box.y + 3, text.shorten(findings.graph_label, _span(box)), colours.MIST
    )
    top = findings.graph_top or max((value for _, value in findings.graph), default=0) or 1
    points = [(x_of(box, ply, end), base - round(v / top * height)) for ply, v in findings.graph]
    for (x0, y0), (x1, y1) in zip(points, points[1:]):
        pyxel.tri(x0, y0, x1, y1, x1, base, world.sunken.light)
        pyxel.tri(x0, y0, x0, base, x1, base, world.sunken.light)
    for start, stop in zip(points, points[1:]):
        pyxel.line(*start, *stop, world.accent.face)
    pyxel.rect(box.x + MARGIN, base + 1, _span(box) + 1, 1, colours.HAZE)
    for point in findings.points if show_points else ():
        paint.sprite(
            "warning_9" if point.is_players else "star", x_of(box, point.ply, end), base - 4
        )
