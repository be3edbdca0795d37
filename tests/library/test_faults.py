"""A library on a slow store that fails at random, against the same on a store that never does."""

from itertools import count

from hypothesis import given, settings
from hypothesis import strategies as st

from cart import sessions
from cart.play.specs import SPECS
from cart.rules.work import finish
from tools.libraries import Memory, read_library

SPEC = SPECS["2048"]


class Faulty(Memory):
    """Each write takes the next of `faults`; once they run out, all is well."""

    def __init__(self, faults=()):
        super().__init__(pauses=2)
        self.faults = iter(faults)

    def put(self, changes):
        if changes and next(self.faults, False):
            yield None
            raise OSError("broken")
        yield from super().put(changes)


class Window:
    def __init__(self, store):
        self.library = read_library(store, clock=count().__next__)
        self.library.draw_seed = count().__next__
        self.do("new")

    def last_game(self):
        return next(self.library.last_seen_first("2048", [self.library.id_of(self.session)]), None)

    def do(self, deed):
        library = self.library
        if deed == "new":
            self.session = sessions.new_game(library, SPEC)
        elif deed == "last" and (game := self.last_game()):
            self.session = finish(library.open(game.id))
        elif deed == "delete" and (game := self.last_game()):
            library.delete(game)
        elif deed in ("move", "other move"):
            self.session.play(self.session.game.legal_moves()[-(deed == "other move")])
        elif deed == "undo":
            self.session.undo()
        elif deed == "save":
            library.save()
        elif deed == "frame":
            library.writes.step()
        if deed in ("new", "last"):
            library.put_in_play(self.session)


def games(library):
    found = library.past.games()
    assert len({game.seed for game in found}) == len(found)
    return {g.seed: (library.record(g.id), g.notes.assisted, g.result) for g in found}


DEEDS = ["new", "last", "delete", "move", "move", "other move", "undo", "save", *["frame"] * 3]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(DEEDS), max_size=40), st.lists(st.booleans(), max_size=20))
def test_no_kill_loses_a_game_that_was_stored_and_recovery_is_whole(deeds, faults):
    store = Faulty(faults)
    window, model, stored = Window(store), Window(Faulty()), set()
    for deed in deeds:
        window.do(deed)
        model.do(deed)
        assert games(window.library) == games(model.library)
        after_a_kill = set(games(read_library(store)))
        assert after_a_kill >= stored & set(games(model.library))
        stored = after_a_kill
    while not window.library.is_saved:
        window.library.close()
    again = read_library(store)
    assert games(again) == games(model.library)
    assert finish(again.resume("2048")).record() == model.session.record()
