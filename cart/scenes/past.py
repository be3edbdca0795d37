"""One game from History, and what can be done with it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from cart import ways
from cart.console import colours, paint, text
from cart.console.layout import WIDTH, Box, row
from cart.console.widgets import Button
from cart.library.rank import Rank
from cart.library.summary import Summary
from cart.play import words
from cart.play.session import Session
from cart.scenes.loading import load
from cart.scenes.page import Page
from cart.scenes.play import enter, play, play_on
from cart.scenes.question import Question
from cart.scenes.review import ask_to_review
from cart.scenes.share import Share
from cart.scenes.shell import Shell
from cart.views import VIEWS

PLATE_Y, PLATE_HEIGHT = 49, 129
FIRST_ROW_Y, ROW_PITCH, ROW_HEIGHT = 183, 50, 44


def date_and_tags(shell: Shell, game: Summary) -> str:
    tags = words.tags(game.notes, shell.library.rank(game) is Rank.REPEAT)
    return " · ".join([words.day(game.notes.date), *tags])


class PastGame(Page):
    def __init__(self, shell: Shell, game: Summary) -> None:
        spec = game.spec
        super().__init__(shell, spec.title, VIEWS[spec.name].world, spec.label(game.variant))
        self.game = game

    def resume(self) -> None:
        self.game = self.shell.library.summary(self.game.id) or self.game
        super().resume()

    def buttons(self) -> list[Button]:
        shell, game, library = self.shell, self.game, self.shell.library
        go_on = "See the end" if game.result.is_final else "Continue"
        rows: list[list[tuple[str, Callable[[], object], str, bool]]] = [
            [
                (go_on, lambda: enter(shell, library.open(game.id)), "play", game.has_moves),
                ("Review", self._review, "review", game.has_moves and game.length > 0),
                ("Share", self._share, "share", game.has_moves),
            ],
            [
                ("Same deal", self._same_deal, "again", game.has_moves or game.notes.is_from_deal),
                ("Remove star" if game.notes.favourite else "Add star", self._star, "keep", True),
                ("Delete", self._ask_to_delete, "delete", True),
            ],
        ]
        if not shell.host.has_files:
            rows[0].pop()
        buttons = []
        for number, entries in enumerate(rows):
            shares = (1, 1.1, 1)[: len(entries)]
            boxes = row(FIRST_ROW_Y + number * ROW_PITCH, *shares, margin=8, gap=4)
            buttons += [Button(box._replace(h=ROW_HEIGHT), *e) for box, e in zip(boxes, entries)]
        return [*buttons, self.back_button()]

    def _with_session(self, then: Callable[[Session[Any]], None]) -> None:
        def opened(session: Session[Any] | None) -> None:
            if session:
                then(session)
            else:
                self.shell.tell("That game can no longer be opened.")

        load(self.shell, self.shell.library.open(self.game.id), opened)

    def _review(self) -> None:
        shell = self.shell
        self._with_session(lambda s: ask_to_review(shell, s, partial(play_on, shell, s)))

    def _share(self) -> None:
        def share(session: Session[Any]) -> None:
            self.shell.push(Share(self.shell, session, len(session.moves)))

        self._with_session(share)

    def _star(self) -> None:
        self.shell.library.mark_favourite(self.game.id, not self.game.notes.favourite)
        self.resume()

    def _same_deal(self) -> None:
        play(self.shell, ways.same_deal(self.shell.library, self.game))

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self.shell.library.delete(self.game)
            self.back()

        warning = "It will be gone for good, with its result and any best that it holds."
        self.shell.push(Question(self.shell, "Delete this game?", warning, "Delete it", delete))

    def draw(self) -> None:
        super().draw()
        game, middle, room = self.game, WIDTH // 2, WIDTH - 32
        self.panel.world.draw_card(Box(8, PLATE_Y, WIDTH - 16, PLATE_HEIGHT))
        headline = words.headline(game.spec, game.result, game.notes)
        self.panel.world.write_title(middle, PLATE_Y + 10, headline, text.CENTRE)
        if game.notes.favourite:
            paint.sprite("star", WIDTH - 24, PLATE_Y + 16)
        about = date_and_tags(self.shell, game)
        text.write(middle, PLATE_Y + 31, about, colours.MIST, align=text.CENTRE)
        y = PLATE_Y + 44
        for measure in game.spec.figures:
            if (value := measure.of(game.result)) is not None:
                text.write(44, y, measure.label, colours.PAPER)
                shown = text.shorten(measure.show(value), 90)
                text.write(WIDTH - 44, y, shown, colours.WHITE, align=text.RIGHT)
                y += 11
        text.paragraph(middle, PLATE_Y + 98, self._remark(), colours.MIST, room, text.CENTRE, 2)

    def _remark(self) -> str:
        game = self.game
        if not game.has_moves:
            return "Only its result is left: an earlier Quartet dropped its moves."
        lines = [words.CAUSES[game.result.cause]]
        if game.notes.unaided:
            first = next((m for m in game.spec.bests if m.key in game.notes.unaided), None)
            if first:
                lines.append(f"{first.show(game.notes.unaided[first.key])} before any help")
        return "\n".join(filter(None, lines))
