"""What is on the study board: a Gomoku position to start from, and the lines that go on from it."""

from collections.abc import Generator, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple, cast

from cart.play.notes import Notes
from cart.play.origin import Source
from cart.play.session import Session
from cart.rules import Gomoku, IllegalMove
from cart.rules.commentary import Commentary
from cart.rules.gomoku import OTHER
from cart.rules.phrase import NOTHING, Phrase
from cart.rules.record import MOVES_PER_PAUSE, Record
from cart.rules.work import finish

Moves = tuple[str, ...]  # All those of a line, from the start.


class Position(NamedTuple):
    """A Gomoku position, without the order in which its stones were played."""

    size: int
    rule: str
    stones: Mapping[str, str]
    to_move: str

    @classmethod
    def of(cls, game: Gomoku) -> "Position":
        return cls(game.size, game.rule, game.stones, game.to_move)

    def game(self) -> Gomoku:
        """A new game that starts from this position. Raises `ValueError` if both have a five."""
        stones = {
            side: [s for s, colour in self.stones.items() if colour == side] for side in OTHER
        }
        is_set_up = self.stones or self.to_move == "white"
        start = {**stones, "to_move": self.to_move} if is_set_up else None
        return Gomoku(size=self.size, rule=self.rule, start=start)


class Cut(NamedTuple):
    """Where and why a line of a study was cut short: its move at `ply` cannot be played."""

    ply: int
    cause: Phrase


