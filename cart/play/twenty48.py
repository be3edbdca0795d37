"""2048's options, measures and results."""

from collections.abc import Sequence

from cart.play.options import Option, Variant, size_option
from cart.play.result import (
    ACCURACY,
    MOVES,
    SCORE,
    Cause,
    Level,
    Measure,
    Milestone,
    Result,
    Verdict,
)
from cart.play.spec import Spec
from cart.rules.phrase import Phrase, verbatim
from cart.rules.record import Record
from cart.rules.squares import squares
from cart.rules.symmetry import Symmetry
from cart.rules.twenty48 import GOAL_RANK, Twenty48

TILE = Measure("tile", Phrase("Highest tile"), verbatim, Phrase("Highest tile"))
SWIPES = Measure(
    "swipes",
    Phrase("Swipes to the tile"),
    lambda count: Phrase("{count:,} swipe", "{count:,} swipes", count=count),
    less_is_better=True,
)
TILE_STARS = 2  # A day's task gives so many for making its tile.


class Twenty48Spec(Spec[Twenty48]):
    name, title = Twenty48.name, Phrase("2048")
    rules = Phrase(
        "Slide all the tiles one way. Two equal tiles that meet merge into their sum, and a new "
        "tile appears. Make 2048, then go on. The game is over when nothing can move."
    )
    options = (
        size_option(range(3, 9), 4),
        Option(
            "fours",
            Phrase("New tiles"),
            {True: Phrase("2s and 4s"), False: Phrase("2s only")},
            True,
            is_rule=True,
        ),
    )
    figures = (SCORE, TILE, MOVES, ACCURACY)
    bests, trend, averaged, highest = (SCORE,), SCORE, (SCORE, MOVES, ACCURACY), (TILE,)
    first_milestone = 256
    steadiest, task_measure, task_trend = ACCURACY, SWIPES, ACCURACY

    def result(self, game: Twenty48, variant: Variant) -> Result:
        """The game's result so far: its score and highest tile. A stuck board is a loss."""
        measures = {SCORE.key: game.score, TILE.key: 1 << max(game.ranks)}
        if game.outcome:
            return Result(Verdict.LOST, Cause.STUCK, measures)
        return Result(Verdict.UNFINISHED, Cause.NONE, measures)

    def level(self, games: Sequence[tuple[Variant, Result]]) -> Level:
        """Sum up the player's recent games as the highest tile that half of them reached."""
        tiles = sorted(result.measures[TILE.key] for _, result in games)
        tile = tiles[len(tiles) // 2]
        names = {"tile": tile, "made": sum(each >= tile for each in tiles), "count": len(tiles)}
        return Level(
            Phrase("{tile} in your last game", "{tile} in {made} of your last {count}", **names),
            Phrase("Usually {tile}", tile=tile),
        )

    def task_number(self, result: Result, stars: int, tries: int) -> int | None:
        """How many swipes a try at a daily task took, if it made the task's tile."""
        return result.measures[MOVES.key] if stars >= TILE_STARS else None

    def milestone(self, variant: Variant, result: Result) -> Milestone | None:
        """The game's highest tile as a landmark, if it is high enough to be one."""
        if (tile := result.measures[TILE.key]) < self.first_milestone:
            return None
        return Milestone(tile, Phrase("Your first {tile}", tile=tile))

    def turned(self, record: Record, game: Twenty48, symmetry: Symmetry) -> Record:
        """A record that starts from the tiles of `game`, turned or mirrored by `symmetry`."""
        rows, faces = game.rows, game.rows
        for x, y in squares(game.size).values():
            u, v = symmetry.cell((x, y))
            rows[v][u] = faces[y][x]
        return Record.of(Twenty48(seed=game.seed, fours=game.fours, start=rows))

    def reaches_goal(self, result: Result) -> bool:
        """Whether the game counts as won: it has made a 2048 tile, however it ends."""
        return result.measures[TILE.key] >= 1 << GOAL_RANK

    def is_help(self, move: str) -> bool:
        """Whether `move` removes a tile, which makes the game assisted."""
        return move.startswith("x")
