"""Gomoku's stages: win in so many moves, hold out for so many, or place one stone well."""

from collections.abc import Callable
from typing import Any

from cart.ai import think
from cart.ai.advice import WIN, Advice, Thinker, Work
from cart.ai.gomoku.reasons import Deed, Does, deeds
from cart.ai.gomoku.shapes import Shape, open_twos
from cart.ai.gomoku.shortest import longest_defence, shortest_win
from cart.play.goal import GO_BACK, Goal, Refutation
from cart.rules import Gomoku
from cart.rules.document import BadRecord, Fields
from cart.rules.game import quote
from cart.rules.gomoku import COLOUR_NAMES, OTHER
from cart.rules.phrase import Phrase
from cart.rules.squares import square, squares
from cart.rules.work import finish
from cart.stages import gomoku_ideas
from cart.stages.gomoku_ideas import MOST_MOVES, PROOF_WORK, puts_off

COLOURS = {"X": "black", "O": "white"}
SIZE = 15
MAKE_FIVE = Phrase("Now make five.")


class _Side(Goal[Gomoku]):
    """A goal in Gomoku for the colour `side`, which moves first. Only its own moves are counted."""

    def __init__(self, words: Phrase, limits: tuple[int, ...], side: str, lasting: int = 0) -> None:
        super().__init__(words, limits, lasting)
        self.side = side

    def spent(self, game: Gomoku) -> int:
        return (len(game.moves) + 1) // 2

    def is_met(self, game: Gomoku) -> bool:
        return game.outcome == self.side


class Win(_Side):
    """The goal of making five as `side`. `limits` has the most moves for 3 stars, 2 and 1."""

    ideas = gomoku_ideas.ATTACKS

    def __init__(self, limits: tuple[int, ...], side: str) -> None:
        words = Phrase(
            "{side} to win in {count} move",
            "{side} to win in {count} moves",
            side=COLOUR_NAMES[side],
            count=limits[0],
        )
        super().__init__(words, limits, side)

    def remark(self, game: Gomoku) -> Work[tuple[Phrase, ...]]:
        """The lines to show on the player's turn in `game`: whether a forced win is still there."""
        if not game.moves or game.to_move != self.side:
            return ()
        left = min(self.limits[-1] - self.spent(game), MOST_MOVES)
        if not (win := (yield from shortest_win(game.fork(), left, PROOF_WORK))):
            return (Phrase("The coach finds no forced win from here."), GO_BACK)
        if win.length == 1:
            return (MAKE_FIVE,)
        return (Phrase("The win is still there. Keep on threatening."),)

    def idea_shown(self, game: Gomoku) -> str:
        return gomoku_ideas.attack_idea(game)

    def refute(self, game: Gomoku) -> Work[Refutation | None]:
        return gomoku_ideas.lost_attack(game, self.limits[-1])


