"""Years of ten games a day, in storage that counts its room as a browser does."""

from itertools import cycle, islice
from statistics import mean

from cart.play.specs import SPECS
from tools.libraries import BROWSER_CHARACTERS, Memory, play_carelessly, read_library

GAMES_A_YEAR = 3650
# So that careless play lasts about as long as a practised person's game.
KINDS: tuple[tuple[str, int, dict[str, int]], ...] = (
    ("2048", 1000, {"size": 6}),
    ("snake", 1500, {}),
    ("fifteen", 200, {}),
    ("gomoku", 45, {}),
)


def run() -> None:
    """One year has half the room, as in a browser that counts two bytes a character."""
    for years, room in ((1, BROWSER_CHARACTERS // 2), (3, BROWSER_CHARACTERS)):
        count = years * GAMES_A_YEAR
        storage, told = Memory(room), list[str]()
        library = read_library(storage, told)
        for seed, (name, most, options) in enumerate(islice(cycle(KINDS), count)):
            play_carelessly(library, name, seed, most, **options)
        again = read_library(storage, told)
        games, lengths = again.games(), [mean(g.length for g in again.games(n)) for n in SPECS]
        print(
            f"{room:,} characters: {len(games):,} summaries of {count:,}, "
            f"{sum(game.has_moves for game in games):,} with their moves; {len(told)} messages; "
            f"mean moves {', '.join(f'{length:.0f}' for length in lengths)}",
            flush=True,
        )
