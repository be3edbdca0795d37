"""The 15-puzzle's pictures, each painted by a short program."""

from art.pictures import balloons, harbour, orbit, reef
from art.pictures.canvas import Canvas
from cart.picture import Picture


def paint() -> dict[str, Picture]:
    pictures = {}
    for module in (harbour, reef, balloons, orbit):
        canvas = Canvas()
        module.paint(canvas)
        pictures[module.__name__.rpartition(".")[2]] = canvas.picture()
    return pictures
