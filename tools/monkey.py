"""Drive the real cartridge at random: `python -m tools.monkey [--frames N] [--seed N]`.

It plays in two windows, half of the frames on a database and half on a slow store that is
nearly full. It changes language, and merges its earlier backups. It fails on any exception, on a
screen with no way back, if a game is lost, and if a fair best falls.
"""

import argparse
import inspect
import json
import pkgutil
import tempfile
from collections import Counter
from importlib import import_module
from itertools import cycle, product
from pathlib import Path
from typing import Any

import pyxel

from cart import scenes
from cart.console import language
from cart.console.controls import KEY_CODES, PAD_CODES
from cart.console.layout import HEIGHT, WIDTH
from cart.console.widgets import Button
from cart.host.desktop import Desktop
from cart.host.outgoing import KEEPING_STEPS
from cart.library import backup
from cart.library.library import Library
from cart.library.summary import ID_PREFIX_LENGTH, Summary
from cart.play.options import Variant
from cart.play.session import Session
from cart.play.specs import SPECS
from cart.rules import dumps
from cart.rules.work import finish
from cart.scenes.game.result_card import RISE_FRAMES
from cart.scenes.game.scene import GameScene
from cart.scenes.learn.stage import StagePlay
from cart.scenes.menu import Menu
from cart.scenes.review.review import Review
from cart.scenes.shell import LANGUAGE, Scene
from tools.libraries import Memory
from tools.odd_files import A_TURN, COMMENTED, LOST_GAME, odd_files
from tools.player import Player

WAY_BACK_PRESSES = 16
BACKUPS = 5
SPARE_CHARACTERS = 200_000
# From the menu to the screens that chance alone seldom finds. A file's name drops that file.
STUDY = (LOST_GAME, "Pause", "Study board")
SOLVE = "Plays the solution of a stage that has not been begun"
CHALLENGE = "Challenge a friend"
TWIST_NAMES = ("Burrows", "Molehills", "Night")
TRIPS = (
    ("Progress", "Bests"),
    (LOST_GAME, "Pause", "Share"),
    ("Learn", "Stages", "1", "Pause", "Share"),
    ("Learn", "Puzzles"),
    ("Today", "15-puzzle", SOLVE),
    ("Today", "Share"),
    ("Learn", "Next up"),
    ("Today", "Calendar"),
    ("Today", "Snake"),
    ("History", "Backup"),
    ("History", "Open"),
    (A_TURN, "Pause", "Last game"),
    ("Gomoku", "Pause", "New game", "Opponent", "Two players", "Pause", "Share", CHALLENGE),
    (COMMENTED, "Pause", "Study board", "Comment"),
    ("Settings",),
    ("Gomoku", "Pause", "New game", "Opponent"),
    ("Snake", "Pause", "Options", "More options"),
    *(("Snake", "Pause", "New game", "Gardens", twist, "Back") for twist in TWIST_NAMES),
    *[("Snake", "Pause", "Options", "Pace", "Back")] * 2,
    ("2048", "Pause", "Help"),
    (LOST_GAME, "Review", "Replay"),
    (LOST_GAME, "Review", "See move 6"),
    (LOST_GAME, "Pause", "Menu", "History", "Gomoku", "Black wins", "Delete"),
    (*STUDY, "Lines"),
    (*STUDY, "More", "Set up", "Clear", "Done", "More", "Studies"),
    (*STUDY, "More", "Play from here"),
    (*STUDY, "More", "Share"),
    (*STUDY, "More", "Help"),
)


class Contained(Desktop):
    can_quit = has_folder = False  # One would end the monkey's process, and one start another.
    keeping_steps = KEEPING_STEPS["phone"]  # So that it meets the page that gives them.


def all_screens() -> set[str]:
    """The names of the scenes that can be shown, but the one for an exception."""
    found = set[type[Scene]]()
    for module in pkgutil.walk_packages(scenes.__path__, f"{scenes.__name__}."):
        classes = inspect.getmembers(import_module(module.name), inspect.isclass)
        found |= {kind for _, kind in classes if issubclass(kind, Scene)}
    return {kind.__name__ for kind in found if not inspect.isabstract(kind)} - {"ErrorScreen"}


def _position(session: Session[Any]) -> tuple[str, list[str], bool]:
    return dumps(session.game), session.moves[:], session.notes.assisted


