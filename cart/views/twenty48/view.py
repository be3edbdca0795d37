"""2048's view."""

import pyxel

from cart.console import colours, motion, paint, sound, text
from cart.console.events import Act, Event
from cart.console.layout import BOARD_MIDDLE_Y, WIDTH, Box
from cart.play.options import Variant
from cart.rules.game import DIRECTIONS
from cart.rules.phrase import NOTHING, Phrase
from cart.rules.squares import Cell
from cart.rules.twenty48 import GOAL_RANK, Shift, Twenty48
from cart.views.overlay import Overlay, bad_arrow, outline, ring
from cart.views.twenty48.paint import BIG_RANK, Tray, fanfare
from cart.views.view import LONG_AGO, Preferences, View

SLIDE_FRAMES, POP_FRAMES, POINTS_FRAMES, FANFARE_FRAMES = 6, 12, 36, 110
HUGE_RANK = 9  # From 512 up, a merge also shakes the tray.
SPARKS = (colours.WHITE, colours.CREAM, colours.GOLD, colours.ORANGE, colours.RED)
SHARDS = (colours.WHITE, colours.MIST, colours.HAZE)


def _sound_of(rank: int) -> str:
    """Name the sound of a move whose largest merge makes 2 ** `rank`; 0 means no merge."""
    if rank >= BIG_RANK:
        return "boom" if rank >= HUGE_RANK else "clang"
    return f"merge_{rank - 2}" if rank else "slide"


