"""The 15-puzzle's stages: bring some tiles home, or all of them."""

from collections.abc import Iterable, Mapping, Sequence
from math import isqrt
from typing import Any, ClassVar, NamedTuple

from cart.ai.advice import Thinker, Work
from cart.ai.fifteen import method
from cart.play.goal import Delivery, Goal, Refutation
from cart.rules import Fifteen
from cart.rules.document import BadRecord, Fields
from cart.rules.phrase import Phrase, listed, verbatim
from cart.rules.squares import Cell

MOST_MARKED = 4  # More tiles than a row's would cover the board with marks.
SHOWN_SLIDES, MOST_SEARCHED = 6, 80  # A failed try: moves replayed, and the most that are analysed.


class _Fault(NamedTuple):
    """What went wrong in a failed try at a 15-puzzle stage, and the tiles to mark."""

    ply: int  # After how many moves it shows.
    words: Phrase
    tiles: Sequence[int]


class Home(Goal[Fifteen]):
    """The goal of bringing `tiles` home, or of solving the whole puzzle if that list is empty.

    `limits` are the most slides for three stars, two and one. `start` is the board that the player
    is given.
    """

    ideas: ClassVar[Mapping[str, Phrase]] = {
        "walk": Phrase("Gap in front"),
        "park": Phrase("Park, then turn in"),
        "stuck": Phrase("Free the stuck tile"),
        "column": Phrase("Go by columns"),
    }

    def __init__(self, tiles: list[int], limits: tuple[int, ...], start: Sequence[int]) -> None:
        super().__init__(_task(tiles) if tiles else Phrase("Solve the puzzle"), limits)
        self.tiles, self._goals = tiles, method.goals(isqrt(len(start)))
        self._met = method.progress(start)
        self._finished = [t for goal in self._goals[: self._met] for t in goal if t in tiles]
        self.to_place = [tile for tile in tiles if tile not in self._finished]

    def spent(self, game: Fifteen) -> int:
        return game.steps

    def is_met(self, game: Fifteen) -> bool:
        return not _astray(game, self.tiles or range(1, len(game.tiles)))

    def progress(self, game: Fifteen) -> Phrase:
        """The task to show for `game`. It names tiles that began finished only if one is out."""
        is_whole = self.to_place and not _astray(game, self._finished)
        return _task(self.to_place) if is_whole else self.words

    def deliveries(self, game: Fifteen) -> tuple[Delivery, ...]:
        """Each tile to be placed, with its cell and its home, to mark; none if there are many."""
        return tuple(
            Delivery(tile, _cell(game, game.tiles.index(tile)), _cell(game, tile - 1))
            for tile in (self.to_place if len(self.to_place) <= MOST_MARKED else ())
        )

    def refute(self, game: Fifteen) -> Work[Refutation | None]:
        """Find what went wrong in the failed try `game`, and the moves that show it.

        It looks for a finished tile that was moved, then for one of a pair put home alone, and else
        takes the worst detour. `game` is rewound. None for a whole puzzle, or a long try.
        """
        if not (self.tiles and self.limits) or len(game.moves) > MOST_SEARCHED:
            return None
        moves, trail = game.moves[:], [game.fork()]  # The position after each number of moves.
        while game.moves:
            game.pop()
            trail.insert(0, game.fork())
        fault = self._breakage(trail) or self._half_a_pair(trail)
        ply, words, tiles = fault or (yield from self._detour(trail))
        first = max(ply - SHOWN_SLIDES, 0)
        cells = tuple(_cell(game, trail[ply].tiles.index(tile)) for tile in tiles)
        return Refutation(first, tuple(moves[first:ply]), words, cells)

    def _breakage(self, trail: list[Fifteen]) -> _Fault | None:
        """The first of the positions `trail` with a tile out that began finished; or None."""
        for ply, game in enumerate(trail):
            if broken := _astray(game, self._finished):
                words = Phrase("This moves {tile}, which was finished", tile=broken[0])
                return _Fault(ply, words, broken)
        return None

    def _half_a_pair(self, trail: list[Fifteen]) -> _Fault | None:
        """The last position in `trail` with one of a pair home, shutting the other out; or None."""
        for ply, game in reversed(list(enumerate(trail))[1:]):
            pair = self._goals[method.progress(game.tiles)]
            if len(pair) == 2 and _astray(game, pair) == pair[1:] and pair[1] in self.tiles:
                placing = method.Solving(game.tiles)
                locked = [tile - 1 for tile in self.tiles if game.tiles[tile - 1] == tile]
                if placing.way(pair[1], [pair[1] - 1], locked) is None:
                    words = Phrase("With {first} home alone, {last} cannot get in")
                    return _Fault(ply, words.given(first=pair[0], last=pair[1]), pair)
        return None

    def _detour(self, trail: list[Fifteen]) -> Work[_Fault]:
        """Find the few moves of `trail`, a try's positions, that lengthened the solution most."""
        wanted = max(n for n, goal in enumerate(self._goals, 1) if {*goal} & {*self.tiles})
        totals = []
        for game in trail:
            rest = yield from method.Solving(game.tiles).reach(wanted)
            totals.append(game.steps + len(rest.slides))

        def added(ply: int) -> int:
            """By how many slides the few moves up to `ply` lengthened the whole solution."""
            return totals[ply] - totals[max(ply - SHOWN_SLIDES, 0)]

        ply = max(range(1, len(trail)), key=added)
        words = Phrase(
            "The long way round: {count} move more",
            "The long way round: {count} moves more",
            count=added(ply),
        )
        return _Fault(ply, words if added(ply) > 0 else self.used_up, ())


