"""Opening the stage or the puzzle that somebody has set in a link."""

from typing import Any

from cart.play.session import Session
from cart.rules.phrase import Phrase
from cart.scenes.learn.puzzles import play_puzzle
from cart.scenes.learn.stage_map import has_stage, open_stage
from cart.scenes.loading import load
from cart.scenes.shell import Shell
from cart.stages import links


def open_if_set(shell: Shell, opened: Session[Any]) -> bool:
    """If the link that was `opened` sets a stage or a puzzle, open that, and return True.

    It also returns True after telling of a broken puzzle. False means that the caller should open
    it as an ordinary game or position.
    """
    record, spec, library = opened.record(), opened.spec, shell.library
    try:
        puzzle, stage_id = links.puzzle_in(record), links.stage_in(record)
    except ValueError as error:
        shell.tell(Phrase("This puzzle cannot be opened: {cause}.", cause=str(error)))
        return True
    if puzzle:
        load(shell, library.read(), lambda _: play_puzzle(shell, spec, puzzle))
    elif stage_id and has_stage(shell, spec, stage_id):
        load(shell, library.read(), lambda _: open_stage(shell, spec, stage_id))
    else:
        if stage_id:
            shell.tell(Phrase("This Quartet lacks that stage, so only its position opens."))
        return False
    return True
