"""Describes any screen to a screen reader, from what it draws, so no screen has a second copy."""

import re
from collections.abc import Callable
from typing import NamedTuple

from cart.console import language, text, transcript
from cart.console.events import Act, Event
from cart.console.transcript import Drawn, Transcript
from cart.console.widgets import Button, Choice, Panel
from cart.host import ScreenReader
from cart.mirror.board import Board, board_of, marks_in_words, ways_of
from cart.mirror.speech import Speech
from cart.play.specs import SPECS
from cart.rules.phrase import Phrase
from cart.scenes.loading import Loading
from cart.scenes.shell import Scene, Shell
from cart.table.live import LiveTable
from cart.table.table import Table
from cart.views.described import SPOKEN

LOOK_FRAMES = 6  # The screen is described once in so many frames, and at once after a press.
FIGURE = re.compile(r"[A-Z]?\d+(?:[.,:]\d+)*%?")  # A number, a time or a square.
MOST_ON_ARRIVAL = 300  # About so many characters of a new screen are said aloud unasked.


class Control(NamedTuple):
    """A button, as a screen reader is told of it.

    `is_chosen` is None unless it is one of a group.
    """

    name: str
    is_enabled: bool
    is_chosen: bool | None


class Reflection(NamedTuple):
    """The description of a whole screen for a screen reader, in the player's language."""

    screen: int  # A number that grows whenever a different scene is shown.
    language: str
    title: str
    words: list[str]
    buttons: list[Control]
    board: Board | None
    focus: str  # "button 2", "cell 7 7" or "board".


def _lines(words: list[Drawn]) -> list[Drawn]:
    """Return drawn text as lines to be read, joining each bare number to the label before it."""
    lines: list[Drawn] = []
    for each in words:
        is_after_label = lines and not (lines[-1].is_title or FIGURE.search(lines[-1].text))
        if is_after_label and FIGURE.fullmatch(each.text) and not each.is_title:
            lines[-1] = lines[-1]._replace(text=f"{lines[-1].text} {each.text}")
        else:
            lines.append(each._replace(text=each.text.replace("\n", " ")))
    return lines


def _control(button: Button, taken: Transcript) -> Control:
    """Describe `button` for a screen reader, naming it by all the text that was drawn on it."""
    written = [each.text.replace("\n", " ") for each in taken.words.get(button, [])]
    between = ": " if isinstance(button, Choice) else ", "
    name = between.join(dict.fromkeys(written)) or text.letters(button.label)
    return Control(name, button.enabled, button.is_chosen)


