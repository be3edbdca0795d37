"""The result card."""

import pytest

from cart.ai import best_move
from cart.play import stopwatch
from cart.play.result import TIME
from cart.rules import Fifteen, Gomoku, Snake, Twenty48
from cart.scenes.game.result_card import BEAT_FRAMES, COUNT_FRAMES, RISE_FRAMES
from tests.boards import tiles, won_by_black
from tests.playing import labels, said, snake_scoring
from tests.waits import await_count, await_presses

COUNTED = BEAT_FRAMES + RISE_FRAMES + COUNT_FRAMES


def board(player):
    return player.screenshot().crop((0, 47, 240, 287)).tobytes()


def test_the_card_greets_a_first_result_and_sets_later_ones_against_the_best(player):
    results = []
    for seed, mice in enumerate((2, 1, 2, 3)):
        snake_scoring(player, mice, seed)
        results.append(said(player))
    assert results == [
        ["A good start!", "Your first best: now beat it"],
        ["Game over", "10 off your best, 20"],
        ["Game over", "It equals your best"],
        ["A new best!", "Best score! It was 20"],
    ]


def test_a_first_loss_at_gomoku_is_not_mourned_but_a_second_is_told_plainly(player):
    for seed, headline in enumerate(("A good start!", "You lose")):
        player.start("gomoku", seed, side="black")
        while not player.game.outcome:
            free = player.game.legal_moves()
            player.play(free[len(player.game.moves) * 37 % len(free)])
        assert said(player)[0] == headline
        assert ("White has five in a row" in said(player)) == (seed == 0)


def test_the_board_stays_in_view_for_a_beat_and_then_the_result_counts_up(player):
    snake_scoring(player, 3, seed=1)
    card, shown = player.scene.card, []
    player.wait(BEAT_FRAMES - 2)
    player.table.draw_board()
    bare = board(player)
    card.draw()
    assert board(player) == bare
    for _ in range(RISE_FRAMES + COUNT_FRAMES + 2):
        player.wait()
        shown.append(card.shown_value)
    assert (shown[0], shown[-1], sorted(shown), len(set(shown)) > 10) == (0, 30, shown, True)


def test_with_less_motion_nothing_counts(player):
    player.shell.settings.values["calm"] = True
    snake_scoring(player, 1, seed=1)
    player.wait(BEAT_FRAMES)
    assert player.scene.card.shown_value == 10


@pytest.mark.parametrize(
    ("game", "move"),
    [
        (Twenty48(start=tiles(". 8 16/32 64 128/8 16 32")), "L"),
        (Snake(size=10, start={"body": [(9, 0), (8, 0)]}), "U"),
        (Fifteen(start=[1, 2, 3, 4, 5, 6, 7, 0, 8]), "8"),
        (Gomoku(start={"black": ["a1", "b1", "c1", "d1"], "white": []}), "e1"),
    ],
)
@pytest.mark.parametrize("way", ["See board", "ESCAPE", "a tap"])
def test_every_card_offers_the_same_and_can_be_put_aside_to_undo(player, game, move, way):
    player.open(game, opponent="friend")
    player.play(move)
    await_count(player)
    assert {"Play again", "Review", "Share", "Menu"} <= set(labels(player))
    with_card = board(player)
    if way == "See board":
        player.press(way)
    elif way == "ESCAPE":
        player.keys(way)
    else:
        player.tap(120, 60)
    player.wait()
    assert (player.scene.card, board(player) != with_card) == (None, True)
    player.press("Result", "See board", "Undo")
    assert player.game.outcome is None


def test_the_card_sets_a_solve_against_par(player):
    player.open(Fifteen(start=[1, 2, 3, 4, 5, 6, 7, 0, 8]))
    player.play("7", "7", "8")
    await_count(player)
    assert said(player)[-1] == "2 moves over par"


def test_a_scramble_that_has_been_solved_opens_afresh(player):
    for _ in range(2):
        player.open(Fifteen(start=[1, 2, 3, 4, 5, 6, 7, 0, 8]))
        player.play("8")
    assert len(player.library.past.games()) == 2


def test_undoing_a_smash_leads_to_a_stuck_board_that_is_not_the_games_end(player):
    player.open(Twenty48(start=tiles(". 8 16/32 64 128/8 16 32")))
    player.keys("LEFT")
    await_presses(player)
    player.keys("X RETURN Z")
    player.wait(COUNTED)
    assert (player.scene.card, player.scene.status()) == (None, "No tile can move")
    player.press("Redo")
    assert player.game.outcome is None


def test_a_score_of_nothing_gets_no_praise(player):
    player.start("snake", 3, size=10)
    player.keys("UP")
    player.until(lambda: player.scene.card)
    assert (player.game.score, player.scene.card.ending.headline) == (0, "Game over")


def test_a_friends_seat_is_not_called_yours(player):
    player.open(won_by_black(), side="white", opponent="normal")
    assert player.scene.card.ending.headline == "They lost"
    seats = player.table.look.plates(player.session, None)
    assert [seat.label for seat in seats] == ["Friend", "Normal"]


def test_the_times_on_a_card_add_up_as_they_are_shown(player):
    for seed, milliseconds in ((1, 5199), (2, 6210)):
        player.start("fifteen", seed, size=3)
        *first, last = best_move(player.game).line
        player.play(*first)
        stopwatch.tick(player.session, milliseconds - player.session.result.measures[TIME.key])
        player.table.play(last)
    assert "1.02 off your best, 5.19" in said(player)