class Variations:
    """A study: lines of Gomoku moves from one start, and the position that is shown.

    `lines[0]` is the main line, and no line is the beginning of another. `session` plays the line
    numbered `current`. A move that leaves a line never cuts it: it leads to the line that has that
    move, or begins a new one. Others may set only `kept_as`, `id_prefix` and `has_unkept_changes`.
    """

    def __init__(self, start: Record, lines: Iterable[Moves], cuts: Sequence[Cut] = ()) -> None:
        """Make a study of `lines`, which must be legal. For lines that may not be, use `check`."""
        self.start = replace(start, moves=[], cursor=0, play={"opponent": "friend"}, unknown={})
        self.commentary = Commentary.of(start)
        self.lines, self.cuts = _whole_lines(list(lines)), cuts
        self.is_changed = False  # Whether the player has changed it since it was opened.
        self.has_unkept_changes = False
        self.kept_as: Session[Gomoku] | None = None  # Its last version in History.
        self.id_prefix = ""  # How its id will begin, which leads from its game back to it.
        self.go_to(0, 0)

    @classmethod
    def check(
        cls, start: Record, lines: Iterable[Sequence[str]]
    ) -> Generator[float, None, "Variations"]:
        """Make a study of `lines`, each as far as it is legal, pausing with the share done."""
        first, lines = cast(Gomoku, start.deal()), list(lines)
        legal, cuts = [], []
        for number, line in enumerate(lines):
            game = first.fork()
            for ply, move in enumerate(line):
                if ply % MOVES_PER_PAUSE == 0:
                    yield number / len(lines)
                try:
                    game.push(move)
                except IllegalMove as error:
                    cuts.append(Cut(ply, error.words))
                    break
            legal.append(tuple(game.moves))
        return cls(start, legal, cuts)

    # Questions.

    @property
    def game(self) -> Gomoku:
        return self.session.game

    @property
    def path(self) -> Moves:
        """The moves that lead to the position shown."""
        return tuple(self.game.moves)

    def record(self) -> Record:
        """The study as a record: its main line, with the other lines and the comments."""
        return self.commentary.added_to(self.start.with_lines(*self.lines))

    def next_moves(self) -> list[str]:
        """The moves that the study's lines make from the position shown, the main line's first."""
        path, ply = self.path, self.session.ply
        return list(dict.fromkeys(ln[ply] for ln in self.lines if ln[:ply] == path and ln[ply:]))

    def fork_of(self, number: int) -> int:
        """After how many moves the line `number` branches off from the lines listed before it."""
        return max((_shared(self.lines[number], line) for line in self.lines[:number]), default=0)

    def lines_through_here(self) -> list[Moves]:
        """The lines that begin with the moves which lead to the position shown."""
        path = self.path
        return [line for line in self.lines if line[: len(path)] == path]

    def cuts_in_words(self) -> Phrase:
        """Words on the lines that were cut short at an illegal move; empty if none was."""
        if not self.cuts:
            return NOTHING
        return Phrase(
            "One line now stops before move {move} ({cause}).",
            "{count:,} lines now stop early, one before move {move} ({cause}).",
            count=len(self.cuts),
            move=self.cuts[0].ply + 1,
            cause=self.cuts[0].cause,
        )

    # Moving about.

    def go_to(self, number: int, ply: int) -> None:
        """Show the line `number`, after `ply` of its moves."""
        line = self.lines[number]
        record = replace(self.start, moves=list(line), cursor=min(ply, len(line)))
        self.current = number
        self.session: Session[Gomoku] = finish(Session.replay(record, Notes(Source.STUDY)))

    def follow(self, path: Sequence[str]) -> None:
        """Show the position after the moves `path`, or after as many of them as any line has."""
        reaches = [_shared(line, path) for line in self.lines]
        self.go_to(reaches.index(max(reaches)), max(reaches))

    def return_to_main_line(self) -> None:
        """Show the main line, at the position where the current line left it."""
        self.go_to(0, _shared(self.lines[0], self.path))

    # Changes.

    def lead_to(self, move: str) -> None:
        """Switch to a line that plays `move` next, adding one if need be, but do not play it yet.

        Raises `IllegalMove`, and then changes nothing.
        """
        path, ply = (*self.path, move), self.session.ply
        if move != self.session.next_move:
            self.game.fork().push(move)
            if move not in self.next_moves():
                self._note_change()
                if self.session.next_move:
                    self.lines.append(path)
                else:
                    self.lines[self.current] = path
            self.follow(path)
            self.session.seek(ply)

    def promote(self) -> None:
        """Make the current line the main one. The old main line becomes the first variation."""
        self.lines.insert(0, self.lines.pop(self.current))
        self.current = 0
        self._note_change()

    def delete_move(self) -> None:
        """Remove the move that led here, and all that follows it in any line."""
        path = self.path
        self.lines = _whole_lines(
            [path[:-1] if ln[: len(path)] == path else ln for ln in self.lines]
        )
        self.commentary = self.commentary.along(self.lines)
        self._note_change()
        self.follow(path[:-1])

    def _note_change(self) -> None:
        """Mark the study as changed by the player, and as needing to be kept again."""
        self.is_changed = self.has_unkept_changes = True

    def set_up(self, position: Position, keeps_lines: bool) -> Generator[float, None, "Variations"]:
        """Make another study, with `position` in place of the one shown.

        This one stays as it is. If only the rule differs, it has all the lines. Otherwise it starts
        at `position`, with the lines that go on from here if `keeps_lines`. Each line is kept as
        far as it is legal.
        """
        if position._replace(rule=self.game.rule) == Position.of(self.game):
            start = replace(self.start, options=self.start.options | {"rule": position.rule})
            study = yield from self.check(start, self.lines)
            study.follow(self.path)
            study.commentary = self.commentary.along(study.lines)
        else:
            lines = [line[self.session.ply :] for line in self.lines_through_here()]
            study = yield from self.check(Record.of(position.game()), lines if keeps_lines else ())
            if keeps_lines:
                study.commentary = self.commentary.after(self.path).along(study.lines)
        study._note_change()
        return study


def _shared(first: Sequence[str], second: Sequence[str]) -> int:
    """How many moves at the start of two lines are the same."""
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(first, second)))


def _whole_lines(lines: list[Moves]) -> list[Moves]:
    """Return `lines` without any that is only the beginning of another.

    The main line stays first. If it is such a beginning, the first line that continues it takes its
    place.
    """
    ordered = sorted(set(lines))  # A line comes just before those that begin with it.
    beginnings = {line for line, after in zip(ordered, ordered[1:]) if after[: len(line)] == line}
    whole = [line for line in lines if line not in beginnings] or [()]
    main = lines[0] if lines else ()
    return list(dict.fromkeys([next(ln for ln in whole if ln[: len(main)] == main), *whole]))
