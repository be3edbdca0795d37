"""The page of a game from History, and what can be done with it."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from cart.console import colours, paint, text
from cart.console.layout import WIDTH, Box, row
from cart.console.widgets import Button, Choice
from cart.library.summary import Summary
from cart.play import words
from cart.play.notes import Counted
from cart.play.session import Session
from cart.rules.phrase import NOTHING, Phrase, listed
from cart.scenes import go
from cart.scenes.history.small import SmallBoards
from cart.scenes.loading import load
from cart.scenes.page import Page, line
from cart.scenes.question import Question
from cart.scenes.shell import Shell
from cart.views import LOOKS

CARD, SMALL_SIDE = Box(8, 80, WIDTH - 16, 130), 62
FIRST_ROW_Y, SECOND_ROW_Y, ROW_HEIGHT = 213, 249, 33


def when(game: Summary) -> Phrase:
    """Return the date of the game's last move, with the time of day if that can be trusted."""
    notes, date = game.notes, words.day(game.notes.date)
    moment = time.localtime(min(notes.order // 1000, 2**33))
    if notes.counted is not Counted.NO or time.strftime("%Y-%m-%d", moment) != notes.date:
        return date
    return Phrase("{date}, {time}", date=date, time=time.strftime("%H:%M", moment))


class PastGame(Page):
    """The page of a stored game: its result, and buttons to continue, review, share or delete.

    `tries` are the games from one start, newest first. The newest is shown, and the player can step
    through the others.
    """

    def __init__(self, shell: Shell, tries: list[Summary]) -> None:
        self._tries, self._place, spec = tries[::-1], len(tries) - 1, tries[0].spec
        super().__init__(shell, spec.title, LOOKS[spec.name].world, spec.label(tries[0].variant))
        self._small_boards = SmallBoards(shell.library, SMALL_SIDE)
        self._top = CARD.y if tries[1:] else CARD.y - 16

    @property
    def game(self) -> Summary:
        """The try that is being shown, read afresh, since its star may have changed."""
        game = self._tries[self._place]
        return self.shell.library.past.summary(game.id) or game

    def _step(self, by: int) -> None:
        """Show the try that is `by` places later, wrapping round at either end."""
        self._place = (self._place + by) % len(self._tries)

    def buttons(self) -> list[Button]:
        shell, game, can_open = self.shell, self.game, self.game.has_moves
        first, second = (
            [box._replace(h=ROW_HEIGHT) for box in row(y, *[1] * count, margin=8, gap=4)]
            for y, count in ((FIRST_ROW_Y, 2 + shell.host.has_files), (SECOND_ROW_Y, 3))
        )
        label = Phrase("See the end") if game.result.is_final else Phrase("Continue")
        go_on, icon = self._with_session(self._go_on), "play"
        if game.is_study:
            label, icon = Phrase("Study board"), "study_lines"
            go_on = partial(go.kept_study, shell, game.id)
        review = self._with_session(partial(go.review, shell))
        share = self._with_session(lambda session: go.share(shell, session, len(session.moves)))
        can_review = (
            can_open and game.length > 0 and (game.result.is_final or not game.notes.exchange)
        )
        can_deal = can_open or game.notes.is_from_deal
        again = Phrase("Rematch") if game.notes.exchange else Phrase("Try it again")
        star = Phrase("Remove star") if game.notes.favourite else Phrase("Add star")
        buttons = [
            Button(first[0], label, go_on, icon, can_open),
            Button(first[1], Phrase("Review"), review, "review", can_review),
            *(Button(box, Phrase("Share"), share, "share", can_open) for box in first[2:]),
            Button(second[0], again, self._try_again, "again", can_deal),
            Button(second[1], star, self._switch_star, "keep"),
            Button(second[2], Phrase("Delete"), self._ask_to_delete, "delete"),
        ]
        if len(self._tries) > 1:
            which = Phrase(
                "Try {number:,} of {count:,}", number=self._place + 1, count=len(self._tries)
            )
            buttons.append(Choice(line(0), NOTHING, which, self._step))
        return [*buttons, self.back_button()]

    def _with_session(self, then: Callable[[Session[Any]], None]) -> Callable[[], None]:
        """Return a button's action, which loads the game shown and passes its session to `then`."""

        def opened(session: Session[Any] | None) -> None:
            if session:
                then(session)
            else:
                self.shell.tell(go.CANNOT_OPEN)

        return lambda: load(self.shell, self.shell.library.open(self.game.id), opened)

    def _go_on(self, session: Session[Any]) -> None:
        """Put the game on screen: where it was left, or at its last move if it is finished."""
        if session.result.is_final:  # It may have been left after an Undo.
            session.seek(len(session.moves))
        go.play(self.shell, session)

    def _try_again(self) -> None:
        go.same_deal(self.shell, self.game)

    def _switch_star(self) -> None:
        self.shell.library.note(self.game.id, favourite=not self.game.notes.favourite)

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self.shell.library.delete(self.game)
            self.back()

        warning = Phrase(
            "Its result goes with it, and so does any best. Only opening a backup that has it can "
            "bring it back."
        )
        self.shell.push(
            Question(self.shell, Phrase("Delete this game?"), warning, Phrase("Delete it"), delete)
        )

    def update(self) -> None:
        self._small_boards.prepare([self.game], self.shell.budget)
        super().update()

    def draw(self) -> None:
        super().draw()
        game, world, middle, top = self.game, self.panel.world, WIDTH // 2, self._top
        world.draw_card(CARD._replace(y=top))
        world.write_title(middle, top + 9, words.headline(game.spec, game.result, game.notes), 172)
        if game.notes.favourite:
            paint.sprite("star", WIDTH - 26, top + 16)
        about = listed(when(game), *words.tags(game.notes, game.result.is_final))
        text.write(middle, top + 28, about, colours.MIST, align=text.CENTRE, room=CARD.w - 16)
        self._small_boards.draw(game, 20, top + 39)
        y = top + 43
        for measure in game.spec.figures:
            if (value := measure.of(game.result)) is not None:
                shown = text.shorten(measure.show(value), 80)
                text.write(90, y, measure.label, colours.PAPER, room=126 - text.width(shown))
                text.write(WIDTH - 20, y, shown, colours.WHITE, align=text.RIGHT)
                y += 11
        text.paragraph(middle, top + 104, self._remark(), colours.MIST, CARD.w - 24, text.CENTRE, 2)

    def _remark(self) -> Phrase:
        """Return the words under the figures: how the game ended, and its result before help."""
        game, unaided = self.game, self.game.notes.unaided or {}
        if not game.has_moves:
            return Phrase("Only its result is left: an earlier Quartet dropped its moves.")
        before = (
            Phrase("{result} before any help", result=measure.show(unaided[measure.key]))
            for measure in game.spec.bests
            if measure.key in unaided
        )
        first = words.CAUSES[game.result.cause]
        if game.notes.coached and game.is_own:
            first = words.COACH_PLAYED
        return listed(first, next(before, NOTHING), between="\n")
