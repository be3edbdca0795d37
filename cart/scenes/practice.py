"""Practice: the mistakes that are due today, one after another."""

from collections.abc import Generator
from functools import partial

from cart.scenes.lesson import Lesson
from cart.scenes.loading import load
from cart.scenes.play import play_on
from cart.scenes.shell import Shell
from cart.scenes.study import Study


def practise(shell: Shell, mistakes: list[tuple[str, int]]) -> None:
    """Show the first of `mistakes`, which leads to the rest."""

    def go_on() -> None:
        shell.home()
        practise(shell, mistakes[1:])

    def prepare(game_id: str) -> Generator[float, None, Study | None]:
        played = yield from shell.library.open(game_id)
        return (yield from Study.open(shell, played)) if played and played.moves else None

    def show(study: Study | None) -> None:
        ply = mistakes[0][1]
        if study and study.is_done and (point := study.point_at(ply)):
            play = partial(play_on, shell, study.played)
            shell.push(Lesson(study, point, play, go_on, len(mistakes) == 1, is_practice=True))
            return
        if study:  # Its review is lost. A new one would bring the mistake back.
            study.played.forget_review()
        go_on()

    if mistakes:
        load(shell, prepare(mistakes[0][0]), show)
