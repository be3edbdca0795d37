"""Sharing a game: its deal as a challenge, or its moves."""

import zlib
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from cart.console import colours, text
from cart.console.layout import ROW_Y, WIDTH, Box, row
from cart.console.widgets import Button
from cart.host.outgoing import Message
from cart.library.rank import Rank
from cart.play import challenge
from cart.play.notes import Told
from cart.play.session import Session
from cart.rules.codec import to_json
from cart.rules.phrase import NOTHING, Phrase, listed
from cart.rules.record import MAX_MOVES, Record
from cart.scenes.page import Page
from cart.scenes.shell import Shell
from cart.sharing import link
from cart.sharing.exports import EXPORTS
from cart.views import LOOKS

LINE, REPORT = Box(8, 48, WIDTH - 16, 50), Box(8, 171, WIDTH - 16, 110)
FIRST_ROW_Y, ROW_PITCH = 103, 33


def _name(record: Record) -> str:
    return f"quartet-{record.game}-{zlib.crc32(record.text().encode()):08x}"


class Sending(Page):
    """A few words, some ways to send them, and what came of that."""

    line, _words, _has_saved = NOTHING, NOTHING, False
    line_box = LINE

    def foot(self) -> list[Button]:
        if not (self._has_saved and self.shell.host.has_folder):
            return [self.back_button()]
        back, folder = row(ROW_Y - 3, 1, 1, margin=8, gap=4)
        show = partial(self.shell.host.show_saved, self._report)
        return [
            Button(back, Phrase("Back"), self.back),
            Button(folder, Phrase("Show the folder"), show),
        ]

    def send(self, words: Phrase, name: str, record: Record) -> None:
        content = record.text()
        message = Message(text.letters(words), name, content, partial(link.fragment, content))
        self.shell.host.share(message, self._report)

    def _report(self, words: Phrase) -> None:
        self._words, self._has_saved = words, True

    def draw(self) -> None:
        super().draw()
        cards = (self.line_box, self.line, colours.GOLD), (REPORT, self._words, colours.PAPER)
        for box, words, ink in cards:
            self.panel.world.draw_card(box)
            text.block(box, words, ink)


class Share(Sending):
    def __init__(self, shell: Shell, session: Session[Any], ply: int) -> None:
        """The game's first `ply` moves are shared."""
        spec, record = session.spec, session.record()
        super().__init__(
            shell, Phrase("Share"), LOOKS[spec.name].world, spec.label(session.variant)
        )
        is_repeat = shell.library.rank_of(session) is Rank.REPEAT
        self.line = challenge.line(session, is_repeat)
        self._challenge = challenge.challenge_record(session, is_repeat)
        play = record.play | to_json(Told.of(session.notes))
        self._game = replace(record, moves=record.moves[:ply], cursor=ply, play=play, unknown={})
        self._words = Phrase(
            "A challenge gives your friend the same game, with your result to beat. They can "
            "follow the link, or give the file to Open, in History."
        )

    def buttons(self) -> list[Button]:
        entries: list[tuple[Phrase, Callable[[], object]]] = [
            (Phrase("The game with its moves"), self._share_game)
        ]
        for suffix, write in EXPORTS.get(self._game.game, {}).items():
            entries.append(
                (Phrase("Save as .{suffix}", suffix=suffix), partial(self._export, suffix, write))
            )
        boxes = row(FIRST_ROW_Y + ROW_PITCH, *(3, 2)[: len(entries)], margin=8, gap=4)
        first = row(FIRST_ROW_Y, 1, margin=8)[0]
        buttons = [
            Button(first, Phrase("Challenge a friend"), partial(self._send, self._challenge))
        ]
        buttons += [Button(box, *entry) for box, entry in zip(boxes, entries)]
        return [*buttons, *self.foot()]

    def _share_game(self) -> None:
        if self._game.cursor > MAX_MOVES:
            self._words = Phrase(
                "This game has over a million moves, which is more than a friend's Quartet will "
                "open. You can still send it as a challenge."
            )
        else:
            self._send(self._game)

    def _send(self, record: Record) -> None:
        has_claim = "to_beat" in record.play.get("challenge", {})
        line = listed(self.line, Phrase("Can you beat it?") if has_claim else NOTHING, between=" ")
        self.send(line, _name(record), record)

    def _export(self, suffix: str, write: Callable[[Record], str]) -> None:
        name = f"{_name(self._game)}.{suffix}"
        self.shell.host.save_file(name, write(self._game), self._report)
