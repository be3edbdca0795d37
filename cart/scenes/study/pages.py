"""The study board's More page, and the pages for sharing a study and for help."""

import zlib
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cart import sessions
from cart.console import colours, text
from cart.console.layout import ROW_Y, WIDTH, Box
from cart.console.widgets import Button
from cart.play.gomoku import OPENING, RULE, SIDE
from cart.play.options import ON_OFF, Option, size_name
from cart.play.variations import Variations
from cart.rules.phrase import Phrase, Squares, listed, verbatim
from cart.scenes import go
from cart.scenes.page import Page, line
from cart.scenes.settings import choices
from cart.scenes.shell import Shell
from cart.scenes.study.set_up import SetUp
from cart.scenes.study.studies import Studies
from cart.sharing import sgf_writer
from cart.sharing.movestring import NoMoveString, move_string
from cart.views.gomoku.world import TEA_HOUSE

COACH = Option("study.coach", Phrase("Coach"), ON_OFF, True)
NUMBERS = Option(
    "study.numbers", Phrase("Numbers").meaning("the order of the stones"), ON_OFF, False
)
KEPT = Phrase("Your study is kept in History.")
ROOM = WIDTH - 32
HELP = (
    Phrase(
        "Play for both sides. A move that leaves a line begins a variation, and Lines leads back. "
        "Dots mark where your lines go next."
    ),
    Phrase(
        "Squares 1, 2 and 3 are the coach's best moves. Above the board are their chances for the "
        'side to move; "Wins in 3" is proved. Aim at a square to see its line.'
    ),
    Phrase("Set up places and removes stones, and changes the rule and the side to move."),
    Phrase(
        "Esc: to the buttons. Up: to the board.\n"
        "Z and Y, the wheel, pad LB and RB: step.\n"
        "H, pad Y: aim at the coach's moves.\n"
        "X, pad X: Lines.\n"
        "In Set up, X changes the stone; Z undoes."
    ),
)


def _draw_card(page: Page, top: int) -> None:
    """Draw a card for text on `page`, from the pixel row `top` down to the Back button."""
    page.panel.world.draw_card(Box(8, top, WIDTH - 16, ROW_Y - 7 - top))


class More(Page):
    """The study board's further commands and its settings.

    `study` is the one on the board, and `take_up` puts another there.
    """

    def __init__(
        self, shell: Shell, study: Variations, take_up: Callable[[Variations], None]
    ) -> None:
        self._study, self._take_up = study, take_up
        self._has_others = len(shell.library.past.studies()) > bool(study.kept_as)
        game = self._study.game
        subtitle = listed(size_name(game.size), RULE.names[game.rule])
        super().__init__(shell, Phrase("Study board"), TEA_HOUSE, subtitle)

    def buttons(self) -> list[Button]:
        shell, study, values = self.shell, self._study, self.shell.settings.values

        def leads_to(page: Callable[..., Page], *args: object) -> Callable[[], None]:
            return lambda: shell.push(page(shell, *args))

        studies = leads_to(Studies, study, self._take_up)
        return [
            Button(line(0), Phrase("Set up"), self._set_up),
            Button(
                line(1),
                Phrase("Play from here").meaning("on a wide button"),
                self._play_from_here,
                "",
                not study.game.outcome,
            ),
            Button(
                line(2), Phrase("Share"), leads_to(ShareStudy, study), enabled=shell.host.has_files
            ),
            Button(line(3), Phrase("Studies"), studies, enabled=self._has_others),
            *choices(shell, (COACH, NUMBERS), values, first=4),
            Button(line(6), Phrase("Help"), leads_to(StudyHelp)),
            self.back_button(),
        ]

    def _set_up(self) -> None:
        """Open Set up in place of this page, so that leaving it leads straight to the board."""
        self.shell.show(*self.shell.scenes[:-1], SetUp(self.shell, self._study, self._take_up))

    def _play_from_here(self) -> None:
        """Have the player choose an opponent, and start a game from the study's position.

        The player has the next move, unless they choose the other side.
        """
        shell, study, spec = self.shell, self._study, self._study.session.spec
        values = shell.settings.values | {f"{spec.name}.{SIDE.key}": study.game.to_move}
        values.pop(f"{spec.name}.{OPENING.key}", None)

        def play() -> None:
            record = replace(
                study.start.with_lines(study.path), play=spec.conditions(spec.chosen(values))
            )
            go.play_when_ready(shell, sessions.from_position(shell.library, record))
            if study.is_changed:
                shell.notices.post(KEPT)

        go.opponents(shell, spec, values, play)


class ShareStudy(Page):
    """The page for sharing a study's position as a move string, or all of it as an .sgf file."""

    def __init__(self, shell: Shell, study: Variations) -> None:
        super().__init__(
            shell, Phrase("Share"), TEA_HOUSE, Phrase("The position, or the whole study")
        )
        self._study = study
        try:
            self.string = move_string(study.game)
        except NoMoveString as error:
            self.string, self.panel.focus = "", 1
            self.words = Phrase(
                "A move string cannot give this position, but an .sgf file can. {cause}.",
                cause=error.words,
            )
        else:
            self.words = Phrase(
                "An .sgf file has the rule and {count:,} line. This move string has only the "
                "position, so say that the rule is {rule}.",
                "An .sgf file has the rule and {count:,} lines. This move string has only the "
                "position, so say that the rule is {rule}.",
                count=len(study.lines),
                rule=RULE.names[study.game.rule],
            )

    def buttons(self) -> list[Button]:
        host = self.shell.host
        share = partial(self._hand_over, host.share_text, lambda: self.string, "txt")
        save = partial(self._hand_over, host.save_file, self._sgf, "sgf")
        return [
            Button(line(0), Phrase("Share the move string"), share, enabled=bool(self.string)),
            Button(line(1), Phrase("Save as .sgf"), save),
            self.back_button(),
        ]

    def _sgf(self) -> str:
        return sgf_writer.write(self._study.record())

    def _hand_over(self, give: Callable[..., None], write: Callable[[], str], suffix: str) -> None:
        """Pass the text that `write` returns to `give`, the host's way to share or to save it.

        Its file name is made from a checksum of the text, and ends in `suffix`.
        """
        content = write()
        give(f"quartet-study-{zlib.crc32(content.encode()):08x}.{suffix}", content, self._report)

    def _report(self, words: Phrase) -> None:
        """Show the host's `words` on what came of sharing or saving."""
        self.words = words

    def draw(self) -> None:
        super().draw()
        top = line(2).y
        _draw_card(self, top)
        y = text.paragraph(16, top + 8, self.words, colours.PAPER, ROOM, most=7) + 5
        lines = list(text.wrap(verbatim(Squares(self.string)), ROOM))
        if len(lines) > (most := (ROW_Y - 11 - y) // text.LINE_HEIGHT):
            lines[most - 1 :] = [text.letters(Phrase("… and more. It is shared whole."))]
        text.paragraph(16, y, text.Letters("\n".join(lines)), colours.GOLD, ROOM)


class StudyHelp(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, Phrase("Study board"), TEA_HOUSE, Phrase("How it works"))

    def buttons(self) -> list[Button]:
        return [self.back_button()]

    def draw(self) -> None:
        super().draw()
        _draw_card(self, line(0).y)
        text.paragraph(
            16, line(0).y + 9, listed(*HELP, between="\n\n"), colours.PAPER, ROOM, most=20
        )
