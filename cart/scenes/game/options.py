"""The options of one game."""

from collections.abc import Callable
from functools import partial
from typing import Any

from cart import sessions
from cart.console import text
from cart.console.colours import PAPER
from cart.console.layout import WIDTH, Box, row
from cart.console.widgets import Button
from cart.play.options import Option
from cart.play.session import Session, SessionWork
from cart.play.spec import Spec
from cart.rules.document import BadRecord
from cart.rules.phrase import Phrase
from cart.scenes import go
from cart.scenes.game.gallery import GalleryButton, GalleryPage
from cart.scenes.loading import load
from cart.scenes.page import Page, line
from cart.scenes.settings import SettingsPage, choices
from cart.scenes.shell import Shell
from cart.views import LOOKS

ABOUT = Box(8, 181, WIDTH - 16, 62)


def _options_of(spec: Spec[Any]) -> tuple[list[Option], list[Option]]:
    """Return the options for a game's first page of Options, and those for More options.

    Opponents, and the options that are chosen from pictures, have pages of their own.
    """
    look = LOOKS[spec.name]
    seated = (spec.seats.opponents, spec.seats.side) if spec.seats else ()
    elsewhere = (*seated, *(look.gallery.options if look.gallery else ()))
    options = [option for option in spec.options + look.settings if option not in elsewhere]
    more = [option for option in options if option.about]
    return ([o for o in options if o not in more], more) if more[1:] else (options, [])


def open_options(shell: Shell, session: Session[Any]) -> None:
    """Open Options for `session`. If the player changes the game's options, open a game with them.

    For a two-player game that began from a given position, the options apply to that position, and
    the player's stored options are left alone.
    """
    spec, values = session.spec, shell.settings.values
    subtitle = Phrase("The game you are in is kept")
    if spec.seats and not session.notes.is_from_deal:
        shown = spec.seats.values_at(session.seating.variant, session.game)
        values = {f"{spec.name}.{key}": value for key, value in shown.items()}
        subtitle = Phrase("For this position")
    before, library = spec.chosen(values), shell.library

    def change() -> SessionWork:
        """Return the game with the new options, or None if the position does not fit them."""
        if values is shell.settings.values:
            return (yield from sessions.with_chosen_options(library, spec))
        try:
            return (
                yield from sessions.under_options(library, session, before, spec.chosen(values))
            )
        except BadRecord as error:
            shell.tell(Phrase("This game does not fit those options: {cause}.", cause=str(error)))
            return None

    def done() -> None:
        shell.pop()
        if spec.chosen(values) != before:
            load(shell, change(), lambda changed: go.play(shell, changed) if changed else None)

    shell.push(Options(shell, spec, values, subtitle, done))


class Options(Page):
    """A page of one game's options, which changes them in `values`.

    Back calls `done`, which must close the page. Without `done`, this is the More options page.
    """

    def __init__(
        self,
        shell: Shell,
        spec: Spec[Any],
        values: dict[str, Any],
        subtitle: Phrase,
        done: Callable[[], None] | None = None,
    ) -> None:
        self._spec, self._values, self._done = spec, values, done
        first, self._more = _options_of(spec)
        self._options = first if done else self._more
        title = Phrase("Options") if done else Phrase("More options")
        super().__init__(shell, title, LOOKS[spec.name].world, subtitle)

    def buttons(self) -> list[Button]:
        shell, spec, values, prefix = self.shell, self._spec, self._values, f"{self._spec.name}."
        gallery = LOOKS[spec.name].gallery if self._done else None
        buttons = choices(shell, self._options, values, prefix, first=bool(gallery))
        if gallery:
            buttons.insert(0, GalleryButton(line(0), spec, values, self._open_gallery))
        if not self._done:
            return [*buttons, self.back_button()]
        if spec.seats:
            name = spec.seats.opponents.names[spec.seats.opponents.read(values, prefix)]
            choose = partial(go.opponents, shell, spec, values, shell.pop)
            buttons.append(
                Button(line(len(buttons)), Phrase("Opponent: {name}", name=name), choose)
            )
        if LOOKS[spec.name].use_picture and shell.host.has_files:
            pick = partial(shell.ask_for_file, pictures_only=True)
            buttons.append(
                Button(line(len(buttons)), Phrase("Use your own picture"), pick, "picture")
            )
        pages = [(Phrase("Settings"), lambda: shell.push(SettingsPage(shell, self.panel.world)))]
        if self._more:
            more = (
                Phrase("More options"),
                lambda: shell.push(Options(shell, spec, values, spec.title)),
            )
            pages.insert(0, more)
        boxes = row(line(6).y, *[1] * len(pages), margin=8, gap=4)
        return [*buttons, *(Button(b, *page) for b, page in zip(boxes, pages)), self.back_button()]

    def _open_gallery(self) -> None:
        self.shell.push(GalleryPage(self.shell, self._spec, self._values, self.shell.pop))

    def back(self) -> None:
        """Leave the page: by `done` on the first page, and by closing it on More options."""
        (self._done or self.shell.pop)()

    def draw(self) -> None:
        super().draw()
        for option in self._options:
            if option.about and option.label == self.panel.buttons[self.panel.focus].label:
                self.panel.world.draw_card(ABOUT)
                text.block(ABOUT, option.about, PAPER)
