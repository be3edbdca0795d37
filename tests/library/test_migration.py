"""Data folders as formats 1 and 2 wrote them. Never edit those files: they stand for players'."""

import json
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest

from cart.ai import best_move
from cart.host.database import Database
from cart.host.folder import OldFolder
from cart.library import writes
from cart.library.library import Library
from cart.library.old import format3
from cart.library.rank import Rank, rank
from cart.play.origin import Daily, Imported, Source
from cart.play.result import SCORE, TIME
from cart.play.specs import SPECS
from cart.rules import Twenty48, dumps
from cart.rules.work import finish
from tests.boards import wander
from tests.library.stored import HERE, files, fill_disk, old_texts, open_backup, text_of
from tests.waits import await_save
from tools.libraries import play_carelessly, read_library
from tools.player import Player

EXPECTED = json.loads((HERE / "format1.json").read_text())
FOLDERS = ("format1", "format1-played")
SAVE = "2048-4-fours.json"


@pytest.fixture
def stored(tmp_path):
    """Makes a copy of a pinned folder, or a folder of `texts`."""
    numbers = count()

    def make(folder="format1-played", texts=None):
        write(home := tmp_path / str(next(numbers)), texts or old_texts(folder))
        return home

    return make


def write(home, texts):
    for name, text in texts.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text)


def everything(library):
    """As the backup has it."""
    data = json.loads(text_of(library))
    resumed = (finish(library.resume(name)) for name in SPECS)
    return data, [session and session.record() for session in resumed]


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


def test_settings_and_the_picture_open_too(stored):
    settings = read_library(stored("format1")).settings
    assert (settings.values["sound"], settings.values["music"]) == (False, 1)
    assert settings.picture().palette == (0xFF0000, 0x0000FF)


@pytest.mark.parametrize("folder", FOLDERS)
def test_every_game_keeps_its_moves_its_redo_and_its_clock(stored, folder):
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
def test_counts_and_bests_are_as_they_were_and_each_best_has_its_game(stored, folder):
    library, checked = read_library(stored(folder)), 0
    variants = {
        (v.game, SPECS[v.game].label(v)): v for v in (g.variant for g in library.past.games())
    }
    for path in (HERE / folder).glob("results-*.json"):
        old, spec = json.loads(path.read_text()), SPECS[path.name.split("-")[1]]
        standings = library.past.standings(variants[spec.name, old["label"]])
        assert standings.counts() == (old["played"], old["won"])
        for key, was in old["best"].items():
            key, _, assisted = key.replace("frames", "time").partition(" ")
            measure = next(measure for measure in spec.bests if measure.key == key)
            value, game = standings.best(measure, bool(assisted))
            moves, record = (
                json.loads(was["record"])["moves"].split(),
                library.record(game.id),
            )
            assert record.moves[: len(moves)] == moves
            if record.moves == moves:
                assert (round(value * 0.06) if measure is TIME else value) == was["value"]
            else:  # Moves that were undone now count for the game's result.
                assert (record.cursor, value >= was["value"]) == (len(moves), True)
            checked += 1
    assert checked >= 5


def test_continue_leads_where_it_did_and_each_game_knows_its_origin(stored):
    library = read_library(stored())
    resumed = {name: finish(library.resume(name)) for name in SPECS}
    assert {name: (s.notes.origin, s.ply) for name, s in resumed.items()} == {
        "2048": (Daily("2026-12-25"), 7),
        "snake": (Source.CHALLENGE, 0),
        "fifteen": (Source.DEALT, 6),
        "gomoku": (Source.DEALT, 2),
    }
    assert [game.seed for game in library.past.games() if game.notes.origin == Imported()] == [99]


def test_an_old_game_that_is_won_now_adds_a_win_and_no_game(stored):
    library = read_library(stored())
    session = finish(library.resume("fifteen"))
    for move in best_move(session.game).line:
        session.play(move)
    assert library.past.standings(session.variant).counts() == (2, 2)


def originals(home):
    """The text of every old file, wherever it is now."""
    return sorted(path.read_text() for path in home.rglob("*.json*"))


