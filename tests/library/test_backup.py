"""Writing a backup, and merging one."""

import json
import os
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cart import sessions
from cart.library import backup
from cart.library.rank import Rank, rank
from cart.library.restore import outcome
from cart.play.specs import SPECS
from cart.rules import BadRecord, Twenty48, dumps, loads
from cart.rules.record import Record
from cart.rules.work import finish
from cart.sharing import link
from tests.boards import wander
from tests.library.stored import (
    HERE,
    bests,
    files,
    fill_disk,
    lines,
    on_disk,
    open_backup,
    refuse,
    rows,
    run,
    text_of,
)
from tests.playing import saved_file
from tests.sharing.damage import ANYTHING
from tests.waits import await_save
from tools.libraries import Memory, play_carelessly, read_library
from tools.player import Player

SPEC = SPECS["2048"]


def read(text):
    return finish(backup.read(text.encode()))


@pytest.fixture
def phone(tmp_path):
    shutil.copytree(HERE / "format2", tmp_path / "phone")
    library = read_library(tmp_path / "phone")
    for seed, name in enumerate(SPECS, 50):
        session = play_carelessly(library, name, seed, 90)
    session.undo()
    library.note(library.id_of(session), favourite=True)
    library.reset_bests(SPECS["snake"].variant({}))
    return library


def test_a_backup_moves_everything_and_opening_it_twice_changes_nothing(phone, home):
    text, desktop = text_of(phone), read_library(home)
    count = len(phone.past.games())
    assert open_backup(desktop, text) == (count, 0, [])
    assert json.loads(text_of(read_library(home))) == json.loads(text)
    assert files(desktop) == files(phone)
    before = rows(home)
    assert (open_backup(desktop, text), rows(home)) == ((0, count, []), before)


def test_its_games_are_format_1_records_and_it_lists_the_bests(phone):
    data = json.loads(text_of(phone))
    expected = [file.record for file in files(phone) if file.summary.has_moves]
    moves = [loads(json.dumps(record)).moves for record in data["games"]]
    assert moves == [record.moves[: record.cursor] for record in expected]
    assert ({record["format"] for record in data["games"]}, data["format"]) == ({1}, 4)
    best = {"game": "2048", "choices": {"size": 8}, "measure": "score", "assisted": False}
    assert best | {"value": 119_176} in data["bests"]


def test_merging_ignores_the_bests_that_a_backup_claims():
    play_carelessly(one := read_library(Memory()), "2048", 7, 30)
    (data := json.loads(text_of(one)))["bests"][0]["value"] = 10**6
    open_backup(other := read_library(Memory()), json.dumps(data))
    assert bests(other) == bests(one)


@pytest.mark.parametrize(
    ("here", "there", "expected"),
    [("", "D", ["LD"]), ("D", "", ["LD"]), ("D", "D R", ["LDR"]), ("D", "R", ["LD", "LR"])],
)
def test_a_game_that_went_on_is_brought_up_to_date_and_one_that_parted_is_kept_twice(
    here, there, expected
):
    one, other = read_library(Memory()), read_library(Memory())
    sessions.new_game(one, SPEC, 7).play("L")
    open_backup(other, text_of(one))
    for library, moves in ((one, here), (other, there)):
        session = finish(library.resume("2048"))
        for move in moves.split():
            session.play(move)
    for _ in range(2):
        open_backup(one, text_of(other))
        open_backup(other, text_of(one))
        assert (sorted(lines(one)), sorted(lines(other))) == (expected, expected)


def go_on(session, count, choice=0):
    for _ in range(count):
        session.play(session.game.legal_moves()[choice])


def test_a_game_that_parted_stays_two_games_however_far_each_goes_on():
    one, other = read_library(Memory()), read_library(Memory())
    session = play_carelessly(one, "2048", 7, 10, size=6)
    open_backup(other, text_of(one))
    session.undo()
    session.play(next(m for m in session.game.legal_moves() if m != session.next_move))
    for _ in range(4):
        go_on(session, 3)
        open_backup(other, text_of(one))
    go_on(session, 3)
    open_backup(one, text_of(other))
    assert [sorted(map(len, lines(library))) for library in (one, other)] == [[10, 25], [10, 22]]


def test_a_star_stays_on_its_own_half_of_a_game_that_went_two_ways():
    one, other = read_library(Memory()), read_library(Memory())
    session = play_carelessly(one, "2048", 7, 10)
    open_backup(other, text_of(one))
    go_on(session, 2)
    go_on(finish(other.resume("2048")), 3, choice=-1)
    one.note(one.id_of(session), favourite=True)
    open_backup(other, text_of(one))
    open_backup(one, text_of(other))
    for library in (one, other):
        assert {g.length: g.notes.favourite for g in library.past.games()} == {12: True, 13: False}


