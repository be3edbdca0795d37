"""Taking in the files of formats 1 and 2: they are read into a backup, which is merged.

They are put away only once all of that is saved, and merging a game again changes nothing. So
this can be stopped anywhere, and simply run again.
"""

import re
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from functools import partial
from typing import TypeVar

from cart.host.store import Document, OldFiles, Stale, cause_of
from cart.library.gamefile import GameFile
from cart.library.holdings import Bookmark, Holdings
from cart.library.merge import Backup, plan
from cart.library.old import format1, format2
from cart.library.old.format2 import OldGame, OldLedger
from cart.library.settings import plain
from cart.library.summary import read_id
from cart.picture import Picture
from cart.play.session import Session
from cart.play.specs import SPECS
from cart.rules.document import BadRecord, Fields, NewerFormat, parse, parse_json
from cart.rules.phrase import NOTHING, Phrase, listed
from cart.rules.record import BadMove
from cart.rules.work import finish

T = TypeVar("T")

SPARE = ".bak"  # Each file had a second copy.
# A sync tool adds words of its own to the name of a conflicting copy.
FORMAT_2_NAME = re.compile(
    r"(games/.+|index/.|(settings|picture|ledger)([. ].*)?|continue-\w+([. ].*)?)\.json"
)


def _at_once(read: Callable[[str], T]) -> Callable[[str], Generator[float, None, T]]:
    def work(text: str) -> Generator[float, None, T]:
        yield 0
        return read(text)

    return work


def _whole(game: OldGame) -> Document:
    """The bookmark of a deal that has had no move."""
    return GameFile.read(game.entry.summary, game.entry.record).document()


