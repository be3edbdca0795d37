"""The screen's measurements in pixels: a header, a square board, and a row of buttons."""

from typing import NamedTuple

WIDTH, HEIGHT, FPS = 240, 320, 60
STATUS_Y = 36
BOARD_Y, BOARD_SIDE = 47, 240
BOARD_MIDDLE_Y = BOARD_Y + BOARD_SIDE // 2
ROW_Y, BUTTON_HEIGHT = 289, 29


class Box(NamedTuple):
    """A rectangle on the screen, in pixels: its top left corner, its width and its height."""

    x: int
    y: int
    w: int
    h: int

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.x + self.w and self.y <= y < self.y + self.h


TITLE_BOX, STATUS_BOX = Box(2, 2, WIDTH - 4, 39), Box(2, STATUS_Y - 2, WIDTH - 4, 11)


def row(y: int, *shares: float, margin: int = 2, gap: int = 2) -> list[Box]:
    """Return the boxes for a row of buttons across the screen, with their tops at `y`.

    There is one box for each of `shares`, and their widths are in proportion to those.
    """
    span, total = WIDTH - 2 * margin + gap, sum(shares)
    edges = [margin + round(span * sum(shares[:i]) / total) for i in range(len(shares) + 1)]
    return [Box(a, y, b - a - gap, BUTTON_HEIGHT) for a, b in zip(edges, edges[1:])]
