"""A year of ten games a day, in storage that counts its room as a browser does."""

from itertools import cycle, islice
from statistics import mean

from cart.play.specs import SPECS
from tools.libraries import BROWSER_CHARACTERS, Memory, play_carelessly, read_library

GAMES = 3650
# So that careless play lasts about as long as a practised person's game.
KINDS: tuple[tuple[str, int, dict[str, int]], ...] = (
    ("2048", 1000, {"size": 6}),
    ("snake", 1500, {}),
    ("fifteen", 200, {}),
    ("gomoku", 45, {}),
)


def run() -> None:
    """Half the room too, for a browser that counts two bytes a character."""
    for room in (BROWSER_CHARACTERS, BROWSER_CHARACTERS // 2):
        storage, told = Memory(room), list[str]()
        library = read_library(storage, told)
        for seed, (name, most, options) in enumerate(islice(cycle(KINDS), GAMES)):
            play_carelessly(library, name, seed, most, **options)
        again = read_library(storage, told)
        games, lengths = again.games(), [mean(g.length for g in again.games(n)) for n in SPECS]
        print(
            f"{room:,} characters: {len(games):,} summaries of {GAMES:,}, "
            f"{sum(game.has_moves for game in games):,} with their moves; {len(told)} messages; "
            f"mean moves {', '.join(f'{length:.0f}' for length in lengths)}",
            flush=True,
        )
