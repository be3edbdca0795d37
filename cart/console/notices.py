"""Messages that show over the header for a while, and never wait for an answer."""

from collections import deque

from cart.console import paint, text
from cart.console.colours import INK, PAPER, SAND, WHITE, Ramp
from cart.console.layout import FPS, WIDTH

ROOM = WIDTH - 22
MOST_LINES = 6


class Notices:
    def __init__(self) -> None:
        self.waiting: deque[str] = deque(maxlen=6)
        self._frames = 0

    def post(self, message: str) -> None:
        if message not in self.waiting:
            self.waiting.append(message)

    def update(self) -> None:
        self._frames += bool(self.waiting)
        if self.waiting and self._frames > 1.5 * FPS + 3 * min(len(self.waiting[0]), 200):
            self.waiting.popleft()
            self._frames = 0

    def draw(self) -> None:
        if self.waiting:
            lines = min(len(text.wrap(self.waiting[0], ROOM)), MOST_LINES)
            height = max(lines * text.LINE_HEIGHT + 12, 43)
            paint.slab(2, 2, WIDTH - 4, height, Ramp(WHITE, PAPER, SAND, INK))
            top = 3 + (height - lines * text.LINE_HEIGHT) // 2
            text.paragraph(WIDTH // 2, top, self.waiting[0], INK, ROOM, text.CENTRE, MOST_LINES)
