"""The 15-puzzle's times, and their rolling averages."""

import pytest

from cart.ai import best_move
from cart.play import stopwatch
from cart.play.result import solve_time


@pytest.mark.parametrize(
    ("milliseconds", "shown"),
    [(0, "0.00"), (9_879, "9.87"), (59_999, "59.99"), (62_500, "1:02.50"), (3_600_000, "60:00")],
)
def test_times_are_told_in_hundredths(milliseconds, shown):
    assert solve_time(milliseconds) == shown


def solve_in(player, seconds):
    player.start("fifteen", len(player.library.past.games()), size=3)
    first, *rest = best_move(player.game).line
    player.play(first)
    stopwatch.tick(player.session, seconds * 1000 - player.session.notes.milliseconds)
    for move in rest:
        player.table.play(move)
    return [r.words for r in player.scene.card.ending.remarks if r.words.startswith("Average")]


def test_averages_leave_out_the_best_and_the_worst_and_have_bests_of_their_own(player):
    told = [solve_in(player, seconds) for seconds in (30, 10, 20, 90, 40, 5, 80, *[50] * 5)]
    assert told[3:7] == [
        [],
        ["Average of 5: 30.00"],
        ["Average of 5: 23.33, a new best!"],
        ["Average of 5: 46.66 · best 23.33"],
    ]
    assert told[-1][1] == "Average of 12: 43.00"
    player.to_menu()
    player.press("Progress", "Bests")
    assert ("Average of 5", "50.00 · best 23.33") in player.scene.figures
    player.press("Reset bests", "Reset them")
    assert player.library.past.standings(player.scene.variant).rolling(5) == (50_000, None)
