"""Learn: what the coach suggests next and why, and the ways to Practice, Stages and Puzzles."""

from collections.abc import Callable
from functools import partial
from typing import Any

from cart.console import paint, text
from cart.console.colours import Ramp
from cart.console.layout import WIDTH, Box
from cart.console.widgets import Button, Offer
from cart.library.stars import path_stars
from cart.play.goal import MOST_STARS
from cart.play.spec import Spec
from cart.play.specs import SPECS
from cart.results.habits import due_mistakes
from cart.results.puzzles import puzzle_record
from cart.results.suggestion import need, suggest
from cart.rules.phrase import Phrase
from cart.scenes import go
from cart.scenes.shell import Shell
from cart.scenes.tabs import TABS, TabbedPage
from cart.stages import Stage, StagesUnavailable, stages
from cart.views import LOOKS

NEXT = Box(4, 83, WIDTH - 8, 88)
WAYS = [Box(4, 175 + 36 * place, WIDTH - 8, 34) for place in range(3)]


class NextUp(Button):
    """The large button with the coach's suggestion: `what` to do next, and `why`."""

    shares_row = False

    def __init__(self, spec: Spec[Any], what: Phrase, why: Phrase, run: Callable[[], None]) -> None:
        super().__init__(NEXT, Phrase("Next up"), run)
        self.what, self.why, self._picture = what, why, f"day_{spec.name}"

    def draw(self, ramp: Ramp, sunk: bool) -> None:
        (x, y, w, h), middle = self.box, WIDTH // 2
        y += sunk
        paint.slab(x, y, w, h - sunk, ramp)
        paint.sprite(self._picture, x + 20, y + 17)
        paint.icon("play", x + w - 18, y + 16, ramp.text)
        text.write(middle, y + 13, self.label, ramp.text, align=text.CENTRE, room=w - 76)
        text.write(middle, y + 33, self.what, ramp.text, text.Font.TITLE, text.CENTRE, room=w - 12)
        text.around(middle, y + 63, self.why, ramp.text, w - 20, most=3)


class Learn(TabbedPage):
    """The Learn page: a tab for each game, a suggestion, and Practice, Stages and Puzzles."""

    def __init__(self, shell: Shell, spec: Spec[Any] | None) -> None:
        """Open at the game `spec`; or else where a mistake is due, or there is most to gain."""
        super().__init__(shell, Phrase("Learn"), subtitle=Phrase("With your coach"))
        library, self._due = shell.library, due_mistakes(shell.library)
        if not spec and self._due and (game := library.past.summary(self._due[0][0])):
            spec = game.spec
        self.spec = spec or max(SPECS.values(), key=partial(need, library))
        self._first_spec, self.panel.focus = self.spec, len(TABS)

    def resume(self) -> None:
        self._due = due_mistakes(self.shell.library)
        self.choose(self.spec)
        super().resume()

    def choose(self, spec: Spec[Any]) -> None:
        library, self.spec = self.shell.library, spec
        self.panel.world = LOOKS[spec.name].world
        try:
            self._stages: list[Stage] = stages(spec.name)
        except StagesUnavailable:  # The map says why.
            self._stages = []
        self.suggestion = suggest(library, spec, [s for s in self._stages if not s.branch])
        self._stars = path_stars(library.past.attempts(spec.name))
        self._puzzles = puzzle_record(library, spec.name)

    def _next_up(self) -> NextUp:
        """Make the suggestion's button: for mistakes that are due, or else a stage or a puzzle."""
        shell, spec, (what, why, stage, habit) = self.shell, self.spec, self.suggestion
        if self._due and spec is self._first_spec:
            what = Phrase("Practise a mistake", "Practise {count} mistakes", count=len(self._due))
            why = Phrase(
                "They are from your own games. Getting them right on two days makes them stick."
            )
            return NextUp(spec, what, why, partial(go.practice, shell, self._due))
        if stage:
            return NextUp(spec, what, why, partial(go.stage, shell, spec, stage))
        return NextUp(spec, what, why, partial(go.puzzle, shell, spec, habit))

    def buttons(self) -> list[Button]:
        shell, spec, due, (tried, ratings, *_) = self.shell, self.spec, self._due, self._puzzles
        waiting = Phrase("No mistake is due. Reviews find them")
        if due:
            waiting = Phrase("One mistake is due", "{count} mistakes are due", count=len(due))
        total = MOST_STARS * len(self._stages)
        stars = Phrase("{earned} of {total} stars", earned=self._stars, total=total)
        rating = Phrase("Short tasks that suit your level")
        if tried:
            rating = Phrase("Puzzle rating {rating}", rating=ratings[-1])
        return [
            *self.tabs(),
            self._next_up(),
            Offer(
                WAYS[0], Phrase("Practice"), waiting, partial(go.practice, shell, due), bool(due)
            ),
            Offer(WAYS[1], Phrase("Stages"), stars, partial(go.stages, shell, spec)),
            Offer(WAYS[2], Phrase("Puzzles"), rating, partial(go.puzzle, shell, spec)),
            self.back_button(),
        ]
