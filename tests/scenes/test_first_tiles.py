"""A player's first big tiles in 2048."""

import random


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
