"""Choosing a picture's palette where there is no Pillow: median cut, in pauses."""

from collections import Counter
from collections.abc import Generator
from operator import itemgetter

from cart.picture import MAX_COLOURS, SIDE, Picture

Colour = tuple[int, int, int]
_COARSE = bytes(value & 0xF8 | value >> 5 for value in range(256))  # Five bits a channel.


def quantise(rgba: bytes) -> Generator[float, None, Picture]:
    """Reduce a square of `SIDE` RGBA pixels to a picture with its own palette, by median cut.

    It pauses with the share done.
    """
    coarse, pixels = rgba.translate(_COARSE), list[Colour]()
    counts = Counter[Colour]()
    for start in range(0, len(coarse), 4 * SIDE):
        line = coarse[start : start + 4 * SIDE]
        pixels += zip(line[::4], line[1::4], line[2::4])
        counts.update(pixels[-SIDE:])
        yield 0.3
    boxes = [_measure(list(counts), counts)]
    while len(boxes) < MAX_COLOURS and max(boxes, key=itemgetter(0))[0]:
        boxes.sort(key=itemgetter(0))
        _, channel, colours = boxes.pop()
        middle = _mean(colours, counts, channel)
        boxes.append(_measure([c for c in colours if c[channel] <= middle], counts))
        boxes.append(_measure([c for c in colours if c[channel] > middle], counts))
        yield 0.3 + 0.7 * len(boxes) / MAX_COLOURS
    index = {colour: number for number, box in enumerate(boxes) for colour in box[2]}
    palette = (
        bytes(round(_mean(box[2], counts, channel)) for channel in range(3)) for box in boxes
    )
    return Picture(tuple(map(int.from_bytes, palette)), bytes(map(index.__getitem__, pixels)))


def _mean(colours: list[Colour], counts: Counter[Colour], channel: int) -> float:
    """The mean of one `channel` over `colours`, each weighted by its count of pixels."""
    return sum(c[channel] * counts[c] for c in colours) / sum(counts[c] for c in colours)


def _measure(colours: list[Colour], counts: Counter[Colour]) -> tuple[int, int, list[Colour]]:
    """Return (how much the box `colours` needs splitting, its widest channel, `colours`)."""
    spread, channel = max((max(v) - min(v), i) for i, v in enumerate(zip(*colours)))
    return spread**2 * sum(counts[c] for c in colours), channel, colours
