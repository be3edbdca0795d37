"""The session to put on screen: for a new game, a day's, a stage, or what a friend has sent."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from typing import Any

from cart import link_games
from cart.library.days import Task
from cart.library.library import Library
from cart.library.summary import Summary, fresh_id, id_for
from cart.play import challenge, turns
from cart.play.notes import Challenge, Mark, Notes, branch_notes
from cart.play.options import Variant
from cart.play.origin import Attempt, Imported, Origin, Source
from cart.play.result import TIME
from cart.play.seats import BY_LINK
from cart.play.session import Session, SessionWork
from cart.play.spec import Spec
from cart.play.specs import SPECS
from cart.rules.commentary import Commentary
from cart.rules.record import Record
from cart.rules.work import finish


def deal(library: Library, record: Record, origin: Origin = Source.DEALT) -> Session[Any]:
    """Start a new game on the deal of `record`. The library keeps it once it is begun."""
    if record.options["start"] is not None:
        origin = Source.SET_UP
    milliseconds = 0 if TIME in SPECS[record.game].figures else None
    return library.watch(Session(record, Notes(origin, milliseconds=milliseconds)))


def attempt(library: Library, stage_id: str, record: Record) -> Session[Any]:
    """Start a try at the stage `stage_id`, from its position in `record`. It has no clock."""
    return library.watch(Session(record, Notes(Attempt(stage_id))))


def new_game(library: Library, spec: Spec[Any], seed: int | None = None) -> Session[Any]:
    """Start a new game of `spec` with the player's options, on `seed` or a random one."""
    values, name = library.settings.values, spec.name
    if library.loader.is_read and not (
        library.past.history(name) or library.past.earlier_counts(name)
    ):
        for option in spec.options:
            if option.for_newcomers is not None:
                library.settings.assume(f"{name}.{option.key}", option.for_newcomers)
    variant = spec.chosen(values)
    return deal(library, spec.deal(variant, library.draw_seed() if seed is None else seed))


def on_seed(library: Library, spec: Spec[Any], seed: int) -> SessionWork:
    """Start a new game on `seed`, once the library has been read and can tell a repeat."""
    yield from library.read()
    return new_game(library, spec, seed)


def where_left(library: Library, spec: Spec[Any]) -> SessionWork:
    """Open the game of `spec` that the player left, or start a new one if there is none.

    A game by link that waits for the player comes first, as the menu says.
    """
    due = library.past.due_by_link(spec.name) if spec.seats else []
    session = yield from library.resume(spec.name)
    if due and not (session and library.id_of(session) in [game.id for game in due]):
        session = (yield from library.open(due[0].id)) or session
    if session and session.notes.origin is Source.DEALT and not session.notes.begun:
        # A backup may have brought other options since it was dealt.
        session = session if session.variant == spec.chosen(library.settings.values) else None
    return session or new_game(library, spec)


def with_chosen_options(library: Library, spec: Spec[Any]) -> SessionWork:
    """Open the player's last game with the options now chosen, if unfinished; else a new one."""
    yield from library.read()
    wanted = spec.chosen(library.settings.values), Source.DEALT
    games = library.last_seen_first(spec.name)
    game = next((game for game in games if (game.variant, game.notes.origin) == wanted), None)
    session = (yield from library.open(game.id)) if game and not game.result.is_final else None
    return session or new_game(library, spec)


def same_deal(library: Library, game: Summary) -> SessionWork:
    """Start another try at the deal of `game`, with any result that it had to beat.

    For a game by link it starts the rematch.
    """
    record = library.record(game.id) or game.spec.deal(game.variant, game.seed)
    if game.notes.exchange:
        return (yield from link_games.rematch(library, record))
    if game.notes.stage:
        session = attempt(library, game.notes.stage, record.with_lines([]))
        challenge.accept(session, game.notes.challenge)
        return session
    is_challenge = game.notes.challenge.to_beat and not game.notes.is_for_viewing
    session = deal(
        library, record.with_lines([]), Source.CHALLENGE if is_challenge else Source.DEALT
    )
    if is_challenge:
        challenge.accept(session, game.notes.challenge)
    return session


def branch(
    library: Library,
    source: Session[Any],
    ply: int,
    then: Sequence[str] = (),
    is_lesson: bool = False,
) -> SessionWork:
    """Start another game from the position after `ply` moves of `source`.

    The moves `then` are played from there. If there are none, Redo has the rest of `source`. If it
    `is_lesson`, the game gets the spec's `lesson_conditions`.
    """
    moves = [*source.moves[:ply], *then] if then else source.moves
    record = turns.off_link(source.record()).with_lines(moves)
    record.cursor = ply + len(then)
    if is_lesson:
        record.play = {**record.play, **source.spec.lesson_conditions}
    return library.watch((yield from Session.replay(record, branch_notes(source.notes))))


