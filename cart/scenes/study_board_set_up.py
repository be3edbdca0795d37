"""Setting up a position on the study board: its stones, the side to move and the rule."""

from collections.abc import Callable
from functools import partial

import pyxel

from cart.console import colours, paint, sound, text
from cart.console.colours import Ramp
from cart.console.events import Act, Event
from cart.console.layout import BOARD_Y, ROW_Y, WIDTH, Box, row
from cart.console.widgets import Button
from cart.play.gomoku import RULE
from cart.play.result import counted
from cart.play.variations import Position, Variations
from cart.rules.gomoku import OTHER
from cart.scenes.loading import load
from cart.scenes.shell import Shell
from cart.scenes.study_board_screen import BoardScreen

TOP_ROW, ROW = row(2, 1, 1), row(ROW_Y, 41, 37, 37, 47, 37, 37)
STATUS = Box(2, 32, WIDTH - 4, BOARD_Y - 33)
TOOLS = {
    "black": "Place black stones, or take one off again",
    "white": "Place white stones, or take one off again",
    "remove": "Choose the stones to remove",
}
DONE = 7  # Its place among the buttons.


class Tool(Button):
    """A real stone lies on its icon, and it has a frame while it is the one in hand."""

    def __init__(self, box: Box, name: str, press: Callable[[], object], is_held: bool) -> None:
        super().__init__(
            box, name.title(), press, "study_stone" if name in OTHER else "study_remove"
        )
        self._name, self._is_held = name, is_held

    def draw(self, ramp: Ramp, sunk: bool) -> None:
        super().draw(ramp, sunk)
        x, y, w, h = self.box
        if self._name in OTHER:
            paint.sprite(f"{self._name}_13", x + w // 2, y + 9 + sunk)
        if self._is_held:
            for inset, colour in enumerate((colours.MINT, colours.TEAL)):
                pyxel.rectb(x + inset, y + inset, w - 2 * inset, h - 2 * inset, colour)


class SetUp(BoardScreen):
    """Done hands `then` another study, and leaves `study` as it was."""

    def __init__(self, shell: Shell, study: Variations, then: Callable[[Variations], None]) -> None:
        self._study, self._then = study, then
        self.positions = [Position.of(study.game)]  # After each change, so that it can be undone.
        self.tool = study.game.to_move
        super().__init__(shell, self.position.game(), focus=DONE)

    @property
    def position(self) -> Position:
        return self.positions[-1]

    def choose(self, name: str) -> None:
        stones = dict(self.position.stones)
        if stones.pop(name, None) == self.tool or self.tool == "remove":
            self._change(self.position._replace(stones=stones), "delete")
        else:
            self._change(self.position._replace(stones=stones | {name: self.tool}), self.tool)

    def _step_rule(self) -> None:
        values = {RULE.key: self.position.rule}
        RULE.step(values)
        self._change(self.position._replace(rule=values[RULE.key]))

    def _change_side(self) -> None:
        self._change(self.position._replace(to_move=OTHER[self.position.to_move]))

    def _clear(self) -> None:
        self._change(self.position._replace(stones={}, to_move="black"))

    def _take(self, tool: str) -> None:
        self.tool, self.is_on_buttons = tool, False

    def _change(self, position: Position, effect: str = "") -> None:
        try:
            game = position.game()
        except ValueError:
            self.view.stones.refuse("That would give both sides a five")
            return
        if position != self.position:
            self.positions.append(position)
            self.view.stones.jump(game)
            if effect:
                sound.play(effect)

    def _undo(self) -> None:
        if len(self.positions) > 1:
            sound.play("undo")
            self.positions.pop()
            self.view.stones.jump(self.position.game())

    def leave(self) -> None:
        first, shell = self.positions[0], self.shell
        if self.position == first:
            shell.pop()
            return
        # With the other side to move, or after Clear, the old moves would mean nothing.
        was_cleared = first.stones and not all(position.stones for position in self.positions)
        keeps_lines = self.position.to_move == first.to_move and not was_cleared

        def finish(study: Variations) -> None:
            self._then(study)
            shell.pop()
            if any(self._study.lines):
                shell.notices.post(self.view.stones.display(self._report(study)))

        load(shell, self._study.set_up(self.position, keeps_lines), finish)

    def _report(self, study: Variations) -> str:
        kept = f"This new study keeps {counted(len(study.lines), 'line')}."
        outcome = study.cuts_in_words() or (kept if any(study.lines) else "This is a new study.")
        return f"{outcome} The old study is whole: see More, then Studies."

    def buttons(self) -> list[Button]:
        side, rule = TOP_ROW
        cancel, *tools, clear, done = ROW
        return [
            Button(side, f"{self.position.to_move.title()} to move", self._change_side),
            Button(rule, f"Rule: {RULE.names[self.position.rule]}", self._step_rule),
            Button(cancel, "Cancel", self.shell.pop, "back"),
            *(
                Tool(box, name, partial(self._take, name), name == self.tool)
                for box, name in zip(tools, TOOLS)
            ),
            Button(clear, "Clear", self._clear, "delete", bool(self.position.stones)),
            Button(done, "Done", self.leave, "play"),
        ]

    def notice_box(self) -> Box | None:
        return None

    def handle(self, event: Event) -> None:
        if event.act is Act.UNDO:
            self._undo()
        elif event.act is Act.OWN:
            sound.play("press")
            self._take([*TOOLS, *TOOLS][list(TOOLS).index(self.tool) + 1])
        else:
            super().handle(event)

    def draw(self) -> None:
        view = self.view
        view.world.draw_backdrop()
        paint.slab(*STATUS, view.world.sunken)
        status = view.stones.message or TOOLS[self.tool]
        text.write(WIDTH // 2, STATUS.y + 3, status, colours.PAPER, align=text.CENTRE)
        view.stones.draw()
        if not self.is_on_buttons:
            view.draw_cursor(self.tool if self.tool in OTHER else None)
        view.world.draw_foot()
        self.panel.draw(self.is_on_buttons)
