"""The list of all the studies in the library."""

from collections.abc import Callable
from functools import partial

from cart.console.layout import Box
from cart.console.widgets import Button, Offer
from cart.play.gomoku import RULE
from cart.play.result import moves
from cart.play.variations import Variations
from cart.rules.phrase import Phrase, listed
from cart.scenes import go
from cart.scenes.history.past import when
from cart.scenes.loading import load
from cart.scenes.shell import Shell
from cart.scenes.study.keeping import kept_study
from cart.scenes.study.lines import ListPage


class Studies(ListPage):
    """The list of stored studies, latest first. Choosing one passes it to `take_up`.

    The rows are made from summaries, so only the chosen study is read.
    """

    def __init__(
        self, shell: Shell, on_board: Variations, take_up: Callable[[Variations], None]
    ) -> None:
        library = shell.library
        self._studies, self._take_up = library.past.studies()[::-1], take_up
        self._id_on_board = library.id_of(on_board.kept_as) if on_board.kept_as else None
        subtitle = Phrase("They are in History too")
        super().__init__(shell, Phrase("Studies"), subtitle, len(self._studies), 0)

    def label(self, number: int) -> Phrase:
        study = self._studies[number]
        rule = RULE.names[study.variant.value(RULE)]
        name = Phrase("On the board") if study.id == self._id_on_board else rule
        return listed(name, moves(study.length))

    def entry(self, box: Box, label: Phrase, number: int) -> Button:
        return Offer(box, label, when(self._studies[number]), partial(self.choose, number))

    def choose(self, number: int) -> None:
        """Put the study `number` of the list on the board, and return there."""
        if (study_id := self._studies[number].id) == self._id_on_board:
            self._to_board()
        else:
            load(self.shell, kept_study(self.shell.library, study_id), self._show)

    def _show(self, study: Variations | None) -> None:
        """Put a loaded `study` on the board and return there.

        With None, say it cannot be opened.
        """
        if study:
            self._take_up(study)
            self._to_board()
        else:
            self.shell.tell(go.CANNOT_OPEN)

    def _to_board(self) -> None:
        """Return to the study board, closing this page and the More page behind it."""
        self.shell.show(*self.shell.scenes[:-2])
