"""An ordinary game of any of the four: its header, its buttons and its ending."""

from functools import partial
from typing import Any

from cart import sessions
from cart.ai import Advice
from cart.console import sound
from cart.console.events import Act
from cart.console.layout import ROW_Y, Box, row
from cart.console.widgets import Button, PortraitButton
from cart.library.summary import Summary
from cart.play import challenge, words
from cart.play.options import Variant
from cart.play.origin import Source
from cart.play.session import Session
from cart.results.ending import Ending, ending
from cart.rules.phrase import NOTHING, Phrase, listed
from cart.scenes import go
from cart.scenes.game.card_scene import RESULT, CardScene
from cart.scenes.game.gallery import GalleryPage
from cart.scenes.game.options import open_options
from cart.scenes.game.pause import Command
from cart.scenes.loading import load
from cart.scenes.question import Question
from cart.scenes.shell import Shell
from cart.table.header import draw_header

ROW = row(ROW_Y, 39, 39, 51, 59, 40)


def put_on_screen(
    shell: Shell, session: Session[Any], advice: Advice | None, scene: "type[Play]"
) -> None:
    """Show `session` in a new `scene` over the menu, and make it the game in play.

    If it is an ordinary new deal, its options become the chosen ones, so that Options shows them
    and New game gives another like it.
    """
    values, prefix = shell.settings.values, f"{session.spec.name}."
    for option in session.spec.options if session.notes.origin is Source.DEALT else ():
        value = session.variant.value(option)
        if value in option.names and value != option.read(values, prefix):
            shell.settings.assume(prefix + option.key, value)
            values[prefix + option.key] = value
    shell.library.put_in_play(session)
    shell.home(scene(shell, session, advice))


