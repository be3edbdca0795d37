"""The rules of the four games and their records, in plain Python. See docs/interface.md."""

from cart.rules.document import BadRecord
from cart.rules.fifteen import Fifteen
from cart.rules.game import IllegalMove
from cart.rules.gomoku import Gomoku
from cart.rules.record import dumps, loads
from cart.rules.snake import Snake
from cart.rules.twenty48 import Twenty48

__all__ = ["BadRecord", "Fifteen", "Gomoku", "IllegalMove", "Snake", "Twenty48", "dumps", "loads"]
