"""A simulated solver of the 15-puzzle. It knows the method, and strays from it now and then."""

from random import Random

from cart.ai.fifteen.grid import neighbours
from cart.ai.fifteen.habits import finished_rows, last_two
from cart.ai.fifteen.method import Instruction, Solving, goals, progress
from cart.rules import Fifteen
from cart.rules.dice import Dice
from cart.rules.phrase import NOTHING
from cart.rules.work import finish

STRAYING = (0.16, 0.09, 0.04, 0.015, 0.0)  # By strength: how often a slide begins a wrong way.
LONG_WAY_STRAYING, ROW_BREAKING = 0.12, 0.06
STRAY_SLIDES, FUMBLING_SLIDES = (1, 5), (5, 9)


class FifteenPupil:
    def __init__(self, strength: int, seed: int, habit: str = "") -> None:
        self._straying = STRAYING[strength] + LONG_WAY_STRAYING * (habit == "long_way")
        self._habit, self._chance, self._dice = habit, Random(seed), Dice(seed)
        self._plan: list[str] = []
        self._is_straying = False
        self._tried_alone: set[int] = set()

    def move(self, game: Fifteen) -> str:
        tiles = game.tiles
        done = {tile - 1 for goal in goals(game.size)[: progress(tiles)] for tile in goal}
        if not (self._plan and self._is_straying):
            detour = self._detour(game, done)
            self._plan, self._is_straying = (
                detour or ([] if self._is_straying else self._plan),
                bool(detour),
            )
        if not self._plan:
            self._plan = list(finish(Solving(tiles, self._dice).reach(progress(tiles) + 1)).moves)
        return self._plan.pop(0)

    def _detour(self, game: Fifteen, done: set[int]) -> list[str]:
        tiles, size, chance = game.tiles, game.size, self._chance
        pair = last_two(tiles, size)
        if self._habit == "one_at_a_time" and pair and pair[0] not in self._tried_alone:
            self._tried_alone.add(pair[0])
            (first, last), solving, why = pair, Solving(tiles), Instruction(NOTHING, ())
            solving.slide(way := solving.way(first, [first - 1], done) or [], why)
            way += solving.way(last, [last - 1 + size], done | {first - 1}) or []
            return self._wander(game, done | {first - 1}, FUMBLING_SLIDES, way)
        above = game.gap - size
        is_under_a_row = 0 <= above < finished_rows(tiles, size) * size
        if self._habit == "finished_row" and is_under_a_row and chance.random() < ROW_BREAKING:
            return self._wander(game, set(), FUMBLING_SLIDES, [above])
        return (
            self._wander(game, done, STRAY_SLIDES, []) if chance.random() < self._straying else []
        )

    def _wander(
        self, game: Fifteen, closed: set[int], slides: tuple[int, int], way: list[int]
    ) -> list[str]:
        """The gap goes along `way`, and then on at random, never straight back."""
        path, game = [game.gap, *way], game.fork()
        for _ in range(self._chance.randrange(*slides)):
            free = [
                c for c in neighbours(game.size)[path[-1]] if c not in closed and c not in path[-2:]
            ]
            path += self._chance.sample(free, min(len(free), 1))
        for cell in path[1:]:
            if not game.outcome:
                game.push(str(game.tiles[cell]))
        return game.moves