class Migration:
    def __init__(self, holdings: Holdings, files: OldFiles, names: list[str]) -> None:
        """The settings are taken at once, so that a muted game stays silent."""
        self._holdings, self._files, self._present = holdings, files, set(names)
        firsts = {name.removesuffix(SPARE) for name in names}
        self._names = sorted(
            name for name in firsts if FORMAT_2_NAME.fullmatch(name) or format1.NAME.fullmatch(name)
        )
        self._left: set[str] = set()  # What is out of reach or newer stays where it is.
        self._games: list[OldGame] = []
        self._bookmarks: dict[str, Bookmark] = {}
        found = finish(self._load("settings.json", _at_once(lambda text: parse(text, 1).data)))
        self._settings = plain(found or {})
        holdings.settings.values.update(self._settings | holdings.settings.values)

    def run(self) -> Iterator[float]:
        if not self._names:
            return
        holdings, ledgers = self._holdings, list[OldLedger]()
        # Results come last, so that a best finds its game if that is still in a slot.
        in_order = sorted(self._names, key=lambda name: name.startswith("results-"))
        for count, name in enumerate(in_order):
            for _ in self._take(name, ledgers):
                yield count / len(in_order) / 2
        picture = yield from self._load("picture.json", _at_once(Picture.parse))
        backup = Backup(*format2.convert(self._games, ledgers), picture=picture)
        work = plan(holdings, backup)
        try:
            while True:
                yield (1 + next(work)) / 2
        except StopIteration as done:
            changes, merged = done.value
        for fault in merged.faults:
            holdings.lost += 1
            holdings.tell(Phrase("A damaged game is set aside: {fault}.", fault=fault))
        for change in changes:
            holdings.put(change, is_kept_elsewhere=True)
            yield 1
        for name, bookmark in self._bookmarks.items():
            if not holdings.bookmark(name):
                holdings.move_bookmark(name, bookmark)
        holdings.settings.save()
        yield from (1 for _ in holdings.documents.save())
        lacks_ledger = any(name.startswith("ledger") for name in self._left)  # It needs the games.
        if not (holdings.documents.is_behind or lacks_ledger):
            with suppress(OSError, Stale):  # Then they are read again at the next start.
                yield from (1 for _ in self._put_away(in_order[::-1]))

    def _put_away(self, names: list[str]) -> Iterator[None]:
        """In an order that leaves no second copy, results or ledger without what they lean on."""
        names = sorted(names, key=lambda name: name.startswith("games/"))
        files = (file for name in names if name not in self._left for file in (name + SPARE, name))
        if taken := [file for file in files if file in self._present]:
            yield from self._files.put_away(taken)

    def _take(self, name: str, ledgers: list[OldLedger]) -> Iterator[object]:
        ledger = None
        if old := format1.NAME.fullmatch(name):
            if old["results"]:
                ledger = yield from self._load(name, partial(self._take_results, old))
            else:
                yield from self._take_slot(old)
        elif name.startswith("games/"):
            yield from self._take_game(name)
        elif name.startswith("ledger"):
            ledger = yield from self._load(name, _at_once(lambda t: OldLedger.read(parse(t, 2))))
        elif (game := name.removeprefix("continue-").removesuffix(".json")) in SPECS:
            yield from self._load(name, _at_once(partial(self._take_bookmark, game)))
        ledgers += [ledger] if ledger else []

    def _load(
        self, name: str, read: Callable[[str], Generator[float, None, T]]
    ) -> Generator[float, None, T | None]:
        """What `read` makes of the first copy that it accepts."""
        trouble = NOTHING
        for file in (file for file in (name, name + SPARE) if file in self._present):
            try:
                found = yield from read(self._files.read(file))
            except (OSError, NewerFormat) as error:
                self._left.add(name)
                cause = cause_of(error) if isinstance(error, OSError) else str(error)
                words = Phrase("{file} cannot be read, and is left as it is: {cause}.")
                self._holdings.tell(words.given(file=file, cause=cause))
                return None
            except BadRecord as error:
                trouble = trouble or Phrase(
                    "{file} was damaged and is set aside: {cause}.", file=file, cause=str(error)
                )
            else:
                if trouble:
                    self._holdings.tell(
                        listed(trouble, Phrase("Its last good copy is used."), between=" ")
                    )
                return found
        if trouble:
            self._holdings.tell(trouble)
        return None

    # Format 2.

    def _take_game(self, name: str) -> Iterator[object]:
        def read(text: str) -> Generator[float, None, OldGame]:
            """The result in the file is trusted, unless its second copy tells another story."""
            game = format2.game_in_file(text, name)
            if name + SPARE in self._present and self._files.read(name + SPARE) != text:
                file = GameFile.read(*game.entry[:2])
                yield from Session.replay(file.record, file.summary.notes)
            yield 0
            return game

        if game := (yield from self._load(name, read)):
            self._games.append(game)
            return
        self._holdings.lost += 1
        with suppress(OSError, BadRecord):  # The index may still have its result.
            game_id = name.removeprefix("games/")[:12]
            page = parse(self._files.read(f"index/{game_id[0]}.json"), 2).get("summaries", str)
            row = Fields(parse_json(format2.unpack(page))).get(game_id, dict)
            self._games.append(format2.game_in_document(Fields(row | {"dropped": True}), name))

    def _take_bookmark(self, name: str, text: str) -> None:
        fields = parse(text, 2)
        if "game" not in fields:
            self._bookmarks[name] = read_id(fields)
        elif (game := format2.game_in_document(fields, name)).entry.summary.variant.game == name:
            self._bookmarks[name] = _whole(game)

    # Format 1.

    def _take_results(self, old: re.Match[str], text: str) -> Generator[float, None, OldLedger]:
        return format1.take_results(old, text, self._games)

    def _take_slot(self, old: re.Match[str]) -> Iterator[object]:
        cut_short: list[tuple[str, int]] = []

        def read(text: str) -> Generator[float, None, list[OldGame]]:
            try:
                return (yield from format1.games_in_slot(old, text))
            except BadMove as error:
                cut_short.append((text, error.legal))
                raise

        games = yield from self._load(old[0], read)
        if not games and cut_short:
            self._holdings.tell(Phrase("The game goes on from its last legal move."))
            games = yield from format1.games_in_slot(old, *cut_short[0])
        if not games:
            self._holdings.lost += 1
        for game in games or ():
            summary = game.entry.summary
            is_kept = summary.notes.begun or old["place"] == "opened"
            self._games += [game] if is_kept else []
            if format1.was_in_play(old, summary.variant, self._settings):
                self._bookmarks[old["game"]] = summary.id if is_kept else _whole(game)
