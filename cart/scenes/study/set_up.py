"""Setting up a position on the study board: its stones, the side to move and the rule."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pyxel

from cart.console import colours, paint, sound, text
from cart.console.colours import Ramp
from cart.console.events import Act, Event
from cart.console.layout import BOARD_Y, ROW_Y, WIDTH, Box, row
from cart.console.widgets import Button
from cart.console.widths import PADDING
from cart.play.gomoku import COLOURS, OPPONENT, RULE
from cart.play.notes import Notes
from cart.play.origin import Source
from cart.play.session import Session
from cart.play.variations import Position, Variations
from cart.rules.gomoku import OTHER, Gomoku
from cart.rules.phrase import Phrase, listed
from cart.rules.record import Record
from cart.scenes.loading import load
from cart.scenes.shell import Scene, Shell
from cart.scenes.study.keeping import keep
from cart.table.table import Table

TOP_ROW, ROW = row(2, 2, 2.4, 1), row(ROW_Y, 1, 1, 1, 1, 1)
STATUS = Box(2, 32, WIDTH - 4, BOARD_Y - 33)
TOOLS = {
    "black": Phrase("Place black stones, or take one off again"),
    "white": Phrase("Place white stones, or take one off again"),
    "remove": Phrase("Choose the stones to remove"),
}
DONE = 7  # The index of Done among the buttons.


class StoneButton(Button):
    """A button that selects a tool: a black stone, a white stone or Remove.

    It has a frame while its tool is the selected one.
    """

    def __init__(self, box: Box, name: str, press: Callable[[], object], is_held: bool) -> None:
        super().__init__(
            box,
            COLOURS.get(name, Phrase("Remove")),
            press,
            "study_stone" if name in OTHER else "study_remove",
        )
        self._name, self.is_chosen = name, is_held

    def draw(self, ramp: Ramp, sunk: bool) -> None:
        super().draw(ramp, sunk)
        x, y, w, h = self.box
        if self._name in OTHER and text.width(self.label) <= w - PADDING:
            paint.sprite(f"{self._name}_13", x + w // 2, y + 9 + sunk)
        if self.is_chosen:
            for inset, colour in enumerate((colours.MINT, colours.TEAL)):
                pyxel.rectb(x + inset, y + inset, w - 2 * inset, h - 2 * inset, colour)


def _session_of(position: Position) -> Session[Gomoku]:
    """Return a session that only shows `position`. Raises `ValueError` if both sides have five."""
    record = replace(Record.of(position.game()), play={OPPONENT.key: "friend"})
    return Session(record, Notes(Source.STUDY))


class SetUp(Scene):
    """The screen for editing a study's position.

    Done passes a new study with the edited position to `then`, and leaves `study` as it was.
    """

    name = Phrase("Set up")

    def __init__(self, shell: Shell, study: Variations, then: Callable[[Variations], None]) -> None:
        self.shell, self._study, self._then = shell, study, then
        self.positions = [Position.of(study.game)]  # The position after each change, for Undo.
        self.tool = study.game.to_move  # "black", "white" or "remove".
        self.table = Table(shell, _session_of(self.position), self._buttons, self.back, self.choose)
        self.panel, self.table.takes_any_cell = self.table.panel, True
        self.panel.focus = DONE

    @property
    def position(self) -> Position:
        return self.positions[-1]

    def choose(self, name: str) -> None:
        """Use the selected tool on the square `name`.

        Placing a stone on its own colour removes it.
        """
        stones = dict(self.position.stones)
        if stones.pop(name, None) == self.tool or self.tool == "remove":
            self._change(self.position._replace(stones=stones), "delete")
        else:
            self._change(self.position._replace(stones=stones | {name: self.tool}), self.tool)

    def _step_rule(self) -> None:
        """Change the position to the next of Gomoku's rules."""
        values = {RULE.key: self.position.rule}
        RULE.step(values)
        self._change(self.position._replace(rule=values[RULE.key]))

    def _change_side(self) -> None:
        self._change(self.position._replace(to_move=OTHER[self.position.to_move]))

    def _clear(self) -> None:
        self._change(self.position._replace(stones={}, to_move="black"))

    def _select_tool(self, tool: str) -> None:
        """Select `tool`, a key of `TOOLS`, and hand the arrows back to the board."""
        self.tool, self.table.is_on_buttons = tool, False

    def _change(self, position: Position, effect: str = "") -> None:
        """Show `position` as the next edit, with the sound `effect`. Two fives are refused."""
        try:
            session = _session_of(position)
        except ValueError:
            self.table.refuse(Phrase("That would give both sides a five"))
            return
        if position != self.position:
            self.positions.append(position)
            self.table.show(session)
            if effect:
                sound.play(effect)

    def _undo(self) -> None:
        """Take back the last edit of the position, if there is one."""
        if len(self.positions) > 1:
            sound.play("undo")
            self.positions.pop()
            self.table.show(_session_of(self.position))

    def back(self) -> None:
        """Finish editing, as Done does: make a new study of the position if it has changed.

        The old study is kept, so that Studies leads back to it.
        """
        first, shell = self.positions[0], self.shell
        if self.position == first:
            shell.pop()
            return
        # With the other side to move, or after Clear, the old moves would mean nothing.
        was_cleared = first.stones and not all(position.stones for position in self.positions)
        keeps_lines = self.position.to_move == first.to_move and not was_cleared

        def finish(study: Variations) -> None:
            old = self._study
            if not old.kept_as and (any(old.lines) or old.game.stones):
                keep(shell.library, old)  # So that Studies leads back to it.
            self._then(study)
            shell.pop()
            if any(self._study.lines):
                shell.notices.post(self._report(study))

        load(shell, self._study.set_up(self.position, keeps_lines), finish)

    def _report(self, study: Variations) -> Phrase:
        """Return a notice of which lines the new `study` has kept, and where the old one is."""
        outcome = Phrase("This is a new study.")
        if any(study.lines):
            count = len(study.lines)
            outcome = Phrase(
                "This new study keeps {count} line.",
                "This new study keeps {count} lines.",
                count=count,
            )
        old = Phrase("The old study is whole: see More, then Studies.")
        return listed(study.cuts_in_words() or outcome, old, between=" ")

    def _buttons(self) -> list[Button]:
        (side, rule, clear), (cancel, *tools, done), position = TOP_ROW, ROW, self.position
        return [
            Button(
                side,
                Phrase("{colour} to move", colour=COLOURS[position.to_move]),
                self._change_side,
            ),
            Button(rule, Phrase("Rule: {rule}", rule=RULE.names[position.rule]), self._step_rule),
            Button(clear, Phrase("Clear"), self._clear, enabled=bool(position.stones)),
            Button(cancel, Phrase("Cancel"), self.shell.pop, "back"),
            *(
                StoneButton(box, name, partial(self._select_tool, name), name == self.tool)
                for box, name in zip(tools, TOOLS)
            ),
            Button(done, Phrase("Done"), self.back, "play"),
        ]

    def resume(self) -> None:
        self.table.resume()

    def update(self) -> None:
        self.table.update()

    def notice_box(self) -> Box | None:
        """Return None, so that notices wait: this screen has no room for them."""
        return None

    def handle(self, event: Event) -> None:
        """Act on `event`. Undo takes back an edit, and X selects the next tool."""
        if event.act is Act.UNDO:
            self._undo()
        elif event.act is Act.OWN:
            sound.play("press")
            self._select_tool([*TOOLS, *TOOLS][list(TOOLS).index(self.tool) + 1])
        else:
            self.table.handle(event)

    def draw(self) -> None:
        table, world = self.table, self.table.look.world
        world.draw_backdrop(0, BOARD_Y)
        paint.slab(*STATUS, world.sunken)
        status = table.message or TOOLS[self.tool]
        text.write(
            WIDTH // 2, STATUS.y + 3, status, colours.PAPER, align=text.CENTRE, room=STATUS.w - 6
        )
        table.draw_board(ghost=self.tool if self.tool in OTHER and table.cursor.is_aimed else "")
        table.draw_buttons()
