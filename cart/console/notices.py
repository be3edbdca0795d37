"""Messages that show for a while where the screen has room, and never wait for an answer."""

from collections import deque

from cart.console import paint, text
from cart.console.colours import INK, LOSS, PAPER
from cart.console.layout import BOARD_Y, FPS, WIDTH, Box
from cart.rules.phrase import Phrase

ROOM = WIDTH - 18
MOST_LINES = 9
# A page shows for a fixed time plus a time for each pixel of its text. Width is a better measure
# than length, since a kanji is twice as wide as a letter and says more.
FRAMES_A_PAGE, FRAMES_A_PIXEL = FPS, 0.65


def draw_unsaved_mark() -> None:
    """Draw a small red tab on the top edge of the board, to say that saving has failed."""
    words = Phrase("Not saved")
    width = text.width(words) + 8
    paint.rounded(WIDTH - width - 3, BOARD_Y - 2, width + 2, 13, INK)
    paint.rounded(WIDTH - width - 2, BOARD_Y - 1, width, 11, LOSS.face, radius=1)
    text.write(WIDTH - width + 2, BOARD_Y + 1, words, LOSS.text)


class Notices:
    """The queue of passing messages, which are shown one at a time.

    A message with more lines than its box has room for is shown a page at a time.
    """

    def __init__(self) -> None:
        self.waiting: deque[Phrase] = deque(maxlen=6)
        # The message on show, the first line of its page, and the frames for which that has shown.
        self._message, self._line, self._frames = "", 0, 0

    def post(self, message: Phrase) -> None:
        """Queue `message` to be shown, unless it is already waiting."""
        if message not in self.waiting:
            self.waiting.append(message)

    def _page(self, box: Box) -> tuple[list[text.Letters], bool]:
        """Return the lines of the current message to show in `box` now, and whether more follow."""
        lines = text.wrap(self.waiting[0], ROOM)[:MOST_LINES]
        first = self._line if self.waiting[0] == self._message else 0
        end = first + box.h // text.LINE_HEIGHT
        return list(lines[first:end]), end < len(lines)

    def update(self, box: Box | None) -> None:
        """Count a frame, and move on to the next page or message once there was time to read.

        `box` is where the screen has room for a notice. If it is None, the message waits.
        """
        if not (self.waiting and box):
            return
        if self.waiting[0] != self._message:
            self._message, self._line, self._frames = self.waiting[0], 0, 0
        self._frames += 1
        lines, has_more = self._page(box)
        if self._frames > FRAMES_A_PAGE + FRAMES_A_PIXEL * sum(map(text.width, lines)):
            self._line, self._frames = self._line + len(lines), 0
            if not has_more:
                self.waiting.popleft()
                self._message = ""

    def draw(self, box: Box | None) -> None:
        """Draw the current message in `box`. Nothing is drawn if `box` is None."""
        if self.waiting and box:
            lines, has_more = self._page(box)
            paint.rounded(box.x - 1, box.y - 1, box.w + 2, box.h + 2, INK, radius=3)
            paint.rounded(*box, PAPER)
            top = box.y + 2 + (box.h - len(lines) * text.LINE_HEIGHT) // 2
            for number, line in enumerate(lines):
                goes_on = has_more and number == len(lines) - 1 and not line.endswith((".", "。"))
                ending = "…" if goes_on else ""
                y = top + number * text.LINE_HEIGHT
                text.write(WIDTH // 2, y, text.Letters(line + ending), INK, align=text.CENTRE)
