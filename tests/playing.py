"""What tests have a player do, and read off the screen, in any game."""

from pathlib import Path

from cart.ai import best_move
from tests.waits import await_menu, await_save

DAY = 24 * 60 * 60


def labels(player, enabled=None):
    """Of all the buttons; or of only those that are on, or off."""
    return [b.label for b in player.scene.panel.buttons if enabled in (None, bool(b.enabled))]


def saved_file(player):
    """The file that the page says has been saved."""
    return Path(player.scene._words.splitlines()[1])


def move(player, times=1, choice=0):
    for _ in range(times):
        player.play(player.game.legal_moves()[choice])


def lose(player):
    while not player.game.outcome:
        move(player)


def said(player):
    ending = player.scene.card.ending
    return [ending.headline, *(remark.words for remark in ending.remarks)]


def snake_scoring(player, mice, seed=None):
    if seed is not None:
        player.start("snake", seed, size=10, hedgehogs=False)
    while player.game.score < 10 * mice:
        player.play(best_move(player.game).move)
    while not player.game.outcome:  # Straight on, or round a mouse that lies in the way.
        (x, y), game = player.game.body[0], player.game
        ahead = {"U": (x, y - 1), "D": (x, y + 1), "L": (x - 1, y), "R": (x + 1, y)}
        ways = sorted(game.legal_moves(), key=lambda m: (ahead[m] in game.mice, m != game.heading))
        player.play(ways[0])
    assert player.game.score == 10 * mice


def review(player):
    player.press("Review")
    player.until(lambda: player.scene.analysis.is_done, 5000)
    player.look()


def next_day(player):
    await_save(player)
    player.seconds += DAY
    player.restart()
    await_menu(player)


def move_and_save(player, times=1, choice=0):
    move(player, times, choice)
    await_save(player)
