"""Bests and averages, for one choice of a game's options at a time."""

from functools import partial

from cart.console import colours, text
from cart.console.layout import ROW_Y, WIDTH, Box, row
from cart.console.widgets import Button, Choice, Offer
from cart.library.standings import Best
from cart.play import words
from cart.play.options import Option, Variant
from cart.play.result import DNF, Measure, with_commas
from cart.play.specs import SPECS
from cart.rules.phrase import NOTHING, Phrase, listed
from cart.scenes import go
from cart.scenes.page import Page
from cart.scenes.question import Question
from cart.scenes.shell import Shell
from cart.views import LOOKS

CHOICE = Box(4, 47, WIDTH - 8, 27)
BESTS_Y, BEST_PITCH, FIGURES = 77, 33, Box(4, 144, WIDTH - 8, 137)


def _best_button(
    box: Box, shell: Shell, label: Phrase, measure: Measure, best: Best | None
) -> Button:
    """Return a button that shows `best` and opens the game that set it.

    With None, it is disabled.
    """
    if not best:
        return Offer(box, label, Phrase("None yet"), lambda: None, enabled=False)
    detail = listed(measure.show(best.value), words.day(best.game.notes.date))
    return Offer(box, label, detail, partial(go.past_game, shell, best.game))


class Bests(Page):
    """The page of a game's bests and averages. It opens at the options `variant`."""

    def __init__(self, shell: Shell, variant: Variant) -> None:
        self._spec = spec = SPECS[variant.game]
        super().__init__(shell, Phrase("Bests"), LOOKS[spec.name].world, spec.title)
        self._variants = sorted(
            {variant, *shell.library.past.variants(spec.name)},
            key=lambda v: [v.value(option) for option in spec.options],
        )
        self.variant = variant
        # By measure, and whether assisted.
        self.bests: dict[tuple[Measure, bool], Best | None] = {}
        # Labels and values. Played and Won come first.
        self.figures: list[tuple[Phrase, Phrase]] = []

    def resume(self) -> None:
        self._look_up()
        super().resume()

    def _step(self, by: int) -> None:
        """Show the set of options that is `by` places on, among those that have been played."""
        self.variant = self._variants[
            (self._variants.index(self.variant) + by) % len(self._variants)
        ]
        self.resume()

    def _look_up(self) -> None:
        """Fill `bests` and `figures` from the library, for the options that are shown."""
        spec, standings = self._spec, self.shell.library.past.standings(self.variant)
        bests = {}
        for assisted in (False, True):
            for measure in spec.bests:
                bests[measure, assisted] = standings.best(measure, assisted)
        played, won = standings.counts()
        figures = [(Phrase("Played"), with_commas(played)), (Phrase("Won"), with_commas(won))]
        for measure in spec.averaged:
            if (average := standings.average(measure)) is not None:
                figures.append((measure.average_label, measure.show(average)))
        for count in spec.rolling:
            if rolling := standings.rolling(count):
                best = (
                    NOTHING
                    if rolling.best is None
                    else Phrase("best {result}", result=spec.trend.show(rolling.best))
                )
                latest = DNF if rolling.latest is None else spec.trend.show(rolling.latest)
                figures.append((Phrase("Average of {count}", count=count), listed(latest, best)))
        for measure in spec.highest:
            if highest := standings.best(measure, assisted=False):
                figures.append((measure.label, measure.show(highest.value)))
        if spec.seats:
            figures = figures[:2] + self._scores(spec.seats.opponents)
        self.bests, self.figures = bests, figures

    def _scores(self, opponents: Option) -> list[tuple[Phrase, Phrase]]:
        """Return a label and the player's score for each opponent met, with any options."""
        scores = self.shell.library.past.scores_against(opponents, self._spec.name)
        rows = ((name, words.score(scores[opponent])) for opponent, name in opponents.names.items())
        return [(Phrase("{name}, on any board", name=name), score) for name, score in rows if score]

    def buttons(self) -> list[Button]:
        spec, shell = self._spec, self.shell
        options = Choice(CHOICE, NOTHING, spec.label(self.variant), self._step)
        buttons: list[Button] = [options]
        for assisted in (False, True):
            y = BESTS_Y + assisted * BEST_PITCH
            for measure, box in zip(spec.bests, row(y, *[1] * len(spec.bests), margin=4, gap=2)):
                label = (
                    Phrase("{best}, assisted", best=measure.best_label)
                    if assisted
                    else measure.best_label
                )
                best, box = self.bests.get((measure, assisted)), box._replace(h=BEST_PITCH - 2)
                buttons.append(_best_button(box, shell, label, measure, best))
        back, reset = row(ROW_Y - 3, 1, 1, margin=4, gap=2)
        can_reset = any(self.bests.values())
        return [
            *buttons,
            Button(back, Phrase("Back"), self.back),
            Button(reset, Phrase("Reset bests"), self._ask_to_reset, enabled=can_reset),
        ]

    def _ask_to_reset(self) -> None:
        def reset() -> None:
            self.shell.library.reset_bests(self.variant)
            self.resume()

        label = self._spec.label(self.variant)
        warning = Phrase(
            "Bests for {options} will start again from nothing. The games stay in History.",
            options=label,
        )
        self.shell.push(
            Question(self.shell, Phrase("Reset bests?"), warning, Phrase("Reset them"), reset)
        )

    def draw(self) -> None:
        super().draw()
        x, y, w, _ = FIGURES
        self.panel.world.draw_plate(FIGURES)
        if not self.figures:
            return
        counts = listed(
            *(
                Phrase("{label} {value}", label=label, value=value)
                for label, value in self.figures[:2]
            )
        )
        text.write(WIDTH // 2, y + 7, counts, colours.WHITE, align=text.CENTRE, room=w - 16)
        for number, (label, value) in enumerate(self.figures[2:]):
            top = y + 23 + number * 13
            room = min(text.width(value), 120)
            text.write(x + 10, top, label, colours.MIST, room=w - 24 - room)
            text.write(x + w - 10, top, value, colours.PAPER, align=text.RIGHT, room=room)
