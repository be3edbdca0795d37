"""Practice: the mistakes that are due today, one after another."""

from collections.abc import Generator

from cart.rules.phrase import Phrase
from cart.scenes.loading import load
from cart.scenes.review.retry import Retry
from cart.scenes.shell import Shell
from cart.table.analysis import Analysis


def practise(shell: Shell, mistakes: list[tuple[str, int]], done: int = 0) -> None:
    """Show the next of `mistakes`, which leads to the rest."""

    def go_on() -> None:
        shell.home()
        practise(shell, mistakes, done + 1)

    def prepare(game_id: str, ply: int) -> Generator[float, None, Retry | None]:
        played = yield from shell.library.open(game_id)
        if played and played.moves:
            analysis = yield from Analysis.open(shell, played)
            if point := (yield from analysis.mistake_at(ply)):
                title = Phrase("Practice {number} of {total}", number=done + 1, total=len(mistakes))
                return Retry(shell, analysis, point, go_on, done + 1 == len(mistakes), title)
        return None

    if mistakes[done:]:
        load(shell, prepare(*mistakes[done]), lambda retry: shell.push(retry) if retry else go_on())
