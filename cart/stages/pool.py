"""A game's puzzles.

Its file has one to a line: the rating, the keys of the habit, the kind and the idea, and then in
JSON the keys that a stage has.
"""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, overload

from cart.ai import coaches
from cart.play.origin import puzzle_id
from cart.rules.document import BadRecord, Fields, parse_json
from cart.rules.phrase import Phrase
from cart.stages.reading import content_faults, lines, read_task
from cart.stages.stage import Stage


class Listing(NamedTuple):
    """One line of a file of puzzles: enough to choose a puzzle without parsing its position."""

    id: str
    rating: int
    habit: str  # The key of the bad habit that it works on.
    kind: str  # What it asks of the player. Two of one kind never come in a row.
    idea: str  # The key of the idea that solves it.
    task: str  # Its position, goal and solution, as JSON.


class Pool(Sequence[Stage]):
    """The puzzles of one game, easiest first, each parsed on demand. Raises `StagesUnavailable`."""

    def __init__(self, game: str) -> None:
        self._game, self._name, self._habits = game, f"puzzles-{game}.txt", coaches.habits(game)
        found = lines(self._name)
        with content_faults(self._name):
            if not found:
                raise BadRecord("it has no puzzle")
            self.listings = [self._listing(*line.partition(" {")[::2]) for line in found]

    def _listing(self, heading: str, rest: str) -> Listing:
        """Parse a line of the file: its four-word `heading`, and the `rest` after the first "{"."""
        words = heading.split()
        if not (len(words) == 4 and words[0].isdecimal() and words[1] in self._habits):
            raise BadRecord("a line must begin with a rating, a habit, a kind and an idea")
        rating, habit, kind, idea = words
        key = puzzle_id(int(rating), zlib.crc32(rest.encode()))
        return Listing(key, int(rating), habit, kind, idea, "{" + rest)

    def __len__(self) -> int:
        return len(self.listings)

    @overload
    def __getitem__(self, place: int) -> Stage: ...
    @overload
    def __getitem__(self, place: slice) -> list[Stage]: ...
    def __getitem__(self, place: int | slice) -> Stage | list[Stage]:
        if isinstance(place, slice):
            return [self.read(listing) for listing in self.listings[place]]
        return self.read(self.listings[place])

    def read(self, listing: Listing) -> Stage:
        """Parse the puzzle of `listing` into a playable stage. Raises `StagesUnavailable`."""
        with content_faults(self._name):
            task = read_task(self._game, listing.id, Fields(parse_json(listing.task)))
        title = Phrase("Puzzle, rated {rating}", rating=listing.rating)
        return replace(
            task, title=title, rating=listing.rating, habit=listing.habit, idea=listing.idea
        )
