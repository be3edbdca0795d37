"""How each game is drawn and steered. `LOOKS` has the `Look` of each, by the game's name."""

from cart.views.fifteen.look import FIFTEEN
from cart.views.gomoku.look import GOMOKU
from cart.views.snake.look import SNAKE
from cart.views.twenty48.look import TWENTY48

LOOKS = {"2048": TWENTY48, "snake": SNAKE, "fifteen": FIFTEEN, "gomoku": GOMOKU}
