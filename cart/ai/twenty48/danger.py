"""How likely a board is to get stuck soon, for a player who does not plan."""

from cart.ai.advice import Work
from cart.ai.twenty48.orderly import Orderly
from cart.rules import Twenty48
from cart.rules.dice import Dice

SOON, TRIES = 20, 120
ROOMY = 10  # With this many free cells, it is not worth trying.


def chance_of_sticking(game: Twenty48, move: str) -> Work[float]:
    """The share of `TRIES` games that end within `SOON` swipes of `move`.

    Each swipe is one of those that free the most cells. The tiles come from dice of its own.
    """
    first = Orderly(game.size, bytes(game.ranks), game.fours)
    if first.moves[move].count(0) >= ROOMY:
        return 0.0
    dice, stuck = Dice(0), 0
    for _ in range(TRIES):
        board = first.moves[move]
        for _ in range(SOON):
            free = [cell for cell, rank in enumerate(board) if not rank]
            cell, tile = free[dice.below(len(free))], 2 if game.fours and not dice.below(10) else 1
            afters = first.slides(board[:cell] + bytes([tile]) + board[cell + 1 :]).values()
            if not afters:
                stuck += 1
                break
            most = max(after.count(0) for after in afters)
            roomiest = [after for after in afters if after.count(0) == most]
            board = roomiest[dice.below(len(roomiest))]
        yield None
    return stuck / TRIES
