import json
import shutil
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cart.__main__ import main
from cart.host.folder import Folder
from cart.library import backup
from cart.play.result import SCORE
from cart.play.specs import SPECS
from cart.rules import BadRecord, Twenty48, dumps, loads
from cart.rules.work import finish
from tests.boards import wander
from tests.library.stored import files, lines, refuse
from tests.library.test_migration import HERE, stored
from tests.sharing.test_readers import ANYTHING
from tools.libraries import Memory, play_carelessly, read_library
from tools.player import Player


def text_of(library):
    return finish(backup.write(library))


def merge(library, text):
    merged = finish(backup.merge(library, backup.read(text.encode())))
    library.close()
    return merged


@pytest.fixture
def phone():
    library = read_library(stored("format1"))
    for seed, name in enumerate(SPECS):
        session = play_carelessly(library, name, seed, 90)
    session.undo()
    library.keep_for_good(library.id_of(session), keep=True)
    library.reset_bests(SPECS["snake"].variant({}))
    library.close()
    library.archive.drop_moves(files(library)[0].summary.id)
    return library


def test_a_backup_moves_everything_and_opening_it_twice_changes_nothing(phone):
    text, desktop = text_of(phone), read_library(storage := Memory())
    count = len(phone.games())
    assert merge(desktop, text) == (count, 0, [])
    assert json.loads(text_of(read_library(storage))) == json.loads(text)
    assert files(desktop) == files(phone)
    before = dict(storage.texts)
    assert (merge(desktop, text), storage.texts) == ((0, count, []), before)


def test_its_games_are_format_1_records(phone):
    records = json.loads(text_of(phone))["games"]
    expected = [file.record for file in files(phone) if file.summary.has_moves]
    assert [loads(json.dumps(r)).moves for r in records] == [r.moves[: r.cursor] for r in expected]
    assert ({record["format"] for record in records}, len(records)) == ({1}, len(phone.games()) - 1)


@pytest.mark.parametrize(
    ("here", "there", "expected"),
    [("", "D", ["LD"]), ("D", "", ["LD"]), ("D", "D R", ["LDR"]), ("D", "R", ["LD", "LR"])],
)
def test_a_game_that_went_on_is_brought_up_to_date_and_one_that_parted_is_kept_twice(
    here, there, expected
):
    one, other = read_library(Memory()), read_library(Memory())
    one.deal(SPECS["2048"].deal(SPECS["2048"].variant({}), 7)).play("L")
    merge(other, text_of(one))
    for library, moves in ((one, here), (other, there)):
        session = finish(library.resume("2048"))
        for move in moves.split():
            session.play(move)
    for _ in range(2):
        merge(one, text_of(other))
        merge(other, text_of(one))
        assert (sorted(set(lines(one))), sorted(lines(other))) == (expected, sorted(lines(one)))
    assert len(lines(one)) == len(expected)


def test_a_backup_brings_back_dropped_moves_and_leaves_this_devices_settings(phone):
    text, game_id = text_of(phone), files(phone)[1].summary.id
    phone.archive.drop_moves(game_id)
    phone.settings.values["music"] = 5
    merge(phone, text)
    assert (phone.summary(game_id).has_moves, phone.settings.values["music"]) == (True, 5)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"moves": "L Q"}, "game 2: move 2: 'Q' is not a move"),
        ({"play": {"id": "../../escape"}}, "is not the id of a game"),
        ({"format": 2}, "newer Quartet"),
    ],
)
def test_a_bad_game_is_named_and_the_others_are_taken(change, cause):
    good = [json.loads(dumps(wander(Twenty48(seed=seed), 5))) for seed in range(3)]
    good[1] |= change | {"cursor": 1}
    merged = merge(read_library(Memory()), json.dumps({"format": 2, "games": good}))
    assert (merged.new, cause in merged.words()) == (2, True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [('{"format": 3, "games": []}', "newer Quartet"), ('{"format": 2, "games": [{"a', "cut short")],
)
def test_a_bad_backup_is_refused_whole(text, cause):
    with pytest.raises(BadRecord, match=cause):
        backup.read(text.encode())


def test_a_record_with_a_key_called_games_is_still_a_record():
    assert backup.read(json.dumps(json.loads(dumps(Twenty48())) | {"games": []}).encode()) is None


def test_the_deepest_record_survives_the_folder_and_the_backup(player, tmp_path, home):
    text = dumps(wander(Twenty48(), 3))[:-1] + ', "other": ' + "[" * 99 + "]" * 99 + "}"
    (tmp_path / "deep.json").write_text(text)
    player.drop(tmp_path / "deep.json")
    player.library.close()
    merge(other := read_library(Memory()), text_of(read_library(Folder(home))))
    assert files(other)[0].record.unknown == {"other": json.loads(text)["other"]}


def places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from places(value)


def small_backup():
    library = read_library(Memory())
    for seed, name in enumerate([*SPECS, "2048"]):
        library.keep_for_good(library.id_of(play_carelessly(library, name, seed, 4)), keep=True)
    library.archive.drop_moves(files(library)[0].summary.id)
    library.reset_bests(SPECS["snake"].variant({}))
    return text_of(library)


SMALL = small_backup()


