"""A Gomoku position as a move string, which has no way to name a board or to set up stones."""

from contextlib import suppress

from cart.rules import Gomoku, IllegalMove
from cart.rules.gomoku import COLOUR_NAMES
from cart.rules.phrase import Phrase

SIZE = 15


class NoMoveString(ValueError):
    """A position cannot be written as a move string. `words` tell the player why."""

    def __init__(self, words: Phrase) -> None:
        super().__init__(words)
        self.words = words


def move_string(game: Gomoku) -> str:
    """Write the position of `game` as moves, such as `h8 i9`, or raise `NoMoveString`.

    Stones that were set up come first, in an order that could be played.
    """
    if game.size != SIZE:
        raise NoMoveString(Phrase("A move string is always for the 15×15 board"))
    if not game.stones:
        raise NoMoveString(Phrase("The board is empty"))
    colours = list(game.stones.values())
    black, white = colours.count("black"), colours.count("white")
    if black - white != (game.to_move == "white"):
        words = Phrase(
            "Taking turns never leads to {black} black and {white} white, with {colour} to move"
        )
        raise NoMoveString(words.given(black=black, white=white, colour=COLOUR_NAMES[game.to_move]))
    left = {name: colour for name, colour in game.stones.items() if name not in game.moves}
    replayed = Gomoku(rule=game.rule)
    while left:
        del left[_play_one(replayed, left)]
    return " ".join(replayed.moves + game.moves)


def _play_one(game: Gomoku, left: dict[str, str]) -> str:
    """Play on `game` one of the stones `left` for the side to move, and return its square.

    It must be no foul, and may end the game only if it is the last. Else this raises
    `NoMoveString`.
    """
    for name in (name for name, colour in left.items() if colour == game.to_move):
        with suppress(IllegalMove):
            game.push(name)
            if not game.outcome or len(left) == 1:
                return name
            game.pop()
    raise NoMoveString(Phrase("No order was found in which these stones could have been played"))
