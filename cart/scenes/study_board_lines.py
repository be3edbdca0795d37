"""Two lists beside the study board: the lines of a study, and the studies that are kept."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial

from cart.console import text
from cart.console.layout import ROW_Y, WIDTH, row
from cart.console.widgets import Button
from cart.play.gomoku import RULE
from cart.play.result import counted
from cart.play.variations import Variations
from cart.scenes.page import Page, line
from cart.scenes.question import Question
from cart.scenes.shell import Shell
from cart.views.gomoku.study_board import moves_in_room
from cart.views.gomoku.view import GomokuView

ENTRIES_A_PAGE = 6
ROOM = WIDTH - 32


def line_name(number: int) -> str:
    return f"Variation {number}" if number else "Main line"


def _entry(name: str, moves: Sequence[str]) -> str:
    return f"{name}: " + (moves_in_room(moves, ROOM - text.width(f"{name}: ")) or "no moves")


class ListPage(Page):
    """A few entries at a time. It opens at the one numbered `first`."""

    def __init__(self, shell: Shell, title: str, subtitle: str, length: int, first: int) -> None:
        super().__init__(shell, title, GomokuView.world, subtitle)
        self._length = length
        self._turn_to(first - first % ENTRIES_A_PAGE)
        self.panel.focus = first % ENTRIES_A_PAGE

    @abstractmethod
    def label(self, number: int) -> str: ...

    @abstractmethod
    def choose(self, number: int) -> None: ...

    def commands(self) -> list[Button]:
        """Between the entries and Back."""
        return []

    def _turn_to(self, top: int) -> None:
        self._top = top
        self._labels = [self.label(n) for n in range(top, self._length)[:ENTRIES_A_PAGE]]

    def _turn(self, by: int) -> None:
        """The focus stays on its button, though the number of entries before it may change."""
        before = len(self._labels)
        self._turn_to(self._top + by * ENTRIES_A_PAGE)
        self.panel.focus += len(self._labels) - before

    def buttons(self) -> list[Button]:
        buttons = [
            Button(line(place), label, partial(self.choose, self._top + place))
            for place, label in enumerate(self._labels)
        ] + self.commands()
        if self._length <= ENTRIES_A_PAGE:
            return [*buttons, self.back_button()]
        back, up, down = row(ROW_Y - 3, 2, 1, 1, margin=8)
        has_more = self._top + ENTRIES_A_PAGE < self._length
        return [
            *buttons,
            Button(back, "Back", self.back),
            Button(up, "Up", partial(self._turn, -1), "up", self._top > 0),
            Button(down, "Down", partial(self._turn, 1), "down", has_more),
        ]


class Lines(ListPage):
    """Each variation is listed from the move at which it turns off."""

    def __init__(self, shell: Shell, study: Variations) -> None:
        self._study, ply = study, study.session.ply
        place = f"after move {ply}" if ply else "at its start"
        subtitle = f"On the board: {line_name(study.current)}, {place}"
        super().__init__(shell, "Lines", subtitle, len(study.lines), study.current)

    def label(self, number: int) -> str:
        fork = self._study.fork_of(number)
        name = line_name(number) + f", move {fork + 1}" * bool(number)
        return _entry(name, self._study.lines[number][fork:])

    def choose(self, number: int) -> None:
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
            Button(start, "Start", partial(self._seek, 0), "study_start", session.ply > 0),
            Button(end, "End", partial(self._seek, len(session.moves)), "study_end", can_go_on),
            Button(promote, "Make main", self._promote, "study_main", study.current > 0),
            Button(delete, "Delete move", self._ask_to_delete, "delete", session.ply > 0),
        ]

    def _seek(self, ply: int) -> None:
        self._study.session.seek(ply)
        self.back()

    def _promote(self) -> None:
        self._study.promote()
        self.back()
        self.shell.notices.post("This is now the main line. The old one is Variation 1.")

    def _ask_to_delete(self) -> None:
        study = self._study
        path, lines = study.path, study.lines_through_here()
        words = f"Move {len(path)}, {path[-1].upper()}, will be deleted"
        if lines != [path]:
            words += f" with all that follows it, in {counted(len(lines), 'line')}"

        def delete() -> None:
            study.delete_move()
            self.back()

        self.shell.push(Question(self.shell, "Delete move?", f"{words}.", "Delete", delete))


class Studies(ListPage):
    """The latest first."""

    def __init__(
        self, shell: Shell, kept: Sequence[Variations], then: Callable[[Variations], None]
    ) -> None:
        self._studies, self._then = kept[::-1], then
        super().__init__(shell, "Studies", "Older ones are in History", len(kept), 0)

    def label(self, number: int) -> str:
        study = self._studies[number]
        facts = (counted(len(study.game.stones), "stone"), counted(len(study.lines), "line"))
        name = RULE.names[study.game.rule] if number else "On the board"
        return " · ".join((name, *facts))

    def choose(self, number: int) -> None:
        self._then(self._studies[number])
        self.shell.show(*self.shell.scenes[:-2])  # Past More, to the board.
