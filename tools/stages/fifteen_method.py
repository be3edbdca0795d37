"""Plays the 15-puzzle exactly as its lessons teach, to show what the limits should be.

    python -m tools.stages.fifteen_method

Each instruction, such as "park 4 in 3's home", is carried out by a shortest way with no thought for
the next. Which of several equally short ways is taken is left to chance, as it is for a person.
"""

from collections import deque
from collections.abc import Collection
from random import Random
from statistics import median

from cart.ai.fifteen import method
from cart.ai.fifteen.grid import neighbours
from cart.rules import Fifteen
from cart.stages import Stage, stages

GAP, RUNS = 0, 200


class Pupil:
    def __init__(self, game: Fifteen, seed: int) -> None:
        self.game, self.random = game, Random(seed)
        self.stuck: list[int] = []  # The tiles that had to be taken out of a corner.

    def finish_next(self) -> None:
        """Brings home the tiles that the hints would ask for now."""
        wanted, done = method.goal(self.game.tiles)
        if len(wanted) == 1:
            self._bring(wanted[0], [wanted[0] - 1], done)
        elif len(wanted) == 2:
            self._pair(wanted[0], wanted[1], done)
        else:
            self._last_three(done)

    def _pair(self, first: int, last: int, done: set[int]) -> None:
        size, park, corner = self.game.size, first - 1, last - 1
        is_row = corner == park + 1
        beside = park + (size if is_row else 1)
        self._bring(last, [park], done)
        if self._way(first, [beside], done | {park}) is None:
            self.stuck.append(first)
            two_away = [cell + 2 * (beside - park) for cell in (park, corner)]
            self._bring(first, two_away, done)
            self._bring(last, [park], done | {self.game.tiles.index(first)})
        self._bring(first, [beside], done | {park})
        self._bring(GAP, [corner], done | {park, beside})
        self._slide([park, beside])

    def _last_three(self, done: set[int]) -> None:
        """The shorter of the two ways round."""
        game, ways = self.game, []
        for cell in set(neighbours(game.size)[game.gap]) - done:
            twin = game.fork()
            while not twin.outcome:
                behind = twin.gap
                twin.push(str(twin.tiles[cell]))
                (cell,) = set(neighbours(game.size)[twin.gap]) - done - {behind}
            ways.append(twin.moves)
        for move in min(ways, key=len):
            game.push(move)

    def _bring(self, tile: int, cells: Collection[int], locked: set[int]) -> None:
        way = self._way(tile, cells, locked)
        if way is None:
            raise ValueError(f"the method cannot move {tile} on in {self.game.tiles}")
        self._slide(way)

    def _way(self, tile: int, cells: Collection[int], locked: set[int]) -> list[int] | None:
        """The gap's path that takes `tile` to one of `cells`, if there is one."""
        start = (self.game.tiles.index(tile), self.game.gap)
        ways: dict[tuple[int, int], list[int]] = {start: []}
        queue = deque([start])
        while queue:
            place, gap = state = queue.popleft()
            if place in cells:
                return ways[state]
            free = [cell for cell in neighbours(self.game.size)[gap] if cell not in locked]
            self.random.shuffle(free)
            for cell in free:
                moved = cell if tile == GAP else gap if cell == place else place
                if (moved, cell) not in ways:
                    ways[moved, cell] = [*ways[state], cell]
                    queue.append((moved, cell))
        return None

    def _slide(self, way: list[int]) -> None:
        for cell in way:
            if not self.game.outcome:
                self.game.push(str(self.game.tiles[cell]))


def play(stage: Stage, seed: int) -> Pupil:
    pupil = Pupil(stage.deal(), seed)
    while not stage.goal.is_met(pupil.game):
        pupil.finish_next()
    return pupil


def main() -> None:
    for stage in stages("fifteen"):
        steps = sorted(play(stage, seed).game.steps for seed in range(RUNS))
        within = sum(count <= stage.goal.limits[0] for count in steps) / RUNS
        print(
            f"{stage.id:20} limits {stage.goal.limits!s:16} least {steps[0]:3}"
            f"  median {median(steps):3.0f}  most {steps[-1]:3}  three stars {within:.0%}"
        )


if __name__ == "__main__":
    main()
