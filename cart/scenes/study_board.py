"""The study board: any Gomoku position, the coach's best moves in it, and lines to try."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

from cart.ai.advice import Advice
from cart.ai.gomoku.candidates import MOST_CANDIDATES, Candidates, candidates, chance, moves_to_five
from cart.console import colours, paint, sound, text
from cart.console.events import Act, Event
from cart.console.layout import BOARD_Y, HEIGHT, ROW_Y, WIDTH, Box, row
from cart.console.strip import CachedStrip
from cart.console.widgets import Button
from cart.play.gomoku import RULE
from cart.play.session import Session
from cart.play.variations import Line, Variations
from cart.rules import IllegalMove
from cart.rules.record import Record
from cart.scenes.loading import load
from cart.scenes.shell import Shell
from cart.scenes.study_board_lines import Lines, line_name
from cart.scenes.study_board_pages import COACH, KEPT, NUMBERS, More, StudyHelp
from cart.scenes.study_board_screen import BoardScreen
from cart.scenes.study_board_set_up import SetUp
from cart.views.gomoku.study_board import StudyBoardView, draw_rank, moves_in_room
from cart.views.marks import Marks

ROW = row(ROW_Y, 33, 31, 31, 33, 35, 41, 34)
HEADER = Box(0, 0, WIDTH, BOARD_Y - 1)
MARGIN, FIRST_TEXT_Y, TEXT_PITCH = 5, 4, 10
SHOWN_MOVES = 9  # Of a line on the board, unless it is a proof.

# While the program runs, no study is dropped. The latest is last.
_studies: "WeakKeyDictionary[Shell, list[Variations]]" = WeakKeyDictionary()


def open_study_board(
    shell: Shell,
    record: Record,
    kept_as: Session[Any] | None = None,
    show_changed: Callable[[Session[Any]], None] | None = None,
) -> None:
    """Study `record` at its cursor. If the player has worked on it before, that study goes on.

    If it is `kept_as` a study already, that changes in place, and the screen behind is outdated:
    leaving then calls `show_changed` with the study as it has become.
    """
    kept = _studies[shell] = [study for study in _studies.get(shell, ()) if study.is_changed]
    id_of = shell.library.id_of

    def show(opened: Variations) -> None:
        if kept_as:
            kept[:] = [s for s in kept if not s.kept_as or id_of(s.kept_as) != id_of(kept_as)]
            opened.kept_as, opened.source = kept_as, None
        earlier = (s for s in kept if opened.source and s.source == opened.source)
        study = next(earlier, opened)
        study.follow(record.moves[: record.cursor])

        def leave() -> None:
            if kept_as and show_changed and study.kept_as and study.kept_as is not kept_as:
                show_changed(study.kept_as)
            else:
                shell.pop()

        shell.push(board := StudyBoard(shell, study, kept, leave))
        if opened.cuts:
            shell.tell(board.view.stones.display(opened.cuts_in_words()))

    load(shell, Variations.check(record, record.lines), show)


def verdict(advice: Advice) -> str:
    if not advice.proven:
        return f"Wins {chance(advice)}%"
    return f"{'Wins' if advice.value > 0 else 'Loses'} in {moves_to_five(advice)}"


class StudyBoard(BoardScreen):
    def __init__(
        self, shell: Shell, study: Variations, kept: list[Variations], leave: Callable[[], None]
    ) -> None:
        super().__init__(shell, study.game, focus=2)
        self.kept, self._leave = kept, leave
        self.best: Candidates = ()
        self.thinker: Iterator[Candidates | None] | None = None
        self._header, self._row = CachedStrip(0, HEADER.h), CachedStrip(ROW_Y - 1, HEIGHT)
        self.take_up(study)

    def take_up(self, study: Variations) -> None:
        """Put `study` on the board. The one that was there stays among those kept."""
        self.kept[:] = [*(other for other in self.kept if other is not study), study]
        self.study = study
        self.view = StudyBoardView(study.game, self.shell.settings)
        self._conclusions: dict[Line, Candidates] = {}
        self._after_change()

    # Moving.

    def choose(self, name: str) -> None:
        line_count, stones = len(self.study.lines), self.view.stones
        try:
            change = self.study.play(name)
        except IllegalMove as error:
            stones.refuse(str(error))
            return
        if stones.game is not self.study.game:  # The move has led to another line.
            stones.jump(self.study.game)
        stones.show(change)
        self._after_change()
        if len(self.study.lines) > line_count:
            stones.say("A new variation. Main leads back")

    def _step(self, by: int) -> None:
        session = self.study.session
        if by > 0 and session.next_move:
            self.choose(session.next_move)
        elif by < 0 and session.ply:
            session.seek(session.ply - 1)
            self._after_jump()

    def _return_to_main_line(self) -> None:
        self.study.return_to_main_line()
        self._after_jump()

    def _after_jump(self) -> None:
        sound.play("undo")
        self.view.stones.jump(self.study.game)
        self._after_change()

    def _after_change(self) -> None:
        study = self.study
        if study.is_changed and not study.is_kept:
            study.kept_as = self.shell.library.keep_study(study.record(), study.kept_as)
        self._tried = study.next_moves()
        self.best, self.thinker = (), None
        if COACH.read(self.shell.settings.values) and not study.game.outcome:
            self.best = self._conclusions.get(study.path, ())
            self.thinker = None if self.best else candidates(study.game)

    # The coach.

    def _think(self) -> None:
        def take(best: Candidates | None) -> None:
            self.best = best or self.best

        if self.thinker and self.shell.budget.spend(self.thinker, take):
            self.thinker, self._conclusions[self.study.path] = None, self.best

    def _aim_at_next_candidate(self) -> None:
        moves, aimed = [advice.move for advice in self.best], self.aimed_advice
        if moves:
            sound.play("hint")
            self.view.aim(moves[(moves.index(aimed.move) + 1) % len(moves) if aimed else 0])
            self.is_on_buttons = False

    @property
    def aimed_advice(self) -> Advice | None:
        """The coach's move under the cursor, whose line is then shown on the board."""
        if self.is_on_buttons or not self.view.is_aimed:
            return None
        return next((advice for advice in self.best if advice.move == self.view.cursor), None)

    def square_at(self, event: Event) -> str | None:
        """A row of the header stands for its move."""
        rank = (event.y - FIRST_TEXT_Y + 1) // TEXT_PITCH - 1
        if HEADER.holds(event.x, event.y):
            return self.best[rank].move if 0 <= rank < len(self.best) else None
        return super().square_at(event)

    # The scene.

    def buttons(self) -> list[Button]:
        shell, study = self.shell, self.study
        back, backward, onward, main, lines, set_up, more = ROW
        can_go_on = study.session.next_move is not None
        return [
            Button(back, "Back", self.leave, "back"),
            Button(backward, "Step", partial(self._step, -1), "left", study.session.ply > 0),
            Button(onward, "Step", partial(self._step, 1), "right", can_go_on),
            Button(main, "Main", self._return_to_main_line, "study_main", study.current > 0),
            Button(lines, "Lines", lambda: shell.push(Lines(shell, study)), "study_lines"),
            Button(set_up, "Set up", self._set_up, "study_set_up"),
            Button(more, "More", lambda: shell.push(More(shell, self.kept, self.take_up)), "more"),
        ]

    def _set_up(self) -> None:
        self.is_on_buttons = False
        self.shell.push(SetUp(self.shell, self.study, self.take_up))

    def leave(self) -> None:
        self._leave()
        if self.study.is_changed:
            self.shell.notices.post(KEPT)

    def resume(self) -> None:
        """A page may have gone to another position, or changed a setting."""
        self.view.number_stones(NUMBERS.read(self.shell.settings.values))
        self.view.stones.jump(self.study.game)
        self._after_change()
        super().resume()

    def handle(self, event: Event) -> None:
        """Going to another line replays it, which leaves that much less time to think."""
        self.shell.budget.charge(partial(self._handle, event))

    def _handle(self, event: Event) -> None:
        if event.act in (Act.UNDO, Act.REDO, Act.SCROLL):
            self._step(1 if event.act is Act.REDO or event.way == "D" else -1)
        elif event.act is Act.HINT:
            self._aim_at_next_candidate()
        elif event.act is Act.OWN:
            self.shell.push(Lines(self.shell, self.study))
        elif event.act is Act.HELP:
            self.shell.push(StudyHelp(self.shell))
        else:
            super().handle(event)

    def update(self) -> None:
        super().update()
        self._think()
        advice = self.aimed_advice
        line = () if not advice else advice.line if advice.proven else advice.line[:SHOWN_MOVES]
        self.view.stones.marks = Marks(line=line)

    def heading(self) -> tuple[str, str]:
        """The header's first row: its left and its right."""
        study, game = self.study, self.study.game
        if message := self.view.stones.message:
            return message, ""
        state = f"{game.to_move.title()} to move"
        if game.outcome:
            state = f"{game.outcome.title()} has five" if game.winning_line else "A draw"
        place = f"{study.session.ply}/{len(study.session.moves)}"
        place = f"{line_name(study.current)} · {place}"
        with_rule = f"{RULE.names[game.rule]} · {place}"
        has_room = text.width(f"{state}…  {with_rule}") <= WIDTH - 2 * MARGIN
        return state + "…" * bool(self.thinker), with_rule if has_room else place

    def remark(self) -> str:
        """What the header says in the rows that the coach's moves leave free."""
        if self.study.game.outcome:
            return "Step back or set up a position to go on."
        if self.thinker or len(self.best) == MOST_CANDIDATES:
            return ""
        return "No other move is worth a look." if self.best else "The coach is off. See More."

    def draw(self) -> None:
        view, game = self.view, self.study.game
        aimed = self.aimed_advice
        view.world.draw_backdrop()
        self._header.draw(self._draw_header, self.heading(), self.best, aimed, self.remark())
        view.stones.draw()
        if not view.stones.marks.line:
            view.draw_choices([advice.move for advice in self.best], self._tried)
        if not self.is_on_buttons:
            is_barred = game.outcome or (
                view.cursor not in game.stones and game.foul_at(view.cursor)
            )
            view.draw_cursor(None if aimed or is_barred else game.to_move)
        self._row.draw(self._draw_row, self.is_on_buttons, self.panel.looks())

    def _draw_header(
        self, heading: tuple[str, str], best: Candidates, aimed: Advice | None, remark: str
    ) -> None:
        world, y = self.view.world, FIRST_TEXT_Y
        paint.slab(*HEADER, world.sunken)
        text.write(MARGIN, y, heading[0], colours.WHITE)
        text.write(WIDTH - MARGIN, y, heading[1], colours.MIST, align=text.RIGHT)
        line_x = MARGIN + 19 + max((text.width(verdict(advice)) for advice in best), default=0)
        for rank, advice in enumerate(best):
            y += TEXT_PITCH
            draw_rank(rank, MARGIN + 4, y + 3, 4)
            text.write(MARGIN + 13, y, verdict(advice), colours.GOLD)
            line = moves_in_room(advice.line, WIDTH - MARGIN - line_x)
            text.write(line_x, y, line, colours.WHITE if advice is aimed else colours.MIST)
        text.write(MARGIN, y + TEXT_PITCH, remark, colours.MIST)

    def _draw_row(self, show_focus: bool, _looks: object) -> None:
        self.view.world.draw_foot()
        self.panel.draw(show_focus)
