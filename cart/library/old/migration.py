"""Reading the files of formats 1 and 2 into a backup, which the loader merges.

They are put away only once all of that is saved, and merging a game again changes nothing. So
this can be stopped anywhere, and simply run again.
"""

import re
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from functools import partial
from typing import TypeVar

from cart.host.store import Document, OldFiles, cause_of
from cart.library.merge import Backup, Entry
from cart.library.old import format1, format2
from cart.library.old.format2 import OldLedger
from cart.library.past import Past
from cart.library.settings import Settings, plain
from cart.library.summary import bookmark_key, read_id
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
    """Wrap the plain function `read` as a generator, for a caller that expects work with pauses."""

    def work(text: str) -> Generator[float, None, T]:
        """Pause once, and then return what `read` makes of `text`."""
        yield 0
        return read(text)

    return work


class Migration:
    """Reads the JSON files that the first two releases kept, and then puts them away."""

    def __init__(self, files: OldFiles, names: list[str], settings: Settings) -> None:
        """Prepare to read the old files called `names`.

        The old settings go into `settings` at once, so that a muted game stays silent.
        """
        self.warnings: list[Phrase] = []
        self.lost: list[str] = []  # The names of the files whose games cannot be read.
        self.bookmarks: dict[str, Document] = {}  # By their keys in the store.
        self._files, self._present = files, set(names)
        firsts = {name.removesuffix(SPARE) for name in names}
        known = (n for n in firsts if FORMAT_2_NAME.fullmatch(n) or format1.NAME.fullmatch(n))
        # Results come last, so that a best finds its game if that is still in a slot.
        self._names = sorted(known, key=lambda name: (name.startswith("results-"), name))
        self._left: set[str] = set()  # What is out of reach or newer stays where it is.
        self._is_overtaken = False  # Whether another window has begun to put the files away.
        self._games: list[Entry] = []
        self._first_release: list[Entry] = []
        found = finish(self._load("settings.json", _at_once(lambda text: parse(text, 1).data)))
        self._settings = plain(found or {})
        settings.values.update(self._settings | settings.values)

    def read(self, past: Past) -> Generator[float, None, Backup | None]:
        """Read all the old files into one backup to merge, pausing with the share done.

        Returns None if there are none, or if another window has begun to put them away.
        """
        ledgers: list[OldLedger] = []
        self._games, self._first_release = [], []
        for count, name in enumerate(self._names):
            for _ in self._take(name, ledgers):
                yield count / len(self._names)
        picture = yield from self._load("picture.json", _at_once(Picture.parse))
        if self._is_overtaken or not self._names:
            return None
        games, extra_facts = yield from format2.convert(self._games, ledgers, self._first_release)
        for place, entry in enumerate(games):
            # A kill may have left only some of the files, and averages of those would be false.
            if (known := past.summary(entry.summary.id)) and known.result.is_final:
                games[place] = entry._replace(summary=entry.summary.with_notes(averages={}))
        return Backup(games, extra_facts, picture=picture)

    def put_away(self) -> Iterator[None]:
        """Move the old files that were read out of the way.

        Call it once their games are saved. A kill may stop this anywhere, so second copies, results
        and the ledger go before the files that they depend on.
        """
        if any(name.startswith("ledger") for name in self._left):  # It will need the games.
            return
        names = sorted(
            self._names, key=lambda n: (n.startswith("games/"), not n.startswith("results-"))
        )
        files = (file for name in names if name not in self._left for file in (name + SPARE, name))
        if taken := [file for file in files if file in self._present]:
            yield from self._files.put_away(taken)

    def _take(self, name: str, ledgers: list[OldLedger]) -> Iterator[object]:
        """Read the old file `name` according to its kind.

        Facts that are in no game join `ledgers`.
        """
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
        """Parse the old file `name` with `read`, or its second copy if the first is damaged.

        Returns None if neither can be used. Any trouble is added to `warnings`.
        """
        trouble = NOTHING
        for file in (file for file in (name, name + SPARE) if file in self._present):
            try:
                found = yield from read(self._files.read(file))
            except FileNotFoundError:
                self._is_overtaken = True
                return None
            except (OSError, NewerFormat) as error:
                self._left.add(name)
                cause = cause_of(error) if isinstance(error, OSError) else str(error)
                words = Phrase("{file} cannot be read, and is left as it is: {cause}.")
                self.warnings.append(words.given(file=file, cause=cause))
                return None
            except BadRecord as error:
                trouble = trouble or Phrase(
                    "{file} was damaged and is set aside: {cause}.", file=file, cause=str(error)
                )
            else:
                if trouble:
                    self.warnings.append(
                        listed(trouble, Phrase("Its last good copy is used."), between=" ")
                    )
                return found
        if trouble:
            self.warnings.append(trouble)
        return None

    # The second release: format 2.

    def _take_game(self, name: str) -> Iterator[object]:
        """Read a game file of the second release, or failing that, its result from the index."""

        def read(text: str) -> Generator[float, None, Entry]:
            """Parse the file, and check its moves too if its second copy differs from it."""
            game = format2.game_in_file(text, name)
            if name + SPARE in self._present and self._files.read(name + SPARE) != text:
                file = game.file()
                yield from Session.replay(file.record, file.summary.notes)
            yield 0
            return game

        if game := (yield from self._load(name, read)):
            self._games.append(game)
            return
        self.lost.append(name)
        with suppress(OSError, BadRecord):  # The index may still have its result.
            game_id = name.removeprefix("games/")[:12]
            page = parse(self._files.read(f"index/{game_id[0]}.json"), 2).get("summaries", str)
            row = Fields(parse_json(format2.unpack(page))).get(game_id, dict)
            self._games.append(format2.game_in_document(Fields(row | {"dropped": True}), name))

    def _take_bookmark(self, name: str, text: str) -> None:
        """Read the second release's note of which game of the kind `name` to continue."""
        fields = parse(text, 2)
        if "game" not in fields:
            self.bookmarks[bookmark_key(name)] = Document("", read_id(fields))
        elif (game := format2.game_in_document(fields, name)).summary.variant.game == name:
            self.bookmarks[bookmark_key(name)] = game.file().document()

    # The first release: format 1.

    def _take_results(self, old: re.Match[str], text: str) -> Generator[float, None, OldLedger]:
        """Read a results file of the first release: keep its bests, and return its counts."""
        return format1.take_results(old, text, self._first_release)

    def _take_slot(self, old: re.Match[str]) -> Iterator[object]:
        """Read one of the first release's save files, whose name `old` has matched.

        A game with an illegal move is kept as far as it is legal.
        """
        cut_short: list[tuple[str, int]] = []

        def read(text: str) -> Generator[float, None, list[Entry]]:
            """Read the file's games, noting how many moves were legal if one is not."""
            try:
                return (yield from format1.games_in_slot(old, text))
            except BadMove as error:
                cut_short.append((text, error.legal))
                raise

        games = yield from self._load(old[0], read)
        if not games and cut_short:
            self.warnings.append(Phrase("The game goes on from its last legal move."))
            games = yield from format1.games_in_slot(old, *cut_short[0])
        if not games:
            self.lost.append(old[0])
        for game in games or ():
            summary = game.summary
            is_kept = summary.notes.begun or old["place"] == "opened"
            self._first_release += [game] if is_kept else []
            if format1.was_in_play(old, summary.variant, self._settings):
                bookmark = Document("", summary.id) if is_kept else game.file().document()
                self.bookmarks[bookmark_key(old["game"])] = bookmark
