"""What the study board and its set-up share: a board and buttons that take turns at the arrows."""

from abc import abstractmethod

from cart.console import sound
from cart.console.events import Act, Event
from cart.console.layout import BOARD_Y, ROW_Y
from cart.console.widgets import Button, Panel
from cart.rules import Gomoku
from cart.scenes.shell import Scene, Shell
from cart.views.gomoku.study_board import StudyBoardView


class BoardScreen(Scene):
    """Esc, or an arrow over the board's edge, leads to the buttons. Esc there leaves."""

    def __init__(self, shell: Shell, game: Gomoku, focus: int) -> None:
        self.shell = shell
        self.view = StudyBoardView(game, shell.settings)
        self.panel = Panel(self.buttons, self.view.world, focus)
        self.is_on_buttons = False

    @abstractmethod
    def buttons(self) -> list[Button]: ...

    @abstractmethod
    def choose(self, name: str) -> None:
        """The player has chosen that point."""

    @abstractmethod
    def leave(self) -> None: ...

    def square_at(self, event: Event) -> str | None:
        return self.view.square_at(event)

    def resume(self) -> None:
        self.view.stones.resume()
        self.panel.refresh()

    def handle(self, event: Event) -> None:
        if event.act is Act.BACK:
            sound.play("back")
            if self.is_on_buttons:
                self.leave()
            self.is_on_buttons = True
        elif event.act in (Act.HOVER, Act.TAP):
            self._point(event)
        elif self.is_on_buttons and event.act in (Act.MOVE, Act.OK):
            towards_board = "U" if self.panel.buttons[self.panel.focus].box.y > BOARD_Y else "D"
            if event.way == towards_board:
                self.is_on_buttons = False
            elif not (event.again and event.way in "UD"):
                self.panel.handle(event)
        elif event.act is Act.OK:
            self.choose(self.view.cursor)
        elif event.act in (Act.MOVE, Act.SWIPE):
            is_at_edge = not self.view.move_cursor(event.way)
            if is_at_edge and event.act is Act.MOVE and not event.again:  # A held key stops there.
                self._go_over_edge(event.way)

    def _point(self, event: Event) -> None:
        self.is_on_buttons = False
        if self.panel.handle(event):
            self.view.aim(None)
        elif self.view.point(event, name := self.square_at(event)):
            self.choose(self.view.cursor)
        elif name and event.act is Act.TAP:
            sound.play("ghost")
            self.view.stones.say(f"Tap again for {name}")

    def _go_over_edge(self, way: str) -> None:
        beyond = [
            index
            for index, button in enumerate(self.panel.buttons)
            if (way == "U" and button.box.y < BOARD_Y) or (way == "D" and button.box.y >= ROW_Y)
        ]
        if beyond:
            sound.play("focus")
            self.is_on_buttons = True
            if self.panel.focus not in beyond:
                self.panel.focus = beyond[0]

    def update(self) -> None:
        self.view.stones.update()
        self.panel.update()
