"""The study board: any Gomoku position, the coach's best moves in it, and lines to try."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from cart.ai.advice import Advice
from cart.ai.gomoku.candidates import MOST_CANDIDATES, Candidates, candidates, chance, moves_to_five
from cart.console import colours, paint, sound, text
from cart.console.events import Act, Event
from cart.console.layout import BOARD_Y, ROW_Y, WIDTH, Box, row
from cart.console.strip import CachedStrip
from cart.console.widgets import Button
from cart.play.gomoku import COLOURS, RULE
from cart.play.session import Session
from cart.play.turns import match_of
from cart.play.variations import Moves, Variations
from cart.rules import IllegalMove
from cart.rules.phrase import NOTHING, Phrase, listed
from cart.rules.record import Record
from cart.rules.squares import squares
from cart.scenes import go
from cart.scenes.loading import load
from cart.scenes.question import ask_to_assist
from cart.scenes.shell import Scene, Shell
from cart.scenes.study.comments import Brief, CommentPage, comment_on
from cart.scenes.study.keeping import keep, kept_study, study_of
from cart.scenes.study.lines import Lines, line_name, moves_in_room
from cart.scenes.study.pages import COACH, KEPT, NUMBERS, More, StudyHelp
from cart.table.table import Table
from cart.views.gomoku.paint import draw_rank
from cart.views.overlay import Marks

ROW = row(ROW_Y, 1, 1, 1, 1, 1)
HEADER = Box(0, 0, WIDTH, BOARD_Y - 1)
MARGIN, FIRST_TEXT_Y, TEXT_PITCH = 5, 4, 10
SHOWN_MOVES = 9  # How many moves of a coach's line are shown on the board, unless it is proved.


def study_game(shell: Shell, session: Session[Any]) -> None:
    """Study the position that `session` shows. The player is asked first if that counts as help."""
    start = partial(open_study_board, shell, match_of(session).seated_record())
    warning = Phrase("This game is not over, so a study will mark it as assisted.")
    ask_to_assist(shell, session, Phrase("Study now?"), warning, Phrase("Study it"), start)


def open_study_board(shell: Shell, record: Record) -> None:
    """Open the study board on `record`, at the position of its cursor.

    If History has a study that began from the same game, that study is continued.
    """
    load(shell, study_of(shell.library, record), partial(_show, shell))


def open_kept_study(shell: Shell, study_id: str) -> None:
    """Open a stored study on the study board. Changes to it replace the stored one."""
    load(shell, kept_study(shell.library, study_id), partial(_show, shell))


def _show(shell: Shell, study: Variations | None) -> None:
    """Open the study board on `study`, with a notice if lines were cut from it.

    With None, say that it cannot be opened.
    """
    if not study:
        shell.tell(go.CANNOT_OPEN)
        return
    shell.push(StudyBoard(shell, study))
    if study.cuts:
        shell.tell(study.cuts_in_words())


def verdict(advice: Advice) -> Phrase:
    """Return the coach's rating of a move in words: a chance to win, or a proved win or loss."""
    if not advice.proven:
        return Phrase("Wins {chance}%", chance=chance(advice))
    words = Phrase("Wins in {count}") if advice.value > 0 else Phrase("Loses in {count}")
    return words.given(count=moves_to_five(advice))


