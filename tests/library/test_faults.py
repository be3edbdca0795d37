"""A library on storage that fails at random, against the same on storage that never does."""

from itertools import count

from hypothesis import given, settings
from hypothesis import strategies as st

from cart.library import ways
from cart.play.specs import SPECS
from cart.rules.work import finish
from tests.library.stored import files
from tools.libraries import Memory, read_library

SPEC = SPECS["2048"]


class Faulty(Memory):
    """Each write takes the next of `faults`; once they run out, all is well."""

    def __init__(self, faults=(), texts=()):
        super().__init__(is_small=False)
        self.faults, self.texts = iter(faults), dict(texts)

    def write(self, name, text):
        if next(self.faults, False):
            raise OSError("broken")
        super().write(name, text)


class Window:
    def __init__(self, storage):
        self.library = read_library(storage)
        self.library.draw_seed = count().__next__
        self.do("new")

    def do(self, deed):
        library = self.library
        if deed == "new":
            self.session = ways.new_game(library, SPEC)
        elif deed == "last" and (game := library.last_game(self.session)):
            self.session = finish(library.open(game.id))
        elif deed == "delete" and (game := library.last_game(self.session)):
            library.delete(game)
        elif deed in ("move", "other move"):
            self.session.play(self.session.game.legal_moves()[-(deed == "other move")])
        elif deed == "undo":
            self.session.undo()
        elif deed == "save":
            library.save()
        elif deed == "frame":
            library.shelf.step()
        if deed in ("new", "last"):
            library.put_in_play(self.session)


def games(library):
    found = files(library)
    assert all(library.summary(file.summary.id) == file.summary for file in found)
    return {f.summary.seed: (f.record, f.summary.notes.assisted, f.summary.result) for f in found}


DEEDS = ["new", "last", "delete", "move", "move", "other move", "undo", "save", "frame", "frame"]


@settings(max_examples=200)
@given(st.lists(st.sampled_from(DEEDS), max_size=30), st.lists(st.booleans(), max_size=20))
def test_no_kill_loses_a_game_that_was_stored_and_recovery_is_whole(deeds, faults):
    storage = Faulty(faults)
    window, model, stored = Window(storage), Window(Faulty()), set()
    for deed in deeds:
        window.do(deed)
        model.do(deed)
        assert games(window.library) == games(model.library)
        after_a_kill = set(games(read_library(Faulty(texts=storage.texts))))
        assert after_a_kill >= stored & set(games(model.library))
        stored = after_a_kill
    while window.library.shelf.behind:
        window.library.close()
    again = read_library(storage)
    assert games(again) == games(model.library)
    assert finish(again.resume("2048")).record() == model.session.record()
