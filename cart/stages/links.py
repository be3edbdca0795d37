"""A stage or a puzzle as a record, for a link. docs/formats.md describes its keys."""

import json
import zlib
from dataclasses import replace

from cart.play.origin import UNRATED, puzzle_id, rating_in
from cart.play.specs import SPECS
from cart.rules.document import BadRecord, Fields
from cart.rules.phrase import Phrase
from cart.rules.record import Record
from cart.stages.reading import TERMS, read_task
from cart.stages.stage import Stage

STAGE, PUZZLE = "stage", "puzzle"


def record_of(stage: Stage) -> Record:
    """The record to put in a link that shares `stage`.

    It has the position and a stage's id, or else a puzzle's whole task, so that the receiver needs
    no file of puzzles.
    """
    if rating_in(stage.id) is None:
        return replace(stage.record(), unknown={STAGE: stage.id})
    return replace(stage.record(), unknown={PUZZLE: {**stage.terms, "idea": stage.idea}})


def stage_in(record: Record) -> str:
    """The id of the stage that the shared `record` opens; "" if none. Raises `BadRecord`."""
    return "" if record.moves else Fields(record.unknown).get(STAGE, str, "")


def puzzle_in(record: Record) -> Stage | None:
    """The puzzle that the shared `record` holds, unrated; None if none. Raises `ValueError`."""
    if record.moves or PUZZLE not in record.unknown:
        return None
    given = Fields(record.unknown).part(PUZZLE)
    table = {name: given.data[name] for name in TERMS if name in given}
    table |= {"options": record.options, "seed": record.seed}
    if not SPECS[record.game].seats:  # Who plays which side is the puzzle's to say.
        table["play"] = record.play
    key = puzzle_id(UNRATED, zlib.crc32(json.dumps(table, sort_keys=True).encode()))
    puzzle = read_task(record.game, key, Fields(table))
    if not puzzle.solution:
        raise BadRecord("it has no solution")
    return replace(puzzle, title=Phrase("A shared puzzle"), idea=given.get("idea", str, ""))
