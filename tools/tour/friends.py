"""A game by link on the tour, and what a file brings."""

import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

from cart.play import turns
from tools.player import Player
from tools.tour.games import result_card

COMMENTED = (
    "(;GM[4]RU[Renju]PB[Black's name]PW[White's name]DT[2026-12-25]RE[B+R];B[hh];W[ig];B[ii]"
    "C[A long comment is cut above the board, and is whole on a page of its own.])"
)


def bring(player: Player, text: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "file")).write_text(text, encoding="utf-8")
        player.drop(path)


def reply(player: Player, move: str) -> None:
    """The friend's turn in the game on screen."""
    session = player.session
    play = session.spec.conditions(session.spec.seats.across(session.variant)) | {"turn": True}
    moves = " ".join([*session.moves, move])
    bring(player, json.dumps(turns.turn_of(session) | {"play": play, "moves": moves}))


def tour_friends(player: Player) -> Iterator[str]:
    player.start("gomoku", opponent="link", side="black", opening="free")
    player.click("h8")
    yield "link-moved"
    player.press("Send")
    yield "link-send"
    player.press("Back")
    yield "link-sent"
    reply(player, "h9")
    yield "link-your-move"
    player.to_menu()
    yield "link-menu"
    player.press("Gomoku")
    for own, theirs in (("i8", "i9"), ("j8", "j9"), ("k8", "g8")):
        player.click(own)
        reply(player, theirs)
    player.click("l8")
    yield from result_card(player, "link-won")
    player.press("Send", "Back")
    for move in ("c3", "k5"):
        player.start("gomoku", opponent="link")
        player.click(move)
        player.press("Send", "Back")
    reply(player, "h8")
    player.press("Pause")
    yield "link-pause"
    player.press("Menu", "History")
    yield "link-history"
    player.press("Your move", "Continue", "Pause", "Resign")
    yield "link-resign"
    player.press("Resign", "Back")
    yield from result_card(player, "link-resigned")
    player.press("Menu", "History", "Open")
    yield "open"
    bring(player, COMMENTED)
    player.press("Pause", "Study board")
    yield "study-comment"
    player.press("Comment")
    yield "study-comment-whole"
    player.to_menu()
