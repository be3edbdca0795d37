"""The chart of a player's results: a dot for each game, a moving average, and milestones."""

from statistics import fmean

import pyxel

from cart.console import colours, paint, text
from cart.console.layout import Box
from cart.console.world import World
from cart.play import words
from cart.results.progress import Story
from cart.rules.phrase import Phrase, listed

MOST_DOTS = 100  # With more games than this, several share a dot.
# The average takes in this many dots on either side, or this share of all if that is more.
LEAST_SMOOTHING, SMOOTHING_SHARE = 4, 0.1
DATES_HEIGHT = 11
MOMENT_SPRITES = {False: "star", True: "tick"}  # By whether it is a habit that was dropped.


class ResultsLine:
    """A chart of the results in `story`, laid out once in `box`. Better is always higher."""

    def __init__(self, story: Story, box: Box) -> None:
        self._story, self._box, count = story, box, len(story.points)
        dots = min(count, MOST_DOTS)
        ranges = [range(count * n // dots, count * (n + 1) // dots) for n in range(dots)]
        # A dot is the mean of at most eight of its games, which keeps a long history quick.
        values = [fmean(story.points[p].value for p in r[:: len(r) // 8 + 1]) for r in ranges]
        self._low, self._high = self._limits(values)
        left = box.x + 4 + max(text.width(label) for label in self._labels())
        self._plot = Box(left + 3, box.y + 6, box.x + box.w - left - 9, box.h - 9 - DATES_HEIGHT)
        reach = max(LEAST_SMOOTHING, round(dots * SMOOTHING_SHARE))
        average = [fmean(values[max(n - reach, 0) : n + reach + 1]) for n in range(dots)]
        self._dots, self._average = (
            [(self._x(n, dots), self._y(value)) for n, value in enumerate(each)]
            for each in (values, average)
        )
        self._moments = [(self._dots[m.place * dots // count], m.is_habit) for m in story.moments]
        self._dates = self._dates_with_room([story.points[r[0]].game.notes.date for r in ranges])

    def _limits(self, values: list[float]) -> tuple[int, int]:
        """Return the values at the bottom and the top of the plot, rounded to the measure's step.

        If less is better, the larger is at the bottom.
        """
        measure = self._story.measure
        least, most = int(min(values)) // measure.step, -(-round(max(values)) // measure.step)
        least = least if measure.less_is_better else 0
        least, most = least * measure.step, max(most, least + 1) * measure.step
        return (most, least) if measure.less_is_better else (least, most)

    def _labels(self) -> tuple[Phrase, Phrase]:
        """Return the labels of the vertical axis: the top one, and then the bottom one."""
        return self._story.measure.show(self._high), self._story.measure.show(self._low)

    def _x(self, place: int, count: int) -> int:
        """Return the screen x of dot number `place`, of `count` that are spread evenly."""
        return self._plot.x + (
            self._plot.w * place // (count - 1) if count > 1 else self._plot.w // 2
        )

    def _y(self, value: float) -> int:
        """Return the screen y at which a result of `value` is plotted."""
        share = (value - self._low) / (self._high - self._low)
        return self._plot.y + round(self._plot.h * (1 - share))

    def _dates_with_room(self, dates: list[str]) -> list[tuple[int, Phrase]]:
        """Return the horizontal axis's labels, each with its left x, given the date of each dot.

        They mark each new month, or each new day if there are only one or two months. A label that
        would overlap the one before is left out.
        """
        by_month = len({date[:7] for date in dates}) > 2
        form, length = (Phrase("{month} {year}"), 7) if by_month else (Phrase("{day} {month}"), 10)
        labels, free, last = [], self._box.x, ""
        for (x, _), date in zip(self._dots, dates):
            label = words.day(date, form)
            width = text.width(label)
            left = min(max(x - width // 2, self._box.x), self._box.x + self._box.w - width)
            if date[:length] != last and left >= free:
                labels.append((left, label))
                free = left + width + 10
            last = date[:length]
        return labels

    def draw(self, world: World) -> None:
        (x, y, w, h), floor = self._plot, self._plot.y + self._plot.h
        latest = (self._story.measure.show(point.value) for point in self._story.points[-5:])
        with text.picture(Phrase("Latest results: {values}", values=listed(*latest, between=", "))):
            for label, top in zip(self._labels(), (y, floor)):
                text.write(x - 6, top - 4, label, colours.MIST, align=text.RIGHT)
            for left, label in self._dates:
                text.write(left, floor + 6, label, colours.MIST)
        for (x0, y0), (x1, y1) in zip(self._average, self._average[1:]):
            pyxel.tri(x0, y0, x1, y1, x1, floor, world.sunken.light)
            pyxel.tri(x0, y0, x0, floor, x1, floor, world.sunken.light)
        for top in (y, y + h // 2, floor):
            for dash in range(x - 2, x + w + 2, 4):
                pyxel.rect(dash, top, 1 if top < floor else 4, 1, colours.HAZE)
        side = 2 if len(self._dots) > 30 else 3 if len(self._dots) > 5 else 4
        for dot_x, dot_y in self._dots:
            pyxel.rect(dot_x - 1, dot_y - 1, side, side, colours.MIST)
        for (x0, y0), (x1, y1) in zip(self._average, self._average[1:]):
            pyxel.line(x0, y0 + 1, x1, y1 + 1, world.accent.shadow)
            pyxel.line(x0, y0, x1, y1, world.accent.light)
        for (dot_x, dot_y), is_habit in self._moments:
            paint.sprite(MOMENT_SPRITES[is_habit], dot_x, dot_y)
