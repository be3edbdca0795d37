"""The record: a game as JSON text. docs/formats.md describes it."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any
from weakref import WeakKeyDictionary

from cart.rules.fifteen import Fifteen
from cart.rules.game import Game, IllegalMove, quote, whole_number
from cart.rules.gomoku import Gomoku
from cart.rules.snake import Snake
from cart.rules.twenty48 import Twenty48

FORMAT = 1
GAMES: dict[str, type[Twenty48 | Snake | Fifteen | Gomoku]] = {
    game.name: game for game in (Twenty48, Snake, Fifteen, Gomoku)
}
MOVES_PER_PAUSE = 32


class BadRecord(ValueError):
    """The text is not a game that can be replayed. The message names the cause and the place."""


class NewerFormat(BadRecord):
    """The text was written by a later Quartet, and must be left as it is."""


class BadMove(BadRecord):
    """The record holds an illegal move; the first `legal` moves are sound."""

    def __init__(self, legal: int, cause: IllegalMove) -> None:
        super().__init__(f"move {legal + 1}: {cause}")
        self.legal = legal


def parse_versioned(text: str) -> dict[str, Any]:
    """The JSON object in `text`, once its `format` is known to be one that can be read."""
    text = text.removeprefix("\ufeff")
    if not text.strip():
        raise BadRecord("it is empty")
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise BadRecord(f"it is cut short or not JSON at {place}") from None
    except (ValueError, RecursionError):
        raise BadRecord("it holds a number too long or lists too deep") from None
    version = data.get("format") if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        raise BadRecord("it has no format number")
    if version > FORMAT:
        raise NewerFormat(f"it has format {quote(version)}, which needs a newer Quartet")
    return dict(data)


@dataclass
class Record:
    """A game written down. `moves` includes those that were undone, from `cursor` on."""

    game: str
    options: dict[str, Any]
    seed: int
    moves: list[str] = field(default_factory=list)
    cursor: int = 0
    play: dict[str, Any] = field(default_factory=dict)  # What the rules do not know.
    unknown: dict[str, Any] = field(default_factory=dict)  # Kept for whoever wrote it.

    @classmethod
    def of(cls, game: Game) -> "Record":
        return cls(game.name, game.options, game.seed, list(game.moves), len(game.moves))

    @classmethod
    def parse(cls, text: str) -> "Record":
        """Read all but the moves' legality, which only `replay` can tell."""
        data = parse_versioned(text)
        del data["format"]
        name = _take(data, "game", str)
        if name not in GAMES:
            raise BadRecord(f"the game {quote(name)} is not one of {', '.join(GAMES)}")
        options, seed = _take(data, "options", dict), _take(data, "seed", int)
        moves = _take(data, "moves", str).split()
        cursor = data.pop("cursor", len(moves))
        play = _take(data, "play", dict) if "play" in data else {}
        try:
            whole_number("cursor", cursor, 0, len(moves))
        except ValueError as error:
            raise BadRecord(str(error)) from None
        record = cls(name, options, seed, moves, cursor, play, data)
        record.options = record.deal().options
        return record

    def text(self) -> str:
        known = {"format": FORMAT, "game": self.game, "options": self.options, "seed": self.seed}
        known |= {"cursor": self.cursor, "play": self.play, "moves": " ".join(self.moves)}
        return json.dumps(known | self.unknown)

    def same_deal(self, other: "Record") -> bool:
        return (self.game, self.options, self.seed) == (other.game, other.options, other.seed)

    def deal(self) -> Game:
        """The game before its first move."""
        known = GAMES[self.game].__init__.__kwdefaults__ or {}
        for key in self.options:
            if key == "seed" or key not in known:
                raise BadRecord(f"{self.game} has no option {quote(key)}")
        try:
            return GAMES[self.game](seed=self.seed, **self.options)
        except ValueError as error:
            raise BadRecord(str(error)) from None

    def replay(self, game: Game) -> Iterator[float]:
        """Bring a fresh `deal` to the cursor, pausing now and then with the share done.

        The undone moves are played too and taken back, so that redo can trust them.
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


def _take(data: dict[str, Any], key: str, kind: type) -> Any:
    if key not in data:
        raise BadRecord(f"it has no {key}")
    value = data.pop(key)
    if type(value) is not kind:
        wanted = {str: "text", int: "a whole number", dict: "an object"}[kind]
        raise BadRecord(f"{key} must be {wanted}, not {quote(value)}")
    return value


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
    """The record of `game`. A loaded game keeps its other keys, and until it moves, its redo."""
    record = Record.of(game)
    if origin := _origins.get(game):
        record.play, record.unknown = origin.play, origin.unknown
        if record.moves == origin.moves[: origin.cursor]:
            record.moves = origin.moves
    return record.text()
