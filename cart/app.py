"""The cartridge: one `update` and one `draw`, sixty times a second."""

import gc
import time
from collections.abc import Callable, Sequence
from math import inf
from typing import TYPE_CHECKING

import pyxel

from cart import warm_up
from cart.console import colours, fonts, paint
from cart.console.controls import Controls
from cart.console.events import SEEING_FRAMES, Act, Device, Event
from cart.console.keyboard import meaning
from cart.console.lines import PAGES, wrap
from cart.console.notices import draw_unsaved_mark
from cart.console.transition import WIPE_FRAMES
from cart.host import Host, ScreenReader
from cart.rules.phrase import Phrase
from cart.scenes import go
from cart.scenes.error import ErrorScreen
from cart.scenes.menu import Menu
from cart.scenes.shell import SOUND, Shell

if TYPE_CHECKING:
    from cart.mirror.mirror import Mirror

SAVE_SECONDS = 0.5
AWAY_SECONDS = 0.7  # A longer gap in the cartridge's own work means that the window was hidden.
UNATTENDED_SECONDS = 3600
LOOKS_ON_RETURN = 3  # How often the store is read again, since another window may still be saving.
LONGEST_WORK_SECONDS = 5  # A frame that takes longer was not slow: the machine slept during it.
GAMES_WORTH_KEEPING, MOVES_WORTH_KEEPING = 3, 200  # Either is enough.
KEEPING_TOLD = "keeping_told"  # The setting which says that the advice has been shown.