def without_moves(text):
    """The backup of an earlier release that had dropped the moves of its one game."""
    library = read_library(Memory())
    open_backup(library, text)
    (game,) = library.past.games()
    row = {"id": game.id, **game._replace(has_moves=False).data()}
    return json.dumps({"format": 3, "games": [], "summaries": [row]})


def test_a_result_without_moves_stays_and_a_backup_that_has_them_restores_them():
    session = play_carelessly(one := read_library(Memory()), "2048", 7, 10)
    older = text_of(one)
    go_on(session, 3)
    open_backup(other := read_library(Memory()), without_moves(whole := text_of(one)))
    assert (bests(other), lines(other)) == (bests(one), [""])
    open_backup(other, older)  # The only moves that are left of it are worth keeping too.
    assert sorted(map(len, lines(other))) == [0, 10]
    open_backup(other, whole)
    open_backup(other, without_moves(whole))
    assert lines(other) == lines(one)


def test_settings_are_taken_where_none_was_chosen_here():
    phone, new = (read_library(Memory()) for _ in range(2))
    phone.settings.values |= {"snake.steering": "sides", "sound": False, "music": 1}
    new.settings.values["music"] = 5
    open_backup(new, text_of(phone))
    assert new.settings.values == phone.settings.values | {"music": 5}


def test_a_friends_game_and_a_look_at_gomoku_keep_out_none_of_your_settings(player, tmp_path):
    (phone := read_library(Memory())).settings.values |= {"sound": False, "gomoku.side": "white"}
    (path := tmp_path / "backup.json").write_text(text_of(phone))
    player.open(wander(Twenty48(), 5))
    player.to_menu()
    player.press("Gomoku")  # A newcomer gets Black, which is no choice of theirs.
    await_save(player)
    player.drop(path)
    player.press("Add it")
    assert player.shell.settings.values == phone.settings.values


def test_a_backup_in_the_window_says_what_it_would_add_and_asks(player, home, tmp_path):
    friend = Player(tmp_path / "friend")
    friend.press("Today", "Gomoku")
    friend.follow(friend.scene.stage.solution)
    for seed in range(3):
        play_carelessly(friend.library, "2048", seed, 9)
    (path := tmp_path / "backup.json").write_text(text_of(friend.library))
    player.drop(path)
    assert player.scene._words.startswith("It would add 4 games.\nYour streaks would gain 1 day.")
    player.press("Cancel")
    assert on_disk(home) == []
    player.drop(path)
    player.press("Add it")
    assert (len(on_disk(home)), player.library.past.days().streak) == (4, 1)
    player.drop(path)
    assert player.shell.notices.waiting[-1] == "0 games added from the backup. 4 were here already."


def test_a_deleted_game_comes_back_from_a_backup_as_its_question_says(player, tmp_path):
    play_carelessly(player.library, "2048", 1, 9)
    (path := tmp_path / "backup.json").write_text(text_of(player.library))
    player.press("History", "Unfinished", "Delete")
    assert "Only opening a backup that has it can bring it back" in player.scene._words
    player.press("Delete it")
    player.drop(path)
    player.press("Add it")
    assert [rank(game.notes) for game in player.library.past.games()] == [Rank.FAIR]


@pytest.mark.parametrize("target", ["quartet.db", "a snapshot", "snapshots/quartet-2031-01-01.db"])
def test_an_export_onto_the_database_or_a_snapshot_is_refused(monkeypatch, home, target):
    play_carelessly(library := read_library(home), "2048", 1, 9)
    library.close()
    before = {path: path.read_bytes() for path in home.rglob("*.db")}
    path = next(home.glob("snapshots/*")) if target == "a snapshot" else home / target
    assert "was not written, since Quartet keeps" in run(monkeypatch, home, "export", path)
    assert {path: path.read_bytes() for path in home.rglob("*.db")} == before


def test_an_earlier_backup_leaves_a_study_that_was_trimmed_since_untouched():
    library, start = read_library(Memory()), Record("gomoku", {}, 0, play={"opponent": "friend"})
    start.options = start.deal().options
    first = sessions.keep_study(library, start.with_lines(["h8", "h9"], ["h8", "i9"]), None)
    earlier = text_of(library)
    later = sessions.keep_study(library, start.with_lines(["h8", "i9"]), first)
    for _ in range(2):
        open_backup(library, earlier)
        assert library.record(library.id_of(later)).lines == [["h8", "i9"]]
        assert len(library.past.games()) == 2


