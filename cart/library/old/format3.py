"""Upgrading the games of format 3, which did not note what each game counted for.

That release worked it out from all the other games. Here that is done once, and noted on each.
"""

from collections import defaultdict
from collections.abc import Collection, Generator, Iterable, Mapping, Sequence
from contextlib import suppress
from math import inf
from typing import NamedTuple

from cart.host.store import Change, Document
from cart.library.days import earns_its_day
from cart.library.extra_facts import EXTRA_FACTS, EarlierCount, ExtraFacts
from cart.library.gamefile import GameFile
from cart.library.rank import Rank, rank
from cart.library.standings import trimmed_mean
from cart.library.summary import OLDEST_FIRST, Summary, stamped
from cart.library.writes import CHANGES_AT_A_TIME, WriteQueue
from cart.play.notes import Counted, Zone
from cart.play.options import Variant
from cart.rules.codec import from_json, to_json
from cart.rules.document import BadRecord, parse_json
from cart.rules.work import part_of


class Start(NamedTuple):
    """When an attempt was begun, and how the ids of its games begin."""

    begun: int
    family: str = ""  # The id prefix, under the key that format 3 stored it with.


class Format3Ledger(NamedTuple):
    """The facts that were in no game, as format 3 stored them. Today they are `ExtraFacts`."""

    reset: frozenset[str] = frozenset()
    seen: Mapping[str, Start] = {}  # By deal: when a game that has been deleted was begun.
    days: Mapping[str, Zone] = {}
    earlier: Mapping[str, EarlierCount] = {}

    @classmethod
    def parse(cls, document: Document | None) -> "Format3Ledger":
        """Read the stored ledger. A missing or damaged document gives an empty one."""
        with suppress(BadRecord):
            return from_json(cls, parse_json(document.body if document else "{}"))
        return cls()


class Solve(NamedTuple):
    """One timed try at the 15-puzzle, as the rolling averages of old games need it."""

    time: float  # In milliseconds. Infinite if it was not finished.
    game: Summary
    is_reset: bool  # Whether the player has reset their bests since.


def upgrade(
    games: Sequence[Summary], old: Format3Ledger
) -> Generator[float, None, tuple[list[Summary], ExtraFacts]]:
    """Add to all the games of an old library the notes that its format, 3, did not have.

    Those are `repeat`, `earned_day` and `averages`. Returns the games in the same order, and `old`
    as extra facts. It pauses with the share done.
    """
    firsts = dict(old.seen)
    for game in games:
        if game.notes.begun and game.shows_deal and not game.notes.repeat:
            start = Start(game.notes.begun, game.id_prefix)
            firsts[game.deal] = min(start, firsts.get(game.deal, start))
        yield 0
    noted, rows = [], defaultdict[Variant, list[Summary]](list)
    for count, game in enumerate(games):
        notes, first = game.notes, firsts.get(game.deal)
        is_first = not first or game.id_prefix == first.family or 0 < notes.begun <= first.begun
        if not is_first and rank(notes) is not Rank.NOT_OWN:
            game = game.with_notes(repeat=True)
        if notes.stars and notes.day and earns_its_day(notes, notes.date, notes.order):
            game = game.with_notes(earned_day=True)
        if game.is_own and game.spec.rolling and rank(game.notes).is_first_try:
            rows[game.variant].append(game)
        noted.append(game)
        yield count / len(games)
    averages: dict[str, dict[str, int]] = {}
    for row in rows.values():
        averages |= yield from averages_along(_solves(row, old.reset))
    noted = [g.with_notes(averages=averages[g.id]) if g.id in averages else g for g in noted]
    earlier = with_seeds(old.earlier, games)
    return noted, ExtraFacts(old.reset, frozenset(old.seen), old.days, earlier=earlier)