@given(st.integers(0, 999), ANYTHING | st.just(10**24 - 1))
@settings(max_examples=400)
def test_a_wrong_value_anywhere_is_our_own_error_or_gives_a_library_that_opens_again(where, value):
    data = json.loads(SMALL)
    part, key = (found := list(places(data)))[where % len(found)]
    part[key] = value
    library = read_library(storage := Memory())
    try:
        contents = backup.read(json.dumps(data).encode())
    except BadRecord:
        return
    if contents:
        finish(backup.merge(library, contents))
        play_carelessly(library, "2048", 9, 2)
        assert (files(read_library(storage, told := [])), told) == (files(library), [])


@pytest.fixture
def no_display(monkeypatch):
    if sys.platform != "linux":
        pytest.skip("only Linux can be without a display")
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"):
        monkeypatch.delenv(name, raising=False)


def run(monkeypatch, home, *argv):
    monkeypatch.setenv("QUARTET_HOME", str(home))
    with pytest.raises(SystemExit) as stop:
        main([str(word) for word in argv])
    return stop.value.code


@pytest.mark.usefixtures("no_display")
def test_export_and_open_need_no_display(monkeypatch, home, tmp_path, capsys):
    shutil.copytree(HERE / "format1-played", home)
    first, second = tmp_path / "first.json", tmp_path / "second.json"
    assert run(monkeypatch, home, "export", first) == 0
    first.write_text(json.dumps(json.loads(first.read_text()), indent=2), "utf-16")
    for words in ("12 games added from the backup.", "0 games added from the backup; 12 here"):
        assert run(monkeypatch, tmp_path / "other", "open", first) == 0
        assert capsys.readouterr().out.startswith(words)
    assert run(monkeypatch, tmp_path / "other", "export", second) == 0
    assert json.loads(second.read_bytes()) == json.loads(first.read_bytes())


def test_an_export_that_cannot_be_made_says_why_and_spoils_no_file(monkeypatch, home, tmp_path):
    assert "cannot be written: No such file" in run(monkeypatch, home, "export", tmp_path / "a/b")
    (earlier := tmp_path / "earlier.json").write_text("precious")
    refuse(monkeypatch, "names", bool)
    assert "no game could be read" in run(monkeypatch, home, "export", earlier)
    assert earlier.read_text() == "precious"


def test_settings_saves_a_backup_that_another_window_opens(player, tmp_path):
    player.start("2048", 7)
    player.keys("LEFT DOWN")
    player.to_menu()
    player.press("Settings", "Backup", "Save a backup")
    other = Player(tmp_path / "other")
    other.drop(Path(player.scene._words.splitlines()[1]))
    assert list(other.shell.notices.waiting) == ["1 game added from the backup."]
    other.press("2048")
    assert other.game.moves == ["L", "D"]


def go_on(session, count, choice=0):
    for _ in range(count):
        session.play(session.game.legal_moves()[choice])


def test_a_game_that_parted_stays_two_games_however_far_each_goes_on():
    one, other = read_library(Memory()), read_library(Memory())
    session = play_carelessly(one, "2048", 7, 10, size=6)
    merge(other, text_of(one))
    session.undo()
    session.play(next(m for m in session.game.legal_moves() if m != session.next_move))
    for _ in range(4):
        go_on(session, 3)
        merge(other, text_of(one))
    go_on(session, 3)
    merge(one, text_of(other))
    assert [sorted(map(len, lines(library))) for library in (one, other)] == [[10, 25], [10, 22]]


def test_an_older_copy_of_a_game_that_has_lost_its_moves_is_not_another_game():
    library = read_library(Memory())
    session = play_carelessly(library, "2048", 7, 10)
    older = text_of(library)
    go_on(session, 3)
    library.close()
    library.archive.drop_moves(library.id_of(session))
    assert (merge(library, older).new, [game.length for game in library.games()]) == (0, [13])
    merge(other := read_library(Memory()), older)
    for _ in range(2):  # The other way round, the only moves that are left are not given up.
        merge(other, text_of(library))
        assert sorted(map(len, lines(other))) == [0, 10]


def test_a_reset_on_another_device_takes_no_best_from_this_one():
    one, other = read_library(Memory()), read_library(Memory())
    session = play_carelessly(one, "2048", 7, 99)
    other.reset_bests(session.variant)
    merge(one, text_of(other))
    assert one.standings(session.variant).best(SCORE, False).value == session.game.score


def test_merging_again_into_a_full_browser_changes_nothing():
    desktop, phone = read_library(Memory()), read_library(storage := Memory(room=24_000))
    for seed in range(40):
        play_carelessly(desktop, "2048", seed, 600, size=5)
    merge(phone, text := text_of(desktop))
    with_moves = {game.id for game in phone.games() if game.has_moves}
    assert (0 < len(with_moves) < 40, merge(phone, text)) == (True, (0, 40, []))
    assert {game.id for game in read_library(storage).games() if game.has_moves} == with_moves


def test_a_backup_that_is_dropped_on_the_game_in_play_brings_it_up_to_date(player, tmp_path):
    player.start("2048", 7)
    player.keys("LEFT DOWN")
    merge(other := read_library(Memory()), text_of(player.library))
    go_on(finish(other.resume("2048")), 9)
    (tmp_path / "backup.json").write_text(text_of(other))
    player.drop(tmp_path / "backup.json")
    player.wait(20)
    player.play(player.game.legal_moves()[0])
    assert [game.length for game in player.library.games()] == [12]
