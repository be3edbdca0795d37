"""A process that plays and saves until it is killed."""

from itertools import cycle

from tools.player import Player


def play(home, pipe):
    """Each frame stands for a sixth of a second, so every third one saves."""
    player = Player(home)
    player.host.store.commits_in_background = True  # As in a window.
    player.shell.settings.values["2048.size"] = 8
    player.press("2048")
    assert not player.shell.notices.waiting
    player.wait(3)
    for key in cycle(("LEFT", "DOWN", "RIGHT", "UP")):
        player.seconds += 0.17 - 1 / 60
        player.host.store.wait()  # A disk that keeps up, although these frames come so fast.
        player.keys(key)
        pipe.send(len(player.game.moves))