class Twenty48View(View[Twenty48]):
    """Draws a game of 2048, animates its slides and merges, and turns swipes into moves."""

    def __init__(self, game: Twenty48, variant: Variant, preferences: Preferences) -> None:
        super().__init__(game, variant, preferences)
        self._tray = Tray(self._game.size)
        self._shift = Shift([], [], None, None, 0)
        self._goal_frame = -LONG_AGO
        self._has_moved_since_goal = False

    def move_for(self, event: Event) -> str | None:
        """Return the direction of an arrow or swipe, or None. One that moves no tile is refused."""
        if event.act in (Act.MOVE, Act.SWIPE) and not event.again:
            if event.way in self._game.legal_moves():
                return event.way
            sound.play("refuse")
        return None

    def cell_at(self, x: int, y: int) -> Cell | None:
        tray = self._tray
        cell = (x - tray.left) // tray.pitch, (y - tray.top) // tray.pitch
        return cell if all(0 <= place < self._game.size for place in cell) else None

    def jump(self, game: Twenty48) -> None:
        super().jump(game)
        self._has_moved_since_goal = True

    def animate(self, change: Shift) -> Phrase:
        """Start the animation and sound of the move `change`. Returns words for a first 2048."""
        super().animate(change)
        self._shift, self._has_moved_since_goal = change, True
        made = [self._game.ranks[cell] for cell in change.merged]
        top, goals = max(made, default=0), sum(rank >= GOAL_RANK for rank in self._game.ranks)
        is_first_goal = top == GOAL_RANK and goals == made.count(GOAL_RANK)
        if change.deleted:
            sound.play("smash")
        elif is_first_goal:
            self._goal_frame, self._has_moved_since_goal = self._clock, False
            sound.play("goal")
            return Phrase("You made 2048! You can go on.")
        elif self._clock - self._goal_frame > FANFARE_FRAMES:
            sound.play(_sound_of(top))
        return NOTHING

    def draw(self, overlay: Overlay) -> None:
        tray = self._tray
        tray.draw()
        if self._shift.slides and self._age < SLIDE_FRAMES:
            done = motion.ease(self._age, SLIDE_FRAMES)
            for start, end, rank in self._shift.slides:
                (x0, y0), (x1, y1) = tray.places[start], tray.places[end]
                tray.draw_tile(x0 + (x1 - x0) * done, y0 + (y1 - y0) * done, rank)
        else:
            self._draw_settled(is_wobbling=overlay.is_tool_on and not self._is_calm)
            self._draw_impact()
            self._draw_points()
        if cursor := overlay.cursor:
            x, y = tray.places[cursor[1] * self._game.size + cursor[0]]
            paint.brackets(x - 1, y - 1, tray.side + 2, tray.side + 2, colours.WHITE)
            paint.sprite("hammer", x + tray.side - 6, y + 8)
        if self._age >= SLIDE_FRAMES:
            self._draw_marks(overlay)
        if overlay.hint:
            dx, dy = DIRECTIONS[overlay.hint.move]
            nudge = 0 if self._is_calm else self._clock // 4 % 6
            for step in (-1, 0, 1):
                reach = step * 16 + nudge
                paint.arrow(overlay.hint.move, WIDTH // 2 + dx * reach, BOARD_MIDDLE_Y + dy * reach)
        since_goal = self._clock - self._goal_frame
        if not (self._is_calm or overlay.glide):
            if since_goal < FANFARE_FRAMES and not self._has_moved_since_goal:
                fanfare(since_goal, FANFARE_FRAMES)
            motion.confetti(since_goal)

    def _draw_marks(self, overlay: Overlay) -> None:
        """Draw what a lesson points out: cells to aim for, ringed tiles and a mistaken swipe."""
        tray = self._tray
        places = (tray.places[y * self._game.size + x] for x, y in overlay.marks.aims)
        outline([Box(x, y, tray.side, tray.side) for x, y in places], 4)
        for x, y in overlay.marks.cells:
            ring(tray.left + x * tray.pitch, tray.top + y * tray.pitch, tray.side, tray.side)
        if way := DIRECTIONS.get(overlay.marks.mistake):
            for step in (-1, 0, 1):
                x, y = WIDTH // 2 + way[0] * step * 16, BOARD_MIDDLE_Y + way[1] * step * 16
                bad_arrow(overlay.marks.mistake, x, y, is_crossed=step == 0)

    def _draw_settled(self, is_wobbling: bool) -> None:
        """Draw the tiles once they have slid: merged ones pop, and the new one grows.

        A removed tile shrinks. `is_wobbling` shakes the others, while the player chooses one to
        remove.
        """
        tray, shift = self._tray, self._shift
        popped = (self._age - SLIDE_FRAMES) / POP_FRAMES
        growth = {}
        if popped < 1:
            growth = dict.fromkeys(shift.merged, round(tray.side / 14 * pyxel.sin(popped * 180)))
            if shift.born is not None:
                growth[shift.born] = -round((tray.side / 2 - 5) * (1 - motion.ease(popped, 0.7)))
        for cell, rank in enumerate(self._game.ranks):
            if rank and cell not in growth:
                x, y = tray.places[cell]
                if is_wobbling:
                    angle = self._clock * 24 + cell * 137
                    x, y = x + round(1.4 * pyxel.sin(angle)), y + round(pyxel.cos(angle * 0.7))
                tray.draw_tile(x, y, rank)
        for cell, grow in growth.items():
            tray.draw_tile(*tray.places[cell], self._game.ranks[cell], grow)
        if shift.deleted and self._age < POP_FRAMES:
            cell, rank = shift.deleted
            shrink = round((tray.side / 2 - 4) * self._age / POP_FRAMES)
            tray.draw_tile(*tray.places[cell], rank, -shrink)

    def _draw_impact(self) -> None:
        """Draw the sparks of the last move's big merge, or the shards of a removed tile."""
        tray, shift, frames = self._tray, self._shift, self._age - SLIDE_FRAMES
        if frames >= motion.BURST_FRAMES:
            return
        if shift.deleted:
            motion.burst(*tray.middle(shift.deleted[0]), self._age, 18, tray.side, SHARDS)
        cell = max(shift.merged, key=self._game.ranks.__getitem__, default=None)
        if cell is not None and (rank := self._game.ranks[cell]) >= BIG_RANK:
            force = min(rank - BIG_RANK, 5)
            reach = tray.side * (5 + force) // 5 + 6
            motion.ripple(*tray.middle(cell), frames, reach, colours.CREAM)
            motion.burst(*tray.middle(cell), frames, 14 + 7 * force, reach, SPARKS)
            if rank >= HUGE_RANK:
                motion.shake(frames, min(force, 4))

    def _draw_points(self) -> None:
        """Draw the points that the last move scored, rising from its largest merge."""
        if self._shift.points and self._age < POINTS_FRAMES:
            x, y = self._tray.places[max(self._shift.merged, key=self._game.ranks.__getitem__)]
            label = text.Letters("+" + text.fit_number(self._shift.points, 42, text.Font.TEXT)[0])
            half = text.width(label) // 2 + 2
            x = min(max(x + self._tray.side // 2, half), WIDTH - half)
            y += 3 - round(10 * motion.ease(self._age - SLIDE_FRAMES, POINTS_FRAMES))
            text.write(x, y, label, colours.WHITE, align=text.CENTRE, outline=colours.INK)
