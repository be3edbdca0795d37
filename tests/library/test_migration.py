"""Data folders as format 1 wrote them. Never edit those files: they stand for players' games."""

import json
import shutil
from pathlib import Path

import pytest

from cart.ai import best_move
from cart.host.folder import Folder
from cart.library import backup
from cart.play.notes import Origin
from cart.play.result import SCORE, TIME
from cart.play.specs import SPECS
from cart.rules import Twenty48, dumps
from cart.rules.work import finish
from tests.boards import wander
from tests.library.stored import files
from tools.bench.rig import long_game
from tools.libraries import Memory, read_library
from tools.player import Player

HERE = Path(__file__).parent
EXPECTED = json.loads((HERE / "format1.json").read_text())
FOLDERS = ("format1", "format1-played")
SAVE = "2048-4-fours.json"


def stored(folder="format1-played", kind=Memory, **options):
    storage = kind(**options)
    for path in (HERE / folder).iterdir():
        Memory.write(storage, path.name, path.read_text())
    return storage


def everything(library):
    """As the backup has it."""
    data = json.loads(finish(backup.write(library)))
    return data, {name: finish(library.resume(name)).record() for name in SPECS}


@pytest.mark.parametrize("slot", EXPECTED)
def test_each_stored_game_opens_in_the_same_position(home, slot):
    name, expected = slot.split("-")[0], dict(EXPECTED[slot])
    shutil.copytree(HERE / "format1", home)
    settings = json.loads((home / "settings.json").read_text())
    settings |= {f"{name}.{key}": value for key, value in expected.pop("options").items()}
    (home / "settings.json").write_text(json.dumps(settings))
    player = Player(home)
    player.press(SPECS[name].title)
    assert json.loads(json.dumps({key: getattr(player.game, key) for key in expected})) == expected
    assert not player.shell.notices.waiting


def test_settings_and_the_picture_open_too():
    settings = read_library(stored("format1")).settings
    assert (settings.values["sound"], settings.values["music"]) == (False, 1)
    assert settings.picture().palette == (0xFF0000, 0x0000FF)


@pytest.mark.parametrize("folder", FOLDERS)
def test_every_game_keeps_its_moves_its_redo_and_its_clock(folder):
    games = files(read_library(stored(folder)))
    for path in (HERE / folder).glob("*.json"):
        old = json.loads(path.read_text())
        if old.get("moves") or "opened" in path.name:
            (game,) = [
                game
                for game in games
                if (game.record.seed, " ".join(game.record.moves), game.record.cursor)
                == (old["seed"], old["moves"], old["cursor"])
                and game.summary.notes.assisted
                == (old["play"].get("assisted", False) and "opened" not in path.name)
            ]
            notes = game.summary.notes
            assert round((notes.milliseconds or 0) * 0.06) == old["play"].get("frames", 0)
            assert notes.date == old["play"].get("date", "")


@pytest.mark.parametrize("folder", FOLDERS)
def test_counts_and_bests_are_as_they_were_and_each_best_has_its_game(folder):
    library, checked = read_library(stored(folder)), 0
    variants = {(v.game, SPECS[v.game].label(v)): v for v in (g.variant for g in library.games())}
    for path in (HERE / folder).glob("results-*.json"):
        old, spec = json.loads(path.read_text()), SPECS[path.name.split("-")[1]]
        standings = library.standings(variants[spec.name, old["label"]])
        assert standings.counts() == (old["played"], old["won"])
        for key, was in old["best"].items():
            key, _, assisted = key.replace("frames", "time").partition(" ")
            measure = next(measure for measure in spec.bests if measure.key == key)
            value, game = standings.best(measure, bool(assisted))
            moves, record = (
                json.loads(was["record"])["moves"].split(),
                library.archive.read(game.id).record,
            )
            assert record.moves[: len(moves)] == moves
            if record.moves == moves:
                assert (round(value * 0.06) if measure is TIME else value) == was["value"]
            else:  # Moves that were undone now count for the game's result.
                assert (record.cursor, value >= was["value"]) == (len(moves), True)
            checked += 1
    assert checked >= 5


def test_continue_leads_where_it_did_and_each_game_knows_its_origin():
    library = read_library(stored())
    resumed = {name: finish(library.resume(name)) for name in SPECS}
    assert {name: (s.notes.origin, s.ply) for name, s in resumed.items()} == {
        "2048": (Origin.DAILY, 7),
        "snake": (Origin.CHALLENGE, 0),
        "fifteen": (Origin.OWN, 6),
        "gomoku": (Origin.OWN, 2),
    }
    assert [game.seed for game in library.games() if game.notes.origin is Origin.SHARED] == [99]


def test_an_old_game_that_is_won_now_adds_a_win_and_no_game():
    library = read_library(stored())
    session = finish(library.resume("fifteen"))
    for move in best_move(session.game).line:
        session.play(move)
    assert library.standings(session.variant).counts() == (2, 2)


def test_the_desktop_puts_the_old_files_away_and_a_browser_frees_their_room(home):
    shutil.copytree(HERE / "format1-played", home)
    read_library(Folder(home)).close()
    read_library(browser := stored()).close()
    old = {p.name: p.read_text() for p in (HERE / "format1-played").glob("*-*")}
    assert {path.name: path.read_text() for path in (home / "format1").iterdir()} == old
    assert old.keys().isdisjoint([*browser.texts, *(path.name for path in home.iterdir())])


class Killed(BaseException):
    pass