class Monkey:
    def __init__(self, folder: Path, seed: int, is_short_of_room: bool = False) -> None:
        self._small = Memory(pauses=2) if is_short_of_room else None
        self.player, self._other = (self._open_window(folder) for _ in range(2))
        self.chance = self._other.chance = self.player.chance
        self.chance.seed(seed)
        self.files = odd_files(folder)
        self.frames, self.restarts = 0, 0
        self.seen = Counter[tuple[str, str]]()  # Frames, by language and screen.
        self.merges, self._folder = 0, folder
        self._bests: dict[tuple[str, str, str], int] = {}  # By game, options and measure.
        self._pressed = Counter[tuple[type, str]]()
        self._trips = cycle(product(language.codes(), TRIPS))
        self._kept: set[str] = set()  # The id prefixes of the games that must be there.
        self._inherited: Session[Any] | None = None  # The other window may have played on in it.

    def _open_window(self, folder: Path) -> Player:
        host: Any = Contained(folder / "home")
        host.store = self._small or host.store
        player = Player(folder, host)
        player.steps_a_frame, player.on_frame = 5, self._count
        self._note_deletions(player.library)
        return player

    def _note_deletions(self, library: Library) -> None:
        """Those, and resets, are the only ways in which a game or a best may go."""
        delete, reset_bests = library.delete, library.reset_bests

        def noted(game: Summary) -> None:
            self._kept.discard(game.id[:ID_PREFIX_LENGTH])
            self._bests.clear()
            delete(game)

        def noted_reset(variant: Variant) -> None:
            self._bests.clear()
            reset_bests(variant)

        library.delete, library.reset_bests = noted, noted_reset  # type: ignore[method-assign]

    def run(self, frames: int) -> None:
        chance = self.chance
        deeds: dict[Any, float] = {
            lambda: self.player.keys(chance.choice(("UP", "DOWN", "LEFT", "RIGHT", "RETURN"))): 45,
            self._mash: 8,
            self._press_a_button: 14,
            lambda: self.player.point(*self._point(), True, False): 8,
            lambda: self.player.point(
                *self._point(), *chance.choices((True, False), k=chance.randrange(3))
            ): 8,
            lambda: self.player.swipe(chance.choice("UDLR"), *self._point()): 8,
            lambda: self.player.wait(chance.randrange(50)): 4,
            lambda: self.player.drop(chance.choice(list(self.files.values()))): 0.7,
            self._look_away: 0.3,
            self._go_back: 0.4,
            self.take_a_trip: 0.5,
            self._restart: 0.6,
            self._change_windows: 0.3,
            self._run_short: 0.3,
            self._merge: 0.15,
        }
        while self.frames < frames:
            chance.choices(list(deeds), list(deeds.values()))[0]()

    def _count(self) -> None:
        self.frames += 1
        self.seen[language.current.code, type(self.player.scene).__name__] += 1

    def _point(self) -> tuple[int, int]:
        return self.chance.randrange(-9, WIDTH + 9), self.chance.randrange(-9, HEIGHT + 9)

    def _mash(self) -> None:
        pad = [codes[self.frames % len(codes)] for codes in PAD_CODES.values()]
        for key in self.chance.choices([*KEY_CODES.values(), *pad], k=self.chance.randint(1, 3)):
            pyxel.set_btn(key, True)
            self.player.wait(self.chance.choice((0, 0, 0, 0, 1, 30)))
            pyxel.set_btn(key, False)
        self.player.wait()

    def _press_a_button(self) -> None:
        """Those that it has pressed least are the likeliest."""
        scene = self.player.scene
        weights = [1 / (1 + self._pressed[type(scene), b.label]) for b in scene.panel.buttons]
        (button,) = self.chance.choices(scene.panel.buttons, weights)
        self._pressed[type(scene), button.label] += 1
        x, y, w, h = button.box
        self.player.tap(x + self.chance.randrange(w), y + h // 2)

    def _look_away(self) -> None:
        """For a moment, until tomorrow, or while somebody sets the clock back."""
        self.player.seconds += self.chance.choice((15, 15, 86_400, 86_400, -86_400))

    def _button(self, label: str) -> Button | None:
        return next((b for b in self.player.scene.panel.buttons if b.label == label), None)

    def _go_back(self) -> None:
        player = self.player
        player.point(0, 0, False)
        for _ in range(WAY_BACK_PRESSES):
            player.settle()
            player.wait(50 * isinstance(player.scene, GameScene))
            if isinstance(player.scene, Menu):
                return
            if way_out := self._button("Menu"):
                way_out.press()
            else:
                player.keys("ESCAPE")
        raise AssertionError(f"no way back from {player.scene}")

    def take_a_trip(self) -> None:
        """As far as it leads: the games that have been played decide which buttons there are."""
        self._go_back()
        player, (code, steps) = self.player, next(self._trips)
        player.shell.settings.values[LANGUAGE] = code
        player.shell.apply_settings()
        for step in steps:
            if step in self.files:
                player.drop(self.files[step])
            elif step == SOLVE and isinstance(player.scene, StagePlay) and not player.session.moves:
                for move in player.scene.stage.solution:
                    player.table.play(move)
            elif button := self._button(step):
                button.press()
            player.settle()
            player.until(
                lambda: not isinstance(player.scene, Review) or player.scene.analysis.is_done
            )
            player.wait(RISE_FRAMES + 2)

    def _run_short(self) -> None:
        if self._small:
            self._small.room = self._small.used + self.chance.randrange(2000)

    def _save(self) -> None:
        """What has waited for room gets it now."""
        if self._small:
            self._small.room = self._small.used + SPARE_CHARACTERS
        self.player.library.close()
        assert self.player.library.is_saved, "something cannot be saved"

    def _merge(self) -> None:
        """Make a backup, and open one of the last few."""
        self.player.point(0, 0, False)
        backups = [self._folder / f"backup-{number}.json" for number in range(BACKUPS)]
        backups[self.merges % BACKUPS].write_text(self._checked_backup(), encoding="utf-8")
        self.merges += 1
        self.player.drop(self.chance.choice(backups[: self.merges]))
        if agree := self._button("Add it"):
            agree.press()
            self.player.settle()
        self._checked_backup()

    def _checked_backup(self) -> str:
        self._save()
        self._history()
        text, before = finish(backup.write(self.player.library)).text, self._bests
        self._bests = {
            (best["game"], str(best["choices"]), best["measure"]): best["value"]
            for best in json.loads(text)["bests"]
            if not best["assisted"]
        }
        for key, value in before.items():
            measure = next(each for each in SPECS[key[0]].bests if each.key == key[2])
            assert key in self._bests, f"the best {key} is gone"
            assert not measure.beats(value, self._bests[key]), f"the best {key} has fallen"
        return text

    def _change_windows(self) -> None:
        self.player.point(0, 0, False)
        self._save()
        self._other.seconds = self.player.seconds
        self.player, self._other = self._other, self.player
        boards = (s.session for s in self.player.shell.scenes if isinstance(s, GameScene))
        self._inherited = next(boards, None)

    def _restart(self) -> None:
        """Kill the window once it has saved, and come back to the same game and History."""
        player = self.player
        if not isinstance(player.scene, GameScene):
            return
        session = player.session
        self._save()
        self._kept |= {game.id[:ID_PREFIX_LENGTH] for game in self._history()}
        before, game_id = self._history(), player.library.id_of(session)
        player.restart()
        self._note_deletions(player.library)
        self.restarts += 1
        assert (history := self._history()) == before, "a restart changed History"
        assert self._kept <= {game.id[:ID_PREFIX_LENGTH] for game in history}, "a game is lost"
        if session is self._inherited:
            return
        if not session.notes.stage:
            resumed = finish(player.library.resume(session.spec.name))
        else:  # An attempt is kept from its first move, and Continue does not lead to it.
            resumed = finish(player.library.open(game_id)) if game_id else session
        assert resumed and _position(resumed) == _position(session), "a restart lost moves"

    def _history(self) -> list[Summary]:
        for _ in self.player.library.read(afresh=True):
            pass
        return sorted(self.player.library.past.games(), key=lambda game: game.id)


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.monkey", description=__doc__)
    parser.add_argument("--frames", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    for is_short_of_room in (False, True):
        with tempfile.TemporaryDirectory() as folder:
            monkey = Monkey(Path(folder), args.seed, is_short_of_room)
            monkey.run(args.frames // 2)
        print(f"{monkey.frames:,} frames, {monkey.restarts} restarts and {monkey.merges} merges")
        unseen = set(product(language.codes(), all_screens())) - set(monkey.seen)
        print(f"Not reached: {sorted(unseen) or 'none'}", flush=True)


if __name__ == "__main__":
    main()
