"""Easing, and the short effects that mark a crash, a merge or a win."""

from collections.abc import Sequence

import pyxel

from cart.console import colours
from cart.console.layout import BOARD_SIDE, BOARD_Y, WIDTH
from cart.rules.dice import Dice

CONFETTI_FRAMES, BURST_FRAMES, SHAKE_FRAMES = 150, 32, 14
_COLOURS = (colours.GOLD, colours.SKY, colours.ROSE, colours.LIME, colours.WHITE, colours.ORANGE)
_dice = Dice(0)
# For each piece of confetti: its x, how far above the board it starts, and its speed.
_SCRAPS = [(_dice.below(WIDTH), _dice.below(90), 2.3 + _dice.below(16) / 10) for _ in range(54)]


def ease(frames: float, duration: float) -> float:
    """Return how far an animation has come after `frames` of its `duration`, from 0 to 1.

    It is fast at first, and settles gently.
    """
    return 1.0 if frames >= duration else 1 - (1 - max(frames, 0) / duration) ** 2


def burst(x: float, y: float, frames: int, count: int, reach: int, shades: Sequence[int]) -> None:
    """Draw a burst of `count` scraps from `x`, `y`, as it looks `frames` after it began.

    The scraps fly out by up to `reach` pixels, fall, shrink, and run through `shades`.
    """
    if not 0 <= frames < BURST_FRAMES:
        return
    spent = frames / BURST_FRAMES
    flown, side = reach * ease(frames + 3, BURST_FRAMES), 4 - int(3.9 * spent**2)
    pyxel.clip(0, BOARD_Y, WIDTH, BOARD_SIDE)
    for scrap in range(count):
        angle, far = scrap * 137.5, flown * (0.6 + scrap * 7 % 5 / 10)
        left, top = x + far * pyxel.cos(angle), y + far * pyxel.sin(angle) + 14 * spent**2
        shade = shades[min(int(spent**2 * len(shades)) + scrap % 2, len(shades) - 1)]
        pyxel.rect(left, top + 1, side, side, colours.INK)
        pyxel.rect(left, top, side, side, shade)
    pyxel.clip()


def ripple(x: float, y: float, frames: int, reach: int, colour: int) -> None:
    """Draw a ring that spreads from `x`, `y` to `reach` pixels, `frames` after it began."""
    length = BURST_FRAMES // 2
    if 0 <= frames < length:
        pyxel.clip(0, BOARD_Y, WIDTH, BOARD_SIDE)
        for inset in range(3 - 3 * frames // length):
            pyxel.circb(x, y, reach * ease(frames + 2, length) - inset, colour)
        pyxel.clip()


def shake(frames: int, strength: int) -> None:
    """Shift the board that is already drawn, for a shake that began `frames` ago.

    The shake starts at `strength` pixels and dies away.
    """
    if 0 <= frames < SHAKE_FRAMES:
        left = strength * (1 - frames / SHAKE_FRAMES)
        dx, dy = round(left * pyxel.sin(frames * 110)), round(left * pyxel.cos(frames * 80))
        board = pyxel.Image(WIDTH, BOARD_SIDE)  # Pyxel cannot copy the screen onto itself.
        board.blt(0, 0, pyxel.screen, 0, BOARD_Y, WIDTH, BOARD_SIDE)
        pyxel.clip(0, BOARD_Y, WIDTH, BOARD_SIDE)
        pyxel.blt(dx, BOARD_Y + dy, board, 0, 0, WIDTH, BOARD_SIDE)
        pyxel.clip()


def confetti(frames: int) -> None:
    """Draw a shower of confetti over the board, as it looks `frames` after it began."""
    if frames >= CONFETTI_FRAMES:
        return
    for count, (x, above, speed) in enumerate(_SCRAPS):
        y = speed * frames - above
        if 0 <= y < BOARD_SIDE - 3:
            wide = (frames // 5 + count) % 3 + 1
            sway = 5 * pyxel.sin(frames * 7 + count * 40)
            pyxel.rect(x + sway, BOARD_Y + y, wide, 4 - wide, _COLOURS[count % len(_COLOURS)])