class Play(CardScene):
    """The scene of an ordinary game, as opposed to a stage, a puzzle or a day's task.

    `advice` is a line from a review, which is shown as hints for as long as the player follows it.
    """

    def __init__(self, shell: Shell, session: Session[Any], advice: Advice | None) -> None:
        super().__init__(shell, session)
        self.passed: list[str] = []  # Ids of the games that Last game has stepped through.
        self._is_newcomer = shell.library.loader.is_read and not shell.library.past.has_played(
            session.spec.name
        )
        self._readings = shell.library.loader.readings
        self.panel.focus = 0 if self.table.is_asking else RESULT
        if advice:
            self.table.follow(advice)
        if session.is_at_its_end:
            self.show_card()

    def subtitle(self) -> Phrase:
        session = self.session
        if day := session.notes.day:
            return Phrase("The game of {date}", date=words.day(day))
        return session.spec.label(session.variant)

    def _after_change(self) -> None:
        """Celebrate if the last move made a tile that the player has never had before."""
        super()._after_change()
        if milestone := self.scoreboard.take_milestone():
            self.table.say(Phrase("Your first {tile}!", tile=milestone))
            self._since_celebration = 0
            sound.play("goal")

    def ending(self) -> Ending:
        return ending(self.shell.library, self.session, self.scoreboard)

    # Other games.

    def new_game(self) -> None:
        go.play(self.shell, sessions.new_game(self.shell.library, self.session.spec))
        sound.play("deal")

    def _same_deal(self) -> None:
        """Start a new try at this game, with the same options and seed."""
        library = self.shell.library
        if game := library.past.summary(library.id_of(self.session) or ""):
            go.same_deal(self.shell, game)

    def _game_before(self, passed: list[str]) -> Summary | None:
        """Return the most recently seen game of this kind, or None if there is none.

        This game, and those whose ids are in `passed`, are skipped.
        """
        library, name = self.shell.library, self.session.spec.name
        return next(library.last_seen_first(name, [library.id_of(self.session), *passed]), None)

    def _last_game(self) -> None:
        """Open the game of this kind that was seen before this one.

        Each further press leads one further back, and from the oldest game round to the newest.
        """
        shell, library = self.shell, self.shell.library
        passed = [*self.passed, library.id_of(self.session) or ""]
        if not (game := self._game_before(passed)):
            passed, game = passed[-1:], self._game_before(passed[1:])

        def show(session: Session[Any] | None) -> None:
            go.play(shell, session)
            if session and isinstance(shell.top, Play):
                shell.top.passed = passed

        if game:
            load(shell, library.open(game.id), show)

    def _open_gallery(self) -> None:
        """Open the page of options that are chosen from pictures. A change starts a new game."""
        shell, spec = self.shell, self.session.spec

        def done() -> None:
            shell.pop()
            if spec.chosen(shell.settings.values) != self.session.variant:
                self.new_game()

        shell.push(GalleryPage(shell, spec, shell.settings.values, done))

    def _play_variant(self, variant: Variant) -> None:
        """Start a new game with the options `variant`, as the result card suggests."""
        spec, library = self.session.spec, self.shell.library
        go.play(self.shell, sessions.deal(library, spec.deal(variant, library.draw_seed())))

    # Commands.

    def _tool_command(self) -> Command:
        """Return the command of the game's own button, such as Remove tile or Peek."""

        def use() -> None:
            self._put_card_aside()
            self.table.use_tool()

        tool = self.table.look.tool
        can_use = tool.works_at_end or not self.session.game.outcome
        return Command(tool.label, tool.icon, use, can_use, Act.OWN)

    def _ask_to_resign(self) -> None:
        warning = Phrase("The game ends here, and counts as a loss.")
        self.shell.push(
            Question(self.shell, Phrase("Resign?"), warning, Phrase("Resign"), self._resign)
        )

    def _resign(self) -> None:
        self.table.resign()

    def _card_commands(self) -> list[Command]:
        """Return the result card's buttons: Play again, Review, Share and Menu.

        Play again repeats the same deal while a friend's result on it is still to be beaten.
        """
        is_to_beat = challenge.to_beat(self.session) and not challenge.has_beaten(self.session)
        again = Command(
            Phrase("Play again"), "again", self._same_deal if is_to_beat else self.new_game
        )
        return [again, self._review_command(), self._share_command(), self._menu_command()]

    def _first_commands(self) -> list[Command]:
        """Return the commands that replace Undo and Redo until the game is begun, if any.

        They are Learn for a newcomer, the choice of an opponent, and the gallery.
        """
        shell, spec, notes, commands = self.shell, self.session.spec, self.session.notes, []
        if self._is_newcomer and not (notes.begun or self.session.can_undo):
            commands.append(Command(Phrase("Learn"), "stages", partial(go.stage, shell, spec)))
        if spec.seats and notes.origin is Source.DEALT and not notes.begun:
            choose = partial(go.opponents, shell, spec, shell.settings.values, self.new_game)
            commands.append(Command(Phrase("Opponent"), "rival", choose, stays_paused=True))
        if (
            (gallery := self.table.look.gallery)
            and notes.origin is Source.DEALT
            and not notes.begun
        ):
            commands.append(
                Command(gallery.title, "picture", self._open_gallery, stays_paused=True)
            )
        return commands

    def row(self) -> list[tuple[Command, Box]]:
        """Return the commands under the board, or the choices of a Swap2 opening if one is due."""
        pause = self._pause_command(), ROW[-1]
        if self.table.is_asking:
            choices = self.session.seating.choices
            boxes = row(ROW_Y, *[194 / len(choices)] * len(choices), 40)
            answers = (
                Command(choices[c], f"take_{c}", partial(self.table.answer, c)) for c in choices
            )
            return [*zip(answers, boxes), pause]
        left = [(self._undo_command(), ROW[0]), (self._redo_command(), ROW[1])]
        if first := self._first_commands():
            left = list(zip(first, row(ROW_Y, *[(80,), (32, 46)][len(first) - 1], 154)))
        middle = self._middle_command()
        return [*left, (middle, ROW[RESULT]), (self._tool_command(), ROW[3]), pause]

    def pause_rows(self) -> list[list[Command]]:
        """Return the pause screen's three rows: other games, the coach, and the rest."""
        shell, session, table = self.shell, self.session, self.table
        has_last = self._game_before([]) is not None
        study, options = partial(go.study, shell, session), partial(open_options, shell, session)
        games = [
            Command(Phrase("New game"), "new", self.new_game, shortcut=Act.NEW),
            Command(Phrase("Last game"), "last", self._last_game, has_last, Act.LAST),
            self._share_command(),
        ]
        coaching = [
            Command(Phrase("Watch"), "watch", table.watch, table.coach.is_available, Act.WATCH),
            self._review_command(),
        ]
        if table.look.has_study_board:
            label, can_study = Phrase("Study board"), not session.seating.coach_waits
            coaching.append(Command(label, "study_lines", study, can_study, stays_paused=True))
        others = [
            Command(Phrase("Options"), "options", options, shortcut=Act.OPTIONS, stays_paused=True),
            self._help_command(),
            self._menu_command(),
        ]
        if session.match and session.match.can_resign:
            others.insert(0, Command(Phrase("Resign"), "resign", self._ask_to_resign))
        return [games, coaching, others]

    def _buttons(self) -> list[Button]:
        """Return the buttons, with one on the result card for any suggested next game."""
        buttons, card = super()._buttons(), self.card
        if card and card.has_risen and (offer := card.ending.next_game):
            box, play = card.offer_boxes[-1], partial(self._play_variant, offer.variant)
            buttons.append(PortraitButton(box, offer.picture, offer.label, offer.about, play))
        return buttons

    # The scene.

    def update(self) -> None:
        if not self._gives_way_to_another_window():
            super().update()

    def _gives_way_to_another_window(self) -> bool:
        """If the game has gone on in another window, open it as it now stands and return True."""
        library = self.shell.library
        readings, self._readings = self._readings, library.loader.readings
        if readings == self._readings or not library.is_outdated(self.session):
            return False
        go.play_when_ready(self.shell, library.open(library.id_of(self.session) or ""))
        return True

    def status(self) -> Phrase:
        """Return the status line: how the game ended, what the coach is doing, or a prompt.

        With nothing else to say, it names the game's options.
        """
        session, coach = self.session, self.table.coach
        if self.table.has_ended:
            here = session.result
            if session.next_move:  # A stuck board, with moves after it to redo.
                here = session.spec.result(session.game, session.variant)
            return words.cause(here, session.notes)
        if coach.plays_for_player:
            return Phrase("The coach plays. Press anything to take over")
        if coach.is_hinting:
            return Phrase("The coach is thinking…")
        to_beat = self._to_beat() if session.notes.day else NOTHING  # The header has its date.
        is_out = session.notes.coached and session.notes.is_from_deal
        otherwise = words.COACH_PLAYED if is_out else session.spec.label(session.variant)
        return self.table.status() or to_beat or otherwise

    def _to_beat(self) -> Phrase:
        """Return words for a friend's result to beat, unless a header plate shows it already.

        Returns NOTHING then, or if there is no such result.
        """
        if not (claim := challenge.to_beat(self.session)):
            return NOTHING
        best = self.scoreboard.best()
        if best.label in (plate.label for plate in self.table.look.plates(self.session, best)):
            return NOTHING
        return Phrase("To beat: {result}", result=claim[0].show(claim[1]))

    def heading(self) -> tuple[Phrase, Phrase]:
        """Return the header's title, and the few words under it."""
        session, title = self.session, self.session.spec.title
        tags = words.tags(session.notes, session.is_at_its_end)
        if self._to_beat() and not session.notes.day:
            tags[:1] = [self._to_beat()]
        if self.table.has_ended and not (self.card or session.next_move):
            title = words.headline(session.spec, session.result, session.notes)
        return title, listed(*tags)

    def _draw_header(self) -> None:
        look = self.table.look
        plates = look.plates(self.session, self.scoreboard.best())
        self._header.draw(draw_header, *self.heading(), plates, self.status(), look.world)