class Mirror:
    """Keeps a screen reader up to date with the screen, and carries out what its user asks.

    It gives `reader` a `Reflection` whenever the screen changes, and has it say what is new.
    `handle` takes events as if they had come from the keys.
    """

    def __init__(
        self, shell: Shell, reader: ScreenReader, handle: Callable[[list[Event]], None]
    ) -> None:
        self._shell, self._reader, self._handle = shell, reader, handle
        self.speech = Speech()
        self.reflection: Reflection | None = None
        self._scene: Scene | None = None
        self._panel: Panel | None = None
        self._table: Table | None = None
        self._until_look = self._screens = 0
        # Each line now shown, without its numbers, and its y.
        self._shown: set[tuple[str, int]] = set()
        self._said: set[str] = set()  # Every line this scene has shown, without its numbers.
        self._notices: list[Phrase] = []
        self._ply = 0
        for spec in SPECS.values():  # Default to a snake that waits: none can be followed by ear.
            for key, value in spec.lesson_conditions.items():
                shell.settings.assume(f"{spec.name}.{key}", value)

    def draw(self) -> None:
        """Draw the top scene, describe it to the reader every few frames, and say what is due.

        The app calls this in place of the scene's `draw` while a screen reader is in use.
        """
        scene, self._until_look = self._shell.top, self._until_look - 1
        if (self._until_look > 0 and scene is self._scene) or (
            isinstance(scene, Loading) and not scene.is_seen
        ):
            scene.draw()
        else:
            with transcript.taking() as taken:
                scene.draw()
            self._until_look = LOOK_FRAMES
            self._reflect(scene, taken)
        if words := self.speech.due():
            self._reader.say(words)

    def look_again(self) -> None:
        """Have the next frame described at once. Call it when the player has done something."""
        self._until_look = 0

    def _reflect(self, scene: Scene, taken: Transcript) -> None:
        """Describe `scene` from the text `taken` as it drew, and tell the reader what is new."""
        is_new, before = scene is not self._scene, self.reflection
        self._scene, self._screens = scene, self._screens + is_new
        self._panel = panel = getattr(scene, "panel", None)
        self._table = table = next((each for each in taken.words if isinstance(each, Table)), None)
        lines = _lines(taken.words[None])
        lines += [
            Drawn(text.letters(words), 0, False)
            for words in (marks_in_words(table) if table else ())
        ]
        heading = next((line for line in lines if line.is_title), None)
        title = (
            text.letters(scene.name or Phrase("Quartet"))
            if scene.name or not heading
            else heading.text
        )
        lines = [line for line in dict.fromkeys(lines) if line.text != title]
        notices = [*self._shell.notices.waiting]
        self.reflection = now = Reflection(
            self._screens,
            language.current.code.replace("_", "-"),
            title,
            [*dict.fromkeys(line.text for line in lines), *map(text.letters, notices[:1])],
            [_control(button, taken) for button in panel.buttons] if panel else [],
            board_of(table) if table else None,
            self._focus(),
        )
        if before and not is_new:
            self._tell_changes(before, now, lines)
        else:
            self._tell_arrival(now, lines)
        self._shown = {(FIGURE.sub("", line.text), line.y) for line in lines}
        self._said |= {words for words, _ in self._shown}
        for notice in (each for each in notices if each not in self._notices):
            self.speech.tell_notice(notice)
        self._notices, self._ply = notices, table.session.ply if table else 0
        if now != before:
            self._reader.show(now)

    def _focus(self) -> str:
        """Return where the focus is, for the page: "button 2", "cell 7 7" or "board"."""
        if self._table and self._table.has_arrows:
            cursor = self._table.overlay().cursor
            return f"cell {cursor[0]} {cursor[1]}" if cursor else "board"
        return f"button {self._panel.focus if self._panel else 0}"

    def _tell_arrival(self, now: Reflection, lines: list[Drawn]) -> None:
        """Say the title and first lines of a new screen, in place of what waited to be said."""
        self.speech.forget()
        self._said, room = set(), MOST_ON_ARRIVAL
        for words in (now.title, *(line.text for line in lines)):
            if room > 0:
                self.speech.say(words)
            room -= len(words)

    def _tell_changes(self, before: Reflection, now: Reflection, lines: list[Drawn]) -> None:
        """Say the text that has appeared on the same screen since it was described as `before`.

        A count or a clock that has only moved on is not said. While a game goes on, its prompts
        come and go with every move, so each is said only once.
        """
        table = self._table
        is_in_play = isinstance(table, LiveTable) and not (table.has_ended or table.hint)
        if now.title != before.title:
            self.speech.say(now.title)
        if table and table.session.ply < self._ply:
            self.speech.tell(Phrase("Back to move {number:,}", number=table.session.ply))
        has_moved = bool(table and table.session.ply != self._ply)
        for line in lines:
            plain = FIGURE.sub("", line.text)
            is_routine = plain in self._said or (has_moved and plain != line.text)
            is_new = (plain, line.y) not in self._shown and line.text not in before.words
            if is_new and not (is_in_play and is_routine):
                self.speech.say(line.text)
        if now.focus.startswith("button") and before.focus.startswith("button") and self._panel:
            place = self._panel.focus
            if before.buttons[place:][:1] != now.buttons[place:][:1] and before.buttons[place:]:
                self.speech.say(now.buttons[place].name)

    def act(self, deed: str, first: int = 0, second: int = 0) -> None:
        """Carry out what the player asked for through the screen reader's buttons or grid.

        `deed` is "press" or "focus", with a button's index; "pick" (play there), "aim" (move the
        cursor) or "survey" (sum up the board), with a cell's column and row; or "swipe", with an
        index into `ways_of`.
        """
        panel, table = self._panel, self._table
        if self._shell.top is not self._scene:  # It was meant for the screen before.
            return
        self.look_again()
        if deed in ("press", "focus"):
            if panel and first < len(panel.buttons):
                panel.focus = first
                if deed == "press":
                    panel.press(first)
        elif table and max(first, second) < max(table.session.game.size, 4):
            self._act_on_board(table, deed, first, second)

    def _act_on_board(self, table: Table, deed: str, first: int, second: int) -> None:
        """Carry out a screen reader's "survey", "pick", "aim" or "swipe" on the board of `table`.

        `first` and `second` are a cell's column and row. For a swipe, `first` is an index into
        `ways_of`.
        """
        if deed == "survey":
            spoken, is_veiled = SPOKEN[table.session.spec.name], table.overlay().is_veiled
            self.speech.tell(
                Phrase("hidden")
                if is_veiled
                else spoken.survey(table.session.game, (first, second))
            )
            return
        table.is_on_buttons = False
        if deed == "pick":
            self._handle([Event(Act.PICK, x=first, y=second)])
        elif deed == "swipe" and (way := ways_of(table)[first:][:1]):
            self._handle([Event(Act.MOVE, way[0])])
        elif deed == "aim" and table.overlay().cursor:
            table.cursor.aim((first, second))
