"""Practice: the mistakes that are due today, one after another."""

from collections.abc import Generator

from cart.scenes.loading import load
from cart.scenes.review.retry import Retry
from cart.scenes.shell import Shell
from cart.table.analysis import Analysis


def practise(shell: Shell, mistakes: list[tuple[str, int]]) -> None:
    """Show the first of `mistakes`, which leads to the rest."""

    def go_on() -> None:
        shell.home()
        practise(shell, mistakes[1:])

    def prepare(game_id: str, ply: int) -> Generator[float, None, Retry | None]:
        played = yield from shell.library.open(game_id)
        if played and played.moves:
            analysis = yield from Analysis.open(shell, played)
            if point := (yield from analysis.mistake_at(ply)):
                return Retry(shell, analysis, point, go_on, len(mistakes) == 1, is_practice=True)
        return None

    if mistakes:
        load(shell, prepare(*mistakes[0]), lambda retry: shell.push(retry) if retry else go_on())
