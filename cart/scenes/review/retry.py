"""One turning point: the player looks for a better move, and then sees both lines played out."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto

from cart import sessions
from cart.ai import Advice, CoachUnavailable
from cart.ai.advice import Work
from cart.ai.findings import Judgement, Line, TurningPoint
from cart.ai.review import judge
from cart.console import colours, sound, text
from cart.console.events import Act, Event
from cart.console.layout import ROW_Y, WIDTH, Box, row
from cart.console.widgets import Button
from cart.rules import IllegalMove
from cart.rules.phrase import NOTHING, Phrase, listed
from cart.scenes import go
from cart.scenes.shell import Scene, Shell
from cart.table.analysis import Analysis
from cart.table.header import draw_wide_plate
from cart.table.table import Table
from cart.views.overlay import Marks

ROW = row(ROW_Y, 28, 60, 47, 70, 28, margin=1, gap=1)
ROOM, LINE_PITCH = WIDTH - 4, 10
LOOK_FRAMES = 70  # A line waits this long before it plays itself, for its marks to be seen.
LEAST_BEAT_FRAMES = 9


class Phase(Enum):
    ASKING = auto()
    JUDGING = auto()
    REFUTING = auto()  # A wrong answer is being shown.
    SHOWING = auto()


def play_from(
    shell: Shell,
    analysis: Analysis,
    ply: int,
    then: tuple[str, ...] = (),
    advice: Advice | None = None,
) -> None:
    """Go on from a position of a review, in another game unless that is where this one ends."""
    played = analysis.played
    if ply == played.ply == len(played.moves):
        go.play(shell, played)
    else:
        go.play_when_ready(shell, sessions.branch(shell.library, played, ply, then), advice)


class Retry(Scene):
    """The computer's own blunders are only shown: there is nothing in them to ask."""

    def __init__(
        self,
        shell: Shell,
        analysis: Analysis,
        point: TurningPoint,
        go_on: Callable[[], None],
        is_last: bool,
        is_practice: bool = False,
    ) -> None:
        self.shell, self.analysis, self.point = shell, analysis, point
        self._go_on, self._is_last = go_on, is_last
        self._is_practice, self._has_tried = is_practice, False
        session = analysis.replay.side_line(point.ply, ())
        self.table = Table(shell, session, self._buttons, shell.pop, self.answer, self._mark)
        self.panel, self._position = self.table.panel, session.game.fork()
        self.phase, self.line = Phase.ASKING, point.mistake  # The line that is on the board.
        self._better, self._was_found = point.better_line, False
        self._judging: Work[None] | None = None
        self._show(point.mistake, Phase.ASKING if point.is_players else Phase.SHOWING)

    # From phase to phase.

    def answer(self, move: str) -> None:
        try:
            self._position.fork().push(move)
        except IllegalMove as error:
            self.table.refuse(error.words)
            return

        def work() -> Work[None]:
            self._take((yield from judge(self._position, self.point, move)))

        self.phase, self.table.takes_moves, self._judging = Phase.JUDGING, False, work()

    def _take(self, judgement: Judgement) -> None:
        self._note_attempt(judgement.is_good)
        sound.play("won" if judgement.is_good else "refuse")
        if judgement.is_good:
            self._better, self._was_found = judgement.line, True
        self._show(judgement.line, Phase.SHOWING if judgement.is_good else Phase.REFUTING)
        self.table.play(judgement.line.moves[0])  # The player has just made that move.

    def _give_answer(self) -> None:
        self._note_attempt(is_good=False)
        sound.play("hint")
        self._judging = None
        self._show(self._better, Phase.SHOWING)

    def _note_attempt(self, is_good: bool) -> None:
        """Only the first answer counts, since there may be few moves to try."""
        if not self._has_tried:
            self._has_tried, today = True, self.shell.library.today()
            self.analysis.played.note_attempt(self.point.ply, is_good, today, self._is_practice)

    def _show(self, line: Line, phase: Phase) -> None:
        table, is_asking = self.table, phase is Phase.ASKING
        self.line, self.phase = line, phase
        table.takes_moves, table.is_on_buttons = is_asking, False
        table.panel.focus = 2 if phase is Phase.REFUTING else 1
        table.stop()
        table.show(self.analysis.replay.side_line(self.point.ply, () if is_asking else line.moves))
        if not (is_asking or (self.shell.calm and phase is Phase.SHOWING)):
            table.autoplay(max(table.beat(2), LEAST_BEAT_FRAMES), LOOK_FRAMES)

    # Along a line.

    @property
    def _is_better_line(self) -> bool:
        return self.phase is Phase.SHOWING and self.line is self._better

    def _advice(self) -> Advice | None:
        """The rest of the better line."""
        rest = self.line.moves[self.table.session.ply :]
        if not (self._is_better_line and rest):
            return None
        return replace(self.point.better, move=rest[0], line=rest)

    def _mark(self) -> None:
        table, (moves, reason), done = self.table, self.line, self.table.session.ply
        if self.phase is Phase.ASKING:
            table.marks = Marks(mistake=moves[0])
            return
        are_still_there = done == 1 or table.look.marks_stay
        cells = reason.before if not done else reason.after if are_still_there else ()
        is_bad_move_next = not (done or self._is_better_line)
        table.marks = Marks(cells, moves[0] if is_bad_move_next else "", moves, done)
        table.hint = None if done else self._advice()

    def _play_from_here(self) -> None:
        """From the start of either line, the advice is the better move."""
        done, better = self.table.session.ply, self._better.moves
        advice = self._advice() if done else replace(self.point.better, move=better[0], line=better)
        play_from(self.shell, self.analysis, self.point.ply, self.line.moves[:done], advice)

    # The scene.

    def _buttons(self) -> list[Button]:
        table, is_showing = self.table, self.phase is Phase.SHOWING
        back, show, step, play, onward = ROW
        other = self.point.mistake if self._is_better_line else self._better
        first = Button(show, Phrase("Show me"), self._give_answer, "hint")
        second = Button(
            step,
            Phrase("Try again"),
            lambda: self._show(self.point.mistake, Phase.ASKING),
            "again",
            self.phase is Phase.REFUTING,
        )
        if is_showing:
            label = Phrase("See mistake") if self._is_better_line else Phrase("See better")
            first = Button(show, label, lambda: self._show(other, Phase.SHOWING), "turning")
            second = Button(step, Phrase("One move"), lambda: table.step(1), "right")
            if not table.session.next_move:
                second = Button(step, Phrase("Rewind"), lambda: table.seek(0), "again")
        can_play = is_showing and not table.session.game.outcome
        label = (
            Phrase("Done") if self._is_last else Phrase("Next") if is_showing else Phrase("Skip")
        )
        return [
            Button(back, Phrase("Back"), self.shell.pop, "back"),
            first,
            second,
            Button(play, Phrase("Play from here"), self._play_from_here, "play", can_play),
            Button(onward, label, self._go_on, "speed"),
        ]

    def resume(self) -> None:
        self.table.resume()

    def notice_box(self) -> Box | None:
        return None

    def handle(self, event: Event) -> None:
        if event.act is Act.HINT and self.phase is not Phase.SHOWING:
            self._give_answer()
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
        point = self.point
        if self.phase is Phase.SHOWING:
            fault = point.mistake.reason.words
            if not point.is_players:
                fault = Phrase("{title}. {reason}", title=point.title, reason=fault)
            yes = Phrase("Yes!") if self._was_found else NOTHING
            praise = listed(yes, self._better.reason.words, between=" ")
            if self._is_better_line:
                return [(praise, colours.MINT), (fault, colours.MIST)]
            return [(fault, colours.SALMON), (praise, colours.MIST)]
        if self.phase is Phase.REFUTING:
            return [
                (Phrase("Not that one."), colours.SALMON),
                (self.line.reason.words, colours.PAPER),
            ]
        task = Phrase("Find the win.") if point.better.proven else Phrase("Find a better move.")
        task = Phrase("The coach is checking…") if self.phase is Phase.JUDGING else task
        played = Phrase("Move {number:,}. You played {move}.")
        if self.analysis.played.notes.is_exhibit:
            played = Phrase("Move {number:,}. They played {move}.")
        number, move = (
            self.analysis.moves_before(point.ply) + 1,
            self.table.look.move_name(point.mistake.moves[0]),
        )
        return [
            (played.given(number=number, move=move), colours.PAPER),
            (task, colours.GOLD),
            (self.table.message, colours.MIST),
        ]

    def draw(self) -> None:
        draw_wide_plate(self.table.look.world)
        lines = list[tuple[text.Letters, int]]()
        for words, colour in self.words():  # The first always has room; a later one may not.
            wrapped = text.wrap(words, ROOM) if words else ()
            if not lines or len(lines) + len(wrapped) <= 4:
                lines += [(line, colour) for line in wrapped]
        top = 3 + (4 - len(lines[:4])) * LINE_PITCH // 2
        for number, (line, colour) in enumerate(lines[:4]):
            text.write(WIDTH // 2, top + number * LINE_PITCH, line, colour, align=text.CENTRE)
        self.table.draw_board()
        self.table.draw_buttons()
