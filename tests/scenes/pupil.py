"""What the tests of Progress and Learn have a player do."""

from cart import sessions
from cart.play import stopwatch
from cart.play.specs import SPECS
from cart.rules.record import Record
from tests.waits import await_ending


def keep(player, game, is_helped=False):
    """As if the player had played it, and pressed Play again at once."""
    session = sessions.deal(player.library, Record.of(game).with_lines([]))
    if is_helped:
        session.assist()
    for move in game.moves:
        session.play(move)
        stopwatch.tick(session, 500)
    return session


def progress(player, name):
    player.to_menu()
    player.press("Progress", SPECS[name].title)
    player.until(lambda: player.scene.is_looked_up)
    return player.scene


def learn(player, name=""):
    player.to_menu()
    player.press("Learn", *[SPECS[name].title] if name else ())
    return player.scene


def next_up(player):
    button = player.scene.panel.buttons[len(SPECS)]
    return button.what, button.why


def solve(player):
    player.follow(player.scene.stage.solution)
    await_ending(player)
