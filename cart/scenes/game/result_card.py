"""The card that rises over the board after an ending."""

from collections.abc import Callable
from typing import Any

import pyxel

from cart.console import colours, motion, paint, sound, text
from cart.console.events import SEEING_FRAMES
from cart.console.layout import BOARD_SIDE, BOARD_Y, WIDTH, Box, row
from cart.console.text import Font
from cart.play.session import Session
from cart.results.ending import Ending, Remark
from cart.results.scoreboard import Scoreboard
from cart.rules.phrase import Phrase
from cart.scenes.shell import Shell
from cart.views import LOOKS

BEAT_FRAMES = 80  # Before the card rises, the final board stays in view for this long.
RISE_FRAMES, COUNT_FRAMES, TICK_FRAMES = 12, 40, 4
LEFT, CARD_WIDTH, ROOM = 6, WIDTH - 12, WIDTH - 32
REMARKS_Y, REMARK_PITCH, FIGURES_HEIGHT, OFFER_HEIGHT = 70, 12, 29, 34
BUTTONS_HEIGHT = 35


class ResultCard:
    """The card with a finished game's result, which rises over the board. Its scene adds buttons.

    `find_ending` returns what it says, and is called again if the result changes. With
    `after_a_beat`, it waits a moment before it rises, and its main figure counts up.
    """

    def __init__(
        self,
        shell: Shell,
        session: Session[Any],
        find_ending: Callable[[], Ending],
        scoreboard: Scoreboard,
        after_a_beat: bool,
    ) -> None:
        self.has_lesson = True  # Whether to leave room for the Lesson button.
        self._find_ending = find_ending
        self._shell, self._session, self._scoreboard = shell, session, scoreboard
        self._world = LOOKS[session.spec.name].world
        self._age = -BEAT_FRAMES if after_a_beat else 0  # Frames since it began to rise.
        self._counts = after_a_beat and not shell.calm
        self._look_up()

    def _look_up(self) -> None:
        """Work out what the card says, leaving out the lesser figures if it would be too tall."""
        self._result, self._was_read = self._session.result, self._shell.library.loader.is_read
        self.ending = self._find_ending()
        if self._height() > BOARD_SIDE - 4:
            self.ending = self.ending._replace(figures=[])

    @property
    def _offers(self) -> int:
        """How many wide buttons the card has: one for a lesson, and one for a suggested game."""
        return self.has_lesson + bool(self.ending.next_game)

    @property
    def is_seen(self) -> bool:
        """Whether the card has been in view long enough for a press to be meant for it."""
        return self._age >= SEEING_FRAMES

    @property
    def has_risen(self) -> bool:
        return self._age >= RISE_FRAMES

    @property
    def _is_counting(self) -> bool:
        """Whether the main figure has yet to finish counting up from zero."""
        return self._counts and self._age < RISE_FRAMES + COUNT_FRAMES

    @property
    def shown_value(self) -> int:
        """The main figure to draw in this frame, which falls short while it is counting up."""
        value = self.ending.chief.of(self._result) or 0
        if self._is_counting:
            return round(value * motion.ease(self._age - RISE_FRAMES, COUNT_FRAMES))
        return value

    def update(self) -> None:
        """Advance the rise and the count by a frame, with their sounds."""
        if not self._shell.library.loader.is_read:  # Until then it cannot know the bests.
            self._age = min(self._age, -1)
            return
        was_counting = self._is_counting
        self._age += 1
        if self._result != self._session.result or not self._was_read:  # Par may come late.
            self._look_up()
        if self._is_counting and self._age > RISE_FRAMES and self._age % TICK_FRAMES == 0:
            sound.play("focus")
        elif was_counting and not self._is_counting and self._scoreboard.is_to_celebrate:
            sound.play("hint")

    def _height(self) -> int:
        height = REMARKS_Y + len(self.ending.remarks) * REMARK_PITCH + BUTTONS_HEIGHT + 6
        return height + FIGURES_HEIGHT * bool(self.ending.figures) + OFFER_HEIGHT * self._offers

    def _box(self) -> Box:
        """Return the card's box in this frame, which is lower while the card is still rising."""
        height = self._height()
        top = BOARD_Y + BOARD_SIDE - height - 4
        risen = 1 if self._shell.calm else motion.ease(self._age, RISE_FRAMES)
        return Box(
            LEFT, top + round((BOARD_Y + BOARD_SIDE - top) * (1 - risen)), CARD_WIDTH, height
        )

    def boxes(self, count: int) -> list[Box]:
        """Return the boxes for a row of `count` buttons at the card's foot. The first is widest."""
        _, y, _, h = self._box()
        return row(y + h - BUTTONS_HEIGHT - 4, 1.35, *[1] * (count - 1), margin=LEFT + 7)

    @property
    def offer_boxes(self) -> list[Box]:
        """The boxes of the wide buttons for a lesson and a suggested game, from the top down."""
        x, y, w, h = self._box()
        tops = (y + h - BUTTONS_HEIGHT - 4 - OFFER_HEIGHT * n for n in range(self._offers, 0, -1))
        return [Box(x + 7, top, w - 14, OFFER_HEIGHT - 3) for top in tops]

    def draw(self) -> None:
        if self._age < 0:
            return
        box, (headline, chief, remarks, _, _) = self._box(), self.ending
        middle = WIDTH // 2
        pyxel.clip(0, BOARD_Y, WIDTH, BOARD_SIDE)
        self._world.draw_card(box)
        self._world.write_title(middle, box.y + 11, headline, ROOM)
        pyxel.clip(0, BOARD_Y, WIDTH, BOARD_SIDE)
        text.write(middle, box.y + 31, chief.label, colours.MIST, align=text.CENTRE)
        _draw_figure(middle, box.y + 42, chief.show(self.shown_value))
        if not self._is_counting:
            for number, remark in enumerate(remarks):
                _draw_remark(box.y + REMARKS_Y + number * REMARK_PITCH, remark)
        if self.ending.figures:
            self._draw_figures(box.y + REMARKS_Y + len(remarks) * REMARK_PITCH + 3)
        pyxel.clip()

    def _draw_figures(self, y: int) -> None:
        """Draw the lesser figures in a row at `y`, with more width for longer labels."""
        figures = self.ending.figures
        shares = [text.width(measure.label) + 24 for measure in figures]
        for measure, (x, _, width, _) in zip(figures, row(y, *shares, margin=LEFT + 7)):
            shown = measure.show(measure.of(self._result) or 0)
            paint.rounded(x, y, width, 25, colours.INK)
            text.write(
                x + width / 2, y + 4, measure.label, colours.MIST, align=text.CENTRE, room=width - 2
            )
            text.write(
                x + width / 2, y + 15, shown, colours.WHITE, align=text.CENTRE, room=width - 4
            )


def _draw_figure(x: int, y: int, figure: Phrase) -> None:
    """Write the card's main `figure` centred on `x`, in the largest font that can show it."""
    shown = text.letters(figure)
    is_number = set(shown) <= set("0123456789,.:")
    font = Font.LARGE if is_number and text.width(shown, Font.LARGE) <= ROOM else Font.TITLE
    text.write(x, y + (Font.LARGE - font) // 2, shown, colours.WHITE, font, text.CENTRE, room=ROOM)


def _draw_remark(y: int, remark: Remark) -> None:
    """Write one centred line of the card, in gold and with a star if it is good news."""
    star = 13 if remark.is_good_news else 0
    room = min(text.width(remark.words), ROOM + 6 - star)
    left = (WIDTH - room - star) // 2
    if remark.is_good_news:
        paint.sprite("star", left + 5, y + 3)
    ink = colours.GOLD if remark.is_good_news else colours.PAPER
    text.write(left + star, y, remark.words, ink, room=room)
