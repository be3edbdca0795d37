"""Each day's task in each game.

A file has a task to a line. Its first `WEEKS` lines are for Mondays, the next for Tuesdays, and so
on. A date's task never changes, so neither may those files. A line of Gomoku has black's stones,
white's, the side to move and the solution, parted by `/`. The others have a stage's keys, in JSON.
"""

import datetime
from dataclasses import replace
from typing import Any

from cart.play.origin import DAILY_STAGE
from cart.rules.document import BadRecord, Fields, parse_json
from cart.rules.game import quote
from cart.rules.phrase import Phrase
from cart.stages.reading import check_name, content_faults, lines, read_task
from cart.stages.stage import Stage

WEEKS, DAYS = 53, 7
SPARE_MOVES = (0, 1, 3)  # In Gomoku: beyond the solution's, for three stars, two and one.
TITLE = Phrase("Today's puzzle")


def daily_puzzle(date: datetime.date, game: str = "gomoku") -> Stage:
    """The puzzle of the day `date` in the game named `game`. Raises `StagesUnavailable`.

    Puzzles are easiest on Monday, and get harder until Sunday.
    """
    if not isinstance(date, datetime.date):
        raise ValueError(f"date must be a datetime.date, not {quote(date)}")
    check_name(game)
    week, weekday = divmod(date.toordinal() - 1, DAYS)  # Day 1 was a Monday.
    found = lines(name := f"daily-{game}.txt")
    with content_faults(name):
        if len(found) != WEEKS * DAYS:
            raise BadRecord(f"it has {len(found)} puzzles, not {WEEKS * DAYS}")
        line = found[weekday * WEEKS + week % WEEKS]
        fields = Fields(_win(line) if game == "gomoku" else parse_json(line))
        key = f"{DAILY_STAGE}{date.year:04}-{date.month:02}-{date.day:02}"
        task = read_task(game, key, fields)
        return replace(task, title=TITLE, text=_text(game, fields, task))


def _win(line: str) -> dict[str, Any]:
    """Turn a `line` of Gomoku's daily file into the keys of a stage whose goal is to win.

    The line has black's stones, white's, the side to move and the solution, parted by `/`.
    """
    black, white, to_move, solution = line.split("/")
    length = (len(solution.split()) + 1) // 2
    start = {"black": black.split(), "white": white.split(), "to_move": to_move.strip()}
    stars = [length + spare for spare in SPARE_MOVES]
    return {
        "options": {"start": start},
        "goal": {"win": True},
        "stars": stars,
        "solution": solution,
    }


def _text(game: str, fields: Fields, task: Stage) -> tuple[Phrase, ...]:
    """The instructions shown with `task`, a daily puzzle of `game` that was read from `fields`."""
    if game == "gomoku":
        return (
            Phrase(
                "Make a threat with every move. If the other\n"
                "side has an open three, only fours will do."
            ),
        )
    if game == "snake":
        one, two, _ = fields.part("goal").each("mice", int)
        return (Phrase("One star for {one} mice, and two for {two}.", one=one, two=two),)
    three, two, one = task.goal.limits
    if game == "2048":
        return (
            Phrase("One star if you last for {count} swipes.", count=task.goal.lasting),
            Phrase("Two for the tile, and three within {three}.", three=three),
        )
    return (
        Phrase("Par, the coach's own count, is {par} moves.", par=len(task.solution)),
        Phrase(
            "Three stars in {three}, two in {two}, one in {one}.", three=three, two=two, one=one
        ),
    )
