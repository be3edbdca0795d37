"""The lesson on one mistake: the player looks for a better move, and then sees both played."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from typing import Any, NamedTuple

from cart import sessions
from cart.ai import Advice, CoachUnavailable
from cart.ai.advice import Work
from cart.ai.findings import Judgement, Line, TurningPoint
from cart.ai.review import judge
from cart.console import colours, sound, text
from cart.console.events import Act, Event
from cart.console.layout import ROW_Y, WIDTH, Box, row
from cart.console.lines import PAGES
from cart.console.widgets import Button
from cart.picture import Picture
from cart.play.mistakes import after_try
from cart.play.origin import Source
from cart.play.session import Session
from cart.rules import IllegalMove
from cart.rules.phrase import NOTHING, Phrase, listed
from cart.scenes import go
from cart.scenes.review.both import Both
from cart.scenes.shell import Scene, Shell
from cart.table.analysis import Analysis
from cart.table.header import draw_wide_plate
from cart.table.table import Table
from cart.views import LOOKS
from cart.views.overlay import Marks

ROW = row(ROW_Y, 28, 60, 47, 70, 28, margin=1, gap=1)
LEARN = Phrase("Learn")
LINES, ROOMY_LINES, LINE_PITCH = 4, 3, 10
LOOK_FRAMES = 70  # A line waits this long before it plays itself, for its marks to be seen.
LEAST_BEAT_FRAMES = 9


class Phase(Enum):
    """How far a lesson has come, from asking for a better move to showing the answer."""

    ASKING = auto()
    JUDGING = auto()
    REFUTING = auto()  # A wrong answer is being shown.
    COMPARING = auto()  # The two moves are on small boards.
    SHOWING = auto()  # The better line or the mistake is played out on the large board.


class Drill(NamedTuple):
    """What a lesson has in Practice: a `title` that counts it, and a rotated or mirrored board."""

    title: Phrase = NOTHING
    turned: Session[Any] | None = None  # The turned game, up to the lesson's position.


NO_DRILL = Drill()


@dataclass
class LessonSettings:
    """The settings for a lesson's board: the player's, with some overridden for clarity."""

    values: dict[str, Any]
    own_picture: Callable[[], Picture | None]

    def picture(self) -> Picture | None:
        return self.own_picture()


def play_from(
    shell: Shell,
    analysis: Analysis,
    ply: int,
    then: tuple[str, ...] = (),
    advice: Advice | None = None,
    is_lesson: bool = False,
) -> None:
    """Let the player go on from the position after `ply` moves of the reviewed game.

    It starts another game, unless that is where this one ends. The moves `then` are played first,
    and `advice` is shown as a hint. If it `is_lesson`, the game gets its spec's
    `lesson_conditions`.
    """
    played = analysis.played
    if ply == played.ply == len(played.moves) and played.notes.origin is not Source.STUDY:
        go.play(shell, played)
    else:
        work = sessions.branch(shell.library, played, ply, then, is_lesson)
        go.play_when_ready(shell, work, advice)


def _learn_box() -> Box:
    """The place of the Learn button at the top right, wide enough for its translated label."""
    width = max(text.width(LEARN) + 6, 35)
    return Box(WIDTH - 2 - width, 3, width, 40)


class Retry(Scene):
    """The lesson on the mistake `point`: it asks for a better move, judges it, and shows why.

    `go_on` leads to what follows, and `is_last` labels its button Done. A mistake by the computer
    is only shown, with no question.
    """

    name = Phrase("Lesson")

    def __init__(
        self,
        shell: Shell,
        analysis: Analysis,
        point: TurningPoint,
        go_on: Callable[[], None],
        is_last: bool,
        drill: Drill = NO_DRILL,
    ) -> None:
        self.shell, self.analysis, self.point = shell, analysis, point
        self._go_on, self._is_last = go_on, is_last
        self._practice, self._turned = drill
        self._has_tried, self.habit = False, analysis.habits[point.habit]
        session = self._side_line(())
        values = {**shell.settings.values, **LOOKS[session.spec.name].lesson_values}
        settings = LessonSettings(values, shell.settings.picture)
        self.table = Table(
            shell, session, self._buttons, shell.pop, self.answer, self._mark, settings
        )
        self.panel, self._position = self.table.panel, session.game.fork()
        self.phase, self.line = Phase.ASKING, point.mistake  # The line that is on the board.
        self._better, self._verdict = point.better_line, NOTHING
        self._judging: Work[None] | None = None
        self.both: Both | None = None  # Once there is an answer.
        self._show(point.mistake, Phase.ASKING if point.is_players else Phase.SHOWING)

    def _side_line(self, moves: tuple[str, ...]) -> Session[Any]:
        """A throwaway session that starts at the lesson's position, with `moves` ready to play."""
        if self._turned:
            return self._turned.side_line(len(self._turned.moves), moves)
        return self.analysis.replay.side_line(self.point.ply, moves)

    # From phase to phase.

    def answer(self, move: str) -> None:
        """Take `move` as the player's answer: refuse it if it is illegal, or begin to judge it."""
        try:
            self._position.fork().push(move)
        except IllegalMove as error:
            self.table.refuse(error.words)
            return

        def work() -> Work[None]:
            self._take((yield from judge(self._position, self.point, move)))

        self.phase, self.table.takes_moves, self._judging = Phase.JUDGING, False, work()

    def _take(self, judgement: Judgement) -> None:
        """Act on the `judgement` of an answer: note the try, and show why it is right or wrong."""
        verdict = self._note_attempt(judgement.is_good)
        sound.play("won" if judgement.is_good else "refuse")
        if judgement.is_good:
            self._better, self._verdict = judgement.line, verdict
            self._show_answer()
        else:
            self._show(judgement.line, Phase.REFUTING)
        if self.phase is not Phase.COMPARING:
            self.table.play(judgement.line.moves[0])  # The player has just made that move.

    def _give_answer(self) -> None:
        """Show the better move without the player's finding it, which counts as a failed try."""
        self._note_attempt(is_good=False)
        sound.play("hint")
        self._judging = None
        self._show_answer()

    def _show_answer(self) -> None:
        """Show the better move: beside the mistake in diagrams, or else on the large board."""
        self.both = Both(self.table.look, self._position, self.point, self._better)
        self._show(self._better, Phase.COMPARING if self.both else Phase.SHOWING)

    def _note_attempt(self, is_good: bool) -> Phrase:
        """Record an answer for Practice's schedule, and return the words to show if it is right.

        Only the first answer is recorded, since there may be few moves to try.
        """
        played, is_first = self.analysis.played, not self._has_tried
        if is_first:
            self._has_tried, today = True, self.shell.library.clock.today()
            mistakes, ply = played.notes.mistakes, self.point.ply
            played.note(mistakes=after_try(mistakes, ply, is_good, today, bool(self._practice)))
        if all(m.is_learned for m in played.notes.mistakes if m.ply == self.point.ply):
            return Phrase("Yes! You have learned it.") if self._practice else Phrase("Yes!")
        if is_first:
            return Phrase("Yes! It comes back another day.")
        return Phrase("Right, but only a first try counts.")

    def _show(self, line: Line, phase: Phase) -> None:
        """Enter `phase`, with the board at the start of `line`, which may then play itself."""
        table, is_asking = self.table, phase is Phase.ASKING
        self.line, self.phase = line, phase
        table.takes_moves, table.is_on_buttons = is_asking, False
        table.panel.focus = 2 if phase is Phase.REFUTING else 1
        table.stop()
        table.show(self._side_line(() if is_asking else line.moves))
        if phase is Phase.REFUTING or (phase is Phase.SHOWING and not self.shell.calm):
            beat = max(table.beat(2), LEAST_BEAT_FRAMES)
            table.autoplay(beat, LOOK_FRAMES, table.look.longest_line)

    # Along a line.

    @property
    def _is_better_line(self) -> bool:
        """Whether the large board is showing the better move's line, rather than a mistake's."""
        return self.phase is Phase.SHOWING and self.line is self._better

    def _advice(self) -> Advice | None:
        """The moves of the better line that are still to come, as a hint; None on another line."""
        rest = self.line.moves[self.table.session.ply :]
        if not (self._is_better_line and rest):
            return None
        return replace(self.point.better, move=rest[0], line=rest)

    def _mark(self) -> None:
        """Set the board's marks and hint for the phase, and for the line's moves played so far."""
        table, (moves, reason), done = self.table, self.line, self.table.session.ply
        if self.phase is Phase.ASKING:
            table.marks = Marks(mistake=moves[0], aims=self.point.framing.aims)
            return
        are_still_there = done == 1 or table.look.marks_stay
        cells = reason.before if not done else reason.after if are_still_there else ()
        is_bad_move_next = not (done or self._is_better_line)
        shown = moves[: max(done, table.look.longest_line)]
        mistake, aims = moves[0] if is_bad_move_next else "", self.point.framing.aims
        table.marks = Marks(cells, mistake, shown, done, aims=aims)
        table.hint = None if done else self._advice()

    def _play_from_here(self) -> None:
        """Start a game from the position on the board, with the better line as its first hint."""
        done, better = self.table.session.ply, self._better.moves
        advice = self._advice() if done else replace(self.point.better, move=better[0], line=better)
        shell, then = self.shell, self.line.moves[:done]
        if turned := self._turned:
            record = turned.record().with_lines([*turned.moves, *then])
            record.play = {**record.play, **turned.spec.lesson_conditions}
            go.play_when_ready(shell, sessions.from_position(shell.library, record), advice)
        else:
            play_from(shell, self.analysis, self.point.ply, then, advice, is_lesson=True)

    # The scene.

    @property
    def _is_answered(self) -> bool:
        return self.phase in (Phase.COMPARING, Phase.SHOWING)

    def _other_view(self, box: Box) -> Button:
        """The button that cycles through the better line, the mistake, and any diagrams of both."""
        label, line, phase = Phrase("See better"), self._better, Phase.SHOWING
        if self._is_better_line:
            label, line = Phrase("See mistake"), self.point.mistake
        elif self.phase is Phase.SHOWING and self.both:
            label, phase = Phrase("See both"), Phase.COMPARING
        return Button(box, label, partial(self._show, line, phase), "turning")

    def _buttons(self) -> list[Button]:
        shell, table, (back, show, step, play, onward) = self.shell, self.table, ROW
        ask_again = partial(self._show, self.point.mistake, Phase.ASKING)
        first = Button(show, Phrase("Show me"), self._give_answer, "hint")
        second = Button(step, Phrase("Try again"), ask_again, "again", self.phase is Phase.REFUTING)
        last, more = Phrase("Done") if self._is_last else Phrase("Skip"), []
        if self._is_answered:
            first, last = self._other_view(show), last if self._is_last else Phrase("Next")
            can_step = self.phase is Phase.SHOWING
            second = Button(step, Phrase("One move"), lambda: table.step(1), "right", can_step)
            if not table.session.next_move:
                second = Button(step, Phrase("Rewind"), lambda: table.seek(0), "again")
            learn = partial(go.stage, shell, table.session.spec, self.habit.stage)
            more.append(Button(_learn_box(), LEARN, learn, "stages"))
        can_play = self._is_answered and not table.session.game.outcome
        return [
            Button(back, Phrase("Back"), shell.pop, "back"),
            first,
            second,
            Button(play, Phrase("Play from here"), self._play_from_here, "play", can_play),
            Button(onward, last, self._go_on, "speed"),
            *more,
        ]

    def resume(self) -> None:
        self.table.resume()

    def notice_box(self) -> Box | None:
        return None

    def handle(self, event: Event) -> None:
        if event.act is Act.HINT and not self._is_answered:
            self._give_answer()
        elif self.phase is Phase.COMPARING and event.act in (
            Act.UNDO,
            Act.REDO,
            Act.SWIPE,
            Act.SCROLL,
        ):
            self._show(self._better, Phase.SHOWING)
        else:
            self.table.handle(event)

    def update(self) -> None:
        try:
            if self._judging and self.shell.budget.spend(self._judging, lambda _: None):
                self._judging = None
        except CoachUnavailable:
            self._give_answer()
        self.table.update()

    def words(self) -> list[tuple[Phrase, int]]:
        """The paragraphs above the board, each with its colour."""
        point, title = self.point, self.analysis.title(self.point)
        advice = (self.analysis.advice(point) if point.is_players else NOTHING), colours.GOLD
        if self.phase is Phase.COMPARING:
            return [(self._verdict, colours.MINT), (title, colours.PAPER), advice]
        whose = (
            NOTHING if point.is_players else title
        )  # The player's own was named in its question.
        if self._is_better_line:
            praise = self._better.reason.words, colours.MINT
            return [(self._verdict or whose, colours.PAPER), praise, advice]
        if self.phase is Phase.SHOWING:
            return [(whose, colours.PAPER), (point.reason, colours.SALMON), advice]
        if self.phase is Phase.REFUTING:
            return [
                (Phrase("Not that one."), colours.SALMON),
                (self.line.reason.words, colours.PAPER),
            ]
        task = Phrase("Find the win.") if point.better.proven else Phrase("Find a better move.")
        task = point.framing.task or task
        task = Phrase("The coach is checking…") if self.phase is Phase.JUDGING else task
        played = Phrase("Move {number:,}. You played {move}.")
        if self.analysis.played.notes.is_for_viewing:
            played = Phrase("Move {number:,}. They played {move}.")
        move = self.table.look.move_name(point.mistake.moves[0])
        return [
            (listed(self._practice, title), colours.MIST),
            (
                played.given(number=self.analysis.moves_before(point.ply) + 1, move=move),
                colours.PAPER,
            ),
            (task, colours.GOLD),
            (self.table.message, colours.MIST),
        ]

    def draw(self) -> None:
        look, width = self.table.look, _learn_box().x if self._is_answered else WIDTH
        draw_wide_plate(look.world)
        lines = list[tuple[text.Letters, int]]()
        paragraphs = self.words()
        for number, (words, colour) in enumerate(paragraphs, 1):
            wrapped = text.wrap(words, width - 4) if words else ()
            # The last paragraph only adds to the others, so it may be left out for want of room.
            most = ROOMY_LINES if self.phase is Phase.SHOWING else LINES
            if not number == len(paragraphs) > 2 or len(lines) + len(wrapped) <= most:
                lines += [(line, colour) for line in wrapped]
        top = 3 + (LINES - len(lines[:LINES])) * LINE_PITCH // 2
        for number, (line, colour) in enumerate(PAGES.shown(lines, LINES)):
            text.write(width // 2, top + number * LINE_PITCH, line, colour, align=text.CENTRE)
        if self.both and self.phase is Phase.COMPARING:
            self.both.draw()
        else:
            self.table.draw_board()
        self.table.draw_buttons()