@pytest.mark.parametrize("version", [1, 2, 3, 4])
@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"moves": "L Q"}, "game 2: move 2: 'Q' is not a move"),
        ({"play": {"id": "../../escape"}}, "is not the id of a game"),
        ({"format": 2}, "newer Quartet"),
        ({"moves": "L R " * 500_000 + "L"}, "game 2: it has over a million moves"),
    ],
    ids=["illegal", "id", "newer", "long"],
)
def test_a_bad_game_is_named_and_the_others_are_taken(version, change, cause):
    good = [json.loads(dumps(wander(Twenty48(seed=seed), 9))) for seed in range(3)]
    good[1] |= change | {"cursor": 1}
    library = read_library(Memory())
    merged = open_backup(library, json.dumps({"format": version, "games": good}))
    assert (merged.new, cause in outcome(merged), len(bests(library))) == (2, True, 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 5, "games": []}', "newer Quartet"),
        ('{"format": 2, "games": [{"a', "cut short"),
        ('{"format": 3, "games": [' + "{}," * 250_000 + "{}]}", "over 250,000 games"),
        # It is cut short too, which shows that it is refused before it is parsed.
        ('{"format": 3, "games": [' + "{}," * 10_000_000, "over 5,000,000 lists and objects"),
        ('{"format": 4, "games": [' + "0," * 20_000_001, "over 20,000,000 values"),
    ],
    ids=["newer", "cut", "games", "objects", "numbers"],
)
def test_a_bad_backup_is_refused_whole(text, cause):
    with pytest.raises(BadRecord, match=cause):
        read(text)


def test_a_record_with_a_key_called_games_is_still_a_record():
    assert read(json.dumps(json.loads(dumps(Twenty48())) | {"games": []})) is None


def test_the_deepest_record_survives_the_database_and_the_backup(player, tmp_path, home):
    text = dumps(wander(Twenty48(), 3))[:-1] + ', "other": ' + "[" * 99 + "]" * 99 + "}"
    (tmp_path / "deep.json").write_text(text)
    player.drop(tmp_path / "deep.json")
    player.library.close()
    open_backup(other := read_library(Memory()), text_of(read_library(home)))
    assert files(other)[0].record.unknown == {"other": json.loads(text)["other"]}


def places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from places(value)


def small_backups():
    old = json.loads((HERE / "format2-backup.json").read_text())
    old["games"] = [game for game in old["games"] if len(game["moves"]) < 60]
    del old["picture"]
    open_backup(library := read_library(Memory()), json.dumps(old))
    return json.dumps(old), text_of(library)


SMALL = small_backups()


@given(st.sampled_from(SMALL), st.integers(0, 999), ANYTHING | st.just(10**24 - 1))
@settings(max_examples=600)
def test_a_wrong_value_anywhere_is_our_own_error_or_gives_a_library_that_opens_again(
    text, where, value
):
    data = json.loads(text)
    part, key = (found := list(places(data)))[where % len(found)]
    part[key] = value
    library = read_library(store := Memory())
    try:
        contents = read(json.dumps(data))
    except BadRecord:
        return
    if contents:
        open_backup(library, json.dumps(data))
        play_carelessly(library, "2048", 9, 2)
        assert (files(read_library(store, told := [])), told) == (files(library), [])
        assert open_backup(read_library(Memory()), text_of(library)).faults == []


def test_a_merge_that_cannot_fit_is_refused_and_changes_nothing(
    player, home, tmp_path, monkeypatch
):
    desktop = read_library(Memory())
    for seed in range(40):
        play_carelessly(desktop, "2048", seed, 300, size=5)
    desktop.reset_bests(SPEC.variant({"size": 5}))
    (path := tmp_path / "backup.json").write_text(text_of(desktop))
    player.start("2048", 99)
    player.keys("LEFT DOWN")
    player.to_menu()
    before, stored = text_of(player.library), rows(home)
    make_room = fill_disk(monkeypatch, spare_pages=3)
    player.drop(path)
    player.press("Add it")
    assert "nothing has changed: database or disk is full" in player.shell.notices.waiting[0]
    assert (text_of(player.library), rows(home)) == (before, stored)
    assert "nothing has changed" in run(monkeypatch, home, "open", path)
    make_room()
    player.drop(path)
    player.press("Add it")
    assert len(on_disk(home)) == 41


def test_a_link_that_cannot_fit_costs_no_game_and_holds_up_no_other(
    player, home, tmp_path, monkeypatch
):
    for seed in range(20):
        play_carelessly(player.library, "2048", seed, 200)
    before, record = on_disk(home), json.loads(dumps(wander(Twenty48(seed=77), 3)))
    (path := tmp_path / "link.txt").write_text(
        link.fragment(json.dumps(record | {"x": "a" * 5_000_000}))
    )
    fill_disk(monkeypatch, spare_pages=20)
    player.drop(path)
    player.start("2048", 99)
    player.keys("LEFT DOWN")
    await_save(player)
    assert on_disk(home) == [*before, "LD"]


