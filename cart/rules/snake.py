"""The rules of Snake. A step costs the same at any length."""

from array import array
from collections import deque
from collections.abc import Callable, Mapping
from copy import copy
from itertools import pairwise
from typing import Any, ClassVar, NamedTuple, Self

from cart.rules.burrows import dig
from cart.rules.dice import Dice
from cart.rules.game import (
    DIRECTIONS,
    ENDED,
    OPPOSITE,
    IllegalMove,
    flag,
    quote,
    take_last,
    whole_number,
)
from cart.rules.gardens import DRAWINGS, OPEN, layout
from cart.rules.molehills import Clumps, around
from cart.rules.phrase import Phrase
from cart.rules.snake_start import read_start
from cart.rules.squares import Cell as Cell

NO_TWIST, BURROWS, MOLEHILLS, NIGHT = TWISTS = ("none", "burrows", "molehills", "night")
MOLEHILL = "molehill"  # As the cause of a crash.

# These decide where animals appear, so they are part of the record format.
FRESH_LENGTH = 3
POINTS_PER_MOUSE = 10
MOUSE_TICKS = 16
WARNING_EVERY_TICKS = 28
WARNING_TICKS = 18
SET_UP_WARNING_TICKS = 3  # What is left of them, for a sign that is there at the start.
HEDGEHOG_TICKS = 110
FAIR_DISTANCE = 4  # From the head along the farther axis, to a new hedgehog or molehill.
REDRAWS = 12

_HEADINGS = "UDLR"
_NO_TAIL = 1 << 12


class Animals(NamedTuple):
    """Everything on the field but the snake. It is replaced, never changed, so undo can keep it."""

    mice: tuple[Cell, ...]
    hedgehogs: tuple[tuple[Cell, int], ...]  # With the tick on which each leaves.
    warnings: tuple[tuple[Cell, int], ...]  # With the tick on which each may turn deadly.


class Step(NamedTuple):
    """What one tick did, as the script of its animation."""

    vacated: Cell | None
    ate: bool
    molehill: Cell | None = None  # The one that rose.


class Crash(NamedTuple):
    """Where the snake died, which is off the field for its border, and what it hit."""

    cell: Cell
    cause: str  # "wall", "body", "hedgehog", "rock", "pond" or "molehill"