class Mortal(Memory):
    """After `changes` writes and removals, it raises `fault` for every write."""

    changes, fault = 0, None

    def write(self, name, text):
        self.changes -= 1
        if self.changes < 0:
            raise self.fault
        super().write(name, text)

    def remove(self, name):
        self.changes -= 1
        if self.changes < 0 and isinstance(self.fault, Killed):
            raise self.fault
        super().remove(name)


@pytest.mark.parametrize("is_small", [False, True])
@pytest.mark.parametrize("fault", [Killed(), OSError(28, "full")])
def test_a_kill_or_a_full_disk_at_any_point_loses_nothing(fault, is_small):
    whole = stored(kind=Mortal, is_small=is_small)
    whole.changes = 1000
    (library := read_library(whole)).close()
    expected, steps = everything(library), 1000 - whole.changes
    assert steps > 60
    for changes in range(steps):
        storage = stored(kind=Mortal, is_small=is_small)
        storage.changes, storage.fault = changes, fault
        try:
            (library := read_library(storage)).close()
            assert everything(library) == expected, changes  # It is all there, in memory.
        except Killed:
            pass
        storage.changes = 1000
        assert everything(read_library(storage)) == expected, changes


def test_a_browser_that_is_full_of_old_files_makes_room_from_their_second_copies():
    storage = stored()
    for name in (SAVE, "2048-8-fours.json", "2048-8-fours.json.bak"):
        storage.write(name, storage.read(name) or dumps(long_game(9000)))
    storage.room = storage.used
    read_library(storage, told := []).close()
    library = read_library(storage, told)
    assert (max(game.length for game in library.games()), told) == (9000, [])
    assert len(library.games()) == len(read_library(stored()).games()) + 1
    assert all(game.has_moves for game in library.games())


def lengths(storage, told=None):
    return sorted(game.length for game in read_library(storage, told).games())


def only(**texts):
    storage = Memory()
    for name, text in texts.items():
        storage.write(name, text)
    return storage


def record(moves, **more):
    return json.dumps(json.loads(dumps(Twenty48(seed=7))) | {"moves": moves, "cursor": 0} | more)


@pytest.mark.parametrize(
    ("texts", "expected", "words"),
    [
        ({SAVE: "{", f"{SAVE}.bak": record("L D")}, [2], "last good copy"),
        ({f"{SAVE}.bak": record("L D")}, [2], "last good copy"),
        ({SAVE: record("L D Q")}, [2], "last legal move"),
        ({SAVE: record("L", play={"assisted": "yes", "date": "<b>"})}, [1], ""),
        ({SAVE: record("L D R", swapping_with=record("D", seed=8))}, [1, 3], ""),
        ({SAVE: record("L D"), "2048-4-fours-previous.json": record("L R U")}, [2, 3], ""),
        ({SAVE: '{"format": 7}'}, [], "newer Quartet"),
    ],
)
def test_old_files_in_trouble_give_what_they_gave_before(texts, expected, words):
    storage, told = only(**texts), []
    assert (lengths(storage, told), words in " ".join(told)) == (expected, True)
    assert storage.read(SAVE) == (texts[SAVE] if "newer" in words else None)


def results(played, **best):
    return json.dumps({"format": 1, "label": "", "played": played, "won": 0, "best": best})


def test_a_best_whose_game_is_ruined_keeps_its_value():
    best = {"value": 5000, "date": "2026-01-02", "record": record("L Q")}
    library = read_library(only(**{f"results-{SAVE}": results(9, score=best)}))
    standings = library.standings(SPECS["2048"].variant({}))
    value, game = standings.best(SCORE, assisted=False)
    assert (value, game.notes.date, standings.counts()) == (5000, "2026-01-02", (9, 0))


def test_a_count_of_thousands_of_digits_is_refused_with_its_limit():
    read_library(only(**{f"results-{SAVE}": results(int("9" * 4300))}), told := [])
    assert "played must be 0 or more, with 24 digits at most" in told[0]


def test_what_the_old_release_stores_later_is_taken_in_too():
    read_library(storage := stored()).close()
    before = len(lengths(storage))
    storage.write(SAVE, record("L D R U L"))
    storage.write(f"results-{SAVE}", results(1))
    library = read_library(storage)
    counts = library.standings(SPECS["2048"].variant({})).counts()
    assert (len(library.games()), counts.played) == (before + 1, 7)


def test_a_best_from_before_an_undo_stays_as_it_was_and_leads_to_the_whole_game():
    part = wander(Twenty48(seed=1), 40)
    (whole := wander(Twenty48(seed=1), 40)).pop()
    whole.push(next(move for move in whole.legal_moves() if move != part.moves[-1]))
    play = {"started": True, "assisted": True, "date": "2026-12-01"}
    best = {"value": part.score, "date": "2026-12-02", "record": dumps(part)}
    storage = Memory()
    storage.write(SAVE, json.dumps(json.loads(dumps(whole)) | {"play": play}))
    results = {"format": 1, "played": 1, "won": 0, "best": {"score": best}}
    storage.write(f"results-{SAVE}", json.dumps(results))
    read_library(storage).close()
    library = read_library(storage)
    assert [file.record.moves for file in files(library)] == [part.moves, whole.moves]
    session = finish(library.open(files(library)[0].summary.id))
    while not session.game.outcome:
        session.play(session.game.legal_moves()[0])
    best = library.standings(session.variant).best(SCORE, False)
    assert (best.value, best.game.id) == (part.score, files(library)[0].summary.id)