@pytest.mark.parametrize("folder", ["format1-played", "format2"])
def test_the_old_files_are_put_away_and_none_is_ever_overwritten(stored, folder):
    expected = everything(read_library(home := stored(folder)))
    again = {name: text + "\n" for name, text in old_texts(folder).items()}
    write(home, again)  # As if the old release had been run again.
    assert everything(read_library(home))[0]["games"] == expected[0]["games"]
    assert (old_texts(home / "originals-1"), old_texts(home / "originals-2")) == (
        old_texts(folder),
        again,
    )
    left = {path.name for path in home.iterdir()}
    assert left == {"originals-1", "originals-2", "quartet.db", "snapshots"}


class Killed(BaseException):
    pass


@pytest.mark.parametrize("folder", ["format1-played", "format2", "format2-counting"])
@pytest.mark.parametrize("fault", [Killed(), OSError(28, "full")], ids=["a kill", "a full disk"])
def test_a_kill_or_a_full_disk_at_any_point_loses_nothing(stored, monkeypatch, folder, fault):
    monkeypatch.setattr(writes, "CHANGES_AT_A_TIME", 3)
    expected, texts = everything(read_library(stored(folder))), originals(HERE / folder)
    for allowed in count():
        home, steps = stored(folder), count()

        def mortal(real, allowed=allowed, steps=steps):
            def step(self, given):
                if given and next(steps) >= allowed:
                    raise fault
                return real(self, given)

            return step

        with monkeypatch.context() as patch:
            patch.setattr(Database, "put", mortal(Database.put))
            patch.setattr(Path, "rename", mortal(Path.rename))
            with suppress(Killed):
                assert everything(read_library(home)) == expected, allowed  # It is in memory.
        assert (everything(read_library(home)), originals(home)) == (expected, texts), allowed
        if next(steps) <= allowed:
            break
    assert allowed > 25


@pytest.mark.parametrize("fault", [Killed(), OSError(28, "full")], ids=["a kill", "a full disk"])
def test_a_kill_or_a_full_disk_while_format_3_is_upgraded_loses_nothing(
    tmp_path, monkeypatch, fault
):
    monkeypatch.setattr(writes, "CHANGES_AT_A_TIME", 3)
    monkeypatch.setattr(format3, "CHANGES_AT_A_TIME", 3)
    expected = everything(read_library(shutil.copytree(HERE / "format3", tmp_path / "whole")))
    for allowed in count():
        home, steps, put = (
            shutil.copytree(HERE / "format3", tmp_path / str(allowed)),
            count(),
            Database.put,
        )

        def mortal(store, changes, allowed=allowed, steps=steps, put=put):
            if changes and next(steps) >= allowed:
                raise fault
            return put(store, changes)

        with monkeypatch.context() as patch, suppress(Killed):
            patch.setattr(Database, "put", mortal)
            assert everything(read_library(home)) == expected, allowed  # It is in memory.
        assert everything(read_library(home)) == expected, allowed
        if next(steps) <= allowed:
            break
    assert allowed > 8


def test_on_a_disk_that_sqlite_finds_full_the_old_games_play_on_from_their_files(
    stored, monkeypatch
):
    make_room = fill_disk(monkeypatch, spare_pages=4)
    player = Player(home := stored("format2"))
    player.press("15-puzzle")
    player.play(player.game.legal_moves()[0])
    assert "Nothing is being saved" in player.shell.notices.waiting[0]
    assert (home / "ledger.json").exists()
    moves, count = player.game.moves, len(player.library.past.games())
    make_room()
    await_save(player)
    player.restart()
    player.press("15-puzzle")
    assert (player.game.moves, len(player.library.past.games()) >= count) == (moves, True)


def lengths(storage, told=None):
    return sorted(game.length for game in read_library(storage, told).past.games())


def record(moves, **more):
    return json.dumps(json.loads(dumps(Twenty48(seed=7))) | {"moves": moves, "cursor": 0} | more)


