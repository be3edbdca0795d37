"""What lies behind the study board's More: playing the position, sharing it, and help."""

import zlib
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from cart import ways
from cart.console import colours, text
from cart.console.layout import ROW_Y, WIDTH, Box
from cart.console.widgets import Button, Choice
from cart.play.gomoku import OPPONENT, RULE, SIDE
from cart.play.options import ON_OFF, Option
from cart.play.result import counted
from cart.play.variations import Variations
from cart.scenes.page import Page, line
from cart.scenes.play import enter
from cart.scenes.shell import Shell
from cart.scenes.study_board_lines import Studies
from cart.sharing import sgf
from cart.sharing.movestring import NoMoveString, move_string
from cart.views.gomoku.view import GomokuView

COACH = Option("study.coach", "Coach", ON_OFF, True)
NUMBERS = Option("study.numbers", "Move order", ON_OFF, False)
KEPT = "Your study is kept in History."
ROOM = WIDTH - 32
HELP = (
    "Play for both sides. A move that leaves a line begins a variation, and Main leads back. "
    "Dots mark where your lines go next.",
    "Squares 1, 2 and 3 are the coach's best moves. Above the board are their chances for the "
    'side to move; "Wins in 3" is proved. Aim at a square to see its line.',
    "Set up places and removes stones, and changes the rule and the side to move.",
    "Esc: to the buttons. Up: to the board.\n"
    "Z and Y, the wheel, pad LB and RB: step.\n"
    "H, pad Y: aim at the coach's moves.\n"
    "X, pad X: Lines.\n"
    "In Set up, X changes the stone; Z undoes.",
)


def _choice(box: Box, option: Option, values: dict[str, Any]) -> Choice:
    is_moot = option.is_moot(values)
    name = "-" if is_moot else option.names[option.read(values)]
    choice = Choice(box, option.label, name, partial(option.step, values))
    choice.enabled = not is_moot
    return choice


def _card(page: Page, top: int) -> None:
    """For words, from `top` down to the page's Back."""
    page.panel.world.draw_card(Box(8, top, WIDTH - 16, ROW_Y - 7 - top))


class More(Page):
    def __init__(
        self, shell: Shell, kept: list[Variations], take_up: Callable[[Variations], None]
    ) -> None:
        """The last of `kept` is the study on the board."""
        self._kept, self._take_up, self._study = kept, take_up, kept[-1]
        game = self._study.game
        subtitle = f"{game.size}×{game.size} · {RULE.names[game.rule]}"
        super().__init__(shell, "Study board", GomokuView.world, subtitle)

    def buttons(self) -> list[Button]:
        shell, study, values = self.shell, self._study, self.shell.settings.values

        def leads_to(page: Callable[..., Page], *args: object) -> Callable[[], None]:
            return lambda: shell.push(page(shell, *args))

        studies = leads_to(Studies, self._kept, self._take_up)
        return [
            Button(
                line(0), "Play from here", leads_to(PlayFrom, study), "", not study.game.outcome
            ),
            Button(line(1), "Share", leads_to(ShareStudy, study), enabled=shell.host.has_files),
            Button(line(2), "Studies", studies, enabled=len(self._kept) > 1),
            _choice(line(3), COACH, values),
            _choice(line(4), NUMBERS, values),
            Button(line(5), "Help", leads_to(StudyHelp)),
            self.back_button(),
        ]


class PlayFrom(Page):
    def __init__(self, shell: Shell, study: Variations) -> None:
        self._study, to_move = study, study.game.to_move
        opponent = OPPONENT.read(shell.settings.values, "gomoku.")
        self._seats = {OPPONENT.key: opponent, SIDE.key: to_move}
        super().__init__(shell, "Play from here", GomokuView.world, f"{to_move.title()} is to move")

    def buttons(self) -> list[Button]:
        seats = self._seats
        return [
            Button(line(0), "Play", self._play),
            _choice(line(1), OPPONENT, seats),
            _choice(line(2), SIDE, seats),
            self.back_button(),
        ]

    def _play(self) -> None:
        shell, study, moves = self.shell, self._study, list(self._study.path)
        record = replace(study.start, moves=moves, cursor=len(moves), play=dict(self._seats))
        enter(shell, ways.from_position(shell.library, record))
        if study.is_changed:
            shell.notices.post(KEPT)


class ShareStudy(Page):
    def __init__(self, shell: Shell, study: Variations) -> None:
        super().__init__(shell, "Share", GomokuView.world, "The position, or the whole study")
        self._study = study
        lines = counted(len(study.lines), "line")
        try:
            self.string = move_string(study.game)
        except NoMoveString as error:
            self.string, self.panel.focus = "", 1
            self.words = f"A move string cannot give this position, but an .sgf file can. {error}."
        else:
            rule = RULE.names[study.game.rule]
            self.words = (
                f"An .sgf file has the rule and {lines}. This move string has only the position, "
                f"so say that the rule is {rule}."
            )

    def buttons(self) -> list[Button]:
        host = self.shell.host
        share = partial(self._hand_over, host.share_text, lambda: self.string, "txt")
        save = partial(self._hand_over, host.save_file, self._sgf, "sgf")
        return [
            Button(line(0), "Share the move string", share, enabled=bool(self.string)),
            Button(line(1), "Save as .sgf", save),
            self.back_button(),
        ]

    def _sgf(self) -> str:
        return sgf.write_lines(self._study.lines, **self._study.start.options)

    def _hand_over(self, give: Callable[..., None], write: Callable[[], str], suffix: str) -> None:
        content = write()
        give(f"quartet-study-{zlib.crc32(content.encode()):08x}.{suffix}", content, self._report)

    def _report(self, words: str) -> None:
        self.words = words

    def draw(self) -> None:
        super().draw()
        top = line(2).y
        _card(self, top)
        y = text.paragraph(16, top + 8, self.words, colours.PAPER, ROOM, most=7) + 5
        lines = list(text.wrap(self.string.upper(), ROOM))
        if len(lines) > (most := (ROW_Y - 11 - y) // text.LINE_HEIGHT):
            lines[most - 1 :] = ["… and more. It is shared whole."]
        text.paragraph(16, y, "\n".join(lines), colours.GOLD, ROOM)


class StudyHelp(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "Study board", GomokuView.world, "How it works")

    def buttons(self) -> list[Button]:
        return [self.back_button()]

    def draw(self) -> None:
        super().draw()
        _card(self, line(0).y)
        y = line(0).y + 9
        for words in HELP:
            y = text.paragraph(16, y, words, colours.PAPER, ROOM) + 8
