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

BEAT_FRAMES = 80  # The board and the cause stay in view for this long.
RISE_FRAMES, COUNT_FRAMES, TICK_FRAMES = 12, 40, 4
LEFT, CARD_WIDTH, ROOM = 6, WIDTH - 12, WIDTH - 32
REMARKS_Y, REMARK_PITCH, FIGURES_HEIGHT, OFFER_HEIGHT = 70, 12, 29, 34
BUTTONS_HEIGHT = 35


class ResultCard:
    def __init__(
        self,
        shell: Shell,
        session: Session[Any],
        find_ending: Callable[[], Ending],
        scoreboard: Scoreboard,
        after_a_beat: bool,
    ) -> None:
        self.has_lesson = True  # If none is found after all, no button moves for it.
        self._find_ending = find_ending
        self._shell, self._session, self._scoreboard = shell, session, scoreboard
        self._world = LOOKS[session.spec.name].world
        self._age = -BEAT_FRAMES if after_a_beat else 0
        self._counts = after_a_beat and not shell.calm
        self._look_up()

    def _look_up(self) -> None:
        self._result, self._was_read = self._session.result, self._shell.library.loader.is_read
        self.ending = self._find_ending()
        if self._height() > BOARD_SIDE - 4:
            self.ending = self.ending._replace(figures=[])

    @property
    def _offers(self) -> int:
        return self.has_lesson + bool(self.ending.next_game)

    @property
    def is_seen(self) -> bool:
        """Whether a press can be meant for it."""
        return self._age >= SEEING_FRAMES

    @property
    def has_risen(self) -> bool:
        return self._age >= RISE_FRAMES

    @property
    def _is_counting(self) -> bool:
        return self._counts and self._age < RISE_FRAMES + COUNT_FRAMES

    @property
    def shown_value(self) -> int:
        value = self.ending.chief.of(self._result) or 0
        if self._is_counting:
            return round(value * motion.ease(self._age - RISE_FRAMES, COUNT_FRAMES))
        return value

    def update(self) -> None:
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
        height = self._height()
        top = BOARD_Y + BOARD_SIDE - height - 4
        risen = 1 if self._shell.calm else motion.ease(self._age, RISE_FRAMES)
        return Box(
            LEFT, top + round((BOARD_Y + BOARD_SIDE - top) * (1 - risen)), CARD_WIDTH, height
        )

    def boxes(self, count: int) -> list[Box]:
        """For its row of buttons. The first is the widest."""
        _, y, _, h = self._box()
        return row(y + h - BUTTONS_HEIGHT - 4, 1.35, *[1] * (count - 1), margin=LEFT + 7)

    @property
    def offer_boxes(self) -> list[Box]:
        """From the top down."""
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
        """Each is as wide as its label needs."""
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
    """In the largest font that has its characters, and room for them."""
    shown = text.letters(figure)
    is_number = set(shown) <= set("0123456789,.:")
    font = Font.LARGE if is_number and text.width(shown, Font.LARGE) <= ROOM else Font.TITLE
    text.write(x, y + (Font.LARGE - font) // 2, shown, colours.WHITE, font, text.CENTRE, room=ROOM)


def _draw_remark(y: int, remark: Remark) -> None:
    star = 13 if remark.is_good_news else 0
    room = min(text.width(remark.words), ROOM + 6 - star)
    left = (WIDTH - room - star) // 2
    if remark.is_good_news:
        paint.sprite("star", left + 5, y + 3)
    ink = colours.GOLD if remark.is_good_news else colours.PAPER
    text.write(left + star, y, remark.words, ink, room=room)