@pytest.mark.parametrize(
    ("texts", "expected", "words"),
    [
        ({SAVE: "{", f"{SAVE}.bak": record("L D")}, [2], "last good copy"),
        ({f"{SAVE}.bak": record("L D")}, [2], ""),
        ({SAVE: record("L D Q")}, [2], "last legal move"),
        ({SAVE: record("L", play={"assisted": "yes", "date": "<b>"})}, [1], ""),
        ({SAVE: record("L D R", swapping_with=record("D", seed=8))}, [1, 3], ""),
        ({SAVE: record("L D"), "2048-4-fours-previous.json": record("L R U")}, [2, 3], ""),
        ({SAVE: record("L"), "2048-4-fours.sync-conflict-1.json": record("D R")}, [1, 2], ""),
        ({SAVE: '{"format": 7}'}, [], "newer Quartet"),
    ],
)
def test_old_files_in_trouble_give_what_they_gave_before(stored, texts, expected, words):
    storage, told = stored(texts=texts), []
    assert (lengths(storage, told), words in " ".join(told)) == (expected, True)
    assert (storage / SAVE).exists() == ("newer" in words)


def results(played, **best):
    return json.dumps({"format": 1, "label": "", "played": played, "won": 0, "best": best})


def test_a_best_whose_game_is_ruined_keeps_its_value(stored):
    best = {"value": 5000, "date": "2026-01-02", "record": record("L Q")}
    library = read_library(stored(texts={f"results-{SAVE}": results(9, score=best)}))
    standings = library.past.standings(SPECS["2048"].variant({}))
    value, game = standings.best(SCORE, assisted=False)
    assert (value, game.notes.date, standings.counts()) == (5000, "2026-01-02", (9, 0))


def test_a_count_of_thousands_of_digits_is_refused_with_its_limit(stored):
    read_library(stored(texts={f"results-{SAVE}": results(int("9" * 4300))}), told := [])
    assert "played must be 0 or more, with 24 digits at most" in told[0]


def test_what_the_old_release_stores_later_is_taken_in_too(stored):
    before = len(lengths(home := stored()))
    write(home, {SAVE: record("L D R U L"), f"results-{SAVE}": results(1)})
    library = read_library(home)
    counts = library.past.standings(SPECS["2048"].variant({})).counts()
    assert (len(library.past.games()), counts.played) == (before + 1, 7)


def test_going_back_to_the_first_release_for_one_game_counts_one_more(stored):
    library, again = read_library(stored()), stored()
    variant, results = (
        SPECS["2048"].variant({}),
        json.loads((again / f"results-{SAVE}").read_text()),
    )
    played = library.past.standings(variant).counts().played
    (again / SAVE).replace(again / "2048-4-fours-previous.json")
    write(
        again,
        {
            SAVE: record("L D", seed=8),
            f"results-{SAVE}": json.dumps(results | {"played": results["played"] + 1}),
        },
    )
    open_backup(library, text_of(read_library(again)))
    assert library.past.standings(variant).counts().played == played + 1


@pytest.mark.parametrize("steps", [0, 3, 40])
def test_two_first_starts_at_once_give_no_warning_and_the_same_games(stored, steps):
    home, told = stored("format2"), []
    slower = Library(Database(home), OldFolder(home), told.append)
    for _ in zip(range(steps), slower.read()):
        pass
    expected = everything(read_library(home, told))
    finish(slower.read())
    assert (everything(slower), told) == (expected, [])


def test_a_best_from_before_an_undo_stays_as_it_was_and_leads_to_the_whole_game(stored):
    part = wander(Twenty48(seed=1), 40)
    (whole := wander(Twenty48(seed=1), 40)).pop()
    whole.push(next(move for move in whole.legal_moves() if move != part.moves[-1]))
    play = {"started": True, "assisted": True, "date": "2026-12-01"}
    best = {"value": part.score, "date": "2026-12-02", "record": dumps(part)}
    storage = stored(texts={SAVE: json.dumps(json.loads(dumps(whole)) | {"play": play})})
    results = {"format": 1, "played": 1, "won": 0, "best": {"score": best}}
    write(storage, {f"results-{SAVE}": json.dumps(results)})
    read_library(storage).close()
    library = read_library(storage)
    assert [file.record.moves for file in files(library)] == [part.moves, whole.moves]
    session = finish(library.open(files(library)[0].summary.id))
    while not session.game.outcome:
        session.play(session.game.legal_moves()[0])
    best = library.past.standings(session.variant).best(SCORE, False)
    assert (best.value, best.game.id) == (part.score, files(library)[0].summary.id)


