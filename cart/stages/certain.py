"""Swipes that meet a goal in 2048 whatever tiles appear: a search of every tile on every cell."""

from collections import Counter
from typing import Protocol, TypeVar

from cart.ai.advice import Work
from cart.ai.twenty48.orderly import Orderly
from cart.rules import Twenty48

BOARDS_PER_PAUSE = 20  # About a millisecond.
T = TypeVar("T")


class Aim(Protocol):
    """What a search needs to know of a 2048 goal. A board has each tile as a power of two."""

    def is_met_by(self, ranks: bytes) -> bool:
        """Whether the board `ranks` meets the goal. Where the new tile came must not matter."""

    def are_enough(self, tiles: bytes) -> bool:
        """Whether `tiles` would meet the goal if they could be put on any cells."""

    def is_spoilt_by(self, ranks: bytes) -> bool:
        """Whether the board `ranks` has failed the goal for good. The new tile must not matter."""


def slides(size: int, board: bytes) -> dict[str, bytes]:
    """The board after each legal swipe, before its new tile."""
    found = Orderly(size, board, fours=True).moves
    for move in "UD":
        if move in found:  # These come back transposed.
            found[move] = b"".join([found[move][x::size] for x in range(size)])
    return found


def within(pauses: int, search: Work[T]) -> Work[T | None]:
    """Run `search` and return its result, or None once it has paused `pauses` times."""
    for _ in range(pauses):
        try:
            next(search)
        except StopIteration as done:
            result: T = done.value
            return result
        yield None
    return None


class Certain:
    """A search for swipes that meet the goal `aim` in a 2048 `game`, whatever tiles appear.

    The goal must be neither met nor failed yet. The search never looks at the tiles that will
    really come.
    """

    def __init__(self, game: Twenty48, aim: Aim) -> None:
        self._size, self._board, self._aim = game.size, bytes(game.ranks), aim
        self._new_tiles = (b"\1", b"\2") if game.fours else (b"\1",)
        self._known: dict[tuple[bytes, int], bool] = {}
        self._reachable: dict[tuple[bytes, int], bool] = {}
        self._boards_seen = 0

    def is_certain(self, move: str, swipes: int) -> Work[bool]:
        """Whether the goal can always be met within `swipes`, of which `move` is the first."""
        return self._survives_any_tile(slides(self._size, self._board)[move], swipes - 1)

    def shortest(self, most: int) -> Work[tuple[str, int] | None]:
        """Find the fewest swipes that always meet the goal: (the first swipe, how many).

        Returns None if `most` swipes are not always enough.
        """
        for swipes in range(1, most + 1):
            if move := (yield from self._certain_swipe(self._board, swipes)):
                return move, swipes
        return None

    def _certain_swipe(self, board: bytes, swipes: int) -> Work[str | None]:
        """A swipe on `board` that is sure to meet the goal within `swipes` in all; else None."""
        self._boards_seen += 1
        if self._boards_seen % BOARDS_PER_PAUSE == 0:
            yield None
        found = slides(self._size, board)
        for move in sorted(found, key=lambda move: -found[move].count(0)):  # Most merges first.
            if (yield from self._survives_any_tile(found[move], swipes - 1)):
                return move
        return None

    def _survives_any_tile(self, slid: bytes, swipes: int) -> Work[bool]:
        """Whether `swipes` more are sure to meet the goal from `slid`, which awaits its new tile.

        The answer is cached.
        """
        if self._aim.is_spoilt_by(slid):
            return False
        if (slid, swipes) not in self._known:
            self._known[slid, swipes] = yield from self._try_every_tile(slid, swipes)
        return self._known[slid, swipes]

    def _try_every_tile(self, slid: bytes, swipes: int) -> Work[bool]:
        """Whether `swipes` more meet the goal after each new tile that can appear on `slid`."""
        for tile in self._new_tiles:
            if self._aim.is_met_by(tiles := slid.replace(b"\0", tile, 1)):
                continue
            if not (swipes and self._is_reachable(bytes(sorted(tiles)), swipes)):
                return False
            for cell in [cell for cell, rank in enumerate(slid) if not rank]:
                board = slid[:cell] + tile + slid[cell + 1 :]
                if not (yield from self._certain_swipe(board, swipes)):
                    return False
        return True

    def _is_reachable(self, tiles: bytes, swipes: int) -> bool:
        """Whether `swipes` could meet the goal if each merged every pair of `tiles`, near or not.

        This prunes the search: no real swipe merges more, and merging sooner never costs a later
        merge.
        """
        if self._aim.are_enough(tiles):
            return True
        if not swipes:
            return False
        if (tiles, swipes) not in self._reachable:
            merged = bytearray()
            for rank, count in Counter(filter(None, tiles)).items():
                merged.extend([rank + 1] * (count // 2) + [rank] * (count % 2))
            self._reachable[tiles, swipes] = len(merged) < len(tiles) and all(
                self._is_reachable(bytes(sorted(merged + new)).rjust(len(tiles), b"\0"), swipes - 1)
                for new in self._new_tiles
            )
        return self._reachable[tiles, swipes]