@pytest.mark.usefixtures("no_display")
def test_export_and_open_need_no_display(monkeypatch, home, tmp_path, capsys):
    shutil.copytree(HERE / "format1-played", home)
    first, second = tmp_path / "first.json", tmp_path / "second.json"
    assert run(monkeypatch, home, "export", first) == 0
    first.write_text(json.dumps(json.loads(first.read_text()), indent=2), "utf-16")
    for words in ("12 games added from the backup.", "0 games added from the backup. 12 were"):
        assert run(monkeypatch, tmp_path / "other", "open", first) == 0
        assert capsys.readouterr().out.startswith(words)
    assert run(monkeypatch, tmp_path / "other", "export", second) == 0
    assert json.loads(second.read_bytes()) == json.loads(first.read_bytes())


def test_an_export_that_cannot_be_made_says_why_and_spoils_no_file(monkeypatch, home, tmp_path):
    assert "cannot be written: No such file" in run(monkeypatch, home, "export", tmp_path / "a/b")
    (earlier := tmp_path / "earlier.json").write_text("precious")
    refuse(monkeypatch, "summaries")
    assert "no game could be read" in run(monkeypatch, home, "export", earlier)
    assert earlier.read_text() == "precious"


@pytest.mark.parametrize(
    "earlier", ["another device's", "before a delete", "no backup", "outdated"]
)
def test_an_export_keeps_an_earlier_file_that_holds_what_it_lacks(
    monkeypatch, home, tmp_path, capsys, earlier
):
    library, phone = read_library(home), read_library(Memory())
    play_carelessly(library, "2048", 1, 9)
    play_carelessly(phone, "2048", 2, 9)
    texts = {"another device's": text_of(phone), "no backup": "Chapter 1"}
    (folder := tmp_path / "out").mkdir()
    (path := folder / "novel.json").write_text(text := texts.get(earlier, text_of(library)))
    (draft := folder / "novel.json.draft").write_text("Chapter 2")
    os.utime(draft, (0, 0))
    if earlier == "before a delete":
        library.delete(library.past.games()[0])
    play_carelessly(library, "2048", 3, 9)
    assert run(monkeypatch, home, "export", path) == 0
    expected = {"novel.json": text_of(library), "novel.json.draft": "Chapter 2"}
    expected |= {} if earlier == "outdated" else {"novel-earlier-1.json": text}
    assert {path.name: path.read_text() for path in folder.iterdir()} == expected
    assert ("novel-earlier-1.json" in capsys.readouterr().err) == (earlier != "outdated")


def test_an_export_that_lacks_games_says_how_many_and_fails(monkeypatch, home, tmp_path, capsys):
    shutil.copytree(HERE / "format2", home)
    for name in ("y3w2o527yme3", "ki56jazia4m3"):
        (home / "games" / f"{name}.json").unlink()
        (home / "games" / f"{name}.json").mkdir()  # Which nobody can read, not even root.
    assert run(monkeypatch, home, "export", tmp_path / "backup.json") == 1
    assert "It lacks 2 games that could not be read" in capsys.readouterr().err


def test_settings_saves_a_backup_that_another_window_opens(player, tmp_path):
    player.start("2048", 7)
    player.keys("LEFT DOWN")
    player.to_menu()
    player.press("History", "Backup", "Save a backup")
    other = Player(tmp_path / "other")
    other.drop(saved_file(player))
    other.press("Add it")
    assert list(other.shell.notices.waiting) == ["1 game added from the backup."]
    other.press("2048")
    assert other.game.moves == ["L", "D"]


def test_a_second_backup_in_a_day_keeps_the_first(player, home):
    play_carelessly(player.library, "2048", 1, 9)
    player.press("History", "Backup", "Save a backup", "Back", "Back")
    player.press("History", "Unfinished", "Delete", "Delete it", "Back")
    player.press("History", "Backup", "Save a backup")
    counts = {p.name: len(json.loads(p.read_text())["games"]) for p in (home / "shared").iterdir()}
    earlier = "quartet-backup-2026-12-25-earlier-1.json"
    assert counts == {"quartet-backup-2026-12-25.json": 0, earlier: 1}
    assert earlier in player.scene._words


def test_a_backup_that_is_dropped_on_the_game_in_play_brings_it_up_to_date(player, tmp_path):
    player.start("2048", 7)
    player.keys("LEFT DOWN")
    open_backup(other := read_library(Memory()), text_of(player.library))
    go_on(finish(other.resume("2048")), 9)
    (tmp_path / "backup.json").write_text(text_of(other))
    player.drop(tmp_path / "backup.json")
    player.press("Add it")
    player.wait(20)
    player.play(player.game.legal_moves()[0])
    assert [game.length for game in player.library.past.games()] == [12]
