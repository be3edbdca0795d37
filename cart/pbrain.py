"""Master as a Gomocup program: `pbrain-quartet`. docs/gomoku.md lists the commands."""

import argparse
import gc
import random
import sys
from collections.abc import Iterable, Iterator
from time import perf_counter

from cart import __version__
from cart.ai.advice import TWO_MORE, Thinker
from cart.ai.gomoku import swap2
from cart.ai.gomoku.player import Player
from cart.rules import Gomoku
from cart.rules.game import quote, whole_number
from cart.rules.squares import square, squares

RULES = {0: "freestyle", 1: "exact", 4: "renju", 5: "renju"}
LIMITS = ("timeout_turn", "timeout_match", "time_left")
MOVES_TO_PLAN_FOR = 18
MARGIN_MS, MARGIN_SHARE = 15, 0.04

Point = tuple[int, int]


def _numbers(text: str, count: int) -> list[int]:
    """Parse `count` whole numbers that are parted by commas, or raise `ValueError`."""
    words = [word.strip() for word in text.split(",")]
    if len(words) != count or not all(w.isascii() and w.isdigit() and len(w) < 20 for w in words):
        raise ValueError(f"expected {count} whole number{'s' * (count > 1)}, not {quote(text)}")
    return [int(word) for word in words]


def move_in_time(game: Gomoku, player: Player, began: float, allowed_ms: int) -> str:
    """The best move that Master finds within `allowed_ms` of `began`, a `perf_counter` time."""
    return _best_in_time(player.think(game, allowed_ms), began, allowed_ms)


def _best_in_time(thinker: Thinker, began: float, allowed_ms: int) -> str:
    """Run `thinker` until nearly `allowed_ms` after `began`, and return its best move so far.

    It runs longer only if it has no move yet.
    """
    deadline = began + (allowed_ms * (1 - MARGIN_SHARE) - MARGIN_MS) / 1000
    move = ""
    for advice in thinker:
        move = advice.move if advice else move
        if move and perf_counter() > deadline:
            break
    return move


def _until_done(following: Iterator[str]) -> list[str]:
    """Take the lines of a command from `following`, in capitals, up to its closing DONE."""
    return list(iter(lambda: next(following, "DONE").upper(), "DONE"))


