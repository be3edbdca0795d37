"""Reading the files of stages. docs/stages.md describes them."""

import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, Protocol, cast

from cart.ai.advice import Thinker
from cart.play.goal import MOST_STARS, Goal
from cart.rules.document import BadRecord, Fields
from cart.rules.game import quote
from cart.rules.phrase import NOTHING, Phrase
from cart.rules.record import FORMAT, Record
from cart.stages.stage import Stage, StagesUnavailable

CONTENT = Path(__file__).parent / "content"
COURSES = {"2048": "twenty48", "snake": "snake", "fifteen": "fifteen", "gomoku": "gomoku"}
TEXT_LINES = 2
TERMS = ("goal", "stars", "solution")  # The keys of a stage that a shared puzzle carries.


class Course(Protocol):
    """The functions that each game's module of stages offers, to read a stage and give hints."""

    start: Callable[[str], Any]  # Reads a drawn board into the game's keyword arguments.
    conditions: Callable[[Any], dict[str, Any]]  # Gives the record's `play` for a position.
    # Reads the goal from its fields, the limits for the stars, and the starting position.
    goal: Callable[[Fields, tuple[int, ...], Any], Goal[Any]]
    guide: Callable[[Any, Any], Thinker]  # Searches for a hint, given the game and its goal.


def check_name(game: object) -> None:
    """Raise `ValueError` unless `game` is the name of a game that has stages."""
    if not (isinstance(game, str) and game in COURSES):
        raise ValueError(f"game must be one of {', '.join(COURSES)}, not {quote(game)}")


def content(name: str) -> str:
    """The text of the file `name` in the folder of stages and puzzles."""
    return (CONTENT / name).read_text(encoding="utf-8-sig")


@contextmanager
def content_faults(name: str) -> Iterator[None]:
    """Turn any error in reading or parsing the file `name` into `StagesUnavailable`."""
    try:
        yield
    except OSError as error:
        raise StagesUnavailable(f"{name} cannot be read: {error.strerror}") from None
    except ValueError as error:
        raise StagesUnavailable(f"{name} is damaged: {error}") from None


def read_stages(game: str) -> tuple[Stage, ...]:
    """Read all the stages of the game named `game` from its file. Raises `StagesUnavailable`."""
    with content_faults(name := f"{game}.toml"):
        tables = Fields(tomllib.loads(content(name)))
        if not tables.data:
            raise BadRecord("it has no stage")
        return tuple(read_stage(game, key, tables.part(key)) for key in tables.data)


def read_stage(game: str, key: str, fields: Fields) -> Stage:
    """Make the stage with id `key` in `game`, with its title and text, from `fields`.

    Raises `BadRecord`.
    """
    try:
        if len(written := fields.each("text", str)) != TEXT_LINES:
            raise BadRecord(f"text must have {TEXT_LINES} lines")
        text = (Phrase("\n".join(written)),)  # A sentence may run on, so it is translated whole.
        title, branch = Phrase(fields.get("title", str)), Phrase(fields.get("branch", str, ""))
        return replace(read_task(game, key, fields), title=title, text=text, branch=branch)
    except ValueError as error:
        raise BadRecord(f"in {key}, {error}") from None


def read_task(game: str, key: str, fields: Fields) -> Stage:
    """Make the stage with id `key` in `game` from `fields`, without its title and text.

    Raises `ValueError`. The solution must be legal; the tests check that it earns its stars.
    """
    course = cast(Course, import_module(f"cart.stages.{COURSES[game]}"))
    options = fields.part("options").data
    if "board" in fields:
        options = options | course.start(fields.get("board", str))
    deal = Record.read(
        {"format": FORMAT, "game": game, "options": options, "moves": ""}
        | {"seed": fields.count("seed", 0)}
    )
    position = deal.deal()
    if position.outcome:
        raise BadRecord("the game is over before the first move")
    deal.play = course.conditions(position) | fields.part("play").data
    limits = tuple(fields.each("stars", int))
    if limits and (len(limits) != MOST_STARS or limits != tuple(sorted(limits)) or limits[0] < 1):
        raise BadRecord(f"stars must be {MOST_STARS} rising numbers")
    goal = course.goal(fields.part("goal"), limits, position)
    solution = tuple(fields.get("solution", str).split())
    for move in solution:
        position.push(move)
    terms = {name: fields.data[name] for name in TERMS if name in fields}
    return Stage(key, NOTHING, (), goal, deal, solution, course.guide, terms)


@cache
def lines(name: str) -> list[str]:
    """The lines of `name`, a file of puzzles. They are cached. Raises `StagesUnavailable`."""
    with content_faults(name):
        return content(name).strip().splitlines()
