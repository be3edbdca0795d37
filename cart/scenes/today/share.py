"""Sharing a whole day: its stars and numbers, which spoil nothing, and a link to its four tasks."""

from datetime import date

from cart.console.layout import WIDTH, Box
from cart.console.widgets import Button
from cart.play import marks, words
from cart.play.goal import MOST_STARS
from cart.play.notes import Challenge, Mark
from cart.play.specs import SPECS
from cart.rules.codec import to_json
from cart.rules.phrase import Phrase, listed, verbatim
from cart.scenes.game.share import Sending
from cart.scenes.shell import Shell

STAR, NO_STAR, FAILED, FLAME = "⭐", "▫️", "❌", "🔥"


def _emoji(mark: Mark | None) -> str:
    """Return a task's result as three emoji: a star for each earned, or a cross, and then blanks.

    `mark` is None if the task was not tried, which gives three blanks.
    """
    lit = [STAR] * mark.stars or [FAILED] if mark else []
    return "".join(lit) + NO_STAR * (MOST_STARS - len(lit))


class ShareDay(Sending):
    """The page that shares a day's results, which it does as soon as it is created.

    The message has emoji. The page shows it without them, since the font has none.
    """

    line_box = Box(8, 48, WIDTH - 16, 119)

    def __init__(self, shell: Shell, day: date) -> None:
        when, days = words.day(day.isoformat()), shell.library.past.days()
        super().__init__(shell, Phrase("Share"), subtitle=when)
        heading = Phrase("Quartet, {date}", date=when)
        shown, sent = [heading], [heading]
        own = {name: days.task(day, name).mark for name in SPECS}
        for name, spec in SPECS.items():
            mark = own[name]
            figure = marks.in_full(spec, mark)
            shown.append(Phrase("{game}: {result}", game=spec.title, result=figure))
            sent.append(listed(verbatim(_emoji(mark)), shown[-1], between=" "))
        if day == days.today and days.streak:
            shown.append(words.streak(days.streak))
            sent.append(listed(verbatim(FLAME), shown[-1], between=" "))
        self.line, first = listed(*shown, between="\n"), next(iter(SPECS.values()))
        record = first.deal(first.variant({}), 0)
        played = {name: mark for name, mark in own.items() if mark}
        record.play["challenge"] = to_json(Challenge(day=str(day), whole_day=True, marks=played))
        self.send(listed(*sent, between="\n"), f"quartet-{day}", record.text())

    def buttons(self) -> list[Button]:
        return self.foot()
