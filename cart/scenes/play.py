"""An ordinary game of any of the four: its header, its buttons and its ending."""

from functools import partial
from typing import Any

from cart import ways
from cart.ai import Advice
from cart.console import sound
from cart.console.events import Act, Event
from cart.console.layout import ROW_Y, row
from cart.console.widgets import Button
from cart.library.rank import Rank
from cart.play import challenge, words
from cart.play.origin import Source
from cart.play.session import Loading, Session
from cart.scenes.board import AGAIN, BoardScene
from cart.scenes.coach import PACE
from cart.scenes.header import draw_header
from cart.scenes.loading import load
from cart.scenes.options import open_options
from cart.scenes.pause import Command
from cart.scenes.result_card import ResultCard
from cart.scenes.review import ask_to_assist, ask_to_review
from cart.scenes.rivals import RivalOffer, Rivals
from cart.scenes.shell import Shell

PLAY_ROW, ENDING_ROW = row(ROW_Y, 35, 35, 33, 40, 57, 38), row(ROW_Y, 36, 41, 58, 39, 38, 36)


def play(shell: Shell, session: Session[Any] | None, advice: Advice | None = None) -> None:
    """Every way into a game ends here."""
    if session:
        shell.library.put_in_play(session)
        _choose_options_of(session, shell.settings.values)
        shell.home(Play(shell, session, advice))
    else:
        shell.tell("That game can no longer be opened.")


def _choose_options_of(session: Session[Any], values: dict[str, Any]) -> None:
    """So that Options shows the game on screen, and New game gives another like it."""
    for option in session.spec.options if session.notes.origin is Source.DEALT else ():
        value, prefix = session.variant.value(option), f"{session.spec.name}."
        if value in option.names and value != option.read(values, prefix):
            values[prefix + option.key] = value


def enter(shell: Shell, way: Loading, advice: Advice | None = None) -> None:
    load(shell, way, lambda session: play(shell, session, advice))


def play_on(
    shell: Shell, reviewed: Session[Any], ply: int, then: tuple[str, ...], advice: Advice | None
) -> None:
    """Go on from a position of a review, in another game unless that is where this one ends."""
    if ply == reviewed.ply == len(reviewed.moves):
        play(shell, reviewed)
    else:
        enter(shell, ways.branch(shell.library, reviewed, ply, then), advice)


