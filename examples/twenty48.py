"""2048 with undo and a hint: a whole Pyxel game on Quartet's rules and coach.

Run it from the project's folder, with `python -m examples.twenty48`.
The arrows slide, Z undoes, H asks the coach, and N begins a new game.
"""

import random
import time

import pyxel

from cart.ai import Advice, think
from cart.rules import IllegalMove, Twenty48

FPS = 60
SIZE, TILE, GAP, HEADER = 4, 28, 2, 16
WIDTH = SIZE * (TILE + GAP) + GAP
HEIGHT = HEADER + WIDTH + 10
THINKING_SECONDS = 0.008  # Half of a frame, so that the game never stutters while the coach thinks.

ARROWS = {pyxel.KEY_UP: "U", pyxel.KEY_DOWN: "D", pyxel.KEY_LEFT: "L", pyxel.KEY_RIGHT: "R"}
WAYS = {"U": "up", "D": "down", "L": "left", "R": "right"}
TILE_COLOURS = (7, 15, 9, 14, 8, 10, 11, 3, 6, 12, 2)  # Of 2, 4, 8 and so on, in Pyxel's palette.


class Hint:
    """The coach's search for a move in one position. It is spread over many frames."""

    def __init__(self, game: Twenty48) -> None:
        # `think` copies the position, and returns an iterator that works a little at each step.
        self._thinker = think(game, level="method")
        self.advice: Advice | None = None  # The best so far.

    def update(self) -> None:
        """Let the coach think for its share of this frame."""
        deadline = time.perf_counter() + THINKING_SECONDS
        for advice in self._thinker:
            self.advice = advice or self.advice
            if time.perf_counter() > deadline:
                break


class App:
    """Pyxel calls `update` and then `draw` in every frame. Only `update` changes anything."""

    def __init__(self) -> None:
        self.new_game()

    def new_game(self) -> None:
        # The seed decides every new tile, so undoing a move and making it again gives the same one.
        self.game = Twenty48(seed=random.getrandbits(32), size=SIZE)
        self.hint: Hint | None = None

    def update(self) -> None:
        # `input_keys` has this frame's presses in order. `btnp` could not tell which came first.
        for key in pyxel.input_keys:
            self.press(key)
        if self.hint:
            self.hint.update()

    def press(self, key: int) -> None:
        """Do what a key asks for."""
        try:
            if key in ARROWS:
                self.game.push(ARROWS[key])
                self.hint = None
            elif key == pyxel.KEY_Z:
                self.game.pop()
                self.hint = None
            elif key == pyxel.KEY_H:
                self.hint = Hint(self.game)
            elif key == pyxel.KEY_N:
                self.new_game()
        except IllegalMove:
            pass  # No tile would move, or there is nothing to undo. The rules have changed nothing.

    def status(self) -> str:
        """The words under the board."""
        if self.game.outcome:
            return "Game over. Z undo  N new"
        if self.hint:
            return f"Try {WAYS[self.hint.advice.move]}" if self.hint.advice else "Thinking..."
        return "Z undo  H hint  N new"

    def draw(self) -> None:
        pyxel.cls(pyxel.COLOR_NAVY)
        write_centred(WIDTH // 2, 6, f"Score {self.game.score}", pyxel.COLOR_WHITE)
        for row, faces in enumerate(self.game.rows):
            for column, face in enumerate(faces):
                draw_tile(GAP + column * (TILE + GAP), HEADER + row * (TILE + GAP), face)
        write_centred(WIDTH // 2, HEIGHT - 9, self.status(), pyxel.COLOR_YELLOW)


def draw_tile(x: int, y: int, face: int) -> None:
    """Draw a tile with the number `face`, or an empty cell for 0. Its top left is at `x`, `y`."""
    if not face:
        pyxel.rect(x, y, TILE, TILE, pyxel.COLOR_DARK_BLUE)
        return
    doublings = face.bit_length() - 2
    pyxel.rect(x, y, TILE, TILE, TILE_COLOURS[doublings % len(TILE_COLOURS)])
    write_centred(x + TILE // 2, y + (TILE - pyxel.FONT_HEIGHT) // 2, str(face), pyxel.COLOR_BLACK)


def write_centred(middle: int, y: int, words: str, colour: int) -> None:
    pyxel.text(middle - len(words) * pyxel.FONT_WIDTH // 2, y, words, colour)


if __name__ == "__main__":
    pyxel.init(WIDTH, HEIGHT, title="2048", fps=FPS)
    app = App()
    pyxel.run(app.update, app.draw)
