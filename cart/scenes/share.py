"""Sharing a game: its deal as a challenge, or its moves."""

import zlib
from collections.abc import Callable
from functools import partial

from cart.console import colours, paint, text
from cart.console.layout import WIDTH
from cart.console.widgets import Button
from cart.rules.record import Record
from cart.scenes.page import Page, line
from cart.scenes.session import Session
from cart.scenes.shell import Shell
from cart.sharing import link, sgf

EXPORTS: dict[str, dict[str, Callable[[Record], str]]] = {"gomoku": {"sgf": sgf.write}}


class Share(Page):
    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell, "Share", session.view.accent, session.variant.label)
        own = session.history.record
        play = session.view.conditions(own)
        self._challenge = Record(own.game, own.options, own.seed, play=play)
        play = play | {key: own.play[key] for key in ("assisted", "frames") if key in own.play}
        self._game = Record(
            own.game, own.options, own.seed, own.moves[: own.cursor], own.cursor, play
        )
        self._words = "Your friend can drop the file on Quartet, or follow the link."

    def buttons(self) -> list[Button]:
        entries = [
            ("Challenge: the same deal", partial(self._hand_over, self._challenge.text, "json")),
            ("The game with its moves", partial(self._hand_over, self._game.text, "json")),
        ]
        for suffix, write in EXPORTS.get(self._game.game, {}).items():
            entries.append(
                (f"Save as .{suffix}", partial(self._hand_over, partial(write, self._game), suffix))
            )
        return [*(Button(line(n), *entry) for n, entry in enumerate(entries)), self.back_button()]

    def _hand_over(self, write: Callable[[], str], suffix: str) -> None:
        content = write()
        name = f"quartet-{self._game.game}-{zlib.crc32(content.encode()):08x}.{suffix}"
        fragment = partial(link.fragment, content) if suffix == "json" else None
        try:
            self._words = self.shell.host.hand_over(name, content, fragment)
        except OSError as error:
            self._words = f"It could not be saved: {error.strerror or error}."

    def draw(self) -> None:
        super().draw()
        paint.slab(8, 156, WIDTH - 16, 122, colours.SUNKEN)
        text.paragraph(16, 165, self._words, colours.PAPER, WIDTH - 32, most=10)
