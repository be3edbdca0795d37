"""A lesson's answer on small boards that stay: the mistake, and the better move or its steps."""

from typing import Any, NamedTuple

from cart.ai import coaches
from cart.ai.findings import Line, Still, TurningPoint
from cart.console import colours, paint, text
from cart.console.colours import Ramp
from cart.console.layout import BOARD_Y, ROW_Y, WIDTH, Box, row
from cart.rules.game import Game
from cart.rules.phrase import Phrase
from cart.views.described import in_words
from cart.views.look import Look

FRAME, CAPTION_HEIGHT = 3, 19
# Side by side, for one board each.
LEFTS, SIDE = (2, 126), 112
PANEL_Y, WORDS_Y, WORDS_HEIGHT = BOARD_Y + 10, BOARD_Y + 146, 80
# One over the other, where the better move has several steps.
MISTAKE = Box(2, BOARD_Y, WIDTH - 4, 81)
STEPS = Box(2, BOARD_Y + 83, WIDTH - 4, ROW_Y - BOARD_Y - 85)
STEP_SIDES = {2: 95, 3: 74}  # By the number of steps.


class Style(NamedTuple):
    """The caption, colours and icon that mark a diagram as the played move or the better one."""

    caption: Phrase
    ramp: Ramp
    sprite: str
    ink: int


PLAYED = Style(Phrase("Played: {move}"), colours.LOSS, "foul", colours.SALMON)
BETTER = Style(Phrase("Better: {move}"), colours.MEADOW, "tick", colours.MINT)


class SmallBoard:
    """A diagram of the position that `still` picks along the line `moves`, played from `start`."""

    def __init__(self, start: Game, moves: tuple[str, ...], still: Still) -> None:
        self.still, self.game = still, start.fork()
        for move in moves[: still.done]:
            self.game.push(move)
        self.route = moves[still.done :][: still.route]
        self._description = in_words(self.game, still.cells, still.aims, self.route)

    def draw(self, look: Look, box: Box) -> None:
        assert look.draw_still
        with text.picture(self._description):
            look.draw_still(self.game, self.route, self.still, box)


class Both:
    """Diagrams that compare the mistake `point`, made in `game`, with the line `better`.

    It is false if the lesson has no diagrams, and is only played out on the large board.
    """

    def __init__(self, look: Look, game: Any, point: TurningPoint, better: Line) -> None:
        stills, lines = coaches.reviewer(game.name).stills, (point.mistake, better)
        self._look, self._names = look, [look.move_name(line.moves[0]) for line in lines]
        self.mistake, self.steps = (
            [SmallBoard(game, line.moves, still) for still in stills(game, point, line)]
            for line in lines
        )

    def __bool__(self) -> bool:
        return bool(self.mistake and self.steps)

    def draw(self) -> None:
        """Draw both moves' diagrams in place of the board, each in a frame of its own colour."""
        self._look.world.draw_backdrop(BOARD_Y - 1, ROW_Y - 1)
        if self.steps[1:]:
            self._draw_mistake()
            self._draw_steps()
        else:
            self._draw_side(LEFTS[0], PLAYED, self.mistake[0])
            self._draw_side(LEFTS[1], BETTER, self.steps[0])

    def _draw_caption(self, box: Box, style: Style) -> None:
        """Draw the icon and the move's name, such as "Played: Left", at the top of `box`."""
        paint.sprite(style.sprite, box.x + 11, box.y + 11)
        words = style.caption.given(move=self._names[style is BETTER])
        text.write(box.x + 21, box.y + 8, words, style.ramp.text, room=box.w - 24)

    def _draw_side(self, x: int, style: Style, board: SmallBoard) -> None:
        """Draw one of two diagrams that stand side by side, at `x`, with its words below."""
        paint.slab(*(panel := Box(x, PANEL_Y, SIDE, CAPTION_HEIGHT + SIDE + 2)), style.ramp)
        self._draw_caption(panel, style)
        side = SIDE - 2 * FRAME
        board.draw(self._look, Box(x + FRAME, PANEL_Y + CAPTION_HEIGHT + FRAME, side, side))
        self._look.world.draw_plate(card := Box(x, WORDS_Y, SIDE, WORDS_HEIGHT))
        text.block(card._replace(x=x - 4, w=SIDE + 8), board.still.words, style.ink)

    def _draw_mistake(self) -> None:
        """Draw the mistake's diagram and words across the top, above the better move's steps."""
        (x, y, w, h), side = MISTAKE, STEP_SIDES[3]
        paint.slab(*MISTAKE, PLAYED.ramp)
        self._draw_caption(Box(left := x + side + 2 * FRAME, y, w - side, h), PLAYED)
        self.mistake[0].draw(self._look, Box(x + FRAME, y + FRAME, side, side))
        card = Box(left, y + CAPTION_HEIGHT, x + w - FRAME - left, side + FRAME - CAPTION_HEIGHT)
        _draw_words(card, self.mistake[0].still.words, PLAYED.ink)

    def _draw_steps(self) -> None:
        """Draw the better move as a row of two or three diagrams, each with its words."""
        paint.slab(*STEPS, BETTER.ramp)
        self._draw_caption(STEPS._replace(y=STEPS.y - 1), BETTER)
        side, top = STEP_SIDES[len(self.steps)], STEPS.y + CAPTION_HEIGHT - 1
        columns = row(top, *[1] * len(self.steps), margin=STEPS.x + FRAME)
        for (x, _, w, _), board in zip(columns, self.steps):
            board.draw(self._look, Box(x + (w - side) // 2, top, side, side))
            card = Box(x, top + side + 1, w, STEPS.y + STEPS.h - FRAME - 2 - top - side)
            _draw_words(card, board.still.words, BETTER.ink)


def _draw_words(card: Box, words: Phrase, ink: int) -> None:
    """Draw a diagram's `words` in the colour `ink`, on a dark card that fills `card`."""
    paint.rounded(*card, colours.INK)
    spare = 10 - card.w // 30  # Of the margin that a block keeps; a narrow card needs most of it.
    text.block(Box(card.x - spare, card.y - 6, card.w + 2 * spare, card.h + 12), words, ink)
