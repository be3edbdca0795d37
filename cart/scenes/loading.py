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
    """Run `work`, and hand its result to `then`. Back gives up."""
    Loading(shell, work, then).update()


class Loading(Page):
    def __init__(
        self, shell: Shell, work: Generator[float, None, T], then: Callable[[T], object]
    ) -> None:
        super().__init__(shell, Phrase("Loading"))
        self._behind, self._frames = shell.top, 0
        self._share = 0.0
        self._early: list[Event] = []  # Keys pressed meanwhile; they are meant for what comes.
        self._finish: Callable[[], object] = lambda: None

        def steps() -> Iterator[float]:
            result = yield from work
            self._finish = lambda: then(result)

        self._steps = steps()

    def buttons(self) -> list[Button]:
        return [self.back_button()]

    def handle(self, event: Event) -> None:
        if event.act is Act.BACK or (event.act is Act.TAP and self.is_seen):
            super().handle(event)
        elif event.deliberate and not event.is_aimed:
            self._early.append(event)

    def update(self) -> None:
        shell = self.shell
        self._frames += 1
        if not shell.budget.spend(self._steps, self._progress):
            if shell.top is not self:
                shell.push(self)
            return
        if shell.top is self:
            shell.pop()
        self._finish()
        for event in self._early:
            shell.top.handle(event)

    def _progress(self, share: float) -> None:
        self._share = share

    @property
    def is_seen(self) -> bool:
        """Whether it has taken long enough to show itself in place of the screen behind."""
        return self._frames > UNSEEN_FRAMES

    def draw(self) -> None:
        if not self.is_seen:
            self._behind.draw()
        else:
            super().draw()
            paint.bar(30, 150, WIDTH - 60, self._share, colours.GOLD)
