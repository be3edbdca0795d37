"""What gives way when a browser's storage is full."""

import pytest

from cart.host.desktop import Desktop
from cart.library.ledger import Room
from cart.play.result import SCORE
from cart.rules.work import finish
from cart.scenes.menu import Menu
from tools.libraries import Memory, play_carelessly, read_library
from tools.player import Player


def fill(library, seeds):
    return [library.id_of(play_carelessly(library, "2048", seed, 600, size=5)) for seed in seeds]


def test_second_copies_go_first_and_then_the_moves_of_the_oldest_games():
    storage, told = Memory(room=60_000), []
    library = read_library(storage, told)
    puzzle = library.id_of(play_carelessly(library, "fifteen", 0, 300))
    ids = fill(library, range(5))
    library.keep_for_good(ids[0], keep=True)
    while all(game.has_moves for game in library.games()):
        had_spares = [
            name for name in storage.texts if name.startswith("games/") and ".bak" in name
        ]
        ids += fill(library, [len(ids)])
    assert len(had_spares) <= 2
    ids += fill(library, range(len(ids), len(ids) + 15))
    again = read_library(storage, told)
    best = again.standings(again.summary(ids[0]).variant).best(SCORE, False).game.id
    safe = {ids[0], ids[-1], best, puzzle}
    dropped = [not again.summary(game_id).has_moves for game_id in ids if game_id not in safe]
    assert (dropped == sorted(dropped, reverse=True), 15 < sum(dropped) < len(dropped)) == (
        True,
        True,
    )
    assert all(finish(again.open(game_id)).moves for game_id in safe)
    assert (len(again.games()), again.ledger.facts.room, told) == (len(ids) + 1, Room.SHORT, [])
    for name in [name for name in storage.texts if name.startswith("index/")]:
        storage.remove(name)
    assert set(map(repr, read_library(storage).games())) == set(map(repr, again.games()))


@pytest.mark.parametrize("is_small", [True, False])
def test_with_nothing_left_to_drop_the_player_is_told_and_no_summary_goes(is_small):
    storage, told = Memory(room=12_000, is_small=is_small), []
    library, count = read_library(storage, told), 0
    while not told:
        count += len(fill(library, [count]))
    games = read_library(storage).games()
    assert (told[0][:22], len(games) >= count - 1) == ("Nothing is being saved", True)
    assert all(game.has_moves for game in games) != is_small  # The desktop drops nothing.


def test_a_second_copy_that_is_the_only_good_one_stays():
    library = read_library(storage := Memory())
    (game_id,) = fill(library, [0])
    storage.write(f"games/{game_id}.json", "{")
    while library.shelf.make_room():
        pass
    assert len(finish(read_library(storage).open(game_id)).moves) > 100


def test_the_player_is_told_once_and_offered_the_backup(home, monkeypatch):
    fill(read_library(storage := Memory(room=20_000)), range(24))
    monkeypatch.setattr(Desktop, "save_file", lambda _, name, text, report: report(name))
    player = Player(home, Desktop(storage))
    player.wait(10)
    player.press("Save a backup")
    assert player.scene._words.startswith("quartet-backup-2026-12-25.json")
    player.library.close()
    fill(read_library(storage), range(24, 28))
    player.restart()
    player.wait(10)
    assert isinstance(player.scene, Menu)
    player.press("History", "Older", "Older", "Older", "Older")
    player.keys("UP UP RETURN")
    assert not player.scene.game.has_moves
    assert [b.label for b in player.scene.panel.buttons if b.enabled] == [
        "Same deal",
        "Delete",
        "Back",
    ]


def test_a_game_that_another_tab_keeps_for_good_keeps_its_moves():
    library = read_library(storage := Memory(room=30_000))
    poor = library.id_of(play_carelessly(library, "2048", 99, 70, size=5))
    (other := read_library(storage)).keep_for_good(poor, keep=True)
    other.close()
    ids = fill(library, range(45))
    assert not all(library.summary(game_id).has_moves for game_id in ids)
    assert library.summary(poor).has_moves
