"""Eight weeks of days' tasks, at a first try by a simulated pupil of middling strength."""

from collections import Counter
from datetime import date, timedelta
from statistics import mean

from cart.play.notes import FRAMES_A_SECOND
from cart.play.snake import tick_frames
from cart.play.specs import SPECS
from cart.stages import Stage, daily_puzzle
from tools.pupils import MIDDLING, PUPILS
from tools.pupils.puzzles import solves

MONDAY, WEEKS = date(2027, 1, 4), 8
SECONDS_A_MOVE = 1  # Assumed, for a swipe or a slide.


def play(stage: Stage, seed: int) -> tuple[int, float]:
    """The stars, and the seconds."""
    game, stars, seconds = stage.deal(), None, 0.0
    pupil, variant = PUPILS[game.name](MIDDLING, seed), SPECS[game.name].variant_of(stage.record())
    while stars is None:
        is_timed = game.name == "snake"
        seconds += tick_frames(game, variant) / FRAMES_A_SECOND if is_timed else SECONDS_A_MOVE
        game.push(pupil.move(game))
        stars = stage.goal.stars(game)
    return stars, seconds


def run() -> None:
    days = [MONDAY + timedelta(days=number) for number in range(7 * WEEKS)]
    for name in ("2048", "snake", "fifteen"):
        results = [play(daily_puzzle(day, name), seed) for seed, day in enumerate(days)]
        print(f"{name}: days by stars {sorted(Counter(stars for stars, _ in results).items())}")
        for weekday in range(7):
            stars, seconds = zip(*results[weekday::7])
            print(f"  {days[weekday]:%a}: {mean(stars):.1f} stars, {mean(seconds):.0f} s")
    solved = [solves(daily_puzzle(day), MIDDLING, seed) for seed, day in enumerate(days)]
    print(f"gomoku: three stars on {sum(solved)} of {len(days)} days")