class Hold(_Side):
    """The goal of defending as `side` for `moves` moves, and leaving the opponent no forced win."""

    ideas = gomoku_ideas.DEFENCES

    def __init__(self, moves: int, side: str) -> None:
        words = Phrase(
            "{side} to stop {other} for {count} move",
            "{side} to stop {other} for {count} moves",
            side=COLOUR_NAMES[side],
            other=COLOUR_NAMES[OTHER[side]],
            count=moves,
        )
        super().__init__(words, (), side, moves)
        self.spoilt_words = Phrase("{side} can still force a win", side=COLOUR_NAMES[OTHER[side]])
        self._is_lost: dict[tuple[str, ...], bool] = {}  # By the moves up to the player's last.

    def prepare(self, game: Gomoku) -> Work[None]:
        """After the player's last move, search for the opponent's win, for `is_spoilt` to use."""
        moves = tuple(game.moves)
        if len(moves) % 2 and self.spent(game) == self.lasting and moves not in self._is_lost:
            self._is_lost = {moves: (yield from has_forced_win(game))}

    def is_spoilt(self, game: Gomoku) -> bool:
        """Whether the player's moves are used up, and the last left the opponent a forced win."""
        if game.outcome or len(game.moves) % 2 or self.spent(game) != self.lasting:
            return False
        (before := game.fork()).pop()
        finish(self.prepare(before))
        return self._is_lost[tuple(before.moves)]

    def remark(self, game: Gomoku) -> Work[tuple[Phrase, ...]]:
        """The lines to show on the player's turn in `game`: whether the defence still holds."""
        if not game.moves or game.to_move != self.side:
            return ()
        (before := game.fork()).to_move = OTHER[self.side]  # As if the player passed.
        threat = yield from shortest_win(before, 2, PROOF_WORK)
        defence = yield from longest_defence(game.fork(), MOST_MOVES, PROOF_WORK)
        is_unstoppable = threat and threat.length == 1 and not defence
        if (yield from shortest_win(game.fork(), 1, PROOF_WORK)):
            return (MAKE_FIVE,)
        if (defence and defence.loses) or is_unstoppable:
            return Phrase(
                "{side} can now force a win.", side=COLOUR_NAMES[OTHER[self.side]]
            ), GO_BACK
        so_far = Phrase("So far, your defence works.")
        return so_far, Phrase("Stop the next threat too.") if threat else Phrase("Keep playing.")

    def is_met(self, game: Gomoku) -> bool:
        if game.outcome:
            return game.outcome in (self.side, "draw")
        return len(game.moves) % 2 == 0 and self.spent(game) >= self.lasting

    def idea_shown(self, game: Gomoku) -> str:
        return gomoku_ideas.defence_idea(game)

    def refute(self, game: Gomoku) -> Work[Refutation | None]:
        return gomoku_ideas.lost_defence(game)


class Parry(Hold):
    """A defence in which the player's own threats are not counted, unless they block too."""

    _counted: tuple[tuple[str, ...], int] = ((), 0)  # The moves last asked about, and the answer.

    def spent(self, game: Gomoku) -> int:
        """How many moves the player has made, apart from threats that block nothing."""
        if self._counted[0] != (moves := tuple(game.moves)):
            self._counted = moves, sum(not puts_off(*each) for each in gomoku_ideas.own_moves(game))
        return self._counted[1]

    def remark(self, game: Gomoku) -> Work[tuple[Phrase, ...]]:
        """The lines on whether the defence holds, noting if the last move was not counted."""
        lines = yield from super().remark(game)
        if GO_BACK in lines or MAKE_FIVE in lines or not lines:
            return lines
        *_, last = gomoku_ideas.own_moves(game)
        delay = Phrase("A threat that blocks nothing is not counted.")
        return (delay, *lines[1:]) if puts_off(*last) else lines


def has_forced_win(game: Gomoku) -> Work[bool]:
    """Whether the engine or the search for a shortest win finds one for the side to move."""
    if game.outcome:
        return False
    win = (yield from gomoku_ideas.deep_win(game)) or (
        yield from shortest_win(game, MOST_MOVES, PROOF_WORK)
    )
    return bool(win)


class Place(_Side):
    """The goal of placing one stone as `side` that does `task`, a key of `STONE_TASKS`."""

    spoilt_words = Phrase("That stone does not do it")
    ideas = gomoku_ideas.STONES

    def __init__(self, task: str, side: str) -> None:
        self._task, (words, self._test) = task, STONE_TASKS[task]
        super().__init__(words.given(side=COLOUR_NAMES[side]), (), side, 1)

    def is_met(self, game: Gomoku) -> bool:
        return bool(game.moves) and self._test(game)

    def is_spoilt(self, game: Gomoku) -> bool:
        return bool(game.moves) and not self._test(game)

    def refute(self, game: Gomoku) -> Work[Refutation | None]:
        yield None
        return gomoku_ideas.weak_stone(game, self._task)


def _apart(game: Gomoku, square: str) -> int:
    """How far the last stone is from `square`, along the farther axis."""
    (x, y), (u, v) = squares(game.size)[game.moves[-1]], squares(game.size)[square]
    return max(abs(x - u), abs(y - v))


def _made(game: Gomoku) -> Deed | None:
    """The open twos or the threat that the last move of `game` made; None if it made neither."""
    (before := game.fork()).pop()
    made = (
        deed for deed in deeds(before, game.moves[-1]) if deed.does in (Does.MAKES, Does.MAKES_TWOS)
    )
    return next(made, None)


def _has_blocked(game: Gomoku) -> bool:
    """Whether the last move of `game` left the other side with no open two."""
    return not open_twos(game, game.to_move)