class Play(BoardScene):
    def __init__(self, shell: Shell, session: Session[Any], advice: Advice | None) -> None:
        super().__init__(shell, session, advice)
        self.card: ResultCard | None = None  # None too while it is put aside.
        self._has_last_game = False
        library, name = shell.library, session.spec.name
        self._is_newcomer = library.is_read and not (
            library.history(name) or library.attempts(name)
        )
        if session.is_at_its_end and (session.notes.day or challenge.to_beat(session)):
            self.show_card()

    @property
    def subtitle(self) -> str:
        session = self.session
        if session.notes.day:
            return f"The deal of {words.day(session.notes.day)}"
        return session.spec.label(session.variant)

    # The result card.

    def _after_change(self) -> None:
        super()._after_change()
        self.card = None
        if milestone := self.scoreboard.take_milestone():
            self.view.celebrate(milestone)
        if self.session.is_at_its_end:
            self.card = ResultCard(self.shell, self.session, self.scoreboard, after_a_beat=True)

    def show_card(self) -> None:
        self.card = ResultCard(self.shell, self.session, self.scoreboard, after_a_beat=False)

    def _put_card_aside(self) -> None:
        if self.panel.focus >= len(ENDING_ROW):  # It was on the card.
            self.panel.focus = AGAIN
        self.card = None

    # Other games and screens.

    def new_game(self) -> None:
        play(self.shell, ways.new_game(self.shell.library, self.session.spec))
        sound.play("deal")

    def _last_game(self) -> None:
        if game := self.shell.library.last_game(self.session):
            enter(self.shell, self.shell.library.open(game.id))

    def _first_lesson(self) -> None:
        from cart.scenes.stage_map import open_first_lesson  # A stage's scene is built on this one.

        open_first_lesson(self.shell, self.session.spec)

    def _options(self) -> None:
        open_options(self.shell, self.session, partial(play, self.shell))

    def _play_next_rival(self) -> None:
        session, spec = self.session, self.session.spec
        assert spec.rivals
        values = dict(session.variant.choices) | {spec.rivals.key: spec.next_rival(session.variant)}
        deal = spec.deal(spec.variant(values), self.shell.library.draw_seed())
        play(self.shell, ways.deal(self.shell.library, deal))

    def pause(self) -> None:
        self._look_for_last_game()
        super().pause()

    def _look_for_last_game(self) -> None:
        self._has_last_game = self.shell.library.last_game(self.session) is not None

    # Commands.

    def _move_commands(self) -> list[Command]:
        undo, redo, own = super()._move_commands()

        def press_own() -> None:
            self._put_card_aside()
            own.run()

        return [undo, redo, own._replace(run=press_own)]

    def _review_command(self) -> Command:
        shell, session = self.shell, self.session
        review = partial(ask_to_review, shell, session, partial(play_on, shell, session))
        has_moves = session.can_undo or session.next_move is not None
        return Command("Review", "review", review, has_moves, stays_paused=True)

    def _rival_command(self) -> Command:
        """It deals another game. For a position that was opened, Options chooses the opponent."""
        spec, notes = self.session.spec, self.session.notes
        is_offered = spec.rivals is not None and notes.origin is Source.DEALT

        def choose() -> None:
            self.shell.push(Rivals(self.shell, spec, self.new_game))

        return Command("Opponent", "rival", choose, is_offered, stays_paused=True)

    def _study_command(self) -> Command:
        def study() -> None:
            from cart.scenes.study_board import open_study_board  # The start does without it.

            is_study = self.session.notes.origin is Source.STUDY
            kept_as = self.session if is_study else None
            open_study_board(
                self.shell, self.session.seated_record(), kept_as, partial(play, self.shell)
            )

        ask = partial(ask_to_assist, self.shell, self.session, "Study", study)
        return Command(
            "Study board", "study_lines", ask, self.session.spec.has_study_board, stays_paused=True
        )

    def _coach_rows(self) -> list[list[Command]]:
        shell, available = self.shell, self.coach.available
        pace = f"Speed: {PACE.read(shell.settings.values)}"
        return [
            [self._hint_command(), self._review_command()],
            [
                Command("Watch", "watch", self.watch, available, Act.WATCH),
                Command(
                    pace, "speed", lambda: shell.step_setting(PACE), available, stays_paused=True
                ),
            ],
            [self._study_command()],
        ]

    def _more_rows(self) -> list[list[Command]]:
        return [self._move_commands(), [self._rival_command(), self._share_command()]]

    def _pause_rows(self) -> list[list[Command]]:
        shell = self.shell
        has_coach = any(command.enabled for line in self._coach_rows() for command in line)
        coach = partial(self._open_page, "Coach", self._coach_rows)
        more = partial(self._open_page, "More", self._more_rows)

        return [
            [
                Command("New game", "new", self.new_game, shortcut=Act.NEW),
                Command("Last game", "last", self._last_game, self._has_last_game, Act.LAST),
            ],
            [
                Command("Coach", "hint", coach, has_coach, stays_paused=True),
                Command("More", "more", more, stays_paused=True),
            ],
            [
                Command(
                    "Options", "options", self._options, shortcut=Act.OPTIONS, stays_paused=True
                ),
                self._help_command(),
                Command("Menu", "menu", shell.home),
            ],
        ]

    def _shortcuts(self) -> list[Command]:
        rows = (*self._pause_rows(), *self._coach_rows(), self._move_commands())
        return [command for commands in rows for command in commands if command.shortcut]

    def _ending_commands(self) -> list[Command]:
        """Review and Play again keep their places, whether the card shows or not."""
        undo, redo, own = self._move_commands()
        share, menu = self._share_command(), Command("Menu", "menu", self.shell.home)
        middle = [self._review_command(), Command("Play again", "again", self.new_game)]
        if self.card:
            board = Command("Board", "peek", self._put_card_aside)
            return [share if share.enabled else undo, *middle, menu, board]
        result = redo if redo.enabled else Command("Result", "records", self.show_card)
        return [undo, *middle, own if own.enabled else menu, result]

    def _buttons(self) -> list[Button]:
        pause = Command("Pause", "pause", self.pause)
        if self.ended:
            shown, boxes = [*self._ending_commands(), pause], ENDING_ROW
        elif self.is_asking:
            choices = self.session.choices.items()
            shown = [Command(label, f"take_{c}", partial(self.answer, c)) for c, label in choices]
            shown, boxes = [*shown, pause], row(ROW_Y, *[198 / len(shown)] * len(shown), 38)
        else:
            (undo, redo, own), new = (
                self._move_commands(),
                Command("New game", "new", self.new_game),
            )
            if (rival := self._rival_command()).enabled and not self.session.notes.begun:
                new = rival  # This game is new still.
            shown, boxes = [undo, redo, self._hint_command(), own, new, pause], PLAY_ROW
            if self._is_newcomer and not self.session.notes.begun:  # Nothing to undo or redo yet.
                shown[:2] = [Command("First lesson", "stages", self._first_lesson)]
                boxes = [boxes[0]._replace(w=boxes[1].x + boxes[1].w - boxes[0].x), *boxes[2:]]
        return [command.button(box) for command, box in zip(shown, boxes)] + self._offer()

    def _offer(self) -> list[Button]:
        """The button on the card of a win, for the next opponent."""
        if not (self.card and self.card.is_seen and (rival := self.card.ending.next_rival)):
            return []
        return [RivalOffer(self.card.offer_box, self.session.spec, rival, self._play_next_rival)]

    # The scene.

    def _handle(self, event: Event) -> None:
        if event.act is Act.LAST:
            self._look_for_last_game()
        is_off_buttons = event.act is Act.TAP and not self.panel.holds(event.x, event.y)
        if self.card and self.card.is_seen and (event.act is Act.BACK or is_off_buttons):
            sound.play("back")
            self._put_card_aside()
        else:
            super()._handle(event)

    def update(self) -> None:
        if self.card:
            self.card.update()
        super().update()

    def status(self) -> str:
        session = self.session
        if self.ended:
            here = session.spec.result(session.game, session.seating.variant)
            return words.cause(here, session.notes)
        if self.coach.watching:
            return "The coach plays. Press anything to take over"
        if self.coach.hinting:
            return "The coach is thinking…"
        if session.seating.words and not self.view.message:
            return session.seating.words
        to_beat = self._to_beat() if session.notes.day else ""  # The tags are taken by its date.
        return self.view.status() or to_beat or session.spec.label(session.variant)

    def _to_beat(self) -> str:
        """Unless a plate has it."""
        claim, best = challenge.to_beat(self.session), self.scoreboard.best()
        if not claim or best.label in (p.label for p in self.view.plates(self.session.notes, best)):
            return ""
        return f"To beat: {claim[0].show(claim[1])}"

    def heading(self) -> tuple[str, str]:
        """The header's title, and the few words under it."""
        session = self.session
        tags = words.tags(session.notes, self.shell.library.rank_of(session) is Rank.REPEAT)
        if self._to_beat() and not session.notes.day:
            tags[:1] = [self._to_beat()]
        if self.card or session.next_move or not self.ended:
            return session.spec.title, " · ".join(tags)
        return words.headline(session.spec, session.result, session.notes), " · ".join(tags)

    def _draw_header(self) -> None:
        view = self.view
        plates = view.plates(self.session.notes, self.scoreboard.best())
        self._header.draw(draw_header, *self.heading(), plates, self.status(), view.world)

    def draw(self) -> None:
        super().draw()
        if self._offer():  # It lies outside the strip of buttons that is copied.
            self.panel.draw()

    def _draw_over_board(self) -> None:
        if self.card:
            self.card.draw()
