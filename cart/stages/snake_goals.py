"""The goals of Snake's stages and puzzles, and what went wrong in a try that failed one."""

from cart.ai.advice import Work
from cart.ai.snake.habits import TriedStep
from cart.ai.snake.review import OBSTACLES, fatal_ply
from cart.ai.snake.room import cells_in
from cart.play.goal import Goal, Refutation
from cart.rules import Snake
from cart.rules.phrase import Phrase
from cart.rules.squares import Cell
from cart.rules.timeline import Timeline
from cart.stages.snake_search import FAR, StepSearch, distances

SEARCH_STEPS, LONGEST_PLAN = 40_000, 60
MOST_TOURED = 5  # With more mice, the search does not work out the shortest tour of them.
SHOWN_STEPS, STEPS_BEFORE_SLIP = 14, 3


class InSteps(Goal[Snake]):
    """A goal in Snake that counts steps. If nothing comes by chance, a search can solve it."""

    used_up = Phrase("No steps left")
    too_late = Phrase("After step {number}, it was too far to go")
    ideas = {
        "bait": Phrase("Leave the bait"),
        "burrow": Phrase("Use the burrow"),
        "dead-end": Phrase("Dead end last"),
        "edge": Phrase("Hug the edge"),
        "far": Phrase("Far mouse first"),
        "head-off": Phrase("Head off the tail"),
        "lane": Phrase("Leave a way out"),
        "long": Phrase("Go the long way"),
        "meal": Phrase("Stop the tail"),
        "sign": Phrase("Heed the sign"),
        "wait": Phrase("Let the tail pass"),
    }

    def __init__(
        self, words: Phrase, limits: tuple[int, ...], game: Snake, lasting: int = 0
    ) -> None:
        super().__init__(words, limits, lasting)
        self._first, self._far = game.fork(), dict[Cell, dict[Cell, int]]()
        self.par = limits[0] if limits else lasting  # The most steps for three stars.
        # A search can solve the goal if it is short, and no animal comes while a mouse is left.
        is_calm = "one_mouse" in game.options and not game.has_hedgehogs
        self.is_planned = is_calm and self.par <= LONGEST_PLAN

    def count(self, spent: int, limit: int) -> Phrase:
        return Phrase("Steps {spent} of {limit}", spent=spent, limit=limit)

    def is_in_reach(self, game: Snake, steps: int) -> bool:
        """Whether `game` might meet the goal in `steps` more steps. Only False is certain."""
        return True

    def search(self, allowance: int = SEARCH_STEPS) -> StepSearch:
        """A new search for routes that meet this goal, which may try `allowance` steps in all."""
        return StepSearch(self.is_met, self.is_in_reach, allowance)

    def steps_between(self, start: Cell, end: Cell) -> int:
        """The fewest steps from `start` to `end`, or `FAR` if there is no way.

        The route avoids the obstacles and hedgehogs of the starting position, but ignores the
        snake.
        """
        if end not in self._far:
            self._far[end] = distances(self._first, end)
        return self._far[end].get(start, FAR)

    def refute(self, game: Snake) -> Work[Refutation | None]:
        """Find what went wrong in the failed try `game`: its crash, or the step that lost time."""
        timeline = yield from self._timeline(game)
        return (yield from _crash(timeline) if game.crash else self._slow_step(timeline))

    def _timeline(self, game: Snake) -> Work[Timeline[Snake]]:
        """Replay the try `game` from the stage's start, so that any position can be looked up."""
        timeline = Timeline(self._first.fork(), list(game.moves))
        for _ in timeline.build():
            yield None
        return timeline

    def _slow_step(self, timeline: Timeline[Snake]) -> Work[Refutation | None]:
        """Explain a try by the first step that put three stars out of reach; or else None."""
        search = self.search()
        for ply in range(len(timeline.moves) if self.is_planned else 0):
            if not (yield from search.ways(timeline.at(ply + 1), self.par - ply - 1)):
                moves = tuple(timeline.moves[ply : ply + SHOWN_STEPS])
                words = self.used_up if search.has_given_up else self.too_late.given(number=ply + 1)
                return Refutation(ply, moves, words, self._aims(timeline.at(ply + len(moves))))
        return None

    def _aims(self, game: Snake) -> tuple[Cell, ...]:
        """The cells that the snake has yet to get to."""
        return game.animals.mice


def _crash(timeline: Timeline[Snake]) -> Work[Refutation]:
    """Explain a try that ended in a crash: replay it from the step that trapped the snake.

    If no step did, only the last few before the crash are replayed.
    """
    moves, last = timeline.moves, len(timeline.moves) - 1
    ply = yield from fatal_ply(timeline)
    if ply is not None and ply < last:
        room = TriedStep(timeline.at(ply), moves[ply]).room
        words = Phrase("After step {number}, there was no way out", number=ply + 1)
        return Refutation(ply, tuple(moves[ply:]), words, cells_in(room.cells, timeline.at(0).size))
    step, first = TriedStep(timeline.at(last), moves[last]), max(last - STEPS_BEFORE_SLIP, 0)
    assert step.after.crash
    cell, cause = step.after.crash
    words = Phrase("{way} runs into {thing}.", way=step.way, thing=OBSTACLES[cause])
    if step.hedgehog_age is not None:
        words = Phrase("A hedgehog came where the sign was")
    return Refutation(first, tuple(moves[first:]), words, () if cause == "wall" else (cell,))


