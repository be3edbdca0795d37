"""Long work, a little on each frame, behind a progress bar."""

from collections.abc import Callable, Generator, Iterator
from typing import TypeVar

from cart.console import colours, paint
from cart.console.events import Act, Event
from cart.console.layout import WIDTH
from cart.console.widgets import Button
from cart.rules.phrase import Phrase
from cart.scenes.page import Page
from cart.scenes.shell import Shell

T = TypeVar("T")

UNSEEN_FRAMES = 12  # Work that is done by then shows no bar, which would only flash.


def load(shell: Shell, work: Generator[float, None, T], then: Callable[[T], object]) -> None:
    """Run `work` over as many frames as it needs, and pass its result to `then`.

    `work` yields the share that is done, from 0 to 1. If it takes long, a progress bar is shown.
    Back abandons it, and `then` is not called.
    """
    Loading(shell, work, then).update()


class Loading(Page):
    """The progress screen behind `load`. It goes on the stack only if the work outlasts a frame."""

    def __init__(
        self, shell: Shell, work: Generator[float, None, T], then: Callable[[T], object]
    ) -> None:
        super().__init__(shell, Phrase("Loading"))
        self._behind, self._frames = shell.top, 0
        self._share = 0.0
        self._early: list[Event] = []  # Keys pressed meanwhile, to pass on to the next screen.
        self._finish: Callable[[], object] = lambda: None

        def steps() -> Iterator[float]:
            result = yield from work
            self._finish = lambda: then(result)

        self._steps = steps()

    def buttons(self) -> list[Button]:
        return [self.back_button()]

    def handle(self, event: Event) -> None:
        """Let Back abandon the work, and keep other key presses for the screen that follows."""
        if event.act is Act.BACK or (event.act is Act.TAP and self.is_seen):
            super().handle(event)
        elif event.deliberate and not event.is_aimed:
            self._early.append(event)

    def update(self) -> None:
        """Do this frame's share of the work. When it ends, leave, and hand over the result."""
        shell = self.shell
        self._frames += 1
        if not shell.budget.spend(self._steps, self._note_share):
            if shell.top is not self:
                shell.push(self)
            return
        if shell.top is self:
            shell.pop()
        self._finish()
        for event in self._early:
            shell.top.handle(event)

    def _note_share(self, share: float) -> None:
        self._share = share

    @property
    def is_seen(self) -> bool:
        """Whether the work has taken so long that the bar is drawn in place of the last screen."""
        return self._frames > UNSEEN_FRAMES

    def draw(self) -> None:
        if not self.is_seen:
            self._behind.draw()
        else:
            super().draw()
            paint.bar(30, 150, WIDTH - 60, self._share, colours.GOLD)
