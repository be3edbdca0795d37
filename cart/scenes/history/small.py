"""Thumbnails of the last positions of stored games. Each is made by replaying its game."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

import pyxel

from cart.console import colours, paint
from cart.console.budget import Budget
from cart.library.library import Library
from cart.library.summary import Summary
from cart.rules.document import BadRecord
from cart.views import LOOKS

MOST_KEPT = 60


class SmallBoards:
    """Makes, caches and draws thumbnails of stored games, `side` pixels square."""

    def __init__(self, library: Library, side: int) -> None:
        self._library, self._side = library, side
        # By a game's id and `order`, which grows with each move.
        self._images: dict[tuple[str, int], pyxel.Image] = {}
        self._making: tuple[Summary, Iterator[object]] | None = None

    def prepare(self, shown: Sequence[Summary], budget: Budget) -> None:
        """Spend this frame's spare time on making the thumbnails that the games `shown` lack."""
        for game in shown:
            if (game.id, game.notes.order) not in self._images:
                if not self._making or self._making[0] is not game:
                    self._making = game, self._make(game)
                if not budget.spend(self._making[1], lambda _: None):
                    return

    def _make(self, game: Summary) -> Iterator[object]:
        """Replay `game`, pausing now and then, and cache a thumbnail of its last position.

        A game that cannot be replayed gets the emblem of its kind instead.
        """
        image, side = pyxel.Image(self._side, self._side), self._side
        image.cls(colours.INK)
        paint.sprite(f"day_{game.variant.game}", side // 2, side // 2, image)
        with suppress(BadRecord):
            if game.has_moves and (record := self._library.record(game.id)):
                yield from replace(record, cursor=len(record.moves)).replay(end := record.deal())
                ground, cells = LOOKS[record.game].in_small(end)
                image.rect(1, 1, side - 2, side - 2, ground)
                pitch = (side - 2) / end.size
                edges = [1 + round(line * pitch) for line in range(end.size + 1)]
                for (x, y), colour in cells.items():
                    w, h = (max(edges[n + 1] - edges[n] - (pitch > 3), 1) for n in (x, y))
                    image.rect(edges[x], edges[y], w, h, colour)
        if len(self._images) >= MOST_KEPT:
            del self._images[next(iter(self._images))]
        self._images[game.id, game.notes.order] = image

    def draw(self, game: Summary, x: int, y: int) -> None:
        """Draw the thumbnail of `game`, or a dark square if `prepare` has not made it yet."""
        if image := self._images.get((game.id, game.notes.order)):
            paint.stamp(image, x, y)
        else:
            pyxel.rect(x, y, self._side, self._side, colours.INK)
