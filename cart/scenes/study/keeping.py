"""Studies in the library: keeping one, and finding it again by its id or from its game."""

import json
from collections.abc import Generator

from cart import sessions
from cart.library.library import Library
from cart.library.summary import ID_PREFIX_LENGTH, id_for
from cart.play.variations import Variations
from cart.rules.record import Record


def keep(library: Library, study: Variations) -> None:
    """Put `study` in History as it now stands, in place of any earlier version."""
    study.kept_as = sessions.keep_study(library, study.record(), study.kept_as, study.id_prefix)
    study.has_unkept_changes = False


def kept_study(library: Library, study_id: str) -> Generator[float, None, Variations | None]:
    """Load the stored study with this id, at the end of its main line. Yields the share done.

    Returns None if it can no longer be opened.
    """
    yield from library.read()
    if not (session := (yield from library.open(study_id))):
        return None
    record = session.record()
    study = yield from Variations.check(record, record.lines)
    study.kept_as = session
    study.follow(record.moves)
    return study


def study_of(library: Library, game: Record) -> Generator[float, None, Variations]:
    """Return a study of `game`, at the position of its cursor. Yields the share that is done.

    That is the latest stored study that began from this game and still has that position. If there
    is none, it is a new one, which is not stored yet.
    """
    yield from library.read()
    id_prefix, path = _id_prefix_of(game), game.moves[: game.cursor]
    for summary in reversed(library.past.studies_starting_with(id_prefix)):
        if study := (yield from kept_study(library, summary.id)):
            study.follow(path)
            if list(study.path) == path:
                return study
    study = yield from Variations.check(game, game.lines)
    study.id_prefix = id_prefix
    study.follow(path)
    return study


def _id_prefix_of(game: Record) -> str:
    """How the id of a study that begins from `game` starts. It is the same on every device."""
    content = ["study", game.deal().options, game.seed, game.moves, game.unknown]
    return id_for(json.dumps(content, sort_keys=True))[:ID_PREFIX_LENGTH]
