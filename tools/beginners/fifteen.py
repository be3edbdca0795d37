"""Two beginners at the 15-puzzle. Both go row by row, and do the last two rows by columns."""

from collections.abc import Collection
from random import Random

from cart.rules import Fifteen
from tools.beginners import Beginner

MOST_MOVES = 3000
FUMBLING_SLIDES = (4, 12)

# What each piece of advice on the screen has a beginner give up.
CURES = {
    "Stack the last two, then turn them in.": "one by one",
    "Get the gap between a tile and home.": "trial and error",
}


class Hands:
    """Moves a tile a cell at a time: walks the gap in front of it, and slides it in.

    It may have a `fault`:
    - "one by one" puts a row's last two home like any others, and fumbles when the last is shut
      out;
    - "trial and error" stirs the tiles around the wanted one until that can be slid nearer.
    """

    def __init__(self, game: Fifteen, fault: str = "") -> None:
        self.game, self.size, self.fault = game, game.size, fault
        self.chance = Random(game.seed)
        self.kept: set[int] = set()  # The cells of the tiles that are done.

    def solve(self) -> Fifteen:
        while not self.game.outcome and len(self.game.moves) < MOST_MOVES:
            self.kept = set()
            for homes in self.order():
                if any(self.cell_of(home + 1) != home for home in homes):
                    self.place(homes)
                    break
                self.kept.update(homes)
            else:
                self.turn_last_three()
        return self.game

    def order(self) -> list[tuple[int, ...]]:
        """The cells that are filled together, in turn."""
        size, found = self.size, list[tuple[int, ...]]()
        for left in range(0, size * (size - 2), size):
            found += [(cell,) for cell in range(left, left + size - 2)]
            found.append((left + size - 2, left + size - 1))
        upper = range(size * (size - 2), size * (size - 1) - 2)
        return found + [(cell, cell + size) for cell in upper]

    def place(self, homes: tuple[int, ...]) -> None:
        first, last = homes[0], homes[-1]
        if first == last:
            self.bring(first + 1, first)
            return
        if self.fault == "one by one" and last == first + 1:
            self.bring(first + 1, first)
            self.bring(last + 1, last + self.size, {first})
            if self.game.gap == last:
                self.slide(last + self.size)
                return
            self.stir(last + 1, self.chance.randrange(*FUMBLING_SLIDES), {first})
        self.stack(first, last, self.size if last == first + 1 else 1)

    def stack(self, near: int, far: int, inward: int) -> None:
        """Put `far`'s tile on `near` and `near`'s tile behind it, and turn both in."""
        self.bring(far + 1, near)
        while not self.bring(near + 1, near + inward, {near}):
            if self.game.outcome or len(self.game.moves) >= MOST_MOVES:
                return
            self.bring(near + 1, near + 2 * inward)
            self.bring(far + 1, near, {near + 2 * inward})
        if self.walk(far, {near, near + inward}):
            self.slide(near)
            self.slide(near + inward)

    def turn_last_three(self) -> None:
        behind = None
        while not self.game.outcome:
            ahead = [c for c in self.beside(self.game.gap) if c not in self.kept and c != behind]
            behind = self.game.gap
            self.slide(ahead[0])

    def bring(self, tile: int, cell: int, held: Collection[int] = ()) -> bool:
        """Take `tile` to `cell` without moving what is on the `held` cells, if that can be done."""
        while (here := self.cell_of(tile)) != cell:
            way = self.path(here, cell, {*self.kept, *held})
            if not way or self.game.outcome or len(self.game.moves) >= MOST_MOVES:
                return False
            if not self.path(self.game.gap, way[0], {*self.kept, *held, here}):
                if self.game.gap != way[0]:
                    return False
            elif self.fault == "trial and error" and self.chance.random() < 0.5:
                self.stir(tile, 3, {*held, here})
            self.walk(way[0], {*held, here})
            self.slide(here)
        return True

    def walk(self, cell: int, held: Collection[int]) -> bool:
        """Take the gap to `cell` by a shortest way, if there is any."""
        for step in self.path(self.game.gap, cell, {*self.kept, *held}):
            self.slide(step)
        return self.game.gap == cell

    def stir(self, tile: int, slides: int, held: Collection[int]) -> None:
        """Slide at random, never straight back, and close to `tile` where there is a choice."""
        behind = None
        for _ in range(slides):
            free = [c for c in self.beside(self.game.gap) if c not in {*self.kept, *held, behind}]
            close = [c for c in free if self.apart(c, self.cell_of(tile)) <= 2]
            if free:
                behind = self.game.gap
                self.slide(self.chance.choice(close or free))

    def path(self, start: int, end: int, closed: Collection[int]) -> list[int]:
        """The cells of a shortest way, without `start`. It is empty if there is no way."""
        paths: dict[int, list[int]] = {start: []}
        for cell in (edge := [start]):
            ahead = [c for c in self.beside(cell) if c not in closed and c not in paths]
            self.chance.shuffle(ahead)
            paths |= {c: [*paths[cell], c] for c in ahead}
            edge += ahead
        return paths.get(end, [])

    def beside(self, cell: int) -> list[int]:
        return [other for other in range(self.size**2) if self.apart(cell, other) == 1]

    def apart(self, cell: int, other: int) -> int:
        size = self.size
        return abs(cell % size - other % size) + abs(cell // size - other // size)

    def cell_of(self, tile: int) -> int:
        return self.game.tiles.index(tile)

    def slide(self, cell: int) -> None:
        if not self.game.outcome:
            self.game.push(str(self.game.tiles[cell]))


def _beginner(fault: str) -> Beginner:
    def play(seed: int, advice: str) -> Fifteen:
        is_cured = advice and CURES[advice] == fault
        return Hands(Fifteen(seed=seed), "" if is_cured else fault).solve()

    return Beginner(fault, play, "moves", lambda game: game.steps)


BEGINNERS = tuple(map(_beginner, ("one by one", "trial and error")))
