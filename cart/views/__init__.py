"""One view for each game: actions to moves, and changes to pixels and sound."""

from typing import Any

from cart.views.fifteen.view import FifteenView
from cart.views.gomoku.view import GomokuView
from cart.views.snake.view import SnakeView
from cart.views.twenty48.view import Twenty48View
from cart.views.view import View

VIEWS: dict[str, type[View[Any]]] = {
    "2048": Twenty48View,
    "snake": SnakeView,
    "fifteen": FifteenView,
    "gomoku": GomokuView,
}