def from_position(library: Library, record: Record) -> SessionWork:
    """Start a game that goes on from somebody's moves, or from a study. Raises `BadRecord`."""
    played = record.with_lines(record.moves[: record.cursor])
    if turns.opponent_of(record) == BY_LINK:
        played.seed = library.draw_seed()  # By which the friend's Quartet tells it from others.
    return library.watch((yield from Session.replay(played, Notes(Source.BORROWED))))


def keep_study(
    library: Library, record: Record, kept_as: Session[Any] | None, id_prefix: str = ""
) -> Session[Any]:
    """Save a study in the library, and return the session that it is now kept as.

    It replaces `kept_as`, its last saved version. If it has none, it gets a new id that begins
    with `id_prefix`.
    """
    notes = kept_as.notes._replace(accuracy=None, habits=None) if kept_as else Notes(Source.STUDY)
    session = finish(Session.replay(record, notes))
    if kept_as:
        return library.keep_in_place_of(kept_as, session)
    return library.keep(session, fresh_id(id_prefix))


def under_options(
    library: Library, session: Session[Any], before: Variant, chosen: Variant
) -> SessionWork:
    """Reopen the position of `session` with the options `chosen`.

    Raises `BadRecord`. Only what differs from `before` changes, since Options cannot show every
    size of board. Somebody's game stays theirs if only its rule changes.
    """
    spec, record, notes = session.spec, session.record(), session.notes
    dealt, was = (spec.deal(variant, record.seed) for variant in (chosen, before))
    options = record.options | {k: v for k, v in dealt.options.items() if v != was.options[k]}
    changed = replace(record, options=options, play=dealt.play)
    if notes.is_for_viewing and dealt.play == was.play:
        theirs = Notes(Imported(), answers=notes.answers)
        theirs = theirs._replace(unaided=notes.unaided, uncoached=notes.uncoached)
        return (yield from take_in(library, (yield from Session.replay(changed, theirs))))
    return (yield from from_position(library, changed))


# Daily tasks and stages.


def to_stage(
    library: Library, stage_id: str, start: Record
) -> Generator[float, None, Session[Any]]:
    """Open the player's unfinished try at a stage, or else start a new one from `start`.

    A try is not reopened if the stage's position has changed since.
    """
    tries = (
        game for game in reversed(library.past.attempts(start.game)) if game.notes.stage == stage_id
    )
    if (last := next(tries, None)) and not last.result.is_final:
        session = yield from library.open(last.id)
        if session and session.record().same_deal(start):
            return session
    return attempt(library, stage_id, start)


def to_task(library: Library, stage_id: str, start: Record) -> Generator[float, None, Session[Any]]:
    """Open a daily task: the player's unfinished try, or else their best, or else a new one."""
    yield from library.read(afresh=True)  # It may have been begun in another window.
    tries = [game for game in library.past.attempts(start.game) if game.notes.stage == stage_id]
    best = Task(tries).best if tries and tries[-1].result.is_final else None
    session = (yield from library.open(best.id)) if best else None
    return session or (yield from to_stage(library, stage_id, start))


def note_friends_mark(library: Library, stage_id: str, start: Record, mark: Mark) -> None:
    """Note a friend's result on each try at a daily task, or on a new try if there is none yet."""
    tries = [game for game in library.past.attempts(start.game) if game.notes.stage == stage_id]
    friends = Challenge(marks={start.game: mark})
    for game in tries:
        library.note(game.id, challenge=friends)
    if not tries:
        library.keep(Session(start, Notes(Attempt(stage_id), challenge=friends)))


# What has come from somebody.


def take_in(library: Library, opened: Session[Any]) -> SessionWork:
    """Keep a game or a challenge that has been `opened` from a file or link, and return it.

    Opening the same one again returns the one that is kept. Only a position that has been played to
    its end, such as a scramble, is dealt again.
    """
    yield from library.read(afresh=True)
    record, claim = opened.record(), opened.notes.challenge.to_beat
    session = opened
    if not record.moves:
        session = deal(library, record, Source.CHALLENGE)
        challenge.accept(session, opened.notes.challenge)
    is_bare_position = session.notes.origin is Source.SET_UP and not claim
    for game in library.past.history(record.game):
        if _is_same(library, game, session) and not (is_bare_position and game.result.is_final):
            return (yield from library.open(game.id))
    return library.keep(session, id_for(record.text()) if record.moves else "")


def _is_same(library: Library, game: Summary, new: Session[Any]) -> bool:
    """Whether the kept `game` came from the same file or link as `new`, which was just opened."""
    kept, is_theirs = game.notes, new.notes.is_for_viewing
    if (game.seed, game.variant) != (new.game.seed, new.variant) or not game.has_moves:
        return False
    if is_theirs and not (isinstance(kept.origin, Imported) and game.length == len(new.moves)):
        return False
    asked = new.notes.origin, new.notes.challenge.to_beat
    if not is_theirs and (kept.origin, kept.challenge.to_beat) != asked:
        return False
    ours, theirs = library.record(game.id), new.record()
    if not (ours and ours.same_deal(theirs)):
        return False
    return not is_theirs or (ours.lines, Commentary.of(ours)) == (
        theirs.lines,
        Commentary.of(theirs),
    )
