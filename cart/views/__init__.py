"""For each game a look, which has its view: events to moves, and changes to pixels and sound."""

from cart.views.fifteen.look import FIFTEEN
from cart.views.gomoku.look import GOMOKU
from cart.views.snake.look import SNAKE
from cart.views.twenty48.look import TWENTY48

LOOKS = {"2048": TWENTY48, "snake": SNAKE, "fifteen": FIFTEEN, "gomoku": GOMOKU}
