"""Sharing a game: its deal as a challenge, or its moves."""

import zlib
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from cart import link_games
from cart.console import colours, text
from cart.console.layout import ROW_Y, WIDTH, Box, row
from cart.console.widgets import Button
from cart.host.outgoing import Message
from cart.play import challenge, turns
from cart.play.notes import SharedNotes
from cart.play.seats import AT_ONE_BOARD, BY_LINK
from cart.play.session import Session
from cart.rules.codec import to_json
from cart.rules.commentary import Commentary
from cart.rules.phrase import NOTHING, Phrase, listed
from cart.rules.record import MAX_MOVES, Record
from cart.scenes import go
from cart.scenes.loading import load
from cart.scenes.page import Page
from cart.scenes.shell import Shell
from cart.sharing import link
from cart.sharing.exports import EXPORTS
from cart.views import LOOKS

LINE, REPORT = Box(8, 48, WIDTH - 16, 50), Box(8, 171, WIDTH - 16, 110)
FIRST_ROW_Y, ROW_PITCH = 103, 33
FOR_ONE = Phrase(
    "A challenge gives your friend the same game, with your result to beat. They can follow the "
    "link, or give it to Open, in History."
)
FOR_TWO = Phrase(
    "A challenge invites your friend to take one side of this game. You then send each other "
    "your moves as links."
)


def file_name(record: Record) -> str:
    """Return a name for a file of `record`, with no suffix: its game, and a checksum."""
    return f"quartet-{record.game}-{zlib.crc32(record.text().encode()):08x}"


class Sending(Page):
    """The base of the pages that share something. It shows the message, and what came of it.

    A subclass sets `line` to the words to show, and calls `send`.
    """

    line, _words, _has_saved = NOTHING, NOTHING, False
    line_box = LINE

    _message: Message | None = None  # The last one that was sent, for Copy.

    def foot(self) -> list[Button]:
        """Return the bottom row: Back, and after sending, Copy and Show the folder if possible."""
        host, entries = self.shell.host, list[tuple[Phrase, Callable[[], object]]]()
        if self._message and host.can_paste:
            entries.append((Phrase("Copy"), partial(host.copy, self._message, self._report)))
        if self._has_saved and host.has_folder:
            entries.append((Phrase("Show the folder"), partial(host.show_saved, self._report)))
        if not entries:
            return [self.back_button()]
        entries.insert(0, (Phrase("Back"), self.back))
        widths = [text.width(label) + 24 for label, _ in entries]
        boxes = row(ROW_Y - 3, *widths, margin=8, gap=4)
        return [Button(box, *entry) for box, entry in zip(boxes, entries)]

    def send(
        self,
        words: Phrase,
        name: str,
        record: str,
        version: str = "1",
        gone: Callable[[], None] = lambda: None,
    ) -> None:
        """Have the host share `words` with a link to `record`, which is a game as JSON text.

        `name` is the file name to use if it goes as a file, and `version` is the link's format.
        `gone` is called once it has really been shared or copied.
        """
        fragment = partial(link.fragment, record, version)
        self._message = Message(text.letters(words), name, record, fragment, gone)
        self.shell.host.share(self._message, self._report)

    def _report(self, words: Phrase) -> None:
        """Show the host's `words` on what came of sharing or saving."""
        self._words, self._has_saved = words, True

    def draw(self) -> None:
        super().draw()
        cards = (self.line_box, self.line, colours.GOLD), (REPORT, self._words, colours.PAPER)
        for box, words, ink in cards:
            self.panel.world.draw_card(box)
            text.block(box, words, ink)


class Share(Sending):
    """The page for sharing a game: as a challenge, with its moves, or as another program's file.

    The first `ply` moves are shared. Somebody else's game, or a study, is passed on whole.
    """

    def __init__(self, shell: Shell, session: Session[Any], ply: int) -> None:
        spec, notes = session.spec, session.notes
        super().__init__(
            shell, Phrase("Share"), LOOKS[spec.name].world, spec.label(session.variant)
        )
        self._session, self._ply = session, ply
        self._opponent = opponent = session.match.opponent if session.match else None
        self._is_for_two = opponent in (AT_ONE_BOARD, BY_LINK)
        self.line = challenge.line(session, ply)
        record = turns.off_link(session.record())
        record = record if notes.is_for_viewing else record.with_lines(record.moves[:ply])
        self._game = replace(record, cursor=ply, play=record.play | to_json(SharedNotes.of(notes)))
        self._words = FOR_TWO if self._is_for_two else FOR_ONE

    def buttons(self) -> list[Button]:
        session, entries = self._session, list[tuple[Phrase, Callable[[], object]]]()
        # A friend would mistake an unfinished game at one board for an invitation.
        if session.is_settled or self._opponent != AT_ONE_BOARD:
            entries.append((Phrase("The game with its moves"), self._share_game))
        for suffix, write in EXPORTS.get(self._game.game, {}).items():
            label = Phrase("Save as .{suffix}", suffix=suffix)
            entries.append((label, partial(self._export, suffix, write)))
        boxes = row(FIRST_ROW_Y + ROW_PITCH, *(3, 2)[: len(entries)], margin=8, gap=4)
        first, label = row(FIRST_ROW_Y, 1, margin=8)[0], Phrase("Challenge a friend")
        return [
            Button(first, label, self._challenge, enabled=not session.seating.coach_waits),
            *(Button(box, *entry) for box, entry in zip(boxes, entries)),
            *self.foot(),
        ]

    def _challenge(self) -> None:
        """Send the game's deal with the result to beat, or for two players, an invitation."""
        shell, session = self.shell, self._session
        if self._is_for_two:
            invitation = link_games.invitation(shell.library, session, self._ply)
            load(shell, invitation, partial(go.invite, shell, session))
            return
        record = challenge.challenge_record(session)
        self.line = challenge.line(session, len(session.moves))
        dare = (
            Phrase("Can you beat it?") if "to_beat" in record.play.get("challenge", {}) else NOTHING
        )
        self.send(listed(self.line, dare, between=" "), file_name(record), record.text())

    def _share_game(self) -> None:
        """Send the game with its moves, unless it has more than a friend's Quartet would open."""
        self.line = challenge.line(self._session, self._ply)
        if self._game.cursor > MAX_MOVES:
            self._words = Phrase(
                "This game has over a million moves, which is more than a friend's Quartet will "
                "open. You can still send it as a challenge."
            )
        else:
            self.send(self.line, file_name(self._game), self._game.text())

    def _export(self, suffix: str, write: Callable[[Record], str]) -> None:
        """Save the game in another program's format, as the text that `write` makes of it."""
        record, notes = self._game, self._session.notes
        if not notes.is_for_viewing:
            record = Commentary({"DT": notes.date}).added_to(record)
        self.shell.host.save_file(f"{file_name(record)}.{suffix}", write(record), self._report)
