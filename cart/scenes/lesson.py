"""One turning point: the player looks for a better move, and then sees both lines played out."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto

from cart.ai import Advice, CoachUnavailable
from cart.ai.advice import Work
from cart.ai.findings import Judgement, Line, TurningPoint
from cart.ai.review import judge
from cart.console import colours, sound, text
from cart.console.events import Act, Event
from cart.console.layout import ROW_Y, WIDTH, Box, row
from cart.console.widgets import Button, Panel
from cart.rules import IllegalMove
from cart.scenes.analysis import Analysis
from cart.scenes.coach import beat_frames
from cart.scenes.header import draw_wide_plate
from cart.scenes.shell import Scene
from cart.views import VIEWS
from cart.views.marks import Marks

PlayOn = Callable[[int, tuple[str, ...], Advice | None], None]
"""Leads to a game after so many of the reviewed moves and then some others, with this advice."""

ASKING_ROW = row(ROW_Y, 1, 1.4, 1.4, 1)
SHOWING_ROW = row(ROW_Y, 33, 29, 29, 53, 47, 35)
ROOM, LINE_PITCH = WIDTH - 4, 10
LOOK_FRAMES = 70  # A line waits this long before it plays itself, for its marks to be seen.
LEAST_BEAT_FRAMES = 9


class Stage(Enum):
    ASKING = auto()
    JUDGING = auto()
    REFUTING = auto()  # A wrong answer is being shown.
    SHOWING = auto()


class Lesson(Scene):
    """The computer's own blunders are only shown: there is nothing in them to ask."""

    def __init__(
        self,
        analysis: Analysis,
        point: TurningPoint,
        play_on: PlayOn,
        go_on: Callable[[], None],
        is_last: bool,
        is_practice: bool = False,
    ) -> None:
        self.shell, self.analysis, self.point = analysis.shell, analysis, point
        self._play_on, self._go_on, self._is_last = play_on, go_on, is_last
        self._is_practice, self._has_tried = is_practice, False
        self.session = analysis.replay.side_line(point.ply, ())
        self._position = self.session.game.fork()
        self.view = VIEWS[self.session.spec.name](
            self.session.game, self.session.variant, self.shell.settings
        )
        self.panel = Panel(self._buttons, self.view.world, focus=1)
        self.stage = Stage.ASKING
        self.line = point.mistake  # The one on the board.
        self._better, self._was_found = point.better_line, False
        self._judging: Work[None] | None = None
        self._until_step: int | None = None  # Frames, while a line plays itself.
        self._is_on_buttons = False  # While asking, the arrows are otherwise the board's.
        if point.is_players:
            self._ask()
        else:
            self._show(point.mistake, Stage.SHOWING)

    # From stage to stage.

    def _ask(self) -> None:
        self._show(self.point.mistake, Stage.ASKING)
        self.view.coached_frames, self._until_step, self._is_on_buttons = 0, None, False

    def answer(self, move: str) -> None:
        try:
            self._position.fork().push(move)
        except IllegalMove as error:
            self.view.refuse(str(error))
            return

        def work() -> Work[None]:
            self._take((yield from judge(self._position, self.point, move)))

        self.stage, self._judging = Stage.JUDGING, work()

    def _take(self, judgement: Judgement) -> None:
        self._note_attempt(judgement.is_good)
        sound.play("won" if judgement.is_good else "refuse")
        if judgement.is_good:
            self._better, self._was_found = judgement.line, True
        self._show(judgement.line, Stage.SHOWING if judgement.is_good else Stage.REFUTING)
        self._step()  # The player has just made that move, so it is not kept waiting.
        self._until_step = LOOK_FRAMES

    def _give_answer(self) -> None:
        self._note_attempt(is_good=False)
        sound.play("hint")
        self._judging = None
        self._show(self._better, Stage.SHOWING)

    def _note_attempt(self, is_good: bool) -> None:
        """Only the first answer counts, since there may be few moves to try."""
        if not self._has_tried:
            self._has_tried, today = True, self.shell.library.today()
            self.analysis.played.note_attempt(self.point.ply, is_good, today, self._is_practice)

    def _show(self, line: Line, stage: Stage) -> None:
        if stage is not self.stage:
            self.panel.focus = 3 if stage is Stage.SHOWING else 1
        self.line, self.stage, self._until_step = line, stage, LOOK_FRAMES
        self.session = self.analysis.replay.side_line(self.point.ply, line.moves)
        self.view.coached_frames = max(
            beat_frames(self.shell, 2 * self.view.beats), LEAST_BEAT_FRAMES
        )
        self.view.jump(self.session.game)
        self._mark()

    # Along a line.

    @property
    def _is_better_line(self) -> bool:
        return self.stage is Stage.SHOWING and self.line is self._better

    def _step(self) -> None:
        if move := self.session.next_move:
            self.view.show(self.session.play(move))
            self._mark()

    def _step_by_hand(self, steps: int) -> None:
        self._until_step = None
        if steps > 0:
            self._step()
        elif self.session.ply:
            self.session.seek(self.session.ply - 1)
            self.view.jump(self.session.game)
            self._mark()

    def _advice(self) -> Advice | None:
        """The rest of the better line."""
        rest = self.line.moves[self.session.ply :]
        if not (self._is_better_line and rest):
            return None
        return replace(self.point.better, move=rest[0], line=rest)

    def _mark(self) -> None:
        view, (moves, reason), done = self.view, self.line, self.session.ply
        if self.stage is Stage.ASKING:
            view.marks = Marks(mistake=moves[0])
            return
        cells = reason.before if not done else reason.after if done == 1 or view.marks_stay else ()
        is_bad_move_next = not (done or self._is_better_line)
        view.marks = Marks(cells, moves[0] if is_bad_move_next else "", moves, done)
        view.hint = None if done else self._advice()

    def _play_from_here(self) -> None:
        """From the start of either line, the advice is the better move."""
        done, better = self.session.ply, self._better.moves
        advice = self._advice() if done else replace(self.point.better, move=better[0], line=better)
        self._play_on(self.point.ply, self.line.moves[:done], advice)

    # The scene.

    def _buttons(self) -> list[Button]:
        back = ("Back", self.shell.pop, "back")
        onward = "Done" if self._is_last else "Next" if self.stage is Stage.SHOWING else "Skip"
        entries: list[tuple[str, Callable[[], object], str]]
        if self.stage is Stage.SHOWING:
            if self._is_better_line:
                other = (
                    "Mistake",
                    lambda: self._show(self.point.mistake, Stage.SHOWING),
                    "turning",
                )
            else:
                other = ("Better", lambda: self._show(self._better, Stage.SHOWING), "hint")
            entries = [
                back,
                ("Step", lambda: self._step_by_hand(-1), "left"),
                ("Step", lambda: self._step_by_hand(1), "right"),
                other,
                ("Play on", self._play_from_here, "play"),
                (onward, self._go_on, "speed"),
            ]
            buttons = [Button(box, *entry) for box, entry in zip(SHOWING_ROW, entries)]
            buttons[1].enabled = self.session.ply > 0
            buttons[2].enabled = self.session.next_move is not None
            buttons[4].enabled = not self.session.game.outcome
            return buttons
        entries = [back, ("Show me", self._give_answer, "hint"), (onward, self._go_on, "speed")]
        if self.stage is Stage.REFUTING:
            entries.insert(1, ("Try again", self._ask, "again"))
        boxes = ASKING_ROW if len(entries) == 4 else row(ROW_Y, 1, 2.8, 1)
        return [Button(box, *entry) for box, entry in zip(boxes, entries)]

    @property
    def _board_has_arrows(self) -> bool:
        return self.stage is Stage.ASKING and not self._is_on_buttons

    def resume(self) -> None:
        self.view.resume()
        self.panel.refresh()

    def notice_box(self) -> Box | None:
        return None

    def handle(self, event: Event) -> None:
        is_on_button = event.is_aimed and self.panel.holds(event.x, event.y)
        if event.act is Act.BACK:
            sound.play("back")
            if self._board_has_arrows:
                self._is_on_buttons = True
            else:
                self.shell.pop()
        elif event.act is Act.HINT and self.stage is not Stage.SHOWING:
            self._give_answer()
        elif event.act in (Act.UNDO, Act.REDO) and self.stage is Stage.SHOWING:
            self._step_by_hand(1 if event.act is Act.REDO else -1)
        elif self.stage is Stage.ASKING and not is_on_button:
            self._handle_while_asking(event)
        else:
            self.panel.handle(event)

    def _handle_while_asking(self, event: Event) -> None:
        if self._is_on_buttons and event.act in (Act.MOVE, Act.OK):
            if event.way == "U":
                self._is_on_buttons = False
            else:
                self.panel.handle(event)
        elif move := self.view.answer(event):
            self.answer(move)

    def update(self) -> None:
        self.view.update()
        try:
            if self._judging and self.shell.budget.spend(self._judging, lambda _: None):
                self._judging = None
        except CoachUnavailable:
            self._give_answer()
        if self._until_step is not None and not (self.shell.calm and self.stage is Stage.SHOWING):
            self._until_step -= 1
            if self._until_step <= 0:
                self._until_step = self.view.coached_frames
                self._step()
        self.panel.update()

    def words(self) -> list[tuple[str, int]]:
        """The paragraphs above the board, each with its colour."""
        point, display = self.point, self.view.display
        if self.stage is Stage.SHOWING:
            fault = point.reason if point.is_players else f"{point.title}. {point.reason}"
            praise = ("Yes! " if self._was_found else "") + self._better.reason.words
            if self._is_better_line:
                return [(display(praise), colours.MINT), (display(fault), colours.MIST)]
            return [(display(fault), colours.SALMON), (display(praise), colours.MIST)]
        if self.stage is Stage.REFUTING:
            return [
                ("Not that one.", colours.SALMON),
                (display(self.line.reason.words), colours.PAPER),
            ]
        played = self.view.move_name(point.mistake.moves[0])
        task = "The coach is checking…" if self.stage is Stage.JUDGING else "Find a better move."
        task = "Find the win." if point.better.proven and self.stage is Stage.ASKING else task
        whose = "They" if self.analysis.played.notes.is_exhibit else "You"
        return [
            (f"Move {point.ply + 1:,}. {whose} played {played}.", colours.PAPER),
            (task, colours.GOLD),
            (self.view.message, colours.MIST),
        ]

    def draw(self) -> None:
        draw_wide_plate(self.view.world)
        self.view.world.draw_foot()
        lines = list[tuple[str, int]]()
        for words, colour in self.words():  # The first always has room; a later one may not.
            wrapped = text.wrap(words, ROOM) if words else ()
            if not lines or len(lines) + len(wrapped) <= 4:
                lines += [(line, colour) for line in wrapped]
        top = 3 + (4 - len(lines[:4])) * LINE_PITCH // 2
        for number, (line, colour) in enumerate(lines[:4]):
            text.write(WIDTH // 2, top + number * LINE_PITCH, line, colour, align=text.CENTRE)
        self.view.draw()
        self.panel.draw(show_focus=not self._board_has_arrows)
