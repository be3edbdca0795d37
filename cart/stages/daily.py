"""The Gomoku puzzle of the day.

daily.txt has a puzzle to a line: black's stones, white's, the side to move and the solution, parted
by `/`. Its first `WEEKS` lines are for Mondays, the next for Tuesdays, and so on. A date's puzzle
never changes, so neither may that file.
"""

import datetime
from functools import cache

from cart.rules.document import BadRecord, Fields
from cart.rules.game import quote
from cart.rules.phrase import Phrase
from cart.stages.reading import content, read_stage
from cart.stages.stage import Stage

NAME, WEEKS, DAYS = "daily.txt", 53, 7
SPARE_MOVES = (0, 1, 3)  # Beyond the solution's, for three stars, two and one.
TITLE = Phrase("Today's puzzle")
TEXT = [
    Phrase("Make a threat with every move. If the other"),
    Phrase("side has an open three, only fours will do."),
]


@cache
def _lines() -> list[str]:
    with content(NAME) as text:
        if len(lines := text.strip().splitlines()) != WEEKS * DAYS:
            raise BadRecord(f"it has {len(lines)} puzzles, not {WEEKS * DAYS}")
        return lines


def daily_puzzle(date: datetime.date) -> Stage:
    """Easier on Monday, and harder by Sunday. Raises `StagesUnavailable`."""
    if not isinstance(date, datetime.date):
        raise ValueError(f"date must be a datetime.date, not {quote(date)}")
    week, weekday = divmod(date.toordinal() - 1, DAYS)  # Day 1 was a Monday.
    line = _lines()[weekday * WEEKS + week % WEEKS]
    with content(NAME):
        black, white, to_move, solution = line.split("/")
        length = (len(solution.split()) + 1) // 2
        start = {"black": black.split(), "white": white.split(), "to_move": to_move.strip()}
        fields = {
            "title": TITLE.template,
            "text": [line.template for line in TEXT],
            "options": {"start": start},
            "goal": {"win": True},
            "stars": [length + spare for spare in SPARE_MOVES],
            "solution": solution,
        }
        return read_stage(
            "gomoku", f"daily-{date.year:04}-{date.month:02}-{date.day:02}", Fields(fields)
        )