STONE_TASKS: dict[str, tuple[Phrase, Callable[[Gomoku], bool]]] = {
    "central": (Phrase("Begin in the middle"), lambda game: _apart(game, "h8") <= 1),
    "touching": (
        Phrase("Play right beside their stone"),
        lambda game: any(_apart(game, square) == 1 for square in game.stones),
    ),
    "two": (Phrase("Make an open two"), lambda game: _made(game) is not None),
    "twos": (
        Phrase("{side} to make two open twos at once"),
        lambda game: (deed := _made(game)) is not None and deed.twos > 1,
    ),
    "three": (
        Phrase("Make an open three"),
        lambda game: (deed := _made(game)) is not None and deed.shape is Shape.THREE,
    ),
    "blocking": (Phrase("Block their open two"), _has_blocked),
    "blocking_two": (
        Phrase("{side} to block a two, and make one"),
        lambda game: _has_blocked(game) and _made(game) is not None,
    ),
}


def start(board: str) -> dict[str, Any]:
    """Read a stage's drawn `board` into keywords for `Gomoku`. Raises `BadRecord`.

    Its first line is the side to move. Rows of X (black), O (white) and dots follow, and go in the
    middle of the board.
    """
    to_move, *rows = (line.replace(" ", "") for line in board.strip().splitlines() or [""])
    left, top = (SIZE - max(map(len, rows), default=0)) // 2, (SIZE - len(rows)) // 2
    if min(left, top) < 0 or set("".join(rows)) - {".", *COLOURS}:
        raise BadRecord(f"a board has X, O and dots, in up to {SIZE} rows and columns")
    stones: dict[str, list[str]] = {colour: [] for colour in COLOURS.values()}
    for y, row in enumerate(rows, top):
        for x, mark in enumerate(row, left):
            if mark in COLOURS:
                stones[COLOURS[mark]].append(square(x, y, SIZE))
    return {"start": {**stones, "to_move": to_move}}


def conditions(game: Gomoku) -> dict[str, Any]:
    """The play settings for a stage's record: the player has the side to move, against Master."""
    return {"opponent": "master", "side": game.to_move}


def goal(fields: Fields, limits: tuple[int, ...], game: Gomoku) -> Goal[Gomoku]:
    """Read the goal of a Gomoku stage from `fields`. Raises `BadRecord`.

    `limits` are the most moves for three stars, two and one. `game` is the starting position.
    """
    if fields.flag("win") and limits:
        return Win(limits, game.to_move)
    if task := fields.get("stone", str, ""):
        if task not in STONE_TASKS:
            raise BadRecord(f"stone must be one of {', '.join(STONE_TASKS)}, not {quote(task)}")
        return Place(task, game.to_move)
    key = "parry" if "parry" in fields else "hold"
    if not (moves := fields.count(key)):
        raise BadRecord(f"{key} must be 1 or more")
    return (Parry if key == "parry" else Hold)(moves, game.to_move)


def guide(game: Gomoku, goal: Goal[Gomoku]) -> Thinker:
    """Search for a hint or the computer's reply, once `game` has left the stage's own solution.

    It advises the shortest win, or the longest defence, or else the strongest engine's move.
    """
    return iter(()) if game.outcome else _guide(game.fork())


def _guide(game: Gomoku) -> Thinker:
    """Yield pauses and advice: the shortest win, the longest defence, or the engine's move.

    `game` must be a copy, since a move may be played on it.
    """
    if win := (yield from shortest_win(game, MOST_MOVES, PROOF_WORK)):
        yield Advice(win.move, (win.move,), WIN + 1 - 2 * win.length, proven=True)
        return
    defence = yield from longest_defence(game, MOST_MOVES, PROOF_WORK)
    if defence and defence.loses:
        yield Advice(defence.move, (defence.move,), 2 * defence.length - WIN, proven=False)
        return
    best = None
    for advice in think(game):
        best = advice or best
        yield advice
    if defence and best and best.move != defence.move:
        # Master's move stands unless it loses sooner than the defence is known to last.
        game.push(best.move)
        if (yield from shortest_win(game, defence.length - 1, PROOF_WORK)):
            yield Advice(defence.move, (defence.move,), best.value, proven=False)