def _astray(game: Fifteen, tiles: Iterable[int]) -> list[int]:
    """Which of `tiles` are not on their home cells in `game`."""
    board = game.tiles
    return [tile for tile in tiles if board[tile - 1] != tile]


def _cell(game: Fifteen, place: int) -> Cell:
    """The (x, y) of the cell numbered `place`, row by row, on the board of `game`."""
    return place % game.size, place // game.size


def _task(tiles: list[int]) -> Phrase:
    """The words that ask for the sorted `tiles`, such as "Get 1 to 10, 13 and 14 home"."""
    run = sum(tile == place for place, tile in enumerate(tiles, 1))
    names = [verbatim(tile) for tile in tiles]
    if run > 2:
        names[:run] = [Phrase("1 to {tile}", tile=run)]
    *others, last = names
    if not others:
        return (
            Phrase("Get {tiles} home", tiles=last)
            if run > 2
            else Phrase("Get tile {tile} home", tile=last)
        )
    return Phrase("Get {tiles} and {last} home", tiles=listed(*others, between=", "), last=last)


def start(board: str) -> dict[str, Any]:
    """Read a stage's drawn `board` into keywords for `Fifteen`. Raises `BadRecord`.

    It is drawn as rows of numbers, with a dot for the gap.
    """
    rows = [line.split() for line in board.strip().splitlines()]
    words = [word for row in rows for word in row]
    if {*map(len, rows)} != {len(rows)} or not all(w == "." or w.isdecimal() for w in words):
        raise BadRecord("a board is a square of numbers, with a dot for the gap")
    return {"start": [0 if word == "." else int(word) for word in words]}


def conditions(game: Fifteen) -> dict[str, Any]:
    """The play settings for a stage's record. The 15-puzzle needs none."""
    return {}


def goal(fields: Fields, limits: tuple[int, ...], game: Fifteen) -> Goal[Fifteen]:
    """Read the goal of a 15-puzzle stage from `fields`. Raises `BadRecord`.

    `limits` are the most slides for three stars, two and one. `game` is the starting position.
    """
    tiles = sorted(set(fields.each("home", int)))
    if not set(tiles) <= set(game.tiles) - {0}:
        raise BadRecord("home must list tiles of the puzzle")
    if not limits:
        raise BadRecord("stars must give the limits")
    home = Home(tiles, limits, game.tiles)
    if home.is_met(game):
        raise BadRecord("the goal is met before the first move")
    return home


def guide(game: Fifteen, goal: Home) -> Thinker:
    """Search for a hint in a 15-puzzle stage, once `game` has left the stage's own solution.

    It follows the method that the lessons teach, since a shortest solution would explain nothing.
    """
    return method.think(game, "master", 0)