class Snake:
    """A game of Snake. Moves are `U D L R`, one for each step, which is called a tick."""

    name: ClassVar[str] = "snake"

    def __init__(
        self,
        *,
        seed: int = 0,
        size: int = 20,
        hedgehogs: bool = True,
        walls: bool = True,
        start: Mapping[str, Any] | None = None,
        garden: str = OPEN,
        one_mouse: bool = False,
        twist: str = NO_TWIST,
    ) -> None:
        self._dice = Dice(seed)
        self.seed = seed
        if garden not in (names := (OPEN, *DRAWINGS)):
            raise ValueError(f"garden must be one of {', '.join(names)}, not {quote(garden)}")
        if twist not in TWISTS:
            raise ValueError(f"twist must be one of {', '.join(TWISTS)}, not {quote(twist)}")
        size, (head_x, head_y), obstacles = layout(garden, whole_number("size", size, 6, 64))
        self.garden, self.size, self.twist = garden, size, twist
        self.has_hedgehogs = flag("hedgehogs", hedgehogs)
        self.walls = flag("walls", walls)
        self._most_mice = 1 if flag("one_mouse", one_mouse) else max(size // 4, 3)
        self.moves: list[str] = []
        self.tick = 0
        self.crash: Crash | None = None
        self._past_steps = array("I")
        self._past_animals: list[Animals] = []
        self._start = None if start is None else read_start(start, size, obstacles, twist)
        fresh = [(head_x - i, head_y) for i in range(FRESH_LENGTH)]
        cells = self._start or {"body": fresh, "mice": [], "hedgehogs": []}
        self.segments = deque(cells["body"])
        # The molehills come last, in the order in which they rose.
        self.obstacles = {**obstacles, **dict.fromkeys(cells.get(MOLEHILLS, ()), MOLEHILL)}
        self._clumps = Clumps(size, self.obstacles) if twist == MOLEHILLS else None
        holes = cells.get(BURROWS, [])
        self.burrows = list(zip(holes[::2], holes[1::2]))
        if twist == BURROWS and BURROWS not in cells:
            used = {cell for each in cells.values() for cell in each}
            self.burrows = dig(size, obstacles, used, self.segments[0], self._dice)
        self.twins = dict(self.burrows) | {twin: hole for hole, twin in self.burrows}
        self.area = size * size - len(self.obstacles) - len(self.twins)  # The length that wins.
        self._taken = bytearray(size * size)
        for x, y in (*self.segments, *self.obstacles, *self.twins):
            self._taken[y * size + x] = 1
        for cell, behind in pairwise(self.segments):
            if not self.direction(behind, cell):
                raise ValueError(f"the body of start is broken between {cell} and {behind}")
        self.heading = "R"
        if len(self.segments) > 1:
            self.heading = self.direction(self.segments[1], self.segments[0]) or "R"
        staying = tuple((cell, HEDGEHOG_TICKS) for cell in cells["hedgehogs"])
        signs = tuple((cell, SET_UP_WARNING_TICKS) for cell in cells.get("warnings", ()))
        self.animals = Animals(tuple(cells["mice"]), staying, signs)
        if start is None:
            self._add_mouse()
        self.outcome: str | None = "won" if len(self.segments) == self.area else None

    @property
    def options(self) -> dict[str, Any]:
        """The keywords that make this game again, with its seed.

        Those that later releases added are left out at their defaults, so that earlier releases can
        read the record.
        """
        return {
            "size": self.size,
            "hedgehogs": self.has_hedgehogs,
            "walls": self.walls,
            "start": self._start,
            **({} if self.garden == OPEN else {"garden": self.garden}),
            **({"one_mouse": True} if self._most_mice == 1 else {}),
            **({} if self.twist == NO_TWIST else {"twist": self.twist}),
        }

    @property
    def body(self) -> list[Cell]:
        """A copy of the snake's cells, head first."""
        return list(self.segments)

    @property
    def mice(self) -> list[Cell]:
        return list(self.animals.mice)

    @property
    def hedgehogs(self) -> list[Cell]:
        return [cell for cell, _ in self.animals.hedgehogs]

    @property
    def warnings(self) -> list[Cell]:
        """The cells with a warning sign, on which a hedgehog may soon appear."""
        return [cell for cell, _ in self.animals.warnings]

    @property
    def rocks(self) -> list[Cell]:
        """The cells of the garden's rocks, ponds and hedges, and of the molehills."""
        return list(self.obstacles)

    @property
    def molehills(self) -> list[Cell]:
        return [cell for cell, kind in self.obstacles.items() if kind == MOLEHILL]

    @property
    def score(self) -> int:
        return max(len(self.segments) - FRESH_LENGTH, 0) * POINTS_PER_MOUSE

    def ahead(self, cell: Cell, move: str) -> Cell:
        """The cell one step on from `cell`, through any burrow. It may be beyond a wall."""
        dx, dy = DIRECTIONS[move]
        x, y = cell[0] + dx, cell[1] + dy
        if self.twins and (twin := self.twins.get((x, y))):
            return twin[0] + dx, twin[1] + dy
        return (x, y) if self.walls else (x % self.size, y % self.size)

    def direction(self, cell: Cell, neighbour: Cell) -> str | None:
        """The move that leads from `cell` to `neighbour`, if one does."""
        return next((move for move in DIRECTIONS if self.ahead(cell, move) == neighbour), None)

    def danger(self, cell: Cell) -> str | None:
        """What the head would crash into by stepping to `cell` now; None if that is safe."""
        size, (x, y) = self.size, cell
        if not (0 <= x < size and 0 <= y < size):
            return "wall"
        if self._taken[y * size + x] and cell != self.segments[-1]:
            return self.obstacles.get(cell, "body")
        return "hedgehog" if self.animals.hedgehogs and cell in self.hedgehogs else None

    def safe_moves(self) -> list[str]:
        """The legal moves that are no crash."""
        return [m for m in self.legal_moves() if not self.danger(self.ahead(self.segments[0], m))]

    def legal_moves(self) -> list[str]:
        """Every direction but backwards, fatal ones included; none once the game has ended."""
        return [] if self.outcome else [m for m in DIRECTIONS if m != OPPOSITE[self.heading]]

    def push(self, move: str) -> Step:
        """Move the snake one step and return what happened, or raise `IllegalMove`.

        A fatal move is legal, and ends the game.
        """
        if not isinstance(move, str) or move not in DIRECTIONS:
            raise IllegalMove(f"{quote(move)} is not a move: use U, D, L or R")
        if self.outcome:
            raise IllegalMove(ENDED)
        if move == OPPOSITE[self.heading]:
            raise IllegalMove(Phrase("{move} would reverse the snake", move=move))
        animals, draws, heading = self.animals, self._dice.draws, self.heading
        self.moves.append(move)
        self.heading = move
        self.tick += 1
        step = self._advance(self.ahead(self.segments[0], move))
        if not self.outcome:
            if step.ate and self._clumps:
                step = step._replace(molehill=self._raise_molehill(self._clumps))
            self._stir_animals()
        # One int undoes a step: the draws, a molehill, whether animals changed, heading and tail.
        changed = self.animals is not animals
        if changed:
            self._past_animals.append(animals)
        tail = step.vacated[1] * self.size + step.vacated[0] if step.vacated else _NO_TAIL
        flags = (self._dice.draws - draws) << 2 | bool(step.molehill) << 1 | changed
        self._past_steps.append(flags << 15 | _HEADINGS.index(heading) << 13 | tail)
        return step

    def pop(self) -> str:
        """Take back the last step and return its move, or raise `IllegalMove` if there is none."""
        move = take_last(self.moves)
        packed = self._past_steps.pop()
        self._dice.draws -= packed >> 17
        if packed >> 16 & 1 and self._clumps:
            (x, y), _ = self.obstacles.popitem()
            self._clumps.remove((x, y))
            self._taken[y * self.size + x] = 0
            self.area += 1
        if packed >> 15 & 1:
            self.animals = self._past_animals.pop()
        self.heading = _HEADINGS[packed >> 13 & 3]
        if not self.crash:
            x, y = self.segments.popleft()
            self._taken[y * self.size + x] = 0
            if not packed & _NO_TAIL:
                y, x = divmod(packed & (_NO_TAIL - 1), self.size)
                self.segments.append((x, y))
                self._taken[y * self.size + x] = 1
        self.tick -= 1
        self.outcome = self.crash = None
        return move

    def fork(self) -> Self:
        """An independent copy of this position, with the same dice and no moves to take back."""
        twin = copy(self)
        twin.segments, twin._taken = self.segments.copy(), self._taken[:]
        twin._dice = self._dice.fork()
        if self._clumps:
            twin.obstacles, twin._clumps = self.obstacles.copy(), self._clumps.fork()
        twin.moves, twin._past_steps, twin._past_animals = [], array("I"), []
        return twin

    def _advance(self, head: Cell) -> Step:
        """Move the snake so that its head is on `head`, eating or crashing into what is there."""
        size, (x, y) = self.size, head
        if cause := self.danger(head):
            self.outcome, self.crash = "lost", Crash(head, cause)
            return Step(None, False)
        vacated = None
        if head in self.animals.mice:
            self.animals = self.animals._replace(mice=tuple(m for m in self.mice if m != head))
        else:
            vacated = self.segments.pop()
            self._taken[vacated[1] * size + vacated[0]] = 0
        self.segments.appendleft(head)
        self._taken[y * size + x] = 1
        if len(self.segments) == self.area:
            self.outcome = "won"
        return Step(vacated, vacated is None)

    def _stir_animals(self) -> None:
        """Let mice, warning signs and hedgehogs come and go, as is due on this tick."""
        mice, hedgehogs, warnings = self.animals
        if hedgehogs and hedgehogs[0][1] <= self.tick:  # The oldest comes first.
            staying = tuple(h for h in hedgehogs if h[1] > self.tick)
            self.animals = self.animals._replace(hedgehogs=staying)
        if warnings:  # There is one at most: each is settled before the next is due.
            cell, due = warnings[0]
            if due <= self.tick or cell == self.segments[0]:
                self.animals = self.animals._replace(warnings=())
                if self._fair_for_hedgehog(cell):
                    arrived = (*self.animals.hedgehogs, (cell, self.tick + HEDGEHOG_TICKS))
                    self.animals = self.animals._replace(hedgehogs=arrived)
        if not mice or (self.tick % MOUSE_TICKS == 0 and len(mice) < self._most_mice):
            self._add_mouse()
        if self.has_hedgehogs and self.tick % WARNING_EVERY_TICKS == 0:
            self._add_warning()

    def _add_mouse(self) -> None:
        """Put a mouse on a free cell chosen by the dice, if there is room."""
        animals = {*self.mice, *self.hedgehogs, *self.warnings}
        has_room = len(self.segments) + len(animals) < self.area
        if has_room and (cell := self._draw_cell(lambda cell: cell not in animals)):
            self.animals = self.animals._replace(mice=(*self.animals.mice, cell))

    def _add_warning(self) -> None:
        """Put a warning sign where a hedgehog may soon come, if the dice find a fair cell."""
        if len(self.animals.hedgehogs) >= max(self.size // 5, 1):
            return
        for _ in range(REDRAWS):
            y, x = divmod(self._dice.below(self.size**2), self.size)
            if self._fair_for_hedgehog((x, y)):
                warning = ((x, y), self.tick + WARNING_TICKS)
                self.animals = self.animals._replace(warnings=(warning,))
                return

    def _fair_for_hedgehog(self, cell: Cell) -> bool:
        """Whether a hedgehog may appear on `cell`.

        It must be far from the head, and amid nine free cells, so that it can close no passage.
        """
        size, (x, y) = self.size, cell
        head = self.segments[0]
        near = [twin for hole, twin in self.twins.items() if self._gap(hole, head) < FAIR_DISTANCE]
        if any(self._gap(cell, place) < FAIR_DISTANCE for place in (head, *near)):
            return False
        if not (0 < x < size - 1 and 0 < y < size - 1):
            return False
        if any(1 in self._taken[r * size + x - 1 : r * size + x + 2] for r in (y - 1, y, y + 1)):
            return False
        return all(max(abs(ax - x), abs(ay - y)) > 1 for ax, ay in self.mice + self.hedgehogs)

    def _raise_molehill(self, clumps: Clumps) -> Cell | None:
        """Raise a molehill on a fair cell chosen by the dice, and return that; None if none is."""
        animals = {*self.mice, *self.hedgehogs, *self.warnings}
        if cell := self._draw_cell(lambda cell: self._fair_for_molehill(cell, animals, clumps)):
            clumps.add(cell)
            self.obstacles[cell] = MOLEHILL
            self._taken[cell[1] * self.size + cell[0]] = 1
            self.area -= 1
        return cell

    def _fair_for_molehill(self, cell: Cell, animals: set[Cell], clumps: Clumps) -> bool:
        """Whether a molehill may rise on `cell`.

        It must be far from the head and out of its line, touch nothing alive, and close no way.
        """
        size, head = self.size, self.segments[0]
        if cell in animals or self._gap(cell, head) < min(FAIR_DISTANCE, size // 2):
            return False
        if cell[0] == head[0] or cell[1] == head[1]:  # A snake often turns at a catch.
            return False
        if not self.walls and (min(cell) == 0 or max(cell) == size - 1):
            return False
        for x, y in around(cell):
            is_taken = 0 <= x < size and 0 <= y < size and self._taken[y * size + x]
            if (x, y) in animals or (is_taken and (x, y) not in self.obstacles):
                return False
        return clumps.has_room_for(cell)

    def _gap(self, cell: Cell, other: Cell) -> int:
        """How many cells apart two cells are, along the axis on which they are farther."""
        gaps = (abs(a - b) for a, b in zip(cell, other))
        return max(gap if self.walls else min(gap, self.size - gap) for gap in gaps)

    def _draw_cell(self, suits: Callable[[Cell], bool]) -> Cell | None:
        """Choose with the dice a cell of bare grass that `suits`; None if there is none."""
        size, taken = self.size, self._taken
        for _ in range(REDRAWS):
            y, x = divmod(index := self._dice.below(size * size), size)
            if not taken[index] and suits((x, y)):
                return x, y
        free = ((i % size, i // size) for i, is_taken in enumerate(taken) if not is_taken)
        cells = [cell for cell in free if suits(cell)]
        return cells[self._dice.below(len(cells))] if cells else None