def _solves(first_tries: Iterable[Summary], reset: Collection[str]) -> list[Solve]:
    """Turn first tries into the row of solves that is averaged: one for each deal, oldest first.

    A try that was left, or solved with help, counts as infinitely slow. `reset` has the id prefixes
    of the games from before a reset.
    """
    games = sorted(first_tries, key=OLDEST_FIRST)
    if not (games[-1].result.is_final or games[-1].notes.assisted):
        games.pop()  # It was still being played.
    by_deal: dict[int, Solve] = {}
    for game in games:
        is_fair = game.result.is_final and not game.notes.assisted
        time = game.result.measures.get(game.spec.trend.key, inf) if is_fair else inf
        if game.seed not in by_deal or time < by_deal[game.seed].time:
            by_deal.pop(game.seed, None)
            by_deal[game.seed] = Solve(time, game, game.id_prefix in reset)
    return list(by_deal.values())


def averages_along(solves: Sequence[Solve]) -> Generator[float, None, dict[str, dict[str, int]]]:
    """Work out each rolling average in a row of `solves`, and the game to note it on.

    Returns the averages by a game's id and then by their count. Each goes on the last of its solves
    that was finished.
    """
    found = defaultdict[str, dict[str, int]](dict)
    for count in solves[0].game.spec.rolling if solves else ():
        for first in range(len(solves) - count + 1):
            window = solves[first : first + count]
            mean = trimmed_mean([solve.time for solve in window])
            if mean is not None and not any(solve.is_reset for solve in window):
                noted = found[[solve for solve in window if solve.time < inf][-1].game.id]
                noted[str(count)] = min(mean, noted.get(str(count), mean))
            yield 1
    return found


def with_seeds(
    counts: Mapping[str, EarlierCount], games: Iterable[Summary]
) -> dict[str, EarlierCount]:
    """Add to the first release's `counts` the seeds of the `games` that each one counted.

    The seeds later show whether two counts overlap. They are known only for a count that is alone
    in its variant. Daily games are left out, since a day's seed was the same on every device.
    """
    counted = (
        [g for g in games if g.notes.counted is not Counted.NO and not g.notes.day]
        if counts
        else []
    )
    variants, found = [count.variant for count in counts.values()], dict(counts)
    for key, count in counts.items():
        if variants.count(count.variant) == 1 and not count.seeds:
            seeds = (g.seed for g in counted if g.variant == count.variant and g.has_moves)
            found[key] = count._replace(seeds=frozenset(seeds))
    return found


def upgrade_store(
    writes: WriteQueue, games: Sequence[Summary], keys: Collection[str]
) -> Generator[float, None, None]:
    """Rewrite the old documents at `keys` in today's format.

    `games` are all that the store has. The extra facts go last, so that after a kill the rest get
    the same notes at the next start.
    """
    stored = writes.get(EXTRA_FACTS)
    noted, extra_facts = yield from part_of(upgrade(games, Format3Ledger.parse(stored)), 0, 0.1)
    outdated = [game for game in noted if game.id in keys]
    for first in range(0, len(outdated), CHANGES_AT_A_TIME):
        changes, share = [], 0.1 + 0.9 * first / len(outdated)
        for game in outdated[first : first + CHANGES_AT_A_TIME]:
            changes.append(_upgrading_change(game, writes.get(game.id)))
            yield share
        yield from part_of(writes.put_many(changes), share, share)
    if EXTRA_FACTS in keys:
        whole = ExtraFacts.parse(stored := writes.get(EXTRA_FACTS)).plus(extra_facts)
        yield from writes.put_many(
            [Change(EXTRA_FACTS, stored, Document("", stamped(to_json(whole))))]
        )


def _upgrading_change(game: Summary, stored: Document | None) -> Change:
    """The change that upgrades the old document `stored`, with the notes worked out in `game`.

    It also takes the sentences out of any review. A document that cannot be read is left as it is.
    """
    with suppress(BadRecord):
        if stored:
            latest = Summary.read(game.id, parse_json(stored.summary))  # It may have gone on since.
            notes = game.notes
            latest = latest.with_notes(
                repeat=notes.repeat,
                earned_day=notes.earned_day or latest.notes.earned_day,
                averages=latest.notes.averages or notes.averages,
            )
            new = Document(stamped(latest.data()), stored.body)
            if '"review"' in new.body or '"turning_points"' in new.body:
                with suppress(BadRecord):
                    new = GameFile.parse(game.id, new).document()
            return Change(game.id, stored, new)
    return Change(game.id, stored, stored)
