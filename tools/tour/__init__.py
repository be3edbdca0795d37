"""A tour of every screen of the real cartridge, for the screenshots and the tests of looks."""

from collections.abc import Iterator

from tools.player import Player
from tools.tour import games, pages
from tools.tour.friends import tour_friends
from tools.tour.study import tour_study

SETTLE_FRAMES = 20
PARTS = (
    games.tour_twenty48,
    games.tour_snake,
    games.tour_fifteen,
    games.tour_gomoku,
    pages.tour_stages,
    games.tour_twists,
    games.tour_opponents,
    tour_study,
    tour_friends,
    pages.tour_history,
    pages.tour_days,
    pages.tour_console,
)


def tour(player: Player) -> Iterator[str]:
    """Visit each screen, and yield its name while it shows."""
    for part in PARTS:
        for name in part(player):
            if not name.endswith("!"):  # Those are caught in mid-motion.
                player.shell.notices.waiting.clear()
                player.wait(SETTLE_FRAMES)
            yield name.rstrip("!")