# Format 2.

GAME = "games/ldldgnk7gb5k.json"  # Gomoku: h8 g9 h9 h7.


def edited(name=GAME, **changes):
    return json.dumps(json.loads(old_texts("format2")[name]) | changes)


def line(moves):
    length = len(moves.split())
    return edited(moves=moves, cursor=length, measures={"moves": length})


@pytest.mark.parametrize(
    ("texts", "expected", "words"),
    [
        ({GAME: line("h8 g9 h9 h7 a1 a2")}, [6], ""),  # It is newer than its entry in the index.
        ({GAME.replace(".", ".sync-conflict-1."): line("h8 g9 a1")}, [3, 4], ""),
        ({GAME.replace(".", " (conflicted copy)."): line("h8 g9 h9 h7 a1")}, [5], ""),
        ({f"{GAME}.bak": line("h8 a1")}, [4], ""),
        ({GAME: "{", f"{GAME}.bak": line("h8 a1")}, [2], "last good copy"),
        ({GAME: line("h8 h8 h8"), f"{GAME}.bak": line("h8 a1")}, [2], "last good copy"),
        ({GAME: edited(format=3)}, [4], "newer Quartet"),
    ],
)
def test_every_game_is_taken_from_the_games_themselves(stored, texts, expected, words):
    library = read_library(stored(texts=old_texts("format2") | texts), told := [])
    found = sorted(game.length for game in library.past.games() if game.id.startswith("ldldgnk7"))
    assert (found, words in " ".join(told), bool(told)) == (expected, True, bool(words))


def test_a_game_that_is_ruined_keeps_the_result_that_the_index_has(stored):
    library = read_library(stored(texts=old_texts("format2") | {"games/y3w2o527yme3.json": "{"}))
    value, game = library.past.standings(SPECS["2048"].variant({"size": 8})).best(SCORE, False)
    assert (value, game.has_moves) == (119_176, False)


def test_a_mistake_that_had_been_learned_stays_so_beside_an_older_copy(stored):
    name = "games/nx4jgs6akw3l.json"
    notes = json.loads(edited(name))["notes"] | {"mistakes": []}
    texts = old_texts("format2") | {name.replace(".", " 2."): edited(name, notes=notes)}
    mistakes = read_library(stored(texts=texts)).past.summary("nx4jgs6akw3l").notes.mistakes
    assert [(mistake.ply, mistake.is_learned) for mistake in mistakes] == [(5, True)]


def test_a_muted_game_is_silent_from_its_first_frame_after_the_upgrade(stored):
    home = stored("format2")
    assert Library(Database(home), OldFolder(home), print).settings.values["sound"] is False


def test_nothing_is_put_away_while_the_old_ledger_cannot_be_read(stored, monkeypatch):
    home, read = stored("format2"), OldFolder.read

    def all_but_the_ledger(folder, name):
        if name.startswith("ledger"):
            raise OSError(5, "Input/output error")
        return read(folder, name)

    with monkeypatch.context() as patch:
        patch.setattr(OldFolder, "read", all_but_the_ledger)
        read_library(home)
    assert [game.seed for game in read_library(home).past.games() if game.notes.favourite] == [4]


def test_a_game_deleted_in_format_2_comes_back_from_a_backup_as_a_first_try(stored, tmp_path):
    library = read_library(stored("format2"))  # Its Snake on seed 5 has been deleted.
    play_carelessly(earlier := read_library(tmp_path / "earlier"), "snake", 5, 9)
    open_backup(library, text_of(earlier))
    (game,) = [game for game in library.past.history("snake") if game.seed == 5]
    assert rank(game.notes) is Rank.FAIR
