"""Adding a backup that the player has opened: all of it in one transaction, or nothing."""

from collections.abc import Generator

from cart.host.store import Stale, cause_of
from cart.library.library import Library
from cart.library.merge import Backup, Merge, Merged, MergePlan, keep_streak
from cart.rules.phrase import NOTHING, Phrase, listed


def plan_for(library: Library, backup: Backup) -> Generator[float, None, MergePlan]:
    """Work out what adding `backup` would change. Raises `OSError` if saving is failing."""
    yield from library.settle()
    if library.writes.is_behind:
        raise OSError(0, Phrase("nothing is being saved just now"))
    return (yield from Merge(library.writes, library.past).plan(backup, library.settings))


def merge(
    library: Library, backup: Backup, plan: MergePlan | None = None
) -> Generator[float, None, Merged]:
    """Add `backup` to the library in one transaction, pausing with the share done.

    A `plan` from `plan_for` is used if it still fits. After an `OSError`, nothing has changed.
    """
    while True:
        yield from library.settle()
        plan = plan or (yield from plan_for(library, backup))
        before = library.past.days()
        try:
            yield from (1 for _ in library.writes.store.put(plan.changes))
        except Stale:  # Another window has saved one of these games meanwhile.
            plan = None
            continue
        library.settings.load()
        yield from (1 for _ in library.read(afresh=True))
        keep_streak(library.writes, library.past, before)
        return plan.merged


def _others(merged: Merged) -> Phrase:
    """Words on how many of a backup's games were here already, and how many cannot be read."""
    known = Phrase("{count:,} was here already.", "{count:,} were here already.")
    unread = Phrase("{count:,} could not be read, such as {fault}.")
    return listed(
        known.given(count=merged.known) if merged.known else NOTHING,
        unread.given(count=len(merged.faults), fault=merged.faults[0])
        if merged.faults
        else NOTHING,
        between=" ",
    )


def outcome(merged: Merged) -> Phrase:
    """What to tell the player once a backup has been added."""
    added = Phrase(
        "{count:,} game added from the backup.", "{count:,} games added from the backup."
    )
    return listed(added.given(count=merged.new), _others(merged), between=" ")


def forecast(plan: MergePlan) -> Phrase:
    """What to tell the player before they decide whether to add a backup."""
    games = Phrase("It would add {count:,} game.", "It would add {count:,} games.")
    days = Phrase(
        "Your streaks would gain {count:,} day.", "Your streaks would gain {count:,} days."
    )
    return listed(
        listed(games.given(count=plan.merged.new), _others(plan.merged), between=" "),
        days.given(count=plan.new_days) if plan.new_days else NOTHING,
        Phrase("It has settings that you have not chosen here.") if plan.has_settings else NOTHING,
        Phrase("Its results would count as yours, so add only a backup of your own."),
        between="\n",
    )


def refusal(error: OSError) -> Phrase:
    """What to tell the player if `merge` has raised `error`."""
    words = Phrase("The backup was not opened, and nothing has changed: {cause}.")
    return words.given(cause=cause_of(error))
