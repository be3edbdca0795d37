"""The rules of Snake. A step costs the same at any length."""

from array import array
from collections import deque
from collections.abc import Mapping
from copy import copy
from typing import Any, ClassVar, NamedTuple, Self

from cart.rules.dice import Dice
from cart.rules.game import (
    DIRECTIONS,
    ENDED,
    OPPOSITE,
    IllegalMove,
    fields,
    flag,
    listing,
    quote,
    take_last,
    whole_number,
)
from cart.rules.gardens import DRAWINGS, OPEN, layout
from cart.rules.phrase import Phrase
from cart.rules.squares import Cell as Cell

# These decide where animals appear, so they are part of the record format.
FRESH_LENGTH = 3
POINTS_PER_MOUSE = 10
MOUSE_TICKS = 16
WARNING_EVERY_TICKS = 28
WARNING_TICKS = 18
HEDGEHOG_TICKS = 110
HEDGEHOG_DISTANCE = 4  # Cells from the head along the farther axis, when it turns deadly.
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


class Crash(NamedTuple):
    """Where the snake died, which is off the field for its border, and what it hit."""

    cell: Cell
    cause: str  # "wall", "body", "hedgehog", "rock" or "pond"


class Snake:
    """Moves are `U D L R`, one a tick."""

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
    ) -> None:
        self._dice = Dice(seed)
        self.seed = seed
        if garden not in (names := (OPEN, *DRAWINGS)):
            raise ValueError(f"garden must be one of {', '.join(names)}, not {quote(garden)}")
        size, (head_x, head_y), self.obstacles = layout(garden, whole_number("size", size, 6, 64))
        self.garden, self.size = garden, size
        self.area = size * size - len(self.obstacles)  # The length that wins.
        self.has_hedgehogs = flag("hedgehogs", hedgehogs)
        self.walls = flag("walls", walls)
        self._most_mice = 1 if flag("one_mouse", one_mouse) else max(size // 4, 3)
        self.moves: list[str] = []
        self.tick = 0
        self.crash: Crash | None = None
        self._past_steps = array("I")
        self._past_animals: list[Animals] = []
        self._start = None if start is None else self._read_start(start)
        fresh = [(head_x - i, head_y) for i in range(FRESH_LENGTH)]
        cells = self._start or {"body": fresh, "mice": [], "hedgehogs": []}
        self.segments = deque(cells["body"])
        self._taken = bytearray(size * size)
        for x, y in (*self.segments, *self.obstacles):
            self._taken[y * size + x] = 1
        self.heading = "R"
        if len(self.segments) > 1:
            self.heading = self.direction(self.segments[1], self.segments[0]) or "R"
        staying = tuple((cell, HEDGEHOG_TICKS) for cell in cells["hedgehogs"])
        self.animals = Animals(tuple(cells["mice"]), staying, ())
        if start is None:
            self._add_mouse()
        self.outcome: str | None = "won" if len(self.segments) == self.area else None

    @property
    def options(self) -> dict[str, Any]:
        return {
            "size": self.size,
            "hedgehogs": self.has_hedgehogs,
            "walls": self.walls,
            "start": self._start,
            **({} if self.garden == OPEN else {"garden": self.garden}),
            **({"one_mouse": True} if self._most_mice == 1 else {}),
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
        return [cell for cell, _ in self.animals.warnings]

    @property
    def rocks(self) -> list[Cell]:
        """The cells of the garden's rocks, ponds and hedges."""
        return list(self.obstacles)

    @property
    def score(self) -> int:
        return max(len(self.segments) - FRESH_LENGTH, 0) * POINTS_PER_MOUSE

    def ahead(self, cell: Cell, move: str) -> Cell:
        """The cell one step on from `cell`. Beyond a wall it is off the field."""
        dx, dy = DIRECTIONS[move]
        x, y = cell[0] + dx, cell[1] + dy
        return (x, y) if self.walls else (x % self.size, y % self.size)

    def direction(self, cell: Cell, neighbour: Cell) -> str | None:
        """The move that leads from `cell` to `neighbour`, if one does."""
        return next((move for move in DIRECTIONS if self.ahead(cell, move) == neighbour), None)

    def legal_moves(self) -> list[str]:
        return [] if self.outcome else [m for m in DIRECTIONS if m != OPPOSITE[self.heading]]

    def push(self, move: str) -> Step:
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
            self._stir_animals()
        # One int undoes a step: the draws, whether animals changed, the heading, the old tail.
        changed = self.animals is not animals
        if changed:
            self._past_animals.append(animals)
        tail = step.vacated[1] * self.size + step.vacated[0] if step.vacated else _NO_TAIL
        drawn = self._dice.draws - draws
        self._past_steps.append(drawn << 16 | changed << 15 | _HEADINGS.index(heading) << 13 | tail)
        return step

    def pop(self) -> str:
        move = take_last(self.moves)
        packed = self._past_steps.pop()
        self._dice.draws -= packed >> 16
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
        twin = copy(self)
        twin.segments, twin._taken = self.segments.copy(), self._taken[:]
        twin._dice = self._dice.fork()
        twin.moves, twin._past_steps, twin._past_animals = [], array("I"), []
        return twin

    def _advance(self, head: Cell) -> Step:
        size, (x, y) = self.size, head
        cause = None
        if not (0 <= x < size and 0 <= y < size):
            cause = "wall"
        elif self._taken[y * size + x] and head != self.segments[-1]:
            cause = self.obstacles.get(head, "body")
        elif self.animals.hedgehogs and head in self.hedgehogs:
            cause = "hedgehog"
        if cause:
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
        cell = self._draw_free_cell()
        if cell:
            self.animals = self.animals._replace(mice=(*self.animals.mice, cell))

    def _add_warning(self) -> None:
        if len(self.animals.hedgehogs) >= max(self.size // 5, 1):
            return
        for _ in range(REDRAWS):
            y, x = divmod(self._dice.below(self.size**2), self.size)
            if self._fair_for_hedgehog((x, y)):
                warning = ((x, y), self.tick + WARNING_TICKS)
                self.animals = self.animals._replace(warnings=(warning,))
                return

    def _fair_for_hedgehog(self, cell: Cell) -> bool:
        """Far from the head, and amid nine free cells, so that it can close no passage."""
        size, (x, y) = self.size, cell
        gaps = [abs(a - b) for a, b in zip(cell, self.segments[0])]
        if max(g if self.walls else min(g, size - g) for g in gaps) < HEDGEHOG_DISTANCE:
            return False
        if not (0 < x < size - 1 and 0 < y < size - 1):
            return False
        if any(1 in self._taken[r * size + x - 1 : r * size + x + 2] for r in (y - 1, y, y + 1)):
            return False
        return all(max(abs(ax - x), abs(ay - y)) > 1 for ax, ay in self.mice + self.hedgehogs)

    def _draw_free_cell(self) -> Cell | None:
        size = self.size
        animals = {y * size + x for x, y in self.mice + self.hedgehogs + self.warnings}
        if len(self.segments) + len(animals) >= self.area:
            return None
        for _ in range(REDRAWS):
            index = self._dice.below(size * size)
            if not self._taken[index] and index not in animals:
                break
        else:
            free = [i for i, taken in enumerate(self._taken) if not taken and i not in animals]
            index = free[self._dice.below(len(free))]
        return index % size, index // size

    def _read_start(self, start: object) -> dict[str, list[Cell]]:
        keys = ("body", "mice", "hedgehogs")
        given = fields("start", start, *keys)
        cells = {k: [self._read_cell(k, c) for c in listing(k, given.get(k, []))] for k in keys}
        body, everything = cells["body"], [cell for key in keys for cell in cells[key]]
        if not body:
            raise ValueError("start needs a body")
        if len(set(everything)) < len(everything):
            raise ValueError("start has two things on one cell")
        if blocked := [cell for cell in everything if cell in self.obstacles]:
            raise ValueError(f"start has something on {blocked[0]}, where the garden has no grass")
        for cell, behind in zip(body, body[1:]):
            if not self.direction(behind, cell):
                raise ValueError(f"the body of start is broken between {cell} and {behind}")
        return cells

    def _read_cell(self, name: str, cell: object) -> Cell:
        pair = listing(f"a cell of {name}", cell)
        if len(pair) != 2:
            raise ValueError(f"a cell of {name} must be (x, y), not {quote(cell)}")
        x, y = (whole_number(f"a coordinate in {name}", v, 0, self.size - 1) for v in pair)
        return x, y