class App:
    """The running game: it passes input to the top screen, draws that screen, and saves.

    Pyxel must be started and the resources loaded first. `clock` gives the time in seconds. It is
    also the host's `Listener`, for what happens between frames.
    """

    def __init__(self, host: Host, clock: Callable[[], float] = time.time) -> None:
        self.shell = Shell(host, clock)
        self.shell.show(Menu(self.shell))
        self._controls = Controls(host.has_mouse, host.place_of_key)
        self._clock = clock
        self._last_update = self._last_save = self._last_event = clock()
        self._is_unsaved = False  # Whether something waits to be saved, after a failure.
        self.mirror: Mirror | None = None  # The screen as text, while a screen reader is in use.
        self._looks_due = 0  # How many more times to look for what other windows have stored.
        self._worked = 0.0  # Seconds spent in the game's own code since the last update began.
        self._updates_left = inf  # How many updates may still run before the next draw.

    def update(self) -> None:
        """Advance one frame. Pyxel calls this, and several times in a row after a late frame."""
        self._updates_left -= 1
        if self._updates_left >= 0:
            self.guard(self._update)

    def draw(self) -> None:
        """Draw one frame, and refill the time that long work may use until the next one."""
        self._updates_left = inf
        self.shell.budget.grant()
        self.shell.budget.charge(lambda: self.guard(self._draw))

    def warm_up(self) -> None:
        """Import a little of the other screens, if the menu is showing and has nothing else to do.

        Call it once after each drawn frame.
        """
        shell = self.shell
        has_wiped = shell.frames_shown > SEEING_FRAMES + WIPE_FRAMES
        if isinstance(shell.top, Menu) and has_wiped and not shell.library.loader.is_reading:
            shell.budget.has_run_out |= warm_up.step()

    def guard(self, step: Callable[[], None]) -> None:
        """Run `step`, and show the error screen if it raises, so that no exception ends the game.

        The time that it takes is noted, so that a slow frame is not mistaken for a hidden window.
        """
        began = self._clock()
        try:
            step()
        except Exception as error:
            self.on_error(error)
        self._worked += self._clock() - began

    def on_error(self, error: Exception) -> None:
        """Reset Pyxel's drawing state, and replace all screens by one that reports `error`."""
        pyxel.clip()
        pyxel.pal()
        pyxel.dither(1)
        self.shell.show(Menu(self.shell), ErrorScreen(self.shell, error))

    def _update(self) -> None:
        """Do one frame's work: run the clocks, save, take input and files, update the screen."""
        shell, now = self.shell, self._clock()
        worked, self._worked = min(self._worked, LONGEST_WORK_SECONDS), 0
        if now - self._last_update - worked > AWAY_SECONDS:
            shell.top.interrupt()
            self.come_back()
        elif now > self._last_update:
            shell.top.pass_time(round(now * 1000) - round(self._last_update * 1000))
        self._last_update = now
        self._tend_library(now)  # First, so that thinking allows for it.
        self._handle(self._controls.poll())
        if self._controls.pyxel_toggled_full_screen:
            shell.host.screen.note_toggled()
        for incoming in shell.host.arrivals(self._controls.dropped_files())[:1]:
            go.receive(shell, incoming)
        shell.top.update()
        self._read_library()  # Last, so that a game which is being opened does not wait for it.
        if shell.host.keeping_steps and isinstance(shell.top, Menu):
            self._tell_how_to_keep_games()
        shell.transition.update()
        shell.notices.update(shell.top.notice_box())
        shell.frames_shown += 1
        shell.host.note_frame(len(shell.scenes) - 1, shell.top.is_watched)

    def _handle(self, events: list[Event]) -> None:
        """Act on input: mute and full screen are dealt with here, and the rest by the top screen.

        A press that was aimed at a screen before the player could have seen it is dropped.
        """
        shell = self.shell
        shell.device = self._controls.device
        for event in events:
            scene, self._last_event = shell.top, self._last_update
            if self.mirror:
                self.mirror.look_again()
            if event.act is Act.MUTE:
                shell.step_setting(SOUND)
                is_on = SOUND.read(shell.settings.values)
                shell.notices.post(Phrase("Sound on") if is_on else Phrase("Sound off"))
            elif event.act is Act.FULLSCREEN:
                shell.toggle_fullscreen()
            elif not event.is_aimed or shell.frames_shown - event.age >= SEEING_FRAMES:
                scene.handle(event)
            if shell.top is not scene:  # A key that is still held was meant for the last screen.
                self._controls.keyboard.held.clear()

    def _tend_library(self, now: float) -> None:
        """Do this frame's share of saving, and tell the host when saving fails or recovers.

        Changed games are queued every `SAVE_SECONDS`. `now` is the clock's time.
        """
        library, budget = self.shell.library, self.shell.budget
        if abs(now - self._last_save) >= SAVE_SECONDS:
            self._last_save = now
            budget.charge(library.save)
            if self._looks_due:
                self._looks_due -= 1
                library.loader.refresh()
        budget.charge(library.writes.step)
        if self._is_unsaved != (library.writes.is_failing and not library.is_saved):
            self._is_unsaved = not self._is_unsaved
            self.shell.host.note_unsaved(self._is_unsaved)

    def _read_library(self) -> None:
        """Spend what is left of this frame's time on reading the list of stored games."""
        library = self.shell.library
        if library.loader.is_reading:
            self.shell.budget.spend(library.read(), lambda _share: None)
        if not library.loader.is_read:
            gc.freeze()  # Or with many games, one collection would take longer than a frame.

    def _tell_how_to_keep_games(self) -> None:
        """Show, once ever, how to keep games from a browser that deletes them after a time.

        It waits until the player has enough games or moves to be worth keeping.
        """
        shell = self.shell
        if KEEPING_TOLD in shell.settings.values or not shell.library.loader.is_read:
            return
        games = shell.library.past.games()
        if len(games) >= GAMES_WORTH_KEEPING or sum(g.length for g in games) >= MOVES_WORTH_KEEPING:
            from cart.scenes.history.backup import KeepingPage

            shell.settings.values[KEEPING_TOLD] = True
            shell.push(KeepingPage(shell))

    def _draw(self) -> None:
        """Draw the top screen, then its transition, notices, the unsaved mark and the pointer."""
        shell, pointer = self.shell, self._controls.pointer
        (self.mirror or shell.top).draw()
        shell.transition.draw()
        shell.notices.draw(shell.top.notice_box())
        if self._is_unsaved:
            draw_unsaved_mark()
        if pointer.arrow:
            paint.sprite("pointer", pointer.arrow[0] + 4, pointer.arrow[1] + 7)

    # What the host tells between frames: `App` is its `Listener`.

    def key(self, name: str, modifiers: Sequence[str], is_repeat: bool) -> bool:
        """Handle a key that the host passes on, and return whether the game uses that key.

        `name` and `modifiers` are Pyxel's names without the `KEY_`.
        """
        keyboard = self._controls.keyboard
        if event := (keyboard.repeat if is_repeat else keyboard.press)(name, modifiers):
            self._controls.pointer.arrow, self._controls.device = None, Device.KEYS
            self.guard(lambda: self._handle([event]))
        meant = meaning(name, modifiers)
        return meant is not None and meant.act is not Act.OTHER

    def touch(self, phase: str, finger: int, x: int, y: int, is_mouse: bool) -> None:
        """Handle a finger or the mouse at the pixel (`x`, `y`), as the host passes it on.

        `phase` is "down", "move", "up" or "cancel", and `finger` tells several fingers apart.
        """
        pointer, events = self._controls.pointer, list[Event]()
        pointer.arrow = (x, y) if is_mouse and phase != "cancel" else None
        if phase == "down":
            events = pointer.press(finger, x, y)
            self._controls.device = Device.KEYS if is_mouse else Device.TOUCH
        elif phase == "cancel":
            pointer.cancel(finger)
        elif is_mouse or pointer.is_down(finger):
            events = pointer.move(finger, x, y) + (pointer.lift(finger) if phase == "up" else [])
        self.guard(lambda: self._handle(events))

    def scroll(self, way: str) -> None:
        """Handle one notch of the mouse wheel. `way` is "U" for up or "D" for down."""
        self.guard(lambda: self._handle([Event(Act.SCROLL, way, again=True)]))

    def go_back(self) -> None:
        """Pass the browser's or the phone's own Back button to the top screen."""
        self.guard(self.shell.top.back)

    def use_screen_reader(self, reader: ScreenReader | None) -> None:
        """Start describing every screen to the screen reader `reader`, or with None, stop."""
        from cart.mirror.mirror import Mirror  # Most players never need it.

        self.mirror = Mirror(self.shell, reader, self._handle) if reader else None
        self.shell.narrator = self.mirror.speech if self.mirror else None

    def act_in_mirror(self, deed: str, first: int, second: int) -> None:
        """Handle what a screen reader's user did in the page's text version of the screen.

        `Mirror.act` says what `deed` may be, and what `first` and `second` then mean.
        """
        if mirror := self.mirror:
            self.guard(lambda: mirror.act(deed, first, second))

    def look_for_fonts(self) -> None:
        """Forget the loaded fonts and wrapped text, since a font file may just have arrived."""
        fonts.forget()
        wrap.cache_clear()

    def has_worked(self) -> bool:
        """Return whether the game needs every frame, even if its picture is still.

        It does if long work has been left unfinished since the last call, or the player is watching
        the game play itself. A page asks before it stops Pyxel's loop to spare the battery.
        """
        budget = self.shell.budget
        has_run_out, budget.has_run_out = budget.has_run_out, False
        return has_run_out or self.shell.top.is_watched

    def run_unseen(self, frames: int) -> None:
        """Run `frames` updates and draw the last, while a page has stopped Pyxel's loop.

        Clocks, notices and saving go on in this way. The page looks at what was drawn, and starts
        the loop again if it has changed.
        """
        for left in reversed(range(frames)):
            self.guard(self._update)
            PAGES.unseen_frames += 1
            if self.mirror or not left:  # The mirror keeps time by the frames that are drawn.
                self.draw()
        self._updates_left = 1  # Or on waking, Pyxel would make up for these frames again.

    def lose_focus(self) -> None:
        """Pause the top screen, since the player has turned to another window or tab."""
        self.guard(self.shell.top.interrupt)

    def come_back(self) -> None:
        """Look for games that another window has saved, now that the player is back at this one."""
        self._looks_due = LOOKS_ON_RETURN
        self.shell.library.loader.refresh()

    def is_unattended(self) -> bool:
        """Return whether there has been no input for an hour, and everything is saved."""
        is_away = self._last_update - self._last_event > UNATTENDED_SECONDS
        return is_away and self.shell.library.is_saved

    def leave(self) -> None:
        """Save everything now, since the program may be about to end."""
        self.shell.library.close()


def run(host: Host, begin: Callable[[Shell], None] | None) -> None:
    """Run the game in Pyxel's loop, which never returns. Call `start.prepare` first.

    If `begin` is given, it is called once to open a first screen other than the menu.
    """
    pyxel.cls(colours.INK)
    app: App | None = None

    def update() -> None:
        nonlocal app
        if not app and host.store.is_ready:  # In a page that Pyxel exported, it opens late.
            app = _start(host, begin)
        if app:
            app.update()

    def draw() -> None:
        if app:
            app.draw()
            host.screen.fit(pyxel.colors[colours.INK])
            app.guard(app.warm_up)  # Not in `update`, which runs several times after a late frame.

    pyxel.run(update, draw)


def _start(host: Host, begin: Callable[[Shell], None] | None) -> App:
    """Make the app, connect it to `host`, let `begin` open a first screen, and return the app."""
    app = App(host)
    host.connect(app)
    if begin:
        app.guard(lambda: begin(app.shell))
    gc.freeze()  # What exists by now lives for ever; the collector need not walk it mid-game.
    gc.enable()
    return app
