"""The record: a game as JSON text. docs/formats.md describes it."""

import json
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any
from weakref import WeakKeyDictionary

from cart.rules.document import BadRecord, parse_json, versioned
from cart.rules.fifteen import Fifteen
from cart.rules.game import Game, IllegalMove, quote
from cart.rules.gomoku import Gomoku
from cart.rules.snake import Snake
from cart.rules.twenty48 import Twenty48

FORMAT = 1
GAMES: dict[str, type[Twenty48 | Snake | Fifteen | Gomoku]] = {
    game.name: game for game in (Twenty48, Snake, Fifteen, Gomoku)
}
KEYS = ("format", "game", "options", "seed", "cursor", "play", "moves")
MOVES_PER_PAUSE = 32
MAX_MOVES = 1_000_000  # In a game that comes from a file or a link.
VARIATIONS = "variations"  # The key beside `KEYS` that has side lines, each from the first move.


class BadMove(BadRecord):
    """The record holds an illegal move; the first `legal` moves are sound."""

    def __init__(self, legal: int, cause: IllegalMove) -> None:
        super().__init__(f"move {legal + 1}: {cause}")
        self.legal = legal


@dataclass
class Record:
    """A game written down. `moves` includes those that were undone, from `cursor` on."""

    game: str
    options: dict[str, Any]
    seed: int
    moves: list[str] = field(default_factory=list)
    cursor: int = 0
    # What the rules do not know, such as the opponent.
    play: dict[str, Any] = field(default_factory=dict)
    # Any other keys of the JSON, kept as they came.
    unknown: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def of(cls, game: Game) -> "Record":
        """The record of `game` with the moves played so far."""
        return cls(game.name, game.options, game.seed, list(game.moves), len(game.moves))

    @classmethod
    def parse(cls, text: str) -> "Record":
        """Read a record from JSON text, or raise `BadRecord`. Only `replay` checks the moves."""
        return cls.read(parse_json(text))

    @classmethod
    def read(cls, data: object) -> "Record":
        """Read a record from parsed JSON, or raise `BadRecord`. Only `replay` checks the moves."""
        fields = versioned(data, FORMAT)
        name = fields.get("game", str)
        if name not in GAMES:
            raise BadRecord(f"the game {quote(name)} is not one of {', '.join(GAMES)}")
        options, seed = fields.get("options", dict), fields.get("seed", int)
        moves = fields.get("moves", str).split()
        cursor = fields.count("cursor", len(moves))
        if cursor > len(moves):
            raise BadRecord(f"cursor is {cursor}, but there are only {len(moves)} moves")
        unknown = {key: value for key, value in fields.data.items() if key not in KEYS}
        record = cls(name, options, seed, moves, cursor, fields.part("play").data, unknown)
        record.options = record.deal().options
        return record

    def data(self) -> dict[str, Any]:
        """The record as a dict for `json.dumps`."""
        known = {"format": FORMAT, "game": self.game, "options": self.options, "seed": self.seed}
        known |= {"cursor": self.cursor, "play": self.play, "moves": " ".join(self.moves)}
        return known | self.unknown

    def text(self) -> str:
        return json.dumps(self.data())

    def same_deal(self, other: "Record") -> bool:
        """Whether `other` starts alike: the same game, with the same options and seed."""
        return (self.game, self.options, self.seed) == (other.game, other.options, other.seed)

    @property
    def lines(self) -> list[list[str]]:
        """The record's moves, and then each side line that came with it. Those are unchecked."""
        others = self.unknown.get(VARIATIONS)
        others = others if type(others) is list else []
        return [self.moves, *(line.split() for line in others if type(line) is str)]

    def with_lines(self, main: Sequence[str], *others: Sequence[str]) -> "Record":
        """A copy whose moves are `main`, all played, and whose side lines are `others`.

        Any commentary or other unknown key is left out.
        """
        unknown = {VARIATIONS: [" ".join(line) for line in others]} if others else {}
        return replace(self, moves=list(main), cursor=len(main), unknown=unknown)

    def contains(self, other: "Record") -> bool:
        """Whether `other` has the same deal, and each of its lines begins one of this record's."""
        lines = sorted(self.lines)  # A line comes just before those that begin with it.

        def has(part: list[str]) -> bool:
            """Whether any of the sorted `lines` begins with the moves `part`."""
            place = bisect_left(lines, part)
            return place < len(lines) and lines[place][: len(part)] == part

        return self.same_deal(other) and all(map(has, other.lines))

    def deal(self) -> Game:
        """Make the game as it is before its first move. Raises `BadRecord` for a bad option."""
        known = GAMES[self.game].__init__.__kwdefaults__ or {}
        for key in self.options:
            if key == "seed" or key not in known:
                raise BadRecord(f"{self.game} has no option {quote(key)}")
        try:
            return GAMES[self.game](seed=self.seed, **self.options)
        except ValueError as error:
            raise BadRecord(str(error)) from None

    def replay(self, game: Game) -> Iterator[float]:
        """Play the moves on `game`, fresh from `deal`, up to the cursor; yield the share done.

        The undone moves are played too and taken back, so that redo can trust them. Raises
        `BadMove`.
        """
        total = 2 * len(self.moves) - self.cursor
        for count, move in enumerate(self.moves):
            try:
                game.push(move)
            except IllegalMove as error:
                raise BadMove(count, error) from None
            if count % MOVES_PER_PAUSE == 0:
                yield count / total
        for count in range(len(self.moves), total):
            game.pop()
            if count % MOVES_PER_PAUSE == 0:
                yield count / total

    def cut(self, length: int) -> "Record":
        """A copy with only the first `length` moves."""
        cursor = min(self.cursor, length)
        return replace(self, moves=self.moves[:length], cursor=cursor, play=dict(self.play))


def check_game(game: object) -> None:
    """Raise a `ValueError` unless `game` is one of the four."""
    if not isinstance(game, tuple(GAMES.values())):
        kinds = ", ".join(kind.__name__ for kind in GAMES.values())
        raise ValueError(f"game must be one of {kinds}, not {quote(game)}")


# The record that each loaded game came from, so that `dumps` loses nothing that `loads` was given.
_origins: "WeakKeyDictionary[Game, Record]" = WeakKeyDictionary()


def loads(text: str) -> Game:
    """The game that `text` records, at its cursor. Raises `BadRecord`."""
    if not isinstance(text, str):
        raise BadRecord(f"a record is text, not {type(text).__name__}")
    record = Record.parse(text)
    game = record.deal()
    for _ in record.replay(game):
        pass
    _origins[game] = record
    return game


def dumps(game: Game) -> str:
    """The record of `game` as JSON text.

    A game from `loads` keeps the other keys of its record, and until it moves, its undone moves.
    """
    check_game(game)
    record = Record.of(game)
    if origin := _origins.get(game):
        record.play, record.unknown = origin.play, origin.unknown
        if record.moves == origin.moves[: origin.cursor]:
            record.moves = origin.moves
    return record.text()
