"""Buttons in a row take their widths from their labels, where the planned ones are too narrow."""

from collections.abc import Sequence

from cart.console import text
from cart.console.layout import Box
from cart.rules.phrase import Phrase

PADDING, LEAST_WIDTH = 5, 27


def fitted(row: Sequence[tuple[Box, Phrase]]) -> list[Box]:
    """Return new boxes for a row of buttons, with the width shared out so that the labels fit.

    `row` has each button's planned box and its label, from left to right. The row keeps its total
    width and its gaps. If there is not room for all, some labels get only enough for two lines.
    """
    boxes = [box for box, _ in row]
    needs = [max(text.width(label) + PADDING, LEAST_WIDTH) for _, label in row]
    least = [max(text.least_width(label) + PADDING, LEAST_WIDTH) for _, label in row]
    total = sum(box.w for box in boxes)
    for place in sorted(range(len(row)), key=lambda place: least[place] - needs[place]):
        if sum(needs) > total:
            needs[place] = least[place]
    widths = [max(box.w, need) for box, need in zip(boxes, needs)]
    for _ in range(sum(widths) - total):  # A pixel at a time, from whichever has most to spare.
        narrowable = (place for place in range(len(row)) if widths[place] > LEAST_WIDTH)
        widths[max(narrowable, key=lambda place: widths[place] - needs[place])] -= 1
    shifts = [sum(widths[:place]) - sum(b.w for b in boxes[:place]) for place in range(len(row))]
    return [box._replace(x=box.x + dx, w=w) for box, dx, w in zip(boxes, shifts, widths)]
