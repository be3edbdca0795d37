"""Sharing a whole day: its stars, which spoil nothing, and a link to its four tasks."""

from datetime import date

from cart.console.layout import WIDTH, Box
from cart.console.widgets import Button
from cart.library.days import Task
from cart.play import words
from cart.play.goal import MOST_STARS
from cart.play.notes import Challenge
from cart.play.result import STARS
from cart.play.specs import SPECS
from cart.rules.codec import to_json
from cart.rules.phrase import NOTHING, Phrase, listed, verbatim
from cart.scenes.game.share import Sending
from cart.scenes.shell import Shell

STAR, NO_STAR, FLAME = "⭐", "▫️", "🔥"


def _caveat(task: Task) -> Phrase:
    if task.best and task.best.notes.repeat:
        return Phrase("(not at the first try)")
    return Phrase("(with help)") if task.best and task.best.notes.assisted else NOTHING


class ShareDay(Sending):
    """It is sent as the page opens. The page has the same in words, since the font has no emoji."""

    line_box = Box(8, 48, WIDTH - 16, 119)

    def __init__(self, shell: Shell, day: date) -> None:
        when, days = words.day(day.isoformat()), shell.library.past.days()
        super().__init__(shell, Phrase("Share"), subtitle=when)
        heading = Phrase("Quartet, {date}", date=when)
        shown, sent = [heading], [heading]
        for spec in SPECS.values():
            task = days.task(day, spec.name)
            stars = verbatim(STAR * task.stars + NO_STAR * (MOST_STARS - task.stars))
            sent.append(listed(stars, spec.title, _caveat(task), between=" "))
            result = Phrase("{game}: {stars}", game=spec.title, stars=STARS.show(task.stars))
            shown.append(listed(result, _caveat(task), between=" "))
        if day == days.today and days.streak:
            shown.append(words.streak(days.streak))
            sent.append(listed(verbatim(FLAME), shown[-1], between=" "))
        self.line, first = listed(*shown, between="\n"), next(iter(SPECS.values()))
        record = first.deal(first.variant({}), 0)
        record.play["challenge"] = to_json(Challenge(day=day.isoformat(), whole_day=True))
        self.send(listed(*sent, between="\n"), f"quartet-{day}", record.text())

    def buttons(self) -> list[Button]:
        return self.foot()
