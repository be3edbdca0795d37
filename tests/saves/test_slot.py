"""A slot on a disk that fails at random, against the same slot on one that never does."""

from itertools import count

from hypothesis import given, settings
from hypothesis import strategies as st

from cart.rules import Twenty48
from cart.rules.record import Record
from cart.saves.shelf import Shelf
from cart.saves.slot import Slot
from tests.boards import wander


class Disk:
    """Each write takes the next of `faults`; once they run out, all is well."""

    def __init__(self, faults=(), files=()):
        self.faults, self.files = iter(faults), dict(files)
        self.read, self.names = self.files.get, lambda: list(self.files)

    def write(self, name, text):
        if next(self.faults, False):
            raise OSError("full")
        self.files[name] = text


def slot_on(disk):
    shelf = Shelf(disk, lambda message: None)
    return shelf, Slot(shelf, "2048", "s")


def games(slot):
    list(slot.load())
    return [record and record.text() for record in (slot.peek(), slot.peek_previous())]


def do(deed, slot, seeds):
    current, previous = slot.peek(), slot.peek_previous()
    if deed == "new" or not current:
        slot.replace(Record.of(wander(Twenty48(seed=next(seeds), size=8), 1)))
    elif deed == "move":
        slot.save(Record.of(wander(current.deal(), current.cursor + 1)), now=False)
    elif deed == "swap" and previous:
        slot.swap(previous)


def seeds_in(texts):
    return {Record.parse(text).seed for text in texts if text}


@settings(max_examples=300)
@given(
    deeds=st.lists(st.sampled_from(["new", "move", "swap", "frame"]), max_size=12),
    faults=st.lists(st.booleans(), max_size=24),
)
def test_no_kill_loses_a_game_that_was_stored_and_recovery_is_whole(deeds, faults):
    disk = Disk(faults)
    (shelf, slot), (_, model) = slot_on(disk), slot_on(Disk())
    seeds, model_seeds, stored = count(), count(), set()
    for deed in deeds:
        do(deed, slot, seeds)
        do(deed, model, model_seeds)
        if deed == "frame":
            shelf.retry()
        assert games(slot) == games(model)
        after_a_kill = seeds_in(games(slot_on(Disk(files=disk.files))[1]))
        assert after_a_kill >= stored & seeds_in(games(model))
        stored = after_a_kill
    while shelf.behind:
        shelf.retry()
    assert games(slot_on(disk)[1]) == games(model)