class Catch(InSteps):
    """The goal of catching a number of `mice`, in as few steps as `limits` ask for each star."""

    def __init__(self, mice: int, limits: tuple[int, ...], game: Snake) -> None:
        super().__init__(Phrase("Catch a mouse", "Catch {count} mice", count=mice), limits, game)
        self.first_length, self.length = len(game.segments), len(game.segments) + mice
        self.is_planned &= mice <= len(game.mice)
        if self.is_planned and 1 < mice < len(game.mice):
            self.words = Phrase("Catch any {count} of the mice", count=mice)

    def progress(self, game: Snake) -> Phrase:
        if not (caught := len(game.segments) - self.first_length):
            return self.words
        return Phrase(
            "Catch a mouse: {caught} so far",
            "Catch {count} mice: {caught} so far",
            count=self.length - self.first_length,
            caught=caught,
        )

    def is_met(self, game: Snake) -> bool:
        return len(game.segments) >= self.length

    def is_in_reach(self, game: Snake, steps: int) -> bool:
        mice, wanted = game.animals.mice, self.length - len(game.segments)
        if len(mice) > MOST_TOURED:
            return wanted <= steps
        return self._can_tour(game.segments[0], mice, wanted, steps)

    def _can_tour(self, cell: Cell, mice: tuple[Cell, ...], wanted: int, steps: int) -> bool:
        """Whether `wanted` of `mice` can be visited from `cell` in `steps`, ignoring the body."""
        for place, mouse in enumerate(mice):
            left, others = steps - self.steps_between(cell, mouse), mice[:place] + mice[place + 1 :]
            if left >= 0 and (wanted == 1 or self._can_tour(mouse, others, wanted - 1, left)):
                return True
        return False


class Fill(Catch):
    """The goal of filling a field that has a mouse on every free cell, so the tail never moves."""

    too_late = Phrase("After step {number}, no way passed every mouse")

    def __init__(self, limits: tuple[int, ...], game: Snake) -> None:
        super().__init__(game.area - len(game.segments), limits, game)
        self.words = Phrase("Fill the field")

    def progress(self, game: Snake) -> Phrase:
        return self.words

    def refute(self, game: Snake) -> Work[Refutation | None]:
        timeline = yield from self._timeline(game)
        return (yield from self._slow_step(timeline)) or (yield from super().refute(game))


class ReachTail(InSteps):
    """The goal of bringing the snake's head next to the tip of its tail."""

    def __init__(self, limits: tuple[int, ...], game: Snake) -> None:
        super().__init__(Phrase("Come up beside the tip of your tail"), limits, game)

    def is_met(self, game: Snake) -> bool:
        return not game.crash and bool(game.direction(game.segments[0], game.segments[-1]))

    def is_in_reach(self, game: Snake, steps: int) -> bool:
        """Whether the head might get beside the tail's tip in `steps`. Only False is certain.

        A head that can meet the tip sooner can follow it, so only the last step is tried.
        """
        body, meals = game.segments, range(min(len(game.animals.mice), steps) + 1)
        if steps >= len(body):
            return True
        tips = (body[-1 - steps + eaten] for eaten in meals)  # Each meal holds the tail back.
        return any(self.steps_between(body[0], tip) <= steps + 1 for tip in tips)

    def _aims(self, game: Snake) -> tuple[Cell, ...]:
        return (game.segments[-1],)


class Survive(InSteps):
    """The goal of keeping the snake alive for a number of `steps`."""

    def __init__(self, steps: int, game: Snake) -> None:
        words = Phrase("Stay alive for {count} step", "Stay alive for {count} steps", count=steps)
        super().__init__(words, (), game, steps)

    def is_met(self, game: Snake) -> bool:
        return not game.crash and (game.tick >= self.lasting or game.outcome == "won")


class Feast(Goal[Snake]):
    """The goal of catching many mice before a crash. `mice` has the least for 1 star, 2 and 3."""

    def __init__(self, mice: list[int], game: Snake) -> None:
        super().__init__(
            Phrase("Catch a mouse", "Catch {count} mice", count=mice[-1]), (), mice[-1]
        )
        self.mice, self._first_length = mice, len(game.segments)

    def spent(self, game: Snake) -> int:
        """How many mice have been caught, which this goal counts in place of moves."""
        return len(game.segments) - self._first_length

    def count(self, spent: int, limit: int) -> Phrase:
        return Phrase("Mice {spent} of {limit}", spent=spent, limit=limit)

    def shortfall(self, game: Snake) -> Phrase:
        """The words for a try that missed three stars: the mice caught, and the next target."""
        caught = self.spent(game)
        more = next(count for count in self.mice if count > caught)
        return Phrase("{caught} mice. Catch {more} for another star", caught=caught, more=more)

    def is_met(self, game: Snake) -> bool:
        return self.spent(game) >= self.lasting

    def stars_so_far(self, game: Snake) -> int:
        return sum(self.spent(game) >= count for count in self.mice)

    def stars(self, game: Snake) -> int | None:
        return self.stars_so_far(game) if game.outcome or self.is_met(game) else None