class Brain:
    """Plays Gomoku by the Gomocup protocol. A command that is refused changes nothing."""

    def __init__(self, variety: int) -> None:
        self._player, self._variety = Player(variety), variety
        self._size, self._rule = 0, "freestyle"
        self._stones: dict[Point, bool] = {}  # True for our own.
        self._limits = {"timeout_turn": 1000, "timeout_match": 0}
        self._spent_ms = 0  # In this game.
        self._bad_info: dict[str, str] = {}  # What was wrong with the last value of each key.

    def answers(self, lines: Iterable[str]) -> Iterator[str]:
        """Obey the protocol's commands in `lines` until END, and yield each line of reply."""
        commands = (stripped for line in lines if (stripped := line.strip().lstrip("\ufeff")))
        for line in commands:
            word, rest = [*line.split(maxsplit=1), "", ""][:2]
            if word.upper() == "END":
                return
            try:
                if answer := self._obey(word.upper(), rest, commands):
                    yield answer
            except ValueError as error:
                yield f"ERROR {error}"

    def _obey(self, command: str, rest: str, following: Iterator[str]) -> str | None:
        """Carry out one command and return its reply, if any.

        A bad one raises `ValueError`. `rest` is the rest of its line, and `following` gives the
        lines after it.
        """
        match command:
            case "ABOUT":
                return f'name="Quartet", version="{__version__}", author="The Quartet maintainers"'
            case "INFO":
                key, value = [*rest.split(maxsplit=1), "", ""][:2]
                self._inform(key.lower(), value)
                return None
            case "START" | "RESTART":
                size = _numbers(rest, 1)[0] if command == "START" else self._board_size()
                self._size, self._stones = Gomoku(size=size).size, {}
                self._limits.pop("time_left", None)
                self._spent_ms = 0
                return "OK"
            case "BEGIN":
                if self._stones:
                    raise ValueError("BEGIN needs an empty board")
                return self._move({})
            case "TURN":
                return self._move(
                    self._stones | {self._free(self._stones, *_numbers(rest, 2)): False}
                )
            case "BOARD":
                stones: dict[Point, bool] = {}
                for row in _until_done(following):
                    x, y, owner = _numbers(row, 3)
                    stones[self._free(stones, x, y)] = whole_number("the owner", owner, 1, 2) == 1
                return self._move(stones)
            case "SWAP2BOARD":
                return self._open(_until_done(following))
            case "TAKEBACK":
                x, y = _numbers(rest, 2)
                if self._stones.pop((x, y), None) is None:
                    raise ValueError(f"{x},{y} is empty")
                return "OK"
        return f"UNKNOWN {quote(command)} is not a command"

    def _inform(self, key: str, value: str) -> None:
        """Take a rule or a time limit from an INFO command.

        A bad value is only noted, to be reported later. The tournament's manager reads nothing
        after INFO, and would take a reply for the next move.
        """
        self._bad_info.pop(key, None)
        try:
            if key == "rule":
                if (number := _numbers(value, 1)[0]) not in RULES:
                    raise ValueError(f"{number} is not supported: use 0, 1, 4 or 5")
                self._rule = RULES[number]
            elif key in LIMITS:
                number = _numbers(value.removeprefix("-"), 1)[0]
                self._limits[key] = 0 if value.startswith("-") else number
        except ValueError as error:
            self._bad_info[key] = f"INFO {key}: {error}"

    def _report_bad_info(self) -> None:
        """Raise `ValueError` if an earlier INFO command had a bad value.

        A bad time is reported once. A bad rule stays, since no move under it can be trusted.
        """
        if faults := self._bad_info:
            self._bad_info = {"rule": faults["rule"]} if "rule" in faults else {}
            raise ValueError("; ".join(faults.values()))

    def _board_size(self) -> int:
        """The board's size. Raises `ValueError` if no START command has given one yet."""
        if not self._size:
            raise ValueError("START must come first")
        return self._size

    def _free(self, stones: dict[Point, bool], x: int, y: int) -> Point:
        """Return `(x, y)`, or raise `ValueError` if that is off the board or in `stones`."""
        if max(x, y) >= self._board_size() or (x, y) in stones:
            raise ValueError(f"{x},{y} is taken or off the board")
        return x, y

    def _move(self, stones: dict[Point, bool]) -> str:
        """Choose and play our move on a board with `stones`, and return it as `x,y`."""
        began, size = perf_counter(), self._board_size()
        self._report_bad_info()
        own, other = (
            [square(*p, size) for p in stones if stones[p] is mine] for mine in (True, False)
        )
        me, you = ("white", "black") if len(other) > len(own) else ("black", "white")
        game = Gomoku(size=size, rule=self._rule, start={me: own, you: other, "to_move": me})
        if game.outcome:
            raise ValueError("the game has ended")
        move = move_in_time(game, self._player, began, self._allowed_ms())
        self._spend_since(began)
        x, y = squares(size)[move]
        self._stones = stones | {(x, y): True}
        return f"{x},{y}"

    def _open(self, rows: list[str]) -> str:
        """Reply to SWAP2BOARD, whose `rows` are the stones that have been placed.

        On an empty board the reply is three stones. Otherwise it is SWAP, white's move, or two more
        stones.
        """
        began, size, allowed = perf_counter(), self._board_size(), self._allowed_ms()
        self._report_bad_info()
        if len(rows) not in (0, 3, 5):
            raise ValueError(f"Swap2 has 0, 3 or 5 stones, not {len(rows)}")
        game, given = Gomoku(size=size, rule=self._rule), dict[Point, bool]()
        for row in rows:
            given[point := self._free(given, *_numbers(row, 2))] = False
            game.push(square(*point, size))
        choice = ""
        if rows:
            answers = [TWO_MORE] if len(rows) == 3 else []
            choice = _best_in_time(swap2.choose(game, answers), began, allowed // 2)
        if choice == "white":
            game.push(move_in_time(game, self._player, began, allowed))
        elif choice != "black":
            while len(game.moves) < (5 if rows else 3):
                game.push(_best_in_time(swap2.place(game, self._variety), began, allowed))
        self._spend_since(began)
        points = [squares(size)[move] for move in game.moves]
        # If a TURN follows, the opponent has the colour that is to move.
        self._stones = {point: (len(points) - n) % 2 == 1 for n, point in enumerate(points)}
        return " ".join(f"{x},{y}" for x, y in points[len(rows) :]) or "SWAP"

    def _allowed_ms(self) -> int:
        """How many milliseconds the next move may take, by the limits of the turn and the match."""
        limits = self._limits
        of_match = (limits["timeout_match"] or sys.maxsize) - self._spent_ms
        left = max(limits.get("time_left", of_match), 0)
        return min(limits["timeout_turn"], left // MOVES_TO_PLAN_FOR)

    def _spend_since(self, began: float) -> None:
        """Take the time since `began`, a `perf_counter` time, off what is left for the match."""
        milliseconds = round((perf_counter() - began) * 1000)
        self._spent_ms += milliseconds
        if "time_left" in self._limits:
            self._limits["time_left"] -= milliseconds


def main(name: str = "pbrain-quartet") -> None:
    """Run the Gomocup protocol on standard input and output. `name` is the program's, for help."""
    parser = argparse.ArgumentParser(name, description=__doc__)
    parser.add_argument(
        "--variety", type=int, default=random.getrandbits(32), help="default: a random one"
    )
    brain = Brain(parser.parse_args().variety % 2**32)
    gc.disable()  # A collection in mid-move could overrun a short limit, so it comes after.
    for answer in brain.answers(line.decode("utf-8", "replace") for line in sys.stdin.buffer):
        print(answer.encode("ascii", "replace").decode(), flush=True)
        gc.collect()
