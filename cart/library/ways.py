"""The ways into a game. Each gives the session to put on screen."""

from collections.abc import Generator
from dataclasses import replace
from datetime import date
from typing import Any

from cart.library.days import ONE_DAY, parse_day
from cart.library.library import Library
from cart.library.recovery import Loading, replay
from cart.library.summary import OLDEST_FIRST, Summary
from cart.play.notes import Notes, Origin, daily_seed, day_of, shared_notes, their_notes
from cart.play.options import Variant
from cart.play.session import Session
from cart.play.spec import Spec
from cart.rules.record import Record
from cart.rules.work import finish


def new_game(library: Library, spec: Spec[Any], seed: int | None = None) -> Session[Any]:
    """With the player's options, on `seed` or a random one. The library must have been read."""
    variant = spec.chosen(library.settings.values)
    return library.deal(spec.deal(variant, library.draw_seed() if seed is None else seed))


def on_seed(library: Library, spec: Spec[Any], seed: int) -> Loading:
    yield from library.read()
    return new_game(library, spec, seed)


def where_left(library: Library, spec: Spec[Any]) -> Loading:
    yield from library.read()
    return (yield from library.resume(spec.name)) or new_game(library, spec)


def with_chosen_options(library: Library, spec: Spec[Any]) -> Loading:
    """The player's last game with these options, if it goes on; else a new one."""
    variant = spec.chosen(library.settings.values)
    game = library.latest(spec.name, lambda g: (g.variant, g.notes.origin) == (variant, Origin.OWN))
    session = (yield from library.open(game.id)) if game and not game.result.is_final else None
    return session or new_game(library, spec)


def days_deal(library: Library, spec: Spec[Any], day: str) -> Loading:
    """It has the default options and the date as its seed, so that it is the same for everyone.

    Once it has been begun, this leads to the first attempt.
    """
    yield from library.read_afresh()  # It may have been begun in another window.
    first = library.days().task(date.fromisoformat(day), spec.name).first
    session = (yield from library.open(first.id)) if first and first.has_moves else None
    return session or library.deal(_days_record(spec, day), Origin.DAILY)


def _days_record(spec: Spec[Any], day: str) -> Record:
    return spec.deal(spec.variant({}), daily_seed(day))


def day_of_challenge(library: Library, opened: Session[Any]) -> date | None:
    """The day of which somebody's challenge may be one of the four, if that day has come.

    It may be tomorrow already where they live.
    """
    if opened.spec.is_dealt:
        day = parse_day(day_of(Notes(Origin.DAILY), opened.game.seed))
    else:
        day = parse_day(opened.notes.challenge.day)
    is_due = day and day <= date.fromisoformat(library.today()) + ONE_DAY
    return day if is_due and not opened.moves else None


def under_options(
    library: Library, session: Session[Any], before: Variant, chosen: Variant
) -> Loading:
    """The position of `session` under another rule or against somebody else. Raises `BadRecord`.

    Only what differs from `before` changes, since Options cannot show every size of board.
    Somebody's game stays theirs if only its rule changes.
    """
    spec, record = session.spec, session.record()
    dealt, was = (spec.deal(variant, record.seed) for variant in (chosen, before))
    options = record.options | {k: v for k, v in dealt.options.items() if v != was.options[k]}
    changed = replace(record, options=options, play=dealt.play)
    if session.notes.origin is Origin.SHARED and dealt.play == was.play:
        opened = yield from replay(changed, their_notes(shared_notes(session.notes)))
        return (yield from library.take_in(opened))
    return (yield from library.from_position(changed.cut(changed.cursor)))


def to_stage(library: Library, stage_id: str, deal: Record) -> Generator[float, None, Session[Any]]:
    """The last attempt, if it is undecided and the stage is still the same; else a new one."""
    attempts = (game for game in library.games(deal.game) if game.notes.stage == stage_id)
    last = max(attempts, key=OLDEST_FIRST, default=None)
    if last and last.has_moves and not last.result.is_final:
        session = yield from library.open(last.id)
        if session and session.record().same_deal(deal):
            return session
    return library.attempt(stage_id, deal)


def to_puzzle(
    library: Library, stage_id: str, deal: Record
) -> Generator[float, None, Session[Any]]:
    """The attempt that first solved a day's puzzle, if one has; else as for any stage."""
    yield from library.read_afresh()
    solved = (g for g in library.games(deal.game) if g.notes.stage == stage_id and g.notes.stars)
    first = min(solved, key=OLDEST_FIRST, default=None)
    session = (yield from library.open(first.id)) if first and first.has_moves else None
    return session or (yield from to_stage(library, stage_id, deal))


def keep_study(library: Library, record: Record, replacing: str) -> str:
    """Put a study in History in place of its last version, and return its id."""
    notes = Notes(Origin.SHARED, unranked=True, is_study=True)
    kept = finish(library.take_in(finish(replay(record, notes))))
    game_id = (library.id_of(kept) if kept else None) or ""
    if game_id != replacing and (old := library.summary(replacing)):
        library.delete(old)
    return game_id


def from_somebody(library: Library, opened: Session[Any]) -> Loading:
    """A challenge on a day's deal leads to the player's own game of that day."""
    yield from library.read_afresh()
    day, spec = day_of_challenge(library, opened), opened.spec
    if not (day and spec.is_dealt and opened.record() == _days_record(spec, day.isoformat())):
        return (yield from library.take_in(opened))
    if session := (yield from days_deal(library, spec, day.isoformat())):
        session.note_challenge(opened.notes.challenge)
    return session


def same_deal(library: Library, game: Summary) -> Session[Any]:
    """Another attempt at the deal of `game`."""
    file = library.archive.read(game.id)
    return library.deal(file.record if file else game.spec.deal(game.variant, game.seed))


def choose_options_of(library: Library, session: Session[Any]) -> None:
    """So that Options shows the game on screen, and New game gives another like it."""
    spec, values = session.spec, library.settings.values
    if session.notes.origin is Origin.OWN and not session.notes.unranked:
        for option in spec.options:
            value, prefix = session.variant.value(option), f"{spec.name}."
            if value in option.names and value != option.read(values, prefix):
                values[prefix + option.key] = value
