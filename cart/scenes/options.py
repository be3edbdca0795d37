"""The options of one game, and the settings of all."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from cart import ways
from cart.console import text
from cart.console.colours import PAPER
from cart.console.layout import WIDTH, Box, row
from cart.console.widgets import Button, Choice
from cart.console.world import HOME, World
from cart.play.options import ON_OFF, Option
from cart.play.session import Loading, Session
from cart.play.spec import Spec
from cart.rules.document import BadRecord
from cart.scenes.backup import Backup
from cart.scenes.loading import load
from cart.scenes.page import Page, line
from cart.scenes.shell import EFFECTS, MUSIC, SOUND, Shell
from cart.views import VIEWS
from cart.views.view import CALM

GENERAL = (SOUND, MUSIC, EFFECTS, CALM)
ABOUT = Box(8, 196, WIDTH - 16, 84)


def choices(
    shell: Shell, options: Sequence[Option], values: dict[str, Any], prefix: str = ""
) -> list[Button]:
    """A line for each option, from the top of a page."""

    def step(option: Option, by: int) -> None:
        option.step(values, by, prefix)
        shell.apply_settings()

    buttons = list[Button]()
    for number, option in enumerate(options):
        moot = option.is_moot(values, prefix)
        name = "-" if moot else option.names[option.read(values, prefix)]
        buttons.append(Choice(line(number), option.label, name, partial(step, option)))
        buttons[-1].enabled = not moot
    return buttons


def _options_of(spec: Spec[Any], for_experts: bool) -> list[Option]:
    options = spec.options + VIEWS[spec.name].settings
    return [option for option in options if bool(option.about) == for_experts]


def open_options(shell: Shell, session: Session[Any], play: Callable[[Session[Any]], None]) -> None:
    """Other options lead to another game, which is given to `play`.

    An opened game of Gomoku keeps its stones, and the player's own options stay as they are.
    """
    spec, values, subtitle = session.spec, shell.settings.values, "The game you are in is kept"
    if keeps_position := not (session.notes.is_from_deal or spec.is_dealt):
        shown = spec.values_at(session.seating.variant, session.game)
        values = {f"{spec.name}.{key}": value for key, value in shown.items()}
        subtitle = "For this position"
    before = spec.chosen(values)

    def change() -> Loading:
        if not keeps_position:
            return (yield from ways.with_chosen_options(shell.library, spec))
        try:
            return (
                yield from ways.under_options(shell.library, session, before, spec.chosen(values))
            )
        except BadRecord as error:
            shell.tell(f"This game does not fit those options: {error}.")
            return None

    def done() -> None:
        shell.pop()
        if spec.chosen(values) != before:
            load(shell, change(), lambda changed: play(changed) if changed else None)

    shell.push(Options(shell, spec, values, subtitle, done))


class Options(Page):
    def __init__(
        self,
        shell: Shell,
        spec: Spec[Any],
        values: dict[str, Any],
        subtitle: str,
        done: Callable[[], None],
    ) -> None:
        self._spec, self._values, self._done = spec, values, done
        super().__init__(shell, "Options", VIEWS[spec.name].world, subtitle)

    def buttons(self) -> list[Button]:
        shell, spec, world = self.shell, self._spec, self.panel.world
        buttons = choices(shell, _options_of(spec, False), self._values, f"{spec.name}.")
        if VIEWS[spec.name].takes_picture and shell.host.has_files:
            pick = partial(shell.ask_for_file, pictures_only=True)
            buttons.append(Button(line(len(buttons)), "Use your own picture", pick, "picture"))
        pages: list[tuple[str, Callable[[], object]]] = []
        if _options_of(spec, True):
            pages.append(
                ("More options", lambda: shell.push(MoreOptions(shell, spec, self._values)))
            )
        pages.append(("Settings", lambda: shell.push(General(shell, world))))
        boxes = row(line(6).y, *[1] * len(pages), margin=8, gap=4)
        return [*buttons, *(Button(b, *page) for b, page in zip(boxes, pages)), self.back_button()]

    def back(self) -> None:
        self._done()


class MoreOptions(Page):
    def __init__(self, shell: Shell, spec: Spec[Any], values: dict[str, Any]) -> None:
        self._spec, self._values = spec, values
        super().__init__(shell, "More options", VIEWS[spec.name].world, spec.title)

    def buttons(self) -> list[Button]:
        options, prefix = _options_of(self._spec, True), f"{self._spec.name}."
        return [*choices(self.shell, options, self._values, prefix), self.back_button()]

    def draw(self) -> None:
        super().draw()
        options = _options_of(self._spec, True)
        if self.panel.focus < len(options):
            self.panel.world.draw_card(ABOUT)
            about, room = options[self.panel.focus].about, ABOUT.w - 24
            top = ABOUT.y + (ABOUT.h - len(text.wrap(about, room)) * text.LINE_HEIGHT) // 2 + 2
            text.paragraph(WIDTH // 2, top, about, PAPER, room, text.CENTRE, 6)


class General(Page):
    def __init__(self, shell: Shell, world: World = HOME) -> None:
        super().__init__(shell, "Settings", world)

    def buttons(self) -> list[Button]:
        shell = self.shell
        buttons, screen = choices(shell, GENERAL, shell.settings.values), shell.host.screen
        if screen.can_fill:
            state = ON_OFF[screen.is_full]
            buttons.append(
                Choice(line(4), "Full screen", state, lambda _: shell.toggle_fullscreen())
            )
        if shell.host.has_files:
            world = self.panel.world
            buttons.append(Button(line(6), "Backup", lambda: shell.push(Backup(shell, world))))
        return [*buttons, self.back_button()]
