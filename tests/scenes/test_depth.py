"""Averages, a steady snake, one mouse, and a player's first big tiles."""

import json
import random

import pytest

from cart.ai import best_move
from cart.play import stopwatch
from cart.play.result import solve_time
from cart.play.snake import tick_frames
from cart.play.specs import SPECS
from cart.rules import Snake, dumps, loads
from cart.rules.work import finish
from tools.bench.games import play_out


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
    player.wait(20)
    assert ("Average of 5", "50.00 · best 23.33") in player.scene.figures
    player.press("Reset bests", "Reset them")
    assert player.library.past.standings(player.scene.variant).rolling(5) == (50_000, None)


def test_a_steady_snake_keeps_its_speed_and_has_bests_of_its_own():
    play_out(game := Snake(size=10), 200)
    rising, steady = (SPECS["snake"].variant({"steady": on}) for on in (False, True))
    assert tick_frames(game, rising) < tick_frames(game, steady) == tick_frames(Snake(), rising)
    assert (rising.name, steady.name) == ("snake", "snake steady=True")


@pytest.mark.parametrize(("one_mouse", "most"), [(True, 1), (False, 4)])
def test_there_is_one_mouse_or_there_are_many(one_mouse, most):
    game, counts = Snake(size=16, hedgehogs=False, one_mouse=one_mouse), set()
    for move in "RDLU" * 30:
        game.push(move)
        counts.add(len(game.mice))
    assert (min(counts), max(counts), loads(dumps(game)).mice) == (1, most, game.mice)
    assert ("one_mouse" in json.loads(dumps(game))["options"]) == one_mouse


def test_both_snake_options_are_behind_more_options_and_are_kept(player):
    player.start("snake", 1, steady=True, one_mouse=True)
    player.play("U")
    opened = finish(player.library.open(player.library.id_of(player.session)))
    assert opened.spec.label(opened.variant) == "20×20 · Steady speed · One mouse"


def firsts_in_a_game(player, seed, up_to):
    player.start("2048", seed, size=8)
    said, chance = [], random.Random(seed)
    while max(player.game.ranks) < up_to:
        player.table.play(chance.choice(player.game.legal_moves()))
        said += [words] if (words := player.table.message) else []
    return said


def test_each_first_tile_from_256_up_is_celebrated_once_in_a_players_life(player):
    assert firsts_in_a_game(player, 1, up_to=9) == ["Your first 256!", "Your first 512!"]
    player.keys("Z Y")
    assert player.table.message == ""
    assert firsts_in_a_game(player, 2, up_to=10) == ["Your first 1024!"]
