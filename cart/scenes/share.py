"""Sharing a game: its deal as a challenge, or its moves."""

import zlib
from collections.abc import Callable
from functools import partial

from cart.console import colours, paint, text
from cart.console.layout import WIDTH
from cart.console.widgets import Button
from cart.play.notes import Notes, shared_notes
from cart.play.specs import SPECS
from cart.rules.record import Record
from cart.scenes.page import Page, line
from cart.scenes.shell import Shell
from cart.sharing import link, sgf
from cart.sharing.reader import MAX_MOVES
from cart.views import VIEWS

EXPORTS: dict[str, dict[str, Callable[[Record], str]]] = {"gomoku": {"sgf": sgf.write}}


class Share(Page):
    def __init__(self, shell: Shell, record: Record, notes: Notes) -> None:
        """The moves of `record` are shared as far as its cursor."""
        spec = SPECS[record.game]
        super().__init__(
            shell, "Share", VIEWS[spec.name].world, spec.label(spec.variant_of(record))
        )
        deal, moves = (record.game, record.options, record.seed), record.moves[: record.cursor]
        self._challenge = Record(*deal, play=record.play)
        self._game = Record(*deal, moves, len(moves), record.play | shared_notes(notes))
        self._words = "Your friend can follow the link, or give the file to Open on Quartet's menu."

    def buttons(self) -> list[Button]:
        entries: list[tuple[str, Callable[[], object]]] = [
            ("Challenge: the same deal", partial(self._hand_over, self._challenge.text, "json")),
            ("The game with its moves", self._share_game),
        ]
        for suffix, write in EXPORTS.get(self._game.game, {}).items():
            entries.append(
                (f"Save as .{suffix}", partial(self._hand_over, partial(write, self._game), suffix))
            )
        return [*(Button(line(n), *entry) for n, entry in enumerate(entries)), self.back_button()]

    def _share_game(self) -> None:
        if self._game.cursor > MAX_MOVES:
            self._words = (
                "This game has over a million moves, which is more than a friend's Quartet will "
                "open. Its deal can still be shared, and a backup holds all of it."
            )
        else:
            self._hand_over(self._game.text, "json")

    def _hand_over(self, write: Callable[[], str], suffix: str) -> None:
        content = write()
        name = f"quartet-{self._game.game}-{zlib.crc32(content.encode()):08x}.{suffix}"
        if suffix == "json":
            self.shell.host.share(name, content, partial(link.fragment, content), self._report)
        else:
            self.shell.host.save_file(name, content, self._report)

    def _report(self, words: str) -> None:
        self._words = words

    def draw(self) -> None:
        super().draw()
        paint.slab(8, 156, WIDTH - 16, 122, colours.SUNKEN)
        text.paragraph(16, 165, self._words, colours.PAPER, WIDTH - 32, most=10)
