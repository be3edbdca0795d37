"""Practice: the mistakes that are due today, one after another."""

from collections.abc import Generator
from functools import partial

from cart.scenes.analysis import Analysis
from cart.scenes.lesson import Lesson
from cart.scenes.loading import load
from cart.scenes.play import play_on
from cart.scenes.shell import Shell


def practise(shell: Shell, mistakes: list[tuple[str, int]]) -> None:
    """Show the first of `mistakes`, which leads to the rest."""

    def go_on() -> None:
        shell.home()
        practise(shell, mistakes[1:])

    def prepare(game_id: str) -> Generator[float, None, Analysis | None]:
        played = yield from shell.library.open(game_id)
        return (yield from Analysis.open(shell, played)) if played and played.moves else None

    def show(analysis: Analysis | None) -> None:
        ply = mistakes[0][1]
        if analysis and (point := analysis.mistake_at(ply)):
            play = partial(play_on, shell, analysis.played)
            shell.push(Lesson(analysis, point, play, go_on, len(mistakes) == 1, is_practice=True))
            return
        if analysis:  # It is damaged. A new review would bring the mistake back.
            analysis.played.forget_mistake(ply)
        go_on()

    if mistakes:
        load(shell, prepare(mistakes[0][0]), show)
