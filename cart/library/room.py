"""What gives way when a browser's storage is full."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice

from cart.library.archive import FOLDER, Archive
from cart.library.ledger import Facts, Ledger, Room
from cart.library.shelf import SPARE, Shelf
from cart.library.standings import Standings
from cart.library.summary import OLDEST_FIRST, Summary
from cart.play.specs import SPECS
from cart.rules.document import BadRecord, parse_json

AT_A_TIME = 8


def expendable(summaries: Iterable[Summary], facts: Facts, continued: set[str]) -> list[str]:
    """The ids of the games whose moves may go, oldest first. Continue leads to `continued`."""
    games = sorted(summaries, key=OLDEST_FIRST)
    safe = facts.kept | continued | {game.id for game in games if game.notes.is_study}
    # Options and Today lead to the last game of a variant, and of an origin.
    safe |= {*{(game.variant, game.notes.origin): game.id for game in games}.values()}
    for variant in {game.variant for game in games}:
        standings = Standings(variant, games, facts)
        for measure in SPECS[variant.game].bests:
            bests = (standings.best(measure, assisted) for assisted in (False, True))
            safe |= {best.game.id for best in bests if best}
    return [game.id for game in games if game.has_moves and game.id not in safe]


class RoomMaker:
    """Second copies go first, and then the moves of old games. A summary never does."""

    def __init__(
        self, shelf: Shelf, archive: Archive, ledger: Ledger, expendable: Callable[[], list[str]]
    ) -> None:
        """`expendable` gives the ids of the games whose moves may go, oldest first."""
        self._storage, self._archive, self._ledger = shelf.storage, archive, ledger
        self._expendable = expendable

    def make_room(self) -> bool:
        """Free a little. False if nothing is left that may go."""
        with suppress(OSError):
            for steps in (self._drop_spares, self._drop_moves):
                if list(islice(steps(), AT_A_TIME)):
                    if self._ledger.facts.room is Room.PLENTY:
                        self._ledger.note_room(Room.SHORT)
                    return True
        return False

    def _drop_spares(self) -> Iterator[str]:
        for folder, before in (("", ""), (FOLDER, f"{FOLDER}/")):
            for name in [name for name in self._storage.names(folder) if name.endswith(SPARE)]:
                try:  # Beside a first copy that is lost or broken, it is the only one.
                    parse_json(self._storage.read(before + name.removesuffix(SPARE)) or "")
                except BadRecord:
                    continue
                self._storage.remove(before + name)
                yield name

    def _drop_moves(self) -> Iterator[str]:
        return (game_id for game_id in self._expendable() if self._archive.drop_moves(game_id))
