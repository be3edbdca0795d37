"""The study board's part of the tour of screens."""

from collections.abc import Iterator
from dataclasses import replace

from cart.rules import Gomoku
from cart.rules.record import Record
from cart.scenes.study.board import open_study_board
from tools.player import Player
from tools.positions import STUDIED_GAME

# Enough for a second page of lines.
VARIATIONS = (
    "h8 h9 i9 g7 j8 j10 i8 g8",
    *(f"h8 {reply} i8 j8" for reply in ("i9", "g9", "h10", "j10", "f6")),
)


def study(player: Player, moves: str, *variations: str, cursor: int | None = None) -> None:
    """Open the study board on a 15x15 game, at its end unless `cursor` is given."""
    line = moves.split()
    record = Record("gomoku", Gomoku().options, 0, line, len(line) if cursor is None else cursor)
    lines = record.with_lines(line, *map(str.split, variations))
    open_study_board(player.shell, replace(lines, cursor=record.cursor))
    player.settle()
    player.wait()


def tour_study(player: Player) -> Iterator[str]:
    """Visit each screen, and yield its name while it shows."""
    player.to_menu()
    study(player, STUDIED_GAME, *VARIATIONS, cursor=5)
    board = player.scene
    player.until(lambda: len(board.best) == 3)
    yield "study-board"
    player.keys("H")
    yield "study-coach-line"
    player.click("c3")
    yield "study-variation"
    player.click("i8 c4")
    player.keys("ESCAPE")
    player.until(lambda: board.best[0].proven if board.best else False)
    yield "study-proven"
    player.press("Lines")
    yield "study-lines-2"
    player.press("Up")
    yield "study-lines"
    player.press("Delete move")
    yield "study-delete"
    player.press("Cancel", "Back")
    yield from _pages(player)
    yield from _set_up(player)
    player.to_menu()


def _pages(player: Player) -> Iterator[str]:
    player.press("More", "Numbers")
    yield "study-more"
    for label, name in (("Play from here", "play"), ("Share", "share"), ("Help", "help")):
        player.press(label)
        yield f"study-{name}"
        player.press("Back")
    player.press("Back")
    yield "study-numbered"
    player.press("More", "Numbers", "Back")


def _set_up(player: Player) -> Iterator[str]:
    player.press("More", "Set up")
    player.click("g8 k8")
    player.press("Remove")
    yield "study-set-up"
    player.press("Done")
    yield "study-set-up-done!"
    player.press("More", "Share")
    yield "study-share-no-string"
    player.press("Back", "Studies")
    yield "study-studies"
    player.press("Back", "Back")
    yield "study-five"
    player.to_menu()
    player.press("History")
    player.keys("RETURN")
    yield "study-in-history"
