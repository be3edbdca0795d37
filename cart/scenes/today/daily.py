"""Opening one of a day's four tasks, and the scene in which it is played."""

from collections.abc import Generator
from datetime import date
from functools import partial
from typing import Any

from cart import sessions
from cart.console import sound
from cart.console.layout import Box
from cart.library.days import ONE_DAY, parse_day
from cart.play import challenge, marks, words
from cart.play.goal import MOST_STARS
from cart.play.notes import Mark
from cart.play.result import PAR, STARS
from cart.play.session import Session
from cart.play.spec import Spec
from cart.play.specs import SPECS
from cart.results.ending import Ending
from cart.results.task_ending import task_ending
from cart.rules.phrase import NOTHING, Phrase
from cart.scenes import go
from cart.scenes.game.card_scene import RESULT, CardScene
from cart.scenes.game.pause import Command
from cart.scenes.learn.stage import StagePlay
from cart.scenes.loading import load
from cart.scenes.shell import Shell
from cart.scenes.today.share import ShareDay
from cart.stages import Stage, StagesUnavailable, daily_puzzle


def play_day(shell: Shell, spec: Spec[Any], day: date) -> None:
    """Open that day's task in one game: an unfinished try, or else the best try, or a new one."""
    if task := _task(shell, spec, day):
        load(shell, sessions.to_task(shell.library, task.id, task.record()), partial(show, shell))


def show(shell: Shell, session: Session[Any]) -> None:
    """Put `session`, which is a try at a day's task, on screen."""
    spec, day = session.spec, parse_day(session.notes.day)
    if day and (task := _task(shell, spec, day)):
        way_back = Command(Phrase("Today"), "today", partial(go.today, shell, day))
        onward = partial(_go_on, shell, spec, day)
        shell.home(DailyTask(shell, session, task, words.day(str(day)), way_back, onward))


def _go_on(shell: Shell, spec: Spec[Any], day: date) -> None:
    """Open the day's next unfinished task after that of `spec`, or else the day's page."""
    days, specs = shell.library.past.days(), list(SPECS.values())
    others = specs[specs.index(spec) + 1 :] + specs[: specs.index(spec)]
    if waiting := [each for each in others if not days.task(day, each.name).is_done]:
        play_day(shell, waiting[0], day)
    else:
        go.today(shell, day)


def open_if_daily(shell: Shell, opened: Session[Any]) -> bool:
    """Open a friend's challenge as a day, or as one of its tasks, and return whether it was one.

    The friend's results are stored with the player's tries. Tomorrow's date is accepted too, since
    it may be tomorrow already where the friend lives.
    """
    record, spec, friends = opened.record(), opened.spec, opened.notes.challenge
    day = parse_day(friends.day)
    if record.moves or not day or day > date.fromisoformat(shell.library.clock.today()) + ONE_DAY:
        return False
    if friends.whole_day:
        load(shell, _note_marks(shell, day, dict(friends.marks)), lambda _: go.today(shell, day))
        return True
    if not ((task := _task(shell, spec, day)) and task.record().same_deal(record)):
        return False
    given = dict(friends.marks)
    if not given and 0 < (stars := friends.to_beat.get(STARS.key, 0)) <= MOST_STARS:
        given = {spec.name: Mark(stars, None, friends.assisted, friends.repeat)}
    load(shell, _note_marks(shell, day, given), lambda _: play_day(shell, spec, day))
    return True


def _note_marks(shell: Shell, day: date, friends: dict[str, Mark]) -> Generator[float, None, None]:
    """Store a friend's results in that day's tasks with the player's own tries at them.

    `friends` has those results by the name of the game.
    """
    yield from shell.library.read(afresh=True)
    for name, spec in SPECS.items():
        if name in friends and (task := _task(shell, spec, day)):
            mark = marks.believable(friends[name])
            sessions.note_friends_mark(shell.library, task.id, task.record(), mark)
        yield 1


def _task(shell: Shell, spec: Spec[Any], day: date) -> Stage | None:
    """Return that day's task in the game `spec`. If it cannot be read, say so and return None."""
    try:
        return daily_puzzle(day, spec.name)
    except StagesUnavailable as error:
        shell.tell(Phrase("This task of the day is off: {cause}.", cause=str(error)))
        return None


class DailyTask(StagePlay, CardScene):
    """The scene of a day's task. It is played like a stage, and ends on a result card."""

    solution_earns = Phrase("The solution starts from the beginning, and earns no star.")
    solution_plays = Phrase("The solution, which earns no star")

    def __init__(self, shell: Shell, session: Session[Any], task: Stage, *ways: Any) -> None:
        """`ways` are the last arguments of `StagePlay`: the title, `way_back` and `onward`."""
        super().__init__(shell, session, task, *ways)
        self._day, self._stars_announced = (
            date.fromisoformat(session.notes.day),
            self.earned_stars(),
        )
        if PAR in session.spec.figures and not session.notes.par:
            session.note(par=len(task.solution))
        if session.is_at_its_end:
            self.show_card()

    def earned_stars(self) -> int:
        """Return the stars that the player has earned so far. Watching the solution earns none."""
        return self.session.notes.own_stars

    def shown_stars(self, within_reach: int) -> int:
        """Return how many stars the header lights during the try.

        If the goal awards stars one by one, those are the stars won. Otherwise they are the stars
        still `within_reach`.
        """
        return self.earned_stars() if self.stage.goal.lasting else within_reach

    def _after_change(self) -> None:
        """Announce a star that the last move has earned, if the try goes on."""
        super()._after_change()
        if self.earned_stars() > self._stars_announced and not self.table.has_ended:
            sound.play("goal")
            self.table.say(Phrase("A star! It is yours, whatever happens now"))
        self._stars_announced = self.earned_stars()

    def _first_choice(self) -> int:
        """Return the index of the button that has the focus after a move: the middle one."""
        return RESULT

    def _restart(self) -> StagePlay:
        """Start a new try at the task, carrying over a friend's result, and return its scene."""
        scene = super()._restart()
        challenge.accept(scene.session, self.session.notes.challenge)
        return scene

    def ending(self) -> Ending:
        return task_ending(self.shell.library, self.session, self.stage.goal)

    def _card_commands(self) -> list[Command]:
        """Return the result card's buttons, led by Next if a star was earned, or else Try again."""
        shell, first = self.shell, Command(Phrase("Try again"), "again", self._restart)
        if self.earned_stars():
            first = Command(Phrase("Next"), "speed", self._onward)
        share = Command(Phrase("Share"), "share", lambda: shell.push(ShareDay(shell, self._day)))
        share = share._replace(enabled=shell.host.has_files)
        return [first, self._review_command(), share, self._way_back]

    def row(self) -> list[tuple[Command, Box]]:
        """Return a stage's row of buttons, with the middle one leading to and from the card."""
        placed = super().row()
        placed[RESULT] = self._middle_command(), placed[RESULT][1]
        return placed

    def ending_words(self) -> Phrase:
        """Return the header's words on how the try ended, or NOTHING while the card says it."""
        return NOTHING if self.card else super().ending_words()

    def caption(self) -> tuple[Phrase, ...]:
        """Return the lines under the goal. A friend's result, if any, replaces the last of them."""
        spec = self.session.spec
        if not (mark := self.session.notes.challenge.marks.get(spec.name)):
            return self.stage.text
        to_beat = Phrase("Your friend: {result}", result=marks.in_full(spec, mark))
        return (to_beat,) if "\n" in self.stage.text[0] else (self.stage.text[0], to_beat)
