"""Drive the real cartridge at random: `python -m tools.monkey [--frames N] [--seed N]`.

It fails on any exception, on a screen with no way back, and on a restart that loses anything.
"""

import argparse
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

import pyxel
from PIL import Image

from cart.app import SAVE_SECONDS
from cart.console.controls import KEY_CODES, PAD
from cart.console.layout import HEIGHT, WIDTH
from cart.host.desktop import Desktop
from cart.host.folder import Folder
from cart.play.session import Session
from cart.rules import Fifteen, Gomoku, Snake, Twenty48, dumps
from cart.rules.game import Game
from cart.rules.work import finish
from cart.scenes.board import BoardScene
from cart.scenes.menu import Menu
from cart.sharing import link
from tools.player import Player
from tools.positions import full_gomoku, serpentine

WAY_BACK_PRESSES = 12


class NoQuit(Desktop):
    can_quit = False  # Quit would end the monkey's own process.


def things_to_drop(folder: Path) -> list[Path]:
    """Good and bad files. The games are extreme, or close to their endings."""
    nearly_drawn = full_gomoku(8)
    nearly_drawn.pop()
    games_: tuple[Game, ...] = (
        Twenty48(start=[[1024, 1024, 4], [8, 16, 2**64], [2, 0, 2]]),
        Snake(size=6, start={"body": serpentine(6, 34)}),
        Snake(size=7, walls=False, start={"body": [(0, 0)], "hedgehogs": [(2, 0)]}),
        Snake(size=64),
        Fifteen(start=[1, 2, 3, 4, 5, 6, 0, 7, 8]),
        Fifteen(start=[1, 2, 3, 4, 5, 6, 7, 8, 0]),
        Gomoku(size=5, rule="renju"),
        nearly_drawn,
    )
    texts = [
        *map(dumps, games_),
        link.fragment(dumps(Snake())),
        "h8 a1 i8 a2 j8 a3 k8",
        "(;B[hh]",
        "",
    ]
    for number, text in enumerate(texts):
        (folder / f"{number}.txt").write_text(text, encoding="utf-8")
    Image.radial_gradient("L").save(folder / "picture.png")
    (folder / "broken.jpg").write_bytes(b"\xff\xd8\xff")
    return [*sorted(folder.glob("*.*")), folder, folder / "absent"]


def _position(session: Session[Any]) -> tuple[str, list[str], bool]:
    return dumps(session.game), session.moves[:], session.notes.assisted


class Monkey:
    def __init__(self, folder: Path, seed: int) -> None:
        self.player = Player(folder, NoQuit(Folder(folder / "home")))
        self.player.steps_a_frame = 5
        self.chance = self.player.chance
        self.chance.seed(seed)
        self.files = things_to_drop(folder)
        self.frames, self.restarts = 0, 0
        self.seen = Counter[str]()
        self.player.on_frame = self._count

    def run(self, frames: int) -> None:
        player, chance = self.player, self.chance
        deeds: dict[Any, float] = {
            lambda: player.keys(chance.choice(("UP", "DOWN", "LEFT", "RIGHT", "RETURN"))): 45,
            self._mash: 8,
            self._press_a_button: 14,
            lambda: player.point(*self._point(), True, False): 8,
            lambda: player.point(
                *self._point(), *chance.choices((True, False), k=chance.randrange(3))
            ): 8,
            lambda: player.swipe(chance.choice("UDLR"), *self._point()): 8,
            lambda: player.wait(chance.randrange(50)): 4,
            lambda: player.drop(chance.choice(self.files)): 0.7,
            self._look_away: 0.3,
            self._go_back: 0.7,
            self._restart: 0.4,
            self._look_at_history: 0.2,
        }
        while self.frames < frames:
            chance.choices(list(deeds), list(deeds.values()))[0]()

    def _count(self) -> None:
        self.frames += 1
        self.seen[type(self.player.scene).__name__] += 1

    def _point(self) -> tuple[int, int]:
        return self.chance.randrange(-9, WIDTH + 9), self.chance.randrange(-9, HEIGHT + 9)

    def _mash(self) -> None:
        for key in self.chance.choices([*KEY_CODES.values(), *PAD], k=self.chance.randint(1, 3)):
            pyxel.set_btn(key, True)
            self.player.wait(self.chance.choice((0, 0, 0, 0, 1, 30)))
            pyxel.set_btn(key, False)
        self.player.wait()

    def _press_a_button(self) -> None:
        x, y, w, h = self.chance.choice(self.player.scene.panel.buttons).box
        self.player.tap(x + self.chance.randrange(w), y + h // 2)

    def _look_away(self) -> None:
        self.player.seconds += 15

    def _go_back(self) -> None:
        self.player.point(0, 0, False)
        for _ in range(WAY_BACK_PRESSES):
            self.player.wait(50 * isinstance(self.player.scene, BoardScene))
            if isinstance(self.player.scene, Menu):
                return
            if any(button.label == "Menu" for button in self.player.scene.panel.buttons):
                self.player.press("Menu")
            else:
                self.player.keys("ESCAPE")
        raise AssertionError(f"no way back from {self.player.scene}")

    def _look_at_history(self) -> None:
        """It and the stages are a long way from a game, so chance alone seldom gets there."""
        self._go_back()
        ways = (("History",), ("History", "Records"), ("Stages", "1"))
        self.player.press(*self.chance.choice(ways))

    def _restart(self) -> None:
        """Kill the cartridge once it has saved, and come back to the same game and History."""
        player = self.player
        if not isinstance(player.scene, BoardScene):
            return
        player.scene.pause()  # So that nothing more is played.
        session = player.session
        player.seconds += SAVE_SECONDS
        player.wait()
        player.until(lambda: not player.library.shelf.behind)
        before = _position(session), sorted(player.library.games(), key=lambda game: game.id)
        game_id = player.library.id_of(session)
        player.restart()
        self.restarts += 1
        player.until(lambda: not player.library.is_reading)
        history = sorted(player.library.games(), key=lambda game: game.id)
        if not session.notes.stage:
            resumed = finish(player.library.resume(session.spec.name))
        else:  # An attempt is kept from its first move, and Continue does not lead to it.
            resumed = finish(player.library.open(game_id)) if game_id else session
        assert resumed and (_position(resumed), history) == before, "a restart lost something"


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.monkey", description=__doc__)
    parser.add_argument("--frames", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        monkey = Monkey(Path(folder), args.seed)
        monkey.run(args.frames)
    print(f"{monkey.frames:,} frames and {monkey.restarts} restarts: {dict(monkey.seen)}")


if __name__ == "__main__":
    main()
