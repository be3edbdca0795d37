"""Playing out what is wrong with a failed try, on a board that takes the place of the player's."""

from dataclasses import replace
from typing import Any

from cart.ai.advice import Work
from cart.play.goal import Goal, Refutation
from cart.play.notes import Notes
from cart.play.origin import Imported
from cart.play.session import Session
from cart.rules.phrase import NOTHING, Phrase
from cart.rules.work import finish
from cart.scenes.shell import Shell
from cart.table.table import Table
from cart.views.overlay import Marks

WAIT_FRAMES = 90  # The player first sees the ending as it came.
BEATS = 2.5


class Showing:
    """Finds the moves that show why the try `session` missed its `goal`, and plays them out.

    Call `update` in every frame. `table` is None until there is something to watch, and should then
    be drawn in place of the player's board. The try itself is not changed.
    """

    def __init__(self, shell: Shell, session: Session[Any], goal: Goal[Any]) -> None:
        self.table: Table | None = None
        self._shell, self._frames = shell, 0
        self._found: tuple[Refutation, Session[Any]] | None = None
        self._finding: Work[None] | None = self._find(session, goal)

    def _find(self, failed: Session[Any], goal: Goal[Any]) -> Work[None]:
        """Search, with pauses, for moves that show why the try `failed`, and keep any found."""
        copy = finish(Session.replay(failed.record(), Notes(Imported())))  # A fork has no past.
        if shown := (yield from goal.refute(copy.game)):
            line = failed.record().with_lines([*failed.moves[: shown.ply], *shown.moves])
            replaying = Session.replay(replace(line, cursor=shown.ply), Notes(Imported()))
            self._found = shown, (session := finish(replaying))
            session.goal = goal  # For its marks on the board.

    @property
    def words(self) -> Phrase:
        """The sentence on what went wrong, once its moves are on screen; until then, nothing."""
        return self._found[0].words if self._found and self.table else NOTHING

    @property
    def is_done(self) -> bool:
        """Whether all has been shown, or there has turned out to be nothing to show."""
        if self.table:
            return self.table.session.next_move is None
        return not (self._finding or self._found)

    def update(self) -> None:
        """Search a little further; or, after a short wait, play out the moves that were found."""
        self._frames += 1
        if self._finding and self._shell.budget.spend(self._finding, lambda _: None):
            self._finding = None
        if self.table:
            self.table.update()
        elif self._found and self._frames >= WAIT_FRAMES:
            self.table = Table(self._shell, self._found[1], list, None, changed=self._mark)
            self.table.autoplay(self.table.beat(BEATS))
            self._mark()

    def _mark(self) -> None:
        """Update the board's marks after a move: numbers on new stones, and at last the cause."""
        assert self.table
        assert self._found
        shown, session = self._found
        played = shown.moves[: session.ply - shown.ply] if self.table.look.is_aimed else ()
        self.table.marks = Marks(shown.cells if self.is_done else (), line=played, done=len(played))