class StudyBoard(Scene):
    """The screen for trying Gomoku moves for both sides, with the coach's ratings."""

    name = Phrase("Study board")

    def __init__(self, shell: Shell, study: Variations) -> None:
        self.shell = shell
        self.best: Candidates = ()  # The coach's best moves here so far, the best first.
        self.thinker: Iterator[Candidates | None] | None = None  # Their search, while it runs.
        self._header = CachedStrip(0, HEADER.h)
        self.take_up(study)

    def take_up(self, study: Variations) -> None:
        """Put `study` on the board, in place of any study that is there."""
        self.study, self._conclusions = study, dict[Moves, Candidates]()
        self.table = Table(
            self.shell, study.session, self._buttons, self.back, self.choose, self._after_change
        )
        self.panel = self.table.panel
        self.panel.focus = 2
        self._after_change()

    def choose(self, move: str) -> None:
        """Play `move` in the study, along a line that has it or else as a new variation."""
        study, table, line_count = self.study, self.table, len(self.study.lines)
        try:
            study.lead_to(move)
        except IllegalMove as error:
            table.refuse(error.words)
            return
        if table.session is not study.session:  # The move has led to another line.
            table.show(study.session)
        table.step(1)
        if len(study.lines) > line_count:
            table.say(Phrase("A new variation. Lines has them all"))

    def _after_change(self) -> None:
        """Save the study if it has changed, and get the comment and best moves for its position."""
        study = self.study
        if study.has_unkept_changes:
            keep(self.shell.library, study)
        self.comment = comment_on(study)
        self._tried = tuple(study.next_moves())
        self.best, self.thinker = (), None
        if COACH.read(self.shell.settings.values) and not study.game.outcome:
            self.best = self._conclusions.get(study.path, ())
            self.thinker = None if self.best else candidates(study.game)

    # The coach.

    def _think(self) -> None:
        """Run the search for the best moves in this frame, and remember its result when it ends."""

        def take(best: Candidates | None) -> None:
            self.best = best or self.best

        if self.thinker and self.shell.budget.spend(self.thinker, take):
            self.thinker, self._conclusions[self.study.path] = None, self.best

    def _aim_at_next_candidate(self) -> None:
        """Move the cursor to the next of the coach's best moves, as the Hint key asks."""
        moves, aimed = [advice.move for advice in self.best], self.aimed_advice
        if moves:
            sound.play("hint")
            move = moves[(moves.index(aimed.move) + 1) % len(moves) if aimed else 0]
            self.table.cursor.aim(squares(self.study.game.size)[move])
            self.table.is_on_buttons = False

    @property
    def aimed_advice(self) -> Advice | None:
        """The coach's advice for the move under the cursor, or None if it is not among the best.

        Its line is shown on the board.
        """
        if not (self.table.has_arrows and self.table.cursor.is_aimed):
            return None
        return next((a for a in self.best if a.move == self.table.move_at_cursor), None)

    # The scene.

    def _buttons(self) -> list[Button]:
        shell, study, table = self.shell, self.study, self.table
        back, undo, redo, lines, more = ROW
        can_redo = study.session.next_move is not None
        buttons = [
            Button(back, Phrase("Back"), self.back, "back"),
            Button(undo, Phrase("Undo"), partial(table.step, -1), "undo", study.session.ply > 0),
            Button(redo, Phrase("Redo"), partial(table.step, 1), "redo", can_redo),
            Button(lines, Phrase("Lines"), lambda: shell.push(Lines(shell, study)), "study_lines"),
            Button(
                more,
                Phrase("More"),
                lambda: shell.push(More(shell, study, self.take_up)),
                "more",
            ),
        ]
        if words := self.comment:
            is_hidden = self.aimed_advice is not None  # It would cover the coach's ratings.
            buttons.append(Brief(words, is_hidden, lambda: shell.push(CommentPage(shell, words))))
        return buttons

    def back(self) -> None:
        """Leave the study board, with a notice that the study is kept if it has been changed."""
        self.shell.pop()
        if self.study.is_changed:
            self.shell.notices.post(KEPT)

    def resume(self) -> None:
        """Show the study again, since another page may have changed its position or a setting."""
        self.table.is_tool_on = NUMBERS.read(self.shell.settings.values)
        self.table.show(self.study.session)
        self.panel.refresh()

    def notice_box(self) -> Box | None:
        """Return the header's first row for notices, or None while the table's message is there."""
        return None if self.table.message else Box(2, 2, WIDTH - 4, 11)

    def handle(self, event: Event) -> None:
        """Act on `event`, and take the time used from the coach's: changing line replays a game."""
        self.shell.budget.charge(partial(self._handle, event))

    def _handle(self, event: Event) -> None:
        """Act on the study board's own keys and on its header, and pass the rest to the table."""
        if event.act is Act.HINT:
            self._aim_at_next_candidate()
        elif event.act is Act.OWN:
            self.shell.push(Lines(self.shell, self.study))
        elif event.act is Act.HELP:
            self.shell.push(StudyHelp(self.shell))
        elif (
            event.act in (Act.HOVER, Act.TAP)
            and HEADER.holds(event.x, event.y)
            and not self.comment
        ):
            rank = (event.y - FIRST_TEXT_Y + 1) // TEXT_PITCH - 1  # A row stands for its move.
            move = self.best[rank].move if 0 <= rank < len(self.best) else ""
            self.table.is_on_buttons = False
            self.table.point(event, squares(self.study.game.size).get(move))
        else:
            self.table.handle(event)

    def update(self) -> None:
        """Let the coach think, and mark its best moves, or the line of the one aimed at."""
        self.table.update()
        self._think()
        if advice := self.aimed_advice:
            self.table.marks = Marks(
                line=advice.line if advice.proven else advice.line[:SHOWN_MOVES]
            )
        else:
            self.table.marks = Marks(best=tuple(a.move for a in self.best), tried=self._tried)

    def heading(self) -> tuple[Phrase, Phrase]:
        """Return the left and right of the header's first row: whose move it is, and which line.

        A message from the table takes the place of both.
        """
        study, game = self.study, self.study.game
        if message := self.table.message:
            return message, NOTHING
        state = Phrase("{colour} to move…") if self.thinker else Phrase("{colour} to move")
        if game.outcome:
            state = Phrase("{colour} has five") if game.winning_line else Phrase("A draw")
        state = state.given(colour=COLOURS.get(game.outcome or game.to_move, NOTHING))
        ply = Phrase("{done}/{total}", done=study.session.ply, total=len(study.session.moves))
        with_rule = listed(RULE.names[game.rule], line_name(study.current), ply)
        has_room = text.width(with_rule) <= WIDTH - 2 * MARGIN - max(text.width(state) + 10, 84)
        return state, with_rule if has_room else listed(line_name(study.current), ply)

    def remark(self) -> Phrase:
        """Return the words for the header's spare rows, which say why it lists no more moves."""
        if self.study.game.outcome:
            return Phrase("Undo, or set up a position to go on.")
        if self.thinker or len(self.best) == MOST_CANDIDATES:
            return NOTHING
        return (
            Phrase("No other move is worth a look.")
            if self.best
            else Phrase("The coach is off. See More.")
        )

    def draw(self) -> None:
        aimed = self.aimed_advice
        self._header.draw(self._draw_header, self.heading(), self.best, aimed, self.remark())
        self.table.draw_board(**({"ghost": ""} if aimed else {}))
        self.table.draw_buttons()

    def _draw_header(
        self, heading: tuple[Phrase, Phrase], best: Candidates, aimed: Advice | None, remark: Phrase
    ) -> None:
        """Draw the heading, a row for each of the `best` moves with its line, and the remark."""
        world, y = self.table.look.world, FIRST_TEXT_Y
        world.draw_backdrop(0, HEADER.h)
        paint.slab(*HEADER, world.sunken)
        room = WIDTH - 2 * MARGIN
        left = room - text.width(heading[1]) - 4 * bool(heading[1])
        text.write(MARGIN, y, heading[0], colours.WHITE, room=left)
        text.write(WIDTH - MARGIN, y, heading[1], colours.MIST, align=text.RIGHT)
        line_x = MARGIN + 19 + max((text.width(verdict(advice)) for advice in best), default=0)
        for rank, advice in enumerate(best):
            y += TEXT_PITCH
            draw_rank(rank, MARGIN + 4, y + 3, 4)
            text.write(MARGIN + 13, y, verdict(advice), colours.GOLD)
            line = moves_in_room(advice.line, WIDTH - MARGIN - line_x)
            text.write(line_x, y, line, colours.WHITE if advice is aimed else colours.MIST)
        text.write(MARGIN, y + TEXT_PITCH, remark, colours.MIST, room=room)
