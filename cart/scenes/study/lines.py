"""The list of a study's lines, and the paged list that it shares with Studies."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

from cart.console import text
from cart.console.layout import WIDTH, Box, row
from cart.console.widgets import Button
from cart.play.variations import Variations
from cart.rules.phrase import NOTHING, Phrase, Squares, verbatim
from cart.scenes.page import Page, line
from cart.scenes.question import Question
from cart.scenes.shell import Shell
from cart.views.gomoku.world import TEA_HOUSE

ENTRIES_A_PAGE = 6
ROOM = WIDTH - 32


def line_name(number: int) -> Phrase:
    """Return the name of a study's line: "Main line" for number 0, or else "Variation N"."""
    return Phrase("Variation {number}", number=number) if number else Phrase("Main line")


def moves_in_room(moves: Sequence[str], room: int) -> Phrase:
    """Return as many whole `moves` as fit in `room` pixels, with … if some are left out."""
    shown = list(moves[: room // 10])  # Every move is wider than 10 pixels.
    while text.width(verbatim(Squares(" ".join(shown) + "…" * (len(shown) < len(moves))))) > room:
        shown.pop()
    return verbatim(Squares(" ".join(shown) + "…" * (len(shown) < len(moves))))


class ListPage(Page):
    """A list of `length` entries, shown a page at a time, which opens at the entry `first`."""

    def __init__(
        self, shell: Shell, title: Phrase, subtitle: Phrase, length: int, first: int
    ) -> None:
        super().__init__(shell, title, TEA_HOUSE, subtitle)
        self._length = length
        self._turn_to(first - first % ENTRIES_A_PAGE)
        self.panel.focus = first % ENTRIES_A_PAGE

    @abstractmethod
    def label(self, number: int) -> Phrase:
        """Return the text of the entry `number`, counting from 0."""

    @abstractmethod
    def choose(self, number: int) -> None:
        """Act on the entry `number`, which the player has pressed."""

    def entry(self, box: Box, label: Phrase, number: int) -> Button:
        """Return the button for the entry `number`. A subclass may use another kind of button."""
        return Button(box, label, partial(self.choose, number))

    def commands(self) -> list[Button]:
        """Return any further buttons, to stand between the entries and Back."""
        return []

    def _turn_to(self, top: int) -> None:
        """Show the page whose first entry is number `top`."""
        self._top = top
        self._labels = [self.label(n) for n in range(top, self._length)[:ENTRIES_A_PAGE]]

    def _turn(self, by: int) -> None:
        """Turn `by` pages, keeping the focus on Up or Down though the number of entries changes."""
        before = len(self._labels)
        self._turn_to(self._top + by * ENTRIES_A_PAGE)
        self.panel.focus += len(self._labels) - before

    def buttons(self) -> list[Button]:
        buttons = [
            self.entry(line(place), label, self._top + place)
            for place, label in enumerate(self._labels)
        ] + self.commands()
        has_more = self._top + ENTRIES_A_PAGE < self._length
        return buttons + self.paging(self._turn, self._top > 0, has_more)


class Lines(ListPage):
    """The list of a study's main line and variations, with buttons to jump, promote and delete."""

    def __init__(self, shell: Shell, study: Variations) -> None:
        self._study, ply = study, study.session.ply
        where = (
            Phrase("On the board: {line}, after move {ply}")
            if ply
            else Phrase("On the board: {line}, at its start")
        )
        subtitle = where.given(line=line_name(study.current), ply=ply)
        super().__init__(shell, Phrase("Lines"), subtitle, len(study.lines), study.current)

    def label(self, number: int) -> Phrase:
        """Return the name of line `number`, and its moves from where it branches off."""
        fork = self._study.fork_of(number)
        entry = Phrase("{line}, move {ply}: {moves}") if number else Phrase("{line}: {moves}")
        entry = entry.given(line=line_name(number), ply=fork + 1, moves=NOTHING)
        moves = moves_in_room(self._study.lines[number][fork:], ROOM - text.width(entry))
        return entry.given(**{**entry.arguments, "moves": moves or Phrase("no moves")})

    def choose(self, number: int) -> None:
        """Return to the board on the main line, or just after the variation's first own move."""
        if number:
            self._study.go_to(number, self._study.fork_of(number) + 1)
        else:
            self._study.return_to_main_line()
        self.back()

    def commands(self) -> list[Button]:
        study, session = self._study, self._study.session
        start, end, promote, delete = row(line(ENTRIES_A_PAGE).y + 3, 4, 4, 6.3, 7, margin=8)
        can_go_on = session.next_move is not None
        return [
            Button(start, Phrase("Start"), partial(self._seek, 0), "study_start", session.ply > 0),
            Button(
                end, Phrase("End"), partial(self._seek, len(session.moves)), "study_end", can_go_on
            ),
            Button(promote, Phrase("Make main"), self._promote, "study_main", study.current > 0),
            Button(delete, Phrase("Delete move"), self._ask_to_delete, "delete", session.ply > 0),
        ]

    def _seek(self, ply: int) -> None:
        """Return to the board, at the position after `ply` moves of the current line."""
        self._study.session.seek(ply)
        self.back()

    def _promote(self) -> None:
        """Make the current variation the main line, and return to the board."""
        self._study.promote()
        self.back()
        self.shell.notices.post(Phrase("This is now the main line. The old one is Variation 1."))

    def _ask_to_delete(self) -> None:
        """Ask whether to delete the last move on the board, with all that follows it."""
        study = self._study
        path, lines = study.path, study.lines_through_here()
        words = Phrase("Move {ply}, {move}, will be deleted.")
        if lines != [path]:
            words = Phrase(
                "Move {ply}, {move}, will be deleted with all that follows it, in {count} line.",
                "Move {ply}, {move}, will be deleted with all that follows it, in {count} lines.",
            )
        words = words.given(ply=len(path), move=Squares(path[-1]), count=len(lines))

        def delete() -> None:
            study.delete_move()
            self.back()

        self.shell.push(
            Question(self.shell, Phrase("Delete move?"), words, Phrase("Delete"), delete)
        )
