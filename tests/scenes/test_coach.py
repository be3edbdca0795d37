import pytest

from cart.ai import fifteen
from cart.rules import Fifteen, Gomoku, Snake, Twenty48
from cart.table import coach

GAMES = [Twenty48, Snake, lambda: Fifteen(size=3), lambda: Gomoku(size=9)]


@pytest.mark.parametrize("make", GAMES)
def test_a_hint_shows_a_legal_move_plays_none_and_marks_the_game(player, make):
    player.open(make(), side="black")
    player.keys("H")
    player.until(lambda: player.table.hint)
    assert player.table.hint.move in player.game.legal_moves()
    assert (player.game.moves, player.session.notes.assisted) == ([], True)


@pytest.mark.parametrize(
    "stop", [lambda p: p.keys("Q"), lambda p: p.tap(120, 160), lambda p: p.pad("A")]
)
@pytest.mark.parametrize("make", GAMES[:3])
def test_watch_plays_until_any_input(player, make, stop):
    player.open(make())
    player.keys("C")
    player.until(lambda: len(player.game.moves) == 4)
    stop(player)
    player.wait(100)
    assert (len(player.game.moves), player.session.notes.assisted) == (4, True)


def test_the_player_chooses_the_speed(player):
    counts = []
    for _ in ("fast", "turbo"):
        player.start("snake")
        player.press("Pause", "Options", "Settings", "Watch speed", "Back", "Back", "Watch")
        player.wait(60)
        counts.append(len(player.game.moves))
    assert 15 < counts[0] <= 31 < counts[1]


def test_the_ending_shows_par_without_marking_the_game(player):
    player.open(Fifteen(start=[1, 2, 3, 4, 5, 6, 0, 7, 8]))
    player.keys("DOWN UP LEFT LEFT")
    player.until(lambda: player.session.notes.par)
    assert player.scene.status() == "Par is 2, which is optimal"
    assert not player.session.notes.assisted


def test_a_long_think_shows_an_early_hint_and_then_a_better_one(player, monkeypatch):
    monkeypatch.setattr(fifteen, "WIDTHS", {5: (10, 200)})
    monkeypatch.setattr(fifteen, "_plans", {})
    monkeypatch.setattr(coach, "EARLY_SECONDS", 0)
    player.start("fifteen", 0, size=5, hints="short")
    player.keys("H")
    player.until(lambda: player.table.hint)
    early = player.table.hint
    assert player.scene.status().endswith(f"at most {len(early.line)} to go")
    player.until(lambda: player.table.hint != early)
    assert player.table.hint.value < early.value
