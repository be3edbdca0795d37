"""What every store must do. These run on the desktop and in a browser, so they need no pytest.

Each takes two windows' stores on the same empty database, and pauses wherever a store does.
"""

from cart.host.store import SUMMARIES_AT_A_TIME, Change, Document, Stale

FIRST, SECOND = Document("one", "é 五 \\ \" '"), Document("two", "2")


def listed(store, after=None):
    found = {}
    while True:
        rows, after = store.summaries(after)
        if not rows:
            return found, after
        found |= dict(rows)


def is_stale(store, *changes):
    try:
        yield from store.put(changes)
    except Stale:
        return True
    return False


def an_empty_store_has_nothing(store, other):
    yield from store.put([])
    assert (store.get("a"), listed(store)[0], store.take_journal()) == (None, {}, [])


def a_document_is_written_replaced_and_deleted(store, other):
    for old, new in ((None, FIRST), (FIRST, SECOND), (SECOND, None), (None, FIRST)):
        yield from store.put([Change("a", old, new)])
        yield from other.put([])
        assert store.get("a") == other.get("a") == new


def a_stale_change_fails_and_shows_what_is_there(store, other):
    yield from store.put([Change("a", None, FIRST)])
    assert (yield from is_stale(other, Change("a", None, SECOND)))
    assert (yield from is_stale(other, Change("a", SECOND, None)))
    assert other.get("a") == FIRST
    assert not (yield from is_stale(other, Change("a", FIRST, SECOND)))
    assert (yield from is_stale(store, Change("a", FIRST, None)))


def changes_are_made_all_or_none(store, other):
    yield from store.put([Change("b", None, FIRST)])
    assert (yield from is_stale(other, Change("a", None, FIRST), Change("b", None, SECOND)))
    yield from store.put([])
    assert [each.get(key) for each in (store, other) for key in "ab"] == [None, FIRST] * 2


def summaries_go_on_from_where_they_stopped(store, other):
    keys = [str(number) for number in range(2 * SUMMARIES_AT_A_TIME + 1)]
    yield from store.put([Change(key, None, FIRST) for key in keys])
    yield from other.put([])
    found, place = listed(other)
    assert found == dict.fromkeys(keys, "one")
    yield from store.put([Change("3", FIRST, SECOND), Change(keys[-1], FIRST, None)])
    yield from other.put([])
    assert listed(other, place)[0] == {"3": "two", keys[-1]: ""}


CASES = [
    case.__name__
    for case in (
        an_empty_store_has_nothing,
        a_document_is_written_replaced_and_deleted,
        a_stale_change_fails_and_shows_what_is_there,
        changes_are_made_all_or_none,
        summaries_go_on_from_where_they_stopped,
    )
]
